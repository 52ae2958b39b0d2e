//! A pupil's position on the wall, without the name, for the whole class to try things on.

use crate::app::context::Context;
use crate::app::event::{Tool, Touch};
use crate::app::parts::workbench::Workbench;
use crate::app::tab::Tab;
use crate::app::view::{Caption, Palette, Panel, Showing};
use crate::rules::{Ink, SquareSet};
use crate::school::PupilsBoard;
use crate::teach::lesson::Task;
use crate::text::{lesson, say};

pub struct Spotlight {
    pub bench: Workbench,
    pub came_from: Tab,
    stars: SquareSet,
    prompt: String,
}

impl Spotlight {
    pub fn new(board: PupilsBoard, came_from: Tab, cx: &mut Context) -> Spotlight {
        let PupilsBoard { position, bottom, stars, drawings, task } = board;
        let has_slip = drawings.iter().any(|drawing| drawing.ink == Ink::Red);
        let caption = Caption::new(if has_slip { say!("spotlight-tried") } else { say!("spotlight") });
        let prompt = match task {
            // Some of its moves have been made, so its count is no longer true.
            Some((Task::Mate(_), start)) if start != position => lesson::prompt(&Task::Line, &position),
            Some((task, _)) => lesson::prompt(&task, &position),
            None => String::new(),
        };
        cx.tool = Tool::Hand;
        cx.put_at_bottom(Tab::Class, bottom);
        let bench = Workbench::peaceful(position, &drawings, caption.with_detail(say!("spotlight-detail")));
        Spotlight { bench, came_from, stars, prompt }
    }

    pub fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.bench.touch(touch, cx);
        if let Some(mv) = self.bench.demo.board.last_move() {
            self.stars -= mv.to;
        }
    }

    pub fn showing(&self, cx: &Context) -> Showing {
        let mut showing = self.bench.showing(cx);
        showing.scene.stars = self.stars;
        Showing { palette: Palette::None, panel: Panel::Spotlight(self.prompt.clone()), ..showing }
    }
}
