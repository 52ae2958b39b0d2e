//! Puts a [`Sight`] into the JSON that the page draws. The page knows no chess, so it is told every picture and line.

use std::collections::HashMap;
use std::rc::Rc;

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::lobby::LobbySight;
use super::protocol::{Button, PROTOCOL, Remark, SeatSight, Sight};
use crate::board::{Badge, Cell, Figure, Image, Orientation, Shape, Symbol, animal_name};
use crate::rules::{Role, SquareSet};
use crate::school::{Animal, Standing};
use crate::teach::lesson::LessonSign;
use crate::teach::skills::Skill;
use crate::text::speech::pronounced;
use crate::text::{self, Language, say};

/// More than a class sees in one lesson.
const MOST_CELLS: usize = 4096;

/// Every picture that the page can show. One is named by its place here.
fn pictures() -> impl Iterator<Item = Image> {
    Image::of_squares()
        .chain(Animal::all().map(Image::Animal))
        .chain([Image::Teacher, Image::Robot, Image::Draw])
        .chain(Symbol::ALL.map(Image::Symbol))
        .chain(LessonSign::ALL.map(Image::Sign))
}

/// The same as SVG symbols, for the page to hold.
pub fn symbols() -> String {
    let symbol = |(index, image): (usize, Image)| {
        image.svg().replacen("<svg ", &format!("<symbol id=\"picture-{index}\" "), 1).replace("</svg>", "</symbol>")
    };
    pictures().enumerate().map(symbol).collect()
}

fn picture(image: Image) -> Option<usize> {
    pictures().position(|other| other == image)
}

fn portrait(animal: Animal) -> Option<usize> {
    picture(Image::Animal(animal.kind()))
}

/// A tablet has squares while a pupil is at work on it, and animals or a portrait before that.
#[derive(Default, Serialize)]
struct State<'a> {
    protocol: u32,
    ack: u64,
    turn: u32,
    language: &'a str,
    name: String,
    animal: Option<usize>,
    /// The label of the button that gives another pupil a turn.
    switch: Option<String>,
    prompt: &'a str,
    words: &'a str,
    remark: Remark,
    buttons: Vec<Value>,
    dots: Vec<Value>,
    seats: Vec<Value>,
    collection: Vec<Value>,
    movable: Vec<String>,
    shapes: Vec<Value>,
    squares: Vec<&'a RawValue>,
    animals: Vec<Value>,
    portrait: Option<usize>,
    /// The king of the side to move, while the pupil has a move to make.
    mover: Option<usize>,
    /// What a voice is given.
    spoken: Value,
    /// The page's own few words, in the pupil's language.
    labels: Value,
}

/// Whose animal it is. Only the members of a group can take turns on a tablet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wearer {
    Visitor,
    Member,
}

/// Remembers the squares, since naming 64 of them for each of 200 pupils would take longer than all the rest.
#[derive(Default)]
pub struct Painter(HashMap<(Cell, Language), Option<Rc<RawValue>>>);

impl Painter {
    pub fn paint_lobby(sight: &LobbySight, turn: u32, ack: u64) -> String {
        let choice = |&(animal, is_taken): &(Animal, bool)| json!({ "animal": animal, "name": animal_name(animal), "picture": portrait(animal), "taken": is_taken });
        let button = |(button, label): &(Button, String)| json!({ "button": button, "label": label, "picture": picture(button.picture(None)) });
        let state = State {
            protocol: PROTOCOL,
            ack,
            turn,
            language: text::language().code(),
            prompt: &sight.prompt,
            remark: sight.remark.clone(),
            buttons: sight.buttons.iter().map(button).collect(),
            animals: sight.animals.iter().map(choice).collect(),
            portrait: sight.portrait.and_then(portrait),
            spoken: spoken([&sight.prompt, ""], &sight.remark),
            labels: labels(),
            ..State::default()
        };
        serde_json::to_string(&state).unwrap_or_default()
    }

