//! A round, on real boards and on tablets. All the names are made up.

use super::class::Schoolroom;
use super::*;
use crate::app::activities::lessons::commands::HAND_OUT;
use crate::app::class::commands::*;
use crate::rules::Color;
use crate::school::trf;

const NAMES: [&str; 7] = ["Ada Quill", "Ben Oak", "Cy Elm", "Dee Fir", "Ed Yew", "Flo Ash", "Gus Pine"];
const ANIMALS: [&str; 7] = ["Fox", "Owl", "Bear", "Frog", "Cat", "Fish", "Lion"];

/// A group of seven, of whom the first so many are here.
fn with_here(count: usize) -> Class {
    let mut wall = Class::new();
    for card in &wall.make_group("3A", &NAMES.join("\n")).cards()[..count] {
        wall.send(ClassInput::Tap(card.tag.id));
    }
    wall.wait(1.0);
    wall
}

impl Class {
    #[track_caller]
    fn play_page(&self) -> PlayView {
        let RegisterBody::Play(play) = self.register().body else { panic!("another page is shown") };
        *play
    }

    #[track_caller]
    fn games(&self) -> Vec<GameCard> {
        let PlayBody::Games(cards) = self.play_page().body else {
            panic!("no games are shown under {}", self.caption())
        };
        cards
    }

    /// Each card's White and Black.
    fn pairs(&self) -> Vec<[String; 2]> {
        self.games().iter().map(|card| Color::ALL.map(|color| card.sides[color].label.clone())).collect()
    }

    fn open_board(&mut self, place: usize) -> &mut Class {
        self.send(PlayInput::Open(self.games()[place].id))
    }

    #[track_caller]
    fn pick(&mut self, label: &str) -> &mut Class {
        let PlayBody::Choices(choices) = self.play_page().body else {
            panic!("nothing is asked under {}", self.caption())
        };
        let mut all = choices
            .large
            .iter()
            .map(|it| (&it.face.label, it.input))
            .chain(choices.small.iter().map(|it| (&it.0, it.1)));
        let Some((_, input)) = all.find(|(own, _)| *own == label) else { panic!("no {label:?} in {choices:?}") };
        self.send(input)
    }

    fn white_wins(&mut self, place: usize) -> &mut Class {
        let [white, _] = &self.pairs()[place];
        self.open_board(place).pick(&format!("{white} won"))
    }

    fn tap_card(&mut self, label: &str) -> &mut Class {
        self.send(ClassInput::Tap(self.cards().iter().find(|card| card.tag.label == label).unwrap().tag.id))
    }

    fn odd_child(&self) -> String {
        self.pairs().into_iter().find(|[_, black]| black == "Teacher").unwrap()[0].clone()
    }
}

#[test]
fn one_press_pairs_those_who_are_here_by_their_animals_and_the_round_outlasts_a_restart() {
    let mut wall = with_here(5);
    let pairs = wall.command(PAIR).pairs();
    let mut seated = pairs.concat();
    seated.sort();
    assert_eq!(seated, ["Bear", "Cat", "Fox", "Frog", "Owl", "Teacher"]);
    assert_eq!(wall.play_page().timer.unwrap().face, "20:00");
    assert!(wall.command(FIRST_NAMES).pairs().concat().contains(&"Ada".into()) && !wall.shows_a_name());
    assert_eq!(wall.command(FIRST_NAMES).restart().command(CLASS).command(GAMES_PAGE).pairs(), pairs);
    wall.wait(1201.0).says("Time is up!");
}

#[test]
fn the_same_child_is_never_the_odd_one_twice_running_and_when_only_repeats_are_left_the_teacher_is_asked() {
    let mut wall = with_here(3);
    let mut odd = vec![wall.command(PAIR).odd_child()];
    for _ in 0..2 {
        odd.push(wall.command(NEXT_ROUND).pick("Draw").odd_child());
    }
    assert_ne!(wall.command(NEXT_ROUND).pick("Leave out").pick("Allow a repeat").odd_child(), odd[2]);
    odd.sort();
    assert_eq!(odd, ["Bear", "Fox", "Owl"]);
}

