//! The captions of a game.

use super::{Play, Purpose};
use crate::app::{Activity, Caption, words};
use crate::game::{Ending, NodeId, Verdict};
use crate::rules::Outcome;

pub fn ending(ending: Ending) -> String {
    match ending {
        Ending::OnBoard(Outcome::Checkmate { winner }) => format!("Checkmate! {} wins.", winner.player()),
        Ending::OnBoard(Outcome::KingCaptured { winner }) => format!("{} took the king, and wins!", winner.player()),
        Ending::OnBoard(Outcome::Stalemate) => "Stalemate! There is no check and no move, so it is a draw.".into(),
        Ending::OnBoard(Outcome::DeadMaterial) => "It is a draw: nobody has enough pieces to give checkmate.".into(),
        Ending::FlagFall { loser } => format!("{} ran out of time. {} wins.", loser.player(), (!loser).player()),
        Ending::HarmlessFlagFall { late } => {
            format!(
                "It is a draw: {} ran out of time, but {} could never give checkmate.",
                late.player(),
                (!late).player()
            )
        }
        Ending::Resignation { loser } => format!("{} resigned. {} wins.", loser.player(), (!loser).player()),
        Ending::Agreement => "It is a draw: both players agreed.".into(),
        Ending::Threefold => "It is a draw: the same position came three times.".into(),
        Ending::Fivefold => "It is a draw: the same position came five times.".into(),
        Ending::FiftyMoves => "It is a draw: fifty moves went by with no capture and no pawn move.".into(),
        Ending::SeventyFiveMoves => "It is a draw: seventy-five moves went by with no capture and no pawn move.".into(),
    }
}

impl Play {
    pub(super) fn ending_shown(&self) -> Option<Ending> {
        let ending =
            self.browsing.map_or_else(|| self.game.ending(), |node| Ending::automatic(&self.game.record, node));
        // A lesson on two bare kings is a drawn game, but it must still be playable.
        let is_optional = |ending: &Ending| {
            matches!(ending, Ending::OnBoard(Outcome::DeadMaterial) | Ending::Fivefold | Ending::SeventyFiveMoves)
        };
        ending.filter(|ending| self.purpose == Purpose::Playing || !is_optional(ending))
    }

    pub(super) fn whose_turn(&self) -> String {
        format!("{} to move.", self.position().turn().player())
    }

    pub(super) fn tell_start(&mut self) {
        self.tell_position();
        if self.is_open() {
            self.caption.headline.insert_str(0, "A new game. ");
        }
    }

    /// Tells the move that led to the shown position, and what is to happen next.
    pub(super) fn tell_position(&mut self) {
        let (record, node, position) = (&self.game.record, self.shown(), self.position());
        let last_move = match record.mv(node) {
            Some(mv) => words::moved(record.position_before(node), mv),
            None if node == NodeId::ROOT => String::new(),
            None => format!("{} passed.", (!position.turn()).player()),
        };
        let check = if position.is_check() { words::check(position.turn()) } else { String::new() };
        let caption = match self.ending_shown() {
            Some(over) => Caption::new(ending(over)).with_detail(last_move),
            None if node == NodeId::ROOT => {
                Caption::new(format!("{} {check}", self.whose_turn()).trim_end()).with_detail(self.advice())
            }
            None => Caption::new(format!("{last_move} {check}").trim_end())
                .with_detail(format!("{} {}", self.whose_turn(), self.advice()).trim_end()),
        };
        self.say(caption);
    }

    fn study_advice(&self) -> &'static str {
        let record = &self.game.record;
        match record.verdict().filter(|_| self.shown() == record.main_line_end()) {
            Some(Verdict::Win(winner)) => {
                winner.pick("The game ended here: White won.", "The game ended here: Black won.")
            }
            Some(Verdict::Draw) => "The game ended here in a draw.",
            None if self.alternative().is_some() => "There was another way: Shift+Page Down shows it.",
            None => "",
        }
    }

    fn advice(&self) -> &'static str {
        if self.purpose == Purpose::Studying {
            return self.study_advice();
        }
        match self.game.claim() {
            _ if self.browsing.is_some() => "This is not where the game stands: Page Down leads back.",
            Some(Ending::Threefold) => "This position has come three times, so a draw may be claimed.",
            Some(_) => "Fifty moves have gone by with no capture or pawn move, so a draw may be claimed.",
            None if self.shown() == NodeId::ROOT && self.is_person(self.position().turn()) => {
                "Click a piece to see its moves."
            }
            None => "",
        }
    }
}
