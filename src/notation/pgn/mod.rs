//! PGN: games as text. `docs/developers/chess-files.md` says what is read and written.
//!
//! `lexer` cuts text into tokens, `split` finds the games among them, and `read` plays one of them out. `write`
//! turns a record into text, and `rewrite` does so for one that came from a file.

mod chess_com;
mod comment;
mod head;
mod lexer;
mod mistake;
mod numbering;
mod prose;
mod read;
mod rewrite;
mod slips;
mod split;
mod tags;
mod word;
mod write;

pub(crate) use comment::{hint_of, note_of, visible_comment, with_note, with_words, words_of};
pub(crate) use head::read_tags;
pub(crate) use mistake::Mistake;
pub(super) use prose::{has_numbered_move, is_line_of_moves};
pub(super) use read::read_solution;
pub(crate) use read::{OnFault, Reading, read_game, read_on};
pub(super) use rewrite::rewrite;
pub(super) use split::Games;
pub(crate) use tags::{GAMEBOOK, MODE, ORIENTATION, player_tag};
pub(super) use tags::{starts_like_tag, tag_line};
pub(crate) use write::write_pgn;
