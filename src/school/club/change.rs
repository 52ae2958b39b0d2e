//! What happens to rounds and games. It is done to a [`Club`] in memory, and to the records.

use super::game::{ClubGame, Contender, Decision, PlayedMoves};
use super::round::Round;
use super::{Club, in_order};
use crate::game::GameResult;
use crate::rules::{ByColor, Color};
use crate::school::ids::{ClaimId, GameId, PupilId, RoundId};
use crate::school::time::{Day, Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub enum ClubChange {
    Paired(Box<Round>),
    Unpaired(RoundId),
    Timed(RoundId, Timestamp),
    Ended(RoundId),
    Added(RoundId, ClubGame),
    Removed(GameId),
    Reseated(GameId, ByColor<Contender>),
    /// With no decision, the game goes on.
    Decided(GameId, Option<Decision>),
    /// The game has gone on, on the tablets that have these claims. Its result yields to one that the teacher has given.
    Moved {
        game: GameId,
        played: PlayedMoves,
        result: Option<GameResult>,
        claims: ByColor<Option<ClaimId>>,
    },
    Left(PupilId, Day),
    CameBack(PupilId, Day),
    KeptApart(PupilId, PupilId),
    MayMeet(PupilId, PupilId),
}

impl Club {
    pub fn change(&mut self, change: &ClubChange) {
        match *change {
            ClubChange::Paired(ref round) => self.rounds.push(Round::clone(round)),
            ClubChange::Unpaired(id) => self.rounds.retain(|round| round.id != id),
            ClubChange::Timed(id, ends) => self.change_round(id, |round| round.ends = ends),
            ClubChange::Ended(id) => self.change_round(id, |round| round.is_over = true),
            ClubChange::Added(id, ref game) => self.change_round(id, |round| round.games.push(game.clone())),
            ClubChange::Removed(id) => {
                for round in &mut self.rounds {
                    round.games.retain(|game| game.id != id);
                }
            }
            ClubChange::Reseated(id, sides) => self.change_game(id, |game| {
                game.white = sides[Color::White];
                game.black = sides[Color::Black];
            }),
            ClubChange::Decided(id, decision) => self.change_game(id, |game| game.decision = decision),
            ClubChange::Moved { game, ref played, result, .. } => self.change_game(game, |game| {
                game.played = played.clone();
                game.decision = game.decision.or(result.map(Decision::Played));
            }),
            ClubChange::Left(pupil, _) => {
                self.left.insert(pupil);
            }
            ClubChange::CameBack(pupil, _) => {
                self.left.remove(&pupil);
            }
            ClubChange::KeptApart(one, other) => {
                self.kept_apart.insert(in_order(one, other));
            }
            ClubChange::MayMeet(one, other) => {
                self.kept_apart.remove(&in_order(one, other));
            }
        }
    }

    fn change_round(&mut self, id: RoundId, change: impl FnOnce(&mut Round)) {
        if let Some(round) = self.rounds.iter_mut().rfind(|round| round.id == id) {
            change(round);
        }
    }

    fn change_game(&mut self, id: GameId, change: impl FnOnce(&mut ClubGame)) {
        if let Some(game) = self.rounds.iter_mut().rev().flat_map(|round| &mut round.games).find(|game| game.id == id) {
            change(game);
        }
    }
}
