//! What the app needs of an activity.

use std::any::Any;
use std::time::Instant;

use super::command::Command;
use super::context::Context;
use super::document::Document;
use super::event::{Answer, Letter, Tool, Touch};
use super::guard::{Cleared, Stake, Threat};
use super::offers::Offers;
use super::view::{Caption, Panel, View};

/// An activity's line in the list.
pub struct Entry {
    /// Shows it, and stands for it.
    pub tab: Command,
    pub commands: &'static [Command],
    pub start: fn(&Context) -> Box<dyn Activity>,
}

/// A state machine with its own board, commands and panel. It names no other activity.
pub trait Activity: Any {
    fn view(&self, cx: &Context) -> View;

    /// The commands that it takes while it is shown.
    fn offers(&self, cx: &Context) -> Offers<dyn Any>;

    fn touch(&mut self, touch: Touch, cx: &mut Context);

    /// Replaces the caption.
    fn say(&mut self, caption: Caption);

    /// The commands that it takes whichever activity is shown.
    fn entrances(&self) -> Offers<dyn Any> {
        Offers::new()
    }

    /// A panel to show in the place of any activity's own.
    fn cover(&self, _: &Context) -> Option<Panel> {
        None
    }

    /// Takes its cover away.
    fn uncover(&mut self) {}

    /// Whether its tab is in the top bar.
    fn has_tab(&self) -> bool {
        true
    }

    fn choose(&mut self, _: Tool, _: &mut Context) {}

    /// A character that was typed while it shows no palette.
    fn type_character(&mut self, _: char, _: &mut Context) {}

    /// The answer to the question in its view.
    fn answer(&mut self, _: Answer, _: &mut Context) {}

    /// Takes the letter's content, if that is its own.
    fn receive(&mut self, _: &mut Letter, _: &mut Context) {}

    /// When it next needs [`Activity::catch_up`].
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
pub enum Claim {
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

    /// What would be lost. Whatever quitting would lose is also kept in a recovery copy.
    fn at_stake(&self, threat: Threat) -> Option<Stake>;

    /// The activity with the strongest claim gets a document.
    fn claim(&self, document: &Document, cx: &Context) -> Option<Claim>;

    /// Adds what was pasted to its own document, and says whether it did. Otherwise that is opened.
    fn take_in(&mut self, _pasted: &Document, _: &mut Context) -> bool {
        false
    }

    fn open(&mut self, document: Document, cleared: &Cleared, cx: &mut Context);

    /// Takes a step that it gave to [`Context::guard`].
    fn proceed(&mut self, step: Letter, cleared: &Cleared, cx: &mut Context);

    /// The program may be about to end.
    fn prepare_to_quit(&mut self, _: &mut Context) {}

    /// The program ends.
    fn close(&mut self, _: &Cleared, _: &mut Context) {}
}
