//! The panel beside a game: the two players, the moves, and the buttons.

mod comment;
mod game_list;
mod link_card;
mod matches;
mod mini_game;
mod move_list;
mod network;
mod new_game;
mod seat;

use std::cell::{Cell, RefCell};

use game_list::GameList;
use gtk::prelude::*;
use link_card::LinkCard;
use move_list::MoveList;
use seat::SeatCard;

use super::SidePanel;
use crate::app::GameRequest;
use crate::app::activities::game::commands::{
    AS_LESSON, CLAIM_DRAW, COMMENT, DETACH_MOVES, GAME_LIST, HIDE_MOVES, NEW_GAME, NEW_START, PLAY_AGAIN, REMATCH,
    REVIEW,
};
use crate::app::activities::many_pieces::EXPLORE;
use crate::app::event::GameInput;
use crate::app::steps::{BACK, HINT, NEXT, PAUSE, REDO, UNDO};
use crate::app::view::GameView;
use crate::app::{Command, Placement, Section, View};
use crate::text::say;
use crate::ui::layout::Arrangement;
use crate::ui::question::QuestionCard;
use crate::ui::sender::Sender;
use crate::ui::{keys, menu, move_entry, widgets};

/// The entry has room for the moves of a long game.
const LONGEST_LINE: i32 = 4000;

pub struct GamePanel {
    root: gtk::Box,
    seats: [SeatCard; 2],
    /// The box that keeps the list's room when the list is hidden or away.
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
    /// The refused text that was last put back into the entry.
    handed_back: RefCell<String>,
    /// The node of the position that was last shown.
    shown: Cell<u32>,
    pause: gtk::Button,
    /// Buttons that are shown only while they apply.
    occasional: [(Command, gtk::Button); 6],
    goal: gtk::Label,
    standing: gtk::Label,
    sender: Sender,
}

impl SidePanel for GamePanel {
    type Data = GameView;
    const ARRANGEMENT: Arrangement = Arrangement::WidePanel;

    fn new(sender: &Sender) -> GamePanel {
        let comment = widgets::paragraph("");
        comment.set_yalign(0.0);
        let panel = GamePanel {
            root: widgets::column(),
            seats: [SeatCard::new(), SeatCard::new()],
            list_home: gtk::Box::builder().vexpand(true).build(),
            list: MoveList::new(sender),
            list_window: RefCell::default(),
            games: GameList::new(sender),
            games_button: widgets::toggle(GAME_LIST),
            comment_box: widgets::scroller(&say!("commentary"), &comment),
            comment,
            link: LinkCard::new(),
            offer: QuestionCard::new(Placement::BesideBoard, sender),
            entry: move_entry::new(&say!("type-a-move"), LONGEST_LINE, sender, |text| {
                GameInput::TypedMove(text).into()
            }),
            handed_back: RefCell::default(),
            shown: Cell::new(0),
            occasional: [CLAIM_DRAW, REMATCH, PLAY_AGAIN, NEW_START, REVIEW, AS_LESSON]
                .map(|command| (command, widgets::button(command))),
            goal: widgets::styled_paragraph("goal"),
            standing: widgets::styled_paragraph("goal"),
            pause: widgets::button(PAUSE),
            sender: sender.clone(),
        };
        panel.list_home.append(&panel.list.root);
        panel.list_home.append(&panel.games.root);
        panel.comment_box.add_css_class("comment");
        panel.fill();
        panel
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn render(&self, game: &GameView, view: &View) {
        self.place_list(view.is_on(DETACH_MOVES));
        for (card, seat) in self.seats.iter().zip(&game.seats) {
            card.render(seat);
        }
        let is_covered = view.is_on(HIDE_MOVES) || view.is_on(GAME_LIST);
        self.list.root.set_visible(!is_covered || view.is_on(DETACH_MOVES));
        self.list_home
            .set_visible(!is_covered && !view.is_on(DETACH_MOVES) || view.is_on(GAME_LIST) || game.comment.is_empty());
        self.games.render(game.shelf.as_ref(), view.is_on(GAME_LIST));
        // Letters now search the list, and must not be taken for a move.
        if view.is_on(GAME_LIST) && self.entry.focus_child().is_some() {
            widgets::focus_board(&self.entry);
        }
        self.games_button.set_visible(game.shelf.is_some());
        if let Some(shelf) = &game.shelf {
            widgets::relabel(
                self.games_button.upcast_ref(),
                &say!("game-of-file", number = shelf.index + 1, count = shelf.library.len()),
            );
        }
        self.show_comment(if view.is_on(GAME_LIST) { "" } else { &game.comment });
        if self.shown.replace(game.current) != game.current {
            self.drop_handed_back();
        }
        self.list.render(&game.rows, game.current);
        self.link.render(game.link.as_ref());
        self.offer.render(view.question.as_ref());
        for (command, button) in &self.occasional {
            button.set_visible(view.allows(*command) && (*command != REVIEW || game.is_past && game.goal.is_none()));
        }
        let rows = self.occasional.chunks(2).filter_map(|pair| Some((pair[0].1.parent()?, pair)));
        for (row, pair) in rows {
            row.set_visible(pair.iter().any(|(_, button)| button.get_visible()));
        }
        widgets::show_text(&self.goal, game.goal.as_deref());
        widgets::show_text(&self.standing, game.standing.as_deref());
        widgets::relabel(&self.pause, &if game.is_paused { say!("go-on") } else { PAUSE.label() });
    }

    fn rest(&self) {
        self.place_list(false);
    }
}

impl GamePanel {
    pub fn serve(&self, request: GameRequest, window: &gtk::Window) {
        let sender = &self.sender;
        match request {
            GameRequest::StartTyping(character) => self.start_typing(character),
            GameRequest::Retype(text) => self.hand_back(text),
            GameRequest::Comment(text) => comment::show(window, &text, sender),
            GameRequest::NewGame(setup) => new_game::new_game(window, &setup, sender),
            GameRequest::PlayFromHere(setup, turn) => new_game::play_from_here(window, &setup, turn, sender),
            GameRequest::MiniGame(setup) => mini_game::show(window, setup, sender),
            GameRequest::Host(setup) => network::host(window, &setup, sender),
            GameRequest::Join(address) => network::join(window, &address, sender),
        }
    }

