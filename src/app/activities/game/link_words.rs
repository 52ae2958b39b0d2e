//! What is said about a network game.

use std::io::ErrorKind;

use crate::app::view::{Caption, GameInvitation, LinkView};
use crate::game::{Offer, OfferKind};
use crate::net::{Link, Part, Parting, Rejection, Status};
use crate::rules::Color;
use crate::text::say;

impl LinkView {
    pub(super) fn of(link: &Link) -> LinkView {
        match link.status() {
            Status::Inviting(addresses, port) => LinkView::Inviting(GameInvitation {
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
        Status::Starting if session.part == Part::Guest => Caption::new(say!("joining", address = address)),
        Status::Starting | Status::Inviting(..) => Caption::new(say!("inviting")).with_detail(say!("inviting-detail")),
        Status::Unanswered => {
            Caption::warning(say!("unanswered", address = address)).with_detail(say!("unanswered-detail"))
        }
        Status::Connected => Caption::new(say!("connected", color = session.color)),
        Status::Dropped => Caption::warning(say!("dropped")).with_detail(say!("dropped-detail")),
        Status::Over(parting) => {
            let (headline, detail) = self::parting(*parting, address);
            Caption::warning(headline).with_detail(detail)
        }
    }
}

fn parting(parting: Parting, address: &str) -> (String, String) {
    match parting {
        Parting::CannotListen(ErrorKind::AddrInUse) => {
            (say!("port-in-use", address = address), say!("port-in-use-detail"))
        }
        Parting::CannotListen(cause) => {
            (say!("cannot-host", address = address, reason = cause.to_string()), say!("cannot-host-detail"))
        }
        Parting::Rejected(Rejection::WrongCode) => (say!("wrong-code"), say!("wrong-code-detail")),
        Parting::Rejected(Rejection::TooManyTries) => (say!("too-many-tries"), say!("too-many-tries-detail")),
        Parting::Rejected(Rejection::SeatTaken) => (say!("seat-taken"), String::new()),
        Parting::Rejected(Rejection::Protocol) => (say!("other-protocol"), say!("other-protocol-detail")),
        Parting::Rejected(Rejection::Role | Rejection::Unknown) => (say!("not-let-in"), String::new()),
        Parting::PeerLeft => (say!("peer-left"), say!("peer-left-detail")),
        Parting::Nonsense => (say!("nonsense"), say!("nonsense-detail")),
    }
}

pub fn offer(Offer { kind, by, .. }: Offer, own: Color) -> String {
    match (kind, by == own) {
        (OfferKind::Draw, true) => say!("own-offer-draw"),
        (OfferKind::TakeBack, true) => say!("own-offer-take-back"),
        (OfferKind::Rematch, true) => say!("own-offer-rematch"),
        (OfferKind::Draw, false) => say!("their-offer-draw", color = by),
        (OfferKind::TakeBack, false) => say!("their-offer-take-back", color = by),
        (OfferKind::Rematch, false) => say!("their-offer-rematch", color = by),
    }
}
