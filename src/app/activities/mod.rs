//! The things that a teacher can do. None of them names another.

pub mod game;
pub mod lessons;
pub mod many_pieces;
pub mod one_piece;
pub mod rule_book;
pub mod solo;
pub mod star_routes;
