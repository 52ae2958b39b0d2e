//! Progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

/// A percentage on standard error. It shows nothing for short work, or to a script.
pub struct Meter {
    due: Instant,
}

impl Meter {
    pub fn new() -> Meter {
        Meter { due: Instant::now() + BETWEEN_REPORTS }
    }

    /// Shows how much is done. The cursor goes back, so that the next line is written over it.
    pub fn show(&mut self, share: f32) -> ControlFlow<()> {
        if Instant::now() > self.due && io::stderr().is_terminal() {
            *self = Meter::new();
            let _ = write!(io::stderr(), "{:3.0}%\r", share * 100.0);
        }
        ControlFlow::Continue(())
    }
}
