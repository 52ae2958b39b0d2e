//! Random events never panic, never let the record and the board disagree, and never lose what was typed
//! or what a file held.

use std::fs;

use super::files::THREE_GAMES;
use super::*;
use crate::app::FileChoice;
use crate::app::activities::lessons::commands as lesson;
use crate::app::activities::lessons::task_choices;
use crate::app::document::Document;
use crate::game::{NodeId, Record, Step};
use crate::rules::{ByColor, Ink, Position, Role, Rules};
use crate::teach::practice::Practice;

const FILES: [(&str, &str); 3] =
    [("three.pgn", THREE_GAMES), ("one.pgn", "1. e4 e5 2. Nf3 1-0\n"), ("rook.fen", "Rook: 4k3/8/8/8/8/8/8/R3K3 w\n")];

fn game_record(class: &Class) -> &Record {
    class.app.parts.tabs.editors().find(|editor| editor.0.command() == GAME).unwrap().1.document().record()
}

fn new_game(rng: &mut StdRng) -> GameInput {
    let players = ByColor::from_fn(|_| Player::built_in().take(2).choose(rng).unwrap());
    let rules = *Rules::ALL.choose(rng).unwrap();
    let setup = GameSetup { players, rules, control: "0.5+1".parse().unwrap(), clock_on: rng.random() };
    GameInput::NewGame(setup, if rng.random() { StartFrom::Board } else { StartFrom::Beginning })
}

/// Does something on the board, or for the computer.
fn play_at_random(class: &mut Class, rng: &mut StdRng) {
    let view = class.view();
    let any_square = Square::from_index(rng.random_range(..64));
    let legal = view.scene.position.legal_moves().choose(rng).copied();
    let likely_square = view.scene.marks.iter().choose(rng).or(legal.map(|mv| mv.from)).unwrap_or(any_square);
    let event = match rng.random_range(0..24) {
        0..=5 => Touch::Click(likely_square).into(),
        6 => Touch::Click(any_square).into(),
        7 => Touch::Lift(likely_square).into(),
        8 => Touch::Drop(Some(likely_square).filter(|_| rng.random_bool(0.9))).into(),
        9 => Touch::Promote(*Role::ALL.choose(rng).unwrap()).into(),
        10 => Event::Key(Typed { character: "pnbrqkPNBRQKx".chars().choose(rng).unwrap(), caps_lock: false }),
        11..=13 => GameInput::TypedMove(legal.map(|mv| mv.to_string()).unwrap_or_default()).into(),
        14 | 15 if class.tab() == LESSONS => match rng.random_range(0..4) {
            0 => LessonsInput::TurnTo(rng.random_range(0..6)).into(),
            1 => LessonsInput::Task(task_choices().choose(rng).unwrap().clone()).into(),
            2 => LessonsInput::Write(Field::MoveWords, "} [%x\n".into()).into(),
            _ => LessonsInput::Typed(legal.map(|mv| mv.to_string()).unwrap_or_default()).into(),
        },
        14 if rng.random_bool(0.1) => show_rule(rng.random_range(0..30)),
        14 if rng.random() => Touch::Draw(Drawing { from: any_square, to: likely_square, ink: Ink::Red }).into(),
        14 => GameInput::GoTo(rng.random_range(0..30)).into(),
        15 => GameInput::PickGame(rng.random_range(0..4)).into(),
        16 if rng.random_bool(0.2) => new_game(rng).into(),
        17 if rng.random_bool(0.1) => match Practice::all().choose(rng).unwrap() {
            Practice::Contest(contest) => {
                GameInput::MiniGame(MiniSetup { game: contest.into(), players: ByColor::new(None, None), board: None })
                    .into()
            }
            practice => Event::Play(Play { practice, start: None }),
        },
        16..=18 => {
            let Some(index) = (0..class.requests.len()).rev().take(2).choose(rng) else { return };
            let mv = *class.position_of(index).legal_moves().choose(rng).unwrap();
            class.think(index, Ok(mv));
            return;
        }
        // Pictures, worksheets and reviews are slow to make, and hold nothing that was typed.
        _ => view
            .offered
            .iter()
            .map(|offer| offer.0)
            .filter(|it| ![EXPORT, PRINT, REVIEW].contains(it))
            .choose(rng)
            .unwrap()
            .into(),
    };
    class.send(event);
}

