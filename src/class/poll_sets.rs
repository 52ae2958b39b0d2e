//! Where the answers to the wall's questions are stored: one set for each lesson, and a place in it for each question
//! that anybody has answered.

use super::poll::{BallotNews, Poll};
use super::seating::Sitter;
use crate::school::{ClaimedFact, Entry, Fact, GroupId, MOST_TASKS, SetId, SetKind, SetTask};
use crate::text::say;

#[derive(Default)]
pub struct PollSets {
    /// Each lesson's title, its set, and the questions that have a place in that.
    sets: Vec<(Option<String>, SetId, Vec<u32>)>,
}

impl PollSets {
    pub fn forget(&mut self, set: SetId) {
        self.sets.retain(|&(_, id, _)| id != set);
    }

    /// Takes what is new in a poll, as entries, each with the pupil who did it.
    pub fn file(&mut self, poll: &mut Poll, group: GroupId) -> Vec<(Option<Sitter>, Entry)> {
        let news = poll.take_news();
        let mut entries = Vec::new();
        if news.is_empty() {
            return entries;
        }
        let (set, place) = self.place_of(poll, group, &mut entries);
        for (sitter, news) in news {
            let entry = match news {
                BallotNews::Did(fact) => Entry::Did(
                    sitter.pupil,
                    set,
                    ClaimedFact { claim: Some(sitter.claim), fact: Fact { place, ..fact } },
                ),
                BallotNews::Withdrawn => Entry::Withdrawn(sitter.pupil, set, place),
            };
            entries.push((Some(sitter), entry));
        }
        entries
    }

    fn place_of(&mut self, poll: &Poll, group: GroupId, entries: &mut Vec<(Option<Sitter>, Entry)>) -> (SetId, u8) {
        let question = &poll.question;
        for (_, set, questions) in &self.sets {
            if let Some(place) = questions.iter().position(|&id| id == question.id) {
                return (*set, place as u8);
            }
        }
        let lesson = &question.source.lesson;
        let with_room = self.sets.iter().position(|(title, _, asked)| title == lesson && asked.len() < MOST_TASKS);
        let at = with_room.unwrap_or_else(|| {
            let id = SetId::random();
            let title = lesson.clone().unwrap_or_else(|| say!("set-of-questions"));
            entries.push((None, Entry::Set { group, id, kind: SetKind::Polls, title }));
            self.sets.push((lesson.clone(), id, Vec::new()));
            self.sets.len() - 1
        });
        let (_, set, questions) = &mut self.sets[at];
        let place = questions.len() as u8;
        questions.push(question.id);
        entries
            .push((None, Entry::Task(*set, place, SetTask::of(&question.exercise, question.source.page, poll.bottom))));
        (*set, place)
    }
}
