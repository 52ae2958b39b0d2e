//! Small builders that keep controls alike.

use gtk::prelude::*;

use super::actions;
use super::sender::Sender;
use super::sprite::Sprite;
use crate::app::{Command, Event};
use crate::board::Image;
use crate::text::say;

pub const SQUARE_CLASS: &str = "square";
/// The CSS class of an entry that leaves the shortcuts alone while it is empty.
pub const STANDBY_ENTRY_CLASS: &str = "standby";
/// The text of a label with nothing to say. A screen reader calls a label that is made empty "GtkLabel".
pub const BLANK: &str = " ";
const LONGEST_PROSE: usize = 5000;
/// In pixels. A longer list of buttons scrolls.
const LONGEST_LIST: i32 = 480;

pub fn set_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

fn set_name_inside_too(widget: &gtk::Widget, name: &str) {
    if let Some(child) = widget.first_child() {
        set_name(&child, name);
    }
    set_name(widget, name);
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_on: bool) {
    if is_on { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

/// Sets a label's text only if it has changed, so that nothing is redrawn or read aloud again.
pub fn set_text(label: &gtk::Label, text: &str) {
    if label.text() != text {
        label.set_text(text);
    }
}

fn spaced(orientation: gtk::Orientation) -> gtk::Box {
    let container = gtk::Box::new(orientation, 0);
    container.add_css_class("spaced");
    container
}

pub fn column() -> gtk::Box {
    spaced(gtk::Orientation::Vertical)
}

pub fn row() -> gtk::Box {
    spaced(gtk::Orientation::Horizontal)
}

/// An overlay with the role of a group, since a screen reader would otherwise call it "GtkOverlay".
pub fn overlay(child: &impl IsA<gtk::Widget>) -> gtk::Overlay {
    gtk::Overlay::builder().child(child).accessible_role(gtk::AccessibleRole::Group).build()
}

/// A row of buttons of one width.
pub fn button_row(buttons: &[gtk::Button]) -> gtk::Box {
    let row = row();
    row.set_homogeneous(true);
    for button in buttons {
        row.append(button);
    }
    row
}

/// A row of buttons that each take what their label needs, and share the rest.
pub fn sharing_row(buttons: &[gtk::Button]) -> gtk::Box {
    let row = button_row(buttons);
    row.set_homogeneous(false);
    for button in buttons {
        button.set_hexpand(true);
    }
    row
}

/// Makes a button a control. A click on it leaves the focus on the board, so that Space still pauses.
pub fn as_control(button: &impl IsA<gtk::Button>, label: &str) {
    let button = button.as_ref();
    button.set_label(label);
    set_name(button, label);
    button.add_css_class("control");
    button.set_focus_on_click(false);
}

pub fn button(command: Command) -> gtk::Button {
    let button = gtk::Button::builder().action_name(actions::name(command)).build();
    as_control(&button, &command.label());
    button
}

/// Gives a command's button a picture, before its label if it has `words`.
pub fn picture_button(image: Image, command: Command, words: Option<&str>) -> gtk::Button {
    let button = button(command);
    let face = gtk::Box::builder().halign(gtk::Align::Center).build();
    face.append(&Sprite::new(Some(image)));
    match words {
        Some(words) => face.append(&label_of(gtk::Label::builder(), words)),
        None => button.set_tooltip_text(Some(&command.label())),
    }
    button.set_child(Some(&face));
    button.add_css_class("pictured");
    set_name(&button, &command.label());
    button
}

/// Moves a widget from one box to the end of another.
pub fn move_into(parent: &gtk::Box, child: &impl IsA<gtk::Widget>) {
    if let Some(earlier) = child.parent().and_downcast::<gtk::Box>() {
        earlier.remove(child);
    }
    parent.append(child);
}

/// A button that shows a sign, and keeps the label for its name and its tooltip.
pub fn sign_button(sign: &str, command: Command) -> gtk::Button {
    let button = button(command);
    button.set_label(sign);
    set_name(&button, &command.label());
    button.set_tooltip_text(Some(&command.label()));
    button
}

pub fn drop_down(name: &str, options: &[impl AsRef<str>]) -> gtk::DropDown {
    let list = gtk::DropDown::from_strings(&options.iter().map(AsRef::as_ref).collect::<Vec<_>>());
    // The button inside is what takes the focus.
    set_name_inside_too(list.upcast_ref(), name);
    list
}

pub fn toggle(command: Command) -> gtk::ToggleButton {
    let button = gtk::ToggleButton::builder().action_name(actions::name(command)).build();
    as_control(&button, &command.label());
    button
}

/// Toggles of which one is on.
pub fn linked(toggles: &[gtk::ToggleButton]) -> gtk::Box {
    let row = gtk::Box::builder().css_classes(["linked"]).homogeneous(true).hexpand(true).build();
    for toggle in toggles {
        row.append(toggle);
    }
    row
}

/// A button for what is no command, such as an answer.
pub fn sending_button(label: &str, sender: &Sender, event: impl Fn() -> Event + 'static) -> gtk::Button {
    let button = gtk::Button::new();
    let sender = sender.clone();
    as_control(&button, label);
    button.connect_clicked(move |button| {
        close_list_around(button);
        sender.send(event());
    });
    button
}

/// Gives a button a label that ends in an ellipsis, for a text of any length.
pub fn shorten_label(button: &impl IsA<gtk::Button>, letters: i32) {
    if let Some(label) = button.as_ref().child().and_downcast::<gtk::Label>() {
        label.set_ellipsize(gtk::pango::EllipsizeMode::End);
        label.set_max_width_chars(letters);
    }
}

/// Lets a long label take several lines.
pub fn wrap_label(button: &gtk::Button) {
    if let Some(label) = button.child().and_downcast::<gtk::Label>() {
        label.set_wrap(true);
        label.set_max_width_chars(1);
        label.set_justify(gtk::Justification::Center);
    }
}

/// A button with a list of other buttons under it. The list closes when one of those is pressed.
pub struct ButtonList {
    pub root: gtk::MenuButton,
    list: gtk::Box,
    words: gtk::Label,
}

impl ButtonList {
    pub fn new(label: &str) -> ButtonList {
        let list = column();
        let scroller = scroller(label, &list);
        scroller.set_propagate_natural_height(true);
        scroller.set_propagate_natural_width(true);
        scroller.set_max_content_height(LONGEST_LIST);
        let popover = gtk::Popover::builder().child(&scroller).has_arrow(false).build();
        popover.connect_closed(return_focus);
        let root = gtk::MenuButton::builder().css_classes(["control"]).focus_on_click(false).popover(&popover).build();
        let words = line("");
        words.set_ellipsize(gtk::pango::EllipsizeMode::Middle);
        words.set_max_width_chars(14);
        words.set_xalign(0.5);
        root.set_child(Some(&words));
        let button = ButtonList { root, list, words };
        button.relabel(label);
        button
    }

    /// As a field of a form, where there is room for a long label.
    pub fn wide(label: &str) -> ButtonList {
        let button = ButtonList::new(label);
        button.words.set_max_width_chars(60);
        button
    }

    pub fn relabel(&self, label: &str) {
        self.words.set_text(&format!("{label} ▾"));
        self.words.set_width_chars(label.chars().count().min(8) as i32 + 1);
        set_name(&self.root, label);
    }

    pub fn add(&self, button: &impl IsA<gtk::Button>) {
        self.list.append(button.as_ref());
    }

    pub fn clear(&self) {
        empty(&self.list);
    }
}

/// Closes the list that a button is in, if any. It comes first, since the press may open a dialog or replace the list.
fn close_list_around(button: &gtk::Button) {
    if let Some(list) = button.ancestor(gtk::Popover::static_type()).and_downcast::<gtk::Popover>() {
        list.popdown();
        focus_board(&list);
    }
}

/// Gives the focus back to the board. GTK leaves it on the menu's button, where Space would open that and not pause.
pub fn return_focus(closed: &gtk::Popover) {
    let closed = closed.clone();
    glib::idle_add_local_once(move || {
        let focus = closed.root().and_then(|window| window.focus());
        if let Some(widget) = focus.filter(|widget| widget.ancestor(gtk::MenuButton::static_type()).is_some()) {
            focus_board(&widget);
        }
    });
}

pub fn focus_board(from: &impl IsA<gtk::Widget>) {
    // A widget in another window has no board to go to.
    let _ = from.activate_action(actions::FOCUS_BOARD, None);
}

/// Marks the one of a list that is on the board.
pub fn light(widget: &(impl IsA<gtk::Widget> + IsA<gtk::Accessible>), is_current: bool) {
    if widget.has_css_class("current") != is_current {
        set_class(widget, "current", is_current);
        widget.update_state(&[gtk::accessible::State::Selected(Some(is_current))]);
    }
}

pub fn show_progress(bar: &gtk::ProgressBar, progress: Option<f32>) {
    bar.set_visible(progress.is_some());
    bar.set_fraction(progress.unwrap_or(0.0).into());
}

pub fn relabel(button: &gtk::Button, label: &str) {
    if button.label().as_deref() != Some(label) {
        button.set_label(label);
        set_name(button, label);
    }
}

/// A modal window that Escape closes.
pub fn dialog(parent: &impl IsA<gtk::Window>, title: &str, content: &impl IsA<gtk::Widget>) -> gtk::Window {
    let dialog = gtk::Window::builder().title(title).modal(true).destroy_with_parent(true).child(content).build();
    dialog.set_transient_for(Some(parent));
    set_name(&dialog, title);
    content.add_css_class("page");
    content.add_css_class("dialog");
    let shortcuts = gtk::ShortcutController::new();
    shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
    let escape = gtk::KeyvalTrigger::new(gtk::gdk::Key::Escape, gtk::gdk::ModifierType::empty());
    shortcuts.add_shortcut(gtk::Shortcut::new(Some(escape), Some(gtk::NamedAction::new("window.close"))));
    dialog.add_controller(shortcuts);
    dialog
}

pub fn close_button(label: &str) -> gtk::Button {
    let button = gtk::Button::builder().label(label).action_name("window.close").build();
    set_name(&button, label);
    button
}

/// Builds a label. Only a change of text names one, so it starts as a blank.
pub fn label_of(builder: gtk::builders::LabelBuilder, text: &str) -> gtk::Label {
    let label = builder.label(BLANK).build();
    label.set_text(text);
    label
}

/// Text that wraps, and starts at the left.
pub fn paragraph(text: &str) -> gtk::Label {
    let wrap_mode = gtk::pango::WrapMode::WordChar;
    label_of(gtk::Label::builder().wrap(true).wrap_mode(wrap_mode).xalign(0.0).max_width_chars(60), text)
}

/// An empty paragraph of a CSS class.
pub fn styled_paragraph(class: &str) -> gtk::Label {
    let label = paragraph("");
    label.add_css_class(class);
    label.set_yalign(0.0);
    label
}

/// Text that ends in an ellipsis where it has no room.
pub fn line(text: &str) -> gtk::Label {
    label_of(gtk::Label::builder().xalign(0.0).ellipsize(gtk::pango::EllipsizeMode::End).max_width_chars(1), text)
}

/// Shows text from a file, of any length, and says whether it has changed.
pub fn show_prose(label: &gtk::Label, text: &str) -> bool {
    // Laying out a whole book would freeze the window, and no class could read it.
    let text: String = text.chars().take(LONGEST_PROSE).collect();
    let is_news = label.text() != text;
    set_text(label, &text);
    is_news
}

pub fn empty(container: &gtk::Box) {
    while let Some(child) = container.first_child() {
        container.remove(&child);
    }
}

/// Empties a grid, which keeps room for so many columns and rows.
pub fn clear_grid(grid: &gtk::Grid, columns: usize, rows: usize) {
    while let Some(child) = grid.first_child() {
        grid.remove(&child);
    }
    let floor = gtk::Box::builder().can_target(false).accessible_role(gtk::AccessibleRole::Presentation).build();
    grid.attach(&floor, 0, 0, columns as i32, rows as i32);
}

/// Shows one of a holder's children, and adds it first if it is new.
pub fn show_only(holder: &gtk::Box, shown: &gtk::Widget) {
    if shown.parent().is_none() {
        holder.append(shown);
    }
    for child in std::iter::successors(holder.first_child(), gtk::Widget::next_sibling) {
        child.set_visible(child == *shown);
    }
}

/// Shows a text, or hides the label if there is none.
pub fn show_text(label: &gtk::Label, text: Option<&str>) {
    set_text(label, text.unwrap_or_default());
    label.set_visible(text.is_some());
}

/// A window that scrolls up and down only.
pub fn scroller(name: &str, child: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    let scroller =
        gtk::ScrolledWindow::builder().child(child).hscrollbar_policy(gtk::PolicyType::Never).vexpand(true).build();
    set_name(&scroller, name);
    for bar in [scroller.hscrollbar(), scroller.vscrollbar()] {
        // A screen reader meets the range inside the bar too.
        set_name_inside_too(&bar, &say!("scroll-bar"));
    }
    scroller
}
