//! A board on which pieces stay, and meet under the full rules. Either colour may move. It may belong to a file.

use rand::seq::IndexedRandom;

use super::demo::{self, ASK, Demo, KEEP_MOVING, NO_COUNTDOWN, Pace};
use super::hand::{self, ALWAYS_QUEEN, Gesture, Hand, Manner, Reach};
use crate::app::command::{Command, Section, commands};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::event::{Tool, Touch};
use crate::app::guard::{Cleared, Stake};
use crate::app::offers::Offers;
use crate::app::steps::{BACK, ESCAPE, NEXT, REDO, UNDO};
use crate::app::view::{Caption, Palette, Panel, Showing, WorkbenchView};
use crate::board::Slide;
use crate::game::NodeId;
use crate::rules::{Drawing, Move, Outcome, Piece, Position, Rules, Square};
use crate::teach::TeachingBoard;
use crate::text::{Reason, play, say};

commands! {
    REMOVE = Command::deed("remove").keys(&["Delete", "KP_Delete", "BackSpace"]);
    CLEAR = Command::deed("clear");
    STARTING_POSITION = Command::deed("starting-position");
    PASS_TURN = Command::deed("pass-turn");
    BEGINNER_RULES = Command::choice("beginner-rules").menu(&[Section::Rules]);
}

pub struct Workbench {
    pub demo: Demo,
    pub hand: Hand,
    pub document: Document,
}

impl Workbench {
    pub fn new(caption: Caption) -> Workbench {
        Workbench {
            demo: Demo::new(caption, Pace::UnlessSwitchedOff),
            hand: Hand::Empty,
            document: Document::of_position(Position::empty(), &[]),
        }
    }

    /// A board for trying things out on a position from elsewhere. No piece moves by itself.
    pub fn peaceful(position: Position, drawings: &[Drawing], caption: Caption) -> Workbench {
        let mut bench = Workbench::new(caption);
        bench.demo.pace = Pace::Never;
        bench.demo.board = TeachingBoard::showing(position, drawings);
        bench
    }

    pub fn position(&self) -> &Position {
        self.demo.position()
    }

    /// Shows a document's position, with the hand free to move its pieces.
    pub fn open(&mut self, document: Document, _: &Cleared, cx: &mut Context) {
        cx.tool = Tool::Hand;
        let record = document.record();
        self.demo.board.bring(*record.start(), &record.notes(NodeId::ROOT).drawings);
        self.settle(Caption::new(say!("position-set-up")).with_detail(say!("how-to-move")));
        self.document = document.holding_positions();
    }

    /// Gives the document the board as it stands.
    pub fn write_down(&mut self) {
        self.document.edit_position(*self.demo.position(), self.demo.board.drawings());
    }

    /// What would be lost with this board. One that belongs to no file is chalk: it is set up in seconds, and asking
    /// would only hold up a lesson.
    pub fn at_stake(&self) -> Option<Stake> {
        self.document.has_unsaved_edits().then_some(Stake::Position)
    }

    /// Stops everything after a change that was not a move.
    pub fn settle(&mut self, caption: Caption) {
        self.hand = Hand::Empty;
        self.demo.caption = caption;
        self.demo.rest();
        self.announce(*self.position());
    }

    pub fn choose(&mut self, tool: Tool, cx: &mut Context) {
        cx.tool = tool;
        self.hand = Hand::Empty;
        self.demo.caption = match tool {
            Tool::Piece(piece) => demo::chosen(piece),
            Tool::Hand => Caption::new(say!("hand-chosen")).with_detail(say!("how-to-move")),
            Tool::Eraser => Caption::new(say!("eraser-chosen")),
        };
        if let Tool::Piece(_) = tool { self.demo.stop_asking(cx) } else { self.demo.rest() }
    }

