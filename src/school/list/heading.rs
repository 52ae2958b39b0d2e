//! What the heading of a column means, and which row is the header.

use std::cmp::Reverse;

use super::row::ListRow;
use super::words::{
    CALLED, CLASS, FILLER, FIRST_NAME, NAME, OTHER_HEADING, PUPIL, SECOND, SURNAME, Vocabulary, words_of,
};

const LOWEST_HEADER: usize = 30;

/// What a column of pupils' names holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameHeading {
    /// "Name" or "Pupil": the whole name, or the part that no other column has.
    Name,
    FirstName,
    /// "Preferred name", which serves if there is no first name.
    Called,
    Surname,
    SecondSurname,
    FirstThenSurname,
    SurnameThenFirst,
    /// "Apellidos y nombre".
    TwoSurnamesThenFirst,
}

impl NameHeading {
    /// Every word must be known, so that "Name of mother" is never taken for the pupil's.
    pub fn of(cell: &str) -> Option<NameHeading> {
        let words = words_of(cell);
        let known = [NAME, FIRST_NAME, CALLED, SURNAME, SECOND, PUPIL, FILLER];
        if !words.iter().all(|word| known.iter().any(|vocabulary| vocabulary.has(word))) {
            return None;
        }
        if SECOND.has_any(&words) {
            return SURNAME.has_any(&words).then_some(NameHeading::SecondSurname);
        }
        let place = |vocabulary: Vocabulary| words.iter().position(|word| vocabulary.has(word));
        let place_of = |wanted: &[&str]| words.iter().position(|word| wanted.contains(&word.as_str()));
        // Beside the other part, "Name" and "Nom" are the surname, and "Nombre" is the first name.
        let is_english = place_of(&["first", "given", "christian"]).is_some();
        let first = place(FIRST_NAME).or(place(SURNAME).and(place_of(&["nombre", "nombres"])));
        let surname = place(SURNAME).or(first.and(place_of(&["name", "nom", "noms"])).filter(|_| !is_english));
        match (first, surname) {
            (Some(first), Some(surname)) if first < surname => Some(NameHeading::FirstThenSurname),
            (Some(_), Some(_)) if place_of(&["apellidos"]).is_some() => Some(NameHeading::TwoSurnamesThenFirst),
            (Some(_), Some(_)) => Some(NameHeading::SurnameThenFirst),
            (None, Some(_)) => Some(NameHeading::Surname),
            _ if CALLED.has_any(&words) => Some(NameHeading::Called),
            (Some(_), None) => Some(NameHeading::FirstName),
            (None, None) => place(NAME).or(place(PUPIL)).map(|_| NameHeading::Name),
        }
    }
}

/// Whether a heading says that it is the pupil's, as "Student name" does.
pub fn names_the_pupil(cell: &str) -> bool {
    PUPIL.has_any(&words_of(cell))
}

pub fn is_class_heading(cell: &str) -> bool {
    matches!(&words_of(cell)[..], [word] if CLASS.has(word))
}

pub fn is_other_heading(cell: &str) -> bool {
    is_class_heading(cell) || !cell.contains(['@', ':']) && OTHER_HEADING.has_any(&words_of(cell))
}

/// The index of the header: the row with the most known headings, of which one is for names.
pub fn find_header(rows: &[ListRow]) -> Option<usize> {
    let mut candidates = Vec::new();
    let mut widest_above = 0;
    for (index, row) in rows.iter().take(LOWEST_HEADER).enumerate() {
        let width = row.filled().count();
        let for_names = row.filled().filter(|cell| NameHeading::of(cell).is_some()).count();
        if for_names > 0 {
            let known = for_names + row.filled().filter(|cell| is_other_heading(cell)).count();
            // One known word in a row like those above it is a surname, such as Child.
            if known > 1 || width == 1 || width > widest_above {
                candidates.push((known, width, Reverse(index)));
            }
        }
        widest_above = widest_above.max(width);
    }
    candidates.into_iter().max().map(|(_, _, Reverse(index))| index)
}
