//! Words as a voice must be given them. It would read "a4" as an article and a number, and "Nf3" as no word at all.

use super::moves::{FIGURINES, LocalLetters};
use super::say;
use crate::rules::{Role, Square};

/// In the order of the pieces' letters.
const ROLES: [(char, Role); 5] =
    [('K', Role::King), ('Q', Role::Queen), ('R', Role::Rook), ('B', Role::Bishop), ('N', Role::Knight)];
/// A voice would take more than a minute over a longer text.
const LONGEST: usize = 1000;

/// The same text, with each square and each move spelled out.
pub fn pronounced(text: &str) -> String {
    let text: String = text.chars().take(LONGEST).collect();
    let is_inside = |sign: char| sign.is_alphanumeric() || FIGURINES.contains(sign) || "+#".contains(sign);
    let spell = |word: &str| {
        let core = word.trim_matches(|sign| !is_inside(sign));
        // Only a word with a digit or a dash can be one, and the others need no look at the catalogue.
        let spelled = core.contains(|sign: char| sign.is_ascii_digit() || sign == '-').then(|| spelled_move(core));
        spelled.flatten().map_or_else(|| word.into(), |spelled| word.replacen(core, &spelled, 1))
    };
    Vec::from_iter(text.split_whitespace().map(spell)).join(" ")
}

/// `None` for a word that is neither a square nor a move.
fn spelled_move(word: &str) -> Option<String> {
    let bare = word.trim_end_matches(['+', '#']);
    let mut words = match bare {
        "O-O" | "O-O-O" => vec![say!("spoken-castling")],
        _ => spelled_journey(bare)?,
    };
    if word.ends_with('#') {
        words.push(say!("spoken-mate"));
    } else if word.ends_with('+') {
        words.push(say!("spoken-check"));
    }
    Some(words.join(" "))
}

fn spelled_journey(word: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut has_square = false;
    let mut rest = word;
    while !rest.is_empty() {
        let (spelled, after) = if let Some(square) = rest.get(..2).and_then(|name| name.parse::<Square>().ok())
            && rest.starts_with(char::is_lowercase)
        {
            has_square = true;
            (format!("{} {}", spelled_file(square.file_letter()), square.rank_digit()), &rest[2..])
        } else if let Some((role, after)) = split_off_piece(rest) {
            (say!("piece-title", piece = role), after)
        } else {
            let spelled = match rest.chars().next()? {
                file @ 'a'..='h' => spelled_file(file),
                rank @ '1'..='8' if !has_square => rank.into(),
                'x' => say!("spoken-takes"),
                '=' | '-' | '–' => ",".into(),
                _ => return None,
            };
            (spelled, &rest[rest.chars().next()?.len_utf8()..])
        };
        words.push(spelled);
        rest = after;
    }
    has_square.then_some(words)
}

fn split_off_piece(text: &str) -> Option<(Role, &str)> {
    let figurine = FIGURINES.chars().zip(ROLES).find_map(|(sign, (_, role))| Some((role, text.strip_prefix(sign)?)));
    figurine.or_else(|| {
        let (letter, rest) = LocalLetters::spoken().split_off(text).filter(|_| text.starts_with(char::is_uppercase))?;
        ROLES.into_iter().find_map(|(english, role)| (english == letter).then_some((role, rest)))
    })
}

fn spelled_file(letter: char) -> String {
    say!("spoken-file", file = letter.to_ascii_uppercase())
}
