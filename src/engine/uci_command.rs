//! Reading the commands that a UCI program sends to an engine.

use std::time::Duration;

use super::budget::{Budget, StopSignal, share_of_clock};
use super::history::{PositionHistory, read_move};
use crate::rules::{Color, Position};

pub enum UciCommand {
    Uci,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(Result<PositionHistory, String>),
    Go(Go),
    Stop,
    Quit,
}

impl UciCommand {
    /// The protocol asks that unknown words be skipped.
    pub fn parse(line: &str) -> Option<UciCommand> {
        let words: Vec<&str> = line.split_whitespace().collect();
        (0..words.len()).find_map(|index| UciCommand::named(words[index], &words[index + 1..]))
    }

    fn named(name: &str, rest: &[&str]) -> Option<UciCommand> {
        Some(match name {
            "uci" => UciCommand::Uci,
            "isready" => UciCommand::IsReady,
            "ucinewgame" => UciCommand::NewGame,
            "setoption" => {
                let (name, value) = split_at_word(split_at_word(rest, "name").1, "value");
                UciCommand::SetOption { name: name.join(" ").to_lowercase(), value: value.join(" ") }
            }
            "position" => UciCommand::Position(position(rest)),
            "go" => UciCommand::Go(Go(rest.iter().map(|&word| word.to_owned()).collect())),
            "stop" => UciCommand::Stop,
            "quit" => UciCommand::Quit,
            _ => return None,
        })
    }
}

fn split_at_word<'a>(words: &'a [&'a str], word: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words.iter().position(|&other| other == word).map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

fn position(words: &[&str]) -> Result<PositionHistory, String> {
    let (setup, moves) = split_at_word(words, "moves");
    let start = match setup {
        ["startpos"] => Position::start(),
        ["fen", fen @ ..] => fen.join(" ").parse::<Position>().map_err(|error| error.to_string())?,
        _ => return Err("a position starts with startpos or fen".into()),
    };
    moves.iter().try_fold(PositionHistory::new(start), |history, &text| {
        let mv = if text == "0000" { Some(None) } else { read_move(&history.position, text).map(Some) };
        mv.and_then(|mv| history.then(mv)).ok_or_else(|| format!("{text:.12} is not a legal move"))
    })
}

/// When a search gives its move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerTime {
    WhenDone,
    OnStop,
}

/// The words after `go`.
pub struct Go(Vec<String>);

impl Go {
    pub fn answer(&self) -> AnswerTime {
        if self.0.iter().any(|word| word == "infinite") { AnswerTime::OnStop } else { AnswerTime::WhenDone }
    }

    /// With no limit given, the search takes as long as it does in the window.
    pub fn budget(&self, turn: Color, stop: StopSignal) -> Budget {
        let millis = |name| self.number(name).map(Duration::from_millis);
        let moves_to_go = self.number("movestogo").and_then(|moves| moves.try_into().ok()).filter(|&moves| moves > 0);
        let increment = millis(turn.pick("winc", "binc")).unwrap_or_default();
        let share = millis(turn.pick("wtime", "btime")).map(|left| share_of_clock(left, increment, moves_to_go));
        let time = share.into_iter().chain(millis("movetime")).min();
        match (self.answer(), time, self.number("depth"), self.number("nodes")) {
            (AnswerTime::OnStop, ..) => Budget::unlimited(stop),
            (_, None, None, None) => Budget::for_class(None, stop),
            (_, time, depth, nodes) => Budget {
                time: time.unwrap_or(Duration::MAX),
                depth: depth.and_then(|depth| depth.max(1).try_into().ok()).unwrap_or(u8::MAX),
                nodes: nodes.unwrap_or(u64::MAX),
                ..Budget::unlimited(stop)
            },
        }
    }

    /// A clock that has run out may be sent as a negative number, which counts as 0.
    fn number(&self, name: &str) -> Option<u64> {
        let number: i128 = self.0.iter().skip_while(|&word| word != name).nth(1)?.parse().ok()?;
        Some(number.clamp(0, u64::MAX.into()) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_for_a_move_comes_from_the_movers_own_clock() {
        for (limits, milliseconds) in [
            ("", 1000),
            ("movetime 20", 20),
            ("wtime 99999999 btime 3050", 100),
            ("wtime 9 btime 1050 winc 999 binc 40 movestogo 5", 230),
            ("btime -5", 0),
        ] {
            let go = Go(limits.split_whitespace().map(String::from).collect());
            assert_eq!(go.budget(Color::Black, StopSignal::default()).time.as_millis(), milliseconds, "{limits}");
        }
    }
}
