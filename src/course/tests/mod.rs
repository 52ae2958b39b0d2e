//! Every page of the course is held to the rules, to the judge, and to what has been taught before it.

mod teaching;

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, LazyLock};

use super::{FILES, Lesson, LessonPart, lessons};
use crate::game::{NodeId, Record};
use crate::notation::{san, write_pgn};
use crate::rules::{Color, Position, Role, Square, SquareSet};
use crate::teach::lesson::{Answers, Attempt, Exercise, Page, Task, good_moves, page};
use crate::teach::mate::Search;
use crate::teach::skills::{Skill, skills_of};

struct CoursePage {
    lesson: &'static Lesson,
    part: &'static LessonPart,
    record: Arc<Record>,
    task: Task,
    /// Where the page is, for a failed test to name it by.
    name: String,
}

/// The pages of all parts, and the task that recalls the last lesson.
fn leaves() -> Vec<CoursePage> {
    static RECALL: LazyLock<LessonPart> = LazyLock::new(LessonPart::default);
    let mut leaves = Vec::new();
    for lesson in lessons() {
        let recall = lesson.recall.iter().map(|sketch| (&*RECALL, lesson.recall_page(sketch)));
        let parts = lesson.part.iter().flat_map(|part| part.records().map(move |record| (part, record)));
        for (part, record) in recall.chain(parts) {
            let record = record.unwrap_or_else(|| panic!("{} has a slip in {}", lesson.name(), part.words));
            let task = Page::of(&record).task;
            let name = format!("{} {} {}", lesson.number, part.words, record.start());
            leaves.push(CoursePage { lesson, part, record: Arc::new(record), task, name });
        }
    }
    leaves
}

impl CoursePage {
    fn exercise(&self) -> Exercise {
        Exercise::of(&self.record, &self.task, NodeId::ROOT).unwrap().unwrap()
    }

    /// `None` if it is not solved by moves of real chess.
    fn attempt(&self) -> Option<Attempt> {
        self.task.is_played_out().then(|| Attempt::start(self.record.clone(), self.task.clone(), NodeId::ROOT).unwrap())
    }
}

fn tasks() -> Vec<CoursePage> {
    leaves().into_iter().filter(|leaf| leaf.task.has_answer()).collect()
}

fn nodes(record: &Record) -> impl Iterator<Item = NodeId> {
    (0..).map_while(|number| record.node(number))
}

/// Fails with every fault at once, so that they can be mended together.
#[track_caller]
fn none_of(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_of_sixty_lessons_shows_its_idea_has_twelve_tasks_for_both_colours_and_ends_on_a_game() {
    for file in FILES {
        toml::from_str::<Lesson>(file).unwrap();
    }
    assert_eq!(lessons().len(), 60);
    for lesson in lessons() {
        let records: Vec<Record> =
            lesson.records().map(|record| record.unwrap_or_else(|| panic!("{} has a slip", lesson.name()))).collect();
        let (tasks, shown): (Vec<_>, Vec<_>) = records.iter().partition(|record| Page::of(record).task.has_answer());
        let sides: BTreeSet<_> = tasks.iter().map(|record| record.start().turn().to_string()).collect();
        let is_drawn_on = |record: &&Record| nodes(record).any(|node| !record.notes(node).drawings.is_empty());
        assert!(
            tasks.len() >= 12 && shown.len() >= 5 && sides.len() == 2 && shown.iter().any(is_drawn_on),
            "{}",
            lesson.name()
        );
        assert!(records.iter().all(|record| !page::note(record, NodeId::ROOT).is_empty()));
        let last = records.last().unwrap();
        assert!(matches!(Page::of(last).task, Task::Play(game) if game.suits_page(last.start())), "{}", lesson.name());
    }
}

/// Plays the task to its end, as the window would.
fn fault_in(record: &Arc<Record>, task: &Task) -> Option<&'static str> {
    let position = record.start();
    let is_chess = Color::ALL.iter().all(|&color| position.king(color).is_some());
    if is_chess && !position.setup_faults().is_empty() {
        return Some("impossible");
    }
    let right: SquareSet = match (Page::of(record).answers(), task) {
        (Err(_), _) => return Some("no answer"),
        (Ok(Answers::Squares(squares)), _) => squares,
        (_, &Task::Moves(from)) => position.destinations(from),
        (_, &Task::Mate(moves)) if Search::default().attack(position, moves - 1) != Ok(None) => {
            return Some("a quicker mate");
        }
        _ => {
            let mut attempt = Attempt::start(record.clone(), task.clone(), NodeId::ROOT).unwrap();
            while let Some(&mv) = attempt.right.first() {
                let Some(then) = attempt.try_move(mv).unwrap().then else { return Some("refused") };
                attempt = then;
            }
            return None;
        }
    };
    let Ok(Some(Exercise::Pick(question))) = Exercise::of(record, task, NodeId::ROOT) else {
        return Some("no squares");
    };
    let accepted: SquareSet = Square::all().filter(|&it| question.judge(it).is_right()).collect();
    (right.is_empty() || accepted != right).then_some("other squares")
}

