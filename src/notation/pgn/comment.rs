//! The text of comments, and the commands such as `[%cal Ge2e4]` inside them.

use crate::game::Notes;
use crate::notation::typography::{count_line_ends, one_line};
use crate::rules::Drawing;

/// PGN cannot escape a brace, so we write its wide twin and read that back.
const BRACES: [(&str, &str); 2] = [("{", "｛"), ("}", "｝")];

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

/// The text without the commands for which `take` is true.
fn without_commands(text: &str, mut take: impl FnMut(&str) -> bool) -> String {
    let mut out = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("[%")
        && let Some((command, after)) = after.split_once(']')
    {
        out.push_str(if take(command) { before } else { &rest[..rest.len() - after.len()] });
        rest = after;
    }
    out + rest
}

/// A comment without its commands, such as `[%clk 0:05:00]`, for display.
pub(crate) fn visible_comment(comment: &str) -> String {
    let shown = without_commands(comment, |_| true);
    shown.lines().map(one_line).collect::<Vec<_>>().join("\n").trim().into()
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

/// Adds a comment to a move. A drawing command that we cannot draw in full stays in the text.
pub fn append_comment(notes: &mut Notes, text: &str) {
    let text = without_commands(text, |command| {
        let Some(codes) = command.strip_prefix("cal").or_else(|| command.strip_prefix("csl")) else { return false };
        let codes = codes.split(|c: char| c == ',' || c.is_whitespace()).filter(|code| !code.is_empty());
        codes.map(Drawing::from_code).collect::<Option<Vec<_>>>().map(|all| notes.drawings.extend(all)).is_some()
    });
    append_text(&mut notes.comment, &text);
}

/// What goes between the braces.
pub fn comment_text(text: &str, drawings: &[Drawing]) -> String {
    let mut all = String::new();
    for run in drawings.chunk_by(|a, b| a.is_ring() == b.is_ring()) {
        let codes: Vec<_> = run.iter().map(|drawing| drawing.code()).collect();
        all += &format!("[%{} {}] ", if run[0].is_ring() { "csl" } else { "cal" }, codes.join(","));
    }
    all += &unwrapped(text);
    BRACES.iter().fold(all.trim_end().into(), |text: String, &(plain, wide)| text.replace(plain, wide))
}
