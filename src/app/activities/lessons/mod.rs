//! Lessons: a shelf, and one open lesson that is either being presented or being made.

pub mod commands;
mod course;
mod input;
mod maker;
mod presenter;
mod shelf;
mod thumbnail;

use std::any::Any;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

pub use commands::TAB;
use commands::*;
pub use course::{CourseStanding, Progress};
pub use input::{Field, Input, PanelRequest};
use maker::{History, Maker};
pub use maker::{MakerView, THUMBNAILS, task_choices};
use presenter::Presenter;
pub use presenter::{Dot, LessonView, Mark, TeacherView};
pub use shelf::{ShelfView, lesson_name};
pub use thumbnail::Thumbnail;

use crate::app::activity::{Activity, Claim, Editor, Entry};
use crate::app::context::{Context, Request};
use crate::app::document::Document;
use crate::app::effect::{Effect, WindowRequest};
use crate::app::event::{Letter, Tool, Touch};
use crate::app::files::LessonSheet;
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::parts::handover::{HandOut, Present, Spotlight};
use crate::app::view::{Caption, View};
use crate::course::Lesson;
use crate::notation::{Binder, Leaf};
use crate::paper::{PageChoice, PageWords, Paper, PerPage};
use crate::rules::Position;
use crate::teach::lesson::page;
use crate::text::say;

pub(super) const ENTRY: Entry = Entry { tab: TAB, commands: COMMANDS, start: |_| Box::new(Lessons::new()) };

struct Lessons {
    document: Document,
    /// The lesson of the course that the document still is.
    course: Option<&'static Lesson>,
    desk: Desk,
    sight: Sight,
    /// The page that was asked for in a file that is still being read.
    wanted: Option<(PathBuf, NonZeroUsize)>,
}

enum Desk {
    Empty,
    /// With the maker's steps, so that Undo still works after a look at the lesson.
    Presenting(Box<Presenter>, History),
    Making(Box<Maker>),
}

enum Sight {
    Shelf(Caption),
    Desk,
}

/// What waits for the guard.
enum Step {
    New,
    Open(Box<Document>),
    Course(&'static Lesson, Option<NonZeroUsize>),
}

fn blank_lesson() -> Document {
    Document::of_lesson(Binder::of([maker::blank_page()]))
}

fn shelf() -> Sight {
    Sight::Shelf(Caption::for_teacher(say!("shelf-welcome")).with_detail(say!("shelf-welcome-detail")))
}

impl Lessons {
    fn new() -> Lessons {
        Lessons { document: blank_lesson(), course: None, desk: Desk::Empty, sight: shelf(), wanted: None }
    }

    fn name(&self) -> String {
        self.own_name().unwrap_or_else(|| say!("nameless-lesson"))
    }

    fn own_name(&self) -> Option<String> {
        self.document.path().map(lesson_name).or_else(|| self.document.title().map(Into::into))
    }

    fn in_sight(&self) -> &Desk {
        if matches!(self.sight, Sight::Desk) { &self.desk } else { &Desk::Empty }
    }

    fn presenter(&mut self) -> Option<&mut Presenter> {
        match (&self.sight, &mut self.desk) {
            (Sight::Desk, Desk::Presenting(presenter, _)) => Some(presenter),
            _ => None,
        }
    }

    fn maker(&mut self) -> Option<&mut Maker> {
        match (&self.sight, &mut self.desk) {
            (Sight::Desk, Desk::Making(maker)) => Some(maker),
            _ => None,
        }
    }

    fn take_history(&mut self) -> History {
        match std::mem::replace(&mut self.desk, Desk::Empty) {
            Desk::Empty => History::default(),
            Desk::Presenting(_, history) => history,
            Desk::Making(maker) => maker.history,
        }
    }

    fn present(&mut self, index: usize, cx: &mut Context) {
        let presenter = Box::new(Presenter::new(self.document.pages(), index, cx));
        (self.desk, self.sight) = (Desk::Presenting(presenter, self.take_history()), Sight::Desk);
    }

