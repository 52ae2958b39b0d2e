//! The game that both ends share: how the host changes it, and how the guest copies it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::message::{ClockState, GameState, OfferState, PROTOCOL, Side, WireAct, WireOfferKind};
use crate::game::{Clock, Deed, Ending, Game, Match, NodeId, Offer, OfferKind, Record, TimeControl, Upshot};
use crate::notation::parse_move;
use crate::rules::{ByColor, Color, Position, Rules};

/// The referee, and the counts by which an act is known to be meant for the game as it stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct SharedGame {
    /// How many rematches there have been.
    round: u64,
    /// How often the board has changed, even back to where it was.
    position: u64,
    pub referee: Match,
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        if side == Side::White { Color::White } else { Color::Black }
    }
}

fn side(color: Color) -> Side {
    color.pick(Side::White, Side::Black)
}

impl From<WireOfferKind> for OfferKind {
    fn from(kind: WireOfferKind) -> OfferKind {
        match kind {
            WireOfferKind::Draw => OfferKind::Draw,
            WireOfferKind::TakeBack => OfferKind::TakeBack,
            WireOfferKind::Rematch => OfferKind::Rematch,
        }
    }
}

fn wire_kind(kind: OfferKind) -> WireOfferKind {
    match kind {
        OfferKind::Draw => WireOfferKind::Draw,
        OfferKind::TakeBack => WireOfferKind::TakeBack,
        OfferKind::Rematch => WireOfferKind::Rematch,
    }
}

impl SharedGame {
    /// What a deed is called on the wire. There is no answer without an offer.
    pub fn act_for(&self, deed: Deed) -> Option<WireAct> {
        let position = self.position;
        Some(match deed {
            Deed::Move(mv) => WireAct::Move { position, mv: mv.to_string() },
            Deed::Offer(kind) => WireAct::Offer { position, kind: wire_kind(kind) },
            Deed::Accept => WireAct::Accept { offer: self.referee.offer()?.number },
            Deed::Decline => WireAct::Decline { offer: self.referee.offer()?.number },
            Deed::Resign => WireAct::Resign { round: self.round },
            Deed::ClaimDraw => WireAct::Claim { position },
        })
    }

    /// The deed that an act stands for, unless it was meant for the game as it stood earlier.
    fn deed_of(&self, act: WireAct, game: &Game) -> Option<Deed> {
        let is_open_offer = |number| self.referee.offer().is_some_and(|offer| offer.number == number);
        match act {
            WireAct::Move { position, mv } if position == self.position => {
                parse_move(game.position(), &mv).ok().map(Deed::Move)
            }
            WireAct::Offer { position, kind } if position == self.position => Some(Deed::Offer(kind.into())),
            WireAct::Accept { offer } if is_open_offer(offer) => Some(Deed::Accept),
            WireAct::Decline { offer } if is_open_offer(offer) => Some(Deed::Decline),
            WireAct::Resign { round } if round == self.round => Some(Deed::Resign),
            WireAct::Claim { position } if position == self.position => Some(Deed::ClaimDraw),
            _ => None,
        }
    }

    /// Carries out an act if it is still allowed. `host` is the host's colour, which a rematch swaps.
    pub fn apply(&mut self, act: WireAct, by: Color, host: &mut Color, game: &mut Game, now: Instant) {
        let Some(deed) = self.deed_of(act, game) else { return };
        match self.referee.act(deed, by, game, now) {
            Upshot::SameBoard => {}
            Upshot::NewBoard => self.position += 1,
            Upshot::Rematch => {
                self.position += 1;
                self.round += 1;
                *host = !*host;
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
            offer: self.referee.offer().map(|offer| OfferState {
                id: offer.number,
                kind: wire_kind(offer.kind),
                by: side(offer.by),
            }),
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
        let offer = state.offer.map(|offer| Offer { number: offer.id, kind: offer.kind.into(), by: offer.by.into() });
        *self = SharedGame { round: state.round, position: state.position, referee: Match::with_offer(offer) };
        Some(())
    }
}
