use super::*;
use crate::app::{Switch, rule_book};
use crate::game::{self, Branching, Clock, Game, Record, TimeControl};
use crate::rules::{Color, Drawing, Position};
use crate::teach::RouteLevel;

fn asking() -> Class {
    let mut class = Class::new();
    class.command(Command::Toggle(Switch::Ask));
    class
}

fn draw(code: &str) -> Event {
    Event::Draw(Drawing::from_code(code).unwrap())
}

#[test]
fn an_asked_piece_waits_without_marks_while_the_class_guesses() {
    let mut class = asking();
    class.key('n').click("a1 b3 b2 c3 c3").wait(99.0).says("Where can the white knight on a1 go?");
    assert_eq!((class.marks(), class.pieces()), ("".into(), "a1".into()));
    assert_eq!(["b3", "c3"].map(|square| class.name(square)), ["b3, empty, guessed", "c3, empty"]);
}

#[test]
fn the_reveal_scores_the_guesses_and_then_the_countdown_runs() {
    let mut class = asking();
    class.key('n').click("a1 b3 b2").command(Command::Next).says("1 of 2 squares").says("cannot go to b2");
    let names = ["b3", "c2", "b2"].map(|square| class.name(square));
    assert_eq!(names, ["b3, empty, marked, right", "c2, empty, marked, missed", "b2, empty, wrong"]);
    assert_eq!(class.wait(5.0).says("moved from a1").name("b2"), "b2, empty");
    assert_eq!(class.click("h8").says("on h8 go?").pieces(), "h8");
}

#[test]
fn in_many_pieces_a_wrong_guess_names_the_blocker() {
    let mut class = Class::exploring("8/8/8/8/8/P7/8/8");
    class.command(Command::Toggle(Switch::Ask)).key('r').click("a1 a3 a5").command(Command::Next).says("pawn on a3");
    assert_eq!(class.name("a3"), "a3, white pawn, wrong");
}

#[test]
fn a_drawing_is_toggled_recoloured_and_undone_in_every_mode() {
    for command in Mode::ALL.map(Command::Show).into_iter().chain([Command::StarRoutes]) {
        let mut class = Class::new();
        class.command(command).send(draw("Ge2e4")).send(draw("Gd4")).send(draw("Re2e4")).send(draw("Gd4"));
        assert_eq!(class.view().board.drawings, [Drawing::from_code("Re2e4").unwrap()]);
        assert_eq!(class.command(Command::ClearDrawings).view().board.drawings, []);
    }
}

#[test]
fn drawings_are_saved_in_pgn() {
    for mut class in [Class::two_people(), Class::exploring("8/8/8/8/8/8/8/N7")] {
        let (_, text) =
            class.send(draw("Ba1b3")).send(draw("Yd4")).send(Event::SaveAs(Some("a.pgn".into()))).written(Ok(()));
        assert!(text.contains("[%cal Ba1b3]") && text.contains("[%csl Yd4]"), "{text}");
        assert_eq!(Class::new().open("a.pgn", &text).view().board.drawings.len(), 2);
    }
}

#[test]
fn the_overlay_shows_attacked_squares_and_undefended_pieces() {
    let mut class = Class::exploring("8/1p6/n7/8/8/8/8/R5n1");
    class.command(Command::Toggle(Switch::WhiteAttacks));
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
    assert_eq!(class.command(Command::Toggle(Switch::BlackAttacks)).name("b4"), "b4, empty, attacked by black");
}

#[test]
fn a_best_route_can_be_watched_and_then_walked_in_par() {
    for (key, level) in "pnbrqk".chars().flat_map(|key| RouteLevel::ALL.map(|level| (key, level))) {
        let mut class = Class::new();
        class.command(Command::StarRoutes).key(key).command(Command::RouteLevel(level));
        let watched =
            class.command(Command::ShowBestRoute).wait(60.0).says("That was a best route").effects.split_off(0);
        class.command(Command::Retry);
        for effect in watched {
            let Effect::Slide(slide) = effect else { continue };
            assert!(class.view().board.marks.contains(slide.travellers[0].1));
            class.send(Event::Click(slide.travellers[0].1));
        }
        let route = class.says("Perfect").view().route.unwrap();
        assert_eq!(route.moves, route.par);
    }
}

#[test]
fn every_example_of_the_rule_book_shows_what_it_claims() {
    assert!(rule_book::rules().len() > 30);
    for (index, rule) in rule_book::rules().iter().enumerate() {
        let mut class = Class::new();
        let start = class.send(Event::ShowRule(index)).view().board.position;
        let end = class.wait(60.0).view().board.position;
        let (kind, wanted) = rule.claim().split_once(' ').unwrap_or((rule.claim(), "true"));
        let found = match kind {
            "marks" => class.marks(),
            "count" => class.view().board.marks.len().to_string(),
            "name" => class.name(&wanted[..2]),
            "says" if class.caption().contains(wanted) => wanted.into(),
            "says" => class.caption(),
            "scores" => Color::ALL.map(|color| game::score(&end, color).to_string()).join(" "),
            "escapes" => (start.is_check() && end != start && end.checkers(start.turn()).is_empty()).to_string(),
            "ending" => ending_after(start, &class.effects),
            _ => panic!("unknown claim {kind}"),
        };
        assert_eq!(found, wanted, "{}", rule.title);
    }
}

fn ending_after(start: Position, effects: &[Effect]) -> String {
    let mut game = Game::new(Record::new(start), Clock::new(TimeControl::default(), false));
    for effect in effects {
        let Effect::Slide(slide) = effect else { continue };
        let (mover, to) = slide.travellers[0];
        game.play(game.position().queening(mover.square, to), Branching::NewMainLine, Instant::now()).unwrap();
    }
    game.ending().or(game.claim()).map(|ending| format!("{ending:?}")).unwrap_or_default()
}

#[test]
fn one_undo_brings_the_teachers_position_back_after_any_examples() {
    let mut in_one_piece = Class::new();
    in_one_piece.key('n').click("d4").command(Command::Pause);
    for mut class in [in_one_piece, Class::exploring("8/8/8/8/3N4/8/8/8"), Class::two_people()] {
        let before = (class.view().mode, class.fen());
        (0..rule_book::rules().len()).for_each(|index| _ = class.send(Event::ShowRule(index)).wait(20.0));
        assert_eq!((class.command(Command::Undo).view().mode, class.fen()), before);
    }
}
