//! Writes a record in PGN's export format.

use super::comment::{PARAGRAPH_BREAK, comment_text, plain_text};
use super::tags::{MINI_GAME, rules_of, tag_line, variant_of};
use crate::game::{NodeId, Record, Step, Verdict};
use crate::notation::{NULL_MOVE, san};
use crate::rules::{Color, Position, Rules};

/// The Seven Tag Roster before Result, with what stands for "not known".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

const WIDTH: usize = 79;

/// One game, ending with a line end.
pub(crate) fn write_pgn(record: &Record) -> String {
    let mut page = Page { text: tags(record) + "\n", column: 0, prefix: String::new() };
    let root = record.notes(NodeId::ROOT);
    page.comment(&comment_text(&root.comment, &root.drawings));
    // Black's move needs its number unless it directly follows White's.
    let mut follows_move = false;
    for step in record.walk() {
        match step {
            Step::Move(node) => follows_move = page.annotated_move(record, node, follows_move),
            Step::OpenVariation => {
                page.prefix.push('(');
                follows_move = false;
            }
            Step::CloseVariation => {
                page.close_variation();
                follows_move = false;
            }
        }
    }
    page.word(Verdict::score(record.verdict()));
    page.text + "\n"
}

fn tags(record: &Record) -> String {
    let mut text = String::new();
    let mut others: Vec<_> = record.tags.iter().collect();
    for (name, unknown) in ROSTER {
        let known = others.iter().position(|tag| tag.0 == name).map(|at| others.remove(at));
        text += &tag_line(name, known.map_or(unknown, |tag| &tag.1));
    }
    text += &tag_line("Result", Verdict::score(record.verdict()));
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
    text.extend(record.start().mini_game().map(|game| tag_line(MINI_GAME, &game.code())));
    let fen = record.start().with_rules(Rules::Fide).to_string();
    if fen != Position::start().to_string() {
        text += &tag_line("SetUp", "1");
        text += &tag_line("FEN", &fen);
    }
    text
}

/// Text that wraps.
struct Page {
    text: String,
    column: usize,
    /// Opening brackets, which stay with the next word.
    prefix: String,
}

impl Page {
    /// Says whether the move was the last thing written, glyphs apart.
    fn annotated_move(&mut self, record: &Record, node: NodeId, follows_move: bool) -> bool {
        let (before, notes) = (record.position_before(node), record.notes(node));
        let has_preface = self.comment(&plain_text(&notes.preface));
        let name = record.mv(node).map_or(NULL_MOVE.into(), |mv| san(before, mv));
        match before.turn() {
            Color::White => self.word(&format!("{}. {name}", before.move_number())),
            Color::Black if follows_move && !has_preface => self.word(&name),
            Color::Black => self.word(&format!("{}... {name}", before.move_number())),
        }
        notes.glyphs.iter().for_each(|glyph| self.word(&format!("${glyph}")));
        !self.comment(&comment_text(&notes.comment, &notes.drawings))
    }

    /// Says whether there was anything to write.
    fn comment(&mut self, text: &str) -> bool {
        if text.is_empty() {
            return false;
        }
        for (number, paragraph) in format!("{{{text}}}").split(PARAGRAPH_BREAK).enumerate() {
            if number > 0 {
                self.text += PARAGRAPH_BREAK;
                self.column = 0;
            }
            let mut rest = paragraph;
            while !rest.is_empty() {
                let (word, after) = rest.split_at(unbroken_length(rest));
                self.word(word);
                rest = after.strip_prefix(' ').unwrap_or(after);
            }
        }
        true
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
        // At the start of a line, these would read as an escape or as a tag.
        if self.column > 0 || word.starts_with(['%', '[']) {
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

/// The length of the first word. A command counts as one, since some programs miss one that is wrapped.
fn unbroken_length(text: &str) -> usize {
    let is_command = text.strip_prefix('{').unwrap_or(text).starts_with("[%");
    let command = if is_command { text.bytes().take(WIDTH * 4).position(|byte| byte == b']') } else { None };
    let from = command.unwrap_or(0);
    text[from..].find(' ').map_or(text.len(), |at| from + at)
}
