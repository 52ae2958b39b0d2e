//! What a teacher may choose for a worksheet.

use crate::teach::skills::Skill;
use crate::text::{say, sentences, skill};

/// How many pages of exercises a worksheet may have.
pub const MOST_SHEET_PAGES: u32 = 50;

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

    /// The width and the height, in points.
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
    /// How many columns and rows of diagrams a page has.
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

/// Whether a lesson's words stand above its diagrams. A teacher's own may give the answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageWords {
    LeftOut,
    Printed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Moves,
    Captures,
    Routes,
    Escape,
    Mate,
    Skill(Skill),
}

impl SheetKind {
    pub const ALL: [SheetKind; 5] =
        [SheetKind::Moves, SheetKind::Captures, SheetKind::Routes, SheetKind::Escape, SheetKind::Mate];

    pub fn title(self) -> String {
        match self {
            SheetKind::Moves => say!("sheet-moves"),
            SheetKind::Captures => say!("sheet-captures"),
            SheetKind::Routes => say!("sheet-routes"),
            SheetKind::Escape => say!("sheet-escape"),
            SheetKind::Mate => say!("sheet-mate"),
            SheetKind::Skill(it) => skill::title(it).say(),
        }
    }

    pub(super) fn instruction(self) -> String {
        match self {
            SheetKind::Moves => say!("sheet-moves-instruction"),
            SheetKind::Captures => say!("sheet-captures-instruction"),
            SheetKind::Routes => say!("sheet-routes-instruction"),
            SheetKind::Escape => say!("sheet-escape-instruction"),
            SheetKind::Mate => say!("sheet-mate-instruction"),
            SheetKind::Skill(it) => sentences([skill::nudge(it), say!("sheet-lesson-instruction")]),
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
