//! Questions about a board that are answered with squares, and that the rules can answer themselves.

use crate::engine::pawns_in_the_way;
use crate::notation::parse_move;
use crate::rules::{Color, Move, Placed, Position, Role, Square, SquareSet};
use crate::teach::exchange::in_danger;
use crate::teach::judge::{Finding, Objection};
use crate::teach::puzzle::prey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Named(Square),
    /// What the piece on this square can take.
    Prey(Square),
    Attackers(Square),
    Defenders(Square),
    Attacked(Color),
    Undefended(Color),
    /// The pieces of this colour that the other side could take with gain.
    InDanger(Color),
    /// The pieces of this colour that are pinned to their king.
    Pinned(Color),
    /// The pawns of both sides that no enemy pawn can stop.
    Passed,
    /// Where one piece can go to attack another.
    Aims {
        from: Square,
        target: Square,
    },
    /// The pieces of the side to move that have a move.
    Movable,
    /// The two squares of a move that is given by its name.
    Written(Move),
    /// Where the piece on this square can go, and not be taken.
    Safe(Square),
    /// Whether the game is over. The answer is the king if it is, and else where a move ends.
    Over,
    /// The two squares of the move that the other side threatens.
    Threat(Move),
}

fn eyes_on(position: &Position, square: Square, color: Color) -> SquareSet {
    position.attackers(square, color, position.occupied())
}

/// The piece that could take the one from `from`, once that has gone to `to`.
fn taker_after(position: &Position, from: Square, to: Square) -> Option<Placed> {
    let after = position.with_turn_of(from).after(position.queening(from, to));
    after
        .placed_at(after.legal_moves().into_iter().find(|&mv| after.victim(mv).is_some_and(|it| it.square == to))?.from)
}

impl Query {
    /// Reads the value of an `Asks` tag.
    pub fn read(code: &str, position: &Position) -> Option<Query> {
        let color = |name| Color::ALL.into_iter().find(|color| color.to_string() == name);
        let piece = |name: &str| name.parse().ok().filter(|&square| position.piece_at(square).is_some());
        Some(match code.split(' ').collect::<Vec<_>>()[..] {
            ["square", name] => Query::Named(name.parse().ok()?),
            ["prey", name] => Query::Prey(piece(name)?),
            ["attackers", name] => Query::Attackers(piece(name)?),
            ["defenders", name] => Query::Defenders(piece(name)?),
            ["attacked", name] => Query::Attacked(color(name)?),
            ["loose", name] => Query::Undefended(color(name)?),
            ["in-danger", name] => Query::InDanger(color(name)?),
            ["pinned", name] => Query::Pinned(color(name)?),
            ["passed"] => Query::Passed,
            ["aims", from, target] => Query::Aims { from: piece(from)?, target: piece(target)? },
            ["movable"] => Query::Movable,
            ["written", name] => Query::Written(parse_move(position, name).ok()?),
            ["safe", name] => Query::Safe(piece(name)?),
            ["over"] => Query::Over,
            ["threat", name] => Query::Threat(parse_move(&position.with_turn(!position.turn()), name).ok()?),
            _ => return None,
        })
    }

    pub fn code(self) -> String {
        match self {
            Query::Named(square) => format!("square {square}"),
            Query::Prey(square) => format!("prey {square}"),
            Query::Attackers(square) => format!("attackers {square}"),
            Query::Defenders(square) => format!("defenders {square}"),
            Query::Attacked(color) => format!("attacked {color}"),
            Query::Undefended(color) => format!("loose {color}"),
            Query::InDanger(color) => format!("in-danger {color}"),
            Query::Pinned(color) => format!("pinned {color}"),
            Query::Aims { from, target } => format!("aims {from} {target}"),
            Query::Passed => "passed".into(),
            Query::Movable => "movable".into(),
            Query::Written(mv) => format!("written {mv}"),
            Query::Safe(square) => format!("safe {square}"),
            Query::Over => "over".into(),
            Query::Threat(mv) => format!("threat {mv}"),
        }
    }

    /// The same question about a board whose squares and colours are changed so.
    pub fn mapped(self, square: fn(Square) -> Square, color: fn(Color) -> Color) -> Query {
        match self {
            Query::Named(it) => Query::Named(square(it)),
            Query::Prey(it) => Query::Prey(square(it)),
            Query::Attackers(it) => Query::Attackers(square(it)),
            Query::Defenders(it) => Query::Defenders(square(it)),
            Query::Attacked(it) => Query::Attacked(color(it)),
            Query::Undefended(it) => Query::Undefended(color(it)),
            Query::InDanger(it) => Query::InDanger(color(it)),
            Query::Pinned(it) => Query::Pinned(color(it)),
            Query::Aims { from, target } => Query::Aims { from: square(from), target: square(target) },
            Query::Passed | Query::Movable | Query::Over => self,
            Query::Written(mv) => Query::Written(Move { from: square(mv.from), to: square(mv.to), ..mv }),
            Query::Safe(it) => Query::Safe(square(it)),
            Query::Threat(mv) => Query::Threat(Move { from: square(mv.from), to: square(mv.to), ..mv }),
        }
    }

