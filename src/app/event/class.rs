//! What the Class tab, its forms and the choice of group tell the app.

use super::play::PlayInput;
use crate::school::{GroupId, Name, NameOrder, PupilId, SetId};
use crate::teach::skills::Skill;
use crate::text::Language;

#[derive(Debug)]
pub enum ClassInput {
    /// The list of groups in the top bar is being opened.
    ListGroups,
    /// This group is to be taught, or else visitors.
    Choose(Option<GroupId>),
    /// Earlier visitors are to be looked at.
    LookAt(GroupId),
    ShowSet(SetId),
    /// What a tap on a pupil's card does depends on the page.
    Tap(PupilId),
    OpenPupil(PupilId),
    /// A pupil's position in the task at this place goes on the wall.
    Spotlight(PupilId, u8),
    /// Fresh tasks of this skill go on the wall.
    Teach(Skill),
    /// The test of this term goes to the tablets.
    Test(usize),
    MovePupil(PupilId, GroupId),
    /// `None` is the wall's language.
    PupilSpeaks(PupilId, Option<Language>),
    Named(NameOf, Name),
    ShowNames(NamesPlace, Screens),
    HideNames(NamesPlace),
    Enrol(EnrolInput),
    Play(PlayInput),
}

/// What a name is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOf {
    Group(GroupId),
    Pupil(PupilId),
    NewSheet(GroupId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamesPlace {
    Wall,
    OwnWindow,
}

/// Whether the teacher has a screen that the class cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screens {
    One,
    Several,
}

/// What is done in the form that takes a class list.
#[derive(Debug)]
pub enum EnrolInput {
    Typed(String),
    Order(NameOrder),
    Namesakes(Namesakes),
    /// Saves, with this text in the field for the group's name.
    Save(String),
    Cancel,
}

/// What becomes of a name that a pupil of the group has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namesakes {
    LeftOut,
    Added,
}
