//! The summary at the end of a lesson.

use crate::app::view::Caption;
use crate::notation::Binder;
use crate::teach::Mark;
use crate::teach::lesson::page;
use crate::text::say;

/// A lesson that does not say what it teaches is summed up by the titles of so many of its first pages.
const MOST_TITLES: usize = 4;

/// What the lesson has taught. It is empty if that cannot be told.
pub fn learnt(pages: &Binder) -> String {
    let records =
        Vec::from_iter((0..pages.len()).take(2 * MOST_TITLES).filter_map(|index| pages.leaf(index).read().ok()));
    records.first().and_then(|first| page::learnt(first)).unwrap_or_else(|| {
        let titles = records.iter().filter(|it| page::has_task_tag(it)).filter_map(|it| page::title(it));
        let mut lines = Vec::from_iter(titles.map(|title| format!("• {title}")));
        lines.dedup();
        lines.truncate(MOST_TITLES);
        lines.join("\n")
    })
}

/// The words for the wall, and the caption.
pub fn summary(marks: &[Mark]) -> (String, Caption) {
    let count = |mark| marks.iter().filter(|&&other| other == mark).count();
    let at_once = count(Mark::AtOnce);
    let with_help = count(Mark::WithHelp);
    let shown = count(Mark::Shown);
    let lines = [
        (at_once, say!("summary-at-once", count = at_once)),
        (with_help, say!("summary-with-help", count = with_help)),
        (shown, say!("summary-shown", count = shown)),
    ];
    let lines: Vec<_> = lines.into_iter().filter(|line| line.0 > 0).map(|line| line.1).collect();
    let caption = match at_once + with_help {
        0 => Caption::new(say!("summary-end")),
        solved => Caption::success(say!("summary-solved", count = solved)),
    };
    (lines.join("\n"), caption)
}