#[test]
fn random_events_keep_the_record_and_the_board_in_step() {
    for seed in 0..60 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut class = Class::playing("human random", Some("1+1"), Position::start());
        // The disk never answers, which changes nothing on the board.
        class.with_disk(Disk::Slow);
        for _ in 0..600 {
            play_at_random(&mut class, &mut rng);
            if let Some(question) = class.view().question.filter(|_| rng.random_bool(0.3)) {
                let answer = question
                    .answers
                    .iter()
                    .map(|it| it.1)
                    .filter(|&it| it != Answer::Yes || !question.text.contains("ave"));
                let is_quit = question.text.contains("quit");
                class.send(Event::Answer(if is_quit { Answer::Cancel } else { answer.choose(&mut rng).unwrap() }));
            }
            while class.chooser().is_some() {
                class.choose(None);
            }
            class.wait(rng.random_range(0.0..1.5)).effects.clear();
            if class.tab() == GAME {
                let record = game_record(&class);
                let line = record.line_to(record.node(class.game().current).unwrap());
                let replayed = line.into_iter().flatten().try_fold(*record.start(), |position, mv| position.play(mv));
                assert_eq!(replayed, Ok(class.view().scene.position), "seed {seed}");
            }
        }
    }
}

#[test]
fn random_events_in_a_lesson_leave_pages_that_can_be_saved_and_read() {
    for seed in 0..12 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut class = presenting::presenting(presenting::EVERY_TASK);
        for _ in 0..300 {
            play_at_random(class.command(LESSONS), &mut rng);
            class.send(Event::Answer(Answer::Cancel)).wait(rng.random_range(0.0..2.0)).effects.clear();
            if class.has_quit() {
                class.restart().reopen("lesson.pgn");
            }
        }
        let editor = class.app.parts.tabs.editors().find(|editor| editor.0.command() == LESSONS).unwrap().1;
        let saved = editor.document().draft("a.pgn".as_ref()).unwrap().to_library();
        assert_eq!(saved.len(), editor.document().pages().len(), "seed {seed}");
        assert!((0..saved.len()).all(|page| saved.read(page).is_ok()), "seed {seed}: {}", saved.text());
    }
}

/// A teacher who types numbered words, and remembers which of them they have not thrown away.
struct Typist {
    class: Class,
    rng: StdRng,
    words: Vec<String>,
    typed: usize,
    files_made: usize,
}

impl Typist {
    fn act(&mut self) {
        let view = self.class.view();
        let name = FILES.choose(&mut self.rng).unwrap().0;
        if let Some(choice) = self.class.chooser() {
            // Always a new name, since the real chooser asks before it replaces a file.
            self.files_made += 1;
            let fresh = format!("new-{}.{}", self.files_made, if self.rng.random_bool(0.9) { "pgn" } else { "fen" });
            let name = if matches!(choice, FileChoice::Open) { name } else { &fresh };
            self.class.choose(Some(name).filter(|_| self.rng.random_bool(0.8)));
            return;
        }
        match self.rng.random_range(0..30) {
            0..=19 if let Some(question) = view.question => {
                let (label, answer) = question.answers.choose(&mut self.rng).unwrap();
                self.give_up(label, &question.text, *answer);
            }
            0..=9 if self.class.tab() == GAME => self.type_a_word(),
            0..=2 => {
                self.class.command(GAME);
            }
            10..=12 => {
                self.class.reopen(name);
            }
            13..=15 => {
                self.class.command(*[SAVE, SAVE, SAVE_AS, QUIT, RESIGN].choose(&mut self.rng).unwrap());
            }
            16 => {
                self.class.protect(name, self.rng.random_bool(0.4));
            }
            17 => self.change_from_outside(name),
            18 => {
                self.class.send(new_game(&mut self.rng));
            }
            19 => {
                self.class.send(Event::Paste("1. c4 *\n\n1. g3 *".into()));
            }
            20 | 21 => {
                self.class.send(Event::AnswerNotice(if self.rng.random() { Answer::Yes } else { Answer::Cancel }));
            }
            22 if self.rng.random() => {
                self.class.send(Event::Terminate);
            }
            22 => {
                self.class.work().restart();
            }
            23 | 24 => {
                self.class.with_disk(if self.rng.random() { Disk::Slow } else { Disk::Instant });
            }
            25..=27 => {
                self.class.work_once();
            }
            _ => play_at_random(&mut self.class, &mut self.rng),
        }
    }

