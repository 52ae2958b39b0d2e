//! The real program on a desktop of its own, driven by real keys and clicks.

mod a11y;
mod browser;
mod desktop;

use std::fmt::Debug;
use std::fs::File;
use std::time::{Duration, Instant};

use a11y::Node;
pub use browser::{Browser, Tablet};
pub use desktop::{Desktop, Process};
use rustix::process::{Pid, Signal, kill_process};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, InputFocus};
use x11rb::rust_connection::RustConnection;

pub const MARK_RED: u32 = 0xb30010;

/// How long a test waits. It is generous, since it is spent only when a test is about to fail.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Window {
    program: Process,
    pub desktop: Desktop,
}

impl Window {
    pub fn open(arguments: &[&str]) -> Window {
        Window::open_on(Desktop::new(1280, 1024), arguments)
    }

    pub fn open_on(desktop: Desktop, arguments: &[&str]) -> Window {
        let window = Window { program: launch(&desktop, arguments), desktop };
        window.wait_until_shown();
        window
    }

    /// Ends the program as `kill -9` does, and starts it again on the same desktop.
    pub fn restart(&mut self, arguments: &[&str]) -> &Window {
        self.program.0.kill().unwrap();
        self.program.0.wait().unwrap();
        self.wait("the window to go", || self.x_window("Demoboard").is_none().then_some(()));
        self.program = launch(&self.desktop, arguments);
        self.wait_until_shown();
        self
    }

    /// Waits until a saved game or a recovery copy holds this text.
    pub fn wait_until_kept(&self, text: &str) {
        let files = || std::fs::read_dir(self.desktop.path("data_home/demoboard")).into_iter().flatten().flatten();
        let kept = || files().filter(|file| file.path().extension().is_some_and(|ending| ending == "json"));
        self.wait(text, || kept().find(|file| std::fs::read_to_string(file.path()).is_ok_and(|it| it.contains(text))));
    }

    pub fn end_by(&mut self, signal: Signal) -> std::process::ExitStatus {
        kill_process(Pid::from_raw(self.process_id().cast_signed()).unwrap(), signal).unwrap();
        self.wait_for_exit()
    }

    /// Gives the keyboard back to the main window once a dialog has gone.
    pub fn wait_until_closed(&self, title: &str) -> &Window {
        self.wait(("the end of", title), || self.x_window(title).is_none().then_some(()));
        self.focus("Demoboard");
        self
    }

    /// Types a name in the desktop's folder into the file chooser of this title.
    pub fn choose_file(&self, title: &str, name: &str) -> &Window {
        self.focus_for_good(title);
        self.keys("ctrl+l ctrl+a").xdotool(&["type", self.desktop.path(name).to_str().unwrap()]);
        // The chooser ignores Enter until it has looked at the folder.
        self.wait("the chooser to close", || self.x_window(title).map(|_| self.keys("Return")).is_none().then_some(()));
        self.wait_until_closed(title)
    }

    /// Types into a form's field.
    pub fn fill(&self, field: &str, text: &str) -> &Window {
        self.point_at(field, 0.1, 0.5).xdotool(&["click", "1"]).keys("ctrl+a").xdotool(&["type", text])
    }

    /// Chooses from a form's list, counting from 0.
    pub fn pick(&self, list: &str, index: usize) -> &Window {
        let is_open = || self.names().iter().any(|name| name == "GtkListView");
        self.press(list).wait("the list", || is_open().then_some(()));
        self.keys(&format!("Home {}Return", "Down ".repeat(index))).wait("the choice", || (!is_open()).then_some(()));
        self
    }

    /// Every accessible name on the desktop.
    pub fn names(&self) -> Vec<String> {
        self.nodes().into_iter().map(|node| node.name).collect()
    }

    fn wait_until_shown(&self) {
        self.wait("the board or the register to have a size", || {
            ["h1", "New group"].iter().find_map(|name| self.extents(name).filter(|extents| extents.2 > 0))
        });
        self.focus("Demoboard");
    }

    /// Hands the keyboard to a window, since there is no window manager to do so.
    pub fn focus(&self, title: &str) {
        let id = self.wait(title, || self.x_window(title));
        self.xdotool(&["windowfocus", "--sync", &id]);
    }

    /// The same, and once that window has closed, keys go nowhere. Else a late one would reach the window behind it.
    fn focus_for_good(&self, title: &str) {
        let id: u32 = self.wait(title, || self.x_window(title)).parse().unwrap();
        let (x11, _) = x11rb::connect(Some(self.desktop.display())).unwrap();
        x11.set_input_focus(InputFocus::NONE, id, x11rb::CURRENT_TIME).unwrap().check().unwrap();
    }

    /// Presses each key in a list such as "n Page_Down ctrl+z".
    pub fn keys(&self, keys: &str) -> &Window {
        self.xdotool(&std::iter::once("key").chain(keys.split(' ')).collect::<Vec<_>>())
    }

    /// Clicks each square in a list such as "e2 e4".
    pub fn click(&self, squares: &str) -> &Window {
        squares.split(' ').fold(self, |window, square| window.press(square))
    }

    /// Clicks the control or the square of this name.
    pub fn press(&self, name: &str) -> &Window {
        self.point_at(name, 0.5, 0.5).xdotool(&["click", "1"])
    }

    pub fn drag(&self, button: &str, from: &str, to: &str) -> &Window {
        self.point_at(from, 0.5, 0.5).xdotool(&["mousedown", button]);
        self.point_at(to, 0.4, 0.4).point_at(to, 0.5, 0.5).xdotool(&["mouseup", button])
    }