#[test]
fn the_judge_proves_every_task_as_it_is_saved() {
    assert!(tasks().len() >= 720);
    none_of(tasks().iter().filter_map(|leaf| {
        let saved = Arc::new(crate::testing::record(&write_pgn(&leaf.record)));
        assert_eq!((Page::of(&saved).task, page::query(&saved)), (leaf.task.clone(), page::query(&leaf.record)));
        Some(format!("{}: {}", leaf.name, fault_in(&saved, &leaf.task)?))
    }));
}

#[test]
fn a_line_accepts_every_first_move_that_is_as_good_as_its_own() {
    let is_open = |leaf: &CoursePage| leaf.part.has_other_good_moves || page::rule(&leaf.record).is_some();
    none_of(tasks().iter().filter(|leaf| leaf.task == Task::Line && !is_open(leaf)).filter_map(|leaf| {
        let Attempt { position, right, .. } = Attempt::start(leaf.record.clone(), Task::Line, NodeId::ROOT).unwrap();
        let others = good_moves(&position, right[0]).into_iter().filter(|mv| !right.contains(mv));
        let names: Vec<String> = others.map(|mv| san(&position, mv)).collect();
        (!names.is_empty()).then(|| format!("{}: {names:?}", leaf.name))
    }));
}

type Likeness = (HashSet<(usize, bool, Role)>, HashSet<(usize, usize)>);

/// A task's pieces and its answer's squares, with the solver as White, under each way of mirroring the board.
fn images(leaf: &CoursePage) -> Vec<Likeness> {
    let position = leaf.record.start();
    let us = leaf.record.start().turn();
    let answer: Vec<(Square, Square)> = match Page::of(&leaf.record).answers().unwrap() {
        _ if let Task::Stars(stars) = leaf.task => stars.iter().map(|star| (star, star)).collect(),
        Answers::Moves(moves) => moves.iter().map(|mv| (mv.from, mv.to)).collect(),
        Answers::Squares(squares) => squares.iter().map(|square| (square, square)).collect(),
        Answers::None => Vec::new(),
    };
    let mirrors: &[usize] = if position.by_role(Role::Pawn).any() { &[0, 7] } else { &[0, 7, 56, 63] };
    let image = |&mirror: &usize| {
        let at = |square: Square| square.index() ^ mirror ^ us.pick(0, 56);
        let pieces = position.placed().map(|it| (at(it.square), it.piece.color == us, it.piece.role));
        (pieces.collect(), answer.iter().map(|&(from, to)| (at(from), at(to))).collect())
    };
    mirrors.iter().map(image).collect()
}

#[test]
fn no_task_is_a_mirror_image_or_a_near_copy_of_another() {
    let all: Vec<_> =
        tasks().into_iter().filter(|it| it.record.start().occupied().any()).map(|it| (images(&it), it)).collect();
    let pairs = all.iter().enumerate().flat_map(|(index, one)| all[..index].iter().map(move |other| (one, other)));
    none_of(pairs.filter_map(|((images, one), (others, other))| {
        let (pieces, answer) = &others[0];
        let is_copy =
            images.iter().any(|image| image.1 == *answer && image.0.symmetric_difference(pieces).count() <= 2);
        is_copy.then(|| format!("{} and {}", one.name, other.name))
    }));
}

/// The ideas that a text speaks of.
fn ideas_in(words: &str) -> BTreeSet<String> {
    const WORDS: [(&str, &str); 13] = [
        ("attack", "attack"),
        ("defend", "defend"),
        ("points", "points"),
        ("check", "check"),
        ("checkmate", "mate"),
        (" mate", "mate"),
        ("stalemate", "stalemate"),
        ("castl", "castling"),
        ("promot", "promotion"),
        ("passant", "en-passant"),
        (" fork", "fork"),
        (" pin ", "pin"),
        ("skewer", "skewer"),
    ];
    WORDS.iter().filter(|it| words.to_lowercase().contains(it.0)).map(|it| it.1.into()).collect()
}

fn taught_by(lesson: &Lesson) -> BTreeSet<String> {
    lessons()[..lesson.number].iter().flat_map(|it| it.teaches.clone()).collect()
}

/// What a class must know to follow a page.
fn needs(CoursePage { record, task, .. }: &CoursePage) -> BTreeSet<String> {
    let words: String = nodes(record).map(|node| page::words(record, node).to_lowercase() + " ").collect();
    let mut needs = ideas_in(&words);
    let is_met = |role: &Role| record.start().by_role(*role).any() || words.contains(&format!(" {role}"));
    needs.extend(Role::ALL.iter().filter(|role| is_met(role)).map(Role::to_string));
    let mut moves: Vec<_> =
        nodes(record).filter_map(|node| Some((*record.position_before(node), record.mv(node)?))).collect();
    if let Ok(Answers::Moves(answers)) = Page::of(record).answers() {
        moves.extend(answers.into_iter().map(|mv| (*record.start(), mv)));
    }
    for (before, mv) in moves {
        let after = before.after(mv);
        let rules = [
            (before.is_check() || after.is_check(), "check"),
            (after.is_checkmate(), "mate"),
            (before.castling_wing(mv).is_some(), "castling"),
            (mv.promotion.is_some(), "promotion"),
            (before.is_en_passant(mv), "en-passant"),
            (matches!(task, Task::Mate(2..)), "mate-in-two"),
        ];
        needs.extend(rules.iter().filter(|rule| rule.0).map(|rule| rule.1.into()));
    }
    needs
}

