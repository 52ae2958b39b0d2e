//! A notice beside the caption. It stays until it is answered, and takes neither the board nor the keys.

use std::cell::RefCell;

use gtk::pango::EllipsizeMode;
use gtk::prelude::*;

use super::sender::Sender;
use super::widgets;
use crate::app::{Answer, Event, Notice};
use crate::text::say;

pub struct NoticeCard {
    pub root: gtk::Box,
    text: gtk::Label,
    detail: gtk::Label,
    progress: gtk::ProgressBar,
    buttons: gtk::Box,
    answers: RefCell<Vec<(String, Answer)>>,
    sender: Sender,
}

impl NoticeCard {
    pub fn new(sender: &Sender) -> NoticeCard {
        let [text, detail] = [(2, EllipsizeMode::End), (2, EllipsizeMode::Middle)].map(|(lines, cut)| {
            let label = widgets::paragraph("");
            label.set_lines(lines);
            label.set_ellipsize(cut);
            label.set_max_width_chars(1);
            label
        });
        text.add_css_class("headline");
        let root = widgets::row();
        let progress = gtk::ProgressBar::new();
        let buttons = widgets::column();
        widgets::set_name(&progress, &say!("progress"));
        let words = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::Center)
            .hexpand(true)
            .build();
        words.append(&text);
        words.append(&detail);
        words.append(&progress);
        buttons.set_valign(gtk::Align::Center);
        root.add_css_class("notice");
        root.set_hexpand(false);
        root.set_visible(false);
        root.append(&words);
        root.append(&buttons);
        widgets::set_name(&root, &say!("notice"));
        NoticeCard { root, text, detail, progress, buttons, answers: RefCell::default(), sender: sender.clone() }
    }

    pub fn render(&self, notice: Option<&Notice>) {
        self.root.set_visible(notice.is_some());
        let Some(notice) = notice else { return };
        widgets::set_text(&self.text, &notice.text);
        widgets::show_text(&self.detail, Some(notice.detail.as_str()).filter(|detail| !detail.is_empty()));
        widgets::show_progress(&self.progress, notice.progress);
        if self.answers.replace(notice.answers.clone()) != notice.answers {
            widgets::empty(&self.buttons);
            for &(ref label, answer) in &notice.answers {
                self.buttons.append(&widgets::sending_button(label, &self.sender, move || Event::AnswerNotice(answer)));
            }
        }
    }
}
