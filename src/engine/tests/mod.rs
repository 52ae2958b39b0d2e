//! Tests of the computer players. Searches are limited by nodes, so no result depends on the machine's speed.

mod installed;
mod mini_games;
mod outside;
mod play;
mod thinker;

use std::sync::mpsc::{self, Receiver};

use super::history::{PositionHistory, read_move};
use super::{Computer, EngineError, MoveRequest, Thinker};
use crate::rules::{Move, Position};

/// A request after moves such as "e2e4 -- d2d4", where "--" is a null move.
fn request(computer: Computer, start: Position, moves: &str) -> MoveRequest {
    let mut line = Vec::new();
    for text in moves.split_whitespace() {
        let position = PositionHistory::replay(start, &line).unwrap().position;
        line.push((text != "--").then(|| read_move(&position, text).unwrap()));
    }
    MoveRequest { computer, start, line, time: None, seed: 1 }
}

/// The channel closes without a message if the request is cancelled.
fn think(thinker: &Thinker, request: MoveRequest) -> Receiver<Result<Move, EngineError>> {
    let (sender, receiver) = mpsc::channel();
    thinker.think(request, move |answer| {
        let _ = sender.send(answer);
    });
    receiver
}
