//! What a pupil is told in a drill: the par, and why a try failed.

use super::table::GameTable;
use crate::app::context::Context;
use crate::app::view::Caption;
use crate::engine::moves_to_win;
use crate::game::{Ending, GameResult};
use crate::rules::{Finish, Outcome};
use crate::text::{play, say};
use crate::work::Job;

#[derive(Default)]
pub enum Coach {
    #[default]
    NotAsked,
    /// The drill's table is being worked out.
    Preparing(Job<Option<usize>>),
    /// The par is known. It is `None` if the start cannot be won.
    Ready { par: Option<usize> },
}

fn moves_made(table: &GameTable) -> usize {
    let record = &table.game.record;
    let is_heros = |&node: &_| {
        record.mv(node).is_some() && Some(record.position_before(node).turn()) == record.start().drill().map(|it| it.1)
    };
    record.ancestry(table.shown()).filter(is_heros).count()
}

impl Coach {
    pub fn prepare(&mut self, table: &GameTable, cx: &mut Context) {
        let start = *table.game.record.start();
        if matches!(self, Coach::NotAsked) && start.drill().is_some() {
            *self = Coach::Preparing(cx.search(move |_| moves_to_win(&start)));
        }
    }

    pub fn take_reply(&mut self) {
        if let Coach::Preparing(job) = self
            && let Some(par) = job.take()
        {
            *self = Coach::Ready { par };
        }
    }

    pub fn standing(&self, table: &GameTable) -> Option<String> {
        let Coach::Ready { par } = *self else { return None };
        Some(par.map_or_else(|| say!("drill-no-par"), |par| say!("drill-par", moves = par, made = moves_made(table))))
    }

    /// What to say of a drill that is over, or whose win has gone.
    pub fn caption(&self, table: &GameTable) -> Option<Caption> {
        let (_, hero) = table.position().drill()?;
        let moves = moves_made(table);
        let par = if let Coach::Ready { par } = *self { par } else { None };
        let Some(ending) = table.ending_shown() else {
            let has_slipped =
                par.is_some() && table.position().turn() == hero && moves_to_win(table.position()).is_none();
            let is_about_the_pawn = !table.position().is_won_by_mate();
            return (has_slipped && is_about_the_pawn).then(|| Caption::warning(say!("drill-slipped")));
        };
        if ending.verdict() == GameResult::Win(hero) {
            return Some(Caption::success(play::ending(ending)).with_detail(match par {
                Some(par) if moves == par => say!("drill-at-par", moves = moves),
                Some(par) if moves > par => say!("drill-over-par", moves = moves, par = par),
                _ => say!("drill-won", moves = moves),
            }));
        }
        let advice = match ending {
            Ending::OnBoard(Outcome::Stalemate) => say!("drill-stalemate"),
            Ending::MiniGame(Finish::Lost(role)) => say!("drill-lost", piece = role),
            Ending::MiniGame(Finish::TooSlow) => say!("drill-too-slow"),
            _ => return None,
        };
        Some(Caption::warning(play::ending(ending)).with_detail(advice))
    }
}
