//! The ways in which a game ends.

use super::{NodeId, Record};
use crate::rules::{Color, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    OnBoard(Outcome),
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
    Agreement,
    Threefold,
    FiftyMoves,
    Fivefold,
    SeventyFiveMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Color),
    Draw,
}

impl Verdict {
    /// The result as score sheets have it. A game without one gets "*".
    pub fn score(verdict: Option<Verdict>) -> &'static str {
        match verdict {
            Some(Verdict::Win(winner)) => winner.pick("1-0", "0-1"),
            Some(Verdict::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    pub fn from_score(score: &str) -> Option<Verdict> {
        let all = [Verdict::Win(Color::White), Verdict::Win(Color::Black), Verdict::Draw];
        all.into_iter().find(|&verdict| Verdict::score(Some(verdict)) == score)
    }
}

impl Ending {
    /// The endings that nobody has to ask for. Mate comes first, so it beats the move counts.
    pub fn automatic(record: &Record, node: NodeId) -> Option<Ending> {
        let position = record.position(node);
        let by_count = || (position.quiet_plies() >= 150).then_some(Ending::SeventyFiveMoves);
        let by_repetition = || (occurrences(record, node) >= 5).then_some(Ending::Fivefold);
        // A teaching game in which one side has no king, or no pieces at all, just goes on.
        let is_real = |outcome: &Outcome| *outcome != Outcome::Stalemate || position.king(position.turn()).is_some();
        position.outcome().filter(is_real).map(Ending::OnBoard).or_else(by_count).or_else(by_repetition)
    }

    pub(super) fn claimable(record: &Record, node: NodeId) -> Option<Ending> {
        let by_count = (record.position(node).quiet_plies() >= 100).then_some(Ending::FiftyMoves);
        (occurrences(record, node) >= 3).then_some(Ending::Threefold).or(by_count)
    }

    pub fn of_flag_fall(position: &Position, late: Color) -> Ending {
        if position.can_win(!late) { Ending::FlagFall { loser: late } } else { Ending::HarmlessFlagFall { late } }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Ending::OnBoard(Outcome::Checkmate { winner } | Outcome::KingCaptured { winner }) => Verdict::Win(winner),
            Ending::FlagFall { loser } | Ending::Resignation { loser } => Verdict::Win(!loser),
            _ => Verdict::Draw,
        }
    }

    /// The endings that are declared, with the names that files and the network give them. Never rename one.
    const NAMES: [(Ending, &str); 9] = [
        (Ending::FlagFall { loser: Color::White }, "white-flag"),
        (Ending::FlagFall { loser: Color::Black }, "black-flag"),
        (Ending::HarmlessFlagFall { late: Color::White }, "white-flag-draw"),
        (Ending::HarmlessFlagFall { late: Color::Black }, "black-flag-draw"),
        (Ending::Resignation { loser: Color::White }, "white-resigned"),
        (Ending::Resignation { loser: Color::Black }, "black-resigned"),
        (Ending::Agreement, "agreement"),
        (Ending::Threefold, "threefold"),
        (Ending::FiftyMoves, "fifty-moves"),
    ];

    pub fn name(self) -> Option<String> {
        Ending::NAMES.iter().find(|known| known.0 == self).map(|known| known.1.into())
    }

    pub fn from_name(name: &str) -> Option<Ending> {
        Ending::NAMES.iter().find(|known| known.1 == name).map(|known| known.0)
    }
}

/// How often a node's position has stood on the board. Nothing before a capture or a pawn move can match.
fn occurrences(record: &Record, node: NodeId) -> usize {
    let position = record.position(node);
    let recent = record.ancestry(node).take((position.quiet_plies() as usize).saturating_add(1));
    recent.filter(|&earlier| record.position(earlier) == position).count()
}
