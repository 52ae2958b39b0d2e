//! The order of a generated worksheet: every piece takes its turn, and easy comes before hard.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::SheetKind;
use super::exercise::Exercise;
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Color, Role};
use crate::teach::puzzle::{WayOut, captures_puzzle, escape_puzzle, mate_puzzle, moves_puzzle};
use crate::teach::{Route, RouteLevel};

/// The order in which children usually meet the pieces.
const ROLES: [Role; 6] = [Rook, Bishop, Queen, Knight, King, Pawn];
const MATING_ROLES: [Role; 6] = [Rook, Queen, Rook, Queen, Bishop, Knight];

/// A longer worksheet of the same seed starts with the exercises of a shorter one.
pub fn exercises(kind: SheetKind, seed: u64) -> impl Iterator<Item = Exercise> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut boards = Vec::new();
    std::iter::from_fn(move || {
        let mut drafts = std::iter::repeat_with(|| exercise(kind, boards.len(), &mut rng));
        let next = drafts.find(|draft| !boards.contains(&draft.board))?;
        boards.push(next.board.clone());
        Some(next)
    })
}

fn exercise(kind: SheetKind, index: usize, rng: &mut StdRng) -> Exercise {
    let (round, turn) = (index / ROLES.len(), index % ROLES.len());
    let role = ROLES[turn];
    match kind {
        SheetKind::Moves => {
            let color = if (round + turn) % 3 == 1 { Color::Black } else { Color::White };
            // Only the first few pieces stand alone: there are too few such boards to fill a long worksheet.
            let (position, mover) = moves_puzzle(role.of(color), (index / 2).min(3 + round % 2), rng);
            Exercise::moves(position, mover)
        }
        SheetKind::Captures => {
            let (position, mover) = captures_puzzle(role, rng);
            Exercise::captures(position, mover)
        }
        SheetKind::Routes => {
            // Each round has all three levels, and in three rounds each piece has met them all.
            let level = RouteLevel::ALL[(turn / 2 + round) % RouteLevel::ALL.len()];
            Exercise::route(Route::generate(role, level, rng), level)
        }
        SheetKind::Escape => Exercise::escape(escape_puzzle(WayOut::ALL[index % WayOut::ALL.len()], rng)),
        SheetKind::Mate => Exercise::mate(mate_puzzle(MATING_ROLES[turn], rng)),
    }
}
