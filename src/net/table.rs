//! The game that both ends share: how the host changes it, and how the guest copies it.

use std::time::{Duration, Instant};

use super::Deed;
use super::message::{Act, ClockState, OfferKind, OfferState, PROTOCOL, Side, State};
use crate::game::{Clock, Ending, Game, NodeId, Record, TimeControl};
use crate::notation::parse_move;
use crate::rules::{ByColor, Color, Move, Position, Rules};

#[derive(Clone, Copy, Debug, Default)]
pub struct Table {
    /// Rises with each rematch.
    round: u64,
    /// Rises whenever the board changes, even back to where it was.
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

impl Table {
    /// A claim that needs a move is sent as that move and then the claim, which any host understands.
    pub fn acts_for(&self, deed: Deed, by: Color, game: &Game) -> Vec<Act> {
        let (position, offer) = (self.position, self.offer.map(|offer| offer.id));
        let play = |mv: Move| Act::Move { position, mv: mv.to_string() };
        match deed {
            Deed::Move(mv) => vec![play(mv)],
            Deed::Offer(kind) => vec![Act::Offer { position, kind }],
            Deed::Accept => Vec::from_iter(offer.map(|offer| Act::Accept { offer })),
            Deed::Decline => Vec::from_iter(offer.map(|offer| Act::Decline { offer })),
            Deed::Resign => vec![Act::Resign { round: self.round }],
            Deed::ClaimDraw => match game.claim_of(by).and_then(|claim| claim.intended) {
                Some(mv) => vec![play(mv), Act::Claim { position: position.wrapping_add(1) }],
                None => vec![Act::Claim { position }],
            },
        }
    }

    /// Carries out an act if it is still allowed. `host` is the host's colour, which a rematch swaps.
    pub fn apply(&mut self, act: Act, by: Color, host: &mut Color, game: &mut Game, now: Instant) {
        let is_open = game.ending().is_none();
        let answerable = self.offer.filter(|offer| offer.by != by);
        match act {
            Act::Move { position, mv } if position == self.position && is_open && game.position().turn() == by => {
                let Ok(mv) = parse_move(game.position(), &mv) else { return };
                if game.play(mv, now).is_ok() {
                    self.position += 1;
                    // As over the board, a draw offer stands until the other player has moved.
                    self.offer.take_if(|offer| offer.kind != OfferKind::Draw || offer.by != by);
                }
            }
            Act::Offer { position, kind } if position == self.position => match answerable {
                // Each has asked the other for the same thing.
                Some(offer) if offer.kind == kind && kind != OfferKind::TakeBack => self.grant(offer, host, game, now),
                _ => self.note_offer(kind, by, game),
            },
            Act::Accept { offer: id } => {
                if let Some(offer) = answerable.filter(|offer| offer.id == id) {
                    self.grant(offer, host, game, now);
                }
            }
            Act::Decline { offer: id } => _ = self.offer.take_if(|offer| offer.id == id),
            Act::Resign { round } if round == self.round && is_open => {
                game.declare(Ending::of_resignation(game.position(), by), now)
            }
            Act::Claim { position } if position == self.position => {
                if let Some(claim) = game.claim().filter(|claim| claim.intended.is_none()) {
                    game.declare(claim.ending, now);
                }
            }
            _ => {}
        }
        if is_open && game.ending().is_some() {
            self.offer = None;
        }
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
                (*host, self.round) = (!*host, self.round + 1);
            }
        }
    }

    pub fn state(&self, host: Color, game: &Game, now: Instant) -> State {
        let left = game.clock.read(now);
        let [white_ms, black_ms] = Color::ALL.map(|color| left[color].as_millis().try_into().unwrap_or(u32::MAX));
        let (ending, exact_ending) = Ending::names(game.declared());
        State {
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
            ending,
            exact_ending,
        }
    }

    /// Makes the guest's game the host's, checking each move. The game is untouched if any check fails.
    pub fn adopt(&mut self, state: &State, game: &mut Game, now: Instant) -> Option<()> {
        let start = state.start.parse::<Position>().ok()?.with_rules(Rules::from_stored_flag(state.beginner_rules));
        let ending = state
            .ending
            .as_deref()
            .map_or(Some(None), |name| Ending::from_names(name, state.exact_ending.as_deref()).map(Some))?;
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
        *game = Game::restore(record, clock, tip, ending, Default::default());
        game.record.set_verdict(game.ending().map(Ending::verdict));
        game.run_clock(now);
        let offer = state.offer.map(|offer| Offer { id: offer.id, kind: offer.kind, by: offer.by.into() });
        *self = Table { round: state.round, position: state.position, offers_made: 0, offer };
        Some(())
    }
}