#[test]
fn early_finishers_play_each_other_and_a_wrong_tap_can_be_taken_back() {
    let mut wall = with_here(6);
    let first = wall.command(PAIR).games();
    assert_eq!(wall.white_wins(0).play_page().waiting.len(), 2);
    let second = wall.white_wins(1).games();
    assert!(
        second.iter().all(|card| card.result.is_none()) && second[2] == first[2] && wall.play_page().waiting.is_empty()
    );
    assert!(second[..2].iter().all(|card| first.iter().all(|old| old.sides != card.sides)));
    wall.send(PlayInput::Open(first[1].id)).pick("Still playing");
    assert_eq!((&wall.games()[1], wall.play_page().waiting.len()), (&first[1], 2));
}

#[test]
fn a_latecomer_plays_the_odd_child_and_a_leavers_opponent_is_not_left_idle() {
    let mut wall = with_here(5);
    let odd = wall.command(PAIR).odd_child();
    let late = wall.command(PUPILS_PAGE).tap_card("Fish").command(GAMES_PAGE).pairs().remove(2);
    assert!(late.contains(&odd) && late.contains(&"Fish".into()), "{late:?}");
    assert_eq!(wall.open_board(2).pick("Fish has left").pick("Fish has left").odd_child(), odd);
    assert!(wall.command(PUPILS_PAGE).tap_card("Fish").command(GAMES_PAGE).pairs()[2].contains(&"Fish".into()));
}

#[test]
fn two_who_are_kept_apart_are_swapped_now_and_never_paired_again() {
    let mut wall = with_here(4);
    let [[one, other], [third, _]] = <[_; 2]>::try_from(wall.command(PAIR).pairs()).unwrap();
    assert_eq!(wall.open_board(0).pick("Keep these two apart").tap_card(&third).pairs()[0], [one.clone(), third]);
    for _ in 0..4 {
        wall.command(NEXT_ROUND).pick("Draw");
        if matches!(wall.play_page().body, PlayBody::Choices(_)) {
            wall.pick("Allow a repeat");
        }
        assert!(!wall.pairs().iter().any(|pair| pair.contains(&one) && pair.contains(&other)));
    }
}

#[test]
fn an_unfinished_game_on_a_real_board_is_decided_by_counting_its_pieces() {
    let mut wall = with_here(2);
    let [_, black] = wall.command(PAIR).pairs().remove(0);
    wall.command(END_ROUND).pick("Count the pieces").open_board(0).pick("Count the pieces");
    for (role, color) in [(crate::rules::Role::Rook, Color::White), (crate::rules::Role::Queen, Color::Black)] {
        wall.send(PlayInput::CountPiece(role.of(color)));
    }
    assert_eq!(wall.pick(&format!("{black} won")).games()[0].result, Some("0 – 1"));
    assert!(matches!(wall.command(END_ROUND).play_page().body, PlayBody::Setup(_)));
}

#[test]
fn the_wall_shows_leaders_and_games_and_only_the_teachers_window_has_ratings() {
    let mut wall = with_here(6);
    wall.command(GAMES_PAGE).command(ONE_GAME_EACH).command(SWISS).command(PAIR).says("not FIDE-approved");
    let [winner, _] = wall.pairs().remove(0);
    wall.white_wins(0).command(END_ROUND).pick("Draw").command(STANDINGS_PAGE);
    wall.send(ClassInput::ShowNames(NamesPlace::OwnWindow, Screens::Several));
    assert_eq!(Vec::from_iter(wall.register().leaders.iter().map(|it| &it.face.label)), [&winner]);
    assert_eq!(Vec::from_iter(wall.cards().iter().map(|card| card.tag.label.clone())), ANIMALS);
    assert!(
        !format!("{:?}", wall.register()).contains("1500")
            && format!("{:?}", wall.view().class.own_window).contains("1500")
    );
    wall.a_week_later()
        .command(LESSONS)
        .command(CLASS)
        .command(PUPILS_PAGE)
        .command(ALL_HERE)
        .wait(1.0)
        .says("Ladder, round 1");
}

