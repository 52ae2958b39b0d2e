//! The app without a window. A [`Class`] holds the clock and the randomness, and has a real folder of its own.

mod class;
mod commands;
mod course;
mod demo;
mod files;
mod game;
mod groups;
mod laws;
mod lost_work;
mod making;
mod many_pieces;
mod monkey;
mod network;
mod other_programs;
mod outside;
mod playing;
mod practice;
mod presenting;
mod puzzles;
mod recovery;
mod register;
mod solving;
mod teaching_tools;
mod tutor;
mod wall;

use std::time::{Duration, Instant};

use outside::{Class, Disk};
use rand::prelude::*;

use super::activities::game::commands::*;
use super::activities::many_pieces::EXPLORE;
use super::activities::star_routes::STAR_ROUTES;
use super::event::*;
use super::files::*;
use super::general::*;
use super::parts::demo::{ASK, KEEP_MOVING};
use super::parts::hand::ALWAYS_QUEEN;
use super::parts::workbench::*;
use super::steps::*;
use super::tab::*;
use super::view::*;
use super::{Command, Effect, GameRequest};
use crate::rules::{Drawing, Square};
use crate::teach::Mark;
use crate::testing::board;

fn show_rule(index: usize) -> Event {
    Event::ShowRule(&crate::course::rule_book::rules()[index])
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn draw(code: &str) -> Touch {
    Touch::Draw(Drawing::from_code(code).unwrap())
}

impl Class {
    fn new() -> Class {
        Class::opening(Event::Wake)
    }

    fn exploring(fen: &str) -> Class {
        Class::opening(Event::Position(board(fen)))
    }

    fn key(&mut self, character: char) -> &mut Class {
        self.send(Event::Key(Typed { character, caps_lock: false }))
    }

    /// Clicks each square in a list such as "e2 e4".
    fn click(&mut self, squares: &str) -> &mut Class {
        squares.split(' ').fold(self, |class, name| class.send(Touch::Click(square(name))))
    }

    fn command(&mut self, command: Command) -> &mut Class {
        self.send(command)
    }

    /// Presses the button of this label in the question, or else in the notice.
    #[track_caller]
    fn answer(&mut self, label: &str) -> &mut Class {
        let View { question, notice, .. } = self.view();
        let find = |answers: Vec<(String, Answer)>| {
            answers.into_iter().find(|answer| answer.0 == label).map(|answer| answer.1)
        };
        let to_question = question.and_then(|question| find(question.answers)).map(Event::Answer);
        let Some(event) = to_question.or_else(|| find(notice?.answers).map(Event::AnswerNotice)) else {
            panic!("nothing offers {label:?} under {:?}", self.caption())
        };
        self.send(event)
    }

    #[track_caller]
    fn comment(&mut self, words: &str) -> &mut Class {
        assert!(self.view().allows(COMMENT));
        self.command(COMMENT).send(GameInput::Comment(words.into()))
    }

    /// Lets time pass, and wakes the app only when it has asked to be woken.
    fn wait(&mut self, seconds: f64) -> &mut Class {
        let end = self.now + Duration::from_secs_f64(seconds);
        while let Some(wake) = self.app.wake_at().filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.send(Event::Wake);
            assert_ne!(self.app.wake_at(), Some(wake), "the app would spin");
        }
        self.now = end;
        self
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn tab(&self) -> Command {
        self.app.cx.shown.command()
    }

    #[track_caller]
    fn game(&self) -> GameView {
        let Panel::Game(panel) = self.view().panel else { panic!("another panel is shown") };
        *panel
    }

    #[track_caller]
    fn wall(&self) -> LessonView {
        let Panel::Lesson(panel) = self.view().panel else { panic!("another panel is shown") };
        *panel
    }

    #[track_caller]
    fn maker(&self) -> MakerView {
        let Panel::Maker(panel) = self.view().panel else { panic!("another panel is shown") };
        *panel
    }

    #[track_caller]
    fn shelf(&self) -> ShelfView {
        let Panel::Shelf(panel) = self.view().panel else { panic!("another panel is shown") };
        panel
    }

    #[track_caller]
    fn register(&self) -> RegisterView {
        self.view().class.on_the_wall.expect("another panel is shown")
    }

    #[track_caller]
    fn route(&self) -> RouteView {
        let Panel::Route(panel) = self.view().panel else { panic!("another panel is shown") };
        panel
    }

    #[track_caller]
    fn solo(&self) -> SoloView {
        let Panel::Solo(panel) = self.view().panel else { panic!("another panel is shown") };
        panel
    }

    fn name(&self, name: &str) -> String {
        self.view().scene.cell(square(name)).accessible_name()
    }

    fn marks(&self) -> String {
        self.view().scene.marks.names().join(" ")
    }

    fn pieces(&self) -> String {
        self.view().scene.position.occupied().names().join(" ")
    }

    fn fen(&self) -> String {
        self.view().scene.position.to_string()
    }

    fn caption(&self) -> String {
        let caption = self.view().caption;
        format!("{} {}", caption.headline, crate::text::sentences([caption.advice, caption.detail]))
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Class {
        assert!(self.caption().contains(words), "wanted {words:?} in {:?}", self.caption());
        self
    }

    #[track_caller]
    fn asks(&mut self, words: &str) -> &mut Class {
        let question = self.view().question.map(|question| question.text);
        assert!(question.as_ref().is_some_and(|text| text.contains(words)), "wanted {words:?} in {question:?}");
        self
    }

    fn notice(&self) -> Option<String> {
        self.view().notice.map(|notice| notice.text)
    }
}