    /// At the page of the `wanted` number, or else at the index where it stopped.
    fn present_at(&mut self, wanted: Option<usize>, kept: Option<usize>, cx: &mut Context) {
        let pages = self.document.pages().len();
        self.present(wanted.map(|number| number.min(pages) - 1).or(kept).unwrap_or(0), cx);
        if let Some(number) = wanted.filter(|&number| number > pages) {
            self.say(Caption::warning(say!("paper-no-such-page", number = number, pages = pages)));
        } else if wanted.is_none() && kept.is_some_and(|index| index > 0) {
            self.say(Caption::for_teacher(say!("lesson-goes-on")).with_detail(say!("lesson-goes-on-detail")));
        }
    }

    fn make(&mut self, index: usize, cx: &mut Context) {
        let maker = Maker::new(self.document.pages(), index, self.take_history(), cx);
        (self.desk, self.sight) = (Desk::Making(Box::new(maker)), Sight::Desk);
    }

    /// The tab that the teacher is in stays in sight, so that one position after another can be added.
    fn add_board(&mut self, cx: &mut Context) {
        let (leaf, tool) = (maker::page_of(&cx.seen), cx.tool);
        if matches!(self.desk, Desk::Empty) {
            self.make(0, cx);
        }
        let added = match &mut self.desk {
            Desk::Making(maker) => maker.append([leaf], cx),
            Desk::Presenting(presenter, history) => maker::with_more(&presenter.pages, [leaf]).map(|pages| {
                history.record(&presenter.pages, presenter.index, None);
                self.document.set_pages(pages.clone(), presenter.index);
                presenter.pages = pages;
                presenter.pages.len()
            }),
            Desk::Empty => return,
        };
        cx.tool = tool;
        cx.say(added.map_or_else(Caption::from, |number| {
            Caption::success(say!("page-added", number = number, name = self.name()))
                .with_detail(say!("page-added-detail"))
        }));
    }

    fn ask_about_worksheet(&mut self, cx: &mut Context) {
        let title = self.own_name().unwrap_or_else(|| say!("sheet-own"));
        let (lesson, choice) = (self.document.pages(), PageChoice::default());
        let words = if self.course.is_some() { PageWords::Printed } else { PageWords::LeftOut };
        let sheet = LessonSheet { lesson, title, choice, words, paper: Paper::usual(), per_page: PerPage::Six };
        cx.effects.push(Effect::Window(WindowRequest::LessonSheetForm(Box::new(sheet))));
    }

    fn hear(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Open(path, None) if self.document.path() == Some(&path) && self.document.is_unsaved() => {
                self.sight = Sight::Desk;
            }
            Input::Open(path, page) => {
                self.wanted = page.map(|page| (path.clone(), page));
                cx.show(TAB);
                cx.requests.push_back(Request::Open(path));
            }
            Input::Course(lesson, page) => cx.guard(TAB, Threat::Opening, Step::Course(lesson, page)),
            input if let Some(maker) = self.maker() => maker.hear(input, cx),
            input => self.presenter().into_iter().zip([input]).for_each(|(presenter, input)| presenter.hear(input, cx)),
        }
    }

    fn shelf_view(&self, caption: &Caption, cx: &Context) -> View {
        let open = (!matches!(self.desk, Desk::Empty)).then(|| self.name());
        let position = match &self.desk {
            Desk::Empty => Position::start(),
            Desk::Presenting(presenter, _) => presenter.view(cx).scene.position,
            Desk::Making(maker) => maker.view(cx).scene.position,
        };
        View::new(
            position,
            caption,
            ShelfView { recent: cx.settings.lessons.clone(), course: course::standing(&cx.settings), open },
        )
    }
}

