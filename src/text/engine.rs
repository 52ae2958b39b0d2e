//! Why the computer gave no move.

use super::message::english_errors;
use super::{Message, Reason, listed, message};
use crate::engine::EngineError;

english_errors!(EngineError);

impl Reason for EngineError {
    fn message(&self) -> Message {
        match self {
            EngineError::NoMove => message!("engine-no-move"),
            EngineError::BrokenGame => message!("engine-broken-game"),
            EngineError::NoThread { reason } => message!("engine-no-thread", reason = reason),
            EngineError::NotFound { program } => message!("engine-not-found", program = program),
            EngineError::CannotStart { program, reason } => {
                message!("engine-cannot-start", program = program, reason = reason)
            }
            EngineError::BeginnerRules { program } => message!("engine-beginner-rules", program = program),
            EngineError::MiniGame { program } => message!("engine-mini-game", program = program),
            EngineError::OddPosition { program } => message!("engine-odd-position", program = program),
            EngineError::OpenQuote { program } => message!("engine-open-quote", program = program),
            EngineError::NoSuchOption { program, name, offered } => {
                message!("engine-no-such-option", program = program, name = name, list = listed(offered.clone()))
            }
            EngineError::OutOfRange { program, name, lowest, highest } => {
                let lowest = lowest.to_string();
                let highest = highest.to_string();
                message!("engine-option-range", program = program, name = name, lowest = lowest, highest = highest)
            }
            EngineError::NotUci { program } => message!("engine-not-uci", program = program),
            EngineError::Silent { program } => message!("engine-silent", program = program),
            EngineError::Exited { program } => message!("engine-exited", program = program),
            EngineError::Flooded { program } => message!("engine-flooded", program = program),
            EngineError::IllegalMove { program, answer } => {
                message!("engine-illegal-move", program = program, answer = answer)
            }
        }
    }
}
