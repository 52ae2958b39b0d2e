//! A part of a lesson as its file has it, and the pages that are made of that.

use serde::Deserialize;

use super::rule_book::{Example, Pointer, Rule, read_line};
use crate::game::{NodeId, Record};
use crate::notation::{parse_move, with_note, with_words};
use crate::rules::{Color, Drawing, Ink, Position, Square, attacks};
use crate::teach::lesson::{Motif, MotifKind, Query, Task, page, writing};
use crate::teach::practice::Practice;
use crate::teach::skills::{Skill, TaskProfile};
use crate::text::{Message, pattern, say, sentences, skill};

/// Pages that share their words.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct LessonPart {
    pub words: String,
    /// A rule of the rule book, which takes the place of pages.
    rule: Option<String>,
    /// What the first move of each line shows.
    pub idea: Option<MotifKind>,
    /// Whether the tests allow that moves outside its lines are as good.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code))]
    pub has_other_good_moves: bool,
    /// Whether its tasks ask the child to judge or defend, where the tests cannot see that.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code))]
    pub judges: bool,
    #[serde(default)]
    pub pages: Vec<Sketch>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Sketch {
    fen: Option<String>,
    /// The moves from the starting position, which take the place of `fen`.
    opening: String,
    task: String,
    /// A [`Query`], which takes the place of `task`.
    ask: Option<String>,
    moves: String,
    /// Other first moves that are right.
    also: String,
    /// The page's own rule, such as "castle".
    must: Option<String>,
    /// The arrows and rings, such as "Ge2e4 Rd5". "3:Ge2e4" is drawn after the third move.
    draw: String,
    /// Its main skill, which is named once it is solved, unless its part has more to say.
    pub skill: Option<Skill>,
}

pub(super) fn blank(position: Position, title: &str, words: &str, note: &str) -> Record {
    let mut record = Record::new(position);
    writing::set_title(&mut record, title);
    writing::set_task(&mut record, &Task::Show);
    writing::set_bottom(&mut record, Color::White);
    record.notes_mut(NodeId::ROOT).comment = with_note(&with_words("", words), note);
    record
}

impl Sketch {
    pub fn position(&self) -> Option<Position> {
        self.fen.as_ref().map_or_else(|| Some(read_line(Position::start(), &self.opening)?.0), |fen| fen.parse().ok())
    }

    /// The page of a closing game, with the thing to look out for in it.
    pub fn game(&self, lookout: &str) -> Option<Record> {
        let task @ Task::Play(game) = self.task.parse().ok()? else { return None };
        let board = if self.fen.is_some() { self.position()? } else { game.board() };
        let (words, note) = match game {
            Practice::Contest(_) | Practice::Chess => (say!("course-game-words"), say!("course-game-note")),
            Practice::Solo(_) => (say!("course-puzzle-words"), say!("course-puzzle-note")),
        };
        let words = sentences([words, lookout.into()]);
        let mut record = blank(board, &crate::text::practice::title(game), &words, &note);
        writing::set_task(&mut record, &task);
        Some(record)
    }

    /// Its page outside any part, with these words.
    pub fn page(&self, words: &str) -> Option<Record> {
        LessonPart { words: words.into(), ..LessonPart::default() }.of_sketch(self)
    }
}

impl LessonPart {
    /// Its pages. `None` stands for one with a slip in it, which the tests do not let ship.
    pub fn records(&self) -> impl Iterator<Item = Option<Record>> {
        let shared = self.rule.iter().map(|rule| self.of_rule(Rule::named(rule)?));
        shared.chain(self.pages.iter().map(|sketch| self.of_sketch(sketch)))
    }

    fn said(&self, attribute: &str, color: Color) -> Option<String> {
        Message::new(format!("{}{attribute}", self.words)).with("color", color).say_if_known()
    }

