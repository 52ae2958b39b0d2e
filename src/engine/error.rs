//! Why the computer gave no move.

/// Why the computer gave no move. `Display` gives one sentence for a teacher.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("The computer has no move to play here.")]
    NoMove,
    #[error("The computer cannot follow this game, because one of its moves is not legal.")]
    BrokenGame,
    #[error("The computer could not start thinking: {reason}.")]
    NoThread { reason: String },
    #[error("The engine {program} was not found: install it, or choose one of the levels.")]
    NotFound { program: String },
    #[error("The engine {program} could not be started: {reason}.")]
    CannotStart { program: String, reason: String },
    #[error("The engine {program} does not know beginner rules, so choose one of the levels.")]
    BeginnerRules { program: String },
    #[error("The engine {program} plays only positions that a real game can reach, so choose one of the levels.")]
    OddPosition { program: String },
    #[error("The engine {program} did not answer, so it was stopped.")]
    Silent { program: String },
    #[error("The engine {program} closed before it gave a move.")]
    Exited { program: String },
    #[error("The engine {program} wrote far too much without giving a move, so it was stopped.")]
    Flooded { program: String },
    #[error("The engine {program} answered \"{answer}\", which is not a legal move, so it was stopped.")]
    IllegalMove { program: String, answer: String },
}
