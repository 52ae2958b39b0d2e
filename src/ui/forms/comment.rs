//! Typing a comment on the shown move.

use gtk::prelude::*;

use super::Form;
use crate::app::Event;
use crate::ui::driver::Sender;
use crate::ui::widgets;

pub fn comment(parent: &gtk::Window, text: &str, sender: &Sender) {
    let editor = gtk::TextView::builder().wrap_mode(gtk::WrapMode::WordChar).accepts_tab(false).build();
    editor.add_css_class("editor");
    editor.buffer().set_text(text);
    widgets::set_name(&editor, "Comment");
    let scroller = widgets::scroller("Comment", &editor);
    scroller.set_has_frame(true);
    scroller.set_size_request(420, 160);
    let form = Form::new();
    form.add("On this move", scroller);
    let (buffer, sender) = (editor.buffer(), sender.clone());
    form.present(parent, "Comment", "Keep", move || {
        sender.send(Event::Comment(buffer.text(&buffer.start_iter(), &buffer.end_iter(), true).into()));
        Ok(())
    });
    editor.grab_focus();
}
