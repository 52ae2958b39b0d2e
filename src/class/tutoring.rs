//! Tasks of their own: each pupil's next one is chosen from how the last ones went, and is composed then.

use std::collections::{BTreeMap, HashMap};

use super::desk::{Desk, Onward};
use super::desks::{DESK_TURNS, MOST_FACTS};
use super::handout::Assignment;
use super::interpreter::Interpreter;
use super::judges::Judges;
use super::protocol::{Act, Button, Remark, Sight};
use super::seating::Sitter;
use crate::board::Scene;
use crate::rules::{Color, Position};
use crate::school::tutor::{Learner, Syllabus, Trial, TrialOutcome};
use crate::school::{
    ClaimedFact, Effort, Entry, Fact, FactKind, GroupId, MOST_TASKS, PupilId, SetId, SetKind, SetTask, Timestamp,
};
use crate::teach::skills::{Skill, TaskProfile, compose};
use crate::text::skill::{Wording, title};
use crate::text::{self, in_language, say};
use crate::work::Job;

/// The dots show so many of the latest tasks.
const MOST_DOTS: usize = 10;

#[derive(Clone, Debug)]
pub struct Tuition {
    pub syllabus: Syllabus,
    /// What the records know, without the handout that is out. Whoever is not among them starts from nothing.
    pub learners: BTreeMap<PupilId, Learner>,
    pub now: Timestamp,
    pub start: TuitionStart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TuitionStart {
    AfterTheHandout,
    AtOnce,
}

pub struct Tutoring {
    tuition: Tuition,
    group: GroupId,
    stints: HashMap<PupilId, Stint>,
}

/// One pupil's tasks at one sitting. They are a set of their own, so that they can go to another child as a whole.
struct Stint {
    sitter: Sitter,
    learner: Learner,
    now: Timestamp,
    group: GroupId,
    set: SetId,
    /// One for each task so far.
    efforts: Vec<Effort>,
    turn: u32,
    stage: StintStage,
    view: StintView,
    entries: Vec<Entry>,
}

enum StintStage {
    Composing(Job<Option<Assignment>>),
    Working(Box<OwnTask>),
}

struct OwnTask {
    desk: Desk,
    /// It is taken once the task has been counted.
    profile: Option<TaskProfile>,
    facts: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum StintView {
    Task,
    /// A star has been won, which is shown after this task.
    TaskThatWon(Skill),
    Collection(Option<Skill>),
}

fn new_turn() -> u32 {
    rand::random::<u32>() | DESK_TURNS
}

fn composing(learner: &Learner, syllabus: &Syllabus, now: Timestamp, judges: &mut Judges) -> StintStage {
    let commission = learner.next(syllabus, now);
    let language = text::language();
    let make = move || Assignment::of_fresh(&compose(commission?, rand::random()), Wording::Guided, 0);
    StintStage::Composing(judges.start(move || in_language(Some(language), make)))
}

impl Tutoring {
    pub fn new(tuition: Tuition, group: GroupId) -> Tutoring {
        Tutoring { tuition, group, stints: HashMap::new() }
    }

    pub fn now(&self) -> Timestamp {
        self.tuition.now
    }

    pub fn is_for(&self, pupil: PupilId) -> bool {
        self.tuition.start == TuitionStart::AtOnce || self.stints.contains_key(&pupil)
    }

    /// What is to be stored, each with the pupil who did it.
    pub fn take_entries(&mut self) -> Vec<(Option<Sitter>, Entry)> {
        let mut entries = Vec::new();
        for Stint { sitter, entries: own, .. } in self.stints.values_mut() {
            entries.extend(own.drain(..).map(|entry| (Some(*sitter), entry)));
        }
        entries
    }

    /// `handout` is how the tasks have gone that the pupil has just finished.
    pub fn begin(&mut self, sitter: Sitter, handout: &[Trial], judges: &mut Judges) {
        let Tuition { syllabus, learners, now, .. } = &self.tuition;
        let mut learner = learners.get(&sitter.pupil).cloned().unwrap_or_default();
        for trial in handout {
            learner.take(trial);
        }
        let stint = Stint {
            sitter,
            now: *now,
            group: self.group,
            set: SetId::random(),
            efforts: Vec::new(),
            turn: new_turn(),
            stage: composing(&learner, syllabus, *now, judges),
            view: if learner.all_stars() > 0 { StintView::Collection(None) } else { StintView::Task },
            learner,
            entries: Vec::new(),
        };
        self.stints.insert(sitter.pupil, stint);
    }

    pub fn act(&mut self, sitter: Sitter, turn: u32, act: Act, judges: &mut Judges) {
        if let Some(stint) = self.stints.get_mut(&sitter.pupil).filter(|stint| stint.turn == turn) {
            stint.sitter = sitter;
            stint.act(act, &self.tuition.syllabus, judges);
        }
    }

    /// Gives the pupils whose task or verdict has come.
    pub fn take_replies(&mut self, judges: &mut Judges, interpreter: &Interpreter) -> Vec<PupilId> {
        let mut pupils = Vec::new();
        for (&pupil, stint) in &mut self.stints {
            if in_language(interpreter.language_of(pupil), || stint.take_reply(judges)) {
                pupils.push(pupil);
            }
        }
        pupils
    }

    /// What was learnt under a wrong claim is not that pupil's, so both children start again from their records.
    pub fn correct(&mut self, corrections: &[(Sitter, Option<PupilId>)]) {
        for &(wrong, really) in corrections {
            self.stints.retain(|&pupil, _| pupil != wrong.pupil && Some(pupil) != really);
        }
    }

