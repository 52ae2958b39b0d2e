//! The register's buttons. They send their commands themselves, since the teacher's own window has no actions.

use gtk::prelude::*;

use crate::app::event::{ClassInput, NamesPlace};
use crate::app::{Command, View};
use crate::ui::sender::Sender;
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

    pub fn style(&self, commands: &[Command], class: &str) {
        for (_, button) in self.0.iter().filter(|(command, _)| commands.contains(command)) {
            button.add_css_class(class);
        }
    }

    /// Lets long labels take several lines, in a narrow column.
    pub fn wrap_labels(&self) {
        for label in self.iter().filter_map(|button| button.child().and_downcast::<gtk::Label>()) {
            label.set_wrap(true);
            label.set_max_width_chars(1);
            label.set_justify(gtk::Justification::Center);
        }
    }

    pub fn render(&self, view: &View) {
        self.render_where(|command| view.allows(command));
    }

    pub fn render_where(&self, is_shown: impl Fn(Command) -> bool) {
        for (command, button) in &self.0 {
            button.set_visible(is_shown(*command));
        }
    }
}

/// With one screen, the teacher's own window would stand over a position that has gone on the wall, names and all.
pub fn make_way_for_the_wall(place: NamesPlace, sender: &Sender) {
    if place == NamesPlace::OwnWindow && screens::has_one_screen() {
        sender.send(ClassInput::HideNames(place));
    }
}
