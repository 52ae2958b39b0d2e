//! What all activities share.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;

use super::{Effect, Switch, Tool};
use crate::rules::{Color, Rules};

pub struct Context {
    /// The time of the event being handled.
    pub now: Instant,
    pub rng: StdRng,
    pub delay: Duration,
    pub tool: Tool,
    /// The side whose back rank is at the bottom of the screen.
    pub bottom: Color,
    pub switches: Switches,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(delay: Duration, rng: StdRng, now: Instant) -> Context {
        let switches = Switches::default();
        Context { now, rng, delay, tool: Tool::Hand, bottom: Color::White, switches, effects: Vec::new() }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.is_on(switch)
    }

    /// The rules of the teaching board.
    pub fn rules(&self) -> Rules {
        if self.is_on(Switch::BeginnerRules) { Rules::Beginner } else { Rules::Fide }
    }
}

/// The switches that are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches(u32);

impl Switches {
    pub fn is_on(self, switch: Switch) -> bool {
        self.0 >> switch as u32 & 1 == 1
    }

    pub fn toggle(&mut self, switch: Switch) {
        self.0 ^= 1 << switch as u32;
    }
}