    /// Offers tasks of their own to one who has finished a handout.
    pub fn invite(sight: &mut Sight) {
        sight.words = say!("tutor-invites");
        sight.buttons.push(Button::Next);
    }

    pub fn sight(&mut self, sitter: Sitter, judges: &mut Judges) -> Sight {
        if !self.stints.contains_key(&sitter.pupil) {
            self.begin(sitter, &[], judges);
        }
        self.stints[&sitter.pupil].sight()
    }
}

impl Stint {
    fn act(&mut self, act: Act, syllabus: &Syllabus, judges: &mut Judges) {
        match (self.view, &mut self.stage, act) {
            (StintView::Collection(_), _, Act::Press { button: Button::Next }) => self.view = StintView::Task,
            (StintView::Collection(_), ..) | (_, StintStage::Composing(_), _) => {}
            (_, StintStage::Working(task), Act::Press { button: Button::Collection }) if task.desk.is_solved() => {
                self.go_on(syllabus, judges);
                if self.view == StintView::Task {
                    self.view = StintView::Collection(None);
                }
            }
            (_, StintStage::Working(task), _) => {
                let onward = task.desk.act(act, judges);
                self.file_facts();
                if onward == Onward::NextTask {
                    self.go_on(syllabus, judges);
                }
            }
        }
    }

    fn go_on(&mut self, syllabus: &Syllabus, judges: &mut Judges) {
        self.stage = composing(&self.learner, syllabus, self.now, judges);
        self.turn = new_turn();
        if let StintView::TaskThatWon(skill) = self.view {
            self.view = StintView::Collection(Some(skill));
        }
    }

    fn take_reply(&mut self, judges: &mut Judges) -> bool {
        match &mut self.stage {
            StintStage::Composing(job) => {
                let Some(assignment) = job.take().flatten() else { return false };
                self.open(&assignment, judges);
            }
            StintStage::Working(task) => {
                if !task.desk.take_verdict(judges) {
                    return false;
                }
                self.file_facts();
            }
        }
        true
    }

    fn open(&mut self, assignment: &Assignment, judges: &mut Judges) {
        let place = (self.efforts.len() % MOST_TASKS) as u8;
        if place == 0 {
            self.set = SetId::random();
            let title = in_language(None, || say!("own-tasks-title"));
            self.entries.push(Entry::Set { group: self.group, id: self.set, kind: SetKind::Tutor, title });
        }
        let stored = SetTask { page: None, ..assignment.as_stored() };
        let desk = Desk::new(place, assignment, std::iter::empty(), judges);
        self.stage = StintStage::Working(Box::new(OwnTask { desk, profile: Some(stored.profile.clone()), facts: 0 }));
        self.entries.push(Entry::Task(self.set, place, stored));
        self.efforts.push(Effort::default());
        self.note(Fact::new(place, FactKind::Opened));
    }

    fn note(&mut self, fact: Fact) {
        self.entries.push(Entry::Did(
            self.sitter.pupil,
            self.set,
            ClaimedFact { claim: Some(self.sitter.claim), fact },
        ));
    }

    /// Stores what the desk has to report, and counts the task as soon as it is known how it has gone.
    fn file_facts(&mut self) {
        let (StintStage::Working(task), Some(effort)) = (&mut self.stage, self.efforts.last_mut()) else { return };
        let mut facts = task.desk.take_facts();
        for fact in &facts {
            effort.add(fact.kind, fact.times);
        }
        task.facts += facts.len();
        facts.retain(|fact| task.facts < MOST_FACTS || fact.kind == FactKind::Solved);
        if let Some(outcome) = TrialOutcome::of(*effort)
            && let Some(profile) = task.profile.take()
        {
            let before = self.learner.collection();
            // Each task is a moment later than the last, which tells the tutor their order.
            self.now = self.now.plus_milliseconds(1);
            self.learner.take(&Trial { at: self.now, profile, outcome });
            if let Some((skill, _)) = self.learner.collection().into_iter().find(|badge| !before.contains(badge)) {
                self.view = StintView::TaskThatWon(skill);
            }
        }
        for fact in facts {
            self.note(fact);
        }
    }

    fn sight(&self) -> Sight {
        let empty = Scene::new(Position::empty(), Color::White);
        let mut sight = match (self.view, &self.stage) {
            (StintView::Collection(won), _) => {
                let count = say!("collection-count", count = self.learner.all_stars());
                let news = won.map(|skill| say!("collection-new-star", title = title(skill)));
                let mut collection = self.learner.collection();
                // The newest comes first, where it is seen without scrolling.
                collection.sort_by_key(|&(skill, _)| (Some(skill) != won, std::cmp::Reverse(skill)));
                let remark = Remark::right(text::sentences([news.unwrap_or_default(), count]));
                Sight {
                    prompt: say!("collection"),
                    buttons: vec![Button::Next],
                    collection,
                    ..Sight::of(empty, remark)
                }
            }
            (_, StintStage::Composing(_)) => Sight::of(empty, Remark::plain(say!("tutor-waits"))),
            (_, StintStage::Working(task)) => {
                let mut sight = task.desk.sight();
                if task.desk.is_solved() && self.learner.all_stars() > 0 {
                    sight.buttons.insert(0, Button::Collection);
                }
                sight
            }
        };
        let latest = &self.efforts[self.efforts.len().saturating_sub(MOST_DOTS)..];
        sight.dots = latest.iter().map(|effort| (effort.standing(), false)).collect();
        sight.turn = self.turn;
        sight
    }
}
