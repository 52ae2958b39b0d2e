//! Saving the game after each move, and taking it up again.

use super::questions::Asked;
use super::{Play, Player, Purpose};
use crate::app::context::Context;
use crate::app::{Activity, Caption, Effect};
use crate::game::{Ending, NodeId, Revision};
use crate::rules::ByColor;
use crate::store::{Found, SavedGame};

#[derive(Debug, Default)]
pub struct Resume {
    search: Search,
    /// What the saved copy holds.
    saved: Option<(Revision, NodeId, Option<Ending>, bool)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Search {
    #[default]
    NotYet,
    ToOffer,
    ToResume,
    Over,
}

impl Resume {
    pub fn is_looking(&self) -> bool {
        matches!(self.search, Search::ToOffer | Search::ToResume)
    }

    pub fn stop_offering(&mut self) {
        self.search = Search::Over;
    }
}

impl Play {
    pub(super) fn look_for_saved_game(&mut self, cx: &mut Context) {
        if self.resume.search == Search::NotYet {
            self.resume.search = Search::ToOffer;
            cx.effects.push(Effect::FindSavedGame);
        }
    }

    pub fn resume_at_once(&mut self, cx: &mut Context) {
        self.look_for_saved_game(cx);
        self.resume.search = Search::ToResume;
    }

    pub(super) fn offer_resume(&mut self, found: Found, cx: &mut Context) {
        match (std::mem::replace(&mut self.resume.search, Search::Over), found.game) {
            (Search::ToResume, Some(saved)) => self.take_up(*saved, cx),
            (Search::ToResume, None) => self.caption.headline = "There is no saved game, so this is a new one.".into(),
            (Search::ToOffer, Some(saved)) if saved.is_unfinished() => self.ask(Asked::Resume(saved)),
            _ => {}
        }
        for complaint in found.complaints {
            self.say(Caption::warning("A saved game could not be opened.").with_detail(&complaint));
            cx.effects.push(Effect::Report(complaint));
        }
    }

    pub(super) fn take_up(&mut self, saved: SavedGame, cx: &mut Context) {
        cx.effects.push(Effect::TakeOverSavedGame);
        let players = ByColor::from_fn(|color| saved.players[color].parse().unwrap_or(Player::Human));
        self.seat(saved.game, players, Purpose::Playing, cx);
        self.tell_position();
    }

    pub(super) fn autosave(&mut self, cx: &mut Context) {
        let game = &self.game;
        let state = Some((game.record.revision(), game.tip(), game.declared(), game.clock.is_on()));
        if std::mem::replace(&mut self.resume.saved, state) != state {
            self.save_now(cx);
        }
    }

    /// Also before quitting, since the clock has run since the last move.
    pub fn save_now(&self, cx: &mut Context) {
        if self.game.record.has_moves() && (self.purpose == Purpose::Playing || self.has_unsaved_edits()) {
            let players = ByColor::from_fn(|color| self.players[color].to_string());
            cx.effects.push(Effect::SaveGame(Box::new(SavedGame::new(&self.game, players, cx.now))));
        }
    }
}
