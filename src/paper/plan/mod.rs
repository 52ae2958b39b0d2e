//! The teacher's plan of a lesson: all that is needed to give it with a remote, on one sheet.

mod entry;
mod layout;
mod timing;

use std::ops::ControlFlow;

use entry::PlanEntry;
use timing::PlanPart;

use super::{Paper, PrintError, export};
use crate::game::NodeId;
use crate::notation::Binder;
use crate::teach::lesson::page;
use crate::text::{say, sentences};

/// A longer file is a collection, and no lesson.
const MOST_PAGES: usize = 200;

/// A label, and the words after it.
type Labelled = (String, String);

/// Makes the PDF. `progress` hears a share from 0 to 1, and may cancel.
pub fn plan(
    title: &str,
    pages: &Binder,
    paper: Paper,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<u8>, PrintError> {
    if pages.len() > MOST_PAGES {
        return Err(PrintError::TooLongForPlan { most: MOST_PAGES });
    }
    let mut entries: Vec<PlanEntry> = Vec::new();
    for index in 0..pages.len() {
        progress(index as f32 / pages.len() as f32).continue_value().ok_or(PrintError::Cancelled)?;
        entries.push(PlanEntry::of(pages, index, entries.last()));
    }
    let head = head(pages, &entries);
    export::pdf(paper.size(), |cr| layout::draw(cr, paper, title, &head, &entries))
}

/// What the teacher needs to know before the lesson. A first page that is only shown has the aim.
fn head(pages: &Binder, entries: &[PlanEntry]) -> Vec<Labelled> {
    let has = |part| entries.iter().any(|entry| entry.part == part);
    let is_cover = entries.first().is_some_and(|first| first.part == PlanPart::Showing);
    let cover = is_cover.then(|| pages.leaf(0).read().ok()).flatten();
    let ready = [
        Some(say!("plan-ready-wall")),
        (has(PlanPart::Playing) || has(PlanPart::Away)).then(|| say!("plan-ready-boards")),
        has(PlanPart::Solving).then(|| say!("plan-ready-sheets")),
    ];
    let aim = cover.as_ref().map(|it| page::words(it, NodeId::ROOT)).unwrap_or_default();
    // The course's wall starts it with a word that the label makes needless.
    let aim = aim.trim_start_matches(&say!("course-today", aim = "")).to_owned();
    let note = cover.as_ref().map(|it| page::note(it, NodeId::ROOT)).unwrap_or_default();
    let learnt = cover.as_ref().and_then(|it| page::learnt(it)).unwrap_or_default();
    let lines = [
        (say!("plan-aim"), aim),
        (say!("plan-for-you"), note),
        (say!("plan-ready"), sentences(ready.into_iter().flatten())),
        timing::summary(entries.iter().map(|entry| (entry.part, entry.minutes))),
        (say!("summary-learnt"), learnt),
    ];
    labelled(lines)
}

/// The lines that have something to say, each with a colon after its label.
fn labelled(lines: impl IntoIterator<Item = Labelled>) -> Vec<Labelled> {
    let lines = lines.into_iter().filter(|(_, words)| !words.is_empty());
    lines.map(|(label, words)| (say!("plan-label", label = label), words)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course;

    #[test]
    fn each_task_has_its_question_its_answer_and_a_mistake() {
        let lesson = course::lessons()[13].pages();
        let lines = PlanEntry::of(&lesson, 7, None).lines;
        let line = |label: &str| &lines.iter().find(|line| line.0 == label).unwrap().1;
        assert!(line("Say:").starts_with("Which checks") && !line("Say:").contains("e8"));
        assert!(line("Answer:").contains("e1–e8") && line("Expect:").starts_with("d1–d8?"), "{lines:?}");
    }

    #[test]
    fn every_lesson_of_the_course_and_any_of_up_to_36_pages_fits_two_sides() {
        assert!(course::lessons().iter().all(|lesson| lesson.pages().len() <= 36));
        assert_eq!([1, 24, 25, 36, 37].map(layout::sides), [1, 2, 2, 2, 3]);
    }

    #[test]
    fn every_lesson_of_the_course_fits_an_hour() {
        for lesson in course::lessons() {
            let pages = lesson.pages();
            let records = (0..pages.len()).map(|index| pages.leaf(index).read().unwrap());
            let minutes: f64 = records.map(|it| timing::of_page(&page::stated_task(&it).unwrap(), &it).1).sum();
            assert!((30.0..=60.0).contains(&minutes), "{}: {minutes}", lesson.name());
        }
    }

    #[test]
    fn the_minutes_are_summed_for_each_part() {
        use PlanPart::*;
        let pages = [(Showing, 1.0), (Showing, 1.5), (Solving, 1.5), (Showing, 1.0), (Playing, 10.0)];
        let (total, parts) = timing::summary(pages.into_iter());
        assert_eq!(total, "About 16 minutes");
        assert_eq!(parts, "Show: 4 min (p. 1–2, 4). Solve: 2 min (p. 3). Play: 10 min (p. 5).");
    }
}
