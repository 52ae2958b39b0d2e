//! The form that takes a class list: what is typed on the left, and what was understood on the right.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::Event;
use crate::app::class::commands::{ADD_PUPILS, NEW_GROUP, OPEN_LIST};
use crate::app::event::{ClassInput, EnrolInput, Namesakes};
use crate::app::view::{EnrolView, FilledFields};
use crate::school::{LONGEST_NAME, NameOrder};
use crate::text::say;
use crate::ui::screens::OneScreenWarning;
use crate::ui::sender::Sender;
use crate::ui::widgets;

/// A longer text would hold up the window, and no class list is so long.
const LONGEST_TEXT: i32 = 100_000;

pub struct EnrolDialog {
    pub window: gtk::Window,
    title: gtk::Entry,
    text: gtk::TextBuffer,
    /// Whether the fields are being set from the view, which is nothing that the teacher has typed.
    is_filling: Rc<Cell<bool>>,
    heading: gtk::Label,
    names: gtk::Label,
    notes: gtk::Label,
    swap: gtk::ToggleButton,
    namesakes: gtk::ToggleButton,
    complaint: gtk::Label,
    save: gtk::Button,
    filled: RefCell<Option<(u32, FilledFields)>>,
}

fn input(input: EnrolInput) -> Event {
    ClassInput::Enrol(input).into()
}

fn heading(text: &str) -> gtk::Label {
    let label = widgets::paragraph(text);
    label.set_max_width_chars(1);
    label.add_css_class("key-name");
    label
}

impl EnrolDialog {
    pub fn new(form: &EnrolView, parent: &gtk::Window, sender: &Sender) -> EnrolDialog {
        let page = widgets::column();
        let command = if form.group.is_some() { ADD_PUPILS } else { NEW_GROUP };
        let dialog = EnrolDialog {
            window: widgets::dialog(parent, &command.label(), &page),
            title: gtk::Entry::builder().max_length(LONGEST_NAME as i32).hexpand(true).build(),
            text: gtk::TextBuffer::default(),
            is_filling: Rc::default(),
            heading: heading(""),
            names: widgets::styled_paragraph("understood"),
            notes: widgets::styled_paragraph("faint"),
            swap: gtk::ToggleButton::new(),
            namesakes: gtk::ToggleButton::new(),
            complaint: widgets::styled_paragraph("error"),
            save: gtk::Button::new(),
            filled: RefCell::default(),
        };
        let typing =
            gtk::TextView::builder().buffer(&dialog.text).accepts_tab(false).wrap_mode(gtk::WrapMode::WordChar).build();
        dialog.fill(&page, &typing, sender);
        dialog.connect(sender);
        dialog.window.set_default_size(parent.width() * 3 / 4, parent.height() * 5 / 6);
        dialog.window.present();
        if let Some(group) = &form.group {
            dialog.title.set_text(group);
            dialog.title.set_sensitive(false);
            typing.grab_focus();
        } else {
            dialog.title.grab_focus();
        }
        dialog.title.connect_activate(move |_| {
            typing.grab_focus();
        });
        dialog
    }

