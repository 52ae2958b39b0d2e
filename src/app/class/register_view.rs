//! The register's pages, as data for the window.

use super::ClassTab;
use super::play::Calling;
use super::register::RegisterPage;
use crate::app::context::Context;
use crate::app::event::NamesPlace;
use crate::app::view::{
    Caption, CardState, ColumnTarget, GroupEntry, PupilCard, PupilTag, RegisterBody, RegisterView, StandingsTable,
    TableColumn, TableRow,
};
use crate::board::animal_name;
use crate::class::SeatReport;
use crate::school::{MOST_TASKS, Overview, Pupil, PupilYear, SetKind, SetResults, Standing, TaskCounts};
use crate::text::school::{commonest_slip, mistake_sentence, set_label, task_labels};
use crate::text::{Reason, say};

/// Whether pupils go by their names, or by their animals'.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    RealNames,
    Animals,
}

impl Naming {
    pub fn tag(self, pupil: &Pupil) -> PupilTag {
        let name = pupil.name.as_ref().filter(|_| self == Naming::RealNames);
        let label = name.map_or_else(|| animal_name(pupil.animal), ToString::to_string);
        PupilTag { id: pupil.id, animal: pupil.animal, label }
    }
}

impl ClassTab {
    pub(super) fn register_view(&self, place: NamesPlace, cx: &Context) -> RegisterView {
        let shows_names = self.names.contains(&place);
        let live = self.tablets.session.as_ref().map(|session| session.group);
        let shown =
            self.register.overview().map(|overview| overview.group.id).or(self.register.elsewhere).or(cx.group());
        let earlier = self.chooser.groups.iter().filter(|group| group.name.is_none() && Some(group.id) != live);
        let earlier_visitors: Vec<GroupEntry> = earlier
            .map(|group| GroupEntry {
                id: Some(group.id),
                label: group.since.written("%Y-%m-%d %H:%M"),
                is_current: Some(group.id) == shown,
            })
            .collect();
        let is_live_visitors = shown == live && cx.group().is_none();
        let mut view = RegisterView {
            groups: self.chooser.entries(shown.filter(|_| !is_live_visitors)),
            earlier_visitors,
            shows_names,
            body: RegisterBody::Words(String::new()),
            sets: Vec::new(),
            shown_set: None,
            summary: String::new(),
            leaders: Vec::new(),
            needs_help: Vec::new(),
            mistake: None,
        };
        let calling = if shows_names { Calling::WholeNames } else { Calling::usual(cx) };
        match &self.register.read {
            Some(Ok(_)) if self.register.page == RegisterPage::Games && self.can_play() => {
                view.body = self.playtime.body(calling, cx);
                view.summary = if self.playtime.round().is_some() { String::new() } else { self.playtime.plan(cx) };
            }
            Some(Ok(_)) if self.register.page == RegisterPage::Standings && self.can_play() => {
                self.playtime.fill_standings(&mut view, place, calling);
            }
            Some(Ok(records)) => {
                self.fill(
                    &mut view,
                    &records.overview,
                    if shows_names { Naming::RealNames } else { Naming::Animals },
                    place,
                );
            }
            Some(Err(fault)) => view.body = RegisterBody::Words(fault.say()),
            None if self.register.is_waiting() => {}
            None if live.is_some() => view.body = RegisterBody::Words(say!("register-empty")),
            None => view.body = RegisterBody::Words(say!("register-welcome")),
        }
        view
    }

    fn fill(&self, view: &mut RegisterView, overview: &Overview, naming: Naming, place: NamesPlace) {
        let in_need =
            || overview.members().filter(|year| year.needs_help).map(|year| naming.tag(&year.pupil)).collect();
        let no_mistake = || if self.is_ticking() { String::new() } else { say!("no-mistake") };
        match (self.register.page, self.register.results()) {
            (RegisterPage::Pupil(pupil), _) if let Some(year) = overview.year_of(pupil) => {
                view.body = RegisterBody::Pupil(self.pupil_page(year, overview, naming, place));
            }
            _ if overview.pupils.is_empty() => {
                let words =
                    if overview.group.name.is_some() { say!("register-no-pupils") } else { say!("register-empty") };
                view.body = RegisterBody::Words(words);
            }
            (RegisterPage::Correcting(claimed), _) if let Some(year) = overview.year_of(claimed) => {
                view.summary = say!("correcting", name = naming.tag(&year.pupil).label);
                view.body = RegisterBody::Cards(overview.members().map(|it| self.card(it, overview, naming)).collect());
            }
            (
                RegisterPage::Pupils
                | RegisterPage::Games
                | RegisterPage::Standings
                | RegisterPage::Pupil(_)
                | RegisterPage::Correcting(_),
                _,
            ) => {
                let cards: Vec<PupilCard> =
                    overview.pupils.iter().map(|year| self.card(year, overview, naming)).collect();
                let here =
                    cards.iter().filter(|card| !matches!(card.state, CardState::Away | CardState::Archived)).count();
                view.summary = say!("register-here", count = here, pupils = overview.members().count());
                view.body = RegisterBody::Cards(cards);
            }
            (RegisterPage::Skills, _) => self.fill_skills(view, naming),
            (RegisterPage::Results | RegisterPage::Year, None)
                if self.register.page == RegisterPage::Results || overview.total().tried() == 0 =>
            {
                view.body = RegisterBody::Words(say!("register-no-results"));
            }
            (RegisterPage::Results, Some(results)) => {
                view.sets = overview.sets.iter().rev().map(|set| (set.id, set_label(set))).collect();
                view.shown_set = self.register.chosen_set();
                view.body = results_body(overview, results, naming);
                view.needs_help = in_need();
                view.mistake = Some(mistake_sentence(results).unwrap_or_else(no_mistake));
            }
            (RegisterPage::Results | RegisterPage::Year, _) => {
                let total = overview.total();
                let percent = total.percent_at_once().unwrap_or(0);
                view.summary =
                    say!("year-summary", days = overview.days.len(), count = total.solved(), percent = percent);
                view.body = RegisterBody::Table(year_table(overview, naming));
                view.needs_help = in_need();
                view.mistake = Some(overview.commonest_slip().map_or_else(no_mistake, commonest_slip));
            }
        }
    }

