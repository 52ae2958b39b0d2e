//! A group's tables, cards and whole record, as files.

use std::path::{Path, PathBuf};

use super::play::ClubExport;
use crate::app::context::Context;
use crate::app::document::file_stem;
use crate::app::effect::{Effect, FileChoice};
use crate::app::request::AppRequest;
use crate::app::view::Caption;
use crate::paper::{self, Paper, Spreadsheet, TableFormat};
use crate::school::{Group, GroupId, School, TaskSet};
use crate::text::school::group_label;
use crate::text::{Reason, say};
use crate::work::Inbox;

#[derive(Default)]
pub struct ClassExports {
    chosen: Inbox<(Option<PathBuf>, GroupId, ExportKind)>,
    made: Inbox<(PathBuf, Result<Vec<u8>, String>)>,
}

#[derive(Clone)]
pub enum ExportKind {
    /// The results of one set, or else the year.
    Table(Option<TaskSet>, TableFormat),
    Cards,
    Certificates,
    Reports,
    Group,
    Club(ClubExport),
}

impl ExportKind {
    fn suggestion(&self, group: &Group) -> PathBuf {
        let group = group_label(group);
        let (name, ending) = match self {
            ExportKind::Table(Some(set), format) => {
                (format!("{group} {} {}", set.title, set.began.day().as_str()), format.ending())
            }
            ExportKind::Table(None, format) => (group, format.ending()),
            ExportKind::Cards => (say!("cards-file", group = group), "pdf"),
            ExportKind::Certificates => (format!("{group} {}", say!("print-certificates")), "pdf"),
            ExportKind::Reports => (format!("{group} {}", say!("print-reports")), "pdf"),
            ExportKind::Group => (group, "json"),
            ExportKind::Club(export) => {
                let (what, ending) = export.file_name();
                (format!("{group} {what}"), ending)
            }
        };
        PathBuf::from(file_stem(&name).unwrap_or_default()).with_added_extension(ending)
    }

    fn make(self, school: &mut School, group: GroupId, path: &Path) -> Result<Vec<u8>, String> {
        let overview = |school: &mut School| school.overview(group).map_err(|fault| fault.say());
        let skills = |school: &mut School| school.skills(group, None).map_err(|fault| fault.say());
        match self {
            ExportKind::Group => Ok(school.export(Some(group)).map_err(|fault| fault.say())?.to_json().into_bytes()),
            ExportKind::Club(export) => export.make(&school.club(group).map_err(|fault| fault.say())?),
            ExportKind::Cards => paper::cards_of(&overview(school)?).map_err(|error| error.say()),
            ExportKind::Certificates => {
                paper::certificates(&skills(school)?, Paper::usual()).map_err(|error| error.say())
            }
            ExportKind::Reports => {
                paper::reports(&skills(school)?, &overview(school)?, Paper::usual()).map_err(|error| error.say())
            }
            ExportKind::Table(set, format) => {
                let overview = overview(school)?;
                let table = match set {
                    Some(set) => {
                        Spreadsheet::of_results(&overview, &school.results(group, set.id).map_err(|it| it.say())?)
                    }
                    None => Spreadsheet::of_year(&overview),
                };
                table.to_bytes(TableFormat::of(path).unwrap_or(format))
            }
        }
    }
}

impl ClassExports {
    pub fn ask_for_file(&self, group: &Group, kind: ExportKind, title: String, cx: &mut Context) {
        let choice = FileChoice::Save { title, suggestion: kind.suggestion(group) };
        let id = group.id;
        let reply = cx.reply_to(&self.chosen).wrapping(move |path| (path, id, kind.clone()));
        cx.effects.push(Effect::ChooseFile(choice, reply));
    }

    pub fn take_replies(&self, cx: &mut Context) {
        while let Some((chosen, group, kind)) = self.chosen.take() {
            if let Some(path) = chosen {
                cx.say(Caption::new(say!("exporting-group")));
                cx.ask_school(&self.made, move |school| {
                    let bytes = kind.make(school, group, &path);
                    (path, bytes)
                });
            }
        }
        while let Some((path, made)) = self.made.take() {
            match made {
                Ok(bytes) => cx.request(AppRequest::Write(path, bytes)),
                Err(reason) => {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    cx.complain(say!("not-saved", name = &*name), reason);
                }
            }
        }
    }
}
