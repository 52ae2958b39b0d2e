//! One line of text or one row of a sheet.

/// The most rows that are not blank. It leaves room for headers and footers among the most pupils.
pub const MOST_ROWS: usize = 1000;
pub const MOST_COLUMNS: usize = 500;

/// A row that is not blank.
#[derive(Clone, Debug)]
pub struct ListRow {
    pub line: usize,
    pub cells: Vec<String>,
}

impl ListRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_one_cell(&self) -> bool {
        self.filled().count() == 1
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(" ")
    }
}

/// Whether more than half of the items pass a test.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

/// The cells of a column that are not blank.
pub fn column_of<'a>(rows: &[&'a ListRow], column: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

pub fn width_of(rows: &[&ListRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
