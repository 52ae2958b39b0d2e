//! Looking for a saved game, and offering it.

use super::autosave::Autosave;
use super::commands::TAB;
use super::input::{Outside, Step};
use super::setup::Meeting;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Answer, Event};
use crate::app::guard::Threat;
use crate::app::view::{Caption, Question};
use crate::net::Part;
use crate::store::{FoundGame, SavedGame, Wanted};
use crate::text::{Reason, say, sentences};

#[derive(Debug, Default)]
pub enum Resume {
    #[default]
    NotYet,
    LookingToOffer,
    LookingToTakeUp,
    /// The same meeting may have been interrupted by a restart.
    LookingBeforeMeeting(Box<Meeting>),
    Offering(Box<SavedGame>),
    Over,
}

fn look(wanted: Wanted, cx: &mut Context) {
    cx.on_disk(move |store, post| post(Event::letter(Outside::Found(store.autosave.find(&wanted)))));
}

impl Resume {
    pub fn is_pending(&self) -> bool {
        !matches!(self, Resume::NotYet | Resume::Over)
    }

    /// What was asked for by name still goes ahead.
    pub fn stop_offering(&mut self) {
        if matches!(self, Resume::NotYet | Resume::LookingToOffer | Resume::Offering(_)) {
            *self = Resume::Over;
        }
    }

    pub fn look_once(&mut self, cx: &mut Context) {
        if let Resume::NotYet = self {
            *self = Resume::LookingToOffer;
            look(Wanted::Latest, cx);
        }
    }

    pub fn at_once(&mut self, cx: &mut Context) {
        *self = Resume::LookingToTakeUp;
        look(Wanted::Latest, cx);
        cx.show(TAB);
    }

    pub fn meet(&mut self, meeting: Meeting, cx: &mut Context) {
        match meeting.part {
            Part::Host => cx.guard(TAB, Threat::FreshStart, Step::Meet(meeting)),
            Part::Guest => self.meet_again(meeting, cx),
        }
    }

    pub fn meet_again(&mut self, meeting: Meeting, cx: &mut Context) {
        let (is_host, address) = (meeting.part == Part::Host, meeting.address.clone());
        look(
            Wanted::Interrupted { is_host, address: address.clone(), code: meeting.code.map(|code| code.to_string()) },
            cx,
        );
        if !is_host {
            cx.remember(move |settings| settings.last_joined = address.clone());
        }
        *self = Resume::LookingBeforeMeeting(Box::new(meeting));
        cx.show(TAB);
    }

    /// Gives what there is to say.
    pub fn receive(&mut self, found: FoundGame, cx: &mut Context) -> Option<Caption> {
        let mut caption = None;
        match (std::mem::replace(self, Resume::Over), found.game) {
            (Resume::LookingBeforeMeeting(meeting), None) => cx.guard(TAB, Threat::FreshStart, Step::Meet(*meeting)),
            (Resume::LookingToTakeUp | Resume::LookingBeforeMeeting(_), Some(saved)) => {
                cx.guard(TAB, Threat::FreshStart, Step::Resume(saved));
            }
            (Resume::LookingToTakeUp, None) => caption = Some(Caption::new(say!("no-saved-game"))),
            (Resume::LookingToOffer, Some(saved)) if saved.is_unfinished() => {
                *self = Resume::Offering(saved);
                caption = self.question().map(|question| Caption::new(question.text));
            }
            (Resume::NotYet | Resume::LookingToOffer | Resume::Offering(_) | Resume::Over, _) => {}
        }
        for complaint in found.complaints {
            caption = Some(Caption::warning(say!("saved-game-unreadable")).with_detail(complaint.say()));
            cx.effects.push(Effect::Report(complaint.say()));
        }
        caption
    }

    pub fn question(&self) -> Option<Question> {
        let Resume::Offering(saved) = self else { return None };
        let moves = saved.game.record.line_to(saved.game.tip()).len().div_ceil(2);
        let warning = if saved.game.record.has_notes() { say!("resume-has-notes") } else { String::new() };
        Some(Question::new(
            sentences([say!("resume-question", moves = moves), warning]),
            say!("resume"),
            say!("start-afresh"),
        ))
    }

    pub fn answer(&mut self, answer: Answer, autosave: &mut Autosave, cx: &mut Context) {
        let Resume::Offering(saved) = std::mem::replace(self, Resume::Over) else { return };
        match answer {
            Answer::Yes => cx.guard(TAB, Threat::FreshStart, Step::Resume(saved)),
            Answer::No => autosave.take_over(cx),
            Answer::Cancel => {}
        }
    }
}
