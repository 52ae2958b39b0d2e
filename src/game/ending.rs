//! The ways in which a game ends.

use super::{GameResult, NodeId, Record};
use crate::rules::{Color, Finish, Move, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    OnBoard(Outcome),
    MiniGame(Finish),
    FlagFall {
        loser: Color,
    },
    /// A flag fell, but the other side could never have won.
    HarmlessFlagFall {
        late: Color,
    },
    Resignation {
        loser: Color,
    },
    /// A side resigned, but the other could never have won.
    HarmlessResignation {
        resigner: Color,
    },
    Agreement,
    Threefold,
    FiftyMoves,
    Fivefold,
    SeventyFiveMoves,
}

/// A draw that a player may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub ending: Ending,
    /// The move that completes it, if it is not on the board yet.
    pub intended: Option<Move>,
}

impl Ending {
    /// The endings that nobody has to ask for. Mate comes first, so it beats the move counts.
    pub fn automatic(record: &Record, node: NodeId) -> Option<Ending> {
        let position = record.position(node);
        let by_count = || (position.quiet_plies() >= 150).then_some(Ending::SeventyFiveMoves);
        let by_repetition = || (occurrences(record, node, position) >= 5).then_some(Ending::Fivefold);
        // A teaching game in which one side has no king, or no pieces at all, just goes on.
        let is_real = |outcome: &Outcome| *outcome != Outcome::Stalemate || position.king(position.turn()).is_some();
        let by_outcome = || position.outcome().filter(is_real).map(Ending::OnBoard);
        position.finish().map(Ending::MiniGame).or_else(by_outcome).or_else(by_count).or_else(by_repetition)
    }

    /// The draw that a node's position gives by itself.
    pub fn claimable(record: &Record, node: NodeId) -> Option<Ending> {
        let position = record.position(node);
        Ending::by_counts(position, occurrences(record, node, position))
    }

    /// The first move that would complete a draw. One that ends the game by itself is left to be played.
    pub(super) fn intended_claim(record: &Record, node: NodeId) -> Option<Claim> {
        // No position comes three times in fewer than eight plies.
        let position = Some(record.position(node)).filter(|position| position.quiet_plies() >= 7)?;
        position.legal_moves().into_iter().find_map(|mv| {
            let after = position.after(mv);
            let ending = Ending::by_counts(&after, occurrences(record, node, &after) + 1)?;
            after.outcome().is_none().then_some(Claim { ending, intended: Some(mv) })
        })
    }

    fn by_counts(position: &Position, occurrences: usize) -> Option<Ending> {
        let by_count = (position.quiet_plies() >= 100).then_some(Ending::FiftyMoves);
        (occurrences >= 3).then_some(Ending::Threefold).or(by_count)
    }

    pub fn of_flag_fall(position: &Position, late: Color) -> Ending {
        if position.could_ever_win(!late) {
            Ending::FlagFall { loser: late }
        } else {
            Ending::HarmlessFlagFall { late }
        }
    }

    pub fn of_resignation(position: &Position, resigner: Color) -> Ending {
        if position.could_ever_win(!resigner) {
            Ending::Resignation { loser: resigner }
        } else {
            Ending::HarmlessResignation { resigner }
        }
    }

    pub fn verdict(self) -> GameResult {
        match self {
            Ending::OnBoard(Outcome::Checkmate { winner } | Outcome::KingCaptured { winner }) => {
                GameResult::Win(winner)
            }
            Ending::FlagFall { loser } | Ending::Resignation { loser } => GameResult::Win(!loser),
            Ending::MiniGame(finish) => finish.winner().map_or(GameResult::Draw, GameResult::Win),
            _ => GameResult::Draw,
        }
    }

    /// The endings that are declared, with the names that files and the network give them. Never rename one.
    const NAMES: [(Ending, &str); 11] = [
        (Ending::FlagFall { loser: Color::White }, "white-flag"),
        (Ending::FlagFall { loser: Color::Black }, "black-flag"),
        (Ending::HarmlessFlagFall { late: Color::White }, "white-flag-draw"),
        (Ending::HarmlessFlagFall { late: Color::Black }, "black-flag-draw"),
        (Ending::Resignation { loser: Color::White }, "white-resigned"),
        (Ending::Resignation { loser: Color::Black }, "black-resigned"),
        (Ending::HarmlessResignation { resigner: Color::White }, "white-resigned-draw"),
        (Ending::HarmlessResignation { resigner: Color::Black }, "black-resigned-draw"),
        (Ending::Agreement, "agreement"),
        (Ending::Threefold, "threefold"),
        (Ending::FiftyMoves, "fifty-moves"),
    ];

    /// The name of a declared ending. The others need none, since the moves show them.
    pub fn name(self) -> Option<&'static str> {
        Ending::NAMES.into_iter().find(|&(ending, _)| ending == self).map(|(_, name)| name)
    }

    pub fn from_name(name: &str) -> Option<Ending> {
        Ending::NAMES.into_iter().find(|&(_, known)| known == name).map(|(ending, _)| ending)
    }
}

/// How often a position has stood on the board, up to a node. Nothing before a capture or a pawn move can match.
fn occurrences(record: &Record, node: NodeId, position: &Position) -> usize {
    let recent = record.ancestry(node).take((position.quiet_plies() as usize).saturating_add(1));
    recent.filter(|&earlier| record.position(earlier) == position).count()
}
