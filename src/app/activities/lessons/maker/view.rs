//! What the maker shows.

use super::draft::{Draft, task_choices};
use super::{Maker, Mode};
use crate::app::activities::lessons::{Field, Thumbnail};
use crate::app::context::{Context, Generation};
use crate::app::view::{Caption, Palette, View};
use crate::board::Quiz;
use crate::rules::{Move, Position};
use crate::teach::lesson::Task;
use crate::text::lesson::{self, line_names};
use crate::text::moves::san;
use crate::text::say;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MakerView {
    pub index: usize,
    pub pages: usize,
    pub thumbnails: Vec<Thumbnail>,
    /// Changes when the fields must be filled in again.
    pub generation: Generation,
    /// There are none for a page that cannot be read.
    pub texts: Vec<(Field, String)>,
    /// Its place among the [`task_choices`].
    pub task: Option<usize>,
    pub has_answer: bool,
    /// The line that the board is in, and what else has been played there.
    pub moves: String,
    /// The name of the move that led to the board.
    pub last_move: Option<String>,
    pub advice: Option<Caption>,
    pub suggestion: Option<String>,
}

impl Maker {
    pub fn view(&self, cx: &Context) -> View {
        let (index, pages, thumbnails) = (self.index, self.pages.len(), self.thumbnails.clone());
        let panel = MakerView { index, pages, thumbnails, generation: self.texts, ..MakerView::default() };
        let view = match &self.draft {
            Ok(draft) => self.view_of(draft, panel),
            Err(reason) => {
                let advice = Some(Caption::warning(reason.clone()));
                View::new(Position::empty(), &self.caption, MakerView { advice, ..panel })
            }
        };
        View { palette: Palette::AllTools(cx.tool), ..view }
    }

    fn view_of(&self, draft: &Draft, panel: MakerView) -> View {
        let Draft { record, task, node } = draft;
        let panel = MakerView {
            texts: [Field::Title, Field::Words, Field::Note, Field::MoveWords].map(|it| (it, draft.text(it))).into(),
            task: task_choices().iter().position(|choice| draft.is_of_kind(choice)),
            has_answer: task.has_answer(),
            moves: moves_of(draft),
            last_move: record.mv(*node).map(|mv| san(record.position_before(*node), mv)),
            advice: self.advice_on(draft),
            suggestion: self.suggestion().map(lesson::suggestion),
            ..panel
        };
        let mut view = View::new(*draft.position(), &self.caption, panel);
        (view.scene.last_move, view.scene.drawings) = (record.mv(*node), record.notes(*node).drawings.clone());
        match *task {
            Task::Stars(stars) => view.scene.stars = stars,
            Task::Squares(squares) => view.scene.quiz = Some(Quiz::Open(squares)),
            Task::Moves(square) if !draft.lacks_squares() && self.hand.held().is_none() => view.scene.select(square),
            _ => {}
        }
        if self.mode == Mode::SetUp {
            view.scene.selected = self.hand.held().or(view.scene.selected);
            view.grip.draggable = draft.position().occupied();
        } else if !draft.is_answered_by_squares() {
            view.grip.draggable = draft.movable();
            self.hand.show(&mut view);
            view.grip.selectable = self.hand.selectable(&view);
        }
        view
    }

    fn advice_on(&self, draft: &Draft) -> Option<Caption> {
        if draft.lacks_squares() {
            return Some(Caption::warning(say!("advice-no-squares")));
        }
        let advice = self.advice.as_ref()?;
        let words = lesson::remark(advice.remark.as_ref()?, &advice.task, draft.record.start());
        Some(if advice.is_warning() { Caption::warning(words) } else { Caption::success(words) })
    }
}

fn moves_of(Draft { record, node, .. }: &Draft) -> String {
    let line: Vec<Move> = record.line_to(record.line_end(*node)).into_iter().map_while(|mv| mv).collect();
    let others: Vec<Move> = record.children(*node).skip(1).filter_map(|child| record.mv(child)).collect();
    let line = line_names(record.start(), &line);
    if others.is_empty() {
        return line;
    }
    say!("moves-and-others", line = line, list = lesson::move_names(record.position(*node), &others))
}
