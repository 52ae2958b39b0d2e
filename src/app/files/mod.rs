//! Opening, saving, exporting and quitting, in an order that loses nothing.

mod copier;
mod exports;
mod fresh_papers;
mod keeper;
mod lesson_papers;
mod opener;
mod saver;

use std::path::{Path, PathBuf};
use std::time::Instant;

use exports::Exports;
use fresh_papers::FreshPaper;
use keeper::Keeper;
pub use opener::MOST_PUZZLES;
use opener::{Opened, Opener, Source};
use saver::{SaveOutcome, Saver};

use super::Parts;
use super::command::{Command, Section, commands};
use super::context::Context;
use super::document::Document;
use super::effect::{Effect, FileChoice, WindowRequest};
use super::event::{Answer, FilesInput};
use super::general::QUIT;
use super::guard::{Cleared, Guard, Risk, Threat};
use super::offers::Offers;
use super::request::GuardedStep;
use super::request::{HandOut, LessonPaper};
use super::steps::ESCAPE;
use super::tab::Tab;
use super::tabs::Tabs;
use super::view::{Caption, Notice, Question};
use crate::course::syllabus;
use crate::rules::Position;
use crate::text::{Reason, say};
use crate::work::Inbox;

commands! {
    OPEN = Command::deed("open").keys(&["<Control>o"]).help("keys-files").menu(&[Section::Files]);
    SAVE = Command::deed("save").keys(&["<Control>s"]).help("keys-files").menu(&[Section::Files]);
    SAVE_AS = Command::deed("save-as").keys(&["<Control><Shift>s"]).menu(&[Section::Files]);
    COPY_POSITION = Command::deed("copy-position").keys(&["<Control>c"]).help("keys-clipboard").menu(&[Section::Clipboard]);
    PASTE = Command::deed("paste").keys(&["<Control>v"]).help("keys-clipboard").menu(&[Section::Clipboard]);
    PRINT = Command::deed("print").keys(&["<Control>p"]).help("keys-paper").menu(&[Section::Paper]);
    EXPORT = Command::deed("export").keys(&["<Control>e"]).help("keys-paper").menu(&[Section::Paper]);
    WORKSHEET = Command::deed("worksheet").menu(&[Section::Lessons]);
    TERM_TEST = Command::deed("term-test").menu(&[Section::Lessons]);
}

const RECENT_FILES: usize = 8;

pub(super) struct Files {
    guard: Guard<Intent>,
    opener: Opener,
    saver: Saver,
    keeper: Keeper,
    exports: Exports,
    exit: QuitStage,
    /// The files that the teacher has chosen to open.
    chosen: Inbox<Option<PathBuf>>,
    /// How many jobs the disk has done, when quitting has asked.
    flushed: Inbox<u64>,
}

/// What waits behind the guard.
enum Intent {
    Open(Tab, Box<Opened>),
    Step(Threat, Box<GuardedStep>),
    Quit,
}

/// Quitting waits for the disk, since a write that fails puts its game at stake.
#[derive(Clone, Copy, PartialEq, Eq)]
enum QuitStage {
    /// The disk is known to have done this many jobs.
    Flushed(u64),
    Flushing,
    /// Quit was asked for again while it waited.
    Insisted,
    Gone,
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn remember_file(path: &Path, cx: &mut Context) {
    let Some(path) = path.to_str().map(String::from) else { return };
    cx.remember(move |settings| {
        settings.recent_files.retain(|other| *other != path);
        settings.recent_files.insert(0, path.clone());
        settings.recent_files.truncate(RECENT_FILES);
    });
}

fn prepare_to_quit(tabs: &mut Tabs, cx: &mut Context) {
    for tab in Tab::ALL {
        if let Some(editor) = tabs.editor_of(tab) {
            editor.prepare_to_quit(cx);
        }
    }
}

impl Files {
    pub fn new(cx: &mut Context) -> Files {
        Files {
            guard: Guard::new(),
            opener: Opener::default(),
            saver: Saver::default(),
            keeper: Keeper::new(cx),
            exports: Exports::default(),
            exit: QuitStage::Flushed(0),
            chosen: Inbox::default(),
            flushed: Inbox::default(),
        }
    }