    pub fn paint(&mut self, sight: &Sight, animal: Animal, wearer: Wearer, ack: u64) -> String {
        if self.0.len() > MOST_CELLS {
            self.0.clear();
        }
        let scene = &sight.scene;
        let orientation = Orientation(sight.scene.bottom);
        let language = text::language();
        let mover =
            sight.movable.first().and_then(|square| scene.position.piece_at(square)).filter(|_| sight.seats.is_empty());
        let cells = (0..64).map(|index| scene.cell(orientation.square(index % 8, index / 8)));
        let squares: Vec<_> =
            cells.filter_map(|cell| self.0.entry((cell, language)).or_insert_with(|| square(cell)).clone()).collect();
        let buttons = sight.buttons.iter().map(|button| {
            json!({ "button": button, "label": button.label(), "picture": picture(button.picture(sight.promoting)) })
        });
        let dots =
            (1_usize..).zip(&sight.dots).map(|(number, &(standing, is_current))| dot(number, standing, is_current));
        let state = State {
            protocol: PROTOCOL,
            ack,
            turn: sight.turn,
            language: language.code(),
            name: animal_name(animal),
            animal: portrait(animal),
            switch: (wearer == Wearer::Member).then(|| Button::Switch.label()),
            prompt: &sight.prompt,
            words: &sight.words,
            remark: sight.remark.clone(),
            buttons: buttons.collect(),
            dots: dots.collect(),
            seats: sight.seats.iter().map(seat).collect(),
            collection: sight.collection.iter().map(badge).collect(),
            movable: sight.movable.names(),
            shapes: scene.shapes().into_iter().map(|it| shape(it, orientation, scene.position.occupied())).collect(),
            mover: mover.and_then(|piece| picture(Image::Piece(Role::King.of(piece.color)))),
            spoken: spoken([&sight.prompt, &sight.words], &sight.remark),
            labels: labels(),
            squares: squares.iter().map(Rc::as_ref).collect(),
            ..State::default()
        };
        serde_json::to_string(&state).unwrap_or_default()
    }
}

pub fn dot(number: usize, standing: Standing, is_current: bool) -> Value {
    let name = say!("tablet-task", number = number, standing = say!("standing", standing = standing.key()));
    json!({ "standing": standing.key(), "sign": standing.sign(), "name": name, "current": is_current })
}

fn badge(&(skill, stars): &(Skill, u8)) -> Value {
    let Badge { main, corner } = Badge::of(skill);
    let pictures = Vec::from_iter([Some(main), corner].into_iter().flatten().filter_map(picture));
    json!({ "name": text::skill::title(skill).say(), "pictures": pictures, "stars": "★".repeat(stars.into()) })
}

fn spoken(task: [&str; 2], remark: &Remark) -> Value {
    json!({ "task": pronounced(&task.join(" ")), "remark": pronounced(&remark.text) })
}

fn labels() -> Value {
    json!({
        "lost": say!("tablet-lost"),
        "slow": say!("tablet-slow"),
        "rejoin": say!("tablet-rejoin"),
        "closed": say!("tablet-still-closed"),
        "mute": say!("tablet-no-voice"),
        "read": say!("read-aloud"),
        "always": say!("always-read-aloud"),
    })
}

fn seat(seat: &SeatSight) -> Value {
    json!({
        "name": seat.face.label,
        "side": text::play::side(seat.color),
        "color": seat.color.pick("white", "black"),
        "picture": picture(seat.face.image),
        "moving": seat.is_to_move,
        "milliseconds": seat.time.map(|time| time.as_millis() as u64),
        "running": seat.is_running,
    })
}

fn square(cell: Cell) -> Option<Rc<RawValue>> {
    let square = json!({
        "square": cell.square.to_string(),
        "name": cell.accessible_name(),
        "ground": cell.ground().to_string(),
        "glow": cell.glow().map(|glow| glow.color.to_string()),
        "pictures": Image::layers(cell).into_iter().filter_map(picture).collect::<Vec<_>>(),
        "piece": cell.piece.map(Image::Piece).and_then(picture),
    });
    serde_json::value::to_raw_value(&square).ok().map(Rc::from)
}

/// A ring or an arrow as SVG paths, on a board that is 8 wide.
fn shape(shape: Shape, orientation: Orientation, occupied: SquareSet) -> Value {
    let path =
        |points: &[(f64, f64)]| points.iter().fold("M".to_owned(), |path, (x, y)| format!("{path} {x:.3} {y:.3}"));
    let (line, head) = match shape.figure(orientation, occupied) {
        Figure::Ring { centre: (x, y), radius } => {
            let half = |across: f64| format!("A {radius} {radius} 0 0 1 {:.3} {y}", x + across);
            (format!("M {:.3} {y} {} {}", x + radius, half(-radius), half(radius)), String::new())
        }
        Figure::Arrow { shaft, head } => (path(&shaft), path(&head)),
    };
    let color = shape.color.to_string();
    let edge = shape.edge().map(|edge| edge.to_string());
    json!({ "line": line, "head": head, "color": color, "edge": edge, "width": shape.line_width(), "dashes": shape.dashes() })
}
