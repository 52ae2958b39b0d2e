//! The page of a round: the choices for the next one, its games under the timer, or a question.

mod choices;
mod games;
mod setup;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use choices::ChoicesSheet;
use games::GameGrid;
use gtk::prelude::*;
use setup::SetupForm;

use super::buttons::{CommandButtons, face_button};
use crate::app::View;
use crate::app::class::commands::PAIR_WAITING;
use crate::app::view::{PictureButton, PlayBody, PlayView};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::widgets;

/// Any more are only counted.
const MOST_WAITING: usize = 6;

pub struct PlayPage {
    pub root: gtk::Box,
    body: gtk::Box,
    setup: OnceCell<SetupForm>,
    games: OnceCell<Rc<GameGrid>>,
    choices: OnceCell<ChoicesSheet>,
    foot: gtk::Box,
    waiting: gtk::Box,
    shown_waiting: RefCell<Vec<PictureButton>>,
    pair_waiting: CommandButtons,
    sender: Sender,
}

impl PlayPage {
    pub fn new(sender: &Sender) -> PlayPage {
        let page = PlayPage {
            root: widgets::column(),
            body: gtk::Box::builder().homogeneous(true).vexpand(true).build(),
            setup: OnceCell::new(),
            games: OnceCell::new(),
            choices: OnceCell::new(),
            foot: widgets::row(),
            waiting: widgets::row(),
            shown_waiting: RefCell::default(),
            pair_waiting: CommandButtons::new(&[PAIR_WAITING], sender),
            sender: sender.clone(),
        };
        page.waiting.set_hexpand(true);
        page.foot.add_css_class("waiting");
        page.foot.append(&page.waiting);
        page.pair_waiting.append_to(&page.foot);
        page.root.append(&page.body);
        page.root.append(&page.foot);
        page
    }

    pub fn render(&self, play: &PlayView, view: &View) {
        let shown: &gtk::Widget = match &play.body {
            PlayBody::Setup(setup) => {
                let form = self.setup.get_or_init(|| SetupForm::new(&self.sender));
                form.render(setup, view);
                form.root.upcast_ref()
            }
            PlayBody::Games(cards) => {
                let grid = self.games.get_or_init(|| GameGrid::new(&self.sender));
                grid.render(cards);
                grid.root.upcast_ref()
            }
            PlayBody::Choices(choices) => {
                let sheet = self.choices.get_or_init(|| ChoicesSheet::new(&self.sender));
                sheet.render(choices);
                sheet.root.upcast_ref()
            }
        };
        widgets::show_only(&self.body, shown);
        // It keeps its room while games are shown, so that no card moves under a finger.
        self.foot.set_visible(play.timer.is_some() && matches!(play.body, PlayBody::Games(_)));
        self.pair_waiting.render_where(|command| view.allows(command) && !play.waiting.is_empty());
        if self.shown_waiting.replace(play.waiting.clone()) != play.waiting {
            self.show_waiting(&play.waiting);
        }
    }

    fn show_waiting(&self, waiting: &[PictureButton]) {
        widgets::empty(&self.waiting);
        if !waiting.is_empty() {
            self.waiting.append(&widgets::label_of(
                gtk::Label::builder().css_classes(["key-name"]),
                &say!("waiting-for-a-game"),
            ));
        }
        for button in waiting.iter().take(MOST_WAITING) {
            self.waiting.append(&face_button(button, "chip", gtk::Orientation::Horizontal, &self.sender));
        }
        if waiting.len() > MOST_WAITING {
            self.waiting.append(&gtk::Label::new(Some(&format!("+{}", waiting.len() - MOST_WAITING))));
        }
    }
}
