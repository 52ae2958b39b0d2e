//! Many pieces: pieces stay, and meet under the full rules. Either colour may move.

use std::time::Instant;

use rand::seq::IndexedRandom;

use super::context::Context;
use super::demo::Demo;
use super::hand::{self, Gesture, Hand, Manner, Reach};
use super::{Activity, Caption, Command, Effect, Event, Mode, Slide, Switch, Tool, View, words};
use crate::rules::{Outcome, Piece, Position, Rules, Square};

mod example;

use example::Script;

const HOW_TO_MOVE: &str = "Click a piece to see its moves. Then click a red X, or drag the piece there.";

pub struct Multi {
    demo: Demo,
    hand: Hand,
    script: Option<Script>,
}

impl Default for Multi {
    fn default() -> Self {
        let caption = Caption::new("Here the pieces stay. Press a letter, then click a square.")
            .with_detail("Press Escape, or choose the hand, to move pieces yourself.");
        Multi { demo: Demo::new(caption), hand: Hand::Empty, script: None }
    }
}

impl Multi {
    /// Shows a position, with the hand free to move its pieces.
    pub fn explore(&mut self, position: Position, cx: &mut Context) {
        cx.tool = Tool::Hand;
        cx.switches.set(Switch::BeginnerRules, position.rules() == Rules::Beginner);
        self.demo.board.use_rules(position.rules());
        self.set_up(position, Caption::new("The position is set up.").with_detail(HOW_TO_MOVE));
    }

    pub fn use_rules(&mut self, cx: &Context) {
        self.demo.board.use_rules(cx.rules());
    }

    fn set_up(&mut self, position: Position, caption: Caption) {
        self.demo.board.set_up(position, None);
        self.settle(caption);
    }

    /// Stops everything after a change that was not a move.
    fn settle(&mut self, caption: Caption) {
        (self.hand, self.script) = (Hand::Empty, None);
        self.demo.rest();
        self.demo.say(caption);
        self.announce(*self.demo.position());
    }

    /// Adds check, checkmate or stalemate to the caption.
    fn announce(&mut self, position: Position) {
        if let Some(verdict) = words::verdict(&position) {
            self.demo.caption_mut().headline += &format!(" {verdict}");
        }
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        cx.tool = tool;
        self.demo.stop_asking();
        self.hand = Hand::Empty;
        match tool {
            Tool::Piece(piece) => return self.demo.say(words::chosen(piece)),
            Tool::Hand => self.demo.say(Caption::new("Now you move the pieces.").with_detail(HOW_TO_MOVE)),
            Tool::Eraser => self.demo.say(Caption::new("Click a piece to take it off the board.")),
        }
        self.demo.rest();
    }

    fn place(&mut self, piece: Piece, square: Square, cx: &Context) {
        if self.demo.place(*self.demo.position(), piece, square, cx) {
            self.hand = Hand::Empty;
            // Stalemate would be no news on a board that is still being set up.
            let position = *self.demo.position();
            let sides = [!piece.color, piece.color].map(|color| position.with_turn(color));
            sides.into_iter().filter(Position::is_check).for_each(|checked| self.announce(checked));
        }
    }

    fn remove(&mut self, square: Square) {
        let position = *self.demo.position();
        match position.placed_at(square) {
            Some(gone) => {
                let news = format!("The {} {gone} is off the board.", gone.piece.color);
                self.set_up(position.without_piece(square), Caption::new(news));
            }
            None => self.demo.say(Caption::new(format!("There is no piece on {square}."))),
        }
    }

    fn active(&self) -> Option<Square> {
        self.hand.held().or(self.demo.presented()).or(self.demo.board.newest())
    }

    /// Lets the hand act, and shows what came of it.
    fn use_hand(&mut self, cx: &mut Context, act: impl FnOnce(&mut Hand, Reach) -> Option<Gesture>) {
        let position = *self.demo.position();
        let reach =
            Reach { position: &position, movable: position.occupied(), always_queen: cx.is_on(Switch::AlwaysQueen) };
        match act(&mut self.hand, reach) {
            None => {}
            Some(Gesture::Selected(square)) => {
                cx.tool = Tool::Hand;
                self.demo.rest();
                if let Some(mover) = position.placed_at(square) {
                    let (caption, refusal) = words::marked(&position, mover);
                    self.demo.explain(caption, refusal);
                }
            }
            Some(Gesture::PutDown) => self.choose(Tool::Hand, cx),
            Some(Gesture::Refused(refusal)) if self.hand == Hand::Empty => {
                self.demo.say(Caption::new(refusal.to_string()).with_detail(words::PIECE_KEYS));
            }
            Some(Gesture::Refused(refusal)) => self.demo.explain(refusal.into(), Some(refusal)),
            Some(Gesture::AskedPromotion) => self.demo.say(hand::promotion_question()),
            Some(Gesture::Moved(mv, manner)) => {
                if manner == Manner::Slides {
                    cx.effects.push(Effect::Slide(Slide::of(&position, mv)));
                }
                self.demo.play(mv);
                self.after_move(&position, cx);
            }
        }
    }

