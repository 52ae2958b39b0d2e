//! Rounds, games and tournament files, in words.

use super::{Message, Reason, message, practice, say};
use crate::game::GameResult;
use crate::rules::Position;
use crate::school::club::{Decision, PairingSystem, Terms};
use crate::school::trf::{MOST_TRF_PLAYERS, MOST_TRF_ROUNDS, TrfCause, TrfFault};
use crate::teach::practice::Practice;

pub fn system_name(system: PairingSystem) -> String {
    match system {
        PairingSystem::Ladder => say!("ladder"),
        PairingSystem::Swiss => say!("swiss"),
        PairingSystem::AllPlayAll => say!("all-play-all"),
        PairingSystem::Simul => say!("simul"),
        PairingSystem::Friendly => say!("friendly-games"),
    }
}

pub fn tournament_title(system: PairingSystem, round: usize) -> String {
    if system.has_standings() {
        say!("tournament-round", system = system_name(system), number = round)
    } else {
        system_name(system)
    }
}

pub fn game_title(terms: &Terms) -> String {
    match terms.start.contest() {
        Some(contest) => practice::title(Practice::Contest(contest)),
        None if terms.start == Position::start() => say!("game-chess"),
        None => say!("game-set-position"),
    }
}

pub fn decision_sign(decision: Decision) -> &'static str {
    match decision {
        Decision::Played(GameResult::Win(winner)) => winner.pick("1 – 0", "0 – 1"),
        Decision::Played(GameResult::Draw) => "½ – ½",
        Decision::Forfeit(winner) => winner.pick("+ / –", "– / +"),
        Decision::LeftOut => "–",
    }
}

impl Reason for TrfFault {
    fn message(&self) -> Message {
        match self {
            TrfFault::NoPlayers => message!("trf-no-players"),
            TrfFault::Line(line, cause) => message!("trf-line", line = *line, reason = cause.message()),
        }
    }
}

impl Reason for TrfCause {
    fn message(&self) -> Message {
        match *self {
            TrfCause::NoCode => message!("trf-no-code"),
            TrfCause::Columns => message!("trf-columns"),
            TrfCause::NotANumber(ref text) => message!("trf-not-a-number", token = text),
            TrfCause::NumberTaken(number) => message!("trf-number-taken", number = number),
            TrfCause::NotAResult { round, ref text } => message!("trf-not-a-result", round = round, token = text),
            TrfCause::NoSuchPlayer(number) => message!("trf-no-such-player", number = number),
            TrfCause::Contradicted { round, opponent } => {
                message!("trf-contradicted", round = round, number = opponent)
            }
            TrfCause::WrongPoints { stated, counted } => {
                message!("trf-wrong-points", stated = stated.to_string(), counted = counted.to_string())
            }
            TrfCause::WrongCount { stated, counted } => message!("trf-wrong-count", stated = stated, counted = counted),
            TrfCause::TooManyPlayers => message!("trf-too-many-players", most = MOST_TRF_PLAYERS),
            TrfCause::TooManyRounds => message!("trf-too-many-rounds", most = MOST_TRF_ROUNDS),
        }
    }
}
