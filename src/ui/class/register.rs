//! The window for the teacher's own screen: pupils by pages.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::row::{self, PupilRow};
use crate::app::Event;
use crate::app::activities::lessons::commands::HAND_OUT;
use crate::app::class::*;
use crate::app::event::ClassInput;
use crate::app::view::RegisterView;
use crate::app::{Command, View};
use crate::store::Standing;
use crate::text::say;
use crate::ui::screens::OneScreenWarning;
use crate::ui::sender::Sender;
use crate::ui::{keys, widgets};

/// How many rows one redraw may add. More would hold up the wall.
const NEW_ROWS_AT_A_TIME: usize = 6;
const ABOVE: [Command; 5] = [LET_IN, INVITE, HAND_OUT, COLLECT, CLOSE_CLASS];
const BELOW: [Command; 4] = [EXPORT_RESULTS, DELETE_RESULTS, CONFIRM_DELETE, KEEP_RESULTS];

pub struct RegisterWindow {
    pub window: gtk::Window,
    warning: OneScreenWarning,
    choice: gtk::DropDown,
    /// Whether the list is being filled. That changes its selection, and is no choice of the teacher's.
    is_filling: Rc<Cell<bool>>,
    heading: gtk::Box,
    table: gtk::Box,
    empty: gtk::Label,
    legend: gtk::Box,
    rows: RefCell<Vec<PupilRow>>,
    shown: RefCell<(Vec<String>, usize, Vec<usize>)>,
    buttons: Vec<(Command, gtk::Button)>,
    sender: Sender,
}

impl RegisterWindow {
    pub fn new(sender: &Sender) -> RegisterWindow {
        let button =
            |command: Command| (command, widgets::sending_button(&command.label(), sender, move || command.into()));
        let name = CLASS_WINDOW.label();
        let register = RegisterWindow {
            window: gtk::Window::builder().title(&name).default_width(820).default_height(620).build(),
            choice: widgets::drop_down(&say!("register-choice"), &[""; 0]),
            warning: OneScreenWarning::new(),
            is_filling: Rc::default(),
            heading: gtk::Box::default(),
            table: gtk::Box::new(gtk::Orientation::Vertical, 2),
            empty: widgets::paragraph(&say!("register-empty")),
            legend: widgets::row(),
            rows: RefCell::default(),
            shown: RefCell::default(),
            buttons: ABOVE.into_iter().chain(BELOW).map(button).collect(),
            sender: sender.clone(),
        };
        widgets::set_name(&register.window, &name);
        register.fill();
        // The remote works whichever window has the keyboard.
        keys::attach(&register.window, sender);
        let closer = sender.clone();
        let chooser = sender.clone();
        let is_filling = register.is_filling.clone();
        register.window.connect_close_request(move |_| {
            closer.send(CLASS_WINDOW);
            glib::Propagation::Stop
        });
        register.choice.connect_selected_notify(move |list| {
            if !is_filling.get() {
                chooser.send(ClassInput::Choose(list.selected() as usize));
            }
        });
        register
    }

    fn fill(&self) {
        let page = widgets::column();
        let above = widgets::row();
        let below = widgets::row();
        let sheet = widgets::column();
        for (command, button) in &self.buttons {
            let row = if ABOVE.contains(command) { &above } else { &below };
            row.append(button);
            // Apart, so that it never slides under a second click.
            if *command == CLOSE_CLASS {
                button.set_hexpand(true);
                button.set_halign(gtk::Align::End);
            }
            widgets::set_class(button, "suggested-action", *command == HAND_OUT);
            widgets::set_class(button, "destructive-action", *command == CONFIRM_DELETE);
        }
        for standing in [Standing::AtOnce, Standing::WithHelp, Standing::Stuck, Standing::Working] {
            self.legend
                .append(&gtk::Label::builder().label(standing.sign()).css_classes(["cell", standing.key()]).build());
            self.legend.append(&gtk::Label::new(Some(&say!("standing", standing = standing.key()))));
        }
        sheet.append(&self.heading);
        sheet.append(&self.table);
        sheet.append(&self.empty);
        let scroller = widgets::scroller(&say!("register-table"), &sheet);
        scroller.set_hscrollbar_policy(gtk::PolicyType::Automatic);
        scroller.set_overlay_scrolling(false);
        page.set_css_classes(&["page", "teacher", "register"]);
        page.append(&self.warning.root);
        page.append(&above);
        page.append(&self.choice);
        page.append(&scroller);
        page.append(&self.legend);
        page.append(&below);
        self.window.set_child(Some(&page));
    }

    pub fn render(&self, RegisterView { choices, chosen, pages, rows }: &RegisterView, view: &View) {
        let (old_choices, old_chosen, old_pages) = self.shown.replace((choices.clone(), *chosen, pages.clone()));
        self.is_filling.set(true);
        if old_choices != *choices {
            self.choice.set_model(Some(&choices.iter().cloned().collect::<gtk::StringList>()));
        }
        self.choice.set_selected(*chosen as u32);
        self.is_filling.set(false);
        self.choice.set_visible(choices.len() > 1 || !pages.is_empty());
        let mut made = self.rows.borrow_mut();
        let is_other_table = old_pages != *pages || old_chosen != *chosen;
        if is_other_table {
            row::fill_heading(&self.heading, pages);
        }
        let is_kept = |row: &PupilRow| !is_other_table && rows.iter().any(|it| it.number == row.number);
        for row in made.extract_if(.., |row| !is_kept(row)) {
            self.table.remove(&row.root);
        }
        let mut room = NEW_ROWS_AT_A_TIME;
        for pupil in rows {
            if !made.iter().any(|row| row.number == pupil.number) && room > 0 {
                let row = PupilRow::new(pupil.number, pages, &self.sender);
                self.table.append(&row.root);
                made.push(row);
                room -= 1;
            }
            if let Some(row) = made.iter().find(|row| row.number == pupil.number) {
                row.render(pupil);
            }
        }
        if room == 0 {
            let sender = self.sender.clone();
            glib::idle_add_local_once(move || sender.send(Event::Wake));
        }
        self.empty.set_visible(rows.is_empty());
        self.legend.set_visible(!pages.is_empty());
        for (command, button) in &self.buttons {
            button.set_visible(view.allows(*command));
        }
        self.warning.render();
        self.window.set_visible(true);
    }
}
