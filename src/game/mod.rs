//! A game: its record, its clock, its referee, and how it ends.

mod clock;
mod ending;
mod notes;
mod record;
mod refereeing;
mod result;

use std::collections::HashMap;
use std::time::{Duration, Instant};

pub use clock::{Clock, TimeControl, clock_face, until_next_second, whole_seconds};
pub use ending::{Claim, Ending};
pub use notes::Notes;
pub use record::{NodeId, Record, Revision, Step};
pub use refereeing::{Deed, Match, Offer, OfferKind, Upshot};
pub use result::GameResult;

use crate::rules::{ByColor, Color, Move, Position, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    /// A new move becomes the main line, and the result follows the play.
    Playing,
    /// A new move is a variation, and a result that is recorded stays.
    Studying,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub record: Record,
    pub clock: Clock,
    purpose: Purpose,
    /// Where play stands.
    tip: NodeId,
    /// An ending that the moves do not show, such as a resignation.
    declared: Option<Ending>,
    /// The clocks as each position was reached, for take-backs.
    readings: HashMap<NodeId, ByColor<Duration>>,
}

impl Game {
    pub fn new(record: Record, clock: Clock) -> Game {
        let readings = HashMap::from([(NodeId::ROOT, ByColor::from_fn(|_| clock.control().base))]);
        Game::restore(record, clock, NodeId::ROOT, None, readings)
    }

    /// A game that was played before, to be gone through.
    pub fn for_study(record: Record, tip: NodeId) -> Game {
        Game { purpose: Purpose::Studying, tip, ..Game::new(record, Clock::new(TimeControl::default(), false)) }
    }

    /// Puts a stored game together again.
    pub fn restore(
        record: Record,
        clock: Clock,
        tip: NodeId,
        declared: Option<Ending>,
        readings: HashMap<NodeId, ByColor<Duration>>,
    ) -> Game {
        Game { record, clock, purpose: Purpose::Playing, tip, declared, readings }
    }

    pub fn tip(&self) -> NodeId {
        self.tip
    }

    pub fn position(&self) -> &Position {
        self.record.position(self.tip)
    }

    /// Goes back in a game without variations, and keeps no trace of the later moves.
    pub fn cut_back_to(&mut self, node: NodeId, now: Instant) {
        self.go_to(node, now);
        self.record.forget_after(node);
        self.note_result();
    }

    pub fn declared(&self) -> Option<Ending> {
        self.declared
    }

    pub fn reading_at(&self, node: NodeId) -> Option<ByColor<Duration>> {
        self.readings.get(&node).copied()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.declared.or_else(|| Ending::automatic(&self.record, self.tip))
    }

    /// The draw that may be claimed now. One that is on the board comes before one that a move would complete.
    pub fn claim(&self) -> Option<Claim> {
        let on_board = Ending::claimable(&self.record, self.tip).map(|ending| Claim { ending, intended: None });
        on_board.or_else(|| Ending::intended_claim(&self.record, self.tip)).filter(|_| self.ending().is_none())
    }

    /// The draw that one side may claim. Only the side to move has a move to intend.
    pub fn claim_of(&self, claimant: Color) -> Option<Claim> {
        self.claim().filter(|claim| claim.intended.is_none() || self.position().turn() == claimant)
    }

    /// Whether a draw may be agreed, for which both sides must have moved.
    fn may_agree_a_draw(&self) -> bool {
        self.ending().is_none() && self.record.ancestry(self.tip).nth(2).is_some()
    }

    /// Forgets the last move, unless anything else hangs on it.
    pub fn unplay(&mut self, now: Instant) {
        let record = &self.record;
        let tip = self.tip;
        let Some(parent) = record.parent(tip) else { return };
        let is_alone = record.children(parent).count() == 1 && record.node(tip.number() + 1).is_none();
        if is_alone
            && *record.notes(tip) == Notes::default()
            && let Some(before) = record.node(tip.number() - 1)
        {
            self.go_to(parent, now);
            self.record.forget_after(before);
        }
    }

    /// Makes a move in a game that has not ended, and hands the clock over.
    pub fn play(&mut self, mv: Move, now: Instant) -> Result<(), Refusal> {
        self.position().play(mv)?;
        let mover = self.position().turn();
        let known = self.record.child(self.tip, Some(mv));
        self.tip = known.unwrap_or_else(|| self.record.add(self.tip, Some(mv)));
        if self.purpose == Purpose::Playing {
            self.record.make_main_line(self.tip);
        }
        self.clock.finish_move(mover, now);
        self.readings.insert(self.tip, self.clock.read(now));
        if known.is_none() || self.purpose == Purpose::Playing {
            self.note_result();
        }
        self.run_clock(now);
        Ok(())
    }

    /// Goes to any recorded position, with the clocks as they were there. The game is open again.
    pub fn go_to(&mut self, node: NodeId, now: Instant) {
        self.reopen(now);
        self.tip = node;
        self.clock.set(self.reading_at(node).unwrap_or(self.clock.read(now)));
        self.run_clock(now);
    }

    pub fn declare(&mut self, ending: Ending, now: Instant) {
        self.declared = Some(ending);
        self.clock.stop(now);
        self.note_result();
    }

    /// Withdraws a declared ending.
    pub fn reopen(&mut self, now: Instant) {
        if self.declared.take().is_some() {
            self.note_result();
            self.run_clock(now);
        }
    }

    /// Runs the clock of the side to move. It waits for the first move, and stops at the end.
    pub fn run_clock(&mut self, now: Instant) {
        self.clock.stop(now);
        if self.tip != NodeId::ROOT && self.ending().is_none() {
            self.clock.start(self.position().turn(), now);
        }
    }

    /// Ends the game if time has run out, and says whether it has.
    fn check_flag(&mut self, now: Instant) -> bool {
        let fallen = self.clock.fallen_flag(now);
        if let Some(loser) = fallen {
            self.declare(Ending::of_flag_fall(self.position(), loser), now);
        }
        fallen.is_some()
    }

    fn note_result(&mut self) {
        let is_settled =
            self.purpose == Purpose::Studying && (self.record.verdict().is_some() || self.declared.is_some());
        if self.record.main_line_end() == self.tip && !is_settled {
            self.record.set_verdict(self.ending().map(Ending::verdict));
        }
    }
}

/// The worth of a side's pieces: 39 at the start.
pub fn score(position: &Position, color: Color) -> u32 {
    position.placed().filter(|placed| placed.piece.color == color).map(|placed| placed.piece.role.points()).sum()
}

#[cfg(test)]
mod tests;
