//! The course's words in one language, looked up by their words in another.
//!
//! A page is a record with its words in it, and the wall and all tablets share that one record. So a pupil with a language
//! of their own gets the same words of the same page from here. A teacher's own words have no translation, and stay.

use std::collections::HashMap;

use super::{Lesson, lessons, placement};
use crate::teach::lesson::page;
use crate::text::{Language, in_language};

pub struct Phrasebook(HashMap<String, String>);

impl Phrasebook {
    pub fn between(from: Language, to: Language) -> Phrasebook {
        let [ours, theirs] = [from, to].map(|language| in_language(Some(language), all_words));
        Phrasebook(ours.into_iter().zip(theirs).filter(|(words, _)| !words.is_empty()).collect())
    }

    pub fn look_up(&self, words: &str) -> Option<&str> {
        self.0.get(words).map(String::as_str)
    }
}

/// The words at each position of each page, in an order that no language changes.
fn all_words() -> Vec<String> {
    let mut words = Vec::new();
    for record in lessons().iter().flat_map(Lesson::records).chain(placement::records()).flatten() {
        words.extend((0..).map_while(|number| record.node(number)).map(|node| page::words(&record, node)));
    }
    words
}