#[test]
fn a_tournament_is_taken_from_a_file_and_given_back_and_a_bad_one_changes_nothing() {
    let mut wall = with_here(7);
    wall.command(GAMES_PAGE)
        .write("bad.trf", trf::tests::SAMPLE.replace("3 w 0", "3 w X"))
        .write("good.trf", trf::tests::SAMPLE);
    assert!(
        !wall.command(OPEN_TRF).choose(Some("bad.trf")).says("Nothing was changed. line 9").view().allows(EXPORT_TRF)
    );
    wall.command(OPEN_TRF).choose(Some("good.trf")).pick("Take it in").command(PAIR);
    assert!(wall.play_page().timer.unwrap().title.starts_with("Swiss, round 3"));
    let written = trf::Trf::read(wall.command(EXPORT_TRF).choose(Some("out.trf")).file("out.trf").into()).unwrap();
    assert_eq!((written.numbers.len(), written.table.rounds()), (8, 3));
    for command in [PRINT_PAIRINGS, PRINT_STANDINGS, PRINT_CROSSTABLE, PRINT_SCORE_SHEETS] {
        let name = format!("{}.pdf", command.name);
        assert!(std::fs::read(wall.command(command).choose(Some(&name)).path(&name)).unwrap().starts_with(b"%PDF"));
    }
}

#[test]
fn the_game_is_the_lessons_own_or_any_position_that_can_be_played() {
    let mut wall = with_here(2);
    wall.command(LESSONS).open("pawns.pgn", "{Hello} *\n\n[Task \"play pawn-war\"] *").command(CLASS).says("Pawn war");
    wall.command(ONE_PIECE).key('n').click("d4").send(Event::Wake).command(PAIR_FOR_THIS).says("cannot start");
    wall.send(Event::Position(board("4k3/8/8/8/8/8/8/R3K3 w"))).command(PAIR_FOR_THIS).command(PAIR);
    assert!(wall.play_page().timer.unwrap().title.ends_with("Set position"));
}

/// So many children, each on the tablet of their animal's number.
fn on_tablets(wall: Class, count: usize) -> Schoolroom {
    let mut school = Schoolroom::around(wall, count);
    for tablet in 0..count {
        school.room().claim(tablet, tablet);
    }
    school.wall().command(BEGIN).command(CLASS).command(GAMES_PAGE);
    school
}

fn tablets_of(pair: &[String; 2]) -> [usize; 2] {
    pair.each_ref().map(|name| ANIMALS.iter().position(|animal| animal == name).unwrap())
}

#[test]
fn a_game_on_tablets_outlasts_a_crash_enters_its_result_and_becomes_each_childs_own_tasks() {
    let mut school = on_tablets(with_here(0), 2);
    let [white, black] = tablets_of(&school.wall().command(PAIR).pairs()[0]);
    school.room().tap(white, "e2 e4").tap(black, "e7 e5").tap(white, "d1 h5").tap(black, "b8 c6").tap(white, "f1 c4");
    school.wall.restart();
    let mut school = Schoolroom::around(school.wall, 2);
    school.wall().command(CLASS).command(GAMES_PAGE);
    school.room().shows(black, "c4, white bishop").tap(black, "g8 f6").tap(white, "h5 f7");
    assert_eq!(school.wall().games()[0].result, Some("1 – 0"));

    let pgn = school.wall().command(EXPORT_GAMES).choose(Some("games.pgn")).file("games.pgn");
    assert!(pgn.contains(&format!("[White \"{}\"]", NAMES[white])) && pgn.contains("4. Qxf7# 1-0"), "{pgn}");
    school.wall().command(GO_OVER_GAMES);
    school
        .room()
        .shows(black, "In the game, Black played Nf6")
        .shows(white, "No big mistakes")
        .tap(black, "g7 g6")
        .shows(black, "Well done!");
    let RegisterBody::Table(results) = school.wall().wait(1.0).register().body else { panic!("another page is shown") };
    assert_eq!(results.rows[black].standings, [crate::school::Standing::AtOnce]);
}

