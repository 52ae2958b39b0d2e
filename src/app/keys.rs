//! The piece keys: small letters are White and capitals are Black, the opposite of FEN.

use super::{App, Caption, Effect, Event, Mode, Tool, Typed, words};
use crate::rules::{Color, Piece, Role};

impl Tool {
    /// The character that chooses a piece.
    pub fn key(piece: Piece) -> char {
        piece.color.pick(piece.role.letter().to_ascii_lowercase(), piece.role.letter())
    }
}

fn piece_for(character: char) -> Option<Piece> {
    let color = if character.is_ascii_lowercase() { Color::White } else { Color::Black };
    Some(Role::from_letter(character)?.of(color))
}

impl App {
    pub(super) fn press(&mut self, Typed { character, caps_lock }: Typed) {
        if let (Some(piece), Some(_)) = (piece_for(character), self.view().board.promoting) {
            return self.forward(Event::Promote(piece.role));
        }
        if self.cx.mode == Mode::Game {
            return self.cx.effects.push(Effect::StartTyping(character));
        }
        let mut caption = match piece_for(character) {
            Some(piece) => {
                self.dispatch(Event::Choose(Tool::Piece(piece)));
                self.view().caption
            }
            None => {
                let complaint = format!("“{character}” is not a piece.");
                self.cx.effects.push(Effect::Report(format!("{complaint} {}", words::PIECE_KEYS)));
                Caption::warning(complaint).with_detail(words::PIECE_KEYS)
            }
        };
        if caps_lock {
            caption.headline.push_str(" Caps Lock is on.");
        }
        self.say(caption);
    }
}
