//! The countdown and the buttons beside the teaching board.

use gtk::prelude::*;

use super::actions::Actions;
use super::dial::Dial;
use super::widgets;
use crate::app::{Command, Mode, Quiz, Switch, View};

pub struct DemoPanel {
    pub root: gtk::Box,
    pub dial: Dial,
    pause: gtk::Button,
    next: gtk::Button,
    turn: gtk::Button,
    board_tools: gtk::Box,
}

impl DemoPanel {
    pub fn new(actions: &Actions) -> DemoPanel {
        let dial = Dial::new();
        let pause = actions.button("Pause", Command::Pause);
        let root = widgets::column();
        root.append(&dial.root);
        root.append(&pause);
        let next = actions.button("Move now", Command::Next);
        root.append(&next);
        root.append(&actions.toggle("Keep moving", Command::Toggle(Switch::KeepMoving)));
        root.append(&actions.toggle("Ask", Command::Toggle(Switch::Ask)));

        let board_tools = widgets::column();
        board_tools.set_vexpand(true);
        board_tools.set_valign(gtk::Align::End);
        let history = [actions.button("Undo", Command::Undo), actions.button("Redo", Command::Redo)];
        board_tools.append(&widgets::button_row(&history));
        board_tools.append(&actions.button("Clear the board", Command::Clear));
        board_tools.append(&actions.button("Starting position", Command::StartingPosition));
        let turn = actions.button("White to move", Command::PassTurn);
        turn.set_tooltip_text(Some("Change whose turn it is"));
        board_tools.append(&turn);
        board_tools.append(&actions.button("Play from here", Command::PlayFromHere));
        root.append(&board_tools);
        DemoPanel { root, dial, pause, next, turn, board_tools }
    }

    pub fn render(&self, view: &View) {
        self.dial.render(view.countdown);
        let is_paused = view.countdown.is_some_and(|countdown| countdown.is_paused);
        widgets::relabel(&self.pause, if is_paused { "Resume" } else { "Pause" });
        widgets::relabel(&self.turn, view.board.position.turn().pick("White to move", "Black to move"));
        let is_asking = matches!(view.board.quiz, Some(Quiz::Open(_)));
        widgets::relabel(&self.next, if is_asking { "Reveal" } else { "Move now" });
        self.board_tools.set_visible(view.mode == Mode::Multi);
    }
}
