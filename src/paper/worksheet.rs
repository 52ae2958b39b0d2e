//! A worksheet, from its choices to its PDF.

use std::ops::ControlFlow;

use super::exercise::Exercise;
use super::page::Booklet;
use super::{Paper, PerPage, PrintError, SheetKind, export, generated, own};
use crate::notation::Library;
use crate::text::say;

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
        let (length, mut counted) = (self.length()?, |exercise| after_each().map(|()| exercise));
        match &self.source {
            SheetSource::Generated(kind) => generated::exercises(*kind, self.seed).take(length).map(counted).collect(),
            SheetSource::Own(library) => (0..length).map(|index| counted(own::page(library, index)?)).collect(),
        }
    }

    /// How many exercises it has.
    fn length(&self) -> Result<usize, PrintError> {
        let most = Worksheet::MOST_PAGES as usize * self.per_page.count();
        match &self.source {
            SheetSource::Generated(_) if (1..=Worksheet::MOST_PAGES).contains(&self.pages) => {
                Ok(self.pages as usize * self.per_page.count())
            }
            SheetSource::Generated(_) => Err(PrintError::Pages { most: Worksheet::MOST_PAGES }),
            SheetSource::Own(library) if library.len() <= most => Ok(library.len()),
            SheetSource::Own(library) => Err(PrintError::TooManyPositions { count: library.len(), most }),
        }
    }
}
