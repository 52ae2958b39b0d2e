//! The name in one cell, without the numbering before it and the dates and remarks after it.

use super::words::{AND, BEFORE_DATE, has_digit, has_letter, is_like_a_name, word_count, words_of};

const SEXES: [&str; 3] = ["f", "m", "w"];
const DASHES: [&str; 3] = ["-", "–", "—"];

/// What a cell holds, cut at its commas.
#[derive(Default)]
pub struct ListEntry {
    /// The pieces before the first that is no name.
    pub pieces: Vec<String>,
    /// The pieces after that, which may be names again.
    later_pieces: Vec<String>,
    pub is_trimmed: bool,
}

impl ListEntry {
    pub fn of(cell: &str) -> ListEntry {
        let cell = cell.replace(is_invisible, "");
        // Our own export guards "=1+1" from a spreadsheet with an apostrophe. That of "'t Hart" belongs to the name.
        if let Some(guarded) =
            cell.strip_prefix('\'').filter(|rest| rest.starts_with(|sign: char| !sign.is_alphabetic()))
        {
            return ListEntry { pieces: vec![guarded.into()], ..ListEntry::default() };
        }
        if cell.trim().strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok()) {
            return ListEntry::default();
        }
        let unmarked = without_marker(cell.trim());
        let text = without_brackets(unmarked);
        let mut entry = ListEntry { is_trimmed: text != unmarked, ..ListEntry::default() };
        let written =
            Vec::from_iter(text.split(',').map(|piece| piece.trim().trim_end_matches(';')).filter(|it| !it.is_empty()));
        let mut is_past_name = false;
        for (index, &piece) in written.iter().enumerate() {
            let piece = without_marker(piece);
            let name = name_in(piece, written.get(index + 1).copied());
            entry.is_trimmed |= word_count(&name) != word_count(piece);
            let is_name = is_like_a_name(name.trim_end_matches(|sign: char| sign == ' ' || sign.is_numeric()))
                && !introduces_date(&name);
            if name.is_empty() || index > 0 && !is_name {
                is_past_name = true;
                entry.is_trimmed = true;
            } else if is_past_name {
                entry.later_pieces.push(name);
            } else {
                entry.pieces.push(name);
            }
        }
        entry
    }

    /// Whether it is like "Quill, Ada, 12.03.2017", in which the commas part fields and not children.
    pub fn is_one_record(&self) -> bool {
        self.is_trimmed && self.pieces.len() <= 2 && self.later_pieces.is_empty()
    }

    /// Each piece as a child of its own, as in "Ada, Ben and Cleo."
    pub fn into_children(self) -> Vec<String> {
        let mut children = [self.pieces, self.later_pieces].concat();
        let Some(last) = children.pop() else { return children };
        let words = Vec::from_iter(without_full_stop(&last).split(' '));
        // The "y" of "Ortega y Gasset" stands later in a name than that between two children.
        let usual_length = children.last().map_or(1, |name| word_count(name));
        let is_and = |at: usize| {
            AND.has(words[at]) && (words[at] != "y" || at <= usual_length && words.len() - at > usual_length)
        };
        match (0..words.len() - 1).find(|&at| is_and(at)) {
            Some(0) => children.push(words[1..].join(" ")),
            Some(at) => children.extend([words[..at].join(" "), words[at + 1..].join(" ")]),
            None => children.push(words.join(" ")),
        }
        children
    }
}

/// Marks that come along with pasted text. The joiners stay, since Persian and Indic names need them.
fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// An initial keeps its full stop.
fn without_full_stop(name: &str) -> &str {
    let is_initial = name.rsplit(' ').next().is_some_and(|word| word.chars().count() <= 3);
    if is_initial { name } else { name.trim_end_matches('.') }
}

/// The text after a bullet or a number, such as "- ", "1. " or "(12) ".
pub fn without_marker(text: &str) -> &str {
    let number = text.trim_start_matches(['(', '#']);
    let after_number = number.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = match number.len() - after_number.len() {
        0 => text.trim_start_matches(['-', '–', '—', '*', '•', '·', '◦', '▪', '●', '☐', '\u{f0b7}']),
        1..=2 if after_number.starts_with(char::is_whitespace) => after_number.trim_start_matches([' ', '-', '–']),
        1..=3 if after_number.starts_with(['.', ')', '-', ':', ',']) => {
            after_number.trim_start_matches(['.', ')', '-', ':', ','])
        }
        _ => text,
    };
    let rest = rest.trim_start();
    if rest.starts_with(char::is_alphabetic) { rest } else { text }
}

/// Drops remarks such as " (new)". A bracket that no space goes before is part of the name.
fn without_brackets(text: &str) -> String {
    let mut kept = String::new();
    let mut closer = None;
    for sign in text.chars() {
        match (closer, sign) {
            (None, '(') if kept.ends_with(' ') => closer = Some(')'),
            (None, '[') if kept.ends_with(' ') => closer = Some(']'),
            (None, _) => kept.push(sign),
            (Some(awaited), _) if sign == awaited => closer = None,
            (Some(_), _) => {}
        }
    }
    // A bracket that is never closed must not swallow the names after it.
    if closer.is_some() { text.into() } else { kept }
}

/// The words before a date, an address, a class or a dash. The 2 of "Ada 2" stays, to tell her from another Ada.
fn name_in(piece: &str, next_piece: Option<&str>) -> String {
    let mut words = Vec::from_iter(piece.split_whitespace().skip_while(|word| is_date(word) || is_address(word)));
    let is_small_number = |word: &str| word.len() <= 2 && !has_letter(word);
    let is_before_year = |at: usize| words.get(at + 1).copied().or(next_piece).is_some_and(is_year);
    let is_detail = |at: usize| {
        let tells_apart = at + 1 == words.len() && is_small_number(words[at]) && !is_before_year(at);
        is_address(words[at]) || DASHES.contains(&words[at]) || has_digit(words[at]) && !tells_apart
    };
    if let Some(at) = (1..words.len()).find(|&at| is_detail(at)) {
        // In "March 12, 2017", the month goes first.
        let day = words[at].trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']);
        let is_after_month = is_small_number(day) && has_digit(day) && is_before_year(at);
        words.truncate(if is_after_month { at - 1 } else { at });
        while words.len() > 1 && words.last().is_some_and(|word| introduces_date(word) || SEXES.contains(word)) {
            words.pop();
        }
    }
    words.join(" ").trim_end_matches(':').into()
}

/// With a capital, "Le" and "Am" are names.
fn introduces_date(word: &str) -> bool {
    let words = words_of(word);
    let is_in_place = !word.starts_with(char::is_uppercase) || word.ends_with([':', '.']) || word == "DOB";
    !has_letter(word) || is_in_place && !words.is_empty() && words.iter().all(|word| BEFORE_DATE.has(word))
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_date(word: &str) -> bool {
    let numbers = Vec::from_iter(word.split(['.', '/', '-']));
    numbers.len() == 3 && numbers.iter().all(|number| number.parse::<u16>().is_ok())
}

fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}
