//! The order of a generated worksheet: every piece takes its turn, and easy comes before hard.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::SheetKind;
use super::exercise::SheetExercise;
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Color, Role};
use crate::teach::puzzle::{WayOut, captures_puzzle, escape_puzzle, mate_puzzle, moves_puzzle};
use crate::teach::{Route, RouteLevel};

/// The order in which children usually meet the pieces.
const ROLES: [Role; 6] = [Rook, Bishop, Queen, Knight, King, Pawn];
const MATING_ROLES: [Role; 6] = [Rook, Queen, Rook, Queen, Bishop, Knight];

/// Exercises without end, no two alike. A longer worksheet of the same seed starts with those of a shorter one.
pub fn exercises(kind: SheetKind, seed: u64) -> impl Iterator<Item = SheetExercise> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut boards = Vec::new();
    std::iter::from_fn(move || {
        let mut drafts = std::iter::repeat_with(|| exercise(kind, boards.len(), &mut rng));
        let next = drafts.find(|draft| !boards.contains(&draft.board))?;
        boards.push(next.board.clone());
        Some(next)
    })
}

fn exercise(kind: SheetKind, index: usize, rng: &mut StdRng) -> SheetExercise {
    let round = index / ROLES.len();
    let turn = index % ROLES.len();
    let role = ROLES[turn];
    match kind {
        SheetKind::Moves => {
            let color = if (round + turn) % 3 == 1 { Color::Black } else { Color::White };
            // Only the first few pieces stand alone: there are too few such boards to fill a long worksheet.
            let (position, mover) = moves_puzzle(role.of(color), (index / 2).min(3 + round % 2), rng);
            SheetExercise::moves(position, mover)
        }
        SheetKind::Captures => {
            let (position, mover) = captures_puzzle(role, rng);
            SheetExercise::captures(position, mover)
        }
        SheetKind::Routes => {
            // Each round has all three levels, and in three rounds each piece has met them all.
            let level = RouteLevel::ALL[(turn / 2 + round) % RouteLevel::ALL.len()];
            SheetExercise::route(Route::generate(role, level, rng), level)
        }
        SheetKind::Escape => SheetExercise::escape(escape_puzzle(WayOut::ALL[index % WayOut::ALL.len()], rng)),
        SheetKind::Mate => SheetExercise::mate(mate_puzzle(MATING_ROLES[turn], rng)),
    }
}
