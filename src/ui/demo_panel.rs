//! The countdown and the buttons beside the teaching board.

use std::cell::OnceCell;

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
    board_tools: OnceCell<BoardTools>,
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
        DemoPanel { root, dial, pause, next, board_tools: OnceCell::new() }
    }

    pub fn render(&self, view: &View, actions: &Actions) {
        self.dial.render(view.countdown);
        let is_paused = view.countdown.is_some_and(|countdown| countdown.is_paused);
        widgets::relabel(&self.pause, if is_paused { "Resume" } else { "Pause" });
        let is_asking = matches!(view.board.quiz, Some(Quiz::Open(_)));
        widgets::relabel(&self.next, if is_asking { "Reveal" } else { "Move now" });
        if view.mode == Mode::Multi || self.board_tools.get().is_some() {
            self.board_tools.get_or_init(|| BoardTools::add_to(&self.root, actions)).render(view);
        }
    }
}

/// The buttons that only Many pieces has.
struct BoardTools {
    root: gtk::Box,
    turn: gtk::Button,
}

impl BoardTools {
    fn add_to(panel: &gtk::Box, actions: &Actions) -> BoardTools {
        let root = widgets::column();
        root.set_vexpand(true);
        root.set_valign(gtk::Align::End);
        let history = [actions.button("Undo", Command::Undo), actions.button("Redo", Command::Redo)];
        root.append(&widgets::button_row(&history));
        root.append(&actions.button("Clear the board", Command::Clear));
        root.append(&actions.button("Starting position", Command::StartingPosition));
        let turn = actions.button("White to move", Command::PassTurn);
        turn.set_tooltip_text(Some("Change whose turn it is"));
        root.append(&turn);
        root.append(&actions.button("Play from here", Command::PlayFromHere));
        panel.append(&root);
        BoardTools { root, turn }
    }

    fn render(&self, view: &View) {
        widgets::relabel(&self.turn, view.board.position.turn().pick("White to move", "Black to move"));
        self.root.set_visible(view.mode == Mode::Multi);
    }
}
