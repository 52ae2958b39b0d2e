//! Tries all that a child could do at a desk, and notes what the tablet would show. `home.js` describes the notes.

use std::ops::ControlFlow;

use serde_json::{Map, Value, json};

use super::pool::ValuePool;
use crate::class::desk::Desk;
use crate::class::desks::the_end;
use crate::class::handout::Assignment;
use crate::class::judges::Judges;
use crate::class::painter::{Painter, Wearer, dot};
use crate::class::protocol::{Act, Button, Remark, RemarkTone, Sight};
use crate::rules::{Position, Square, SquareSet};
use crate::school::{Animal, Effort, Standing, TaskEnd};
use crate::teach::lesson::{Exercise, Picks, SquareQuestion};
use crate::text::{Reason, say};
use crate::work::Bell;

/// A task's idea, its piece and its move.
const HINTS: usize = 3;

type Onlooker<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

pub struct Survey {
    title: String,
    painter: Painter,
    pool: ValuePool,
}

/// The positions that right moves lead to, each with the acts that lead there.
#[derive(Default)]
struct Stages(Vec<((Position, SquareSet), Vec<Act>)>);

impl Stages {
    fn number_of(&mut self, sight: &Sight, acts: &[Act]) -> usize {
        let board = (sight.scene.position, sight.scene.stars);
        self.0.iter().position(|(known, _)| *known == board).unwrap_or_else(|| {
            self.0.push((board, acts.to_vec()));
            self.0.len() - 1
        })
    }
}

fn press(button: Button) -> Act {
    Act::Press { button }
}

fn with(acts: &[Act], more: Act) -> Vec<Act> {
    [acts, &[more]].concat()
}

/// What a new desk shows after these acts. Each search is made only once, however often it is come to.
fn sight_after(assignment: &Assignment, acts: &[Act]) -> Sight {
    let mut judges = Judges::new(Bell::new(|| {}));
    let mut desk = Desk::new(0, assignment, std::iter::empty(), &mut judges);
    for &act in acts {
        desk.act(act, &mut judges);
        for work in judges.take_work() {
            work.run();
        }
        desk.take_verdict(&mut judges);
    }
    desk.sight()
}

impl Survey {
    pub fn new(title: &str) -> Survey {
        Survey { title: title.into(), painter: Painter::default(), pool: ValuePool::default() }
    }

    pub fn into_pool(self) -> Vec<Value> {
        self.pool.values
    }

    fn paint(&mut self, sight: &Sight) -> Map<String, Value> {
        let painted = self.painter.paint(sight, Animal(0), Wearer::Visitor, 0);
        let mut state: Map<String, Value> = serde_json::from_str(&painted).unwrap_or_default();
        state.extend([("name".into(), json!(self.title)), ("animal".into(), Value::Null)]);
        state
    }

    /// The number in the pool of all that differs from the task's first state.
    fn view(&mut self, sight: &Sight, first: &Map<String, Value>) -> usize {
        let mut state = self.paint(sight);
        state.retain(|name, value| first.get(name) != Some(value));
        self.pool.add(state.into())
    }

    /// The last screen, for each number of tasks that are solved.
    pub fn ends(&mut self, tasks: usize) -> Vec<usize> {
        let end = |solved: usize| {
            let mut efforts = vec![Effort { end: TaskEnd::Solved, ..Effort::default() }; solved];
            efforts.resize(tasks, Effort::default());
            self.view(&the_end(&efforts), &Map::new())
        };
        (0..=tasks).map(end).collect()
    }

    /// `None` if `progress` cancels.
    pub fn chart(&mut self, assignment: &Assignment, number: usize, progress: Onlooker) -> Option<Value> {
        let start = sight_after(assignment, &[]);
        let first = self.paint(&start);
        let standings = [Standing::NotBegun, Standing::Stuck, Standing::WithHelp, Standing::AtOnce];
        let dots: Map<_, _> = standings.into_iter().map(|it| (it.key().into(), dot(number, it, false))).collect();
        let mut chart = json!({ "first": self.pool.add(first.clone().into()), "dots": dots });
        if let Exercise::Pick(question) = &assignment.exercise {
            chart["picks"] = self.picks(assignment, question, &first);
            return Some(chart);
        }
        let mut stages = Stages::default();
        let mut charted = Vec::new();
        stages.number_of(&start, &[]);
        while let Some((_, acts)) = stages.0.get(charted.len()).cloned() {
            charted.push(self.stage(assignment, &acts, &mut stages, &first, progress)?);
        }
        chart["stages"] = charted.into();
        Some(chart)
    }

