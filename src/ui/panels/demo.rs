//! The countdown and the buttons beside the teaching board.

use gtk::prelude::*;

use super::SidePanel;
use super::dial::Dial;
use crate::app::View;
use crate::app::parts::demo::{ASK, KEEP_MOVING};
use crate::app::steps::{NEXT, PAUSE};
use crate::app::view::DemoView;
use crate::text::say;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct DemoPanel {
    root: gtk::Box,
    dial: Dial,
    pause: gtk::Button,
    next: gtk::Button,
}

impl SidePanel for DemoPanel {
    type Data = DemoView;
    const ARRANGEMENT: Arrangement = Arrangement::PaletteAndPanel;

    fn new(_: &Sender) -> DemoPanel {
        let root = widgets::column();
        let dial = Dial::new();
        let pause = widgets::button(PAUSE);
        let next = widgets::button(NEXT);
        root.append(&dial.root);
        root.append(&pause);
        root.append(&next);
        root.append(&widgets::toggle(KEEP_MOVING));
        root.append(&widgets::toggle(ASK));
        DemoPanel { root, dial, pause, next }
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn render(&self, demo: &DemoView, _: &View) {
        self.dial.render(demo.countdown);
        let is_paused = demo.countdown.is_some_and(|countdown| countdown.is_paused);
        widgets::relabel(&self.pause, &if is_paused { say!("resume") } else { PAUSE.label() });
        widgets::relabel(&self.next, &if demo.is_asking { say!("reveal") } else { say!("move-now") });
    }
}
