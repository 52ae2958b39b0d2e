//! What is said of the moments of a game, and the lesson that they make.

use super::{Message, Reason, message, say, sentences};
use crate::game::{NodeId, Record};
use crate::notation::{with_note, with_words};
use crate::rules::{Drawing, Ink, Move};
use crate::teach::harm::{Harm, HarmKind, point_of};
use crate::teach::lesson::{Task, good_moves, page, writing};
use crate::teach::review::{Moment, Slip};
use crate::text::moves::san;

/// The glyph `?`.
const MISTAKE: u8 = 2;

impl Reason for Moment {
    fn message(&self) -> Message {
        let color = self.position.turn();
        let square = self.better.to;
        let Some(mover) = self.position.placed_at(self.better.from) else { return message!("review-none") };
        match self.slip {
            Slip::Allowed(Harm { kind, by, reply }) => match kind {
                HarmKind::Mate(moves) => {
                    message!("review-allowed-mate", color = color, other = by, square = reply.to, moves = moves)
                }
                HarmKind::Defeat => message!("review-allowed-win", color = color, other = by, square = reply.to),
                HarmKind::ForNothing(victim) if victim.square == self.played.to => {
                    message!("review-gave-away", color = color, piece = victim, other = by)
                }
                HarmKind::BadTrade(victim) if victim.square == self.played.to => {
                    message!("review-gave-cheaply", color = color, piece = victim, other = by)
                }
                HarmKind::ForNothing(victim) => message!("review-hung", color = color, piece = victim, other = by),
                HarmKind::BadTrade(victim) => message!("review-bad-trade", color = color, piece = victim, other = by),
                HarmKind::Fork(first, second) => {
                    message!(
                        "review-allowed-fork",
                        color = color,
                        other = by,
                        square = reply.to,
                        piece = first,
                        second = second
                    )
                }
                HarmKind::LosesLater(role) => {
                    message!("review-loses-later", color = color, other = by, square = reply.to, piece = role)
                }
            },
            Slip::Stalemate => message!("review-stalemate", color = color),
            Slip::MissedMate(moves) => {
                message!("review-missed-mate", color = color, piece = mover, square = square, moves = moves)
            }
            Slip::MissedWin => message!("review-missed-win", color = color, piece = mover, square = square),
            Slip::MissedFreeCapture(victim) => {
                message!("review-missed-free", color = color, piece = mover, other = victim)
            }
            Slip::MissedCapture(victim) => {
                message!("review-missed-capture", color = color, piece = mover, other = victim)
            }
            Slip::MissedFork(first, second) => {
                message!(
                    "review-missed-fork",
                    color = color,
                    other = mover,
                    square = square,
                    piece = first,
                    second = second
                )
            }
            Slip::MissedPromotion => message!("review-missed-promotion", color = color, square = square),
            Slip::MissedGain(role) => {
                message!("review-missed-gain", color = color, piece = mover, square = square, other = role)
            }
        }
    }
}

/// A page that asks for the better move. Its words tell what the game's move allowed, but never what it missed.
pub fn page_of(moment: &Moment) -> Record {
    let &Moment { position, played, better, slip, .. } = moment;
    // A file names a mini-game only from a board that could start it.
    let position = position.mini_game().and_then(|game| position.in_game(game)).unwrap_or(position.plain());
    let mut record = Record::new(position);
    let told = moment.say();
    let (task, teaser) = match slip {
        Slip::Allowed(_) | Slip::Stalemate => (Task::Line, told.clone()),
        Slip::MissedMate(moves) => (Task::Mate(moves), say!("review-teaser-mate")),
        _ => (Task::Line, say!("review-teaser")),
    };
    let words = sentences([say!("review-played", color = position.turn(), name = san(&position, played)), teaser]);
    writing::set_title(&mut record, &say!("review-title", color = position.turn(), number = position.move_number()));
    writing::set_task(&mut record, &task);
    writing::set_bottom(&mut record, position.turn());
    let notes = record.notes_mut(NodeId::ROOT);
    notes.comment = with_note(&with_words("", &words), &told);
    notes.drawings = vec![Drawing { from: played.from, to: played.to, ink: Ink::Red }];

    let solved = record.add(NodeId::ROOT, Some(better));
    if task == Task::Line {
        let is_missed = !matches!(slip, Slip::Allowed(_) | Slip::Stalemate);
        record.notes_mut(solved).comment = if is_missed { told } else { say!("review-avoided") };
        let mut end = solved;
        for mv in point_of(&position, better) {
            end = record.add(end, Some(mv));
        }
        for mv in good_moves(&position, better) {
            if mv != played {
                add_first_move(&mut record, mv, page::GOOD_MOVE);
            }
        }
    }
    add_first_move(&mut record, played, MISTAKE);
    record
}

fn add_first_move(record: &mut Record, mv: Move, glyph: u8) {
    let node = record.add(NodeId::ROOT, Some(mv));
    record.notes_mut(node).glyphs.push(glyph);
}
