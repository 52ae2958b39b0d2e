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

/// What a word says that its move does to the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckSign {
    Check,
    Mate,
}

/// The signs that follow a move.
#[derive(Default)]
pub struct Signs {
    pub glyphs: Vec<u8>,
    pub check: Option<CheckSign>,
}

/// Parts a word into its move and its signs.
pub fn read_word(word: &str) -> Result<(Body<'_>, Signs), Cause> {
    if word.len() > LONGEST_WORD {
        return Err(Cause::TooLong);
    }
    if let Some(number) = word.strip_prefix('$') {
        let glyph = number.parse().map_err(|_| Cause::BadGlyph)?;
        return Ok((Body::Nothing, Signs { glyphs: vec![glyph], check: None }));
    }
    if let Some(rest) = word.strip_prefix(is_dash).and_then(|rest| rest.strip_prefix(is_dash)) {
        // ChessBase writes three.
        return Ok((Body::NullMove, read_signs(rest.strip_prefix(is_dash).unwrap_or(rest))?));
    }
    let body = word.trim_end_matches(|c| !matches!(c, '0'..='9' | 'a'..='z' | 'A'..='Z' | ')' | '@' | '♔'..='♟'));
    let mut signs = read_signs(&word[body.len()..])?;
    let body = match body {
        "" | "ep" | "e.p" | "(e.p.)" => Body::Nothing,
        "Z0" | "0000" | "@@@@" => Body::NullMove,
        "N" => {
            signs.glyphs.push(NOVELTY);
            Body::Nothing
        }
        _ => Body::Move(body),
    };
    Ok((body, signs))
}

fn read_signs(mut text: &str) -> Result<Signs, MoveError> {
    let mut signs = Signs::default();
    while let Some(first) = text.chars().next() {
        // The commonest sign is spared the search among the glyphs.
        if text != "+"
            && let Some((glyph, rest)) = strip_glyph(text)
        {
            signs.glyphs.push(glyph);
            text = rest;
            continue;
        }
        match first {
            '+' | '†' | '‡' => signs.check = signs.check.or(Some(CheckSign::Check)),
            '#' => signs.check = Some(CheckSign::Mate),
            '.' | ':' | '\u{fe0e}' | '\u{fe0f}' => {}
            _ if is_space(first) => {}
            _ => return Err(MoveError::NotAMove),
        }
        text = &text[first.len_utf8()..];
    }
    Ok(signs)
}
