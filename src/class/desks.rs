//! A handout: each pupil goes through its tasks at their own pace. Where they are follows from their facts alone, so a
//! desk can be set up again at any time.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::desk::{Desk, Onward};
use super::handout::{Assignment, Handout};
use super::interpreter::Interpreter;
use super::judges::Judges;
use super::protocol::{Act, Button, Remark, Sight};
use super::seating::Sitter;
use crate::board::Scene;
use crate::rules::{Color, Position, Square};
use crate::school::tutor::{Trial, TrialOutcome};
use crate::school::{ClaimedFact, Effort, Entry, Fact, FactKind, GroupId, PupilId, SetId, SetKind, TaskEnd, Timestamp};
use crate::text::{in_language, say};

/// The turns of desks lie above this, and those of the wall's questions below it.
pub const DESK_TURNS: u32 = 1 << 31;
/// A task that has been skipped so often no longer comes round by itself.
const MOST_SKIPS: u32 = 2;
/// Beyond so many facts at one task, only the right answers are kept.
pub const MOST_FACTS: usize = 200;

pub struct Desks {
    pub set: SetId,
    pub is_out: bool,
    kind: SetKind,
    tasks: Arc<[Assignment]>,
    own_tasks: BTreeMap<PupilId, Arc<[Assignment]>>,
    history: BTreeMap<PupilId, Vec<ClaimedFact>>,
    places: HashMap<PupilId, Whereabouts>,
    entries: Vec<(Option<Sitter>, Entry)>,
}

struct Whereabouts {
    sitter: Sitter,
    /// It comes by chance, so that no tap from before a restart is taken for this task's.
    turn: u32,
    /// `None` at the end.
    desk: Option<Desk>,
}

impl Desks {
    /// `earlier` is the same handout as it was out before, perhaps in another language.
    pub fn new(
        Handout { live, kind, title, tasks, own_tasks, earlier: stored }: Handout,
        earlier: Option<Desks>,
        group: GroupId,
    ) -> Desks {
        let set = live.set;
        let mut entries = vec![Entry::Set { group, id: set, kind, title }];
        entries.extend((0..).zip(tasks.iter()).map(|(place, task)| Entry::Task(set, place, task.as_stored())));
        for (&pupil, tasks) in &own_tasks {
            entries.extend(
                (0..).zip(tasks.iter()).map(|(place, task)| Entry::OwnTask(pupil, set, place, task.as_stored())),
            );
        }
        entries.push(Entry::HandedOut(Some(live).filter(|_| own_tasks.is_empty())));
        let (history, mut places) = earlier.map_or((stored, HashMap::new()), |it| (it.history, it.places));
        places.retain(|_, place| place.desk.is_none());
        Desks {
            set,
            is_out: true,
            kind,
            tasks,
            own_tasks,
            history,
            places,
            entries: entries.into_iter().map(|it| (None, it)).collect(),
        }
    }

    /// What is to be stored, each with the pupil who did it.
    pub fn take_entries(&mut self) -> Vec<(Option<Sitter>, Entry)> {
        std::mem::take(&mut self.entries)
    }

    fn tasks_of(&self, pupil: PupilId) -> &[Assignment] {
        self.own_tasks.get(&pupil).unwrap_or(&self.tasks)
    }

    pub fn is_for(&self, pupil: PupilId) -> bool {
        !self.tasks.is_empty() || self.own_tasks.contains_key(&pupil)
    }

    fn facts(&self, pupil: PupilId) -> impl DoubleEndedIterator<Item = &Fact> {
        self.history.get(&pupil).into_iter().flatten().map(|done| &done.fact)
    }

    fn efforts(&self, pupil: PupilId) -> Vec<Effort> {
        Effort::at_each(self.tasks_of(pupil).len(), self.facts(pupil))
    }

    /// Whether the pupil has come to the end, and this is that screen's turn.
    pub fn is_at_the_end(&self, pupil: PupilId, turn: u32) -> bool {
        self.places.get(&pupil).is_some_and(|place| place.desk.is_none() && place.turn == turn)
    }

    /// How the pupil's tasks have gone, for the tutor.
    pub fn trials(&self, pupil: PupilId, at: Timestamp) -> Vec<Trial> {
        let tasks = self.tasks_of(pupil).iter().zip(self.efforts(pupil));
        tasks
            .filter_map(|(task, effort)| {
                Some(Trial { at, outcome: TrialOutcome::of(effort)?, profile: task.profile() })
            })
            .collect()
    }

    pub fn finished(&self) -> Vec<PupilId> {
        let is_finished = |pupil: &PupilId| {
            self.places.get(pupil).is_some_and(|place| place.desk.is_none())
                || self.efforts(*pupil).iter().all(|effort| effort.end == TaskEnd::Solved)
        };
        let with_no_tasks = self.own_tasks.iter().filter(|(_, tasks)| tasks.is_empty()).map(|(&pupil, _)| pupil);
        self.history.keys().copied().filter(is_finished).chain(with_no_tasks).collect()
    }

    fn note(&mut self, sitter: Sitter, fact: Fact) {
        let is_right = matches!(fact.kind, FactKind::Right | FactKind::Solved);
        if is_right || self.facts(sitter.pupil).filter(|other| other.place == fact.place).count() < MOST_FACTS {
            let done = ClaimedFact { claim: Some(sitter.claim), fact };
            self.history.entry(sitter.pupil).or_default().push(done.clone());
            self.entries.push((Some(sitter), Entry::Did(sitter.pupil, self.set, done)));
        }
    }

