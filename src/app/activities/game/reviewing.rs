//! Going over the game that is on the table.

use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::{Answer, Letter};
use crate::app::job::Job;
use crate::app::parts::handover::Present;
use crate::app::view::{Caption, Question};
use crate::game::Record;
use crate::notation::{Binder, one_line};
use crate::teach::review::review;
use crate::text::review::page_of;
use crate::text::say;

/// The share of the time that finding the moments takes. Making their pages takes the rest.
const FINDING: f32 = 0.75;

/// Dropping it cancels the work.
pub struct Reviewing {
    job: Job,
    title: String,
}

impl Reviewing {
    pub fn start(record: Record, cx: &mut Context) -> Reviewing {
        let player = |tag| record.tag(tag).map(one_line);
        let title = player("White").zip(player("Black")).map_or_else(
            || say!("review-name"),
            |(white, black)| say!("review-name-players", white = white, black = black),
        );
        let job = Job::start(cx, move |progress| {
            let moments = review(&record, |share| progress(share * FINDING)).unwrap_or_default();
            let share = |done: usize| FINDING + (1.0 - FINDING) * done as f32 / moments.len() as f32;
            let wanted = moments.iter().enumerate().take_while(|(done, _)| progress(share(*done)).is_continue());
            wanted.map(|(_, moment)| page_of(moment)).collect::<Vec<Record>>()
        });
        Reviewing { job, title }
    }

    pub fn question(&self) -> Question {
        let (answers, progress) = (vec![(say!("cancel"), Answer::Cancel)], Some(self.job.progress.unwrap_or(0.0)));
        Question { answers, progress, ..Question::bare(say!("review-running")) }
    }

    /// Says whether the work is done.
    pub fn receive(&mut self, letter: &mut Letter, cx: &mut Context) -> bool {
        let Some(pages) = self.job.receive::<Vec<Record>>(letter) else { return false };
        if pages.is_empty() {
            cx.say(Caption::success(say!("review-none")));
        } else {
            cx.pass(Present(
                Document::of_lesson(Binder::of(pages.into_iter().map(Into::into))).titled(self.title.clone()),
            ));
        }
        true
    }
}