    /// The square of the piece that it is about.
    pub fn subject(self) -> Option<Square> {
        match self {
            Query::Prey(square) | Query::Attackers(square) | Query::Defenders(square) => Some(square),
            Query::Aims { from, .. } | Query::Safe(from) => Some(from),
            _ => None,
        }
    }

    pub fn answer(self, position: &Position) -> SquareSet {
        let color_on = |square| position.piece_at(square).map_or(position.turn(), |piece| piece.color);
        let those = |among: SquareSet, is_one: &dyn Fn(Square) -> bool| among.iter().filter(|&it| is_one(it)).collect();
        match self {
            Query::Named(square) => square.into(),
            Query::Prey(from) => prey(position, from),
            Query::Attackers(square) => eyes_on(position, square, !color_on(square)),
            Query::Defenders(square) => eyes_on(position, square, color_on(square)),
            Query::Attacked(color) => those(position.side(color), &|it| eyes_on(position, it, !color).any()),
            Query::Undefended(color) => those(position.side(color), &|it| eyes_on(position, it, color).is_empty()),
            Query::InDanger(color) => in_danger(position, color),
            Query::Pinned(color) => those(position.side(color), &|it| {
                (position.without_piece(it).checkers(color) - position.checkers(color)).any()
            }),
            Query::Passed => {
                those(position.by_role(Role::Pawn), &|it| pawns_in_the_way(position, color_on(it), it).is_empty())
            }
            Query::Aims { from, target } => those(position.destinations(from) - target, &|to| {
                let after = position.with_turn_of(from).after(position.queening(from, to));
                eyes_on(&after, target, color_on(from)).contains(to)
            }),
            Query::Movable => position.legal_moves().into_iter().map(|mv| mv.from).collect(),
            Query::Written(mv) | Query::Threat(mv) => SquareSet::from(mv.from) | mv.to,
            Query::Safe(from) => those(position.destinations(from), &|to| taker_after(position, from, to).is_none()),
            Query::Over if position.has_legal_move() => position.legal_moves().into_iter().map(|mv| mv.to).collect(),
            Query::Over => position.king(position.turn()).into_iter().collect(),
        }
    }

    /// Why a square is not in the answer.
    pub(super) fn reason_against(self, position: &Position, square: Square) -> Option<Finding> {
        let refusal = |from| Some(Finding::Unplayable(position.with_turn_of(from).refusal(from, square)?.into()));
        let of_color = |color| position.placed_at(square).filter(|it| it.piece.color == color);
        let objection = match self {
            Query::Named(_) | Query::Written(_) | Query::Threat(_) => return None,
            Query::Safe(from) if let Some(refusal) = refusal(from) => return Some(refusal),
            Query::Safe(from) => Objection::CouldBeTaken {
                piece: position.piece_at(from)?.on(square),
                taker: taker_after(position, from, square)?,
            },
            Query::Over => match position.king(position.turn())? {
                king if king == square => Objection::NotOver(position.turn()),
                king if king.distance(square) == 1 => return refusal(king),
                _ => Objection::NoMoveTo(square),
            },
            Query::Prey(from) => return refusal(from).or(Some(Finding::TakesNothing(square))),
            Query::Attackers(target) => {
                let target = position.placed_at(target)?;
                return Some(Finding::DoesNotAttack { piece: of_color(!target.piece.color)?, target });
            }
            Query::InDanger(color) if eyes_on(position, square, !color).is_empty() => {
                Objection::NotAttacked(of_color(color)?)
            }
            Query::Undefended(color) | Query::InDanger(color) => {
                let defender = position.nearest(square, eyes_on(position, square, color))?;
                return Some(Finding::Defended { piece: of_color(color)?, defender });
            }
            Query::Aims { from, .. } if let Some(refusal) = refusal(from) => return Some(refusal),
            Query::Aims { from, target } => Objection::DoesNotAim {
                piece: position.piece_at(from)?.on(square),
                target: position.placed_at(target)?,
            },
            Query::Defenders(friend) => {
                let friend = position.placed_at(friend).filter(|friend| friend.square != square)?;
                Objection::DoesNotDefend { piece: of_color(friend.piece.color)?, friend }
            }
            Query::Attacked(color) => Objection::NotAttacked(of_color(color)?),
            Query::Pinned(color) => {
                Objection::NotPinned(of_color(color).filter(|_| position.king(color) != Some(square))?)
            }
            Query::Passed => {
                let pawn = position.piece_at(square).filter(|piece| piece.role == Role::Pawn)?;
                Objection::NotPassed(position.nearest(square, pawns_in_the_way(position, pawn.color, square))?.square)
            }
            Query::Movable => Objection::CannotMove(of_color(position.turn())?),
        };
        Some(Finding::Objection(objection))
    }
}
