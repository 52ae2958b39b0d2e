//! Random events never panic, and never let the record and the board disagree.

use super::*;
use crate::app::{Answer, GameSetup, Player, StartFrom};
use crate::rules::{ByColor, Drawing, Ink, Position, Role, Rules};

fn random_event(class: &Class, rng: &mut StdRng) -> Event {
    let view = class.view();
    let any_square = Square::from_index(rng.random_range(..64));
    let legal = view.board.position.legal_moves().choose(rng).copied();
    let likely_square = view.board.marks.iter().choose(rng).or(legal.map(|mv| mv.from)).unwrap_or(any_square);
    match rng.random_range(0..24) {
        0..=5 => Event::Click(likely_square),
        6 => Event::Click(any_square),
        7 => Event::Lift(likely_square),
        8 => Event::Drop(Some(likely_square).filter(|_| rng.random_bool(0.9))),
        9 => Event::Promote(*Role::ALL.choose(rng).unwrap()),
        10 => Event::Key(Typed { character: "pnbrqkPNBRQKx".chars().choose(rng).unwrap(), caps_lock: false }),
        11..=13 => Event::TypedMove(legal.map(|mv| mv.to_string()).unwrap_or_default()),
        14 if rng.random_bool(0.1) => Event::ShowRule(rng.random_range(0..40)),
        14 if rng.random() => Event::Draw(Drawing { from: any_square, to: likely_square, ink: Ink::Red }),
        14 => Event::GoTo(rng.random_range(0..30)),
        15 => Event::Answer(*[Answer::Yes, Answer::No, Answer::Cancel].choose(rng).unwrap()),
        16 if rng.random_bool(0.2) => {
            let players = ByColor::from_fn(|_| Player::built_in().take(2).choose(rng).unwrap());
            let rules = Rules::beginner_if(rng.random_bool(0.3));
            let setup = GameSetup { players, rules, control: "0.5+1".parse().unwrap(), clock_on: rng.random() };
            Event::NewGame(setup, if rng.random() { StartFrom::Board } else { StartFrom::Beginning })
        }
        16..=18 => class.requests().iter().rev().take(2).choose(rng).map_or(Event::Wake, |(generation, request)| {
            let position = request.line.iter().flatten().fold(request.start, |position, &mv| position.after(mv));
            Event::Thought(*generation, Ok(*position.legal_moves().choose(rng).unwrap()))
        }),
        _ => Event::Command(*view.commands.choose(rng).unwrap()),
    }
}

#[test]
fn random_events_keep_the_record_and_the_board_in_step() {
    for seed in 0..60 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut class = Class::playing("human random", Some("1+1"), Position::start());
        for _ in 0..600 {
            let event = random_event(&class, &mut rng);
            class.effects.retain(|effect| matches!(effect, Effect::Think(..)));
            class.send(event).wait(rng.random_range(0.0..1.5));
            let view = class.view();
            let Some(game) = view.game else { continue };
            let record = &class.app.play.game().record;
            let line = record.line_to(record.node(game.current).unwrap());
            let replayed = line.into_iter().flatten().try_fold(*record.start(), |position, mv| position.play(mv));
            assert_eq!(replayed, Ok(view.board.position), "seed {seed}");
        }
    }
}
