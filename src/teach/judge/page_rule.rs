//! A page's own rule, as its `Rule` tag writes it. A move that breaks it is wrong, however good it is as chess.

use std::str::FromStr;

use crate::rules::{Move, Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::exchange::taker_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PageRule {
    Castle,
    /// Put a pawn on one of the four squares in the centre.
    Centre,
    /// Bring a piece of this kind off its first rank. A knight must go towards the centre.
    Develop(Role),
    /// Attack the piece on this square.
    Attack(Square),
    /// Move the piece on this square to a safe one.
    Rescue(Square),
}

/// How a move breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    DoesNotCastle,
    /// The king has moved, so it can never castle.
    KingWalks,
    NoCentrePawn,
    /// No piece of this kind comes out.
    DoesNotDevelop(Role),
    /// The knight, on its new square, is far from the centre.
    KnightAtTheEdge(Placed),
    /// The piece that has moved, on its new square, does not attack the other.
    DoesNotAttack(Placed, Placed),
    /// The piece that was to be brought to safety has stayed.
    Stays(Placed),
    /// The other piece can take it on its new square.
    StillInDanger(Placed, Placed),
}

impl FromStr for PageRule {
    type Err = ();

    fn from_str(text: &str) -> Result<PageRule, ()> {
        let small = text.to_ascii_lowercase();
        let role = |name: &str| Role::ALL.into_iter().find(|role| role.to_string() == name);
        match small.split_whitespace().collect::<Vec<_>>()[..] {
            ["castle"] => Ok(PageRule::Castle),
            ["centre" | "center"] => Ok(PageRule::Centre),
            ["develop", name] => role(name).map(PageRule::Develop).ok_or(()),
            ["attack", name] => name.parse().map(PageRule::Attack).map_err(|_| ()),
            ["rescue", name] => name.parse().map(PageRule::Rescue).map_err(|_| ()),
            _ => Err(()),
        }
    }
}

impl PageRule {
    /// `None` if the move keeps the rule.
    pub fn breach(self, position: &Position, mv: Move) -> Option<Breach> {
        let after = position.after(mv);
        let moved = after.placed_at(mv.to)?;
        let role = position.role_at(mv.from)?;
        match self {
            PageRule::Castle if position.castling_wing(mv).is_some() => None,
            PageRule::Castle if role == Role::King => Some(Breach::KingWalks),
            PageRule::Castle => Some(Breach::DoesNotCastle),
            PageRule::Centre => {
                let centre = SquareSet::from_iter([Square::D4, Square::E4, Square::D5, Square::E5]);
                (role != Role::Pawn || !centre.contains(mv.to)).then_some(Breach::NoCentrePawn)
            }
            PageRule::Develop(wanted) => {
                let home = position.turn().rank(0);
                if role != wanted || mv.from.rank() != home || mv.to.rank() == home {
                    return Some(Breach::DoesNotDevelop(wanted));
                }
                (role == Role::Knight && matches!(mv.to.file(), 0 | 7)).then_some(Breach::KnightAtTheEdge(moved))
            }
            PageRule::Attack(square) => {
                let target = after.placed_at(square).filter(|it| it.piece.color == after.turn())?;
                let is_attacked = attacks::of(moved.piece, mv.to, after.occupied()).contains(square);
                (!is_attacked).then_some(Breach::DoesNotAttack(moved, target))
            }
            PageRule::Rescue(square) if mv.from != square => position.placed_at(square).map(Breach::Stays),
            PageRule::Rescue(_) => taker_of(&after, mv.to).map(|taker| Breach::StillInDanger(moved, taker)),
        }
    }
}
