//! The cheapest way to pair everyone, found as a maximum-weight matching.

use mwmatching::Matching;

use crate::rules::ByColor;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The first board first.
    pub boards: Vec<ByColor<usize>>,
    pub bye: Option<usize>,
}

/// Whether two may play again who should not, and a player have a second bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Never,
    /// As few as can be.
    IfNeedBe,
}

/// What speaks against a game or a bye, the weightiest first.
pub type Drawbacks = [usize; 6];

/// What one of each kind weighs. It is more than a round gathers of the next kind in exchange.
const WEIGHTS: [usize; 6] = [1 << 25, 1 << 23, 1 << 19, 1 << 15, 1 << 10, 1];
/// What any pair is worth, less its drawbacks. The library's sums stay below four times this, and so within 32 bits.
const WORTH_OF_A_PAIR: usize = 1 << 28;

#[derive(Default)]
pub struct Matched {
    /// Each with the lower number first, and in the order of those.
    pub pairs: Vec<(usize, usize)>,
    pub bye: Option<usize>,
}

fn weight(drawbacks: Drawbacks) -> i32 {
    let total: u64 = drawbacks.iter().zip(WEIGHTS).map(|(&count, weight)| count as u64 * weight as u64).sum();
    (WORTH_OF_A_PAIR as u64 - total.min(WORTH_OF_A_PAIR as u64 / 2)) as i32
}

/// Pairs as many of these players as can be. A game or a bye for which the answer is `None` is not allowed.
pub fn most(
    players: &[usize],
    of_game: impl Fn(usize, usize) -> Option<Drawbacks>,
    of_bye: impl Fn(usize) -> Option<Drawbacks>,
) -> Matched {
    // With an odd number, whoever is paired with nobody has the bye.
    let nobody = players.len();
    let mut edges = Vec::new();
    for (place, &first) in players.iter().enumerate() {
        for (later, &second) in players.iter().enumerate().skip(place + 1) {
            if let Some(drawbacks) = of_game(first.min(second), first.max(second)) {
                edges.push((place, later, weight(drawbacks)));
            }
        }
        if let Some(drawbacks) = of_bye(first).filter(|_| players.len() % 2 == 1) {
            edges.push((place, nobody, weight(drawbacks)));
        }
    }
    let mut matched = Matched::default();
    for (&player, mate) in players.iter().zip(Matching::new(edges).solve()) {
        match players.get(mate) {
            Some(&opponent) if player < opponent => matched.pairs.push((player, opponent)),
            None if mate == nobody => matched.bye = Some(player),
            _ => {}
        }
    }
    matched.pairs.sort_unstable();
    matched
}

/// The same, but only if nobody is left over.
pub fn all(
    players: &[usize],
    of_game: impl Fn(usize, usize) -> Option<Drawbacks>,
    of_bye: impl Fn(usize) -> Option<Drawbacks>,
) -> Option<Matched> {
    let matched = most(players, of_game, of_bye);
    (2 * matched.pairs.len() + usize::from(matched.bye.is_some()) == players.len()).then_some(matched)
}