    fn type_a_word(&mut self) {
        self.typed += 1;
        let word = format!("word{}x", self.typed);
        let Some(GameRequest::Comment(before)) = self.class.command(COMMENT).form() else { panic!("no form") };
        self.class.send(GameInput::Comment(format!("{before} {word}")));
        self.words.push(word);
    }

    /// Answers a question. Only the words of what the question is about are given up.
    fn give_up(&mut self, label: &str, question: &str, answer: Answer) {
        let doomed = match label {
            "Discard" if question.contains("Bring them back") => {
                let name = question.split(' ').find(|word| word.contains('.')).unwrap();
                self.kept_files().into_iter().filter(|text| text.contains(name)).collect()
            }
            "Discard" if self.class.tab() == GAME => {
                let editor = self.class.app.parts.tabs.editors().find(|editor| editor.0.command() == GAME).unwrap().1;
                editor.document().recovery("").iter().flat_map(|it| &it.pages).map(|page| comments(&page.1)).collect()
            }
            "Start afresh" => self.kept_files().into_iter().filter(|text| text.contains("time-left")).collect(),
            _ => String::new(),
        };
        let on_disk = self.own_files();
        self.words.retain(|word| !doomed.contains(word) || on_disk.contains(word));
        self.class.send(Event::Answer(answer));
    }

    /// Has another program add a line of its own, which Save must not lose either.
    fn change_from_outside(&mut self, name: &str) {
        self.typed += 1;
        let word = format!("word{}x", self.typed);
        let text = self.class.protect(name, false).file(name);
        self.class.write(name, format!("{text}\n% {word}\n"));
        self.words.push(word);
    }

    fn kept_files(&self) -> Vec<String> {
        texts_in(&self.class, "data")
    }

    fn own_files(&self) -> String {
        texts_in(&self.class, "").concat()
    }

    /// Asserts that no word is lost. A saved game counts only if it would be offered.
    fn check(&mut self, seed: u64) {
        let is_offered = |text: &String| !text.contains("time-left") || text.contains("\"result\":\"*\"");
        let safe = self.own_files() + &self.kept_files().into_iter().filter(is_offered).collect::<String>();
        let lost: Vec<_> = self.words.iter().filter(|word| !safe.contains(*word)).collect();
        assert!(lost.is_empty(), "seed {seed}: {lost:?} lost under {:?}", self.class.caption());
    }
}

fn texts_in(class: &Class, folder: &str) -> Vec<String> {
    let files = fs::read_dir(class.path(folder)).into_iter().flatten();
    files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect()
}

fn comments(record: &Record) -> String {
    let moves = record.walk().filter_map(|step| if let Step::Move(node) = step { Some(node) } else { None });
    moves.chain([NodeId::ROOT]).map(|node| record.notes(node).comment.as_str()).collect()
}

#[test]
fn whatever_is_typed_is_in_a_file_or_in_a_recovery_copy_or_was_discarded_by_an_answer() {
    let mut words_kept = 0;
    for seed in 0..40 {
        let mut typist = Typist {
            class: Class::new(),
            rng: StdRng::seed_from_u64(seed),
            words: Vec::new(),
            typed: 0,
            files_made: 0,
        };
        for (name, text) in FILES {
            typist.class.write(name, text);
        }
        for _ in 0..400 {
            typist.act();
            typist.class.wait(typist.rng.random_range(0.0..1.0));
            if typist.class.has_quit() {
                typist.class.work().restart();
            }
            if typist.class.disk == Disk::Instant {
                typist.check(seed);
            }
        }
        words_kept += typist.words.len();
    }
    assert!(words_kept > 500, "the typist typed too little to prove anything: {words_kept}");
}

