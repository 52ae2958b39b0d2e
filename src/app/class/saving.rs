//! What could not be saved. It waits in memory and is tried again, and the teacher is told until it is safe.

use std::time::{Duration, Instant};

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::view::{Caption, Notice};
use crate::class::Order;
use crate::school::{School, SchoolFault, SchoolNews};
use crate::text::{Reason, say};

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Saving {
    trouble: Option<SavingTrouble>,
}

struct SavingTrouble {
    /// How many answers and ticks wait.
    work: usize,
    fault: SchoolFault,
    /// `None` while a try is under way.
    next_try: Option<Instant>,
    /// Whether the teacher has chosen to go on.
    is_noted: bool,
}

impl Saving {
    pub fn has_unsaved_work(&self) -> bool {
        self.trouble.as_ref().is_some_and(|trouble| trouble.work > 0)
    }

    /// How much would be lost, and why.
    pub fn loss(&self) -> String {
        let loss =
            |trouble: &SavingTrouble| say!("unsaved-loss", count = trouble.work, reason = trouble.fault.message());
        self.trouble.as_ref().map(loss).unwrap_or_default()
    }

    /// Says whether the records have caught up.
    pub fn take_news(&mut self, cx: &mut Context) -> bool {
        let mut has_caught_up = false;
        while let Some(news) = cx.school_news.take() {
            match news {
                SchoolNews::Behind { work, fault } => {
                    let earlier = self.trouble.take();
                    if earlier.is_none() {
                        cx.effects.push(Effect::Report(fault.say()));
                    }
                    let is_noted = earlier.is_some_and(|trouble| trouble.is_noted);
                    self.trouble =
                        Some(SavingTrouble { work, fault, next_try: Some(cx.now + BETWEEN_TRIES), is_noted });
                }
                SchoolNews::CaughtUp => {
                    self.trouble = None;
                    has_caught_up = true;
                    cx.say(Caption::success(say!("unsaved-caught-up")));
                }
                SchoolNews::LeftOut(complaint) => cx.complain(say!("earlier-results-left-out"), complaint.say()),
            }
        }
        has_caught_up
    }

    /// A class that has just been let in waits for the disk again, so the teacher must be asked again.
    pub fn ask_again(&mut self) {
        if let Some(trouble) = &mut self.trouble {
            trouble.is_noted = false;
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.trouble.as_ref()?.next_try
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        let now = cx.now;
        if self.trouble.as_mut().and_then(|trouble| trouble.next_try.take_if(|due| *due <= now)).is_some() {
            cx.at_school(School::try_again);
        }
    }

    pub fn notice(&self, is_class_in: bool) -> Option<Notice> {
        let trouble = self.trouble.as_ref().filter(|trouble| !trouble.is_noted)?;
        let (text, go_on) = if is_class_in {
            (say!("unsaved-tablets-wait"), say!("unsaved-go-on"))
        } else {
            (say!("unsaved-records"), say!("close"))
        };
        let answers = vec![(say!("try-again"), Answer::No), (go_on, Answer::Yes)];
        Some(Notice { text, detail: trouble.fault.say(), answers, progress: None })
    }

    pub fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Some(trouble) = &mut self.trouble else { return };
        if answer == Answer::Yes {
            trouble.is_noted = true;
            cx.effects.push(Effect::Class(Order::GoOnUnsaved));
            cx.say(Caption::warning(say!("unsaved-kept-in-memory")).with_detail(trouble.fault.say()));
        } else {
            cx.at_school(School::try_again);
        }
    }
}
