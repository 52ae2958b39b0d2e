//! The class as a state machine: who is in it, and what each tablet shows.

use std::sync::Arc;

use super::desk::{Desk, Onward};
use super::handout::Assignment;
use super::judges::Judges;
use super::painter::Painter;
use super::poll::Poll;
use super::protocol::{Act, Farewell, Remark, Request, Sight};
use super::{LONGEST_NAME, MOST_PUPILS, Order, Report, Wall};
use crate::board::{Animal, Scene};
use crate::notation::one_line;
use crate::rules::{Color, Position, Square};
use crate::store::{Effort, End, Enrolled, Results, ResultsRow, Roll};
use crate::text::say;
use crate::work::{Bell, Work};

/// The turns of desks lie above this, and those of the wall's questions below it.
const DESK_TURNS: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub u64);

pub enum Input {
    Order(Order),
    /// A tablet has connected, with this secret.
    Join(Connection, String),
    Request(Connection, Request),
    Left(Connection),
    /// The bell has rung for a verdict.
    Judged,
}

pub enum Output {
    /// The whole state, which replaces any that is still unsent.
    Show(Connection, String),
    Dismiss(Connection, Farewell),
    /// A search that must be run for a pupil to get their verdict.
    Judge(Work),
}

struct Pupil {
    enrolled: Enrolled,
    connection: Option<Connection>,
    /// The last request that was heard.
    ack: u64,
    /// `None` with no handout, or none of it left to solve.
    desk: Option<Desk>,
    is_behind: bool,
}

struct Handout {
    tasks: Arc<[Assignment]>,
    results: Results,
}

pub struct Classroom {
    /// Its pupils are filled in for each report.
    roll: Roll,
    pupils: Vec<Pupil>,
    wall: Wall,
    poll: Option<Poll>,
    handout: Option<Handout>,
    turn: u32,
    painter: Painter,
    judges: Judges,
    outputs: Vec<Output>,
    has_news: bool,
    /// The results as they were last reported.
    reported: Option<Results>,
    /// The results of a handout that has been collected, until they are reported.
    collected: Option<Results>,
}

impl Classroom {
    /// `chance` keeps a request from before a restart from being taken for a new task. When the bell rings, the room
    /// wants [`Input::Judged`].
    pub fn new(mut roll: Roll, chance: u32, bell: Bell) -> Classroom {
        let pupils = roll.pupils.drain(..).take(MOST_PUPILS).map(Pupil::new).collect();
        let scene = Scene::new(Position::empty(), Color::White);
        Classroom {
            roll,
            pupils,
            wall: Wall { scene, words: String::new(), caption: String::new(), question: None },
            poll: None,
            handout: None,
            turn: chance,
            painter: Painter::default(),
            judges: Judges::new(bell),
            outputs: Vec::new(),
            has_news: true,
            reported: None,
            collected: None,
        }
    }