    fn picks(&mut self, assignment: &Assignment, question: &SquareQuestion, first: &Map<String, Value>) -> Value {
        let taps = Vec::from_iter(question.right.iter().map(|square| Act::Tap { square }));
        let start = sight_after(assignment, &[]);
        let mut squares = Map::new();
        for square in Square::all().filter(|&square| question.mover() != Some(square)) {
            let mut sight = sight_after(assignment, &[Act::Tap { square }]);
            let mut hints = Vec::new();
            if question.right.contains(square) {
                // How many are left is added later, since it depends on the order.
                sight.remark = Remark::right(question.judge(square).say());
                let mut picks = Picks::default();
                picks.found = question.right - square;
                while let Some(hint) = picks.hint(question).filter(|_| hints.len() + 1 < HINTS) {
                    let mut hinted = Sight { remark: Remark::plain(hint.say()), ..start.clone() };
                    hinted.scene.blame = hint.blame();
                    hints.push(self.view(&hinted, first));
                }
            }
            squares.insert(square.to_string(), json!({ "view": self.view(&sight, first), "hints": hints }));
        }
        let solved = sight_after(assignment, &taps);
        let left = Vec::from_iter((0..question.right.len()).map(|left| say!("squares-left", squares = left)));
        json!({ "squares": squares, "right": question.right.names(), "left": left, "solved": self.view(&solved, first) })
    }

    fn stage(
        &mut self,
        assignment: &Assignment,
        acts: &[Act],
        stages: &mut Stages,
        first: &Map<String, Value>,
        progress: Onlooker,
    ) -> Option<Value> {
        let here = sight_after(assignment, acts);
        let mut taps = Map::new();
        let mut moves = Map::new();
        for from in Square::all() {
            let held = with(acts, Act::Tap { square: from });
            taps.insert(from.to_string(), self.view(&sight_after(assignment, &held), first).into());
            if here.movable.contains(from) {
                let mut steps = Map::new();
                for to in (!here.movable).iter() {
                    progress().continue_value()?;
                    steps.insert(
                        to.to_string(),
                        self.step(assignment, &with(&held, Act::Tap { square: to }), stages, first),
                    );
                }
                moves.insert(from.to_string(), steps.into());
            }
        }
        let mut asked = acts.to_vec();
        let mut hints = Vec::new();
        for _ in 0..HINTS {
            asked.push(press(Button::Hint));
            hints.push(self.view(&sight_after(assignment, &asked), first));
        }
        let again = self.view(&Sight { remark: Remark::plain(say!("have-another-go")), ..here }, first);
        Some(json!({ "again": again, "hints": hints, "taps": taps, "moves": moves }))
    }

    /// What comes of the last of these acts, which is a try at a move.
    fn step(
        &mut self,
        assignment: &Assignment,
        acts: &[Act],
        stages: &mut Stages,
        first: &Map<String, Value>,
    ) -> Value {
        let sight = sight_after(assignment, acts);
        let view = self.view(&sight, first);
        if sight.promoting.is_some() {
            let mut choices = Map::new();
            for &button in &sight.buttons {
                let name = json!(button).as_str().unwrap_or_default().to_owned();
                choices.insert(name, self.step(assignment, &with(acts, press(button)), stages, first));
            }
            return json!([view, choices]);
        }
        let then = match sight.remark.tone {
            _ if sight.buttons == [Button::Next] => json!("solved"),
            RemarkTone::Right => json!(stages.number_of(&sight, acts)),
            RemarkTone::Wrong if sight.movable.any() => json!("refused"),
            RemarkTone::Wrong => json!("wrong"),
            RemarkTone::Plain => json!("fine"),
        };
        json!([view, then])
    }
}
