//! The small games for two sides, and the endgame drills: which boards they are played on, and how they end.

use super::{Color, Position, Role, Square, SquareSet, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    PawnWar,
    /// One side has pieces of this role, and the other has pawns.
    AgainstPawns(Role),
    KingsAndPawns,
    CornerTheQueen,
    Drill(Drill),
}

/// A king and these men against a bare king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    game: MiniGame,
    /// The side with the piece, or the one that must win a drill.
    hero: Color,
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
    /// With the names that files and the command line give them. Never rename one.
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

    fn suits(self, board: &Position, hero: Color) -> bool {
        let has_only = |color, role| board.side(color).any() && board.side(color) == board.pieces(color, role);
        let (kings, pawns) = (board.by_role(Role::King), board.by_role(Role::Pawn));
        match self {
            Contest::PawnWar => has_only(hero, Role::Pawn) && has_only(!hero, Role::Pawn),
            Contest::AgainstPawns(role) => has_only(hero, role) && has_only(!hero, Role::Pawn),
            Contest::KingsAndPawns => board.occupied() == kings | pawns && board.setup_faults().is_empty(),
            Contest::CornerTheQueen => board.occupied().len() == 1 && has_only(board.turn, Role::Queen),
            Contest::Drill(drill) => {
                let men = board.pieces(hero, drill.men()[0]);
                men.len() == drill.men().len() && board.occupied() == kings | men && board.setup_faults().is_empty()
            }
        }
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
    /// As files hold it: "pawn-war, no-move-draws".
    pub fn code(self) -> String {
        let options =
            [(self.stuck == Stuck::Draws, NO_MOVE_DRAWS), (self.crossing == Crossing::MustSurvive, MUST_SURVIVE)];
        let chosen = options.into_iter().filter(|option| option.0).map(|option| option.1);
        [self.contest.name()].into_iter().chain(chosen).collect::<Vec<_>>().join(", ")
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
    /// `None` for a draw.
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

impl Position {
    /// The start of a mini-game, if the board has that game's men. Either colour may have either part.
    pub(crate) fn in_game(self, game: MiniGame) -> Option<Position> {
        let board = self.with_rules(Default::default());
        let hero = Color::ALL.into_iter().find(|&hero| game.contest.suits(&board, hero))?;
        Some(Position { playing: Some(Playing { game, hero }), ..board })
    }

    /// The same board, out of any mini-game.
    pub(crate) fn plain(self) -> Position {
        Position { playing: None, ..self }
    }

    #[inline]
    pub(crate) fn mini_game(&self) -> Option<MiniGame> {
        self.playing.map(|playing| playing.game)
    }

    #[inline]
    pub(crate) fn contest(&self) -> Option<Contest> {
        self.mini_game().map(|game| game.contest)
    }

    /// With the side that must win it.
    pub(crate) fn drill(&self) -> Option<(Drill, Color)> {
        let Playing { game, hero } = self.playing?;
        if let Contest::Drill(drill) = game.contest { Some((drill, hero)) } else { None }
    }

    /// Whether a forced win here can only be a checkmate.
    pub(crate) fn is_won_by_mate(&self) -> bool {
        let is_by_mate = |contest| matches!(contest, Contest::Drill(drill) if drill != Drill::Pawn);
        self.rules.goal() == super::Goal::Checkmate && self.contest().is_none_or(is_by_mate)
    }

    /// The squares that the mini-game lets the movers go to, whatever chess would.
    pub(super) fn open_to(&self, movers: SquareSet) -> SquareSet {
        match (self.contest(), movers.first()) {
            (Some(Contest::CornerTheQueen), Some(from)) => {
                let is_nearer = |to: &Square| to.file() <= from.file() && to.rank() <= from.rank();
                (attacks::straights(from) | attacks::diagonals(from)).iter().filter(is_nearer).collect()
            }
            _ => SquareSet::ALL,
        }
    }

    /// Both players move the one queen, so she takes the colour of whoever is to move.
    #[inline]
    pub(super) fn handed_over(mut self) -> Position {
        if self.contest() == Some(Contest::CornerTheQueen) {
            (self.by_color[self.turn], self.by_color[!self.turn]) = (self.occupied(), SquareSet::EMPTY);
        }
        self
    }

    /// How the mini-game ends here, unless that is by the laws of chess.
    pub(crate) fn finish(&self) -> Option<Finish> {
        let (Playing { game, hero }, us) = (self.playing?, self.turn);
        let promoted = |color| self.side(color) - self.by_role(Role::Pawn) - self.by_role(Role::King);
        match game.contest {
            Contest::CornerTheQueen => self.occupied().contains(Square::A1).then_some(Finish::Cornered { winner: !us }),
            Contest::Drill(drill) if self.side(hero).len() <= drill.men().len() => Some(Finish::Lost(drill.men()[0])),
            Contest::Drill(Drill::Pawn) => {
                let can_mate = self.can_win(hero) && (self.has_legal_move() || self.is_check());
                self.crossing(Crossing::MustSurvive, promoted).filter(|_| can_mate)
            }
            Contest::Drill(_) => (self.quiet_plies >= 100 && !self.is_checkmate()).then_some(Finish::TooSlow),
            Contest::KingsAndPawns => self.crossing(game.crossing, promoted),
            Contest::AgainstPawns(role) if self.side(hero).is_empty() => {
                Some(Finish::PieceTaken { winner: !hero, role })
            }
            Contest::PawnWar | Contest::AgainstPawns(_) => {
                let has_pawns = |color| game.contest == Contest::PawnWar || color != hero;
                let crossed = |color| if has_pawns(color) { promoted(color) } else { SquareSet::EMPTY };
                let taken = || self.side(us).is_empty().then_some(Finish::AllTaken { winner: !us });
                let stuck = || (!self.has_legal_move()).then_some(Finish::NoMove { color: us, stuck: game.stuck });
                self.crossing(game.crossing, crossed).or_else(taken).or_else(stuck)
            }
        }
    }

    /// A pawn that must survive has done so once it cannot be taken, or was not.
    fn crossing(&self, rule: Crossing, crossed: impl Fn(Color) -> SquareSet) -> Option<Finish> {
        let (us, theirs) = (self.turn, crossed(!self.turn));
        if crossed(us).any() {
            return Some(Finish::Crossed { winner: us });
        }
        let mut is_in_danger = false;
        if theirs.any() && rule == Crossing::MustSurvive {
            self.for_each_move(SquareSet::ALL, theirs, |_, _| is_in_danger = true);
        }
        (theirs.any() && !is_in_danger).then_some(Finish::Crossed { winner: !us })
    }
}
