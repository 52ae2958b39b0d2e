//! How each of our own players chooses a move, and which mistakes it makes.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::budget::Budget;
use super::deepen::{FinishedDepth, best_move};
use super::evaluate::evaluate;
use super::history::{PositionHistory, key};
use super::score::{DRAW, Score, WIN};
use super::search::settled;
use super::{Level, endgame};
use crate::rules::{Move, Outcome, Position};

/// The least whim in the opening, so that even full strength opens in different ways.
const OPENING_WHIM: Score = 15;

/// How well a player sees.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The percentage of moves that are picked at random.
    aimless: u32,
    /// The percentage of moves that are made without asking what the other side can do next.
    careless: u32,
    depth: u8,
    nodes: u64,
    /// How much worse than the best a move may look, and still be chosen.
    whim: Score,
}

impl Skill {
    pub const RANDOM: Skill = Skill { aimless: 100, careless: 0, depth: 1, nodes: 0, whim: 0 };

    pub fn of(level: Level) -> Skill {
        match level {
            Level::One => Skill { aimless: 70, careless: 30, depth: 1, nodes: 0, whim: 90 },
            Level::Two => Skill { aimless: 15, careless: 40, depth: 1, nodes: 4_000, whim: 60 },
            Level::Three => Skill { aimless: 0, careless: 10, depth: 2, nodes: 8_000, whim: 30 },
            Level::Four => Skill { aimless: 0, careless: 0, depth: 4, nodes: 16_000, whim: 15 },
            Level::Five => Skill { aimless: 0, careless: 0, depth: u8::MAX, nodes: u64::MAX, whim: 0 },
        }
    }

    /// The move to play, or `None` if there is no legal move.
    pub fn choose(
        self,
        history: &PositionHistory,
        seed: u64,
        budget: Budget,
        report: impl FnMut(FinishedDepth),
    ) -> Option<Move> {
        let position = &history.position;
        let mut dice = StdRng::seed_from_u64(seed ^ key(position).wrapping_add(history.earlier.len() as u64));
        let whim = if is_opening(position) { self.whim.max(OPENING_WHIM) } else { self.whim };
        let mood = dice.random_range(0..100);
        // A drill teaches nothing against a defender that blunders.
        let perfect = if self.aimless < 100 { endgame::best_moves(position) } else { Vec::new() };
        if let Some(&mv) = perfect.choose(&mut dice) {
            Some(mv)
        } else if mood < self.aimless {
            position.legal_moves().choose(&mut dice).copied()
        } else if mood < self.aimless + self.careless {
            let looks = position.legal_moves().into_iter().map(|mv| (mv, first_glance(&position.after(mv))));
            looks.max_by_key(|(_, score)| score + dice.random_range(0..=whim)).map(|(mv, _)| mv)
        } else {
            let budget = Budget { depth: budget.depth.min(self.depth), nodes: budget.nodes.min(self.nodes), ..budget };
            best_move(history, budget, || dice.random_range(0..=whim), report)
        }
    }
}

fn is_opening(position: &Position) -> bool {
    position.move_number() <= 5 && position.occupied().len() >= 30
}

/// How a move's result looks to a beginner, who grabs guarded pieces and overlooks threats.
fn first_glance(next: &Position) -> Score {
    match next.outcome() {
        _ if next.finish().is_some() => -settled(next, 0).unwrap_or(DRAW),
        Some(Outcome::Checkmate { .. } | Outcome::KingCaptured { .. }) => WIN,
        Some(Outcome::Stalemate | Outcome::DeadMaterial | Outcome::LockedWall) => DRAW,
        None => -evaluate(next),
    }
}
