//! A task that is solved by moving, one try at a time. All of it may search, so none of it belongs on the GTK thread.

use std::sync::Arc;

use super::judge::judge_move;
use super::line::judge_other_move;
use super::page::{lines_moves, right_moves};
use super::{Finding, Task, TaskFault, Verdict};
use crate::game::{NodeId, Record};
use crate::rules::{Move, Position};
use crate::teach::mate::Search;
use crate::teach::route_step;

/// More than a worksheet or a class has room for.
const LONGEST_SOLUTION: usize = 100;

#[derive(Clone, Debug)]
pub struct Attempt {
    record: Arc<Record>,
    /// What is left of it: fewer moves to mate in, or fewer stars.
    pub task: Task,
    pub position: Position,
    pub last_move: Option<Move>,
    /// The same position in the author's record, if it is there.
    pub node: Option<NodeId>,
    /// The right moves now, with the one to show first. There are none once it is solved.
    pub right: Vec<Move>,
}

/// Two are equal if they ask the same.
impl PartialEq for Attempt {
    fn eq(&self, other: &Attempt) -> bool {
        (&self.task, self.position, &self.right) == (&other.task, other.position, &other.right)
    }
}

#[derive(Clone, Debug)]
pub struct Try {
    pub verdict: Verdict,
    /// The move in the author's record, if it is there.
    pub node: Option<NodeId>,
    /// After a right move and its reply.
    pub then: Option<Attempt>,
}

impl Attempt {
    pub fn start(record: Arc<Record>, task: Task, node: NodeId) -> Result<Attempt, TaskFault> {
        let (position, last_move) = (*record.position(node), record.mv(node));
        let attempt = Attempt { record, task, position, last_move, node: Some(node), right: Vec::new() }.posed()?;
        if attempt.is_solved() { Err(TaskFault::NoRightAnswer) } else { Ok(attempt) }
    }

    pub fn is_solved(&self) -> bool {
        self.right.is_empty()
    }

    fn posed(mut self) -> Result<Attempt, TaskFault> {
        let position = self.position;
        self.right = match (&self.task, self.node) {
            (Task::Line, Some(node)) => lines_moves(&self.record, node),
            (task, _) => right_moves(&position, task)?,
        };
        let plainest = match self.task {
            Task::Mate(moves) => Search::default().quickest(&position, moves)?.map(|(_, mv)| mv),
            Task::Capture => {
                self.right.iter().copied().max_by_key(|&mv| position.victim(mv).map(|it| it.piece.role.points()))
            }
            _ => None,
        };
        let authors = self.node.and_then(|node| self.record.mv(self.record.next(node)?));
        self.right.sort_by_key(|&mv| (Some(mv) != authors, Some(mv) != plainest));
        Ok(self)
    }

    /// The move must be legal.
    pub fn try_move(&self, mv: Move) -> Result<Try, TaskFault> {
        let (record, position) = (&self.record, &self.position);
        let node = self.node.and_then(|node| record.child(node, Some(mv)));
        let authors_reply = node.and_then(|node| record.mv(record.next(node)?));
        let verdict = match (&self.task, self.right.first()) {
            (Task::Line, _) if position.after(mv).is_checkmate() => Finding::Checkmate.into(),
            (Task::Line, _) if self.right.contains(&mv) => {
                Verdict { finding: Finding::AsWritten, reply: authors_reply }
            }
            (Task::Line, Some(&authors)) => judge_other_move(position, authors, mv),
            (task, _) => with_reply(judge_move(position, task, mv)?, &position.after(mv), authors_reply)?,
        };
        let then = verdict.is_right().then(|| self.after(mv, node, verdict.reply)).transpose()?;
        Ok(Try { verdict, node, then })
    }

    fn after(&self, mv: Move, node: Option<NodeId>, reply: Option<Move>) -> Result<Attempt, TaskFault> {
        let (position, right) = (self.position.after(mv), Vec::new());
        let mut next = Attempt { position, last_move: Some(mv), node, right, ..self.clone() };
        if let Some(reply) = reply {
            (next.position, next.last_move) = (position.after(reply), Some(reply));
            next.node = node.and_then(|node| self.record.child(node, Some(reply)));
        }
        let goes_on = match &mut next.task {
            Task::Stars(stars) => {
                next.position = route_step(&self.position, mv.from, mv.to).unwrap_or(position);
                *stars -= mv.to;
                stars.any()
            }
            Task::Mate(moves) if reply.is_some() => {
                *moves -= 1;
                true
            }
            Task::Line => reply.is_some() && next.node.is_some_and(|node| self.record.next(node).is_some()),
            _ => false,
        };
        if goes_on { next.posed() } else { Ok(next) }
    }

    /// One way to the end, with the replies.
    pub fn solution(&self) -> Result<Vec<Move>, TaskFault> {
        let (mut line, mut stage) = (Vec::new(), Some(self.clone()));
        while let Some(attempt) = stage.filter(|_| line.len() < LONGEST_SOLUTION)
            && let Some(&mv) = attempt.right.first()
        {
            let Try { verdict, then, .. } = attempt.try_move(mv)?;
            line.extend([mv].into_iter().chain(verdict.reply));
            stage = then;
        }
        Ok(line)
    }
}

/// Takes the author's defence if it holds out as long as the best, since the author's words are about that one.
fn with_reply(verdict: Verdict, after: &Position, reply: Option<Move>) -> Result<Verdict, TaskFault> {
    let (Finding::ForcesMate { moves, .. }, Some(reply)) = (verdict.finding, reply) else { return Ok(verdict) };
    let is_as_long = Search::default().attack(&after.after(reply), moves - 1)?.is_none();
    Ok(after.placed_at(reply.from).filter(|_| is_as_long).map_or(verdict, |defender| Verdict {
        finding: Finding::ForcesMate { defender, to: reply.to, moves },
        reply: Some(reply),
    }))
}
