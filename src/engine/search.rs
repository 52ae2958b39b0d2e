//! Alpha-beta search with quiescence.

use super::budget::Budget;
use super::evaluate::evaluate;
use super::exchange::booty;
use super::history::{PositionHistory, key};
use super::order::{Candidate, MoveOrder, Promise, is_quiet, sound_captures};
use super::score::{DRAW, INFINITY, MAX_PLY, Score, is_decisive, loss_at};
use super::transpositions::{Bound, Transposition, Transpositions};
use crate::rules::{Color, Goal, Move, Position, Role, Square, SquareSet};

/// After so many plies of captures only recaptures count, or a board full of queens would never settle.
const FREE_CAPTURES: u8 = 6;
/// The most that one ply is thought to change the evaluation by, without a capture.
const MARGIN: Score = 100;

/// The budget ran out, and the score is unknown.
pub struct Interrupted;

/// The scores that matter: the side to move can already get `alpha`, and will not be allowed `beta`.
#[derive(Clone, Copy)]
pub struct ScoreWindow {
    pub alpha: Score,
    pub beta: Score,
}

impl ScoreWindow {
    /// Asks only whether a score is above `alpha`, which is quick to answer.
    pub fn above(alpha: Score) -> ScoreWindow {
        ScoreWindow { alpha, beta: alpha + 1 }
    }

    fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }

    fn flipped(self) -> ScoreWindow {
        ScoreWindow { alpha: -self.beta, beta: -self.alpha }
    }
}

pub struct AlphaBeta {
    pub budget: Budget,
    pub nodes: u64,
    pub order: MoveOrder,
    table: Transpositions,
    /// The keys of the game's positions, and then of the line being searched.
    path: Vec<u64>,
    ply: usize,
}

impl AlphaBeta {
    pub fn new(history: &PositionHistory, budget: Budget) -> AlphaBeta {
        let path = history.earlier.iter().copied().chain([key(&history.position)]).collect();
        // Clearing a big table would use up a short time.
        let likely_nodes = u64::try_from(budget.time.as_micros()).unwrap_or(u64::MAX).min(budget.nodes);
        AlphaBeta {
            budget,
            nodes: 0,
            order: MoveOrder::new(),
            table: Transpositions::for_nodes(likely_nodes),
            path,
            ply: 0,
        }
    }

    /// Turns to another position with a fresh count of nodes, and keeps what it has learnt.
    pub fn begin_again(&mut self, history: &PositionHistory, nodes: u64) {
        self.path = history.earlier.iter().copied().chain([key(&history.position)]).collect();
        self.budget.nodes = nodes;
        self.nodes = 0;
    }

    /// The move that an earlier search found best in the position where this one begins.
    pub fn known_best(&self) -> Option<Move> {
        self.table.get(self.key(), 0)?.best
    }

    /// The score of a move that has led to `next`, for the side that made it.
    pub fn reply(&mut self, next: &Position, depth: i32, window: ScoreWindow) -> Result<Score, Interrupted> {
        self.ply += 1;
        self.path.push(key(next));
        let score = self.visit(next, depth, window.flipped());
        self.path.pop();
        self.ply -= 1;
        Ok(-score?)
    }

    fn visit(&mut self, position: &Position, depth: i32, window: ScoreWindow) -> Result<Score, Interrupted> {
        self.count_node()?;
        if let Some(score) = settled(position, self.ply) {
            return Ok(score);
        }
        if self.is_draw(position) {
            return Ok(DRAW);
        }
        // No line from here beats a mate that has been found nearer the root.
        if window.alpha >= -loss_at(self.ply + 1) {
            return Ok(window.alpha);
        }
        let in_check = is_king_attacked(position, position.turn());
        let depth = depth.max(0) + i32::from(in_check);
        if depth == 0 || self.ply >= MAX_PLY {
            return self.quiesce(position, window, self.ply, 0, SquareSet::ALL);
        }
        let known = self.table.get(self.key(), self.ply);
        if let Some(entry) = known
            && window.is_narrow()
            && entry.settles(depth, window.alpha, window.beta)
        {
            return Ok(entry.score);
        }
        // Short cuts are safe only away from checks, mates and the best line. A mini-game turns on one tempo.
        let is_safe = !in_check && window.is_narrow() && !is_decisive(window.beta) && position.mini_game().is_none();
        let guess = is_safe.then(|| evaluate(position));
        if let Some(guess) = guess
            && self.is_too_good(position, depth, guess, window.beta)?
        {
            return Ok(window.beta);
        }
        let node = SearchNode { position, depth, in_check, guess };
        self.try_moves(&node, known, window)
    }

