//! The maker's text fields. Each key goes to the app at once, so nothing typed is ever left in a widget.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::event::{Field, LessonsInput};
use crate::ui::sender::Sender;
use crate::ui::widgets;

/// In letters.
const LONGEST_TITLE: i32 = 200;
const LONGEST_TEXT: i32 = 10_000;

pub struct TextField {
    pub root: gtk::Box,
    label: gtk::Label,
    editor: Editor,
    /// The text is the app's own, and must not be sent back.
    is_filling: Rc<Cell<bool>>,
}

enum Editor {
    Line(gtk::Entry),
    Lines(gtk::TextView),
}

impl Editor {
    fn widget(&self) -> &gtk::Widget {
        match self {
            Editor::Line(entry) => entry.upcast_ref(),
            Editor::Lines(view) => view.upcast_ref(),
        }
    }
}

impl TextField {
    pub fn new(field: Field, name: &str, sender: &Sender) -> TextField {
        let is_filling = Rc::new(Cell::new(false));
        let (sender, is_own) = (sender.clone(), is_filling.clone());
        let write = move |text: glib::GString| {
            if !is_own.get() {
                sender.send(LessonsInput::Write(field, text.into()));
            }
        };
        let (root, label) = (gtk::Box::new(gtk::Orientation::Vertical, 0), widgets::line(""));
        label.add_css_class("faint");
        root.append(&label);
        let editor = match field {
            Field::Title | Field::MoveWords => {
                let longest = if field == Field::Title { LONGEST_TITLE } else { LONGEST_TEXT };
                let entry = gtk::Entry::builder().max_length(longest).enable_undo(false).build();
                entry.connect_changed(move |entry| write(entry.text()));
                entry.connect_activate(widgets::focus_board);
                root.append(&entry);
                Editor::Line(entry)
            }
            Field::Words | Field::Note => {
                let view = gtk::TextView::builder().wrap_mode(gtk::WrapMode::WordChar).accepts_tab(false).build();
                ["left-margin", "right-margin", "top-margin"].iter().for_each(|margin| view.set_property(margin, 6));
                limit(&view, is_filling.clone());
                view.buffer()
                    .connect_changed(move |buffer| write(buffer.text(&buffer.start_iter(), &buffer.end_iter(), true)));
                let scroller = widgets::scroller(name, &view);
                scroller.add_css_class("field");
                root.append(&scroller);
                Editor::Lines(view)
            }
        };
        // Letters that miss the field would choose pieces.
        let (click, target) = (gtk::GestureClick::new(), editor.widget().clone());
        click.connect_released(move |_, _, _, _| _ = target.grab_focus());
        label.add_controller(click);
        let field = TextField { root, label, editor, is_filling };
        field.rename(name);
        field
    }

    pub fn rename(&self, name: &str) {
        if self.label.text() != name {
            self.label.set_text(name);
            widgets::set_name(self.editor.widget(), name);
        }
    }

    pub fn fill(&self, text: &str) {
        self.is_filling.set(true);
        match &self.editor {
            Editor::Line(entry) => entry.set_text(text),
            Editor::Lines(view) => view.buffer().set_text(&text.replace("\n\n", "\n")),
        }
        self.is_filling.set(false);
    }
}

fn limit(view: &gtk::TextView, is_filling: Rc<Cell<bool>>) {
    let bell = view.downgrade();
    view.buffer().set_enable_undo(false);
    view.buffer().connect_insert_text(move |buffer, _, text| {
        if !is_filling.get() && buffer.char_count() as usize + text.chars().count() > LONGEST_TEXT as usize {
            buffer.stop_signal_emission_by_name("insert-text");
            bell.upgrade().iter().for_each(WidgetExt::error_bell);
        }
    });
}
