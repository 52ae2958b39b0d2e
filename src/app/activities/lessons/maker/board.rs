//! The maker's board. Setting up knows no rules and no countdown; the answer is played by the rules.

use super::draft::PageDraft;
use super::{Maker, Mode};
use crate::app::activities::lessons::commands::*;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Tool, Touch};
use crate::app::offers::Offers;
use crate::app::parts::hand::{self, ALWAYS_QUEEN, Gesture, Hand, Manner, Reach};
use crate::app::parts::workbench::{CLEAR, REMOVE, STARTING_POSITION};
use crate::app::steps::{ESCAPE, RUB_OUT};
use crate::app::view::{Caption, Tone};
use crate::board::Slide;
use crate::game::NodeId;
use crate::rules::{Color, Piece, Position, Square, SquareSet};
use crate::teach::lesson::{Task, page};
use crate::teach::stars::MOST_STARS;
use crate::text::{play, say, sentences};

impl PageDraft {
    /// The pieces that may be moved. Either side may begin, until there are moves.
    pub(super) fn movable(&self) -> SquareSet {
        let position = self.position();
        if self.record.has_moves() { position.side(position.turn()) } else { position.occupied() }
    }
}

impl Maker {
    pub fn choose(&mut self, tool: Tool, cx: &mut Context) {
        cx.tool = tool;
        if tool != Tool::Hand || self.mode == Mode::SetUp {
            self.use_mode(Mode::SetUp, cx);
        }
        match tool {
            Tool::Piece(piece) => self.caption.headline = say!("piece-chosen", piece = piece),
            Tool::Eraser => self.caption.headline = say!("eraser-chosen"),
            Tool::Hand => self.hand = Hand::Empty,
        }
    }

    pub(super) fn use_mode(&mut self, mode: Mode, cx: &mut Context) {
        self.mode = mode;
        self.hand = Hand::Empty;
        if mode == Mode::Answer {
            cx.tool = Tool::Hand;
        }
        self.go_to(NodeId::ROOT);
    }

    /// Shows a position, and says what the board is waiting for.
    fn go_to(&mut self, node: NodeId) {
        let Ok(draft) = &mut self.draft else { return };
        draft.node = node;
        self.hand = Hand::Empty;
        self.caption = match (self.mode, &draft.task) {
            (Mode::SetUp, _) => Caption::new(say!("make-set-up")).with_detail(say!("make-set-up-detail")),
            (_, Task::Moves(_)) => Caption::new(say!("make-pick-piece")),
            (_, Task::Squares(_)) => Caption::new(say!("make-pick-squares")),
            (_, Task::Stars(_)) => Caption::new(say!("make-pick-stars", most = MOST_STARS)),
            (_, Task::Show | Task::Play(_)) => Caption::new(say!("make-play-moves")),
            (_, Task::Line) => Caption::new(say!("make-play-answer")).with_detail(say!("make-play-line-detail")),
            _ => Caption::new(say!("make-play-answer")).with_detail(say!("make-play-answer-detail")),
        };
        self.show_texts_afresh();
    }