    pub fn touch(&mut self, touch: Touch, cx: &mut Context) {
        match (touch, cx.tool) {
            (Touch::Click(square), _) if self.demo.is_asking() => self.demo.guess(square, cx.now),
            (Touch::Click(square), Tool::Piece(piece)) => self.place(piece, square, cx),
            (Touch::Click(square), Tool::Eraser) => self.remove(square),
            (Touch::Click(square), Tool::Hand) => {
                self.use_hand(cx, |hand, reach| Some(hand.click(square, reach)));
                self.ask_about_held_piece(cx);
            }
            (Touch::Drop(None), _) => {
                if let Some(square) = self.hand.held() {
                    self.remove(square);
                }
            }
            (Touch::Lift(_) | Touch::Drop(_) | Touch::Promote(_), _) => {
                self.use_hand(cx, |hand, reach| hand.touch(touch, reach));
            }
            (Touch::Draw(drawing), _) => self.demo.draw(drawing),
        }
    }

    pub fn offers(&self) -> Offers<Workbench> {
        let mut offers = Offers::<Workbench>::new();
        let board = &self.demo.board;
        offers.add_if(matches!(self.hand, Hand::Holding(_)), ASK, Workbench::ask_about_held_piece);
        offers.include(self.demo.offers(), |bench| Some(&mut bench.demo));
        offers.add_if(self.demo.pace != Pace::Never, NO_COUNTDOWN, |bench, cx| {
            cx.set(KEEP_MOVING, false);
            bench.settle(Caption::new(if cx.is_on(NO_COUNTDOWN) {
                say!("countdown-off")
            } else {
                say!("countdown-on")
            }));
        });
        offers.add_if(self.demo.is_counting(), NEXT, Workbench::move_now);
        offers.add(ESCAPE, |bench, cx| bench.choose(Tool::Hand, cx));
        if let Some(square) = self.hand.held().or(self.demo.presented()).or(board.newest()) {
            offers.add(REMOVE, move |bench, _| bench.remove(square));
        }
        offers.add_if(self.position().occupied().any(), CLEAR, |bench, _| {
            bench.set_up(Position::empty(), Caption::new(say!("board-cleared")).with_detail(say!("how-to-choose")));
        });
        offers.add(STARTING_POSITION, |bench, cx| {
            cx.tool = Tool::Hand;
            bench.set_up(Position::start(), Caption::new(say!("start-set-up")).with_detail(say!("how-to-move")));
        });
        let turn = !self.position().turn();
        offers.add(PASS_TURN, move |bench, _| {
            bench.set_up(bench.position().with_turn(turn), Caption::new(say!("turn-passed", color = turn)));
        });
        for command in [UNDO, BACK] {
            offers.add_if(board.can_undo(), command, |bench, _| {
                bench.demo.board.undo();
                bench.settle(Caption::new(say!("one-step-back")));
            });
        }
        offers.add_if(board.can_redo(), REDO, |bench, _| {
            bench.demo.board.redo();
            bench.settle(Caption::new(say!("one-step-forward")));
        });
        offers.add_if(self.demo.pace != Pace::Never, KEEP_MOVING, |bench, cx| {
            if cx.is_on(KEEP_MOVING) && bench.demo.presented().is_none() {
                bench.settle(Caption::new(say!("taking-turns")));
                bench.take_turn(cx);
            }
        });
        let is_chosen = self.position().rules() == Rules::Beginner;
        let other = if is_chosen { Rules::Fide } else { Rules::Beginner };
        offers.add_choice(BEGINNER_RULES, is_chosen, move |bench, _| bench.use_rules(other));
        offers.add_switches([ALWAYS_QUEEN]);
        offers
    }

    pub fn panel(&self, cx: &Context) -> Panel {
        Panel::Workbench(WorkbenchView { demo: self.demo.panel(cx), turn: self.position().turn() })
    }

    pub fn showing(&self, cx: &Context) -> Showing {
        let mut view = self.demo.showing(self.panel(cx));
        view.palette = Palette::AllTools(cx.tool);
        if !self.demo.is_asking() {
            view.grip.draggable = self.position().occupied();
        }
        self.hand.show(&mut view);
        // While Ask is on, a click asks and only a drag moves, so a press must wait to see which it is.
        if cx.tool == Tool::Hand && !cx.is_on(ASK) {
            view.grip.selectable = self.hand.selectable(&view);
        }
        view
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        if self.demo.is_due(cx.now) {
            self.move_now(cx);
            self.write_down();
        }
    }

    pub fn leave(&mut self, cx: &Context) {
        self.hand = Hand::Empty;
        self.demo.hide(cx.now);
    }

