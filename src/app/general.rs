//! The commands that work on any activity's board.

use super::command::{Command, Section, commands};
use super::context::Context;
use super::effect::{Effect, WindowRequest};
use super::offers::Offers;
use super::steps::ESCAPE;
use super::tabs::Tabs;
use super::view::Caption;
use crate::board::Scene;
use crate::rules::Color;
use crate::teach::threats;
use crate::text::say;

commands! {
    PEN = Command::switch("pen").keys(&["<Control>d"]).help("keys-teaching").menu(&[Section::Drawing]);
    WHITE_ATTACKS = Command::switch("white-attacks").menu(&[Section::Attacks]);
    BLACK_ATTACKS = Command::switch("black-attacks").menu(&[Section::Attacks]);
    FLIP = Command::deed("flip").keys(&["<Control>f"]).menu(&[Section::Screen]);
    KEYS = Command::deed("keys").keys(&["F1"]).help("keys-window").menu(&[Section::Program]);
    MENU = Command::deed("menu").keys(&["F10"]).help("keys-window");
    FULL_SCREEN = Command::deed("full-screen").keys(&["F11"]).help("keys-window").menu(&[Section::Screen]);
    ABOUT = Command::deed("about").menu(&[Section::Program]);
    QUIT = Command::deed("quit").keys(&["<Control>q", "<Control>w"]).menu(&[Section::Program]);
}

const ATTACKS: [(Command, Color); 2] = [(WHITE_ATTACKS, Color::White), (BLACK_ATTACKS, Color::Black)];

pub(super) fn offers(cx: &Context) -> Offers<Tabs> {
    let mut offers = Offers::<Tabs>::new();
    offers.add(PEN, tell_of_pen);
    offers.add_if(cx.is_on(PEN), ESCAPE, |tabs, cx| {
        cx.set(PEN, false);
        tell_of_pen(tabs, cx);
    });
    for (switch, color) in ATTACKS {
        offers.add(switch, move |tabs, cx| {
            if cx.is_on(switch) {
                tabs.say(Caption::new(say!("attacks-shown", color = color)).with_detail(say!("attacks-sign")));
            }
        });
    }
    offers.add(FLIP, |_, cx| cx.put_at_bottom(cx.shown, !cx.bottom(cx.shown)));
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

fn tell_of_pen(tabs: &mut Tabs, cx: &mut Context) {
    tabs.say(match cx.is_on(PEN) {
        true => Caption::new(say!("pen-up")).with_detail(say!("pen-up-detail")),
        false => Caption::new(say!("pen-down")),
    });
}

/// Adds the attacked squares that the teacher has asked to see.
pub(super) fn show_threats(scene: &mut Scene, cx: &Context) {
    for (_, color) in ATTACKS.into_iter().filter(|&(switch, _)| cx.is_on(switch)) {
        scene.attacked[color] = threats::attacked_by(&scene.position, color);
        scene.undefended = threats::undefended(&scene.position);
    }
}
