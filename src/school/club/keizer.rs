//! Keizer's ladder. Each place has a value, and a win earns the value of the loser's place as it is now. So beating a
//! strong child counts for more, and a missed week costs little.

use std::collections::HashMap;

use super::round::Round;
use crate::rules::Color;
use crate::school::ids::PupilId;
use crate::school::pairing::GameScore;

/// The shares of their own value that a child gets for a round without a game.
const AWAY: f64 = 1.0 / 3.0;
const SAT_OUT: f64 = 2.0 / 3.0;
/// Unlike in Keizer's rules, such a round earns at most this share of the cheapest win: no child leads by not playing.
const MOST_WITHOUT_A_GAME: f64 = 0.9;
/// The places give the values and the values give the places. They have all but settled after so many turns.
const TURNS: usize = 8;

#[derive(Clone, Copy)]
enum Earning {
    /// A share of the opponent's value.
    Game { share: f64, opponent: usize },
    /// A share of one's own value.
    NoGame { share: f64 },
}

/// What a round earned one player.
type Earnings = Vec<Earning>;

/// Each player's ladder points after these rounds.
pub fn scores(players: &[PupilId], rounds: &[&Round]) -> Vec<f64> {
    let numbers: HashMap<PupilId, usize> = players.iter().copied().zip(0..).collect();
    let played = rounds.iter().filter(|round| round.counted().any(|game| game.result().is_some()));
    let earnings: Vec<Vec<Earnings>> = played.map(|round| earnings_in(round, &numbers)).collect();

    let mut scores = vec![0.0; players.len()];
    for _ in 0..TURNS {
        let values = values_of(&scores);
        let cheapest_win = values.iter().copied().fold(f64::INFINITY, f64::min);
        for (player, score) in scores.iter_mut().enumerate() {
            let worth = |earning: &Earning| match *earning {
                Earning::Game { share, opponent } => share * values[opponent],
                Earning::NoGame { share } => (share * values[player]).min(MOST_WITHOUT_A_GAME * cheapest_win),
            };
            // Several games in one round are averaged, so that hurrying earns nothing.
            let mean = |games: &Earnings| games.iter().map(worth).sum::<f64>() / games.len() as f64;
            *score = values[player] + earnings.iter().map(|round| mean(&round[player])).sum::<f64>();
        }
    }
    scores
}

/// The first place is worth about three times the last. Those who are level share their places' values.
fn values_of(scores: &[f64]) -> Vec<f64> {
    let value = |own: &f64| {
        let level = scores.iter().filter(|&other| (other - own).abs() < 1e-6).count();
        let below = scores.iter().filter(|&other| own - other >= 1e-6).count();
        (scores.len() + level) as f64 / 2.0 + below as f64
    };
    scores.iter().map(value).collect()
}

fn earnings_in(round: &Round, numbers: &HashMap<PupilId, usize>) -> Vec<Earnings> {
    let number = |pupil: Option<PupilId>| numbers.get(&pupil?).copied();
    let mut earnings = vec![Earnings::new(); numbers.len()];
    for game in round.counted() {
        for color in Color::ALL {
            let (Some(player), Some(score)) = (number(game.side(color).pupil()), game.score(color)) else { continue };
            let share = match score {
                GameScore::Win => 1.0,
                GameScore::Draw => 0.5,
                GameScore::Loss => 0.0,
            };
            // An opponent who has gone is taken to have been an equal.
            let opponent = number(game.side(!color).pupil()).unwrap_or(player);
            earnings[player].push(Earning::Game { share, opponent });
        }
    }
    let sat_out: Vec<usize> = round.sitting_out().filter_map(|pupil| number(Some(pupil))).collect();
    for (player, games) in earnings.iter_mut().enumerate().filter(|(_, games)| games.is_empty()) {
        games.push(Earning::NoGame { share: if sat_out.contains(&player) { SAT_OUT } else { AWAY } });
    }
    earnings
}
