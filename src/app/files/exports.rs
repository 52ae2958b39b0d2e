//! Printing the board, and making pictures and worksheets.

use std::path::{Path, PathBuf};

use super::fresh_papers::FreshPaper;
use super::lesson_papers::{self, remarks_on};
use super::name;
use crate::app::context::Context;
use crate::app::document::file_stem;
use crate::app::effect::{Effect, FileChoice, Printed};
use crate::app::event::{Answer, LessonSheet, WorksheetOrder};
use crate::app::request::{HandOut, LessonPaper};
use crate::app::tabs::Tabs;
use crate::app::view::{Caption, Notice};
use crate::board::Scene;
use crate::paper::{self, Format, OwnPositions, PrintError, SheetKind, SheetSource, Worksheet};
use crate::school::tutor::GroupSkills;
use crate::school::{Entry, Pupil, SchoolFault};
use crate::store::{self, OpenedInput};
use crate::text::{Reason, say, sentences};
use crate::work::{Inbox, Job, Progress};

#[derive(Clone)]
enum Positions {
    Generated(SheetKind),
    Own(PathBuf),
}

/// What the file choosers have answered so far.
enum Chosen {
    Picture(Box<Scene>, PathBuf),
    Positions(WorksheetOrder, Positions),
    Worksheet(WorksheetOrder, Positions, PathBuf),
    Lesson(LessonSheet, PathBuf),
    Paper(LessonPaper, HandOut, PathBuf),
    /// The school has named the group's pupils too.
    Sheets(Result<Vec<Pupil>, SchoolFault>, HandOut, PathBuf),
    Fresh(FreshPaper, PathBuf),
    /// The school has said what the group can do, if there is one.
    FreshFor(Result<Option<Box<GroupSkills>>, SchoolFault>, FreshPaper, PathBuf),
}

/// The making of a file. It gives what has been written, or why it failed.
type ExportJob = Job<Result<Made, String>>;

#[derive(Default)]
pub struct Exports {
    /// The running jobs, each with the file that it fills.
    jobs: Vec<(PathBuf, ExportJob)>,
    prints: usize,
    printed: Inbox<Printed>,
    /// The choosers' answers. `None` comes from a chooser that was cancelled.
    chosen: Inbox<Option<Chosen>>,
}

#[derive(Default)]
struct Made {
    bytes: Vec<u8>,
    /// What the teacher should know about it.
    remarks: Vec<String>,
    /// What the records are told once it is written.
    entries: Vec<Entry>,
}

/// A print or an export has failed, and the caption has said why.
pub struct Failed;

