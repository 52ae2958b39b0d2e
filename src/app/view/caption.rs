//! The words under the board.

use crate::rules::{Blame, Refusal};
use crate::text::Reason;

/// What just happened, and a smaller line of help. Both are plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
    /// How to work the page. A calm wall leaves it out.
    pub advice: String,
    pub tone: Tone,
    /// What the words point at on the board.
    pub blame: Option<Blame>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
    Success,
    /// The headline is for the teacher to say.
    Cue,
}

impl Caption {
    pub fn new(headline: String) -> Caption {
        Caption { headline, ..Caption::default() }
    }

    pub fn warning(headline: String) -> Caption {
        Caption { tone: Tone::Warning, ..Caption::new(headline) }
    }

    pub fn success(headline: String) -> Caption {
        Caption { tone: Tone::Success, ..Caption::new(headline) }
    }

    pub fn with_detail(self, detail: String) -> Caption {
        Caption { detail, ..self }
    }

    pub fn blaming(self, blame: Option<Blame>) -> Caption {
        Caption { blame, ..self }
    }

    /// Adds a sentence to the headline.
    pub fn add(&mut self, sentence: String) {
        self.headline = crate::text::sentences([std::mem::take(&mut self.headline), sentence]);
    }
}

impl From<Refusal> for Caption {
    fn from(refusal: Refusal) -> Caption {
        Caption::warning(refusal.say()).blaming(refusal.blame())
    }
}
