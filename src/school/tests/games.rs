//! Rounds and games, in the records and over a year.

use std::collections::BTreeMap;

use rand::prelude::*;

use super::*;
use crate::game::GameResult;
use crate::rules::ByColor;
use crate::school::club::*;
use crate::school::pairing::{Points, Repeats};
use crate::school::transfer::Export;
use crate::school::trf::{self, Trf};

const WHITE_WINS: Option<Decision> = Some(Decision::Played(GameResult::Win(Color::White)));

fn wish(club: &Club, system: PairingSystem) -> RoundWish {
    let tournament = club.latest(system).map_or_else(TournamentId::random, |it| it.id);
    RoundWish {
        system,
        tournament,
        terms: Terms::chess(),
        odd_child: OddChild::PlaysTeacher,
        minutes: 20,
        repeats: Repeats::Never,
    }
}

impl Office {
    fn change(&mut self, change: ClubChange) {
        self.school.note([Entry::Club(change)]);
        self.school.commit();
    }

    /// Pairs these pupils, and lets White win every game.
    fn play_a_round(&mut self, group: GroupId, system: PairingSystem, here: &[PupilId]) -> Round {
        let club = self.school.club(group).unwrap();
        let mut round = club.plan_round(&wish(&club, system), here).unwrap();
        self.change(ClubChange::Paired(Box::new(round.clone())));
        for game in &mut round.games {
            game.decision = WHITE_WINS;
            self.change(ClubChange::Decided(game.id, WHITE_WINS));
        }
        round
    }
}

/// Spearman's, of an order against the order of the numbers themselves.
fn rank_correlation(order: &[usize]) -> f64 {
    let count = order.len() as f64;
    let squares: usize = order.iter().enumerate().map(|(place, &rank)| place.abs_diff(rank).pow(2)).sum();
    1.0 - 6.0 * squares as f64 / (count * (count * count - 1.0))
}

/// A year of 36 weeks with one game each, in which a fifth are away. The children are spread over 800 Elo points, and the
/// first is the strongest. It checks each week's pairing, and gives the ladder's rank correlation at the end.
fn simulated_year(mut club: Club, pupils: &[PupilId], seed: u64) -> f64 {
    let mut rng = StdRng::seed_from_u64(seed);
    let number = |side: Contender| pupils.iter().position(|&pupil| side == Contender::Pupil(pupil));
    let mut last_opponents = BTreeMap::new();
    let mut times_out = BTreeMap::from_iter(pupils.iter().map(|&pupil| (pupil, 0)));
    for _ in 0..36 {
        club.now = club.now.plus_milliseconds(7 * MILLISECONDS_A_DAY);
        let mut here = Vec::from_iter(pupils.iter().copied().filter(|_| rng.random_bool(0.8)));
        here.shuffle(&mut rng);
        let mut round = club.plan_round(&wish(&club, PairingSystem::Ladder), &here).unwrap();
        for odd in round.sitting_out() {
            assert!(here.iter().all(|other| times_out[&odd] <= times_out[other]));
            *times_out.get_mut(&odd).unwrap() += 1;
        }
        for game in &mut round.games {
            let (Some(white), Some(black)) = (number(game.white), number(game.black)) else { continue };
            assert!(
                last_opponents.insert(white, black) != Some(black)
                    && last_opponents.insert(black, white) != Some(white)
            );
            assert!(!club.are_kept_apart(pupils[white], pupils[black]));
            let lead = 800.0 * (black as f64 - white as f64) / pupils.len() as f64;
            let winner =
                if rng.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / 400.0))) { Color::White } else { Color::Black };
            game.decision = Some(Decision::Played(GameResult::Win(winner)));
        }
        club.change(&ClubChange::Paired(Box::new(round)));
    }
    for &pupil in pupils {
        let games = club.games_of(pupil).filter(|(_, game)| game.is_between_pupils());
        assert!(games.map(|(_, game)| game.color_of(pupil).unwrap().pick(1, -1)).sum::<i32>().abs() <= 2);
    }
    let standings = club.latest(PairingSystem::Ladder).unwrap().standings();
    rank_correlation(&Vec::from_iter(standings.placings.iter().filter_map(|it| number(Contender::Pupil(it.pupil)))))
}

#[test]
fn over_a_year_the_ladder_finds_the_childrens_strength_and_shares_out_the_sitting_out() {
    let mut office = Office::new();
    let list = Vec::from_iter((0..24).map(|number| format!("Sample {number}")));
    let (group, pupils) = office.group("3A", &list.join(", "));
    office.change(ClubChange::KeptApart(pupils[0], pupils[1]));
    let club = office.school.club(group).unwrap();
    let years = Vec::from_iter((0..20).map(|seed| simulated_year(club.clone(), &pupils, seed)));
    let mean = years.iter().sum::<f64>() / years.len() as f64;
    println!("rank correlation: mean {mean:.3}, worst year {:.3}", years.iter().copied().fold(1.0, f64::min));
    assert!(mean >= 0.85, "{years:?}");
}

