//! The maker's text fields. Each key goes to the app at once, so nothing typed is ever left in a widget.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::event::{Field, LessonsInput};
use crate::teach::lesson::page::{LONGEST_TEXT, LONGEST_TITLE};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct TextField {
    pub root: gtk::Box,
    label: gtk::Label,
    editor: TextWidget,
    /// Says why a text that is too long cannot be changed.
    refusal: gtk::Label,
    /// Whether the text is the app's own, which must not be sent back.
    is_filling: Rc<Cell<bool>>,
}

enum TextWidget {
    Line(gtk::Entry),
    Lines(gtk::TextView),
}

impl TextWidget {
    fn widget(&self) -> &gtk::Widget {
        match self {
            TextWidget::Line(entry) => entry.upcast_ref(),
            TextWidget::Lines(view) => view.upcast_ref(),
        }
    }
}

impl TextField {
    pub fn new(field: Field, name: &str, sender: &Sender) -> TextField {
        let is_filling = Rc::new(Cell::new(false));
        let sender = sender.clone();
        let is_own = is_filling.clone();
        let write = move |text: glib::GString| {
            if !is_own.get() {
                sender.send(LessonsInput::Write(field, text.into()));
            }
        };
        let root = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let label = widgets::line("");
        label.add_css_class("faint");
        root.append(&label);
        let longest = if field == Field::Title { LONGEST_TITLE } else { LONGEST_TEXT };
        let editor = match field {
            Field::Title | Field::MoveWords => {
                let entry = gtk::Entry::builder().max_length(longest as i32).enable_undo(false).build();
                entry.connect_changed(move |entry| write(entry.text()));
                entry.connect_activate(widgets::focus_board);
                root.append(&entry);
                TextWidget::Line(entry)
            }
            Field::Words | Field::Note => {
                let view = gtk::TextView::builder().wrap_mode(gtk::WrapMode::WordChar).accepts_tab(false).build();
                view.set_left_margin(6);
                view.set_right_margin(6);
                view.set_top_margin(6);
                limit(&view, is_filling.clone());
                view.buffer()
                    .connect_changed(move |buffer| write(buffer.text(&buffer.start_iter(), &buffer.end_iter(), true)));
                let scroller = widgets::scroller(name, &view);
                scroller.add_css_class("field");
                root.append(&scroller);
                TextWidget::Lines(view)
            }
        };
        // Letters that miss the field would choose pieces.
        let click = gtk::GestureClick::new();
        let target = editor.widget().clone();
        click.connect_released(move |_, _, _, _| {
            target.grab_focus();
        });
        label.add_controller(click);
        let refusal = widgets::paragraph(&say!("field-too-long", most = longest));
        refusal.add_css_class("warning");
        refusal.hide();
        root.append(&refusal);
        let field = TextField { root, label, editor, refusal, is_filling };
        field.rename(name);
        field
    }

    pub fn rename(&self, name: &str) {
        if self.label.text() != name {
            self.label.set_text(name);
            widgets::set_name(self.editor.widget(), name);
        }
    }

    pub fn set_too_long(&self, is_too_long: bool) {
        self.refusal.set_visible(is_too_long);
        match &self.editor {
            TextWidget::Line(entry) => entry.set_editable(!is_too_long),
            TextWidget::Lines(view) => view.set_editable(!is_too_long),
        }
    }

    pub fn fill(&self, text: &str) {
        self.is_filling.set(true);
        match &self.editor {
            TextWidget::Line(entry) => entry.set_text(text),
            TextWidget::Lines(view) => view.buffer().set_text(text),
        }
        self.is_filling.set(false);
    }
}

/// Has each button inside a widget end the typing in a panel's fields. A button takes no focus, so the next letter,
/// which is meant to choose a piece, would land in the field.
pub fn end_typing_at_buttons(widget: &gtk::Widget, panel: &gtk::Box) {
    if let Some(button) = widget.downcast_ref::<gtk::Button>() {
        let panel = panel.downgrade();
        button.connect_clicked(move |button| {
            if panel.upgrade().is_some_and(|panel| is_typed_in(&panel)) {
                widgets::focus_board(button);
            }
        });
    } else if !widget.is::<gtk::DropDown>() && !widget.is::<gtk::MenuButton>() {
        for child in std::iter::successors(widget.first_child(), WidgetExt::next_sibling) {
            end_typing_at_buttons(&child, panel);
        }
    }
}

fn is_typed_in(panel: &gtk::Box) -> bool {
    let focus = panel.root().and_then(|window| window.focus());
    focus.is_some_and(|focus| focus.is_ancestor(panel) && (focus.is::<gtk::Text>() || focus.is::<gtk::TextView>()))
}

/// Refuses what would make a text longer than its limit.
fn limit(view: &gtk::TextView, is_filling: Rc<Cell<bool>>) {
    let bell = view.downgrade();
    view.buffer().set_enable_undo(false);
    view.buffer().connect_insert_text(move |buffer, _, text| {
        if !is_filling.get() && buffer.char_count() as usize + text.chars().count() > LONGEST_TEXT {
            buffer.stop_signal_emission_by_name("insert-text");
            if let Some(view) = bell.upgrade() {
                view.error_bell();
            }
        }
    });
}
