//! What the window shows of a class on tablets. None of it is built before a class is let in.

mod count;
mod invitation;
mod register;
mod row;

use std::cell::OnceCell;

use count::CountCard;
use gtk::prelude::*;
use invitation::InvitationCard;
use register::RegisterWindow;

use super::sender::Sender;
use crate::app::View;
use crate::app::view::ClassView;

pub struct ClassParts {
    pub count: CountCard,
    pub invitation: InvitationCard,
    register: OnceCell<RegisterWindow>,
    sender: Sender,
}

impl ClassParts {
    pub fn new(sender: &Sender) -> ClassParts {
        ClassParts {
            count: CountCard::new(),
            invitation: InvitationCard::new(),
            register: OnceCell::new(),
            sender: sender.clone(),
        }
    }

    pub fn render(&self, view: &View, main_window: &gtk::Window) {
        let class: Option<&ClassView> = view.class.as_ref();
        self.count.render(class.and_then(|class| class.count.as_ref()));
        let invitation = class.and_then(|class| class.invitation.as_ref());
        self.invitation.render(if view.question.is_some() { None } else { invitation });
        match class.and_then(|class| class.register.as_ref()) {
            Some(register) => self.register.get_or_init(|| RegisterWindow::new(&self.sender)).render(register, view),
            None if let Some(register) = self.register.get().filter(|register| register.window.is_visible()) => {
                register.window.set_visible(false);
                main_window.present();
            }
            None => {}
        }
    }
}