    pub fn offers(&self) -> Offers<Parts> {
        let mut offers = Offers::<Parts>::new();
        offers.add_if(self.question().is_some(), ESCAPE, |parts, cx| {
            parts.files.answer(Answer::Cancel, &mut parts.tabs, cx);
        });
        offers.add(OPEN, |parts, cx| {
            cx.effects.push(Effect::ChooseFile(FileChoice::Open, cx.reply_to(&parts.files.chosen)));
        });
        offers.add(SAVE, |parts, cx| parts.files.saver.save(&mut parts.tabs, cx));
        offers.add(SAVE_AS, |parts, cx| parts.files.saver.ask_for_name(&parts.tabs, cx));
        offers.add(COPY_POSITION, |parts, cx| {
            let fen = cx.seen.scene.position.to_string();
            parts.tabs.say(Caption::new(say!("position-copied")).with_detail(fen.clone()));
            cx.effects.push(Effect::Copy(fen));
        });
        offers.add(PASTE, |_, cx| cx.effects.push(Effect::ReadClipboard));
        offers.add(PRINT, |parts, cx| parts.files.exports.print(cx));
        offers.add(EXPORT, |parts, cx| parts.files.exports.ask_for_picture_name(cx));
        offers.add(WORKSHEET, |_, cx| cx.effects.push(Effect::Window(WindowRequest::WorksheetForm)));
        offers.add(TERM_TEST, |_, cx| {
            let term = syllabus::term_of(&cx.course_place().unwrap_or_default());
            cx.effects.push(Effect::Window(WindowRequest::TestForm { term, has_class: cx.has_class }));
        });
        offers.add(QUIT, |parts, cx| parts.files.quit(&mut parts.tabs, cx));
        offers
    }

    pub fn question(&self) -> Option<Question> {
        let is_held_up = self.is_quitting() && (self.exports.is_busy() || self.exit == QuitStage::Insisted);
        let waiting = is_held_up.then(|| Question {
            answers: vec![(say!("quit-now"), Answer::Yes)],
            progress: self.exports.notice().and_then(|notice| notice.progress),
            ..Question::bare(say!("quit-waits"))
        });
        waiting.map(Question::or_cancel).or(self.saver.question()).or(self.guard.question()).or(self.opener.question())
    }

