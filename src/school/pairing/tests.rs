use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::rules::Color;
use crate::testing::seeded;

fn table_of(players: usize) -> Crosstable {
    Crosstable { entrants: vec![Entrant::default(); players], ..Crosstable::default() }
}

/// Enters a round, with results by chance, and checks that everyone who is here is in it once.
fn play(table: &mut Crosstable, pairing: &Pairing, here: &[usize], rng: &mut StdRng) {
    let mut outings = vec![Outing::Away(GameScore::Loss); table.entrants.len()];
    let mut seated = Vec::from_iter(pairing.bye);
    for board in &pairing.boards {
        let scores =
            [[GameScore::Win, GameScore::Loss], [GameScore::Draw, GameScore::Draw], [GameScore::Loss, GameScore::Win]]
                [rng.random_range(0..3)];
        for (color, score) in Color::ALL.into_iter().zip(scores) {
            outings[board[color]] = Outing::Game { opponent: board[!color], color, score: Some(score) };
            seated.push(board[color]);
        }
    }
    if let Some(player) = pairing.bye {
        outings[player] = Outing::Bye;
    }
    seated.sort_unstable();
    assert_eq!(seated, here);
    for (entrant, outing) in table.entrants.iter_mut().zip(outings) {
        entrant.outings.push(outing);
    }
}

fn most_meetings(table: &Crosstable) -> usize {
    let players = 0..table.entrants.len();
    players.clone().flat_map(|one| players.clone().map(move |other| table.meetings(one, other))).max().unwrap()
}

fn whites_ahead(colors: &[Color]) -> i32 {
    colors.iter().map(|color| color.pick(1, -1)).sum()
}

/// Whether these players can be paired at all, found by trying everything.
fn can_be_paired(table: &Crosstable, players: &[usize]) -> bool {
    let without = |gone: &[usize]| Vec::from_iter(players.iter().copied().filter(|player| !gone.contains(player)));
    match players {
        [] => true,
        _ if players.len() % 2 == 1 => {
            players.iter().any(|&bye| table.entrants[bye].free_points() == 0 && can_be_paired(table, &without(&[bye])))
        }
        [first, rest @ ..] => rest
            .iter()
            .any(|&other| table.meetings(*first, other) == 0 && can_be_paired(table, &without(&[*first, other]))),
    }
}

#[test]
fn in_the_first_round_the_top_half_plays_the_bottom_half_and_the_last_has_the_bye() {
    let pairing = swiss(&table_of(7), &Vec::from_iter(0..7), None, Repeats::Never).unwrap();
    let boards = Vec::from_iter(pairing.boards.iter().map(|board| Color::ALL.map(|color| board[color])));
    assert_eq!((boards, pairing.bye), (vec![[0, 3], [4, 1], [2, 5]], Some(6)));
}

#[test]
fn buchholz_is_the_points_of_those_who_were_played_and_a_bye_adds_nothing_to_it() {
    let game = |opponent, color, score| Outing::Game { opponent, color, score: Some(score) };
    let mut table = table_of(3);
    table.entrants[0].outings = vec![game(1, Color::White, GameScore::Win), game(2, Color::Black, GameScore::Draw)];
    table.entrants[1].outings = vec![game(0, Color::Black, GameScore::Loss), Outing::Bye];
    table.entrants[2].outings = vec![Outing::Bye, game(0, Color::White, GameScore::Draw)];
    let lines = Vec::from_iter(
        table.standings().iter().map(|it| format!("{}. {}: {} {}", it.rank, it.player, it.points, it.buchholz)),
    );
    assert_eq!(lines, ["1. 0: 1½ 2½", "2. 2: 1½ 1½", "3. 1: 1 1½"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_swiss_has_no_opponent_or_bye_twice_and_fair_colours(players in 14..60_usize, seed: u64) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut table = Crosstable { kept_apart: vec![(0, players / 2), (1, 2)], ..table_of(players) };
        for _ in 0..5 {
            let here = Vec::from_iter((0..players).filter(|&player| player < 12 || rng.random_bool(0.9)));
            let pairing = swiss(&table, &here, None, Repeats::Never).unwrap();
            play(&mut table, &pairing, &here, &mut rng);
        }
        prop_assert_eq!((most_meetings(&table), table.meetings(0, players / 2), table.meetings(1, 2)), (1, 0, 0));
        for entrant in &table.entrants {
            let colors = entrant.colors();
            prop_assert!(entrant.free_points() <= 1 && whites_ahead(&colors).abs() <= 2);
            prop_assert!(colors.windows(3).all(|three| whites_ahead(three).abs() < 3), "{colors:?}");
        }
    }

    #[test]
    fn a_swiss_gives_up_only_when_no_legal_pairing_is_left_and_then_a_repeat_is_possible(players in 2..10_usize, seed: u64) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut table = table_of(players);
        let all = Vec::from_iter(0..players);
        while let Some(pairing) = swiss(&table, &all, None, Repeats::Never) {
            play(&mut table, &pairing, &all, &mut rng);
        }
        prop_assert!(!can_be_paired(&table, &all) && most_meetings(&table) == 1);
        let repeat = swiss(&table, &all, None, Repeats::IfNeedBe).unwrap();
        play(&mut table, &repeat, &all, &mut rng);
    }

    #[test]
    fn all_play_all_takes_the_fewest_rounds_and_shares_the_colours(players in 2..17_usize, rested in 0..17_usize, seed: u64) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut table = table_of(players);
        let all = Vec::from_iter(0..players);
        let mut rested = Some(rested % players);
        while let Some(pairing) = all_play_all(&table, &all, rested, Repeats::Never) {
            prop_assert!(pairing.bye.is_none() || pairing.bye != rested);
            rested = pairing.bye;
            play(&mut table, &pairing, &all, &mut rng);
        }
        prop_assert_eq!((table.rounds(), most_meetings(&table)), (players.next_multiple_of(2) - 1, 1));
        for entrant in &table.entrants {
            prop_assert!(entrant.colors().len() == players - 1 && whites_ahead(&entrant.colors()).abs() <= 1);
        }
    }
}
