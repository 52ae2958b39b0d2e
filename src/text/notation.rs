//! Why a move, a FEN, a game or a file cannot be read, and what a game is called.

use super::message::english_errors;
use super::{Message, Reason, listed, message, say};
use crate::notation::{
    Cause, DEEPEST, Fault, FenError, FenFault, FileError, FileKind, LARGEST_FILE, LONGEST_FEN, LONGEST_ROW,
    LONGEST_WORD, Library, MOST_GAMES, MOST_MOVES, MOST_WARNINGS, MoveError, PieceLetters, SheetSlip,
};

english_errors!(MoveError, FenError, Fault, FileError);

/// What a game is called in a list, on one line.
pub fn game_title(library: &Library, index: usize) -> String {
    let title = library.title(index);
    let name = title.name.unwrap_or_else(|| match library.kind() {
        FileKind::Pgn => say!("nameless-game", number = index + 1),
        FileKind::Fen | FileKind::Epd => say!("nameless-position", number = index + 1),
    });
    listed(std::iter::once(name).chain(title.details))
}

impl Reason for MoveError {
    fn message(&self) -> Message {
        match *self {
            MoveError::NotAMove => message!("not-a-move"),
            MoveError::ForeignLetter(letter) => message!("foreign-letter", letter = letter),
            MoveError::NoSuchPiece(role, to) => message!("no-such-piece", piece = role, square = to),
            MoveError::Ambiguous(first, second) => message!("ambiguous-move", first = first, second = second),
            MoveError::PawnOrKnight(to) => message!("pawn-or-knight", square = to),
            MoveError::PawnOrBishop(to) => message!("pawn-or-bishop", square = to),
            MoveError::Illegal(refusal) => refusal.message(),
        }
    }
}

impl Reason for FenError {
    fn message(&self) -> Message {
        let quoted = |letter: &char| format!("{letter:?}");
        match &self.0 {
            FenFault::TooLong => message!("fen-too-long", most = LONGEST_FEN),
            FenFault::Empty => message!("fen-empty"),
            FenFault::RankCount(count) => message!("fen-rank-count", count = *count),
            FenFault::NotAPiece { letter, rank } => message!("fen-not-a-piece", letter = quoted(letter), rank = *rank),
            FenFault::TwoKings(color) => message!("fen-two-kings", color = *color),
            FenFault::PawnOnEdge(square) => message!("fen-pawn-on-edge", square = *square),
            FenFault::RankLength { rank, squares } => message!("fen-rank-length", rank = *rank, count = *squares),
            FenFault::Turn(text) => message!("fen-turn", text = text),
            FenFault::Castling(letter) => message!("fen-castling", letter = quoted(letter)),
            FenFault::EnPassant(text) => message!("fen-en-passant", text = text),
            FenFault::QuietPlies(text) => message!("fen-quiet-plies", text = text, most = u32::MAX),
            FenFault::MoveNumber(text) => message!("fen-move-number", text = text, most = u32::MAX),
            FenFault::Extra(text) => message!("fen-extra", text = text),
        }
    }
}

impl Reason for Fault {
    fn message(&self) -> Message {
        message!("fault", line = self.line, token = &self.token, reason = self.cause.message())
    }
}

impl Reason for Cause {
    fn message(&self) -> Message {
        match self {
            Cause::Move(error) => error.message(),
            Cause::Fen(error) => message!("pgn-fen", reason = error.message()),
            &Cause::MissingMove { color, number } => message!("pgn-missing-move", color = color, number = number),
            Cause::Slip(slip) => slip.message(),
            Cause::OtherLetters(letters) => match letters[..] {
                [PieceLetters::German] => message!("letters-german"),
                [PieceLetters::Spanish] => message!("letters-spanish"),
                [PieceLetters::French] => message!("letters-french"),
                [PieceLetters::Spanish, PieceLetters::French] => message!("letters-spanish-or-french"),
                _ => message!("letters-any"),
            },
            Cause::Variant => message!("pgn-variant"),
            Cause::MiniGame => message!("pgn-mini-game"),
            Cause::BadTag => message!("pgn-bad-tag"),
            Cause::BadGlyph => message!("pgn-bad-glyph"),
            Cause::UnclosedComment => message!("pgn-unclosed-comment"),
            Cause::UnclosedVariation => message!("pgn-unclosed-variation"),
            Cause::StrayClose => message!("pgn-stray-close"),
            Cause::EarlyVariation => message!("pgn-early-variation"),
            Cause::MovesAmongPositions => message!("pgn-moves-among-positions"),
            Cause::TooManyMoves => message!("pgn-too-many-moves", most = MOST_MOVES),
            Cause::TooDeep => message!("pgn-too-deep", most = DEEPEST),
            Cause::TooManyWarnings => message!("pgn-too-many-warnings", most = MOST_WARNINGS),
            Cause::TooLong => message!("pgn-too-long", most = LONGEST_WORD),
            Cause::NoSuchGame => message!("pgn-no-such-game"),
            Cause::CutRow => message!("row-cut"),
            Cause::UnclosedQuote => message!("row-unclosed-quote"),
            Cause::BadRating => message!("row-bad-rating"),
            Cause::NoSolution => message!("row-no-solution"),
        }
    }
}

impl Reason for SheetSlip {
    fn message(&self) -> Message {
        match *self {
            SheetSlip::NoCapture => message!("slip-no-capture"),
            SheetSlip::NoCheck => message!("slip-no-check"),
            SheetSlip::NoMate => message!("slip-no-mate"),
            SheetSlip::NumberSkipped(number) => message!("slip-number-skipped", number = number),
            SheetSlip::ResultAgainstMate(color) => message!("slip-result-mate", color = color),
            SheetSlip::ResultAgainstStalemate => message!("slip-result-stalemate"),
        }
    }
}

impl Reason for FileError {
    fn message(&self) -> Message {
        match self {
            FileError::Empty => message!("file-empty"),
            FileError::NoChess => message!("file-no-chess"),
            FileError::Document => message!("file-document"),
            FileError::Packed => message!("file-packed"),
            FileError::Binary => message!("file-binary"),
            FileError::TooLarge => message!("file-too-large", megabytes = LARGEST_FILE >> 20),
            FileError::TooManyGames => message!("file-too-many-games", most = MOST_GAMES),
            FileError::Cancelled => message!("file-cancelled"),
            FileError::Broken(reason) => message!("file-broken", reason = reason),
            FileError::RowTooLong(line) => message!("row-too-long", line = *line, kilobytes = LONGEST_ROW >> 10),
            FileError::NoGoodRow(fault) => message!("no-good-row", reason = fault.message()),
            FileError::NoSuchPuzzle => message!("no-such-puzzle"),
            FileError::NoSuchTheme { known, .. } if known.is_empty() => message!("no-themes"),
            FileError::NoSuchTheme { theme, known } => {
                message!("no-such-theme", theme = theme, list = listed(known.iter().cloned()))
            }
        }
    }
}
