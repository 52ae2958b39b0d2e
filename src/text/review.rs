//! What is said of the moments of a game, and the lesson that they make.

use super::{Message, Reason, message, say, sentences};
use crate::game::{NodeId, Notes, Record};
use crate::notation::{with_note, with_words};
use crate::rules::{Color, Drawing, Ink, Move, Placed, Position, Square};
use crate::teach::judge::{DrawKind, Finding, Loss, LossKind, Recompense};
use crate::teach::lesson::{Task, page, writing};
use crate::teach::review::{Feat, Moment, Praise, Remedy, Slip};
use crate::text::moves::san;

/// The glyph `?`.
const MISTAKE: u8 = 2;
/// With so many other answers, the page says that there is no one move to find.
const MANY_ANSWERS: usize = 3;

impl Reason for Moment {
    fn message(&self) -> Message {
        let color = self.position.turn();
        let Some(mover) = self.position.placed_at(self.better.from) else { return message!("review-none") };
        match self.slip {
            Slip::Allowed(finding) => allowed(color, self.played, finding),
            Slip::Missed(feat) => missed(mover, self.better, feat),
            Slip::WrongPromotion(chosen, better) => {
                message!("review-wrong-promotion", color = color, promotion = chosen, piece = better)
            }
            Slip::Repetition => message!("review-repetition", color = color),
        }
    }
}

fn allowed(color: Color, played: Move, finding: Finding) -> Message {
    match finding {
        Finding::Mated { reply, moves: moves @ ..=3 } => {
            message!("review-allowed-mate", color = color, other = reply, moves = moves)
        }
        Finding::Mated { reply, .. } => message!("review-allowed-long-mate", color = color, other = reply),
        Finding::Defeat(reply) => message!("review-allowed-win", color = color, other = reply),
        Finding::Loses(loss) => lost(color, played, loss),
        Finding::Stalemate => message!("review-stalemate", color = color),
        Finding::Draws { reply, kind: DrawKind::PawnIsStopped } => {
            message!("review-pawn-is-stopped", color = color, other = reply)
        }
        Finding::Draws { reply, .. } => message!("review-let-the-win-go", color = color, other = reply),
        Finding::NobodyCanMate => message!("review-nobody-can-mate", color = color),
        Finding::PawnGetsThrough(reply) => {
            message!("review-pawn-gets-through", color = color, other = reply)
        }
        other => other.message(),
    }
}

fn lost(color: Color, played: Move, Loss { reply, kind, back }: Loss) -> Message {
    match kind {
        LossKind::Taken(piece) | LossKind::StillHanging(piece) => match (piece.square == played.to, back) {
            (true, Recompense::Nothing) => message!("review-gave-away", color = color, piece = piece, other = reply),
            (true, _) => message!("review-gave-cheaply", color = color, piece = piece, other = reply),
            (false, Recompense::Nothing) => message!("review-hung", color = color, piece = piece, other = reply),
            (false, _) => message!("review-bad-trade", color = color, piece = piece, other = reply),
        },
        LossKind::Fork(first, second) => {
            message!("review-allowed-fork", color = color, other = reply, piece = first, second = second)
        }
        LossKind::Later(piece) => message!("review-loses-later", color = color, other = reply, piece = piece),
        LossKind::Promotes(_, role) => {
            message!("review-allowed-promotion", color = color, other = reply, promotion = role)
        }
    }
}

fn missed(mover: Placed, better: Move, feat: Feat) -> Message {
    let color = mover.piece.color;
    let square = better.to;
    match feat {
        Feat::Mate(moves) => {
            message!("review-missed-mate", color = color, piece = mover, square = square, moves = moves)
        }
        Feat::Win => message!("review-missed-win", color = color, piece = mover, square = square),
        Feat::FreeCapture(victim) => message!("review-missed-free", color = color, piece = mover, other = victim),
        Feat::Capture(victim) => message!("review-missed-capture", color = color, piece = mover, other = victim),
        Feat::Fork(first, second) => {
            message!(
                "review-missed-fork",
                color = color,
                other = mover,
                square = square,
                piece = first,
                second = second
            )
        }
        Feat::Promotion(_) => message!("review-missed-promotion", color = color, square = square),
        Feat::Gain(role) => message!("review-missed-gain", color = color, piece = mover, square = square, other = role),
    }
}

/// What a move does, as it is made.
fn achieved(position: &Position, mv: Move, feat: Feat) -> Message {
    let Some(mover) = position.placed_at(mv.from) else { return message!("review-none") };
    match feat {
        Feat::Mate(1) => message!("feat-mate", piece = mover, square = mv.to),
        Feat::Mate(_) | Feat::Win => message!("feat-win"),
        Feat::FreeCapture(victim) => message!("feat-free-capture", piece = mover, other = victim),
        Feat::Capture(victim) => message!("feat-capture", piece = mover, other = victim),
        Feat::Fork(first, second) => message!("feat-fork", other = mover, piece = first, second = second),
        Feat::Promotion(role) => message!("feat-promotion", promotion = role),
        Feat::Gain(role) => message!("feat-gain", piece = role),
    }
}

