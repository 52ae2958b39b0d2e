//! What the Class tab shows. Where names are not shown, it holds none.

use super::class::GroupEntry;
use super::play::{Leader, PictureButton, PlayView};
use super::question::Question;
use crate::school::{Animal, GroupId, NameOrder, PupilId, SetId, Standing};
use crate::teach::skills::Skill;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct RegisterView {
    pub groups: Vec<GroupEntry>,
    pub earlier_visitors: Vec<GroupEntry>,
    pub shows_names: bool,
    pub body: RegisterBody,
    /// The sets whose results can be looked at, the latest first, and which of them are.
    pub sets: Vec<(SetId, String)>,
    pub shown_set: Option<SetId>,
    /// One line above the body: how things stand, or what a tap does.
    pub summary: String,
    pub leaders: Vec<Leader>,
    pub needs_help: Vec<PupilTag>,
    /// `None` on a page that has neither this nor those who need help.
    pub mistake: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RegisterBody {
    /// There is nobody to show, for this reason.
    Words(String),
    Cards(Vec<PupilCard>),
    Table(StandingsTable),
    Pupil(PupilPage),
    Play(Box<PlayView>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilTag {
    pub id: PupilId,
    pub animal: Animal,
    /// Their name, or their animal's.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilCard {
    pub tag: PupilTag,
    pub state: CardState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardState {
    Away,
    Here,
    OnTablet,
    SharesTablet,
    /// The tablet is asleep, or has lost the network.
    Asleep,
    /// They were here, and have gone home early.
    Left,
    Archived,
    /// It says only this.
    Noted(String),
    /// How they did a sheet.
    Ticked(Standing),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingsTable {
    pub columns: Vec<TableColumn>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableColumn {
    /// A number that fits above a cell, and what it stands for.
    pub label: String,
    pub name: String,
    pub target: ColumnTarget,
}

/// What a click on a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnTarget {
    Task(u8),
    Set(SetId),
    Skill(Skill),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub tag: PupilTag,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilPage {
    pub tag: PupilTag,
    /// Whole sentences on their year.
    pub facts: Vec<String>,
    /// Their sets, the latest first.
    pub work: Vec<WorkLine>,
    /// Those whom they are kept apart from, and then their games, the latest first.
    pub games: Vec<PictureButton>,
    /// The groups that they can be moved to.
    pub other_groups: Vec<(GroupId, String)>,
    pub language: Option<Language>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkLine {
    pub set: SetId,
    pub title: String,
    pub standing: Standing,
    pub outcome: String,
}

/// The register in a window for the teacher's own screen.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnRegister {
    pub register: RegisterView,
    pub question: Option<Question>,
}

/// The form that takes a class list, with what has been understood of it.
#[derive(Clone, Debug, PartialEq)]
pub struct EnrolView {
    /// The group that is being added to, unless it is a new one.
    pub group: Option<String>,
    /// What the last file gave, to fill the fields with. The number counts the files.
    pub filled: Option<(u32, FilledFields)>,
    pub names: Vec<String>,
    pub notes: Vec<String>,
    /// `None` where the list itself says which part is the surname.
    pub order: Option<NameOrder>,
    /// How many of the names are in the group already.
    pub namesakes: usize,
    pub complaint: Option<String>,
    pub is_busy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilledFields {
    pub title: String,
    pub text: String,
}
