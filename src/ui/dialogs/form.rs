//! A dialog that gathers a few choices, and sends them as one event.

use gtk::prelude::*;

use crate::app::Event;
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::widgets;

/// A table of labelled fields.
pub struct Form {
    body: gtk::Box,
    table: gtk::Grid,
    rows: std::cell::Cell<i32>,
    sender: Sender,
}

impl Form {
    pub fn new(sender: &Sender) -> Form {
        let body = gtk::Box::builder().css_classes(["form"]).build();
        let table = gtk::Grid::builder().css_classes(["form"]).build();
        body.append(&table);
        Form { body, table, rows: 0.into(), sender: sender.clone() }
    }

    pub fn put_beside(&self, widget: &impl IsA<gtk::Widget>) {
        self.body.append(widget);
    }

    pub fn add<W: IsA<gtk::Widget>>(&self, label: &str, field: W) -> W {
        let row = self.rows.replace(self.rows.get() + 1);
        let caption = gtk::Label::builder().label(label).xalign(1.0).build();
        field.bind_property("visible", &caption, "visible").sync_create().build();
        widgets::set_name(field.upcast_ref::<gtk::Widget>(), label);
        field.set_hexpand(true);
        self.table.attach(&caption, 0, row, 1, 1);
        self.table.attach(&field, 1, row, 1, 1);
        field
    }

    /// Puts words under the last field.
    pub fn note(&self, words: gtk::Label) -> gtk::Label {
        self.table.attach(&words, 1, self.rows.replace(self.rows.get() + 1), 1, 1);
        words
    }

    pub fn choice(&self, label: &str, options: &[impl AsRef<str>], chosen: usize) -> gtk::DropDown {
        let list = widgets::drop_down(label, options);
        list.set_selected(chosen as u32);
        self.add(label, list)
    }

    pub fn number(&self, label: &str, range: std::ops::RangeInclusive<f64>, value: f64) -> gtk::SpinButton {
        let field = gtk::SpinButton::with_range(*range.start(), *range.end(), 1.0);
        field.set_value(value);
        self.add(label, field)
    }

    pub fn text(&self, label: &str, value: &str) -> gtk::Entry {
        self.add(label, gtk::Entry::builder().text(value).activates_default(true).max_length(1000).build())
    }

    /// Shows the form, and gives the button that accepts it. `on_accept` may refuse the choices with a sentence, which
    /// keeps the form open.
    pub fn present(
        self,
        parent: &gtk::Window,
        title: &str,
        verb: &str,
        on_accept: impl Fn() -> Result<Event, String> + 'static,
    ) -> gtk::Button {
        let accept = gtk::Button::builder().label(verb).css_classes(["suggested-action", "text-button"]).build();
        widgets::set_name(&accept, verb);
        let buttons = widgets::button_row(&[widgets::close_button(&say!("cancel")), accept.clone()]);
        buttons.set_halign(gtk::Align::End);
        let complaint = widgets::paragraph("");
        complaint.add_css_class("error");
        complaint.set_max_width_chars(30);
        complaint.set_visible(false);
        let page = widgets::column();
        page.append(&self.body);
        page.append(&complaint);
        page.append(&buttons);
        let dialog = widgets::dialog(parent, title, &page);
        dialog.set_resizable(false);
        dialog.set_default_widget(Some(&accept));
        accept.connect_clicked(move |button| match on_accept() {
            Ok(event) => {
                // First, since the event may open another dialog.
                let _ = button.activate_action("window.close", None);
                self.sender.send(event);
            }
            Err(reason) => widgets::show_text(&complaint, Some(&reason)),
        });
        accept.grab_focus();
        dialog.present();
        accept
    }
}
