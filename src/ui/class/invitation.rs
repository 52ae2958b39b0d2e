//! The QR code, the address and the code, as large as the board.

use std::cell::RefCell;

use gtk::prelude::*;
use qrcode::{EcLevel, QrCode};

use crate::app::View;
use crate::app::class::commands::{BEGIN, OTHER_ADDRESS, OTHER_VISITORS};
use crate::app::view::Invitation;
use crate::board::Image;
use crate::school::Animal;
use crate::text::say;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

/// A reader needs this many white modules on each side.
const QUIET_ZONE: usize = 4;
/// The animals of those who have come stand in two rows of so many. Any more are only counted.
const ANIMALS_IN_A_ROW: i32 = 18;

pub struct InvitationCard {
    pub root: gtk::Box,
    qr_code: gtk::DrawingArea,
    group: gtk::Label,
    address: gtk::Label,
    animals: gtk::Grid,
    other_address: gtk::Button,
    other_visitors: gtk::Button,
    shown_animals: RefCell<Vec<Animal>>,
    code: gtk::Label,
    arrivals: gtk::Label,
    trouble: gtk::Label,
    link: RefCell<String>,
}

impl InvitationCard {
    pub fn new() -> InvitationCard {
        let label = |text: &str, class: &str| {
            gtk::Label::builder()
                .label(text)
                .css_classes([class])
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
                .justify(gtk::Justification::Center)
                .build()
        };
        let card = InvitationCard {
            root: gtk::Box::builder().orientation(gtk::Orientation::Vertical).css_classes(["invitation"]).build(),
            qr_code: gtk::DrawingArea::builder().vexpand(true).accessible_role(gtk::AccessibleRole::Img).build(),
            group: widgets::line(""),
            address: label("", "address"),
            animals: gtk::Grid::builder().css_classes(["arrived"]).halign(gtk::Align::Center).build(),
            other_address: widgets::button(OTHER_ADDRESS),
            other_visitors: widgets::button(OTHER_VISITORS),
            shown_animals: RefCell::default(),
            code: gtk::Label::builder().css_classes(["code"]).build(),
            arrivals: gtk::Label::builder().css_classes(["arrivals"]).ellipsize(gtk::pango::EllipsizeMode::End).build(),
            trouble: label("", "advice"),
            link: RefCell::default(),
        };
        let begin = widgets::button(BEGIN);
        begin.add_css_class("suggested-action");
        card.trouble.add_css_class("warning");
        card.arrivals.set_hexpand(true);
        let foot = widgets::row();
        let code = widgets::row();
        code.set_halign(gtk::Align::Center);
        code.append(&gtk::Label::builder().label(say!("code")).css_classes(["large"]).build());
        code.append(&card.code);
        foot.append(&card.other_address);
        foot.append(&card.other_visitors);
        foot.append(&card.arrivals);
        foot.append(&begin);
        card.group.add_css_class("lesson-title");
        card.group.set_xalign(0.5);
        card.root.append(&card.group);
        card.root.append(&card.qr_code);
        card.root.append(&label(&say!("class-how-to-join"), "large"));
        card.root.append(&card.address);
        card.root.append(&code);
        card.root.append(&card.trouble);
        card.root.append(&card.animals);
        card.root.append(&foot);
        card
    }

    pub fn render(&self, invitation: Option<&Invitation>, view: &View) {
        self.root.set_visible(invitation.is_some());
        let Some(Invitation { link, address, code, group, arrivals, animals, trouble }) = invitation else { return };
        self.other_address.set_visible(view.allows(OTHER_ADDRESS));
        self.other_visitors.set_visible(view.allows(OTHER_VISITORS));
        self.show_animals(animals);
        widgets::show_text(&self.group, group.as_deref());
        widgets::set_text(&self.address, address);
        widgets::set_text(&self.code, code);
        widgets::set_text(&self.arrivals, arrivals);
        widgets::show_text(&self.trouble, trouble.as_deref());
        if self.link.replace(link.clone()) != *link
            && let Ok(qr_code) = QrCode::with_error_correction_level(link, EcLevel::L)
        {
            widgets::set_name(&self.qr_code, link);
            self.qr_code.set_draw_func(move |_, cr, width, height| draw(&qr_code, cr, width, height));
        }
    }

    fn show_animals(&self, animals: &[Animal]) {
        if self.shown_animals.replace(animals.into()) == animals {
            return;
        }
        while let Some(child) = self.animals.first_child() {
            self.animals.remove(&child);
        }
        for (place, animal) in (0..2 * ANIMALS_IN_A_ROW).zip(animals) {
            let picture = Sprite::new(Some(Image::Animal(animal.kind())));
            self.animals.attach(&picture, place % ANIMALS_IN_A_ROW, place / ANIMALS_IN_A_ROW, 1, 1);
        }
    }
}

/// Draws the QR code. Its modules are whole pixels, so that their edges are sharp.
fn draw(qr_code: &QrCode, cr: &cairo::Context, width: i32, height: i32) {
    let modules = qr_code.width();
    let side = width.min(height).max(0) as usize;
    let module = side / (modules + 2 * QUIET_ZONE);
    let corner = |length: i32| f64::from((length - (modules * module) as i32) / 2);
    cr.translate(corner(width), corner(height));
    for (index, _) in qr_code.to_colors().into_iter().enumerate().filter(|it| it.1 == qrcode::Color::Dark) {
        let [x, y, size] = [index % modules * module, index / modules * module, module].map(|pixels| pixels as f64);
        cr.rectangle(x, y, size, size);
    }
    cr.set_source_rgb(0.0, 0.0, 0.0);
    // A failed fill leaves the code out of one frame, and the address stands under it.
    let _ = cr.fill();
}
