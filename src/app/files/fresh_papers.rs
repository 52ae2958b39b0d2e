//! Homework and tests as files. Making them searches, so it is not for the GTK thread.

use std::path::Path;

use crate::app::event::{HomeworkMedium, HomeworkOrder};
use crate::class::{assignments, is_web_page, take_home_page, topic_of};
use crate::course::syllabus;
use crate::paper::{FreshSheets, Paper, PrintError, Worksheet};
use crate::school::tutor::GroupSkills;
use crate::school::{Entry, GroupId};
use crate::text::{Reason, say};
use crate::work::Progress;

#[derive(Clone)]
pub enum FreshPaper {
    Homework(HomeworkOrder),
    Test { term: usize, group: Option<GroupId> },
}

impl FreshPaper {
    pub fn group(&self) -> Option<GroupId> {
        match self {
            FreshPaper::Homework(order) => order.group,
            FreshPaper::Test { group, .. } => *group,
        }
    }

    pub fn title(&self) -> String {
        match self {
            FreshPaper::Homework(order) => say!("homework-title", title = &order.title),
            FreshPaper::Test { term, .. } => syllabus::test_title(*term).say(),
        }
    }

    pub fn is_web_page(&self) -> bool {
        matches!(self, FreshPaper::Homework(order) if order.medium == HomeworkMedium::WebPage)
    }

    /// The file's bytes, and what the records need to know of it.
    pub fn make(
        &self,
        group: Option<&GroupSkills>,
        path: &Path,
        progress: Progress,
    ) -> Result<(Vec<u8>, Vec<Entry>), String> {
        let seed = Worksheet::random_seed();
        let sheets = match self {
            FreshPaper::Test { term, .. } => FreshSheets::test(*term, group),
            FreshPaper::Homework(HomeworkOrder { title, pages, course, level, .. }) => {
                let own_tasks = if course.is_some() { Vec::new() } else { assignments(pages, 0, |_| progress(0.0)) };
                let topic = topic_of(title, *course, &own_tasks);
                let tasks = topic.homework(*level, group);
                match (self.is_web_page(), is_web_page(path)) {
                    _ if tasks.is_empty() => return Err(PrintError::NoSkills.say()),
                    (true, false) => return Err(say!("homework-page-ending")),
                    (true, true) => {
                        let page = take_home_page(&topic.homework_title().say(), &tasks, seed, progress);
                        return Ok((page.ok_or_else(|| PrintError::Cancelled.say())?.into_bytes(), Vec::new()));
                    }
                    (false, _) => FreshSheets::homework(&topic, *level, group),
                }
            }
        };
        Worksheet::check_name(path)
            .and_then(|()| sheets.make(Paper::usual(), seed, progress))
            .map_err(|error| error.say())
    }
}
