//! Each child's own turning points, from today's games on tablets.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::class::Assignment;
use crate::school::club::Club;
use crate::school::{MOST_TASKS, PupilId};
use crate::teach::review::review;
use crate::text::review::page_of;
use crate::work::Progress;

/// A child who played and made no big mistake has no tasks.
pub type TurningPoints = BTreeMap<PupilId, Vec<Assignment>>;

pub fn turning_points(club: &Club, progress: Progress) -> TurningPoints {
    let rounds = club.own_rounds().filter(|round| club.is_today(round) && round.terms.start.mini_game().is_none());
    let games: Vec<_> = rounds
        .flat_map(|round| round.games.iter().map(move |game| (round, game)))
        .filter(|(_, game)| !game.played.moves.is_empty())
        .collect();
    let mut found = TurningPoints::new();
    for (done, (round, game)) in games.iter().enumerate() {
        let record = game.played.replay(&round.terms).record;
        let Some(review) = review(&record, |share| progress((done as f32 + share) / games.len() as f32)) else { break };
        for pupil in game.pupils() {
            let tasks = found.entry(pupil).or_default();
            for moment in review.moments.iter().filter(|moment| game.color_of(pupil) == Some(moment.position.turn())) {
                tasks.extend(Assignment::of(Arc::new(page_of(moment)), tasks.len() + 1));
            }
            tasks.truncate(MOST_TASKS);
        }
    }
    found
}
