//! A worksheet, from its choices to its PDF.

use std::ops::ControlFlow;
use std::path::Path;

use super::exercise::SheetExercise;
use super::page::Booklet;
use super::{MOST_SHEET_PAGES, OwnPositions, Paper, PerPage, PrintError, SheetKind, export, generated};
use crate::teach::skills::TaskLevel;
use crate::text::say;
use crate::text::skill::level_name;

const OTHER_FORMATS: [&str; 16] =
    ["png", "svg", "jpg", "jpeg", "gif", "webp", "ps", "doc", "docx", "odt", "html", "txt", "pgn", "fen", "epd", "csv"];

#[derive(Clone, Debug)]
pub enum SheetSource {
    /// With no level, it goes from easy to hard.
    Generated(SheetKind, Option<TaskLevel>),
    /// Every game or position of a file. The worksheet's `pages` and `seed` play no part.
    Own(OwnPositions),
    /// The pages of a lesson, under the teacher's own title.
    Lesson(String, OwnPositions),
}

pub struct Preview {
    pub png: Vec<u8>,
    pub sheet: usize,
    pub sheets: usize,
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    pub source: SheetSource,
    pub paper: Paper,
    pub per_page: PerPage,
    /// How many pages of exercises it has. As many pages of answers follow them.
    pub pages: u32,
    pub seed: u64,
}

impl Worksheet {
    /// A seed that is short enough to copy from a page's footer.
    pub fn random_seed() -> u64 {
        rand::random_range(1..100_000)
    }

    /// Refuses a misleading name, such as `sheet.png`. Any ending that is not another format's will do.
    pub fn check_name(path: &Path) -> Result<(), PrintError> {
        let ending = path.extension().unwrap_or_default();
        let is_taken = OTHER_FORMATS.iter().any(|other| ending.eq_ignore_ascii_case(other));
        if is_taken { Err(PrintError::NotPdf) } else { Ok(()) }
    }

    /// Makes the PDF. `progress` hears a share from 0 to 1, and may cancel.
    pub fn to_pdf(&self, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Vec<u8>, PrintError> {
        // Each exercise is made, drawn, and drawn again with its answer.
        let steps = 3 * self.length()?;
        let mut done = 0;
        let mut step = || {
            done += 1;
            progress(done as f32 / steps as f32).continue_value().ok_or(PrintError::Cancelled)
        };
        let booklet = self.booklet(self.exercises(&mut step)?);
        export::pdf(self.paper.size(), |cr| {
            for sheet in 0..booklet.sheets() {
                booklet.draw_sheet(cr, sheet, None, &mut step)?;
                cr.show_page()?;
            }
            Ok(())
        })
    }

    /// A picture of one sheet, so many pixels high. An index past the end gives the last.
    pub fn preview(&self, sheet: usize, height: i32) -> Result<Preview, PrintError> {
        let booklet = self.booklet(self.exercises(|| Ok(()))?);
        let sheet = sheet.min(booklet.sheets().saturating_sub(1));
        let scale = f64::from(height) / self.paper.size().1;
        let png = export::png(((self.paper.size().0 * scale) as i32, height), |cr| {
            cr.scale(scale, scale);
            booklet.draw_sheet(cr, sheet, None, || Ok(()))
        })?;
        Ok(Preview { png, sheet, sheets: booklet.sheets() })
    }

    pub(super) fn booklet(&self, exercises: Vec<SheetExercise>) -> Booklet {
        let (title, instruction, footer) = match &self.source {
            SheetSource::Generated(kind, level) => {
                let title =
                    level.map_or_else(|| kind.title(), |it| format!("{} · {}", kind.title(), level_name(Some(it))));
                let footer = say!("sheet-footer", title = title, seed = self.seed.to_string());
                (kind.title(), kind.instruction(), footer)
            }
            SheetSource::Own(_) => (say!("sheet-own"), say!("sheet-own-instruction"), say!("program-name")),
            SheetSource::Lesson(title, _) => (title.clone(), say!("sheet-lesson-instruction"), say!("program-name")),
        };
        Booklet { title, instruction, footer, exercises, paper: self.paper, per_page: self.per_page }
    }

    pub(super) fn exercises(
        &self,
        mut after_each: impl FnMut() -> Result<(), PrintError>,
    ) -> Result<Vec<SheetExercise>, PrintError> {
        let length = self.length()?;
        match &self.source {
            &SheetSource::Generated(kind, level) => generated::exercises((kind, level), length, self.seed, after_each),
            SheetSource::Own(positions) | SheetSource::Lesson(_, positions) => {
                positions.exercises().map(|exercise| after_each().map(|()| exercise)).collect()
            }
        }
    }

    /// How many exercises it has.
    fn length(&self) -> Result<usize, PrintError> {
        match &self.source {
            SheetSource::Generated(..) if (1..=MOST_SHEET_PAGES).contains(&self.pages) => {
                Ok(self.pages as usize * self.per_page.count())
            }
            SheetSource::Generated(..) => Err(PrintError::Pages { most: MOST_SHEET_PAGES }),
            SheetSource::Own(positions) | SheetSource::Lesson(_, positions) => Ok(positions.len()),
        }
    }
}
