//! Asking the computer for moves and hints, and playing its answers at a pace that a class can follow.

use std::time::{Duration, Instant};

use rand::prelude::*;

use super::questions::Asked;
use super::{Pace, Play, Player};
use crate::app::context::Context;
use crate::app::hand::Manner;
use crate::app::{Activity, Caption, Effect, Generation, Mode};
use crate::engine::{Computer, EngineError, Level, Request, TimeLeft};
use crate::rules::Move;

/// The least time before a reply to a person, so that their own move is seen to arrive.
const REPLY_PAUSE: Duration = Duration::from_millis(600);
/// The least time between the moves of two computers.
const SHOW_PAUSE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thought {
    None,
    ForMove { generation: Generation, earliest: Instant },
    ForHint { generation: Generation },
    Ready { mv: Move, due: Instant },
}

impl Thought {
    pub fn due(self) -> Option<Instant> {
        if let Thought::Ready { due, .. } = self { Some(due) } else { None }
    }
}

impl Play {
    pub(super) fn let_computer_think(&mut self, cx: &mut Context) {
        let Player::Computer(computer) = self.players[self.game.position().turn()].clone() else { return };
        let is_waiting =
            cx.mode != Mode::Game || self.pace == Pace::Paused || self.asked.is_some() || self.resume.is_looking();
        if self.thought != Thought::None || is_waiting || !self.is_open() {
            return;
        }
        let time = self.time_left(cx.now);
        let pause = if self.only_person().is_some() { REPLY_PAUSE } else { SHOW_PAUSE };
        let pause = pause.min(cx.delay).min(time.map_or(pause, |time| time.remaining / 100));
        let earliest = if self.pace == Pace::OneMove { cx.now } else { cx.now + pause };
        self.thought = Thought::ForMove { generation: self.request(computer, time, cx), earliest };
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        self.thought = Thought::ForHint { generation: self.request(Computer::Level(Level::Five), None, cx) };
        self.say(Caption::new("Looking for a good move…"));
    }

    fn request(&self, computer: Computer, time: Option<TimeLeft>, cx: &mut Context) -> Generation {
        let (record, generation) = (&self.game.record, cx.next_generation());
        let request = Request {
            computer,
            start: *record.start(),
            line: record.line_to(self.game.tip()),
            time,
            seed: cx.rng.random(),
        };
        cx.effects.push(Effect::Think(generation, Box::new(request)));
        generation
    }

    fn time_left(&self, now: Instant) -> Option<TimeLeft> {
        let (clock, turn) = (&self.game.clock, self.game.position().turn());
        let left = clock.read(now);
        clock.is_on().then(|| TimeLeft { remaining: left[turn], increment: clock.control().increment })
    }

    pub(super) fn stop_thinking(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.thought, Thought::None) != Thought::None {
            cx.effects.push(Effect::StopThinking);
        }
    }

    pub(super) fn receive_thought(
        &mut self,
        answering: Generation,
        reply: Result<Move, EngineError>,
        cx: &mut Context,
    ) {
        match (self.thought, reply) {
            (Thought::ForMove { generation, earliest }, Ok(mv)) if generation == answering => {
                self.thought = Thought::Ready { mv, due: earliest };
                self.play_ready_move(cx);
            }
            (Thought::ForMove { generation, .. }, Err(error)) if generation == answering => {
                (self.thought, self.pace) = (Thought::None, Pace::Paused);
                self.ask(Asked::ReplaceEngine(self.game.position().turn(), error.to_string()));
            }
            (Thought::ForHint { generation }, reply) if generation == answering => {
                self.thought = Thought::None;
                self.show_hint(reply);
            }
            _ => {}
        }
    }

    pub(super) fn play_ready_move(&mut self, cx: &mut Context) {
        if let Thought::Ready { mv, due } = self.thought
            && due <= cx.now
        {
            self.thought = Thought::None;
            if self.pace == Pace::OneMove {
                self.pace = Pace::Paused;
            }
            // A class that is looking at an earlier position is not pulled away from it.
            let (browsing, caption) = (self.browsing, self.caption.clone());
            self.make_move(mv, if browsing.is_some() { Manner::Arrived } else { Manner::Slides }, cx);
            if browsing.is_some_and(|node| node != self.game.tip()) {
                (self.browsing, self.caption) = (browsing, caption);
            }
        }
    }

    fn show_hint(&mut self, reply: Result<Move, EngineError>) {
        self.hint = reply.as_ref().ok().copied();
        self.say(match reply.map(|mv| (self.game.position().placed_at(mv.from), mv.to)) {
            Ok((Some(mover), to)) => Caption::new(format!("Hint: try moving the {mover} to {to}.")),
            Ok((None, _)) => Caption::warning("There is no hint."),
            Err(error) => Caption::warning("There is no hint.").with_detail(error.to_string()),
        });
    }
}
