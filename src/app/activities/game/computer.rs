//! The computer's moves, played at a pace that a class can follow.

use std::time::{Duration, Instant};

use super::table::{GameTable, Thinking};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::engine::{Computer, EngineError, TimeLeft};
use crate::rules::Move;

/// The least time before a reply to a person, so that their own move is seen to arrive.
pub const REPLY_PAUSE: Duration = Duration::from_millis(600);
/// The least time between the moves of two computers.
pub const SHOW_PAUSE: Duration = Duration::from_millis(1500);

pub enum Thought {
    None,
    Thinking { answer: Thinking, earliest: Instant },
    Ready { mv: Move, due: Instant },
}

impl Thought {
    pub fn start(computer: Computer, pause: Duration, table: &GameTable, cx: &mut Context) -> Thought {
        let clock = &table.game.clock;
        let turn = table.game.position().turn();
        let time = clock
            .is_on()
            .then(|| TimeLeft { remaining: clock.read(cx.now)[turn], increment: clock.control().increment });
        let pause = pause.min(cx.delay).min(time.map_or(pause, |time| time.remaining / 100));
        Thought::Thinking { answer: table.think(computer, time, cx), earliest: cx.now + pause }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        if !matches!(std::mem::replace(self, Thought::None), Thought::None) {
            cx.effects.push(Effect::StopThinking);
        }
    }

    pub fn take_reply(&mut self) -> Result<(), EngineError> {
        if let Thought::Thinking { answer, earliest } = self
            && let Some(reply) = answer.take()
        {
            let due = *earliest;
            *self = Thought::None;
            *self = Thought::Ready { mv: reply?, due };
        }
        Ok(())
    }

    pub fn due(&self) -> Option<Instant> {
        if let Thought::Ready { due, .. } = *self { Some(due) } else { None }
    }

    pub fn take_if_due(&mut self, now: Instant) -> Option<Move> {
        let Thought::Ready { mv, due } = *self else { return None };
        if due > now {
            return None;
        }
        *self = Thought::None;
        Some(mv)
    }
}
