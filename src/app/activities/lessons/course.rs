//! How far the course has been taught, to the chosen group or else to nobody in particular.

use crate::app::context::Context;
use crate::app::view::{CourseStanding, LessonProgress};
use crate::course::{self, Lesson};
use crate::school::{CoursePlace, PlaceChange};
use crate::store::Bookmark;

fn bookmark<'a>(lesson: &Lesson, place: &'a CoursePlace) -> Option<&'a Bookmark> {
    place.stops.iter().find(|mark| mark.path == lesson.name())
}

/// The last page is a game, from which a class seldom comes back.
fn is_at_end(mark: &Bookmark) -> bool {
    mark.page >= mark.pages
}

pub fn is_taught(lesson: &Lesson, place: &CoursePlace) -> bool {
    place.taught.iter().any(|name| name == lesson.name())
}

pub fn page_to_go_on_at(lesson: &Lesson, place: &CoursePlace) -> Option<usize> {
    bookmark(lesson, place).filter(|mark| mark.page > 1 && !is_at_end(mark)).map(|mark| mark.page - 1)
}

/// Next is the lesson after the one that was taught last, so a look ahead loses no place, and a second year goes by as
/// the first did.
pub fn standing(place: &CoursePlace) -> CourseStanding {
    let lessons = course::lessons();
    let progress = |lesson| match bookmark(lesson, place) {
        _ if is_taught(lesson, place) => LessonProgress::Taught,
        Some(mark @ &Bookmark { page, pages, .. }) if page > 1 && !is_at_end(mark) => {
            LessonProgress::Stopped { page, pages }
        }
        _ => LessonProgress::NotBegun,
    };
    let index = |name: &String| lessons.iter().position(|lesson| lesson.name() == name);
    let begun = || place.stops.iter().find_map(|mark| index(&mark.path));
    let up_next = place.taught.last().and_then(index).map(|last| last + 1).or_else(begun).unwrap_or(0);
    CourseStanding { progress: lessons.iter().map(progress).collect(), up_next: up_next % lessons.len() }
}

pub fn set_taught(lesson: &Lesson, is_taught: bool, cx: &mut Context) {
    let name = lesson.name().to_owned();
    cx.change_course_place(if is_taught { PlaceChange::Taught(name) } else { PlaceChange::NotTaught(name) });
}

/// Makes a lesson the next one of a class that has been taught none.
pub fn start_at(lesson: &Lesson, cx: &mut Context) {
    let first_page = Bookmark { path: lesson.name().into(), page: 1, pages: lesson.pages().len() };
    cx.change_course_place(PlaceChange::Stopped(first_page));
}

pub fn mark(lesson: &Lesson, index: usize, pages: usize, cx: &mut Context) {
    let Some(place) = cx.course_place() else { return };
    let mark = Bookmark { path: lesson.name().into(), page: index + 1, pages };
    let earlier = bookmark(lesson, &place);
    // A look at its first page or a jump to its last is no teaching.
    let is_jump_to_end = is_at_end(&mark) && earlier.is_none_or(|earlier| earlier.page + 1 < pages);
    if earlier == Some(&mark) || is_jump_to_end || index == 0 && earlier.is_none_or(is_at_end) {
        return;
    }
    if is_at_end(&mark) && !earlier.is_some_and(is_at_end) {
        set_taught(lesson, true, cx);
    }
    cx.change_course_place(PlaceChange::Stopped(mark));
}
