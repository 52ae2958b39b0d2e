//! Joins the texts of games into one PGN file, so that each is found again as the game that it was.

use std::ops::Range;

use crate::notation::pgn::{Games, OnFault, read_game, rewrite, tag_line};
use crate::notation::typography::{LINE_ENDS, filled_lines, first_line, is_space};

pub struct Joiner {
    text: String,
    games: Vec<Range<usize>>,
    line_end: &'static str,
}

/// Prose as lines that every PGN reader passes over.
pub fn escaped(prose: &str) -> String {
    let mut text = String::new();
    for (_, line) in filled_lines(prose) {
        if !line.starts_with('%') {
            text += "% ";
        }
        text += line;
        text.push('\n');
    }
    text
}

/// The line end that a text uses.
pub fn line_end_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

impl Joiner {
    pub fn new(line_end: &'static str) -> Joiner {
        Joiner { text: String::new(), games: Vec::new(), line_end }
    }

    /// Adds a game and the remarks above it. Both stay as they are, unless they would run into the game before.
    pub fn add(&mut self, remarks: &str, game: &str) {
        let game = self.with_line_ends(game.trim_end());
        let (above, game) = self.fitted(remarks, &game);
        self.text += &above;
        self.games.push(self.text.len()..self.text.len() + game.len());
        self.text += &game;
    }

    /// Ends the file with these remarks. Gives its text, and where each game stands in it.
    pub fn finish(mut self, remarks: &str) -> (String, Vec<Range<usize>>) {
        if remarks.chars().all(is_space) {
            self.text += self.line_end;
        } else {
            let (ending, _) = self.fitted(remarks, "");
            self.text += &ending;
        }
        (self.text, self.games)
    }

    /// The remarks and the game, changed as little as will keep them apart from the last game.
    fn fitted(&mut self, remarks: &str, game: &str) -> (String, String) {
        let heading =
            if game.is_empty() || game.starts_with('[') { String::new() } else { tag_line("Event", "?") + "\n" };
        let safe_remarks = self.set_apart(&escaped(remarks));
        let safest = (safe_remarks.clone(), self.with_line_ends(&heading) + game);
        let ways = [(self.set_apart(remarks), game.to_owned()), (safe_remarks, game.to_owned()), safest.clone()];
        if let Some(way) = ways.iter().find(|(above, game)| self.stays_apart(above, game)) {
            return way.clone();
        }
        self.close_last_game();
        ways.into_iter().find(|(above, game)| self.stays_apart(above, game)).unwrap_or(safest)
    }

    /// Remarks with a blank line before them and a line end after them.
    fn set_apart(&self, remarks: &str) -> String {
        let mut text = String::new();
        // Such a remark as "Black resigns" stays on the line of the result.
        let is_beside_the_result = remarks.starts_with([' ', '\t']) && !first_line(remarks).chars().all(is_space);
        if is_beside_the_result {
            text += remarks;
        } else {
            if !self.games.is_empty() {
                text += &self.line_end.repeat(2);
            }
            text += &self.with_line_ends(remarks.trim_start_matches(is_space));
        }
        if !text.is_empty() && !text.ends_with(LINE_ENDS) {
            text += self.line_end;
        }
        text
    }

    /// Whether a reader would find the last game and then this one, and nothing else.
    fn stays_apart(&self, above: &str, game: &str) -> bool {
        let last = self.games.last().map_or("", |last| &self.text[last.clone()]);
        let text = [last, above, game].concat();
        let wanted = [0..last.len(), text.len() - game.len()..text.len()];
        Games::new(&text).eq(wanted.into_iter().filter(|span| !span.is_empty()))
    }

    /// Writes the last game anew, so that it ends with its result. Tags alone, for one, would take in the next game's.
    fn close_last_game(&mut self) {
        let Some(last) = self.games.last().cloned() else { return };
        let source = &self.text[last.clone()];
        let Ok(reading) = read_game(source, 1, OnFault::Refuse) else { return };
        let game = self.with_line_ends(rewrite(source, &reading.record).trim_end());
        self.text.replace_range(last.clone(), &game);
        self.games.pop();
        self.games.push(last.start..self.text.len());
    }

    fn with_line_ends(&self, text: &str) -> String {
        if text.contains('\r') { text.into() } else { text.replace('\n', self.line_end) }
    }
}
