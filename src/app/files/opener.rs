//! Reading a file, pasted text or a recovery copy into a document, on another thread.

use std::path::PathBuf;

use super::keeper::Keeper;
use super::name;
use crate::app::context::Context;
use crate::app::document::{Document, Origin};
use crate::app::effect::{Effect, WindowRequest};
use crate::app::event::Answer;
use crate::app::tabs::Tabs;
use crate::app::view::{Caption, Question};
use crate::notation::{Choice, FileError, LARGEST_FILE, Library, Ratings, Selection};
use crate::rules::Position;
use crate::store::{self, OpenedInput, Recovery, Stamp};
use crate::text::{Reason, say};
use crate::work::{Job, Progress};

/// A file of rated puzzles with no more than this many opens whole.
const FEW_PUZZLES: usize = 20;
/// The most puzzles that the window takes from a file.
pub const MOST_PUZZLES: usize = 1000;

/// A document, and what to say once it is shown.
type Read = (Document, Option<Caption>);

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Text(String),
    Recovery(Recovery),
}

pub struct Opened {
    pub source: Source,
    pub document: Document,
    /// What to say once it is shown.
    pub remark: Option<Caption>,
    /// How many saves had ended when reading began.
    saves: u64,
}

impl Opened {
    pub fn of_position(position: Position) -> Opened {
        let document = Document::of_position(position, &[]);
        Opened { source: Source::Text(position.to_string()), document, remark: None, saves: 0 }
    }

    /// A save since it was read may have been to the same file.
    pub fn is_older_than(&self, saves: u64) -> bool {
        self.document.path().is_some() && self.saves != saves
    }

    /// The activity that had it open before.
    pub fn activity(&self) -> Option<&str> {
        if let Source::Recovery(recovery) = &self.source { Some(&recovery.activity) } else { None }
    }
}

#[derive(Default)]
pub enum Opener {
    #[default]
    Idle,
    /// It is being read, and has a name if it is a file.
    Reading(Option<String>, Job<Result<Opened, Unopened>>),
    /// The form for choosing puzzles from it has been shown.
    Choosing(Source),
    Ready(Box<Opened>),
    /// An earlier run has left edits to the same file.
    Asking(Box<Opened>, Recovery),
}

pub enum Unopened {
    /// It is a puzzle file. This holds what the form is to show, and why the last choice would not do.
    NeedsChoice(Box<Source>, Choice, Option<String>),
    Failed(String),
}

impl<R: Reason> From<R> for Unopened {
    fn from(reason: R) -> Unopened {
        Unopened::Failed(reason.say())
    }
}

impl Opener {
    pub fn start(&mut self, source: Source, saves: u64, cx: &mut Context) {
        self.start_with(source, None, saves, cx);
    }

    fn start_with(&mut self, source: Source, choice: Option<Choice>, saves: u64, cx: &mut Context) {
        let path = match &source {
            Source::File(path) => Some(path),
            Source::Recovery(recovery) => recovery.file.as_ref().map(|file| &file.0),
            Source::Text(_) => None,
        };
        let name = path.map(|path| name(path));
        let work = move |progress: Progress| -> Result<Opened, Unopened> {
            let (document, remark) = read(&source, choice.as_ref(), progress)?;
            Ok(Opened { source, document, remark, saves })
        };
        *self = Opener::Reading(name, cx.work_on_file(work));
    }

    pub fn take_puzzles(&mut self, choice: Choice, saves: u64, cx: &mut Context) {
        if let Opener::Choosing(source) = self {
            let source = source.clone();
            self.start_with(source, Some(choice), saves, cx);
        }
    }

    pub fn take_reply(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        let Opener::Reading(name, job) = self else { return };
        match job.take() {
            None => {}
            Some(Ok(opened)) => *self = Opener::Ready(Box::new(opened)),
            Some(Err(Unopened::NeedsChoice(source, choice, reason))) => {
                if let Some(reason) = reason {
                    tabs.say(Caption::warning(reason));
                }
                cx.effects.push(Effect::Window(WindowRequest::PuzzleForm(choice)));
                *self = Opener::Choosing(*source);
            }
            Some(Err(Unopened::Failed(reason))) => {
                let headline =
                    name.take().map_or_else(|| say!("cannot-open-text"), |name| say!("cannot-open", name = name));
                tabs.complain(headline, reason, cx);
                *self = Opener::Idle;
            }
        }
    }

