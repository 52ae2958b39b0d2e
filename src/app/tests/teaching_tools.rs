use super::*;
use crate::app::activities::star_routes::{LEVELS, RETRY, SHOW_BEST};
use crate::course::rule_book;
use crate::game::{self, Clock, Game, Record, TimeControl};
use crate::rules::{Color, Position};

fn asking() -> Class {
    let mut class = Class::new();
    class.command(ASK);
    class
}

#[test]
fn an_asked_piece_waits_without_marks_while_the_class_guesses() {
    let mut class = asking();
    class.key('n').click("a1 b3 b2 c3").wait(1.0).click("c3").wait(99.0).says("Where can the white knight on a1 go?");
    assert_eq!((class.marks(), class.pieces()), ("".into(), "a1".into()));
    assert_eq!(["b3", "c3"].map(|square| class.name(square)), ["b3, empty, guessed", "c3, empty"]);
}

#[test]
fn a_double_click_makes_a_guess_and_does_not_unmake_it() {
    assert_eq!(asking().key('n').click("a1 b3").wait(0.2).click("b3").name("b3"), "b3, empty, guessed");
}

#[test]
fn the_reveal_scores_the_guesses_and_then_the_countdown_runs() {
    let mut class = asking();
    class.key('n').click("a1 b3 b2").command(NEXT).says("1 of 2 squares").says("cannot go to b2");
    let names = ["b3", "c2", "b2"].map(|square| class.name(square));
    assert_eq!(names, ["b3, empty, marked, right", "c2, empty, marked, missed", "b2, empty, wrong"]);
    assert_eq!(class.wait(5.0).says("moved from a1").name("b2"), "b2, empty");
    assert_eq!(class.click("h8").says("on h8 go?").pieces(), "h8");
}

#[test]
fn in_many_pieces_a_wrong_guess_names_the_blocker() {
    let mut class = Class::exploring("8/8/8/8/8/P7/8/8");
    class.command(ASK).key('r').click("a1 a3 a5").command(NEXT).says("pawn on a3");
    assert_eq!(class.name("a3"), "a3, white pawn, wrong");
}

#[test]
fn a_drawing_is_toggled_recoloured_and_rubbed_out_in_every_activity() {
    for opening in [ONE_PIECE, MANY_PIECES, GAME, STAR_ROUTES].map(Event::Command).into_iter().chain([show_rule(1)]) {
        let mut class = Class::opening(opening);
        class.send(draw("Ge2e4")).send(draw("Gd4")).send(draw("Re2e4")).send(draw("Gd4"));
        assert_eq!(class.view().scene.drawings, [Drawing::from_code("Re2e4").unwrap()]);
        assert_eq!(class.command(RUB_OUT).view().scene.drawings, []);
    }
}

#[test]
fn on_a_teaching_board_undo_takes_a_drawing_back() {
    for tab in [ONE_PIECE, MANY_PIECES] {
        let mut class = Class::opening(tab);
        let first = class.send(draw("Ge2e4")).view().scene.drawings;
        assert_eq!(class.send(draw("Gd4")).command(RUB_OUT).command(UNDO).command(UNDO).view().scene.drawings, first);
    }
}

#[test]
fn drawings_are_saved_in_pgn() {
    for mut class in [Class::two_people(), Class::exploring("8/8/8/8/8/8/8/N7")] {
        let text = class.send(draw("Ba1b3")).send(draw("Yd4")).save_as("a.pgn").file("a.pgn");
        assert!(text.contains("[%cal Ba1b3]") && text.contains("[%csl Yd4]"), "{text}");
        assert_eq!(Class::new().open("a.pgn", &text).view().scene.drawings.len(), 2);
    }
}

