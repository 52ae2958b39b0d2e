//! Pairing the children who are here for a round.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Club;
use super::game::{ClubGame, Contender, GameKind};
use super::ratings::PupilRatings;
use super::round::{OddChild, PairingSystem, Round};
use super::terms::Terms;
use super::tournament::Tournament;
use crate::engine::Level;
use crate::rules::{ByColor, Color};
use crate::school::ids::{PupilId, RoundId, TournamentId};
use crate::school::pairing::{self, Climber, GameScore, Pairing, Recency, Repeats};

/// An opponent of so many of a child's last games is still familiar.
const FAMILIAR_GAMES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct RoundWish {
    pub system: PairingSystem,
    /// The tournament that it goes on with, or a new one.
    pub tournament: TournamentId,
    pub terms: Terms,
    pub odd_child: OddChild,
    pub minutes: u32,
    pub repeats: Repeats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPairing {
    TooFew,
    /// It can be done only if some play again who should not.
    OnlyRepeats,
    /// Too many are kept apart.
    Impossible,
}

impl Club {
    /// A round with no games yet.
    pub fn blank_round(&self, wish: &RoundWish) -> Round {
        // It comes last, even if the computer's clock has been put back.
        let began = self.rounds.last().map_or(self.now, |last| self.now.max(last.began.plus_milliseconds(1)));
        Round {
            id: RoundId::random(),
            group: Some(self.group.id),
            tournament: wish.tournament,
            system: wish.system,
            terms: wish.terms,
            odd_child: wish.odd_child,
            began,
            ends: self.now.plus_minutes(wish.minutes.into()),
            is_over: false,
            games: Vec::new(),
        }
    }

    /// Pairs those who are here. Among equals, their order decides. It takes a moment for a large group.
    pub fn plan_round(&self, wish: &RoundWish, here: &[PupilId]) -> Result<Round, NoPairing> {
        let mut round = self.blank_round(wish);
        if wish.system == PairingSystem::Simul && !here.is_empty() {
            round.games = (1..).zip(here).map(|(board, &pupil)| simul_game(board, pupil)).collect();
            return Ok(round);
        }
        if here.len() < 2 {
            return Err(NoPairing::TooFew);
        }
        let new = Tournament { club: self, id: wish.tournament, system: wish.system, rounds: Vec::new() };
        let tournament = self.tournament(wish.tournament).unwrap_or(new);
        let Some((players, Pairing { boards, bye })) = self.pair(&tournament, here, wish.repeats) else {
            let has_repeats =
                wish.repeats == Repeats::Never && self.pair(&tournament, here, Repeats::IfNeedBe).is_some();
            return Err(if has_repeats { NoPairing::OnlyRepeats } else { NoPairing::Impossible });
        };

        // Where some must still catch up in an all-play-all, the others' second games against each other do not count.
        let table = (wish.system == PairingSystem::AllPlayAll).then(|| tournament.crosstable(&players));
        let meetings = |one, other| table.as_ref().map_or(0, |table| table.meetings(one, other));
        let fewest = boards.iter().map(|board| meetings(board[Color::White], board[Color::Black])).min();
        for (number, board) in (1..).zip(&boards) {
            let counts = Some(meetings(board[Color::White], board[Color::Black])) == fewest;
            let kind = if counts { GameKind::Paired } else { GameKind::Extra };
            round.games.push(ClubGame::new(
                number,
                kind,
                ByColor::from_fn(|color| Contender::Pupil(players[board[color]])),
            ));
        }
        if let Some(odd) = bye {
            round.games.push(self.game_alone(&round, players[odd], round.odd_child, GameKind::SitOut));
        }
        Ok(round)
    }

    /// The pairing, and the pupils whom its numbers stand for.
    fn pair(&self, tournament: &Tournament, here: &[PupilId], repeats: Repeats) -> Option<(Vec<PupilId>, Pairing)> {
        if tournament.system == PairingSystem::Ladder {
            let (players, climbers) = self.climbers(here);
            return Some((players, pairing::ladder(&climbers, repeats)?));
        }
        let players = tournament.players(here);
        let table = tournament.crosstable(&players);
        let numbers: Vec<usize> = (0..players.len()).filter(|&player| here.contains(&players[player])).collect();
        let rested = players.iter().position(|&pupil| Some(pupil) == self.last_to_sit_out());
        let pair = if tournament.system == PairingSystem::Swiss { pairing::swiss } else { pairing::all_play_all };
        Some((players, pair(&table, &numbers, rested, repeats)?))
    }

    fn last_to_sit_out(&self) -> Option<PupilId> {
        self.own_rounds().rev().find_map(|round| round.sitting_out().next())
    }

    /// These pupils with the strongest first, and what the ladder must know of each.
    pub(super) fn climbers(&self, pupils: &[PupilId]) -> (Vec<PupilId>, Vec<Climber>) {
        let ratings = PupilRatings::after(&self.rounds);
        let mut players = pupils.to_vec();
        players.sort_by_key(|&pupil| Reverse(ratings.of(pupil)));
        let numbers: HashMap<PupilId, usize> = players.iter().copied().zip(0..).collect();
        let climbers = players.iter().map(|&pupil| self.climber(pupil, &numbers)).collect();
        (players, climbers)
    }

    fn climber(&self, pupil: PupilId, numbers: &HashMap<PupilId, usize>) -> Climber {
        let all: Vec<(&Round, &ClubGame)> = self.games_of(pupil).collect();
        let games: Vec<_> = all.iter().filter(|(_, game)| game.is_between_pupils()).collect();
        let this_morning = self.now.start_of_day();
        let last_morning =
            games.iter().map(|(round, _)| round.began).rfind(|&began| began < this_morning).map(|it| it.start_of_day());

        let mut met = HashMap::new();
        for (place, (round, game)) in games.iter().enumerate() {
            let recency = match round.began {
                began if began >= this_morning => Recency::Today,
                began if last_morning.is_some_and(|morning| began >= morning) => Recency::LastTime,
                _ if place + FAMILIAR_GAMES >= games.len() => Recency::Lately,
                _ => continue,
            };
            if let Some(&number) = game.opponent_of(pupil).and_then(Contender::pupil).and_then(|it| numbers.get(&it)) {
                met.insert(number, recency);
            }
        }
        Climber {
            colors: games.iter().filter_map(|(_, game)| game.color_of(pupil)).collect(),
            met,
            barred: numbers
                .iter()
                .filter(|(other, _)| self.are_kept_apart(pupil, **other))
                .map(|(_, &it)| it)
                .collect(),
            times_out: all
                .iter()
                .filter(|(round, game)| game.kind == GameKind::SitOut && round.group == Some(self.group.id))
                .count(),
            has_just_rested: self.last_to_sit_out() == Some(pupil),
        }
    }

    /// The game of a child who has no partner. They have White, or the side that must win a drill.
    pub fn game_alone(&self, round: &Round, pupil: PupilId, what: OddChild, kind: GameKind) -> ClubGame {
        let drill = round.terms.start.drill();
        let stand_in = match what {
            OddChild::PlaysTeacher => Contender::Teacher,
            OddChild::PlaysComputer if drill.is_some() => Contender::Computer(Level::Five),
            OddChild::PlaysComputer => Contender::Computer(self.level_for(pupil)),
            OddChild::SolvesTasks => Contender::Nobody,
        };
        let own = drill.map_or(Color::White, |(_, hero)| hero);
        let sides = ByColor::from_fn(|color| if color == own { Contender::Pupil(pupil) } else { stand_in });
        let board = if what == OddChild::SolvesTasks {
            0
        } else {
            round.free_board(round.games_of(pupil).map(|game| game.board))
        };
        ClubGame::new(board, kind, sides)
    }

    /// The computer goes a level up each time that the child beats it, and one down each time that it wins.
    fn level_for(&self, pupil: PupilId) -> Level {
        let mut level: usize = 0;
        for (_, game) in self.games_of(pupil).filter(|(round, _)| round.terms.start.drill().is_none()) {
            if let Some(Contender::Computer(_)) = game.opponent_of(pupil) {
                level = match game.color_of(pupil).and_then(|color| game.score(color)) {
                    Some(GameScore::Win) => (level + 1).min(Level::ALL.len() - 1),
                    Some(GameScore::Loss) => level.saturating_sub(1),
                    Some(GameScore::Draw) | None => level,
                };
            }
        }
        Level::ALL[level]
    }
}

/// As is the custom, the teacher has White on every board.
pub(super) fn simul_game(board: u16, pupil: PupilId) -> ClubGame {
    ClubGame::new(board, GameKind::Paired, ByColor::new(Contender::Teacher, Contender::Pupil(pupil)))
}
