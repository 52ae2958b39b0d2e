//! A question with a button for each answer. It is part of the window, so it works in full screen and by touch.

use std::cell::RefCell;

use gtk::prelude::*;

use super::sender::Sender;
use super::widgets;
use crate::app::{Event, Placement, Question};
use crate::text::say;

pub struct QuestionCard {
    pub root: gtk::Box,
    progress: gtk::ProgressBar,
    placement: Placement,
    shown: RefCell<Option<Question>>,
    sender: Sender,
}

impl QuestionCard {
    pub fn new(placement: Placement, sender: &Sender) -> QuestionCard {
        let root = widgets::column();
        root.add_css_class("question");
        root.set_visible(false);
        widgets::set_name(&root, &say!("question"));
        if placement == Placement::OverBoard {
            root.add_css_class("over");
            root.set_halign(gtk::Align::Center);
            root.set_valign(gtk::Align::Center);
        }
        let progress = gtk::ProgressBar::new();
        widgets::set_name(&progress, &say!("progress"));
        QuestionCard { root, progress, placement, shown: RefCell::default(), sender: sender.clone() }
    }

    pub fn render(&self, question: Option<&Question>) {
        let question = question.filter(|question| question.placement == self.placement);
        widgets::show_progress(&self.progress, question.and_then(|question| question.progress));
        // Progress alone must not rebuild a button that is being pressed.
        let wording = question.map(|question| Question { progress: None, ..question.clone() });
        if self.shown.replace(wording.clone()) == wording {
            return;
        }
        widgets::empty(&self.root);
        self.root.set_visible(question.is_some());
        let Some(question) = question else { return };
        let button = |&(ref label, answer): &(String, _)| {
            widgets::sending_button(label, &self.sender, move || Event::Answer(answer))
        };
        let buttons: Vec<_> = question.answers.iter().map(button).collect();
        // With a fixed width, the text's height is right however the card is measured.
        let text = widgets::paragraph(&question.text);
        text.set_width_chars(24);
        text.set_max_width_chars(24);
        self.root.append(&text);
        self.root.append(&self.progress);
        self.root.append(&widgets::button_row(&buttons));
        // An offer may come at any moment, and must not catch an Enter that was meant for the board.
        if self.placement == Placement::OverBoard
            && let Some(first) = buttons.first()
        {
            first.grab_focus();
        }
    }
}
