//! A task that is answered by pointing at squares.

use super::trying::judge_square;
use super::{Query, Task};
use crate::rules::{Blame, Move, Piece, Position, Square, SquareSet};
use crate::teach::judge::{Finding, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct SquareQuestion {
    pub position: Position,
    pub task: Task,
    pub query: Option<Query>,
    pub right: SquareSet,
}

impl SquareQuestion {
    pub fn moves_of(position: Position, from: Square) -> SquareQuestion {
        SquareQuestion { position, task: Task::Moves(from), query: None, right: position.destinations(from) }
    }

    /// The square of the piece whose moves are asked for.
    pub fn mover(&self) -> Option<Square> {
        if let Task::Moves(square) = self.task { Some(square) } else { None }
    }

    /// The move that the answer stands for: the threat, or the one that shows that the game is not over.
    pub fn meant_move(&self) -> Option<Move> {
        match self.query? {
            Query::Threat(mv) => Some(mv),
            Query::Over => self.position.legal_moves().first().copied(),
            _ => None,
        }
    }

    pub fn judge(&self, square: Square) -> Verdict {
        let finding = match self.query {
            Some(query) if !self.right.contains(square) => {
                query.reason_against(&self.position, square).unwrap_or(Finding::WrongSquare(square))
            }
            _ => judge_square(&self.position, &self.task, square),
        };
        finding.into()
    }

    /// Judges squares that were all picked in private. Those that were not found count as given away.
    pub fn score(&self, picked: SquareSet) -> Picks {
        Picks { found: picked & self.right, given: self.right - picked, wrong: picked - self.right, hints: 0 }
    }

    /// What a wrong pick's reason points at. The pick itself has its own sign.
    pub fn blame(&self, square: Square) -> Option<Blame> {
        self.judge(square).blame(&self.position).filter(|&blame| blame != Blame::Square(square))
    }
}

/// How far a question has been answered, when each pick is judged at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Picks {
    pub found: SquareSet,
    /// The squares that a hint or the reveal gave away.
    pub given: SquareSet,
    pub wrong: SquareSet,
    hints: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum SquareHint {
    HowItMoves(Piece),
    /// Any place to look would tell whether the game is over.
    EveryPiece,
    File(char),
    Square(Square),
}

impl SquareHint {
    pub fn blame(self) -> Option<Blame> {
        if let SquareHint::Square(square) = self { Some(Blame::Square(square)) } else { None }
    }
}

impl Picks {
    pub fn is_begun(&self) -> bool {
        (self.found | self.given | self.wrong).any()
    }

    pub fn is_faultless(&self) -> bool {
        (self.given | self.wrong).is_empty()
    }

    pub fn left(&self, question: &SquareQuestion) -> SquareSet {
        question.right - self.found - self.given
    }

    /// Takes a pick and gives its verdict, or `None` if it counts for nothing.
    pub fn pick(&mut self, question: &SquareQuestion, square: Square) -> Option<Verdict> {
        if self.left(question).is_empty() || question.mover() == Some(square) {
            return None;
        }
        let verdict = question.judge(square);
        if verdict.is_right() {
            self.found |= square;
            self.given -= square;
            self.wrong = SquareSet::EMPTY;
        } else {
            self.wrong = square.into();
        }
        Some(verdict)
    }

    /// Gives the idea first, and then one square each time. The last is never given away.
    pub fn hint(&mut self, question: &SquareQuestion) -> Option<SquareHint> {
        let left = self.left(question);
        let piece = question.mover().and_then(|it| question.position.piece_at(it));
        let square = left.first()?;
        self.hints += 1;
        if self.hints == 1 && question.query == Some(Query::Over) {
            return Some(SquareHint::EveryPiece);
        }
        if self.hints == 1 {
            return Some(piece.map_or(SquareHint::File(square.file_letter()), SquareHint::HowItMoves));
        }
        if left.has_several() {
            self.given |= square;
        }
        Some(SquareHint::Square(square))
    }
}