/// What an edit may take away from a file.
#[derive(Clone, PartialEq)]
enum Owner {
    /// Nothing may take it.
    File,
    /// It goes when the page with this `Id` tag is deleted.
    Page(String),
    /// It goes with that page, or with one of its moves.
    Moves(String),
}

/// A lesson by someone else, full of text that Demoboard makes nothing of.
#[derive(Default)]
struct ForeignLesson {
    text: String,
    oddities: Vec<(Owner, String)>,
}

impl ForeignLesson {
    fn at_random(rng: &mut StdRng) -> ForeignLesson {
        let mut file = ForeignLesson::default();
        for page in 0..rng.random_range(1..6) {
            file.maybe(rng, &Owner::File, "", "Homework for group @", "\n\n");
            file.maybe(rng, &Owner::File, "", "% Bring @ boards.", "\n");
            file.add_page(&format!("page-{page}"), rng);
        }
        file.maybe(rng, &Owner::File, "", "Last changed in week @", "\n");
        file
    }

    fn add_page(&mut self, id: &str, rng: &mut StdRng) {
        let page = Owner::Page(id.into());
        let moves = Owner::Moves(id.into());
        self.maybe(rng, &page, "", "[Event \"Club night @\"]", "\n");
        self.text += &format!("[Id \"{id}\"]\n");
        self.maybe(rng, &page, "", "% Checked @ times.", "\n");
        self.maybe(rng, &page, "", "[ChapterMode \"mode-@\"]", "\n");
        self.maybe(rng, &page, "", "[Mood \"calm \\\"@\\\"\"]", "\n");
        if rng.random_bool(0.1) {
            self.add(&page, "", &format!("[ChapterName \"@{}\"]", "o".repeat(300)), "\n");
        }
        self.text += "\n{Look. ";
        self.maybe(rng, &page, "", "[%shape @,big]", " ");
        self.maybe(rng, &page, "", "Rule @:\nTake the centre.\n\nCastle early.", " ");
        if rng.random_bool(0.1) {
            self.add(&page, "", &format!("@{}", "o".repeat(10_001)), " ");
        }
        self.text += "} 1. e4 ";
        self.maybe(rng, &moves, "{", &format!("[%clk 0:@] {}", ["On and on."; 12].join(" ")), "} ");
        self.maybe(rng, &page, "\n", "% Ask pupil @.", "\n");
        self.text += "e5 ";
        self.maybe(rng, &moves, "(1... c5 ", "Sf3 was-played-@", ") ");
        if rng.random_bool(0.1) {
            self.add(&page, "", "2. Ke3 unreadable-@", " ");
        }
        self.text += "*\n\n";
    }

    fn maybe(&mut self, rng: &mut StdRng, owner: &Owner, before: &str, oddity: &str, after: &str) {
        if rng.random_bool(0.7) {
            self.add(owner, before, oddity, after);
        }
    }

    /// Writes an oddity with a number of its own in the place of its `@`.
    fn add(&mut self, owner: &Owner, before: &str, oddity: &str, after: &str) {
        let oddity = oddity.replace('@', &format!("{:03}", self.oddities.len()));
        self.text += &[before, &oddity, after].concat();
        self.oddities.push((owner.clone(), oddity));
    }
}

/// A teacher who edits such a lesson, and remembers which of its oddities they have not deleted.
struct Reviser {
    class: Class,
    rng: StdRng,
    oddities: Vec<(Owner, String)>,
}

impl Reviser {
    fn document(&self) -> &Document {
        self.class.app.parts.tabs.editors().find(|editor| editor.0.command() == LESSONS).unwrap().1.document()
    }

    /// The `Id` of the page on the board, and how many positions it has.
    fn shown_page(&self) -> (String, usize) {
        let leaf = self.document().pages().leaf(self.class.maker().index);
        let salvaged = || leaf.source().map(|(library, index)| library.salvage(index).unwrap().record).unwrap();
        let record = leaf.read().map_or_else(|_| salvaged(), |record| Record::clone(&record));
        (record.tag("Id").unwrap_or_default().into(), record.len())
    }

