//! What the app asks the teacher.

use crate::app::event::Answer;
use crate::text::say;

/// Something that the app waits to be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    pub answers: Vec<(String, Answer)>,
    pub placement: Placement,
    /// The share that is done, of work that is under way.
    pub progress: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    OverBoard,
    /// The position must stay in sight for the answer.
    BesideBoard,
}

impl Question {
    pub fn new(text: String, yes: String, no: String) -> Question {
        Question { answers: vec![(yes, Answer::Yes), (no, Answer::No)], ..Question::bare(text) }
    }

    pub fn bare(text: String) -> Question {
        Question { text, answers: Vec::new(), placement: Placement::OverBoard, progress: None }
    }

    pub fn or_cancel(mut self) -> Question {
        self.answers.push((say!("cancel"), Answer::Cancel));
        self
    }

    pub fn beside_board(self) -> Question {
        Question { placement: Placement::BesideBoard, ..self }
    }
}

/// A message that stays beside the caption until it is answered, and hinders nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub detail: String,
    pub answers: Vec<(String, Answer)>,
    pub progress: Option<f32>,
}
