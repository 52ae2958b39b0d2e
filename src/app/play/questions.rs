//! The questions that a game asks, and the endings that people choose.

use super::{Pace, Play, Player};
use crate::app::context::Context;
use crate::app::{Activity, Answer, Caption, Effect, Placement, Question, words};
use crate::engine::{Computer, Level};
use crate::game::{self, Ending};
use crate::net::Deed;
use crate::rules::Color;
use crate::store::SavedGame;

#[derive(Clone, Debug)]
pub enum Asked {
    Resign(Color),
    DrawOfferedBy(Color),
    /// An outside engine has failed for this reason.
    ReplaceEngine(Color, String),
    Resume(Box<SavedGame>),
}

impl Asked {
    pub fn question(&self) -> Question {
        match self {
            Asked::Resign(loser) => Question::new(format!("Does {} give up?", loser.player()), "Resign", "Play on"),
            Asked::DrawOfferedBy(color) => {
                let text = format!("{} offers a draw. Does {} agree?", color.player(), (!*color).player());
                Question { placement: Placement::BesideBoard, ..Question::new(text, "Accept", "Decline") }
            }
            Asked::ReplaceEngine(_, reason) => Question::new(reason, "Use level 5", "Try again"),
            Asked::Resume(saved) => {
                let moves = words::count(saved.game.record.line_to(saved.game.tip()).len().div_ceil(2), "move");
                Question::new(format!("A game was left after {moves}. Resume it?"), "Resume", "Start afresh")
            }
        }
    }
}

impl Play {
    pub(super) fn ask(&mut self, asked: Asked) {
        self.say(Caption::new(asked.question().text));
        self.asked = Some(asked);
    }

    /// Who a resignation or an offer comes from.
    pub(super) fn person_in_charge(&self) -> Color {
        self.only_person().unwrap_or(self.game.position().turn())
    }

    pub(super) fn offer_draw(&mut self, cx: &mut Context) {
        let offerer = self.person_in_charge();
        let score = |color| game::score(self.game.position(), color);
        if self.is_person(!offerer) {
            self.ask(Asked::DrawOfferedBy(offerer));
        } else if score(!offerer) < score(offerer)
            || score(!offerer) == score(offerer) && self.game.position().move_number() > 30
        {
            self.end(Ending::Agreement, cx);
        } else {
            self.tell_draw_declined(!offerer);
        }
    }

    pub(super) fn tell_draw_declined(&mut self, decliner: Color) {
        let news = format!("{} declines the draw, so play goes on.", decliner.player());
        self.say(Caption::new(news).with_detail(self.whose_turn()));
    }

    pub(super) fn end(&mut self, ending: Ending, cx: &mut Context) {
        self.interrupt(cx);
        self.game.declare(ending, cx.now);
        self.tell_position();
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Some(asked) = self.asked.take() else {
            return self.ask_link(if answer == Answer::Yes { Deed::Accept } else { Deed::Decline }, cx);
        };
        self.tell_position();
        match (asked, answer) {
            (Asked::Resign(_), Answer::Yes) if self.remote.is_some() => self.ask_link(Deed::Resign, cx),
            (Asked::Resign(loser), Answer::Yes) => self.end(Ending::Resignation { loser }, cx),
            (Asked::DrawOfferedBy(_), Answer::Yes) => self.end(Ending::Agreement, cx),
            (Asked::DrawOfferedBy(offerer), _) => self.tell_draw_declined(!offerer),
            (Asked::ReplaceEngine(color, _), Answer::Yes) => {
                (self.players[color], self.pace) = (Player::Computer(Computer::Level(Level::Five)), Pace::Playing);
            }
            (Asked::ReplaceEngine(..), Answer::No) => self.pace = Pace::Playing,
            (Asked::Resume(saved), Answer::Yes) => self.take_up(*saved, cx),
            (Asked::Resume(_), Answer::No) => cx.effects.push(Effect::TakeOverSavedGame),
            _ => {}
        }
    }
}
