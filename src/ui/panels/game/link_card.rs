//! How a network game stands. While the host waits, its address and code are large enough to read across a room.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::activities::game::commands::DISCONNECT;
use crate::app::view::{GameInvitation, LinkView};
use crate::net::USUAL_PORT;
use crate::text::say;
use crate::ui::widgets;

/// A machine with more addresses has virtual ones that no guest needs.
const MOST_ADDRESSES: usize = 4;

pub struct LinkCard {
    pub root: gtk::Box,
    lines: gtk::Box,
    leave: gtk::Button,
    shown: RefCell<Option<LinkView>>,
}

impl LinkCard {
    pub fn new() -> LinkCard {
        let root = widgets::column();
        let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let leave = widgets::button(DISCONNECT);
        root.add_css_class("question");
        root.set_visible(false);
        root.append(&lines);
        root.append(&leave);
        LinkCard { root, lines, leave, shown: RefCell::default() }
    }

    pub fn render(&self, link: Option<&LinkView>) {
        if self.shown.replace(link.cloned()).as_ref() == link {
            return;
        }
        widgets::empty(&self.lines);
        match link {
            Some(LinkView::Inviting(invitation)) => self.invite(invitation),
            Some(LinkView::Joining) => self.add(&say!("link-connecting"), "name"),
            Some(LinkView::Dropped) => self.add(&say!("link-lost"), "name"),
            Some(LinkView::Connected) | None => {}
        }
        self.root.set_visible(self.lines.first_child().is_some());
        widgets::relabel(
            &self.leave,
            &if link == Some(&LinkView::Dropped) { say!("link-stop-waiting") } else { say!("cancel") },
        );
    }

    fn invite(&self, GameInvitation { addresses, port, code }: &GameInvitation) {
        self.add(&say!("address"), "name");
        for address in addresses.iter().take(MOST_ADDRESSES) {
            self.add(address, "address");
        }
        self.add(&say!("link-port", port = port.to_string()), "address");
        if *port != USUAL_PORT {
            self.add(&say!("link-port-help", port = port.to_string()), "name");
        }
        self.add(&say!("code"), "name");
        self.add(code, "code");
    }

    fn add(&self, text: &str, class: &str) {
        self.lines.append(
            &gtk::Label::builder()
                .label(text)
                .css_classes([class])
                .ellipsize(gtk::pango::EllipsizeMode::Middle)
                .build(),
        );
    }
}
