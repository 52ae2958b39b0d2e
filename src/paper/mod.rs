//! Boards and worksheets for paper and for picture files, drawn with cairo.

mod cards;
mod choice;
mod diagram;
mod error;
mod exercise;
mod export;
mod generated;
mod group_sheets;
mod listing;
mod notices;
mod own;
mod page;
mod plan;
mod score_sheet;
mod sheet;
mod spreadsheet;
mod task;
#[cfg(test)]
mod tests;
mod text;
mod trap;
mod vector;
mod worksheet;

pub use cards::cards_of;
pub use choice::PageChoice;
pub use diagram::draw_board;
pub use error::PrintError;
pub use export::{Format, export};
pub use group_sheets::sheets_for;
pub use notices::{crosstable_sheet, named_face, pairings_sheet, standings_sheet};
pub use own::OwnPositions;
pub use page::SheetOwner;
pub use plan::plan;
pub use score_sheet::score_sheets;
pub use sheet::{MOST_SHEET_PAGES, PageWords, Paper, PerPage, SheetKind};
pub use spreadsheet::{Spreadsheet, TableFormat};
pub use worksheet::{Preview, SheetSource, Worksheet};