    /// Whether the side to move would reach `beta` even if it did nothing.
    fn is_too_good(&mut self, position: &Position, depth: i32, guess: Score, beta: Score) -> Result<bool, Interrupted> {
        // With only king and pawns, having to move is often what loses.
        let pieces = position.side(position.turn()) - position.by_role(Role::Pawn) - position.by_role(Role::King);
        if guess < beta || pieces.is_empty() {
            return Ok(false);
        }
        if depth <= 3 && guess - MARGIN * depth >= beta {
            return Ok(true);
        }
        // No repetition reaches back across a pass.
        let passed = position.after_pass().with_counters(0, 1);
        Ok(depth >= 3 && self.reply(&passed, depth - 3 - depth / 5, ScoreWindow::above(beta - 1))? >= beta)
    }

    fn try_moves(
        &mut self,
        node: &SearchNode,
        known: Option<Transposition>,
        mut window: ScoreWindow,
    ) -> Result<Score, Interrupted> {
        let &SearchNode { position, depth, .. } = node;
        let mut best_score = -INFINITY;
        let mut best = known.and_then(|entry| entry.best);
        let mut bound = Bound::AtMost;
        for (tried, candidate) in (0..).zip(self.order.all_moves(position, best, self.ply)) {
            let next = position.after(candidate.mv);
            let is_dull = candidate.promise == Promise::Quiet && !is_king_attacked(&next, next.turn());
            if is_dull && !is_decisive(best_score) && node.is_hopeless(tried, window.alpha) {
                continue;
            }
            let score = if tried == 0 {
                self.reply(&next, depth - 1, window)?
            } else {
                self.challenge(&next, depth - 1, if is_dull { node.reduction(tried) } else { 0 }, window)?
            };
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best = Some(candidate.mv);
                bound = Bound::Exact;
            }
            if score >= window.beta {
                bound = Bound::AtLeast;
                if is_quiet(position, candidate.mv) {
                    self.order.reward(position, candidate.mv, depth, self.ply);
                }
                break;
            } else if is_dull {
                self.order.demote(position, candidate.mv, depth);
            }
        }
        if best_score == -INFINITY {
            return Ok(without_moves(position, self.ply));
        }
        self.table.put(Transposition { key: self.key(), score: best_score, best, depth: depth as i8, bound }, self.ply);
        Ok(best_score)
    }

    /// Like [`AlphaBeta::reply`] for a move that is probably not the best: it must pass cheaper tests first.
    pub fn challenge(
        &mut self,
        next: &Position,
        depth: i32,
        cut: i32,
        window: ScoreWindow,
    ) -> Result<Score, Interrupted> {
        let test = ScoreWindow::above(window.alpha);
        let mut score = self.reply(next, depth - cut, test)?;
        if score > window.alpha && cut > 0 {
            score = self.reply(next, depth, test)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.reply(next, depth, window)?;
        }
        Ok(score)
    }

    /// Plays out the captures that end in `ends`, so that no position is judged in the middle of an exchange.
    fn quiesce(
        &mut self,
        position: &Position,
        mut window: ScoreWindow,
        ply: usize,
        captures: u8,
        ends: SquareSet,
    ) -> Result<Score, Interrupted> {
        if let Some(score) = settled(position, ply) {
            return Ok(score);
        }
        let must_answer = ply < MAX_PLY && captures <= FREE_CAPTURES && is_king_attacked(position, position.turn());
        let standing = if must_answer { loss_at(ply) } else { evaluate(position) };
        if standing >= window.beta || ply >= MAX_PLY {
            return Ok(standing);
        }
        let moves =
            if must_answer { self.order.all_moves(position, None, ply) } else { sound_captures(position, ends) };
        let mut best = standing;
        for Candidate { mv, .. } in moves {
            window.alpha = window.alpha.max(best);
            let next = position.after(mv);
            let hope = standing + booty(position, mv) + 2 * MARGIN;
            if !must_answer
                && hope <= window.alpha
                && position.mini_game().is_none()
                && !is_king_attacked(&next, next.turn())
            {
                best = best.max(hope);
                continue;
            }
            self.count_node()?;
            let ends = if captures < FREE_CAPTURES { SquareSet::ALL } else { mv.to.into() };
            best = best.max(-self.quiesce(&next, window.flipped(), ply + 1, captures + 1, ends)?);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// One repetition counts as a draw: what was best once would be best again.
    fn is_draw(&self, position: &Position) -> bool {
        let quiet_plies = position.quiet_plies() as usize;
        if quiet_plies >= 100 {
            return !position.is_checkmate();
        }
        let key = self.key();
        self.path.iter().rev().take(quiet_plies + 1).step_by(2).skip(1).any(|&earlier| earlier == key)
            || position.by_role(Role::King).has_several() && !Color::ALL.iter().any(|&color| position.can_win(color))
    }

    fn key(&self) -> u64 {
        self.path.last().copied().unwrap_or_default()
    }

    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.budget.is_spent(self.nodes) { Err(Interrupted) } else { Ok(()) }
    }
}

