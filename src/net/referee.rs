//! The game that both ends share: how the host changes it, and how the guest copies it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Deed;
use super::message::{ClockState, GameState, OfferKind, OfferState, PROTOCOL, Side, WireAct};
use crate::game::{Clock, Ending, Game, NodeId, Record, TimeControl};
use crate::notation::parse_move;
use crate::rules::{ByColor, Color, Position, Rules};

/// The counts and the open offer, by which an act is known to be meant for the game as it stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Referee {
    /// How many rematches there have been.
    round: u64,
    /// How often the board has changed, even back to where it was.
    position: u64,
    offers_made: u64,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    id: u64,
    pub kind: OfferKind,
    pub by: Color,
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        if side == Side::White { Color::White } else { Color::Black }
    }
}

fn side(color: Color) -> Side {
    color.pick(Side::White, Side::Black)
}

/// The position before a side's latest move.
fn take_back_target(game: &Game, color: Color) -> Option<NodeId> {
    game.record.ancestry(game.tip()).skip(1).find(|&node| game.record.position(node).turn() == color)
}

impl Referee {
    /// What a deed is called on the wire. There is no answer without an offer.
    pub fn act_for(&self, deed: Deed) -> Option<WireAct> {
        let position = self.position;
        Some(match deed {
            Deed::Move(mv) => WireAct::Move { position, mv: mv.to_string() },
            Deed::Offer(kind) => WireAct::Offer { position, kind },
            Deed::Accept => WireAct::Accept { offer: self.offer?.id },
            Deed::Decline => WireAct::Decline { offer: self.offer?.id },
            Deed::Resign => WireAct::Resign { round: self.round },
            Deed::ClaimDraw => WireAct::Claim { position },
        })
    }

    /// Carries out an act if it is still allowed. `host` is the host's colour, which a rematch swaps.
    pub fn apply(&mut self, act: WireAct, by: Color, host: &mut Color, game: &mut Game, now: Instant) {
        let is_open = game.ending().is_none();
        let answerable = self.offer.filter(|offer| offer.by != by);
        match act {
            WireAct::Move { position, mv } if position == self.position && is_open && game.position().turn() == by => {
                let Ok(mv) = parse_move(game.position(), &mv) else { return };
                if game.play(mv, now).is_ok() {
                    self.position += 1;
                    // As over the board, a draw offer stands until the other player has moved.
                    self.offer.take_if(|offer| offer.kind != OfferKind::Draw || offer.by != by);
                }
            }
            WireAct::Offer { position, kind } if position == self.position => match answerable {
                // Each has asked the other for the same thing.
                Some(offer) if offer.kind == kind && kind != OfferKind::TakeBack => self.grant(offer, host, game, now),
                _ => self.note_offer(kind, by, game),
            },
            WireAct::Accept { offer: id } => {
                if let Some(offer) = answerable.filter(|offer| offer.id == id) {
                    self.grant(offer, host, game, now);
                }
            }
            WireAct::Decline { offer: id } => {
                self.offer.take_if(|offer| offer.id == id);
            }
            WireAct::Resign { round } if round == self.round && is_open => {
                game.declare(Ending::of_resignation(game.position(), by), now);
            }
            WireAct::Claim { position } if position == self.position => self.grant_claim(by, game, now),
            _ => {}
        }
        if is_open && game.ending().is_some() {
            self.offer = None;
        }
    }

    /// A claim that needs a move makes that move.
    fn grant_claim(&mut self, by: Color, game: &mut Game, now: Instant) {
        let Some(claim) = game.claim_of(by) else { return };
        if let Some(mv) = claim.intended {
            if game.play(mv, now).is_err() {
                return;
            }
            self.position += 1;
        }
        game.declare(claim.ending, now);
    }

    fn note_offer(&mut self, kind: OfferKind, by: Color, game: &Game) {
        let is_possible = match kind {
            OfferKind::Draw => game.may_agree_a_draw(),
            OfferKind::TakeBack => take_back_target(game, by).is_some(),
            OfferKind::Rematch => game.ending().is_some(),
        };
        if is_possible && self.offer.is_none() {
            self.offers_made += 1;
            self.offer = Some(Offer { id: self.offers_made, kind, by });
        }
    }

    fn grant(&mut self, offer: Offer, host: &mut Color, game: &mut Game, now: Instant) {
        self.offer = None;
        self.position += 1;
        match offer.kind {
            OfferKind::Draw => game.declare(Ending::Agreement, now),
            OfferKind::TakeBack => {
                if let Some(node) = take_back_target(game, offer.by) {
                    game.cut_back_to(node, now);
                }
            }
            OfferKind::Rematch => {
                *game =
                    Game::new(Record::new(*game.record.start()), Clock::new(game.clock.control(), game.clock.is_on()));
                *host = !*host;
                self.round += 1;
            }
        }
    }

    pub fn state(&self, host: Color, game: &Game, now: Instant) -> GameState {
        let left = game.clock.read(now);
        let [white_ms, black_ms] = Color::ALL.map(|color| left[color].as_millis().try_into().unwrap_or(u32::MAX));
        GameState {
            protocol: PROTOCOL,
            round: self.round,
            position: self.position,
            host: side(host),
            beginner_rules: game.position().rules().stored_flag(),
            start: game.record.start().to_string(),
            moves: game.record.line_to(game.tip()).iter().flatten().map(ToString::to_string).collect(),
            clock: game.clock.is_on().then(|| ClockState {
                control: game.clock.control().to_string(),
                white_ms,
                black_ms,
            }),
            offer: self.offer.map(|offer| OfferState { id: offer.id, kind: offer.kind, by: side(offer.by) }),
            ending: game.declared().and_then(Ending::name).map(String::from),
        }
    }

    /// Makes the guest's game the host's, checking each move. The game is untouched if any check fails.
    pub fn adopt(&mut self, state: &GameState, game: &mut Game, now: Instant) -> Option<()> {
        let start = state.start.parse::<Position>().ok()?.with_rules(Rules::from_stored_flag(state.beginner_rules));
        let ending = match &state.ending {
            Some(name) => Some(Ending::from_name(name)?),
            None => None,
        };
        let mut clock = Clock::new(TimeControl::default(), false);
        if let Some(ClockState { control, white_ms, black_ms }) = &state.clock {
            clock = Clock::new(control.parse().ok()?, true);
            clock.set(ByColor::from_fn(|color| Duration::from_millis(color.pick(*white_ms, *black_ms).into())));
        }
        // The moves that are the same keep the guest's own comments and drawings.
        let is_same_game = state.round == self.round && *game.record.start() == start;
        let mut record = if is_same_game { game.record.clone() } else { Record::new(start) };
        let mut tip = NodeId::ROOT;
        for text in &state.moves {
            let mv = Some(parse_move(record.position(tip), text).ok()?);
            tip = record.child(tip, mv).unwrap_or_else(|| {
                record.forget_after(tip);
                record.add(tip, mv)
            });
        }
        record.forget_after(tip);
        *game = Game::restore(record, clock, tip, ending, HashMap::new());
        game.record.set_verdict(game.ending().map(Ending::verdict));
        game.run_clock(now);
        let offer = state.offer.map(|offer| Offer { id: offer.id, kind: offer.kind, by: offer.by.into() });
        *self = Referee { round: state.round, position: state.position, offers_made: 0, offer };
        Some(())
    }
}
