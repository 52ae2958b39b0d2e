//! What the Class tab has read of one group, and which page of it is shown.

use std::time::{Duration, Instant};

use crate::app::context::Context;
use crate::school::tutor::GroupSkills;
use crate::school::{
    ClaimedFact, Entry, Fact, FactKind, Group, GroupId, Overview, PupilId, School, SchoolFault, SetId, SetKind,
    SetResults, Standing,
};
use crate::work::Inbox;

/// However busy the class is, the records are read no more often.
const BETWEEN_READINGS: Duration = Duration::from_millis(300);
/// Nor for more than one part in so many of the time, since answers wait for the same thread.
const SHARE_OF_THE_TIME: u32 = 5;

/// Every group, and the records of the one that was asked for.
type RegisterReading = Result<(Vec<Group>, Option<GroupRecords>), SchoolFault>;

#[derive(Default)]
pub struct Register {
    pub page: RegisterPage,
    /// The group that is looked at, if it is not the one that is being taught.
    pub elsewhere: Option<GroupId>,
    /// The set whose results are wanted, if not the latest.
    set: Option<SetId>,
    /// How many pages back from the latest skills the table is.
    pub skills_back: usize,
    /// What was last asked for, and what came of it.
    asked: Option<Lookup>,
    pub read: Option<Result<GroupRecords, SchoolFault>>,
    reading: Option<(Instant, Inbox<RegisterReading>)>,
    is_stale: bool,
    next_reading: Option<Instant>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RegisterPage {
    #[default]
    Pupils,
    Games,
    Standings,
    Results,
    Year,
    Skills,
    Pupil(PupilId),
    /// The teacher is to say who really has the tablet that claims this pupil.
    Correcting(PupilId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Lookup {
    /// `None` stands for the latest visitors.
    group: Option<GroupId>,
    set: Option<SetId>,
    /// They take a second pass through the records, which only two pages need.
    wants_skills: bool,
}

pub struct GroupRecords {
    pub overview: Overview,
    pub results: Option<SetResults>,
    pub skills: Option<GroupSkills>,
}

fn read(school: &mut School, lookup: Lookup) -> RegisterReading {
    let groups = school.groups()?;
    let is_wanted = |group: &&Group| lookup.group.map_or(group.name.is_none(), |id| id == group.id);
    let Some(group) = groups.iter().find(is_wanted).map(|group| group.id) else { return Ok((groups, None)) };
    let overview = school.overview(group)?;
    let set = overview.sets.iter().find(|set| Some(set.id) == lookup.set).or(overview.sets.last());
    let results = set.map(|set| school.results(group, set.id)).transpose()?;
    let skills = lookup.wants_skills.then(|| school.skills(group, None)).transpose()?;
    Ok((groups, Some(GroupRecords { overview, results, skills })))
}

impl Register {
    fn records(&self) -> Option<&GroupRecords> {
        self.read.as_ref()?.as_ref().ok()
    }

    pub fn overview(&self) -> Option<&Overview> {
        Some(&self.records()?.overview)
    }

    pub fn results(&self) -> Option<&SetResults> {
        self.records()?.results.as_ref()
    }

    /// The set that was chosen, though its results may still be on their way.
    pub fn chosen_set(&self) -> Option<SetId> {
        let is_there = |id: &SetId| self.overview().is_some_and(|it| it.sets.iter().any(|set| set.id == *id));
        self.set.filter(is_there).or(self.results().map(|results| results.set.id))
    }

    /// The latest sheet that nobody has a tick for, unless it is on the page already.
    pub fn sheet_to_tick(&self) -> Option<SetId> {
        let overview = self.overview()?;
        let sheet = overview.sets.iter().rfind(|set| set.kind == SetKind::Sheet)?.id;
        let is_ticked = overview.pupils.iter().any(|year| year.by_set.contains_key(&sheet));
        (!is_ticked && self.chosen_set() != Some(sheet)).then_some(sheet)
    }

    pub fn skills(&self) -> Option<&GroupSkills> {
        self.records()?.skills.as_ref()
    }

    /// Whether it is yet to be known what there is to show.
    pub fn is_waiting(&self) -> bool {
        self.read.is_none() && self.reading.is_some()
    }

    pub fn look_at(&mut self, elsewhere: Option<GroupId>) {
        self.elsewhere = elsewhere;
        self.set = None;
        self.skills_back = 0;
        if matches!(self.page, RegisterPage::Pupil(_) | RegisterPage::Correcting(_)) {
            self.page = RegisterPage::Pupils;
        }
    }

    pub fn show_set(&mut self, set: SetId) {
        self.set = Some(set);
        self.page = RegisterPage::Results;
    }

    pub fn follow_handout(&mut self, set: SetId) {
        self.elsewhere = None;
        self.show_set(set);
    }

    /// The class has added to the records.
    pub fn go_stale(&mut self) {
        self.is_stale = true;
    }

    /// The teacher has changed the records, so they are read at once, and a reading that is under way is out of date.
    pub fn read_again(&mut self) {
        self.is_stale = true;
        self.reading = None;
        self.next_reading = None;
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.next_reading.filter(|_| self.is_stale && self.reading.is_none())
    }

    /// Has the records read if that is due. `taught` is the group that is in, or else chosen.
    pub fn keep_up(&mut self, taught: Option<GroupId>, cx: &mut Context) {
        let wants_skills = matches!(self.page, RegisterPage::Skills | RegisterPage::Pupil(_));
        let lookup = Lookup { group: self.elsewhere.or(taught), set: self.set, wants_skills };
        if let Some(earlier) = self.asked.replace(lookup).filter(|&earlier| earlier != lookup) {
            self.read_again();
            // No tap may land on the last group's cards.
            if earlier.group != lookup.group {
                self.read = None;
            }
        }
        if self.is_stale && self.reading.is_none() && self.next_reading.is_none_or(|due| due <= cx.now) {
            let inbox = Inbox::default();
            cx.ask_school(&inbox, move |school| read(school, lookup));
            self.reading = Some((cx.now, inbox));
            self.is_stale = false;
        }
    }

    /// Gives every group, if the records have just been read.
    pub fn take_reply(&mut self, cx: &Context) -> Option<Vec<Group>> {
        let (asked_at, inbox) = self.reading.as_ref()?;
        let reply = inbox.take()?;
        self.next_reading = Some(cx.now + BETWEEN_READINGS.max((cx.now - *asked_at) * SHARE_OF_THE_TIME));
        self.reading = None;
        match reply {
            Ok((groups, records)) => {
                self.read = records.map(Ok);
                Some(groups)
            }
            Err(fault) => {
                self.read = Some(Err(fault));
                None
            }
        }
    }

    /// Marks a pupil as here today, or as away. The page shows it at once, without a new reading.
    pub fn set_presence(&mut self, pupil: PupilId, is_here: bool, cx: &mut Context) {
        let Some(Ok(GroupRecords { overview, .. })) = &mut self.read else { return };
        let Some(year) = overview.pupils.iter_mut().find(|year| year.pupil.id == pupil) else { return };
        if is_here {
            year.present.insert(overview.today.clone());
        } else {
            year.present.remove(&overview.today);
        }
        cx.note(if is_here { Entry::Present(pupil, None) } else { Entry::Absent(pupil) });
        self.after_a_tap(cx);
    }

    /// Goes on to a pupil's next tick for the shown sheet: well, with help, hard, and none again.
    pub fn tick(&mut self, pupil: PupilId, cx: &mut Context) {
        let Some(Ok(GroupRecords { results: Some(results), .. })) = &mut self.read else { return };
        let next = match results.efforts(pupil).first().map(|effort| effort.standing()) {
            Some(Standing::AtOnce) => Some(FactKind::DidWithHelp),
            Some(Standing::WithHelp) => Some(FactKind::FoundHard),
            Some(Standing::Stuck) => None,
            _ => Some(FactKind::DidWell),
        };
        let done = next.map(|kind| ClaimedFact { claim: None, fact: Fact::new(0, kind) });
        results.facts.insert(pupil, Vec::from_iter(done.clone()));
        let set = results.set.id;
        cx.note(done.map_or(Entry::Withdrawn(pupil, set, 0), |done| Entry::Did(pupil, set, done)));
        self.after_a_tap(cx);
    }

    fn after_a_tap(&mut self, cx: &Context) {
        self.read_again();
        self.next_reading = Some(cx.now + BETWEEN_READINGS);
    }
}
