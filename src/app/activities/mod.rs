//! The things that a teacher can do. None of them names another.

pub mod game;
pub mod lessons;
pub mod many_pieces;
pub mod one_piece;
pub mod rule_book;
pub mod solo;
pub mod star_routes;

use super::activity::Entry;

/// In the order of the top bar. The program opens on the first.
pub(super) const ALL: &[Entry] = &[
    one_piece::ENTRY,
    many_pieces::ENTRY,
    game::ENTRY,
    lessons::ENTRY,
    rule_book::ENTRY,
    star_routes::ENTRY,
    solo::ENTRY,
];
