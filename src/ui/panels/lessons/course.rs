//! The course on the shelf: a stop on the year's path for each lesson.

use std::cell::RefCell;

use gtk::prelude::*;

use super::card::{ShelfCard, section};
use super::path;
use crate::app::event::LessonsInput;
use crate::app::view::{CourseStanding, LessonProgress};
use crate::board::Image;
use crate::course::{self, Emblem, Lesson};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

pub struct CourseCards {
    /// The place of a card for the lesson to teach now.
    pub up_next: gtk::Box,
    pub years: Vec<gtk::Grid>,
    stops: Vec<Stop>,
    shown: RefCell<Option<CourseStanding>>,
    sender: Sender,
}

struct Stop {
    root: gtk::Button,
    star: Sprite,
    /// The page at which it has stopped.
    bookmark: gtk::Label,
}

fn picture_of(emblem: &Emblem) -> Sprite {
    let sprite = Sprite::new(None);
    let pieces = emblem.pieces();
    let places: &[((f64, f64), f64)] =
        if pieces.len() == 1 { &[((0.04, 0.0), 0.92)] } else { &[((-0.1, 0.08), 0.78), ((0.32, 0.08), 0.78)] };
    for (&piece, &(corner, side)) in pieces.iter().zip(places) {
        sprite.add_image(Image::Piece(piece), corner, side);
    }
    if let Some(sign) = emblem.sign {
        let (corner, side) = if pieces.is_empty() { ((0.13, 0.13), 0.74) } else { ((0.68, 0.52), 0.52) };
        sprite.add_image(Image::Sign(sign), corner, side);
    }
    sprite
}

impl Stop {
    fn new(lesson: &'static Lesson, term: usize, sender: &Sender) -> Stop {
        let picture = picture_of(&lesson.emblem);
        picture.set_css_classes(&["emblem", &format!("term-{term}")]);
        let star = Sprite::new(Some(Image::Star));
        star.add_css_class("star");
        star.set_halign(gtk::Align::End);
        star.set_valign(gtk::Align::Start);
        let bookmark =
            gtk::Label::builder().halign(gtk::Align::Center).valign(gtk::Align::End).css_classes(["bookmark"]);
        let bookmark = widgets::label_of(bookmark, "");
        let disc = widgets::overlay(&picture);
        disc.set_halign(gtk::Align::Center);
        disc.add_overlay(&star);
        disc.add_overlay(&bookmark);
        let title = widgets::line(&lesson.numbered_title());
        title.set_wrap(true);
        title.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        title.set_max_width_chars(4);
        title.set_lines(3);
        title.set_xalign(0.5);
        title.set_justify(gtk::Justification::Center);
        title.add_css_class("name");
        let face = gtk::Box::new(gtk::Orientation::Vertical, 0);
        face.append(&disc);
        face.append(&title);
        let root = gtk::Button::builder().child(&face).css_classes(["stop"]).focus_on_click(false).build();
        widgets::set_name(&root, &lesson.numbered_title());
        let sender = sender.clone();
        root.connect_clicked(move |_| sender.send(LessonsInput::Course(lesson, None)));
        Stop { root, star, bookmark }
    }

    fn render(&self, lesson: &Lesson, progress: LessonProgress) {
        let (sign, state) = match progress {
            LessonProgress::NotBegun => (None, String::new()),
            LessonProgress::Stopped { page, pages } => (
                Some(say!("page-of", number = page, pages = pages)),
                say!("shelf-stopped", number = page, pages = pages),
            ),
            LessonProgress::Taught => (Some("✓".into()), say!("shelf-lesson-taught")),
        };
        let about = crate::text::sentences([lesson.aim(), state.clone()]);
        self.star.set_visible(progress == LessonProgress::Taught);
        widgets::show_text(&self.bookmark, sign.as_deref());
        widgets::set_name(&self.bookmark, &state);
        self.root.set_tooltip_text(Some(&about));
        self.root.update_property(&[gtk::accessible::Property::Description(&about)]);
    }
}

/// Puts one year's path on the shelf.
fn add_year(shelf: &gtk::Box, terms: &[(usize, &'static [Lesson])], sender: &Sender) -> (gtk::Grid, Vec<Stop>) {
    let places = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).build();
    let legend = widgets::row();
    let mut stops = Vec::new();
    for (in_year, &(term, lessons)) in (1..).zip(terms) {
        let name = widgets::label_of(gtk::Label::builder().hexpand(true), &say!("course-term", term = term));
        name.set_css_classes(&["term", &format!("term-{in_year}")]);
        legend.append(&name);
        stops.extend(lessons.iter().map(|lesson| Stop::new(lesson, in_year, sender)));
    }
    for (index, stop) in stops.iter().enumerate() {
        let (column, row) = path::place_of(index);
        places.attach(&stop.root, column as i32, row as i32, 1, 1);
    }
    let year = section(shelf, &legend);
    // They share one cell, so the road lies under the stops.
    year.attach(&path::road(stops.len()), 0, 0, 1, 1);
    year.attach(&places, 0, 0, 1, 1);
    (year, stops)
}

impl CourseCards {
    pub fn new(shelf: &gtk::Box, sender: &Sender) -> CourseCards {
        let mut years = Vec::new();
        let mut stops = Vec::new();
        for terms in course::terms().chunks(course::TERMS_IN_A_YEAR) {
            let (year, its_stops) = add_year(shelf, terms, sender);
            years.push(year);
            stops.extend(its_stops);
        }
        CourseCards { up_next: widgets::column(), years, stops, shown: RefCell::default(), sender: sender.clone() }
    }

    pub fn render(&self, standing: &CourseStanding) {
        if self.shown.replace(Some(standing.clone())).as_ref() == Some(standing) {
            return;
        }
        for ((stop, lesson), &progress) in self.stops.iter().zip(course::lessons()).zip(&standing.progress) {
            stop.render(lesson, progress);
            widgets::set_class(&stop.root, "next", lesson.number == standing.up_next + 1);
        }
        let lesson = &course::lessons()[standing.up_next];
        let open = move || LessonsInput::Course(lesson, None).into();
        let next =
            ShelfCard::new(&lesson.numbered_title(), None, &self.sender, open).saying(&say!("shelf-up-next")).root;
        next.add_css_class("up-next");
        widgets::set_name(&next, &say!("shelf-up-next"));
        widgets::empty(&self.up_next);
        self.up_next.append(&next);
    }
}
