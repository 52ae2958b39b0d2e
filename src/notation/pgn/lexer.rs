//! Cuts PGN text into tokens. All of it that is not space belongs to a token, apart from `%` lines.

use std::ops::Range;

use super::tags::{Tag, starts_like_tag};
use crate::game::GameResult;
use crate::notation::typography::{LINE_ENDS, filled_lines, first_line, is_dash, is_space};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind<'a> {
    Tag(Tag<'a>),
    BadTag,
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    /// A move number, or dots alone.
    Number,
    Result(Option<GameResult>),
    /// A move, a glyph, or something that should have been one.
    Word,
}

/// What lies between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    NewLine,
    BlankLine,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    pub text: &'a str,
    pub start: usize,
    pub gap: Gap,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, offset: 0 }
    }

    pub fn go_to(&mut self, offset: usize) {
        self.offset = offset;
    }

    #[inline]
    fn skip_gap(&mut self) -> Gap {
        let bytes = self.text.as_bytes();
        let mut line_ends = 0_usize;
        while let Some(&byte) = bytes.get(self.offset) {
            self.offset += match byte {
                // DOS ends a file with 0x1a.
                b' ' | b',' | b'\t' | 0x0b | 0x0c | 0x1a => 1,
                // Text that has been through Markdown or a program's source has \$14 for $14.
                b'\\' if bytes.get(self.offset + 1) == Some(&b'$') => 1,
                b'\r' if bytes.get(self.offset + 1) == Some(&b'\n') => 1,
                b'\n' | b'\r' => {
                    line_ends += 1;
                    1
                }
                b'%' if self.offset == 0 || self.text[..self.offset].ends_with(LINE_ENDS) => {
                    first_line(&self.text[self.offset..]).len()
                }
                0..0x80 => break,
                _ => match self.text[self.offset..].chars().next() {
                    Some(c) if is_space(c) => c.len_utf8(),
                    _ => break,
                },
            };
        }
        [Gap::Space, Gap::NewLine, Gap::BlankLine][line_ends.min(2)]
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let gap = self.skip_gap();
        let start = self.offset;
        let text = &self.text[start..];
        let (kind, length) = match text.as_bytes().first()? {
            b'(' if !text.starts_with(EN_PASSANT) => (TokenKind::Open, 1),
            b')' => (TokenKind::Close, 1),
            b'*' => (TokenKind::Result(None), 1),
            b'{' => braced_comment(text),
            b';' => (TokenKind::Comment(&first_line(text)[1..]), first_line(text).len()),
            b'[' => {
                let (tag, rest) = Tag::strip(text);
                (tag.map_or(TokenKind::BadTag, TokenKind::Tag), text.len() - rest.len())
            }
            b'0'..=b'9' | b'.' | 0x80.. => {
                result(text).or_else(|| number(text)).unwrap_or_else(|| (TokenKind::Word, word_length(text)))
            }
            _ => (TokenKind::Word, word_length(text)),
        };
        self.offset += length;
        Some(Token { kind, text: &text[..length], start, gap })
    }
}

/// Where the `%` lines of a text stand. A line inside a comment is the comment's, and is not among them.
pub fn escape_lines(text: &str) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    if !text.contains('%') {
        return lines;
    }
    let tokens = Lexer::new(text).map(|token| token.start..token.end());
    let mut gap_start = 0;
    for token in tokens.chain(std::iter::once(text.len()..text.len())) {
        for (at, line) in filled_lines(&text[gap_start..token.start]) {
            if line.starts_with('%') {
                lines.push(gap_start + at..gap_start + at + line.len());
            }
        }
        gap_start = token.end;
    }
    lines
}

const EN_PASSANT: &str = "(e.p.)";

/// A comment stops short of the next game's tags, so that one lost brace spoils one game.
fn braced_comment(text: &str) -> (TokenKind<'_>, usize) {
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' => return (TokenKind::Comment(&text[1..at]), at + 1),
            b'[' if text[..at].ends_with(LINE_ENDS) && starts_game(&text[..at], &text[at..]) => {
                return (TokenKind::UnclosedComment, text[..at].trim_end().len());
            }
            _ => {}
        }
    }
    (TokenKind::UnclosedComment, text.trim_end().len())
}

fn starts_game(before: &str, line: &str) -> bool {
    let follows_blank_line = ["\n\n", "\n\r\n", "\r\r"].iter().any(|blank| before.ends_with(blank));
    starts_like_tag(line) && (follows_blank_line || line.starts_with("[Event "))
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\u{a0}', '\u{2009}', '\u{202f}'])
}

/// Reads one side's score, in half points.
fn score(text: &str) -> Option<(u8, &str)> {
    match text.as_bytes() {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => Some((1, &text[3..])),
        [b'1', ..] => Some((2, &text[1..])),
        [b'0', ..] => Some((0, &text[1..])),
        _ => Some((1, text.strip_prefix('½')?)),
    }
}

fn result(text: &str) -> Option<(TokenKind<'static>, usize)> {
    let (white, after_white) = score(text)?;
    let black = skip_spaces(after_white).strip_prefix(|c| is_dash(c) || c == ':').map(skip_spaces).and_then(score);
    let (verdict, rest) = match (white, black) {
        (2, Some((0, rest))) => (Some(GameResult::Win(Color::White)), rest),
        (0, Some((2, rest))) => (Some(GameResult::Win(Color::Black)), rest),
        (1, Some((1, rest))) => (Some(GameResult::Draw), rest),
        // An arbiter may give these, but PGN has no such result.
        (1, Some((0, rest))) | (0, Some((1, rest))) => (None, rest),
        (1, None) => (Some(GameResult::Draw), after_white),
        _ => return None,
    };
    let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || is_dash(c) || c == '/');
    (!goes_on).then(|| (TokenKind::Result(verdict), text.len() - rest.strip_prefix('.').unwrap_or(rest).len()))
}

/// Reads `12.`, `12...`, `12. …`, `12` or `...`.
fn number(text: &str) -> Option<(TokenKind<'static>, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut rest = &text[digits..];
    while let Some(after) = skip_spaces(rest).strip_prefix(['.', '…']) {
        rest = after;
    }
    let length = text.len() - rest.len();
    let stands_alone = || matches!(digits, 1..=5) && !text.starts_with('0') && rest.chars().next().is_none_or(is_space);
    (length > digits || stands_alone()).then_some((TokenKind::Number, length))
}

#[inline]
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        at += match byte {
            b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => 1,
            // The long form has brackets of its own: e7-e8(Q), e5-d6X(e.p.).
            b'(' if matches!(bytes[at..], [_, b'Q' | b'R' | b'B' | b'N', b')', ..]) => 3,
            b'(' if text[at..].starts_with(EN_PASSANT) => EN_PASSANT.len(),
            b' ' | b'\t'..=b'\r' | 0x1a | b'(' | b')' | b'{' | b'}' | b'[' | b';' | b',' | b'*' | b'$' | b'\\'
                if at > 0 =>
            {
                break;
            }
            0..0x80 => 1,
            _ => match text[at..].chars().next() {
                Some(c) if !c.is_whitespace() => c.len_utf8(),
                _ => break,
            },
        };
    }
    at
}
