//! Saving the game after each move, and taking it up again.

use super::questions::Asked;
use super::{Meeting, Play, Player, Purpose};
use crate::app::context::Context;
use crate::app::{Activity, Caption, Effect};
use crate::game::{Ending, NodeId, Revision};
use crate::net::Part;
use crate::rules::ByColor;
use crate::store::{Found, NetworkSeat, SavedGame, Wanted};

#[derive(Debug, Default)]
pub struct Resume {
    search: Search,
    /// What the saved copy holds.
    saved: Option<Fingerprint>,
}

/// Differs whenever a game needs saving again.
#[derive(Debug, PartialEq)]
struct Fingerprint {
    revision: Revision,
    tip: NodeId,
    declared: Option<Ending>,
    has_clock: bool,
    network: Option<NetworkSeat>,
}

#[derive(Debug, Default)]
enum Search {
    #[default]
    NotYet,
    ToOffer,
    ToResume,
    /// The same meeting may have been interrupted by a restart.
    BeforeMeeting(Box<Meeting>),
    Over,
}

impl Resume {
    pub fn is_looking(&self) -> bool {
        matches!(self.search, Search::ToOffer | Search::ToResume | Search::BeforeMeeting(_))
    }

    pub fn stop_offering(&mut self) {
        self.search = Search::Over;
    }
}

impl Play {
    pub(super) fn look_for_saved_game(&mut self, cx: &mut Context) {
        if let Search::NotYet = self.resume.search {
            self.resume.search = Search::ToOffer;
            cx.effects.push(Effect::FindSavedGame(Wanted::Latest));
        }
    }

    pub fn resume_at_once(&mut self, cx: &mut Context) {
        self.look_for_saved_game(cx);
        self.resume.search = Search::ToResume;
    }

    /// Goes on with the same meeting, if a restart has interrupted it.
    pub fn meet_or_resume(&mut self, meeting: Box<Meeting>, cx: &mut Context) {
        let (is_host, address) = (meeting.part == Part::Host, meeting.address.clone());
        if !is_host {
            cx.remember(|settings| settings.last_joined = address.clone());
        }
        let code = meeting.code.map(|code| code.to_string());
        cx.effects.push(Effect::FindSavedGame(Wanted::Interrupted { is_host, address, code }));
        self.resume.search = Search::BeforeMeeting(meeting);
    }

    pub(super) fn offer_resume(&mut self, found: Found, cx: &mut Context) {
        match (std::mem::replace(&mut self.resume.search, Search::Over), found.game) {
            (Search::BeforeMeeting(meeting), None) => self.meet(*meeting, cx),
            (Search::ToResume | Search::BeforeMeeting(_), Some(saved)) => self.take_up(*saved, cx),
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
        if let Some(seat) = saved.network.filter(|_| self.is_open()) {
            self.meet_again(seat, cx);
        }
    }

    pub(super) fn autosave(&mut self, cx: &mut Context) {
        let game = &self.game;
        let (revision, tip, declared) = (game.record.revision(), game.tip(), game.declared());
        let state =
            Some(Fingerprint { revision, tip, declared, has_clock: game.clock.is_on(), network: self.network_seat() });
        let old = std::mem::replace(&mut self.resume.saved, state);
        if old == self.resume.saved {
            return;
        }
        // A seat that is given up must leave the saved copy too, even before the first move.
        if old.is_some_and(|old| old.network.is_some()) {
            self.save(cx);
        } else {
            self.save_now(cx);
        }
    }

    /// Also before quitting, since the clock has run since the last move.
    pub fn save_now(&self, cx: &mut Context) {
        let has_something_to_keep = self.game.record.has_moves() || self.network_seat().is_some();
        if has_something_to_keep && (self.purpose == Purpose::Playing || self.has_unsaved_edits()) {
            self.save(cx);
        }
    }

    fn save(&self, cx: &mut Context) {
        let players = ByColor::from_fn(|color| self.players[color].to_string());
        cx.effects.push(Effect::SaveGame(Box::new(SavedGame::new(&self.game, players, self.network_seat(), cx.now))));
    }
}
