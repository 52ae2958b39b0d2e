//! Picking a piece up and putting it down, on the wall or on a tablet.

use crate::rules::{Move, Placed, Position, Refusal, Role, Square, SquareSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Empty,
    Holding(Square),
    /// The move is legal, and waits for the choice of piece.
    Promoting(Move),
}

/// What the hand may do.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub position: &'a Position,
    /// The pieces that may be picked up.
    pub movable: SquareSet,
    pub always_queen: bool,
}

/// What a click or a drag came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Selected(Square),
    PutDown,
    Refused(Refusal),
    AskedPromotion,
    Moved(Move, Manner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// The piece still has to be shown travelling.
    Slides,
    /// It was dragged there, or nobody is looking.
    Arrived,
}

impl Hand {
    pub fn held(self) -> Option<Square> {
        match self {
            Hand::Empty => None,
            Hand::Holding(square) => Some(square),
            Hand::Promoting(mv) => Some(mv.from),
        }
    }

    pub fn click(&mut self, square: Square, reach: Reach) -> Gesture {
        match *self {
            Hand::Empty => self.lift(square, reach),
            Hand::Holding(from) if from != square => match self.try_move(from, square, Manner::Slides, reach) {
                Gesture::Refused(refusal) if means_to_select(refusal, square, reach) => self.lift(square, reach),
                gesture => gesture,
            },
            Hand::Holding(_) | Hand::Promoting(_) => self.put_down(),
        }
    }

    pub fn lift(&mut self, square: Square, reach: Reach) -> Gesture {
        match reach.position.placed_at(square) {
            None => Gesture::Refused(Refusal::NoPiece { square }),
            Some(mover) if !reach.movable.contains(square) => Gesture::Refused(Refusal::NotYourTurn { mover }),
            Some(_) => {
                *self = Hand::Holding(square);
                Gesture::Selected(square)
            }
        }
    }

    /// Ends a drag. A piece dropped where it came from stays selected.
    pub fn drop_on(&mut self, square: Square, reach: Reach) -> Option<Gesture> {
        match *self {
            Hand::Holding(from) if from != square => Some(self.try_move(from, square, Manner::Arrived, reach)),
            _ => None,
        }
    }

    pub fn promote(&mut self, role: Role) -> Option<Gesture> {
        let Hand::Promoting(mv) = *self else { return None };
        if !Role::PROMOTIONS.contains(&role) {
            return None;
        }
        *self = Hand::Empty;
        Some(Gesture::Moved(mv.promoting(role), Manner::Slides))
    }

    pub fn put_down(&mut self) -> Gesture {
        *self = Hand::Empty;
        Gesture::PutDown
    }

    fn try_move(&mut self, from: Square, to: Square, manner: Manner, reach: Reach) -> Gesture {
        let position = reach.position.with_turn_of(from);
        if let Some(refusal) = position.refusal(from, to) {
            Gesture::Refused(refusal)
        } else if position.is_promotion(from, to) && position.promotions().len() > 1 && !reach.always_queen {
            *self = Hand::Promoting(Move::new(from, to));
            Gesture::AskedPromotion
        } else {
            *self = Hand::Empty;
            Gesture::Moved(position.queening(from, to), manner)
        }
    }
}

/// Whether a refused click picks up another piece. A click on a friend, or on an enemy that is not even in the
/// piece's pattern, is no attempt to capture.
fn means_to_select(refusal: Refusal, clicked: Square, reach: Reach) -> bool {
    let is_friend = |mover: Placed| reach.position.side(mover.piece.color).contains(clicked);
    reach.movable.contains(clicked)
        && match refusal {
            Refusal::NotItsMove { .. }
            | Refusal::OwnPiece { .. }
            | Refusal::PawnDoubleStep { .. }
            | Refusal::Castling(_) => true,
            Refusal::Blocked { mover, .. } => is_friend(mover),
            _ => false,
        }
}
