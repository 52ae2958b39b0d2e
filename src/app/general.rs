//! The commands that work on any activity's board.

use super::command::{Command, Section, commands};
use super::context::Context;
use super::effect::{Effect, WindowRequest};
use super::offers::Offers;
use super::steps::ESCAPE;
use super::view::Caption;
use crate::board::{Contrast, Scene};
use crate::rules::{Color, Ink};
use crate::teach::threats;
use crate::text::{self, PieceSigns, say};

commands! {
    PEN = Command::switch("pen").keys(&["<Control>d"]).help("keys-teaching").menu(&[Section::Drawing]);
    NEXT_INK = Command::deed("next-ink").menu(&[Section::Drawing]);
    WHITE_ATTACKS = Command::switch("white-attacks").menu(&[Section::Attacks]);
    BLACK_ATTACKS = Command::switch("black-attacks").menu(&[Section::Attacks]);
    FLIP = Command::deed("flip").keys(&["<Control>f"]).menu(&[Section::Screen]);
    HIGH_CONTRAST = Command::setting("high-contrast").menu(&[Section::Screen]);
    FIGURINES = Command::setting("figurines").menu(&[Section::Language, Section::GameLooks]);
    KEYS = Command::deed("keys").keys(&["F1"]).help("keys-window").menu(&[Section::Program]);
    MENU = Command::deed("menu").keys(&["F10"]).help("keys-window");
    FULL_SCREEN = Command::deed("full-screen").keys(&["F11"]).help("keys-window").menu(&[Section::Screen]);
    ABOUT = Command::deed("about").menu(&[Section::Program]);
    QUIT = Command::deed("quit").keys(&["<Control>q", "<Control>w"]).menu(&[Section::Program]);
}

const ATTACKS: [(Command, Color); 2] = [(WHITE_ATTACKS, Color::White), (BLACK_ATTACKS, Color::Black)];

/// They need nothing but the context, so any owner can offer them.
pub(super) fn offers<Owner: 'static>(cx: &Context) -> Offers<Owner> {
    let mut offers = Offers::new();
    offers.add(PEN, |_, cx| tell_of_pen(cx));
    offers.add_if(cx.is_on(PEN), ESCAPE, |_, cx| {
        cx.set(PEN, false);
        tell_of_pen(cx);
    });
    offers.add_if(cx.is_on(PEN), NEXT_INK, |_, cx| {
        let (ink, key) = match cx.ink {
            Ink::Green => (Ink::Red, "red"),
            Ink::Red => (Ink::Blue, "blue"),
            Ink::Blue => (Ink::Yellow, "yellow"),
            Ink::Yellow => (Ink::Green, "green"),
        };
        cx.ink = ink;
        cx.say(Caption::new(say!("ink-chosen", ink = key)));
    });
    offers.add_switches([HIGH_CONTRAST]);
    offers.add(FIGURINES, |_, cx| choose_piece_signs(cx));
    for (switch, _) in ATTACKS {
        offers.add(switch, |_, cx| tell_of_attacks(cx));
    }
    offers.add(FLIP, |_, cx| cx.turn_board(cx.shown));
    let requests = [
        (KEYS, WindowRequest::Keys),
        (MENU, WindowRequest::Menu),
        (FULL_SCREEN, WindowRequest::FullScreen),
        (ABOUT, WindowRequest::About),
    ];
    for (command, request) in requests {
        offers.add(command, move |_, cx| cx.effects.push(Effect::Window(request)));
    }
    offers
}

fn tell_of_pen(cx: &mut Context) {
    cx.say(if cx.is_on(PEN) {
        Caption::new(say!("pen-up")).with_detail(say!("pen-up-detail"))
    } else {
        Caption::new(say!("pen-down"))
    });
}

fn attackers_shown(cx: &Context) -> impl Iterator<Item = Color> {
    ATTACKS.into_iter().filter(|&(switch, _)| cx.is_on(switch)).map(|(_, color)| color)
}

fn tell_of_attacks(cx: &mut Context) {
    let headline = match Vec::from_iter(attackers_shown(cx))[..] {
        [] => return,
        [color] => say!("attacks-shown", color = color),
        _ => say!("attacks-both-shown"),
    };
    cx.say(Caption::new(headline).with_detail(say!("attacks-sign")));
}

pub(super) fn choose_piece_signs(cx: &Context) {
    text::write_moves_with(if cx.is_on(FIGURINES) { PieceSigns::Figurines } else { PieceSigns::Letters });
}

/// Adds what the teacher has asked to see on every board.
pub(super) fn dress(scene: &mut Scene, cx: &Context) {
    scene.contrast = if cx.is_on(HIGH_CONTRAST) { Contrast::High } else { Contrast::Usual };
    for color in attackers_shown(cx) {
        scene.attacked[color] = threats::attacked_by(&scene.position, color);
        scene.undefended = threats::undefended(&scene.position);
    }
}
