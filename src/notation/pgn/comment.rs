//! The text of comments, and the marks that programs put among its words, such as `[%cal Ge2e4]` and `[#]`.

use super::chess_com;
use crate::game::Notes;
use crate::notation::typography::{count_line_ends, one_line};
use crate::rules::Drawing;

/// PGN cannot escape a brace, so we write its wide twin and read that back.
const BRACES: [(&str, &str); 2] = [("{", "｛"), ("}", "｝")];
/// Nor can it escape the start of a command among words, or the end of one within a note.
const COMMAND_START: (&str, &str) = ("[%", "［%");
const BRACKETS: [(&str, &str); 2] = [("[", "［"), ("]", "］")];
/// The command that holds the teacher's own note.
const NOTE: &str = "note";
/// ChessBase's order to print a diagram here.
const DIAGRAM: &str = "[#]";
/// ChessBase writes pieces in a comment as letters of its own font, from this one on.
const FIRST_FIGURINE: char = '\u{e024}';

pub const PARAGRAPH_BREAK: &str = "\n\n";

/// Undoes line wrapping: one space between words, and a blank line between paragraphs.
fn unwrapped(text: &str) -> String {
    let is_gap = |c: char| c.is_ascii_whitespace() || c.is_control();
    let mut out = String::with_capacity(text.len());
    let mut rest = text.trim_matches(|c: char| is_gap(c) || c.is_whitespace());
    while let Some(at) = rest.find(is_gap) {
        let next = rest[at..].trim_start_matches(is_gap);
        let gap = &rest[at..rest.len() - next.len()];
        out.push_str(&rest[..at]);
        out.push_str(if gap.len() > 1 && count_line_ends(gap) > 1 { PARAGRAPH_BREAK } else { " " });
        rest = next;
    }
    out + rest
}

/// `[%NAME OPERANDS]`.
#[derive(Clone, Copy)]
struct Command<'a> {
    name: &'a str,
    operands: &'a str,
    whole: &'a str,
}

impl<'a> Command<'a> {
    /// The command that starts a text. The words of a ChessBase question are quoted, and may hold brackets.
    fn starting(text: &'a str) -> Option<Command<'a>> {
        let (has_quotes, mut is_quoted) = (text.starts_with("[%tqu"), false);
        let end = text.find(|c| {
            is_quoted ^= has_quotes && c == '"';
            c == ']' && !is_quoted
        })?;
        let inside = &text[2..end];
        let name_length = if inside.starts_with("cal") || inside.starts_with("csl") {
            Some(3)
        } else {
            inside.find(char::is_whitespace)
        };
        let (name, operands) = inside.split_at(name_length.unwrap_or(inside.len()));
        Some(Command { name, operands, whole: &text[..=end] })
    }

    fn items(self) -> impl Iterator<Item = &'a str> {
        self.operands.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
    }

    /// The same command with only some of its items. With none it is nothing.
    fn keeping(self, keep: impl FnMut(&&str) -> bool) -> String {
        written(self.name, &self.items().filter(keep).collect::<Vec<_>>())
    }
}

fn written(name: &str, items: &[impl std::borrow::Borrow<str>]) -> String {
    if items.is_empty() { String::new() } else { format!("[%{name} {}]", items.join(",")) }
}

fn with_commands_replaced(text: &str, mut replace: impl FnMut(Command) -> String) -> String {
    let mut out = String::new();
    let mut rest = text;
    while let Some(at) = rest.find("[%")
        && let Some(command) = Command::starting(&rest[at..])
    {
        out.push_str(&rest[..at]);
        out.push_str(&replace(command));
        rest = &rest[at + command.whole.len()..];
    }
    out + rest
}

fn tidied(text: &str) -> String {
    let figurine = |c: char| "♔♕♖♗♘♙".chars().zip(FIRST_FIGURINE..).find(|twin| twin.1 == c).map_or(c, |twin| twin.0);
    let text: String = text
        .replace(DIAGRAM, "")
        .replace(COMMAND_START.1, COMMAND_START.0)
        .chars()
        .map(|c| if c.is_ascii() { c } else { figurine(c) })
        .collect();
    text.lines().map(one_line).collect::<Vec<_>>().join("\n").trim().into()
}