#[test]
fn the_overlay_shows_attacked_squares_and_undefended_pieces() {
    let mut class = Class::exploring("8/1p6/n7/8/8/8/8/R5n1");
    class.command(WHITE_ATTACKS);
    let names = ["a6", "g1", "a7", "b4"].map(|square| class.name(square));
    assert_eq!(
        names,
        [
            "a6, black knight, attacked by white",
            "g1, black knight, attacked by white, undefended",
            "a7, empty",
            "b4, empty"
        ]
    );
    assert_eq!(class.command(BLACK_ATTACKS).name("b4"), "b4, empty, attacked by black");
}

#[test]
fn a_best_route_can_be_watched_and_then_walked_in_par() {
    for (key, level) in "pnbrqk".chars().flat_map(|key| LEVELS.map(|(level, _)| (key, level))) {
        let mut class = Class::new();
        class.command(STAR_ROUTES).key(key).command(level);
        let watched = class.command(SHOW_BEST).wait(60.0).says("That was a best route").effects.split_off(0);
        class.command(RETRY);
        for effect in watched {
            let Effect::Slide(slide) = effect else { continue };
            assert!(class.view().scene.marks.contains(slide.travellers[0].1));
            class.send(Touch::Click(slide.travellers[0].1));
        }
        let route = class.says("Perfect").route();
        assert_eq!(route.moves, route.par);
    }
}

#[test]
fn a_walker_may_take_a_longer_way_and_go_back() {
    let mut class = Class::new();
    let scene = class.command(STAR_ROUTES).view().scene;
    let home = scene.selected.unwrap();
    class.send(Touch::Click((scene.marks - scene.stars).first().unwrap())).send(Touch::Click(home));
    assert_eq!((class.route().moves, class.view().scene.stars), (2, scene.stars));
    assert_eq!(class.command(UNDO).command(UNDO).says("Collect every star").view().scene, scene);
}

#[test]
fn every_example_of_the_rule_book_shows_what_it_claims() {
    assert!(rule_book::rules().len() > 30);
    for (index, rule) in rule_book::rules().iter().enumerate() {
        let mut class = Class::new();
        let start = class.send(show_rule(index)).view().scene.position;
        let end = class.wait(60.0).view().scene.position;
        let (kind, wanted) = rule.claim().split_once(' ').unwrap_or((rule.claim(), "true"));
        let found = match kind {
            "marks" => class.marks(),
            "count" => class.view().scene.marks.len().to_string(),
            "name" => class.name(&wanted[..2]),
            "says" if class.caption().contains(wanted) => wanted.into(),
            "says" => class.caption(),
            "scores" => Color::ALL.map(|color| game::score(&end, color).to_string()).join(" "),
            "escapes" => (start.is_check() && end != start && end.checkers(start.turn()).is_empty()).to_string(),
            "ending" => ending_after(start, &class.effects),
            _ => panic!("unknown claim {kind}"),
        };
        assert_eq!(found, wanted, "{}", rule.title());
    }
}

fn ending_after(start: Position, effects: &[Effect]) -> String {
    let mut game = Game::new(Record::new(start), Clock::new(TimeControl::default(), false));
    for effect in effects {
        let Effect::Slide(slide) = effect else { continue };
        let (mover, to) = slide.travellers[0];
        game.play(game.position().queening(mover.square, to), Instant::now()).unwrap();
    }
    game.ending().or(game.claim().map(|claim| claim.ending)).map(|ending| format!("{ending:?}")).unwrap_or_default()
}

#[test]
fn one_undo_brings_the_teachers_position_back_after_any_examples() {
    let mut in_one_piece = Class::new();
    in_one_piece.key('n').click("d4").command(PAUSE);
    for mut class in [in_one_piece, Class::exploring("8/8/8/8/3N4/8/8/8"), Class::two_people()] {
        let before = (class.tab(), class.fen());
        for index in 0..rule_book::rules().len() {
            class.send(show_rule(index)).wait(20.0);
        }
        assert_eq!((class.command(UNDO).tab(), class.fen()), before);
    }
}