impl Reason for Praise {
    fn message(&self) -> Message {
        message!(
            "review-praise",
            color = self.position.turn(),
            reason = achieved(&self.position, self.played, self.feat)
        )
    }
}

/// The words and the marks that a right answer gets.
fn explain(notes: &mut Notes, position: &Position, mv: Move, remedy: Remedy) {
    notes.comment = match remedy {
        Remedy::Achieves(feat) => achieved(position, mv, feat).say(),
        Remedy::StopsMate => say!("remedy-stops-mate"),
        Remedy::Saves(role) => say!("remedy-saves", piece = role),
        Remedy::ChecksFirst(role) => say!("remedy-checks-first", piece = role),
        Remedy::Counterattacks(role, target) => say!("remedy-counterattacks", piece = role, other = target),
        Remedy::GivesNothingAway => say!("remedy-gives-nothing-away"),
        Remedy::KeepsTheWin => say!("remedy-keeps-the-win"),
        Remedy::HoldsTheDraw => say!("remedy-holds-the-draw"),
    };
    notes.drawings = match remedy {
        Remedy::Achieves(Feat::Fork(first, second)) => prongs(mv.to, [first, second]).into(),
        Remedy::Counterattacks(_, target) => vec![Drawing { from: target.square, to: target.square, ink: Ink::Yellow }],
        _ => Vec::new(),
    };
}

/// The arrows of a fork, from the square where it is given.
fn prongs(from: Square, victims: [Placed; 2]) -> [Drawing; 2] {
    victims.map(|victim| Drawing { from, to: victim.square, ink: Ink::Yellow })
}

/// A page of the position before a move, with its player below and the move as an arrow.
fn page_before(position: &Position, played: Move, ink: Ink, task: &Task) -> Record {
    // A file names a mini-game only from a board that could start it.
    let mut record =
        Record::new(position.mini_game().and_then(|game| position.in_game(game)).unwrap_or(position.plain()));
    writing::set_title(&mut record, &say!("review-title", color = position.turn(), number = position.move_number()));
    writing::set_task(&mut record, task);
    writing::set_bottom(&mut record, position.turn());
    record.notes_mut(NodeId::ROOT).drawings = vec![Drawing { from: played.from, to: played.to, ink }];
    record
}

/// A page that asks for the better move. Its words tell what the game's move allowed, but never what it missed.
pub fn page_of(moment: &Moment) -> Record {
    let &Moment { position, played, better, slip, .. } = moment;
    let told = moment.say();
    let (task, teaser) = match slip {
        Slip::Allowed(_) | Slip::Repetition => (Task::Line, told.clone()),
        Slip::Missed(Feat::Mate(moves)) => (Task::Mate(moves), say!("review-teaser-mate")),
        Slip::Missed(_) | Slip::WrongPromotion(..) => (Task::Line, say!("review-teaser")),
    };
    let mut record = page_before(&position, played, Ink::Red, &task);
    let others = if task == Task::Line { moment.other_answers() } else { Vec::new() };
    let choice = if others.len() >= MANY_ANSWERS { say!("review-many-answers") } else { String::new() };
    let recalled = say!("review-played", color = position.turn(), name = san(&position, played));
    let words = sentences([recalled, teaser, choice]);
    record.notes_mut(NodeId::ROOT).comment = with_note(&with_words("", &words), &told);
    if let Slip::Allowed(Finding::Loses(Loss { reply, kind: LossKind::Fork(first, second), .. })) = slip {
        let drawings = &mut record.notes_mut(NodeId::ROOT).drawings;
        drawings.push(Drawing { from: reply.by.square, to: reply.to, ink: Ink::Blue });
        drawings.extend(prongs(reply.to, [first, second]));
    }

    let mut end = record.add(NodeId::ROOT, Some(better));
    if task == Task::Line {
        if let Some(remedy) = moment.remedy() {
            explain(record.notes_mut(end), &position, better, remedy);
        }
        for &mv in moment.point() {
            end = record.add(end, Some(mv));
        }
    }
    for (mv, remedy) in others {
        let node = add_first_move(&mut record, mv, page::GOOD_MOVE);
        if let Some(remedy) = remedy {
            explain(record.notes_mut(node), &position, mv, remedy);
        }
    }
    let mistake = add_first_move(&mut record, played, MISTAKE);
    if slip == Slip::Repetition {
        // The page has no earlier moves, so the judge cannot see this one's fault.
        record.notes_mut(mistake).comment = told;
    }
    record
}

/// A page that shows a good move.
pub fn page_of_praise(praise: &Praise) -> Record {
    let mut record = page_before(&praise.position, praise.played, Ink::Green, &Task::Show);
    record.notes_mut(NodeId::ROOT).comment = with_words("", &praise.say());
    if let Feat::Fork(first, second) = praise.feat {
        record.notes_mut(NodeId::ROOT).drawings.extend(prongs(praise.played.to, [first, second]));
    }
    add_first_move(&mut record, praise.played, page::GOOD_MOVE);
    record
}

fn add_first_move(record: &mut Record, mv: Move, glyph: u8) -> NodeId {
    let node = record.add(NodeId::ROOT, Some(mv));
    record.notes_mut(node).glyphs.push(glyph);
    node
}
