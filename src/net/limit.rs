//! Limits on what strangers can make a host do: how often they may try, and which of a crowd makes room.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// The most addresses that are remembered at a time.
const MOST_ADDRESSES: usize = 4096;

/// How often something may be done: a burst, and then at a steady pace.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub at_once: u32,
    pub then_every: Duration,
}

/// What one sender has used of a [`Rate`].
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    rate: Rate,
    /// When the whole burst is free again.
    paid_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Allowance {
        Allowance { rate, paid_at: now }
    }

    /// Whether one more use would be over the rate.
    pub fn is_spent(&self, now: Instant) -> bool {
        self.paid_at + self.rate.then_every > now + self.burst()
    }

    /// Counts one use. The debt stops at two bursts, so a flood is forgiven soon after it ends.
    pub fn spend(&mut self, now: Instant) {
        let paid_at = self.paid_at.max(now) + self.rate.then_every;
        self.paid_at = paid_at.min(now + 2 * self.burst());
    }

    fn burst(&self) -> Duration {
        self.rate.then_every * self.rate.at_once
    }
}

/// An [`Allowance`] for each address.
pub struct AddressAllowances {
    rate: Rate,
    used: HashMap<IpAddr, Allowance>,
}

impl AddressAllowances {
    pub fn new(rate: Rate) -> AddressAllowances {
        AddressAllowances { rate, used: HashMap::new() }
    }

    /// An address's allowance, or `None` for a new address while too many others are in debt.
    pub fn of(&mut self, address: IpAddr, now: Instant) -> Option<&mut Allowance> {
        if self.used.len() >= MOST_ADDRESSES && !self.used.contains_key(&address) {
            self.used.retain(|_, allowance| allowance.paid_at > now);
            if self.used.len() >= MOST_ADDRESSES {
                return None;
            }
        }
        Some(self.used.entry(address).or_insert(Allowance::new(self.rate, now)))
    }
}

/// Given the addresses of some connections, oldest first, finds the place of the one that must make room.
///
/// It is the oldest from the busiest address, so that a crowd of silent connections keeps nobody else out.
pub fn oldest_of_the_busiest(addresses: impl Iterator<Item = IpAddr> + Clone) -> Option<usize> {
    let mut counts = HashMap::<IpAddr, usize>::new();
    for address in addresses.clone() {
        *counts.entry(address).or_default() += 1;
    }
    let most = *counts.values().max()?;
    addresses.map(|address| counts[&address]).position(|count| count == most)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const RATE: Rate = Rate { at_once: 3, then_every: SECOND };

    fn address(number: usize) -> IpAddr {
        Ipv4Addr::from(0x7f00_0000 + number as u32).into()
    }

    /// Spends all that is allowed now, and says how much that was.
    fn use_up(allowance: &mut Allowance, now: Instant) -> usize {
        let mut uses = 0;
        while !allowance.is_spent(now) {
            allowance.spend(now);
            uses += 1;
        }
        uses
    }

    #[test]
    fn a_burst_is_followed_by_a_steady_pace_and_a_rest_saves_up_only_one_burst() {
        let start = Instant::now();
        let mut allowance = Allowance::new(RATE, start);
        assert_eq!(use_up(&mut allowance, start), 3);
        assert_eq!(use_up(&mut allowance, start + SECOND / 2), 0);
        assert_eq!(use_up(&mut allowance, start + SECOND), 1);
        assert_eq!(use_up(&mut allowance, start + 100 * SECOND), 3);
    }

    #[test]
    fn a_flood_is_forgiven_after_two_bursts() {
        let start = Instant::now();
        let mut allowance = Allowance::new(RATE, start);
        for _ in 0..1000 {
            allowance.spend(start);
        }
        assert!(allowance.is_spent(start + 3 * SECOND));
        assert_eq!(use_up(&mut allowance, start + 6 * SECOND), 3);
    }

    #[test]
    fn only_so_many_addresses_are_remembered_and_those_that_have_paid_make_room() {
        let now = Instant::now();
        let mut allowances = AddressAllowances::new(RATE);
        for number in 0..MOST_ADDRESSES {
            allowances.of(address(number), now).unwrap().spend(now);
        }
        assert!(allowances.of(address(0), now).is_some());
        assert!(allowances.of(address(MOST_ADDRESSES), now).is_none());
        assert!(allowances.of(address(MOST_ADDRESSES), now + SECOND).is_some());
    }

    #[test]
    fn the_oldest_connection_of_the_busiest_address_makes_room() {
        assert_eq!(oldest_of_the_busiest([1, 2, 3, 2].into_iter().map(address)), Some(1));
        assert_eq!(oldest_of_the_busiest([1, 2, 3].into_iter().map(address)), Some(0));
    }
}
