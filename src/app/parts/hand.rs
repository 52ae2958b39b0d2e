//! Moving pieces by hand: click and click, drag or type, and the choice of promotion.

use crate::app::command::{Command, Section, commands};
use crate::app::event::Touch;
use crate::app::view::{Caption, Showing};
use crate::rules::{Placed, Position, Refusal, Role, SquareSet, attacks};
pub use crate::teach::hand::{Gesture, Hand, Manner, Reach};
use crate::text::{Reason, play, say};

commands! {
    ALWAYS_QUEEN = Command::setting("always-queen").menu(&[Section::Rules, Section::GameRules]);
}

impl Hand {
    /// Takes a touch. A piece that is let go off the board stays in the hand.
    pub fn touch(&mut self, touch: Touch, reach: Reach) -> Option<Gesture> {
        match touch {
            Touch::Click(square) => Some(self.click(square, reach)),
            Touch::Lift(square) => Some(self.lift(square, reach)),
            Touch::Drop(square) => self.drop_on(square?, reach),
            Touch::Promote(role) => self.promote(role),
            Touch::Draw(_) => None,
        }
    }

    pub fn show(self, Showing { scene, grip, .. }: &mut Showing) {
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
    pub fn selectable(self, Showing { scene, grip, .. }: &Showing) -> SquareSet {
        let reach = Reach { position: &scene.position, movable: grip.draggable, always_queen: false };
        let would_select = |mut trial: Hand, square| trial.click(square, reach) == Gesture::Selected(square);
        grip.draggable.iter().filter(|&square| would_select(self, square)).collect()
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
