//! The summary at the end of a lesson.

use crate::app::view::Caption;
use crate::teach::Mark;
use crate::text::say;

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
