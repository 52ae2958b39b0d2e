//! Who plays whom. Players are numbered from 0, the strongest first, and nothing here knows a pupil.

mod all_play_all;
mod colors;
mod crosstable;
mod ladder;
mod matching;
mod swiss;
#[cfg(test)]
mod tests;

pub use all_play_all::all_play_all;
pub use crosstable::{Crosstable, Entrant, GameScore, Outing, Points, Scoring, SwissPlacing};
pub use ladder::{Climber, Recency, ladder, some_of_the_ladder};
pub use matching::{Pairing, Repeats};
pub use swiss::swiss;
