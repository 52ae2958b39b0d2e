//! The page that is on the wall, and what the class is doing with it.

use std::sync::Arc;

use super::mark::Mark;
use super::pointing::Pointing;
use super::prepared::{Prepared, Work};
use super::solving::Solving;
use super::wall::{Freedom, Handling, Wall};
use crate::app::context::Context;
use crate::app::event::{Letter, Touch};
use crate::app::job::Job;
use crate::app::parts::hand::Manner;
use crate::app::view::Caption;
use crate::game::{NodeId, Record};
use crate::rules::{Color, Move, Position};
use crate::teach::lesson::Task;
use crate::text::{lesson, play, say, sentences};

pub struct OpenPage {
    pub wall: Wall,
    pub doing: Doing,
    pub task: Task,
    /// One whole solution.
    pub solution: String,
}

pub enum Doing {
    Preparing(Job),
    Watching(NodeId),
    Pointing(Pointing),
    Solving(Box<Solving>),
}

/// What the teacher or the class does. It waits its turn while the judge thinks.
pub enum Act {
    Touch(Touch),
    Typed(String),
    /// The next move, or the reveal.
    Forward,
    Back,
    Hint,
    Reveal,
}

/// What an act asks for that is beyond the page.
pub enum Beyond {
    NextPage,
    PreviousPage,
    Again,
    WhatIf(Move, Manner),
}

impl OpenPage {
    pub fn new(record: Arc<Record>, cx: &mut Context) -> OpenPage {
        let wall = Wall::new(record.clone());
        let doing = Doing::Preparing(Job::start(cx, move |_| Prepared::of(&record)));
        OpenPage { wall, doing, task: Task::Show, solution: String::new() }
    }

    /// An empty board with something to say.
    pub fn of_words(words: String, caption: Caption) -> OpenPage {
        let wall = Wall { words, caption, ..Wall::new(Arc::new(Record::new(Position::empty()))) };
        OpenPage { wall, doing: Doing::Watching(NodeId::ROOT), task: Task::Show, solution: String::new() }
    }

    pub fn is_thinking(&self) -> bool {
        match &self.doing {
            Doing::Preparing(_) => true,
            Doing::Solving(solving) => solving.is_judging(),
            Doing::Watching(_) | Doing::Pointing(_) => false,
        }
    }

    /// Whether there is an answer still to find.
    pub fn is_asking(&self) -> bool {
        matches!(self.doing, Doing::Pointing(_) | Doing::Solving(_)) && self.mark().is_none()
    }

    /// Once the task is done.
    pub fn mark(&self) -> Option<Mark> {
        match &self.doing {
            Doing::Pointing(pointing) => pointing.is_done().then_some(pointing.mark),
            Doing::Solving(solving) => solving.is_done().then_some(solving.mark),
            Doing::Preparing(_) | Doing::Watching(_) => None,
        }
    }

    /// The place in the author's record, while the board is there.
    pub fn node(&self) -> Option<NodeId> {
        match &self.doing {
            Doing::Watching(node) => Some(*node),
            Doing::Solving(solving) => solving.attempt.node,
            Doing::Preparing(_) | Doing::Pointing(_) => Some(NodeId::ROOT),
        }
    }

    pub fn prompt(&self) -> String {
        match &self.doing {
            Doing::Solving(solving) if self.is_asking() => {
                lesson::prompt(&solving.attempt.task, &solving.attempt.position)
            }
            Doing::Solving(_) | Doing::Pointing(_) if self.mark() != Some(Mark::Shown) && !self.is_asking() => {
                say!("solved")
            }
            Doing::Solving(_) => String::new(),
            Doing::Watching(_) if self.task.has_answer() => String::new(),
            _ => lesson::prompt(&self.task, &self.wall.position),
        }
    }

    pub fn freedom(&self) -> Option<Freedom> {
        match &self.doing {
            Doing::Watching(_) => Some(Freedom::BothSides),
            Doing::Solving(solving) => Some(solving.freedom()),
            Doing::Preparing(_) | Doing::Pointing(_) => None,
        }
    }

    pub fn can_guess(&self) -> bool {
        matches!(self.doing, Doing::Watching(node) if self.wall.record.next(node).is_some()) && self.task == Task::Show
    }

    /// From here on the class finds the moves of one side.
    pub fn guess_for(&mut self, side: Color, cx: &mut Context) {
        let (record, Some(node)) = (self.wall.record.clone(), self.node()) else { return };
        let theirs = record.next(node).filter(|&next| self.wall.position.turn() != side && record.next(next).is_some());
        let job = Job::start(cx, move |_| Prepared::for_task(&record, Task::Line, theirs.unwrap_or(node)));
        (self.doing, self.wall.caption) = (Doing::Preparing(job), Caption::default());
    }

    pub fn receive(&mut self, letter: &mut Letter, cx: &mut Context) {
        match &mut self.doing {
            Doing::Preparing(job) => job.receive(letter).into_iter().for_each(|prepared| self.begin(prepared, cx)),
            Doing::Solving(solving) => solving.receive(letter, &mut self.wall, cx),
            Doing::Watching(_) | Doing::Pointing(_) => {}
        }
    }

