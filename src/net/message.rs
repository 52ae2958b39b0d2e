//! The lines of JSON that the two ends exchange. These names are a contract.

use std::fmt;
use std::io::{BufRead, Read};
use std::str::FromStr;

use rand::prelude::*;
use serde::{Deserialize, Serialize};

pub const PROTOCOL: u32 = 2;

/// A guest's lines are all short.
pub const LONGEST_TO_HOST: u64 = 1024;
/// This is enough for the state of the longest game that the rules allow.
pub const LONGEST_TO_GUEST: u64 = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum WireMessage {
    Hello(Hello),
    Refused {
        protocol: u32,
        reason: Rejection,
    },
    State(Box<GameState>),
    Act(WireAct),
    Ping,
    Bye,
    /// A type that is not known, which is safe to ignore.
    #[serde(other)]
    Unknown,
}

/// A guest's first line. All but `protocol` may be missing, so that any version's hello gets a proper refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    #[serde(default)]
    pub role: String,
    #[serde(default)]
    pub code: String,
    #[serde(default)]
    pub seat: String,
}

pub const PLAYER_ROLE: &str = "player";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rejection {
    Protocol,
    WrongCode,
    TooManyTries,
    SeatTaken,
    Role,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    White,
    Black,
}

/// The whole game. The host sends it after every change, so one state puts any guest right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct GameState {
    pub protocol: u32,
    pub round: u64,
    pub position: u64,
    pub host: Side,
    pub beginner_rules: bool,
    pub start: String,
    pub moves: Vec<String>,
    pub clock: Option<ClockState>,
    pub offer: Option<OfferState>,
    pub ending: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ClockState {
    pub control: String,
    pub white_ms: u32,
    pub black_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferState {
    pub id: u64,
    pub kind: WireOfferKind,
    pub by: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WireOfferKind {
    Draw,
    TakeBack,
    Rematch,
}

/// Each act names what its player was looking at, so one that crosses a change does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum WireAct {
    Move {
        position: u64,
        #[serde(rename = "move")]
        mv: String,
    },
    Offer {
        position: u64,
        kind: WireOfferKind,
    },
    Accept {
        offer: u64,
    },
    Decline {
        offer: u64,
    },
    Resign {
        round: u64,
    },
    Claim {
        position: u64,
    },
    #[serde(other)]
    Unknown,
}

impl WireMessage {
    pub fn to_line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).unwrap_or_default();
        line.push(b'\n');
        line
    }

    pub fn from_line(line: &[u8]) -> Option<WireMessage> {
        serde_json::from_slice(line).ok()
    }
}

/// The next whole line. `None` at the end, at a line that is cut off, and at one that is too long.
pub fn read_line(reader: &mut impl BufRead, longest: u64) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(longest).read_until(b'\n', &mut line).ok()?;
    line.ends_with(b"\n").then_some(line)
}

/// The six digits that let a guest in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    pub fn random(rng: &mut impl Rng) -> Code {
        Code(rng.random_range(0..1_000_000))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotACode;

impl FromStr for Code {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Code, Self::Err> {
        let digits = text.replace(|c: char| c.is_whitespace() || c == '-', "");
        let is_six_digits = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_six_digits).map(Code).ok_or(NotACode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}
