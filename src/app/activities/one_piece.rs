//! One piece: each placement clears the board.

use std::time::Instant;

use crate::app::activity::Activity;
use crate::app::context::Context;
use crate::app::event::{Tool, Touch};
use crate::app::offers::Offers;
use crate::app::parts::demo::{self, Demo, KEEP_MOVING, Pace};
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::steps::{BACK, ESCAPE, NEXT, REDO, UNDO};
use crate::app::view::{Caption, Palette, Panel, Showing};
use crate::rules::Position;
use crate::teach::TeachingBoard;
use crate::text::{play, say};

pub struct OnePiece {
    demo: Demo,
}

fn welcome() -> Caption {
    Caption::new(say!("welcome")).with_detail(say!("piece-keys"))
}

impl OnePiece {
    pub fn new() -> OnePiece {
        OnePiece { demo: Demo::new(welcome(), Pace::Always) }
    }

    fn move_now(&mut self, cx: &mut Context) {
        let Some(mv) = self.demo.move_at_random(cx) else { return };
        if cx.is_on(KEEP_MOVING) {
            self.demo.present_next(mv.to, cx);
        } else if let Some(piece) = self.demo.position().piece_at(mv.to) {
            self.demo.caption.detail = play::how_it_moves(piece);
        }
    }

    /// Undoes or redoes a step. The piece then shows its marks and waits for the teacher.
    fn revisit(&mut self, step: fn(&mut TeachingBoard), cx: &Context) {
        step(&mut self.demo.board);
        self.demo.rest();
        self.say(welcome());
        if let Some(square) = self.demo.board.newest() {
            self.demo.present(square, cx);
            self.demo.toggle_pause(cx.now);
        }
    }
}

impl Activity for OnePiece {
    fn showing(&self, cx: &Context) -> Showing {
        Showing { palette: Palette::Pieces(cx.tool), ..self.demo.showing(Panel::Demo(self.demo.panel(cx))) }
    }

    fn offers(&self, _: &Context) -> Offers<Self> {
        let mut offers = Offers::<OnePiece>::new();
        let board = &self.demo.board;
        offers.include(self.demo.offers(), |this| Some(&mut this.demo));
        offers.add_if(self.demo.is_counting(), NEXT, OnePiece::move_now);
        offers.add(ESCAPE, |this, cx| {
            cx.tool = Tool::Hand;
            this.demo.stop_asking(cx);
            this.say(welcome());
        });
        for command in [UNDO, BACK] {
            offers.add_if(board.can_undo(), command, |this, cx| this.revisit(TeachingBoard::undo, cx));
        }
        offers.add_if(board.can_redo(), REDO, |this, cx| this.revisit(TeachingBoard::redo, cx));
        offers.add(KEEP_MOVING, |this, cx| {
            if cx.is_on(KEEP_MOVING)
                && this.demo.presented().is_none()
                && let Some(square) = this.demo.board.newest()
            {
                this.demo.present(square, cx);
            }
        });
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        match (touch, cx.tool) {
            (Touch::Click(square), _) if self.demo.is_asking() => self.demo.guess(square, cx.now),
            (Touch::Click(square), Tool::Piece(piece)) => {
                self.demo.place(Position::empty(), piece, square, cx);
            }
            (Touch::Click(_), _) => self.say(Caption::warning(say!("choose-first")).with_detail(say!("how-to-choose"))),
            (Touch::Draw(drawing), _) => self.demo.draw(drawing),
            // The piece moves by itself.
            (Touch::Lift(_) | Touch::Drop(_) | Touch::Promote(_), _) => {}
        }
    }

    fn say(&mut self, caption: Caption) {
        self.demo.caption = caption;
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        if let Tool::Piece(piece) = tool {
            cx.tool = tool;
            self.demo.stop_asking(cx);
            self.say(demo::chosen(piece));
        }
    }

    fn asking(&self) -> Option<Asking> {
        self.demo.asking()
    }

    fn hear_room(&mut self, answers: &RoomAnswers, cx: &mut Context) {
        self.demo.hear_room(answers, cx.now);
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.demo.wake_at(cx.now)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.demo.is_due(cx.now) {
            self.move_now(cx);
        }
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
