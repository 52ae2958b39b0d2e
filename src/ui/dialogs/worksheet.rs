//! The choices for a worksheet.

use gtk::prelude::*;

use super::form::Form;
use super::fresh::{LevelField, skill_titles};
use crate::app::Event;
use crate::app::event::FilesInput;
use crate::app::event::WorksheetOrder;
use crate::app::files::WORKSHEET;
use crate::paper::{MOST_SHEET_PAGES, Paper, PerPage, SheetKind};
use crate::teach::skills::Skill;
use crate::text::say;
use crate::ui::sender::Sender;

pub struct PaperFields {
    per_page: gtk::DropDown,
    paper: gtk::DropDown,
}

impl PaperFields {
    pub fn add_to(form: &Form) -> PaperFields {
        let per_page = form.choice(&say!("worksheet-per-page"), &["6", "12"], 0);
        let papers = [say!("paper-a4"), say!("paper-letter")];
        let paper = form.choice(&say!("worksheet-paper"), &papers, matches!(Paper::usual(), Paper::Letter).into());
        PaperFields { per_page, paper }
    }

    pub fn lists(&self) -> [&gtk::DropDown; 2] {
        [&self.per_page, &self.paper]
    }

    pub fn chosen(&self) -> (Paper, PerPage) {
        let paper = if self.paper.selected() == 0 { Paper::A4 } else { Paper::Letter };
        (paper, if self.per_page.selected() == 0 { PerPage::Six } else { PerPage::Twelve })
    }
}

/// The list has the first kinds, then the teacher's own positions, and then every skill.
fn kind_at(place: u32) -> Option<SheetKind> {
    let skills = Skill::ALL.iter().map(|&skill| Some(SheetKind::Skill(skill)));
    SheetKind::ALL.map(Some).into_iter().chain([None]).chain(skills).nth(place as usize).flatten()
}

pub fn show(parent: &gtk::Window, sender: &Sender) {
    let form = Form::new(sender);
    let titles = SheetKind::ALL.iter().map(|kind| kind.title()).chain([say!("worksheet-own")]).chain(skill_titles());
    let kind = form.choice(&say!("worksheet-kind"), &Vec::from_iter(titles), 0);
    let level = LevelField::add_to(&form);
    let pages = form.number(&say!("worksheet-pages"), 1.0..=f64::from(MOST_SHEET_PAGES), 1.0);
    for field in [level.0.upcast_ref::<gtk::Widget>(), pages.upcast_ref()] {
        let is_generated = |_: &glib::Binding, chosen: u32| Some(kind_at(chosen).is_some());
        kind.bind_property("selected", field, "sensitive").transform_to(is_generated).build();
    }
    let fields = PaperFields::add_to(&form);
    form.present(parent, &WORKSHEET.label(), &say!("worksheet-make"), move || {
        pages.update();
        let (paper, per_page) = fields.chosen();
        Ok(Event::Files(FilesInput::Worksheet(WorksheetOrder {
            kind: kind_at(kind.selected()),
            level: level.chosen(),
            paper,
            per_page,
            pages: pages.value() as u32,
        })))
    });
}
