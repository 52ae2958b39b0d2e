//! The tasks that follow a lesson's first page, on what the chosen group has found hard. They are not added to the lesson.

use crate::app::context::Context;
use crate::app::parts::fresh::fresh_pages;
use crate::course::{Lesson, syllabus};
use crate::game::Record;
use crate::school::GroupId;
use crate::teach::skills::Commission;
use crate::text::say;
use crate::text::skill::Wording;
use crate::work::{Inbox, Job};

/// The lesson never waits for it. It is ready long before a first page has been read.
#[derive(Default)]
pub enum Recall {
    #[default]
    None,
    Reading(Inbox<Vec<Commission>>),
    Composing(Job<Vec<Record>>),
    Ready {
        pages: Vec<Record>,
        shown: usize,
    },
}

impl Recall {
    pub fn begin(lesson: Option<&'static Lesson>, group: GroupId, cx: &mut Context) -> Recall {
        let inbox = Inbox::default();
        // Records that cannot be read are told of where they are needed.
        cx.ask_school(&inbox, move |school| {
            school.skills(group, None).map(|skills| syllabus::recall(lesson, &skills)).unwrap_or_default()
        });
        Recall::Reading(inbox)
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        match self {
            Recall::Reading(inbox) if let Some(commissions) = inbox.take() => {
                *self = Recall::Composing(fresh_pages(commissions, Wording::Plain, cx));
            }
            Recall::Composing(job) if let Some(pages) = job.take() => *self = Recall::Ready { pages, shown: 0 },
            _ => {}
        }
    }

    /// The next task, with its title.
    pub fn next_page(&mut self) -> Option<(String, Record)> {
        let Recall::Ready { pages, shown } = self else { return None };
        let page = pages.get(*shown)?.clone();
        *shown += 1;
        Some((say!("recall-title", number = *shown, count = pages.len()), page))
    }
}
