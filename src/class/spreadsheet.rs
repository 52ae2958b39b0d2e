//! Results for a spreadsheet.

use crate::store::{Results, Standing};
use crate::text::say;

const TOTALS: [Standing; 3] = [Standing::AtOnce, Standing::WithHelp, Standing::Stuck];

/// The table starts with a byte order mark, without which Excel garbles names that have accents.
pub fn to_csv(results: &Results) -> Vec<u8> {
    let word = |standing: Standing| say!("standing", standing = standing.key());
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let pages = results.tasks.iter().map(|task| say!("page-number", number = task.page));
    let heading: Vec<String> = [say!("register-pupil")].into_iter().chain(pages).chain(TOTALS.map(word)).collect();
    let rows = results.rows.iter().map(|row| {
        let cells = row.efforts.iter().map(|effort| word(effort.standing()));
        [as_text(&row.name)].into_iter().chain(cells).chain(TOTALS.map(|it| row.count(it).to_string())).collect()
    });
    // Memory takes every write, and all the rows are of one length.
    let _ = [heading].into_iter().chain(rows).try_for_each(|row| table.write_record(row));
    table.into_inner().unwrap_or_default()
}

/// A spreadsheet would run "=1+1" and turn "007" into 7, unless an apostrophe goes first.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}
