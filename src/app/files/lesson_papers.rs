//! What is printed from a lesson. All of it may search, so it is not for the GTK thread.

use crate::app::event::LessonSheet;
use crate::app::request::HandOut;
use crate::paper::{
    self, OwnPositions, PageChoice, PageWords, Paper, PerPage, PrintError, SheetOwner, SheetSource, Worksheet,
};
use crate::school::Pupil;
use crate::text::say;
use crate::work::Progress;

impl LessonSheet {
    /// The worksheet, with what the teacher should know about it.
    pub fn worksheet(&self) -> Result<(Worksheet, Vec<String>), PrintError> {
        let own = OwnPositions::of_lesson(&self.lesson, &self.choice, self.per_page)?.with_words(self.words);
        let remarks = remarks_on(&own);
        let source = SheetSource::Lesson(self.title.clone(), own);
        Ok((Worksheet { source, paper: self.paper, per_page: self.per_page, pages: 1, seed: 0 }, remarks))
    }
}

pub fn plan(lesson: &HandOut, progress: Progress) -> Result<Vec<u8>, PrintError> {
    paper::plan(&lesson.title, &lesson.pages, Paper::usual(), progress)
}

/// The lesson's worksheet for each pupil, with their name on it and in their language.
pub fn sheets(lesson: &HandOut, pupils: &[Pupil], progress: Progress) -> Result<Vec<u8>, PrintError> {
    let owners = Vec::from_iter(pupils.iter().filter(|pupil| !pupil.is_archived).map(SheetOwner::of));
    let worksheet = || {
        let (title, pages, words) = match lesson.course {
            Some(course) => (course.numbered_title(), course.pages(), PageWords::Printed),
            None => (lesson.title.clone(), lesson.pages.clone(), PageWords::LeftOut),
        };
        let choice = PageChoice::default();
        let sheet = LessonSheet { lesson: pages, title, choice, words, paper: Paper::usual(), per_page: PerPage::Six };
        Ok(sheet.worksheet()?.0)
    };
    paper::sheets_for(&owners, worksheet, progress)
}

pub fn remarks_on(own: &OwnPositions) -> Vec<String> {
    let encoding = own.older_encoding().map(|encoding| say!("older-encoding", encoding = encoding));
    let more = own.left_out.len().checked_sub(1).filter(|&more| more > 0);
    let more = more.map(|count| say!("paper-more-left-out", count = count));
    let guessed =
        Some(own.guessed_sides()).filter(|&count| count > 0).map(|count| say!("sides-guessed", count = count));
    [own.left_out.first().cloned(), more, encoding, guessed].into_iter().flatten().collect()
}
