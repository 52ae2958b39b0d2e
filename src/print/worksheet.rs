//! What a teacher may ask of a worksheet.

use super::exercise::Exercise;
use super::page::Booklet;
use super::{PrintError, export, generated, own};
use crate::notation::Library;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

/// The countries whose locales use Letter paper.
const LETTER_COUNTRIES: [&str; 14] =
    ["US", "CA", "MX", "PR", "PH", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"];

impl Paper {
    /// The paper of the user's country.
    pub fn usual() -> Paper {
        let mut locales = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        Paper::of_locale(&locales.find(|locale| !locale.is_empty()).unwrap_or_default())
    }

    fn of_locale(locale: &str) -> Paper {
        let country = locale.split(['_', '.', '@']).nth(1).unwrap_or_default();
        if LETTER_COUNTRIES.contains(&country) { Paper::Letter } else { Paper::A4 }
    }

    /// Width and height in points.
    pub(super) fn size(self) -> (f64, f64) {
        match self {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerPage {
    Six,
    Twelve,
}

impl PerPage {
    /// Columns and rows.
    pub(super) fn grid(self) -> (usize, usize) {
        match self {
            PerPage::Six => (2, 3),
            PerPage::Twelve => (3, 4),
        }
    }

    pub(super) fn count(self) -> usize {
        let (columns, rows) = self.grid();
        columns * rows
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Moves,
    Captures,
    Routes,
    Escape,
    Mate,
}

impl SheetKind {
    pub const ALL: [SheetKind; 5] =
        [SheetKind::Moves, SheetKind::Captures, SheetKind::Routes, SheetKind::Escape, SheetKind::Mate];

    pub fn title(self) -> &'static str {
        match self {
            SheetKind::Moves => "Mark the moves",
            SheetKind::Captures => "Find the captures",
            SheetKind::Routes => "Star routes",
            SheetKind::Escape => "Escape from check",
            SheetKind::Mate => "Mate in one",
        }
    }

    fn instruction(self) -> &'static str {
        match self {
            SheetKind::Moves => {
                "Look at the piece in the box. Draw an X on every square that it can move to. Captures count too! \
                 White pawns go up the board, and black pawns go down."
            }
            SheetKind::Captures => {
                "Look at the white piece in the box. Draw a circle around every black piece that it can capture in \
                 one move. Careful: a king never captures a piece that is protected."
            }
            SheetKind::Routes => {
                "Land on every star with the piece in the box, in as few moves as you can. Draw your route. Never \
                 capture, and never stop where a black piece attacks. A pawn becomes a queen at the top."
            }
            SheetKind::Escape => {
                "The white king is in check! Draw an arrow for every move that saves him. \
                 You can move the king away, block the check, or capture the attacker."
            }
            SheetKind::Mate => {
                "It is White's turn. Find the one move that gives checkmate: the black king is attacked, and nothing \
                 can save him. Draw an arrow, and write the move."
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum SheetSource {
    Generated(SheetKind),
    /// Every game or position of a file. The worksheet's `pages` and `seed` play no part.
    Own(Library),
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    pub source: SheetSource,
    pub paper: Paper,
    pub per_page: PerPage,
    /// Pages of exercises. As many pages of answers follow them.
    pub pages: u32,
    pub seed: u64,
}

impl Worksheet {
    pub const MOST_PAGES: u32 = 50;

    /// Short enough to copy from a page's footer.
    pub fn random_seed() -> u64 {
        rand::random_range(1..100_000)
    }

    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        let (title, instruction, footer) = match self.source {
            SheetSource::Generated(kind) => {
                (kind.title(), kind.instruction(), format!("Demoboard · {} · seed {}", kind.title(), self.seed))
            }
            SheetSource::Own(_) => ("Chess puzzles", own::INSTRUCTION, "Demoboard".into()),
        };
        let exercises = &self.exercises()?;
        let booklet = Booklet { title, instruction, footer, exercises, paper: self.paper, per_page: self.per_page };
        export::pdf(self.paper.size(), |cr| booklet.draw(cr))
    }

    pub(super) fn exercises(&self) -> Result<Vec<Exercise>, PrintError> {
        let most = Worksheet::MOST_PAGES as usize * self.per_page.count();
        match &self.source {
            SheetSource::Generated(kind) if (1..=Worksheet::MOST_PAGES).contains(&self.pages) => {
                Ok(generated::exercises(*kind, self.pages as usize * self.per_page.count(), self.seed))
            }
            SheetSource::Generated(_) => Err(PrintError::Pages { most: Worksheet::MOST_PAGES }),
            SheetSource::Own(library) if library.len() <= most => own::exercises(library),
            SheetSource::Own(library) => Err(PrintError::TooManyPositions { count: library.len(), most }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Paper;

    #[test]
    fn the_paper_follows_the_country_and_not_the_language() {
        assert_eq!(["en_US.UTF-8", "fr_CA", "es_MX@x"].map(Paper::of_locale), [Paper::Letter; 3]);
        assert_eq!(["en_GB.UTF-8", "ca_ES", "C.UTF-8", ""].map(Paper::of_locale), [Paper::A4; 4]);
    }
}
