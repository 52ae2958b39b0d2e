//! A group's results and its year, for a spreadsheet. A name stays text in both formats.

use std::path::Path;

use rust_xlsxwriter::{Workbook, XlsxError};

use crate::board::animal_name;
use crate::school::{Overview, Pupil, PupilYear, SetKind, SetResults, Standing, TaskCounts};
use crate::text::say;
use crate::text::school::{set_label, slip_words, standing_word, task_labels, tick_word};

/// In pixels. Without a limit, one long title would push all else out of sight.
const WIDEST_COLUMN: u32 = 260;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    Workbook,
    Csv,
}

/// One table or more. CSV has room for the first.
pub struct Spreadsheet(Vec<NamedTable>);

struct NamedTable {
    name: String,
    heading: Vec<String>,
    rows: Vec<Vec<TableCell>>,
}

enum TableCell {
    Empty,
    Text(String),
    Number(u32),
}

impl TableFormat {
    pub fn of(path: &Path) -> Option<TableFormat> {
        let ending = path.extension()?;
        [TableFormat::Workbook, TableFormat::Csv]
            .into_iter()
            .find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }

    pub fn ending(self) -> &'static str {
        match self {
            TableFormat::Workbook => "xlsx",
            TableFormat::Csv => "csv",
        }
    }
}

fn name_of(pupil: &Pupil) -> TableCell {
    TableCell::Text(pupil.name.as_ref().map_or_else(|| animal_name(pupil.animal), ToString::to_string))
}

fn totals_heading() -> [String; 3] {
    [Standing::AtOnce, Standing::WithHelp, Standing::Stuck].map(standing_word)
}

fn totals(counts: TaskCounts) -> [TableCell; 3] {
    [counts.at_once, counts.with_help, counts.not_solved].map(TableCell::Number)
}

impl Spreadsheet {
    pub fn of_results(overview: &Overview, results: &SetResults) -> Spreadsheet {
        let is_sheet = results.set.kind == SetKind::Sheet;
        let mut heading = vec![say!("register-pupil")];
        if is_sheet {
            heading.push(set_label(&results.set));
        } else {
            heading.extend(task_labels(results.columns()).into_iter().map(|(_, name)| name));
            heading.extend(totals_heading());
        }
        let word = if is_sheet { tick_word } else { standing_word };
        let mut rows = Vec::new();
        for PupilYear { pupil, .. } in &overview.pupils {
            if !pupil.is_archived || results.facts.contains_key(&pupil.id) {
                let efforts = results.efforts(pupil.id);
                let mut row = vec![name_of(pupil)];
                row.extend(efforts.iter().map(|effort| TableCell::Text(word(effort.standing()))));
                if !is_sheet {
                    row.extend(totals(TaskCounts::of(&efforts)));
                }
                rows.push(row);
            }
        }
        Spreadsheet(vec![NamedTable { name: say!("results-page"), heading, rows }])
    }

    pub fn of_year(overview: &Overview) -> Spreadsheet {
        let mut heading = vec![say!("register-pupil"), say!("table-animal"), say!("table-days")];
        heading.extend(totals_heading());
        heading.extend([say!("table-percent"), say!("table-mistake"), say!("table-remark")]);
        heading.extend(overview.sets.iter().map(|set| match set.kind {
            SetKind::Sheet => set_label(set),
            SetKind::Handout | SetKind::Polls | SetKind::Tutor | SetKind::Test => {
                format!("{} ({})", set_label(set), standing_word(Standing::AtOnce))
            }
        }));
        let rows = overview.pupils.iter().map(|year| year_row(year, overview)).collect();
        Spreadsheet(vec![NamedTable { name: say!("year-page"), heading, rows }, presence(overview)])
    }

    pub fn to_bytes(&self, format: TableFormat) -> Result<Vec<u8>, String> {
        match format {
            TableFormat::Workbook => self.to_workbook().map_err(|error| error.to_string()),
            TableFormat::Csv => self.0[0].to_csv().map_err(|error| error.to_string()),
        }
    }

    fn to_workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let bold = rust_xlsxwriter::Format::new().set_bold().set_text_wrap();
        for table in &self.0 {
            let sheet = workbook.add_worksheet().set_name(&table.name)?.set_freeze_panes(1, 1)?;
            sheet.write_row_with_format(0, 0, &table.heading, &bold)?;
            for (row, cells) in (1..).zip(&table.rows) {
                for (column, cell) in (0..=u16::MAX).zip(cells) {
                    match cell {
                        TableCell::Empty => {}
                        TableCell::Text(text) => _ = sheet.write_string(row, column, text)?,
                        TableCell::Number(number) => _ = sheet.write_number(row, column, *number)?,
                    }
                }
            }
            sheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
        }
        workbook.save_to_buffer()
    }
}

fn year_row(year: &PupilYear, overview: &Overview) -> Vec<TableCell> {
    let remark = if year.pupil.is_archived {
        Some(say!("card-archived"))
    } else {
        year.needs_help.then(|| say!("table-needs-help"))
    };
    let mut row = vec![
        name_of(&year.pupil),
        TableCell::Text(animal_name(year.pupil.animal)),
        TableCell::Number(year.present.len() as u32),
    ];
    row.extend(totals(year.total));
    row.push(year.total.percent_at_once().map_or(TableCell::Empty, TableCell::Number));
    row.push(year.commonest_slip().map_or(TableCell::Empty, |(kind, _)| TableCell::Text(slip_words(kind))));
    row.push(remark.map_or(TableCell::Empty, TableCell::Text));
    row.extend(overview.sets.iter().map(|set| match year.by_set.get(&set.id) {
        None => TableCell::Empty,
        Some(counts) if set.kind == SetKind::Sheet => TableCell::Text(tick_word(counts.on_the_whole())),
        Some(counts) => TableCell::Number(counts.at_once),
    }));
    row
}

fn presence(overview: &Overview) -> NamedTable {
    let mut heading = vec![say!("register-pupil")];
    heading.extend(overview.days.iter().map(|day| day.as_str().to_owned()));
    let row = |year: &PupilYear| {
        let mut row = vec![name_of(&year.pupil)];
        row.extend(overview.days.iter().map(|day| TableCell::Number(year.present.contains(day).into())));
        row
    };
    NamedTable { name: say!("table-presence"), heading, rows: overview.pupils.iter().map(row).collect() }
}

impl NamedTable {
    /// It starts with a byte order mark, without which Excel garbles names that have accents.
    fn to_csv(&self) -> csv::Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
        table.write_record(self.heading.iter().map(|text| as_text(text)))?;
        for row in &self.rows {
            table.write_record(row.iter().map(|cell| match cell {
                TableCell::Empty => String::new(),
                TableCell::Text(text) => as_text(text),
                TableCell::Number(number) => number.to_string(),
            }))?;
        }
        Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// A spreadsheet would run "=1+1" and turn "007" into 7, unless an apostrophe goes first. Where the region's separator
/// is a semicolon, it would also start a new cell at one.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let is_plain = part.trim_start().starts_with(char::is_alphabetic);
        if is_plain || part.is_empty() { part.to_owned() } else { format!("'{part}") }
    };
    Vec::from_iter(text.split(';').map(guarded)).join(";")
}
