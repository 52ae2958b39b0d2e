//! Typing a comment on the shown move.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::activities::game::commands::COMMENT;
use crate::app::event::GameInput;
use crate::text::say;
use crate::ui::dialogs::form::Form;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub fn show(parent: &gtk::Window, text: &str, sender: &Sender) {
    let editor = gtk::TextView::builder().wrap_mode(gtk::WrapMode::WordChar).accepts_tab(false).build();
    editor.add_css_class("editor");
    editor.buffer().set_text(text);
    widgets::set_name(&editor, &COMMENT.label());
    let scroller = widgets::scroller(&COMMENT.label(), &editor);
    scroller.set_has_frame(true);
    scroller.set_size_request(420, 160);
    let form = Form::new(sender);
    form.add(&say!("comment-on-move"), scroller);
    let buffer = editor.buffer();
    let typist = sender.clone();
    buffer.connect_changed(move |buffer| typist.send(GameInput::CommentTyped(words_in(buffer))));
    let is_kept = Rc::new(Cell::new(false));
    let keeps = is_kept.clone();
    form.present(parent, &COMMENT.label(), &say!("comment-keep"), move || {
        keeps.set(true);
        Ok(GameInput::Comment(words_in(&buffer)).into())
    });
    if let Some(dialog) = editor.root().and_downcast::<gtk::Window>() {
        let sender = sender.clone();
        dialog.connect_close_request(move |_| {
            if !is_kept.get() {
                sender.send(GameInput::CommentCancelled);
            }
            glib::Propagation::Proceed
        });
    }
    editor.grab_focus();
}

fn words_in(buffer: &gtk::TextBuffer) -> String {
    buffer.text(&buffer.start_iter(), &buffer.end_iter(), true).into()
}
