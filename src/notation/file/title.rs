//! What a game's tags say to call it.

use crate::notation::typography::one_line;

/// Longer tag values are cut, so that one of them cannot swamp a list.
const LONGEST: usize = 120;
const CHAPTER: &str = "ChapterName";

#[derive(Debug)]
pub(crate) struct Title {
    /// The chapter, the players and the event, as far as they are known.
    pub name: Option<String>,
    /// The date and the result.
    pub details: Vec<String>,
}

pub fn title(tags: &[(&str, String)]) -> Title {
    let known = |name: &str| {
        let value = tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?;
        let value = one_line(&value.1.chars().take(LONGEST).collect::<String>());
        // Signs alone stand for "not known" in the other tags, but a chapter may well be called "?".
        let is_known = if name == CHAPTER { !value.is_empty() } else { value.contains(char::is_alphanumeric) };
        is_known.then_some(value)
    };
    let players = match (known("White"), known("Black")) {
        (Some(white), Some(black)) => Some(format!("{white} – {black}")),
        (white, black) => white.or(black),
    };
    // A lichess study repeats the chapter's name in the event.
    let event = known("Event");
    let chapter = known(CHAPTER);
    let event = match &chapter {
        Some(chapter) if event.as_ref().is_some_and(|event| event.ends_with(chapter)) => {
            event.map(|event| event[..event.len() - chapter.len()].trim_end_matches([':', ' ']).into())
        }
        _ => event,
    };
    let names: Vec<String> = [chapter, players, event].into_iter().flatten().filter(|name| !name.is_empty()).collect();
    let date = known("Date").map(|date| date.trim_end_matches(['?', '.']).into());
    Title {
        name: (!names.is_empty()).then(|| names.join(", ")),
        details: date.into_iter().chain(known("Result")).collect(),
    }
}
