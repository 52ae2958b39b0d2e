//! Typed moves: one, or a whole line as a score sheet has it.

use super::moving::{self, insist_on, touched};
use super::sitting::{self, Sitting};
use super::table::{GameHint, GameTable};
use crate::app::context::Context;
use crate::app::effect::{Effect, GameRequest};
use crate::app::event::Touch;
use crate::app::parts::hand::{Hand, Manner};
use crate::app::view::Caption;
use crate::notation::MoveError;
use crate::rules::{Move, Position, Refusal, Square};
use crate::text::{Reason, moves, say, sentences};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// The first move of a typed line that cannot be played.
struct Mistyped {
    /// The line's moves as they were typed, without their numbers.
    words: Vec<String>,
    /// The place of the wrong one among them.
    at: usize,
    /// The position that it was to be played in.
    position: Position,
    error: MoveError,
}

/// Plays all the moves of a text, or else none. A text that is refused goes back into the entry.
pub fn play(sitting: &mut dyn Sitting, text: &str, cx: &mut Context) {
    let text = text.trim();
    if let Some(hindrance) = sitting::hindrance(sitting, cx) {
        sitting.table_mut().caption = hindrance;
        return;
    }
    let start = *sitting.table().position();
    match read_line(&start, text) {
        Ok(line) if line.len() > 1 && !sitting.takes_both_sides_moves() => {
            sitting.table_mut().caption = Caption::warning(say!("one-move-at-a-time"));
            hand_back(text.into(), cx);
        }
        Ok(line) => play_line(sitting, &line, cx),
        Err(mistyped) => match (&mistyped.words[..], mistyped.error) {
            ([only], MoveError::Illegal(Refusal::MustPromote { chosen: None, .. })) => ask_promotion(sitting, only, cx),
            _ => refuse(sitting.table_mut(), text, *mistyped, cx),
        },
    }
}

fn play_line(sitting: &mut dyn Sitting, line: &[Move], cx: &mut Context) {
    if let Some(touched) = touched(sitting.table(), cx)
        && line.first().is_some_and(|mv| mv.from != touched.square)
    {
        insist_on(touched, sitting.table_mut());
        return;
    }
    for (index, &mv) in line.iter().enumerate() {
        let manner = if index + 1 == line.len() { Manner::Slides } else { Manner::Arrived };
        sitting.play_by_hand(mv, manner, cx);
        if sitting.ending_shown().is_some() {
            break;
        }
    }
}

/// A move that does not say what the pawn becomes goes on as if it had been clicked.
fn ask_promotion(sitting: &mut dyn Sitting, text: &str, cx: &mut Context) {
    if let Ok(mv) = moves::read(sitting.table().position(), &format!("{text}♕")) {
        moving::touch(sitting, Touch::Lift(mv.from), cx);
        if sitting.table().hand == Hand::Holding(mv.from) {
            moving::touch(sitting, Touch::Click(mv.to), cx);
        }
    }
}

/// Says why, and hands the text back. A near miss is put right in it, so that Enter plays that.
fn refuse(table: &mut GameTable, text: &str, mistyped: Mistyped, cx: &mut Context) {
    let Mistyped { mut words, at, position, error } = mistyped;
    // What is to blame for a later move is not on the board yet.
    let caption = match error {
        MoveError::Illegal(refusal) if at == 0 => refusal.into(),
        _ => Caption::warning(error.say()),
    };
    let mut details = Vec::new();
    if words.len() > 1 {
        details.push(say!("line-not-played", token = &words[at]));
    }
    let meant = near_miss(&position, error);
    table.drop_hint(cx);
    if let Some(mv) = meant {
        words[at] = moves::san(&position, mv);
        details.push(say!("near-miss", name = &words[at]));
        if at == 0 {
            table.hint = GameHint::Shown(mv);
        }
    }
    table.caption = caption.with_detail(sentences(details));
    hand_back(if meant.is_some() { words.join(" ") } else { text.into() }, cx);
}

fn hand_back(text: String, cx: &mut Context) {
    cx.effects.push(Effect::GamePanel(GameRequest::Retype(text)));
}

/// The legal moves that a text names. There is at least one.
fn read_line(start: &Position, text: &str) -> Result<Vec<Move>, Box<Mistyped>> {
    // One move may have spaces in it, as "g1 f3" has.
    let error = match moves::read(start, text) {
        Ok(mv) => return Ok(vec![mv]),
        Err(error) => error,
    };
    let mut words = move_words(text);
    if words.first().is_none_or(|first| moves::read(start, first) == Err(MoveError::NotAMove)) {
        return Err(Box::new(Mistyped { words: vec![text.into()], at: 0, position: *start, error }));
    }
    let mut position = *start;
    let mut line = Vec::new();
    while line.len() < words.len() {
        let at = line.len();
        // No pawn can go where one of its own side stands, so such a square starts a move.
        let is_origin = words[at].parse().is_ok_and(|square| position.side(position.turn()).contains(square));
        if is_origin && words.get(at + 1).is_some_and(|next| next.parse::<Square>().is_ok()) {
            let target = words.remove(at + 1);
            words[at].push_str(&target);
        }
        match moves::read(&position, &words[at]) {
            Ok(mv) => {
                position = position.after(mv);
                line.push(mv);
            }
            Err(error) => return Err(Box::new(Mistyped { words, at, position, error })),
        }
    }
    Ok(line)
}

/// The words of a line, without its move numbers, its result and any "e.p.".
fn move_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !RESULTS.contains(word));
    words.map(without_number).filter(|word| !matches!(*word, "" | "e.p." | "ep")).map(String::from).collect()
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    // The zero of "0-0" is no number.
    if rest.is_empty() || rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}

/// The one legal move of the named piece whose square is most easily mistaken for the one that was typed.
fn near_miss(position: &Position, error: MoveError) -> Option<Move> {
    let (movers, typed) = match error {
        MoveError::NoSuchPiece(role, to) => (position.by_role(role), to),
        MoveError::Illegal(Refusal::NotItsMove { mover, to }) => (mover.square.into(), to),
        _ => return None,
    };
    let mut candidates = position.legal_moves();
    candidates.retain(|mv| movers.contains(mv.from) && mv.promotion.is_none());
    // The likeliest slips come first: a rank off, the ranks counted from the other side, and a file off.
    let slips = [
        [typed.offset(0, 1), typed.offset(0, -1)],
        [Square::new(typed.file(), 7 - typed.rank()), None],
        [typed.offset(1, 0), typed.offset(-1, 0)],
    ];
    for squares in slips {
        match candidates.iter().filter(|mv| squares.contains(&Some(mv.to))).collect::<Vec<_>>()[..] {
            [] => {}
            [&only] => return Some(only),
            _ => return None,
        }
    }
    None
}
