//! Asking for one number.

use gtk::prelude::*;

use super::form::Form;
use crate::app::Event;
use crate::ui::sender::Sender;

pub struct NumberForm {
    pub title: String,
    pub label: String,
    pub verb: String,
    /// The largest number that is allowed. The least is 1.
    pub most: usize,
    pub value: usize,
}

impl NumberForm {
    pub fn show(self, parent: &gtk::Window, sender: &Sender, event: fn(usize) -> Event) {
        let form = Form::new(sender);
        let field = form.number(&self.label, 1.0..=self.most as f64, self.value as f64);
        let number = field.clone();
        let accept = form.present(parent, &self.title, &self.verb, move || {
            number.update();
            Ok(event(number.value() as usize))
        });
        press_on_enter(&field, accept);
        field.grab_focus();
    }
}

/// Makes Enter press a button. A spin button has no `activates_default` in GTK 4.8, but its text has a signal.
fn press_on_enter(field: &gtk::SpinButton, button: gtk::Button) {
    if let Some(text) = field.delegate().and_downcast::<gtk::Text>() {
        let button = button.downgrade();
        text.connect_activate(move |_| {
            if let Some(button) = button.upgrade() {
                button.emit_clicked();
            }
        });
    }
}
