//! The games of a group. Only rounds and games are stored: standings, ratings and pairings are worked out from them.

mod change;
mod game;
mod keizer;
mod latecomers;
mod planning;
mod ratings;
mod round;
mod standings;
pub(super) mod stored;
mod terms;
mod tournament;
pub(super) mod trf_import;

use std::collections::BTreeSet;

pub use change::ClubChange;
pub use game::{ClubGame, Contender, Decision, GameKind, PlayedMoves};
pub use latecomers::Finishers;
pub use planning::{NoPairing, RoundWish};
pub use round::{OddChild, PairingSystem, Round};
pub use standings::{Placing, Standings};
pub use terms::Terms;
pub use tournament::Tournament;

use super::groups::{Group, Pupil};
use super::ids::{GameId, PupilId, TournamentId};
use super::time::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub struct Club {
    pub group: Group,
    /// When it was read.
    pub now: Timestamp,
    /// The group's own pupils, and then those of other groups whom its games name.
    pub pupils: Vec<Pupil>,
    pub present: BTreeSet<PupilId>,
    /// Those who have gone home early today.
    pub left: BTreeSet<PupilId>,
    /// The group's rounds, and those that its pupils played in other groups, the oldest first.
    pub rounds: Vec<Round>,
    /// Each pair has the lower id first.
    pub kept_apart: BTreeSet<(PupilId, PupilId)>,
}

fn in_order(one: PupilId, other: PupilId) -> (PupilId, PupilId) {
    (one.min(other), one.max(other))
}

impl Club {
    pub fn members(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| pupil.group == self.group.id && !pupil.is_archived)
    }

    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub fn own_rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.group == Some(self.group.id))
    }

    pub fn is_today(&self, round: &Round) -> bool {
        round.began >= self.now.start_of_day()
    }

    /// The round that is being played.
    pub fn current_round(&self) -> Option<&Round> {
        self.own_rounds().next_back().filter(|round| !round.is_over && self.is_today(round))
    }

    pub fn game(&self, id: GameId) -> Option<(&Round, &ClubGame)> {
        self.rounds.iter().rev().find_map(|round| Some((round, round.game(id)?)))
    }

    /// A pupil's games, the oldest first.
    pub fn games_of(&self, pupil: PupilId) -> impl DoubleEndedIterator<Item = (&Round, &ClubGame)> {
        self.rounds.iter().flat_map(move |round| round.games_of(pupil).map(move |game| (round, game)))
    }

    pub fn tournament(&self, id: TournamentId) -> Option<Tournament<'_>> {
        Tournament::of(self, self.own_rounds().filter(|round| round.tournament == id).collect())
    }

    /// The tournament of a system that was last played.
    pub fn latest(&self, system: PairingSystem) -> Option<Tournament<'_>> {
        self.tournament(self.own_rounds().rfind(|round| round.system == system)?.tournament)
    }

    pub fn are_kept_apart(&self, one: PupilId, other: PupilId) -> bool {
        self.kept_apart.contains(&in_order(one, other))
    }
}
