//! The shelf: a card for each lesson, and the ways to another.

use std::cell::RefCell;
use std::convert::Infallible;
use std::path::{Path, PathBuf};

use gtk::prelude::*;

use crate::app::View;
use crate::app::activities::lessons::commands::{BACK_TO_LESSON, NEW_LESSON};
use crate::app::activities::lessons::{Input, ShelfView, lesson_name};
use crate::app::files::OPEN;
use crate::store::Bookmark;
use crate::text::say;
use crate::ui::layout::Arrangement;
use crate::ui::panels::Panel;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct ShelfPanel {
    root: gtk::Box,
    strip: gtk::Box,
    open: gtk::Label,
    back: gtk::Button,
    recent: gtk::Grid,
    none_yet: gtk::Label,
    shown: RefCell<Vec<Bookmark>>,
    sender: Sender,
}

impl Panel for ShelfPanel {
    type Data = ShelfView;
    type Request = Infallible;
    const ARRANGEMENT: Arrangement = Arrangement::Shelf;

    fn new(sender: &Sender) -> ShelfPanel {
        let (strip, open, back) = (widgets::column(), widgets::line(""), widgets::button(BACK_TO_LESSON));
        let new = widgets::button(NEW_LESSON);
        new.add_css_class("suggested-action");
        strip.add_css_class("large");
        strip.append(&new);
        strip.append(&widgets::button(OPEN));
        open.set_vexpand(true);
        open.set_yalign(1.0);
        open.add_css_class("faint");
        strip.append(&open);
        strip.append(&back);

        let (cards, recent, none_yet) = (widgets::column(), grid(), widgets::paragraph(&say!("shelf-none-yet")));
        none_yet.add_css_class("faint");
        cards.append(&heading(&say!("shelf-recent")));
        cards.append(&none_yet);
        cards.append(&recent);
        cards.set_margin_start(8);
        cards.set_margin_end(8);
        let root = widgets::column();
        root.append(&widgets::scroller(&say!("shelf"), &cards));
        ShelfPanel { root, strip, open, back, recent, none_yet, shown: RefCell::default(), sender: sender.clone() }
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn strip(&self) -> Option<&gtk::Box> {
        Some(&self.strip)
    }

    fn render(&self, shelf: &ShelfView, _: &View) {
        widgets::show_text(
            &self.open,
            shelf.open.as_ref().map(|name| say!("shelf-open-lesson", name = name)).as_deref(),
        );
        self.back.set_visible(shelf.open.is_some());
        self.none_yet.set_visible(shelf.recent.is_empty());
        if self.shown.replace(shelf.recent.clone()) != shelf.recent {
            fill(&self.recent, shelf.recent.iter().map(|mark| self.lesson_card(mark)));
        }
    }
}

impl ShelfPanel {
    fn lesson_card(&self, &Bookmark { ref path, page, pages }: &Bookmark) -> gtk::Button {
        let progress = match page {
            0 | 1 => say!("shelf-not-begun", pages = pages),
            _ if page > pages => say!("shelf-taught"),
            _ => say!("shelf-stopped", number = page, pages = pages),
        };
        let (card, sender, file) =
            (card(&lesson_name(Path::new(path)), &progress), self.sender.clone(), PathBuf::from(path));
        card.set_tooltip_text(Some(path));
        card.connect_clicked(move |_| sender.send(Input::Open(file.clone(), None)));
        card
    }
}

fn heading(text: &str) -> gtk::Label {
    gtk::Label::builder().label(text).xalign(0.0).css_classes(["shelf-heading"]).build()
}

fn grid() -> gtk::Grid {
    let builder = gtk::Grid::builder().column_homogeneous(true).accessible_role(gtk::AccessibleRole::Group);
    builder.css_classes(["spaced"]).build()
}

fn fill(grid: &gtk::Grid, cards: impl Iterator<Item = gtk::Button>) {
    while let Some(child) = grid.first_child() {
        grid.remove(&child);
    }
    (0..).zip(cards).for_each(|(index, card)| grid.attach(&card, index % 2, index / 2, 1, 1));
}

fn card(name: &str, detail: &str) -> gtk::Button {
    let (lines, [title, detail]) = (gtk::Box::new(gtk::Orientation::Vertical, 0), [name, detail].map(widgets::line));
    title.add_css_class("name");
    detail.add_css_class("faint");
    lines.append(&title);
    lines.append(&detail);
    let card = gtk::Button::builder().child(&lines).css_classes(["shelf-card"]).focus_on_click(false).build();
    widgets::set_name(&card, name);
    card
}
