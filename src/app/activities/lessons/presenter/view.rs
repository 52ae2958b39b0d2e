//! What the wall and the teacher's own window show.

use super::Presenter;
use crate::app::activities::lessons::commands::TEACHERS_WINDOW;
use crate::app::context::Context;
use crate::app::tab::Tab;
use crate::app::view::{Caption, LessonView, Panel, Showing, TeacherView, Tone};
use crate::board::{Quiz, Scene};
use crate::game::NodeId;
use crate::rules::{Drawing, Ink, Move, Square, SquareSet};
use crate::teach::Solver;
use crate::teach::lesson::{Exercise, page};
use crate::text::lesson::move_names;
use crate::text::{listed, say};

/// More dots could not be counted from the back row.
const MOST_DOTS: usize = 24;

impl Presenter {
    pub fn showing(&self, cx: &Context) -> Showing {
        let index = self.index;
        let pages = self.pages.len();
        let page = &self.page;
        let first = index.min(pages - 1) / MOST_DOTS * MOST_DOTS;
        let panel = LessonView {
            title: self.title.clone(),
            index,
            pages,
            dots: (first..pages).take(MOST_DOTS).map(|index| (index, self.marks.get(&index).copied())).collect(),
            words: page.words().into(),
            prompt: self.prompt(),
            turn: page.turn().filter(|_| self.what_if.is_none()),
            is_thinking: page.is_thinking(),
            opens_with_note: index == 0 && !page::note(&page.board.record, NodeId::ROOT).is_empty(),
            teacher: cx.is_on(TEACHERS_WINDOW).then(|| self.teachers_view(cx)),
        };
        let panel = Panel::Lesson(Box::new(panel));
        if let Some(bench) = &self.what_if {
            return Showing { panel, ..bench.showing(cx) };
        }
        let mut showing = Showing { game: self.game(), ..page.showing(panel, cx.now) };
        if self.is_at_end() {
            showing.scene.stars = Square::from_the_middle(self.solved());
        }
        let question = if self.is_at_end() { self.has_learnt.then(|| say!("cue-end")) } else { page.cue() };
        if let Some(question) = question {
            add_cue(&mut showing.caption, say!("cue", question = question));
        }
        showing
    }

    fn prompt(&self) -> String {
        if self.what_if.is_some() {
            say!("what-if")
        } else if self.is_at_end() && self.has_learnt {
            say!("summary-learnt")
        } else {
            self.page.prompt()
        }
    }

    fn teachers_view(&self, cx: &Context) -> TeacherView {
        let page = &self.page;
        let record = &self.page.board.record;
        let mut board = Scene::new(page.board.position, cx.bottom(Tab::Lessons));
        let arrows =
            |moves: &[Move]| moves.iter().map(|mv| Drawing { from: mv.from, to: mv.to, ink: Ink::Green }).collect();
        let naming = page::move_naming(record);
        let next_move = page.next_node().and_then(|next| record.mv(next));
        let answer = match (page.solver().map(Solver::exercise), next_move) {
            (Some(Exercise::Pick(question)), _) => {
                board.quiz =
                    Some(Quiz::Judged { right: question.right, wrong: SquareSet::EMPTY, missed: SquareSet::EMPTY });
                listed(question.right.names())
            }
            (Some(Exercise::Move(attempt)), _) if page.is_asking() => {
                board.position = attempt.position;
                board.drawings = arrows(&attempt.right);
                say!(
                    "teachers-answer",
                    list = move_names(naming, &attempt.position, &attempt.right),
                    line = page.solution()
                )
            }
            (_, Some(mv)) if !page.is_thinking() => {
                board.drawings = arrows(&[mv]);
                say!(
                    "teachers-next-move",
                    name = move_names(naming, record.position(page.node().unwrap_or(NodeId::ROOT)), &[mv])
                )
            }
            _ => page.solution(),
        };
        let note = page::note(record, page.node().unwrap_or(NodeId::ROOT));
        TeacherView { note, answer, board, coming: self.coming.clone() }
    }
}

/// The teacher's line takes whatever room the caption has left.
fn add_cue(caption: &mut Caption, cue: String) {
    if caption.headline.is_empty() {
        caption.headline = cue;
        caption.tone = Tone::Cue;
    } else if caption.detail.is_empty() && caption.tone != Tone::Warning {
        caption.detail = cue;
    }
}
