//! How an outside engine is started: `PROGRAM [ARGUMENT]... [option.NAME=VALUE]...`.

use std::path::{Path, PathBuf};

use super::EngineError;
use super::process::find;
use crate::system::{self, Quoting};

const OPTION: &str = "option.";

#[derive(Debug, Default)]
pub struct Invocation {
    pub file: PathBuf,
    pub arguments: Vec<String>,
    /// Each option's name and value. A button has no value.
    pub options: Vec<(String, Option<String>)>,
}

/// Splits a line before its first flag, option or quoted word.
fn split_off_program(line: &str) -> (&str, &str) {
    let is_more = |rest: &str| ["-", OPTION, "\"", "'"].iter().any(|start| rest.trim_start().starts_with(start));
    let end = line.match_indices(' ').map(|(at, _)| at).find(|&at| is_more(&line[at..]));
    line.split_at(end.unwrap_or(line.len()))
}

/// What to call the engine: its file's name, without what follows.
pub fn engine_name(line: &str) -> String {
    let (program, _) = split_off_program(line);
    Path::new(program.trim_matches(['\'', '"'])).file_name().unwrap_or_default().to_string_lossy().into()
}

/// The words of a line, or `None` if a quote is never closed. No shell runs, so nothing is expanded.
fn words_of(line: &str, quoting: Quoting) -> Option<Vec<String>> {
    let line = line.replace(char::is_control, " ");
    if line.trim().is_empty() {
        return Some(Vec::new());
    }
    match quoting {
        Quoting::Shell => {
            let words = glib::shell_parse_argv(line).ok()?;
            Some(words.iter().map(|word| word.to_string_lossy().into_owned()).collect())
        }
        Quoting::Windows => windows_words(&line),
    }
}

/// Splits a line in which nothing is an escape. An apostrophe inside a word is part of a name, as in `C:\O'Brien`.
fn windows_words(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in line.chars() {
        if open_quote == Some(character) {
            open_quote = None;
        } else if open_quote.is_none() && (character == '"' || character == '\'' && word.is_none()) {
            open_quote = Some(character);
            word.get_or_insert_default();
        } else if open_quote.is_some() || character != ' ' {
            word.get_or_insert_default().push(character);
        } else if let Some(word) = word.take() {
            words.push(word);
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

impl Invocation {
    pub fn of(line: &str) -> Result<Invocation, EngineError> {
        Invocation::read(line, system::QUOTING, find)
    }

    fn read(line: &str, quoting: Quoting, find: impl Fn(&str) -> Option<PathBuf>) -> Result<Invocation, EngineError> {
        let words_of = |text| words_of(text, quoting).ok_or_else(|| EngineError::OpenQuote { program: line.into() });
        // A path needs no quotes, whatever it holds, if only flags and options follow it.
        for (program, rest) in [(line, ""), split_off_program(line)] {
            if let Some(file) = find(program) {
                return Ok(Invocation::with_words(file, words_of(rest)?.into_iter()));
            }
        }
        let mut words = words_of(line)?.into_iter();
        let program = words.next().unwrap_or_default();
        let file = find(&program).ok_or(EngineError::NotFound { program })?;
        Ok(Invocation::with_words(file, words))
    }

    fn with_words(file: PathBuf, words: impl Iterator<Item = String>) -> Invocation {
        let mut invocation = Invocation { file, ..Invocation::default() };
        let mut words = words.peekable();
        while let Some(mut word) = words.next() {
            // `option.Skill Level=3` needs no quotes.
            while word.starts_with(OPTION)
                && !word.contains('=')
                && let Some(more) = words.next_if(|next| !next.starts_with(OPTION) && !next.starts_with('-'))
            {
                word = format!("{word} {more}");
            }
            match word.strip_prefix(OPTION) {
                Some(option) => invocation.options.push(match option.split_once('=') {
                    Some((name, value)) => (name.trim().into(), Some(value.trim().into())),
                    None => (option.into(), None),
                }),
                None => invocation.arguments.push(word),
            }
        }
        invocation
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a line on a Windows computer that has just this one program.
    fn on_windows(line: &str, installed: &str) -> Result<Invocation, EngineError> {
        Invocation::read(line, Quoting::Windows, |program| (program == installed).then(|| program.into()))
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_spaces_and_apostrophes() {
        for (line, file) in [
            (r"C:\Engines\x.exe option.Hash=16", r"C:\Engines\x.exe"),
            (r"C:\Program Files\x.exe option.Hash=16", r"C:\Program Files\x.exe"),
            (r#""C:\Program Files\x.exe" option.Hash=16"#, r"C:\Program Files\x.exe"),
            (r"\\school\O'Brien\x.exe uci 'option.Hash=16'", r"\\school\O'Brien\x.exe"),
        ] {
            let invocation = on_windows(line, file).unwrap();
            assert_eq!(invocation.file, Path::new(file));
            assert_eq!(invocation.options, [("Hash".into(), Some("16".into()))], "{line}");
        }
    }

    #[test]
    fn so_do_the_paths_in_arguments_and_options() {
        let invocation = on_windows(r#"x --book C:\a.bin option.SyzygyPath="D:\end games\""#, "x").unwrap();
        assert_eq!(invocation.arguments, ["--book", r"C:\a.bin"]);
        assert_eq!(invocation.options, [("SyzygyPath".into(), Some(r"D:\end games\".into()))]);
        assert!(matches!(on_windows(r#"x "option.Hash"#, "x"), Err(EngineError::OpenQuote { .. })));
    }
}
