//! The rounds that belong together: a ladder, a Swiss, or an all-play-all.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::Club;
use super::game::{ClubGame, Decision, GameKind};
use super::ratings::PupilRatings;
use super::round::{PairingSystem, Round};
use crate::rules::Color;
use crate::school::ids::{PupilId, TournamentId};
use crate::school::pairing::{Crosstable, Entrant, GameScore, Outing, Points, Scoring};
use crate::school::trf::Trf;

pub struct Tournament<'a> {
    pub club: &'a Club,
    pub id: TournamentId,
    pub system: PairingSystem,
    pub rounds: Vec<&'a Round>,
}

impl<'a> Tournament<'a> {
    /// `None` if there are no rounds.
    pub(super) fn of(club: &'a Club, rounds: Vec<&'a Round>) -> Option<Tournament<'a>> {
        let first = rounds.first()?;
        Some(Tournament { club, id: first.tournament, system: first.system, rounds })
    }

    /// All who have been paired in it, with these others, in the order of their starting numbers.
    pub fn players(&self, others: &[PupilId]) -> Vec<PupilId> {
        let paired = self.rounds.iter().flat_map(|round| &round.games).flat_map(ClubGame::pupils);
        let mut players = Vec::from_iter(BTreeSet::from_iter(paired.chain(others.iter().copied())));
        let is_earlier = |round: &&Round| self.rounds.first().is_none_or(|first| round.began < first.began);
        let at_the_start = PupilRatings::after(self.club.rounds.iter().filter(is_earlier));
        players.sort_by_key(|&pupil| Reverse(at_the_start.of(pupil)));
        players
    }

    /// Its table for these players. A second game in a round is not in it.
    pub fn crosstable(&self, players: &[PupilId]) -> Crosstable {
        let numbers: HashMap<PupilId, usize> = players.iter().copied().zip(0..).collect();
        let mut entrants: Vec<Entrant> = players.iter().map(|&pupil| self.entrant(pupil)).collect();
        for round in &self.rounds {
            let mut outings = vec![Outing::Away(GameScore::Loss); players.len()];
            for game in &round.games {
                for color in Color::ALL {
                    let number = |color: Color| numbers.get(&game.side(color).pupil()?).copied();
                    if let Some(player) = number(color)
                        && let Some(outing) = outing_of(game, color, number(!color))
                    {
                        outings[player] = outing;
                    }
                }
            }
            for (entrant, outing) in entrants.iter_mut().zip(outings) {
                entrant.outings.push(outing);
            }
        }
        let apart =
            self.club.kept_apart.iter().filter_map(|(one, other)| Some((*numbers.get(one)?, *numbers.get(other)?)));
        let kept_apart = apart.map(|(one, other)| (one.min(other), one.max(other))).collect();
        // In an all-play-all everyone has the bye once, so it need be worth nothing.
        let bye = (self.system != PairingSystem::Swiss).then_some(Points(0));
        Crosstable { entrants, scoring: Scoring { bye, ..Scoring::default() }, kept_apart, first_color: None }
    }

    fn entrant(&self, pupil: PupilId) -> Entrant {
        let name = self.club.pupil(pupil).and_then(|pupil| pupil.name.as_ref());
        Entrant { name: name.map(ToString::to_string).unwrap_or_default(), outings: Vec::new() }
    }

    /// It has room for one more round at least, since other programs pair only if the file says how many there are.
    pub fn to_trf(&self, title: String, name_of: impl Fn(PupilId) -> String) -> Trf {
        let players = self.players(&[]);
        let mut table = self.crosstable(&players);
        for (entrant, &pupil) in table.entrants.iter_mut().zip(&players) {
            entrant.name = name_of(pupil);
        }
        let planned_rounds = Some((self.rounds.len() + 1).max(players.len().saturating_sub(1).min(9)));
        Trf { title, table, numbers: (1..).take(players.len()).collect(), planned_rounds }
    }
}

fn outing_of(game: &ClubGame, color: Color, opponent: Option<usize>) -> Option<Outing> {
    let without_playing = match game.decision {
        Some(Decision::Forfeit(winner)) if winner == color => Some(GameScore::Win),
        Some(Decision::Forfeit(_) | Decision::LeftOut) => Some(GameScore::Loss),
        Some(Decision::Played(_)) | None => None,
    };
    Some(match (game.kind, opponent, without_playing) {
        (GameKind::Extra, ..) => return None,
        (GameKind::SitOut, ..) => Outing::Bye,
        (_, None, _) => Outing::Away(without_playing.or(game.score(color)).unwrap_or(GameScore::Loss)),
        (_, Some(opponent), Some(score)) => Outing::Forfeit { opponent, color: Some(color), score },
        (_, Some(opponent), None) => Outing::Game { opponent, color, score: game.score(color) },
    })
}
