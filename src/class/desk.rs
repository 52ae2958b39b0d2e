//! One pupil at one task of a handout: a [`Solver`] with buttons.

use std::collections::VecDeque;

use super::handout::Assignment;
use super::interpreter::for_the_teacher;
use super::judges::{Judges, Judging};
use super::protocol::{Act, Button, Remark, Sight};
use crate::board::Scene;
use crate::game::NodeId;
use crate::rules::{Blame, Drawing, Move};
use crate::school::{Fact, FactKind, Glimpse, SlipKind};
use crate::teach::judge::{Finding, Worth};
use crate::teach::lesson::{Exercise, Try, page};
use crate::teach::{Action, Response, Solver};
use crate::text::pattern;
use crate::text::{Reason, lesson, play, say, sentences};

pub struct Desk {
    /// Its place in the handout.
    pub place: u8,
    assignment: Assignment,
    solver: Solver,
    stage: DeskStage,
    remark: Remark,
    blame: Option<Blame>,
    /// What the pupil has done since the facts were last taken.
    facts: Vec<Fact>,
}

enum DeskStage {
    /// An earlier right move is being made again, and the rest of what was done here follows.
    Recalling(Judging, VecDeque<Action>),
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

/// What a fact did to the task, if anything.
fn action_of(fact: &Fact) -> Option<Action> {
    match (fact.kind, &fact.glimpse) {
        (FactKind::Hint, _) => Some(Action::AskForHint),
        (FactKind::Right, Some(glimpse)) => {
            glimpse.tried_move().map(|mv| Action::Write(Ok(mv))).or(glimpse.picked().first().map(Action::Tap))
        }
        _ => None,
    }
}

impl Desk {
    /// A desk as the pupil's earlier facts have left it.
    pub fn new<'a>(
        place: u8,
        assignment: &Assignment,
        earlier: impl Iterator<Item = &'a Fact>,
        judges: &mut Judges,
    ) -> Desk {
        let advice = if let Exercise::Pick(_) = assignment.exercise { say!("tablet-tap") } else { say!("tablet-move") };
        let mut desk = Desk {
            place,
            assignment: assignment.clone(),
            solver: Solver::new(assignment.exercise.clone()),
            stage: DeskStage::Asking,
            remark: Remark::plain(advice),
            blame: None,
            facts: Vec::new(),
        };
        desk.recall(earlier.filter(|fact| fact.place == place).filter_map(action_of).collect(), judges);
        desk
    }

    fn recall(&mut self, mut actions: VecDeque<Action>, judges: &mut Judges) {
        while let Some(action) = actions.pop_front() {
            // Work that was merged from two tablets may hold a move twice.
            if matches!(action, Action::Write(Ok(mv)) if self.solver.exercise().position().play(mv).is_err()) {
                continue;
            }
            if let Response::Tried(attempt, mv, _) = self.solver.take(action) {
                self.stage = DeskStage::Recalling(judges.ask(attempt, mv), actions);
                return;
            }
        }
    }

    pub fn is_solved(&self) -> bool {
        self.solver.is_solved()
    }

    pub fn take_facts(&mut self) -> Vec<Fact> {
        std::mem::take(&mut self.facts)
    }

    fn note(&mut self, kind: FactKind) {
        self.facts.push(Fact::new(self.place, kind));
    }

    fn note_right(&mut self, glimpse: Glimpse) {
        let kind = if self.solver.is_solved() { FactKind::Solved } else { FactKind::Right };
        self.facts.push(Fact::new(self.place, kind).showing(glimpse));
    }

    fn note_slip(&mut self, slip: Option<SlipKind>, glimpse: Option<Glimpse>) {
        self.facts.push(Fact { slip, glimpse, ..Fact::new(self.place, FactKind::Slip) });
    }

    fn glimpse(&self, mv: Move) -> Glimpse {
        let exercise = self.solver.exercise();
        Glimpse::of_move(exercise.position(), exercise.task().stars(), mv)
    }