#[test]
fn a_lesson_uses_nothing_that_has_not_been_taught() {
    none_of(leaves().iter().filter_map(|leaf| {
        let early: Vec<_> = needs(leaf).difference(&taught_by(leaf.lesson)).cloned().collect();
        (!early.is_empty()).then(|| format!("{}: {early:?}", leaf.name))
    }));
}

/// The pieces of phrases such as "the pawn on e6".
fn named_on_squares(text: &str) -> Vec<(Role, Square)> {
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let role = |word| Role::ALL.into_iter().find(|role| role.to_string() == word);
    words.windows(3).filter(|it| it[1] == "on").filter_map(|it| Some((role(it[0])?, it[2].parse().ok()?))).collect()
}

#[test]
fn a_piece_that_is_named_on_a_square_stands_there() {
    let mut faults = Vec::new();
    let mut count = 0;
    for CoursePage { record, name, .. } in leaves() {
        let stands = |position: &Position, (role, square)| position.role_at(square) == Some(role);
        for node in nodes(&record) {
            // The words after a capture may name what was taken.
            let boards = [record.position(node), record.position_before(node)];
            let named = named_on_squares(&page::words(&record, node));
            count += named.len();
            let absent = named.into_iter().filter(|&it| !boards.iter().any(|board| stands(board, it)));
            faults.extend(absent.map(|it| format!("{name}: {it:?}")));
        }
    }
    assert!(count > 30, "the words were misread");
    none_of(faults);
}

#[test]
fn the_words_fit_the_wall() {
    let is_long = |it: &CoursePage| nodes(&it.record).any(|node| page::words(&it.record, node).chars().count() > 220);
    none_of(leaves().into_iter().filter(is_long).map(|leaf| leaf.name));
    let last_pages =
        lessons().iter().flat_map(|it| [Some(it.away_page(Position::start())), it.records().last().unwrap()]).flatten();
    none_of(last_pages.map(|it| page::words(&it, NodeId::ROOT)).filter(|words| words.chars().count() > 220));
}

#[test]
fn nearly_every_task_has_a_skill_and_each_lesson_has_tasks_of_its_own_skills() {
    let all = tasks();
    let found = Vec::from_iter(all.iter().map(|leaf| (leaf.lesson.number, skills_of(&leaf.exercise()))));
    let known = found.iter().filter(|(_, skills)| !skills.is_empty()).count();
    assert!(known * 10 >= all.len() * 9, "{known} of {}", all.len());
    none_of(lessons().iter().filter(|lesson| !lesson.skills.is_empty()).filter_map(|lesson| {
        let own = found.iter().filter(|(number, _)| *number == lesson.number);
        let count = own.filter(|(_, skills)| skills.iter().any(|skill| lesson.skills.contains(skill))).count();
        (count < 3).then(|| format!("{}: {count}", lesson.name()))
    }));
}

#[test]
fn the_course_teaches_the_skills_in_their_order() {
    let taught = Vec::from_iter(lessons().iter().flat_map(|lesson| lesson.skills.clone()));
    assert_eq!(taught, Skill::ALL);
}

#[test]
fn a_page_that_names_its_skill_has_it() {
    let is_untrue = |leaf: &CoursePage| {
        leaf.record.tag("Skill").and_then(Skill::named).is_some_and(|it| !skills_of(&leaf.exercise()).contains(&it))
    };
    none_of(tasks().into_iter().filter(is_untrue).map(|leaf| leaf.name));
}

#[test]
fn the_lessons_of_the_first_year_keep_the_names_that_their_ticks_are_stored_by() {
    let names = Vec::from_iter(lessons()[..30].iter().map(|lesson| lesson.name().trim_start_matches("course-")));
    assert_eq!(
        names.join(" "),
        "board pawn rook bishop queen knight king taking attacking defending values check escapes mate patterns draws \
         castling promotion writing ladder queen-mate rook-mate opening scholar forks pins skewers discovered \
         mate-in-two king-and-pawn"
    );
}

#[test]
fn the_placement_test_has_twelve_proved_tasks_and_names_a_lesson_after_every_two() {
    let records = Vec::from_iter(super::placement::records().into_iter().map(|record| Arc::new(record.unwrap())));
    assert_eq!(records.len(), 20);
    for step in records[1..19].chunks(3) {
        for record in &step[..2] {
            assert_eq!(fault_in(record, &Page::of(record).task), None);
        }
        assert!(page::words(&step[2], NodeId::ROOT).contains("start with the lesson"));
    }
    assert!(page::words(&records[19], NodeId::ROOT).contains("51. Sound openings"));
}
