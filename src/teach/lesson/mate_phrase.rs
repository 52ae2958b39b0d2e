//! "Mate in two", as an author writes it in any of our languages.

use crate::teach::mate::LONGEST;

const MATE: [&str; 6] = ["mate", "checkmate", "matt", "schachmatt", "mat", "mates"];
const IN: [&str; 2] = ["in", "en"];
const NUMBERS: [&[&str]; LONGEST] = [
    &["1", "one", "eins", "einem", "uno", "una", "un"],
    &["2", "two", "zwei", "dos", "deux"],
    &["3", "three", "drei", "tres", "trois"],
];

/// A mate that a text names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatePhrase {
    pub moves: usize,
    /// Only a number stands before it. After other words it may be a threat, as in "Stop the mate in one".
    pub is_leading: bool,
}

impl MatePhrase {
    pub fn find(text: &str) -> Option<MatePhrase> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.windows(3).enumerate().find_map(|(at, three)| {
            let moves = NUMBERS.iter().position(|names| names.contains(&three[2]))? + 1;
            let is_phrase = MATE.contains(&three[0]) && IN.contains(&three[1]);
            is_phrase
                .then(|| MatePhrase { moves, is_leading: words[..at].iter().all(|word| word.parse::<u32>().is_ok()) })
        })
    }
}
