//! The demo's panel, with the buttons for setting up a position under it.

use gtk::prelude::*;

use super::SidePanel;
use super::demo::DemoPanel;
use crate::app::View;
use crate::app::activities::game::commands::PLAY_FROM_HERE;
use crate::app::parts::demo::NO_COUNTDOWN;
use crate::app::parts::workbench::{CLEAR, PASS_TURN, STARTING_POSITION};
use crate::app::steps::{REDO, UNDO};
use crate::app::view::WorkbenchView;
use crate::text::say;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct WorkbenchPanel {
    demo: DemoPanel,
    turn: gtk::Button,
}

impl SidePanel for WorkbenchPanel {
    type Data = WorkbenchView;
    const ARRANGEMENT: Arrangement = Arrangement::PaletteAndPanel;

    fn new(sender: &Sender) -> WorkbenchPanel {
        let demo = DemoPanel::new(sender);
        let tools = widgets::column();
        let turn = widgets::button(PASS_TURN);
        turn.set_tooltip_text(Some(&PASS_TURN.label()));
        tools.set_vexpand(true);
        tools.set_valign(gtk::Align::End);
        tools.append(&widgets::sharing_row(&[UNDO, REDO].map(widgets::button)));
        tools.append(&widgets::button(CLEAR));
        tools.append(&widgets::button(STARTING_POSITION));
        tools.append(&turn);
        tools.append(&widgets::button(PLAY_FROM_HERE));
        demo.root().append(&widgets::toggle(NO_COUNTDOWN));
        demo.root().append(&tools);
        WorkbenchPanel { demo, turn }
    }

    fn root(&self) -> &gtk::Box {
        self.demo.root()
    }

    fn render(&self, bench: &WorkbenchView, view: &View) {
        self.demo.render(&bench.demo, view);
        widgets::relabel(&self.turn, &say!("side-to-move", color = bench.turn));
    }
}
