//! Finds where each game starts and ends, without playing it.

use std::ops::Range;

use super::lexer::{Gap, Lexer, Token, TokenKind};
use super::prose::{is_heading, is_prose};
use super::tags::starts_like_tag;
use crate::notation::typography::first_line;

/// Enough to notice that a second game's tags have begun.
const TAGS_REMEMBERED: usize = 32;

/// How much of the end of a line of games may be a remark, such as "Black resigns".
const LONGEST_REMARK: usize = 80;

/// The stretch of text that each game takes. Titles and other prose lie between them.
pub struct Games<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    /// The end of the last line that was not prose. Remembering it keeps a long line from being read many times.
    moves_until: usize,
}

/// What has been seen of one game.
#[derive(Default)]
struct GameSoFar<'a> {
    tags: Vec<&'a str>,
    words: usize,
    depth: usize,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str) -> Games<'a> {
        Games { text, lexer: Lexer::new(text), moves_until: 0 }
    }

    /// Passes over prose. Gives the start of the game, with the comments above it, and its first other token.
    fn find_start(&mut self) -> Option<(usize, Token<'a>)> {
        let mut comments = None;
        loop {
            let token = self.lexer.next()?;
            let rest = &self.text[token.start..];
            let may_be_prose = match token.kind {
                TokenKind::Comment(_) => {
                    comments.get_or_insert(token.start);
                    continue;
                }
                TokenKind::Tag(_) | TokenKind::BadTag | TokenKind::UnclosedComment => false,
                TokenKind::Result(_) | TokenKind::Word | TokenKind::Number | TokenKind::Open | TokenKind::Close => true,
            };
            if may_be_prose && token.start + LONGEST_REMARK >= self.moves_until {
                let line = first_line(rest);
                if is_prose(rest) && !has_tag(line) {
                    self.lexer.go_to(token.start + line.len());
                    comments = None;
                    continue;
                }
                self.moves_until = token.start + line.len();
            }
            return Some((comments.unwrap_or(token.start), token));
        }
    }

    fn starts_next_game(&self, token: &Token<'a>, game: &GameSoFar) -> bool {
        match token.kind {
            TokenKind::Tag(tag) => game.words > 0 || token.gap == Gap::BlankLine && game.tags.contains(&tag.name),
            TokenKind::BadTag => game.words > 0 && (token.gap == Gap::BlankLine || starts_like_tag(token.text)),
            _ if token.gap == Gap::Space || game.words == 0 || game.depth > 0 => false,
            TokenKind::Number if token.text == "1." && game.words > 1 => true,
            TokenKind::Number | TokenKind::Word => token.gap == Gap::BlankLine && is_heading(&self.text[token.start..]),
            _ => false,
        }
    }

    /// Comments that follow a result belong to its game, unless they stand apart above another.
    fn take_last_comments(&mut self, mut end: usize) -> usize {
        let mut last = end;
        let mut is_apart = false;
        loop {
            match self.lexer.next() {
                Some(token @ Token { kind: TokenKind::Comment(_), .. }) => {
                    is_apart |= token.gap == Gap::BlankLine;
                    last = token.end();
                    if !is_apart {
                        end = last;
                    }
                }
                Some(_) => return end,
                None => return last,
            }
        }
    }
}

fn has_tag(line: &str) -> bool {
    line.match_indices('[').any(|(at, _)| starts_like_tag(&line[at..]))
}

impl Iterator for Games<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let (start, mut token) = self.find_start()?;
        let mut game = GameSoFar::default();
        let end = loop {
            match token.kind {
                TokenKind::Tag(tag) if game.tags.len() < TAGS_REMEMBERED => game.tags.push(tag.name),
                TokenKind::Result(_) if game.depth == 0 => break self.take_last_comments(token.end()),
                TokenKind::UnclosedComment => break token.end(),
                TokenKind::Word if game.depth == 0 && !token.text.starts_with('$') => game.words += 1,
                TokenKind::Open => {
                    game.depth += 1;
                    game.words = game.words.max(1);
                }
                TokenKind::Close => game.depth = game.depth.saturating_sub(1),
                _ => {}
            }
            match self.lexer.next() {
                Some(next) if !self.starts_next_game(&next, &game) => token = next,
                _ => break token.end(),
            }
        };
        self.lexer.go_to(end);
        Some(start..end)
    }
}
