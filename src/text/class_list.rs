//! Why a class list cannot be read, and what was understood of one that can.

use super::{Message, Reason, listed, message};
use crate::notation::one_line;
use crate::school::{LONGEST_NAME, ListFault, ListNote, MOST_PUPILS};

impl Reason for ListFault {
    fn message(&self) -> Message {
        match *self {
            ListFault::NoNames => message!("list-no-names"),
            ListFault::TooManyNames => message!("list-too-many", most = MOST_PUPILS),
            ListFault::TooLarge { megabytes } => message!("list-too-large", megabytes = megabytes),
            ListFault::TextTooLong => message!("list-text-too-long"),
            ListFault::TooWide { line, most } => message!("list-too-wide", line = line, most = most),
            ListFault::NameTooLong { line } => message!("list-name-too-long", line = line, most = LONGEST_NAME),
            ListFault::OtherFormat => message!("list-other-format"),
            ListFault::DamagedWorkbook => message!("list-damaged"),
            ListFault::WorkbookTooLarge => message!("list-workbook-too-large"),
            ListFault::SeveralSheets(ref sheets) => message!("list-several-sheets", sheets = some_of(sheets)),
            ListFault::SeveralClasses { line } => message!("list-several-classes", line = line),
            ListFault::NoNameHeading { line } => message!("list-no-name-heading", line = line),
            ListFault::WhichColumn => message!("list-which-column"),
            ListFault::UnclearCommas { line } => message!("list-unclear-commas", line = line),
            ListFault::MoreCellsThanHeadings { line } => message!("list-more-cells", line = line),
            ListFault::OpenQuote { line } => message!("list-open-quote", line = line),
            ListFault::SeveralLinesInCell { line } => message!("list-several-lines", line = line),
        }
    }
}

impl Reason for ListNote {
    fn message(&self) -> Message {
        match self {
            ListNote::OnlySheet(sheet) => message!("list-only-sheet", sheet = shortened(sheet)),
            ListNote::Title { line } => message!("list-title", line = *line),
            ListNote::Header { line } => message!("list-header", line = *line),
            ListNote::ColumnsLeftOut(columns) => message!("list-columns-left-out", columns = some_of(columns)),
            ListNote::LinesLeftOut(lines) => {
                message!("list-lines-left-out", count = lines.len(), lines = some_of(lines))
            }
            ListNote::Trimmed(lines) => message!("list-trimmed", count = lines.len(), lines = some_of(lines)),
            ListNote::MayBeTitle { line } => message!("list-may-be-title", line = *line),
            ListNote::SeveralOnALine => message!("list-several-on-a-line"),
            ListNote::TwoColumnsJoined => message!("list-two-columns"),
            ListNote::SurnameBeforeComma => message!("list-surname-before-comma"),
            ListNote::SurnameInCapitals => message!("list-surname-in-capitals"),
            ListNote::SurnameGuessed(lines) => {
                message!("list-surname-guessed", count = lines.len(), lines = some_of(lines))
            }
            ListNote::MixedClasses(classes) => message!("list-mixed-classes", classes = some_of(classes)),
            ListNote::SharedNames(names) => message!("list-shared-names", names = some_of(names)),
            ListNote::GuessedEncoding(encoding) => message!("list-guessed-encoding", encoding = *encoding),
        }
    }
}

/// The first few, so that a sentence stays short whatever the file holds.
fn some_of(all: &[impl ToString]) -> String {
    const MOST: usize = 10;
    let shown = all.iter().take(MOST).map(|item| shortened(&item.to_string()));
    listed(shown.chain((all.len() > MOST).then(|| "…".into())))
}

fn shortened(text: &str) -> String {
    one_line(&String::from_iter(text.chars().take(LONGEST_NAME)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_names_one_line_or_the_first_ten() {
        assert_eq!(ListNote::LinesLeftOut(vec![7]).say(), "Line 7 is left out: it is not taken for a pupil.");
        assert_eq!(
            ListNote::LinesLeftOut(Vec::from_iter(1..=30)).say(),
            "Lines 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, … are left out: they are not taken for pupils."
        );
    }
}
