//! The built-in lessons and the rule book. Their positions are in the TOML files here, and their words in the catalogue.

mod emblem;
mod pages;
mod phrasebook;
pub mod rule_book;
pub mod syllabus;
#[cfg(test)]
mod tests;

use std::iter;
use std::sync::LazyLock;

pub use emblem::Emblem;
use pages::{LessonPart, Sketch, blank};
pub use phrasebook::Phrasebook;
use serde::Deserialize;

use crate::game::{NodeId, Record};
use crate::notation::Binder;
use crate::rules::{Drawing, Position};
use crate::teach::lesson::{page, writing};
use crate::teach::skills::{Skill, TaskProfile};
use crate::text::{Message, say};

const FILES: [&str; 30] = [
    include_str!("lessons/01-board.toml"),
    include_str!("lessons/02-pawn.toml"),
    include_str!("lessons/03-rook.toml"),
    include_str!("lessons/04-bishop.toml"),
    include_str!("lessons/05-queen.toml"),
    include_str!("lessons/06-knight.toml"),
    include_str!("lessons/07-king.toml"),
    include_str!("lessons/08-taking.toml"),
    include_str!("lessons/09-attacking.toml"),
    include_str!("lessons/10-defending.toml"),
    include_str!("lessons/11-values.toml"),
    include_str!("lessons/12-check.toml"),
    include_str!("lessons/13-escapes.toml"),
    include_str!("lessons/14-mate.toml"),
    include_str!("lessons/15-patterns.toml"),
    include_str!("lessons/16-draws.toml"),
    include_str!("lessons/17-castling.toml"),
    include_str!("lessons/18-promotion.toml"),
    include_str!("lessons/19-writing.toml"),
    include_str!("lessons/20-ladder.toml"),
    include_str!("lessons/21-queen-mate.toml"),
    include_str!("lessons/22-rook-mate.toml"),
    include_str!("lessons/23-opening.toml"),
    include_str!("lessons/24-scholar.toml"),
    include_str!("lessons/25-forks.toml"),
    include_str!("lessons/26-pins.toml"),
    include_str!("lessons/27-skewers.toml"),
    include_str!("lessons/28-discovered.toml"),
    include_str!("lessons/29-mate-in-two.toml"),
    include_str!("lessons/30-king-and-pawn.toml"),
];
/// How many lessons come before the second term and the third.
const TERMS: [usize; 2] = [11, 22];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its place in the course, counted from 1.
    #[serde(skip)]
    pub number: usize,
    words: String,
    /// Those that it is the first to teach.
    #[serde(default)]
    pub skills: Vec<Skill>,
    /// What the tests allow from this lesson on.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code))]
    teaches: Vec<String>,
    /// The index of the page that is its picture.
    #[serde(default)]
    cover: usize,
    pub emblem: Emblem,
    game: Sketch,
    part: Vec<LessonPart>,
}

/// Every lesson, in order. The tests read them all, so a slip in a file cannot ship.
pub fn lessons() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        (1..).zip(FILES).filter_map(|(number, file)| Some(Lesson { number, ..toml::from_str(file).ok()? })).collect()
    });
    &ALL
}

/// The three terms, each with its number and its lessons.
pub fn terms() -> [(usize, &'static [Lesson]); 3] {
    let all = lessons();
    let [second, third] = TERMS;
    [(1, &all[..second]), (2, &all[second..third]), (3, &all[third..])]
}

impl Lesson {
    /// The name by which the settings keep its progress, so never rename one.
    pub fn name(&self) -> &str {
        &self.words
    }

    fn said(&self, attribute: &str) -> String {
        Message::new(format!("{}{attribute}", self.words)).say()
    }

    pub fn title_message(&self) -> Message {
        Message::new(self.words.clone())
    }

    pub fn title(&self) -> String {
        self.title_message().say()
    }

    pub fn numbered_title(&self) -> String {
        say!("course-numbered", number = self.number, title = self.title())
    }

    pub fn aim(&self) -> String {
        self.said(".aim")
    }

    pub fn cover(&self) -> (Position, Vec<Drawing>) {
        let first = self.part.iter().flat_map(LessonPart::records).flatten().nth(self.cover);
        first.map_or((Position::empty(), Vec::new()), |it| (*it.start(), it.notes(NodeId::ROOT).drawings.clone()))
    }

    fn records(&self) -> impl Iterator<Item = Option<Record>> {
        let today = say!("course-today", aim = self.aim());
        let mut cover = blank(self.cover().0, &self.numbered_title(), &today, &self.said(".note"));
        writing::set_learnt(&mut cover, &self.said(".learnt"));
        iter::once(Some(cover)).chain(self.part.iter().flat_map(LessonPart::records)).chain([self.game.game()])
    }

    pub fn pages(&self) -> Binder {
        Binder::of(self.records().flatten().map(|mut record| {
            record.set_tag("StudyName", Some(format!("{}: {}", say!("course-name"), self.numbered_title())));
            if page::stated_task(&record).is_some_and(|task| task.has_answer()) {
                TaskProfile::write_tags(&mut record, &self.skills, None);
            }
            record.into()
        }))
    }
}
