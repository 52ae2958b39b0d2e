//! Fresh tasks like a given one. Its own pieces are put on other squares until a search proves the same idea there,
//! so nothing appears that the class has not met.

use std::iter::successors;
use std::ops::ControlFlow;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::page::right_moves;
use super::{Motif, MotifKind, Query, Task, good_moves, page, stars};
use crate::engine::perfect_moves;
use crate::game::Record;
use crate::rules::{Color, Move, Outcome, Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::chance::{any_of, around, scatter};
use crate::teach::judge::{Continuation, material, pawn_ending};
use crate::teach::mate::Search;
use crate::teach::puzzle::{WayOut, fits_one_set, mates};
use crate::teach::stars::route_step;

/// The most pieces that a fresh task has. More than this, put down at random, look like no game of chess.
const MOST_PIECES: usize = 14;
/// The work before giving up, counted in boards that are drawn: a second or two.
const EFFORT: u32 = 400_000;

#[derive(Clone, Debug)]
pub struct Pattern {
    position: Position,
    task: Task,
    query: Option<Query>,
    /// The author's moves.
    line: Vec<Move>,
}

#[derive(Clone, Debug)]
pub struct Fresh {
    pub position: Position,
    pub task: Task,
    pub query: Option<Query>,
    /// The answer of a `line`.
    pub line: Vec<Move>,
    pub motif: Option<Motif>,
}

/// What must be the same of a right move: its piece, and whether it takes, checks, mates or promotes.
type Character = (Option<Role>, [bool; 4], Option<WayOut>);

fn character(position: &Position, mv: Move) -> Character {
    let after = position.after(mv);
    let deeds = [position.victim(mv).is_some(), after.is_check(), after.is_checkmate(), mv.promotion.is_some()];
    (position.role_at(mv.from), deeds, position.is_check().then(|| WayOut::of(position, mv)))
}

fn mirrored(square: Square) -> Square {
    Square::at(7 - square.file(), square.rank())
}

/// A board, and where each of the pattern's pieces has gone.
struct Scattering {
    position: Position,
    homes: Vec<(Square, Square)>,
}

impl Scattering {
    fn square_of(&self, old: Square) -> Option<Square> {
        self.homes.iter().find(|home| home.0 == old).map(|home| home.1)
    }
}

impl Pattern {
    /// The pattern of a page, or `None` where no search could prove another like it. This makes no search itself.
    pub fn of(record: &Record) -> Option<Pattern> {
        let start = page::start(record);
        let position = *record.position(start);
        let query = page::query(record);
        let line: Vec<Move> =
            successors(record.next(start), |&node| record.next(node)).map_while(|node| record.mv(node)).collect();
        let task = match page::stated_task(record) {
            Some(task) => task,
            None if !page::is_puzzle(record) || line.is_empty() => return None,
            None => page::mating_line(record, start).map_or(Task::Line, Task::Mate),
        };
        let is_provable = match task {
            Task::Show | Task::Play(_) => false,
            Task::Squares(_) => query.is_some(),
            Task::Line if record.position(record.main_line_end()).outcome() == Some(Outcome::Stalemate) => false,
            Task::Line => {
                line.first().is_some_and(|&mv| pawn_ending(&position).is_some() || Motif::of(&position, mv).is_some())
            }
            _ => true,
        };
        let is_plain = position.occupied().len() <= MOST_PIECES
            && position.en_passant_square().is_none()
            && position.mini_game().is_none();
        (is_provable && (is_plain || matches!(query, Some(Query::Written(_))))).then_some(Pattern {
            position,
            task,
            query,
            line,
        })
    }

    pub fn fresh(&self, rng: &mut impl Rng, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Option<Fresh> {
        let right = right_moves(&self.position, &self.task).ok()?;
        if right.is_empty() && matches!(self.task, Task::Mate(_)) {
            // The page's mate comes of a blunder, and cannot be forced.
            return None;
        }
        let mut spent = 0;
        let par =
            if let Task::Stars(stars) = self.task { stars::shortest(&self.position, stars).ok()?.moves } else { 0 };
        while spent < EFFORT {
            let share = spent as f32 / EFFORT as f32;
            progress(share).continue_value()?;
            spent += 1;
            // At first every piece goes elsewhere. If that finds nothing, more and more of them stay.
            let Some(draft) = self.draft(f64::from(1.0 - 4.0 * share).max(0.3), rng) else { continue };
            let fresh = match (&self.task, self.query) {
                (_, Some(query)) => self.with_query(&draft, query, rng),
                (&Task::Moves(from), _) => self.with_moves(&draft, from),
                (&Task::Stars(stars), _) => with_stars(draft.position, stars.len(), par, &mut spent, rng),
                (Task::Line, _) => self.with_line(draft.position, &mut spent),
                _ => self.with_right_moves(draft.position, &right, &mut spent),
            };
            if fresh.is_some() {
                return fresh;
            }
        }
        None
    }

    fn draft(&self, restlessness: f64, rng: &mut impl Rng) -> Option<Scattering> {
        let old = &self.position;
        if matches!(self.query, Some(Query::Written(_) | Query::Named(_))) {
            return Some(Scattering { position: *old, homes: Vec::new() });
        }
        let is_castling = old.castling_rooks().any();
        let is_mirrored = !is_castling && rng.random_bool(0.5);
        let us = old.turn();
        let mut position = Position::empty().with_rules(old.rules());
        let mut homes = Vec::new();
        let mut moved = 0;
        for Placed { piece, square } in old.placed() {
            let home = if is_mirrored { mirrored(square) } else { square };
            let field = match piece.role {
                Role::King | Role::Rook if is_castling && piece.color == us => home.into(),
                _ if !rng.random_bool(restlessness) => home.into(),
                _ if old.occupied().len() <= 4 => SquareSet::ALL,
                Role::Pawn | Role::King => around(home, if rng.random_bool(0.7) { 1 } else { 3 }),
                _ => SquareSet::ALL,
            };
            let (filled, new) = scatter(position, piece, field, rng)?;
            position = filled;
            moved += usize::from(new != home);
            homes.push((square, new));
        }
        position = position.with_turn(us);
        let is_chess = Color::ALL.iter().all(|&color| position.king(color).is_some());
        let is_sound = position.checkers(!us).is_empty()
            && position.checkers(us).len() == old.checkers(us).len()
            && position.castling_rooks().any() == is_castling
            && (fits_one_set(&position) || !fits_one_set(old))
            && (!is_chess || position.setup_faults().is_empty());
        (is_sound && position.occupied() != old.occupied() && moved >= homes.len().min(2))
            .then_some(Scattering { position, homes })
    }

    fn with_query(&self, draft: &Scattering, old: Query, rng: &mut impl Rng) -> Option<Fresh> {
        let position = draft.position;
        let query = match old {
            Query::Named(_) => Query::Named(any_of(SquareSet::ALL, rng)?),
            Query::Written(_) => Query::Written(*position.legal_moves().choose(rng)?),
            Query::Prey(square) => Query::Prey(draft.square_of(square)?),
            Query::Attackers(square) => Query::Attackers(draft.square_of(square)?),
            Query::Defenders(square) => Query::Defenders(draft.square_of(square)?),
            Query::Aims { from, target } => {
                Query::Aims { from: draft.square_of(from)?, target: draft.square_of(target)? }
            }
            Query::Attacked(_) | Query::Undefended(_) | Query::Pinned(_) | Query::Movable => old,
        };
        let answer = query.answer(&position);
        let wanted = old.answer(&self.position);
        let is_alike = match query {
            Query::Named(_) | Query::Written(_) => answer != wanted,
            Query::Aims { from, target } => answer.any() && !position.destinations(from).contains(target),
            Query::Movable => answer.len() == 1 && position.legal_moves().len() <= 2,
            _ => (wanted.len().min(2)..=wanted.len()).contains(&answer.len()),
        };
        is_alike.then_some(Fresh { query: Some(query), ..bare(position, Task::Squares(answer)) })
    }

    /// A task to mark the moves of a piece that is hindered, and can take, if the pattern's is and can.
    fn with_moves(&self, draft: &Scattering, old: Square) -> Option<Fresh> {
        let traits = |position: &Position, from: Square| {
            let reach = position.destinations(from);
            let piece = position.piece_at(from)?;
            let alone = Position::empty().with_piece(from, piece).ok()?.destinations(from);
            let promotes = piece.role == Role::Pawn && (reach & SquareSet::BACK_RANKS).any();
            Some(([reach.any(), (alone - reach).any(), (reach & position.occupied()).any(), promotes], reach.len()))
        };
        let from = draft.square_of(old)?;
        let (new, count) = traits(&draft.position, from)?;
        let (wanted, most) = traits(&self.position, old)?;
        (new == wanted && count <= most + 3).then(|| bare(draft.position, Task::Moves(from)))
    }

    fn with_right_moves(&self, position: Position, wanted: &[Move], spent: &mut u32) -> Option<Fresh> {
        let characters: Vec<Character> = wanted.iter().map(|&mv| character(&self.position, mv)).collect();
        let is_alike = |mv: &Move| characters.contains(&character(&position, *mv));
        if let Task::Mate(moves @ 2..) = self.task {
            let mut search = Search::default();
            let candidates: Vec<Move> = position.legal_moves().into_iter().filter(is_alike).collect();
            *spent += candidates.len() as u32 * if moves == 2 { 1 } else { 30 };
            candidates.iter().find(|&&mv| search.is_lost(&position.after(mv), moves - 1) == Ok(true))?;
            if search.attack(&position, moves - 1).ok()?.is_some() {
                return None;
            }
        }
        let right = right_moves(&position, &self.task).ok()?;
        let is_like = (1..=wanted.len()).contains(&right.len()) && right.iter().all(is_alike) && right != wanted;
        is_like.then(|| bare(position, self.task.clone()))
    }

    fn with_line(&self, position: Position, spent: &mut u32) -> Option<Fresh> {
        let old = *self.line.first()?;
        let us = position.turn();
        let wanted = character(&self.position, old);
        if let Some(ending) = pawn_ending(&position) {
            *spent += 20;
            let mv = *perfect_moves(&ending).first().filter(|&&mv| character(&position, mv) == wanted)?;
            let is_only = position.legal_moves().len() > 3;
            *spent += 200;
            return (is_only && good_moves(&position, mv).is_empty())
                .then(|| Fresh { line: vec![mv], ..bare(position, Task::Line) });
        }
        let kind = Motif::of(&self.position, old)?.kind;
        let motif_of = |mv| Some((mv, Motif::of(&position, mv).filter(|motif| motif.kind == kind)?));
        let (mv, motif) =
            position.legal_moves().into_iter().filter(|&mv| character(&position, mv) == wanted).find_map(motif_of)?;
        if !is_tidy(&position, mv, kind) {
            return None;
        }
        *spent += 1_500;
        let played_on = Continuation::roughly(&position, mv);
        let end = played_on.end();
        let line: Vec<Move> = played_on.moves.into_iter().take(self.line.len().min(3)).collect();
        let prize = line.iter().fold(position, |board, &mv| board.after(mv));
        let wins = |board: &Position| material(board, us) - material(&position, us) >= 2;
        if !wins(&end) || !wins(&prize) || !end.has_legal_move() {
            return None;
        }
        *spent += 6_000;
        good_moves(&position, mv).is_empty().then_some(Fresh { line, motif: Some(motif), ..bare(position, Task::Line) })
    }
}

fn bare(position: Position, task: Task) -> Fresh {
    Fresh { position, task, query: None, line: Vec::new(), motif: None }
}

/// Whether a move is worth a search: no mate is there for either side, and no plain capture hides the idea.
fn is_tidy(position: &Position, mv: Move, kind: MotifKind) -> bool {
    let after = position.after(mv);
    let captures = position.legal_moves().into_iter().filter(|&other| position.victim(other).is_some());
    let has_distraction = match kind {
        MotifKind::FreeCapture | MotifKind::GoodSwap => {
            captures.count() < 2 && kind == MotifKind::FreeCapture && !position.is_check()
        }
        _ => captures.filter(|&other| other != mv).any(|other| position.role_at(other.to) != Some(Role::Pawn)),
    };
    let is_taken = |reply: &Move| {
        reply.to == mv.to && after.attackers(mv.to, position.turn(), after.occupied() - reply.from).is_empty()
    };
    let is_safe =
        matches!(kind, MotifKind::Discovery | MotifKind::GoodSwap) || !after.legal_moves().iter().any(is_taken);
    !has_distraction && is_safe && mates(position).is_empty() && mates(&after).is_empty()
}

/// A task whose stars are dropped along a random walk, so that there is a way to them.
fn with_stars(start: Position, count: usize, par: usize, spent: &mut u32, rng: &mut impl Rng) -> Option<Fresh> {
    let mut board = start;
    let mut stars = SquareSet::EMPTY;
    for left in (0..par).rev() {
        let mv = *board.legal_moves().choose(rng).filter(|mv| mv.promotion.is_none())?;
        board = route_step(&board, mv.from, mv.to).ok()?;
        if rng.random_range(0..=left) < count - stars.len() {
            stars |= mv.to;
        }
    }
    if stars.len() < count || (stars & start.occupied()).any() || attacks_guards(&start) {
        return None;
    }
    *spent += 300;
    (stars::shortest(&start, stars).ok()?.moves == par).then(|| bare(start, Task::Stars(stars)))
}

/// Whether a walker could take a guard at once, which a child would take for the task.
fn attacks_guards(position: &Position) -> bool {
    let mut walkers = position.placed().filter(|it| it.piece.color == position.turn());
    walkers.any(|it| (attacks::of(it.piece, it.square, position.occupied()) & position.side(!it.piece.color)).any())
}
