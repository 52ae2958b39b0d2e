//! Hosting and joining.

use std::net::Ipv4Addr;

use gtk::prelude::*;

use super::new_game::TermsFields;
use crate::app::activities::game::commands::{HOST, JOIN};
use crate::app::event::{GameInput, GameSetup, Meeting};
use crate::net::{self, Part, USUAL_PORT};
use crate::rules::{Color, Position};
use crate::text::{play, say};
use crate::ui::dialogs::form::Form;
use crate::ui::sender::Sender;

pub fn host(parent: &gtk::Window, setup: &GameSetup, sender: &Sender) {
    let form = Form::new(sender);
    let color = form.choice(&say!("i-play"), &Color::ALL.map(play::side), 0);
    let terms = TermsFields::new(&form, setup);
    let reach = form.choice(&say!("who-may-join"), &[say!("join-from-anywhere"), say!("join-from-here")], 0);
    let port = form.number(&say!("port"), 1024.0..=65535.0, USUAL_PORT.into());
    form.present(parent, &HOST.label(), &say!("host-now"), move || {
        port.update();
        let host = if reach.selected() == 0 { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        Ok(GameInput::Meet(Meeting {
            part: Part::Host,
            address: format!("{host}:{}", port.value_as_int()),
            code: None,
            color: if color.selected() == 0 { Color::White } else { Color::Black },
            setup: terms.setup(GameSetup::default().players),
            start: Position::start(),
        })
        .into())
    });
}

pub fn join(parent: &gtk::Window, last_address: &str, sender: &Sender) {
    let form = Form::new(sender);
    let address = form.text(&say!("address"), last_address);
    let code = form.text(&say!("code"), "");
    address.set_placeholder_text(Some(&say!("address-hint")));
    code.set_placeholder_text(Some(&say!("code-hint")));
    let first_field = address.clone();
    form.present(parent, &JOIN.label(), &say!("join-now"), move || {
        let address = net::full_address(&address.text()).ok_or_else(|| say!("address-missing"))?;
        let code = code.text().parse().map_err(|_| say!("code-missing"))?;
        Ok(GameInput::Meet(Meeting::joining(address, code)).into())
    });
    first_field.grab_focus();
}
