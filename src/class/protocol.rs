//! What a tablet and the server say to each other.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use crate::board::Scene;
use crate::rules::{Drawing, Ink, Piece, Role, Square, SquareSet};
use crate::store::Standing;
use crate::teach::hand::{Gesture, Hand, Reach};
use crate::text::say;

pub const PROTOCOL: u32 = 1;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Request {
    /// Counts up, so that one which is sent again is not done twice.
    pub seq: u64,
    /// The question that it is meant for.
    pub turn: u32,
    #[serde(flatten)]
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum Act {
    Tap {
        #[serde(deserialize_with = "square")]
        square: Square,
    },
    Drag {
        #[serde(deserialize_with = "square")]
        from: Square,
        #[serde(deserialize_with = "square")]
        to: Square,
    },
    Press {
        button: Button,
    },
}

fn square<'a, D: Deserializer<'a>>(source: D) -> Result<Square, D::Error> {
    String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    Done,
    Hint,
    Again,
    Skip,
    Next,
    Queen,
    Rook,
    Bishop,
    Knight,
}

impl Button {
    pub fn role(self) -> Option<Role> {
        match self {
            Button::Queen => Some(Role::Queen),
            Button::Rook => Some(Role::Rook),
            Button::Bishop => Some(Role::Bishop),
            Button::Knight => Some(Role::Knight),
            Button::Done | Button::Hint | Button::Again | Button::Skip | Button::Next => None,
        }
    }

    pub fn label(self) -> String {
        match self {
            Button::Done => say!("tablet-done"),
            Button::Hint => say!("hint"),
            Button::Again => say!("try-again"),
            Button::Skip => say!("tablet-skip"),
            Button::Next => say!("onward"),
            piece => say!("piece-title", piece = piece.role().unwrap_or(Role::Queen)),
        }
    }
}

impl Act {
    /// The square that it points at.
    pub fn square(self) -> Option<Square> {
        match self {
            Act::Tap { square } | Act::Drag { to: square, .. } => Some(square),
            Act::Press { .. } => None,
        }
    }

    pub fn with_hand(self, hand: &mut Hand, reach: Reach) -> Option<Gesture> {
        match self {
            // A child who has been refused starts the next try from the piece again, which must not put it down.
            Act::Tap { square } if *hand == Hand::Holding(square) => Some(Gesture::Selected(square)),
            Act::Tap { square } => Some(hand.click(square, reach)),
            Act::Drag { from, to } => match hand.lift(from, reach) {
                Gesture::Selected(_) => hand.drop_on(to, reach),
                refused => Some(refused),
            },
            Act::Press { button } => hand.promote(button.role()?),
        }
    }
}

/// All that one tablet shows.
#[derive(Clone, Debug)]
pub struct Sight {
    pub turn: u32,
    pub scene: Scene,
    /// The pieces that can be dragged.
    pub movable: SquareSet,
    pub prompt: String,
    pub words: String,
    pub remark: Remark,
    pub buttons: Vec<Button>,
    /// The pawn whose choice the buttons are.
    pub promoting: Option<Piece>,
    /// How each of the tasks stands, and whether it is this one.
    pub dots: Vec<(Standing, bool)>,
}

impl Sight {
    pub fn of(scene: Scene, remark: Remark) -> Sight {
        let (turn, movable, prompt, words, buttons, promoting, dots) = Default::default();
        Sight { turn, scene, movable, prompt, words, remark, buttons, promoting, dots }
    }

    pub fn show_hand(&mut self, hand: Hand) {
        self.scene.selected = hand.held();
        if let Hand::Promoting(mv) = hand {
            self.scene.marks = SquareSet::EMPTY;
            self.scene.drawings.push(Drawing { from: mv.from, to: mv.to, ink: Ink::Blue });
            self.promoting = self.scene.position.piece_at(mv.from);
            self.buttons = vec![Button::Queen, Button::Rook, Button::Bishop, Button::Knight];
            self.remark = Remark::plain(say!("promotion-question"));
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
}

impl Remark {
    pub fn plain(text: String) -> Remark {
        Remark { text, tone: Tone::Plain }
    }

    pub fn right(text: String) -> Remark {
        Remark { text, tone: Tone::Right }
    }

    pub fn wrong(text: String) -> Remark {
        Remark { text, tone: Tone::Wrong }
    }
}

/// Why the server ends a connection for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    Full,
    Removed,
    Elsewhere,
    Over,
    OtherProtocol,
}

impl Farewell {
    pub fn to_json(self) -> String {
        let (key, text) = match self {
            Farewell::Full => ("full", say!("tablet-full")),
            Farewell::Removed => ("removed", say!("tablet-removed")),
            Farewell::Elsewhere => ("elsewhere", say!("tablet-elsewhere")),
            Farewell::Over => ("over", say!("tablet-over")),
            Farewell::OtherProtocol => ("protocol", say!("tablet-other-protocol")),
        };
        json!({ "protocol": PROTOCOL, "farewell": key, "text": text }).to_string()
    }
}
