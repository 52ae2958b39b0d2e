//! Why a class list cannot be read.

/// Lines, and the rows of a sheet, are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListFault {
    NoNames,
    TooManyNames,
    TooLarge { megabytes: u64 },
    TextTooLong,
    TooWide { line: usize, most: usize },
    NameTooLong { line: usize },
    OtherFormat,
    DamagedWorkbook,
    WorkbookTooLarge,
    SeveralSheets(Vec<String>),
    SeveralClasses { line: usize },
    NoNameHeading { line: usize },
    WhichColumn,
    UnclearCommas { line: usize },
    MoreCellsThanHeadings { line: usize },
    OpenQuote { line: usize },
    SeveralLinesInCell { line: usize },
}
