//! The question on the wall, from when it is put to the class until its tally has been shown.

use crate::app::poll::{Asking, AskingStage};
use crate::class::WallQuestion;

pub struct OpenQuestion {
    pub question: WallQuestion,
    /// `None` while the teacher looks at something else.
    pub stage: Option<AskingStage>,
}

impl OpenQuestion {
    /// Brings the question in line with what the activity asks. One that is out of sight keeps its answers, unless
    /// they have been revealed.
    pub fn follow(earlier: Option<OpenQuestion>, asking: Option<Asking>) -> Option<OpenQuestion> {
        match (earlier, asking) {
            (Some(mut open), Some(asking)) if open.is_still(&asking) => {
                if asking.stage == AskingStage::Open {
                    // They change with the language.
                    open.question.words = asking.words;
                }
                open.question.is_revealed |= asking.stage == AskingStage::Revealed;
                Some(OpenQuestion { stage: Some(asking.stage), ..open })
            }
            (_, Some(Asking { exercise, words, source, stage: stage @ AskingStage::Open })) => {
                // By chance, so that no answer from before a restart is taken for this question's.
                let id = rand::random::<u32>() >> 1;
                Some(OpenQuestion {
                    question: WallQuestion { id, exercise, words, source, is_revealed: false },
                    stage: Some(stage),
                })
            }
            (earlier, _) => Some(OpenQuestion { stage: None, ..earlier.filter(|it| !it.question.is_revealed)? }),
        }
    }

    fn is_still(&self, asking: &Asking) -> bool {
        let is_asked_again = self.question.is_revealed && asking.stage != AskingStage::Revealed;
        self.question.exercise == asking.exercise && !is_asked_again
    }
}
