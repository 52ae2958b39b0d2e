//! The end that joins, copies the host's game, and finds its way back when the link drops.

use std::time::{Duration, Instant};

use super::message::{Hello, PLAYER_ROLE, PROTOCOL, WireMessage};
use super::{LinkOrder, LinkReport, LinkState, Parting, Rejection, Status};
use crate::game::Game;
use crate::rules::Color;

const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Guest {
    retry_at: Option<Instant>,
}

impl Guest {
    pub(super) fn hear(&mut self, report: LinkReport, link: &mut LinkState, game: &mut Game, now: Instant) {
        match report {
            LinkReport::Opened(connection, _) => {
                link.meet(connection, now);
                let code = link.session.code.to_string();
                let seat = link.session.seat.clone().unwrap_or_default();
                link.send(&WireMessage::Hello(Hello { protocol: PROTOCOL, role: PLAYER_ROLE.into(), code, seat }));
            }
            LinkReport::Line(connection, line) if link.is_peer(connection) => self.read(&line, link, game, now),
            LinkReport::Closed(connection) if link.is_peer(connection) => self.try_again(link, game, now),
            LinkReport::NoAnswer => self.try_again(link, game, now),
            _ => {}
        }
    }

    fn read(&mut self, line: &[u8], link: &mut LinkState, game: &mut Game, now: Instant) {
        let parting = match WireMessage::from_line(line) {
            Some(WireMessage::State(state)) if state.protocol != PROTOCOL => Parting::Rejected(Rejection::Protocol),
            Some(WireMessage::State(state)) => match link.game.adopt(&state, game, now) {
                Some(()) => {
                    link.session.color = !Color::from(state.host);
                    link.status = Status::Connected;
                    return;
                }
                None => Parting::Nonsense,
            },
            Some(WireMessage::Refused { reason, .. }) => Parting::Rejected(reason),
            Some(WireMessage::Bye) => Parting::PeerLeft,
            Some(_) => return,
            None => {
                self.try_again(link, game, now);
                return;
            }
        };
        link.lose_peer(Status::Over(parting), game, now);
    }

    fn try_again(&mut self, link: &mut LinkState, game: &mut Game, now: Instant) {
        let has_played = matches!(link.status, Status::Connected | Status::Dropped);
        link.lose_peer(if has_played { Status::Dropped } else { Status::Unanswered }, game, now);
        self.retry_at = Some(now + RETRY_AFTER);
    }

    pub(super) fn tick(&mut self, link: &mut LinkState, now: Instant) {
        if self.retry_at.take_if(|due| *due <= now).is_some() {
            link.orders.push(LinkOrder::Connect(link.session.address.clone()));
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.retry_at
    }
}
