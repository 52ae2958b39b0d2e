//! Which columns hold the pupils' names.

use super::ListFault;
use super::heading::{NameHeading, names_the_pupil};
use super::row::{ListRow, column_of, mostly, width_of};
use super::words::{is_like_a_name, word_count, words_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameColumns {
    /// One column has all that there is of each name.
    Whole(usize, NameHeading),
    /// The columns of the first name and the surnames, in that order.
    Parts(Vec<usize>),
    /// Two columns, and nothing says which has the surname.
    Pair(usize, usize),
}

impl NameColumns {
    pub fn all(&self) -> Vec<usize> {
        match self {
            NameColumns::Whole(column, _) => vec![*column],
            NameColumns::Parts(columns) => columns.clone(),
            NameColumns::Pair(left, right) => vec![*left, *right],
        }
    }

    pub fn under(header: &ListRow, rows: &[&ListRow]) -> Result<NameColumns, ListFault> {
        let headed = headed_columns(header, rows);
        // A lone "Pupils" may stand over a whole table, above its numbers.
        let is_over_table = header.is_one_cell() && mostly(rows, |row| !row.is_one_cell());
        if is_over_table && !headed.iter().any(|&(column, _)| holds_names(rows, column)) {
            return NameColumns::guess(rows);
        }
        let find = |wanted: NameHeading| column_headed(wanted, &headed, header);
        let called = find(NameHeading::Called)?;
        let first = find(NameHeading::FirstName)?.or(called);
        let mut second_surname = find(NameHeading::SecondSurname)?;
        let surname = find(NameHeading::Surname)?.or_else(|| second_surname.take());
        let parts = |first: usize, surname: usize| {
            NameColumns::Parts([first, surname].into_iter().chain(second_surname).collect())
        };
        let name = find(NameHeading::Name)?;
        if let (Some(first), Some(surname)) = (first, surname) {
            // Beside "Child's name", a plain "First name" may be that of the parent who filled in the form.
            let is_rival = |name: usize| {
                names_the_pupil(header.cell(name))
                    && !names_the_pupil(header.cell(first))
                    && !includes(rows, name, first)
            };
            return if name.is_some_and(is_rival) { Err(ListFault::WhichColumn) } else { Ok(parts(first, surname)) };
        }
        for both in [NameHeading::FirstThenSurname, NameHeading::SurnameThenFirst, NameHeading::TwoSurnamesThenFirst] {
            if let Some(column) = find(both)? {
                return Ok(NameColumns::Whole(column, both));
            }
        }
        match (name, first, surname) {
            (Some(name), Some(_), _) if first == called && are_whole(rows, name) => {
                Ok(NameColumns::Whole(name, NameHeading::Name))
            }
            (Some(name), Some(first), _) if !includes(rows, name, first) => {
                let is_rival = names_the_pupil(header.cell(name)) && !names_the_pupil(header.cell(first));
                if is_rival && are_whole(rows, name) { Err(ListFault::WhichColumn) } else { Ok(parts(first, name)) }
            }
            (Some(name), _, Some(surname)) if !includes(rows, name, surname) => Ok(parts(name, surname)),
            // One heading may be spread over two columns.
            (Some(name), None, None) if header.cell(name + 1).is_empty() && holds_names(rows, name + 1) => {
                NameColumns::pair(rows, name, name + 1)
            }
            (Some(name), _, _) => Ok(NameColumns::Whole(name, NameHeading::Name)),
            (None, Some(first), _) => Ok(NameColumns::Whole(first, NameHeading::FirstName)),
            (None, None, Some(surname)) => {
                Ok(NameColumns::Parts(std::iter::once(surname).chain(second_surname).collect()))
            }
            (None, None, None) => Err(ListFault::WhichColumn),
        }
    }

    /// Goes by what the cells look like, in a list without a header.
    pub fn guess(rows: &[&ListRow]) -> Result<NameColumns, ListFault> {
        if rows.iter().all(|row| row.is_one_cell()) {
            return Ok(NameColumns::Whole(0, NameHeading::Name));
        }
        let mut columns = Vec::from_iter((0..width_of(rows)).filter(|&column| holds_names(rows, column)));
        // The same word all the way down is the name of the class or its teacher.
        let varies = |&column: &usize| rows.iter().any(|row| row.cell(column) != rows[0].cell(column));
        if rows.len() > 2 && columns.iter().any(varies) {
            columns.retain(varies);
        }
        match columns[..] {
            [column] => Ok(NameColumns::Whole(column, NameHeading::Name)),
            [left, right] if (left + 1..right).all(|between| column_of(rows, between).is_empty()) => {
                NameColumns::pair(rows, left, right)
            }
            _ => Err(ListFault::WhichColumn),
        }
    }

    /// Two columns of whole names are two people, such as a child and a parent.
    fn pair(rows: &[&ListRow], left: usize, right: usize) -> Result<NameColumns, ListFault> {
        match (are_whole(rows, left), are_whole(rows, right)) {
            (true, true) => Err(ListFault::WhichColumn),
            (true, false) if includes(rows, left, right) => Ok(NameColumns::Whole(left, NameHeading::Name)),
            (false, true) if includes(rows, right, left) => Ok(NameColumns::Whole(right, NameHeading::Name)),
            _ => Ok(NameColumns::Pair(left, right)),
        }
    }
}

fn are_whole(rows: &[&ListRow], column: usize) -> bool {
    mostly(column_of(rows, column), |cell| word_count(cell) > 1)
}

/// Whether one column repeats a part of the names in another.
fn includes(rows: &[&ListRow], whole: usize, part: usize) -> bool {
    mostly(rows, |row| {
        word_count(row.cell(whole)) > word_count(row.cell(part)) && row.cell(whole).contains(row.cell(part))
    })
}

/// Whether at least half of the rows have something like a name there.
fn holds_names(rows: &[&ListRow], column: usize) -> bool {
    !mostly(rows, |row| !is_like_a_name(row.cell(column)))
}

/// The columns that are headed as names. One of mere numbers under "Student" counts only if there is no other.
fn headed_columns(header: &ListRow, rows: &[&ListRow]) -> Vec<(usize, NameHeading)> {
    let heading_of = |column| Some((column, NameHeading::of(header.cell(column))?));
    let mut headed = Vec::from_iter((0..header.cells.len()).filter_map(heading_of));
    let has_a_name = |&(column, _): &(usize, NameHeading)| rows.iter().any(|row| is_like_a_name(row.cell(column)));
    if headed.iter().any(has_a_name) {
        headed.retain(has_a_name);
    }
    headed
}

/// Of several columns of one kind, the first that is said to be the pupil's. Two with one heading cannot be told apart.
fn column_headed(
    wanted: NameHeading,
    headed: &[(usize, NameHeading)],
    header: &ListRow,
) -> Result<Option<usize>, ListFault> {
    let mut columns = Vec::from_iter(headed.iter().filter(|it| it.1 == wanted).map(|it| it.0));
    columns.sort_by_key(|&column| !names_the_pupil(header.cell(column)));
    match columns[..] {
        [best, next, ..] if words_of(header.cell(best)) == words_of(header.cell(next)) => Err(ListFault::WhichColumn),
        _ => Ok(columns.first().copied()),
    }
}