    pub fn hear(&mut self, input: Input) {
        self.has_news = true;
        match input {
            Input::Order(order) => self.obey(order),
            Input::Join(connection, seat) => self.admit(connection, seat),
            Input::Left(connection) => {
                if let Some(at) = self.at(connection) {
                    self.pupils[at].connection = None;
                }
            }
            Input::Request(connection, Request { seq, turn, act }) => {
                if let Some(at) = self.at(connection).filter(|&at| seq > self.pupils[at].ack) {
                    self.pupils[at].ack = seq;
                    self.pupils[at].is_behind = true;
                    self.act(at, turn, act);
                }
            }
            Input::Judged => self.take_verdicts(),
        }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        self.outputs.extend(self.judges.take_work().into_iter().map(Output::Judge));
        for at in 0..self.pupils.len() {
            let is_behind = std::mem::take(&mut self.pupils[at].is_behind);
            if let Some(connection) = self.pupils[at].connection.filter(|_| is_behind) {
                let pupil = &self.pupils[at];
                let sight = self.sight(&self.pupils[at]);
                self.outputs.push(Output::Show(connection, self.painter.paint(&sight, &pupil.enrolled, pupil.ack)));
            }
        }
        std::mem::take(&mut self.outputs)
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn take_report(&mut self) -> Report {
        let results = self.collected.take().or_else(|| Some(self.handout.as_ref()?.results.clone()));
        let results = results.filter(|results| self.reported.as_ref() != Some(results));
        self.reported = results.clone().or(self.reported.take());
        self.has_news = self.handout.as_ref().is_some_and(|it| self.reported.as_ref() != Some(&it.results));
        Report {
            roll: Roll {
                pupils: self.pupils.iter().map(|pupil| pupil.enrolled.clone()).collect(),
                ..self.roll.clone()
            },
            here: self.pupils.iter().filter(|it| it.connection.is_some()).map(|it| it.enrolled.number).collect(),
            tally: self.poll.as_ref().map(Poll::tally),
            results,
        }
    }

    fn at(&self, connection: Connection) -> Option<usize> {
        self.pupils.iter().position(|pupil| pupil.connection == Some(connection))
    }

    fn numbered(&self, number: u32) -> Option<usize> {
        self.pupils.iter().position(|pupil| pupil.enrolled.number == number)
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Show(wall) => {
                match (&wall.question, &mut self.poll) {
                    (Some(question), Some(poll)) if poll.question.id == question.id => poll.question = question.clone(),
                    (Some(question), poll) => *poll = Some(Poll::new(question.clone())),
                    (None, _) => {}
                }
                self.wall = *wall;
                if self.handout.is_some() {
                    return;
                }
            }
            Order::HandOut(tasks, results) => {
                // The same tasks again, as in another language, leave everyone at theirs.
                let same = self.handout.take().map(|it| it.results).filter(|it| it.id == results.id);
                let place = |pupil: &Pupil| same.as_ref().and(pupil.desk.as_ref()).map_or(0, |desk| desk.index);
                let places: Vec<usize> = self.pupils.iter().map(place).collect();
                self.handout = Some(Handout { tasks, results: same.unwrap_or(results) });
                for (at, place) in places.into_iter().enumerate() {
                    self.give_task(at, place);
                }
            }
            Order::Collect => {
                self.collected = self.handout.take().map(|handout| handout.results);
                for pupil in &mut self.pupils {
                    pupil.desk = None;
                }
            }
            Order::Rename(number, name) => {
                let name =
                    Some(one_line(&name).chars().take(LONGEST_NAME).collect::<String>()).filter(|it| !it.is_empty());
                if let Some(at) = self.numbered(number) {
                    self.pupils[at].enrolled.name.clone_from(&name);
                }
            }
            Order::Remove(number) => {
                if let Some(at) = self.numbered(number) {
                    self.remove(at);
                }
            }
        }
        for pupil in &mut self.pupils {
            pupil.is_behind = true;
        }
    }

    fn admit(&mut self, connection: Connection, seat: String) {
        let known = self.pupils.iter().position(|pupil| pupil.enrolled.seat == seat);
        let Some(at) = known.or_else(|| self.enrol(seat)) else {
            self.outputs.push(Output::Dismiss(connection, Farewell::Full));
            return;
        };
        let earlier = self.pupils[at].connection.replace(connection);
        if let Some(earlier) = earlier {
            self.outputs.push(Output::Dismiss(earlier, Farewell::Elsewhere));
        }
        self.pupils[at].is_behind = true;
        if self.pupils[at].desk.is_none() {
            self.give_task(at, 0);
        }
    }

    /// In a full class, one who has gone and left nothing behind makes room.
    fn enrol(&mut self, seat: String) -> Option<usize> {
        if self.pupils.len() >= MOST_PUPILS {
            let is_idle = |it: &Pupil| {
                it.connection.is_none() && it.enrolled.name.is_none() && !self.row(it).is_some_and(ResultsRow::has_work)
            };
            self.remove(self.pupils.iter().position(is_idle)?);
        }
        self.pupils.push(Pupil::new(Enrolled { seat, number: self.roll.next, name: None }));
        self.roll.next = self.roll.next.wrapping_add(1);
        Some(self.pupils.len() - 1)
    }

    /// Removes a pupil. Their work stays in the results.
    fn remove(&mut self, at: usize) {
        let Pupil { enrolled: Enrolled { number, .. }, connection, .. } = self.pupils.remove(at);
        if let Some(connection) = connection {
            self.outputs.push(Output::Dismiss(connection, Farewell::Removed));
        }
        if let Some(poll) = &mut self.poll {
            poll.forget(number);
        }
        if let Some(handout) = &mut self.handout {
            handout.results.rows.retain(|row| row.number != number || row.has_work());
        }
    }

