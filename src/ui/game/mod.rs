//! The panel beside a game: the two players, the moves, and the buttons.

mod game_list;
mod link_card;
mod matches;
mod move_list;
mod seat;

use std::cell::RefCell;

use game_list::GameList;
use gtk::prelude::*;
use link_card::LinkCard;
use move_list::MoveList;
use seat::SeatCard;

use super::actions::{Action, Actions};
use super::driver::Sender;
use super::question::QuestionCard;
use super::{keys, menu, widgets};
use crate::app::{Command, Event, Placement, Switch, View};

pub const MOVE_ENTRY_CLASS: &str = "move-entry";
const LONGEST_COMMENT_SHOWN: usize = 5000;

pub struct GamePanel {
    pub root: gtk::Box,
    seats: [SeatCard; 2],
    /// Keeps the list's room when the list is hidden or away.
    list_home: gtk::Box,
    list: MoveList,
    list_window: RefCell<Option<gtk::Window>>,
    games: GameList,
    games_button: gtk::ToggleButton,
    comment: gtk::Label,
    comment_box: gtk::ScrolledWindow,
    link: LinkCard,
    offer: QuestionCard,
    entry: gtk::Entry,
    pause: gtk::Button,
    /// Buttons that are shown only while they apply.
    occasional: Vec<(Command, gtk::Button)>,
    sender: Sender,
}

impl GamePanel {
    pub fn new(actions: &Actions, sender: &Sender) -> GamePanel {
        let pause = actions.button("Pause", Command::Pause);
        let claim = actions.button("Claim a draw", Command::ClaimDraw);
        let comment = widgets::paragraph("");
        comment.set_yalign(0.0);
        let panel = GamePanel {
            root: widgets::column(),
            seats: [SeatCard::new(), SeatCard::new()],
            list_home: gtk::Box::builder().vexpand(true).build(),
            list: MoveList::new(sender),
            list_window: RefCell::default(),
            games: GameList::new(sender),
            games_button: actions.toggle("Games", Command::Toggle(Switch::GameList)),
            comment_box: widgets::scroller("Commentary", &comment),
            comment,
            link: LinkCard::new(actions),
            offer: QuestionCard::new(Placement::BesideBoard, sender),
            entry: move_entry(sender),
            occasional: vec![
                (Command::ClaimDraw, claim),
                (Command::Rematch, actions.button("Rematch", Command::Rematch)),
            ],
            pause,
            sender: sender.clone(),
        };
        panel.list_home.append(&panel.list.root);
        panel.list_home.append(&panel.games.root);
        panel.comment_box.add_css_class("comment");
        panel.fill(actions);
        panel
    }

    fn fill(&self, actions: &Actions) {
        let steps = widgets::row();
        for (sign, name, command) in [("◀", "Step back", Command::Back), ("▶", "Step forward", Command::Next)] {
            let button = actions.button(sign, command);
            widgets::set_name(&button, name);
            button.set_tooltip_text(Some(name));
            steps.append(&button);
        }
        steps.append(&self.entry);
        steps.append(&actions.button("Comment", Command::EditComment));
        let [undo, redo, hint] = [("Undo", Command::Undo), ("Redo", Command::Redo), ("Hint", Command::Hint)]
            .map(|(label, command)| actions.button(label, command));
        let more = widgets::row();
        for button in [actions.button("New game", Action::NewGame), actions.button("Explore", Command::Explore)] {
            button.set_hexpand(true);
            more.append(&button);
        }
        more.append(&menu::button("Options", |window| menu::options(&window.actions), &self.sender));

        self.root.append(&self.seats[0].root);
        self.root.append(&self.link.root);
        self.root.append(&self.games_button);
        self.root.append(&self.comment_box);
        self.root.append(&self.list_home);
        self.root.append(&self.offer.root);
        self.occasional.iter().for_each(|(_, button)| self.root.append(button));
        self.root.append(&steps);
        self.root.append(&widgets::button_row(&[undo, redo, hint, self.pause.clone()]));
        self.root.append(&more);
        self.root.append(&self.seats[1].root);
    }

