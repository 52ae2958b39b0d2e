//! The built-in lessons and the rule book. Their positions are in the TOML files here, and their words in the catalogue.

mod emblem;
mod pages;
mod phrasebook;
pub mod placement;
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
use crate::notation::{Binder, with_note};
use crate::rules::{Drawing, Position};
use crate::teach::lesson::{MoveNaming, page, writing};
use crate::teach::skills::{Skill, TaskProfile};
use crate::text::{Message, say, sentences};

const FILES: [&str; 60] = [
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
    include_str!("lessons/31-counting.toml"),
    include_str!("lessons/32-protect.toml"),
    include_str!("lessons/33-interpose.toml"),
    include_str!("lessons/34-all-defences.toml"),
    include_str!("lessons/35-threats.toml"),
    include_str!("lessons/36-stop-mate.toml"),
    include_str!("lessons/37-knight-forks.toml"),
    include_str!("lessons/38-queen-forks.toml"),
    include_str!("lessons/39-every-fork.toml"),
    include_str!("lessons/40-legal.toml"),
    include_str!("lessons/41-using-a-pin.toml"),
    include_str!("lessons/42-remove.toml"),
    include_str!("lessons/43-lure-away.toml"),
    include_str!("lessons/44-push-and-pull.toml"),
    include_str!("lessons/45-double-check.toml"),
    include_str!("lessons/46-trapping.toml"),
    include_str!("lessons/47-in-between.toml"),
    include_str!("lessons/48-back-rank.toml"),
    include_str!("lessons/49-mate-pictures.toml"),
    include_str!("lessons/50-longer-mates.toml"),
    include_str!("lessons/51-sound-openings.toml"),
    include_str!("lessons/52-opening-traps.toml"),
    include_str!("lessons/53-trading.toml"),
    include_str!("lessons/54-pawn-square.toml"),
    include_str!("lessons/55-opposition.toml"),
    include_str!("lessons/56-passed-pawns.toml"),
    include_str!("lessons/57-rook-and-pawn.toml"),
    include_str!("lessons/58-stalemate-tricks.toml"),
    include_str!("lessons/59-tournament.toml"),
    include_str!("lessons/60-opera.toml"),
];
/// The number of each term's last lesson.
const TERM_ENDS: [usize; 6] = [11, 22, 30, 40, 50, 60];
pub const TERMS_IN_A_YEAR: usize = 3;
const MINUTES_AWAY: u8 = 5;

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
    /// Earlier ones that it is about.
    #[serde(default)]
    revises: Vec<Skill>,
    /// What the tests allow from this lesson on.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code))]
    teaches: Vec<String>,
    /// The index of the page that is its picture.
    #[serde(default)]
    cover: usize,
    pub emblem: Emblem,
    /// A task on the lesson before.
    recall: Option<Sketch>,
    /// The board for the work away from the screen, where its words ask for another than the cover.
    away: Option<Sketch>,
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

/// The lesson of this number, counted from 1.
pub fn lesson(number: usize) -> Option<&'static Lesson> {
    lessons().get(number.checked_sub(1)?)
}

/// The terms of both years, each with its number and its lessons.
pub fn terms() -> Vec<(usize, &'static [Lesson])> {
    let starts = iter::once(0).chain(TERM_ENDS);
    (1..).zip(starts.zip(TERM_ENDS).map(|(start, end)| &lessons()[start..end])).collect()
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

    /// The skills that it teaches or revises.
    pub fn subjects(&self) -> Vec<Skill> {
        [&self.skills[..], &self.revises].concat()
    }

    pub fn cover(&self) -> (Position, Vec<Drawing>) {
        let first = self.part.iter().flat_map(LessonPart::records).flatten().nth(self.cover);
        first.map_or((Position::empty(), Vec::new()), |it| (*it.start(), it.notes(NodeId::ROOT).drawings.clone()))
    }

    fn title_page(&self, cover: Position) -> Record {
        let today = say!("course-today", aim = self.aim());
        let mut page = blank(cover, &self.numbered_title(), &today, &self.said(".note"));
        writing::set_learnt(&mut page, &self.said(".learnt"));
        page
    }

    fn recall_page(&self, sketch: &Sketch) -> Option<Record> {
        let before = lesson(self.number - 1)?;
        let mut page = sketch.page("course-part-recall")?;
        let note = sentences([page::note(&page, NodeId::ROOT), before.said(".learnt")]);
        let comment = &mut page.notes_mut(NodeId::ROOT).comment;
        *comment = with_note(comment, &note);
        Some(page)
    }

    fn away_page(&self, cover: Position) -> Record {
        let board = self.away.as_ref().and_then(Sketch::position).unwrap_or(cover);
        let mut page = blank(board, &say!("course-away"), &self.said(".away"), &say!("course-away-note"));
        writing::set_minutes_away(&mut page, MINUTES_AWAY);
        page
    }

    fn records(&self) -> impl Iterator<Item = Option<Record>> {
        let (cover, _) = self.cover();
        iter::once(Some(self.title_page(cover)))
            .chain(self.recall.iter().map(|sketch| self.recall_page(sketch)))
            .chain(self.part.iter().flat_map(LessonPart::records))
            .chain([Some(self.away_page(cover)), self.game.game(&self.said(".lookout"))])
    }

    pub fn move_naming(&self) -> MoveNaming {
        let latest = lessons()[..self.number].iter().flat_map(|lesson| &lesson.skills).max();
        latest.map_or(MoveNaming::Squares, |skill| skill.move_naming())
    }

    pub fn pages(&self) -> Binder {
        Binder::of(self.records().flatten().map(|mut record| {
            record.set_tag("StudyName", Some(format!("{}: {}", say!("course-name"), self.numbered_title())));
            if page::stated_task(&record).is_some_and(|task| task.has_answer()) && !TaskProfile::has_tags(&record) {
                TaskProfile::write_tags(&mut record, &self.subjects(), None);
            }
            writing::set_move_naming(&mut record, self.move_naming());
            record.into()
        }))
    }
}
