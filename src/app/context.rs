//! What all activities share.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;

use super::{Effect, Generation, Mode, Switch, Tool};
use crate::rules::{Color, Rules};
use crate::store::Settings;

pub struct Context {
    /// The time of the event being handled.
    pub now: Instant,
    pub rng: StdRng,
    pub delay: Duration,
    pub mode: Mode,
    pub tool: Tool,
    /// The side whose back rank is at the bottom of the screen.
    pub bottom: Color,
    pub switches: Switches,
    pub settings: Settings,
    pub effects: Vec<Effect>,
    generation: Generation,
}

impl Context {
    pub fn new(delay: Duration, settings: Settings, rng: StdRng, now: Instant) -> Context {
        let mut cx = Context {
            now,
            rng,
            delay,
            mode: Mode::Single,
            tool: Tool::Hand,
            bottom: Color::White,
            switches: Switches::default(),
            settings,
            effects: Vec::new(),
            generation: Generation::default(),
        };
        cx.restore_switches();
        cx
    }

    pub fn next_generation(&mut self) -> Generation {
        self.generation.0 += 1;
        self.generation
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.is_on(switch)
    }

    /// The rules of the teaching board.
    pub fn rules(&self) -> Rules {
        Rules::beginner_if(self.is_on(Switch::BeginnerRules))
    }
}

/// The switches that are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches(u32);

impl Switches {
    pub fn is_on(self, switch: Switch) -> bool {
        self.0 >> switch as u32 & 1 == 1
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        self.0 = self.0 & !(1 << switch as u32) | u32::from(is_on) << switch as u32;
    }
}
