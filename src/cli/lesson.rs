//! `answers`: a lesson's key.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use serde::Serialize;

use super::pages::PageArgs;
use super::{CliResult, tell};
use crate::game::Record;
use crate::teach::lesson::{Answers, Exercise, Page, page};
use crate::teach::skills::{Skill, difficulty, skills_of};
use crate::text::moves::san;
use crate::text::{Reason, listed, say};

#[derive(Debug, clap::Args)]
pub struct AnswersArgs {
    #[arg(long, help = say!("help-answers-json"))]
    json: bool,
    #[arg(long, requires = "json", help = say!("help-answers-traits"))]
    traits: bool,
    #[command(flatten)]
    pages: PageArgs,
    #[arg(help = say!("help-any-file"))]
    file: PathBuf,
}

/// One line of `answers`. The names of the fields are a contract.
#[derive(Serialize)]
#[serde(untagged)]
enum Key {
    Found {
        page: usize,
        title: String,
        task: String,
        fen: String,
        answers: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        skills: Option<Vec<Skill>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        difficulty: Option<u32>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        traits: BTreeMap<&'static str, usize>,
        /// The file does not settle who solves.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        side_guessed: bool,
        /// The answers as people write them.
        #[serde(skip)]
        names: Vec<String>,
    },
    Refused {
        page: usize,
        error: String,
    },
}

impl Key {
    fn of(number: usize, record: &Arc<Record>, args: &AnswersArgs) -> Key {
        let page = Page::of(record);
        let start = page.position();
        if let Some(unknown) = &page.unknown {
            tell(&say!("answers-plain-page", number = number, reason = unknown.message()));
        }
        let (answers, names) = match page.answers() {
            Err(fault) => return Key::Refused { page: number, error: fault.say() },
            Ok(Answers::None) => (Vec::new(), Vec::new()),
            Ok(Answers::Squares(squares)) => (squares.names(), squares.names()),
            Ok(Answers::Moves(moves)) => {
                moves.iter().map(|&mv| (mv.to_string(), san(&start.with_turn_of(mv.from), mv))).unzip()
            }
        };
        let title = page::title(record).unwrap_or_else(|| say!("nameless-page", number = number));
        let side_guessed = page::casting(record).is_some_and(|casting| casting.is_open);
        let exercise = args.json.then(|| Exercise::of(record, &page.task, page.start).ok().flatten()).flatten();
        Key::Found {
            page: number,
            title,
            task: page.task.to_string(),
            fen: start.to_string(),
            answers,
            skills: exercise.as_ref().map(skills_of),
            difficulty: exercise.as_ref().and_then(difficulty::difficulty),
            traits: exercise.iter().filter(|_| args.traits).flat_map(difficulty::traits).collect(),
            side_guessed,
            names,
        }
    }

    fn words(self) -> String {
        match self {
            Key::Found { page, title, task, names, .. } if names.is_empty() => {
                say!("answers-none", number = page, title = title, task = task)
            }
            Key::Found { page, title, task, names, .. } => {
                say!("answers-found", number = page, title = title, task = task, list = listed(names))
            }
            Key::Refused { page, error } => say!("answers-refused", number = page, reason = error),
        }
    }
}

pub fn json(line: &impl Serialize) -> io::Result<String> {
    serde_json::to_string(line).map_err(io::Error::from)
}

pub fn answers(args: &AnswersArgs) -> CliResult {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let doubts = args.pages.for_each_page(&args.file, |page, record| {
        let key = match record {
            Ok(record) => Key::of(page, &Arc::new(record), args),
            Err(fault) => Key::Refused { page, error: fault.say() },
        };
        if matches!(key, Key::Refused { .. }) {
            status = ExitCode::FAILURE;
        }
        writeln!(out, "{}", if args.json { json(&key)? } else { key.words() })
    })?;
    out.flush()?;
    doubts.tell();
    Ok(status)
}