impl Activity for Lessons {
    fn view(&self, cx: &Context) -> View {
        match (&self.sight, &self.desk) {
            (Sight::Shelf(caption), _) => self.shelf_view(caption, cx),
            (_, Desk::Empty) => self.shelf_view(&Caption::default(), cx),
            (_, Desk::Presenting(presenter, _)) => presenter.view(cx),
            (_, Desk::Making(maker)) => maker.view(cx),
        }
    }

    fn offers(&self, cx: &Context) -> Offers<dyn Any> {
        let mut offers = Offers::<Lessons>::new();
        match self.in_sight() {
            Desk::Empty => {
                offers.add(NEW_LESSON, |_, cx| cx.guard(TAB, Threat::Opening, Step::New));
                offers.add_if(!matches!(self.desk, Desk::Empty), BACK_TO_LESSON, |this, _| this.sight = Sight::Desk);
                return offers.into_any();
            }
            Desk::Presenting(presenter, _) => {
                let index = presenter.index;
                offers.include(presenter.offers(), Lessons::presenter);
                offers.add_if(cx.has_class, HAND_OUT, move |this, cx| {
                    cx.pass(HandOut {
                        title: this.name(),
                        pages: this.document.pages(),
                        shown: index,
                        course: this.course,
                    });
                });
                offers.add_if(self.course.is_none(), EDIT, move |this, cx| this.make(index, cx));
                if let Some(lesson) = self.course {
                    offers.add(COPY_LESSON, move |this, cx| {
                        this.make(index, cx);
                        this.say(Caption::for_teacher(say!("course-copied")).with_detail(say!("course-copied-detail")));
                    });
                    let is_taught = course::is_taught(lesson, &cx.settings);
                    offers.add_choice(MARK_TAUGHT, is_taught, move |_, cx| course::set_taught(lesson, !is_taught, cx));
                }
            }
            Desk::Making(maker) => {
                offers.include(maker.offers(), Lessons::maker);
                offers.add(PRESENT, |this, cx| this.present(0, cx));
            }
        }
        offers.add(SHELF, |this, _| this.sight = shelf());
        offers.add(LESSON_SHEET, Lessons::ask_about_worksheet);
        offers.into_any()
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.presenter().into_iter().for_each(|presenter| presenter.touch(touch, cx));
        self.maker().into_iter().for_each(|maker| maker.touch(touch, cx));
    }

    fn say(&mut self, caption: Caption) {
        match (&mut self.sight, &mut self.desk) {
            (Sight::Desk, Desk::Presenting(presenter, _)) => presenter.say(caption),
            (Sight::Desk, Desk::Making(maker)) => maker.caption = caption,
            (sight, _) => *sight = Sight::Shelf(caption),
        }
    }

    fn entrances(&self) -> Offers<dyn Any> {
        let mut offers = Offers::<Lessons>::new();
        offers.add(ADD_TO_LESSON, Lessons::add_board);
        offers.into_any()
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        self.presenter().into_iter().for_each(|presenter| presenter.choose(tool, cx));
        self.maker().into_iter().for_each(|maker| maker.choose(tool, cx));
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        if self.presenter().is_some() && character.is_alphanumeric() {
            cx.effects.push(Effect::Panel(Letter::new(PanelRequest::StartTyping(character))));
        }
    }

