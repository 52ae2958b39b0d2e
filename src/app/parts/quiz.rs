//! Ask, then reveal: what is said of the class's guesses.

use std::mem::discriminant;

use crate::app::view::Caption;
use crate::rules::{Blame, Placed, Position, Refusal, SquareSet};
use crate::text::{Reason, play, say, sentences};

pub fn question(mover: Placed, guesses: SquareSet) -> Caption {
    Caption::new(say!("ask-question", piece = mover)).with_detail(say!("ask-help", squares = guesses.len()))
}

pub fn score(position: &Position, mover: Placed, guesses: SquareSet) -> Caption {
    let marks = position.destinations(mover.square);
    let position = position.with_turn_of(mover.square);
    let refusals: Vec<Refusal> = (guesses - marks).iter().filter_map(|to| position.refusal(mover.square, to)).collect();
    let found = (guesses & marks).len();
    let squares = marks.len();
    let headline = match refusals.len() {
        0 if guesses == marks => say!("ask-all-found", found = found, squares = squares),
        0 => say!("ask-some-found", found = found, squares = squares),
        wrong => say!("ask-some-wrong", found = found, squares = squares, wrong = wrong),
    };
    // One of each kind, and no more than the back row can read.
    let is_first_of_its_kind =
        |&(at, it): &(usize, &Refusal)| !refusals[..at].iter().any(|other| discriminant(other) == discriminant(it));
    let reasons = sentences(refusals.iter().enumerate().filter(is_first_of_its_kind).take(2).map(|(_, it)| it.say()));
    let detail = if reasons.is_empty() { play::how_it_moves(mover.piece) } else { reasons };
    // A wrong guess has its own sign.
    let is_news = |blame: &Blame| !matches!(*blame, Blame::Square(square) if guesses.contains(square));
    Caption::new(headline).with_detail(detail).blaming(refusals.first().and_then(|first| first.blame()).filter(is_news))
}
