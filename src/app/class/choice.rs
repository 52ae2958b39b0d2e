//! The group that is being taught, and the others.

use crate::app::context::Context;
use crate::app::view::{GroupChoice, GroupEntry};
use crate::school::{CoursePlace, Group, GroupId, SchoolFault};
use crate::store::ChosenGroup;
use crate::text::{Reason, say};
use crate::work::Inbox;

type PlaceReply = (GroupId, Result<(Group, CoursePlace), SchoolFault>);

#[derive(Default)]
pub struct GroupChooser {
    /// Every group and every class of visitors, as last read.
    pub groups: Vec<Group>,
    listed: Inbox<Result<Vec<Group>, SchoolFault>>,
    /// The group whose place in the course is being read.
    awaited: Option<GroupId>,
    places: Inbox<PlaceReply>,
}

/// Chooses a group, or else visitors, for this run and the next.
pub fn choose(group: Option<&Group>, cx: &mut Context) {
    let chosen = group.and_then(|group| Some(ChosenGroup { id: group.id.0, name: group.name.as_ref()?.to_string() }));
    cx.remember(move |settings| {
        settings.has_groups |= chosen.is_some();
        settings.group.clone_from(&chosen);
    });
}

impl GroupChooser {
    pub fn list(&mut self, cx: &mut Context) {
        cx.ask_school(&self.listed, |school| school.groups());
    }

    pub fn with_id(&self, id: GroupId) -> Option<&Group> {
        self.groups.iter().find(|group| group.id == id)
    }

    /// Takes the groups as they are now. The chosen one may have been renamed, or erased.
    pub fn take_groups(&mut self, groups: Vec<Group>, cx: &mut Context) {
        self.groups = groups;
        let has_groups = self.groups.iter().any(|group| group.name.is_some());
        cx.remember(move |settings| settings.has_groups = has_groups);
        if let Some(chosen) = cx.group() {
            choose(self.with_id(chosen), cx);
        }
    }

    pub fn read_course_place(&mut self, cx: &mut Context) {
        if let Some(group) = cx.group().filter(|&group| cx.course_place().is_none() && self.awaited != Some(group)) {
            self.awaited = Some(group);
            cx.ask_school(&self.places, move |school| (group, school.course_place(group)));
        }
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        while let Some(listed) = self.listed.take() {
            match listed {
                Ok(groups) => self.take_groups(groups, cx),
                Err(fault) => cx.complain(say!("records-unreadable"), fault.say()),
            }
        }
        while let Some((id, read)) = self.places.take() {
            self.awaited = None;
            match read {
                _ if cx.group() != Some(id) => {}
                Ok((group, place)) => {
                    choose(Some(&group), cx);
                    cx.group_place = Some((id, place));
                }
                Err(SchoolFault::Gone) => choose(None, cx),
                Err(fault) => {
                    // The lesson can be taught all the same.
                    cx.group_place = Some((id, CoursePlace::default()));
                    cx.complain(say!("records-unreadable"), fault.say());
                }
            }
        }
    }

    /// The groups that have a name, and then visitors.
    pub fn entries(&self, current: Option<GroupId>) -> Vec<GroupEntry> {
        let entry = |id, label| GroupEntry { id, label, is_current: id == current };
        let named =
            self.groups.iter().filter_map(|group| Some(entry(Some(group.id), group.name.as_ref()?.to_string())));
        named.chain([entry(None, say!("visitors"))]).collect()
    }

    /// A teacher who has never made a group is shown none of this.
    pub fn view(&self, cx: &Context) -> Option<GroupChoice> {
        let chosen = cx.settings.group.as_ref().map(|group| group.name.clone());
        let chosen = chosen.or_else(|| cx.settings.has_groups.then(|| say!("visitors")))?;
        Some(GroupChoice { chosen, entries: self.entries(cx.group()) })
    }
}
