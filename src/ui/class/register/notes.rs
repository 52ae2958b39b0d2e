//! What a teacher wants to know first: who needs help, and the commonest mistake.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::View;
use crate::app::class::commands::{SHOW_MISTAKE, TEACH_AGAIN};
use crate::app::event::{ClassInput, NamesPlace};
use crate::app::view::{PupilTag, RegisterView};
use crate::board::Image;
use crate::text::say;
use crate::ui::class::buttons::{CommandButtons, make_way_for_the_wall};
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

/// Any more are only counted. The table shows them all.
const MOST_NAMED: usize = 6;

pub struct NotesStrip {
    pub root: gtk::Box,
    help: gtk::Box,
    shown: RefCell<Option<Vec<PupilTag>>>,
    mistake: gtk::Label,
    show: CommandButtons,
    sender: Sender,
}

impl NotesStrip {
    pub fn new(place: NamesPlace, sender: &Sender) -> NotesStrip {
        let strip = NotesStrip {
            root: gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .css_classes(["notes", "small-controls"])
                .build(),
            help: widgets::row(),
            shown: RefCell::default(),
            mistake: widgets::paragraph(""),
            show: CommandButtons::new(&[SHOW_MISTAKE, TEACH_AGAIN], sender),
            sender: sender.clone(),
        };
        strip.mistake.set_hexpand(true);
        strip.mistake.set_lines(2);
        strip.mistake.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let mistake = widgets::row();
        mistake.append(&strip.mistake);
        strip.show.append_to(&mistake);
        for button in strip.show.iter() {
            let sender = sender.clone();
            button.set_valign(gtk::Align::Center);
            button.connect_clicked(move |_| make_way_for_the_wall(place, &sender));
        }
        strip.root.append(&strip.help);
        strip.root.append(&mistake);
        strip
    }

    /// It stays while results are shown, so that the table does not move when its first note comes.
    pub fn render(&self, register: &RegisterView, view: &View) {
        self.root.set_visible(register.mistake.is_some());
        widgets::set_text(&self.mistake, register.mistake.as_deref().unwrap_or_default());
        self.show.render(view);
        if self.shown.replace(Some(register.needs_help.clone())).as_ref() == Some(&register.needs_help) {
            return;
        }
        widgets::empty(&self.help);
        let count = register.needs_help.len();
        let heading = gtk::Label::builder().css_classes(["key-name"]);
        self.help.append(&widgets::label_of(heading, &say!("needs-help", count = count)));
        for tag in register.needs_help.iter().take(MOST_NAMED) {
            self.help.append(&self.chip(tag));
        }
        if count > MOST_NAMED {
            self.help.append(&gtk::Label::new(Some(&format!("+{}", count - MOST_NAMED))));
        }
    }

    fn chip(&self, tag: &PupilTag) -> gtk::Button {
        let id = tag.id;
        let chip = widgets::sending_button(&tag.label, &self.sender, move || ClassInput::OpenPupil(id).into());
        let name = widgets::line(&tag.label);
        name.set_max_width_chars(14);
        let face = gtk::Box::default();
        face.append(&Sprite::new(Some(Image::Animal(tag.animal.kind()))));
        face.append(&name);
        chip.set_child(Some(&face));
        chip.set_css_classes(&["chip"]);
        widgets::set_name(&chip, &say!("pupil-in-need", name = &tag.label));
        chip
    }
}
