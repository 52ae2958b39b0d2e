//! The small games for two sides, and the endgame drills: their names, their options and their endings.

use super::{Color, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    PawnWar,
    /// One side has pieces of this role, and the other has pawns.
    AgainstPawns(Role),
    KingsAndPawns,
    CornerTheQueen,
    Drill(Drill),
}

/// A king and these men against a bare king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drill {
    TwoRooks,
    Queen,
    Rook,
    Pawn,
}

/// What having no move does to a side without a king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stuck {
    #[default]
    Loses,
    Draws,
}

/// When a pawn on the far rank wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crossing {
    #[default]
    AtOnce,
    MustSurvive,
}

/// A contest, with the rules that teachers differ on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MiniGame {
    pub contest: Contest,
    pub stuck: Stuck,
    pub crossing: Crossing,
}

/// What a position knows of its mini-game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Playing {
    pub game: MiniGame,
    /// The side with the piece, or the one that must win a drill.
    pub hero: Color,
}

/// The endings that only mini-games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Crossed {
        winner: Color,
    },
    AllTaken {
        winner: Color,
    },
    PieceTaken {
        winner: Color,
        role: Role,
    },
    NoMove {
        color: Color,
        stuck: Stuck,
    },
    Cornered {
        winner: Color,
    },
    /// In a drill, the bare king has taken it.
    Lost(Role),
    /// A drill has lasted fifty moves.
    TooSlow,
}

impl Drill {
    pub fn men(self) -> &'static [Role] {
        match self {
            Drill::TwoRooks => &[Role::Rook, Role::Rook],
            Drill::Queen => &[Role::Queen],
            Drill::Rook => &[Role::Rook],
            Drill::Pawn => &[Role::Pawn],
        }
    }
}

impl Contest {
    /// Every contest, with the names that files and the command line give them. Never rename one.
    pub const NAMED: [(Contest, &str); 11] = [
        (Contest::PawnWar, "pawn-war"),
        (Contest::AgainstPawns(Role::Rook), "rook-v-pawns"),
        (Contest::AgainstPawns(Role::Bishop), "bishop-v-pawns"),
        (Contest::AgainstPawns(Role::Knight), "knight-v-pawns"),
        (Contest::AgainstPawns(Role::Queen), "queen-v-pawns"),
        (Contest::KingsAndPawns, "kings-and-pawns"),
        (Contest::CornerTheQueen, "corner-the-queen"),
        (Contest::Drill(Drill::TwoRooks), "two-rooks"),
        (Contest::Drill(Drill::Queen), "queen-mate"),
        (Contest::Drill(Drill::Rook), "rook-mate"),
        (Contest::Drill(Drill::Pawn), "king-and-pawn"),
    ];

    pub fn name(self) -> &'static str {
        Contest::NAMED.iter().find(|named| named.0 == self).map_or("", |named| named.1)
    }

    /// Whether a pawn wins it by reaching the far rank, in the way that [`Crossing`] says.
    pub fn is_race(self) -> bool {
        matches!(self, Contest::PawnWar | Contest::AgainstPawns(_) | Contest::KingsAndPawns)
    }

    /// Whether a side can be left with no move and no king, which [`Stuck`] decides.
    pub fn can_stick(self) -> bool {
        matches!(self, Contest::PawnWar | Contest::AgainstPawns(_))
    }
}

impl From<Contest> for MiniGame {
    fn from(contest: Contest) -> MiniGame {
        MiniGame { contest, stuck: Stuck::default(), crossing: Crossing::default() }
    }
}

const NO_MOVE_DRAWS: &str = "no-move-draws";
const MUST_SURVIVE: &str = "must-survive";

impl MiniGame {
    /// The game as files hold it: "pawn-war, no-move-draws".
    pub fn code(self) -> String {
        let mut words = vec![self.contest.name()];
        if self.stuck == Stuck::Draws {
            words.push(NO_MOVE_DRAWS);
        }
        if self.crossing == Crossing::MustSurvive {
            words.push(MUST_SURVIVE);
        }
        words.join(", ")
    }

    pub fn from_code(code: &str) -> Option<MiniGame> {
        let code = code.to_ascii_lowercase();
        let mut words = code.split([',', ' ']).filter(|word| !word.is_empty());
        let name = words.next()?;
        let (contest, _) = Contest::NAMED.into_iter().find(|named| named.1 == name)?;
        words.try_fold(MiniGame::from(contest), |game, word| match word {
            NO_MOVE_DRAWS => Some(MiniGame { stuck: Stuck::Draws, ..game }),
            MUST_SURVIVE => Some(MiniGame { crossing: Crossing::MustSurvive, ..game }),
            _ => None,
        })
    }
}

impl Finish {
    /// The side that has won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Finish::Crossed { winner }
            | Finish::AllTaken { winner }
            | Finish::PieceTaken { winner, .. }
            | Finish::Cornered { winner } => Some(winner),
            Finish::NoMove { color, stuck: Stuck::Loses } => Some(!color),
            Finish::NoMove { stuck: Stuck::Draws, .. } | Finish::Lost(_) | Finish::TooSlow => None,
        }
    }
}
