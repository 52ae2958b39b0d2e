//! How an outside engine is started: `PROGRAM [ARGUMENT]... [option.NAME=VALUE]...`, quoted as in a shell.

use std::path::{Path, PathBuf};

use super::EngineError;
use super::process::find;

const OPTION: &str = "option.";

#[derive(Debug, Default)]
pub struct Invocation {
    pub file: PathBuf,
    pub arguments: Vec<String>,
    /// A button has no value.
    pub options: Vec<(String, Option<String>)>,
}

/// What to call the engine: its file's name, without what follows.
pub fn engine_name(line: &str) -> String {
    let is_more = |rest: &str| ["-", OPTION, "\"", "'"].iter().any(|start| rest.trim_start().starts_with(start));
    let end = line.match_indices(' ').map(|(at, _)| at).find(|&at| is_more(&line[at..])).unwrap_or(line.len());
    Path::new(line[..end].trim_matches(['\'', '"'])).file_name().unwrap_or_default().to_string_lossy().into()
}

impl Invocation {
    /// No shell runs, so nothing is expanded.
    pub fn of(line: &str) -> Result<Invocation, EngineError> {
        // A path alone needs no quotes, whatever it holds.
        if let Some(file) = find(line) {
            return Ok(Invocation { file, ..Invocation::default() });
        }
        let words = glib::shell_parse_argv(line.replace(char::is_control, " "));
        let words = words.map_err(|_| EngineError::OpenQuote { program: line.into() })?;
        let mut words = words.into_iter().map(|word| word.to_string_lossy().into_owned());
        let program = words.next().unwrap_or_default();
        let mut invocation =
            Invocation { file: find(&program).ok_or(EngineError::NotFound { program })?, ..Invocation::default() };
        let mut words = words.peekable();
        while let Some(mut word) = words.next() {
            // `option.Skill Level=3` needs no quotes.
            while word.starts_with(OPTION)
                && !word.contains('=')
                && let Some(more) = words.next_if(|next| !next.starts_with(OPTION) && !next.starts_with('-'))
            {
                word = format!("{word} {more}");
            }
            match word.strip_prefix(OPTION).map(|option| (option, option.split_once('='))) {
                Some((_, Some((name, value)))) => {
                    invocation.options.push((name.trim().into(), Some(value.trim().into())))
                }
                Some((name, None)) => invocation.options.push((name.into(), None)),
                None => invocation.arguments.push(word),
            }
        }
        Ok(invocation)
    }
}
