//! A chess clock. It reads monotonic time, and counts no ticks.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use crate::rules::{ByColor, Color};

/// The time that each side gets. It is written as `MINUTES+SECONDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    /// The time that is added after each move.
    pub increment: Duration,
}

impl TimeControl {
    pub const MOST_MINUTES: f64 = 600.0;
    pub const MOST_SECONDS: f64 = 600.0;

    pub fn new(minutes: f64, seconds: f64) -> Option<TimeControl> {
        let is_sane = (0.001..=Self::MOST_MINUTES).contains(&minutes) && (0.0..=Self::MOST_SECONDS).contains(&seconds);
        let length = |seconds: f64| Duration::from_millis((seconds * 1000.0).round() as u64);
        is_sane.then(|| TimeControl { base: length(minutes * 60.0), increment: length(seconds) })
    }

    pub fn minutes(self) -> f64 {
        self.base.as_secs_f64() / 60.0
    }
}

impl Default for TimeControl {
    fn default() -> TimeControl {
        TimeControl { base: Duration::from_secs(600), increment: Duration::from_secs(5) }
    }
}

#[derive(Debug)]
pub struct NotAClock;

impl FromStr for TimeControl {
    type Err = NotAClock;

    fn from_str(text: &str) -> Result<TimeControl, Self::Err> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let control = || TimeControl::new(minutes.parse().ok()?, seconds.parse().ok()?);
        control().ok_or(NotAClock)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", self.minutes(), self.increment.as_secs_f64())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    control: TimeControl,
    /// Each side's time as of the last stop.
    left: ByColor<Duration>,
    state: ClockMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClockMode {
    Off,
    Stopped,
    Running { side: Color, since: Instant },
}

impl Clock {
    pub fn new(control: TimeControl, is_on: bool) -> Clock {
        Clock {
            control,
            left: ByColor::from_fn(|_| control.base),
            state: if is_on { ClockMode::Stopped } else { ClockMode::Off },
        }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn is_on(&self) -> bool {
        self.state != ClockMode::Off
    }

    /// Switches it on or off. The times are kept.
    pub fn toggle(&mut self, now: Instant) {
        self.stop(now);
        self.state = if self.is_on() { ClockMode::Off } else { ClockMode::Stopped };
    }

    pub fn running(&self) -> Option<Color> {
        match self.state {
            ClockMode::Running { side, .. } => Some(side),
            ClockMode::Off | ClockMode::Stopped => None,
        }
    }

    pub fn read(&self, now: Instant) -> ByColor<Duration> {
        let mut left = self.left;
        if let ClockMode::Running { side, since } = self.state {
            left[side] = left[side].saturating_sub(now.saturating_duration_since(since));
        }
        left
    }

    /// Sets both times, and stops the clock.
    pub fn set(&mut self, left: ByColor<Duration>) {
        self.left = left;
        if self.is_on() {
            self.state = ClockMode::Stopped;
        }
    }

    pub fn stop(&mut self, now: Instant) {
        self.set(self.read(now));
    }

    pub fn start(&mut self, side: Color, now: Instant) {
        self.stop(now);
        if self.is_on() {
            self.state = ClockMode::Running { side, since: now };
        }
    }

    pub(super) fn finish_move(&mut self, mover: Color, now: Instant) {
        self.stop(now);
        if self.is_on() {
            self.left[mover] += self.control.increment;
        }
    }

    pub(super) fn fallen_flag(&self, now: Instant) -> Option<Color> {
        self.running().filter(|&side| self.read(now)[side].is_zero())
    }

    pub fn flag_fall(&self, now: Instant) -> Option<Instant> {
        Some(now + self.read(now)[self.running()?])
    }

    /// When the whole seconds on the running face next change. The last such moment is the flag fall.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        Some(now + until_next_second(self.read(now)[self.running()?]))
    }
}

/// How long a face that counts down keeps showing the same whole seconds.
pub fn until_next_second(left: Duration) -> Duration {
    let fraction = Duration::from_nanos(left.subsec_nanos().into());
    if fraction.is_zero() { left.min(Duration::from_secs(1)) } else { fraction }
}

/// Rounds up, so that a face shows 0 only when the time is over.
pub fn whole_seconds(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

/// A time that is left, as a clock shows it: "9:05".
pub fn clock_face(left: Duration) -> String {
    let seconds = whole_seconds(left);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
