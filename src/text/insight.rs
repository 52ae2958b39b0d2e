//! The words for each step of an idea that is being drawn.

use super::{Message, Reason, listed, message};
use crate::teach::insight::{InsightName, Observation};

impl Reason for Observation {
    fn message(&self) -> Message {
        match *self {
            Observation::Attacks { piece, target } => {
                message!("seen-attacks", piece = piece, other = target.piece.role)
            }
            Observation::Behind(piece) => message!("seen-behind", piece = piece),
            Observation::Guards { piece, squares } => {
                message!("seen-guards", piece = piece, list = listed(squares.names()))
            }
            Observation::OwnPieces(squares) => message!("seen-own-pieces", list = listed(squares.names())),
            Observation::Flight(squares) => message!("seen-flight", list = listed(squares.names())),
            Observation::Helps(piece) => message!("seen-helps", piece = piece),
            Observation::Attacker { piece, count } => message!("seen-attacker", piece = piece, count = count),
            Observation::Defender { piece, count } => message!("seen-defender", piece = piece, count = count),
        }
    }
}

impl Reason for InsightName {
    fn message(&self) -> Message {
        match *self {
            InsightName::Checkmate => message!("named-checkmate"),
            InsightName::Stalemate => message!("named-stalemate"),
            InsightName::Check => message!("named-check"),
            InsightName::Motif(motif) => motif.message(),
            InsightName::Count(count) => {
                message!("named-count", attackers = count.attackers, defenders = count.defenders)
            }
        }
    }
}
