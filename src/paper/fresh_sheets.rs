//! Homework and tests: a few versions of fresh tasks, a copy for each child, and then the key of each version.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::sync::Arc;

use super::generated::of_fresh;
use super::page::{Booklet, SheetOwner};
use super::{Paper, PerPage, PrintError, export};
use crate::course::syllabus::{self, Topic};
use crate::school::tutor::GroupSkills;
use crate::school::{Entry, GroupId, PupilId, SetId, SetKind, SetTask};
use crate::teach::lesson::{Exercise, MoveNaming, Page};
use crate::teach::skills::{Commission, Fresh, Skill, TaskLevel, compose_all};
use crate::text::skill::{Wording, page_of};
use crate::text::{Message, in_language, message, say};
use crate::work::Progress;

/// The shares of the time that composing, and then the children's sheets, take. The keys take the rest.
const COMPOSING: f32 = 0.3;
const COPYING: f32 = 0.3;

pub struct FreshSheets {
    title: Message,
    versions: Vec<Vec<Commission>>,
    copies: Vec<SheetCopy>,
    wording: Wording,
    group: Option<GroupId>,
}

struct SheetCopy {
    version: usize,
    pupil: Option<PupilId>,
    /// Without one, it has a line for the name.
    owner: Option<SheetOwner>,
}

impl FreshSheets {
    /// With a group and no level, each child gets their own level. A sheet does not say which that is.
    pub fn homework(topic: &Topic, level: Option<TaskLevel>, group: Option<&GroupSkills>) -> FreshSheets {
        let mut levels = Vec::new();
        let mut copies = Vec::new();
        for (pupil, learner) in group.iter().flat_map(|group| &group.pupils) {
            let own = level.or_else(|| learner.level_for(&topic.own));
            let version = levels.iter().position(|&known| known == own).unwrap_or(levels.len());
            levels.extend((version == levels.len()).then_some(own));
            copies.push(SheetCopy { version, pupil: Some(pupil.id), owner: Some(SheetOwner::of(pupil)) });
        }
        if group.is_none() {
            levels.push(level);
            copies.push(SheetCopy { version: 0, pupil: None, owner: None });
        }
        FreshSheets {
            title: topic.homework_title(),
            versions: levels.into_iter().map(|level| topic.homework(level, group)).collect(),
            copies,
            wording: Wording::Guided,
            group: group.map(|skills| skills.group.id),
        }
    }

    /// Sheets A and B come in turn and without names, so that they can be given out along the rows. Those for children
    /// with a language of their own have their names, and come last.
    pub fn test(term: usize, group: Option<&GroupSkills>) -> FreshSheets {
        let mut pupils = Vec::from_iter(group.iter().flat_map(|group| &group.pupils).map(|(pupil, _)| Some(pupil)));
        if group.is_none() {
            pupils = vec![None; 2];
        }
        pupils.sort_by_key(|pupil| pupil.is_some_and(|pupil| pupil.language.is_some()));
        let copies = pupils.into_iter().enumerate().map(|(place, pupil)| SheetCopy {
            version: place % 2,
            pupil: pupil.map(|pupil| pupil.id),
            owner: pupil.filter(|pupil| pupil.language.is_some()).map(SheetOwner::of),
        });
        FreshSheets {
            title: syllabus::test_title(term),
            versions: vec![syllabus::test(term); 2],
            copies: copies.collect(),
            wording: Wording::Plain,
            group: group.map(|skills| skills.group.id),
        }
    }

    /// The PDF, and what the records need to know so that its sheets can be ticked.
    pub fn make(&self, paper: Paper, seed: u64, progress: Progress) -> Result<(Vec<u8>, Vec<Entry>), PrintError> {
        let length = self.versions.first().ok_or(PrintError::NoPupils)?.len();
        if length == 0 {
            return Err(PrintError::NoSkills);
        }
        let all = compose_all(&self.versions.concat(), seed, |share| progress(share * COMPOSING));
        let all = all.ok_or(PrintError::Cancelled)?;
        let versions = Vec::from_iter(all.chunks(length));
        let booklet = |version: usize| self.booklet(version, versions[version], paper, seed);
        let mut tell = |share: f32| progress(share).continue_value().ok_or(PrintError::Cancelled);
        let mut booklets = HashMap::new();
        let pdf = export::pdf(paper.size(), |cr| {
            for (done, SheetCopy { version, owner, .. }) in self.copies.iter().enumerate() {
                let share = COMPOSING + COPYING * done as f32 / self.copies.len() as f32;
                let language = owner.as_ref().and_then(|owner| owner.language);
                let own: &Booklet = match booklets.entry((*version, language)) {
                    Slot::Occupied(known) => known.into_mut(),
                    Slot::Vacant(place) => place.insert(in_language(language, || booklet(*version))),
                };
                for sheet in 0..own.sheets() / 2 {
                    in_language(language, || own.draw_sheet(cr, sheet, owner.as_ref(), || tell(share)))?;
                    cr.show_page()?;
                }
            }
            for version in 0..versions.len() {
                let share = COMPOSING + COPYING + (1.0 - COMPOSING - COPYING) * version as f32 / versions.len() as f32;
                let key = booklet(version);
                for sheet in key.sheets() / 2..key.sheets() {
                    key.draw_sheet(cr, sheet, None, || tell(share))?;
                    cr.show_page()?;
                }
            }
            Ok(())
        })?;
        Ok((pdf, self.entries(&versions)))
    }

    fn booklet(&self, version: usize, tasks: &[Fresh], paper: Paper, seed: u64) -> Booklet {
        let title = match ('A'..='Z').nth(version).filter(|_| self.versions.len() > 1) {
            Some(letter) => message!("sheet-version", title = self.title.clone(), letter = letter),
            None => self.title.clone(),
        };
        let latest = tasks.iter().map(|task| task.commission.skill).max();
        let naming = latest.map_or(MoveNaming::Notation, Skill::move_naming);
        Booklet {
            title: title.say(),
            instruction: say!("sheet-lesson-instruction"),
            footer: say!("sheet-footer", title = title, seed = seed.to_string()),
            exercises: tasks.iter().filter_map(|task| of_fresh(task, self.wording, naming)).collect(),
            paper,
            per_page: PerPage::Six,
        }
    }

    fn entries(&self, versions: &[&[Fresh]]) -> Vec<Entry> {
        let Some(group) = self.group else { return Vec::new() };
        let stored = |fresh: &Fresh| {
            let record = Arc::new(page_of(fresh, self.wording));
            let Page { task, start, .. } = Page::of(&record);
            Some(SetTask::of_page(&record, &Exercise::of(&record, &task, start).ok()??, None))
        };
        let tasks = Vec::from_iter(versions.iter().map(|tasks| Vec::from_iter(tasks.iter().filter_map(stored))));
        let id = SetId::random();
        let mut entries = vec![Entry::Set { group, id, kind: SetKind::Sheet, title: self.title.say() }];
        for (pupil, version) in self.copies.iter().filter_map(|copy| Some((copy.pupil?, copy.version))) {
            entries
                .extend((0..).zip(&tasks[version]).map(|(place, task)| Entry::OwnTask(pupil, id, place, task.clone())));
        }
        entries
    }
}
