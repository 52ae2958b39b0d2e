//! How long the window's own thread keeps anybody waiting.

use std::sync::mpsc::{self, TryRecvError};
use std::thread::{JoinHandle, sleep, spawn};
use std::time::{Duration, Instant};

use crate::harness::Window;
use crate::percentile;

const BETWEEN_QUESTIONS: Duration = Duration::from_millis(10);

/// Keeps asking the window where a widget is, as a screen reader might, and times each answer.
pub struct StallWatch {
    stop: mpsc::Sender<()>,
    watcher: JoinHandle<Vec<f64>>,
}

impl StallWatch {
    pub fn start(window: &Window) -> StallWatch {
        let bus = window.desktop.bus.clone();
        let menu = window.wait("the menu", || bus.nodes()?.into_iter().find(|node| node.name == "Menu"));
        let (stop, stopped) = mpsc::channel();
        let watcher = spawn(move || {
            let mut waits = Vec::new();
            while stopped.try_recv() == Err(TryRecvError::Empty) {
                let asked = Instant::now();
                bus.extents(&menu).unwrap();
                waits.push(asked.elapsed().as_secs_f64() * 1000.0);
                sleep(BETWEEN_QUESTIONS);
            }
            waits
        });
        StallWatch { stop, watcher }
    }

    pub fn finish(self) -> String {
        drop(self.stop);
        let waits = self.watcher.join().unwrap();
        let over = waits.iter().filter(|&&wait| wait > 50.0).count();
        let [most, longest] = [0.99, 1.0].map(|share| percentile(&waits, share));
        format!(
            "the wall answers 99% within {most:.0} ms, at worst {longest:.0} ms; {over} of {} over 50 ms",
            waits.len()
        )
    }
}