    /// Moves the pointer to a fraction of a widget's width and height.
    pub fn point_at(&self, name: &str, across: f64, down: f64) -> &Window {
        let (id, x, y) = self.locate(name, across, down);
        self.xdotool(&["mousemove", "--window", &id, &x.to_string(), &y.to_string()])
    }

    /// Waits until the middle of a widget is painted in this colour, given as 0xRRGGBB.
    #[track_caller]
    pub fn paints(&self, name: &str, color: u32) -> &Window {
        self.wait((name, color), || (self.color_at(name, 0.5) == color).then_some(()));
        self
    }

    /// The colour at a fraction of a widget's width.
    pub fn color_at(&self, name: &str, across: f64) -> u32 {
        let (id, x, y) = self.locate(name, across, 0.5);
        pixel(&x11rb::connect(Some(self.desktop.display())).unwrap().0, id.parse().unwrap(), (x, y))
    }

    /// The X window that holds a widget, and a place in that window's pixels.
    fn locate(&self, name: &str, across: f64, down: f64) -> (String, i16, i16) {
        let (x, y, width, height, id) = self.wait(name, || {
            let node = self.find(name)?;
            let (x, y, width, height) = self.desktop.bus.extents(&node).filter(|extents| extents.2 > 0)?;
            Some((x, y, width, height, self.x_window(&node.window)?))
        });
        let along = |start: i32, length: i32, share: f64| {
            ((f64::from(start) + f64::from(length) * share) * f64::from(self.desktop.scale())) as i16
        };
        (id, along(x, width, across), along(y, height, down))
    }

    /// Activates a widget as a screen reader does.
    pub fn activate(&self, name: &str) -> &Window {
        self.wait(name, || self.desktop.bus.activate(&self.find(name)?).filter(|&done| done));
        self
    }

    pub fn xdotool(&self, arguments: &[&str]) -> &Window {
        self.desktop.run("xdotool", arguments);
        self
    }

    pub fn extents(&self, name: &str) -> Option<(i32, i32, i32, i32)> {
        self.desktop.bus.extents(&self.find(name)?)
    }

    /// Waits for a widget of exactly this accessible name.
    #[track_caller]
    pub fn shows(&self, name: &str) -> &Window {
        self.wait(name, || self.nodes().into_iter().find(|node| node.name == name));
        self
    }

    /// Waits for a label that holds these words, and returns all of its text.
    #[track_caller]
    pub fn says(&self, words: &str) -> String {
        self.wait(words, || self.nodes().into_iter().find(|node| node.is_label && node.name.contains(words))).name
    }

    /// Waits until exactly these squares are marked.
    #[track_caller]
    pub fn marks(&self, squares: &str) -> &Window {
        self.wait(squares, || (self.squares_with(", marked").join(" ") == squares).then_some(()));
        self
    }

    /// The squares whose names hold these words, in order.
    pub fn squares_with(&self, words: &str) -> Vec<String> {
        let nodes = self.wait("a steady window", || self.desktop.bus.nodes());
        let mut squares: Vec<String> =
            nodes.iter().filter(|node| node.name.contains(words)).filter_map(Node::square).map(Into::into).collect();
        squares.sort();
        squares
    }

    pub fn process_id(&self) -> u32 {
        self.program.0.id()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.desktop.path("log")).unwrap()
    }

    pub fn wait_for_exit(&mut self) -> std::process::ExitStatus {
        poll(|| self.program.0.try_wait().unwrap()).expect("the program quits")
    }

    #[track_caller]
    pub fn wait<T>(&self, what: impl Debug, look: impl FnMut() -> Option<T>) -> T {
        let Some(found) = poll(look) else {
            let names: Vec<_> = self.names().into_iter().filter(|name| name.len() > 9).collect();
            panic!("waited in vain for {what:?}\nwindow: {names:?}\nlog: {}", self.log())
        };
        found
    }

    fn nodes(&self) -> Vec<Node> {
        self.desktop.bus.nodes().unwrap_or_default()
    }

    /// Finds a widget by its name. It prefers a control to the label inside it, and a dialog to the window behind it.
    fn find(&self, name: &str) -> Option<Node> {
        let matching = self.nodes().into_iter().filter(|node| node.name == name || node.square() == Some(name));
        matching.max_by_key(|node| (!node.is_label, node.window != "Demoboard"))
    }

    fn x_window(&self, title: &str) -> Option<String> {
        let ids = self.desktop.run("xdotool", &["search", "--onlyvisible", "--name", &format!("^{title}$")]);
        ids.lines().next().map(Into::into)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let log = self.log();
            assert!(!["WARNING", "CRITICAL", "ERROR", "panicked"].iter().any(|word| log.contains(word)), "{log}");
        }
    }
}

/// The colour of one pixel, as 0xRRGGBB.
pub fn pixel(x11: &RustConnection, window: u32, (x, y): (i16, i16)) -> u32 {
    let image = x11.get_image(ImageFormat::Z_PIXMAP, window, x, y, 1, 1, !0).unwrap().reply().unwrap();
    u32::from_le_bytes([image.data[0], image.data[1], image.data[2], 0])
}

fn launch(desktop: &Desktop, arguments: &[&str]) -> Process {
    let log = File::options().create(true).append(true).open(desktop.path("log")).unwrap();
    Process(desktop.command(env!("CARGO_BIN_EXE_demoboard")).args(arguments).stderr(log).spawn().unwrap())
}

pub fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        match look() {
            None if started.elapsed() < PATIENCE => std::thread::sleep(Duration::from_millis(15)),
            found => return found,
        }
    }
}
