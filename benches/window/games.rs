//! A hundred games at once on tablets, with their boards on the wall: how soon a move reaches the opponent.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use rand::prelude::*;
use serde::Deserialize;
use serde_json::json;
use shakmaty::{CastlingMode, Chess, Position};

use crate::class::{BareSockets, Pupil, milliseconds};
use crate::harness::Window;
use crate::percentile;
use crate::school::school_of;
use crate::stalls::StallWatch;

const PUPILS: u64 = 200;
const PLIES: usize = 40;
/// Each child thinks for so many milliseconds, which is far quicker than a real one.
const THINKING: std::ops::Range<u64> = 500..1500;

#[derive(Deserialize)]
struct GameState {
    turn: u32,
    prompt: String,
}

/// When each move was sent, by the turn that it leads to.
type Sendings = Mutex<HashMap<u32, Instant>>;

/// A game that does not end, and has no promotion.
fn moves_of_a_game() -> Vec<String> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut position = Chess::default();
    let next = |_| {
        let goes_on = |mv: &&shakmaty::Move| !mv.is_promotion() && !position.clone().play(**mv).unwrap().is_game_over();
        let mv = *position.legal_moves().iter().filter(goes_on).choose(&mut rng).unwrap();
        position.play_unchecked(mv);
        mv.to_uci(CastlingMode::Standard).to_string()
    };
    (0..PLIES).map(next).collect()
}

/// Plays one side, and gives the milliseconds that each of the opponent's moves took to arrive.
fn play(pupil: &mut Pupil, moves: &[String], sent: &Sendings) -> Option<Vec<f64>> {
    let mut delays = Vec::new();
    for seq in 3.. {
        let (came, text) = pupil.wait_to_read("Your move.")?;
        let GameState { turn, prompt } = serde_json::from_str(&text).ok()?;
        assert_eq!(prompt, "Your move.");
        delays.extend(sent.lock().unwrap().get(&turn).map(|&sent| milliseconds(came - sent)));
        let ply = turn as usize % 4096;
        sleep(Duration::from_millis(rand::random_range(THINKING)));
        sent.lock().unwrap().insert(turn + 1, Instant::now());
        pupil.request(
            json!({ "seq": seq, "turn": turn, "act": "drag", "from": moves[ply][..2], "to": moves[ply][2..] }),
        )?;
        if ply + 2 >= PLIES {
            break;
        }
    }
    Some(delays)
}

pub fn run() {
    let window =
        Window::open_on(school_of(10), &["--mode=class", "--group=Hall", "--class=127.0.0.1:0", "--code=123456"]);
    let address = window.says("127.0.0.1:").split('/').next().unwrap().to_owned();
    let mut class: Vec<Pupil> = (0..PUPILS).map(|number| Pupil::join(address.clone(), number)).collect();
    for pupil in &mut class {
        pupil.claim().unwrap();
    }
    window.shows("200 pupils are here").press("Start");
    let moves = moves_of_a_game();
    let sent = Sendings::default();
    let (delays, stalls) = scope(|scope| {
        let players = Vec::from_iter(class.iter_mut().map(|pupil| scope.spawn(|| play(pupil, &moves, &sent))));
        window.press("Pair").press("Boards");
        let watch = StallWatch::start(&window);
        let delays: Vec<f64> = players.into_iter().flat_map(|player| player.join().unwrap().unwrap()).collect();
        (delays, watch.finish())
    });
    let mut peer = BareSockets::new(2, 9000);
    let bare = percentile(&Vec::from_iter((0..200).flat_map(|_| peer.delays())), 0.95);
    let [median, most] = [0.5, 0.95].map(|share| percentile(&delays, share));
    println!(
        "100 games: half of {} moves stored and with the opponent within {median:.0} ms, 95% within {most:.0} ms; bare sockets {bare:.2} ms",
        delays.len()
    );
    println!("  {stalls}");
}
