//! What the app needs of an activity.

use std::sync::Arc;
use std::time::Instant;

use super::context::Context;
use super::document::Document;
use super::event::{Answer, Tool, Touch};
use super::guard::{Cleared, Stake, Threat};
use super::offers::Offers;
use super::poll::{Asking, RoomAnswers};
use super::view::{Caption, Showing};
use crate::game::Record;

/// A state machine with its own board, commands and panel. It names no other activity.
pub trait Activity {
    fn showing(&self, cx: &Context) -> Showing;

    /// The commands that it takes while it is shown.
    fn offers(&self, cx: &Context) -> Offers<Self>
    where
        Self: Sized;

    fn touch(&mut self, touch: Touch, cx: &mut Context);

    /// Replaces the caption.
    fn say(&mut self, caption: Caption);

    /// The commands that it takes whichever activity is shown.
    fn entrances(&self) -> Offers<Self>
    where
        Self: Sized + 'static,
    {
        Offers::new()
    }

    /// Whether its tab is in the top bar.
    fn has_tab(&self) -> bool {
        true
    }

    fn choose(&mut self, _: Tool, _: &mut Context) {}

    /// A character that was typed while it shows no palette.
    fn type_character(&mut self, _: char, _: &mut Context) {}

    /// The answer to the question in its view.
    fn answer(&mut self, _: Answer, _: &mut Context) {}

    /// Looks into its inboxes, and at its jobs.
    fn take_replies(&mut self, _: &mut Context) {}

    /// The question that it is putting to the class, which pupils can answer on their tablets.
    fn asking(&self) -> Option<Asking> {
        None
    }

    /// How the room has answered that question.
    fn hear_room(&mut self, _: &RoomAnswers, _: &mut Context) {}

    /// The time at which it next needs [`Activity::catch_up`].
    fn wake_at(&self, _: &Context) -> Option<Instant> {
        None
    }

    /// Does what has fallen due. It comes before every event, shown or not.
    fn catch_up(&mut self, _: &mut Context) {}

    /// Brings all else in line with what has changed. It follows every event, shown or not.
    fn settle(&mut self, _: &mut Context) {}

    /// The language has changed.
    fn speak_anew(&mut self, _: &mut Context) {}

    /// It has just been shown.
    fn enter(&mut self, _: &mut Context) {}

    /// Another activity is about to be shown.
    fn leave(&mut self, _: &mut Context) {}

    fn editor(&self) -> Option<&dyn Editor> {
        None
    }

    fn editor_mut(&mut self) -> Option<&mut dyn Editor> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suitability {
    /// It can show any document.
    LastResort,
    ItsKind,
    /// The teacher opened it from this activity.
    InSight,
}

/// An activity that edits a document. It may replace that only with the guard's [`Cleared`] in hand.
pub trait Editor {
    fn document(&self) -> &Document;

    fn document_mut(&mut self) -> &mut Document;

    /// The shown page with words that stand in a dialog, and that the document does not have yet.
    fn page_being_typed(&self) -> Option<&Arc<Record>> {
        None
    }

    /// What would be lost. Whatever quitting would lose is also kept in a recovery copy.
    fn at_stake(&self, threat: Threat) -> Option<Stake>;

    /// A document goes to the activity that suits it best.
    fn suitability(&self, document: &Document, cx: &Context) -> Option<Suitability>;

    /// Adds what was pasted to its own document, and says whether it did. Otherwise that is opened.
    fn take_in(&mut self, _pasted: &Document, _: &mut Context) -> bool {
        false
    }

    fn open(&mut self, document: Document, cleared: &Cleared, cx: &mut Context);

    /// The program may be about to end.
    fn prepare_to_quit(&mut self, _: &mut Context) {}

    /// The program ends.
    fn close(&mut self, _: &Cleared, _: &mut Context) {}
}
