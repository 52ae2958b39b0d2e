//! What a page tells besides its task: the question for the teacher to ask, whose move it is, and the idea on its board.

use super::unfolding::Unfolding;
use super::{Doing, OpenPage, PageAct};
use crate::app::view::Caption;
use crate::game::NodeId;
use crate::rules::Color;
use crate::teach::insight::{Insight, Tableau};
use crate::teach::lesson::{Attempt, Task, page};
use crate::teach::{Mark, Solver};
use crate::text::{cue, say};

impl OpenPage {
    pub fn words(&self) -> &str {
        let unfolding = self.unfolding.as_ref().filter(|it| !it.is_named());
        unfolding.map_or(&self.board.words, |it| &it.words_before)
    }

    pub fn cue(&self) -> Option<String> {
        Some(match &self.doing {
            Doing::Preparing(_) => return None,
            _ if self.unfolding.as_ref().is_some_and(|it| !it.is_named()) => {
                if self.board.caption.headline.is_empty() {
                    say!("cue-look")
                } else {
                    say!("cue-more")
                }
            }
            Doing::Solving(solving) if solving.is_waiting() => return None,
            Doing::Solving(solving) if solving.solver.is_solved() => say!("cue-why"),
            &Doing::Watching(node) if !matches!(self.task, Task::Play(_)) => {
                cue::while_watching(&self.board.record, node)
            }
            Doing::Solving(_) | Doing::Watching(_) => cue::at_task(&self.board.record, &self.task),
        })
    }

    /// Whose move it is, while a move is to be found or shown.
    pub fn turn(&self) -> Option<Color> {
        match self.solver().and_then(Solver::attempt) {
            Some(attempt) if self.is_asking() => Some(attempt.position.turn()),
            _ => self.next_node().filter(|_| !self.is_thinking()).map(|_| self.board.position.turn()),
        }
    }

    /// The idea that "Show why" would draw. While there is an answer to find there is none.
    fn insight(&self) -> Option<Insight> {
        if self.is_thinking() || self.is_asking() {
            return None;
        }
        self.point_of_the_task().or_else(|| self.tableau(self.node()).insights().into_iter().next())
    }

    /// The mate that has been given, or else the last idea before the move that takes the prize. The point of a single
    /// capture is in the count before it.
    fn point_of_the_task(&self) -> Option<Insight> {
        let now = self.tableau(self.node());
        let found = self.solver().map(Solver::earlier).unwrap_or_default();
        let record = &self.board.record;
        let of_attempt = |(index, attempt): (usize, &Attempt)| {
            let mv = match found.get(index + 1) {
                Some(next) => record.mv(record.parent(next.node?)?),
                None => self.board.last_move,
            };
            let mv = mv.filter(|mv| attempt.right.contains(mv))?;
            let counted = || Insight::of_piece_on(&attempt.position, mv.to).filter(|_| index == 0);
            Tableau::after(attempt.position, mv).main_insight().or_else(counted)
        };
        let preparing = found.iter().take(found.len().saturating_sub(1).max(1));
        let ending = now.main_insight().filter(|_| !now.position.has_legal_move());
        ending.or_else(|| preparing.enumerate().rev().find_map(of_attempt))
    }

    /// Whether the answer had to be shown, and has a point that has not been. In a task to take or to give check, a fork
    /// is only an accident.
    pub(super) fn owes_a_why(&self) -> bool {
        let has_a_point = matches!(self.task, Task::Mate(_) | Task::Line) && page::rule(&self.board.record).is_none();
        // Tablets have told each child why already.
        if matches!(&self.doing, Doing::Solving(solving) if solving.has_asked_the_room()) {
            return false;
        }
        has_a_point && self.mark() == Some(Mark::Shown) && !self.has_shown_why && self.point_of_the_task().is_some()
    }

    pub fn can_show_why(&self) -> bool {
        self.unfolding.as_ref().map_or_else(|| self.insight().is_some(), |it| !it.is_named())
    }

    /// Starts to draw the idea, or draws the next thing.
    pub fn show_why(&mut self) {
        self.has_shown_why = true;
        if let Some(unfolding) = &mut self.unfolding {
            unfolding.forward(&mut self.board);
            return;
        }
        let Some(insight) = self.insight() else { return };
        let mut unfolding = Unfolding::new(insight, &self.board, self.board.words.clone());
        unfolding.forward(&mut self.board);
        self.unfolding = Some(unfolding);
    }

    fn tableau(&self, node: Option<NodeId>) -> Tableau {
        let record = &self.board.record;
        let arrival = node.and_then(|node| Some((*record.position_before(node), record.mv(node)?)));
        let arrival = arrival.filter(|&(before, mv)| before.after(mv) == self.board.position);
        Tableau { position: self.board.position, arrival }
    }

    /// Starts to draw the idea that a lesson's page shows here, and says whether there is one.
    pub(super) fn unfold_at(&mut self, node: NodeId, words_before: String) -> bool {
        let record = &self.board.record;
        if page::stated_task(record) != Some(Task::Show) {
            return false;
        }
        let drawings = &record.notes(node).drawings;
        let mut tableau = self.tableau(Some(node));
        // Deeper in a game, a pin that nobody has marked is seldom the point.
        if drawings.is_empty() && record.parent(node) != Some(NodeId::ROOT) {
            tableau.arrival = None;
        }
        let insight = tableau.meant_by(drawings).filter(|_| page::learnt(record).is_none());
        self.unfolding = insight.map(|insight| Unfolding::new(insight, &self.board, words_before));
        self.unfolding.is_some()
    }

    /// Lets the idea that is being drawn take an act, and says whether it has. Any other act puts the idea away.
    pub(super) fn unfold(&mut self, act: &PageAct) -> bool {
        let Some(unfolding) = &mut self.unfolding else { return false };
        let is_taken = match act {
            PageAct::Forward => unfolding.forward(&mut self.board),
            PageAct::Back => unfolding.back(&mut self.board),
            _ => false,
        };
        if is_taken {
            return true;
        }
        // A touch was meant for the board that was in sight.
        let is_lost = !unfolding.is_on(&self.board) && matches!(act, PageAct::Touch(_));
        self.board.caption = Caption::default();
        self.unfolding = None;
        is_lost
    }
}
