//! Why nothing could be printed.

use crate::notation::{Fault, FileError};
use crate::text::{Message, Reason, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintError {
    Pages {
        most: u32,
    },
    TooManyPositions {
        count: usize,
        most: usize,
    },
    TooManyPuzzles {
        most: usize,
    },
    TooManyPages {
        most: usize,
    },
    TooLongForPlan {
        most: usize,
    },
    NoPupils,
    NoSkills,
    NotPages,
    NoSuchPage {
        number: usize,
        pages: usize,
    },
    File(FileError),
    NotPdf,
    /// No game can be read, and this is the first one's fault.
    Unreadable {
        number: usize,
        fault: Fault,
    },
    /// The drawing library failed, and these are its words.
    Drawing(String),
    Cancelled,
}

impl PrintError {
    pub(super) fn drawing(cause: impl ToString) -> PrintError {
        PrintError::Drawing(cause.to_string())
    }
}

impl From<cairo::Error> for PrintError {
    fn from(error: cairo::Error) -> PrintError {
        PrintError::drawing(error)
    }
}

impl Reason for PrintError {
    fn message(&self) -> Message {
        match self {
            PrintError::Pages { most } => message!("paper-pages", most = *most),
            PrintError::TooManyPositions { count, most } => {
                message!("paper-too-many-positions", count = *count, most = *most)
            }
            PrintError::Unreadable { number, fault } => {
                message!("paper-unreadable", number = *number, reason = fault.message())
            }
            PrintError::TooManyPuzzles { most } => message!("paper-too-many-puzzles", most = *most),
            PrintError::TooManyPages { most } => message!("paper-too-many-lesson-pages", most = *most),
            PrintError::TooLongForPlan { most } => message!("plan-too-long", most = *most),
            PrintError::NoPupils => message!("group-sheets-empty"),
            PrintError::NoSkills => message!("homework-no-skills"),
            PrintError::NotPages => message!("paper-not-pages"),
            &PrintError::NoSuchPage { number, pages } => message!("paper-no-such-page", number = number, pages = pages),
            PrintError::File(error) => error.message(),
            PrintError::NotPdf => message!("worksheet-ending"),
            PrintError::Drawing(reason) => message!("paper-drawing", reason = reason),
            PrintError::Cancelled => message!("paper-cancelled"),
        }
    }
}
