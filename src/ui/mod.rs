//! The GTK window. It turns signals into events for [`crate::app`], carries out the effects, and redraws from
//! the view. No chess state lives here.
//!
//! ```text
//! Window
//! └ Stage            lays out its children in proportion to the window
//!   ├ top bar        the modes and the menu
//!   ├ Palette
//!   ├ Board          a Grid of 64 picture buttons under a layer for arrows and moving pieces
//!   ├ panel          the countdown and its buttons
//!   └ CaptionBar
//! ```

mod actions;
mod background;
mod board;
mod book_panel;
mod caption;
mod demo_panel;
mod dial;
mod driver;
mod files;
mod forms;
mod game;
mod help;
mod keys;
mod layout;
mod menu;
mod palette;
mod panels;
mod paper;
mod pictures;
mod question;
mod route_panel;
mod sprite;
mod stage;
mod style;
mod timer;
mod warm_up;
mod widgets;
mod window;

use std::thread;
use std::time::Instant;

use background::Background;
use driver::Driver;
use rand::prelude::*;

use crate::app::{App, Event, Launch};
use crate::store::{self, SettingsFile};

const APPLICATION_ID: &str = "org.demoboard.Demoboard";

/// What the command line asks of the window itself.
#[derive(Clone, Copy, Debug)]
pub struct Startup {
    pub seed: Option<u64>,
    pub fullscreen: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("there is no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)")]
    NoDisplay,
    #[error(
        "the SVG loader for gdk-pixbuf is missing or broken: \
         install the package librsvg2-common (librsvg2 on Fedora, librsvg on Arch)"
    )]
    NoSvgLoader,
}

/// Shows the window until it is closed.
///
/// There is no `gtk::Application`: each copy is its own process with one window, and starting one only takes time.
pub fn run(launch: Launch, startup: Startup) -> Result<(), StartError> {
    glib::set_prgname(Some(APPLICATION_ID));
    glib::set_application_name("Demoboard");
    let warm_up = thread::spawn(warm_up::run);
    let display = gtk::init().ok().and_then(|()| gtk::gdk::Display::default()).ok_or(StartError::NoDisplay)?;
    // Held, so that GTK finds the bus connected.
    let _session_bus = warm_up.join();
    window::Window::prepare(&display, startup);
    // This reads the theme, while the pictures arrive.
    gtk::Settings::for_display(&display);
    if !pictures::is_installed() {
        return Err(StartError::NoSvgLoader);
    }

    let rng = startup.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    let (file, settings, complaint) = SettingsFile::open(store::settings_path());
    let app = App::new(&launch, settings, rng, Instant::now());
    Driver::start(app, Background::new(file), startup, complaint.map(Event::SettingsUnreadable)).run();
    Ok(())
}
