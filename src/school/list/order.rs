//! Puts the first name first.

use super::heading::NameHeading;
use super::row::mostly;
use super::words::PARTICLE;
use super::{ListFault, ListNote};
use crate::school::Name;

/// A name in both orders. They are the same if the list settles which is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedName {
    pub as_written: Name,
    pub swapped: Name,
}

pub struct WrittenName {
    pub line: usize,
    pub form: NameForm,
}

pub enum NameForm {
    /// The first name is known to be first.
    Settled(String),
    /// What stands before a comma, and what after it.
    Comma(String, String),
    /// The cells of two columns without headings.
    Pair(String, String),
    Words(String),
}

impl NameForm {
    fn words(&self) -> Vec<&str> {
        match self {
            NameForm::Settled(_) | NameForm::Comma(..) => Vec::new(),
            NameForm::Pair(left, right) => left.split_whitespace().chain(right.split_whitespace()).collect(),
            NameForm::Words(text) => text.split_whitespace().collect(),
        }
    }
}

/// `heading` is that of the names' one column, if they have one.
pub fn put_in_order(
    written: &[WrittenName],
    heading: Option<NameHeading>,
    notes: &mut Vec<ListNote>,
) -> Result<Vec<ListedName>, ListFault> {
    // Capitals mark the surname only where that is the list's habit: "TJ Reed" is not Reed TJ.
    let full_names = written.iter().map(|name| name.form.words()).filter(|words| words.len() > 1);
    let uses_capitals = mostly(full_names, |words| by_capitals(&words).is_some());
    let mut guessed = Vec::new();
    let mut names = Vec::new();
    for WrittenName { line, form } in written {
        let words = form.words();
        let settled = |name: String| (name.clone(), name);
        let (as_written, swapped) = match (form, by_capitals(&words).filter(|_| uses_capitals), heading) {
            (_, Some(name), _) => settled(name),
            (NameForm::Settled(name), _, _) => settled(name.clone()),
            (NameForm::Comma(before, after), _, Some(NameHeading::FirstThenSurname)) => {
                settled(format!("{before} {after}"))
            }
            (NameForm::Comma(before, after), _, Some(_)) => settled(format!("{after} {before}")),
            (NameForm::Comma(surname, first), _, None) | (NameForm::Pair(first, surname), _, _) => {
                (format!("{first} {surname}"), format!("{surname} {first}"))
            }
            (NameForm::Words(name), _, Some(NameHeading::FirstName | NameHeading::FirstThenSurname)) => {
                settled(name.clone())
            }
            (NameForm::Words(name), _, Some(NameHeading::SurnameThenFirst | NameHeading::TwoSurnamesThenFirst)) => {
                if words.len() <= 2 {
                    settled(turned(&words, 1))
                } else {
                    guessed.push(*line);
                    let has_two = heading == Some(NameHeading::TwoSurnamesThenFirst);
                    (turned(&words, end_of_surnames(&words, if has_two { 2 } else { 1 })), name.clone())
                }
            }
            (NameForm::Words(name), _, _) => (name.clone(), turned(&words, words.len().saturating_sub(1))),
        };
        let name_of = |text: &str| Name::new(text).map_err(|_| ListFault::NameTooLong { line: *line });
        names.push(ListedName { as_written: name_of(&as_written)?, swapped: name_of(&swapped)? });
    }
    let has_comma = written.iter().any(|name| matches!(name.form, NameForm::Comma(..)));
    if has_comma && heading != Some(NameHeading::FirstThenSurname) {
        notes.push(ListNote::SurnameBeforeComma);
    }
    if uses_capitals {
        notes.push(ListNote::SurnameInCapitals);
    }
    if !guessed.is_empty() {
        notes.push(ListNote::SurnameGuessed(guessed));
    }
    Ok(names)
}

/// The words from `start` on, and then those before it.
fn turned(words: &[&str], start: usize) -> String {
    let (surname, first) = words.split_at(start.min(words.len()));
    [first, surname].concat().join(" ")
}

/// Where the first name starts, after so many surnames with their particles. One word is always left for it.
fn end_of_surnames(words: &[&str], surnames: usize) -> usize {
    let mut proper = (0..words.len()).filter(|&at| !PARTICLE.has(&words[at].to_lowercase()));
    proper.nth(surnames - 1).map_or(words.len(), |at| at + 1).min(words.len() - 1)
}

/// The name in order, if only its surname is in capitals: "QUILL Ada", "de LA TOUR Ada" or "Ada QUILL".
fn by_capitals(words: &[&str]) -> Option<String> {
    let is_in_capitals = |word: &&str| {
        word.matches(char::is_uppercase).count() > 1
            && !word.contains(|sign: char| sign == '.' || sign.is_lowercase() && sign != 'ß')
    };
    let is_of_surname = |word: &&str| is_in_capitals(word) || PARTICLE.has(word);
    let last = words.iter().rposition(is_in_capitals)?;
    match (words[..last].iter().all(is_of_surname), last + 1 == words.len()) {
        (true, false) => Some(turned(words, last + 1)),
        (false, true) => Some(words.join(" ")),
        _ => None,
    }
}
