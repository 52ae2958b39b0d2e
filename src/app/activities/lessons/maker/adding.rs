//! "Add six tasks".

use super::Maker;
use crate::app::context::Context;
use crate::app::event::Answer;
use crate::app::parts::fresh::{SERIES, fresh_pages};
use crate::app::view::{Caption, Question};
use crate::teach::skills::{Commission, Skill, TaskLevel};
use crate::text::say;
use crate::text::skill::{Wording, title};

impl Maker {
    pub(super) fn add_tasks(&mut self, skill: Skill, level: Option<TaskLevel>, cx: &mut Context) {
        self.adding = Some((skill, fresh_pages(Commission::series(skill, level, SERIES), Wording::Guided, cx)));
    }

    pub fn stop_adding(&mut self) {
        self.adding = None;
    }

    /// It comes only if the work takes long enough to be noticed.
    pub(super) fn question(&self) -> Option<Question> {
        let progress = Some(self.adding.as_ref()?.1.progress()?);
        Some(Question {
            answers: vec![(say!("stop"), Answer::Cancel)],
            progress,
            ..Question::bare(say!("making-tasks"))
        })
    }

    pub(super) fn take_tasks(&mut self, cx: &mut Context) {
        let Some((skill, pages)) = self.adding.as_ref().and_then(|(skill, job)| Some((*skill, job.take()?))) else {
            return;
        };
        self.adding = None;
        let added = self.append(pages.into_iter().map(Into::into), cx);
        self.caption =
            added.map_or_else(Caption::from, |_| Caption::success(say!("tasks-added", title = title(skill))));
    }
}
