//! What the maker shows.

use super::draft::{PageDraft, task_choices};
use super::{Maker, Mode};
use crate::app::context::Context;
use crate::app::event::Field;
use crate::app::view::{Caption, MakerView, Palette, Panel, Showing};
use crate::board::Quiz;
use crate::rules::{Move, Position};
use crate::teach::lesson::MoveNaming;
use crate::teach::lesson::Task;
use crate::text::lesson::{self, line_names};
use crate::text::moves::san;
use crate::text::say;

impl Maker {
    pub fn showing(&self, cx: &Context) -> Showing {
        let index = self.index;
        let pages = self.pages.len();
        let thumbnails = self.thumbnails.clone();
        let panel = MakerView { index, pages, thumbnails, generation: self.texts, ..MakerView::default() };
        let view = match &self.draft {
            Ok(draft) => self.view_of(draft, panel),
            Err(reason) => {
                let advice = Some(Caption::warning(reason.clone()));
                Showing::new(Position::empty(), &self.caption, Panel::Maker(Box::new(MakerView { advice, ..panel })))
            }
        };
        Showing { palette: Palette::AllTools(cx.tool), question: self.question(), ..view }
    }

    fn view_of(&self, draft: &PageDraft, panel: MakerView) -> Showing {
        let PageDraft { record, task, node, .. } = draft;
        let fields = [Field::Title, Field::Words, Field::Note, Field::MoveWords];
        let panel = MakerView {
            texts: fields.map(|field| (field, draft.text(field))).into(),
            too_long: fields.into_iter().filter(|&field| draft.is_too_long(field)).collect(),
            task: task_choices().iter().position(|choice| draft.is_of_kind(choice)),
            has_answer: task.has_answer(),
            moves: moves_of(draft),
            last_move: record.mv(*node).map(|mv| san(record.position_before(*node), mv)),
            advice: self.advice_on(draft),
            suggestion: self.suggestion().map(lesson::suggestion),
            ..panel
        };
        let mut view = Showing::new(*draft.position(), &self.caption, Panel::Maker(Box::new(panel)));
        view.scene.last_move = record.mv(*node);
        view.scene.drawings = record.notes(*node).drawings.clone();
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

    fn advice_on(&self, draft: &PageDraft) -> Option<Caption> {
        if draft.lacks_squares() {
            return Some(Caption::warning(say!("advice-no-squares")));
        }
        let advice = self.advice.as_ref()?;
        let words = lesson::remark(advice.remark.as_ref()?, &advice.task, draft.record.start());
        Some(if advice.is_warning() { Caption::warning(words) } else { Caption::success(words) })
    }
}

fn moves_of(PageDraft { record, node, .. }: &PageDraft) -> String {
    let line: Vec<Move> = record.line_to(record.line_end(*node)).into_iter().map_while(|mv| mv).collect();
    let others: Vec<Move> = record.children(*node).skip(1).filter_map(|child| record.mv(child)).collect();
    let line = line_names(MoveNaming::Notation, record.start(), &line);
    if others.is_empty() {
        return line;
    }
    say!(
        "moves-and-others",
        line = line,
        list = lesson::move_names(MoveNaming::Notation, record.position(*node), &others)
    )
}
