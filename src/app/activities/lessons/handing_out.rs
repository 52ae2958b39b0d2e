//! The open lesson on its way to the children: on tablets, on paper and as homework.

use super::commands::{GROUP_SHEETS, HAND_OUT, HOMEWORK, LESSON_PLAN, LESSON_SHEET};
use super::{Lessons, OpenLesson};
use crate::app::context::Context;
use crate::app::effect::{Effect, WindowRequest};
use crate::app::event::{HomeworkMedium, HomeworkOrder, LessonSheet};
use crate::app::offers::Offers;
use crate::app::request::{AppRequest, HandOut, LessonPaper};
use crate::paper::{PageChoice, PageWords, Paper, PerPage};
use crate::text::say;

impl Lessons {
    pub(super) fn offers_to_print(cx: &Context) -> Offers<Lessons> {
        let mut offers = Offers::<Lessons>::new();
        offers.add(LESSON_PLAN, |this, cx| cx.request(AppRequest::Print(LessonPaper::Plan, this.whole(0))));
        if let Some(group) = cx.group() {
            offers.add(GROUP_SHEETS, move |this, cx| {
                cx.request(AppRequest::Print(LessonPaper::Sheets(group), this.whole(0)));
            });
        }
        offers.add(HOMEWORK, Lessons::ask_about_homework);
        offers.add(LESSON_SHEET, Lessons::ask_about_worksheet);
        offers
    }

    /// The Class tab offers this too, for the lesson that is being presented.
    pub fn offer_to_hand_out(&self, cx: &Context) -> Offers<Lessons> {
        let mut offers = Offers::<Lessons>::new();
        if let OpenLesson::Presenting(presenter, _) = self.in_sight() {
            let shown = presenter.index;
            offers.add_if(cx.has_class && !self.is_asking_about_use(), HAND_OUT, move |this, cx| {
                cx.request(AppRequest::HandOut(this.whole(shown)));
            });
        }
        offers
    }

    fn whole(&self, shown: usize) -> HandOut {
        HandOut { title: self.name(), pages: self.staged_pages(), shown, course: self.course }
    }

    fn ask_about_worksheet(&mut self, cx: &mut Context) {
        let title = self.own_name().unwrap_or_else(|| say!("sheet-own"));
        let lesson = self.staged_pages();
        let choice = PageChoice::default();
        let words = if self.course.is_some() { PageWords::Printed } else { PageWords::LeftOut };
        let sheet = LessonSheet { lesson, title, choice, words, paper: Paper::usual(), per_page: PerPage::Six };
        cx.effects.push(Effect::Window(WindowRequest::LessonSheetForm(Box::new(sheet))));
    }

    fn ask_about_homework(&mut self, cx: &mut Context) {
        let order = HomeworkOrder {
            title: self.name(),
            pages: self.staged_pages(),
            course: self.course,
            group: cx.group(),
            level: None,
            medium: HomeworkMedium::Sheets,
        };
        cx.effects.push(Effect::Window(WindowRequest::HomeworkForm(Box::new(order))));
    }
}