    /// Asks the class where the held piece may go. It stays afterwards, since the position was prepared.
    fn ask_about_held_piece(&mut self, cx: &mut Context) {
        if cx.is_on(ASK)
            && let Hand::Holding(square) = self.hand
        {
            self.hand = Hand::Empty;
            self.demo.present_at(Pace::Never, square, cx);
        }
    }

    fn use_rules(&mut self, rules: Rules) {
        self.demo.board.use_rules(rules);
        self.settle(match rules {
            Rules::Beginner => Caption::new(say!("beginner-rules-on")).with_detail(say!("beginner-rules-detail")),
            Rules::Fide => Caption::new(say!("full-rules-on")),
        });
    }

    fn set_up(&mut self, position: Position, caption: Caption) {
        self.demo.board.set_up(position, None);
        self.settle(caption);
    }

    /// Adds check, checkmate or stalemate to the caption.
    fn announce(&mut self, position: Position) {
        self.demo.caption.add(play::verdict(&position));
    }

    fn place(&mut self, piece: Piece, square: Square, cx: &Context) {
        if self.demo.place(*self.position(), piece, square, cx) {
            self.hand = Hand::Empty;
            // Stalemate would be no news on a board that is still being set up.
            let sides = [!piece.color, piece.color].map(|color| self.position().with_turn(color));
            for checked in sides.into_iter().filter(Position::is_check) {
                self.announce(checked);
            }
        }
    }

    fn remove(&mut self, square: Square) {
        match self.position().placed_at(square) {
            Some(gone) => {
                self.set_up(self.position().without_piece(square), Caption::new(say!("removed", piece = gone)));
            }
            None => self.demo.caption = Caption::new(say!("no-piece", square = square)),
        }
    }

    /// Lets the hand act, and shows what came of it.
    fn use_hand(&mut self, cx: &mut Context, act: impl FnOnce(&mut Hand, Reach) -> Option<Gesture>) {
        let position = *self.position();
        let reach = Reach { position: &position, movable: position.occupied(), always_queen: cx.is_on(ALWAYS_QUEEN) };
        match act(&mut self.hand, reach) {
            None => {}
            Some(Gesture::Selected(square)) => {
                cx.tool = Tool::Hand;
                self.demo.rest();
                if let Some(mover) = position.placed_at(square) {
                    self.demo.caption = hand::marked(&position, mover);
                }
            }
            Some(Gesture::PutDown) => self.choose(Tool::Hand, cx),
            Some(Gesture::Refused(refusal)) if self.hand == Hand::Empty => {
                self.demo.caption = Caption::new(refusal.say()).with_detail(say!("how-to-choose"));
            }
            Some(Gesture::Refused(refusal)) => self.demo.caption = refusal.into(),
            Some(Gesture::AskedPromotion) => self.demo.caption = hand::promotion_question(),
            Some(Gesture::Moved(mv, manner)) => self.play(mv, manner, cx),
        }
    }

    pub fn play(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        let before = *self.position();
        if manner == Manner::Slides {
            cx.effects.push(Effect::Slide(Slide::of(&before, mv)));
        }
        self.demo.play(mv);
        self.after_move(&before, cx);
    }

    fn move_now(&mut self, cx: &mut Context) {
        let before = *self.position();
        if self.demo.move_at_random(cx).is_some() {
            self.after_move(&before, cx);
        }
    }

    fn after_move(&mut self, before: &Position, cx: &mut Context) {
        let position = *self.position();
        match position.outcome() {
            Some(Outcome::KingCaptured { winner }) if before.king(!winner).is_some() => {
                self.demo.caption.add(say!("side-wins", color = winner));
            }
            _ => {
                self.announce(position);
                if cx.is_on(KEEP_MOVING) && self.demo.pace != Pace::Never {
                    self.take_turn(cx);
                }
            }
        }
    }

    /// Presents a random piece of the side to move. A piece with more moves is picked more often, so that each
    /// move is as likely as any other.
    fn take_turn(&mut self, cx: &mut Context) {
        match self.position().legal_moves().choose(&mut cx.rng) {
            Some(mv) => self.demo.present_next(mv.from, cx),
            None => self.demo.caption.detail = say!("turns-stop", color = self.position().turn()),
        }
    }
}
