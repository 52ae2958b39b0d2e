//! From an .xlsx workbook to rows of cells, in bounded time and memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::ListFault;
use super::row::{ListRow, MOST_COLUMNS, MOST_ROWS};

const MOST_UNPACKED_BYTES: u64 = 20_000_000;
const MOST_SHEETS: usize = 50;
/// The most bytes that the cells of all sheets may take. A small file can put one long text into every cell.
const MOST_CELL_BYTES: usize = 20_000_000;
/// A date is never kept, so this one stands for each.
const ANY_DATE: &str = "2000-01-01";

pub struct ListSheet {
    pub name: String,
    pub rows: Vec<ListRow>,
}

/// The sheets that are neither hidden nor blank.
pub fn sheets(bytes: &[u8]) -> Result<Vec<ListSheet>, ListFault> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut names = Vec::new();
    for sheet in workbook.sheets_metadata() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            names.push(sheet.name.clone());
        }
    }
    if names.len() > MOST_SHEETS {
        return Err(ListFault::WorkbookTooLarge);
    }
    let mut room = MOST_CELL_BYTES;
    let mut sheets = Vec::new();
    for name in names {
        let rows = rows_of(&mut workbook, &name, &mut room)?;
        if !rows.is_empty() {
            sheets.push(ListSheet { name, rows });
        }
    }
    Ok(sheets)
}

fn damaged<Cause>(_: Cause) -> ListFault {
    ListFault::DamagedWorkbook
}

/// Unpacks everything into nowhere, since the sizes that an archive states may be false.
fn check_archive(bytes: &[u8]) -> Result<(), ListFault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(ListFault::OtherFormat);
    }
    let mut room = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ListFault::WorkbookTooLarge)?;
    }
    Ok(())
}

/// Reads cell by cell: a whole range would hold every blank cell up to the farthest one.
fn rows_of(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, room: &mut usize) -> Result<Vec<ListRow>, ListFault> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut rows: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let text = text_of(cell.get_value());
        *room = room.checked_sub(text.len()).ok_or(ListFault::WorkbookTooLarge)?;
        if text.trim().is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        let line = row as usize + 1;
        let column = column as usize;
        if column >= MOST_COLUMNS {
            return Err(ListFault::TooWide { line, most: MOST_COLUMNS });
        }
        let cells = rows.entry(line).or_default();
        while cells.len() <= column {
            *room = room.checked_sub(size_of::<String>()).ok_or(ListFault::WorkbookTooLarge)?;
            cells.push(String::new());
        }
        cells[column] = text;
        if rows.len() > MOST_ROWS {
            return Err(ListFault::TooManyNames);
        }
    }
    Ok(rows.into_iter().map(|(line, cells)| ListRow { line, cells }).collect())
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::String(text) => text.clone(),
        DataRef::SharedString(text) => text.to_string(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => ANY_DATE.into(),
        DataRef::Bool(_) | DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}
