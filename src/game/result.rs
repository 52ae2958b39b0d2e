//! The result of a game.

use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Color),
    Draw,
}

impl GameResult {
    /// The result as score sheets have it. A game without one gets "*".
    pub fn score(verdict: Option<GameResult>) -> &'static str {
        match verdict {
            Some(GameResult::Win(winner)) => winner.pick("1-0", "0-1"),
            Some(GameResult::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    pub fn from_score(score: &str) -> Option<GameResult> {
        let all = [GameResult::Win(Color::White), GameResult::Win(Color::Black), GameResult::Draw];
        all.into_iter().find(|&verdict| GameResult::score(Some(verdict)) == score)
    }
}
