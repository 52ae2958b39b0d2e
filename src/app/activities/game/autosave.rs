//! Saving a played game after each move, for resuming.

use std::time::Instant;

use super::table::GameTable;
use crate::app::context::Context;
use crate::game::{Ending, NodeId, Revision};
use crate::rules::{ByColor, Color};
use crate::store::{NetworkSeat, SavedGame};
use crate::work::Inbox;

const SECONDS_BETWEEN_SAVES: u64 = 3;

/// What a saved game holds beside the game itself.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptAs {
    pub players: ByColor<String>,
    pub network: Option<NetworkSeat>,
}

#[derive(Debug, Default)]
pub struct Autosave {
    /// What the saved copy holds.
    saved: Option<Fingerprint>,
    outcome: Autosaved,
    outcomes: Inbox<Autosaved>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Autosaved {
    #[default]
    Safely,
    NotAtAll,
}

/// What differs whenever a game needs saving again.
#[derive(Debug, PartialEq)]
struct Fingerprint {
    revision: Revision,
    tip: NodeId,
    declared: Option<Ending>,
    /// Both clocks, in steps, so that a crash gives back no more than one.
    time_left: Option<[u64; 2]>,
    kept_as: KeptAs,
}

impl Autosave {
    pub fn has_failed(&self) -> bool {
        self.outcome == Autosaved::NotAtAll
    }

    pub fn take_replies(&mut self) {
        while let Some(outcome) = self.outcomes.take() {
            self.outcome = outcome;
        }
    }

    pub fn follow(&mut self, table: &GameTable, kept_as: KeptAs, cx: &mut Context) {
        if self.saved.as_ref() != Some(&Fingerprint::of(table, &kept_as, cx.now)) {
            self.save(table, kept_as, cx);
        }
    }

    pub fn save(&mut self, table: &GameTable, kept_as: KeptAs, cx: &mut Context) {
        let record = &table.game.record;
        // An untouched board must not take the place of the game before it.
        let is_worth_keeping = record.has_moves() || kept_as.network.is_some() || table.document.is_unsaved();
        if !is_worth_keeping && !self.holds(record.revision()) {
            return;
        }
        self.saved = Some(Fingerprint::of(table, &kept_as, cx.now));
        let saved = SavedGame::new(&table.game, kept_as.players, kept_as.network, cx.now);
        let reply = cx.reply_to(&self.outcomes);
        cx.keep(move |store| {
            let result = store.autosave.save(&saved);
            reply.send(if result.is_ok() { Autosaved::Safely } else { Autosaved::NotAtAll });
            result
        });
    }

    /// Removes the saved copy, if it is of this record.
    pub fn forget(&mut self, record: Revision, cx: &mut Context) {
        if self.holds(record) {
            self.saved = None;
            cx.keep(move |store| store.autosave.forget(record));
        }
    }

    /// From now on, saves in the place of the game that was found.
    pub fn take_over(&mut self, cx: &mut Context) {
        self.saved = None;
        cx.on_disk(|store| store.autosave.take_over());
    }

    fn holds(&self, record: Revision) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.revision.is_same_record(record))
    }
}

impl Fingerprint {
    fn of(GameTable { game, .. }: &GameTable, kept_as: &KeptAs, now: Instant) -> Fingerprint {
        let steps = Color::ALL.map(|color| game.clock.read(now)[color].as_secs() / SECONDS_BETWEEN_SAVES);
        let time_left = game.clock.is_on().then_some(steps);
        let revision = game.record.revision();
        let kept_as = kept_as.clone();
        Fingerprint { revision, tip: game.tip(), declared: game.declared(), time_left, kept_as }
    }
}
