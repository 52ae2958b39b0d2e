//! A board with all that is marked on it.

use super::quiz::{Guess, Quiz};
use crate::rules::{Blame, ByColor, Color, Drawing, Move, Piece, Placed, Position, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub position: Position,
    pub bottom: Color,
    /// The red Xs.
    pub marks: SquareSet,
    /// The piece that the marks belong to.
    pub selected: Option<Square>,
    pub last_move: Option<Move>,
    pub drawings: Vec<Drawing>,
    pub quiz: Option<Quiz>,
    /// The squares that each side attacks, where the teacher has asked to see them.
    pub attacked: ByColor<SquareSet>,
    pub undefended: SquareSet,
    pub stars: SquareSet,
    pub hint: Option<Move>,
    /// The cause of the refusal in the caption.
    pub blame: Option<Blame>,
    /// The pieces that a drag may lift.
    pub draggable: SquareSet,
    /// Those of them that a click would select too, so that a press need not wait to see which it is.
    pub selectable: SquareSet,
    /// A pawn, on the square that it is going to, that waits to hear what it becomes.
    pub promoting: Option<Placed>,
}

/// What one square shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub piece: Option<Piece>,
    pub marked: bool,
    pub has_star: bool,
    pub guess: Option<Guess>,
    pub attacked_by: ByColor<bool>,
    pub undefended: bool,
    pub tint: Option<Tint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Selected,
    Check,
}

impl BoardView {
    pub fn new(position: Position, bottom: Color) -> BoardView {
        BoardView {
            position,
            bottom,
            marks: SquareSet::EMPTY,
            selected: None,
            last_move: None,
            drawings: Vec::new(),
            quiz: None,
            attacked: ByColor::default(),
            undefended: SquareSet::EMPTY,
            stars: SquareSet::EMPTY,
            hint: None,
            blame: None,
            draggable: SquareSet::EMPTY,
            selectable: SquareSet::EMPTY,
            promoting: None,
        }
    }

    /// Marks the moves of the piece on a square.
    pub fn select(&mut self, square: Square) {
        self.selected = Some(square);
        self.marks = self.position.destinations(square);
    }

    pub fn cell(&self, square: Square) -> Cell {
        let is_checked = |color| self.position.king(color) == Some(square) && self.position.checkers(color).any();
        let tint = if Color::ALL.into_iter().any(is_checked) {
            Some(Tint::Check)
        } else {
            (self.selected == Some(square)).then_some(Tint::Selected)
        };
        Cell {
            piece: self.position.piece_at(square),
            marked: self.marks.contains(square),
            has_star: self.stars.contains(square),
            guess: self.quiz.and_then(|quiz| quiz.guess_on(square, self.marks)),
            attacked_by: ByColor::from_fn(|color| self.attacked[color].contains(square)),
            undefended: self.undefended.contains(square),
            tint,
        }
    }
}

impl Cell {
    /// `SQUARE, CONTENT[, STATE]...`. Scripts and screen readers rely on these words.
    pub fn accessible_name(self, square: Square) -> String {
        let mut parts = vec![square.to_string(), self.piece.map_or("empty".into(), |piece| piece.to_string())];
        let states = [
            (self.marked, "marked"),
            (self.guess.is_some(), self.guess.map_or("", Guess::word)),
            (self.has_star, "star"),
            (self.tint == Some(Tint::Check), "in check"),
            (self.attacked_by[Color::White], "attacked by white"),
            (self.attacked_by[Color::Black], "attacked by black"),
            (self.undefended, "undefended"),
        ];
        parts.extend(states.into_iter().filter(|&(holds, _)| holds).map(|(_, state)| state.into()));
        parts.join(", ")
    }
}
