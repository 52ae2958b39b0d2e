//! A task that is answered by moving, as it stands before one move. All of it may search, so none of it belongs on
//! the GTK thread. Each search is made once, whoever asks.

use std::sync::Arc;

use super::page::{MoveNaming, move_naming};
use super::page::{is_marked_wrong, is_puzzle, lines_moves, right_moves, rule};
use super::trying::judge_move;
use super::{Task, TaskFault, stars};
use crate::game::{NodeId, Record};
use crate::rules::{Move, Placed, Position, Square, SquareSet};
use crate::teach::judge::{Finding, NamedReply, PageRule, Verdict, Yardstick, against_answer};
use crate::teach::mate::Search;
use crate::teach::stars::{Shortest, Ways, route_step};
use crate::work::Memo;

/// More moves than a worksheet or a class has room for.
const LONGEST_SOLUTION: usize = 100;

/// An author's line of more plies than this is a game, whose end says nothing of its first move.
const LONGEST_COMBINATION: usize = 11;

/// The right moves of each task, with the plainest first.
static KEYS: Memo<(Position, Task), Result<Vec<Move>, TaskFault>> = Memo::holding(512);
static YARDSTICKS: Memo<(Position, Vec<Move>), Option<Yardstick>> = Memo::holding(64);
static VERDICTS: Memo<Case, Result<Verdict, TaskFault>> = Memo::holding(4096);

/// All that the verdict on one move depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Case {
    position: Position,
    task: Task,
    /// The answer to a `line`, with the author's moves after it.
    line: Vec<Move>,
    mv: Move,
    authors_reply: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    record: Arc<Record>,
    /// What is left of the page's task: fewer moves to mate in, or fewer stars.
    pub task: Task,
    pub position: Position,
    pub last_move: Option<Move>,
    /// The same position in the author's record, if it is there.
    pub node: Option<NodeId>,
    /// The right moves now, with the one to show first. There are none once it is solved.
    pub right: Vec<Move>,
    /// The square of the one piece that may move, where the others are only in its way.
    pub walker: Option<Square>,
    /// The shortest ways, if the task is to collect stars. Each right move passes them on.
    ways: Option<Arc<Ways>>,
    /// The page's own rule, which is about its first move.
    rule: Option<PageRule>,
}

/// Two are equal if they ask the same.
impl PartialEq for Attempt {
    fn eq(&self, other: &Attempt) -> bool {
        (&self.task, self.position, &self.right) == (&other.task, other.position, &other.right)
    }
}

/// One move at a task, and what came of it.
#[derive(Clone, Debug)]
pub struct Try {
    pub mv: Move,
    pub verdict: Verdict,
    /// The move in the author's record, if it is there.
    pub node: Option<NodeId>,
    /// How the task stands after a right move and its reply.
    pub then: Option<Attempt>,
}

impl Attempt {
    pub fn start(record: Arc<Record>, task: Task, node: NodeId) -> Result<Attempt, TaskFault> {
        Attempt::begin(record, task, node, None)
    }

    /// Stars that one piece must collect, while the others stay where they are. It may take a longer way.
    pub fn walk(record: Arc<Record>, walker: Square, stars: SquareSet) -> Result<Attempt, TaskFault> {
        Attempt::begin(record, Task::Stars(stars), NodeId::ROOT, Some(walker))
    }

    fn begin(record: Arc<Record>, task: Task, node: NodeId, walker: Option<Square>) -> Result<Attempt, TaskFault> {
        let position = *record.position(node);
        let last_move = record.mv(node);
        let rule = rule(&record);
        let attempt = Attempt {
            record,
            task,
            position,
            last_move,
            node: Some(node),
            right: Vec::new(),
            walker,
            ways: None,
            rule,
        };
        let attempt = attempt.posed()?;
        if attempt.is_solved() { Err(TaskFault::NoRightAnswer) } else { Ok(attempt) }
    }

    pub fn is_solved(&self) -> bool {
        self.right.is_empty()
    }

