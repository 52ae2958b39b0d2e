//! One pupil at one task of a handout: a [`Solver`] with buttons.

use super::handout::Assignment;
use super::judges::{Judges, Judging};
use super::protocol::{Act, Button, Remark, Sight};
use crate::board::Scene;
use crate::game::NodeId;
use crate::rules::{Blame, Drawing, Ink, Move, Square};
use crate::store::{Effort, End};
use crate::teach::judge::{Finding, Worth};
use crate::teach::lesson::{Exercise, Try, page};
use crate::teach::{Help, Response, Solver};
use crate::text::{Reason, lesson, play, say, sentences};

pub struct Desk {
    pub turn: u32,
    /// Its place in the handout.
    pub index: usize,
    assignment: Assignment,
    solver: Solver,
    /// The help that the pupil's effort has been told of.
    counted: Help,
    stage: DeskStage,
    remark: Remark,
    blame: Option<Blame>,
}

enum DeskStage {
    Asking,
    Judging(Move, Judging),
    /// The move stays on the board with its reason, for as long as the pupil wants.
    Refuted(Move, Vec<Drawing>),
}

/// Where a pupil is after an act.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    SameTask,
    NextTask,
}

impl Desk {
    pub fn new(turn: u32, index: usize, assignment: &Assignment) -> Desk {
        let advice = if let Exercise::Pick(_) = assignment.exercise { say!("tablet-tap") } else { say!("tablet-move") };
        Desk {
            turn,
            index,
            assignment: assignment.clone(),
            solver: Solver::new(assignment.exercise.clone()),
            counted: Help::default(),
            stage: DeskStage::Asking,
            remark: Remark::plain(advice),
            blame: None,
        }
    }

    pub fn act(&mut self, act: Act, effort: &mut Effort, judges: &mut Judges) -> Onward {
        match (&self.stage, act) {
            (_, Act::Press { button: Button::Next }) if self.solver.is_solved() => return Onward::NextTask,
            (DeskStage::Judging(..), _) => return Onward::SameTask,
            _ if self.solver.is_solved() => return Onward::SameTask,
            (_, Act::Press { button: Button::Skip }) => {
                effort.end = End::Skipped;
                return Onward::NextTask;
            }
            (DeskStage::Refuted(..), _) => {
                self.stage = DeskStage::Asking;
                self.remark = Remark::plain(say!("have-another-go"));
            }
            (DeskStage::Asking, _) => {}
        }
        self.blame = None;
        for action in act.actions() {
            let response = self.solver.take(action);
            self.tell(response, effort, judges);
        }
        self.write_down(effort);
        Onward::SameTask
    }

    fn tell(&mut self, response: Response, effort: &mut Effort, judges: &mut Judges) {
        match response {
            Response::Nothing | Response::Selected(_) | Response::AskedPromotion | Response::GaveSquares(_) => {}
            Response::NotPickedUp(refusal) => self.remark = Remark::plain(refusal.say()),
            Response::Refused(refusal, mv) => {
                self.remark = Remark::wrong(refusal.say());
                self.blame = refusal.blame();
                effort.tried = mv.map(|mv| slip(mv.from, mv.to));
            }
            Response::Tried(attempt, mv, _) => self.stage = DeskStage::Judging(mv, judges.ask(attempt, mv)),
            Response::Picked(_, verdict, _) if verdict.is_right() => {
                let left = say!("squares-left", squares = self.solver.squares_left());
                self.remark = Remark::right(sentences([verdict.say(), left]));
            }
            Response::Picked(square, verdict, blame) => {
                self.remark = Remark::wrong(verdict.say());
                self.blame = blame;
                effort.tried = Some(slip(square, square));
            }
            Response::HintedAtMove(attempt, hint) => {
                self.remark = Remark::plain(lesson::hint(hint, &attempt, &self.assignment.record).unwrap_or_default());
            }
            Response::HintedAtSquare(hint) => {
                self.remark = Remark::plain(hint.say());
                self.blame = hint.blame();
            }
        }
    }

    /// Adds to the pupil's effort, which may hold an earlier go at the same task.
    fn write_down(&mut self, effort: &mut Effort) {
        let help = self.solver.help();
        effort.slips = effort.slips.saturating_add(help.slips - self.counted.slips);
        effort.hints = effort.hints.saturating_add(help.hints - self.counted.hints);
        self.counted = help;
        if self.solver.is_solved() {
            effort.end = End::Solved;
        }
    }

