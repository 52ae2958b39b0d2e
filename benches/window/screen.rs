//! Pixels and input, straight over X11, which is quick enough to time a single frame.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto;
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::harness::{self, Desktop};

pub type Point = (i16, i16);

pub struct Screen {
    connection: RustConnection,
    root: xproto::Window,
}

impl Screen {
    pub fn of(desktop: &Desktop) -> Screen {
        let (connection, number) = x11rb::connect(Some(desktop.display())).unwrap();
        Screen { root: connection.setup().roots[number].root, connection }
    }

    fn pixel(&self, point: Point) -> u32 {
        harness::pixel(&self.connection, self.root, point)
    }

    /// When the pixel was first seen to be as wanted.
    pub fn wait_for(&self, point: Point, is_wanted: impl Fn(u32) -> bool) -> Instant {
        let started = Instant::now();
        while !is_wanted(self.pixel(point)) {
            assert!(
                started.elapsed() < Duration::from_secs(20),
                "the pixel at {point:?} stays {:06x}",
                self.pixel(point)
            );
            std::thread::sleep(Duration::from_micros(250));
        }
        Instant::now()
    }

    pub fn point_at(&self, point: Point) {
        self.send(xproto::MOTION_NOTIFY_EVENT, 0, point);
    }

    /// Returns when the button went down.
    pub fn click(&self) -> Instant {
        let pressed = Instant::now();
        self.send(xproto::BUTTON_PRESS_EVENT, 1, (0, 0));
        self.send(xproto::BUTTON_RELEASE_EVENT, 1, (0, 0));
        pressed
    }

    fn send(&self, kind: u8, detail: u8, (x, y): Point) {
        self.connection.xtest_fake_input(kind, detail, 0, self.root, x, y, 0).unwrap();
        self.connection.flush().unwrap();
    }
}
