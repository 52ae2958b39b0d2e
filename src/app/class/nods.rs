//! Those who wait for the teacher's nod. They are asked about beside the caption, so the lesson goes on.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::view::Notice;
use crate::board::animal_name;
use crate::class::{Newcomer, Order};
use crate::text::{listed, say};

/// More names would not fit.
const MOST_NAMED: usize = 4;

/// Those who are asked about together: all who take nobody's place, and then the second tabs of visitors, and then
/// each other one alone.
fn next(waiting: &[Newcomer]) -> Vec<Newcomer> {
    let those = |are_meant: fn(&Newcomer) -> bool| Vec::from_iter(waiting.iter().copied().filter(are_meant));
    let turns = [those(|it| !it.is_in_already), those(|it| it.animal.is_none())];
    turns.into_iter().find(|turn| !turn.is_empty()).unwrap_or_else(|| Vec::from_iter(waiting.first().copied()))
}

pub fn notice(waiting: &[Newcomer]) -> Option<Notice> {
    let asking = next(waiting);
    let count = asking.len();
    let names = asking.iter().filter_map(|it| it.animal).take(MOST_NAMED).map(animal_name);
    let names = listed(names.chain((count > MOST_NAMED).then(|| "…".into())));
    let (text, detail) = match asking.first()? {
        Newcomer { animal: None, .. } => (say!("nod-visitors", count = count), say!("nod-visitors-detail")),
        Newcomer { is_in_already: true, .. } => (say!("nod-taken", name = &names), say!("nod-taken-detail")),
        Newcomer { .. } if count == 1 => (say!("nod-one", name = &names), String::new()),
        Newcomer { .. } => (say!("nod-several", count = count), names),
    };
    let answers = vec![(say!("nod-let-in"), Answer::Yes), (say!("nod-turn-away"), Answer::No)];
    Some(Notice { text, detail, answers, progress: None })
}

pub fn answer(answer: Answer, waiting: &mut Vec<Newcomer>, cx: &mut Context) {
    let asking = next(waiting);
    waiting.retain(|newcomer| !asking.contains(newcomer));
    let tickets = asking.iter().map(|newcomer| newcomer.ticket).collect();
    cx.effects.push(Effect::Class(if answer == Answer::Yes {
        Order::LetIn(tickets)
    } else {
        Order::TurnAway(tickets)
    }));
}
