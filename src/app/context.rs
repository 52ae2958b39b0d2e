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
    /// For each mode, the side whose back rank is at the bottom of the screen.
    bottoms: [Color; Mode::ALL.len()],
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
            bottoms: [Color::White; Mode::ALL.len()],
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

    pub fn bottom(&self) -> Color {
        self.bottoms[self.mode as usize]
    }

    /// Turns one mode's board, so that playing Black does not turn the demo upside down.
    pub fn put_at_bottom(&mut self, mode: Mode, color: Color) {
        self.bottoms[mode as usize] = color;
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