    /// A document that nothing more needs asking about.
    pub fn take_ready(&mut self, keeper: &Keeper) -> Option<Opened> {
        match std::mem::take(self) {
            Opener::Ready(opened) if !keeper.is_searching() => match &opened.source {
                Source::File(path) if let Some(recovery) = keeper.left_for(path) => {
                    *self = Opener::Asking(opened, recovery.clone());
                }
                _ => return Some(*opened),
            },
            other => *self = other,
        }
        None
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Opener::Reading(name, job) if job.progress().is_some() => {
                let text = name.as_ref().map_or_else(|| say!("opening-text"), |name| say!("opening", name = name));
                Some(Question { progress: job.progress(), ..Question::bare(text) }.or_cancel())
            }
            Opener::Asking(opened, _) => {
                let text = say!("recovery-question", name = name(opened.document.path()?));
                Some(Question::new(text, say!("recovery-yes"), say!("discard")).or_cancel())
            }
            Opener::Idle | Opener::Reading(..) | Opener::Choosing(_) | Opener::Ready(_) => None,
        }
    }

    pub fn answer(&mut self, answer: Answer, keeper: &mut Keeper, saves: u64, cx: &mut Context) {
        let Opener::Asking(opened, recovery) = std::mem::take(self) else { return };
        match answer {
            Answer::Yes => self.start(Source::Recovery(recovery), saves, cx),
            Answer::No => {
                keeper.discard(recovery.id, cx);
                *self = Opener::Ready(opened);
            }
            Answer::Cancel => {}
        }
    }
}

fn read(source: &Source, choice: Option<&Choice>, progress: Progress) -> Result<Read, Unopened> {
    let input = match source {
        Source::Recovery(recovery) => return Ok(recover(recovery, progress)),
        Source::Text(text) => OpenedInput::of_text(text),
        Source::File(path) => OpenedInput::of_file(path),
    };
    let (library, origin, remark) = match input? {
        OpenedInput::Text(bytes) => {
            let origin = if let Source::File(path) = source {
                Origin::File(path.clone(), Stamp::of(&bytes))
            } else {
                Origin::Text
            };
            let library = Library::load(bytes, progress)?;
            let remark = library.older_encoding().map(|encoding| {
                Caption::new(say!("older-encoding", encoding = encoding)).with_detail(say!("older-encoding-detail"))
            });
            (library, origin, remark)
        }
        OpenedInput::Puzzles(file) => {
            // A teacher's own table has nothing to choose by.
            let (few, usual) = if file.has_ratings() {
                (FEW_PUZZLES, easy_puzzles())
            } else {
                (MOST_PUZZLES, Choice { take: Some(MOST_PUZZLES), ..Choice::default() })
            };
            let ask =
                |reason| Unopened::NeedsChoice(Box::new(source.clone()), choice.unwrap_or(&usual).clone(), reason);
            let one_too_many = Choice { take: Some(few + 1), ..Choice::default() };
            let selection = file.select(choice.unwrap_or(&one_too_many), progress).map_err(|error| match error {
                FileError::NoSuchPuzzle | FileError::NoSuchTheme { .. } => ask(Some(error.say())),
                error => error.into(),
            })?;
            if choice.is_none() && selection.library.len() > few {
                return Err(ask(None));
            }
            let remark = remark_on(&selection, choice.and_then(|choice| choice.take));
            // They are a few of its rows, so Save must never take the file's place.
            (selection.library, Origin::Text, remark)
        }
    };
    let document = Document::of_library(library, origin);
    Ok((document.map_err(|fault| Unopened::Failed(say!("first-game-fault", reason = fault.message())))?, remark))
}

fn easy_puzzles() -> Choice {
    Choice { themes: Vec::new(), ratings: Ratings::between(0, 900), take: Some(FEW_PUZZLES) }
}

fn remark_on(selection: &Selection, wanted: Option<usize>) -> Option<Caption> {
    let found = selection.library.len();
    match &selection.left_out {
        Some((count, first)) => {
            Some(Caption::warning(say!("puzzles-left-out", count = *count)).with_detail(first.say()))
        }
        None if let Some(warning) = &selection.warning => Some(Caption::warning(warning.say())),
        None => (Some(found) < wanted).then(|| Caption::new(say!("puzzles-fewer", count = found))),
    }
}

fn recover(recovery: &Recovery, progress: Progress) -> Read {
    let path = recovery.file.as_ref().map(|file| &file.0);
    let file = path.and_then(|path| store::read_up_to(path, LARGEST_FILE).ok()).and_then(|bytes| {
        let stamp = Stamp::of(&bytes);
        Some((Library::load(bytes, progress).ok()?, stamp))
    });
    let document = Document::recovered(recovery.clone(), file);
    let detail = match path.filter(|_| document.path().is_none()) {
        Some(path) => say!("recovered-apart", name = name(path)),
        None => say!("recovered-detail"),
    };
    (document, Some(Caption::new(say!("recovered")).with_detail(detail)))
}
