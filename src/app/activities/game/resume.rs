//! Looking for a saved game, and offering it.

use super::autosave::Autosave;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::event::Meeting;
use crate::app::guard::Threat;
use crate::app::request::GameStep;
use crate::app::tab::Tab;
use crate::app::view::{Caption, Question};
use crate::net::Part;
use crate::store::{FoundGame, SavedGame, Wanted};
use crate::text::{Reason, say, sentences};
use crate::work::Inbox;

#[derive(Debug, Default)]
pub struct Resume {
    stage: Resuming,
    found: Inbox<FoundGame>,
}

#[derive(Debug, Default)]
enum Resuming {
    #[default]
    NotYet,
    LookingToOffer,
    LookingToTakeUp,
    /// The same meeting may have been interrupted by a restart.
    LookingBeforeMeeting(Box<Meeting>),
    Offering(Box<SavedGame>),
    Over,
}

impl Resume {
    fn look(&self, wanted: Wanted, cx: &mut Context) {
        let reply = cx.reply_to(&self.found);
        cx.on_disk(move |store| reply.send(store.autosave.find(&wanted)));
    }

    pub fn is_pending(&self) -> bool {
        !matches!(self.stage, Resuming::NotYet | Resuming::Over)
    }

    /// What was asked for by name still goes ahead.
    pub fn stop_offering(&mut self) {
        if matches!(self.stage, Resuming::NotYet | Resuming::LookingToOffer | Resuming::Offering(_)) {
            self.stage = Resuming::Over;
        }
    }

    pub fn look_once(&mut self, cx: &mut Context) {
        if let Resuming::NotYet = self.stage {
            self.stage = Resuming::LookingToOffer;
            self.look(Wanted::Latest, cx);
        }
    }

    pub fn at_once(&mut self, cx: &mut Context) {
        self.stage = Resuming::LookingToTakeUp;
        self.look(Wanted::Latest, cx);
        cx.show(Tab::Game);
    }

    pub fn meet(&mut self, meeting: Meeting, cx: &mut Context) {
        match meeting.part {
            Part::Host => cx.guard(Threat::FreshStart, GameStep::Meet(meeting)),
            Part::Guest => self.meet_again(meeting, cx),
        }
    }

    pub fn meet_again(&mut self, meeting: Meeting, cx: &mut Context) {
        let is_host = meeting.part == Part::Host;
        let address = meeting.address.clone();
        self.look(
            Wanted::Interrupted { is_host, address: address.clone(), code: meeting.code.map(|code| code.to_string()) },
            cx,
        );
        if !is_host {
            cx.remember(move |settings| settings.last_joined = address.clone());
        }
        self.stage = Resuming::LookingBeforeMeeting(Box::new(meeting));
        cx.show(Tab::Game);
    }

    /// Takes up what the disk has found, and gives what there is to say about it.
    pub fn take_replies(&mut self, cx: &mut Context) -> Option<Caption> {
        let mut caption = None;
        while let Some(found) = self.found.take() {
            caption = self.take_up(found, cx).or(caption);
        }
        caption
    }

    fn take_up(&mut self, found: FoundGame, cx: &mut Context) -> Option<Caption> {
        let mut caption = None;
        match (std::mem::replace(&mut self.stage, Resuming::Over), found.game) {
            (Resuming::LookingBeforeMeeting(meeting), None) => cx.guard(Threat::FreshStart, GameStep::Meet(*meeting)),
            (Resuming::LookingToTakeUp | Resuming::LookingBeforeMeeting(_), Some(saved)) => {
                cx.guard(Threat::FreshStart, GameStep::Resume(saved));
            }
            (Resuming::LookingToTakeUp, None) => caption = Some(Caption::new(say!("no-saved-game"))),
            (Resuming::LookingToOffer, Some(saved)) if saved.is_unfinished() => {
                self.stage = Resuming::Offering(saved);
                caption = self.question().map(|question| Caption::new(question.text));
            }
            (Resuming::NotYet | Resuming::LookingToOffer | Resuming::Offering(_) | Resuming::Over, _) => {}
        }
        for complaint in found.complaints {
            caption = Some(Caption::warning(say!("saved-game-unreadable")).with_detail(complaint.say()));
            cx.effects.push(Effect::Report(complaint.say()));
        }
        caption
    }

    pub fn question(&self) -> Option<Question> {
        let Resuming::Offering(saved) = &self.stage else { return None };
        let moves = saved.game.record.line_to(saved.game.tip()).len().div_ceil(2);
        let warning = if saved.game.record.has_notes() { say!("resume-has-notes") } else { String::new() };
        Some(Question::new(
            sentences([say!("resume-question", moves = moves), warning]),
            say!("resume"),
            say!("start-afresh"),
        ))
    }

    pub fn answer(&mut self, answer: Answer, autosave: &mut Autosave, cx: &mut Context) {
        let Resuming::Offering(saved) = std::mem::replace(&mut self.stage, Resuming::Over) else { return };
        match answer {
            Answer::Yes => cx.guard(Threat::FreshStart, GameStep::Resume(saved)),
            Answer::No => autosave.take_over(cx),
            Answer::Cancel => {}
        }
    }
}