    fn move_now(&mut self, cx: &mut Context) {
        let before = *self.demo.position();
        if self.demo.move_at_random(cx).is_some() {
            self.after_move(&before, cx);
        }
    }

    fn after_move(&mut self, before: &Position, cx: &mut Context) {
        let position = *self.demo.position();
        match position.outcome() {
            Some(Outcome::KingCaptured { winner }) if before.king(!winner).is_some() => {
                self.demo.caption_mut().headline += &format!(" {} wins!", winner.player());
            }
            _ => {
                self.announce(position);
                if cx.is_on(Switch::KeepMoving) {
                    self.take_turn(cx);
                }
            }
        }
    }

    /// Presents a random piece of the side to move. A piece with more moves is picked more often, so that each
    /// move is as likely as any other.
    fn take_turn(&mut self, cx: &mut Context) {
        let position = self.demo.position();
        match position.legal_moves().choose(&mut cx.rng) {
            Some(mv) => self.demo.present_next(mv.from, cx),
            None => {
                self.demo.caption_mut().detail = format!("{} has no move, so the turns stop.", position.turn().player())
            }
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Next => self.move_now(cx),
            Command::Escape => self.choose(Tool::Hand, cx),
            Command::Remove => {
                if let Some(square) = self.active() {
                    self.remove(square);
                }
            }
            Command::Clear => {
                self.set_up(Position::empty(), Caption::new("The board is clear.").with_detail(words::PIECE_KEYS));
            }
            Command::StartingPosition => {
                cx.tool = Tool::Hand;
                self.set_up(Position::start(), Caption::new("This is how every game starts.").with_detail(HOW_TO_MOVE));
            }
            Command::PassTurn => {
                let turn = !self.demo.position().turn();
                self.set_up(
                    self.demo.position().with_turn(turn),
                    Caption::new(format!("{} is to move.", turn.player())),
                );
            }
            Command::Undo | Command::Back => {
                self.demo.board.undo();
                self.settle(Caption::new("One step back."));
            }
            Command::Redo => {
                self.demo.board.redo();
                self.settle(Caption::new("One step forward."));
            }
            Command::Toggle(Switch::KeepMoving) if cx.is_on(Switch::KeepMoving) && self.demo.presented().is_none() => {
                self.settle(Caption::new("White and Black take turns."));
                self.take_turn(cx);
            }
            Command::Toggle(Switch::BeginnerRules) => {
                self.use_rules(cx);
                self.settle(match cx.rules() {
                    Rules::Beginner => Caption::new("Beginner rules: take the king to win.")
                        .with_detail("There is no check, castling or en passant, and pawns become queens."),
                    Rules::Fide => Caption::new("The full rules of chess are back."),
                });
            }
            _ => {}
        }
    }
}

impl Activity for Multi {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let Some(event) = self.follow_script(event, cx) else { return };
        let Some(event) = self.demo.handle_shared(event, cx) else { return };
        match event {
            Event::Choose(tool) => self.choose(tool, cx),
            Event::Click(square) => match cx.tool {
                Tool::Piece(piece) => self.place(piece, square, cx),
                Tool::Eraser => self.remove(square),
                Tool::Hand => self.use_hand(cx, |hand, reach| Some(hand.click(square, reach))),
            },
            Event::Lift(square) => self.use_hand(cx, |hand, reach| Some(hand.lift(square, reach))),
            Event::Drop(Some(square)) => self.use_hand(cx, |hand, reach| hand.drop_on(square, reach)),
            Event::Drop(None) => {
                if let Some(square) = self.hand.held() {
                    self.remove(square);
                }
            }
            Event::Promote(role) => self.use_hand(cx, |hand, _| hand.promote(role)),
            Event::Wake if self.demo.is_due(cx.now) => self.move_now(cx),
            Event::Command(command) => self.obey(command, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = self.demo.view(Mode::Multi, cx);
        if !self.demo.is_asking() {
            view.board.draggable = self.demo.position().occupied();
        }
        view.allow_if(self.script.is_some(), [Command::Next]);
        self.hand.show(&mut view.board);
        if cx.tool == Tool::Hand {
            view.board.selectable = self.hand.selectable(&view.board);
        }
        view.commands.extend([Switch::BeginnerRules, Switch::AlwaysQueen].map(Command::Toggle));
        view.commands.extend([Command::StartingPosition, Command::PassTurn, Command::PlayFromHere]);
        view.allow_if(self.demo.position().occupied().any(), [Command::Clear]);
        view.allow_if(self.active().is_some(), [Command::Remove]);
        view
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.script.as_ref().map(|script| script.due).or(self.demo.wake_at(cx.now))
    }

    fn say(&mut self, caption: Caption) {
        self.demo.say(caption);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.use_rules(cx);
        self.demo.unhide(cx.now);
    }

    fn leave(&mut self, cx: &mut Context) {
        (self.hand, self.script) = (Hand::Empty, None);
        self.demo.hide(cx.now);
    }
}
