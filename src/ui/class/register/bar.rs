//! The two rows above a page: which page it is, and what can be done on it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::buttons::CommandButtons;
use crate::app::class::commands::*;
use crate::app::event::{ClassInput, NamesPlace, Screens};
use crate::app::view::RegisterView;
use crate::app::{Command, View};
use crate::school::SetId;
use crate::text::say;
use crate::ui::screens;
use crate::ui::sender::Sender;
use crate::ui::widgets::{self, ButtonList};

const PAGES: [Command; 3] = [PUPILS_PAGE, RESULTS_PAGE, YEAR_PAGE];
const FOR_PUPILS: [Command; 3] = [ALL_HERE, ADD_PUPILS, PRINT_CARDS];
const FOR_TABLES: [Command; 3] = [EXPORT_WORKBOOK, EXPORT_RESULTS, DELETE_RESULTS];
/// How many letters of a set's title the list shows.
const LONGEST_CHOICE: i32 = 70;

pub struct PageBar {
    pub root: gtk::Box,
    top: gtk::Box,
    pages: [gtk::ToggleButton; 3],
    names: gtk::ToggleButton,
    summary: gtk::Label,
    sets: gtk::DropDown,
    listed: Rc<RefCell<Vec<(SetId, String)>>>,
    /// Whether the list is being filled. That changes its selection, and is no choice of the teacher's.
    is_filling: Rc<Cell<bool>>,
    for_pupils: CommandButtons,
    for_tables: CommandButtons,
    others: [CommandButtons; 3],
}

fn ask_for_names(place: NamesPlace) -> ClassInput {
    ClassInput::ShowNames(place, if screens::has_one_screen() { Screens::One } else { Screens::Several })
}

impl PageBar {
    pub fn new(place: NamesPlace, sender: &Sender) -> PageBar {
        let page_button = |command: Command| {
            let button = gtk::ToggleButton::new();
            let sender = sender.clone();
            widgets::as_control(&button, &command.label());
            button.connect_clicked(move |_| sender.send(command));
            button
        };
        let bar = PageBar {
            root: widgets::column(),
            top: widgets::row(),
            pages: PAGES.map(page_button),
            names: gtk::ToggleButton::new(),
            summary: widgets::line(""),
            sets: widgets::drop_down(&say!("register-choice"), &[""; 0]),
            listed: Rc::default(),
            is_filling: Rc::default(),
            for_pupils: CommandButtons::new(&FOR_PUPILS, sender),
            for_tables: CommandButtons::new(&FOR_TABLES, sender),
            others: [&[TICK_SHEET][..], &[NOBODYS_WORK], &[RENAME_GROUP, EXPORT_GROUP, OPEN_LIST, ERASE_GROUP]]
                .map(|commands| CommandButtons::new(commands, sender)),
        };
        bar.fill(place, sender);
        bar.connect(sender);
        bar
    }

    fn fill(&self, place: NamesPlace, sender: &Sender) {
        let [on_top, below, rare] = &self.others;
        let pages = widgets::linked(&self.pages);
        pages.set_halign(gtk::Align::Start);
        pages.set_homogeneous(false);
        let more = ButtonList::new(&say!("more"));
        if place == NamesPlace::Wall {
            more.add(&widgets::sending_button(&say!("own-window"), sender, || {
                ask_for_names(NamesPlace::OwnWindow).into()
            }));
        }
        for button in rare.iter() {
            more.add(button);
        }
        rare.style(&[ERASE_GROUP], "careful");
        widgets::as_control(&self.names, &say!("show-names"));
        self.names.set_visible(place == NamesPlace::Wall);
        self.top.append(&pages);
        on_top.append_to(&self.top);
        self.top.append(&self.names);
        self.top.append(&more.root);

        let row = widgets::row();
        row.add_css_class("small-controls");
        self.summary.set_hexpand(true);
        self.summary.add_css_class("summary");
        self.sets.set_hexpand(true);
        self.sets.add_css_class("control");
        self.sets.set_factory(Some(&short_labels()));
        row.append(&self.summary);
        row.append(&self.sets);
        self.for_pupils.append_to(&row);
        self.for_tables.append_to(&row);
        below.append_to(&row);
        self.root.append(&self.top);
        self.root.append(&row);
    }

    fn connect(&self, sender: &Sender) {
        let asker = sender.clone();
        self.names.connect_clicked(move |names| {
            asker.send(if names.is_active() {
                ask_for_names(NamesPlace::Wall)
            } else {
                ClassInput::HideNames(NamesPlace::Wall)
            });
        });
        let chooser = sender.clone();
        let is_filling = self.is_filling.clone();
        let listed = self.listed.clone();
        self.sets.connect_selected_notify(move |list| {
            let chosen = listed.borrow().get(list.selected() as usize).map(|&(set, _)| set);
            if let Some(set) = chosen.filter(|_| !is_filling.get()) {
                chooser.send(ClassInput::ShowSet(set));
            }
        });
    }

    pub fn render(&self, register: &RegisterView, view: &View) {
        self.root.set_visible(view.allows(PUPILS_PAGE));
        for (button, page) in self.pages.iter().zip(PAGES) {
            button.set_active(view.is_on(page));
        }
        self.names.set_active(register.shows_names);
        widgets::set_text(&self.summary, &register.summary);
        self.summary.set_visible(register.sets.is_empty());
        self.sets.set_visible(!register.sets.is_empty());
        self.is_filling.set(true);
        if self.listed.replace(register.sets.clone()) != register.sets {
            self.sets
                .set_model(Some(&register.sets.iter().map(|(_, title)| title.clone()).collect::<gtk::StringList>()));
        }
        if let Some(shown) = register.sets.iter().position(|&(set, _)| Some(set) == register.shown_set) {
            self.sets.set_selected(shown as u32);
        }
        self.is_filling.set(false);
        let has_table = register.shown_set.is_some() || view.is_on(YEAR_PAGE);
        self.for_pupils.render_where(|command| view.is_on(PUPILS_PAGE) && view.allows(command));
        self.for_tables.render_where(|command| has_table && view.allows(command));
        for buttons in &self.others {
            buttons.render(view);
        }
    }
}

/// Labels that end in an ellipsis where they have no room.
fn short_labels() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, place| {
        if let Some(place) = place.downcast_ref::<gtk::ListItem>() {
            let label = widgets::line("");
            label.set_max_width_chars(LONGEST_CHOICE);
            place.set_child(Some(&label));
        }
    });
    factory.connect_bind(|_, place| {
        if let Some(place) = place.downcast_ref::<gtk::ListItem>()
            && let Some(label) = place.child().and_downcast::<gtk::Label>()
            && let Some(title) = place.item().and_downcast::<gtk::StringObject>()
        {
            label.set_text(&title.string());
        }
    });
    factory
}
