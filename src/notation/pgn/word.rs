//! One word among the moves: `Nf3`, `Qh5+!?`, `--`, `$14`, `±`.

use crate::notation::MoveError;
use crate::notation::fault::{Cause, LONGEST_WORD};
use crate::notation::glyphs::strip_glyph;
use crate::notation::typography::{is_dash, is_space};

const NOVELTY: u8 = 146;

#[derive(Debug, PartialEq, Eq)]
pub enum Body<'a> {
    Move(&'a str),
    NullMove,
    /// The word only says something about the move before it.
    Nothing,
}

/// Parts a word into its move and its glyphs.
pub fn read_word(word: &str) -> Result<(Body<'_>, Vec<u8>), Cause> {
    if word.len() > LONGEST_WORD {
        return Err(Cause::TooLong);
    }
    if let Some(number) = word.strip_prefix('$') {
        return Ok((Body::Nothing, vec![number.parse().map_err(|_| Cause::BadGlyph)?]));
    }
    if let Some(signs) = word.strip_prefix(is_dash).and_then(|rest| rest.strip_prefix(is_dash)) {
        // ChessBase writes three.
        return Ok((Body::NullMove, glyphs(signs.strip_prefix(is_dash).unwrap_or(signs))?));
    }
    let body = word.trim_end_matches(|c| !matches!(c, '0'..='9' | 'a'..='z' | 'A'..='Z' | ')' | '@' | '♔'..='♟'));
    let mut glyphs = glyphs(&word[body.len()..])?;
    let body = match body {
        "" | "ep" | "e.p" | "(e.p.)" => Body::Nothing,
        "Z0" | "0000" | "@@@@" => Body::NullMove,
        "N" => {
            glyphs.push(NOVELTY);
            Body::Nothing
        }
        _ => Body::Move(body),
    };
    Ok((body, glyphs))
}

fn glyphs(mut signs: &str) -> Result<Vec<u8>, MoveError> {
    // Check signs say nothing that the board does not.
    let is_idle = |c| matches!(c, '+' | '#' | '†' | '‡' | '.' | ':' | '\u{fe0e}' | '\u{fe0f}') || is_space(c);
    let mut glyphs = Vec::new();
    while !matches!(signs, "" | "+") {
        signs = match strip_glyph(signs) {
            Some((glyph, rest)) => {
                glyphs.push(glyph);
                rest
            }
            None => signs.strip_prefix(is_idle).ok_or(MoveError::NotAMove)?,
        };
    }
    Ok(glyphs)
}
