//! Going over the game that is on the table.

use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::Answer;
use crate::app::guard::Threat;
use crate::app::request::LessonsStep;
use crate::app::view::{Caption, Question};
use crate::game::Record;
use crate::notation::{Binder, one_line};
use crate::teach::review::{Review, review};
use crate::text::review::{page_of, page_of_praise};
use crate::text::say;
use crate::work::Job;

/// The share of the time that finding the moments takes. Making their pages takes the rest.
const FINDING: f32 = 0.75;

/// A review that is being worked out. Dropping it cancels the work.
pub struct Reviewing {
    job: Job<Vec<Record>>,
    title: String,
}

impl Reviewing {
    pub fn start(record: Record, cx: &mut Context) -> Reviewing {
        let player = |tag| record.tag(tag).map(one_line);
        let title = player("White").zip(player("Black")).map_or_else(
            || say!("review-name"),
            |(white, black)| say!("review-name-players", white = white, black = black),
        );
        let job = cx.search(move |progress| {
            let Review { moments, praise } = review(&record, |share| progress(share * FINDING)).unwrap_or_default();
            let share = |done: usize| FINDING + (1.0 - FINDING) * done as f32 / moments.len() as f32;
            let wanted = moments.iter().enumerate().take_while(|(done, _)| progress(share(*done)).is_continue());
            // The lesson ends on what went well.
            wanted.map(|(_, moment)| page_of(moment)).chain(praise.iter().map(page_of_praise)).collect::<Vec<Record>>()
        });
        Reviewing { job, title }
    }

    pub fn question(&self) -> Question {
        let answers = vec![(say!("cancel"), Answer::Cancel)];
        let progress = Some(self.job.progress().unwrap_or(0.0));
        Question { answers, progress, ..Question::bare(say!("review-running")) }
    }

    /// Says whether the work is done.
    pub fn take_reply(&mut self, cx: &mut Context) -> bool {
        let Some(pages) = self.job.take() else { return false };
        if pages.is_empty() {
            cx.say(Caption::success(say!("review-none")));
        } else {
            let lesson = Document::of_lesson(Binder::of(pages.into_iter().map(Into::into))).titled(self.title.clone());
            cx.guard(Threat::Opening, LessonsStep::Present(Box::new(lesson)));
        }
        true
    }
}