    fn begin(&mut self, Prepared { start, task, work, trouble }: Prepared, cx: &mut Context) {
        if *self.wall.record.position(start) != self.wall.position {
            self.step_to(start, Manner::Slides, cx);
        }
        let advice;
        (self.doing, advice) = match work {
            Work::Watch if matches!(task, Task::Play(_)) => (Doing::Watching(start), say!("how-to-play")),
            Work::Watch if self.wall.record.has_moves() => (Doing::Watching(start), say!("how-to-watch")),
            Work::Watch => (Doing::Watching(start), say!("how-to-turn")),
            Work::Point(question) => (Doing::Pointing(Pointing::new(*question)), say!("how-to-point")),
            Work::Solve(attempt, solution) => {
                self.solution = solution;
                (Doing::Solving(Box::new(Solving::new(*attempt))), say!("how-to-solve"))
            }
        };
        self.task = task;
        if let Some(trouble) = trouble {
            self.wall.caption = Caption::warning(say!("page-only-shown")).with_detail(trouble);
        } else if self.wall.caption == Caption::default() {
            self.wall.caption = Caption::for_teacher(advice);
        }
    }

    fn step_to(&mut self, node: NodeId, manner: Manner, cx: &mut Context) {
        let (before, wall) = (self.wall.position, &mut self.wall);
        let told = wall.record.mv(node).map_or_else(
            || say!("passed", color = before.turn()),
            |mv| {
                wall.play(mv, manner, cx);
                play::moved(&before, mv)
            },
        );
        wall.show_node(node);
        wall.caption = Caption::new(sentences([told, play::verdict(&wall.position)]));
        self.doing = Doing::Watching(node);
    }

    fn step_back_to(&mut self, node: NodeId, caption: String) {
        self.wall.show_node(node);
        (self.doing, self.wall.caption) = (Doing::Watching(node), Caption::new(caption));
    }

    pub fn act(&mut self, act: Act, cx: &mut Context) -> Option<Beyond> {
        if let Doing::Solving(solving) = &mut self.doing
            && solving.is_waiting()
        {
            // A remote goes on step by step. Anything else wants the board back at once.
            if matches!(act, Act::Forward | Act::Back) {
                solving.proceed(Manner::Slides, &mut self.wall, cx);
                return None;
            }
            while solving.is_waiting() {
                solving.proceed(Manner::Arrived, &mut self.wall, cx);
            }
        }
        let (is_asking, wall) = (self.is_asking(), &mut self.wall);
        match (act, &mut self.doing) {
            (Act::Touch(Touch::Click(square) | Touch::Drop(Some(square))), Doing::Pointing(it)) => {
                it.pick(square, wall, cx)
            }
            (Act::Typed(text), Doing::Pointing(pointing)) => pointing.read(&text, wall, cx),
            (Act::Hint, Doing::Pointing(pointing)) => pointing.hint(wall),
            (Act::Hint, Doing::Solving(solving)) => solving.hint(wall),
            (Act::Forward | Act::Reveal, Doing::Pointing(pointing)) if is_asking => pointing.reveal(wall),
            (Act::Forward | Act::Reveal, Doing::Solving(solving)) if is_asking => solving.reveal(wall, cx),
            (Act::Forward, _) => return self.forward(cx),
            (Act::Back, _) => return self.back(),
            (Act::Touch(touch), _) => {
                let handling = self.wall.handle(touch, self.freedom()?, cx);
                return self.take(handling, cx);
            }
            (Act::Typed(text), _) => {
                let handling = wall.read(&text);
                return self.take(handling, cx);
            }
            (Act::Hint | Act::Reveal, _) => {}
        }
        None
    }

    /// A move that the author wrote is followed. Any other asks "what if?".
    fn take(&mut self, handling: Handling, cx: &mut Context) -> Option<Beyond> {
        if let (true, Doing::Solving(solving)) = (self.is_asking(), &mut self.doing) {
            solving.take(handling, &mut self.wall, cx);
        } else if let Handling::Moved(mv, manner) = handling {
            let Some(child) = self.node().and_then(|node| self.wall.record.child(node, Some(mv))) else {
                return Some(Beyond::WhatIf(mv, manner));
            };
            self.step_to(child, manner, cx);
        }
        None
    }

    /// The author's next move, where it is there to be shown.
    pub fn next_node(&self) -> Option<NodeId> {
        self.wall.record.next(self.node()?).filter(|_| !matches!(self.task, Task::Stars(_)))
    }

    fn forward(&mut self, cx: &mut Context) -> Option<Beyond> {
        let record = self.wall.record.clone();
        let fork = |node| record.parent(node).filter(|&parent| record.next(parent) != Some(node));
        match (self.next_node(), &self.doing) {
            (Some(next), _) => self.step_to(next, Manner::Slides, cx),
            (None, &Doing::Watching(node))
                if self.task == Task::Show
                    && let Some(fork) = record.ancestry(node).find_map(fork) =>
            {
                self.step_back_to(fork, say!("back-to-main-line"));
            }
            (None, _) => return Some(Beyond::NextPage),
        }
        None
    }

    fn back(&mut self) -> Option<Beyond> {
        match &mut self.doing {
            Doing::Solving(solving) => return (!solving.step_back(&mut self.wall)).then_some(Beyond::PreviousPage),
            Doing::Pointing(pointing) if pointing.is_begun() => return Some(Beyond::Again),
            Doing::Watching(_) if self.task.has_answer() => return Some(Beyond::Again),
            &mut Doing::Watching(node) if let Some(parent) = self.wall.record.parent(node) => {
                self.step_back_to(parent, say!("one-step-back"));
            }
            _ => return Some(Beyond::PreviousPage),
        }
        None
    }
}
