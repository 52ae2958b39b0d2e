//! The shortest ways to a page's stars. Each page is searched once, whoever asks.

use std::sync::Arc;

use super::TaskFault;
use crate::rules::{Move, Position, Square, SquareSet};
use crate::teach::judge::Finding;
use crate::teach::mate::TooHard;
use crate::teach::stars::{RouteFault, Shortest, Ways, route_step};
use crate::work::Memo;

/// A board, the one piece that may move if there is such a one, and the stars.
type StarPage = (Position, Option<Square>, SquareSet);

/// The ways of the last few pages.
static SEARCHED: Memo<StarPage, Result<Arc<Ways>, TooHard>> = Memo::holding(16);

pub fn ways(start: &Position, walker: Option<Square>, stars: SquareSet) -> Result<Arc<Ways>, TooHard> {
    SEARCHED.answer(&(*start, walker, stars), || Ways::search(start, walker, stars).map(Arc::new))
}

/// How the shortest ways begin, where any piece of the side to move may go.
pub fn shortest(start: &Position, stars: SquareSet) -> Result<Shortest, TaskFault> {
    ways(start, None, stars)?.onward(start, stars).cloned().ok_or(TaskFault::NoRightAnswer)
}

pub fn judge_step(position: &Position, best: &Shortest, mv: Move) -> Finding {
    match route_step(position, mv.from, mv.to) {
        Err(RouteFault::Illegal(refusal)) => Finding::Unplayable(refusal.into()),
        Err(RouteFault::Guarded(guard)) => Finding::Guarded { guard, to: mv.to },
        Err(RouteFault::GuardStands(guard)) => Finding::GuardStands(guard),
        Ok(_) if best.firsts.contains(&mv) => Finding::OnShortestRoute { moves: best.moves - 1 },
        Ok(_) => Finding::LongerRoute { moves: best.moves },
    }
}
