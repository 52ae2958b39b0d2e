//! A tablet at which no pupil is at work yet.

use super::Ticket;
use super::protocol::{Button, Remark};
use crate::board::animal_name;
use crate::school::{Animal, PupilId};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    Choosing,
    Confirming(PupilId),
    /// It waits for the teacher's nod, as this pupil or as a visitor.
    Waiting(Ticket, Option<PupilId>),
    /// It chooses again, since the teacher has said no.
    TurnedAway,
    /// It chooses again, since it has all the pupils that it may have.
    Crowded,
}

/// All that such a tablet shows.
#[derive(Default)]
pub struct LobbySight {
    pub prompt: String,
    pub remark: Remark,
    /// The animals to choose from, and whether another tablet has each.
    pub animals: Vec<(Animal, bool)>,
    pub portrait: Option<Animal>,
    pub buttons: Vec<(Button, String)>,
}

impl LobbySight {
    /// `undoable` is a claim that has no work yet, and may have been a wrong tap.
    pub fn choosing(lobby: Lobby, animals: Vec<(Animal, bool)>, undoable: Option<Animal>) -> LobbySight {
        let remark = match lobby {
            Lobby::TurnedAway => Remark::wrong(say!("tablet-turned-away")),
            Lobby::Crowded => Remark::wrong(say!("tablet-crowded")),
            _ if animals.is_empty() => Remark::plain(say!("tablet-no-animals")),
            _ => Remark::default(),
        };
        let buttons = undoable.map(|animal| (Button::NotMe, say!("tablet-not-me", name = animal_name(animal))));
        LobbySight {
            prompt: say!("tablet-which-animal"),
            remark,
            animals,
            portrait: None,
            buttons: Vec::from_iter(buttons),
        }
    }

    pub fn confirming(animal: Animal) -> LobbySight {
        LobbySight {
            prompt: say!("tablet-are-you", name = animal_name(animal)),
            portrait: Some(animal),
            buttons: [Button::No, Button::Yes].map(|button| (button, button.label())).into(),
            ..LobbySight::default()
        }
    }

    pub fn waiting(animal: Option<Animal>) -> LobbySight {
        let back = animal.map(|animal| (Button::No, say!("tablet-not-me", name = animal_name(animal))));
        LobbySight {
            prompt: say!("tablet-wait"),
            portrait: animal,
            buttons: Vec::from_iter(back),
            ..LobbySight::default()
        }
    }
}
