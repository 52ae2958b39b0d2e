//! The result of a game.

use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Color),
    Draw,
}

impl Verdict {
    /// The result as score sheets have it. A game without one gets "*".
    pub fn score(verdict: Option<Verdict>) -> &'static str {
        match verdict {
            Some(Verdict::Win(winner)) => winner.pick("1-0", "0-1"),
            Some(Verdict::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    pub fn from_score(score: &str) -> Option<Verdict> {
        let all = [Verdict::Win(Color::White), Verdict::Win(Color::Black), Verdict::Draw];
        all.into_iter().find(|&verdict| Verdict::score(Some(verdict)) == score)
    }
}
