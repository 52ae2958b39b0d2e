//! One piece: each placement clears the board.

use std::time::Instant;

use super::context::Context;
use super::demo::Demo;
use super::{Activity, Caption, Command, Event, Mode, Switch, Tool, View, words};
use crate::rules::{Position, Square};

pub struct Single {
    demo: Demo,
}

impl Default for Single {
    fn default() -> Self {
        Single { demo: Demo::new(welcome()) }
    }
}

fn welcome() -> Caption {
    Caption::new("Press a letter, then click a square.").with_detail(words::PIECE_KEYS)
}

impl Single {
    fn click(&mut self, square: Square, cx: &Context) {
        if let Tool::Piece(piece) = cx.tool {
            self.demo.place(Position::empty(), piece, square, cx);
        } else {
            self.demo.say(Caption::warning("Choose a piece first.").with_detail(words::PIECE_KEYS));
        }
    }

    fn move_now(&mut self, cx: &mut Context) {
        let Some(mv) = self.demo.move_at_random(cx) else { return };
        if cx.is_on(Switch::KeepMoving) {
            self.demo.present_next(mv.to, cx);
        } else if let Some(piece) = self.demo.position().piece_at(mv.to) {
            self.demo.caption_mut().detail = words::how_it_moves(piece);
        }
    }

    /// After Undo or Redo, a piece shows its marks and waits for the teacher.
    fn revisit(&mut self, cx: &Context) {
        self.demo.rest();
        self.demo.say(welcome());
        if let Some(square) = self.demo.board.newest() {
            self.demo.present(square, cx);
            self.demo.toggle_pause(cx.now);
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Next => self.move_now(cx),
            Command::Escape => {
                cx.tool = Tool::Hand;
                self.demo.stop_asking();
                self.demo.say(welcome());
            }
            Command::Undo | Command::Back => {
                self.demo.board.undo();
                self.revisit(cx);
            }
            Command::Redo => {
                self.demo.board.redo();
                self.revisit(cx);
            }
            Command::Toggle(Switch::KeepMoving) if cx.is_on(Switch::KeepMoving) => {
                if let (None, Some(square)) = (self.demo.presented(), self.demo.board.newest()) {
                    self.demo.present(square, cx);
                }
            }
            _ => {}
        }
    }
}

impl Activity for Single {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let Some(event) = self.demo.handle_shared(event, cx) else { return };
        match event {
            Event::Choose(tool @ Tool::Piece(piece)) => {
                cx.tool = tool;
                self.demo.stop_asking();
                self.demo.say(words::chosen(piece));
            }
            Event::Click(square) => self.click(square, cx),
            Event::Wake if self.demo.is_due(cx.now) => self.move_now(cx),
            Event::Command(command) => self.obey(command, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> View {
        self.demo.view(Mode::Single, cx)
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.demo.wake_at(cx.now)
    }

    fn say(&mut self, caption: Caption) {
        self.demo.say(caption);
    }

    fn enter(&mut self, cx: &mut Context) {
        if cx.tool == Tool::Eraser {
            cx.tool = Tool::Hand;
        }
        self.demo.unhide(cx.now);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.demo.hide(cx.now);
    }
}