    fn card(&self, year: &PupilYear, overview: &Overview, naming: Naming) -> PupilCard {
        let state = match self.seat_of(year.pupil.id) {
            _ if year.pupil.is_archived => CardState::Archived,
            _ if self.playtime.has_left(year.pupil.id) => CardState::Left,
            Some(SeatReport { is_connected: false, .. }) => CardState::Asleep,
            Some(SeatReport { is_shared: true, .. }) => CardState::SharesTablet,
            Some(_) => CardState::OnTablet,
            None if year.present.contains(&overview.today) => CardState::Here,
            None => CardState::Away,
        };
        PupilCard { tag: naming.tag(&year.pupil), state }
    }

    /// The caption, while nothing else has been said: what a tap does on this page.
    pub(super) fn advice(&self, cx: &Context) -> Caption {
        let Some(overview) = self.register.overview() else { return Caption::new(say!("advice-no-group")) };
        let (headline, detail) = match self.register.page {
            RegisterPage::Pupils if overview.group.name.is_none() => (say!("visitors"), say!("advice-visitors")),
            RegisterPage::Pupils
                if self.can_play() && !self.playtime.is_paired() && overview.days.contains(&overview.today) =>
            {
                (say!("advice-who-is-here"), self.playtime.plan(cx))
            }
            RegisterPage::Pupils => (say!("advice-who-is-here"), say!("advice-who-is-here-detail")),
            RegisterPage::Games => return self.playtime.advice(cx),
            RegisterPage::Standings => self.playtime.about_the_standings(),
            RegisterPage::Results if self.is_ticking() => (say!("advice-tick"), say!("advice-tick-detail")),
            RegisterPage::Results => (say!("advice-results"), say!("advice-results-detail")),
            RegisterPage::Year => (say!("advice-year"), say!("advice-year-detail")),
            RegisterPage::Skills => return self.skills_advice(),
            RegisterPage::Pupil(_) => (say!("advice-pupil"), say!("advice-pupil-detail")),
            RegisterPage::Correcting(_) => (say!("advice-correcting"), say!("advice-correcting-detail")),
        };
        Caption::new(headline).with_detail(detail)
    }
}

fn results_body(overview: &Overview, results: &SetResults, naming: Naming) -> RegisterBody {
    let pupils = overview.pupils.iter().map(|year| &year.pupil);
    let pupils = pupils.filter(|pupil| !pupil.is_archived || results.facts.contains_key(&pupil.id));
    let row = |pupil: &Pupil| TableRow {
        tag: naming.tag(pupil),
        standings: results.efforts(pupil.id).iter().map(|effort| effort.standing()).collect(),
    };
    if results.set.kind == SetKind::Sheet {
        let card = |row: TableRow| PupilCard { state: CardState::Ticked(row.standings[0]), tag: row.tag };
        return RegisterBody::Cards(pupils.map(row).map(card).collect());
    }
    let labels = (0..=u8::MAX).zip(task_labels(results.columns())).take(MOST_TASKS);
    let columns = labels.map(|(place, (label, name))| TableColumn { label, name, target: ColumnTarget::Task(place) });
    RegisterBody::Table(StandingsTable { columns: columns.collect(), rows: pupils.map(row).collect() })
}

/// Each cell is one pupil's whole set. There is room for the latest ones.
fn year_table(overview: &Overview, naming: Naming) -> StandingsTable {
    let first = overview.sets.len().saturating_sub(MOST_TASKS);
    let sets = &overview.sets[first..];
    let columns = (first + 1..).zip(sets).map(|(number, set)| TableColumn {
        label: number.to_string(),
        name: set_label(set),
        target: ColumnTarget::Set(set.id),
    });
    let row = |year: &PupilYear| {
        let standing = |id| year.by_set.get(id).copied().map_or(Standing::NotBegun, TaskCounts::on_the_whole);
        TableRow { tag: naming.tag(&year.pupil), standings: sets.iter().map(|set| standing(&set.id)).collect() }
    };
    StandingsTable { columns: columns.collect(), rows: overview.members().map(row).collect() }
}
