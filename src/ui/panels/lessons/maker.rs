//! What stands beside the board while a lesson is made.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::fields::{TextField, end_typing_at_buttons};
use super::strip::Strip;
use crate::app::activities::lessons::commands::*;
use crate::app::activities::lessons::task_choices;
use crate::app::event::{Field, LessonsInput};
use crate::app::files::SAVE;
use crate::app::parts::workbench::{CLEAR, STARTING_POSITION};
use crate::app::steps::{REDO, UNDO};
use crate::app::view::MakerView;
use crate::app::{Generation, Tone, View};
use crate::text::{lesson, say};
use crate::ui::layout::Arrangement;
use crate::ui::panels::SidePanel;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct MakerPanel {
    root: gtk::Box,
    strip: Strip,
    fields: [(Field, TextField); 4],
    generation: Cell<Option<Generation>>,
    task: gtk::DropDown,
    /// The task that the app knows of, which must not be sent back.
    known_task: Rc<Cell<u32>>,
    answer: gtk::ToggleButton,
    setting_up: gtk::Box,
    playing: gtk::Box,
    moves: gtk::Label,
    also_right: gtk::ToggleButton,
    advice: gtk::Label,
    suggesting: gtk::Box,
    suggestion: gtk::Label,
}

impl SidePanel for MakerPanel {
    type Data = MakerView;
    const ARRANGEMENT: Arrangement = Arrangement::Workshop;

    fn new(sender: &Sender) -> MakerPanel {
        let names = [
            (Field::Title, say!("field-title")),
            (Field::Words, say!("field-words")),
            (Field::Note, say!("field-note")),
            (Field::MoveWords, String::new()),
        ];
        let panel = MakerPanel {
            root: widgets::column(),
            strip: Strip::new(sender),
            fields: names.map(|(field, name)| (field, TextField::new(field, &name, sender))),
            generation: Cell::new(None),
            task: widgets::drop_down(
                &say!("field-task"),
                &Vec::from_iter(task_choices().iter().map(lesson::task_name)),
            ),
            known_task: Rc::default(),
            answer: widgets::toggle(ANSWER),
            setting_up: widgets::column(),
            playing: widgets::row(),
            moves: widgets::line(""),
            also_right: widgets::toggle(ALSO_RIGHT),
            advice: widgets::paragraph(""),
            suggesting: widgets::row(),
            suggestion: widgets::paragraph(""),
        };
        let sender = sender.clone();
        let known = panel.known_task.clone();
        panel.task.connect_selected_notify(move |list| {
            if known.replace(list.selected()) != list.selected() {
                if let Some(task) = task_choices().into_iter().nth(list.selected() as usize) {
                    sender.send(LessonsInput::Task(task));
                }
                let list = list.clone();
                glib::idle_add_local_once(move || widgets::focus_board(&list));
            }
        });
        panel.fill();
        // The palette and the strip can only be reached once the panel is in its window.
        let is_connected = Cell::new(false);
        panel.root.connect_map(move |root| {
            if let Some(window) = root.root()
                && !is_connected.replace(true)
            {
                end_typing_at_buttons(window.upcast_ref(), root);
            }
        });
        panel
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn strip(&self) -> Option<&gtk::Box> {
        Some(&self.strip.root)
    }

    fn render(&self, maker: &MakerView, view: &View) {
        self.strip.render(maker);
        let is_fresh = self.generation.replace(Some(maker.generation)) != Some(maker.generation);
        for (field, widget) in &self.fields {
            let text = maker.texts.iter().find(|text| text.0 == *field).map(|text| &*text.1);
            widget.root.set_sensitive(text.is_some());
            widget.set_too_long(maker.too_long.contains(field));
            if is_fresh {
                widget.fill(text.unwrap_or_default());
            }
            if *field == Field::MoveWords {
                widget.root.set_visible(maker.last_move.is_some());
                if let Some(name) = &maker.last_move {
                    widget.rename(&say!("field-move-words", name = name));
                }
            }
        }
        self.known_task.set(maker.task.unwrap_or(0) as u32);
        self.task.set_selected(self.known_task.get());
        self.task.set_sensitive(maker.task.is_some());
        widgets::relabel(
            self.answer.upcast_ref(),
            &if maker.has_answer { ANSWER.label() } else { say!("answer-page-moves") },
        );
        self.setting_up.set_visible(view.is_on(SET_UP));
        self.playing.set_visible(view.is_on(ANSWER) && !maker.moves.is_empty());
        widgets::show_prose(&self.moves, &maker.moves);
        self.also_right.set_visible(view.allows(ALSO_RIGHT));
        widgets::show_text(&self.advice, maker.advice.as_ref().map(|advice| &*advice.headline));
        widgets::set_class(&self.advice, "warning", maker.advice.as_ref().is_some_and(|it| it.tone == Tone::Warning));
        widgets::set_text(&self.suggestion, maker.suggestion.as_deref().unwrap_or_default());
        self.suggesting.set_visible(maker.suggestion.is_some());
    }
}

impl MakerPanel {
    fn fill(&self) {
        let [title, words, note, move_words] = self.fields.each_ref().map(|field| &field.1.root);
        let task = widgets::row();
        task.append(&gtk::Label::builder().label(say!("field-task")).css_classes(["faint"]).build());
        task.append(&self.task);
        self.task.set_hexpand(true);
        self.task.add_css_class("control");
        self.setting_up.append(&widgets::linked(&[WHITE_MOVES, BLACK_MOVES].map(widgets::toggle)));
        self.setting_up.append(&widgets::button_row(&[CLEAR, STARTING_POSITION].map(widgets::button)));
        self.setting_up.append(&widgets::button(ADD_TASKS));
        self.moves.set_hexpand(true);
        self.playing.append(&widgets::sign_button("◀", MOVE_BACK));
        self.playing.append(&widgets::sign_button("▶", MOVE_ON));
        self.playing.append(&self.moves);
        self.playing.append(&self.also_right);
        self.playing.append(&widgets::sign_button("✕", DELETE_MOVE));
        self.advice.add_css_class("advice");
        self.suggestion.set_hexpand(true);
        self.suggesting.add_css_class("advice");
        self.suggesting.append(&self.suggestion);
        self.suggesting.append(&widgets::button(USE_SUGGESTION));
        let present = widgets::button(PRESENT);
        present.add_css_class("suggested-action");
        let last = widgets::sharing_row(&[
            widgets::button(SHELF),
            widgets::button(LESSON_SHEET),
            widgets::button(SAVE),
            present,
        ]);
        // What comes and goes has a room of its own, so that the controls above it stay where they are.
        let changing = widgets::column();
        changing.append(&self.setting_up);
        changing.append(&self.playing);
        changing.append(move_words);
        changing.append(&self.suggesting);
        changing.append(&self.advice);
        let modes = widgets::row();
        modes.append(&widgets::linked(&[widgets::toggle(SET_UP), self.answer.clone()]));
        modes.append(&widgets::button(UNDO));
        modes.append(&widgets::button(REDO));

        self.root.append(title);
        words.set_vexpand(false);
        note.set_vexpand(false);
        self.root.append(words);
        self.root.append(note);
        self.root.append(&task);
        self.root.append(&modes);
        self.root.append(&widgets::scroller(&say!("field-task-details"), &changing));
        self.root.append(&last);
    }
}
