//! Reading a file, pasted text or a recovery copy into a document, on another thread.

use std::path::PathBuf;

use super::keeper::Keeper;
use super::name;
use super::task::{Progress, Task};
use crate::app::context::Context;
use crate::app::document::{Document, Origin};
use crate::app::event::{Answer, Letter};
use crate::app::tabs::Tabs;
use crate::app::view::{Caption, Question};
use crate::notation::Library;
use crate::rules::Position;
use crate::store::{self, Recovery};
use crate::text::{Reason, say};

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
    /// With the file's name, if it is one.
    Reading(Option<String>, Task),
    Ready(Box<Opened>),
    /// An earlier run has left edits to the same file.
    Asking(Box<Opened>, Recovery),
}

impl Opener {
    pub fn start(&mut self, source: Source, saves: u64, cx: &mut Context) {
        let path = match &source {
            Source::File(path) => Some(path),
            Source::Recovery(recovery) => recovery.file.as_ref().map(|file| &file.0),
            Source::Text(_) => None,
        };
        let name = path.map(|path| name(path));
        let work = move |progress: Progress| -> Result<Opened, String> {
            let (document, remark) = read(&source, progress)?;
            Ok(Opened { source, document, remark, saves })
        };
        *self = Opener::Reading(name, Task::start(cx, work));
    }

    pub fn receive(&mut self, letter: &mut Letter, tabs: &mut Tabs, cx: &mut Context) {
        let Opener::Reading(name, task) = self else { return };
        match task.receive::<Result<Opened, String>>(letter) {
            None => {}
            Some(Ok(opened)) => *self = Opener::Ready(Box::new(opened)),
            Some(Err(reason)) => {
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
            Opener::Reading(name, Task { progress: progress @ Some(_), .. }) => {
                let text = name.as_ref().map_or_else(|| say!("opening-text"), |name| say!("opening", name = name));
                Some(Question { progress: *progress, ..Question::bare(text) }.or_cancel())
            }
            Opener::Asking(opened, _) => {
                let text = say!("recovery-question", name = name(opened.document.path()?));
                Some(Question::new(text, say!("recovery-yes"), say!("discard")).or_cancel())
            }
            Opener::Idle | Opener::Reading(..) | Opener::Ready(_) => None,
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

fn read(source: &Source, progress: Progress) -> Result<(Document, Option<Caption>), String> {
    let (library, origin) = match source {
        Source::Recovery(recovery) => return Ok(recover(recovery, progress)),
        Source::Text(text) => {
            (Library::load(text.clone().into(), progress).map_err(|error| error.say())?, Origin::Text)
        }
        Source::File(path) => {
            let (library, stamp) = store::open_file(path, progress).map_err(|fault| fault.say())?;
            (library, Origin::File(path.clone(), stamp))
        }
    };
    let remark = library.older_encoding().map(|encoding| {
        Caption::new(say!("older-encoding", encoding = encoding)).with_detail(say!("older-encoding-detail"))
    });
    let document = Document::of_library(library, origin);
    Ok((document.map_err(|fault| say!("first-game-fault", reason = fault.message()))?, remark))
}

fn recover(recovery: &Recovery, progress: Progress) -> (Document, Option<Caption>) {
    let path = recovery.file.as_ref().map(|file| &file.0);
    let document = Document::recovered(recovery.clone(), path.and_then(|path| store::open_file(path, progress).ok()));
    let detail = match path.filter(|_| document.path().is_none()) {
        Some(path) => say!("recovered-apart", name = name(path)),
        None => say!("recovered-detail"),
    };
    (document, Some(Caption::new(say!("recovered")).with_detail(detail)))
}
