//! Moving pieces by hand: click and click, drag or type, and the choice of promotion.

use crate::app::command::{Command, Section, commands};
use crate::app::event::Touch;
use crate::app::view::{Caption, View};
use crate::notation::{MoveError, parse_move};
use crate::rules::{Move, Placed, Position, Refusal, Role, Square, SquareSet, attacks};
use crate::text::{Reason, play, say};

commands! {
    ALWAYS_QUEEN = Command::setting("always-queen").menu(&[Section::Rules, Section::GameRules]);
}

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

    /// A piece that is let go off the board stays in the hand.
    pub fn touch(&mut self, touch: Touch, reach: Reach) -> Option<Gesture> {
        match touch {
            Touch::Click(square) => Some(self.click(square, reach)),
            Touch::Lift(square) => Some(self.lift(square, reach)),
            Touch::Drop(square) => self.drop_on(square?, reach),
            Touch::Promote(role) => self.promote(role),
            Touch::Draw(_) => None,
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

    /// A piece dropped where it came from stays selected.
    pub fn drop_on(&mut self, square: Square, reach: Reach) -> Option<Gesture> {
        match *self {
            Hand::Holding(from) if from != square => Some(self.try_move(from, square, Manner::Arrived, reach)),
            _ => None,
        }
    }

    pub fn promote(&mut self, role: Role) -> Option<Gesture> {
        let Hand::Promoting(mv) = *self else { return None };
        Role::PROMOTIONS.contains(&role).then(|| {
            *self = Hand::Empty;
            Gesture::Moved(mv.promoting(role), Manner::Slides)
        })
    }

    pub fn put_down(&mut self) -> Gesture {
        *self = Hand::Empty;
        Gesture::PutDown
    }

    pub fn show(self, View { scene, grip, .. }: &mut View) {
        match self {
            Hand::Empty => {}
            Hand::Holding(square) => scene.select(square),
            Hand::Promoting(mv) => {
                scene.selected = Some(mv.from);
                grip.promoting = scene.position.piece_at(mv.from).map(|pawn| pawn.on(mv.to));
                grip.draggable = SquareSet::EMPTY;
            }
        }
    }

    /// The draggable pieces that a click would do no more than select.
    pub fn selectable(self, View { scene, grip, .. }: &View) -> SquareSet {
        let reach = Reach { position: &scene.position, movable: grip.draggable, always_queen: false };
        let would_select = |mut trial: Hand, square| trial.click(square, reach) == Gesture::Selected(square);
        grip.draggable.iter().filter(|&square| would_select(self, square)).collect()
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

/// A click on a friend, or on an enemy that is not even in the piece's pattern, is no attempt to capture.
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

pub fn promotion_question() -> Caption {
    Caption::new(say!("promotion-question")).with_detail(say!("promotion-choices"))
}

/// The caption for a piece whose moves are marked. If it has none, it says why.
pub fn marked(position: &Position, mover: Placed) -> Caption {
    if position.destinations(mover.square).any() {
        return Caption::new(play::can_move(position, mover)).with_detail(play::how_it_moves(mover.piece));
    }
    let refusal = why_stuck(&position.with_turn_of(mover.square), mover);
    let caption = Caption::warning(say!("cannot-move", piece = mover)).blaming(refusal.and_then(Refusal::blame));
    caption.with_detail(refusal.map(|refusal| refusal.say()).unwrap_or_default())
}

/// The most telling reason among a piece's nearest moves: danger to the king comes before a piece in the way.
fn why_stuck(position: &Position, mover: Placed) -> Option<Refusal> {
    let mut tries = attacks::of(mover.piece, mover.square, SquareSet::ALL);
    if mover.piece.role == Role::Pawn {
        tries |= SquareSet::from(mover.square).shifted(mover.piece.color.pick(8, -8));
    }
    tries.iter().filter_map(|to| position.refusal(mover.square, to)).min_by_key(|refusal| match refusal {
        Refusal::Pinned { .. } | Refusal::CheckNotAnswered { .. } | Refusal::KingAttacked { .. } => 0,
        Refusal::PawnCapturesAhead { .. } => 1,
        Refusal::OwnPiece { friend, .. } if friend.square.file() == mover.square.file() => 1,
        Refusal::OwnPiece { .. } => 2,
        _ => 3,
    })
}

/// Children type in any case, so "E4" and "NF3" are tried as the moves that they must mean.
pub fn read_typed(position: &Position, text: &str) -> Result<Move, MoveError> {
    let small = text.to_lowercase();
    let capital: String = text.chars().take(1).chain(small.chars().skip(1)).collect();
    // But a capital before a square is some country's piece, as in "Dxe5", and never a pawn's file. None has an E.
    let names_a_piece = matches!(capital.as_bytes(), [b'A'..=b'D' | b'F'..=b'H', b'a'..=b'z' | b':' | b'-' | b' ', ..]);
    let (as_written, guess) =
        (parse_move(position, text), parse_move(position, if names_a_piece { &capital } else { &small }));
    if as_written == Err(MoveError::NotAMove) { guess } else { as_written.or_else(|error| guess.or(Err(error))) }
}
