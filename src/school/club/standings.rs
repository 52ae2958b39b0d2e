//! Who stands where in a tournament.

use std::collections::HashMap;

use super::keizer;
use super::ratings::PupilRatings;
use super::round::PairingSystem;
use super::tournament::Tournament;
use crate::school::ids::PupilId;
use crate::school::pairing::Points;

/// No more children than these are shown as leaders.
const MOST_LEADERS: usize = 5;

/// Everyone who has been paired, the first place first. It is for the teacher: the class sees only the leaders.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub system: PairingSystem,
    pub placings: Vec<Placing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub pupil: PupilId,
    /// It is counted from 1, and those who are level share it.
    pub place: usize,
    /// How many games they have finished in its rounds, against anyone.
    pub games: usize,
    /// On a ladder these are Keizer's.
    pub points: Points,
    /// Only a Swiss has it.
    pub buchholz: Option<Points>,
    pub rating: i32,
}

impl Tournament<'_> {
    pub fn standings(&self) -> Standings {
        let players = self.players(&[]);
        let scores: Vec<(Points, Option<Points>)> = if self.system == PairingSystem::Ladder {
            keizer::scores(&players, &self.rounds)
                .iter()
                .map(|score| (Points(score.round() as u32 * 10), None))
                .collect()
        } else {
            let mut by_player = self.crosstable(&players).standings();
            by_player.sort_by_key(|placing| placing.player);
            by_player
                .iter()
                .map(|it| (it.points, (self.system == PairingSystem::Swiss).then_some(it.buchholz)))
                .collect()
        };

        let mut games: HashMap<PupilId, usize> = HashMap::new();
        for game in self.rounds.iter().flat_map(|round| &round.games).filter(|game| game.result().is_some()) {
            for pupil in game.pupils().filter(|_| game.kind != super::GameKind::Excused) {
                *games.entry(pupil).or_default() += 1;
            }
        }
        let ratings = PupilRatings::after(&self.club.rounds);
        let placing = |(&pupil, &(points, buchholz)): (&PupilId, &(Points, Option<Points>))| Placing {
            pupil,
            place: 1 + scores.iter().filter(|&&other| other > (points, buchholz)).count(),
            games: games.get(&pupil).copied().unwrap_or(0),
            points,
            buchholz,
            rating: ratings.of(pupil),
        };
        let mut placings: Vec<Placing> = players.iter().zip(&scores).map(placing).collect();
        placings.sort_by_key(|placing| placing.place);
        Standings { system: self.system, placings }
    }
}

impl Standings {
    /// The first three places. They are fewer where more would tell who is last, or a tie would not fit.
    pub fn leaders(&self) -> &[Placing] {
        let most = MOST_LEADERS.min(self.placings.len().saturating_sub(1) / 2);
        let ends_a_place = |count: usize| {
            let last = self.placings[count - 1].place;
            last <= 3 && last != self.placings[count].place
        };
        &self.placings[..(1..=most).rev().find(|&count| ends_a_place(count)).unwrap_or(0)]
    }

    pub fn of(&self, pupil: PupilId) -> Option<&Placing> {
        self.placings.iter().find(|placing| placing.pupil == pupil)
    }
}
