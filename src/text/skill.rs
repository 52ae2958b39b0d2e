//! Skills in words, and the page that a fresh task makes.

use super::{Message, message, pattern, say};
use crate::game::{NodeId, Record};
use crate::notation::with_words;
use crate::rules::{Move, Position};
use crate::teach::lesson::{Motif, MotifKind, Task, page, writing};
use crate::teach::skills::{Asked, Fresh, Skill, TaskLevel, TaskProfile};

/// Whether a page's words nudge towards its idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    Guided,
    /// As in a test, where seeing the idea is part of the task.
    Plain,
}

pub fn title(skill: Skill) -> Message {
    message!("skill-title", skill = skill.id())
}

/// What a child who has the skill can do, to follow "Your child can".
pub fn ability(skill: Skill) -> String {
    say!("skill-can", skill = skill.id())
}

/// Advice for any task of the skill.
pub fn nudge(skill: Skill) -> String {
    say!("skill-nudge", skill = skill.id())
}

/// `None` stands for tasks that climb through the levels.
pub fn level_name(level: Option<TaskLevel>) -> String {
    level.map_or_else(|| say!("levels-climbing"), |level| say!("task-level", level = level.number()))
}

fn motif_kind(skill: Skill) -> Option<MotifKind> {
    match skill {
        Skill::FreeCapture => Some(MotifKind::FreeCapture),
        Skill::GoodSwap => Some(MotifKind::GoodSwap),
        Skill::Fork | Skill::KnightFork | Skill::QueenFork | Skill::PawnFork => Some(MotifKind::Fork),
        Skill::Pin => Some(MotifKind::Pin),
        Skill::Skewer => Some(MotifKind::Skewer),
        Skill::Discovery => Some(MotifKind::Discovery),
        _ => None,
    }
}

/// How a move shows the skill, if that can be drawn.
pub fn motif(skill: Skill, position: &Position, mv: Move) -> Option<Motif> {
    Motif::of_kind(motif_kind(skill)?, position, mv)
}

pub fn page_of(Fresh { commission, position, asked }: &Fresh, wording: Wording) -> Record {
    let skill = commission.skill;
    let mut record = Record::new(*position);
    writing::set_title(&mut record, &title(skill).say());
    TaskProfile::write_tags(&mut record, &[skill], Some(commission.level));
    writing::set_move_naming(&mut record, skill.move_naming());
    // These two say something that the board cannot show.
    let has_guards = skill == Skill::StarRoute && position.side(!position.turn()).any();
    if wording == Wording::Guided || skill == Skill::Castling || has_guards {
        record.notes_mut(NodeId::ROOT).comment = with_words("", &nudge(skill));
    }
    let (line, others) = match asked {
        Asked::Query(query) => {
            pattern::ask(&mut record, *query);
            return record;
        }
        Asked::Task(task, line) => {
            writing::set_task(&mut record, task);
            (line, &[][..])
        }
        Asked::Line(line, others) => {
            writing::set_task(&mut record, &Task::Line);
            (line, &others[..])
        }
    };
    let mut end = NodeId::ROOT;
    for &mv in line {
        end = record.add(end, Some(mv));
    }
    for &mv in others {
        let node = record.add(NodeId::ROOT, Some(mv));
        record.notes_mut(node).glyphs.push(page::GOOD_MOVE);
    }
    if let Some(first) = record.next(NodeId::ROOT)
        && let Some(motif) = line.first().and_then(|&mv| motif(skill, position, mv))
    {
        pattern::explain(&mut record, first, motif);
    }
    record
}
