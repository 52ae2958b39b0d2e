//! The rules of the book. Their examples are in `rules.toml`, and their words in the catalogue.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::{NodeId, Record};
use crate::notation::parse_move;
use crate::rules::{Move, Position, Square};
use crate::text::Message;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    chapter: String,
    words: String,
    fen: String,
    /// Moves that have been made before the example begins.
    #[serde(default)]
    before: String,
    show: Show,
    /// What the test checks.
    #[cfg_attr(not(test), expect(dead_code))]
    claim: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Show {
    Board,
    Marks(String),
    Refusal(String, String),
    Moves(String),
}

/// A rule's example, as a page.
#[derive(Clone, Debug)]
pub struct Example {
    pub page: Record,
    /// Where it begins, after any moves that lead up to it.
    pub start: NodeId,
    pub pointer: Pointer,
}

/// What is pointed out as an example begins.
#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    Nothing,
    /// The moves of the piece on this square.
    Marks(Square),
    /// Why the piece on one square may not go to the other.
    Refusal(Square, Square),
}

#[derive(Default, Deserialize)]
struct Book {
    rule: Vec<Rule>,
}

/// The tests read every rule, so a slip in the file cannot ship.
pub fn rules() -> &'static [Rule] {
    static BOOK: LazyLock<Book> = LazyLock::new(|| toml::from_str(include_str!("rules.toml")).unwrap_or_default());
    &BOOK.rule
}

impl Rule {
    pub(super) fn named(words: &str) -> Option<&'static Rule> {
        rules().iter().find(|rule| rule.words == words)
    }

    pub fn chapter(&self) -> String {
        Message::new(self.chapter.clone()).say()
    }

    pub fn title(&self) -> String {
        Message::new(self.words.clone()).say()
    }

    pub fn text(&self) -> String {
        Message::new(format!("{}.text", self.words)).say()
    }

    /// What the example shows, in a sentence.
    pub fn example_words(&self) -> String {
        Message::new(format!("{}.example", self.words)).say()
    }

    pub fn example(&self) -> Option<Example> {
        let mut page = Record::new(self.fen.parse().ok()?);
        let start = add_line(&mut page, NodeId::ROOT, &self.before)?;
        let pointer = match &self.show {
            Show::Board => Pointer::Nothing,
            Show::Marks(square) => Pointer::Marks(square.parse().ok()?),
            Show::Refusal(from, to) => Pointer::Refusal(from.parse().ok()?, to.parse().ok()?),
            Show::Moves(moves) => {
                add_line(&mut page, start, moves)?;
                Pointer::Nothing
            }
        };
        Some(Example { page, start, pointer })
    }
}

/// Adds the named moves to a page, and gives the node of the last.
fn add_line(page: &mut Record, after: NodeId, text: &str) -> Option<NodeId> {
    let (_, moves) = read_line(*page.position(after), text)?;
    Some(moves.into_iter().fold(after, |node, mv| page.add(node, Some(mv))))
}

/// The moves, and the position after them.
pub(super) fn read_line(mut position: Position, text: &str) -> Option<(Position, Vec<Move>)> {
    let mut moves = Vec::new();
    for word in text.split_whitespace() {
        let mv = parse_move(&position, word).ok()?;
        position = position.after(mv);
        moves.push(mv);
    }
    Some((position, moves))
}

#[cfg(test)]
impl Rule {
    pub fn claim(&self) -> &str {
        &self.claim
    }
}
