//! Groups, results and the school's records, in words.

use super::{Message, Reason, listed, message, moves, say, sentences};
use crate::school::{
    Group, GroupFileFault, LONGEST_NAME, MOST_GROUPS, MOST_PUPILS, MOST_WITH_ARCHIVED, MistakeKind, Name, NameFault,
    SchoolFault, SetKind, SetResults, SetTask, SlipKind, Standing, TaskSet,
};

/// A reason from another computer's export may be of any length.
const LONGEST_REASON: usize = 300;

impl Reason for SchoolFault {
    fn message(&self) -> Message {
        match self {
            SchoolFault::Newer(path) => message!("records-newer", path = path.as_path()),
            SchoolFault::Damaged(path, words) => message!("records-damaged", path = path.as_path(), reason = words),
            SchoolFault::DiskFull => message!("records-disk-full"),
            SchoolFault::Busy => message!("records-busy"),
            SchoolFault::Disk(fault) => fault.message(),
            SchoolFault::Database(words) => message!("disk-other", reason = words),
            SchoolFault::BackupKept(path) => message!("records-backup-kept", path = path.as_path()),
            SchoolFault::TracesKept(cause) => message!("records-traces-kept", reason = cause.message()),
            SchoolFault::Gone => message!("records-gone"),
            SchoolFault::NameTaken(name) => message!("group-name-taken", group = name.as_str()),
            SchoolFault::TooManyGroups => message!("too-many-groups", most = MOST_GROUPS),
            SchoolFault::TooManyPupils => message!("too-many-pupils", most = MOST_PUPILS, all = MOST_WITH_ARCHIVED),
            SchoolFault::NotAnExport(words) => message!("not-an-export", reason = words),
            SchoolFault::WhichPlayer(number) => message!("trf-which-player", number = *number),
            SchoolFault::OtherScoring => message!("trf-other-scoring"),
            SchoolFault::NewerExport => message!("newer-export"),
            SchoolFault::WhichGroup(names) if names.is_empty() => message!("export-has-no-group"),
            SchoolFault::WhichGroup(names) => message!("which-group", list = listed(names.iter().map(Name::to_string))),
        }
    }
}

impl Reason for GroupFileFault {
    fn message(&self) -> Message {
        match self {
            GroupFileFault::List(fault) => fault.message(),
            GroupFileFault::Other(fault) => fault.message(),
        }
    }
}

impl Reason for NameFault {
    fn message(&self) -> Message {
        match self {
            NameFault::Empty => message!("name-empty"),
            NameFault::TooLong => message!("name-too-long", most = LONGEST_NAME),
        }
    }
}

pub fn group_label(group: &Group) -> String {
    let visitors = || say!("visitors-of", date = group.since.written("%Y-%m-%d %H:%M"));
    group.name.as_ref().map_or_else(visitors, Name::to_string)
}

pub fn set_label(set: &TaskSet) -> String {
    let kind = match set.kind {
        SetKind::Handout | SetKind::Tutor | SetKind::Test => "handout",
        SetKind::Polls => "polls",
        SetKind::Sheet => "sheet",
    };
    say!("set-label", kind = kind, title = &set.title, date = set.began.day().as_str())
}

/// For each task a short label, and its name. The questions of one page have letters, and one of no page a number.
pub fn task_labels(tasks: &[SetTask]) -> Vec<(String, String)> {
    let label = |(place, task): (usize, &SetTask)| {
        let Some(page) = task.page else { return ("·".into(), say!("question-number", number = place + 1)) };
        let on_the_page = |tasks: &[SetTask]| tasks.iter().filter(|other| other.page == task.page).count();
        let letter = ('a'..='z').cycle().nth(on_the_page(&tasks[..place])).filter(|_| on_the_page(tasks) > 1);
        let label = format!("{page}{}", String::from_iter(letter));
        (label.clone(), say!("page-number", number = label))
    };
    tasks.iter().enumerate().map(label).collect()
}

pub fn standing_word(standing: Standing) -> String {
    say!("standing", standing = standing.key())
}

/// How far a pupil has come with a skill.
pub fn grasp_word(standing: Standing) -> String {
    say!("grasp", standing = standing.key())
}

/// How a sheet was done.
pub fn tick_word(standing: Standing) -> String {
    say!("tick", standing = standing.key())
}

pub fn slip_words(kind: SlipKind) -> String {
    let key = match kind {
        SlipKind::Illegal => "illegal",
        SlipKind::WrongSquare => "wrong-square",
        SlipKind::MissedSquare => "missed-square",
        SlipKind::OffTask => "off-task",
        SlipKind::NoMate => "no-mate",
        SlipKind::Stalemate => "stalemate",
        SlipKind::LosesMaterial => "loses",
        SlipKind::AllowsMate => "allows-mate",
        SlipKind::MissesGain => "misses-gain",
        SlipKind::SpoilsResult => "result",
        SlipKind::LongWay => "long-way",
    };
    say!("slip-kind", kind = key)
}

pub fn commonest_slip((kind, tasks): (SlipKind, u32)) -> String {
    say!("commonest-slip", kind = slip_words(kind), count = tasks)
}

pub fn mistake_sentence(results: &SetResults) -> Option<String> {
    let mistake = results.mistake.as_ref()?;
    let (_, task) = task_labels(&results.tasks).into_iter().nth(mistake.place.into())?;
    let name = mistake
        .glimpse
        .tried_move()
        .map_or_else(|| mistake.glimpse.answer.chars().take(2).collect(), moves::by_squares);
    let count = mistake.pupils;
    let reason: String = mistake.glimpse.reason.chars().take(LONGEST_REASON).collect();
    let what = match mistake.kind {
        MistakeKind::Chose => say!("tally-mistake", count = count, name = name, reason = reason),
        MistakeKind::Missed => say!("tally-missed", count = count, square = name),
    };
    Some(sentences([say!("commonest-mistake", task = task), what.trim_end().into()]))
}
