//! The buttons of a lesson that is being presented: the few that always face the class, and the others.

use gtk::prelude::*;

use crate::app::activities::lessons::commands::*;
use crate::app::class::commands::{COLLECT, PAIR_FOR_THIS};
use crate::app::event::LessonsInput;
use crate::app::narrator::READ_ALOUD;
use crate::app::steps::{BACK, HINT, UNDO};
use crate::app::view::LessonView;
use crate::app::{Command, Section, View};
use crate::board::{Image, Symbol};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::{menu, move_entry, widgets};

/// The longest answer that can be typed, with room for the names of twenty squares.
const LONGEST_ANSWER: i32 = 80;

pub struct WallControls {
    /// At most five of these are in sight.
    pub main: gtk::Box,
    pub others: gtk::Box,
    pub entry: gtk::Entry,
    help: gtk::Box,
    steps: gtk::Box,
    what_if: gtk::Box,
    tools: gtk::Box,
    /// Buttons that are shown only while they apply.
    occasional: Vec<(Command, gtk::Button)>,
}

fn pictured(symbol: Symbol, command: Command) -> gtk::Button {
    widgets::picture_button(Image::Symbol(symbol), command, Some(&command.label()))
}

impl WallControls {
    pub fn new(sender: &Sender) -> WallControls {
        let mut occasional = Vec::new();
        let mut keep = |command: Command, button: gtk::Button| {
            occasional.push((command, button.clone()));
            button
        };
        let help = [
            (Symbol::Hint, HINT),
            (Symbol::Show, SHOW_ME),
            (Symbol::Why, SHOW_WHY),
            (Symbol::Play, PLAY),
            (Symbol::Play, START_THERE),
        ]
        .map(|(symbol, command)| keep(command, pictured(symbol, command)));
        let onward = pictured(Symbol::Next, ONWARD);
        onward.set_hexpand(true);
        onward.add_css_class("suggested-action");
        let steps = widgets::row();
        steps.append(&widgets::picture_button(Image::Symbol(Symbol::Back), BACK, None));
        steps.append(&widgets::picture_button(Image::Symbol(Symbol::Aloud), READ_ALOUD, None));
        steps.append(&onward);
        let help = widgets::sharing_row(&help);
        let what_if = widgets::sharing_row(&[UNDO, BACK_TO_PAGE].map(widgets::button));
        let main = widgets::column();
        main.add_css_class("main-controls");
        for row in [&help, &steps, &what_if] {
            main.append(row);
        }

        let others = widgets::column();
        for command in [PAIR_FOR_THIS, GUESS, OTHER_SIDE, MORE_LIKE_THIS, HAND_OUT, COLLECT, HOMEWORK] {
            others.append(&keep(command, widgets::button(command)));
        }
        let notes = keep(TEACHERS_WINDOW, widgets::toggle(TEACHERS_WINDOW).upcast());
        others.append(&keep(LESSON_PLAN, widgets::button(LESSON_PLAN)));
        others.append(&notes);
        let entry =
            move_entry::new(&say!("type-an-answer"), LONGEST_ANSWER, sender, |text| LessonsInput::Typed(text).into());
        let tools = widgets::row();
        tools.append(&entry);
        tools.append(&widgets::button(WHAT_IF));
        let [edit, copy] = [EDIT, COPY_LESSON].map(|command| keep(command, widgets::button(command)));
        let more = widgets::sharing_row(&[widgets::button(SHELF), edit, copy]);
        more.append(&menu::button(&say!("more"), || menu::of(&[Section::Presenting])));
        others.append(&tools);
        others.append(&more);
        others.add_css_class("other-controls");
        // On a calm wall the focus keeps the drawer out, and it would hide the verdict.
        entry.connect_activate(|entry| {
            if is_in_drawer(entry) {
                widgets::focus_board(entry);
            }
        });
        WallControls { main, others, entry, help, steps, what_if, tools, occasional }
    }

    pub fn render(&self, lesson: &LessonView, view: &View) {
        let is_what_if = view.allows(BACK_TO_PAGE);
        self.what_if.set_visible(is_what_if);
        for row in [&self.help, &self.steps, &self.tools] {
            row.set_visible(!is_what_if);
        }
        let leads_elsewhere = view.allows(PLAY) || view.allows(START_THERE);
        for &(command, ref button) in &self.occasional {
            button.set_visible(match command {
                // They keep their place, so that the buttons do not jump from page to page.
                _ if command == HINT || command == SHOW_ME => !view.allows(SHOW_WHY) && !leads_elsewhere,
                _ if command == SHOW_WHY => view.allows(command) && !leads_elsewhere,
                _ if command == HAND_OUT => view.allows(command) && !view.allows(COLLECT),
                _ if command == PAIR_FOR_THIS => view.allows(command) && view.allows(PLAY),
                _ if command == HOMEWORK => lesson.index + 1 >= lesson.pages,
                _ if command == LESSON_PLAN => lesson.index == 0,
                _ if command == TEACHERS_WINDOW => lesson.opens_with_note,
                _ => view.allows(command),
            });
        }
    }
}

fn is_in_drawer(widget: &impl IsA<gtk::Widget>) -> bool {
    std::iter::successors(widget.parent(), gtk::Widget::parent).any(|holder| holder.has_css_class("drawer"))
}
