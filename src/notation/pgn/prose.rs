//! Tells a title or a remark between games from a line of moves.

use super::lexer::{Lexer, Token, TokenKind};
use super::tags::starts_like_tag;
use super::word::{Body, read_word};
use crate::notation::read_move::is_move_shaped;
use crate::notation::typography::filled_lines;

/// How many lines a heading may have, where it is not plain that the game before it has ended.
const LONGEST_HEADING: usize = 5;

fn is_move(token: &Token) -> bool {
    token.kind == TokenKind::Word
        && match read_word(token.text) {
            Ok((Body::Move(text), _)) => is_move_shaped(text),
            Ok((Body::NullMove, _)) => token.text.len() <= 4 && token.text != "----",
            _ => false,
        }
}

/// Whether a line has something like `3. Bb5`.
pub fn has_numbered_move(line: &str) -> bool {
    let mut follows_number = false;
    for token in Lexer::new(line) {
        if follows_number && is_move(&token) {
            return true;
        }
        follows_number = token.kind == TokenKind::Number;
    }
    false
}

fn is_mostly_moves(line: &str) -> bool {
    let words = || Lexer::new(line).filter(|token| token.kind == TokenKind::Word);
    words().filter(is_move).count() * 2 >= words().count().max(1)
}

/// Whether a line has a numbered move, or starts with a move and is mostly moves.
pub fn is_line_of_moves(line: &str) -> bool {
    let first = Lexer::new(line).find(|token| token.kind != TokenKind::Number);
    has_numbered_move(line) || first.is_some_and(|first| is_move(&first)) && is_mostly_moves(line)
}

/// Whether the line that starts a text is surely no part of a game.
pub fn is_prose(text: &str) -> bool {
    let mut lines = filled_lines(text).map(|(_, line)| line);
    let line = lines.next().unwrap_or_default();
    let Some(first) = Lexer::new(line).next().filter(|first| !is_move(first)) else { return false };
    // "1. Forks" heads what follows only if that starts afresh. Otherwise it is a bad first move.
    let is_numbered = first.kind == TokenKind::Number && first.text.ends_with('.');
    !has_numbered_move(line) && !is_mostly_moves(line) && (!is_numbered || lines.next().is_some_and(starts_game))
}

/// Whether a text starts with a few lines of prose and then a game.
pub fn is_heading(text: &str) -> bool {
    is_prose(text)
        && filled_lines(text)
            .take(LONGEST_HEADING + 1)
            .skip(1)
            .find(|&(at, line)| starts_game(line) || !is_prose(&text[at..]))
            .is_some_and(|(_, line)| starts_game(line))
}

fn starts_game(line: &str) -> bool {
    starts_like_tag(line) || Lexer::new(line).next().is_some_and(|first| first.text == "1.") && has_numbered_move(line)
}
