//! All play all. With everyone there, it goes by a fixed table, since a free choice of pairs can run into a dead end.

use std::cmp::Reverse;

use super::colors;
use super::crosstable::{Crosstable, Outing};
use super::matching::{self, Pairing, Repeats};
use crate::rules::{ByColor, Color};

/// The fixed table for so many players. Two meet in the round that is the sum of their numbers, and whoever would so
/// meet themselves plays the last player, or has the bye.
struct Schedule {
    rounds: usize,
}

impl Schedule {
    fn for_players(players: usize) -> Schedule {
        Schedule { rounds: players.next_multiple_of(2).max(2) - 1 }
    }

    fn round_of_bye(&self, player: usize) -> usize {
        2 * player % self.rounds
    }

    fn round_of(&self, first: usize, second: usize) -> usize {
        if second == self.rounds { self.round_of_bye(first) } else { (first + second) % self.rounds }
    }
}

/// Pairs these players for the next round. `rested` has just sat out, and gets no bye.
pub fn all_play_all(table: &Crosstable, players: &[usize], rested: Option<usize>, repeats: Repeats) -> Option<Pairing> {
    let schedule = Schedule::for_players(table.entrants.len());
    let byes = |player: usize| table.entrants[player].outings.iter().filter(|&&it| it == Outing::Bye).count();

    // The round of the table that has the most games left for those who are here.
    let mut meetings_in = vec![Vec::new(); schedule.rounds];
    for &first in players {
        for &second in players.iter().filter(|&&second| first < second) {
            meetings_in[schedule.round_of(first, second)].push(table.meetings(first, second));
        }
    }
    let fewest = meetings_in.iter().flatten().min().copied()?;
    let left_in = |round: usize| meetings_in[round].iter().filter(|&&meetings| meetings == fewest).count();
    let rests_again =
        |round: usize| players.len() % 2 == 1 && rested.is_some_and(|it| schedule.round_of_bye(it) == round);
    let due = (0..schedule.rounds).min_by_key(|&round| (rests_again(round), Reverse(left_in(round))))?;

    let of_game = |first: usize, second: usize| {
        let meetings = table.meetings(first, second);
        let is_allowed =
            !table.kept_apart.contains(&(first, second)) && (meetings == 0 || repeats == Repeats::IfNeedBe);
        is_allowed.then_some([0, meetings - fewest, 0, 0, 0, usize::from(schedule.round_of(first, second) != due)])
    };
    let of_bye = |player: usize| (Some(player) != rested).then_some([0, 0, 0, byes(player), 0, 0]);
    let matched = matching::all(players, of_game, of_bye)?;

    let board = |&(first, second): &(usize, usize)| {
        if table.meetings(first, second) > 0 {
            let had = [first, second].map(|player| table.entrants[player].colors());
            return colors::seat((first, &had[0]), (second, &had[1]), Color::White);
        }
        // This gives each player White in half of their games.
        if (first + second) % 2 == 1 { ByColor::new(first, second) } else { ByColor::new(second, first) }
    };
    Some(Pairing { boards: matched.pairs.iter().map(board).collect(), bye: matched.bye })
}