    pub fn act(&mut self, act: Act, judges: &mut Judges) -> Onward {
        match (&self.stage, act) {
            (_, Act::Press { button: Button::Next }) if self.solver.is_solved() => return Onward::NextTask,
            (DeskStage::Recalling(..) | DeskStage::Judging(..), _) => return Onward::SameTask,
            _ if self.solver.is_solved() => return Onward::SameTask,
            (_, Act::Press { button: Button::Skip }) => {
                self.note(FactKind::Skipped);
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
            self.tell(response, judges);
        }
        Onward::SameTask
    }

    fn tell(&mut self, response: Response, judges: &mut Judges) {
        let position = *self.solver.exercise().position();
        match response {
            Response::Nothing | Response::Selected(_) | Response::AskedPromotion | Response::GaveSquares(_) => {}
            Response::NotPickedUp(refusal) => self.remark = Remark::plain(refusal.say()),
            Response::Refused(refusal, mv) => {
                self.remark = Remark::wrong(refusal.say());
                self.blame = refusal.blame();
                self.note_slip(
                    Some(SlipKind::Illegal),
                    mv.map(|mv| self.glimpse(mv).because(for_the_teacher(&refusal))),
                );
            }
            Response::Tried(attempt, mv, _) => self.stage = DeskStage::Judging(mv, judges.ask(attempt, mv)),
            Response::Picked(square, verdict, _) if verdict.is_right() => {
                let left = pattern::squares_left(&self.solver);
                self.remark = Remark::right(sentences([verdict.say(), left]));
                self.note_right(Glimpse::of_squares(&position, square.into()));
            }
            Response::Picked(square, verdict, blame) => {
                self.remark = Remark::wrong(verdict.say());
                self.blame = blame;
                let glimpse = Glimpse::of_squares(&position, square.into()).because(for_the_teacher(&verdict));
                self.note_slip(Some(SlipKind::of_square(&verdict)), Some(glimpse));
            }
            Response::HintedAtMove(attempt, hint) => {
                self.remark = Remark::plain(lesson::hint(hint, &attempt, &self.assignment.record).unwrap_or_default());
                self.note(FactKind::Hint);
            }
            Response::HintedAtSquare(hint) => {
                self.remark = Remark::plain(hint.say());
                self.blame = hint.blame();
                self.note(FactKind::Hint);
            }
        }
    }

    /// Says whether the judge has answered.
    pub fn take_verdict(&mut self, judges: &mut Judges) -> bool {
        let (DeskStage::Recalling(judging, _) | DeskStage::Judging(_, judging)) = &self.stage else { return false };
        let Some(judged) = judging.take() else { return false };
        self.solver.hear(&judged);
        match (std::mem::replace(&mut self.stage, DeskStage::Asking), judged) {
            (DeskStage::Recalling(_, rest), _) => self.recall(rest, judges),
            (_, Ok(tried)) if tried.verdict.is_right() => self.accept(&tried),
            (_, Ok(tried)) => self.explain(&tried),
            (_, Err(fault)) => self.remark = Remark::wrong(fault.say()),
        }
        true
    }

    fn accept(&mut self, Try { mv, verdict, .. }: &Try) {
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
        self.note_right(self.glimpse(*mv));
    }

    fn explain(&mut self, Try { mv, verdict, node, .. }: &Try) {
        let comment = node.map(|node| self.words_at(node)).unwrap_or_default();
        let after = self.solver.exercise().position().after(*mv);
        self.stage = DeskStage::Refuted(*mv, verdict.still_drawings(&after));
        self.remark = Remark::worth(verdict.worth(), sentences([comment, verdict.say()]));
        self.blame = verdict.blame(&after);
        if verdict.worth() == Worth::Wrong {
            self.note_slip(SlipKind::of(verdict), Some(self.glimpse(*mv).because(for_the_teacher(verdict))));
        } else {
            self.facts.push(Fact::new(self.place, FactKind::Fine).showing(self.glimpse(*mv)));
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
        let mut sight =
            Sight { prompt, buttons, words: self.words_near(node), ..Sight::of(scene, self.remark.clone()) };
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