    fn fill(&self) {
        let steps = widgets::row();
        steps.append(&widgets::sign_button("◀", BACK));
        steps.append(&widgets::sign_button("▶", NEXT));
        steps.append(&self.entry);
        steps.append(&widgets::button(COMMENT));
        let [undo, redo, hint] = [UNDO, REDO, HINT].map(widgets::button);
        let more = widgets::sharing_row(&[NEW_GAME, EXPLORE].map(widgets::button));
        more.append(&menu::button(&say!("options"), || menu::of(&[Section::GameRules, Section::GameLooks])));

        self.root.append(&self.seats[0].root);
        self.root.append(&self.goal);
        self.root.append(&self.standing);
        self.root.append(&self.link.root);
        self.root.append(&self.games_button);
        self.root.append(&self.comment_box);
        self.root.append(&self.list_home);
        self.root.append(&self.offer.root);
        for pair in self.occasional.chunks(2) {
            self.root.append(&widgets::sharing_row(&[pair[0].1.clone(), pair[1].1.clone()]));
        }
        self.root.append(&steps);
        self.root.append(&widgets::sharing_row(&[undo, redo, hint, self.pause.clone()]));
        self.root.append(&more);
        self.root.append(&self.seats[1].root);
    }

    fn show_comment(&self, comment: &str) {
        if widgets::show_prose(&self.comment, comment) {
            self.comment_box.vadjustment().set_value(0.0);
        }
        self.comment_box.set_visible(!comment.is_empty());
    }

    /// The text is selected, so that typing anew replaces it.
    fn hand_back(&self, text: String) {
        self.entry.set_text(&text);
        self.entry.select_region(0, -1);
        self.handed_back.replace(text);
    }

    /// A refused text was meant for another position, unless it has been changed since.
    fn drop_handed_back(&self) {
        if self.entry.text() == self.handed_back.take() {
            self.entry.set_text("");
        }
    }

    fn start_typing(&self, character: char) {
        if self.games.root.is_visible() {
            self.games.start_typing(character);
            return;
        }
        move_entry::start_typing(&self.entry, character);
    }

    /// Moves the list to a window of its own, for the teacher's second screen, or back.
    fn place_list(&self, is_detached: bool) {
        if is_detached == self.list_window.borrow().is_some() {
            return;
        }
        if let Some(window) = self.list_window.take() {
            window.set_child(gtk::Widget::NONE);
            window.destroy();
            self.list_home.append(&self.list.root);
            return;
        }
        self.list_home.remove(&self.list.root);
        let window = gtk::Window::builder().title(say!("moves-window")).default_width(420).default_height(600).build();
        widgets::set_name(&window, &say!("moves-window"));
        window.set_child(Some(&self.list.root));
        keys::attach(&window, &self.sender);
        let sender = self.sender.clone();
        window.connect_close_request(move |_| {
            sender.send(DETACH_MOVES);
            glib::Propagation::Stop
        });
        window.present();
        self.list_window.replace(Some(window));
    }
}
