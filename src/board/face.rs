//! How one side of a game is shown: on the wall, on a tablet and on paper.

use super::animal::animal_name;
use super::image::Image;
use crate::school::club::Contender;
use crate::school::{Animal, PupilId};
use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    pub image: Image,
    pub label: String,
}

impl Face {
    pub fn of_animal(animal: Animal) -> Face {
        Face { image: Image::Animal(animal.kind()), label: animal_name(animal) }
    }

    /// `of_pupil` gives a pupil's face, if they are still known.
    pub fn of(contender: Contender, of_pupil: impl FnOnce(PupilId) -> Option<Face>) -> Face {
        let (image, label) = match contender {
            Contender::Pupil(pupil) if let Some(face) = of_pupil(pupil) => return face,
            Contender::Pupil(_) | Contender::Former => (Image::Eraser, say!("contender-former")),
            Contender::Teacher => (Image::Teacher, say!("contender-teacher")),
            Contender::Computer(_) => (Image::Robot, say!("contender-computer")),
            Contender::Nobody => (Image::Star, say!("contender-tasks")),
        };
        Face { image, label }
    }
}
