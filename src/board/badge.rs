//! A skill's picture: a piece, and a sign for what it does.

use super::Image;
use crate::rules::Color;
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::teach::lesson::LessonSign;
use crate::teach::skills::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub main: Image,
    /// It is smaller, and stands in the lower right corner.
    pub corner: Option<Image>,
}

impl Badge {
    pub fn of(skill: Skill) -> Badge {
        let (role, sign) = match skill {
            Skill::SquareNames => return Badge { main: Image::Sign(LessonSign::Board), corner: None },
            Skill::StarRoute => return Badge { main: Image::Piece(Rook.of(Color::White)), corner: Some(Image::Star) },
            Skill::PawnMoves => (Pawn, None),
            Skill::RookMoves => (Rook, None),
            Skill::BishopMoves => (Bishop, None),
            Skill::QueenMoves => (Queen, None),
            Skill::KnightMoves => (Knight, None),
            Skill::KingMoves => (King, None),
            Skill::Prey => (Bishop, Some(LessonSign::Take)),
            Skill::Capture => (Knight, Some(LessonSign::Take)),
            Skill::Attackers => (Bishop, Some(LessonSign::Target)),
            Skill::Aim => (Rook, Some(LessonSign::Target)),
            Skill::Defenders => (Pawn, Some(LessonSign::Shield)),
            Skill::FreeCapture => (Queen, Some(LessonSign::Take)),
            Skill::MoveAway => (Knight, Some(LessonSign::Door)),
            Skill::GoodSwap => (Knight, Some(LessonSign::Scales)),
            Skill::Check => (King, Some(LessonSign::Alarm)),
            Skill::FleeCheck => (King, Some(LessonSign::Door)),
            Skill::BlockCheck => (Bishop, Some(LessonSign::Shield)),
            Skill::TakeChecker => (King, Some(LessonSign::Take)),
            Skill::MateInOne => (King, Some(LessonSign::Mate)),
            Skill::BackRankMate => (Pawn, Some(LessonSign::Mate)),
            Skill::SupportedMate => (Bishop, Some(LessonSign::Mate)),
            Skill::SmotheredMate => (Knight, Some(LessonSign::Mate)),
            Skill::ArabianMate => (Knight, Some(LessonSign::Flag)),
            Skill::AvoidStalemate => (King, Some(LessonSign::Equal)),
            Skill::Castling => (Rook, Some(LessonSign::Swap)),
            Skill::Promotion => (Pawn, Some(LessonSign::Spark)),
            Skill::EnPassant => (Pawn, Some(LessonSign::Take)),
            Skill::ReadMoves => (Knight, Some(LessonSign::Pencil)),
            Skill::LadderMate => (Rook, Some(LessonSign::Two)),
            Skill::QueenMate => (Queen, Some(LessonSign::Mate)),
            Skill::RookMate => (Rook, Some(LessonSign::Mate)),
            Skill::StopMate => (King, Some(LessonSign::Shield)),
            Skill::Fork => (Rook, Some(LessonSign::Fork)),
            Skill::Pin => (Bishop, Some(LessonSign::Pin)),
            Skill::Skewer => (Rook, Some(LessonSign::Skewer)),
            Skill::Discovery => (Bishop, Some(LessonSign::Eye)),
            Skill::MateInTwo => (Queen, Some(LessonSign::Two)),
            Skill::PawnSquare => (Pawn, Some(LessonSign::Board)),
            Skill::Opposition => (King, Some(LessonSign::Swap)),
            Skill::Counting => (Rook, Some(LessonSign::Scales)),
            Skill::Protect => (Knight, Some(LessonSign::Shield)),
            Skill::Interpose => (Rook, Some(LessonSign::Shield)),
            Skill::TakeAttacker => (Rook, Some(LessonSign::Take)),
            Skill::SeeThreat => (Queen, Some(LessonSign::Eye)),
            Skill::KnightFork => (Knight, Some(LessonSign::Fork)),
            Skill::QueenFork => (Queen, Some(LessonSign::Fork)),
            Skill::PawnFork => (Pawn, Some(LessonSign::Fork)),
            Skill::AttackPinned => (Pawn, Some(LessonSign::Pin)),
            Skill::RemoveDefender => (Bishop, Some(LessonSign::Swap)),
            Skill::LureAway => (Rook, Some(LessonSign::Door)),
            Skill::ChaseAway => (Pawn, Some(LessonSign::Alarm)),
            Skill::LureIn => (Rook, Some(LessonSign::Spark)),
            Skill::DoubleCheck => (Knight, Some(LessonSign::Two)),
            Skill::Trap => (Queen, Some(LessonSign::Target)),
            Skill::InBetween => (Knight, Some(LessonSign::Alarm)),
            Skill::MateInThree => (Queen, Some(LessonSign::Flag)),
            Skill::SwapAndRun => (Pawn, Some(LessonSign::Scales)),
            Skill::RookAgainstPawn => (Rook, Some(LessonSign::Flag)),
            Skill::StalemateTrick => (Rook, Some(LessonSign::Equal)),
        };
        Badge { main: Image::Piece(role.of(Color::White)), corner: sign.map(Image::Sign) }
    }
}