#[test]
fn the_standings_follow_a_corrected_result_and_never_tell_who_is_last() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben, Cy, Dee");
    let standings =
        |office: &mut Office| office.school.club(group).unwrap().latest(PairingSystem::Swiss).unwrap().standings();
    office.play_a_round(group, PairingSystem::Swiss, &pupils);
    assert_eq!(standings(&mut office).leaders(), []);
    let top = office.play_a_round(group, PairingSystem::Swiss, &pupils).games.remove(0);
    let leaders = |office: &mut Office| {
        Vec::from_iter(standings(office).leaders().iter().map(|it| (Contender::Pupil(it.pupil), it.points)))
    };
    assert_eq!(leaders(&mut office), [(top.white, Points(20))]);
    office.change(ClubChange::Decided(top.id, Some(Decision::Played(GameResult::Win(Color::Black)))));
    assert_eq!(leaders(&mut office), [(top.black, Points(20))]);
}

#[test]
fn an_erased_childs_opponent_keeps_the_game_and_a_moved_child_takes_theirs_along() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada Quill, Ben Oak");
    let (other, _) = office.group("4A", "Cy");
    let id = office.play_a_round(group, PairingSystem::Ladder, &pupils).games[0].id;
    let played = PlayedMoves { moves: "a2a3 h7h6".into(), ..PlayedMoves::default() };
    office.change(ClubChange::Moved { game: id, played, result: None, claims: ByColor::new(None, None) });
    office.school.change_pupil(pupils[1], &PupilChange::Move(other)).unwrap();
    office.school.erase(Erasure::Group(group)).unwrap();
    let club = office.school.club(other).unwrap();
    let (_, game) = club.games_of(pupils[1]).next().unwrap();
    assert_eq!(
        (game.opponent_of(pupils[1]), game.decision, club.own_rounds().count()),
        (Some(Contender::Former), WHITE_WINS, 0)
    );
    assert!(office.holds("a2a3") && !office.holds("Quill"));
    office.school.erase(Erasure::Pupil(pupils[1])).unwrap();
    assert!(!office.holds("a2a3"));
}

#[test]
fn games_go_to_another_computer_even_where_the_children_were_entered_there_too() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben, Cy");
    office.play_a_round(group, PairingSystem::Ladder, &pupils);
    office.change(ClubChange::KeptApart(pupils[0], pupils[2]));
    let mut home = Office::new();
    let (there, known) = home.group("3A", "Cy, Ben, Ada");
    for _ in 0..2 {
        home.school.import(&Export::read(&office.school.export(None).unwrap().to_json()).unwrap()).unwrap();
    }
    let club = home.school.club(there).unwrap();
    assert!(known.iter().all(|&pupil| club.games_of(pupil).count() == 1) && club.are_kept_apart(known[0], known[2]));
}

#[test]
fn a_result_that_cannot_be_saved_yet_is_shown_all_the_same_and_saved_later() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben");
    let id = office.play_a_round(group, PairingSystem::Ladder, &pupils).games[0].id;
    let decision = |office: &mut Office| office.school.club(group).unwrap().game(id).unwrap().1.decision;
    office.protect(true);
    office.change(ClubChange::Decided(id, Some(Decision::LeftOut)));
    assert_eq!(decision(&mut office), Some(Decision::LeftOut));
    office.protect(false);
    office.school.try_again();
    office.restart();
    assert_eq!(decision(&mut office), Some(Decision::LeftOut));
}

#[test]
fn another_programs_swiss_is_taken_in_once_with_the_same_points_or_not_at_all() {
    let trf = Trf::read(trf::tests::SAMPLE.into()).unwrap();
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ben Oak, ada quill");
    for _ in 0..2 {
        office.school.take_tournament(group, &trf).unwrap();
    }
    let club = office.school.club(group).unwrap();
    let standings = club.latest(PairingSystem::Swiss).unwrap().standings();
    assert_eq!((club.rounds.len(), club.pupils.len(), standings.of(pupils[1]).unwrap().points), (2, 5, Points(15)));
    let score = |it: &Placing| (it.points, it.buchholz.unwrap());
    assert!(standings.placings.iter().map(score).eq(trf.table.standings().iter().map(|it| (it.points, it.buchholz))));
    assert!(club.pupils.iter().any(|pupil| pupil.is_called(&name("Zoë Ash"))));

    let (twins, _) = office.group("3B", "Ben Oak, Ben Oak");
    assert!(matches!(office.school.take_tournament(twins, &trf), Err(SchoolFault::WhichPlayer(2))));
    assert_eq!(office.school.pupils(twins).unwrap().len(), 2);
}

#[test]
fn nobody_leads_the_ladder_by_sitting_out() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben, Cy, Dee, Ed, Flo, Gus");
    let round = office.play_a_round(group, PairingSystem::Ladder, &pupils);
    let club = office.school.club(group).unwrap();
    let standings = club.latest(PairingSystem::Ladder).unwrap().standings();
    assert_eq!(standings.of(round.sitting_out().next().unwrap()).unwrap().place, 4);
}
