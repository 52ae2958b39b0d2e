//! One pupil at one task of a handout, with the wall's own reasons and hints.

use super::handout::Assignment;
use super::protocol::{Act, Button, Remark, Sight};
use crate::board::Scene;
use crate::game::NodeId;
use crate::rules::{Blame, Move, Square};
use crate::store::{Effort, End};
use crate::teach::hand::{Gesture, Hand, Reach};
use crate::teach::lesson::{Attempt, Exercise, Finding, MoveHint, Picks, SquareQuestion, Task, TaskFault, Try, page};
use crate::text::{Reason, lesson, play, say, sentences};

pub struct Desk {
    pub turn: u32,
    /// Its place in the handout.
    pub index: usize,
    assignment: Assignment,
    /// As it stands after the right moves so far.
    exercise: Exercise,
    picks: Picks,
    hand: Hand,
    hint: Option<MoveHint>,
    stage: Stage,
    remark: Remark,
    blame: Option<Blame>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Asking,
    Judging(Move),
    /// The move stays on the board with its reason, for as long as the pupil wants.
    Refuted(Move),
    Solved,
}

/// What an act asks for that is beyond the desk.
pub enum Beyond {
    Judge(Box<Attempt>, Move),
    NextTask,
}

impl Desk {
    pub fn new(turn: u32, index: usize, assignment: &Assignment) -> Desk {
        let advice = if let Exercise::Pick(_) = assignment.exercise { say!("tablet-tap") } else { say!("tablet-move") };
        let (picks, hand, hint, blame) = Default::default();
        let (exercise, assignment, remark) = (assignment.exercise.clone(), assignment.clone(), Remark::plain(advice));
        Desk { turn, index, assignment, exercise, picks, hand, hint, stage: Stage::Asking, remark, blame }
    }

    pub fn act(&mut self, act: Act, effort: &mut Effort) -> Option<Beyond> {
        match (self.stage, act) {
            (Stage::Solved, Act::Press { button: Button::Next }) => return Some(Beyond::NextTask),
            (Stage::Solved | Stage::Judging(_), _) => return None,
            (_, Act::Press { button: Button::Skip }) => {
                effort.end = End::Skipped;
                return Some(Beyond::NextTask);
            }
            (Stage::Refuted(_), _) => {
                (self.stage, self.remark) = (Stage::Asking, Remark::plain(say!("have-another-go")))
            }
            (Stage::Asking, _) => {}
        }
        self.blame = None;
        match (self.exercise.clone(), act) {
            (_, Act::Press { button: Button::Hint }) => self.give_hint(effort),
            (Exercise::Pick(question), _) => self.pick(&question, act.square()?, effort),
            (Exercise::Move(attempt), _) => return self.use_hand(attempt, act, effort),
        }
        None
    }

    fn give_hint(&mut self, effort: &mut Effort) {
        let words = match &self.exercise {
            Exercise::Pick(question) => {
                self.picks.hint(question).inspect(|hint| self.blame = hint.blame()).map(|hint| hint.say())
            }
            Exercise::Move(attempt) => lesson::hint(*self.hint.insert(MoveHint::after(self.hint)), attempt),
        };
        (self.remark, self.hand) = (Remark::plain(words.unwrap_or_default()), Hand::Empty);
        effort.hints = effort.hints.saturating_add(1);
    }

    fn pick(&mut self, question: &SquareQuestion, square: Square, effort: &mut Effort) {
        let Some(verdict) = self.picks.pick(question, square) else { return };
        let left = self.picks.left(question);
        if !verdict.is_right() {
            (self.remark, self.blame) = (Remark::wrong(verdict.finding.say()), question.blame(square));
            return slip(effort, format!("R{square}"));
        }
        self.remark = Remark::right(sentences([verdict.finding.say(), say!("squares-left", squares = left.len())]));
        if left.is_empty() {
            (self.stage, effort.end) = (Stage::Solved, End::Solved);
        }
    }

    fn use_hand(&mut self, attempt: Attempt, act: Act, effort: &mut Effort) -> Option<Beyond> {
        let position = &attempt.position;
        let reach = Reach {
            position,
            movable: position.side(position.turn()),
            always_queen: matches!(attempt.task, Task::Stars(_)),
        };
        match (act.with_hand(&mut self.hand, reach)?, self.hand.held().zip(act.square())) {
            (Gesture::Moved(mv, _), _) => {
                self.stage = Stage::Judging(mv);
                return Some(Beyond::Judge(Box::new(attempt), mv));
            }
            (Gesture::Refused(refusal), Some((from, to))) => {
                (self.remark, self.blame) = (Remark::wrong(refusal.say()), refusal.blame());
                // Every legal move gets out of check, so there an illegal one is the wrong answer.
                if attempt.task == Task::Escape {
                    slip(effort, format!("R{from}{to}"));
                }
            }
            (Gesture::Refused(refusal), None) if self.stage == Stage::Asking => {
                self.remark = Remark::plain(refusal.say())
            }
            _ => {}
        }
        None
    }