    pub fn render(&self, view: &View) {
        self.place_list(view.game.is_some() && view.is_on(Switch::DetachMoves));
        let Some(game) = &view.game else { return };
        self.seats.iter().zip(&game.seats).for_each(|(card, seat)| card.render(seat));
        let is_covered = view.is_on(Switch::HideMoves) || view.is_on(Switch::GameList);
        self.list.root.set_visible(!is_covered || view.is_on(Switch::DetachMoves));
        self.list_home.set_visible(
            !is_covered && !view.is_on(Switch::DetachMoves) || view.is_on(Switch::GameList) || game.comment.is_empty(),
        );
        self.games.render(game.shelf.as_ref());
        self.games_button.set_visible(game.shelf.is_some());
        if let Some(shelf) = &game.shelf {
            widgets::relabel(
                self.games_button.upcast_ref(),
                &format!("Game {} of {}", shelf.index + 1, shelf.library.len()),
            );
        }
        self.show_comment(if view.is_on(Switch::GameList) { "" } else { &game.comment });
        self.list.render(&game.rows, game.current);
        self.link.render(game.link.as_ref());
        self.offer.render(view.question.as_ref());
        self.occasional.iter().for_each(|(command, button)| button.set_visible(view.allows(*command)));
        widgets::relabel(&self.pause, if game.is_paused { "Go on" } else { "Pause" });
    }

    fn show_comment(&self, comment: &str) {
        // Laying out a whole book would freeze the window, and no class could read it.
        let comment: String = comment.chars().take(LONGEST_COMMENT_SHOWN).collect();
        if self.comment.text() != comment {
            self.comment.set_text(&comment);
            self.comment_box.vadjustment().set_value(0.0);
        }
        self.comment_box.set_visible(!comment.is_empty());
    }

    pub fn start_typing(&self, character: char) {
        if self.games.root.is_visible() {
            return self.games.start_typing(character);
        }
        self.entry.set_text(&character.to_string());
        self.entry.grab_focus_without_selecting();
        self.entry.set_position(-1);
    }

    /// Moves the list to a window of its own, for the teacher's second screen, or back.
    fn place_list(&self, is_detached: bool) {
        if is_detached == self.list_window.borrow().is_some() {
            return;
        }
        if let Some(window) = self.list_window.take() {
            window.set_child(gtk::Widget::NONE);
            window.destroy();
            return self.list_home.append(&self.list.root);
        }
        self.list_home.remove(&self.list.root);
        let window = gtk::Window::builder().title("Moves").default_width(420).default_height(600).build();
        widgets::set_name(&window, "Moves");
        window.set_child(Some(&self.list.root));
        keys::attach(&window, &self.sender);
        let sender = self.sender.clone();
        window.connect_close_request(move |_| {
            sender.send(Event::Command(Command::Toggle(Switch::DetachMoves)));
            glib::Propagation::Stop
        });
        window.present();
        self.list_window.replace(Some(window));
    }
}

fn move_entry(sender: &Sender) -> gtk::Entry {
    let entry =
        gtk::Entry::builder().placeholder_text("Type a move").max_length(24).width_chars(4).hexpand(true).build();
    widgets::set_name(&entry, "Type a move");
    entry.add_css_class(MOVE_ENTRY_CLASS);
    let (player, leaver) = (sender.clone(), sender.clone());
    entry.connect_activate(move |entry| {
        let text = entry.text();
        entry.set_text("");
        if !text.trim().is_empty() {
            player.send(Event::TypedMove(text.into()));
        }
    });
    let escape = gtk::EventControllerKey::new();
    escape.connect_key_pressed(move |controller, key, _, _| {
        if key != gtk::gdk::Key::Escape {
            return glib::Propagation::Proceed;
        }
        if let Some(entry) = controller.widget().and_downcast::<gtk::Entry>() {
            entry.set_text("");
        }
        leaver.with_window(|window| window.board.take_focus());
        leaver.send(Event::Command(Command::Escape));
        glib::Propagation::Stop
    });
    entry.add_controller(escape);
    entry
}
