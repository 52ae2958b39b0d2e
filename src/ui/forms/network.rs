//! Hosting and joining.

use gtk::prelude::*;

use super::Form;
use super::new_game::Terms;
use crate::app::{Event, GameSetup, Meeting};
use crate::net::{self, Part, USUAL_PORT};
use crate::rules::{Color, Position};
use crate::ui::driver::Sender;

pub fn host(parent: &gtk::Window, setup: &GameSetup, sender: &Sender) {
    let form = Form::new();
    let color = form.choice("I play", &Color::ALL.map(Color::player), 0);
    let terms = Terms::new(&form, setup);
    let port = form.number("Port", 1024.0..=65535.0, USUAL_PORT.into());
    let sender = sender.clone();
    form.present(parent, "Host a game", "Host", move || {
        port.update();
        sender.send(Event::Meet(Box::new(Meeting {
            part: Part::Host,
            address: format!("0.0.0.0:{}", port.value_as_int()),
            code: None,
            color: if color.selected() == 0 { Color::White } else { Color::Black },
            setup: terms.setup(GameSetup::default().players),
            start: Position::start(),
        })));
        Ok(())
    });
}

pub fn join(parent: &gtk::Window, last_address: &str, sender: &Sender) {
    let form = Form::new();
    let (address, code) = (form.text("Address", last_address), form.text("Code", ""));
    address.set_placeholder_text(Some("as on the host's screen"));
    code.set_placeholder_text(Some("six digits"));
    let (first_field, sender) = (address.clone(), sender.clone());
    form.present(parent, "Join a game", "Join", move || {
        let address = net::full_address(&address.text()).map_err(|_| "Type the address that the host shows.")?;
        let code = code.text().parse().map_err(|_| "The code has six digits.")?;
        sender.send(Event::Meet(Box::new(Meeting::joining(address, code))));
        Ok(())
    });
    first_field.grab_focus();
}
