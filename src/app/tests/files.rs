use std::ops::ControlFlow;
use std::path::PathBuf;

use super::*;
use crate::app::{Answer, Generation, Switch};
use crate::notation::Library;

const THREE_GAMES: &str = "[White \"Ann\"]\n\n1. f3 {Weak. [%cal Re1h4]} e5 (1... d5 $1) 2. g4 Qh4# 0-1\n\n\
    [White \"Ben\"]\n\n1. Sf3   {odd   spacing} *\n\n[White \"Cy\"]\n\n1. d4 d5 1-0\n";

impl Class {
    pub fn open(&mut self, name: &str, text: &str) -> &mut Class {
        let generation = self.send(Event::Open(name.into())).load_generation();
        let loaded = Library::load(text.into(), |_| ControlFlow::Continue(()));
        self.send(Event::Loaded(generation, loaded.map_err(|error| error.to_string())))
    }

    fn load_generation(&self) -> Generation {
        let Some(Effect::Load(generation, _)) = self.effects.last() else { panic!("{:?}", self.effects) };
        *generation
    }

    /// Carries out the last write, and returns its text.
    pub fn written(&mut self, outcome: Result<(), String>) -> (PathBuf, String) {
        let index = self.effects.iter().rposition(|effect| matches!(effect, Effect::Write(..))).expect("a write");
        let Effect::Write(path, draft, _) = self.effects.remove(index) else { unreachable!() };
        self.send(Event::Written(path.clone(), outcome));
        (path, String::from_utf8(draft.into_bytes()).unwrap())
    }

    fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }
}

fn studying() -> Class {
    let mut class = Class::new();
    class.open("three.pgn", THREE_GAMES);
    class
}

#[test]
fn stepping_shows_comments_and_enters_variations() {
    let mut class = studying();
    assert!(class.view().is_on(Switch::GameList));
    assert_eq!(class.command(Command::Next).view().game.unwrap().comment, "Weak.");
    assert_eq!(class.command(Command::Next).command(Command::OtherVariation).name("d5"), "d5, black pawn");
}

#[test]
fn an_unreadable_game_says_why_and_the_others_still_open() {
    let mut class = studying();
    class.says("1 game in this file cannot be read").send(Event::PickGame(1)).says("line 7").says("English");
    assert_eq!(class.send(Event::PickGame(2)).sheet(), "d4 d5");
}

#[test]
fn saving_one_game_of_three_keeps_the_others_and_every_note() {
    let mut class = studying();
    class
        .moves("e4")
        .command(Command::EditComment)
        .send(Event::Comment("Better {really}".into()))
        .send(Event::PickGame(2))
        .moves("d4 d5 c4");
    let (path, text) = class.command(Command::Save).written(Ok(()));
    assert_eq!(path, PathBuf::from("three.pgn"));
    for kept in ["Weak.", "[%cal Re1h4]", "d5 $1", "Sf3   {odd   spacing}", "Better", "really", "2. c4", "0-1"] {
        assert!(text.contains(kept), "{kept} is missing from {text}");
    }
    assert_eq!(Class::new().open("again.pgn", &text).sheet(), "f3 (e4) e5 (d5!) g4 Qh4#");
    assert!(class.command(Command::Quit).has_quit());
}

#[test]
fn undo_in_a_loaded_finished_game_makes_it_playable() {
    let mut class = studying();
    class.moves("f3 e5 g4 Qh4").says("Checkmate").command(Command::Undo).moves("Nc6").says("White to move");
}

#[test]
fn unsaved_work_is_dropped_only_when_the_person_says_so() {
    let mut class = studying();
    assert!(!class.moves("e4").command(Command::Quit).send(Event::Answer(Answer::Cancel)).has_quit());
    class.command(Command::Quit).send(Event::Answer(Answer::Yes)).written(Err("disk full".into()));
    assert!(!class.says("disk full").has_quit());
    class.command(Command::Quit).send(Event::Answer(Answer::Yes)).written(Ok(()));
    assert!(class.has_quit());

    let mut class = Class::two_people();
    assert_eq!(class.moves("c4").open("other.pgn", "1. b3 *").sheet(), "c4");
    assert_eq!(class.send(Event::Answer(Answer::No)).sheet(), "b3");
}

#[test]
fn a_fen_file_opens_in_many_pieces_and_saves_as_fen() {
    let mut class = Class::new();
    class.open("knight.txt", "8/8/8/8/8/8/8/N7 w - - 0 1\n").click("a1 b3").command(Command::Save);
    assert_eq!(class.written(Ok(())), ("knight.txt".into(), "8/8/8/8/8/1N6/8/8 b - - 1 1\n".into()));
    assert_eq!(class.view().recent_files, ["knight.txt"]);
}

#[test]
fn a_kingless_board_under_beginner_rules_saves_and_opens_again() {
    let mut class = Class::exploring("8/8/8/8/8/8/8/N6r w");
    class.command(Command::Toggle(Switch::BeginnerRules)).send(Event::SaveAs(Some("lesson.pgn".into())));
    let (_, text) = class.written(Ok(()));
    assert_eq!(Class::new().open("lesson.pgn", &text).view().board.position, class.view().board.position);
}

#[test]
fn a_cancelled_load_shows_nothing() {
    let mut class = Class::new();
    let generation = class.send(Event::Open("huge.pgn".into())).load_generation();
    assert_eq!(class.send(Event::Loading(generation, 0.5)).view().question.unwrap().progress, Some(0.5));
    let late = Library::load(b"1. e4 *".into(), |_| ControlFlow::Continue(())).unwrap();
    let view = class.command(Command::Escape).send(Event::Loaded(generation, Ok(late))).view();
    assert_eq!((view.mode, view.question), (Mode::Single, None));
}

#[test]
fn a_comment_stays_with_its_move_while_play_goes_on() {
    let mut class = Class::two_people();
    class.moves("e4").command(Command::EditComment).moves("e5").send(Event::Comment("Mine".into()));
    assert!(class.send(Event::SaveAs(Some("a.pgn".into()))).written(Ok(())).1.contains("e4 {Mine}"));
}

#[test]
fn notes_on_a_played_game_are_not_dropped_unasked() {
    let mut class = Class::two_people();
    class.moves("f3 e5 g4 Qh4").command(Command::EditComment).send(Event::Comment("Oops".into()));
    assert!(!class.command(Command::Quit).has_quit());
    assert_eq!(class.command(Command::Show(Mode::Single)).view().question, None, "the question is about the game");
}

#[test]
fn save_asks_for_a_name_once_the_board_is_no_longer_the_fen_files() {
    let arrow = Event::Draw(crate::rules::Drawing::from_code("Ga1b3").unwrap());
    for change in [arrow, Event::ShowRule(0), Event::Paste("8/8/8/8/8/8/8/7R".into())] {
        let mut class = Class::new();
        class.open("knight.fen", "8/8/8/8/8/8/8/N7 w").send(change).command(Command::Save);
        assert!(matches!(class.effects.last(), Some(Effect::AskWhereToSave(_))));
    }
}

#[test]
fn a_file_with_no_readable_game_is_refused_with_the_first_fault() {
    let mut class = Class::new();
    class.open("bad.pgn", "1. Sf3 *\n\n1. e5 *\n").says("cannot open bad.pgn").says("Game 1, line 1");
    assert_eq!(class.view().mode, Mode::Single);
}
