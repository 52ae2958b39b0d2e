//! Why the computer gave no move.

/// Why the computer gave no move. `Display` gives one sentence for a teacher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineError {
    NoMove,
    BrokenGame,
    NoThread {
        reason: String,
    },
    NotFound {
        program: String,
    },
    CannotStart {
        program: String,
        reason: String,
    },
    BeginnerRules {
        program: String,
    },
    MiniGame {
        program: String,
    },
    OddPosition {
        program: String,
    },
    OpenQuote {
        program: String,
    },
    NoSuchOption {
        program: String,
        name: String,
        offered: Vec<String>,
    },
    OutOfRange {
        program: String,
        name: String,
        lowest: i64,
        highest: i64,
    },
    /// It never finished its greeting.
    NotUci {
        program: String,
    },
    Silent {
        program: String,
    },
    Exited {
        program: String,
    },
    Flooded {
        program: String,
    },
    IllegalMove {
        program: String,
        answer: String,
    },
}
