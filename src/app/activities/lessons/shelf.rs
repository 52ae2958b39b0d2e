//! The shelf: the teacher's recent lessons, and where each stopped.

use std::path::Path;

use crate::app::context::Context;
use crate::store::Bookmark;

const MOST_BOOKMARKS: usize = 30;

pub fn lesson_name(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn bookmark<'a>(path: &Path, cx: &'a Context) -> Option<&'a Bookmark> {
    cx.settings.lessons.iter().find(|mark| Path::new(&mark.path) == path)
}

/// A lesson that was taught to its end begins again.
pub fn page_to_go_on_at(path: &Path, pages: usize, cx: &Context) -> Option<usize> {
    bookmark(path, cx).map(|mark| mark.page.checked_sub(1).filter(|&index| index < pages).unwrap_or(0))
}

/// Puts a lesson first on the shelf. With no `index`, it keeps its place.
pub fn mark(path: &Path, index: Option<usize>, pages: usize, cx: &mut Context) {
    let page = index.map(|index| index + 1).or(bookmark(path, cx).map(|mark| mark.page)).unwrap_or(1);
    let Some(mark) = path.to_str().map(|path| Bookmark { path: path.into(), page, pages }) else { return };
    if cx.settings.lessons.first() != Some(&mark) {
        cx.remember(move |settings| {
            settings.lessons.retain(|other| other.path != mark.path);
            settings.lessons.insert(0, mark.clone());
            settings.lessons.truncate(MOST_BOOKMARKS);
        });
    }
}
