//! The course on the shelf.

use std::cell::RefCell;

use gtk::prelude::*;

use super::card::{ShelfCard, fill, section};
use crate::app::event::LessonsInput;
use crate::app::view::{CourseStanding, LessonProgress};
use crate::board::Scene;
use crate::course::{self, Lesson};
use crate::rules::Color;
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct CourseCards {
    /// The place of one more card, for the lesson to teach now.
    pub up_next: gtk::Box,
    pub first_term: gtk::Grid,
    cards: Vec<ShelfCard>,
    shown: RefCell<Option<CourseStanding>>,
    sender: Sender,
}

fn card(lesson: &'static Lesson, picture: Option<Scene>, sender: &Sender) -> ShelfCard {
    ShelfCard::new(&lesson.numbered_title(), picture, sender, move || LessonsInput::Course(lesson, None).into())
}

impl CourseCards {
    pub fn new(shelf: &gtk::Box, sender: &Sender) -> CourseCards {
        let mut cards = Vec::new();
        let [first_term, ..] = course::terms().map(|(term, lessons)| {
            let grid = section(shelf, &say!("course-term", term = term));
            let first = cards.len();
            cards.extend(lessons.iter().map(|lesson| {
                let (position, drawings) = lesson.cover();
                card(lesson, Some(Scene { drawings, ..Scene::new(position, Color::White) }), sender)
            }));
            fill(&grid, cards[first..].iter().map(|card| card.root.clone()));
            grid
        });
        CourseCards { up_next: widgets::column(), first_term, cards, shown: RefCell::default(), sender: sender.clone() }
    }

    pub fn render(&self, standing: &CourseStanding) {
        if self.shown.replace(Some(standing.clone())).as_ref() == Some(standing) {
            return;
        }
        for ((card, lesson), &progress) in self.cards.iter().zip(course::lessons()).zip(&standing.progress) {
            widgets::set_class(&card.root, "taught", progress == LessonProgress::Taught);
            card.detail.set_text(&match progress {
                LessonProgress::NotBegun => lesson.aim(),
                LessonProgress::Stopped { page, pages } => say!("shelf-stopped", number = page, pages = pages),
                LessonProgress::Taught => say!("shelf-lesson-taught"),
            });
        }
        let next = card(&course::lessons()[standing.up_next], None, &self.sender).saying(&say!("shelf-up-next")).root;
        next.add_css_class("up-next");
        widgets::set_name(&next, &say!("shelf-up-next"));
        widgets::empty(&self.up_next);
        self.up_next.append(&next);
    }
}
