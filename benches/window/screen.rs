//! Pixels and input, straight over X11, which is quick enough to time a single frame.

use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto;
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::harness::{self, Desktop};

pub type Point = (i16, i16);

pub struct Screen {
    connection: RustConnection,
    root: xproto::Window,
    damage: u32,
}

impl Screen {
    pub fn of(desktop: &Desktop) -> Screen {
        let (connection, number) = x11rb::connect(Some(desktop.display())).unwrap();
        let root = connection.setup().roots[number].root;
        let damage = connection.generate_id().unwrap();
        connection.damage_query_version(1, 1).unwrap().reply().unwrap();
        connection.damage_create(damage, root, ReportLevel::NON_EMPTY).unwrap();
        Screen { connection, root, damage }
    }

    /// When the pixel was first seen to be as wanted. It looks whenever something is drawn, since looking all the
    /// time would take a core from the program that is being timed.
    pub fn wait_for(&self, point: Point, is_wanted: impl Fn(u32) -> bool) -> Instant {
        let started = Instant::now();
        loop {
            self.connection.damage_subtract(self.damage, x11rb::NONE, x11rb::NONE).unwrap();
            let pixel = harness::pixel(&self.connection, self.root, point);
            if is_wanted(pixel) {
                return Instant::now();
            }
            assert!(started.elapsed() < Duration::from_secs(20), "the pixel at {point:?} stays {pixel:06x}");
            self.wait_for_drawing();
        }
    }

    fn wait_for_drawing(&self) {
        if self.connection.poll_for_event().unwrap().is_none() {
            let mut socket = [PollFd::new(self.connection.stream(), PollFlags::IN)];
            poll(&mut socket, Some(&Timespec { tv_sec: 1, tv_nsec: 0 })).unwrap();
        }
        while self.connection.poll_for_event().unwrap().is_some() {}
    }

    pub fn point_at(&self, point: Point) {
        self.send(xproto::MOTION_NOTIFY_EVENT, 0, point);
    }

    /// Clicks, and returns the instant when the button went down.
    pub fn click(&self) -> Instant {
        let pressed = Instant::now();
        self.send(xproto::BUTTON_PRESS_EVENT, 1, (0, 0));
        self.send(xproto::BUTTON_RELEASE_EVENT, 1, (0, 0));
        pressed
    }

    /// Presses the key, and returns the instant when it went down.
    pub fn page_down(&self) -> Instant {
        const KEYCODE: u8 = 117;
        let pressed = Instant::now();
        self.send(xproto::KEY_PRESS_EVENT, KEYCODE, (0, 0));
        self.send(xproto::KEY_RELEASE_EVENT, KEYCODE, (0, 0));
        pressed
    }

    fn send(&self, kind: u8, detail: u8, (x, y): Point) {
        self.connection.xtest_fake_input(kind, detail, 0, self.root, x, y, 0).unwrap();
        self.connection.flush().unwrap();
    }
}
