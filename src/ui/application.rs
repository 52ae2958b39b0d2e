//! Starts GTK, and runs the loop: an event goes in, the view is drawn, the effects are carried out.

use std::cell::Cell;
use std::time::Instant;

use gtk::prelude::*;
use rand::prelude::*;

use super::effects::{self, Effects};
use super::inhibitors::Inhibitors;
use super::pictures;
use super::sender::Sender;
use super::shell::Shell;
use super::timer::Timer;
use super::window::Window;
use crate::app::{App, Event, Launch};
use crate::store::Store;
use crate::system;
use crate::text::{self, Message, Reason, message, say};

const APPLICATION_ID: &str = "org.demoboard.Demoboard";

/// What the command line asks of the window itself.
#[derive(Clone, Copy, Debug)]
pub struct Startup {
    pub seed: Option<u64>,
    pub fullscreen: bool,
}

#[derive(Debug)]
pub enum StartError {
    NoDisplay,
    NoSvgLoader,
}

impl Reason for StartError {
    fn message(&self) -> Message {
        match self {
            StartError::NoDisplay => message!("no-display"),
            StartError::NoSvgLoader => message!("no-svg-loader"),
        }
    }
}

/// Shows the window until it is closed.
pub fn run(launch: Launch, startup: Startup) -> Result<(), StartError> {
    system::choose_renderer();
    glib::set_prgname(Some(APPLICATION_ID));
    glib::set_application_name(&say!("program-name"));
    gtk::init().ok().and_then(|()| gtk::gdk::Display::default()).ok_or(StartError::NoDisplay)?;
    let icon = pictures::icon().ok_or(StartError::NoSvgLoader)?;

    // Each copy is a process of its own, with one window.
    let flags = gio::ApplicationFlags::NON_UNIQUE;
    let application =
        gtk::Application::builder().application_id(APPLICATION_ID).flags(flags).register_session(true).build();
    let sender = Sender::default();
    let once = Cell::new(Some((launch, sender.clone())));
    application.connect_activate(move |application| {
        if let Some((launch, sender)) = once.take() {
            start(application, launch, startup, &icon, &sender);
        }
    });
    application.run_with_args::<&str>(&[]);
    // This drops the effects, which waits for the last saves and ends any outside engine.
    sender.close();
    Ok(())
}

fn start(application: &gtk::Application, launch: Launch, startup: Startup, icon: &gtk::gdk::Texture, sender: &Sender) {
    let store = Store::of_user();
    let rng = startup.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    let mut app = App::new(launch, &store, rng, effects::bell(sender), Instant::now());
    let shell = Shell::new(application, startup.fullscreen, sender);
    let window = Window::new(&shell, sender);
    let timer = Timer::new(sender.clone());
    let mut effects = Effects::new(store, sender);
    let inhibitors = Inhibitors::new(application, &window.root);
    let mut drawn = window.clone();
    let own = sender.clone();
    sender.deliver_to(move |event| {
        let spoken = text::language();
        let asked_for = app.handle(event, Instant::now());
        timer.wake_at(app.wake_at());
        if text::language() != spoken {
            shell.close_other_windows();
            drawn = Window::new(&shell, &own);
        }
        let view = app.view();
        drawn.render(&view);
        inhibitors.hold_logout(view.has_unsaved_work);
        for effect in asked_for {
            effects.carry_out(effect, &drawn);
        }
    });
    sender.send(Event::Wake);
    window.present(icon);
    let sender = sender.clone();
    system::on_termination(move || sender.send(Event::Terminate));
}
