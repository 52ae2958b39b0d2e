//! Many pieces: a board to set up freely, and the file of positions that it may belong to.

use std::any::Any;
use std::time::Instant;

use crate::app::activity::{Activity, Claim, Editor, Entry};
use crate::app::command::{Command, commands};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::{Letter, Tool, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::parts::workbench::Workbench;
use crate::app::view::{Caption, View};
use crate::board::Scene;
use crate::text::say;

commands! {
    TAB = Command::choice("many-pieces").keys(&["<Control>2"]).help("keys-tabs");
    EXPLORE = Command::deed("explore");
}

pub(super) const ENTRY: Entry = Entry { tab: TAB, commands: COMMANDS, start: |_| Box::new(ManyPieces::new()) };

struct ManyPieces {
    bench: Workbench,
}

impl ManyPieces {
    fn new() -> ManyPieces {
        let caption = Caption::for_teacher(say!("many-pieces-welcome")).with_detail(say!("many-pieces-welcome-detail"));
        ManyPieces { bench: Workbench::new(caption) }
    }
}

impl Activity for ManyPieces {
    fn view(&self, cx: &Context) -> View {
        self.bench.view(cx)
    }

    fn offers(&self, _: &Context) -> Offers<dyn Any> {
        let mut offers = Offers::<ManyPieces>::new();
        offers.include(self.bench.offers(), |this| Some(&mut this.bench));
        offers.into_any()
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.bench.touch(touch, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.bench.demo.caption = caption;
    }

    fn entrances(&self) -> Offers<dyn Any> {
        let mut offers = Offers::<dyn Any>::new();
        offers.add(EXPLORE, |_, cx| cx.guard(TAB, Threat::Opening, cx.seen.scene.clone()));
        offers
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        self.bench.choose(tool, cx);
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

    fn claim(&self, document: &Document, _: &Context) -> Option<Claim> {
        document.holds_positions().then_some(Claim::ItsKind)
    }

    fn open(&mut self, mut document: Document, cleared: &Cleared, cx: &mut Context) {
        // A pasted FEN says nothing of the rules.
        if document.is_only_on_the_board() {
            document.edit_position(document.record().start().with_rules(self.bench.position().rules()), &[]);
        }
        self.bench.open(document, cleared, cx);
    }

    fn proceed(&mut self, mut step: Letter, cleared: &Cleared, cx: &mut Context) {
        if let Some(Scene { position, drawings, bottom, .. }) = step.take() {
            cx.put_at_bottom(TAB, bottom);
            self.bench.open(Document::of_position(position, &drawings), cleared, cx);
        }
    }
}
