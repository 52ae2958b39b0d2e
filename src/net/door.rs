//! The host's door: connections that have not said hello yet, and the limit on wrong codes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::message::{Hello, PLAYER_ROLE, PROTOCOL};
use super::{ConnectionId, Rejection, SILENCE, Session};

const MOST_STRANGERS: usize = 16;
/// An address may try this many wrong codes at once, and then one in each `TRY_COST`.
const FREE_TRIES: u32 = 5;
const TRY_COST: Duration = Duration::from_secs(2);
const MOST_ADDRESSES: usize = 4096;
const SEAT_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

#[derive(Default)]
pub struct Door {
    /// Oldest first.
    strangers: Vec<Stranger>,
    /// When each address will have paid for all its wrong codes.
    debts: HashMap<IpAddr, Instant>,
}

struct Stranger {
    connection: ConnectionId,
    address: IpAddr,
    deadline: Instant,
}

impl Door {
    /// Returns a connection that must make room. It is the oldest from the busiest address, so a crowd of silent
    /// ones never keeps the guest out.
    pub fn let_wait(&mut self, connection: ConnectionId, address: IpAddr, now: Instant) -> Option<ConnectionId> {
        self.strangers.push(Stranger { connection, address, deadline: now + SILENCE });
        let crowd =
            |stranger: &&Stranger| self.strangers.iter().filter(|other| other.address == stranger.address).count();
        let oldest =
            self.strangers.iter().rev().max_by_key(crowd).filter(|_| self.strangers.len() > MOST_STRANGERS)?.connection;
        self.forget(oldest);
        Some(oldest)
    }

    /// Returns the stranger's address, if it was waiting.
    pub fn forget(&mut self, connection: ConnectionId) -> Option<IpAddr> {
        let index = self.strangers.iter().position(|stranger| stranger.connection == connection)?;
        Some(self.strangers.remove(index).address)
    }

    pub fn take_silent(&mut self, now: Instant) -> Vec<ConnectionId> {
        self.strangers.extract_if(.., |stranger| stranger.deadline <= now).map(|stranger| stranger.connection).collect()
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        self.strangers.first().map(|stranger| stranger.deadline)
    }

    pub fn examine(
        &mut self,
        hello: &Hello,
        address: IpAddr,
        session: &Session,
        now: Instant,
    ) -> Result<(), Rejection> {
        if hello.protocol != PROTOCOL {
            return Err(Rejection::Protocol);
        }
        if hello.role != PLAYER_ROLE || !SEAT_LENGTHS.contains(&hello.seat.len()) {
            return Err(Rejection::Role);
        }
        // The guest's secret cannot be guessed, so nobody's wrong codes stand in its way.
        if session.seat.as_ref() == Some(&hello.seat) {
            return Ok(());
        }
        self.debts.retain(|_, paid| *paid > now);
        let paid = self.debts.get(&address).copied().unwrap_or(now);
        if paid > now + TRY_COST * (FREE_TRIES - 1) || self.debts.len() >= MOST_ADDRESSES {
            Err(Rejection::TooManyTries)
        } else if hello.code.parse() != Ok(session.code) {
            self.debts.insert(address, paid + TRY_COST);
            Err(Rejection::WrongCode)
        } else if session.seat.is_some() {
            Err(Rejection::SeatTaken)
        } else {
            Ok(())
        }
    }
}
