//! A worksheet, from its choices to its PDF.

use std::ops::ControlFlow;
use std::path::Path;

use super::exercise::Exercise;
use super::page::Booklet;
use super::{OwnPositions, Paper, PerPage, PrintError, SheetKind, export, generated};
use crate::text::say;

const OTHER_FORMATS: [&str; 16] =
    ["png", "svg", "jpg", "jpeg", "gif", "webp", "ps", "doc", "docx", "odt", "html", "txt", "pgn", "fen", "epd", "csv"];

#[derive(Clone, Debug)]
pub enum SheetSource {
    Generated(SheetKind),
    /// Every game or position of a file. The worksheet's `pages` and `seed` play no part.
    Own(OwnPositions),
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

    /// A name such as `sheet.png` would mislead. Any ending that is not another format's will do.
    pub fn check_name(path: &Path) -> Result<(), PrintError> {
        let ending = path.extension().unwrap_or_default();
        let is_taken = OTHER_FORMATS.iter().any(|other| ending.eq_ignore_ascii_case(other));
        if is_taken { Err(PrintError::NotPdf) } else { Ok(()) }
    }

    /// `progress` hears a share from 0 to 1, and may cancel.
    pub fn to_pdf(&self, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Vec<u8>, PrintError> {
        let (title, instruction, footer) = &match self.source {
            SheetSource::Generated(kind) => {
                let footer = say!("sheet-footer", title = kind.title(), seed = self.seed.to_string());
                (kind.title(), kind.instruction(), footer)
            }
            SheetSource::Own(_) => (say!("sheet-own"), say!("sheet-own-instruction"), say!("program-name")),
        };
        // Each exercise is made, drawn, and drawn again with its answer.
        let (steps, mut done) = (3 * self.length()?, 0);
        let mut step = || {
            done += 1;
            progress(done as f32 / steps as f32).continue_value().ok_or(PrintError::Cancelled)
        };
        let exercises = &self.exercises(&mut step)?;
        let booklet = Booklet { title, instruction, footer, exercises, paper: self.paper, per_page: self.per_page };
        export::pdf(self.paper.size(), |cr| booklet.draw(cr, step))
    }

    pub(super) fn exercises(
        &self,
        mut after_each: impl FnMut() -> Result<(), PrintError>,
    ) -> Result<Vec<Exercise>, PrintError> {
        let (length, counted) = (self.length()?, |exercise| after_each().map(|()| exercise));
        match &self.source {
            SheetSource::Generated(kind) => generated::exercises(*kind, self.seed).take(length).map(counted).collect(),
            SheetSource::Own(positions) => positions.exercises().map(counted).collect(),
        }
    }

    /// How many exercises it has.
    fn length(&self) -> Result<usize, PrintError> {
        match &self.source {
            SheetSource::Generated(_) if (1..=Worksheet::MOST_PAGES).contains(&self.pages) => {
                Ok(self.pages as usize * self.per_page.count())
            }
            SheetSource::Generated(_) => Err(PrintError::Pages { most: Worksheet::MOST_PAGES }),
            SheetSource::Own(positions) => Ok(positions.len()),
        }
    }
}
