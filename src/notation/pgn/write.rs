//! Writes a record in PGN's export format.

use std::collections::HashMap;

use super::comment::{comment_text, plain_text};
use super::tags::{MINI_GAME, rules_of, tag_line, variant_of};
use crate::game::{GameResult, NodeId, Record, Step};
use crate::notation::{NULL_MOVE, san};
use crate::rules::{Color, Position, Rules};

/// The Seven Tag Roster before Result, with what stands for "not known".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

const WIDTH: usize = 79;

/// The `%` lines of a game, by where they are to stand.
#[derive(Default)]
pub struct EscapeLines<'a> {
    pub below_the_tags: Vec<&'a str>,
    pub before_moves: HashMap<NodeId, Vec<&'a str>>,
    pub before_the_result: Vec<&'a str>,
}

/// Writes one game, and a line end after it.
pub(crate) fn write_pgn(record: &Record) -> String {
    write_around(record, &EscapeLines::default())
}

/// Writes one game with these lines in it.
pub fn write_around(record: &Record, escapes: &EscapeLines) -> String {
    let mut setter = Typesetter { text: tags(record) + "\n", column: 0, prefix: String::new() };
    setter.whole_lines(&escapes.below_the_tags);
    let root = record.notes(NodeId::ROOT);
    setter.comment(&comment_text(&root.comment, &root.drawings));
    // Black's move needs its number unless it directly follows White's.
    let mut follows_move = false;
    for step in record.walk() {
        match step {
            Step::Move(node) => {
                if let Some(lines) = escapes.before_moves.get(&node) {
                    setter.whole_lines(lines);
                    follows_move = false;
                }
                follows_move = setter.annotated_move(record, node, follows_move);
            }
            Step::OpenVariation => {
                setter.prefix.push('(');
                follows_move = false;
            }
            Step::CloseVariation => {
                setter.close_variation();
                follows_move = false;
            }
        }
    }
    setter.whole_lines(&escapes.before_the_result);
    setter.word(GameResult::score(record.verdict()));
    setter.text + "\n"
}

fn tags(record: &Record) -> String {
    let mut text = String::new();
    let mut others: Vec<_> = record.tags.iter().collect();
    for (name, unknown) in ROSTER {
        let known = others.iter().position(|tag| tag.0 == name).map(|at| others.remove(at));
        text += &tag_line(name, known.map_or(unknown, |tag| &tag.1));
    }
    text += &tag_line("Result", GameResult::score(record.verdict()));
    let rules = record.start().rules();
    let is_variant = |name: &str| name.eq_ignore_ascii_case("Variant");
    // The record itself has the last word on its result, its start and its rules.
    others.retain(|(name, value)| {
        !["Result", "SetUp", "FEN"].iter().any(|own| name.eq_ignore_ascii_case(own))
            && (!is_variant(name) || rules_of(value) == Some(rules))
    });
    text.extend(others.iter().map(|(name, value)| tag_line(name, value)));
    if let Some(variant) = variant_of(rules).filter(|_| !others.iter().any(|tag| is_variant(&tag.0))) {
        text += &tag_line("Variant", variant);
    }
    if let Some(game) = record.start().mini_game() {
        text += &tag_line(MINI_GAME, &game.code());
    }
    let fen = record.start().with_rules(Rules::Fide).to_string();
    if fen != Position::start().to_string() {
        text += &tag_line("SetUp", "1");
        text += &tag_line("FEN", &fen);
    }
    text
}

/// Lays out the moves in lines. It never breaks a comment, since readers show such a break as the author's.
struct Typesetter {
    text: String,
    column: usize,
    /// Opening brackets, which stay with the next word.
    prefix: String,
}

impl Typesetter {
    /// Says whether the move was the last thing written, glyphs apart.
    fn annotated_move(&mut self, record: &Record, node: NodeId, follows_move: bool) -> bool {
        let before = record.position_before(node);
        let notes = record.notes(node);
        let has_preface = self.comment(&plain_text(&notes.preface));
        let name = record.mv(node).map_or(NULL_MOVE.into(), |mv| san(before, mv));
        match before.turn() {
            Color::White => self.word(&format!("{}. {name}", before.move_number())),
            Color::Black if follows_move && !has_preface => self.word(&name),
            Color::Black => self.word(&format!("{}... {name}", before.move_number())),
        }
        for glyph in &notes.glyphs {
            self.word(&format!("${glyph}"));
        }
        !self.comment(&comment_text(&notes.comment, &notes.drawings))
    }

    /// Says whether there was anything to write.
    fn comment(&mut self, text: &str) -> bool {
        if text.is_empty() {
            return false;
        }
        let braced = format!("{{{text}}}");
        let mut lines = braced.split('\n');
        self.word(lines.next().unwrap_or_default());
        for line in lines {
            self.new_line();
            self.text += line;
            self.column = line.chars().count();
        }
        true
    }

    fn whole_lines(&mut self, lines: &[&str]) {
        for line in lines {
            if self.column > 0 {
                self.new_line();
            }
            self.text += line;
            self.new_line();
        }
    }

    fn close_variation(&mut self) {
        if self.column >= WIDTH {
            self.new_line();
        }
        self.text.push(')');
        self.column += 1;
    }

    fn word(&mut self, word: &str) {
        let length = self.prefix.len() + word.chars().count();
        if self.column > 0 && self.column + 1 + length > WIDTH {
            self.new_line();
        }
        if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend(self.prefix.drain(..));
        self.text += word;
        self.column += length;
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
