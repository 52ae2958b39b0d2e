//! A class that is in.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::asking::OpenQuestion;
use super::register::{ClassNow, Register};
use super::{COLLECT, INVITE};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::generation::Generation;
use crate::app::offers::Offers;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::request::HandOut;
use crate::app::view::{Audience, Caption, Showing};
use crate::class::{Assignment, Order, Report, Tally, Wall, assignments};
use crate::course::Lesson;
use crate::store::Roll;
use crate::text::say;
use crate::work::Job;

/// If nobody has come by then, the wall says what may be wrong.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The roll's age tells whether a class is the same one after a restart.
const BETWEEN_ROLL_CALLS: Duration = Duration::from_secs(60);

pub struct Session {
    pub generation: Generation,
    /// The addresses that pupils can reach. There are none until it listens.
    pub addresses: Vec<SocketAddr>,
    pub opened: Instant,
    pub is_inviting: bool,
    pub report: Report,
    pub asked: Option<OpenQuestion>,
    /// The id of the results, and the lesson that their tasks were made from.
    handed_out: Option<(u32, HandOut)>,
    pub preparing: Option<(HandOut, Job<Vec<Assignment>>)>,
    shown: Option<Wall>,
    roll_kept: Instant,
}

impl Session {
    pub fn new(roll: Roll, cx: &mut Context) -> Session {
        Session {
            generation: cx.next_generation(),
            addresses: Vec::new(),
            opened: cx.now,
            is_inviting: true,
            report: Report { roll, here: Vec::new(), tally: None, results: None },
            asked: None,
            handed_out: None,
            preparing: None,
            shown: None,
            roll_kept: cx.now,
        }
    }

    pub fn hear(&mut self, report: Report, cx: &mut Context) {
        if std::mem::replace(&mut self.report, report).roll != self.report.roll {
            self.keep_roll(cx);
        }
    }

    fn keep_roll(&mut self, cx: &mut Context) {
        let roll = self.report.roll.clone();
        self.roll_kept = cx.now;
        cx.keep(move |store| store.class.keep_roll(&roll));
    }

    pub fn wake_at(&self, now: Instant) -> Instant {
        let roll_call = self.roll_kept + BETWEEN_ROLL_CALLS;
        Some(self.opened + PATIENCE).filter(|&due| due > now).map_or(roll_call, |due| due.min(roll_call))
    }

    /// The id of the results that are being worked on.
    pub fn handed_out(&self) -> Option<u32> {
        self.handed_out.as_ref().map(|&(id, _)| id)
    }

    pub fn now(&self) -> ClassNow<'_> {
        ClassNow { report: &self.report, handed_out: self.handed_out() }
    }

    pub fn offers(&self) -> Offers<Session> {
        let mut offers = Offers::<Session>::new();
        offers.add(INVITE, |session, _| session.is_inviting = true);
        offers.add_if(self.handed_out.is_some(), COLLECT, Session::collect);
        offers
    }

    pub fn prepare(&mut self, lesson: HandOut, cx: &mut Context) {
        let pages = lesson.pages.clone();
        let shown = lesson.shown;
        self.preparing = Some((lesson, cx.search(move |progress| assignments(&pages, shown, progress))));
    }

    pub fn speak_anew(&mut self, cx: &mut Context) {
        if let Some((_, lesson)) = self.handed_out.clone() {
            self.prepare(HandOut { pages: lesson.course.map_or(lesson.pages, Lesson::pages), ..lesson }, cx);
        }
    }

    pub fn take_reply(&mut self, register: &mut Register, cx: &mut Context) {
        let Some(tasks) = self.preparing.as_ref().and_then(|(_, job)| job.take()) else {
            return;
        };
        let Some((lesson, _)) = self.preparing.take() else { return };
        if tasks.is_empty() {
            cx.say(Caption::warning(say!("nothing-to-hand-out")));
            return;
        }
        let results = register.begin(self.report.roll.class, lesson.title.clone(), &tasks, cx);
        self.handed_out = Some((results.id, lesson));
        self.is_inviting = false;
        cx.say(Caption::new(say!("handed-out", count = tasks.len())).with_detail(say!("handed-out-detail")));
        cx.effects.push(Effect::Class(Order::HandOut(tasks.into(), results)));
    }

    fn collect(&mut self, cx: &mut Context) {
        self.handed_out = None;
        self.preparing = None;
        cx.effects.push(Effect::Class(Order::Collect));
        cx.say(Caption::for_teacher(say!("collected")));
    }

    /// The tally of the question that is in sight.
    pub fn tally(&self) -> Option<&Tally> {
        let asked = self.asked.as_ref().filter(|asked| asked.stage.is_some())?;
        self.report.tally.as_ref().filter(|tally| tally.question == asked.question.id)
    }

    pub fn has_answers(&self) -> bool {
        self.tally().is_some_and(|tally| tally.begun > 0)
    }

    /// Takes the question that the shown activity asks, and says how the room has answered it.
    pub fn ask(&mut self, asking: Option<Asking>) -> RoomAnswers {
        self.asked = OpenQuestion::follow(self.asked.take(), asking).filter(|_| self.handed_out.is_none());
        let is_revealed = self.asked.as_ref().is_some_and(|asked| asked.question.is_revealed);
        match self.tally().filter(|tally| tally.begun > 0) {
            None => RoomAnswers::None,
            Some(_) if !is_revealed => RoomAnswers::Private,
            Some(tally) if tally.unjudged > 0 => RoomAnswers::BeingJudged,
            Some(tally) => RoomAnswers::Tallied(Box::new(tally.clone())),
        }
    }

    /// Tells the tablets what the wall shows.
    pub fn follow(&mut self, showing: Showing, cx: &mut Context) {
        if self.roll_kept + BETWEEN_ROLL_CALLS <= cx.now {
            self.keep_roll(cx);
        }
        let question = self.asked.as_ref().filter(|asked| asked.stage.is_some()).map(|asked| asked.question.clone());
        let caption = match showing.caption.audience {
            Audience::Everyone => showing.caption.headline,
            Audience::Teacher => say!("tablet-watch"),
        };
        let wall = Wall { scene: showing.scene, words: showing.words, caption, question };
        if self.shown.as_ref() != Some(&wall) {
            cx.effects.push(Effect::Class(Order::Show(Box::new(wall.clone()))));
            self.shown = Some(wall);
        }
    }
}
