//! The wait before a marked piece moves.

use std::time::{Duration, Instant};

use crate::app::view::CountdownView;
use crate::game::{until_next_second, whole_seconds};

const USUAL_SECONDS: u16 = 5;
pub const MOST_SECONDS: u16 = 3600;

/// How long a countdown lasts, given the seconds in the settings.
pub fn length(seconds: Option<u16>) -> Duration {
    Duration::from_secs(seconds.unwrap_or(USUAL_SECONDS).clamp(1, MOST_SECONDS).into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    Running {
        deadline: Instant,
    },
    Paused {
        left: Duration,
    },
    /// Its activity is not shown. It runs on when that comes back.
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

    /// When the dial next changes. The last such moment is the deadline.
    pub fn next_tick(self, now: Instant) -> Option<Instant> {
        self.deadline().map(|_| now + until_next_second(self.left(now)))
    }

    pub fn view(self, length: Duration, now: Instant) -> CountdownView {
        let [seconds_left, seconds] = [self.left(now), length.max(self.left(now))].map(whole_seconds);
        CountdownView { seconds_left, seconds, is_paused: self.deadline().is_none() }
    }

    pub fn is_due(self, now: Instant) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    fn left(self, now: Instant) -> Duration {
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
