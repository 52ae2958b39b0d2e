//! The games that a group was paired for at one time.

use serde::{Deserialize, Serialize};

use super::game::{ClubGame, Contender, GameKind};
use super::terms::Terms;
use crate::school::database::stored_as_number;
use crate::school::ids::{GameId, GroupId, PupilId, RoundId, TournamentId};
use crate::school::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Round {
    pub id: RoundId,
    /// `None` once that group has been erased.
    pub group: Option<GroupId>,
    pub tournament: TournamentId,
    pub system: PairingSystem,
    pub terms: Terms,
    pub odd_child: OddChild,
    pub began: Timestamp,
    /// When the room's timer runs out.
    pub ends: Timestamp,
    pub is_over: bool,
    /// In the order in which they were paired.
    pub games: Vec<ClubGame>,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PairingSystem {
    Ladder = 0,
    Swiss = 1,
    AllPlayAll = 2,
    /// The teacher plays everyone.
    Simul = 3,
    /// The children choose their games on their tablets.
    Friendly = 4,
}

/// What the child does who is left over. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OddChild {
    PlaysTeacher = 0,
    PlaysComputer = 1,
    SolvesTasks = 2,
}

impl PairingSystem {
    const ALL: [PairingSystem; 5] = [
        PairingSystem::Ladder,
        PairingSystem::Swiss,
        PairingSystem::AllPlayAll,
        PairingSystem::Simul,
        PairingSystem::Friendly,
    ];

    pub fn has_standings(self) -> bool {
        !matches!(self, PairingSystem::Simul | PairingSystem::Friendly)
    }
}

stored_as_number!(PairingSystem);

impl OddChild {
    const ALL: [OddChild; 3] = [OddChild::PlaysTeacher, OddChild::PlaysComputer, OddChild::SolvesTasks];
}

stored_as_number!(OddChild);

impl Round {
    pub fn game(&self, id: GameId) -> Option<&ClubGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn games_of(&self, pupil: PupilId) -> impl DoubleEndedIterator<Item = &ClubGame> {
        self.games.iter().filter(move |game| game.has(Contender::Pupil(pupil)))
    }

    pub fn going(&self) -> impl Iterator<Item = &ClubGame> {
        self.games.iter().filter(|game| game.is_going())
    }

    pub fn is_playing(&self, pupil: PupilId) -> bool {
        self.games_of(pupil).any(ClubGame::is_going)
    }

    /// The games between pupils that its standings count.
    pub fn counted(&self) -> impl Iterator<Item = &ClubGame> {
        let counts = |kind| kind == GameKind::Paired || kind == GameKind::Extra && self.system == PairingSystem::Ladder;
        self.games.iter().filter(move |game| counts(game.kind) && game.is_between_pupils())
    }

    /// Whether a game is one more that its tournament does not count.
    pub fn is_for_fun(&self, game: &ClubGame) -> bool {
        game.kind == GameKind::Extra && matches!(self.system, PairingSystem::Swiss | PairingSystem::AllPlayAll)
    }

    pub fn sitting_out(&self) -> impl Iterator<Item = PupilId> {
        self.games.iter().filter(|game| game.kind == GameKind::SitOut).flat_map(ClubGame::pupils)
    }

    /// The lowest number of a board that nobody is playing on. One of the `nearest` is taken if it is free.
    pub fn free_board(&self, nearest: impl IntoIterator<Item = u16>) -> u16 {
        let is_free = |board: &u16| *board > 0 && self.going().all(|game| game.board != *board);
        let unused = self.games.iter().map(|game| game.board).max().unwrap_or(0).saturating_add(1);
        let has_no_game = |board: &u16| self.games.iter().all(|game| game.board != *board);
        nearest.into_iter().filter(is_free).min().or_else(|| (1..unused).find(has_no_game)).unwrap_or(unused)
    }
}
