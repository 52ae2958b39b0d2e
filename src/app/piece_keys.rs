//! Choosing a piece by its letter.

use super::context::Context;
use super::effect::Effect;
use super::event::{Tool, Touch, Typed};
use super::general::PEN;
use super::tabs::Tabs;
use super::view::{Caption, Palette};
use crate::rules::{Color, Piece, Role};
use crate::text::{say, sentences};

fn piece_for(character: char) -> Option<Piece> {
    let color = if character.is_ascii_lowercase() { Color::White } else { Color::Black };
    Some(Role::from_letter(character)?.of(color))
}

pub fn press(Typed { character, caps_lock }: Typed, tabs: &mut Tabs, cx: &mut Context) {
    if let (Some(piece), Some(_)) = (piece_for(character), cx.seen.grip.promoting) {
        tabs.shown_mut().touch(Touch::Promote(piece.role), cx);
        return;
    }
    if cx.seen.palette == Palette::None {
        tabs.shown_mut().type_character(character, cx);
        return;
    }
    let mut caption = match piece_for(character) {
        Some(piece) => {
            choose(Tool::Piece(piece), tabs, cx);
            tabs.shown().showing(cx).caption
        }
        None => {
            let complaint = say!("not-a-piece", letter = character);
            cx.effects.push(Effect::Report(sentences([complaint.clone(), say!("piece-keys")])));
            Caption::warning(complaint).with_detail(say!("piece-keys"))
        }
    };
    if caps_lock {
        caption.add(say!("caps-lock"));
    }
    tabs.say(caption);
}

pub fn choose(tool: Tool, tabs: &mut Tabs, cx: &mut Context) {
    cx.set(PEN, false);
    tabs.shown_mut().choose(tool, cx);
}
