//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::TimeLeft;

/// The longest that a class should wait for a move.
const PATIENCE: Duration = Duration::from_secs(1);
/// The time that is kept back on the clock for handing the move over.
const RESERVE: Duration = Duration::from_millis(50);
/// The moves that a clock is taken to last for, when nobody says.
const MOVES_AHEAD: u32 = 30;

/// Lets one thread tell another to stop.
#[derive(Clone, Debug, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    pub fn raise(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

/// A search ends at the first of these limits that it meets.
#[derive(Clone, Debug)]
pub struct Budget {
    pub depth: u8,
    pub nodes: u64,
    pub time: Duration,
    pub started: Instant,
    pub stop: StopSignal,
}

impl Budget {
    pub fn unlimited(stop: StopSignal) -> Budget {
        Budget { depth: u8::MAX, nodes: u64::MAX, time: Duration::MAX, started: Instant::now(), stop }
    }

    /// The budget for a game that people watch: a second, or less when the clock is low.
    pub fn for_class(time: Option<TimeLeft>, stop: StopSignal) -> Budget {
        let time = time.map_or(PATIENCE, |time| share_of_clock(time.remaining, time.increment, None).min(PATIENCE));
        Budget { time, ..Budget::unlimited(stop) }
    }

    pub fn is_spent(&self, nodes: u64) -> bool {
        // Reading the clock costs about as much as a node does.
        nodes >= self.nodes
            || nodes.is_multiple_of(256) && (self.stop.is_raised() || self.started.elapsed() >= self.time)
    }
}

/// The time to give one move.
pub fn share_of_clock(remaining: Duration, increment: Duration, moves_to_go: Option<u32>) -> Duration {
    let usable = remaining.saturating_sub(RESERVE);
    let moves = moves_to_go.unwrap_or(MOVES_AHEAD).clamp(1, MOVES_AHEAD);
    // The increment comes only after the move, so it cannot be spent in advance.
    (usable / moves).saturating_add(increment / 4 * 3).min(usable / 2)
}
