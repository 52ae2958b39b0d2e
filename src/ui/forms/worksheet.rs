//! The choices for a worksheet.

use std::path::Path;

use gtk::prelude::*;

use super::Form;
use crate::print::{Paper, PerPage, SheetKind, SheetSource, Worksheet};
use crate::store;
use crate::ui::{files, paper};

pub fn worksheet(parent: &gtk::Window) {
    let form = Form::new();
    let titles: Vec<_> =
        SheetKind::ALL.iter().map(|kind| kind.title()).chain(["My own positions, from a file"]).collect();
    let kind = form.choice("Kind", &titles, 0);
    let pages = form.number("Pages", 1.0..=f64::from(Worksheet::MOST_PAGES), 1.0);
    let is_generated = |_: &glib::Binding, chosen: u32| Some((chosen as usize) < SheetKind::ALL.len());
    kind.bind_property("selected", &pages, "sensitive").transform_to(is_generated).build();
    let per_page = form.choice("Diagrams a page", &["6", "12"], 0);
    let paper = form.choice("Paper", &["A4", "Letter"], matches!(Paper::usual(), Paper::Letter).into());
    let window = parent.clone();
    form.present(parent, "Worksheet", "Make the PDF", move || {
        pages.update();
        let pages = pages.value() as u32;
        let per_page = if per_page.selected() == 0 { PerPage::Six } else { PerPage::Twelve };
        let paper = if paper.selected() == 0 { Paper::A4 } else { Paper::Letter };
        let seed = Worksheet::random_seed();
        let pdf = move |source| {
            Worksheet { source, paper, per_page, pages, seed }.to_pdf().map_err(|error| error.to_string())
        };
        match SheetKind::ALL.get(kind.selected() as usize) {
            Some(&kind) => save(&window, move |_| pdf(SheetSource::Generated(kind))),
            None => {
                let parent = window.clone();
                files::ask_what_to_open(&window, move |own| {
                    save(&parent, move |_| pdf(SheetSource::Own(store::read_library(&own)?)))
                });
            }
        }
        Ok(())
    });
}

fn save(parent: &gtk::Window, make: impl Fn(&Path) -> Result<Vec<u8>, String> + Clone + Send + 'static) {
    paper::export(parent, "Save the worksheet", "worksheet.pdf", make);
}
