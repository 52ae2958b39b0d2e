//! Ask, then reveal: the class's guesses, and how they are scored.

use super::{Caption, words};
use crate::rules::{Placed, Position, Refusal, Square, SquareSet};

/// The squares that the class has picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quiz {
    Open(SquareSet),
    Revealed(SquareSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    Waiting,
    Right,
    Missed,
    Wrong,
}

impl Quiz {
    pub fn guess_on(self, square: Square, marks: SquareSet) -> Option<Guess> {
        match self {
            Quiz::Open(guesses) => guesses.contains(square).then_some(Guess::Waiting),
            Quiz::Revealed(guesses) if guesses.contains(square) => {
                Some(if marks.contains(square) { Guess::Right } else { Guess::Wrong })
            }
            Quiz::Revealed(_) => marks.contains(square).then_some(Guess::Missed),
        }
    }
}

impl Guess {
    pub fn word(self) -> &'static str {
        match self {
            Guess::Waiting => "guessed",
            Guess::Right => "right",
            Guess::Missed => "missed",
            Guess::Wrong => "wrong",
        }
    }
}

pub fn question(mover: Placed, guesses: SquareSet) -> Caption {
    let help = match guesses.len() {
        0 => "Click the squares. Page Down shows the answer.".into(),
        chosen => format!("{} chosen. Page Down shows the answer.", words::count(chosen, "square")),
    };
    Caption::new(format!("Where can the {} {mover} go?", mover.piece.color)).with_detail(help)
}

/// The score, and the refusal of the first wrong guess.
pub fn score(position: &Position, mover: Placed, guesses: SquareSet) -> (Caption, Option<Refusal>) {
    let (position, marks) = (position.with_turn_of(mover.square), position.destinations(mover.square));
    let refusals: Vec<Refusal> = (guesses - marks).iter().filter_map(|to| position.refusal(mover.square, to)).collect();
    let found = format!("You found {} of {}", (guesses & marks).len(), words::count(marks.len(), "square"));
    let headline = match refusals.len() {
        0 if guesses == marks => format!("{found}. Well done!"),
        0 => format!("{found}."),
        1 => format!("{found}, and 1 guess was wrong."),
        wrong => format!("{found}, and {wrong} guesses were wrong."),
    };
    // More would not fit the caption.
    let reasons: Vec<String> = refusals.iter().take(3).map(ToString::to_string).collect();
    let detail = if reasons.is_empty() { words::how_it_moves(mover.piece) } else { reasons.join(" ") };
    (Caption::new(headline).with_detail(detail), refusals.first().copied())
}
