//! The pages near the one that is being made, under the board.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::activities::lessons::THUMBNAILS;
use crate::app::activities::lessons::commands::*;
use crate::app::event::LessonsInput;
use crate::app::view::MakerView;
use crate::text::say;
use crate::ui::mini_board::MiniBoard;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct Strip {
    pub root: gtk::Box,
    cards: Vec<PageCard>,
}

struct PageCard {
    button: gtk::Button,
    board: MiniBoard,
    title: gtk::Label,
    page: Rc<Cell<usize>>,
}

impl PageCard {
    fn new(sender: &Sender) -> PageCard {
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let board = MiniBoard::new();
        let title = widgets::line("");
        title.set_xalign(0.5);
        content.append(&board);
        content.append(&title);
        let button = gtk::Button::builder().child(&content).css_classes(["thumbnail"]).focus_on_click(false).build();
        let page = Rc::<Cell<usize>>::default();
        let sender = sender.clone();
        let shown = page.clone();
        button.connect_clicked(move |_| sender.send(LessonsInput::TurnTo(shown.get())));
        PageCard { button, board, title, page }
    }
}

impl Strip {
    pub fn new(sender: &Sender) -> Strip {
        let root = widgets::column();
        let row = widgets::row();
        let cards = Vec::from_iter((0..THUMBNAILS).map(|_| PageCard::new(sender)));
        let places = gtk::Box::builder().homogeneous(true).hexpand(true).build();
        for card in &cards {
            // The place stays when its card is hidden, so that the others keep their size.
            let place = gtk::Box::builder().homogeneous(true).build();
            place.append(&card.button);
            places.append(&place);
        }
        row.append(&widgets::sign_button("◀", PREVIOUS_PAGE));
        row.append(&places);
        row.append(&widgets::sign_button("▶", NEXT_PAGE));
        root.append(&row);
        root.append(&widgets::sharing_row(&[NEW_PAGE, COPY_PAGE, DELETE_PAGE, EARLIER, LATER].map(widgets::button)));
        Strip { root, cards }
    }

    pub fn render(&self, maker: &MakerView) {
        for (place, card) in self.cards.iter().enumerate() {
            let thumbnail = maker.thumbnails.get(place);
            card.button.set_visible(thumbnail.is_some());
            card.board.show_scene(thumbnail.map(|thumbnail| &thumbnail.scene));
            let Some(page) = thumbnail else { continue };
            card.page.set(page.index);
            widgets::light(&card.button, page.index == maker.index);
            let number = page.index + 1;
            let title = &page.title;
            let is_nameless = *title == say!("page-number", number = number);
            let name = if is_nameless { title.clone() } else { say!("thumbnail-name", number = number, title = title) };
            if widgets::show_prose(&card.title, &name) {
                widgets::set_name(&card.button, &name);
            }
        }
    }
}
