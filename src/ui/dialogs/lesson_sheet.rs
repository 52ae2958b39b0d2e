//! The choices for a lesson's worksheet, beside a preview.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::form::Form;
use super::worksheet::PaperFields;
use crate::app::Event;
use crate::app::activities::lessons::commands::LESSON_SHEET;
use crate::app::event::FilesInput;
use crate::app::event::LessonSheet;
use crate::paper::{PageWords, Preview, PrintError};
use crate::text::{Reason, say, sentences};
use crate::ui::sender::Sender;
use crate::ui::widgets;

/// The preview's height, as a share of the window's.
const PREVIEW_SHARE: f64 = 0.66;

struct Fields {
    first: LessonSheet,
    title: gtk::Entry,
    pages: gtk::Entry,
    words: gtk::DropDown,
    paper: PaperFields,
}

struct Previewer {
    fields: Rc<Fields>,
    picture: gtk::Picture,
    place: gtk::Label,
    remarks: gtk::Label,
    sheet: Cell<usize>,
    work: Cell<PreviewState>,
}

/// How far the preview is. One is drawn at a time, however fast the teacher types.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PreviewState {
    Idle,
    Drawing,
    Outdated,
}

impl Fields {
    fn order(&self) -> Result<LessonSheet, PrintError> {
        let title = self.title.text().into();
        let choice = self.pages.text().parse()?;
        let (paper, per_page) = self.paper.chosen();
        let words = if self.words.selected() == 0 { PageWords::LeftOut } else { PageWords::Printed };
        Ok(LessonSheet { title, choice, words, paper, per_page, ..self.first.clone() })
    }
}

impl Previewer {
    fn refresh(self: &Rc<Previewer>) {
        if self.work.replace(PreviewState::Outdated) != PreviewState::Idle {
            return;
        }
        self.work.set(PreviewState::Drawing);
        let order = self.fields.order();
        let sheet = self.sheet.get();
        let this = self.clone();
        let height = self.picture.height_request() * self.picture.scale_factor();
        let draw = move || {
            order?.worksheet().and_then(|(worksheet, remarks)| Ok((worksheet.preview(sheet, height)?, remarks)))
        };
        glib::spawn_future_local(async move {
            let drawn = gio::spawn_blocking(draw).await;
            match this.work.replace(PreviewState::Idle) {
                PreviewState::Outdated => this.refresh(),
                PreviewState::Drawing | PreviewState::Idle => {
                    if let Ok(drawn) = drawn {
                        this.show(drawn);
                    }
                }
            }
        });
    }

    fn show(&self, drawn: Result<(Preview, Vec<String>), PrintError>) {
        match drawn {
            Ok((preview, remarks)) => {
                self.sheet.set(preview.sheet);
                self.remarks.set_text(&sentences(remarks));
                self.place.set_text(&say!("sheet-preview-of", number = preview.sheet + 1, pages = preview.sheets));
                let texture = gtk::gdk::Texture::from_bytes(&glib::Bytes::from_owned(preview.png)).ok();
                self.picture.set_paintable(texture.as_ref());
            }
            Err(error) => {
                self.remarks.set_text(&error.say());
                self.place.set_text("");
                self.picture.set_paintable(gtk::gdk::Paintable::NONE);
            }
        }
    }

    fn turn_button(self: &Rc<Previewer>, sign: &str, name: &str, step: isize) -> gtk::Button {
        let button = gtk::Button::with_label(sign);
        let this = Rc::downgrade(self);
        widgets::set_name(&button, name);
        button.connect_clicked(move |_| {
            if let Some(this) = this.upgrade() {
                this.sheet.set(this.sheet.get().saturating_add_signed(step));
                this.refresh();
            }
        });
        button
    }
}

pub fn show(parent: &gtk::Window, first: LessonSheet, sender: &Sender) {
    let form = Form::new(sender);
    let title = form.text(&say!("field-title"), &first.title);
    let pages = form.text(&say!("worksheet-pages"), "");
    form.note(widgets::paragraph(&say!("sheet-pages-hint"))).set_max_width_chars(24);
    let ways = [say!("sheet-words-left-out"), say!("sheet-words-printed")];
    let words = form.choice(&say!("sheet-words"), &ways, usize::from(first.words == PageWords::Printed));
    let fields = Rc::new(Fields { first, title, pages, words, paper: PaperFields::add_to(&form) });
    let remarks = form.note(widgets::paragraph(""));
    remarks.set_max_width_chars(24);
    remarks.add_css_class("error");

    let height = (f64::from(parent.height()) * PREVIEW_SHARE) as i32;
    // Any wider, and a sheet of A4 would make it grow to the screen's edge.
    let picture = gtk::Picture::builder().width_request(height * 7 / 10).height_request(height).build();
    widgets::set_name(&picture, &say!("sheet-preview"));
    let place = widgets::label_of(gtk::Label::builder().hexpand(true), "");
    let previewer = Rc::new(Previewer {
        fields: fields.clone(),
        picture,
        place,
        remarks,
        sheet: 0.into(),
        work: PreviewState::Idle.into(),
    });
    let side = widgets::column();
    let turning = widgets::row();
    turning.append(&previewer.turn_button("◀", &say!("sheet-previous"), -1));
    turning.append(&previewer.place);
    turning.append(&previewer.turn_button("▶", &say!("sheet-next"), 1));
    side.append(&previewer.picture);
    side.append(&turning);
    form.put_beside(&side);

    let [per_page, paper] = fields.paper.lists().map(|list| (list.upcast_ref::<gtk::Widget>(), "selected"));
    for (field, property) in [
        (fields.title.upcast_ref(), "text"),
        (fields.pages.upcast_ref(), "text"),
        (fields.words.upcast_ref(), "selected"),
        per_page,
        paper,
    ] {
        let previewer = Rc::downgrade(&previewer);
        field.connect_notify_local(Some(property), move |_, _| {
            if let Some(previewer) = previewer.upgrade() {
                previewer.refresh();
            }
        });
    }
    previewer.refresh();
    form.present(parent, &LESSON_SHEET.menu_label(), &say!("worksheet-make"), move || {
        previewer.fields.order().map(|sheet| Event::Files(FilesInput::LessonSheet(sheet))).map_err(|error| error.say())
    });
}
