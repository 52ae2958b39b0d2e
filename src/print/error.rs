//! Why nothing could be printed.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error("A worksheet has from 1 to {most} pages of exercises.")]
    Pages { most: u32 },
    #[error("The file has {count} games or positions, and one worksheet holds {most}: split it into smaller ones.")]
    TooManyPositions { count: usize, most: usize },
    #[error("Game {number} cannot be read, at {fault}")]
    Unreadable { number: usize, fault: String },
    #[error("The picture could not be drawn: {0}.")]
    Drawing(String),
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
