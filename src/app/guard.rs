//! The one guard before all that replaces or closes a document. Only it can make a [`Cleared`].

use super::document::Document;
use super::event::Answer;
use super::tab::Tab;
use super::view::Question;
use crate::store::DocumentId;
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Quit,
    /// Something else is opened in its place, and there is no way back.
    Opening,
    /// The board starts afresh, and Undo brings bare moves back.
    FreshStart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Game,
    Position,
    Lesson,
    /// The other player would lose it too.
    NetworkGame,
}

/// One document that a step would harm.
#[derive(Clone, Copy, Debug)]
pub struct Risk {
    pub tab: Tab,
    pub document: DocumentId,
    /// The document's count of changes.
    pub changes: u64,
    pub stake: Stake,
    pub is_unsaved: bool,
}

/// Proof that all that was at stake is saved, or was discarded by an answer.
pub struct Cleared {
    discarded: Vec<DocumentId>,
}

impl Cleared {
    pub fn discards(&self, document: &Document) -> bool {
        self.discarded.contains(&document.id())
    }
}

pub struct Guard<Step> {
    waiting: Option<Step>,
    asking: Option<Risk>,
    /// No answer takes effect until the step does, so a later Cancel loses nothing. Nor does it cover later edits.
    discarded: Vec<(DocumentId, u64)>,
    to_be_saved: Vec<DocumentId>,
}

impl<Step> Guard<Step> {
    pub fn new() -> Self {
        Guard { waiting: None, asking: None, discarded: Vec::new(), to_be_saved: Vec::new() }
    }

    /// Holds a step back, in the place of any that was waiting.
    pub fn stand_before(&mut self, step: Step) {
        self.postpone();
        self.waiting = Some(step);
    }

    /// Lets go of a step that will come again. What was saved for it is not asked about twice.
    pub fn postpone(&mut self) {
        *self = Guard { to_be_saved: std::mem::take(&mut self.to_be_saved), ..Guard::new() };
    }

    pub fn call_off(&mut self) {
        *self = Guard::new();
    }

    pub fn waiting(&self) -> Option<&Step> {
        self.waiting.as_ref()
    }

    /// The tab whose document the question is about.
    pub fn asking_about(&self) -> Option<Tab> {
        self.asking.map(|risk| risk.tab)
    }

    /// Lets the step pass, or else asks about the first risk that has no answer.
    pub fn review(&mut self, risks: impl IntoIterator<Item = Risk>) -> Option<(Step, Cleared)> {
        let is_answered = |risk: &Risk| {
            self.discarded.contains(&(risk.document, risk.changes))
                || self.to_be_saved.contains(&risk.document) && !risk.is_unsaved
        };
        self.asking = risks.into_iter().find(|risk| !is_answered(risk));
        if self.asking.is_some() {
            return None;
        }
        let Guard { waiting, discarded, .. } = std::mem::replace(self, Guard::new());
        Some((waiting?, Cleared { discarded: discarded.into_iter().map(|(document, _)| document).collect() }))
    }

    pub fn question(&self) -> Option<Question> {
        let text = match self.asking?.stake {
            Stake::Game => say!("unsaved-game"),
            Stake::Position => say!("unsaved-position"),
            Stake::Lesson => say!("unsaved-lesson"),
            Stake::NetworkGame => say!("unsaved-network-game"),
        };
        Some(Question::new(text, say!("save"), say!("discard")).or_cancel())
    }

    /// After Yes, the caller saves the shown document.
    pub fn answer(&mut self, answer: Answer) {
        let Some(risk) = self.asking.take() else { return };
        match answer {
            Answer::Yes => self.to_be_saved.push(risk.document),
            Answer::No => self.discarded.push((risk.document, risk.changes)),
            Answer::Cancel => self.call_off(),
        }
    }
}
