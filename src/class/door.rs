//! The limit on wrong codes. A whole school may share one address, so an address is slowed down and never shut out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::net::limit::{AddressAllowances, Rate};

/// How long a try waits once its address has given too many wrong codes.
const WAIT: Duration = Duration::from_secs(2);
const WRONG_CODES: Rate = Rate { at_once: 30, then_every: WAIT };
/// So many tries of one address can wait at a time.
const MOST_WAITING: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeGuess {
    Right,
    Wrong,
}

/// The door's answer to a try. It does not depend on the guess, so
/// neither the wait nor the refusal tells a guesser anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    After(Duration),
    Busy,
}

pub struct Door {
    wrong_codes: AddressAllowances,
    /// When each waiting try is answered. Hanging up frees no place.
    waiting: HashMap<IpAddr, Vec<Instant>>,
}

impl Default for Door {
    fn default() -> Door {
        Door { wrong_codes: AddressAllowances::new(WRONG_CODES), waiting: HashMap::new() }
    }
}

impl Door {
    pub fn knock(&mut self, address: IpAddr, guess: CodeGuess, now: Instant) -> Admission {
        let Some(allowance) = self.wrong_codes.of(address, now) else { return Admission::Busy };
        let mut wait = Duration::ZERO;
        if allowance.is_spent(now) {
            self.waiting.retain(|_, tries| tries.last().is_some_and(|&answered| answered > now));
            let tries = self.waiting.entry(address).or_default();
            tries.retain(|&answered| answered > now);
            if tries.len() >= MOST_WAITING {
                return Admission::Busy;
            }
            wait = WAIT;
            tries.push(now + wait);
        }
        if guess == CodeGuess::Wrong {
            allowance.spend(now);
        }
        Admission::After(wait)
    }
}
