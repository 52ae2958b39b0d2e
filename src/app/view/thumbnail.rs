//! A page at a glance.

use crate::board::Scene;
use crate::game::{NodeId, Record};
use crate::notation::Binder;
use crate::rules::{Color, Position};
use crate::teach::lesson::{Task, page};
use crate::text::say;

#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub index: usize,
    pub title: String,
    pub scene: Scene,
}

impl Thumbnail {
    pub(crate) fn of(pages: &Binder, index: usize) -> Thumbnail {
        match pages.leaf(index).read() {
            Ok(record) => Thumbnail { index, title: page_title(&record, index), scene: opening_scene(&record) },
            Err(_) => Thumbnail {
                index,
                title: say!("page-unreadable-title"),
                scene: Scene::new(Position::empty(), Color::White),
            },
        }
    }
}

pub fn page_title(record: &Record, index: usize) -> String {
    page::title(record).unwrap_or_else(|| say!("page-number", number = index + 1))
}

fn opening_scene(record: &Record) -> Scene {
    let mut scene = Scene::new(*record.start(), page::bottom(record));
    scene.drawings = record.notes(NodeId::ROOT).drawings.clone();
    if let Some(Task::Stars(stars)) = page::stated_task(record) {
        scene.stars = stars;
    }
    scene
}
