//! Handing a lesson's tasks out: they are worked out, and the group either goes on with them or starts afresh.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::commands::{COLLECT, HAND_OUT_AFRESH, OWN_TASKS};
use super::term_test::{OwnTasks, TermTest, TestNews};
use super::tuition::TuitionWish;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::offers::Offers;
use crate::app::request::HandOut;
use crate::app::view::{Caption, Question};
use crate::class::{Assignment, Handout, Order, Report, TuitionStart, assignments, topic_of};
use crate::course::syllabus::{self, Topic};
use crate::course::{self, Lesson};
use crate::notation::{Binder, Leaf, Library};
use crate::school::{ClaimedFact, Day, GroupId, LiveHandout, PupilId, SchoolFault, SetId, SetKind, SetResults, TaskId};
use crate::text::{Reason, say};
use crate::work::{Inbox, Job};

#[derive(Default)]
pub struct HandingOut {
    last: Option<LastHandout>,
    step: HandoutStep,
    /// A set that has just gone out, and whether the teacher has asked for that.
    pub news: Option<(SetId, bool)>,
    pub wish: Option<TuitionWish>,
}

struct LastHandout {
    set: SetId,
    tasks: Vec<TaskId>,
    /// `None` where each pupil has their own tasks.
    lesson: Option<HandOut>,
    kind: SetKind,
    topic: Option<Topic>,
    is_out: bool,
}

#[derive(Default)]
enum HandoutStep {
    #[default]
    Idle,
    Preparing(Occasion, Job<Bundle>),
    /// The records are asked whether the group has had these tasks, and what day it is.
    Looking(Occasion, Box<Bundle>, Inbox<(Day, Result<Option<SetResults>, SchoolFault>)>),
    Asking(Box<Bundle>, Earlier),
    Testing(TermTest),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Asked,
    Afresh,
    /// This set goes on, after a crash or in another language.
    GoesOn(SetId),
}

/// Tasks that are ready to go out.
struct Bundle {
    lesson: HandOut,
    tasks: Vec<Assignment>,
    ids: Vec<TaskId>,
    topic: Topic,
    pgn: String,
}

/// The last time that the group had the same tasks.
struct Earlier {
    set: SetId,
    /// `None` if that was in this very lesson.
    day: Option<Day>,
    facts: BTreeMap<PupilId, Vec<ClaimedFact>>,
}

impl Earlier {
    fn in_this_lesson(set: SetId) -> Earlier {
        Earlier { set, day: None, facts: BTreeMap::new() }
    }

    fn of(results: SetResults) -> Earlier {
        Earlier { set: results.set.id, day: Some(results.set.began.day()), facts: results.facts }
    }
}

impl HandingOut {
    /// The set that is on the tablets.
    pub fn out(&self) -> Option<SetId> {
        self.last.as_ref().filter(|last| last.is_out).map(|last| last.set)
    }

    /// How far the tasks have been worked out, while that goes on.
    pub fn progress(&self) -> Option<Option<f32>> {
        match &self.step {
            HandoutStep::Preparing(_, job) => Some(job.progress()),
            HandoutStep::Testing(test) => Some(test.progress()),
            HandoutStep::Idle | HandoutStep::Looking(..) | HandoutStep::Asking(..) => None,
        }
    }

