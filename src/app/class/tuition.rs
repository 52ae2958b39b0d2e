//! What the room needs to give each pupil tasks of their own.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::class::{Order, Tuition, TuitionStart};
use crate::course::syllabus::{self, Topic};
use crate::school::tutor::GroupSkills;
use crate::school::{GroupId, SetId, Timestamp};
use crate::work::Inbox;

/// The tutor is wanted with the handout of this set.
pub struct TuitionWish {
    pub set: SetId,
    pub topic: Option<Topic>,
    pub start: TuitionStart,
}

#[derive(Default)]
pub struct TuitionOrders {
    read: Inbox<(TuitionWish, Timestamp, Option<GroupSkills>)>,
}

impl TuitionOrders {
    pub fn place(&self, wish: TuitionWish, group: GroupId, cx: &mut Context) {
        // With no records to read, as for visitors who have only just come, everyone starts from nothing.
        cx.ask_school(&self.read, move |school| {
            let skills = school.skills(group, Some(wish.set)).ok();
            (wish, (school.clock)(), skills)
        });
    }

    /// `out` is the set that is on the tablets now.
    pub fn take_replies(&self, out: Option<SetId>, cx: &mut Context) {
        while let Some((TuitionWish { set, topic, start }, now, skills)) = self.read.take() {
            if out != Some(set) {
                continue;
            }
            let stored = skills.as_ref().filter(|it| it.group.name.is_some()).map(|it| it.place.clone());
            let syllabus =
                syllabus::for_the_tutor(&stored.or_else(|| cx.course_place()).unwrap_or_default(), topic.as_ref());
            let learners =
                skills.into_iter().flat_map(|it| it.pupils).map(|(pupil, learner)| (pupil.id, learner)).collect();
            cx.effects.push(Effect::Class(Order::Tutor(Box::new(Tuition { syllabus, learners, now, start }))));
        }
    }
}