    /// Says whether the judge has answered.
    pub fn take_verdict(&mut self, effort: &mut Effort) -> bool {
        let DeskStage::Judging(_, judging) = &self.stage else { return false };
        let Some(judged) = judging.take() else { return false };
        self.stage = DeskStage::Asking;
        self.solver.hear(&judged);
        match judged {
            Ok(tried) if tried.verdict.is_right() => self.accept(&tried, effort),
            Ok(tried) => self.explain(&tried, effort),
            Err(fault) => self.remark = Remark::wrong(fault.say()),
        }
        self.write_down(effort);
        true
    }

    fn accept(&mut self, Try { mv, verdict, .. }: &Try, effort: &mut Effort) {
        let mut words = vec![verdict.say()];
        if let (Some(reply), Some(before)) = (verdict.reply(), self.solver.earlier().last()) {
            if verdict.finding == Finding::AsWritten {
                words.push(play::moved(&before.position.after(*mv), reply));
            }
            if !self.solver.is_solved() {
                words.push(say!("your-move"));
            }
        }
        self.remark = Remark::right(sentences(words));
        self.blame = verdict.blame(self.solver.exercise().position());
        if !self.solver.is_solved() {
            effort.fen = Some(self.solver.exercise().position().to_string());
            effort.tried = None;
        }
    }

    fn explain(&mut self, Try { mv, verdict, node, .. }: &Try, effort: &mut Effort) {
        let comment = node.map(|node| self.words_at(node)).unwrap_or_default();
        let after = self.solver.exercise().position().after(*mv);
        self.stage = DeskStage::Refuted(*mv, verdict.still_drawings(&after));
        self.remark = Remark::worth(verdict.worth(), sentences([comment, verdict.say()]));
        self.blame = verdict.blame(&after);
        if verdict.worth() == Worth::Wrong {
            effort.tried = Some(slip(mv.from, mv.to));
        }
    }

    fn words_at(&self, node: NodeId) -> String {
        page::words(&self.assignment.record, node)
    }

    pub fn sight(&self) -> Sight {
        let record = &self.assignment.record;
        let exercise = self.solver.exercise();
        let attempt = self.solver.attempt();
        let node = attempt.map_or(Some(self.assignment.start), |attempt| attempt.node);
        let mut scene = Scene { blame: self.blame, ..Scene::new(*exercise.position(), page::bottom(record)) };
        if let DeskStage::Judging(mv, _) | DeskStage::Refuted(mv, _) = self.stage {
            scene.position = scene.position.after(mv);
            scene.last_move = Some(mv);
        } else {
            scene.last_move =
                attempt.and_then(|attempt| attempt.last_move).or_else(|| page::double_step(&scene.position));
            scene.drawings = node.map(|node| record.notes(node).drawings.clone()).unwrap_or_default();
        }
        if let DeskStage::Refuted(_, drawings) = &self.stage {
            scene.drawings.clone_from(drawings);
        }
        scene.show_solver(&self.solver);
        let (prompt, buttons) = match self.stage {
            _ if self.solver.is_solved() => (say!("solved"), vec![Button::Next]),
            DeskStage::Refuted(..) => {
                (lesson::prompt(exercise.task(), exercise.position()), vec![Button::Hint, Button::Again])
            }
            _ => (lesson::prompt(exercise.task(), exercise.position()), vec![Button::Hint, Button::Skip]),
        };
        let mut sight = Sight {
            turn: self.turn,
            prompt,
            buttons,
            words: self.words_near(node),
            ..Sight::of(scene, self.remark.clone())
        };
        if let DeskStage::Asking = self.stage {
            sight.movable = self.solver.movable();
            sight.show_hand(self.solver.hand());
        }
        sight
    }

    /// The words about the pupil's move stay, unless the author has more to say after the reply.
    fn words_near(&self, node: Option<NodeId>) -> String {
        let near = node.into_iter().flat_map(|node| self.assignment.record.ancestry(node).take(2));
        let nodes = near.chain([NodeId::ROOT]).filter(|&node| !self.solver.is_solved() || node != NodeId::ROOT);
        nodes.map(|node| self.words_at(node)).find(|words| !words.is_empty()).unwrap_or_default()
    }
}

/// A wrong try, as the results keep it.
fn slip(from: Square, to: Square) -> String {
    Drawing { from, to, ink: Ink::Red }.code()
}