    pub fn answer(&mut self, answer: Answer, tabs: &mut Tabs, cx: &mut Context) {
        if self.is_quitting() && (self.exports.is_busy() || self.exit == QuitStage::Insisted) {
            self.stop_waiting(answer, cx);
        } else if self.saver.question().is_some() {
            if self.saver.answer(answer, tabs, cx) == SaveOutcome::NotSaved {
                self.guard.call_off();
            }
        } else if self.guard.question().is_some() {
            self.guard.answer(answer);
            if answer == Answer::Yes {
                self.saver.save(tabs, cx);
            }
        } else {
            self.opener.answer(answer, &mut self.keeper, self.saver.saves(), cx);
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.exports.notice().or_else(|| self.keeper.notice().filter(|_| self.opener.question().is_none()))
    }

    pub fn answer_notice(&mut self, answer: Answer, cx: &mut Context) {
        if self.exports.notice().is_some() {
            self.exports.cancel_first(cx);
        } else if let Some(recovery) = self.keeper.answer(answer) {
            self.opener.start(Source::Recovery(recovery), self.saver.saves(), cx);
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.keeper.is_keeping() || self.exports.is_busy()
    }

    /// When a recovery copy is next to be written.
    pub fn wake_at(&self) -> Option<Instant> {
        self.keeper.wake_at()
    }

    pub fn has_quit(&self) -> bool {
        self.exit == QuitStage::Gone
    }

    pub fn open(&mut self, path: PathBuf, cx: &mut Context) {
        self.opener.start(Source::File(path), self.saver.saves(), cx);
    }

    pub fn paste(&mut self, text: String, tabs: &mut Tabs, cx: &mut Context) {
        let starts_like_fen = text.split_whitespace().next().is_some_and(|word| word.matches('/').count() > 1);
        let is_one_fen = starts_like_fen && text.trim().lines().count() == 1 && !text.contains([';', ',', '\t']);
        match text.parse() {
            _ if text.trim().is_empty() => tabs.say(Caption::warning(say!("nothing-to-paste"))),
            Ok(position) => self.open_position(position, tabs, cx),
            Err(error) if is_one_fen => tabs.say(Caption::warning(say!("not-a-position")).with_detail(error.say())),
            Err(_) => self.opener.start(Source::Text(text), self.saver.saves(), cx),
        }
    }

    pub fn open_position(&mut self, position: Position, tabs: &mut Tabs, cx: &mut Context) {
        self.guard_opening(Opened::of_position(position), tabs, cx);
    }

    pub fn guard_step(&mut self, threat: Threat, step: GuardedStep) {
        self.guard.stand_before(Intent::Step(threat, Box::new(step)));
    }

    pub fn set_aside(&mut self, tab: Tab, document: &Document, cx: &mut Context) {
        self.keeper.set_aside(tab, document, cx);
    }

    pub fn print_lesson(&self, paper: LessonPaper, lesson: HandOut, cx: &mut Context) {
        self.exports.order_lesson_paper(paper, lesson, cx);
    }

    pub fn write(&mut self, path: PathBuf, bytes: Vec<u8>, cx: &mut Context) {
        self.exports.write(path, bytes, cx);
    }

    pub fn hear(&mut self, input: FilesInput, cx: &mut Context) {
        match input {
            FilesInput::Worksheet(order) => self.exports.order_worksheet(order, cx),
            FilesInput::LessonSheet(sheet) => self.exports.order_lesson_sheet(sheet, cx),
            FilesInput::Homework(order) => self.exports.order_fresh_paper(FreshPaper::Homework(order), cx),
            FilesInput::Test(term) => self.exports.order_fresh_paper(FreshPaper::Test { term, group: cx.group() }, cx),
            FilesInput::Puzzles(choice) => self.opener.take_puzzles(choice, self.saver.saves(), cx),
        }
    }

    /// It comes before the activities take theirs.
    pub fn take_replies(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        // First, so that every reply which the disk sent before this one is taken along with it.
        while let Some(jobs) = self.flushed.take() {
            self.exit = QuitStage::Flushed(jobs);
        }
        while let Some((place, fault)) = cx.store_faults.take() {
            self.keeper.warn(&place, &fault, cx);
        }
        while let Some(chosen) = self.chosen.take() {
            if let Some(path) = chosen {
                self.open(path, cx);
            }
        }
        self.opener.take_reply(tabs, cx);
        self.keeper.take_replies(tabs, cx);
        let saving = self.saver.take_replies(tabs, cx);
        let exporting = self.exports.take_replies(tabs, cx);
        // A failure must stay on the screen.
        if saving == SaveOutcome::NotSaved || exporting.is_err() && self.is_quitting() {
            self.guard.call_off();
        }
    }

    /// Takes the next step that nothing holds up, and says whether there was one.
    pub fn advance(&mut self, tabs: &mut Tabs, cx: &mut Context) -> bool {
        self.keeper.follow(tabs, cx);
        // A question about a document lapses when that goes out of sight.
        if self.saver.drop_unseen_question(cx) || self.guard.asking_about().is_some_and(|tab| tab != cx.shown) {
            self.guard.call_off();
        }
        if self.saver.is_busy() {
            return false;
        }
        if let Some(opened) = self.opener.take_ready(&self.keeper) {
            self.guard_opening(opened, tabs, cx);
            return true;
        }
        let (only, threat) = match self.guard.waiting() {
            None => return false,
            Some(Intent::Open(_, opened)) if opened.is_older_than(self.saver.saves()) => {
                self.opener.start(opened.source.clone(), self.saver.saves(), cx);
                self.guard.postpone();
                return false;
            }
            Some(Intent::Open(tab, _)) => (Some(*tab), Threat::Opening),
            Some(Intent::Step(threat, step)) => (Some(step.tab()), *threat),
            Some(Intent::Quit) => (None, Threat::Quit),
        };
        if threat == Threat::Quit && (self.exports.is_busy() || !self.has_flushed(cx)) {
            return false;
        }
        let risks =
            tabs.editors().filter(|(tab, _)| only.is_none_or(|only| only == *tab)).filter_map(|(tab, editor)| {
                let document = editor.document();
                let stake = editor.at_stake(threat)?;
                Some(Risk {
                    tab,
                    document: document.id(),
                    changes: document.changes(),
                    stake,
                    is_unsaved: document.is_unsaved(),
                })
            });
        if let Some((intent, cleared)) = self.guard.review(risks) {
            self.carry_out(intent, &cleared, tabs, cx);
            return true;
        }
        let Some(tab) = self.guard.asking_about().filter(|&tab| tab != cx.shown) else { return false };
        tabs.show(tab, cx);
        true
    }

    /// The recovery copies stay, so nothing needs asking.
    pub fn terminate(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        prepare_to_quit(tabs, cx);
        self.keeper.prepare_to_quit(cx);
        self.exit = QuitStage::Gone;
        cx.effects.push(Effect::Quit);
    }

    fn guard_opening(&mut self, opened: Opened, tabs: &mut Tabs, cx: &mut Context) {
        let is_pasted = matches!(opened.source, Source::Text(_));
        if is_pasted && tabs.shown_mut().editor_mut().is_some_and(|editor| editor.take_in(&opened.document, cx)) {
            return;
        }
        let named = tabs.editors().find(|(tab, _)| opened.activity() == Some(tab.command().name));
        let claimant = || tabs.editors().max_by_key(|(_, editor)| editor.suitability(&opened.document, cx));
        if let Some((tab, _)) = named.or_else(claimant) {
            self.guard.stand_before(Intent::Open(tab, Box::new(opened)));
        }
    }

    fn carry_out(&mut self, intent: Intent, cleared: &Cleared, tabs: &mut Tabs, cx: &mut Context) {
        match intent {
            Intent::Open(tab, opened) => {
                let Opened { document, remark, .. } = *opened;
                let Some(editor) = tabs.editor_of(tab) else { return };
                self.keeper.take_back(document.id());
                if let Some(path) = document.path() {
                    remember_file(path, cx);
                }
                editor.open(document, cleared, cx);
                tabs.show(tab, cx);
                if let Some(caption) = remark {
                    tabs.say(caption);
                }
            }
            Intent::Step(_, step) => tabs.proceed(*step, cleared, cx),
            Intent::Quit => {
                for tab in Tab::ALL {
                    if let Some(editor) = tabs.editor_of(tab) {
                        editor.close(cleared, cx);
                    }
                }
                self.keeper.forget_open_documents(cx);
                self.exit = QuitStage::Gone;
                cx.effects.push(Effect::Quit);
            }
        }
    }

    fn is_quitting(&self) -> bool {
        matches!(self.guard.waiting(), Some(Intent::Quit))
    }

    pub fn quit(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        if self.is_quitting() && self.guard.asking_about().is_none() && self.saver.question().is_none() {
            self.exit = QuitStage::Insisted;
            return;
        }
        prepare_to_quit(tabs, cx);
        self.saver.drop_question();
        self.guard.stand_before(Intent::Quit);
    }

    /// Quitting at once drops the exports, but still passes the guard.
    fn stop_waiting(&mut self, answer: Answer, cx: &mut Context) {
        if answer == Answer::Yes {
            self.exports = Exports::default();
            self.exit = QuitStage::Flushed(cx.store_jobs());
        } else {
            self.exit = QuitStage::Flushed(0);
            self.guard.call_off();
        }
    }

    fn has_flushed(&mut self, cx: &mut Context) -> bool {
        match self.exit {
            QuitStage::Flushed(jobs) if jobs == cx.store_jobs() => return true,
            QuitStage::Flushed(_) => {
                let jobs = cx.store_jobs() + 1;
                let reply = cx.reply_to(&self.flushed);
                cx.on_disk(move |_| reply.send(jobs));
                self.exit = QuitStage::Flushing;
            }
            QuitStage::Flushing | QuitStage::Insisted | QuitStage::Gone => {}
        }
        false
    }
}
