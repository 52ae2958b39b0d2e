//! The limit on wrong codes. A whole school may share one address, so an address is slowed down and never shut out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// An address may try this many wrong codes at once, and then one in each `WAIT`.
const FREE_TRIES: u32 = 30;
const WAIT: Duration = Duration::from_secs(2);
/// So many tries of one address can wait at a time.
const MOST_WAITING: usize = 32;
const MOST_ADDRESSES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Right,
    Wrong,
}

/// It does not depend on the guess, so neither the wait nor the refusal tells a guesser anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    After(Duration),
    Busy,
}

#[derive(Default)]
pub struct Door(HashMap<IpAddr, Record>);

struct Record {
    /// When it will have paid for its wrong codes.
    paid: Instant,
    /// When each waiting try is answered. Hanging up frees no place.
    waiting: Vec<Instant>,
}

impl Door {
    pub fn knock(&mut self, address: IpAddr, guess: Guess, now: Instant) -> Admission {
        if self.0.len() >= MOST_ADDRESSES && !self.0.contains_key(&address) {
            self.0.retain(|_, record| record.paid > now);
            if self.0.len() >= MOST_ADDRESSES {
                return Admission::Busy;
            }
        }
        let record = self.0.entry(address).or_insert(Record { paid: now, waiting: Vec::new() });
        record.waiting.retain(|&answered| answered > now);
        let must_wait = record.paid > now + WAIT * (FREE_TRIES - 1);
        if must_wait && record.waiting.len() >= MOST_WAITING {
            return Admission::Busy;
        }
        if guess == Guess::Wrong {
            record.paid = (record.paid.max(now) + WAIT).min(now + WAIT * 2 * FREE_TRIES);
        }
        record.waiting.extend(must_wait.then_some(now + WAIT));
        Admission::After(if must_wait { WAIT } else { Duration::ZERO })
    }
}