    /// Whether the tasks that are out are the tutor's, which have no end.
    pub fn is_tutoring(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.is_out && last.kind == SetKind::Tutor)
    }

    pub fn give_test(&mut self, term: usize, group: GroupId, cx: &mut Context) {
        self.step = HandoutStep::Testing(TermTest::begin(term, group, cx));
    }

    fn give_own_tasks(&mut self, cx: &mut Context) {
        let set = SetId::random();
        let topic = cx.course_lesson.map(Topic::of).or_else(|| self.last.take()?.topic);
        self.step = HandoutStep::Idle;
        self.news = Some((set, true));
        self.wish = Some(TuitionWish { set, topic: topic.clone(), start: TuitionStart::AtOnce });
        self.last =
            Some(LastHandout { set, tasks: Vec::new(), lesson: None, kind: SetKind::Tutor, topic, is_out: true });
        cx.say(Caption::new(say!("own-tasks-out")).with_detail(say!("handed-out-detail")));
    }

    pub fn begin(&mut self, lesson: HandOut, cx: &mut Context) {
        self.prepare(lesson, Occasion::Asked, cx);
    }

    pub fn resume(&mut self, LiveHandout { set, pages, lesson }: LiveHandout, cx: &mut Context) {
        let course = course::lessons().iter().find(|it| Some(it.name()) == lesson.as_deref());
        let stored = || Library::load(pages.into(), |_| ControlFlow::Continue(())).ok().map(Binder::Whole);
        if let Some(pages) = course.map(Lesson::pages).or_else(stored) {
            let title = course.map_or_else(|| say!("nameless-lesson"), Lesson::numbered_title);
            self.prepare(HandOut { title, pages, shown: 0, course }, Occasion::GoesOn(set), cx);
        }
    }

    pub fn speak_anew(&mut self, cx: &mut Context) {
        if let Some(LastHandout { set, lesson: Some(lesson), is_out: true, .. }) = &self.last {
            let pages = lesson.course.map_or_else(|| lesson.pages.clone(), Lesson::pages);
            self.prepare(HandOut { pages, ..lesson.clone() }, Occasion::GoesOn(*set), cx);
        }
    }

    /// These results have been erased.
    pub fn forget(&mut self, set: SetId) {
        self.last.take_if(|last| last.set == set);
    }

    fn prepare(&mut self, lesson: HandOut, occasion: Occasion, cx: &mut Context) {
        let job = cx.search(move |progress| {
            let tasks = assignments(&lesson.pages, lesson.shown, progress);
            let ids = tasks.iter().map(|task| TaskId::of(&task.exercise)).collect();
            let leaves = tasks.iter().map(|task| Leaf::Made(task.record.clone()));
            let pgn = if tasks.is_empty() { String::new() } else { Binder::of(leaves).to_pgn() };
            let topic = topic_of(&lesson.title, lesson.course, &tasks);
            Bundle { lesson, tasks, ids, topic, pgn }
        });
        self.step = HandoutStep::Preparing(occasion, job);
    }

    pub fn take_replies(&mut self, group: GroupId, report: &Report, cx: &mut Context) {
        match std::mem::take(&mut self.step) {
            HandoutStep::Preparing(occasion, job) if let Some(bundle) = job.take() => {
                self.take_bundle(Box::new(bundle), occasion, group, report, cx);
            }
            HandoutStep::Looking(occasion, bundle, inbox) if let Some((today, found)) = inbox.take() => {
                let found = found.unwrap_or_else(|fault| {
                    cx.effects.push(Effect::Report(fault.say()));
                    None
                });
                match (occasion, found) {
                    (Occasion::GoesOn(set), Some(found)) if found.set.id == set => {
                        self.send(*bundle, Some(Earlier::of(found)), occasion, cx);
                    }
                    (Occasion::GoesOn(_), _) => {}
                    (_, Some(found))
                        if found.set.began.day() == today && !(found.has_work() && found.is_finished()) =>
                    {
                        self.send(*bundle, Some(Earlier::of(found)), occasion, cx);
                    }
                    (_, Some(found)) if found.has_work() => self.step = HandoutStep::Asking(bundle, Earlier::of(found)),
                    (_, _) => self.send(*bundle, None, occasion, cx),
                }
            }
            HandoutStep::Testing(mut test) => match test.take_reply(cx) {
                None => self.step = HandoutStep::Testing(test),
                Some(TestNews::Failed) => {}
                Some(TestNews::Ready(tasks)) => {
                    self.send_own(SetKind::Test, syllabus::test_title(test.term).say(), tasks, cx);
                    cx.say(Caption::new(say!("test-out")).with_detail(say!("test-out-detail")));
                }
            },
            step => self.step = step,
        }
    }

    fn take_bundle(
        &mut self,
        bundle: Box<Bundle>,
        occasion: Occasion,
        group: GroupId,
        report: &Report,
        cx: &mut Context,
    ) {
        let same =
            self.last.as_ref().filter(|last| last.tasks == bundle.ids).map(|last| Earlier::in_this_lesson(last.set));
        let have_all_finished =
            !report.seats.is_empty() && report.seats.iter().all(|seat| report.finished.contains(&seat.pupil));
        match (occasion, same) {
            _ if bundle.tasks.is_empty() => cx.say(Caption::warning(say!("nothing-to-hand-out"))),
            (Occasion::Afresh, _) => self.send(*bundle, None, occasion, cx),
            (Occasion::Asked, Some(earlier)) if have_all_finished => self.step = HandoutStep::Asking(bundle, earlier),
            (_, Some(earlier)) => self.send(*bundle, Some(earlier), occasion, cx),
            (_, None) => {
                let inbox = Inbox::default();
                let ids = bundle.ids.clone();
                cx.ask_school(&inbox, move |school| ((school.clock)().day(), school.last_handout(group, &ids)));
                self.step = HandoutStep::Looking(occasion, bundle, inbox);
            }
        }
    }

    fn send(&mut self, bundle: Bundle, earlier: Option<Earlier>, occasion: Occasion, cx: &mut Context) {
        let Bundle { lesson, tasks, ids, topic, pgn } = bundle;
        let (set, facts) = earlier.map_or_else(|| (SetId::random(), BTreeMap::new()), |it| (it.set, it.facts));
        let is_asked_for = !matches!(occasion, Occasion::GoesOn(_));
        if is_asked_for {
            cx.say(Caption::new(say!("handed-out", count = tasks.len())).with_detail(say!("handed-out-detail")));
        }
        let live = LiveHandout { set, pages: pgn, lesson: lesson.course.map(|lesson| lesson.name().into()) };
        let handout = Handout {
            live,
            kind: SetKind::Handout,
            title: lesson.title.clone(),
            tasks: tasks.into(),
            own_tasks: BTreeMap::new(),
            earlier: facts,
        };
        cx.effects.push(Effect::Class(Order::HandOut(Box::new(handout))));
        if is_asked_for || self.out() != Some(set) {
            self.news = Some((set, is_asked_for));
        }
        self.keep(LastHandout {
            set,
            tasks: ids,
            lesson: Some(lesson),
            kind: SetKind::Handout,
            topic: Some(topic),
            is_out: true,
        });
    }

    /// Whoever finishes this handout goes on with the tutor.
    fn keep(&mut self, last: LastHandout) {
        self.wish =
            Some(TuitionWish { set: last.set, topic: last.topic.clone(), start: TuitionStart::AfterTheHandout });
        self.last = Some(last);
    }

    /// Hands each of these pupils their own tasks.
    pub fn send_own(&mut self, kind: SetKind, title: String, tasks: OwnTasks, cx: &mut Context) {
        let set = SetId::random();
        let live = LiveHandout { set, pages: String::new(), lesson: None };
        let own_tasks = tasks.into_iter().map(|(pupil, tasks)| (pupil, tasks.into())).collect();
        let handout = Handout { live, kind, title, tasks: [].into(), own_tasks, earlier: BTreeMap::new() };
        cx.effects.push(Effect::Class(Order::HandOut(Box::new(handout))));
        self.news = Some((set, true));
        self.keep(LastHandout {
            set,
            tasks: Vec::new(),
            lesson: None,
            kind,
            topic: cx.course_lesson.map(Topic::of),
            is_out: true,
        });
    }

    pub fn question(&self) -> Option<Question> {
        let HandoutStep::Asking(_, earlier) = &self.step else { return None };
        let text = match &earlier.day {
            Some(day) => say!("handout-had-before", date = day.as_str()),
            None => say!("handout-all-finished"),
        };
        Some(Question::new(text, say!("handout-go-on"), say!("handout-start-afresh")).or_cancel())
    }

    pub fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let HandoutStep::Asking(bundle, earlier) = std::mem::take(&mut self.step) else { return };
        match answer {
            Answer::Yes => self.send(*bundle, Some(earlier), Occasion::Asked, cx),
            Answer::No => self.send(*bundle, None, Occasion::Afresh, cx),
            Answer::Cancel => {}
        }
    }

    pub fn offers(&self) -> Offers<HandingOut> {
        let mut offers = Offers::<HandingOut>::new();
        if let Some(last) = self.last.as_ref().filter(|last| last.is_out) {
            if let Some(lesson) = last.lesson.clone() {
                offers.add(HAND_OUT_AFRESH, |this, cx| this.prepare(lesson, Occasion::Afresh, cx));
            }
            offers.add(COLLECT, HandingOut::collect);
        }
        offers.add_if(matches!(self.step, HandoutStep::Testing(_)), COLLECT, HandingOut::collect);
        offers.add_if(!self.is_tutoring(), OWN_TASKS, HandingOut::give_own_tasks);
        offers
    }

    fn collect(&mut self, cx: &mut Context) {
        self.step = HandoutStep::Idle;
        if let Some(last) = &mut self.last {
            last.is_out = false;
        }
        cx.effects.push(Effect::Class(Order::Collect));
        cx.say(Caption::new(say!("collected")));
    }
}