    /// The piece that the other side has just taken, if the page shows that move.
    pub fn just_lost(&self) -> Option<Placed> {
        let node = self.node?;
        self.record.position_before(node).victim(self.record.mv(node)?)
    }

    /// The author's moves from here on.
    pub fn written_line(&self) -> Vec<Move> {
        let nodes = std::iter::successors(self.node, |&node| self.record.next(node));
        nodes.skip(1).take(LONGEST_SOLUTION).map_while(|node| self.record.mv(node)).collect()
    }

    fn shortest_ways(&self) -> Option<&Shortest> {
        let Task::Stars(stars) = self.task else { return None };
        self.ways.as_ref()?.onward(&self.position, stars)
    }

    /// Fills in the right moves.
    fn posed(mut self) -> Result<Attempt, TaskFault> {
        self.right = match (&self.task, self.node) {
            (Task::Line, Some(node)) => lines_moves(&self.record, node),
            (&Task::Stars(stars), _) => {
                if self.shortest_ways().is_none() {
                    self.ways = Some(stars::ways(&self.position, self.walker, stars)?);
                }
                self.shortest_ways().map(|ways| ways.firsts.clone()).unwrap_or_default()
            }
            (task, _) => KEYS.answer(&(self.position, task.clone()), || plainest_first(&self.position, task))?,
        };
        let authors = self.node.and_then(|node| self.record.mv(self.record.next(node)?));
        self.right.sort_by_key(|&mv| Some(mv) != authors);
        let approved: Vec<Move> = self.right.iter().copied().filter(|&mv| !self.is_marked_wrong(mv)).collect();
        if !approved.is_empty() {
            self.right = approved;
        }
        Ok(self)
    }

    /// Where a move leads in the author's record, if it is there.
    pub fn node_after(&self, mv: Move) -> Option<NodeId> {
        self.record.child(self.node?, Some(mv))
    }

    fn is_marked_wrong(&self, mv: Move) -> bool {
        self.node_after(mv).is_some_and(|node| is_marked_wrong(&self.record, node))
    }

    /// Judges a legal move.
    pub fn try_move(&self, mv: Move) -> Result<Try, TaskFault> {
        let node = self.node_after(mv);
        let authors_reply = node.and_then(|node| self.record.mv(self.record.next(node)?));
        let mut verdict = match self.task {
            Task::Line if self.position.after(mv).is_checkmate() => Finding::Checkmate.into(),
            Task::Line if self.right.contains(&mv) => Verdict::proved(Finding::AsWritten, authors_reply.as_slice()),
            _ if let Some(best) = self.shortest_ways() => self.judge_step(best, mv)?.into(),
            _ => {
                let line = if self.task == Task::Line { self.answers_line() } else { Vec::new() };
                let case = Case { position: self.position, task: self.task.clone(), line, mv, authors_reply };
                VERDICTS.answer(&case, || case.judge())?
            }
        };
        if let Some(fault) = self.pages_fault(mv).filter(|_| verdict.finding.yields_to_the_page()) {
            verdict = fault.into();
        }
        let then = if verdict.is_right() { Some(self.after(mv, node, verdict.reply())?) } else { None };
        Ok(Try { mv, verdict, node, then })
    }

    /// What the page itself has against a move that is not among the right ones.
    fn pages_fault(&self, mv: Move) -> Option<Finding> {
        if self.right.contains(&mv) {
            return None;
        }
        let breach = self.rule.filter(|_| self.task == Task::Line).and_then(|rule| rule.breach(&self.position, mv));
        breach.map(Finding::BreaksRule).or(self.is_marked_wrong(mv).then_some(Finding::MarkedWrong))
    }

