//! What the window shows of groups and of a class on tablets. No part of it is built before it is needed.

mod buttons;
mod count;
mod enrol;
mod group_button;
mod invitation;
mod own_window;
mod pager;
mod play;
mod register;
mod timer;

use std::cell::{OnceCell, RefCell};

use count::CountCard;
use enrol::EnrolDialog;
pub use group_button::GroupButton;
use gtk::prelude::*;
use invitation::InvitationCard;
use own_window::OwnWindow;
pub use register::RegisterPages;
pub use timer::TimerFace;

use super::layout::Slot;
use super::screens;
use super::sender::Sender;
use super::stage::Stage;
use crate::app::View;

pub struct ClassParts {
    tablets: OnceCell<(CountCard, InvitationCard)>,
    own_window: RefCell<Option<OwnWindow>>,
    enrolling: RefCell<Option<EnrolDialog>>,
    sender: Sender,
}

impl ClassParts {
    pub fn new(sender: &Sender) -> ClassParts {
        ClassParts {
            tablets: OnceCell::new(),
            own_window: RefCell::default(),
            enrolling: RefCell::default(),
            sender: sender.clone(),
        }
    }

    /// The count stands in the caption's row, and the invitation on the stage.
    pub fn render(&self, view: &View, main_window: &gtk::Window, stage: &Stage, caption_row: &gtk::Box) {
        let class = &view.class;
        if class.count.is_some() {
            self.tablets.get_or_init(|| {
                let count = CountCard::new();
                let invitation = InvitationCard::new();
                caption_row.append(&count.root);
                stage.add(Slot::Card, &invitation.root);
                (count, invitation)
            });
        }
        if let Some((count, invitation)) = self.tablets.get() {
            count.render(class.count.as_ref());
            invitation.render(class.invitation.as_ref().filter(|_| view.question.is_none()), view);
        }

        let mut own_window = self.own_window.borrow_mut();
        if let Some(register) = &class.own_window {
            own_window.get_or_insert_with(|| OwnWindow::new(&self.sender)).render(register, view);
        } else if let Some(closed) = own_window.take() {
            closed.window.destroy();
            main_window.present();
        }

        let mut dialog = self.enrolling.borrow_mut();
        if let Some(form) = &class.enrolling {
            let open = || EnrolDialog::new(form, &screens::window_in_use(main_window), &self.sender);
            dialog.get_or_insert_with(open).render(form);
        } else if let Some(closed) = dialog.take() {
            closed.window.destroy();
        }
    }
}
