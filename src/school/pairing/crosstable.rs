//! A tournament as its results by round, and the standings that follow from them.

use std::cmp::Reverse;
use std::fmt;

use crate::rules::Color;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crosstable {
    /// In the order of their starting numbers.
    pub entrants: Vec<Entrant>,
    pub scoring: Scoring,
    /// The pairs that never play, each with the lower number first.
    pub kept_apart: Vec<(usize, usize)>,
    /// The first player's colour in the first round, if that has been drawn by lot.
    pub first_color: Option<Color>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    pub name: String,
    /// One for each round. One more than that excuses them from the next.
    pub outings: Vec<Outing>,
}

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outing {
    /// It has no score while it goes on.
    Game { opponent: usize, color: Color, score: Option<GameScore> },
    /// They were paired, but did not play.
    Forfeit { opponent: usize, color: Option<Color>, score: GameScore },
    /// They were the odd one.
    Bye,
    /// They were not paired, and got so much for it.
    Away(GameScore),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameScore {
    Loss,
    Draw,
    Win,
}

/// Points, counted in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    /// It is as much as a win, unless it is given.
    pub bye: Option<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwissPlacing {
    /// It is counted from 1, and those who are level share it.
    pub rank: usize,
    pub player: usize,
    pub points: Points,
    /// The sum of the points of all whom they have played.
    pub buchholz: Points,
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring { win: Points(10), draw: Points(5), loss: Points(0), bye: None }
    }
}

impl Points {
    pub fn as_number(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

/// As chess players write them: "2½".
impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 / 10, self.0 % 10) {
            (whole, 0) => write!(out, "{whole}"),
            (0, 5) => write!(out, "½"),
            (whole, 5) => write!(out, "{whole}½"),
            (whole, tenths) => write!(out, "{whole}.{tenths}"),
        }
    }
}

impl Scoring {
    pub fn of_score(self, score: GameScore) -> Points {
        match score {
            GameScore::Loss => self.loss,
            GameScore::Draw => self.draw,
            GameScore::Win => self.win,
        }
    }

    pub fn of(self, outing: Outing) -> Points {
        match outing {
            Outing::Game { score: None, .. }
            | Outing::Forfeit { score: GameScore::Loss, .. }
            | Outing::Away(GameScore::Loss) => Points(0),
            Outing::Game { score: Some(score), .. } | Outing::Forfeit { score, .. } | Outing::Away(score) => {
                self.of_score(score)
            }
            Outing::Bye => self.bye.unwrap_or(self.win),
        }
    }
}

impl Entrant {
    /// Those whom they have met at the board.
    pub fn opponents(&self) -> impl Iterator<Item = usize> {
        self.outings
            .iter()
            .filter_map(|outing| if let Outing::Game { opponent, .. } = outing { Some(*opponent) } else { None })
    }

    pub fn colors(&self) -> Vec<Color> {
        let color = |outing: &Outing| if let Outing::Game { color, .. } = outing { Some(*color) } else { None };
        self.outings.iter().filter_map(color).collect()
    }

    /// How often they have had a whole point without playing.
    pub fn free_points(&self) -> usize {
        let is_free = |outing: &&Outing| {
            matches!(outing, Outing::Bye | Outing::Forfeit { score: GameScore::Win, .. } | Outing::Away(GameScore::Win))
        };
        self.outings.iter().filter(is_free).count()
    }
}

impl Crosstable {
    /// How many rounds have been paired.
    pub fn rounds(&self) -> usize {
        let last_paired = |entrant: &Entrant| entrant.outings.iter().rposition(|it| !matches!(it, Outing::Away(_)));
        self.entrants.iter().filter_map(last_paired).max().map_or(0, |last| last + 1)
    }

    /// Each player's points. Those for a round that is yet to be paired do not count.
    pub fn points(&self) -> Vec<Points> {
        let rounds = self.rounds();
        let of = |entrant: &Entrant| entrant.outings.iter().take(rounds).map(|&outing| self.scoring.of(outing)).sum();
        self.entrants.iter().map(of).collect()
    }

    /// The players who are not excused from the next round.
    pub fn in_next_round(&self) -> Vec<usize> {
        let rounds = self.rounds();
        (0..self.entrants.len()).filter(|&player| self.entrants[player].outings.len() <= rounds).collect()
    }

    pub fn meetings(&self, first: usize, second: usize) -> usize {
        self.entrants[first].opponents().filter(|&opponent| opponent == second).count()
    }

    /// By points, and then by Buchholz.
    pub fn standings(&self) -> Vec<SwissPlacing> {
        let points = self.points();
        let placing = |(player, entrant): (usize, &Entrant)| SwissPlacing {
            rank: 0,
            player,
            points: points[player],
            buchholz: entrant.opponents().map(|opponent| points[opponent]).sum(),
        };
        let mut standings: Vec<SwissPlacing> = self.entrants.iter().enumerate().map(placing).collect();
        standings.sort_by_key(|it| Reverse((it.points, it.buchholz)));
        for place in 0..standings.len() {
            let own = (standings[place].points, standings[place].buchholz);
            standings[place].rank = 1 + standings.partition_point(|it| (it.points, it.buchholz) > own);
        }
        standings
    }
}
