//! A task that is being solved, as the wall and a tablet both draw it.

use super::scene::Scene;
use crate::teach::Solver;
use crate::teach::lesson::Exercise;
use crate::teach::stars::route_step;

impl Scene {
    /// Adds the picks, the stars, the hint and the piece in the hand, as far as they belong to the scene's position.
    pub fn show_solver(&mut self, solver: &Solver) {
        let attempt = match solver.exercise() {
            Exercise::Move(attempt) => attempt,
            Exercise::Pick(question) => {
                self.quiz = Some(solver.picks().into());
                self.selected = question.mover();
                if self.selected.is_some() {
                    self.marks = solver.picks().given;
                }
                return;
            }
        };
        self.stars = attempt.task.stars();
        if self.position != attempt.position {
            return;
        }
        self.hint = solver.drawn_hint();
        if let Some(square) = solver.hand().held() {
            self.select(square);
        }
        if let Some(walker) = attempt.walker {
            self.marks = self.marks.iter().filter(|&to| route_step(&self.position, walker, to).is_ok()).collect();
        }
    }
}
