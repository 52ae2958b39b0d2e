//! Which puzzles a teacher wants.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::columns::is_same_name;
use super::row::PuzzleRow;
use crate::notation::typography::{excerpt, is_dash};
use crate::notation::{Fault, FileError};

/// The most themes that a message lists. Lichess has about seventy.
const MOST_THEMES_NAMED: usize = 100;

/// Which puzzles to take from a file. The default takes every one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The themes that a puzzle must have, all of them.
    pub themes: Vec<String>,
    pub ratings: Option<Ratings>,
    pub take: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ratings(RangeInclusive<u16>);

impl Ratings {
    pub fn between(lowest: u16, highest: u16) -> Option<Ratings> {
        (lowest <= highest).then_some(Ratings(lowest..=highest))
    }

    pub fn ends(&self) -> [u16; 2] {
        [*self.0.start(), *self.0.end()]
    }
}

/// Reads `600-900`, `-900` or `600-`.
impl FromStr for Ratings {
    type Err = ();

    fn from_str(text: &str) -> Result<Ratings, ()> {
        let (lowest, highest) = text.split_once(is_dash).ok_or(())?;
        let end =
            |text: &str, open| if text.trim().is_empty() { Ok(open) } else { text.trim().parse().map_err(|_| ()) };
        Ratings::between(end(lowest, 0)?, end(highest, u16::MAX)?).ok_or(())
    }
}

/// Tries rows against a choice, and can say afterwards why none fitted.
pub struct Sieve<'a> {
    choice: &'a Choice,
    admitted: usize,
    taken: usize,
    unseen_themes: Vec<&'a str>,
    /// The file's themes, gathered only while a chosen theme is unseen.
    seen_themes: BTreeSet<Vec<u8>>,
}

impl<'a> Sieve<'a> {
    pub fn new(choice: &'a Choice) -> Sieve<'a> {
        let unseen_themes = choice.themes.iter().map(String::as_str).collect();
        Sieve { choice, admitted: 0, taken: 0, unseen_themes, seen_themes: BTreeSet::new() }
    }

    pub fn is_full(&self) -> bool {
        self.choice.take == Some(self.taken)
    }

    /// Counts an admitted row that has proved to be a good one.
    pub fn count(&mut self) {
        self.taken += 1;
    }

    /// Whether a row fits the choice. One too damaged to tell is a fault, whatever the choice.
    pub fn admits(&mut self, row: &PuzzleRow) -> Result<bool, Fault> {
        let fits = self.fits(row);
        self.admitted += usize::from(fits != Ok(false));
        fits
    }

    fn fits(&mut self, row: &PuzzleRow) -> Result<bool, Fault> {
        row.check_whole()?;
        let has = |wanted: &str| row.themes().any(|theme| is_same_name(theme, wanted.as_bytes()));
        self.unseen_themes.retain(|theme| !has(theme));
        for theme in row.themes().take_while(|_| !self.unseen_themes.is_empty()) {
            if self.seen_themes.len() < MOST_THEMES_NAMED && !self.seen_themes.contains(theme) {
                self.seen_themes.insert(theme.into());
            }
        }
        if !self.choice.themes.iter().all(|theme| has(theme)) {
            return Ok(false);
        }
        let Some(Ratings(ratings)) = &self.choice.ratings else { return Ok(true) };
        Ok(row.rating()?.is_some_and(|rating| ratings.contains(&rating)))
    }

    /// Says why no row fitted, once the rows are over.
    pub fn verdict(&self) -> Result<(), FileError> {
        match self.unseen_themes.first() {
            Some(theme) => Err(FileError::NoSuchTheme {
                theme: excerpt(theme),
                known: self.seen_themes.iter().map(|theme| excerpt(&String::from_utf8_lossy(theme))).collect(),
            }),
            None if self.admitted > 0 => Ok(()),
            None if self.choice.themes.is_empty() && self.choice.ratings.is_none() => Err(FileError::NoChess),
            None => Err(FileError::NoSuchPuzzle),
        }
    }
}
