//! Asking for the name of a group, a pupil or a sheet.

use gtk::prelude::*;

use super::form::Form;
use crate::app::class::commands::{RENAME_GROUP, RENAME_PUPIL, TICK_SHEET};
use crate::app::event::{ClassInput, NameOf};
use crate::school::Name;
use crate::text::{Reason, say};
use crate::ui::sender::Sender;

pub fn show(parent: &gtk::Window, of: NameOf, name: &str, sender: &Sender) {
    let (command, verb) = match of {
        NameOf::Group(_) => (RENAME_GROUP, say!("name-keep")),
        NameOf::Pupil(_) => (RENAME_PUPIL, say!("name-keep")),
        NameOf::NewSheet(_) => (TICK_SHEET, say!("class-begin")),
    };
    let form = Form::new(sender);
    let field = form.text(&say!("name-field"), name);
    field.set_width_chars(28);
    let typed = field.clone();
    form.present(parent, &command.label(), &verb, move || match Name::new(&typed.text()) {
        Ok(name) => Ok(ClassInput::Named(of, name).into()),
        Err(fault) => Err(fault.say()),
    });
    field.grab_focus();
}
