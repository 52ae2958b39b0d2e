//! How strong each child is, by Glicko-2. It guides the pairing, and no child is shown it.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::round::Round;
use crate::game::GameResult;
use crate::rules::Color;
use crate::school::ids::PupilId;

pub struct PupilRatings(HashMap<PupilId, Glicko2Rating>);

impl PupilRatings {
    /// The ratings after every finished game between two pupils in these rounds.
    pub fn after<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> PupilRatings {
        let mut ratings = PupilRatings(HashMap::new());
        // In a drill one side cannot win.
        let fair = rounds.into_iter().filter(|round| round.terms.start.drill().is_none());
        for game in fair.flat_map(|round| &round.games) {
            let (Some(white), Some(black), Some(result)) = (game.white.pupil(), game.black.pupil(), game.result())
            else {
                continue;
            };
            let outcome = match result {
                GameResult::Win(Color::White) => Outcomes::WIN,
                GameResult::Win(Color::Black) => Outcomes::LOSS,
                GameResult::Draw => Outcomes::DRAW,
            };
            let (whites, blacks) =
                glicko2(&ratings.whole(white), &ratings.whole(black), &outcome, &Glicko2Config::new());
            ratings.0.insert(white, whites);
            ratings.0.insert(black, blacks);
        }
        ratings
    }

    fn whole(&self, pupil: PupilId) -> Glicko2Rating {
        self.0.get(&pupil).copied().unwrap_or_default()
    }

    /// A child who has not played has 1500.
    pub fn of(&self, pupil: PupilId) -> i32 {
        self.whole(pupil).rating.round() as i32
    }
}
