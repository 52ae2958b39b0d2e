//! The goal, the score and the buttons beside a game for one.

use gtk::prelude::*;

use super::SidePanel;
use crate::app::View;
use crate::app::activities::solo::{FIND_IT, LEAVE_SOLO, NAME_IT, NAMED, START_AGAIN, START_RACE};
use crate::app::steps::{HINT, PAUSE, UNDO};
use crate::app::view::SoloView;
use crate::teach::practice::Practice;
use crate::text::practice;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct SoloPanel {
    root: gtk::Box,
    title: gtk::Label,
    goal: gtk::Label,
    tally: gtk::Label,
    standing: gtk::Label,
    puzzle_buttons: gtk::Box,
    race_buttons: gtk::Box,
    start: gtk::Button,
    named: gtk::Button,
}

impl SidePanel for SoloPanel {
    type Data = SoloView;
    const ARRANGEMENT: Arrangement = Arrangement::WidePanel;

    fn new(_: &Sender) -> SoloPanel {
        let [title, goal] = ["lesson-title", "prompt"].map(widgets::styled_paragraph);
        let [tally, standing] =
            ["huge", "par"].map(|class| widgets::label_of(gtk::Label::builder().css_classes([class]), ""));
        let root = widgets::column();
        let race_buttons = widgets::column();
        let puzzle_buttons = widgets::button_row(&[HINT, UNDO].map(widgets::button));
        let [start, named] = [START_RACE, NAMED].map(widgets::button);
        for button in [&start, &named] {
            button.add_css_class("suggested-action");
            race_buttons.append(button);
        }
        race_buttons.append(&widgets::button(PAUSE));
        race_buttons.append(&widgets::linked(&[NAME_IT, FIND_IT].map(widgets::toggle)));
        tally.set_vexpand(true);
        standing.set_justify(gtk::Justification::Center);
        for label in [&title, &goal, &tally, &standing] {
            root.append(label);
        }
        for buttons in [&puzzle_buttons, &race_buttons] {
            buttons.add_css_class("large");
            root.append(buttons);
        }
        root.append(&widgets::sharing_row(&[START_AGAIN, LEAVE_SOLO].map(widgets::button)));
        SoloPanel { root, title, goal, tally, standing, puzzle_buttons, race_buttons, start, named }
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn render(&self, solo: &SoloView, view: &View) {
        widgets::set_text(&self.title, &practice::title(Practice::Solo(solo.game)));
        widgets::set_text(&self.goal, &practice::goal(Practice::Solo(solo.game)));
        widgets::set_text(&self.tally, &solo.tally);
        widgets::set_text(&self.standing, &solo.standing);
        self.puzzle_buttons.set_visible(!view.allows(NAME_IT));
        self.race_buttons.set_visible(view.allows(NAME_IT));
        self.start.set_visible(view.allows(START_RACE));
        self.named.set_visible(!view.allows(START_RACE) && view.is_on(NAME_IT));
    }
}
