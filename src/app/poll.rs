//! What passes between an activity and a class on tablets: the activity states its question, and is handed the tally.

use super::view::Caption;
use crate::board::Scene;
use crate::class::{QuestionSource, Tally};
use crate::teach::lesson::Exercise;
use crate::text::say;

/// A question on the wall.
#[derive(Clone, Debug)]
pub struct Asking {
    pub exercise: Exercise,
    pub stage: AskingStage,
    /// The words of its page.
    pub words: String,
    pub source: QuestionSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskingStage {
    Open,
    /// A try is being played out on the wall.
    BeingTried,
    /// The class may see the answer, so the tablets take no more.
    Revealed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum RoomAnswers {
    /// No class is in, or nobody has answered.
    #[default]
    None,
    /// Some have answered, and it is not revealed yet.
    Private,
    /// It is revealed, but the judge has not seen every answer yet.
    BeingJudged,
    Tallied(Box<Tally>),
}

impl RoomAnswers {
    /// Follows the room, and gives a caption when there is something new to tell.
    pub fn follow(&mut self, latest: &RoomAnswers) -> Option<Caption> {
        if self == latest {
            return None;
        }
        *self = latest.clone();
        match latest {
            RoomAnswers::None | RoomAnswers::Private => None,
            RoomAnswers::BeingJudged => Some(Caption::new(say!("judge-thinks"))),
            RoomAnswers::Tallied(tally) => {
                let headline = say!("tally-right", count = tally.right, pupils = tally.begun);
                let is_unanimous = tally.right == tally.begun;
                let caption = if is_unanimous { Caption::success(headline) } else { Caption::new(headline) };
                Some(caption.with_detail(tally.mistake.clone()))
            }
        }
    }

    /// Draws the tally, while the board is the one that was asked about.
    pub fn draw(&self, scene: &mut Scene) {
        if let RoomAnswers::Tallied(tally) = self
            && tally.position == scene.position
        {
            scene.votes.clone_from(&tally.votes);
            scene.quiz = tally.quiz.or(scene.quiz);
            scene.blame = None;
        }
    }
}