#[test]
fn in_a_simul_the_teacher_goes_from_board_to_board() {
    let mut school = on_tablets(with_here(0), 3);
    school.wall().command(SIMUL).command(PAIR);
    let first = ANIMALS.iter().position(|&animal| animal == school.wall().pairs()[0][1]).unwrap();
    school.wall().command(SHOW_BOARDS).open_board(0).says("3 boards wait").click("e2 e5").says("cannot").click("e4");
    school.room().shows(first, "e4, white pawn").tap(first, "c7 c5");
    assert_eq!(school.wall().name("c5"), "c5, black pawn");
    assert_eq!(school.wall().command(NEXT).name("e4"), "e4, empty");
    assert_eq!(school.wall().command(ESCAPE).games().len(), 3);
}

#[test]
fn the_odd_child_solves_the_lessons_tasks_while_the_others_play() {
    let mut wall = with_here(0);
    wall.command(LESSONS).open("tuesday.pgn", super::class::LESSON);
    let mut school = on_tablets(wall, 3);
    school.wall().command(ODD_SOLVES_TASKS).command(PAIR).command(HAND_OUT).command(GAMES_PAGE);
    let pairs = school.wall().pairs();
    let odd = ANIMALS.iter().position(|&animal| animal == pairs[1][0]).unwrap();
    school.room().shows(odd, "Give checkmate").shows(tablets_of(&pairs[0])[0], "Your move.");
}

#[test]
fn a_lessons_closing_game_is_played_on_tablets_against_a_partner_or_the_computer() {
    let mut wall = Class::new();
    wall.command(LESSONS).open("pawns.pgn", format!("[Task \"play pawn-war\"] *\n\n{}", super::class::LESSON));
    let mut school = Schoolroom::around(wall, 3);
    school
        .room()
        .press(0, "play-computer")
        .press(1, "play-partner")
        .shows(1, "as soon as another child")
        .press(2, "play-partner");
    assert_eq!(school.count(), "Games over: 0 of 2");
    school.room().wait(0).shows(1, "\"name\":\"Bear\"").tap(0, "a2 a4").wait(1).shows(0, "Your move.");
    school.wall().command(crate::app::activities::lessons::commands::NEXT_PAGE).send(Event::Wake);
    school.room().shows(0, "Give checkmate");
}

#[test]
fn a_game_that_was_played_under_a_wrong_claim_goes_to_the_child_who_played_it() {
    let mut school = on_tablets(with_here(0), 2);
    let pair = school.wall().command(PAIR).pairs().remove(0);
    school.room().tap(tablets_of(&pair)[0], "e2 e4");
    school.wall().command(PUPILS_PAGE).tap_card(&pair[0]).command(WRONG_PUPIL).tap_card("Lion");
    assert_eq!(school.wall().command(GAMES_PAGE).pairs(), [["Lion".to_owned(), pair[1].clone()]]);
}

#[test]
fn in_a_swiss_the_child_whose_opponent_leaves_gets_the_bye_and_a_restart_remembers_who_has_left() {
    let mut wall = with_here(4);
    wall.command(GAMES_PAGE).command(SWISS).command(PAIR);
    let [leaver, stayer] = wall.pairs()[0].clone();
    wall.open_board(0).pick(&format!("{leaver} has left")).pick(&format!("{leaver} has left"));
    assert_eq!(wall.odd_child(), stayer);
    assert_eq!(wall.command(STANDINGS_PAGE).register().leaders[0].face.label, stayer);

    wall.restart().command(CLASS).command(GAMES_PAGE);
    assert!(wall.pairs().iter().flatten().all(|name| *name != leaver) && wall.odd_child() == stayer);
}

#[test]
fn second_games_in_a_swiss_are_marked_and_do_not_hold_up_the_end_of_the_round() {
    let mut wall = with_here(4);
    wall.command(GAMES_PAGE).command(SWISS).command(PAIR).white_wins(0).white_wins(1);
    assert!(wall.games().iter().all(|card| card.is_for_fun && card.result.is_none()));
    wall.command(END_ROUND).says("The round is over.");
}