    fn row(&self, pupil: &Pupil) -> Option<&ResultsRow> {
        self.handout.as_ref()?.results.rows.iter().find(|row| row.number == pupil.enrolled.number)
    }

    /// Gives a pupil the next task that is not solved, from this one on and round again.
    fn give_task(&mut self, at: usize, first: usize) {
        let (pupil, Some(Handout { tasks, results })) = (&mut self.pupils[at], &mut self.handout) else { return };
        if pupil.connection.is_none() {
            pupil.desk = None;
            return;
        }
        let efforts = &mut row_of(results, &pupil.enrolled).efforts;
        let next = (first..tasks.len()).chain(0..first).find(|&index| efforts[index].end != End::Solved);
        self.turn = self.turn.wrapping_add(1) | DESK_TURNS;
        pupil.desk = next.map(|index| Desk::new(self.turn, index, &tasks[index]));
        if let Some(effort) = next.map(|index| &mut efforts[index]).filter(|effort| effort.end == End::Unseen) {
            effort.end = End::Open;
        }
    }

    fn act(&mut self, at: usize, turn: u32, act: Act) {
        let pupil = &mut self.pupils[at];
        if let Some(poll) = self.poll.as_mut().filter(|poll| poll.question.id == turn) {
            poll.act(pupil.enrolled.number, act, &mut self.judges);
        } else if let Some((desk, effort)) = pupil.at_desk(&mut self.handout)
            && desk.turn == turn
            && desk.act(act, effort, &mut self.judges) == Onward::NextTask
        {
            let next = desk.index + 1;
            self.give_task(at, next);
        }
    }

    fn take_verdicts(&mut self) {
        let is_news_for_all = self.poll.as_mut().is_some_and(|poll| poll.take_verdicts() && poll.question.is_revealed);
        for pupil in &mut self.pupils {
            let has_own = pupil.at_desk(&mut self.handout).is_some_and(|(desk, effort)| desk.take_verdict(effort));
            pupil.is_behind |= has_own || is_news_for_all;
        }
    }

    fn sight(&self, pupil: &Pupil) -> Sight {
        let Some(row) = self.row(pupil) else {
            let poll = self.poll.as_ref().filter(|_| self.wall.question.is_some());
            let following = || Sight {
                words: self.wall.words.clone(),
                ..Sight::of(self.wall.scene.clone(), Remark::plain(self.wall.caption.clone()))
            };
            return poll.and_then(|poll| poll.sight(pupil.enrolled.number, &self.wall.scene)).unwrap_or_else(following);
        };
        let current = pupil.desk.as_ref().map(|desk| desk.index);
        let dots = row.efforts.iter().enumerate().map(|(index, it)| (it.standing(), Some(index) == current)).collect();
        Sight { dots, ..pupil.desk.as_ref().map_or_else(|| finished(row.efforts.len()), Desk::sight) }
    }
}

impl Pupil {
    fn new(enrolled: Enrolled) -> Pupil {
        Pupil { enrolled, connection: None, ack: 0, desk: None, is_behind: true }
    }

    fn at_desk<'a>(&'a mut self, handout: &'a mut Option<Handout>) -> Option<(&'a mut Desk, &'a mut Effort)> {
        let desk = self.desk.as_mut()?;
        let effort = row_of(&mut handout.as_mut()?.results, &self.enrolled).efforts.get_mut(desk.index)?;
        Some((desk, effort))
    }
}

fn row_of<'a>(results: &'a mut Results, pupil: &Enrolled) -> &'a mut ResultsRow {
    let at = results.rows.iter().position(|row| row.number == pupil.number).unwrap_or_else(|| {
        let number = pupil.number;
        let efforts = vec![Effort::default(); results.tasks.len()];
        results.rows.push(ResultsRow { number, name: Animal::name_of_pupil(number), efforts });
        results.rows.len() - 1
    });
    &mut results.rows[at]
}

fn finished(tasks: usize) -> Sight {
    let scene = Scene { stars: Square::from_the_middle(tasks), ..Scene::new(Position::empty(), Color::White) };
    Sight { prompt: say!("summary-title"), ..Sight::of(scene, Remark::right(say!("summary-solved", count = tasks))) }
}
