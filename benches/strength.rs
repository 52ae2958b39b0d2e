//! How well the computer plays. The method and the figures are in docs/developers/figures.md.
//!
//! `cargo bench --bench strength -- [ladder] [level1] [mates] [FILE.epd]`.

mod common;

use std::collections::HashMap;
use std::process::ExitCode;

use common::uci::Engine;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use shakmaty::fen::{Epd, Fen};
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, FromSetup, Position, Role, Setup, Square};

const PLAYERS: [&str; 6] = ["random", "level1", "level2", "level3", "level4", "level5"];
const GAMES: u64 = 100;
const ENDINGS: u64 = 20;
/// A small part of level 5's usual second. Nodes, unlike time, give the same games on any machine.
/// A limit for level 5. The other levels stop sooner by themselves.
const QUICK: &str = "nodes 30000";

fn main() -> ExitCode {
    let mut parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if parts.is_empty() {
        parts = vec!["ladder".into(), "mates".into()];
    }
    let misses = parts.iter().filter(|part| match part.as_str() {
        "ladder" => !ladder(|_| true),
        "mates" => !(mates(Role::Queen) & mates(Role::Rook)),
        player if PLAYERS[1..].contains(&player) => !ladder(|stronger| stronger == player),
        file => !tactics(file),
    });
    if misses.count() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Whether each chosen level scores 75% against the one below.
fn ladder(is_chosen: impl Fn(&str) -> bool) -> bool {
    PLAYERS.windows(2).filter(|pair| is_chosen(pair[1]) && duel(pair[1], pair[0]) < 75.0).count() == 0
}

/// The percentage that the stronger player scores, with colours alternating.
fn duel(stronger: &str, weaker: &str) -> f64 {
    let mut wins = 0;
    let mut draws = 0;
    for game in 0..GAMES {
        let color = Color::from_white(game % 2 == 0);
        let (white, black) = color.fold_wb((stronger, weaker), (weaker, stronger));
        let (winner, _) = play(Chess::default(), white, black, game);
        wins += u64::from(winner == Some(color));
        draws += u64::from(winner.is_none());
    }
    let score = (2 * wins + draws) as f64 * 50.0 / GAMES as f64;
    println!("{stronger} against {weaker}: +{wins} ={draws} -{}, {score:.1}%", GAMES - wins - draws);
    score
}

/// Whether level 5 always mates itself with this piece against a bare king.
fn mates(role: Role) -> bool {
    let games = (0..ENDINGS).map(|seed| play(ending(role, seed), "level5", "level5", seed));
    let lengths: Vec<usize> = games.filter_map(|(winner, plies)| winner.map(|_| plies.div_ceil(2))).collect();
    let longest = lengths.iter().max().unwrap_or(&0);
    println!("{role:?} against a bare king: {} of {ENDINGS} mated, in at most {longest} moves", lengths.len());
    lengths.len() as u64 == ENDINGS
}

fn ending(role: Role, seed: u64) -> Chess {
    let mut dice = StdRng::seed_from_u64(seed);
    loop {
        let mut setup = Setup::empty();
        let pieces = [Color::White.king(), Color::Black.king(), role.of(Color::White)];
        for (&square, piece) in Square::ALL.sample(&mut dice, pieces.len()).zip(pieces) {
            setup.board.set_piece_at(square, piece);
        }
        if let Ok(position) = Chess::from_setup(setup, CastlingMode::Standard) {
            return position;
        }
    }
}

/// Plays to mate or to a draw by the laws, and gives the winner and the number of plies.
fn play(mut position: Chess, white: &str, black: &str, seed: u64) -> (Option<Color>, usize) {
    let mut white = Engine::start(white, 2 * seed);
    let mut black = Engine::start(black, 2 * seed + 1);
    let start = Fen::from_position(&position, EnPassantMode::Legal).to_string();
    let mut moves = Vec::new();
    let mut seen = HashMap::new();
    loop {
        let times = seen.entry(Epd::from_position(&position, EnPassantMode::Legal)).or_insert(0);
        *times += 1;
        if position.is_game_over() || position.halfmoves() >= 100 || *times == 3 {
            return (position.is_checkmate().then(|| !position.turn()), moves.len());
        }
        let answer = position.turn().fold_wb(&mut white, &mut black).best_move(&start, &moves, QUICK);
        position.play_unchecked(legal(&position, &answer));
        moves.push(answer);
    }
}

fn legal(position: &Chess, answer: &str) -> shakmaty::Move {
    answer.parse::<UciMove>().ok().and_then(|mv| mv.to_move(position).ok()).expect("the engine's move is legal")
}

/// Whether level 5 finds a listed best move in five of every six positions, at a second each.
fn tactics(file: &str) -> bool {
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("cannot read {file}: {error}"));
    let problems: Vec<_> = text.lines().filter_map(|line| line.split_once(" bm ")).collect();
    let mut engine = Engine::start("level5", 0);
    let mut solved = 0;
    for (fen, operations) in &problems {
        let fen = fen.split_whitespace().take(4).collect::<Vec<_>>().join(" ");
        let position: Chess = fen.parse::<Fen>().expect("a FEN").into_position(CastlingMode::Standard).expect("legal");
        let answer = legal(&position, &engine.best_move(&fen, &[], "movetime 1000"));
        let best = operations.split(';').next().unwrap_or_default().split_whitespace();
        if best.filter_map(|san| san.parse::<SanPlus>().ok()?.san.to_move(&position).ok()).any(|mv| mv == answer) {
            solved += 1;
        } else {
            println!("missed: {operations}");
        }
    }
    println!("level5 solves {solved} of {} at 1 s each", problems.len());
    solved > 0 && 6 * solved >= 5 * problems.len()
}
