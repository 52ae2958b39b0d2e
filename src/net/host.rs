//! The end that owns the record and the clock.

use std::time::Instant;

use super::door::Door;
use super::message::{Act, Message, PROTOCOL};
use super::{ConnectionId, Order, Parting, Report, Shared, Status};
use crate::game::Game;
use crate::rules::Color;

#[derive(Default)]
pub struct Host {
    door: Door,
}

impl Host {
    pub(super) fn hear(&mut self, report: Report, link: &mut Shared, game: &mut Game, now: Instant) {
        match report {
            Report::Listening(socket, addresses) => {
                // With the port that the system chose, a restart finds the same one.
                link.session.address = socket.to_string();
                if link.status == Status::Starting {
                    link.status = Status::Inviting(addresses, socket.port());
                }
            }
            Report::CannotListen(cause) => link.status = Status::Over(Parting::CannotListen(cause)),
            Report::Opened(connection, address) => {
                link.orders.extend(self.door.let_wait(connection, address, now).map(Order::Close))
            }
            Report::Line(connection, line) if link.is_peer(connection) => match Message::from_line(&line) {
                Some(Message::Act(act)) => judge(act, !link.session.color, link, game, now),
                Some(Message::Bye) => link.lose_peer(Status::Over(Parting::PeerLeft), game, now),
                Some(_) => {}
                None => link.lose_peer(Status::Dropped, game, now),
            },
            Report::Line(connection, line) => self.greet(connection, &line, link, game, now),
            Report::Closed(connection) if link.is_peer(connection) => link.lose_peer(Status::Dropped, game, now),
            Report::Closed(connection) => _ = self.door.forget(connection),
            Report::NoAnswer => {}
        }
    }

    /// A stranger gets one line to show that it is the guest.
    fn greet(&mut self, connection: ConnectionId, line: &[u8], link: &mut Shared, game: &mut Game, now: Instant) {
        let (Some(address), Some(Message::Hello(hello))) = (self.door.forget(connection), Message::from_line(line))
        else {
            return link.orders.push(Order::Close(connection));
        };
        match self.door.examine(&hello, address, &link.session, now) {
            Ok(()) => {
                link.meet(connection, now);
                (link.session.seat, link.status) = (Some(hello.seat), Status::Connected);
                game.run_clock(now);
                publish(link, game, now);
            }
            Err(reason) => {
                let refusal = Message::Refused { protocol: PROTOCOL, reason };
                link.orders.extend([Order::Send(connection, refusal.to_line()), Order::Close(connection)]);
            }
        }
    }

    pub(super) fn tick(&mut self, link: &mut Shared, game: &mut Game, now: Instant) {
        link.orders.extend(self.door.take_silent(now).into_iter().map(Order::Close));
        watch_flag(link, game, now);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.door.next_deadline()
    }
}

/// Applies either player's act, and tells the guest how things stand, whether or not anything changed.
pub(super) fn judge(act: Act, by: Color, link: &mut Shared, game: &mut Game, now: Instant) {
    watch_flag(link, game, now);
    link.table.apply(act, by, &mut link.session.color, game, now);
    publish(link, game, now);
}

fn watch_flag(link: &mut Shared, game: &mut Game, now: Instant) {
    if game.check_flag(now) {
        link.table.offer = None;
        publish(link, game, now);
    }
}

fn publish(link: &mut Shared, game: &Game, now: Instant) {
    link.send(&Message::State(Box::new(link.table.state(link.session.color, game, now))));
}