    fn of_rule(&self, rule: &Rule) -> Option<Record> {
        let Example { page, start, pointer } = rule.example()?;
        let position = *page.position(start);
        // A move that is refused is only drawn, so the words must say what is wrong with it.
        let why = if let Pointer::Refusal(..) = pointer { rule.example_words() } else { String::new() };
        let mut record =
            blank(position, &rule.title(), &sentences([rule.text(), why]), &self.said(".note", Color::White)?);
        let moves = page.line_to(page.main_line_end()).split_off(page.line_to(start).len());
        let end = moves.iter().fold(NodeId::ROOT, |node, &mv| record.add(node, mv));
        if end != NodeId::ROOT {
            record.notes_mut(end).comment = rule.example_words();
        }
        record.notes_mut(NodeId::ROOT).drawings = match (pointer, moves.first()) {
            (Pointer::Marks(from), _) => reach(&position, from),
            (Pointer::Refusal(from, to), _) => vec![Drawing { from, to, ink: Ink::Red }],
            (Pointer::Nothing, Some(Some(first))) => vec![Drawing { from: first.from, to: first.to, ink: Ink::Green }],
            (Pointer::Nothing, _) => Vec::new(),
        };
        Some(record)
    }

    fn of_sketch(&self, sketch: &Sketch) -> Option<Record> {
        let position = sketch.position()?;
        let said = |attribute: &str| self.said(attribute, position.turn());
        let mut record = blank(position, &said("")?, &said(".words")?, &said(".note")?);
        if let Some(cue) = said(".cue") {
            writing::set_cue(&mut record, &cue);
        }
        let mut nodes = vec![NodeId::ROOT];
        for (number, mv) in (1..).zip(read_line(position, &sketch.moves)?.1) {
            nodes.push(record.add(*nodes.last()?, Some(mv)));
            record.notes_mut(nodes[number]).comment = said(&format!(".after-{number}")).unwrap_or_default();
        }
        for code in sketch.draw.split_whitespace() {
            let (after, code) = code.split_once(':').unwrap_or(("0", code));
            record.notes_mut(*nodes.get(after.parse::<usize>().ok()?)?).drawings.push(Drawing::from_code(code)?);
        }
        for name in sketch.also.split_whitespace() {
            let node = record.add(NodeId::ROOT, Some(parse_move(&position, name).ok()?));
            record.notes_mut(node).glyphs.push(page::GOOD_MOVE);
        }
        match &sketch.ask {
            Some(code) => pattern::ask(&mut record, Query::read(code, &position)?),
            None => writing::set_task(&mut record, &sketch.task.parse().ok()?),
        }
        if let Some(rule) = &sketch.must {
            writing::set_rule(&mut record, rule);
            page::rule(&record)?;
        }
        if page::stated_task(&record)?.has_answer() {
            writing::face_the_solver(&mut record);
        }
        if let Some(skill) = sketch.skill {
            TaskProfile::write_tags(&mut record, &[skill], None);
        }
        // A mate in one that has something to say needs its moves, to say it after.
        if sketch.task == Task::Mate(1).to_string() && said(".solved").is_some() {
            for mv in crate::teach::puzzle::mates(&position) {
                record.add(NodeId::ROOT, Some(mv));
            }
        }
        for first in record.children(NodeId::ROOT).collect::<Vec<_>>() {
            let mv = record.mv(first)?;
            if let Some(kind) = self.idea {
                pattern::explain(&mut record, first, Motif::of_kind(kind, &position, mv)?);
            } else if let Some(motif) = sketch.skill.and_then(|it| skill::motif(it, &position, mv)) {
                pattern::explain(&mut record, first, motif);
            } else if let Some(words) = said(".solved").or_else(|| sketch.skill.map(idea_in_words)) {
                record.notes_mut(record.line_end(first)).comment = words;
            }
        }
        Some(record)
    }
}

fn idea_in_words(skill: Skill) -> String {
    say!("course-idea", title = skill::title(skill))
}

/// An arrow to the end of each way that a piece can go. A knight's would be a tangle, so it gets rings.
fn reach(position: &Position, from: Square) -> Vec<Drawing> {
    let all = position.destinations(from);
    let ends = all.iter().filter(|&to| !all.iter().any(|further| attacks::between(from, further).contains(to)));
    let start = |to| if attacks::knight(from).contains(to) || from.distance(to) == 1 { to } else { from };
    ends.map(|to| Drawing { from: start(to), to, ink: Ink::Green }).collect()
}
