//! The end that owns the record and the clock.

use std::time::Instant;

use super::door::HostDoor;
use super::message::{PROTOCOL, WireAct, WireMessage};
use super::{ConnectionId, LinkOrder, LinkReport, LinkState, Parting, Status};
use crate::game::Game;
use crate::rules::Color;

#[derive(Default)]
pub struct Host {
    door: HostDoor,
}

impl Host {
    pub(super) fn hear(&mut self, report: LinkReport, link: &mut LinkState, game: &mut Game, now: Instant) {
        match report {
            LinkReport::Listening(socket, addresses) => {
                // With the port that the system chose, a restart finds the same one.
                link.session.address = socket.to_string();
                if link.status == Status::Starting {
                    link.status = Status::Inviting(addresses, socket.port());
                }
            }
            LinkReport::CannotListen(cause) => link.status = Status::Over(Parting::CannotListen(cause)),
            LinkReport::Opened(connection, address) => {
                if let Some(oldest) = self.door.let_wait(connection, address, now) {
                    link.orders.push(LinkOrder::Close(oldest));
                }
            }
            LinkReport::Line(connection, line) if link.is_peer(connection) => match WireMessage::from_line(&line) {
                Some(WireMessage::Act(act)) => judge(act, !link.session.color, link, game, now),
                Some(WireMessage::Bye) => link.lose_peer(Status::Over(Parting::PeerLeft), game, now),
                Some(_) => {}
                None => link.lose_peer(Status::Dropped, game, now),
            },
            LinkReport::Line(connection, line) => self.greet(connection, &line, link, game, now),
            LinkReport::Closed(connection) if link.is_peer(connection) => link.lose_peer(Status::Dropped, game, now),
            LinkReport::Closed(connection) => {
                self.door.forget(connection);
            }
            LinkReport::NoAnswer => {}
        }
    }

    /// A stranger gets one line to show that it is the guest.
    fn greet(&mut self, connection: ConnectionId, line: &[u8], link: &mut LinkState, game: &mut Game, now: Instant) {
        let waiting = self.door.forget(connection);
        let (Some(address), Some(WireMessage::Hello(hello))) = (waiting, WireMessage::from_line(line)) else {
            link.orders.push(LinkOrder::Close(connection));
            return;
        };
        match self.door.examine(&hello, address, &link.session, now) {
            Ok(()) => {
                link.meet(connection, now);
                link.session.seat = Some(hello.seat);
                link.status = Status::Connected;
                game.run_clock(now);
                publish(link, game, now);
            }
            Err(reason) => {
                let refusal = WireMessage::Refused { protocol: PROTOCOL, reason };
                link.orders.extend([LinkOrder::Send(connection, refusal.to_line()), LinkOrder::Close(connection)]);
            }
        }
    }

    pub(super) fn tick(&mut self, link: &mut LinkState, game: &mut Game, now: Instant) {
        link.orders.extend(self.door.take_silent(now).into_iter().map(LinkOrder::Close));
        watch_flag(link, game, now);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.door.next_deadline()
    }
}

/// Applies either player's act, and tells the guest how things stand, whether or not anything changed.
pub(super) fn judge(act: WireAct, by: Color, link: &mut LinkState, game: &mut Game, now: Instant) {
    watch_flag(link, game, now);
    link.game.apply(act, by, &mut link.session.color, game, now);
    publish(link, game, now);
}

fn watch_flag(link: &mut LinkState, game: &mut Game, now: Instant) {
    if link.game.referee.watch_flag(game, now) {
        publish(link, game, now);
    }
}

fn publish(link: &mut LinkState, game: &Game, now: Instant) {
    link.send(&WireMessage::State(Box::new(link.game.state(link.session.color, game, now))));
}