/// A position whose moves are being tried.
struct SearchNode<'a> {
    position: &'a Position,
    depth: i32,
    in_check: bool,
    /// The evaluation, where it is safe to skip moves on the strength of it.
    guess: Option<Score>,
}

impl SearchNode<'_> {
    /// Whether a quiet move, after `tried` better ones, is not worth a look.
    fn is_hopeless(&self, tried: i32, alpha: Score) -> bool {
        let depth = self.depth;
        self.guess.is_some_and(|guess| depth <= 3 && (guess + MARGIN * depth <= alpha || tried > 6 + 4 * depth * depth))
    }

    /// How many plies less a quiet move gets, after `tried` better ones.
    fn reduction(&self, tried: i32) -> i32 {
        if self.in_check || self.depth < 3 || tried < 3 {
            return 0;
        }
        let plies = 1 + (self.depth.ilog2() * tried.ilog2()) as i32 / 5 - i32::from(self.guess.is_none());
        plies.min(self.depth - 2)
    }
}

/// Check, or under beginner rules a king that can be taken.
fn is_king_attacked(position: &Position, color: Color) -> bool {
    let is_attacked = |king: Square| position.attackers(king, !color, position.occupied()).any();
    position.king(color).is_some_and(is_attacked)
}

/// The score if a mini-game is over, or if under beginner rules a king has been taken or can be taken now.
pub fn settled(position: &Position, ply: usize) -> Option<Score> {
    let us = position.turn();
    if let Some(finish) = position.finish() {
        Some(finish.winner().map_or(DRAW, |winner| if winner == us { -loss_at(ply) } else { loss_at(ply) }))
    } else if position.rules().goal() != Goal::TakeTheKing {
        None
    } else if position.king(us).is_none() && position.king(!us).is_some() {
        Some(loss_at(ply))
    } else {
        (position.king(us).is_some() && is_king_attacked(position, !us)).then(|| -loss_at(ply + 1))
    }
}

fn without_moves(position: &Position, ply: usize) -> Score {
    if position.is_check() { loss_at(ply) } else { DRAW }
}