    /// The next task to go to, from this place on and round again.
    fn next_open(&self, pupil: PupilId, after: Option<usize>) -> Option<usize> {
        let efforts = self.efforts(pupil);
        let first = after.map_or(0, |place| place + 1);
        let mut round = (first..efforts.len()).chain(0..after.unwrap_or(0));
        round.find(|&place| efforts[place].end != TaskEnd::Solved && efforts[place].skips < MOST_SKIPS)
    }

    /// Puts a pupil who has no place yet where their facts leave them.
    fn find_place(&mut self, sitter: Sitter, judges: &mut Judges) {
        if let Some(place) = self.places.get_mut(&sitter.pupil) {
            place.sitter = sitter;
            return;
        }
        let last = self.facts(sitter.pupil).rfind(|fact| usize::from(fact.place) < self.tasks_of(sitter.pupil).len());
        match last.map(|fact| (usize::from(fact.place), fact.kind)) {
            Some((place, FactKind::Skipped | FactKind::Solved)) => {
                self.open(sitter, self.next_open(sitter.pupil, Some(place)), judges);
            }
            Some((place, _)) => self.sit_down(sitter, Some(place), judges),
            None => self.open(sitter, self.next_open(sitter.pupil, None), judges),
        }
    }

    fn open(&mut self, sitter: Sitter, place: Option<usize>, judges: &mut Judges) {
        if let Some(place) = place {
            self.note(sitter, Fact::new(place as u8, FactKind::Opened));
        }
        self.sit_down(sitter, place, judges);
    }

    fn sit_down(&mut self, sitter: Sitter, place: Option<usize>, judges: &mut Judges) {
        let desk = place
            .map(|place| Desk::new(place as u8, &self.tasks_of(sitter.pupil)[place], self.facts(sitter.pupil), judges));
        self.places.insert(sitter.pupil, Whereabouts { sitter, turn: rand::random::<u32>() | DESK_TURNS, desk });
    }

    pub fn act(&mut self, sitter: Sitter, turn: u32, act: Act, judges: &mut Judges) {
        let Some(place) = self.places.get_mut(&sitter.pupil).filter(|place| place.turn == turn) else { return };
        let Some(desk) = &mut place.desk else {
            if act == (Act::Press { button: Button::Again }) {
                let unsolved = self.efforts(sitter.pupil).iter().position(|effort| effort.end != TaskEnd::Solved);
                self.open(sitter, unsolved, judges);
            }
            return;
        };
        if self.kind == SetKind::Test && act == (Act::Press { button: Button::Hint }) {
            return;
        }
        let onward = desk.act(act, judges);
        let at = usize::from(desk.place);
        for fact in desk.take_facts() {
            self.note(sitter, fact);
        }
        if onward == Onward::NextTask {
            self.open(sitter, self.next_open(sitter.pupil, Some(at)), judges);
        }
    }

    /// Gives the pupils whose moves the judge has answered.
    pub fn take_verdicts(&mut self, judges: &mut Judges, interpreter: &Interpreter) -> Vec<PupilId> {
        let mut judged = Vec::new();
        for Whereabouts { sitter, desk, .. } in self.places.values_mut() {
            if let Some(desk) = desk
                && in_language(interpreter.language_of(sitter.pupil), || desk.take_verdict(judges))
            {
                judged.push((*sitter, desk.take_facts()));
            }
        }
        let pupils = judged.iter().map(|(sitter, _)| sitter.pupil).collect();
        for (sitter, facts) in judged {
            for fact in facts {
                self.note(sitter, fact);
            }
        }
        pupils
    }

    /// Sets a pupil's desk up again from their facts, as in another language.
    pub fn clear_desk(&mut self, pupil: PupilId) {
        self.places.retain(|&other, place| other != pupil || place.desk.is_none());
    }

    /// Gives the work that was done under wrong claims to those who did it.
    pub fn correct(&mut self, corrections: &[(Sitter, Option<PupilId>)]) {
        for &(wrong, really) in corrections {
            let own = self.history.entry(wrong.pupil).or_default();
            let work: Vec<ClaimedFact> = own.extract_if(.., |done| done.claim == Some(wrong.claim)).collect();
            self.places.remove(&wrong.pupil);
            if let Some(pupil) = really {
                self.history.entry(pupil).or_default().extend(work);
                self.places.remove(&pupil);
            }
        }
    }

    pub fn sight(&mut self, sitter: Sitter, judges: &mut Judges) -> Sight {
        self.find_place(sitter, judges);
        let efforts = self.efforts(sitter.pupil);
        let Whereabouts { turn, desk, .. } = &self.places[&sitter.pupil];
        let current = desk.as_ref().map(|desk| usize::from(desk.place));
        let dots = efforts.iter().enumerate().map(|(place, it)| (it.standing(), Some(place) == current)).collect();
        let mut sight = Sight { turn: *turn, dots, ..desk.as_ref().map_or_else(|| the_end(&efforts), Desk::sight) };
        sight.buttons.retain(|&button| button != Button::Hint || self.kind != SetKind::Test);
        sight
    }
}

pub fn the_end(efforts: &[Effort]) -> Sight {
    let solved = efforts.iter().filter(|effort| effort.end == TaskEnd::Solved).count();
    let left = efforts.len() - solved;
    let scene = Scene { stars: Square::from_the_middle(solved), ..Scene::new(Position::empty(), Color::White) };
    if left == 0 {
        let praise =
            Remark::right(if solved == 0 { say!("review-none") } else { say!("summary-solved", count = solved) });
        return Sight { prompt: say!("summary-title"), ..Sight::of(scene, praise) };
    }
    let remark = Remark::plain(say!("tablet-some-left", count = left));
    Sight { prompt: say!("tablet-the-end"), buttons: vec![Button::Again], ..Sight::of(scene, remark) }
}
