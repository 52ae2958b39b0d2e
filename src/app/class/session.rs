//! A class that is in.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::asking::{self, Asked};
use super::register::Register;
use crate::app::command::Command;
use crate::app::context::{Context, Generation};
use crate::app::effect::Effect;
use crate::app::event::Letter;
use crate::app::job::Job;
use crate::app::parts::handover::HandOut;
use crate::app::steps::PAUSE;
use crate::app::view::{AskingStage, Audience, Caption, View};
use crate::class::{Assignment, Order, Report, Tally, Wall, assignments};
use crate::course::Lesson;
use crate::store::Roll;
use crate::teach::lesson::Exercise;
use crate::text::say;

/// If nobody has come by then, the wall says what may be wrong.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The roll's age tells whether a class is the same one after a restart.
const BETWEEN_ROLL_CALLS: Duration = Duration::from_secs(60);

pub struct Session {
    pub generation: Generation,
    /// Empty until it listens.
    pub addresses: Vec<SocketAddr>,
    pub opened: Instant,
    pub is_inviting: bool,
    pub report: Report,
    pub asked: Option<Asked>,
    /// The id of the results, and the lesson that their tasks were made from.
    handed_out: Option<(u32, HandOut)>,
    pub preparing: Option<(HandOut, Job)>,
    shown: Option<Wall>,
    roll_kept: Instant,
}

impl Session {
    pub fn new(roll: Roll, cx: &mut Context) -> Session {
        let (addresses, asked, handed_out, preparing, shown) = Default::default();
        let report = Report { roll, here: Vec::new(), tally: None, results: None };
        let (generation, opened) = (cx.next_generation(), cx.now);
        Session {
            generation,
            addresses,
            opened,
            is_inviting: true,
            report,
            asked,
            handed_out,
            preparing,
            shown,
            roll_kept: opened,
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
        cx.keep(move |store, _| store.class.keep_roll(&roll));
    }

    pub fn wake_at(&self, now: Instant) -> Instant {
        let roll_call = self.roll_kept + BETWEEN_ROLL_CALLS;
        Some(self.opened + PATIENCE).filter(|&due| due > now).map_or(roll_call, |due| due.min(roll_call))
    }

    /// The id of the results that are being worked on.
    pub fn handed_out(&self) -> Option<u32> {
        self.handed_out.as_ref().map(|&(id, _)| id)
    }

    pub fn prepare(&mut self, lesson: HandOut, cx: &mut Context) {
        let (pages, shown) = (lesson.pages.clone(), lesson.shown);
        self.preparing = Some((lesson, Job::start(cx, move |progress| assignments(&pages, shown, progress))));
    }

    pub fn speak_anew(&mut self, cx: &mut Context) {
        if let Some((_, lesson)) = self.handed_out.clone() {
            self.prepare(HandOut { pages: lesson.course.map_or(lesson.pages, Lesson::pages), ..lesson }, cx);
        }
    }

    pub fn receive(&mut self, letter: &mut Letter, register: &mut Register, cx: &mut Context) {
        let Some(tasks) = self.preparing.as_mut().and_then(|(_, job)| job.receive::<Vec<Assignment>>(letter)) else {
            return;
        };
        let Some((lesson, _)) = self.preparing.take() else { return };
        if tasks.is_empty() {
            return cx.say(Caption::warning(say!("nothing-to-hand-out")));
        }
        let results = register.begin(self.report.roll.class, lesson.title.clone(), &tasks, cx);
        (self.handed_out, self.is_inviting) = (Some((results.id, lesson)), false);
        cx.say(Caption::new(say!("handed-out", count = tasks.len())).with_detail(say!("handed-out-detail")));
        cx.effects.push(Effect::Class(Order::HandOut(tasks.into(), results)));
    }

    pub fn collect(&mut self, cx: &mut Context) {
        (self.handed_out, self.preparing) = (None, None);
        cx.effects.push(Effect::Class(Order::Collect));
        cx.say(Caption::for_teacher(say!("collected")));
    }

    /// Of the question that is in sight.
    pub fn tally(&self) -> Option<&Tally> {
        let asked = self.asked.as_ref().filter(|asked| asked.stage.is_some())?;
        self.report.tally.as_ref().filter(|tally| tally.question == asked.question.id)
    }

    pub fn has_answers(&self) -> bool {
        self.tally().is_some_and(|tally| tally.begun > 0)
    }

    /// Page Down would play the answer, and the tally must be seen on the board before that.
    pub fn is_holding_back_the_answer(&self) -> bool {
        let is_open_move = |it: &Asked| {
            it.stage == Some(AskingStage::Open)
                && !it.question.is_revealed
                && matches!(it.question.exercise, Exercise::Move(_))
        };
        self.has_answers() && self.asked.as_ref().is_some_and(is_open_move)
    }

    pub fn reveal(&mut self) {
        self.asked.iter_mut().for_each(|asked| asked.question.is_revealed = true);
    }

    pub fn show_reveal(&self, view: &mut View) {
        let revealed = self.asked.as_ref().filter(|asked| asked.question.is_revealed && self.has_answers());
        revealed.zip(self.tally()).into_iter().for_each(|(asked, tally)| asked.show(tally, view));
    }

    pub fn follow(&mut self, mut view: View, cx: &mut Context) -> Option<Command> {
        if self.roll_kept + BETWEEN_ROLL_CALLS <= cx.now {
            self.keep_roll(cx);
        }
        let was_open = self.asked.as_ref().is_some_and(|asked| !asked.question.is_revealed);
        self.asked = asking::follow(self.asked.take(), &view).filter(|_| self.handed_out.is_none());
        self.show_reveal(&mut view);
        let question = self.asked.as_ref().filter(|asked| asked.stage.is_some()).map(|asked| asked.question.clone());
        // A countdown would walk the piece away from its tally.
        let must_hold = was_open
            && self.has_answers()
            && question.as_ref().is_some_and(|it| it.is_revealed && matches!(it.exercise, Exercise::Pick(_)));
        let caption = match view.caption.audience {
            Audience::Everyone => view.caption.headline,
            Audience::Teacher => say!("tablet-watch"),
        };
        let wall = Wall { scene: view.scene, words: view.words, caption, question };
        if self.shown.as_ref() != Some(&wall) {
            cx.effects.push(Effect::Class(Order::Show(Box::new(self.shown.insert(wall).clone()))));
        }
        must_hold.then_some(PAUSE)
    }
}
