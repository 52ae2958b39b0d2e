//! The format of a game in progress. Reading it replays every move.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::damage::{Damage, Kept, Unusable};
use super::versions;
use crate::game::{Clock, Ending, Game, GameResult, NodeId, Notes, Record, Step};
use crate::notation::parse_move;
use crate::rules::{ByColor, Color, Drawing, MiniGame, Position, Rules};

const NULL_MOVE: &str = "--";

#[derive(Clone, Debug)]
pub struct SavedGame {
    /// The game, with its clock stopped.
    pub game: Game,
    /// The players, written as on the command line.
    pub players: ByColor<String>,
    pub network: Option<NetworkSeat>,
}

/// How to find the other computer again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct NetworkSeat {
    pub is_host: bool,
    pub address: String,
    pub code: String,
    pub seat: String,
    pub plays_white: bool,
}

/// White's and Black's milliseconds.
type Times = [u32; 2];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct StoredGame {
    version: u32,
    white: String,
    black: String,
    beginner_rules: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mini_game: Option<String>,
    start: String,
    tags: Vec<(String, String)>,
    clock: String,
    clock_on: bool,
    time_left: Times,
    ending: Option<String>,
    result: String,
    /// The index of the position where play stands.
    current: u32,
    /// The starting position first, and each move after its parent.
    positions: Vec<StoredPosition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    network: Option<NetworkSeat>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct StoredPosition {
    parent: u32,
    #[serde(rename = "move", skip_serializing_if = "String::is_empty")]
    mv: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left: Option<Times>,
    #[serde(skip_serializing_if = "String::is_empty")]
    preface: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<String>,
}

fn to_times(left: ByColor<Duration>) -> Times {
    Color::ALL.map(|color| left[color].as_millis().try_into().unwrap_or(u32::MAX))
}

fn from_times(times: Times) -> ByColor<Duration> {
    ByColor::from_fn(|color| Duration::from_millis(times[color as usize].into()))
}

impl SavedGame {
    pub fn new(game: &Game, players: ByColor<String>, network: Option<NetworkSeat>, now: Instant) -> SavedGame {
        let mut game = game.clone();
        game.clock.stop(now);
        SavedGame { game, players, network }
    }

    pub fn is_unfinished(&self) -> bool {
        (self.game.record.has_moves() || self.game.record.has_notes() || self.network.is_some())
            && self.game.ending().is_none()
    }

    pub(super) fn encode(&self) -> serde_json::Result<Vec<u8>> {
        let game = &self.game;
        let record = &self.game.record;
        let moves = record.walk().filter_map(|step| if let Step::Move(node) = step { Some(node) } else { None });
        let nodes: Vec<NodeId> = std::iter::once(NodeId::ROOT).chain(moves).collect();
        let index: HashMap<NodeId, u32> = nodes.iter().copied().zip(0..).collect();
        let entry = |&node: &NodeId| {
            let Notes { preface, comment, glyphs, drawings } = record.notes(node).clone();
            let mv = record.parent(node).map(|_| record.mv(node).map_or(NULL_MOVE.into(), |mv| mv.to_string()));
            StoredPosition {
                parent: record.parent(node).map_or(0, |parent| index[&parent]),
                mv: mv.unwrap_or_default(),
                time_left: game.reading_at(node).map(to_times),
                preface,
                comment,
                glyphs,
                drawings: drawings.into_iter().map(Drawing::code).collect(),
            }
        };
        serde_json::to_vec(&StoredGame {
            version: Kept::Game.newest_version(),
            white: self.players[Color::White].clone(),
            black: self.players[Color::Black].clone(),
            beginner_rules: record.start().rules().stored_flag(),
            mini_game: record.start().mini_game().map(MiniGame::code),
            start: record.start().to_string(),
            tags: record.tags.clone(),
            clock: game.clock.control().to_string(),
            clock_on: game.clock.is_on(),
            time_left: to_times(game.clock.read(Instant::now())),
            ending: game.declared().and_then(Ending::name).map(String::from),
            result: GameResult::score(record.verdict()).into(),
            current: index[&game.tip()],
            network: self.network.clone(),
            positions: nodes.iter().map(entry).collect(),
        })
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<SavedGame, Unusable> {
        Ok(versions::from_json::<StoredGame>(bytes, Kept::Game)?.replay()?)
    }
}

impl StoredGame {
    fn replay(self) -> Result<SavedGame, Damage> {
        let start: Position = self.start.parse().map_err(Damage::Start)?;
        let mut record = Record::new(match &self.mini_game {
            Some(code) => MiniGame::from_code(code).and_then(|game| start.in_game(game)).ok_or(Damage::MiniGame)?,
            None => start.with_rules(Rules::from_stored_flag(self.beginner_rules)),
        });
        let mut readings = HashMap::new();
        for (index, entry) in self.positions.into_iter().enumerate() {
            let node = if index == 0 { NodeId::ROOT } else { entry.add_to(&mut record)? };
            if let Some(times) = entry.time_left {
                readings.insert(node, from_times(times));
            }
            let drawings = entry.drawings.iter().map(|code| Drawing::from_code(code).ok_or(Damage::Drawing));
            let drawings = drawings.collect::<Result<_, _>>()?;
            let notes = Notes { preface: entry.preface, comment: entry.comment, glyphs: entry.glyphs, drawings };
            if notes != Notes::default() {
                *record.notes_mut(node) = notes;
            }
        }
        record.tags = self.tags;
        record.set_verdict(GameResult::from_score(&self.result));
        let tip = record.node(self.current).ok_or(Damage::Current)?;
        let ending = self.ending.map(|name| Ending::from_name(&name).ok_or(Damage::Ending)).transpose()?;
        let mut clock = Clock::new(self.clock.parse().map_err(|_| Damage::Clock)?, self.clock_on);
        clock.set(from_times(self.time_left));
        let game = Game::restore(record, clock, tip, ending, readings);
        Ok(SavedGame { game, players: ByColor::new(self.white, self.black), network: self.network })
    }
}

impl StoredPosition {
    fn add_to(&self, record: &mut Record) -> Result<NodeId, Damage> {
        let parent = record.node(self.parent).ok_or(Damage::Orphan)?;
        let mv = (self.mv != NULL_MOVE).then(|| parse_move(record.position(parent), &self.mv)).transpose();
        Ok(record.add(parent, mv.map_err(Damage::Move)?))
    }
}
