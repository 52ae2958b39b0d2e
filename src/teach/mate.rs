//! Mates that can be forced, found by trying every line.

use crate::rules::{Move, Position};
use crate::work::stop_if_dropped;

/// The most moves of a mate. Beyond this the search is no longer quick.
pub const LONGEST: usize = 3;
/// This many positions are a few seconds' work. No position from a game comes near it.
pub const MOST_POSITIONS: u64 = 50_000_000;

/// The search has reached its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooHard;

/// One question's search. The limit is for all that is asked of it.
pub struct Search {
    positions_left: u64,
    /// The attack and the defence that last worked, for each number of moves left. They often work again.
    killers: [[Option<Move>; 2]; LONGEST + 1],
}

impl Default for Search {
    fn default() -> Search {
        Search::within(MOST_POSITIONS)
    }
}

fn killer_first(position: &Position, killer: Option<Move>) -> Vec<Move> {
    let mut moves = position.legal_moves();
    if let Some(at) = moves.iter().position(|&mv| Some(mv) == killer) {
        moves.swap(0, at);
    }
    moves
}

impl Search {
    pub fn within(positions: u64) -> Search {
        Search { positions_left: positions, killers: Default::default() }
    }

    /// Every move that forces mate in so many moves or fewer.
    pub fn forcing_moves(&mut self, position: &Position, moves: usize) -> Result<Vec<Move>, TooHard> {
        let forces = |mv| self.is_lost(&position.after(mv), moves - 1).map(|is_lost| is_lost.then_some(mv)).transpose();
        position.legal_moves().into_iter().filter_map(forces).collect()
    }

    /// How many moves the quickest mate takes, if no more than `most`, and a first move of it.
    pub fn quickest(&mut self, position: &Position, most: usize) -> Result<Option<(usize, Move)>, TooHard> {
        (1..=most).find_map(|moves| self.attack(position, moves).transpose().map(|mv| Ok((moves, mv?)))).transpose()
    }

    /// The defence that holds out longest in a position that is lost within so many moves, and how many it does.
    pub fn best_defence(&mut self, position: &Position, moves: usize) -> Result<Option<(usize, Move)>, TooHard> {
        let mut best = None;
        for defence in position.legal_moves() {
            let length = self.quickest(&position.after(defence), moves)?.map_or(moves, |(length, _)| length);
            best = best.filter(|&(longest, _)| longest >= length).or(Some((length, defence)));
        }
        Ok(best)
    }

    /// One way from a forcing move to the mate, against the best defence.
    pub fn line(&mut self, position: &Position, first: Move, moves: usize) -> Result<Vec<Move>, TooHard> {
        let defended = position.after(first);
        let Some((left, defence)) = self.best_defence(&defended, moves - 1)? else { return Ok(vec![first]) };
        let next = defended.after(defence);
        let rest = self.attack(&next, left)?.map(|mv| self.line(&next, mv, left)).transpose()?;
        Ok([vec![first, defence], rest.unwrap_or_default()].concat())
    }

    /// A move that forces mate in so many moves or fewer.
    pub fn attack(&mut self, position: &Position, moves: usize) -> Result<Option<Move>, TooHard> {
        if moves == 0 || position.king(!position.turn()).is_none() {
            return Ok(None);
        }
        for mv in killer_first(position, self.killers[moves][0]) {
            if self.is_lost(&position.after(mv), moves - 1)? {
                self.killers[moves][0] = Some(mv);
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether the side to move is mated, now or within so many more of the other side's moves.
    pub fn is_lost(&mut self, position: &Position, moves: usize) -> Result<bool, TooHard> {
        self.positions_left = self.positions_left.checked_sub(1).ok_or(TooHard)?;
        if moves == 0 || !position.has_legal_move() {
            return Ok(position.is_checkmate());
        }
        stop_if_dropped();
        for defence in killer_first(position, self.killers[moves][1]) {
            if self.attack(&position.after(defence), moves)?.is_none() {
                self.killers[moves][1] = Some(defence);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
