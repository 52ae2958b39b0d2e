//! The rule book's examples, live on the board of Many pieces.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Multi;
use crate::app::context::Context;
use crate::app::hand::Hand;
use crate::app::rule_book::{Action, Example};
use crate::app::{Caption, Command, Effect, Event, Slide, Tool, words};
use crate::rules::Move;

/// Time to take in the position before its first move, and then each move.
const FIRST_PAUSE: Duration = Duration::from_secs(3);
const NEXT_PAUSE: Duration = Duration::from_millis(1500);

/// The moves that an example has still to make.
pub struct Script {
    moves: VecDeque<Move>,
    pub due: Instant,
    lesson: String,
}

impl Multi {
    pub fn is_showing_example(&self) -> bool {
        self.demo.board.is_example()
    }

    pub fn show_example(&mut self, example: Example, lesson: &str, cx: &mut Context) {
        cx.tool = Tool::Hand;
        self.use_rules(cx);
        self.demo.board.show_example(example.position, example.last_move);
        self.settle(Caption::default());
        self.demo.say(Caption::new(lesson).with_detail("Undo brings your own position back."));
        match example.action {
            Action::Look => {}
            Action::Mark(square) => {
                self.use_hand(cx, |hand, reach| Some(hand.lift(square, reach)));
                self.demo.caption_mut().headline = lesson.into();
            }
            Action::Try(from, to) => {
                self.hand = Hand::Holding(from);
                self.use_hand(cx, |hand, reach| hand.drop_on(to, reach));
                self.demo.caption_mut().detail = lesson.into();
            }
            Action::Play(moves) => {
                self.cue(Script { moves: moves.into(), due: cx.now + FIRST_PAUSE, lesson: lesson.into() })
            }
        }
    }

    /// Marks the piece that moves next.
    fn cue(&mut self, script: Script) {
        self.hand = script.moves.front().map_or(Hand::Empty, |mv| Hand::Holding(mv.from));
        self.script = Some(script).filter(|script| !script.moves.is_empty());
    }

    /// Lets a running example take its step, and hands back every other event. Touching the board ends it.
    pub(super) fn follow_script(&mut self, event: Event, cx: &mut Context) -> Option<Event> {
        let is_due = self.script.as_ref().is_some_and(|script| script.due <= cx.now);
        match event {
            Event::Wake if is_due => self.play_scripted_move(cx),
            Event::Command(Command::Next) if self.script.is_some() => self.play_scripted_move(cx),
            Event::Wake => return Some(event),
            _ => {
                self.script = None;
                return Some(event);
            }
        }
        None
    }

    fn play_scripted_move(&mut self, cx: &mut Context) {
        let Some(mut script) = self.script.take() else { return };
        let Some(mv) = script.moves.pop_front() else { return };
        let before = *self.demo.position();
        cx.effects.push(Effect::Slide(Slide::of(&before, mv)));
        self.demo.board.show_example(before.after(mv), Some(mv));
        self.settle(Caption::new(words::moved(&before, mv)).with_detail(&script.lesson));
        self.cue(Script { due: cx.now + NEXT_PAUSE, ..script });
    }
}