    fn act(&mut self) {
        const STEPS: [Command; 12] = [
            lesson::NEW_PAGE,
            lesson::COPY_PAGE,
            lesson::EARLIER,
            lesson::LATER,
            lesson::SET_UP,
            lesson::ANSWER,
            lesson::MOVE_ON,
            lesson::ALSO_RIGHT,
            FLIP,
            UNDO,
            REDO,
            SAVE,
        ];
        let square = Square::from_index(self.rng.random_range(..64));
        match self.rng.random_range(0..40) {
            0..=13 => {
                self.class.command(*STEPS.choose(&mut self.rng).unwrap());
            }
            14..=19 => {
                self.class.send(LessonsInput::TurnTo(self.rng.random_range(0..8)));
            }
            20..=27 => {
                let field = *[Field::Title, Field::Words, Field::Note, Field::MoveWords].choose(&mut self.rng).unwrap();
                let more = ["?", "[#]", "}", "\n% x", "\n\n[Event \"x\"]", "[%x"].choose(&mut self.rng).unwrap();
                let text = format!("{} {more}", self.class.text_in(field));
                self.class.fill(field, &text);
            }
            28..=30 => {
                self.class.send(Touch::Draw(Drawing { from: square, to: square, ink: Ink::Red }));
            }
            31 => {
                let task = task_choices()[..8].choose(&mut self.rng).unwrap().clone();
                self.change_the_board(LessonsInput::Task(task));
            }
            32 => self.change_the_board(lesson::DELETE_MOVE),
            33..=36 => self.change_the_board(Touch::Click(square)),
            37 => {
                let (id, _) = self.shown_page();
                self.forget(&Owner::Moves(id.clone()));
                self.forget(&Owner::Page(id));
                self.class.command(lesson::DELETE_PAGE);
            }
            38 => self.crash(),
            _ => {
                self.class.command(SAVE).restart().command(LESSONS).reopen("lesson.pgn").command(lesson::EDIT);
            }
        }
    }

    fn change_the_board(&mut self, event: impl Into<Event>) {
        let (id, before) = self.shown_page();
        self.class.send(event);
        let (_, after) = self.shown_page();
        if after < before {
            self.forget(&Owner::Moves(id));
        }
    }

    fn forget(&mut self, owner: &Owner) {
        self.oddities.retain(|oddity| oddity.0 != *owner);
    }

    /// What is brought back must be saved just as it would have been before.
    fn crash(&mut self) {
        if self.document().is_unsaved() {
            let direct = self.document().draft("lesson.pgn".as_ref()).unwrap().to_library();
            let recovered = self.class.wait(60.0).restart().answer("Bring back").command(SAVE).file("lesson.pgn");
            assert_eq!(recovered, direct.text());
        }
    }

    fn check(&self, seed: u64) {
        let file = self.class.file("lesson.pgn").replace("\r\n", "\n");
        for (_, oddity) in &self.oddities {
            assert!(file.contains(oddity), "seed {seed}: {oddity:?} is not in {file}");
        }
    }
}

#[test]
fn whatever_a_lessons_file_holds_survives_every_edit_but_its_deletion() {
    let mut oddities_kept = 0;
    for seed in 0..16 {
        let mut rng = StdRng::seed_from_u64(seed);
        let ForeignLesson { text, oddities } = ForeignLesson::at_random(&mut rng);
        let line_end = ["\n", "\r\n"].choose(&mut rng).unwrap();
        let mut reviser = Reviser { class: presenting::presenting(&text.replace('\n', line_end)), rng, oddities };
        reviser.class.command(lesson::EDIT);
        for _ in 0..80 {
            reviser.act();
            reviser.check(seed);
        }
        reviser.class.command(SAVE).says("Saved");
        reviser.check(seed);
        let pages = reviser.document().pages().len();
        reviser.class.restart().command(LESSONS).reopen("lesson.pgn");
        assert_eq!(reviser.document().pages().len(), pages, "seed {seed}");
        oddities_kept += reviser.oddities.len();
    }
    assert!(oddities_kept > 200, "too little was left to prove anything: {oddities_kept}");
}
