//! What a child can learn to do, in the order of teaching.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::Role;
use crate::teach::lesson::MoveNaming;

macro_rules! skills {
    ($($name:ident = $id:literal needs [$($need:ident),*];)*) => {
        /// One that comes earlier is taught earlier, and a task uses no piece and no rule from later on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Skill {
            $(#[serde(rename = $id)] $name,)*
        }

        impl Skill {
            pub const ALL: &[Skill] = &[$(Skill::$name),*];

            /// The name in files, in the records and on the command line. Never rename one.
            pub fn id(self) -> &'static str {
                match self {
                    $(Skill::$name => $id,)*
                }
            }

            /// What must come first.
            pub fn needs(self) -> &'static [Skill] {
                match self {
                    $(Skill::$name => &[$(Skill::$need),*],)*
                }
            }
        }
    };
}

skills! {
    SquareNames = "square-names" needs [];
    PawnMoves = "pawn-moves" needs [SquareNames];
    RookMoves = "rook-moves" needs [PawnMoves];
    BishopMoves = "bishop-moves" needs [RookMoves];
    QueenMoves = "queen-moves" needs [RookMoves, BishopMoves];
    KnightMoves = "knight-moves" needs [QueenMoves];
    StarRoute = "star-route" needs [KnightMoves];
    KingMoves = "king-moves" needs [KnightMoves];
    Prey = "what-it-can-take" needs [KingMoves];
    Capture = "find-the-capture" needs [Prey];
    Attackers = "attackers" needs [Prey];
    Aim = "make-an-attack" needs [Attackers];
    Defenders = "defenders" needs [Attackers];
    FreeCapture = "free-capture" needs [Capture, Defenders];
    MoveAway = "move-away" needs [Defenders];
    GoodSwap = "good-swap" needs [FreeCapture];
    Check = "check" needs [Aim];
    FleeCheck = "flee-check" needs [Check];
    BlockCheck = "block-check" needs [Check];
    TakeChecker = "take-the-checker" needs [Check];
    MateInOne = "mate-in-one" needs [FleeCheck, BlockCheck, TakeChecker];
    BackRankMate = "back-rank-mate" needs [MateInOne];
    SupportedMate = "supported-mate" needs [MateInOne, Defenders];
    SmotheredMate = "smothered-mate" needs [MateInOne];
    ArabianMate = "arabian-mate" needs [MateInOne];
    AvoidStalemate = "avoid-stalemate" needs [MateInOne];
    Castling = "castling" needs [Check];
    Promotion = "promotion" needs [GoodSwap];
    EnPassant = "en-passant" needs [Capture];
    ReadMoves = "read-moves" needs [Check];
    LadderMate = "ladder-mate" needs [MateInOne];
    QueenMate = "queen-mate" needs [SupportedMate, AvoidStalemate];
    RookMate = "rook-mate" needs [LadderMate, QueenMate];
    StopMate = "stop-mate" needs [MateInOne];
    Fork = "fork" needs [GoodSwap, Check];
    Pin = "pin" needs [GoodSwap, Check];
    Skewer = "skewer" needs [Pin];
    Discovery = "discovered-attack" needs [Fork];
    MateInTwo = "mate-in-two" needs [MateInOne, BackRankMate];
    PawnSquare = "square-of-the-pawn" needs [Promotion];
    Opposition = "opposition" needs [PawnSquare, AvoidStalemate];
    Counting = "counting-attackers" needs [GoodSwap];
    Protect = "protect" needs [MoveAway, GoodSwap];
    Interpose = "interpose" needs [Protect];
    TakeAttacker = "take-the-attacker" needs [MoveAway, GoodSwap];
    SeeThreat = "see-the-threat" needs [Counting];
    KnightFork = "knight-fork" needs [Fork];
    QueenFork = "queen-fork" needs [Fork];
    PawnFork = "pawn-fork" needs [Fork];
    AttackPinned = "attack-the-pinned" needs [Pin, Counting];
    RemoveDefender = "remove-the-defender" needs [Counting];
    LureAway = "lure-away" needs [RemoveDefender];
    ChaseAway = "chase-away" needs [RemoveDefender];
    LureIn = "lure-in" needs [KnightFork, Skewer];
    DoubleCheck = "double-check" needs [Discovery];
    Trap = "trap-a-piece" needs [MoveAway, GoodSwap];
    InBetween = "in-between-move" needs [SeeThreat, Fork];
    MateInThree = "mate-in-three" needs [MateInTwo];
    SwapAndRun = "swap-and-run" needs [PawnSquare];
    RookAgainstPawn = "rook-against-pawn" needs [PawnSquare, RookMate];
    StalemateTrick = "stalemate-trick" needs [AvoidStalemate];
}

impl Skill {
    pub fn named(id: &str) -> Option<Skill> {
        Skill::ALL.iter().copied().find(|skill| skill.id().eq_ignore_ascii_case(id))
    }

    pub fn of_moving(role: Role) -> Skill {
        match role {
            Role::Pawn => Skill::PawnMoves,
            Role::Knight => Skill::KnightMoves,
            Role::Bishop => Skill::BishopMoves,
            Role::Rook => Skill::RookMoves,
            Role::Queen => Skill::QueenMoves,
            Role::King => Skill::KingMoves,
        }
    }

    /// Whether a child who has come this far has met the piece.
    pub fn knows(self, role: Role) -> bool {
        Skill::of_moving(role) <= self
    }

    /// How moves are named for a child who has come this far.
    pub fn move_naming(self) -> MoveNaming {
        if self < Skill::ReadMoves { MoveNaming::Squares } else { MoveNaming::Notation }
    }

    /// These skills, with all that they need, and all that those need.
    pub fn with_needs(skills: impl IntoIterator<Item = Skill>) -> BTreeSet<Skill> {
        let mut all = BTreeSet::from_iter(skills);
        for skill in Skill::ALL.iter().rev() {
            if all.contains(skill) {
                all.extend(skill.needs());
            }
        }
        all
    }
}