    pub fn hear_verdict(&mut self, tried: Result<Try, TaskFault>, effort: &mut Effort) {
        let (Stage::Judging(mv), Exercise::Move(attempt)) = (self.stage, &self.exercise) else { return };
        let Try { verdict, node, then } = match tried {
            Ok(tried) => tried,
            Err(fault) => return (self.stage, self.remark) = (Stage::Asking, Remark::wrong(fault.say())),
        };
        let (after, reason) = (attempt.position.after(mv), verdict.finding.say());
        let Some(then) = then else {
            let text = sentences([node.map(|node| self.words_at(node)).unwrap_or_default(), reason]);
            (self.stage, self.blame) = (Stage::Refuted(mv), verdict.blame(&after));
            if verdict.finding == Finding::AsGood {
                return self.remark = Remark::plain(text);
            }
            self.remark = Remark::wrong(text);
            return slip(effort, format!("R{}{}", mv.from, mv.to));
        };
        let reply =
            verdict.reply.filter(|_| verdict.finding == Finding::AsWritten).map(|reply| play::moved(&after, reply));
        let goes_on = (verdict.reply.is_some() && !then.is_solved()).then(|| say!("your-move"));
        self.remark = Remark::right(sentences([reason].into_iter().chain(reply).chain(goes_on)));
        if then.is_solved() {
            (self.stage, effort.end) = (Stage::Solved, End::Solved);
        } else {
            (self.stage, effort.fen, effort.tried) = (Stage::Asking, Some(then.position.to_string()), None);
        }
        (self.exercise, self.hint) = (Exercise::Move(then), None);
    }

    fn words_at(&self, node: NodeId) -> String {
        page::words(&self.assignment.record, node)
    }

    pub fn sight(&self) -> Sight {
        let (record, position) = (&self.assignment.record, self.exercise.position());
        let scene = Scene { blame: self.blame, ..Scene::new(*position, page::bottom(record)) };
        let mut sight = Sight { turn: self.turn, ..Sight::of(scene, self.remark.clone()) };
        (sight.prompt, sight.buttons) = match self.stage {
            Stage::Solved => (say!("solved"), vec![Button::Next]),
            Stage::Refuted(_) => (lesson::prompt(self.exercise.task(), position), vec![Button::Hint, Button::Again]),
            _ => (lesson::prompt(self.exercise.task(), position), vec![Button::Hint, Button::Skip]),
        };
        let node = match &self.exercise {
            Exercise::Pick(question) => {
                (sight.scene.selected, sight.scene.quiz) = (question.mover(), Some(self.picks.into()));
                sight.movable = question.mover().into_iter().collect();
                Some(self.assignment.start)
            }
            Exercise::Move(attempt) => {
                self.show_attempt(attempt, &mut sight);
                attempt.node
            }
        };
        // The words about the pupil's move stay, unless the author has more to say after the reply.
        let nodes = node.into_iter().flat_map(|node| record.ancestry(node).take(2)).chain([NodeId::ROOT]);
        let nodes = nodes.filter(|&node| self.stage != Stage::Solved || node != NodeId::ROOT);
        sight.words = nodes.map(|node| self.words_at(node)).find(|words| !words.is_empty()).unwrap_or_default();
        if let (Some(node), Stage::Asking | Stage::Solved) = (node, self.stage) {
            sight.scene.drawings.clone_from(&record.notes(node).drawings);
        }
        sight
    }

    fn show_attempt(&self, attempt: &Attempt, sight: &mut Sight) {
        if let Task::Stars(stars) = attempt.task {
            sight.scene.stars = stars;
        }
        sight.scene.last_move = attempt.last_move;
        match self.stage {
            Stage::Judging(mv) | Stage::Refuted(mv) => {
                (sight.scene.position, sight.scene.last_move) = (attempt.position.after(mv), Some(mv))
            }
            Stage::Solved => {}
            Stage::Asking => {
                sight.movable = attempt.position.side(attempt.position.turn());
                sight.scene.hint = self.hint.zip(attempt.right.first()).and_then(|(hint, &mv)| hint.drawn(mv));
                self.hand.held().into_iter().for_each(|square| sight.scene.select(square));
                sight.show_hand(self.hand);
            }
        }
    }
}

fn slip(effort: &mut Effort, drawing: String) {
    (effort.slips, effort.tried) = (effort.slips.saturating_add(1), Some(drawing));
}
