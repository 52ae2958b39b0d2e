//! Tags: `[White "Ann Smith"]`.

use crate::notation::typography::{first_line, is_quote, is_space};
use crate::rules::{Color, Rules};

/// The names that programs give to ordinary chess, in small letters and without spaces.
const ORDINARY: [&str; 10] = [
    "",
    "standard",
    "normal",
    "chess",
    "classical",
    "orthodox",
    "fromposition",
    "noking",
    "whitekingonly",
    "blackkingonly",
];

/// The tag that names a mini-game and its rules.
pub const MINI_GAME: &str = "MiniGame";

/// The tag in which lichess says what a study's chapter is for.
pub(crate) const MODE: &str = "ChapterMode";
/// The mode of a chapter whose moves are to be found.
pub(crate) const GAMEBOOK: &str = "gamebook";
/// The tag that names the side at the bottom.
pub(crate) const ORIENTATION: &str = "Orientation";

/// The tag that names a side's player.
pub(crate) fn player_tag(color: Color) -> &'static str {
    color.pick("White", "Black")
}

/// The Variant tag of rules that need one.
pub fn variant_of(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Fide => None,
        Rules::Beginner => Some("Demoboard beginner"),
    }
}

/// The rules that a Variant tag names, if we play by them.
pub fn rules_of(variant: &str) -> Option<Rules> {
    let bare = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let name = bare(variant);
    let own = Rules::ALL.into_iter().find(|&rules| variant_of(rules).is_some_and(|own| bare(own) == name));
    own.or(ORDINARY.contains(&&*name).then_some(Rules::Fide))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub name: &'a str,
    escaped: &'a str,
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':')
}

fn skip_gap(text: &str) -> &str {
    text.trim_start_matches(|c| is_space(c) && !matches!(c, '\n' | '\r'))
}

/// Reads `[Name "`, and gives the name, the quote and the rest.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = skip_gap(text.strip_prefix('[')?);
    let (name, rest) = text.split_at(text.find(|c| !is_name_char(c))?);
    let mut chars = skip_gap(rest).chars();
    let quote = chars.next().filter(|&c| is_quote(c) && !name.is_empty())?;
    Some((name, quote, chars.as_str()))
}

pub fn starts_like_tag(text: &str) -> bool {
    opening(text).is_some()
}

impl<'a> Tag<'a> {
    /// Reads the tag that starts a text, and gives the rest. What is no tag is passed over.
    pub fn strip(text: &'a str) -> (Option<Tag<'a>>, &'a str) {
        let Some((name, quote, body)) = opening(text) else {
            let end = text.find([']', '\n', '\r']).unwrap_or(text.len());
            return (None, text[end..].strip_prefix(']').unwrap_or(&text[end..]));
        };
        // Only a quote before a bracket ends the value, because many programs do not escape the others.
        let mut doubtful = None;
        let mut is_escaped = false;
        for (at, c) in body.char_indices().take_while(|&(_, c)| !matches!(c, '\n' | '\r')) {
            if is_quote(c)
                && let Some(rest) = skip_gap(&body[at + c.len_utf8()..]).strip_prefix(']')
            {
                let found = (Some(Tag { name, escaped: &body[..at] }), rest);
                if !is_escaped && (c == '"' || quote != '"') {
                    return found;
                }
                doubtful = Some(found);
            }
            is_escaped = c == '\\' && !is_escaped;
        }
        doubtful.unwrap_or((None, &body[first_line(body).len()..]))
    }

    pub fn value(self) -> String {
        let mut value = String::with_capacity(self.escaped.len());
        let mut rest = self.escaped;
        while let Some((before, after)) = rest.split_once('\\') {
            value.push_str(before);
            let (kept, after) = if after.starts_with(['\\', '"']) { after.split_at(1) } else { ("\\", after) };
            value.push_str(kept);
            rest = after;
        }
        value + rest
    }
}

/// A tag as the standard has it, whatever the name and the value hold.
pub fn tag_line(name: &str, value: &str) -> String {
    let name = if name.is_empty() { "Tag".into() } else { name.replace(|c| !is_name_char(c), "_") };
    let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}
