//! What stands above a game's moves: its tags, and the comments among them.

use super::comment::append_comment;
use super::lexer::{Gap, Lexer, Token, TokenKind};
use super::tags::{MINI_GAME, rules_of};
use crate::game::{GameResult, NodeId, Record};
use crate::notation::fault::{Cause, Fault, LineCounter};
use crate::rules::{MiniGame, Position, Rules};

/// Keeps a result that PGN does not have, such as 0-0, since other programs refuse it as `Result`.
pub(super) const ODD_RESULT: &str = "OriginalResult";

/// The tags above a game's moves, even if the game has a fault.
pub fn read_tags(text: &str) -> impl Iterator<Item = (&str, String)> {
    let head = Lexer::new(text).take_while(|token| is_in_head(token));
    head.filter_map(|token| if let TokenKind::Tag(tag) = token.kind { Some((tag.name, tag.value())) } else { None })
}

fn is_in_head(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Tag(_) | TokenKind::BadTag | TokenKind::Comment(_))
}

/// Reads the tags, and leaves the lexer after the last one.
pub(super) fn read_head(lexer: &mut Lexer, lines: &mut LineCounter) -> Result<Record, Fault> {
    let mut tags = Vec::new();
    let mut comments = Vec::new();
    let mut fen = None;
    let mut rules = Rules::Fide;
    let mut mini_game = None;
    let mut verdict = None;
    for token in lexer.clone().take_while(is_in_head) {
        lexer.go_to(token.end());
        match token.kind {
            TokenKind::Comment(text) => comments.push((separator_before(&token), text)),
            TokenKind::Tag(tag) if tag.name.eq_ignore_ascii_case("FEN") => fen = Some((token.start, tag.value())),
            TokenKind::Tag(tag) if tag.name.eq_ignore_ascii_case(MINI_GAME) => {
                mini_game = Some((token.start, tag.value()));
            }
            TokenKind::Tag(tag) if tag.name.eq_ignore_ascii_case("SetUp") => {}
            TokenKind::Tag(tag) if tag.name.eq_ignore_ascii_case("Result") => {
                let value = tag.value();
                verdict = read_verdict(&value);
                if verdict.is_none() && !matches!(value.trim(), "" | "*" | "?") {
                    tags.push((ODD_RESULT.into(), value));
                }
            }
            TokenKind::Tag(tag) => {
                let value = tag.value();
                if tag.name.eq_ignore_ascii_case("Variant") {
                    let refusal = || Fault::new(lines.line_at(token.start), &value, Cause::Variant);
                    rules = rules_of(&value).ok_or_else(refusal)?;
                }
                tags.push((tag.name.to_owned(), value));
            }
            _ => return Err(Fault::new(lines.line_at(token.start), token.text, Cause::BadTag)),
        }
    }
    // The FEN waits until now, so that a variant is refused by its name and not by its board.
    let start = match fen.filter(|(_, fen)| !fen.trim().is_empty()) {
        Some((at, fen)) => fen.parse().map_err(|error| Fault::new(lines.line_at(at), &fen, Cause::Fen(error)))?,
        None => Position::start(),
    };
    let mut record = Record::new(match mini_game {
        Some((at, code)) => {
            let start = MiniGame::from_code(&code).and_then(|game| start.in_game(game));
            start.ok_or_else(|| Fault::new(lines.line_at(at), &code, Cause::MiniGame))?
        }
        None => start.with_rules(rules),
    });
    record.tags = tags;
    record.set_verdict(verdict);
    for (separator, text) in comments {
        append_comment(record.notes_mut(NodeId::ROOT), separator, text);
    }
    Ok(record)
}

/// What parts a comment from the one before it. With `;` an author needs a comment for each line.
pub(super) fn separator_before(comment: &Token) -> char {
    if comment.text.starts_with(';') && comment.gap != Gap::Space { '\n' } else { ' ' }
}

fn read_verdict(text: &str) -> Option<GameResult> {
    if let TokenKind::Result(verdict) = Lexer::new(text).next()?.kind { verdict } else { None }
}
