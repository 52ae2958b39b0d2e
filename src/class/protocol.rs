//! What a tablet and the server say to each other.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use crate::board::{Face, Image, Scene, Symbol};
use crate::rules::{Color, Drawing, Ink, Piece, Role, Square, SquareSet};
use crate::school::{Animal, Standing};
use crate::teach::Action;
use crate::teach::hand::Hand;
use crate::teach::judge::Worth;
use crate::teach::skills::Skill;
use crate::text::say;

pub const PROTOCOL: u32 = 2;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Request {
    /// It counts up, so that a request which is sent again is not done twice.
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
    Choose {
        animal: Animal,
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
    Yes,
    No,
    /// Another pupil wants a turn on this tablet.
    Switch,
    /// The animal that was just claimed was the wrong one.
    NotMe,
    OfferDraw,
    ClaimDraw,
    TakeBack,
    Resign,
    Accept,
    Decline,
    PlayComputer,
    PlayPartner,
    /// The pupil wants to see their stars.
    Collection,
}

impl Button {
    pub fn role(self) -> Option<Role> {
        match self {
            Button::Queen => Some(Role::Queen),
            Button::Rook => Some(Role::Rook),
            Button::Bishop => Some(Role::Bishop),
            Button::Knight => Some(Role::Knight),
            _ => None,
        }
    }

    /// A promotion's buttons show the piece itself.
    pub fn picture(self, pawn: Option<Piece>) -> Image {
        let piece = |role: Role| Image::Piece(role.of(pawn.map_or(Color::White, |pawn| pawn.color)));
        match self {
            Button::Done | Button::Yes | Button::Accept => Image::Symbol(Symbol::Yes),
            Button::No | Button::NotMe | Button::Decline => Image::Symbol(Symbol::No),
            Button::Hint => Image::Symbol(Symbol::Hint),
            Button::Again => Image::Symbol(Symbol::Again),
            Button::Skip => Image::Symbol(Symbol::Skip),
            Button::Next => Image::Symbol(Symbol::Next),
            Button::OfferDraw | Button::ClaimDraw => Image::Draw,
            Button::TakeBack => Image::Symbol(Symbol::TakeBack),
            Button::Resign => Image::Symbol(Symbol::Resign),
            Button::PlayComputer => Image::Robot,
            Button::Collection => Image::Star,
            Button::Switch | Button::PlayPartner => Image::Symbol(Symbol::Partner),
            Button::Queen => piece(Role::Queen),
            Button::Rook => piece(Role::Rook),
            Button::Bishop => piece(Role::Bishop),
            Button::Knight => piece(Role::Knight),
        }
    }

    pub fn label(self) -> String {
        match self {
            Button::Done => say!("tablet-done"),
            Button::Hint => say!("hint"),
            Button::Again => say!("try-again"),
            Button::Skip => say!("tablet-skip"),
            Button::Next => say!("onward"),
            Button::Yes | Button::Accept => say!("tablet-yes"),
            Button::No | Button::NotMe | Button::Decline => say!("tablet-no"),
            Button::Switch => say!("tablet-switch"),
            Button::OfferDraw => say!("offer-draw"),
            Button::ClaimDraw => say!("claim-draw"),
            Button::TakeBack => say!("tablet-take-back"),
            Button::Resign => say!("resign"),
            Button::PlayComputer => say!("tablet-play-computer"),
            Button::Collection => say!("collection"),
            Button::PlayPartner => say!("tablet-play-partner"),
            Button::Queen | Button::Rook | Button::Bishop | Button::Knight => {
                say!("piece-title", piece = self.role().unwrap_or(Role::Queen))
            }
        }
    }
}

impl Act {
    /// What it does at a task. A drag is a lift and a drop, and a button that is about no task does nothing.
    pub fn actions(self) -> Vec<Action> {
        match self {
            Act::Tap { square } => vec![Action::Tap(square)],
            Act::Drag { from, to } => vec![Action::Lift(from), Action::Drop(to)],
            Act::Press { button: Button::Hint } => vec![Action::AskForHint],
            Act::Press { button } => button.role().map(Action::Promote).into_iter().collect(),
            Act::Choose { .. } => Vec::new(),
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
    pub seats: Vec<SeatSight>,
    /// The pupil's skills with their stars, which take the place of the board.
    pub collection: Vec<(Skill, u8)>,
}

/// One side of a game.
#[derive(Clone, Debug)]
pub struct SeatSight {
    pub face: Face,
    pub color: Color,
    pub is_to_move: bool,
    pub time: Option<Duration>,
    pub is_running: bool,
}

impl Sight {
    pub fn of(scene: Scene, remark: Remark) -> Sight {
        Sight {
            turn: 0,
            scene,
            movable: SquareSet::EMPTY,
            prompt: String::new(),
            words: String::new(),
            remark,
            buttons: Vec::new(),
            promoting: None,
            dots: Vec::new(),
            seats: Vec::new(),
            collection: Vec::new(),
        }
    }

    pub fn show_hand(&mut self, hand: Hand) {
        self.scene.selected = hand.held().or(self.scene.selected);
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
    pub tone: RemarkTone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemarkTone {
    #[default]
    Plain,
    Right,
    Wrong,
}

impl Remark {
    pub fn plain(text: String) -> Remark {
        Remark { text, tone: RemarkTone::Plain }
    }

    pub fn right(text: String) -> Remark {
        Remark { text, tone: RemarkTone::Right }
    }

    /// A verdict's words, in its tone.
    pub fn worth(worth: Worth, text: String) -> Remark {
        match worth {
            Worth::Right => Remark::right(text),
            Worth::Fine => Remark::plain(text),
            Worth::Wrong => Remark::wrong(text),
        }
    }

    pub fn wrong(text: String) -> Remark {
        Remark { text, tone: RemarkTone::Wrong }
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
