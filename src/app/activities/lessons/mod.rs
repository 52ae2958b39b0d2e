//! Lessons: a shelf, and one open lesson that is either being presented or being made.

pub mod commands;
mod course;
mod file_use;
mod handing_out;
mod maker;
mod presenter;
mod shelf;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use commands::*;
use file_use::UseQuestion;
use maker::{History, Maker};
pub use maker::{THUMBNAILS, task_choices};
use presenter::{Presenter, Recall};
pub use shelf::lesson_name;

use crate::app::activity::{Activity, Editor, Suitability};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::{Effect, LessonsRequest};
use crate::app::event::{Answer, LessonsInput, Tool, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::request::{AppRequest, LessonsStep};
use crate::app::steps::ESCAPE;
use crate::app::tab::Tab;
use crate::app::view::{Caption, Panel, ShelfView, Showing};
use crate::course::Lesson;
use crate::course::placement;
use crate::notation::{Binder, TakenAs};
use crate::rules::{Color, Position};
use crate::school::GroupId;
use crate::teach::lesson::{Staging, page};
use crate::text::say;

pub struct Lessons {
    document: Document,
    /// The lesson of the course that the document still is.
    course: Option<&'static Lesson>,
    /// Whose place in the course the shown page is.
    audience: CourseAudience,
    lesson: OpenLesson,
    sight: InSight,
    staging: Staging,
    use_question: UseQuestion,
    /// The page that was asked for in a file that is still being read.
    wanted: Option<(PathBuf, NonZeroUsize)>,
}

enum OpenLesson {
    None,
    /// The maker's steps are kept, so that Undo still works after a look at the lesson.
    Presenting(Box<Presenter>, History),
    Making(Box<Maker>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CourseAudience {
    /// The chosen group's place has yet to be read.
    Unknown,
    Known(Option<GroupId>),
}

enum InSight {
    Shelf(Caption),
    Lesson,
}

fn blank_lesson() -> Document {
    Document::of_lesson(Binder::of([maker::blank_page()]))
}

fn placement_test() -> Document {
    Document::of_lesson(placement::pages()).titled(placement::title())
}

fn shelf() -> InSight {
    InSight::Shelf(Caption::new(say!("shelf-welcome")).with_detail(say!("shelf-welcome-detail")))
}

impl Lessons {
    pub fn new() -> Lessons {
        Lessons {
            document: blank_lesson(),
            course: None,
            audience: CourseAudience::Unknown,
            lesson: OpenLesson::None,
            sight: shelf(),
            staging: Staging::default(),
            use_question: UseQuestion::NotRaised,
            wanted: None,
        }
    }

    fn name(&self) -> String {
        self.own_name().unwrap_or_else(|| say!("nameless-lesson"))
    }

    fn own_name(&self) -> Option<String> {
        self.document.path().map(lesson_name).or_else(|| self.document.title().map(Into::into))
    }

    fn is_the_teachers_own(&self) -> bool {
        self.document.is_unsaved() || self.document.path().is_some()
    }

    fn in_sight(&self) -> &OpenLesson {
        if matches!(self.sight, InSight::Lesson) { &self.lesson } else { &OpenLesson::None }
    }

    fn presenter(&mut self) -> Option<&mut Presenter> {
        match (&self.sight, &mut self.lesson) {
            (InSight::Lesson, OpenLesson::Presenting(presenter, _)) => Some(presenter),
            _ => None,
        }
    }

    fn maker(&mut self) -> Option<&mut Maker> {
        match (&self.sight, &mut self.lesson) {
            (InSight::Lesson, OpenLesson::Making(maker)) => Some(maker),
            _ => None,
        }
    }

    fn take_history(&mut self) -> History {
        match std::mem::replace(&mut self.lesson, OpenLesson::None) {
            OpenLesson::None => History::default(),
            OpenLesson::Presenting(_, history) => history,
            OpenLesson::Making(maker) => maker.history,
        }
    }

    /// The pages as the class gets them, on the wall, on tablets and on paper.
    fn staged_pages(&self) -> Binder {
        self.staging.apply(self.document.pages())
    }

    /// Takes another document, and forgets all that was about the last one.
    fn begin_with(&mut self, document: Document, cx: &mut Context) {
        cx.closing_game = None;
        let taken_as = document.path().and_then(|path| file_use::recall(path, cx));
        self.document = document;
        self.course = None;
        self.lesson = OpenLesson::None;
        self.staging = Staging { taken_as, ..Staging::default() };
        self.use_question = match taken_as {
            Some(_) => UseQuestion::Closed,
            None if file_use::is_raised_by(&self.document.pages()) => UseQuestion::Asking,
            None => UseQuestion::NotRaised,
        };
    }

    fn is_asking_about_use(&self) -> bool {
        self.use_question == UseQuestion::Asking && matches!(self.in_sight(), OpenLesson::Presenting(..))
    }

    fn take_as(&mut self, taken_as: TakenAs, cx: &mut Context) {
        self.use_question = UseQuestion::Closed;
        self.staging.taken_as = Some(taken_as);
        self.restage(cx);
    }

    fn give_the_class(&mut self, side: Color, index: usize, cx: &mut Context) {
        self.staging.sides.insert(index, side);
        self.restage(cx);
    }

    /// Shows the same page anew, as it is now to be taken.
    fn restage(&mut self, cx: &mut Context) {
        let pages = self.staged_pages();
        if let OpenLesson::Presenting(presenter, _) = &mut self.lesson {
            presenter.show_anew(pages, cx);
        }
    }

    fn present(&mut self, index: usize, cx: &mut Context) {
        let presenter = Box::new(Presenter::new(self.staged_pages(), index, cx));
        self.lesson = OpenLesson::Presenting(presenter, self.take_history());
        self.sight = InSight::Lesson;
    }

    /// Presents at the page of the `wanted` number, or else at the index where it stopped.
    fn present_at(&mut self, wanted: Option<usize>, kept: Option<usize>, cx: &mut Context) {
        let pages = self.document.pages().len();
        self.present(wanted.map(|number| number.min(pages) - 1).or(kept).unwrap_or(0), cx);
        let course = self.course;
        if let Some(group) = cx.group()
            && let Some(presenter) = self.presenter().filter(|presenter| presenter.index == 0)
        {
            presenter.recall = Recall::begin(course, group, cx);
        }
        if let Some(number) = wanted.filter(|&number| number > pages) {
            self.say(Caption::warning(say!("paper-no-such-page", number = number, pages = pages)));
        } else if wanted.is_none() && kept.is_some_and(|index| index > 0) {
            self.say(Caption::new(say!("lesson-goes-on")).with_detail(say!("lesson-goes-on-detail")));
        }
    }

    fn make(&mut self, index: usize, cx: &mut Context) {
        // The maker can move the pages.
        self.staging.sides.clear();
        let maker = Maker::new(self.document.pages(), index, self.staging.clone(), self.take_history(), cx);
        self.lesson = OpenLesson::Making(Box::new(maker));
        self.sight = InSight::Lesson;
    }

    /// Adds the shown board as a page. The tab stays in sight, so that one position after another can be added.
    fn add_board(&mut self, cx: &mut Context) {
        let leaf = maker::page_of(&cx.seen);
        let tool = cx.tool;
        if matches!(self.lesson, OpenLesson::None) {
            self.make(0, cx);
        }
        let added = match &mut self.lesson {
            OpenLesson::Making(maker) => maker.append([leaf], cx),
            OpenLesson::Presenting(presenter, history) => {
                maker::with_more(&self.document.pages(), [leaf]).map(|pages| {
                    history.record(&self.document.pages(), presenter.index, None);
                    self.document.set_pages(pages.clone(), presenter.index);
                    presenter.pages = self.staging.apply(pages);
                    presenter.pages.len()
                })
            }
            OpenLesson::None => return,
        };
        cx.tool = tool;
        cx.say(added.map_or_else(Caption::from, |number| {
            Caption::success(say!("page-added", number = number, name = self.name()))
                .with_detail(say!("page-added-detail"))
        }));
    }

    pub fn hear(&mut self, input: LessonsInput, cx: &mut Context) {
        match input {
            LessonsInput::Open(path, None) if self.document.path() == Some(&path) && self.document.is_unsaved() => {
                self.sight = InSight::Lesson;
            }
            LessonsInput::Open(path, page) => {
                self.wanted = page.map(|page| (path.clone(), page));
                cx.show(Tab::Lessons);
                cx.request(AppRequest::Open(path));
            }
            LessonsInput::Course(lesson, page) => cx.guard(Threat::Opening, LessonsStep::Course(lesson, page)),
            LessonsInput::Typed(_) if self.is_asking_about_use() => {}
            input if let Some(maker) = self.maker() => maker.hear(input, cx),
            input if let Some(presenter) = self.presenter() => presenter.hear(input, cx),
            // The shelf has come into sight since it was sent.
            LessonsInput::TurnTo(_)
            | LessonsInput::Typed(_)
            | LessonsInput::Write(..)
            | LessonsInput::Task(_)
            | LessonsInput::AddTasks(..) => {}
        }
    }

    pub fn proceed(&mut self, step: LessonsStep, _: &Cleared, cx: &mut Context) {
        match step {
            LessonsStep::Course(lesson, page) => {
                self.begin_with(Document::of_lesson(lesson.pages()).titled(lesson.numbered_title()), cx);
                self.course = Some(lesson);
                self.audience = CourseAudience::Unknown;
                if let Some(page) = page {
                    self.audience = CourseAudience::Known(cx.group());
                    self.present_at(Some(page.get()), None, cx);
                } else if !self.go_to_groups_place(lesson, cx) {
                    self.present(0, cx);
                }
            }
            LessonsStep::New => {
                self.begin_with(blank_lesson(), cx);
                self.make(0, cx);
            }
            LessonsStep::Present(document) => {
                self.begin_with(*document, cx);
                self.present(self.document.page(), cx);
            }
        }
    }

    /// Presents a lesson of the course from where the chosen group stopped, and says whether that is known yet.
    fn go_to_groups_place(&mut self, lesson: &Lesson, cx: &mut Context) -> bool {
        let Some(place) = cx.course_place() else { return false };
        let kept = course::page_to_go_on_at(lesson, &place);
        self.audience = CourseAudience::Known(cx.group());
        self.present_at(None, kept, cx);
        if kept.is_none() {
            self.say(Caption::new(say!("course-begins")).with_detail(say!("course-begins-detail")));
        }
        true
    }

    fn shelf_view(&self, caption: &Caption, cx: &Context) -> Showing {
        let open = (!matches!(self.lesson, OpenLesson::None)).then(|| self.name());
        let position = match &self.lesson {
            OpenLesson::None => Position::start(),
            OpenLesson::Presenting(presenter, _) => presenter.showing(cx).scene.position,
            OpenLesson::Making(maker) => maker.showing(cx).scene.position,
        };
        Showing::new(
            position,
            caption,
            Panel::Shelf(ShelfView {
                recent: cx.settings.lessons.clone(),
                course: course::standing(&cx.course_place().unwrap_or_default()),
                open,
            }),
        )
    }
}

impl Activity for Lessons {
    fn showing(&self, cx: &Context) -> Showing {
        match (&self.sight, &self.lesson) {
            (InSight::Shelf(caption), _) => self.shelf_view(caption, cx),
            (_, OpenLesson::None) => self.shelf_view(&Caption::default(), cx),
            (_, OpenLesson::Presenting(presenter, _)) if self.is_asking_about_use() => {
                let caption = Caption::new(say!("file-use-caption"));
                Showing { question: Some(file_use::question()), caption, ..presenter.showing(cx) }
            }
            (_, OpenLesson::Presenting(presenter, _)) => presenter.showing(cx),
            (_, OpenLesson::Making(maker)) => maker.showing(cx),
        }
    }

    fn offers(&self, cx: &Context) -> Offers<Self> {
        let mut offers = Offers::<Lessons>::new();
        match self.in_sight() {
            OpenLesson::None => {
                offers.add(NEW_LESSON, |_, cx| cx.guard(Threat::Opening, LessonsStep::New));
                offers.add(PLACEMENT_TEST, |_, cx| {
                    cx.guard(Threat::Opening, LessonsStep::Present(Box::new(placement_test())));
                });
                offers.add_if(!matches!(self.lesson, OpenLesson::None), BACK_TO_LESSON, |this, _| {
                    this.sight = InSight::Lesson;
                });
                return offers;
            }
            // A step forward would give the answer away.
            OpenLesson::Presenting(..) if self.is_asking_about_use() => {
                offers.add(ESCAPE, |this, cx| this.answer(Answer::Cancel, cx));
                offers.add(SHELF, |this, _| this.sight = shelf());
                return offers;
            }
            OpenLesson::Presenting(presenter, _) => {
                let index = presenter.index;
                offers.include(presenter.offers(), Lessons::presenter);
                if let Some(side) = presenter.other_side() {
                    offers.add(OTHER_SIDE, move |this, cx| this.give_the_class(side, index, cx));
                }
                if self.use_question == UseQuestion::Closed {
                    let is_solving = self.staging.taken_as == Some(TakenAs::Puzzles);
                    let other = if is_solving { TakenAs::Show } else { TakenAs::Puzzles };
                    offers.add_choice(SOLVE_POSITIONS, is_solving, move |this, cx| this.take_as(other, cx));
                }
                offers.include(self.offer_to_hand_out(cx), |this| Some(this));
                offers.add_if(self.course.is_none(), EDIT, move |this, cx| this.make(index, cx));
                if let Some(lesson) = self.course {
                    offers.add(COPY_LESSON, move |this, cx| {
                        this.make(index, cx);
                        this.say(Caption::new(say!("course-copied")).with_detail(say!("course-copied-detail")));
                    });
                    let is_taught = course::is_taught(lesson, &cx.course_place().unwrap_or_default());
                    offers.add_choice(MARK_TAUGHT, is_taught, move |_, cx| course::set_taught(lesson, !is_taught, cx));
                }
            }
            OpenLesson::Making(maker) => {
                offers.include(maker.offers(), Lessons::maker);
                offers.add(PRESENT, |this, cx| this.present(0, cx));
            }
        }
        offers.add(SHELF, |this, _| this.sight = shelf());
        offers.include(Lessons::offers_to_print(cx), |this| Some(this));
        offers
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            _ if let Some(maker) = self.maker() => maker.stop_adding(),
            _ if !self.is_asking_about_use() => {}
            Answer::Yes => self.take_as(TakenAs::Puzzles, cx),
            Answer::No => self.take_as(TakenAs::Show, cx),
            Answer::Cancel => self.use_question = UseQuestion::Closed,
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if self.is_asking_about_use() {
            return;
        }
        if let Some(presenter) = self.presenter() {
            presenter.touch(touch, cx);
        } else if let Some(maker) = self.maker() {
            maker.touch(touch, cx);
        }
    }

    fn say(&mut self, caption: Caption) {
        match (&mut self.sight, &mut self.lesson) {
            (InSight::Lesson, OpenLesson::Presenting(presenter, _)) => presenter.say(caption),
            (InSight::Lesson, OpenLesson::Making(maker)) => maker.caption = caption,
            (sight, _) => *sight = InSight::Shelf(caption),
        }
    }

    fn entrances(&self) -> Offers<Self> {
        let mut offers = Offers::<Lessons>::new();
        offers.add(ADD_TO_LESSON, Lessons::add_board);
        offers
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        if let Some(presenter) = self.presenter() {
            presenter.choose(tool, cx);
        } else if let Some(maker) = self.maker() {
            maker.choose(tool, cx);
        }
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        if self.presenter().is_some() && character.is_alphanumeric() {
            cx.effects.push(Effect::LessonsPanel(LessonsRequest::StartTyping(character)));
        }
    }

    fn take_replies(&mut self, cx: &mut Context) {
        match &mut self.lesson {
            OpenLesson::None => {}
            OpenLesson::Presenting(presenter, _) => presenter.take_replies(cx),
            OpenLesson::Making(maker) => maker.take_replies(cx),
        }
    }

    fn asking(&self) -> Option<Asking> {
        let OpenLesson::Presenting(presenter, _) = self.in_sight() else { return None };
        let mut asking = presenter.asking()?;
        asking.source.lesson = Some(self.name());
        Some(asking)
    }

    fn hear_room(&mut self, answers: &RoomAnswers, cx: &mut Context) {
        if let OpenLesson::Presenting(presenter, _) = &mut self.lesson {
            presenter.hear_room(answers, cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let OpenLesson::Presenting(presenter, _) = self.in_sight() else { return None };
        presenter.wake_at(cx).filter(|_| cx.shown == Tab::Lessons)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.wake_at(cx).is_some_and(|due| due <= cx.now)
            && let Some(presenter) = self.presenter()
        {
            presenter.catch_up(cx);
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        cx.course_lesson = self.course;
        let (index, pages) = match &mut self.lesson {
            OpenLesson::None => return,
            OpenLesson::Presenting(presenter, _) => (Some(presenter.index), presenter.pages.len()),
            OpenLesson::Making(maker) => {
                maker.settle(&mut self.document, cx);
                (None, self.document.pages().len())
            }
        };
        if let Some(path) = self.document.path() {
            shelf::mark(path, index, pages, cx);
            if let Some(taken_as) = self.staging.taken_as.filter(|&it| Some(it) != file_use::recall(path, cx)) {
                file_use::remember(path, taken_as, cx);
            }
        }
        if self.use_question == UseQuestion::NotRaised
            && matches!(&self.lesson, OpenLesson::Presenting(presenter, _) if presenter.shows_an_undecided_page())
        {
            self.use_question = UseQuestion::Asking;
        }
        if self.is_the_teachers_own() {
            self.course = None;
        }
        if let Some(lesson) = self.course
            && let Some(index) = index
        {
            if self.audience == CourseAudience::Known(cx.group()) {
                course::mark(lesson, index, pages, cx);
            } else if matches!(self.sight, InSight::Lesson) {
                // One group's page must not become another's place.
                self.go_to_groups_place(lesson, cx);
            }
        }
    }

    fn speak_anew(&mut self, _: &mut Context) {
        let is_the_teachers_own = self.is_the_teachers_own();
        let OpenLesson::Presenting(presenter, _) = &mut self.lesson else { return };
        if let Some(lesson) = self.course {
            self.document = Document::of_lesson(lesson.pages()).titled(lesson.numbered_title());
        } else if !is_the_teachers_own && placement::is_the_test(&self.document.pages()) {
            self.document = placement_test();
        }
        presenter.reword(self.staging.apply(self.document.pages()));
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.request(AppRequest::Uncover);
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

    fn suitability(&self, document: &Document, cx: &Context) -> Option<Suitability> {
        if cx.shown == Tab::Lessons && !document.is_only_on_the_board() {
            return Some(Suitability::InSight);
        }
        page::has_task_tag(document.record()).then_some(Suitability::ItsKind)
    }

    fn take_in(&mut self, pasted: &Document, cx: &mut Context) -> bool {
        let Some(maker) = self.maker() else { return false };
        maker.paste(pasted.copy_as_lesson().pages().leaves().collect(), cx);
        true
    }

    fn open(&mut self, document: Document, _: &Cleared, cx: &mut Context) {
        self.begin_with(document.holding_a_lesson(), cx);
        let path = self.document.path();
        let pages = self.document.pages().len();
        let wanted = self.wanted.take().filter(|wanted| Some(&*wanted.0) == path).map(|wanted| wanted.1.get());
        let kept = path.and_then(|path| shelf::page_to_go_on_at(path, pages, cx));
        if self.document.is_unsaved() {
            self.make(self.document.page(), cx);
        } else {
            self.present_at(wanted, kept, cx);
        }
    }
}
