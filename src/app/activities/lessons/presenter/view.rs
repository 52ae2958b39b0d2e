//! What the wall and the teacher's own window show.

use super::open_page::Doing;
use super::{Mark, NOTICEABLE, Presenter};
use crate::app::activities::lessons::Thumbnail;
use crate::app::activities::lessons::commands::{TAB, TEACHERS_WINDOW};
use crate::app::context::Context;
use crate::app::view::{Caption, View};
use crate::board::{Quiz, Scene};
use crate::game::NodeId;
use crate::rules::{Drawing, Ink, Move, Square};
use crate::teach::lesson::page;
use crate::text::lesson::move_names;
use crate::text::{listed, say};

/// More could not be counted from the back row.
const MOST_DOTS: usize = 24;

/// A page, and how its task went.
pub type Dot = (usize, Option<Mark>);

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub title: String,
    /// One past the last page is the summary.
    pub index: usize,
    pub pages: usize,
    /// The pages near this one.
    pub dots: Vec<Dot>,
    pub words: String,
    pub prompt: String,
    /// The first page has a note, so the way to it is shown.
    pub opens_with_note: bool,
    pub teacher: Option<TeacherView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeacherView {
    pub note: String,
    pub answer: String,
    /// With the answer drawn on it.
    pub board: Scene,
    pub coming: Option<Thumbnail>,
}

impl Presenter {
    pub fn view(&self, cx: &Context) -> View {
        let (index, pages, page) = (self.index, self.pages.len(), &self.page);
        let first = index.min(pages - 1) / MOST_DOTS * MOST_DOTS;
        let panel = LessonView {
            title: self.title.clone(),
            index,
            pages,
            dots: (first..pages).take(MOST_DOTS).map(|index| (index, self.marks.get(&index).copied())).collect(),
            words: page.wall.words.clone(),
            prompt: if self.what_if.is_some() { say!("what-if") } else { page.prompt() },
            opens_with_note: index == 0 && !page::note(&page.wall.record, NodeId::ROOT).is_empty(),
            teacher: cx.is_on(TEACHERS_WINDOW).then(|| self.teachers_view(cx)),
        };
        if let Some(bench) = &self.what_if {
            return View { panel: std::rc::Rc::new(panel), ..bench.view(cx) };
        }
        let mut view = page.wall.view(page.freedom(), panel);
        match &page.doing {
            Doing::Pointing(pointing) => pointing.show(&mut view),
            Doing::Solving(solving) => solving.show(&mut view),
            Doing::Watching(_) if self.is_at_end() => view.scene.stars = Square::from_the_middle(self.solved()),
            Doing::Watching(_) | Doing::Preparing(_) => {}
        }
        view.words.clone_from(&page.wall.words);
        if self.thinking_since.is_some_and(|since| since + NOTICEABLE <= cx.now) {
            view.caption = Caption::new(say!("judge-thinks"));
        }
        view
    }

    fn teachers_view(&self, cx: &Context) -> TeacherView {
        let (page, record) = (&self.page, &self.page.wall.record);
        let mut board = Scene::new(page.wall.position, cx.bottom(TAB));
        let arrows =
            |moves: &[Move]| moves.iter().map(|mv| Drawing { from: mv.from, to: mv.to, ink: Ink::Green }).collect();
        let answer = match (&page.doing, page.next_node().and_then(|next| record.mv(next))) {
            (Doing::Pointing(pointing), _) => {
                let (wrong, missed) = Default::default();
                board.quiz = Some(Quiz::Judged { right: pointing.question.right, wrong, missed });
                listed(pointing.question.right.names())
            }
            (Doing::Solving(solving), _) if page.is_asking() => {
                let (position, right) = (solving.attempt.position, &solving.attempt.right);
                (board.position, board.drawings) = (position, arrows(right));
                say!("teachers-answer", list = move_names(&position, right), line = &page.solution)
            }
            (Doing::Watching(_) | Doing::Solving(_), Some(mv)) => {
                board.drawings = arrows(&[mv]);
                say!(
                    "teachers-next-move",
                    name = move_names(record.position(page.node().unwrap_or(NodeId::ROOT)), &[mv])
                )
            }
            _ => page.solution.clone(),
        };
        let note = page::note(record, page.node().unwrap_or(NodeId::ROOT));
        TeacherView { note, answer, board, coming: self.coming.clone() }
    }
}
