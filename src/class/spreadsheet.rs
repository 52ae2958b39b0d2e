//! Results for a spreadsheet.

use crate::store::{Results, Standing};
use crate::text::say;

const TOTALS: [Standing; 3] = [Standing::AtOnce, Standing::WithHelp, Standing::Stuck];

/// The table starts with a byte order mark, without which Excel garbles names that have accents.
pub fn to_csv(results: &Results) -> Vec<u8> {
    let word = |standing: Standing| say!("standing", standing = standing.key());
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let pages = results.tasks.iter().map(|task| say!("page-number", number = task.page));
    let mut heading = vec![say!("register-pupil")];
    heading.extend(pages);
    heading.extend(TOTALS.map(word));
    // Memory takes every write, and all the rows are of one length.
    let _ = table.write_record(heading);
    for row in &results.rows {
        let mut cells = vec![as_text(&row.name)];
        cells.extend(row.efforts.iter().map(|effort| word(effort.standing())));
        cells.extend(TOTALS.map(|standing| row.count(standing).to_string()));
        let _ = table.write_record(cells);
    }
    table.into_inner().unwrap_or_default()
}

/// A spreadsheet would run "=1+1" and turn "007" into 7, unless an apostrophe goes first.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}
