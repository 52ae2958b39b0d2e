//! The pieces round an idea. They stand where such pieces do in a game, and put nothing in danger.

use super::Setting;
use super::easel::{Easel, ranks};
use super::plausible::is_sound;
use crate::rules::Color::{Black, White};
use crate::rules::{Color, Piece, Position, Role, SquareSet};
use crate::teach::chance::around;
use crate::teach::exchange::in_danger;
use crate::teach::judge::material;

/// After so many pieces that did not fit, a new sketch is quicker.
const MOST_MISFITS: usize = 120;

/// Adds pieces until the setting is reached, each only if the idea still `holds`.
pub fn furnish(easel: &mut Easel, setting: &Setting, holds: impl Fn(&Position) -> bool) -> Option<()> {
    let dangers = |position: &Position| in_danger(position, White) | in_danger(position, Black);
    let meant = dangers(&easel.position);
    let mut misfits = 0;
    while let Some(piece) = next_piece(easel, setting) {
        let before = easel.position;
        let field = field_for(piece, easel);
        let fits = easel.put(piece, field).is_some()
            && is_sound(&easel.position, easel.skill)
            && (dangers(&easel.position) - meant).is_empty()
            && holds(&easel.position);
        if !fits {
            easel.position = before;
            misfits += 1;
        }
        if misfits > MOST_MISFITS {
            return None;
        }
    }
    Some(())
}

/// The piece that is wanted most, or `None` once the setting is reached.
fn next_piece(easel: &mut Easel, setting: &Setting) -> Option<Piece> {
    let position = easel.position;
    let lead = material(&position, White);
    let surplus = lead - lead.clamp(*setting.lead.start(), *setting.lead.end());
    let poorer = if surplus > 0 { Black } else { White };
    let pawns = |color: Color| position.pieces(color, Role::Pawn).len();
    let barer = if pawns(White) < pawns(Black) { White } else { Black };
    let officers = position.occupied() - position.by_role(Role::Pawn) - position.by_role(Role::King);
    if pawns(barer) < setting.pawns {
        return Some(Role::Pawn.of(barer));
    }
    let (color, roles): (Color, &[Role]) = match surplus.abs() {
        0 if officers.len() >= setting.officers => return None,
        0 => (if lead > 0 { Black } else { White }, &[Role::Rook, Role::Rook, Role::Queen, Role::Knight, Role::Bishop]),
        1 if pawns(poorer) <= pawns(!poorer) + 1 => (poorer, &[Role::Pawn]),
        1 | 2 if pawns(poorer) <= pawns(!poorer) => (poorer, &[Role::Pawn]),
        ..=3 => (poorer, &[Role::Knight, Role::Bishop]),
        4..=7 => (poorer, &[Role::Rook, Role::Rook, Role::Rook, Role::Bishop, Role::Knight]),
        _ => (poorer, &[Role::Queen, Role::Queen, Role::Queen, Role::Queen, Role::Rook]),
    };
    Some(easel.piece(color, roles))
}

fn field_for(Piece { color, role }: Piece, easel: &mut Easel) -> SquareSet {
    let middle = !(SquareSet::file(0) | SquareSet::file(7));
    match role {
        Role::Pawn => pawn_field(color, easel),
        Role::Knight => ranks(color, 1, 3) & middle,
        Role::Bishop => ranks(color, 1, 3) & middle | ranks(color, 0, 0) & (SquareSet::file(2) | SquareSet::file(5)),
        Role::Rook if easel.happens(0.85) => ranks(color, 0, 0),
        Role::Queen => ranks(color, 0, 2) & middle,
        Role::Rook | Role::King => ranks(color, 0, 2),
    }
}

/// Pawns shelter their king first, and then stand opposite the other side's, so that few are passed.
fn pawn_field(color: Color, easel: &mut Easel) -> SquareSet {
    let position = easel.position;
    let files_of =
        |squares: SquareSet| squares.iter().fold(SquareSet::EMPTY, |files, it| files | SquareSet::file(it.file()));
    let open = !files_of(position.pieces(color, Role::Pawn));
    let shelter = position.king(color).map_or(SquareSet::EMPTY, |king| files_of(around(king, 1))) & open;
    let opposite = files_of(position.pieces(!color, Role::Pawn)) & open;
    if shelter.any() && easel.happens(0.7) {
        let steps = easel.one_of(&[1, 1, 1, 2]);
        return shelter & ranks(color, steps, steps);
    }
    let files = if opposite.any() && easel.happens(0.7) { opposite } else { open };
    let steps = easel.one_of(&[1, 1, 1, 2, 2, 3]);
    files & ranks(color, steps, steps)
}