    fn fill(&self, page: &gtk::Box, typing: &gtk::TextView, sender: &Sender) {
        let warning = OneScreenWarning::new();
        warning.render();
        let top = widgets::row();
        widgets::set_name(&self.title, &say!("enrol-group-name"));
        self.title.set_placeholder_text(Some(&say!("enrol-group-example")));
        top.append(&gtk::Label::new(Some(&say!("enrol-group-name"))));
        top.append(&self.title);

        widgets::set_name(typing, &say!("enrol-names"));
        typing.add_css_class("editor");
        let field = widgets::scroller(&say!("enrol-typing"), typing);
        field.add_css_class("field");
        let left = widgets::column();
        left.append(&heading(&say!("enrol-typing")));
        left.append(&field);
        left.append(&widgets::sending_button(&OPEN_LIST.label(), sender, || OPEN_LIST.into()));

        let understood = widgets::column();
        understood.append(&self.notes);
        understood.append(&self.names);
        self.notes.add_css_class("advice");
        self.notes.set_max_width_chars(1);
        self.names.set_max_width_chars(1);
        widgets::as_control(&self.swap, &say!("enrol-swap"));
        widgets::as_control(&self.namesakes, widgets::BLANK);
        let right = widgets::column();
        right.append(&self.heading);
        right.append(&widgets::scroller(&say!("enrol-understood"), &understood));
        right.append(&self.swap);
        right.append(&self.namesakes);

        let halves = widgets::row();
        halves.set_homogeneous(true);
        halves.append(&left);
        halves.append(&right);
        widgets::as_control(&self.save, &say!("enrol-save"));
        self.save.add_css_class("suggested-action");
        let buttons = widgets::button_row(&[widgets::close_button(&say!("cancel")), self.save.clone()]);
        buttons.set_halign(gtk::Align::End);
        page.append(&warning.root);
        page.append(&top);
        page.append(&halves);
        page.append(&self.complaint);
        page.append(&buttons);
    }

    fn connect(&self, sender: &Sender) {
        let typist = sender.clone();
        let is_filling = self.is_filling.clone();
        self.text.connect_changed(move |text| {
            if !is_filling.get() {
                typist.send(input(EnrolInput::Typed(text.text(&text.start_iter(), &text.end_iter(), true).into())));
            }
        });
        let complaint = self.complaint.clone();
        self.text.connect_insert_text(move |text, _, more| {
            if text.char_count().saturating_add(more.len().try_into().unwrap_or(i32::MAX)) > LONGEST_TEXT {
                text.stop_signal_emission_by_name("insert-text");
                widgets::show_text(&complaint, Some(&say!("enrol-too-long", most = LONGEST_TEXT as u32)));
            }
        });
        let swapper = sender.clone();
        self.swap.connect_clicked(move |swap| {
            swapper.send(input(EnrolInput::Order(if swap.is_active() {
                NameOrder::Swapped
            } else {
                NameOrder::AsWritten
            })));
        });
        let adder = sender.clone();
        self.namesakes.connect_clicked(move |all| {
            adder.send(input(EnrolInput::Namesakes(if all.is_active() {
                Namesakes::Added
            } else {
                Namesakes::LeftOut
            })));
        });
        let saver = sender.clone();
        let title = self.title.clone();
        self.save.connect_clicked(move |_| saver.send(input(EnrolInput::Save(title.text().into()))));
        let closer = sender.clone();
        self.window.connect_close_request(move |_| {
            closer.send(input(EnrolInput::Cancel));
            glib::Propagation::Stop
        });
    }

    pub fn render(&self, form: &EnrolView) {
        if self.filled.replace(form.filled.clone()) != form.filled
            && let Some((_, FilledFields { title, text })) = &form.filled
        {
            self.is_filling.set(true);
            self.text.set_text(text);
            self.is_filling.set(false);
            if self.title.text().is_empty() {
                self.title.set_text(title);
            }
        }
        let lines: Vec<String> = (1..).zip(&form.names).map(|(number, name)| format!("{number}. {name}")).collect();
        widgets::set_text(&self.heading, &say!("enrol-count", count = form.names.len()));
        widgets::set_text(&self.names, &lines.join("\n"));
        widgets::show_text(&self.notes, Some(form.notes.join("\n")).filter(|notes| !notes.is_empty()).as_deref());
        self.swap.set_visible(form.order.is_some());
        self.swap.set_active(form.order == Some(NameOrder::Swapped));
        self.namesakes.set_visible(form.namesakes > 0);
        widgets::relabel(self.namesakes.upcast_ref(), &say!("enrol-namesakes", count = form.namesakes));
        widgets::show_text(&self.complaint, form.complaint.as_deref());
        self.save.set_sensitive(!form.is_busy);
    }
}
