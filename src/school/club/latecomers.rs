//! Fitting children into a round that has begun: those who come late, and those who finish early.

use super::Club;
use super::change::ClubChange;
use super::game::{ClubGame, Contender, Decision, GameKind};
use super::planning::simul_game;
use super::round::{PairingSystem, Round};
use crate::rules::{ByColor, Color};
use crate::school::ids::{GameId, PupilId};
use crate::school::pairing::{Repeats, some_of_the_ladder};

/// Whether those who have finished a game get another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finishers {
    Wait,
    PlayAgain(Repeats),
}

/// Where a child stands in a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    /// They have had no game in it.
    New,
    /// They have no partner, and this game in the place of one has not begun.
    Alone(GameId),
    Finished,
}

impl Club {
    /// Gives games to those who are here and have none. `begun` are the games that have moves on tablets.
    pub fn fit_in(&self, round: &Round, here: &[PupilId], begun: &[GameId], finishers: Finishers) -> Vec<ClubChange> {
        let readiness = |pupil: PupilId| readiness_of(round, pupil, begun);
        let is_free = |&pupil: &PupilId| match readiness(pupil) {
            Some(Readiness::Finished) => finishers != Finishers::Wait,
            other => other.is_some(),
        };
        let free: Vec<PupilId> = here.iter().copied().filter(is_free).collect();
        let mut growing = GrowingRound { round: round.clone(), changes: Vec::new() };
        if round.system == PairingSystem::Simul {
            for &pupil in free.iter().filter(|&&pupil| round.games_of(pupil).next().is_none()) {
                growing.add(simul_game(growing.round.free_board([]), pupil));
            }
            return growing.changes;
        }

        // Those who have yet to play come first, and may play an opponent of last week sooner than not at all.
        let unplayed: Vec<PupilId> =
            free.iter().copied().filter(|&it| readiness(it) != Some(Readiness::Finished)).collect();
        if unplayed.iter().any(|&pupil| readiness(pupil) == Some(Readiness::New)) {
            for sides in self.pairs_among(&unplayed, Repeats::IfNeedBe) {
                for color in Color::ALL {
                    if let Some(Readiness::Alone(game)) = readiness(sides[color]) {
                        growing.remove(game);
                    }
                }
                growing.seat(sides, self.kind_of_late_game(round, sides));
            }
        }
        if let Finishers::PlayAgain(repeats) = finishers {
            let still_free: Vec<PupilId> = free.iter().copied().filter(|&it| !growing.round.is_playing(it)).collect();
            for sides in self.pairs_among(&still_free, repeats) {
                growing.seat(sides, GameKind::Extra);
            }
        }
        // Whoever is left with no partner is an odd child like any other, and gets the same for it.
        for &pupil in &free {
            if growing.round.games_of(pupil).next().is_none() {
                growing.add(self.game_alone(&growing.round, pupil, round.odd_child, GameKind::SitOut));
            }
        }
        growing.changes
    }

    /// Pairs as many of these as can be.
    pub fn pairs_among(&self, pupils: &[PupilId], repeats: Repeats) -> Vec<ByColor<PupilId>> {
        if pupils.len() < 2 {
            return Vec::new();
        }
        let (players, climbers) = self.climbers(pupils);
        let boards = some_of_the_ladder(&climbers, repeats).boards;
        boards.iter().map(|board| ByColor::from_fn(|color| players[board[color]])).collect()
    }

    /// A tournament counts no second game between the same two.
    fn kind_of_late_game(&self, round: &Round, sides: ByColor<PupilId>) -> GameKind {
        let is_theirs = |game: &ClubGame| {
            game.decision != Some(Decision::LeftOut)
                && Color::ALL.iter().all(|&it| game.has(Contender::Pupil(sides[it])))
        };
        let mut earlier =
            self.own_rounds().filter(|other| other.tournament == round.tournament).flat_map(Round::counted);
        if round.system != PairingSystem::Ladder && earlier.any(is_theirs) { GameKind::Extra } else { GameKind::Paired }
    }
}

/// `None` while they play.
fn readiness_of(round: &Round, pupil: PupilId, begun: &[GameId]) -> Option<Readiness> {
    match Vec::from_iter(round.games_of(pupil))[..] {
        [] => Some(Readiness::New),
        [only]
            if !only.is_between_pupils()
                && only.decision.is_none()
                && only.played.is_empty()
                && !begun.contains(&only.id) =>
        {
            Some(Readiness::Alone(only.id))
        }
        _ => (!round.is_playing(pupil)).then_some(Readiness::Finished),
    }
}

/// A round, and the changes that have made it so.
struct GrowingRound {
    round: Round,
    changes: Vec<ClubChange>,
}

impl GrowingRound {
    fn add(&mut self, game: ClubGame) {
        self.changes.push(ClubChange::Added(self.round.id, game.clone()));
        self.round.games.push(game);
    }

    fn remove(&mut self, id: GameId) {
        self.changes.push(ClubChange::Removed(id));
        self.round.games.retain(|game| game.id != id);
    }

    /// They play where one of them sits already.
    fn seat(&mut self, sides: ByColor<PupilId>, kind: GameKind) {
        let last_boards =
            Color::ALL.into_iter().filter_map(|color| Some(self.round.games_of(sides[color]).next_back()?.board));
        let board = self.round.free_board(last_boards);
        self.add(ClubGame::new(board, kind, ByColor::from_fn(|color| Contender::Pupil(sides[color]))));
    }
}
