//! The animals that stand for pupils.

use crate::text::say;

macro_rules! animals {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../images/animals/", $name, ".svg")))),*]
    };
}

/// Each animal's name and picture. Stored results hold a pupil's number, so the order stays.
const ALL: [(&str, &str); 36] = animals!(
    "fox",
    "owl",
    "bear",
    "frog",
    "cat",
    "fish",
    "lion",
    "rabbit",
    "panda",
    "mouse",
    "dog",
    "penguin",
    "koala",
    "tiger",
    "elephant",
    "chick",
    "bee",
    "octopus",
    "giraffe",
    "zebra",
    "hedgehog",
    "squirrel",
    "dolphin",
    "seahorse",
    "starfish",
    "flamingo",
    "toucan",
    "crocodile",
    "reindeer",
    "unicorn",
    "dinosaur",
    "kangaroo",
    "crab",
    "bat",
    "caterpillar",
    "swan"
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Animal(usize);

impl Animal {
    pub fn all() -> impl Iterator<Item = Animal> {
        (0..ALL.len()).map(Animal)
    }

    pub fn of_pupil(number: u32) -> Animal {
        Animal(number as usize % ALL.len())
    }

    /// The name of a pupil's animal. Once every animal is taken, the next is "Fox 2".
    pub fn name_of_pupil(number: u32) -> String {
        let name = say!("animal", animal = ALL[Animal::of_pupil(number).0].0);
        match number as usize / ALL.len() {
            0 => name,
            earlier => format!("{name} {}", earlier + 1),
        }
    }

    pub(super) fn svg(self) -> &'static str {
        ALL[self.0].1
    }
}
