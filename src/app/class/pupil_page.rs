//! One pupil's year, in sentences.

use super::ClassTab;
use super::play::Calling;
use super::register_view::Naming;
use crate::app::event::NamesPlace;
use crate::app::view::{PupilPage, WorkLine};
use crate::board::animal_name;
use crate::school::tutor::Learner;
use crate::school::{Overview, PupilYear, SetKind, Standing, TaskSet};
use crate::text::school::{commonest_slip, set_label, tick_word};
use crate::text::skill::title;
use crate::text::{Language, listed, say, sentences};

/// The spreadsheet has the earlier ones.
const MOST_LINES: usize = 60;
const MOST_HARD_SKILLS: usize = 3;

impl ClassTab {
    pub(super) fn pupil_page(
        &self,
        year: &PupilYear,
        overview: &Overview,
        naming: Naming,
        place: NamesPlace,
    ) -> PupilPage {
        let pupil = &year.pupil;
        let calling = if naming == Naming::RealNames { Calling::WholeNames } else { Calling::Animals };
        let facts = [
            (naming == Naming::RealNames).then(|| say!("pupil-animal", name = animal_name(pupil.animal))),
            pupil.is_archived.then(|| say!("pupil-in-archive")),
            Some(say!("pupil-days", count = year.present.len(), days = overview.days.len())),
            year.total.percent_at_once().map(|percent| {
                say!("pupil-tasks", count = year.total.solved(), tasks = year.total.tried(), percent = percent)
            }),
            (year.sheets > 0).then(|| say!("pupil-sheets", count = year.sheets)),
            self.register.skills().and_then(|group| group.learner_of(pupil.id)).and_then(about_skills),
            self.playtime.record_of(pupil.id, place).filter(|_| self.can_play()),
            year.commonest_slip().map(commonest_slip),
            year.needs_help.then(|| say!("pupil-needs-help")),
        ];
        // A group's pupils all have names.
        let others = self.chooser.groups.iter().filter(|group| group.id != pupil.group && pupil.name.is_some());
        PupilPage {
            tag: naming.tag(pupil),
            facts: facts.into_iter().flatten().collect(),
            work: overview.sets.iter().rev().filter_map(|set| work_line(year, set)).take(MOST_LINES).collect(),
            games: if self.can_play() { self.playtime.lines_of(pupil.id, calling) } else { Vec::new() },
            language: pupil.language.as_deref().and_then(Language::named),
            other_groups: others.filter_map(|group| Some((group.id, group.name.as_ref()?.to_string()))).collect(),
        }
    }
}

fn about_skills(learner: &Learner) -> Option<String> {
    let hard = learner.tried().rev().filter(|&skill| learner.standing(skill) == Standing::Stuck);
    let hard = Vec::from_iter(hard.take(MOST_HARD_SKILLS).map(|skill| title(skill).say()));
    let stars = say!("pupil-stars", count = learner.all_stars(), skills = learner.collection().len());
    let trouble = (!hard.is_empty()).then(|| say!("pupil-finds-hard", list = listed(hard)));
    learner.tried().next().map(|_| sentences([stars, trouble.unwrap_or_default()]))
}

fn work_line(year: &PupilYear, set: &TaskSet) -> Option<WorkLine> {
    let counts = *year.by_set.get(&set.id)?;
    let standing = counts.on_the_whole();
    let outcome = match set.kind {
        SetKind::Sheet => tick_word(standing),
        SetKind::Handout | SetKind::Polls | SetKind::Tutor | SetKind::Test => {
            say!("work-outcome", first = counts.at_once, helped = counts.with_help, open = counts.not_solved)
        }
    };
    Some(WorkLine { set: set.id, title: set_label(set), standing, outcome })
}
