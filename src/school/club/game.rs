//! One game of a round: who played it, how it ended, and its moves if they were made on tablets.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::terms::Terms;
use crate::engine::Level;
use crate::game::{Clock, Ending, Game, GameResult, NodeId, Record};
use crate::notation::parse_move;
use crate::rules::{ByColor, Color};
use crate::school::database::stored_as_number;
use crate::school::ids::{GameId, PupilId};
use crate::school::pairing::GameScore;

/// More plies than the rules allow a game.
const MOST_PLIES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubGame {
    pub id: GameId,
    /// It is counted from 1. A child who solves tasks needs no board, and has 0.
    pub board: u16,
    pub kind: GameKind,
    pub white: Contender,
    pub black: Contender,
    pub decision: Option<Decision>,
    #[serde(flatten)]
    pub played: PlayedMoves,
}

/// What a game is worth. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    /// Each pupil has one of these in a round, or sits out.
    Paired = 0,
    /// One more, for those who had time. Only the ladder counts it.
    Extra = 1,
    /// The odd child's.
    SitOut = 2,
    /// Points for a round that was missed, from another program's file.
    Excused = 3,
}

/// Who has one side of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Contender {
    Pupil(PupilId),
    Teacher,
    Computer(Level),
    /// The other side solves tasks.
    Nobody,
    /// A pupil who has been erased.
    Former,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Decision {
    Played(GameResult),
    /// This side won without playing.
    Forfeit(Color),
    LeftOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct PlayedMoves {
    /// They are written as "e2e4 e7e5".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub moves: String,
    /// The name of an ending that the moves do not show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
    /// White's time and Black's, after the last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub milliseconds_left: Option<[u32; 2]>,
}

impl GameKind {
    const ALL: [GameKind; 4] = [GameKind::Paired, GameKind::Extra, GameKind::SitOut, GameKind::Excused];
}

stored_as_number!(GameKind);

impl ClubGame {
    pub fn new(board: u16, kind: GameKind, sides: ByColor<Contender>) -> ClubGame {
        let white = sides[Color::White];
        let black = sides[Color::Black];
        ClubGame { id: GameId::random(), board, kind, white, black, decision: None, played: PlayedMoves::default() }
    }

    pub fn side(&self, color: Color) -> Contender {
        color.pick(self.white, self.black)
    }

    pub fn sides(&self) -> ByColor<Contender> {
        ByColor::new(self.white, self.black)
    }

    pub fn pupils(&self) -> impl Iterator<Item = PupilId> + use<> {
        [self.white, self.black].into_iter().filter_map(Contender::pupil)
    }

    pub fn color_of(&self, pupil: PupilId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.side(color) == Contender::Pupil(pupil))
    }

    pub fn opponent_of(&self, pupil: PupilId) -> Option<Contender> {
        Some(self.side(!self.color_of(pupil)?))
    }

    pub fn has(&self, contender: Contender) -> bool {
        self.white == contender || self.black == contender
    }

    pub fn is_between_pupils(&self) -> bool {
        [self.white, self.black].iter().all(|side| matches!(side, Contender::Pupil(_) | Contender::Former))
    }

    /// Whether two are still at it.
    pub fn is_going(&self) -> bool {
        self.decision.is_none() && !self.has(Contender::Nobody) && !self.has(Contender::Former)
    }

    pub fn result(&self) -> Option<GameResult> {
        if let Some(Decision::Played(result)) = self.decision { Some(result) } else { None }
    }

    /// What a side got for it, if it was played to an end.
    pub fn score(&self, color: Color) -> Option<GameScore> {
        Some(match self.result()? {
            GameResult::Draw => GameScore::Draw,
            GameResult::Win(winner) if winner == color => GameScore::Win,
            GameResult::Win(_) => GameScore::Loss,
        })
    }
}

impl Contender {
    pub fn pupil(self) -> Option<PupilId> {
        if let Contender::Pupil(pupil) = self { Some(pupil) } else { None }
    }
}

impl PlayedMoves {
    pub fn of(game: &Game, now: Instant) -> PlayedMoves {
        let moves: Vec<String> = game.record.line_to(game.tip()).iter().flatten().map(ToString::to_string).collect();
        let left = game.clock.read(now);
        let milliseconds = Color::ALL.map(|color| left[color].as_millis().try_into().unwrap_or(u32::MAX));
        PlayedMoves {
            moves: moves.join(" "),
            ending: game.declared().and_then(Ending::name).map(String::from),
            milliseconds_left: game.clock.is_on().then_some(milliseconds),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.ending.is_none()
    }

    /// The game as it stood, with its clock stopped.
    pub fn replay(&self, terms: &Terms) -> Game {
        let mut record = Record::new(terms.start);
        let mut tip = NodeId::ROOT;
        for text in self.moves.split_whitespace().take(MOST_PLIES) {
            let Ok(mv) = parse_move(record.position(tip), text) else { break };
            tip = record.add(tip, Some(mv));
        }
        let mut clock = Clock::new(terms.clock.unwrap_or_default(), terms.clock.is_some());
        if let Some([white, black]) = self.milliseconds_left {
            clock.set(ByColor::from_fn(|color| Duration::from_millis(color.pick(white, black).into())));
        }
        Game::restore(record, clock, tip, self.ending.as_deref().and_then(Ending::from_name), HashMap::new())
    }
}

/// A pupil is written as their id.
impl fmt::Display for Contender {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Contender::Pupil(pupil) => write!(out, "{}", pupil.0),
            Contender::Teacher => out.write_str("teacher"),
            Contender::Computer(level) => write!(out, "level{}", level.number()),
            Contender::Nobody => out.write_str("nobody"),
            Contender::Former => out.write_str("former"),
        }
    }
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Contender, &'static str> {
        let others = [Contender::Teacher, Contender::Nobody, Contender::Former];
        let mut stand_ins = others.into_iter().chain(Level::ALL.map(Contender::Computer));
        let pupil = text.parse().ok().map(|id| Contender::Pupil(PupilId(id)));
        pupil
            .or_else(|| stand_ins.find(|it| it.to_string() == text))
            .ok_or("a side is a pupil's id, or a word such as `teacher`")
    }
}

impl TryFrom<String> for Contender {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Contender, &'static str> {
        text.parse()
    }
}

impl From<Contender> for String {
    fn from(contender: Contender) -> String {
        contender.to_string()
    }
}

impl Decision {
    pub fn code(self) -> &'static str {
        match self {
            Decision::Played(result) => GameResult::score(Some(result)),
            Decision::Forfeit(winner) => winner.pick("+-", "-+"),
            Decision::LeftOut => "left-out",
        }
    }
}

impl TryFrom<String> for Decision {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Decision, &'static str> {
        let mut unplayed =
            [Decision::Forfeit(Color::White), Decision::Forfeit(Color::Black), Decision::LeftOut].into_iter();
        let played = GameResult::from_score(&code).map(Decision::Played);
        played.or_else(|| unplayed.find(|it| it.code() == code)).ok_or("a decision is written as `1-0`")
    }
}

impl From<Decision> for String {
    fn from(decision: Decision) -> String {
        decision.code().into()
    }
}