    fn receive(&mut self, letter: &mut Letter, cx: &mut Context) {
        match &mut self.desk {
            Desk::Empty => {}
            Desk::Presenting(presenter, _) => presenter.receive(letter, cx),
            Desk::Making(maker) => maker.receive(letter),
        }
        if let Some(Present(document)) = letter.take() {
            cx.guard(TAB, Threat::Opening, Step::Open(Box::new(document)));
        }
        let name = |this: &Lessons| matches!(this.desk, Desk::Presenting(..)).then(|| this.name());
        if let Some(spotlight) = letter.take_if(|it: &Spotlight| Some(&it.title) == name(self).as_ref()) {
            self.sight = Sight::Desk;
            cx.show(TAB);
            self.presenter().into_iter().for_each(|presenter| presenter.put_in_spotlight(&spotlight, cx));
        }
        letter.take().into_iter().for_each(|input| self.hear(input, cx));
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let Desk::Presenting(presenter, _) = self.in_sight() else { return None };
        presenter.wake_at(cx).filter(|_| cx.shown == TAB)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.wake_at(cx).is_some_and(|due| due <= cx.now) {
            self.presenter().into_iter().for_each(|presenter| presenter.catch_up(cx));
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let (index, pages) = match &mut self.desk {
            Desk::Empty => return,
            Desk::Presenting(presenter, _) => (Some(presenter.index), presenter.pages.len()),
            Desk::Making(maker) => {
                maker.settle(&mut self.document, cx);
                (None, self.document.pages().len())
            }
        };
        self.document.path().inspect(|path| shelf::mark(path, index, pages, cx));
        self.course.take_if(|_| self.document.is_unsaved() || self.document.path().is_some());
        self.course.zip(index).inspect(|&(lesson, index)| course::mark(lesson, index, pages, cx));
    }

    fn speak_anew(&mut self, cx: &mut Context) {
        let Desk::Presenting(presenter, _) = &mut self.desk else { return };
        if let Some(lesson) = self.course {
            self.document = Document::of_lesson(lesson.pages()).titled(lesson.numbered_title());
            presenter.pages = self.document.pages();
        }
        presenter.hear(Input::TurnTo(presenter.index), cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.requests.push_back(Request::Uncover);
        if self.maker().is_some() {
            cx.tool = Tool::Hand;
        }
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn Editor> {
        Some(self)
    }
}

impl Editor for Lessons {
    fn document(&self) -> &Document {
        &self.document
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    fn at_stake(&self, _: Threat) -> Option<Stake> {
        self.document.is_unsaved().then_some(Stake::Lesson)
    }

    fn claim(&self, document: &Document, cx: &Context) -> Option<Claim> {
        let is_in_sight = cx.shown == TAB && !document.is_only_on_the_board();
        is_in_sight.then_some(Claim::InSight).or(page::has_task_tag(document.record()).then_some(Claim::ItsKind))
    }

    fn take_in(&mut self, pasted: &Document, cx: &mut Context) -> bool {
        let leaves: Vec<Leaf> = pasted.copy_as_lesson().pages().leaves().collect();
        self.maker().map(|maker| maker.paste(leaves, cx)).is_some()
    }

    fn open(&mut self, document: Document, _: &Cleared, cx: &mut Context) {
        (self.document, self.course, self.desk) = (document.holding_a_lesson(), None, Desk::Empty);
        let (path, pages) = (self.document.path(), self.document.pages().len());
        let wanted = self.wanted.take().filter(|wanted| Some(&*wanted.0) == path).map(|wanted| wanted.1.get());
        let kept = path.and_then(|path| shelf::page_to_go_on_at(path, pages, cx));
        if self.document.is_unsaved() {
            return self.make(self.document.page(), cx);
        }
        self.present_at(wanted, kept, cx);
    }

    fn proceed(&mut self, mut step: Letter, _: &Cleared, cx: &mut Context) {
        let Some(step) = step.take() else { return };
        (self.course, self.desk) = (None, Desk::Empty);
        match step {
            Step::Course(lesson, page) => {
                (self.document, self.course) =
                    (Document::of_lesson(lesson.pages()).titled(lesson.numbered_title()), Some(lesson));
                let kept = course::page_to_go_on_at(lesson, &cx.settings);
                self.present_at(page.map(NonZeroUsize::get), kept, cx);
                if page.is_none() && kept.is_none() {
                    self.say(Caption::for_teacher(say!("course-begins")).with_detail(say!("course-begins-detail")));
                }
            }
            Step::New => {
                self.document = blank_lesson();
                self.make(0, cx);
            }
            Step::Open(document) => {
                self.document = *document;
                self.present(self.document.page(), cx);
            }
        }
    }
}