/// A comment as its author meant it to be read: no marks, and of a ChessBase question only its words.
pub(crate) fn visible_comment(comment: &str) -> String {
    tidied(&with_commands_replaced(comment, |command| match command.name {
        "tqu" => format!(" {} ", command.operands.split('"').nth(3).unwrap_or_default()),
        _ => String::new(),
    }))
}

/// The part of a comment that a person edits.
pub(crate) fn words_of(comment: &str) -> String {
    tidied(&with_commands_replaced(comment, |_| String::new()))
}

/// The same marks, with other words.
pub(crate) fn with_words(comment: &str, words: &str) -> String {
    let mut parts = Vec::from_iter(comment.contains(DIAGRAM).then(|| DIAGRAM.to_owned()));
    with_commands_replaced(comment, |command| {
        parts.push(command.whole.into());
        String::new()
    });
    parts.push(words.trim().replace(COMMAND_START.0, COMMAND_START.1));
    parts.join(" ").trim().into()
}

/// The words of a comment's `[%note ...]`.
pub(crate) fn note_of(comment: &str) -> String {
    let mut notes = Vec::new();
    with_commands_replaced(comment, |command| {
        notes.extend((command.name == NOTE).then(|| tidied(command.operands)));
        String::new()
    });
    BRACKETS.iter().fold(notes.join(" "), |note, &(plain, wide)| note.replace(wide, plain))
}

/// The same comment with another note, or with none.
pub(crate) fn with_note(comment: &str, note: &str) -> String {
    let rest = with_commands_replaced(comment, |it| if it.name == NOTE { String::new() } else { it.whole.into() });
    let note = BRACKETS.iter().fold(note.trim().to_owned(), |note, &(plain, wide)| note.replace(plain, wide));
    [written(NOTE, &Vec::from_iter(Some(note).filter(|note| !note.is_empty()))), rest.trim().into()]
        .join(" ")
        .trim()
        .into()
}

/// Adds a comment's text to what is there.
pub fn append_text(to: &mut String, text: &str) {
    let mut text = unwrapped(text);
    if !text.is_ascii() {
        text = BRACES.iter().fold(text, |text, &(plain, wide)| text.replace(wide, plain));
    }
    if to.is_empty() {
        *to = text;
    } else if !text.is_empty() {
        to.push(' ');
        to.push_str(&text);
    }
}

/// Adds a comment to a move. What we cannot draw stays in the text, and so do chess.com's own commands.
pub fn append_comment(notes: &mut Notes, text: &str) {
    /// More than a board can show. It keeps the search for twins short.
    const MOST_DRAWINGS: usize = 256;
    let drawings = &mut notes.drawings;
    let text = with_commands_replaced(text, |command| match command.name {
        "cal" | "csl" => {
            command.keeping(|code| Drawing::from_code(code).map(|drawing| drawings.push(drawing)).is_none())
        }
        _ => {
            for drawing in command.items().filter_map(|item| chess_com::drawing(command.name, item)) {
                if drawings.len() < MOST_DRAWINGS && !drawings.contains(&drawing) {
                    drawings.push(drawing);
                }
            }
            command.whole.into()
        }
    });
    append_text(&mut notes.comment, &text);
}

/// What goes between the braces. lichess keeps only one `csl` and one `cal` for a position.
pub fn comment_text(text: &str, drawings: &[Drawing]) -> String {
    let codes = |are_rings| Vec::from_iter(drawings.iter().filter(|it| it.is_ring() == are_rings).map(|it| it.code()));
    let (mut rings, mut arrows) = (codes(true), codes(false));
    let drawn: std::collections::HashSet<_> = drawings.iter().collect();
    let text = with_commands_replaced(text, |command| match command.name {
        "csl" | "cal" => {
            (if command.name == "csl" { &mut rings } else { &mut arrows }).extend(command.items().map(String::from));
            String::new()
        }
        // One that has been rubbed out must not come back.
        chess_com::ARROW | chess_com::HIGHLIGHT => command
            .keeping(|item| chess_com::drawing(command.name, item).is_none_or(|drawing| drawn.contains(&drawing))),
        _ => command.whole.into(),
    });
    plain_text(&[written("csl", &rings), written("cal", &arrows), text].join(" "))
}

/// The same for words whose commands are left as they are.
pub fn plain_text(text: &str) -> String {
    BRACES.iter().fold(unwrapped(text), |text, &(plain, wide)| text.replace(plain, wide))
}
