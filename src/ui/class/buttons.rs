//! The register's buttons. They send their commands themselves, since the teacher's own window has no actions.

use gtk::prelude::*;

use crate::app::event::{ClassInput, NamesPlace};
use crate::app::view::PictureButton;
use crate::app::{Command, Kind, View};
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::{screens, widgets};

/// Buttons of which each is shown while its command makes sense.
pub struct CommandButtons(Vec<(Command, gtk::Button)>);

impl CommandButtons {
    pub fn new(commands: &[Command], sender: &Sender) -> CommandButtons {
        let button =
            |&command: &Command| (command, widgets::sending_button(&command.label(), sender, move || command.into()));
        CommandButtons(commands.iter().map(button).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &gtk::Button> {
        self.0.iter().map(|(_, button)| button)
    }

    pub fn append_to(&self, parent: &gtk::Box) {
        for button in self.iter() {
            parent.append(button);
        }
    }

    pub fn in_a_row(&self) -> gtk::Box {
        widgets::button_row(&Vec::from_iter(self.iter().cloned()))
    }

    pub fn style(&self, commands: &[Command], class: &str) {
        for (_, button) in self.0.iter().filter(|(command, _)| commands.contains(command)) {
            button.add_css_class(class);
        }
    }

    /// Lets long labels take several lines, in a narrow column.
    pub fn wrap_labels(&self) {
        for button in self.iter() {
            widgets::wrap_label(button);
        }
    }

    pub fn render(&self, view: &View) {
        self.render_where(|command| view.allows(command));
        self.light(view);
    }

    /// For a form, where a button that makes no sense keeps its place.
    pub fn render_in_place(&self, view: &View) {
        for (command, button) in &self.0 {
            button.set_sensitive(view.allows(*command));
        }
        self.light(view);
    }

    fn light(&self, view: &View) {
        for (command, button) in &self.0 {
            widgets::light(button, view.is_on(*command));
            if command.kind == Kind::Setting {
                let label = format!("{} {}", if view.is_on(*command) { '☑' } else { '☐' }, command.label());
                if button.label().as_deref() != Some(&label) {
                    button.set_label(&label);
                    widgets::set_name(button, &command.label());
                }
            }
        }
    }

    pub fn render_where(&self, is_shown: impl Fn(Command) -> bool) {
        for (command, button) in &self.0 {
            button.set_visible(is_shown(*command));
        }
    }
}

/// A picture with its words, beside it or under it.
pub fn face_button(button: &PictureButton, class: &str, orientation: gtk::Orientation, sender: &Sender) -> gtk::Button {
    let input = button.input;
    let widget = widgets::sending_button(&button.face.label, sender, move || input.into());
    let picture = Sprite::new(Some(button.face.image));
    let words = widgets::line(&button.face.label);
    if orientation == gtk::Orientation::Vertical {
        picture.set_vexpand(true);
        words.set_xalign(0.5);
        words.set_max_width_chars(4);
        words.set_wrap(true);
        words.set_lines(2);
        words.set_justify(gtk::Justification::Center);
    } else {
        words.set_max_width_chars(80);
    }
    let face = gtk::Box::new(orientation, 0);
    face.append(&picture);
    face.append(&words);
    widget.set_child(Some(&face));
    widget.set_css_classes(&[class]);
    widgets::light(&widget, button.is_current);
    widgets::set_name(&widget, &button.face.label);
    widget
}

/// With one screen, the teacher's own window would stand over a position that has gone on the wall, names and all.
pub fn make_way_for_the_wall(place: NamesPlace, sender: &Sender) {
    if place == NamesPlace::OwnWindow && screens::has_one_screen() {
        sender.send(ClassInput::HideNames(place));
    }
}