impl Exports {
    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty() || self.prints > 0
    }

    pub fn print(&mut self, cx: &mut Context) {
        self.prints += 1;
        cx.effects.push(Effect::Print(Box::new(cx.seen.scene.clone()), cx.reply_to(&self.printed)));
    }

    pub fn notice(&self) -> Option<Notice> {
        let (path, job) = self.jobs.first().filter(|(_, job)| job.progress().is_some())?;
        let text = say!("making", name = name(path));
        let answers = vec![(say!("stop"), Answer::Cancel)];
        Some(Notice { text, detail: String::new(), answers, progress: job.progress() })
    }

    pub fn cancel_first(&mut self, cx: &mut Context) {
        for (path, _) in self.jobs.drain(..self.jobs.len().min(1)) {
            cx.say(Caption::new(say!("stopped", name = name(&path))));
        }
    }

    pub fn ask_for_picture_name(&self, cx: &mut Context) {
        let scene = Box::new(cx.seen.scene.clone());
        let suggestion = Path::new(&say!("file-stem-board")).with_extension("png");
        let choice = FileChoice::Save { title: say!("export-title"), suggestion };
        self.choose(choice, move |path| Chosen::Picture(scene.clone(), path), cx);
    }

    pub fn order_worksheet(&mut self, order: WorksheetOrder, cx: &mut Context) {
        match order.kind {
            Some(kind) => self.go_on(Chosen::Positions(order, Positions::Generated(kind)), cx),
            None => self.choose(FileChoice::Open, move |path| Chosen::Positions(order, Positions::Own(path)), cx),
        }
    }

    pub fn order_lesson_sheet(&self, sheet: LessonSheet, cx: &mut Context) {
        self.choose(worksheet_name(&sheet.title), move |path| Chosen::Lesson(sheet.clone(), path), cx);
    }

    pub fn order_lesson_paper(&self, paper: LessonPaper, lesson: HandOut, cx: &mut Context) {
        let (title, name) = match paper {
            LessonPaper::Plan => (say!("lesson-plan"), say!("plan-file", title = &lesson.title)),
            LessonPaper::Sheets(_) => (say!("group-sheets"), lesson.title.clone()),
        };
        let suggestion = PathBuf::from(file_stem(&name).unwrap_or_default()).with_added_extension("pdf");
        self.choose(FileChoice::Save { title, suggestion }, move |path| Chosen::Paper(paper, lesson.clone(), path), cx);
    }

    pub fn order_fresh_paper(&self, paper: FreshPaper, cx: &mut Context) {
        let ending = if paper.is_web_page() { "html" } else { "pdf" };
        let suggestion = PathBuf::from(file_stem(&paper.title()).unwrap_or_default()).with_added_extension(ending);
        self.choose(
            FileChoice::Save { title: paper.title(), suggestion },
            move |path| Chosen::Fresh(paper.clone(), path),
            cx,
        );
    }

    pub fn write(&mut self, path: PathBuf, bytes: Vec<u8>, cx: &mut Context) {
        self.fill(path, |_| Ok(Made { bytes, ..Made::default() }), cx);
    }

    fn choose(&self, choice: FileChoice, chosen: impl Fn(PathBuf) -> Chosen + Send + Sync + 'static, cx: &mut Context) {
        let reply = cx.reply_to(&self.chosen).wrapping(move |path: Option<PathBuf>| path.map(&chosen));
        cx.effects.push(Effect::ChooseFile(choice, reply));
    }

    pub fn take_replies(&mut self, tabs: &mut Tabs, cx: &mut Context) -> Result<(), Failed> {
        while let Some(answer) = self.chosen.take() {
            if let Some(chosen) = answer {
                self.go_on(chosen, cx);
            }
        }
        let mut failures = Vec::new();
        while let Some(printed) = self.printed.take() {
            self.prints = self.prints.saturating_sub(1);
            match printed {
                Printed::Failed(reason) => failures.push((say!("not-printed"), reason)),
                Printed::Done => tabs.say(Caption::new(say!("printed"))),
                Printed::Cancelled => {}
            }
        }
        for (path, job) in std::mem::take(&mut self.jobs) {
            match job.take() {
                None => self.jobs.push((path, job)),
                Some(Err(reason)) => failures.push((say!("not-saved", name = name(&path)), reason)),
                Some(Ok(Made { remarks, entries, .. })) => {
                    if !entries.is_empty() {
                        cx.at_school(|school| school.note(entries));
                    }
                    tabs.say(Caption::new(say!("saved-as", name = name(&path))).with_detail(sentences(remarks)));
                }
            }
        }
        let outcome = if failures.is_empty() { Ok(()) } else { Err(Failed) };
        for (headline, reason) in failures {
            tabs.complain(headline, reason, cx);
        }
        outcome
    }

    fn go_on(&mut self, chosen: Chosen, cx: &mut Context) {
        match chosen {
            Chosen::Picture(scene, path) => {
                let format = Format::of(&path);
                let draw = move |format| {
                    Ok(Made { bytes: paper::export(&scene, format).map_err(|error| error.say())?, ..Made::default() })
                };
                self.fill(path, move |_| format.ok_or_else(|| say!("export-endings")).and_then(draw), cx);
            }
            Chosen::Positions(order, positions) => {
                self.choose(worksheet_name(""), move |path| Chosen::Worksheet(order, positions.clone(), path), cx);
            }
            Chosen::Lesson(sheet, path) => {
                let name = Worksheet::check_name(&path);
                let make = move |progress: Progress| {
                    let (worksheet, remarks) = name.and_then(|()| sheet.worksheet())?;
                    Ok(Made { bytes: worksheet.to_pdf(progress)?, remarks, ..Made::default() })
                };
                self.fill(path, move |progress| make(progress).map_err(|error: PrintError| error.say()), cx);
            }
            Chosen::Paper(LessonPaper::Plan, lesson, path) => {
                self.fill_pdf(path, move |progress| lesson_papers::plan(&lesson, progress), cx);
            }
            Chosen::Paper(LessonPaper::Sheets(group), lesson, path) => {
                cx.ask_school(&self.chosen, move |school| Some(Chosen::Sheets(school.pupils(group), lesson, path)));
            }
            Chosen::Fresh(paper, path) => match paper.group() {
                Some(group) => cx.ask_school(&self.chosen, move |school| {
                    Some(Chosen::FreshFor(school.skills(group, None).map(|skills| Some(Box::new(skills))), paper, path))
                }),
                None => self.go_on(Chosen::FreshFor(Ok(None), paper, path), cx),
            },
            Chosen::FreshFor(Ok(group), paper, path) => {
                let name = path.clone();
                let make = move |progress: Progress| {
                    let (bytes, entries) = paper.make(group.as_deref(), &name, progress)?;
                    let remarks = Vec::from_iter((!entries.is_empty()).then(|| say!("sheets-to-tick")));
                    Ok(Made { bytes, remarks, entries })
                };
                self.fill(path, make, cx);
            }
            Chosen::Sheets(Err(fault), _, path) | Chosen::FreshFor(Err(fault), _, path) => {
                cx.complain(say!("not-saved", name = name(&path)), fault.say());
            }
            Chosen::Sheets(Ok(pupils), lesson, path) => {
                self.fill_pdf(path, move |progress| lesson_papers::sheets(&lesson, &pupils, progress), cx);
            }
            Chosen::Worksheet(order, positions, path) => {
                let name = Worksheet::check_name(&path).map_err(|error| error.say());
                self.fill(path, move |progress| name.and_then(|()| pdf(order, positions, progress)), cx);
            }
        }
    }

    fn fill_pdf(
        &mut self,
        path: PathBuf,
        make: impl FnOnce(Progress) -> Result<Vec<u8>, PrintError> + Send + 'static,
        cx: &mut Context,
    ) {
        let name = Worksheet::check_name(&path);
        let made = |bytes| Made { bytes, ..Made::default() };
        self.fill(path, move |progress| name.and_then(|()| make(progress)).map(made).map_err(|error| error.say()), cx);
    }

    fn fill(
        &mut self,
        path: PathBuf,
        make: impl FnOnce(Progress) -> Result<Made, String> + Send + 'static,
        cx: &mut Context,
    ) {
        let target = path.clone();
        let job = cx.work_on_file(move |progress| {
            let made = make(progress)?;
            progress(1.0).continue_value().ok_or_else(|| PrintError::Cancelled.say())?;
            store::write_atomically(&target, &made.bytes).map(|()| made).map_err(|fault| fault.say())
        });
        self.jobs.push((path, job));
    }
}

fn worksheet_name(title: &str) -> FileChoice {
    let stem = file_stem(title).unwrap_or_else(|| say!("file-stem-worksheet"));
    FileChoice::Save {
        title: say!("worksheet-save-title"),
        suggestion: PathBuf::from(stem).with_added_extension("pdf"),
    }
}

fn pdf(order: WorksheetOrder, positions: Positions, progress: Progress) -> Result<Made, String> {
    let WorksheetOrder { level, paper, per_page, pages, .. } = order;
    let (source, remarks) = match positions {
        Positions::Generated(kind) => (SheetSource::Generated(kind, level), Vec::new()),
        Positions::Own(path) => {
            let input = OpenedInput::of_file(&path).map_err(|fault| fault.say())?;
            let own = OwnPositions::read(input, per_page, |_| progress(0.0)).map_err(|error| error.say())?;
            let remarks = remarks_on(&own);
            (SheetSource::Own(own), remarks)
        }
    };
    let worksheet = Worksheet { source, paper, per_page, pages, seed: Worksheet::random_seed() };
    Ok(Made { bytes: worksheet.to_pdf(progress).map_err(|error| error.say())?, remarks, ..Made::default() })
}
