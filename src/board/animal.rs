//! The names and pictures of the animals that stand for pupils.

use crate::school::Animal;
use crate::text::say;

macro_rules! animals {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../images/animals/", $name, ".svg")))),*]
    };
}

/// Each animal's name and picture. A pupil's animal is stored by its place here, so the order stays.
const ALL: [(&str, &str); Animal::KINDS as usize] = animals!(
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

/// Once every kind is taken, the next is "Fox 2".
pub fn animal_name(animal: Animal) -> String {
    let name = say!("animal", animal = ALL[animal.kind().0 as usize].0);
    match animal.namesakes() {
        0 => name,
        earlier => format!("{name} {}", earlier + 1),
    }
}

pub(super) fn svg(animal: Animal) -> &'static str {
    ALL[animal.kind().0 as usize].1
}
