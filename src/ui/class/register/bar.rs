//! The two rows above a page: which page it is, and what can be done on it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::class::commands::*;
use crate::app::event::{ClassInput, NamesPlace, Screens};
use crate::app::files::TERM_TEST;
use crate::app::view::{RegisterBody, RegisterView};
use crate::app::{Command, View};
use crate::school::SetId;
use crate::text::say;
use crate::ui::class::buttons::CommandButtons;
use crate::ui::class::timer::TimerFace;
use crate::ui::screens;
use crate::ui::sender::Sender;
use crate::ui::widgets::{self, ButtonList};

const PAGES: [Command; 6] = [PUPILS_PAGE, GAMES_PAGE, STANDINGS_PAGE, RESULTS_PAGE, SKILLS_PAGE, YEAR_PAGE];
const FOR_PUPILS: [Command; 4] = [ALL_HERE, ADD_PUPILS, PRINT_CARDS, PAIR];
const FOR_TABLES: [Command; 2] = [TICK_SHEET, EXPORT_WORKBOOK];
const FOR_SKILLS: [Command; 4] = [EARLIER_SKILLS, LATER_SKILLS, OWN_TASKS, TERM_TEST];
const FOR_STANDINGS: [Command; 3] = [LADDER, SWISS, ALL_PLAY_ALL];
const FOR_THE_TIMER: [Command; 2] = [LESS_TIME, MORE_TIME];
const FOR_GAMES: [Command; 6] = [NEW_TOURNAMENT, SHOW_PAIRS, SHOW_BOARDS, SHOW_ALL_GAMES, END_ROUND, NOBODYS_WORK];
/// These two stand under More: the first on the pages of a round, and the second on the others.
const FOR_A_ROUND: [Command; 12] = [
    FIRST_NAMES,
    ONE_GAME_EACH,
    NEXT_ROUND,
    UNDO_PAIRING,
    GO_OVER_GAMES,
    PRINT_PAIRINGS,
    PRINT_STANDINGS,
    PRINT_CROSSTABLE,
    PRINT_SCORE_SHEETS,
    EXPORT_GAMES,
    EXPORT_TRF,
    OPEN_TRF,
];
const FOR_THE_GROUP: [Command; 8] = [
    PRINT_CERTIFICATES,
    PRINT_REPORTS,
    EXPORT_RESULTS,
    DELETE_RESULTS,
    RENAME_GROUP,
    EXPORT_GROUP,
    OPEN_LIST,
    ERASE_GROUP,
];
/// How many letters of a set's title the list shows.
const LONGEST_CHOICE: i32 = 70;

pub struct PageBar {
    pub root: gtk::Box,
    top: gtk::Box,
    pages: [gtk::ToggleButton; 6],
    names: gtk::ToggleButton,
    summary: gtk::Label,
    sets: gtk::DropDown,
    listed: Rc<RefCell<Vec<(SetId, String)>>>,
    /// Whether the list is being filled. That changes its selection, and is no choice of the teacher's.
    is_filling: Rc<Cell<bool>>,
    for_pupils: CommandButtons,
    for_tables: CommandButtons,
    for_skills: CommandButtons,
    for_standings: CommandButtons,
    timer: TimerFace,
    for_the_timer: CommandButtons,
    for_games: CommandButtons,
    for_a_round: CommandButtons,
    for_the_group: CommandButtons,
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
            for_skills: CommandButtons::new(&FOR_SKILLS, sender),
            for_standings: CommandButtons::new(&FOR_STANDINGS, sender),
            timer: TimerFace::new(gtk::Orientation::Horizontal),
            for_the_timer: CommandButtons::new(&FOR_THE_TIMER, sender),
            for_games: CommandButtons::new(&FOR_GAMES, sender),
            for_a_round: CommandButtons::new(&FOR_A_ROUND, sender),
            for_the_group: CommandButtons::new(&FOR_THE_GROUP, sender),
        };
        bar.fill(place, sender);
        bar.connect(sender);
        bar
    }

    fn fill(&self, place: NamesPlace, sender: &Sender) {
        let pages = widgets::linked(&self.pages);
        pages.set_halign(gtk::Align::Start);
        pages.set_homogeneous(false);
        let more = ButtonList::new(&say!("more"));
        if place == NamesPlace::Wall {
            more.add(&widgets::sending_button(&say!("own-window"), sender, || {
                ask_for_names(NamesPlace::OwnWindow).into()
            }));
        }
        for button in self.for_a_round.iter().chain(self.for_the_group.iter()) {
            more.add(button);
        }
        self.for_the_group.style(&[DELETE_RESULTS, ERASE_GROUP], "careful");
        self.for_pupils.style(&[PAIR], "suggested-action");
        pages.add_css_class("pages");
        widgets::as_control(&self.names, &say!("show-names"));
        self.names.set_visible(place == NamesPlace::Wall);
        self.top.append(&pages);
        self.top.append(&self.names);
        self.top.append(&more.root);

        let row = widgets::row();
        row.add_css_class("small-controls");
        self.summary.set_hexpand(true);
        self.summary.add_css_class("summary");
        self.sets.set_hexpand(true);
        self.sets.add_css_class("control");
        self.sets.set_factory(Some(&short_labels()));
        row.append(&self.timer.root);
        row.append(&self.summary);
        row.append(&self.sets);
        for buttons in [
            &self.for_pupils,
            &self.for_tables,
            &self.for_skills,
            &self.for_standings,
            &self.for_the_timer,
            &self.for_games,
        ] {
            buttons.append_to(&row);
            for button in buttons.iter() {
                button.set_valign(gtk::Align::Center);
            }
        }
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
            button.set_visible(view.allows(page));
            button.set_active(view.is_on(page));
        }
        self.names.set_active(register.shows_names);
        widgets::set_text(&self.summary, &register.summary);
        let timer = if let RegisterBody::Play(play) = &register.body { play.timer.as_ref() } else { None };
        self.timer.render(timer);
        self.summary.set_visible(register.sets.is_empty() && timer.is_none());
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
        let is_for_tables = |command| if command == TICK_SHEET { view.is_on(RESULTS_PAGE) } else { has_table };
        self.for_tables.render_where(|command| is_for_tables(command) && view.allows(command));
        self.for_skills.render_where(|command| view.is_on(SKILLS_PAGE) && view.allows(command));
        self.for_the_timer.render_where(|_| timer.is_some());
        self.for_games.render(view);
        self.for_a_round.render(view);
        self.for_standings.render(view);
        if !view.is_on(STANDINGS_PAGE) {
            self.for_standings.render_where(|_| false);
        }
        let is_about_games = view.is_on(GAMES_PAGE) || view.is_on(STANDINGS_PAGE);
        self.for_the_group.render_where(|command| {
            !is_about_games && view.allows(command) && (has_table || command != EXPORT_RESULTS)
        });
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
