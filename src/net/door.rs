//! The host's door: connections that have not said hello yet, and the limit on wrong codes.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::limit::{AddressAllowances, Rate, oldest_of_the_busiest};
use super::message::{Hello, PLAYER_ROLE, PROTOCOL};
use super::{ConnectionId, LinkSession, Rejection, SILENCE};

const MOST_STRANGERS: usize = 16;
const WRONG_CODES: Rate = Rate { at_once: 5, then_every: Duration::from_secs(2) };
const SEAT_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

pub struct HostDoor {
    /// The connections that have not said hello, oldest first.
    strangers: Vec<Stranger>,
    wrong_codes: AddressAllowances,
}

struct Stranger {
    connection: ConnectionId,
    address: IpAddr,
    deadline: Instant,
}

impl Default for HostDoor {
    fn default() -> HostDoor {
        HostDoor { strangers: Vec::new(), wrong_codes: AddressAllowances::new(WRONG_CODES) }
    }
}

impl HostDoor {
    /// Lets a new connection wait for its hello, and returns the one that must make room for it.
    pub fn let_wait(&mut self, connection: ConnectionId, address: IpAddr, now: Instant) -> Option<ConnectionId> {
        self.strangers.push(Stranger { connection, address, deadline: now + SILENCE });
        if self.strangers.len() <= MOST_STRANGERS {
            return None;
        }
        let oldest = oldest_of_the_busiest(self.strangers.iter().map(|stranger| stranger.address))?;
        Some(self.strangers.remove(oldest).connection)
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
        session: &LinkSession,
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
        let allowance = self.wrong_codes.of(address, now).ok_or(Rejection::TooManyTries)?;
        if allowance.is_spent(now) {
            Err(Rejection::TooManyTries)
        } else if hello.code.parse() != Ok(session.code) {
            allowance.spend(now);
            Err(Rejection::WrongCode)
        } else if session.seat.is_some() {
            Err(Rejection::SeatTaken)
        } else {
            Ok(())
        }
    }
}
