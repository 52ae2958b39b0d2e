//! The question on the wall, from when it is put to the class until its tally has been shown.

use crate::app::view::{Asking, AskingStage, Caption, View};
use crate::board::{Quiz, Worth};
use crate::class::{Tally, WallQuestion};
use crate::rules::SquareSet;
use crate::teach::lesson::Exercise;
use crate::text::say;

pub struct Asked {
    pub question: WallQuestion,
    /// `None` while the teacher looks at something else.
    pub stage: Option<AskingStage>,
    /// The tally takes the place of this caption, until the activity has something new to say.
    covered: Option<Caption>,
}

/// Brings the question in line with the wall.
pub fn follow(asked: Option<Asked>, view: &View) -> Option<Asked> {
    let is_same = |it: &Asked, asking: &Asking| {
        let is_asked_again = it.stage == Some(AskingStage::Answered) && asking.stage != AskingStage::Answered;
        it.question.exercise == asking.exercise && !is_asked_again
    };
    let mut asked = match (asked, &view.asking) {
        (Some(asked), Some(asking)) if is_same(&asked, asking) => Asked { stage: Some(asking.stage), ..asked },
        (_, Some(Asking { exercise, stage: stage @ AskingStage::Open })) => {
            // By chance, so that no answer from before a restart is taken for this question's.
            let id = rand::random::<u32>() >> 1;
            let question =
                WallQuestion { id, exercise: exercise.clone(), words: view.words.clone(), is_revealed: false };
            Asked { question, stage: Some(*stage), covered: None }
        }
        (asked, _) => Asked { stage: None, ..asked.filter(|it| !it.question.is_revealed)? },
    };
    if asked.stage == Some(AskingStage::Open) {
        // They change with the language.
        asked.question.words.clone_from(&view.words);
    }
    asked.question.is_revealed |= asked.stage == Some(AskingStage::Answered);
    if asked.question.is_revealed {
        asked.covered.get_or_insert_with(|| view.caption.clone());
    }
    Some(asked)
}

impl Asked {
    pub fn show(&self, tally: &Tally, view: &mut View) {
        if self.covered.as_ref() == Some(&view.caption) {
            let headline = say!("tally-right", count = tally.right, pupils = tally.begun);
            let caption = if tally.right == tally.begun { Caption::success(headline) } else { Caption::new(headline) };
            view.caption = caption.with_detail(tally.mistake.clone());
        }
        if view.scene.position != *self.question.exercise.position() {
            return;
        }
        (view.scene.votes, view.scene.blame) = (tally.votes.clone(), None);
        if let Exercise::Pick(question) = &self.question.exercise {
            let chosen = |worth| -> SquareSet {
                tally.votes.iter().filter(|it| it.worth == worth && it.count > 0).map(|it| it.to).collect()
            };
            let (right, wrong) = (chosen(Worth::Right), chosen(Worth::Wrong));
            view.scene.quiz = Some(Quiz::Judged { right, wrong, missed: question.right - right });
        }
    }
}
