//! What word processors and web pages do to chess text.

/// Whether it is a space of any width, or a mark that has no width.
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A short, printable piece of someone's text to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '＂')
}

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Counts the line ends of Unix, Windows and the old Mac alike.
pub fn count_line_ends(text: &str) -> usize {
    let feeds = text.bytes().filter(|&byte| byte == b'\n').count();
    feeds + text.match_indices('\r').filter(|&(at, _)| text.as_bytes().get(at + 1) != Some(&b'\n')).count()
}

pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())]
}

/// The lines that are not blank, each trimmed and with its offset.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start_matches(is_space);
        let start = text.len() - rest.len();
        let line = first_line(rest);
        end = start + line.len();
        (!line.is_empty()).then(|| (start, line.trim_end_matches(is_space)))
    })
}

/// The words of a text with one space between them, fit for one line.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
