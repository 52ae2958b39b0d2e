//! Answers kept by what was asked, so that a room full of pupils costs one search.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::OnceLock;

use quick_cache::sync::Cache;

/// The answers to the questions that were asked most, and most lately.
pub struct Memo<Question, Answer> {
    most: usize,
    answers: OnceLock<Cache<Question, Answer>>,
}

impl<Question: Clone + Eq + Hash, Answer: Clone> Memo<Question, Answer> {
    pub const fn holding(most: usize) -> Self {
        Memo { most, answers: OnceLock::new() }
    }

    /// Whoever asks while another thread is at the same question waits for that answer, or takes over if it stops.
    pub fn answer(&self, question: &Question, work_out: impl FnOnce() -> Answer) -> Answer {
        let answers = self.answers.get_or_init(|| Cache::new(self.most));
        let Ok(answer) = answers.get_or_insert_with(question, || Ok::<Answer, Infallible>(work_out()));
        answer
    }
}
