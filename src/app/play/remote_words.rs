//! What is said about a network game.

use std::io::ErrorKind;

use crate::app::Caption;
use crate::net::{Link, Offer, OfferKind, Part, Parting, Rejection, Status};
use crate::rules::Color;

/// What a waiting host shows in large type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub addresses: Vec<String>,
    pub port: u16,
    pub code: String,
}

/// How a network game stands, for the panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkView {
    Inviting(Invitation),
    Joining,
    Connected,
    Dropped,
}

impl LinkView {
    pub(super) fn of(link: &Link) -> LinkView {
        match link.status() {
            Status::Inviting(addresses, port) => LinkView::Inviting(Invitation {
                addresses: addresses.iter().map(ToString::to_string).collect(),
                port: *port,
                code: link.session().code.to_string(),
            }),
            Status::Starting | Status::Unanswered => LinkView::Joining,
            Status::Connected => LinkView::Connected,
            Status::Dropped | Status::Over(_) => LinkView::Dropped,
        }
    }
}

pub fn status(link: &Link) -> Caption {
    let session = link.session();
    let address = &session.address;
    match link.status() {
        Status::Starting if session.part == Part::Guest => Caption::new(format!("Joining the game at {address}…")),
        Status::Starting | Status::Inviting(..) => Caption::new("Waiting for the other player to join.")
            .with_detail("On the other computer, choose Join a game, and type the address and the code."),
        Status::Unanswered => Caption::warning(format!("There is no answer from {address}."))
            .with_detail("Check the address, and that the other computer is hosting. Demoboard goes on trying."),
        Status::Connected => Caption::new(format!("You are connected, and you play {}.", session.color.player())),
        Status::Dropped => Caption::warning("The connection is lost. Waiting for it to come back…")
            .with_detail("The game and its clock wait. If it does not come back, you can save the game."),
        Status::Over(parting) => {
            let (headline, detail) = self::parting(*parting, address);
            Caption::warning(headline).with_detail(detail)
        }
    }
}

fn parting(parting: Parting, address: &str) -> (String, &'static str) {
    let (headline, detail) = match parting {
        Parting::CannotListen(ErrorKind::AddrInUse) => {
            return (format!("The port of {address} is already in use."), "Host again with another port.");
        }
        Parting::CannotListen(cause) => {
            return (format!("Demoboard cannot host at {address}: {cause}."), "Check the address and the port.");
        }
        Parting::Rejected(Rejection::WrongCode) => {
            ("That is the wrong code.", "Look at the six digits on the host's screen, and join again.")
        }
        Parting::Rejected(Rejection::TooManyTries) => {
            ("There were too many wrong codes.", "Wait a few seconds, and join again.")
        }
        Parting::Rejected(Rejection::SeatTaken) => ("That game has two players already.", ""),
        Parting::Rejected(Rejection::Protocol) => {
            ("The other computer speaks another version of the protocol.", "Install the same Demoboard on both.")
        }
        Parting::Rejected(Rejection::Role | Rejection::Unknown) => ("The host will not let this computer join.", ""),
        Parting::PeerLeft => ("The other player has left.", "You can save the game, or play on at this board."),
        Parting::Nonsense => ("The host sent a game that breaks the rules.", "You can save the game as it was."),
    };
    (headline.into(), detail)
}

pub fn offer(offer: Offer, own: Color) -> String {
    let (yours, theirs) = match offer.kind {
        OfferKind::Draw => ("You have offered a draw.", "offers a draw."),
        OfferKind::TakeBack => ("You have asked to take your move back.", "asks to take a move back."),
        OfferKind::Rematch => ("You have asked for a rematch.", "asks for a rematch, with colours swapped."),
    };
    if offer.by == own { yours.into() } else { format!("{} {theirs}", offer.by.player()) }
}
