//! One worksheet for a whole group: a named copy for each child, and then the key once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use super::page::{Booklet, SheetOwner};
use super::{PrintError, Worksheet, export};
use crate::text::in_language;

/// `worksheet` is asked once for each language, while that is spoken.
pub fn sheets_for(
    owners: &[SheetOwner],
    worksheet: impl Fn() -> Result<Worksheet, PrintError>,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<u8>, PrintError> {
    if owners.is_empty() {
        return Err(PrintError::NoPupils);
    }
    let booklet = || -> Result<Booklet, PrintError> {
        let worksheet = worksheet()?;
        Ok(worksheet.booklet(worksheet.exercises(|| Ok(()))?))
    };
    let mut tell =
        |done: usize| progress(done as f32 / (owners.len() + 1) as f32).continue_value().ok_or(PrintError::Cancelled);
    let teachers = booklet()?;
    let questions = teachers.sheets() / 2;
    let mut by_language = HashMap::new();
    export::pdf(teachers.paper.size(), |cr| {
        for (done, owner) in owners.iter().enumerate() {
            let own = match by_language.entry(owner.language) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(in_language(owner.language, booklet)?),
            };
            for sheet in 0..questions {
                in_language(owner.language, || own.draw_sheet(cr, sheet, Some(owner), || tell(done)))?;
                cr.show_page()?;
            }
        }
        for sheet in questions..teachers.sheets() {
            teachers.draw_sheet(cr, sheet, None, || tell(owners.len()))?;
            cr.show_page()?;
        }
        Ok(())
    })
}
