//! Boards and worksheets for paper and for picture files, drawn with cairo.

mod cards;
mod certificate;
mod choice;
mod diagram;
mod error;
mod exercise;
mod export;
mod fresh_sheets;
mod generated;
mod group_sheets;
mod listing;
mod notices;
mod own;
mod page;
mod plan;
mod report;
mod score_sheet;
mod sheet;
mod skill_badge;
mod spreadsheet;
mod task;
#[cfg(test)]
mod tests;
mod text;
mod trap;
mod vector;
mod worksheet;

pub use cards::cards_of;
pub use certificate::certificates;
pub use choice::PageChoice;
pub use diagram::draw_board;
pub use error::PrintError;
pub use export::{Format, export};
pub use fresh_sheets::FreshSheets;
pub use group_sheets::sheets_for;
pub use notices::{crosstable_sheet, named_face, pairings_sheet, standings_sheet};
pub use own::OwnPositions;
pub use page::SheetOwner;
pub use plan::plan;
pub use report::reports;
pub use score_sheet::score_sheets;
pub use sheet::{MOST_SHEET_PAGES, PageWords, Paper, PerPage, SheetKind};
pub use spreadsheet::{Spreadsheet, TableFormat};
pub use worksheet::{Preview, SheetSource, Worksheet};
