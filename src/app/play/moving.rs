//! A person's moves: clicked, dragged or typed.

use super::{Pace, Play, remote_words};
use crate::app::context::Context;
use crate::app::hand::{self, Gesture, Hand, Manner, Reach};
use crate::app::{Activity, Answer, Caption, Effect, Slide, Switch, words};
use crate::net::Status;
use crate::notation::{MoveError, parse_move};
use crate::rules::{Move, Placed, Position, Refusal, SquareSet};

impl Play {
    /// Why the person at the board may not move now.
    fn hindrance(&self, cx: &Context) -> Option<Caption> {
        let turn = self.position().turn();
        if let Some(link) = self.link().filter(|link| *link.status() != Status::Connected) {
            Some(remote_words::status(link))
        } else if self.browsing.is_some() && !(self.may_take_back(cx) && self.is_person(turn)) {
            Some(
                Caption::warning("This is an earlier position.").with_detail("Press Page Down to go back to the game."),
            )
        } else if let Some(ending) = self.ending_shown() {
            Some(Caption::warning("The game is over.").with_detail(super::telling::ending(ending)))
        } else if !self.is_person(turn) {
            Some(Caption::warning(format!("Wait a moment: it is {}'s turn.", turn.player())))
        } else {
            None
        }
    }

    pub(super) fn movable(&self, cx: &Context) -> SquareSet {
        if self.hindrance(cx).is_some() { SquareSet::EMPTY } else { self.position().side(self.position().turn()) }
    }

    /// The piece that touch-move binds. One with no legal move does not.
    fn touched(&self, cx: &Context) -> Option<Placed> {
        let held = self.hand.held().filter(|_| cx.is_on(Switch::TouchMove))?;
        self.position().placed_at(held).filter(|_| self.position().destinations(held).any())
    }

    fn insist_on(&mut self, touched: Placed) {
        self.hand = Hand::Holding(touched.square);
        self.say(Caption::warning(format!("Touch-move: you touched the {touched}, so it must move.")));
    }

    pub(super) fn use_hand(&mut self, cx: &mut Context, act: impl FnOnce(&mut Hand, Reach) -> Option<Gesture>) {
        if let Some(hindrance) = self.hindrance(cx) {
            return self.say(hindrance);
        }
        let (position, touched) = (*self.position(), self.touched(cx));
        let reach =
            Reach { position: &position, movable: self.movable(cx), always_queen: cx.is_on(Switch::AlwaysQueen) };
        let Some(gesture) = act(&mut self.hand, reach) else { return };
        match (gesture, touched) {
            (Gesture::Selected(_) | Gesture::PutDown, Some(touched)) if self.hand.held() != Some(touched.square) => {
                self.insist_on(touched);
            }
            (Gesture::Selected(square), _) => {
                if let Some(mover) = position.placed_at(square) {
                    let (caption, refusal) = words::marked(&position, mover);
                    (self.caption, self.blame) = (caption, refusal.and_then(Refusal::blame));
                }
            }
            (Gesture::PutDown | Gesture::Refused(Refusal::NoPiece { .. }), _) => self.tell_position(),
            (Gesture::Refused(refusal), _) => (self.caption, self.blame) = (refusal.into(), refusal.blame()),
            (Gesture::AskedPromotion, _) => self.say(hand::promotion_question()),
            (Gesture::Moved(mv, manner), _) => self.play_by_hand(mv, manner, cx),
        }
    }

    pub(super) fn escape(&mut self, cx: &mut Context) {
        if self.asked.is_some() {
            self.answer(Answer::Cancel, cx);
        } else if self.hand != Hand::Empty {
            self.use_hand(cx, |hand, _| Some(hand.put_down()));
        } else {
            self.hint = None;
            self.tell_position();
        }
    }

    pub(super) fn play_typed(&mut self, text: &str, cx: &mut Context) {
        if let Some(hindrance) = self.hindrance(cx) {
            return self.say(hindrance);
        }
        match (read_typed(self.position(), text.trim()), self.touched(cx)) {
            (Ok(mv), Some(touched)) if mv.from != touched.square => self.insist_on(touched),
            (Ok(mv), _) => self.play_by_hand(mv, Manner::Slides, cx),
            (Err(MoveError::Illegal(Refusal::MustPromote { chosen: None, .. })), _) => self.ask_promotion(text, cx),
            (Err(MoveError::Illegal(refusal)), _) => (self.caption, self.blame) = (refusal.into(), refusal.blame()),
            (Err(error), _) => self.say(Caption::warning(error.to_string())),
        }
    }

    /// A typed move that does not say what the pawn becomes goes on as if it had been clicked.
    fn ask_promotion(&mut self, text: &str, cx: &mut Context) {
        if let Ok(mv) = parse_move(self.position(), &format!("{text}Q")) {
            self.use_hand(cx, |hand, reach| Some(hand.lift(mv.from, reach)));
            if self.hand == Hand::Holding(mv.from) {
                self.use_hand(cx, |hand, reach| Some(hand.click(mv.to, reach)));
            }
        }
    }

    fn play_by_hand(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        if self.remote.is_some() {
            return self.send_move(mv, Some(mv).filter(|_| manner == Manner::Arrived), cx);
        }
        if let Some(earlier) = self.browsing {
            self.game.go_to(earlier, cx.now);
        }
        self.pace = Pace::Playing;
        self.make_move(mv, manner, cx);
    }

    pub(super) fn make_move(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        self.interrupt(cx);
        let slide = Slide::of(self.game.position(), mv);
        if let Err(refusal) = self.game.play(mv, self.branching(), cx.now) {
            return self.say(refusal.into());
        }
        if manner == Manner::Slides {
            cx.effects.push(Effect::Slide(slide));
        }
        self.replaced = None;
        self.show_game_list(false);
        self.resume.stop_offering();
        self.tell_position();
    }
}

/// Children type in any case, so "E4", "NF3" and "bc4" are tried as the moves that they must mean.
fn read_typed(position: &Position, text: &str) -> Result<Move, MoveError> {
    let small = text.to_lowercase();
    let as_written = parse_move(position, text);
    let guesses = [words::capitalized(&small), small].map(|guess| parse_move(position, &guess));
    [as_written].into_iter().chain(guesses).find(Result::is_ok).unwrap_or(as_written)
}
