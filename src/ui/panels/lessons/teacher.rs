//! The window for the teacher's own screen: the note, the answer and the next page.

use gtk::prelude::*;

use crate::app::activities::lessons::commands::{SHOW_ME, TEACHERS_WINDOW};
use crate::app::steps::{BACK, HINT, NEXT};
use crate::app::view::{LessonView, TeacherView};
use crate::app::{Command, View};
use crate::text::say;
use crate::ui::mini_board::MiniBoard;
use crate::ui::screens::OneScreenWarning;
use crate::ui::sender::Sender;
use crate::ui::{keys, widgets};

pub struct TeacherWindow {
    window: gtk::Window,
    warning: OneScreenWarning,
    title: gtk::Label,
    note: gtk::Label,
    answer: gtk::Label,
    board: MiniBoard,
    coming: gtk::Label,
    coming_board: MiniBoard,
    buttons: [(Command, gtk::Button); 4],
}

fn section(heading: &str, parts: &[&gtk::Widget]) -> gtk::Box {
    let section = widgets::column();
    section.append(&gtk::Label::builder().label(heading).xalign(0.0).css_classes(["faint"]).build());
    for part in parts {
        section.append(*part);
    }
    section
}

impl TeacherWindow {
    pub fn new(sender: &Sender) -> TeacherWindow {
        let title = widgets::line("");
        let [note, answer, coming] = [""; 3].map(widgets::paragraph);
        let board = MiniBoard::new();
        let coming_board = MiniBoard::new();
        let page = widgets::column();
        let boards = widgets::row();
        let buttons = [BACK, HINT, SHOW_ME, NEXT]
            .map(|command| (command, widgets::sending_button(&command.label(), sender, move || command.into())));
        title.add_css_class("lesson-title");
        note.set_yalign(0.0);
        for label in [&answer, &coming] {
            label.set_lines(3);
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
            label.set_yalign(0.0);
            label.add_css_class("under-board");
        }
        let notes = widgets::scroller(&say!("teachers-note"), &note);
        notes.add_css_class("comment");
        boards.set_homogeneous(true);
        boards.set_height_request(340);
        boards.append(&section(&say!("teachers-key"), &[board.upcast_ref(), answer.upcast_ref()]));
        boards.append(&section(&say!("teachers-coming"), &[coming_board.upcast_ref(), coming.upcast_ref()]));
        page.set_css_classes(&["page", "teacher"]);
        let warning = OneScreenWarning::new();
        page.append(&warning.root);
        page.append(&title);
        page.append(&section(&say!("teachers-note"), &[notes.upcast_ref()]));
        page.append(&boards);
        page.append(&widgets::button_row(&buttons.clone().map(|(_, button)| button)));

        let name = TEACHERS_WINDOW.label();
        let window = gtk::Window::builder().title(&name).default_width(760).default_height(700).child(&page).build();
        widgets::set_name(&window, &name);
        // The remote works whichever window has the keyboard.
        keys::attach(&window, sender);
        let sender = sender.clone();
        window.connect_close_request(move |_| {
            sender.send(TEACHERS_WINDOW);
            glib::Propagation::Stop
        });
        TeacherWindow { window, warning, title, note, answer, board, coming, coming_board, buttons }
    }

    pub fn render(&self, lesson: &LessonView, teacher: &TeacherView, view: &View) {
        let TeacherView { note, answer, board, coming } = teacher;
        widgets::show_prose(&self.title, &lesson.title);
        widgets::show_prose(&self.note, &if note.is_empty() { say!("teachers-no-note") } else { note.clone() });
        widgets::show_prose(&self.answer, answer);
        widgets::show_prose(
            &self.coming,
            &coming.as_ref().map_or_else(|| say!("teachers-no-page"), |page| page.title.clone()),
        );
        self.board.show_scene(Some(board));
        self.coming_board.show_scene(coming.as_ref().map(|page| &page.scene));
        for (command, button) in &self.buttons {
            button.set_sensitive(view.allows(*command));
        }
        self.warning.render();
        self.window.set_visible(true);
    }

    pub fn hide(&self) {
        self.window.set_visible(false);
    }
}
