//! Many pieces: a board to set up freely, and the file of positions that it may belong to.

use std::time::Instant;

use crate::app::activity::{Activity, Editor, Suitability};
use crate::app::command::{Command, commands};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::{Tool, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::parts::workbench::Workbench;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::request::GuardedStep;
use crate::app::tab::Tab;
use crate::app::view::{Caption, Showing};
use crate::board::Scene;
use crate::text::say;

commands! {
    EXPLORE = Command::deed("explore");
}

pub struct ManyPieces {
    bench: Workbench,
}

impl ManyPieces {
    pub fn new() -> ManyPieces {
        let caption = Caption::new(say!("many-pieces-welcome")).with_detail(say!("many-pieces-welcome-detail"));
        ManyPieces { bench: Workbench::new(caption) }
    }

    /// Takes over the board of another tab.
    pub fn explore(&mut self, scene: &Scene, cleared: &Cleared, cx: &mut Context) {
        cx.put_at_bottom(Tab::ManyPieces, scene.bottom);
        self.bench.open(Document::of_position(scene.position, &scene.drawings), cleared, cx);
    }
}

impl Activity for ManyPieces {
    fn showing(&self, cx: &Context) -> Showing {
        self.bench.showing(cx)
    }

    fn offers(&self, _: &Context) -> Offers<Self> {
        let mut offers = Offers::<ManyPieces>::new();
        offers.include(self.bench.offers(), |this| Some(&mut this.bench));
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.bench.touch(touch, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.bench.demo.caption = caption;
    }

    fn entrances(&self) -> Offers<Self> {
        let mut offers = Offers::new();
        offers.add(EXPLORE, |_, cx| cx.guard(Threat::Opening, GuardedStep::Explore(Box::new(cx.seen.scene.clone()))));
        offers
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        self.bench.choose(tool, cx);
    }

    fn asking(&self) -> Option<Asking> {
        self.bench.demo.asking()
    }

    fn hear_room(&mut self, answers: &RoomAnswers, cx: &mut Context) {
        self.bench.demo.hear_room(answers, cx.now);
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.bench.demo.wake_at(cx.now)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.bench.catch_up(cx);
    }

    fn settle(&mut self, _: &mut Context) {
        self.bench.write_down();
    }

    fn enter(&mut self, cx: &mut Context) {
        self.bench.demo.unhide(cx.now);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.bench.leave(cx);
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn Editor> {
        Some(self)
    }
}

impl Editor for ManyPieces {
    fn document(&self) -> &Document {
        &self.bench.document
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.bench.document
    }

    fn at_stake(&self, _: Threat) -> Option<Stake> {
        self.bench.at_stake()
    }

    fn suitability(&self, document: &Document, _: &Context) -> Option<Suitability> {
        document.holds_positions().then_some(Suitability::ItsKind)
    }

    fn open(&mut self, mut document: Document, cleared: &Cleared, cx: &mut Context) {
        // A pasted FEN says nothing of the rules.
        if document.is_only_on_the_board() {
            document.edit_position(document.record().start().with_rules(self.bench.position().rules()), &[]);
        }
        self.bench.open(document, cleared, cx);
    }
}
