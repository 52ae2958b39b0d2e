//! The register: the groups on the left, and one page about the chosen one. The wall and the teacher's own window each
//! have one.

mod bar;
mod cards;
mod groups;
mod notes;
mod podium;
mod pupil;
mod table;

use std::cell::OnceCell;
use std::rc::Rc;

use bar::PageBar;
use cards::CardGrid;
use groups::GroupColumn;
use gtk::prelude::*;
use notes::NotesStrip;
use podium::Podium;
use pupil::PupilSheet;
use table::StandingsGrid;

use super::play::PlayPage;
use crate::app::View;
use crate::app::class::commands::END_ROUND;
use crate::app::event::NamesPlace;
use crate::app::view::{RegisterBody, RegisterView};
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct RegisterPages {
    pub root: gtk::Box,
    groups: GroupColumn,
    bar: PageBar,
    body: gtk::Box,
    words: gtk::Label,
    cards: OnceCell<Rc<CardGrid>>,
    table: OnceCell<Rc<StandingsGrid>>,
    pupil: OnceCell<PupilSheet>,
    play: OnceCell<PlayPage>,
    podium: Podium,
    notes: NotesStrip,
    place: NamesPlace,
    sender: Sender,
}

impl RegisterPages {
    pub fn new(place: NamesPlace, sender: &Sender) -> RegisterPages {
        let pages = RegisterPages {
            root: widgets::row(),
            groups: GroupColumn::new(sender),
            bar: PageBar::new(place, sender),
            body: gtk::Box::builder().homogeneous(true).vexpand(true).build(),
            words: widgets::styled_paragraph("welcome"),
            cards: OnceCell::new(),
            table: OnceCell::new(),
            pupil: OnceCell::new(),
            play: OnceCell::new(),
            podium: Podium::new(),
            notes: NotesStrip::new(place, sender),
            place,
            sender: sender.clone(),
        };
        pages.words.set_yalign(0.4);
        pages.words.set_xalign(0.5);
        pages.words.set_justify(gtk::Justification::Center);
        pages.body.append(&pages.words);
        let page = widgets::column();
        page.set_hexpand(true);
        page.append(&pages.bar.root);
        page.append(&pages.podium.root);
        page.append(&pages.body);
        page.append(&pages.notes.root);
        pages.root.add_css_class("register");
        pages.root.append(&pages.groups.root);
        pages.root.append(&page);
        pages
    }

    pub fn render(&self, register: &RegisterView, view: &View) {
        self.groups.render(register, view);
        // The games need all the width.
        self.groups.root.set_visible(!view.allows(END_ROUND));
        self.bar.render(register, view);
        self.podium.render(&register.leaders);
        self.notes.render(register, view);
        let shown: &gtk::Widget = match &register.body {
            RegisterBody::Words(words) => {
                widgets::set_text(&self.words, words);
                self.words.upcast_ref()
            }
            RegisterBody::Cards(cards) => {
                let grid = self.cards.get_or_init(|| CardGrid::new(&self.sender));
                grid.render(cards, register.shows_names);
                grid.root.upcast_ref()
            }
            RegisterBody::Table(table) => {
                let grid = self.table.get_or_init(|| StandingsGrid::new(self.place, &self.sender));
                grid.render(table, register.shows_names);
                grid.root.upcast_ref()
            }
            RegisterBody::Pupil(page) => {
                let sheet = self.pupil.get_or_init(|| PupilSheet::new(&self.sender));
                sheet.render(page, view);
                sheet.root.upcast_ref()
            }
            RegisterBody::Play(play) => {
                let page = self.play.get_or_init(|| PlayPage::new(&self.sender));
                page.render(play, view);
                page.root.upcast_ref()
            }
        };
        widgets::show_only(&self.body, shown);
    }
}
