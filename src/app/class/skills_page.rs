//! Pupils by skills, and what to teach again.

use super::ClassTab;
use super::commands::{EARLIER_SKILLS, LATER_SKILLS, TEACH_AGAIN};
use super::register_view::Naming;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::guard::Threat;
use crate::app::offers::Offers;
use crate::app::parts::fresh::{SERIES, fresh_pages};
use crate::app::request::LessonsStep;
use crate::app::view::{Caption, ColumnTarget, RegisterBody, RegisterView, StandingsTable, TableColumn, TableRow};
use crate::notation::Binder;
use crate::school::tutor::{Learner, Trouble};
use crate::school::{Pupil, Standing};
use crate::teach::skills::{Commission, Skill};
use crate::text::say;
use crate::text::skill::{Wording, title};

/// So many columns fit, with their names below the table.
const MOST_COLUMNS: usize = 10;

impl ClassTab {
    /// The skills that anybody has tried, in pages from the latest back.
    fn skill_pages(&self) -> Vec<Vec<Skill>> {
        let tried = Vec::from_iter(self.register.skills().iter().flat_map(|group| group.tried()));
        tried.rchunks(MOST_COLUMNS).map(<[Skill]>::to_vec).collect()
    }

    pub(super) fn fill_skills(&self, view: &mut RegisterView, naming: Naming) {
        let Some(group) = self.register.skills() else { return };
        let pages = self.skill_pages();
        let Some(skills) = pages.get(self.register.skills_back).or(pages.last()) else {
            view.body = RegisterBody::Words(say!("no-skills-yet"));
            return;
        };
        let columns = (1_usize..).zip(skills).map(|(number, &skill)| TableColumn {
            label: number.to_string(),
            name: title(skill).say(),
            target: ColumnTarget::Skill(skill),
        });
        let row = |(pupil, learner): &(Pupil, Learner)| TableRow {
            tag: naming.tag(pupil),
            standings: skills.iter().map(|&skill| learner.standing(skill)).collect(),
        };
        view.body = RegisterBody::Table(StandingsTable {
            columns: columns.collect(),
            rows: group.pupils.iter().map(row).collect(),
        });
        let trouble = group.to_teach_again();
        let in_need = group.pupils.iter().filter(|(_, learner)| {
            skills
                .iter()
                .chain(trouble.iter().map(|it| &it.skill))
                .any(|&skill| learner.standing(skill) == Standing::Stuck)
        });
        view.needs_help = in_need.map(|(pupil, _)| naming.tag(pupil)).collect();
        view.mistake = Some(match trouble {
            Some(Trouble { skill, find_it_hard, have_tried }) => {
                say!("teach-again-sentence", title = title(skill), count = find_it_hard, pupils = have_tried)
            }
            None => say!("nothing-to-teach-again"),
        });
    }

    pub(super) fn offer_the_skills(&self, offers: &mut Offers<ClassTab>) {
        let back = self.register.skills_back;
        offers.add_if(back + 1 < self.skill_pages().len(), EARLIER_SKILLS, |this, _| this.register.skills_back += 1);
        offers.add_if(back > 0, LATER_SKILLS, |this, _| this.register.skills_back -= 1);
        if let Some(Trouble { skill, .. }) = self.register.skills().and_then(|group| group.to_teach_again()) {
            offers.add(TEACH_AGAIN, move |this, cx| this.teach_again(skill, cx));
        }
    }

    pub(super) fn teach_again(&mut self, skill: Skill, cx: &mut Context) {
        self.again = Some((skill, fresh_pages(Commission::series(skill, None, SERIES), Wording::Guided, cx)));
    }

    pub(super) fn take_tasks_to_teach(&mut self, cx: &mut Context) {
        let Some((skill, pages)) = self.again.as_ref().and_then(|(skill, job)| Some((*skill, job.take()?))) else {
            return;
        };
        self.again = None;
        let lesson = Document::of_lesson(Binder::of(pages.into_iter().map(Into::into)));
        let lesson = lesson.titled(say!("teach-again-title", title = title(skill)));
        cx.guard(Threat::Opening, LessonsStep::Present(Box::new(lesson)));
    }

    pub(super) fn skills_advice(&self) -> Caption {
        match self.again {
            Some(_) => Caption::new(say!("making-tasks")),
            None => Caption::new(say!("advice-skills")).with_detail(say!("advice-skills-detail")),
        }
    }
}
