//! What stands to the right of the board. Each panel draws one type of data, and is built when that is first shown.

mod book;
mod class;
mod demo;
mod dial;
mod game;
mod lessons;
mod route;
mod solo;
mod watch;
mod workbench;

use std::cell::OnceCell;

use gtk::prelude::*;

use super::layout::Arrangement;
use super::sender::Sender;
use crate::app::view::Panel;
use crate::app::{GameRequest, LessonsRequest, View};

/// The widgets for one kind of [`Panel`].
trait SidePanel {
    type Data;
    const ARRANGEMENT: Arrangement;

    fn new(sender: &Sender) -> Self;

    fn root(&self) -> &gtk::Box;

    /// What it puts under the board, where its arrangement has room for that.
    fn strip(&self) -> Option<&gtk::Box> {
        None
    }

    fn render(&self, data: &Self::Data, view: &View);

    /// Tells the panel that another activity is shown.
    fn rest(&self) {}
}

/// How a lesson is presented.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WallManner {
    /// All the controls are in sight.
    Busy,
    Calm,
}

pub struct Panels {
    pub root: gtk::Box,
    pub strips: gtk::Box,
    pub drawer: gtk::Box,
    sender: Sender,
    demo: OnceCell<demo::DemoPanel>,
    workbench: OnceCell<workbench::WorkbenchPanel>,
    game: OnceCell<game::GamePanel>,
    shelf: OnceCell<lessons::ShelfPanel>,
    lesson: OnceCell<lessons::WallPanel>,
    maker: OnceCell<lessons::MakerPanel>,
    book: OnceCell<book::BookPanel>,
    route: OnceCell<route::RoutePanel>,
    solo: OnceCell<solo::SoloPanel>,
    register: OnceCell<class::RegisterPanel>,
    spotlight: OnceCell<class::SpotlightPanel>,
    watch: OnceCell<watch::WatchPanel>,
}

/// The widgets of the panel that is in sight, and the room that they need.
#[derive(Default)]
struct ShownPanel {
    parts: Vec<gtk::Widget>,
    arrangement: Arrangement,
}

impl Panels {
    pub fn new(sender: &Sender) -> Panels {
        Panels {
            root: gtk::Box::builder().homogeneous(true).build(),
            strips: gtk::Box::builder().homogeneous(true).build(),
            drawer: gtk::Box::builder().homogeneous(true).css_classes(["drawer"]).build(),
            sender: sender.clone(),
            demo: OnceCell::new(),
            workbench: OnceCell::new(),
            game: OnceCell::new(),
            shelf: OnceCell::new(),
            lesson: OnceCell::new(),
            maker: OnceCell::new(),
            book: OnceCell::new(),
            route: OnceCell::new(),
            solo: OnceCell::new(),
            register: OnceCell::new(),
            spotlight: OnceCell::new(),
            watch: OnceCell::new(),
        }
    }

    /// Draws the view's panel, and returns the room that the shown panel needs.
    pub fn render(&self, view: &View, manner: WallManner) -> Arrangement {
        let own = match &view.panel {
            Panel::None => ShownPanel::default(),
            Panel::Demo(data) => self.draw(&self.demo, data, view),
            Panel::Workbench(data) => self.draw(&self.workbench, data, view),
            Panel::Game(data) => self.draw(&self.game, data, view),
            Panel::Shelf(data) => self.draw(&self.shelf, data, view),
            Panel::Lesson(data) => {
                let shown = self.draw(&self.lesson, data, view);
                let drawer = (manner == WallManner::Calm).then_some(&self.drawer);
                self.built(&self.lesson).put_controls_in(drawer);
                ShownPanel { arrangement: drawer.map_or(shown.arrangement, |_| Arrangement::Calm), ..shown }
            }
            Panel::Maker(data) => self.draw(&self.maker, data, view),
            Panel::Route(data) => self.draw(&self.route, data, view),
            Panel::Solo(data) => self.draw(&self.solo, data, view),
            Panel::Register => self.draw(&self.register, &(), view),
            Panel::Spotlight(prompt) => self.draw(&self.spotlight, prompt, view),
            Panel::Watch(data) => self.draw(&self.watch, data, view),
        };
        // These two may have a window of their own.
        if let Some(game) = self.game.get()
            && !matches!(view.panel, Panel::Game(_))
        {
            game.rest();
        }
        if let Some(lesson) = self.lesson.get()
            && !matches!(view.panel, Panel::Lesson(_))
        {
            lesson.rest();
        }
        let shown = if view.is_book_open { self.draw(&self.book, &(), view) } else { own };
        for holder in [&self.root, &self.strips] {
            for part in std::iter::successors(holder.first_child(), gtk::Widget::next_sibling) {
                part.set_visible(shown.parts.contains(&part));
            }
        }
        shown.arrangement
    }

    pub fn serve_game(&self, request: GameRequest, window: &gtk::Window) {
        self.built(&self.game).serve(request, window);
    }

    pub fn serve_lessons(&self, request: LessonsRequest, window: &gtk::Window) {
        self.built(&self.lesson).serve(request, window);
    }

    fn draw<P: SidePanel>(&self, place: &OnceCell<P>, data: &P::Data, view: &View) -> ShownPanel {
        let panel = self.built(place);
        panel.render(data, view);
        let parts = [Some(panel.root()), panel.strip()].into_iter().flatten();
        ShownPanel { parts: parts.map(|part| part.clone().upcast()).collect(), arrangement: P::ARRANGEMENT }
    }

    fn built<'a, P: SidePanel>(&self, place: &'a OnceCell<P>) -> &'a P {
        place.get_or_init(|| {
            let panel = P::new(&self.sender);
            panel.root().set_visible(false);
            self.root.append(panel.root());
            if let Some(strip) = panel.strip() {
                self.strips.append(strip);
            }
            panel
        })
    }
}
