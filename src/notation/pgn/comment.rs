//! The text of comments, and the marks that programs put among its words, such as `[%cal Ge2e4]` and `[#]`.

use std::borrow::Cow;

use super::chess_com;
use crate::game::Notes;
use crate::notation::typography::one_line;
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
/// The same signs where a teacher has typed them as words.
const TYPED_DIAGRAM: &str = "［#]";
/// ChessBase writes pieces in a comment as letters of its own font, from this one on.
const FIRST_FIGURINE: char = '\u{e024}';

/// The same text with Unix's line ends.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// A comment with its author's line breaks and spacing, and with each line after the first changed.
fn line_by_line(text: &str, change: impl Fn(&str) -> String) -> String {
    let text = with_line_feeds(text).replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ");
    let mut lines = text.trim().lines().map(str::trim_end);
    let mut out = String::from(lines.next().unwrap_or_default());
    for line in lines {
        out.push('\n');
        out.push_str(&change(line));
    }
    out
}

/// Whether a line of a comment is written one space further in, lest it be read as a `%` line or as a tag.
fn needs_indent(line: &str) -> bool {
    line.trim_start_matches(' ').starts_with(['%', '['])
}

/// A command inside a comment: `[%NAME OPERANDS]`.
#[derive(Clone, Copy)]
struct CommentCommand<'a> {
    name: &'a str,
    operands: &'a str,
    whole: &'a str,
}

impl<'a> CommentCommand<'a> {
    /// The command that starts a text. The words of a ChessBase question are quoted, and may hold brackets.
    fn starting(text: &'a str) -> Option<CommentCommand<'a>> {
        let has_quotes = text.starts_with("[%tqu");
        let mut is_quoted = false;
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
        Some(CommentCommand { name, operands, whole: &text[..=end] })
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

/// Joins the parts that are not empty.
fn spaced(parts: &[&str]) -> String {
    let parts: Vec<&str> = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

fn commands(mut text: &str) -> impl Iterator<Item = CommentCommand<'_>> {
    std::iter::from_fn(move || {
        let at = text.find("[%")?;
        let command = CommentCommand::starting(&text[at..])?;
        text = &text[at + command.whole.len()..];
        Some(command)
    })
}

fn with_commands_replaced(text: &str, mut replace: impl FnMut(CommentCommand) -> String) -> String {
    let mut out = String::new();
    let mut rest = text;
    while let Some(at) = rest.find("[%")
        && let Some(command) = CommentCommand::starting(&rest[at..])
    {
        out.push_str(&rest[..at]);
        rest = &rest[at + command.whole.len()..];
        let replacement = replace(command);
        // A command that goes leaves no double space and no empty line behind.
        if replacement.is_empty() && out.ends_with([' ', '\n']) {
            rest = rest.trim_start_matches(' ');
            if out.ends_with('\n') {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
        }
        out.push_str(&replacement);
    }
    out + rest
}

fn tidied(text: &str) -> String {
    let figurine = |c: char| (FIRST_FIGURINE..).zip("♔♕♖♗♘♙".chars()).find(|twin| twin.0 == c).map_or(c, |twin| twin.1);
    let text: String = text
        .replace(DIAGRAM, "")
        .replace(TYPED_DIAGRAM, DIAGRAM)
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
    let words = words.trim().replace(COMMAND_START.0, COMMAND_START.1).replace(DIAGRAM, TYPED_DIAGRAM);
    let mut parts = Vec::new();
    if comment.contains(DIAGRAM) {
        parts.push(DIAGRAM);
    }
    parts.extend(commands(comment).map(|command| command.whole));
    parts.push(&words);
    spaced(&parts)
}

/// The words of a comment's `[%note ...]`.
pub(crate) fn note_of(comment: &str) -> String {
    let notes = commands(comment).filter(|command| command.name == NOTE);
    let notes: Vec<String> = notes.map(|note| tidied(note.operands)).collect();
    BRACKETS.iter().fold(notes.join(" "), |note, &(plain, wide)| note.replace(wide, plain))
}

/// The words of a comment's `[%hint ...]`.
pub(crate) fn hint_of(comment: &str) -> Option<String> {
    let hints = commands(comment).filter(|command| command.name == "hint");
    hints.map(|hint| one_line(&tidied(hint.operands))).find(|hint| !hint.is_empty())
}

/// The same comment with another note, or with none.
pub(crate) fn with_note(comment: &str, note: &str) -> String {
    let rest = with_commands_replaced(comment, |it| if it.name == NOTE { String::new() } else { it.whole.into() });
    let note = BRACKETS.iter().fold(note.trim().to_owned(), |note, &(plain, wide)| note.replace(plain, wide));
    if note.is_empty() { rest.trim().into() } else { spaced(&[&written(NOTE, &[note]), &rest]) }
}

/// Adds a comment's text to what is there.
pub fn append_text(to: &mut String, separator: char, text: &str) {
    let mut text = line_by_line(text, |line| match line.strip_prefix(' ') {
        Some(rest) if needs_indent(rest) => rest.into(),
        _ => line.into(),
    });
    if !text.is_ascii() {
        text = BRACES.iter().fold(text, |text, &(plain, wide)| text.replace(wide, plain));
    }
    if to.is_empty() {
        *to = text;
    } else if !text.is_empty() {
        to.push(separator);
        to.push_str(&text);
    }
}

/// Adds a comment to a move. What we cannot draw stays in the text, and so do chess.com's own commands.
pub fn append_comment(notes: &mut Notes, separator: char, text: &str) {
    /// More than a board can show. It keeps the search for twins short.
    const MOST_DRAWINGS: usize = 256;
    let drawings = &mut notes.drawings;
    let text = with_commands_replaced(&with_line_feeds(text), |command| match command.name {
        "cal" | "csl" => {
            drawings.extend(command.items().filter_map(Drawing::from_code));
            command.keeping(|code| Drawing::from_code(code).is_none())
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
    append_text(&mut notes.comment, separator, &text);
}

/// What goes between the braces. lichess keeps only one `csl` and one `cal` for a position.
pub fn comment_text(text: &str, drawings: &[Drawing]) -> String {
    let codes = |are_rings| Vec::from_iter(drawings.iter().filter(|it| it.is_ring() == are_rings).map(|it| it.code()));
    let mut rings = codes(true);
    let mut arrows = codes(false);
    let drawn: std::collections::HashSet<_> = drawings.iter().collect();
    let text = with_commands_replaced(text, |command| match command.name {
        "csl" | "cal" => {
            let codes = if command.name == "csl" { &mut rings } else { &mut arrows };
            codes.extend(command.items().map(String::from));
            String::new()
        }
        // One that has been rubbed out must not come back.
        chess_com::ARROW | chess_com::HIGHLIGHT => command
            .keeping(|item| chess_com::drawing(command.name, item).is_none_or(|drawing| drawn.contains(&drawing))),
        _ => command.whole.into(),
    });
    plain_text(&spaced(&[&written("csl", &rings), &written("cal", &arrows), &text]))
}

/// What goes between the braces, for words whose commands are left as they are.
pub fn plain_text(text: &str) -> String {
    let text = line_by_line(text, |line| if needs_indent(line) { format!(" {line}") } else { line.into() });
    BRACES.iter().fold(text, |text, &(plain, wide)| text.replace(plain, wide))
}
