//! What stands to the right of the board. Each panel draws one type of data, and is built when that is first shown.

mod book;
mod demo;
mod dial;
mod game;
mod lessons;
mod route;
mod solo;
mod workbench;

use std::any::Any;
use std::cell::OnceCell;

use gtk::prelude::*;

use super::layout::Arrangement;
use super::sender::Sender;
use crate::app::{Letter, View};

fn all() -> Vec<Box<dyn Place>> {
    vec![
        place::<demo::DemoPanel>(),
        place::<workbench::WorkbenchPanel>(),
        place::<game::GamePanel>(),
        place::<lessons::ShelfPanel>(),
        place::<lessons::WallPanel>(),
        place::<lessons::MakerPanel>(),
        place::<book::BookPanel>(),
        place::<route::RoutePanel>(),
        place::<solo::SoloPanel>(),
    ]
}

trait Panel: 'static {
    /// What its activity puts in [`View::panel`].
    type Data: Any;
    /// What its activity sends in [`Effect::Panel`](crate::app::Effect::Panel).
    type Request: Any;
    const ARRANGEMENT: Arrangement;

    fn new(sender: &Sender) -> Self;

    fn root(&self) -> &gtk::Box;

    /// What it puts under the board, where its arrangement has room for that.
    fn strip(&self) -> Option<&gtk::Box> {
        None
    }

    fn render(&self, data: &Self::Data, view: &View);

    /// Another activity is shown.
    fn rest(&self) {}

    fn serve(&self, _: Self::Request, _window: &gtk::Window) {}
}

pub struct Panels {
    pub root: gtk::Box,
    pub strips: gtk::Box,
    places: Vec<Box<dyn Place>>,
    sender: Sender,
}

impl Panels {
    pub fn new(sender: &Sender) -> Panels {
        let [root, strips] = [(); 2].map(|()| gtk::Box::builder().homogeneous(true).build());
        Panels { root, strips, places: all(), sender: sender.clone() }
    }

    /// Returns the room that the shown panel needs.
    pub fn render(&self, view: &View) -> Arrangement {
        self.places.iter().fold(Arrangement::default(), |room, place| place.render(view, self).unwrap_or(room))
    }

    pub fn serve(&self, mut letter: Letter, window: &gtk::Window) {
        self.places.iter().for_each(|place| place.serve(&mut letter, window, self));
    }

    fn built<'a, P: Panel>(&self, place: &'a OnceCell<P>) -> &'a P {
        place.get_or_init(|| {
            let panel = P::new(&self.sender);
            panel.root().set_visible(false);
            self.root.append(panel.root());
            panel.strip().inspect(|&strip| self.strips.append(strip));
            panel
        })
    }
}

/// A panel of any type, which may not have been built yet.
trait Place {
    /// Gives its arrangement if it is the one in sight.
    fn render(&self, view: &View, panels: &Panels) -> Option<Arrangement>;

    fn serve(&self, letter: &mut Letter, window: &gtk::Window, panels: &Panels);
}

fn place<P: Panel>() -> Box<dyn Place> {
    Box::new(OnceCell::<P>::new())
}

impl<P: Panel> Place for OnceCell<P> {
    fn render(&self, view: &View, panels: &Panels) -> Option<Arrangement> {
        match view.cover.iter().chain([&view.panel]).find_map(|data| data.downcast_ref()) {
            Some(data) => panels.built(self).render(data, view),
            None => self.get()?.rest(),
        }
        let is_in_sight = view.cover.as_ref().unwrap_or(&view.panel).is::<P::Data>();
        [self.get()?.root()].into_iter().chain(self.get()?.strip()).for_each(|part| part.set_visible(is_in_sight));
        is_in_sight.then_some(P::ARRANGEMENT)
    }

    fn serve(&self, letter: &mut Letter, window: &gtk::Window, panels: &Panels) {
        if let Some(request) = letter.take() {
            panels.built(self).serve(request, window);
        }
    }
}
