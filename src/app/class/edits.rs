//! Changes to groups and pupils. Each is made on the school's thread, and is told of once it is on the disk.

use super::ClassTab;
use super::choice;
use super::register::RegisterPage;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::view::Caption;
use crate::board::animal_name;
use crate::class::Order;
use crate::school::{Enrolment, Erasure, GroupId, Name, Pupil, PupilChange, PupilId, School, SchoolFault};
use crate::text::{Language, Reason, say, sentences};
use crate::work::Inbox;

#[derive(Default)]
pub struct Edits {
    outcomes: Inbox<Edited>,
}

pub enum Edited {
    Enrolled(Result<Vec<Enrolment>, SchoolFault>),
    /// The pupil as they were, and as they are.
    Pupil(Result<[Pupil; 2], SchoolFault>),
    GroupRenamed(Result<(), SchoolFault>),
    Erased(Erasure, Result<(), SchoolFault>),
}

impl Edits {
    pub fn enrol(
        &self,
        job: impl FnOnce(&mut School) -> Result<Vec<Enrolment>, SchoolFault> + Send + 'static,
        cx: &mut Context,
    ) {
        cx.ask_school(&self.outcomes, |school| Edited::Enrolled(job(school)));
    }

    pub fn change_pupil(&self, pupil: PupilId, change: PupilChange, cx: &mut Context) {
        cx.ask_school(&self.outcomes, move |school| Edited::Pupil(school.change_pupil(pupil, &change)));
    }

    pub fn move_pupil(&self, pupil: PupilId, group: GroupId, cx: &mut Context) {
        self.change_pupil(pupil, PupilChange::Move(group), cx);
    }

    pub fn set_language(&self, pupil: PupilId, language: Option<Language>, cx: &mut Context) {
        self.change_pupil(pupil, PupilChange::Speak(language.map(|it| it.code().into())), cx);
    }

    pub fn rename_group(&self, group: GroupId, name: Name, cx: &mut Context) {
        cx.ask_school(&self.outcomes, move |school| Edited::GroupRenamed(school.rename_group(group, &name)));
    }

    pub fn erase(&self, erasure: Erasure, cx: &mut Context) {
        cx.say(Caption::new(say!("erasing")));
        cx.ask_school(&self.outcomes, move |school| Edited::Erased(erasure, school.erase(erasure)));
    }

    pub fn take_outcome(&self) -> Option<Edited> {
        self.outcomes.take()
    }
}

impl ClassTab {
    pub(super) fn follow_edit(&mut self, edited: Edited, cx: &mut Context) {
        match edited {
            Edited::Enrolled(Ok(enrolments)) => self.follow_enrolment(&enrolments, cx),
            Edited::Enrolled(Err(fault)) if self.enrolling.is_open() => self.enrolling.refuse(fault.say()),
            Edited::Pupil(Ok([before, after])) => self.follow_change(&before, &after, cx),
            Edited::GroupRenamed(Ok(())) => cx.say(Caption::success(say!("renamed"))),
            Edited::Erased(erasure, Ok(())) => {
                self.follow_erasure(erasure, cx);
                cx.say(Caption::success(say!("erased")));
            }
            Edited::Erased(erasure, Err(fault @ SchoolFault::TracesKept(_))) => {
                self.follow_erasure(erasure, cx);
                cx.complain(say!("not-wholly-erased"), fault.say());
            }
            Edited::Enrolled(Err(fault))
            | Edited::Pupil(Err(fault))
            | Edited::GroupRenamed(Err(fault))
            | Edited::Erased(_, Err(fault)) => cx.complain(say!("records-unchanged"), fault.say()),
        }
        self.register.read_again();
        self.playtime.read_again();
        self.tablets.renew_roster(cx);
    }

    fn follow_enrolment(&mut self, enrolments: &[Enrolment], cx: &mut Context) {
        self.enrolling.close();
        // An export may have brought a later place in the course.
        cx.group_place = None;
        let added: usize = enrolments.iter().map(|enrolment| enrolment.added).sum();
        cx.say(Caption::success(say!("pupils-added", count = added)).with_detail(say!("pupils-added-detail")));
        let Some(Enrolment { group, .. }) = enrolments.first() else { return };
        self.register.page = RegisterPage::Pupils;
        // A class that is at work keeps its tablets.
        if group.name.is_none() || self.has_class_at_work() {
            self.look_at(Some(group.id).filter(|&id| cx.group() != Some(id)));
        } else {
            choice::choose(Some(group), cx);
            self.look_at(None);
        }
    }

    fn follow_change(&mut self, before: &Pupil, after: &Pupil, cx: &mut Context) {
        let name = animal_name(before.animal);
        let group = self.chooser.with_id(after.group).and_then(|group| group.name.as_ref());
        let news = match group {
            Some(group) if before.group != after.group => {
                self.register.page = RegisterPage::Pupils;
                self.free_visitor(after.id, cx);
                say!("pupil-moved", name = &name, group = group.as_str())
            }
            _ if after.is_archived && !before.is_archived => say!("pupil-archived", name = &name),
            _ if before.is_archived && !after.is_archived => say!("pupil-is-back", name = &name),
            _ if before.name == after.name && before.language != after.language => {
                say!("pupil-language-set", name = &name)
            }
            _ => say!("renamed"),
        };
        let new_animal =
            (before.animal != after.animal).then(|| say!("pupil-new-animal", name = animal_name(after.animal)));
        cx.say(Caption::success(news).with_detail(sentences(new_animal)));
    }

    /// The room learns of a group's pupils from its roster. Visitors have none.
    fn free_visitor(&self, pupil: PupilId, cx: &mut Context) {
        if self.tablets.session.as_ref().is_some_and(|session| session.named_group().is_none()) {
            cx.effects.push(Effect::Class(Order::Free(pupil)));
        }
    }

    fn follow_erasure(&mut self, erasure: Erasure, cx: &mut Context) {
        match erasure {
            Erasure::Group(group) => {
                if self.tablets.session.as_ref().is_some_and(|session| session.group == group) {
                    self.tablets.close(cx);
                }
                if cx.group() == Some(group) {
                    choice::choose(None, cx);
                }
                self.look_at(None);
            }
            Erasure::Pupil(pupil) => {
                self.free_visitor(pupil, cx);
                self.register.page = RegisterPage::Pupils;
            }
            Erasure::Results(_, set) => {
                if let Some(session) = &mut self.tablets.session {
                    session.handing_out.forget(set);
                    cx.effects.push(Effect::Class(Order::Forget(set)));
                }
            }
        }
    }
}
