//! The mini-games and drills by name, and the boards that they start from.

pub mod queens;
#[cfg(test)]
mod tests;
pub mod tour;

use rand::Rng;

use super::chance::{any_of, around, persist, scatter};
use crate::rules::Color::{Black, White};
use crate::rules::{Contest, Drill, Position, Role, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Practice {
    Contest(Contest),
    Solo(Solo),
    /// A game by the usual rules, with which a lesson can end.
    Chess,
}

/// The games without a second side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solo {
    EightQueens,
    KnightsTour,
    NameTheSquare,
}

impl Practice {
    /// Lists the games for two, then those for one, then the drills. Chess itself is none of these.
    pub fn all() -> impl Iterator<Item = Practice> {
        let contests = Contest::NAMED.into_iter().map(|named| Practice::Contest(named.0));
        let solos = [Solo::EightQueens, Solo::KnightsTour, Solo::NameTheSquare].map(Practice::Solo);
        contests.clone().filter(|it| !it.is_drill()).chain(solos).chain(contests.filter(|it| it.is_drill()))
    }

    /// The name that files and the command line use. Never rename one.
    pub fn name(self) -> &'static str {
        match self {
            Practice::Contest(contest) => contest.name(),
            Practice::Solo(Solo::EightQueens) => "eight-queens",
            Practice::Solo(Solo::KnightsTour) => "knights-tour",
            Practice::Solo(Solo::NameTheSquare) => "name-the-square",
            Practice::Chess => "chess",
        }
    }

    pub fn from_name(name: &str) -> Option<Practice> {
        Practice::all().chain([Practice::Chess]).find(|practice| practice.name().eq_ignore_ascii_case(name))
    }

    pub fn is_drill(self) -> bool {
        matches!(self, Practice::Contest(Contest::Drill(_)))
    }

    /// The board that it starts from, or an example if that is random.
    pub fn board(self) -> Position {
        let fen = match self {
            Practice::Chess => return Position::start(),
            Practice::Contest(Contest::PawnWar) => "8/pppppppp/8/8/8/8/PPPPPPPP/8",
            Practice::Contest(Contest::AgainstPawns(Role::Rook)) => "8/ppppp3/8/8/8/8/8/7R",
            Practice::Contest(Contest::AgainstPawns(Role::Bishop)) => "8/ppp5/8/8/8/8/8/5B2",
            Practice::Contest(Contest::AgainstPawns(Role::Knight)) => "8/ppp5/8/8/8/8/8/6N1",
            Practice::Contest(Contest::AgainstPawns(_)) => "8/pppppppp/8/8/8/8/8/3Q4",
            Practice::Contest(Contest::KingsAndPawns) => "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3",
            Practice::Contest(Contest::CornerTheQueen) => "8/8/7Q/8/8/8/8/8",
            Practice::Contest(Contest::Drill(Drill::TwoRooks)) => "8/8/8/4k3/8/8/R7/1R4K1",
            Practice::Contest(Contest::Drill(Drill::Queen)) => "8/8/8/4k3/8/8/8/3QK3",
            Practice::Contest(Contest::Drill(Drill::Rook)) => "8/8/8/4k3/8/8/8/R2K4",
            Practice::Contest(Contest::Drill(Drill::Pawn)) => "8/4k3/8/8/4K3/8/4P3/8",
            Practice::Solo(Solo::EightQueens) => "8/8/8/8/8/8/8/Q7",
            Practice::Solo(Solo::KnightsTour) => "8/8/8/8/8/8/8/N7",
            Practice::Solo(Solo::NameTheSquare) => "8/8/8/8/8/8/8/8",
        };
        fen.parse().unwrap_or(Position::empty())
    }

    /// The board that a lesson's page starts it from. `None` if the page has no position of its own.
    pub fn own_start(page: &Position) -> Option<Position> {
        Some(page.plain()).filter(|board| board.occupied().any() && *board != Position::start())
    }

    pub fn suits_page(self, page: &Position) -> bool {
        Practice::own_start(page).is_none_or(|board| self.suits(&board))
    }

    /// Whether it can be played from this board.
    pub fn suits(self, board: &Position) -> bool {
        let has_only = |role, most| board.occupied() == board.by_role(role) && board.occupied().len() <= most;
        match self {
            Practice::Contest(contest) => board.in_game(contest.into()).is_some(),
            Practice::Solo(Solo::EightQueens) => has_only(Role::Queen, queens::ALL),
            Practice::Solo(Solo::KnightsTour) => has_only(Role::Knight, 1),
            Practice::Solo(Solo::NameTheSquare) => true,
            Practice::Chess => board.setup_faults().is_empty(),
        }
    }
}

pub fn has_random_start(contest: Contest) -> bool {
    matches!(contest, Contest::CornerTheQueen | Contest::Drill(_))
}

/// A board to start from. White is to move, and in a drill can win.
pub fn start(contest: Contest, rng: &mut impl Rng) -> Position {
    persist(|| match contest {
        Contest::CornerTheQueen => {
            // Far from the corner, and on no line to it.
            let is_far = |it: &Square| it.file().min(it.rank()) >= 3 && it.file() != it.rank();
            Some(scatter(Position::empty(), Role::Queen.of(White), Square::all().filter(is_far).collect(), rng)?.0)
        }
        Contest::Drill(Drill::Pawn) => pawn_drill(rng),
        Contest::Drill(drill) => mating_drill(drill, rng),
        _ => Some(Practice::Contest(contest).board()),
    })
}

/// A start with the bare king in the middle, so that it must be driven to the edge.
fn mating_drill(drill: Drill, rng: &mut impl Rng) -> Option<Position> {
    let middle = around(Square::D4, 1) | around(Square::E5, 1);
    let (mut board, bare_king) = scatter(Position::empty(), Role::King.of(Black), middle, rng)?;
    for role in std::iter::once(&Role::King).chain(drill.men()) {
        board = scatter(board, role.of(White), !around(bare_king, 1) - Square::E1, rng)?.0;
    }
    board.setup_faults().is_empty().then_some(board)
}

/// A start with the king two ranks ahead of its pawn. That always wins, unless it is a rook's pawn or can be taken.
fn pawn_drill(rng: &mut impl Rng) -> Option<Position> {
    let homes =
        (SquareSet::rank(1) | SquareSet::rank(2) | SquareSet::rank(3)) - SquareSet::file(0) - SquareSet::file(7);
    let (board, pawn) = scatter(Position::empty(), Role::Pawn.of(White), homes, rng)?;
    let (board, king) =
        scatter(board, Role::King.of(White), around(pawn.offset(0, 2)?, 1) & SquareSet::rank(pawn.rank() + 2), rng)?;
    let post = any_of(around(pawn.offset(0, 4)?, 1) - around(king, 1), rng)?;
    board.with_piece(post, Role::King.of(Black)).ok()
}
