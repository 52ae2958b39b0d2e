//! The ladder: whoever is there plays someone of like strength, whom they have not just played.

use std::collections::HashMap;

use super::colors::{self, ColorDue, Urgency};
use super::matching::{self, Drawbacks, Matched, Pairing, Repeats};
use crate::rules::Color;

/// An opponent of some weeks ago is as unwelcome as one who stands three places away.
const FAMILIAR: usize = 9;

/// One player of a ladder. In a list of them, the strongest comes first.
#[derive(Clone, Debug, Default)]
pub struct Climber {
    pub colors: Vec<Color>,
    pub met: HashMap<usize, Recency>,
    /// Those whom they must not play, whatever else is allowed.
    pub barred: Vec<usize>,
    pub times_out: usize,
    /// Whether they were the last one to sit out.
    pub has_just_rested: bool,
}

/// When two last played each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recency {
    Lately,
    /// On the last day on which one of them played.
    LastTime,
    Today,
}

fn drawbacks(climbers: &[Climber], higher: usize, lower: usize, repeats: Repeats) -> Option<Drawbacks> {
    let [first, second] = [&climbers[higher], &climbers[lower]];
    let recency = first.met.get(&lower).max(second.met.get(&higher));
    let (repeat, familiar) = match recency {
        None => (0, 0),
        Some(Recency::Lately) => (0, FAMILIAR),
        Some(Recency::LastTime) => (1, 0),
        Some(Recency::Today) => (3, 0),
    };
    if first.barred.contains(&lower) || second.barred.contains(&higher) || repeat > 0 && repeats == Repeats::Never {
        return None;
    }
    let (unfair, denied) = match colors::denied(ColorDue::after(&first.colors), ColorDue::after(&second.colors)) {
        None | Some(Urgency::Mild) => (0, 0),
        Some(Urgency::Strong) => (0, 2),
        Some(Urgency::Absolute) => (1, 0),
    };
    Some([0, repeat, unfair, 0, 0, (lower - higher).pow(2) + familiar + denied])
}

fn seated(climbers: &[Climber], Matched { pairs, bye }: Matched) -> Pairing {
    let with_colors = |player: usize| (player, &climbers[player].colors[..]);
    // Of two who are new, the weaker has White.
    let boards =
        pairs.iter().map(|&(higher, lower)| colors::seat(with_colors(higher), with_colors(lower), Color::Black));
    Pairing { boards: boards.collect(), bye }
}

/// Pairs them all. The odd one is among those who have sat out the least.
pub fn ladder(climbers: &[Climber], repeats: Repeats) -> Option<Pairing> {
    let least = climbers.iter().filter(|it| !it.has_just_rested).map(|it| it.times_out).min()?;
    let of_bye = |player: usize| {
        let Climber { times_out, has_just_rested, .. } = climbers[player];
        (!has_just_rested).then(|| [times_out - least, 0, 0, 0, 0, 0])
    };
    let players = Vec::from_iter(0..climbers.len());
    let matched = matching::all(&players, |higher, lower| drawbacks(climbers, higher, lower, repeats), of_bye)?;
    Some(seated(climbers, matched))
}

/// Pairs as many as can be, and leaves the rest to wait.
pub fn some_of_the_ladder(climbers: &[Climber], repeats: Repeats) -> Pairing {
    let players = Vec::from_iter(0..climbers.len());
    seated(climbers, matching::most(&players, |higher, lower| drawbacks(climbers, higher, lower, repeats), |_| None))
}
