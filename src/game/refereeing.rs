//! What the two players of a game may ask of each other, wherever they sit.

use std::time::Instant;

use super::{Clock, Ending, Game, NodeId, Record};
use crate::rules::{Color, Move, Position};

/// From this move on, the computer agrees to a draw in a level game.
const LONG_GAME: u32 = 31;

/// The one referee: at one board, across the room, and on tablets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Match {
    offer: Option<Offer>,
    offers_made: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// It tells this offer from an earlier one of the same kind.
    pub number: u64,
    pub kind: OfferKind,
    pub by: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    TakeBack,
    Rematch,
}

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Move(Move),
    Offer(OfferKind),
    Accept,
    /// Declines an offer, or withdraws one's own.
    Decline,
    Resign,
    ClaimDraw,
}

/// What a deed has done to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    SameBoard,
    NewBoard,
    /// The game has begun again, and the players change colours.
    Rematch,
}

/// The position before a side's latest move.
fn take_back_target(game: &Game, color: Color) -> Option<NodeId> {
    game.record.ancestry(game.tip()).skip(1).find(|&node| game.record.position(node).turn() == color)
}

impl Match {
    /// The referee of a game that is refereed elsewhere, and has this offer open.
    pub fn with_offer(offer: Option<Offer>) -> Match {
        Match { offer, offers_made: 0 }
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// The other player's offer, which this side may accept.
    pub fn offer_to(&self, side: Color) -> Option<Offer> {
        self.offer.filter(|offer| offer.by != side)
    }

    pub fn allows(&self, deed: Deed, by: Color, game: &Game) -> bool {
        let is_open = game.ending().is_none();
        match deed {
            Deed::Move(mv) => is_open && game.position().turn() == by && game.position().play(mv).is_ok(),
            Deed::Offer(kind) if self.is_wanted_by_both(kind, by) => true,
            Deed::Offer(_) if self.offer.is_some() => false,
            Deed::Offer(OfferKind::Draw) => game.may_agree_a_draw(),
            Deed::Offer(OfferKind::TakeBack) => take_back_target(game, by).is_some(),
            Deed::Offer(OfferKind::Rematch) => !is_open,
            Deed::Accept => self.offer_to(by).is_some(),
            Deed::Decline => self.offer.is_some(),
            Deed::Resign => is_open,
            Deed::ClaimDraw => game.claim_of(by).is_some(),
        }
    }

    /// Two who ask for a take-back mean different moves.
    fn is_wanted_by_both(&self, kind: OfferKind, by: Color) -> bool {
        kind != OfferKind::TakeBack && self.offer_to(by).is_some_and(|offer| offer.kind == kind)
    }

    /// Carries out a deed. One that is not allowed does nothing.
    pub fn act(&mut self, deed: Deed, by: Color, game: &mut Game, now: Instant) -> Upshot {
        if !self.allows(deed, by, game) {
            return Upshot::SameBoard;
        }
        let was_open = game.ending().is_none();
        let upshot = match deed {
            Deed::Move(mv) => {
                // As over the board, a draw offer stands until the other player has moved.
                self.offer.take_if(|offer| offer.kind != OfferKind::Draw || offer.by != by);
                play(mv, game, now)
            }
            Deed::Offer(kind) if self.offer.is_none() => {
                self.offers_made += 1;
                self.offer = Some(Offer { number: self.offers_made, kind, by });
                Upshot::SameBoard
            }
            Deed::Offer(_) | Deed::Accept => self.grant(game, now),
            Deed::Decline => {
                self.offer = None;
                Upshot::SameBoard
            }
            Deed::Resign => {
                game.declare(Ending::of_resignation(game.position(), by), now);
                Upshot::SameBoard
            }
            Deed::ClaimDraw => grant_claim(by, game, now),
        };
        if was_open && game.ending().is_some() {
            self.offer = None;
        }
        upshot
    }

    fn grant(&mut self, game: &mut Game, now: Instant) -> Upshot {
        let Some(offer) = self.offer.take() else { return Upshot::SameBoard };
        match offer.kind {
            OfferKind::Draw => game.declare(Ending::Agreement, now),
            OfferKind::TakeBack => {
                if let Some(node) = take_back_target(game, offer.by) {
                    game.cut_back_to(node, now);
                }
            }
            OfferKind::Rematch => {
                let clock = Clock::new(game.clock.control(), game.clock.is_on());
                *game = Game::new(Record::new(*game.record.start()), clock);
                return Upshot::Rematch;
            }
        }
        Upshot::NewBoard
    }

    /// Ends the game if time has run out, and says whether it has.
    pub fn watch_flag(&mut self, game: &mut Game, now: Instant) -> bool {
        let has_fallen = game.check_flag(now);
        if has_fallen {
            self.offer = None;
        }
        has_fallen
    }

    /// What the computer, playing this side, says to the offer of a draw.
    pub fn computers_answer(position: &Position, side: Color) -> Deed {
        let own = super::score(position, side);
        let other = super::score(position, !side);
        if own < other || own == other && position.move_number() >= LONG_GAME { Deed::Accept } else { Deed::Decline }
    }
}

fn play(mv: Move, game: &mut Game, now: Instant) -> Upshot {
    if game.play(mv, now).is_ok() { Upshot::NewBoard } else { Upshot::SameBoard }
}

/// A claim that needs a move makes that move.
fn grant_claim(by: Color, game: &mut Game, now: Instant) -> Upshot {
    let Some(claim) = game.claim_of(by) else { return Upshot::SameBoard };
    let upshot = claim.intended.map_or(Upshot::SameBoard, |mv| play(mv, game, now));
    game.declare(claim.ending, now);
    upshot
}
