//! The mistakes of a score sheet: showing each, and reading on once it is put right.

use std::collections::HashMap;

use crate::app::view::Caption;
use crate::game::{NodeId, Record};
use crate::notation::{Cause, Fault, Mistake, MoveError, read_on};
use crate::rules::{Blame, Refusal, SquareSet};
use crate::text::{Reason, say, sentences};

/// The mistakes of a game, each under the last good move before it.
#[derive(Default)]
pub struct Mistakes(HashMap<NodeId, Mistake>);

impl Mistakes {
    pub fn of(record: &Record, mistake: Option<Mistake>) -> Mistakes {
        Mistakes(mistake.map(|mistake| (record.main_line_end(), mistake)).into_iter().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The mistake after a move, until another move has been played in its place.
    fn at(&self, record: &Record, node: NodeId) -> Option<&Fault> {
        self.0.get(&node).filter(|_| record.next(node).is_none()).map(|mistake| &mistake.fault)
    }

    /// If the new move at `tip` stands for a wrong one, adds the sheet's later moves, and says how many. The try that
    /// gets furthest is the main line.
    pub fn put_right(&mut self, record: &mut Record, tip: NodeId) -> Option<usize> {
        let fork = record.parent(tip).filter(|_| record.next(tip).is_none())?;
        let mistake = self.0.get(&fork)?;
        let next = read_on(record, tip, mistake)?;
        if !matches!(mistake.fault.cause, Cause::MissingMove { .. }) {
            let written = say!("written-as", token = &mistake.fault.token);
            let comment = &mut record.notes_mut(tip).comment;
            *comment = format!("{written} {comment}").trim_end().into();
        }
        if let Some(next) = next {
            self.0.insert(record.line_end(tip), next);
        }
        let length = |node| record.ancestry(record.line_end(node)).count();
        let added = length(tip) - record.ancestry(tip).count();
        if length(tip) > length(fork) {
            record.make_main_line(tip);
        }
        Some(added)
    }

    pub fn caption(&self, record: &Record, node: NodeId) -> Option<Caption> {
        let fault = self.at(record, node)?;
        let position = record.position(node);
        let color = position.turn();
        let number = position.move_number();
        let blame = match fault.cause {
            Cause::MissingMove { .. } => {
                let headline = say!("move-missing", color = color, number = number);
                return Some(Caption::warning(headline).with_detail(say!("how-to-put-right")));
            }
            Cause::Move(MoveError::Illegal(Refusal::PawnDoubleStep { pawn })) => Some(Blame::Square(pawn.square)),
            Cause::Move(MoveError::Illegal(refusal)) => refusal.blame(),
            Cause::Move(MoveError::NoSuchPiece(_, to) | MoveError::PawnOrKnight(to) | MoveError::PawnOrBishop(to)) => {
                Some(Blame::Square(to))
            }
            _ => None,
        };
        let headline = say!("mistake", color = color, number = number, token = &fault.token);
        let advice = if matches!(fault.cause, Cause::Move(_)) { say!("how-to-put-right") } else { String::new() };
        Some(Caption::warning(headline).with_detail(sentences([fault.cause.say(), advice])).blaming(blame))
    }

    /// Where the pieces that a wrong move names could have gone.
    pub fn marks(&self, record: &Record, node: NodeId) -> Option<SquareSet> {
        let position = record.position(node);
        let movers = match self.at(record, node)?.cause {
            Cause::Move(MoveError::NoSuchPiece(role, _)) => position.pieces(position.turn(), role),
            Cause::Move(MoveError::Illegal(Refusal::NotItsMove { mover, .. })) => mover.square.into(),
            Cause::Move(MoveError::Ambiguous(first, second)) => {
                return Some(position.destinations(first) & position.destinations(second));
            }
            _ => return None,
        };
        Some(movers.iter().flat_map(|from| position.destinations(from).iter()).collect())
    }
}
