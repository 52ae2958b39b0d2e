//! The shelf: a card for each lesson, and the ways to another.

use std::cell::RefCell;
use std::path::PathBuf;

use gtk::prelude::*;

use super::card::{ShelfCard, fill, heading, jump_button, section};
use super::course::CourseCards;
use crate::app::activities::lessons::commands::{BACK_TO_LESSON, NEW_LESSON, PLACEMENT_TEST};
use crate::app::activities::lessons::lesson_name;
use crate::app::activities::rule_book::RULE_BOOK;
use crate::app::activities::star_routes::STAR_ROUTES;
use crate::app::event::{LessonsInput, Play};
use crate::app::files::OPEN;
use crate::app::view::ShelfView;
use crate::app::{Command, Event, View};
use crate::board::Scene;
use crate::rules::Color;
use crate::store::Bookmark;
use crate::teach::practice::Practice;
use crate::text::{self, say};
use crate::ui::layout::Arrangement;
use crate::ui::panels::SidePanel;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct ShelfPanel {
    root: gtk::Box,
    strip: gtk::Box,
    open: gtk::Label,
    back: gtk::Button,
    recent: gtk::Grid,
    course: CourseCards,
    shown: RefCell<Vec<Bookmark>>,
    sender: Sender,
}

impl SidePanel for ShelfPanel {
    type Data = ShelfView;
    const ARRANGEMENT: Arrangement = Arrangement::Shelf;

    fn new(sender: &Sender) -> ShelfPanel {
        let strip = widgets::column();
        let open = widgets::line("");
        let back = widgets::button(BACK_TO_LESSON);
        let new = widgets::button(NEW_LESSON);
        let cards = widgets::column();
        let recent = section(&cards, &heading(&say!("shelf-recent")));
        recent.set_visible(false);
        let course = CourseCards::new(&cards, sender);
        course.up_next.add_css_class("large");
        strip.append(&course.up_next);
        strip.append(&widgets::button(PLACEMENT_TEST));
        strip.append(&new);
        strip.append(&widgets::button(OPEN));
        open.set_vexpand(true);
        open.set_yalign(1.0);
        open.add_css_class("faint");
        strip.append(&open);
        strip.append(&back);

        let [games, _] = [(say!("shelf-mini-games"), false), (say!("shelf-drills"), true)].map(|(name, are_drills)| {
            let games = Practice::all().filter(|game| game.is_drill() == are_drills);
            let grid = section(&cards, &heading(&name));
            fill(&grid, games.map(|game| practice_card(game, sender)));
            grid
        });
        let tools = [(RULE_BOOK, say!("shelf-rule-book")), (STAR_ROUTES, say!("shelf-star-routes"))];
        let tool_card = |(command, words): (Command, String)| {
            ShelfCard::new(&command.label(), None, sender, move || command.into()).saying(&words).root
        };
        fill(&section(&cards, &heading(&say!("shelf-beside"))), tools.into_iter().map(tool_card));
        cards.set_margin_start(8);
        cards.set_margin_end(8);
        let root = widgets::column();
        let scroller = widgets::scroller(&say!("shelf"), &cards);
        // A bar that stays in sight shows that there is more.
        scroller.set_overlay_scrolling(false);
        let places = [(say!("shelf-course"), &course.years[0]), (say!("shelf-games"), &games)];
        let places = widgets::button_row(&places.map(|(name, grid)| jump_button(&name, grid, &scroller)));
        strip.insert_child_after(&places, Some(&course.up_next));
        strip.insert_child_after(&jump_button(&say!("shelf-second-year"), &course.years[1], &scroller), Some(&places));
        root.append(&scroller);
        ShelfPanel { root, strip, open, back, recent, course, shown: RefCell::default(), sender: sender.clone() }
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
        self.course.render(&shelf.course);
        self.back.set_visible(shelf.open.is_some());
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
        let file = PathBuf::from(path);
        let card = ShelfCard::new(&lesson_name(&file.clone()), None, &self.sender, move || {
            LessonsInput::Open(file.clone(), None).into()
        });
        card.root.set_tooltip_text(Some(path));
        card.saying(&progress).root
    }
}

fn practice_card(practice: Practice, sender: &Sender) -> gtk::Button {
    let name = text::practice::title(practice);
    let picture = Scene::new(practice.board(), Color::White);
    let card = ShelfCard::new(&name, Some(picture), sender, move || Event::Play(Play { practice, start: None }));
    card.saying(&text::practice::goal(practice)).root
}
