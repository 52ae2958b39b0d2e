//! The wait before a marked piece moves.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    Running {
        deadline: Instant,
    },
    Paused {
        left: Duration,
    },
    /// Its mode is not shown. It runs on when the mode comes back.
    Hidden {
        left: Duration,
    },
}

impl Countdown {
    pub fn start(now: Instant, length: Duration) -> Countdown {
        Countdown::Running { deadline: now + length }
    }

    pub fn deadline(self) -> Option<Instant> {
        match self {
            Countdown::Running { deadline } => Some(deadline),
            Countdown::Paused { .. } | Countdown::Hidden { .. } => None,
        }
    }

    pub fn is_due(self, now: Instant) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    pub fn left(self, now: Instant) -> Duration {
        match self {
            Countdown::Running { deadline } => deadline.saturating_duration_since(now),
            Countdown::Paused { left } | Countdown::Hidden { left } => left,
        }
    }

    pub fn toggle_pause(&mut self, now: Instant) {
        *self = match *self {
            Countdown::Paused { left } => Countdown::start(now, left),
            _ => Countdown::Paused { left: self.left(now) },
        };
    }

    pub fn hide(&mut self, now: Instant) {
        if let Countdown::Running { .. } = self {
            *self = Countdown::Hidden { left: self.left(now) };
        }
    }

    pub fn unhide(&mut self, now: Instant) {
        if let Countdown::Hidden { left } = *self {
            *self = Countdown::start(now, left);
        }
    }
}

/// A countdown as the dial shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountdownView {
    pub(super) countdown: Countdown,
    pub(super) length: Duration,
}

impl CountdownView {
    pub fn is_running(self) -> bool {
        self.countdown.deadline().is_some()
    }

    pub fn whole_seconds_left(self, now: Instant) -> u64 {
        self.countdown.left(now).as_secs_f64().ceil() as u64
    }

    pub fn fraction_left(self, now: Instant) -> f64 {
        self.countdown.left(now).div_duration_f64(self.length).min(1.0)
    }
}
