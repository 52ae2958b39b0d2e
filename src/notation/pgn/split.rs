//! Finds where each game starts and ends, without playing it.

use std::ops::Range;

use super::lexer::{Gap, Kind, Lexer, Token};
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
struct Progress<'a> {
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
                Kind::Comment(_) => {
                    comments.get_or_insert(token.start);
                    continue;
                }
                Kind::Tag(_) | Kind::BadTag | Kind::UnclosedComment => false,
                Kind::Result(_) | Kind::Word | Kind::Number | Kind::Open | Kind::Close => true,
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

    fn starts_next_game(&self, token: &Token<'a>, game: &Progress) -> bool {
        match token.kind {
            Kind::Tag(tag) => game.words > 0 || token.gap == Gap::BlankLine && game.tags.contains(&tag.name),
            Kind::BadTag => game.words > 0 && (token.gap == Gap::BlankLine || starts_like_tag(token.text)),
            _ if token.gap == Gap::Space || game.words == 0 || game.depth > 0 => false,
            Kind::Number if token.text == "1." && game.words > 1 => true,
            Kind::Number | Kind::Word => token.gap == Gap::BlankLine && is_heading(&self.text[token.start..]),
            _ => false,
        }
    }

    /// Comments that follow a result belong to its game, unless they stand apart above another.
    fn take_last_comments(&mut self, mut end: usize) -> usize {
        let (mut last, mut is_apart) = (end, false);
        loop {
            match self.lexer.next() {
                Some(token @ Token { kind: Kind::Comment(_), .. }) => {
                    is_apart |= token.gap == Gap::BlankLine;
                    last = token.end();
                    end = if is_apart { end } else { last };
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
        let mut game = Progress::default();
        let end = loop {
            match token.kind {
                Kind::Tag(tag) if game.tags.len() < TAGS_REMEMBERED => game.tags.push(tag.name),
                Kind::Result(_) if game.depth == 0 => break self.take_last_comments(token.end()),
                Kind::UnclosedComment => break token.end(),
                Kind::Word if game.depth == 0 && !token.text.starts_with('$') => game.words += 1,
                Kind::Open => (game.depth, game.words) = (game.depth + 1, game.words.max(1)),
                Kind::Close => game.depth = game.depth.saturating_sub(1),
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