    /// The answer, with the author's moves after it if they are a puzzle's solution.
    fn answers_line(&self) -> Vec<Move> {
        let Some(&answer) = self.right.first() else { return Vec::new() };
        let nodes = std::iter::successors(self.node_after(answer), |&node| self.record.next(node));
        let line: Vec<Move> = nodes.take(LONGEST_COMBINATION + 1).map_while(|node| self.record.mv(node)).collect();
        if (1..=LONGEST_COMBINATION).contains(&line.len()) && is_puzzle(&self.record) { line } else { vec![answer] }
    }

    /// A walker may leave the shortest ways, so long as it can still reach every star.
    fn judge_step(&self, best: &Shortest, mv: Move) -> Result<Finding, TaskFault> {
        let finding = stars::judge_step(&self.position, best, mv);
        match (finding, self.walker.and_then(|square| self.position.placed_at(square))) {
            (Finding::LongerRoute { .. }, Some(mover)) if self.after(mv, None, None)?.shortest_ways().is_some() => {
                Ok(Finding::MayGo { mover, to: mv.to })
            }
            _ => Ok(finding),
        }
    }

    fn after(&self, mv: Move, node: Option<NodeId>, reply: Option<Move>) -> Result<Attempt, TaskFault> {
        let position = self.position.after(mv);
        let mut next = Attempt { position, last_move: Some(mv), node, right: Vec::new(), rule: None, ..self.clone() };
        if let Some(reply) = reply {
            next.position = position.after(reply);
            next.last_move = Some(reply);
            next.node = node.and_then(|node| self.record.child(node, Some(reply)));
        }
        let goes_on = match &mut next.task {
            Task::Stars(stars) => {
                next.position = route_step(&self.position, mv.from, mv.to).unwrap_or(position);
                next.walker = self.walker.map(|_| mv.to);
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

    pub fn naming(&self) -> MoveNaming {
        move_naming(&self.record)
    }

    /// One way to the end, with the replies.
    pub fn solution(&self) -> Result<Vec<Move>, TaskFault> {
        let mut line = Vec::new();
        let mut attempt = self.clone();
        while line.len() < LONGEST_SOLUTION
            && let Some(&mv) = attempt.right.first()
        {
            let tried = attempt.try_move(mv)?;
            line.push(mv);
            line.extend(tried.verdict.reply());
            let Some(then) = tried.then else { break };
            attempt = then;
        }
        Ok(line)
    }
}

/// The right moves. The quickest mate, or the largest capture, comes first.
fn plainest_first(position: &Position, task: &Task) -> Result<Vec<Move>, TaskFault> {
    let mut right = right_moves(position, task)?;
    let points = |mv: &Move| position.victim(*mv).map(|victim| victim.piece.role.points());
    let plainest = match *task {
        Task::Mate(moves) => Search::default().quickest(position, moves)?.map(|(_, mv)| mv),
        Task::Capture => right.iter().copied().max_by_key(points),
        _ => None,
    };
    right.sort_by_key(|&mv| Some(mv) != plainest);
    Ok(right)
}

impl Case {
    fn judge(&self) -> Result<Verdict, TaskFault> {
        if self.task == Task::Line {
            let yardstick =
                YARDSTICKS.answer(&(self.position, self.line.clone()), || Yardstick::of(&self.position, &self.line));
            return Ok(against_answer(&yardstick.ok_or(TaskFault::NoRightAnswer)?, self.mv));
        }
        let verdict = judge_move(&self.position, &self.task, self.mv)?;
        with_reply(verdict, &self.position.after(self.mv), self.authors_reply)
    }
}

/// Takes the author's defence if it holds out as long as the best, since the author's words are about that one.
fn with_reply(verdict: Verdict, after: &Position, reply: Option<Move>) -> Result<Verdict, TaskFault> {
    let (Finding::ForcesMate { moves, .. }, Some(reply)) = (verdict.finding, reply) else { return Ok(verdict) };
    let is_as_long = Search::default().attack(&after.after(reply), moves - 1)?.is_none();
    Ok(match NamedReply::of(after, reply) {
        Some(named) if is_as_long => Verdict::proved(Finding::ForcesMate { reply: named, moves }, &[reply]),
        _ => verdict,
    })
}
