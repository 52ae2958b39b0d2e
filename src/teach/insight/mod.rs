//! An idea on the board, taken apart into steps that each add one thing. All of it comes from the rules, with no search.

mod cage;
mod counting;
mod lines;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use counting::SquareCount;

use super::lesson::{Motif, MotifKind};
use crate::rules::{Drawing, Ink, Move, Placed, Position, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    pub position: Position,
    pub steps: Vec<InsightStep>,
    /// It is said once all the steps are drawn.
    pub name: InsightName,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InsightStep {
    pub seen: Observation,
    /// What stays on the board.
    pub drawings: Vec<Drawing>,
    /// What only this step shows, since all of them together would be a tangle.
    pub pointers: Vec<Drawing>,
    pub count: Option<SquareCount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    Attacks {
        piece: Placed,
        target: Placed,
    },
    Behind(Placed),
    /// The king cannot go to these squares.
    Guards {
        piece: Placed,
        squares: SquareSet,
    },
    OwnPieces(SquareSet),
    Flight(SquareSet),
    /// It can block the check, or take the piece that gives it.
    Helps(Placed),
    Attacker {
        piece: Placed,
        count: usize,
    },
    Defender {
        piece: Placed,
        count: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsightName {
    Checkmate,
    Stalemate,
    Check,
    Motif(Motif),
    Count(SquareCount),
}

/// A board, and the move that has led to it from another.
#[derive(Clone, Copy)]
pub struct Tableau {
    pub position: Position,
    pub arrival: Option<(Position, Move)>,
}

impl InsightStep {
    fn drawing(seen: Observation, drawings: impl IntoIterator<Item = Drawing>) -> InsightStep {
        InsightStep { seen, drawings: drawings.into_iter().collect(), pointers: Vec::new(), count: None }
    }

    fn attack(piece: Placed, target: Placed) -> InsightStep {
        InsightStep::drawing(Observation::Attacks { piece, target }, [arrow(piece.square, target.square, Ink::Red)])
    }
}

fn arrow(from: Square, to: Square, ink: Ink) -> Drawing {
    Drawing { from, to, ink }
}

fn rings(squares: SquareSet, ink: Ink) -> impl Iterator<Item = Drawing> {
    squares.iter().map(move |square| arrow(square, square, ink))
}

impl Tableau {
    pub fn after(before: Position, mv: Move) -> Tableau {
        Tableau { position: before.after(mv), arrival: Some((before, mv)) }
    }

    /// The end of the game, or else what the last move has brought about.
    pub fn main_insight(self) -> Option<Insight> {
        self.ending().or_else(|| self.made_by_the_move().into_iter().next())
    }

    /// Every idea on the board, the most striking first.
    pub fn insights(self) -> Vec<Insight> {
        if let Some(ending) = self.ending() {
            return vec![ending];
        }
        let mut all = self.made_by_the_move();
        all.extend(cage::of(&self.position));
        all.extend(Motif::standing_pins(&self.position).filter_map(|pin| lines::of(&self.position, pin)));
        all.extend(counting::of(&self.position));
        all
    }

    /// The idea that a page is about. Its author's arrows say which that is. Without any, it is the end of the game,
    /// or a fork, a pin or a skewer that the move has made.
    pub fn meant_by(self, drawings: &[Drawing]) -> Option<Insight> {
        if drawings.iter().all(|it| it.is_ring()) || self.ending().is_some() {
            let is_hidden = |name| matches!(name, InsightName::Motif(motif) if motif.kind == MotifKind::Discovery);
            return self.main_insight().filter(|insight| !is_hidden(insight.name));
        }
        let fits = self.insights().into_iter().filter_map(|insight| Some((insight.agreement_with(drawings)?, insight)));
        fits.min_by_key(|(shared, _)| Reverse(*shared)).map(|(_, insight)| insight)
    }

    fn ending(self) -> Option<Insight> {
        cage::of(&self.position).filter(|cage| cage.name != InsightName::Check)
    }

    fn made_by_the_move(self) -> Vec<Insight> {
        let Some((before, mv)) = self.arrival else { return Vec::new() };
        let kinds = [MotifKind::Discovery, MotifKind::Fork, MotifKind::Skewer, MotifKind::Pin];
        let motifs = kinds.into_iter().filter_map(|kind| Motif::of_kind(kind, &before, mv));
        motifs.filter_map(|motif| lines::of(&self.position, motif)).collect()
    }
}

impl Insight {
    /// The count of the piece on a square, if it is attacked.
    pub fn of_piece_on(position: &Position, square: Square) -> Option<Insight> {
        counting::on(position, position.placed_at(square)?)
    }

    /// How many of an author's arrows it draws too. `None` if the author means something else, or more.
    fn agreement_with(&self, authors: &[Drawing]) -> Option<usize> {
        let whole = self.drawings(self.steps.len() + 1);
        let is_drawn = |arrow: &&Drawing| whole.iter().any(|it| (it.from, it.to) == (arrow.from, arrow.to));
        let (shared, others): (Vec<&Drawing>, Vec<&Drawing>) =
            authors.iter().filter(|it| !it.is_ring()).partition(is_drawn);
        // One arrow at a piece says that it is attacked, and asks for no counting and no way out.
        let is_enough = match self.name {
            InsightName::Count(_) => shared.len() >= 2,
            InsightName::Check => {
                shared.iter().any(|arrow| self.position.king(self.position.turn()) == Some(arrow.from))
            }
            _ => !shared.is_empty(),
        };
        (is_enough && others.iter().all(|arrow| arrow.ink == Ink::Green)).then_some(shared.len())
    }

    /// What is on the board once so many steps have been shown. One more than there are gives the whole picture.
    pub fn drawings(&self, shown: usize) -> Vec<Drawing> {
        let lasting = self.steps.iter().take(shown).flat_map(|step| &step.drawings);
        let latest = shown.checked_sub(1).and_then(|index| self.steps.get(index));
        lasting.chain(latest.into_iter().flat_map(|step| &step.pointers)).copied().collect()
    }

    pub fn count(&self, shown: usize) -> Option<SquareCount> {
        self.steps.iter().take(shown).next_back()?.count
    }
}
