//! The loop between the window and the app: an event goes in, the view is drawn, the effects are carried out.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::Write;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use gtk::prelude::*;

use super::actions::Action;
use super::background::{self, Background};
use super::timer::Timer;
use super::window::{FirstFrame, Window};
use super::{Startup, files, forms, help, paper, pictures};
use crate::app::{App, Effect, Event};

const CLIPBOARD_PATIENCE: Duration = Duration::from_secs(2);

pub struct Driver {
    app: RefCell<App>,
    window: Window,
    timer: Timer,
    background: Background,
    main_loop: glib::MainLoop,
    sender: Sender,
    /// Drawing a view can raise signals, whose events wait here for their turn.
    queue: RefCell<VecDeque<Event>>,
    is_handling: Cell<bool>,
}

/// What widgets hold to reach the driver.
#[derive(Clone)]
pub struct Sender(Weak<Driver>);

impl Sender {
    pub fn send(&self, event: Event) {
        self.with(|driver| driver.handle(event));
    }

    pub fn perform(&self, action: Action) {
        self.with(|driver| driver.perform(action));
    }

    pub fn redraw(&self) {
        self.with(|driver| driver.redraw(FirstFrame::BoardAndControls));
    }

    pub fn with_window(&self, work: impl FnOnce(&Window)) {
        self.with(|driver| work(&driver.window));
    }

    fn with(&self, work: impl FnOnce(&Driver)) {
        if let Some(driver) = self.0.upgrade() {
            work(&driver);
        }
    }
}

impl Driver {
    pub fn start(app: App, background: Background, startup: Startup, news: Option<Event>) -> Rc<Driver> {
        let driver = Rc::new_cyclic(|driver| {
            let sender = Sender(driver.clone());
            Driver {
                app: RefCell::new(app),
                window: Window::new(startup, &sender),
                timer: Timer::new(sender.clone()),
                background,
                main_loop: glib::MainLoop::new(None, false),
                sender,
                queue: RefCell::default(),
                is_handling: Cell::new(false),
            }
        });
        background::deliver_to(driver.sender.clone());
        driver.handle(news.unwrap_or(Event::Wake));
        driver.window.present();
        driver
    }

    /// Runs until the app quits. Then waits for the last saves, and ends any outside engine.
    pub fn run(&self) {
        self.main_loop.run();
        self.hand_over_clipboard();
        self.background.finish();
        pictures::finish();
    }

    /// A copied position outlives the program only if the desktop's clipboard manager takes it.
    fn hand_over_clipboard(&self) {
        let storing = self.window.root.clipboard().store_future(glib::Priority::DEFAULT);
        let _ = self.main_loop.context().block_on(glib::future_with_timeout(CLIPBOARD_PATIENCE, storing));
    }

    fn handle(&self, event: Event) {
        self.queue.borrow_mut().push_back(event);
        self.handle_queue();
    }

    fn handle_queue(&self) {
        if self.is_handling.replace(true) {
            return;
        }
        while let Some(event) = self.next_event() {
            let first = FirstFrame::after(&event);
            let effects = self.app.borrow_mut().handle(event, Instant::now());
            self.timer.wake_at(self.app.borrow().wake_at());
            self.redraw(first);
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        }
        self.is_handling.set(false);
    }

    fn redraw(&self, first: FirstFrame) {
        let view = self.app.borrow().view();
        self.window.render(view, first);
        let sender = self.sender.clone();
        // Behind the painting but at its priority, so that no animation can starve it.
        glib::idle_add_local_full(glib::Priority::from(gtk::gdk::PRIORITY_REDRAW.cast_signed()), move || {
            sender.with(Driver::finish_drawing);
            glib::ControlFlow::Break
        });
    }

    fn finish_drawing(&self) {
        let was_handling = self.is_handling.replace(true);
        self.window.finish_rendering();
        self.is_handling.set(was_handling);
        self.handle_queue();
    }

    fn next_event(&self) -> Option<Event> {
        self.queue.borrow_mut().pop_front()
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Slide(slide) => self.window.board.slide(slide),
            Effect::Report(line) => drop(writeln!(std::io::stderr(), "demoboard: {line}")),
            Effect::Copy(text) => self.window.root.clipboard().set_text(&text),
            Effect::StartTyping(character) => self.window.start_typing(character),
            Effect::Think(generation, request) => self.background.think(generation, *request),
            Effect::StopThinking => self.background.stop_thinking(),
            Effect::DismissEngines => self.background.dismiss_engines(),
            Effect::SaveSettings(settings) => self.background.save_settings(settings),
            Effect::SaveGame(game) => self.background.save_game(game),
            Effect::Load(generation, source) => self.background.load(generation, source),
            Effect::CancelLoad => self.background.cancel_load(),
            Effect::AskWhereToSave(suggestion) => {
                let sender = self.sender.clone();
                files::ask_where_to_save(&self.window.root, "Save", &suggestion, move |path| {
                    sender.send(Event::SaveAs(path))
                });
            }
            Effect::NoteOpened(path) => self.background.note_opened(path),
            Effect::Write(path, draft, overwrite) => self.background.write(path, draft, overwrite),
            Effect::AskForComment(comment) => forms::comment(&self.window.root, &comment, &self.sender),
            Effect::OpenSockets(generation) => self.background.open_sockets(generation),
            Effect::Network(order) => self.background.order_sockets(order),
            Effect::CloseSockets => self.background.close_sockets(),
            Effect::FindSavedGame(wanted) => self.background.find_saved_game(wanted),
            Effect::TakeOverSavedGame => self.background.take_over_saved_game(),
            Effect::Quit => self.main_loop.quit(),
        }
    }

    fn perform(&self, action: Action) {
        let root = &self.window.root;
        let board = || self.app.borrow().view().board;
        match action {
            Action::App(command) => self.handle(Event::Command(command)),
            Action::NewGame => forms::new_game(root, &self.app.borrow().setup(), &self.sender),
            Action::Open => {
                let sender = self.sender.clone();
                files::ask_what_to_open(root, move |path| sender.send(Event::Open(path)));
            }
            Action::Host => forms::host(root, &self.app.borrow().setup(), &self.sender),
            Action::Join => forms::join(root, &self.app.borrow().last_joined(), &self.sender),
            Action::Worksheet => forms::worksheet(root),
            Action::Print => paper::print_board(root, board(), &self.sender),
            Action::Export => paper::export_board(root, board()),
            Action::Paste => self.paste(),
            Action::Fullscreen => root.set_fullscreened(!root.is_fullscreen()),
            Action::Keys => help::show_keys(root),
            Action::About => help::show_about(root),
        }
    }

    fn paste(&self) {
        let sender = self.sender.clone();
        self.window.root.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
            sender.send(Event::Paste(text.ok().flatten().unwrap_or_default().into()));
        });
    }
}