    pub fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let Ok(draft) = &self.draft else { return };
        match (touch, self.mode) {
            (Touch::Draw(drawing), _) => {
                self.edit(|draft| drawing.toggle_in(&mut draft.record.notes_mut(draft.node).drawings));
            }
            (_, Mode::SetUp) => self.set_up(touch, *draft.record.start(), cx),
            (Touch::Click(square), Mode::Answer) if draft.is_answered_by_squares() => self.pick(square),
            (_, Mode::Answer) => self.play(touch, cx),
        }
    }

    fn set_up(&mut self, touch: Touch, start: Position, cx: &mut Context) {
        let held = std::mem::take(&mut self.hand).held().and_then(|square| start.placed_at(square));
        match (touch, cx.tool, held) {
            (Touch::Lift(square), ..) | (Touch::Click(square), Tool::Hand, None)
                if start.piece_at(square).is_some() =>
            {
                self.hand = Hand::Holding(square);
            }
            (Touch::Drop(Some(to)), _, Some(held)) | (Touch::Click(to), Tool::Hand, Some(held))
                if held.square != to =>
            {
                self.place(start.without_piece(held.square), held.piece, to);
            }
            (Touch::Drop(None), _, Some(held)) => self.remove(held.square),
            (Touch::Click(square), Tool::Piece(piece), _) if start.piece_at(square) != Some(piece) => {
                self.place(start, piece, square);
            }
            (Touch::Click(square), Tool::Piece(_) | Tool::Eraser, _) => self.remove(square),
            _ => {}
        }
    }

    fn place(&mut self, board: Position, piece: Piece, square: Square) {
        match board.with_piece(square, piece) {
            Ok(start) => self.change_start(start, say!("piece-placed", piece = piece.on(square))),
            Err(_) => self.caption = Caption::warning(say!("cannot-stand", piece = piece.on(square))),
        }
    }

    fn remove(&mut self, square: Square) {
        let Ok(start) = self.draft.as_ref().map(|draft| *draft.record.start()) else { return };
        if let Some(gone) = start.placed_at(square) {
            self.change_start(start.without_piece(square), say!("removed", piece = gone));
        }
    }

    fn change_start(&mut self, start: Position, told: String) {
        let length = |this: &Maker| this.draft.as_ref().map_or(0, |draft| draft.record.len());
        let before = length(self);
        self.edit(|draft| draft.set_start(start));
        self.show_texts_afresh();
        self.hand = Hand::Empty;
        self.caption = Caption::new(told);
        if length(self) < before {
            self.caption = Caption::warning(say!("moves-dropped")).with_detail(say!("moves-dropped-detail"));
        }
    }

    fn pick(&mut self, square: Square) {
        let Ok(draft) = &self.draft else { return };
        let task = match draft.task {
            Task::Moves(_) if draft.position().piece_at(square).is_some() => Task::Moves(square),
            Task::Squares(squares) => Task::Squares(squares ^ square),
            Task::Stars(stars) if (stars ^ square).len() <= MOST_STARS => Task::Stars(stars ^ square),
            _ => {
                self.caption.tone = Tone::Warning;
                return;
            }
        };
        self.edit(|draft| draft.set_task(task));
        self.go_to(NodeId::ROOT);
    }

    fn play(&mut self, touch: Touch, cx: &mut Context) {
        let Ok(draft) = &self.draft else { return };
        let position = *draft.position();
        let reach = Reach { position: &position, movable: draft.movable(), always_queen: cx.is_on(ALWAYS_QUEEN) };
        match self.hand.touch(touch, reach) {
            Some(Gesture::Refused(refusal)) => self.caption = refusal.into(),
            Some(Gesture::AskedPromotion) => self.caption = hand::promotion_question(),
            Some(Gesture::Moved(mv, manner)) => {
                if manner == Manner::Slides {
                    cx.effects.push(Effect::Slide(Slide::of(&position, mv)));
                }
                match draft.record.child(draft.node, Some(mv)) {
                    Some(known) => self.go_to(known),
                    None => self.edit(|draft| draft.play(mv)),
                }
                self.show_texts_afresh();
                let after = position.with_turn_of(mv.from).after(mv);
                self.caption = Caption::new(sentences([play::moved(&position, mv), play::verdict(&after)]));
            }
            Some(Gesture::Selected(_) | Gesture::PutDown) | None => {}
        }
    }

    pub(super) fn offer_the_board(&self, draft: &PageDraft, offers: &mut Offers<Maker>) {
        let record = &draft.record;
        let node = draft.node;
        let start = *draft.record.start();
        for (command, mode) in [(SET_UP, Mode::SetUp), (ANSWER, Mode::Answer)] {
            offers.add_choice(command, self.mode == mode, move |this, cx| this.use_mode(mode, cx));
        }
        for (command, color) in [(WHITE_MOVES, Color::White), (BLACK_MOVES, Color::Black)] {
            offers.add_choice(command, start.turn() == color, move |this, _| {
                if start.turn() != color {
                    this.change_start(start.with_turn(color), say!("turn-passed", color = color));
                }
            });
        }
        offers.add(ESCAPE, |this, cx| this.choose(Tool::Hand, cx));
        offers.add_if(!record.notes(node).drawings.is_empty(), RUB_OUT, move |this, _| {
            this.edit(|draft| draft.record.notes_mut(node).drawings.clear());
        });
        if self.mode == Mode::SetUp {
            offers.add_if(start.occupied().any(), CLEAR, |this, _| {
                this.change_start(Position::empty(), say!("board-cleared"));
            });
            offers.add(STARTING_POSITION, |this, _| this.change_start(Position::start(), say!("start-set-up")));
            if let Some(square) = self.hand.held() {
                offers.add(REMOVE, move |this, _| this.remove(square));
            }
        } else if !draft.is_answered_by_squares() {
            if let Some(parent) = record.parent(node) {
                offers.add(MOVE_BACK, move |this, _| this.go_to(parent));
            }
            if let Some(next) = record.next(node) {
                offers.add(MOVE_ON, move |this, _| this.go_to(next));
            }
            offers.add_if(node != NodeId::ROOT, DELETE_MOVE, |this, _| {
                this.edit(PageDraft::delete_move);
                if let Ok(draft) = &this.draft {
                    this.go_to(draft.node);
                }
            });
            if draft.is_alternative() && draft.task == Task::Line {
                offers.add_choice(ALSO_RIGHT, page::is_praised(record, node), |this, _| {
                    this.edit(PageDraft::toggle_praise);
                });
            }
        }
    }
}
