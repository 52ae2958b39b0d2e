//! Teaching from the wall alone: what to say, ideas step by step, which way up, and reading aloud.

use super::presenting::presenting;
use super::*;
use crate::app::Tone;
use crate::app::activities::lessons::commands::*;
use crate::app::general::FLIP;
use crate::app::narrator::{ALWAYS_READ_ALOUD, READ_ALOUD};
use crate::course::lessons;
use crate::rules::Color;
use crate::system::speech::NoVoice;
use crate::text::Language;

fn in_the_course(lesson: usize, page: usize) -> Class {
    let mut class = Class::new();
    class.send(LessonsInput::Course(&lessons()[lesson - 1], std::num::NonZeroUsize::new(page)));
    class
}

impl Class {
    fn drawn(&self) -> String {
        Vec::from_iter(self.view().scene.drawings.into_iter().map(Drawing::code)).join(" ")
    }

    /// What has been read aloud since this was last asked.
    fn heard(&mut self) -> Vec<String> {
        let words = |effect| if let Effect::Speak(utterance, _) = effect { Some(utterance.words) } else { None };
        self.effects.drain(..).filter_map(words).collect()
    }

    fn has_turned(&mut self) -> bool {
        self.effects.drain(..).any(|effect| matches!(effect, Effect::Turn))
    }
}

#[test]
fn a_pin_is_drawn_one_thing_at_a_press_and_named_last() {
    let mut class = in_the_course(26, 3);
    assert_eq!((class.drawn(), class.wall().words), (String::new(), String::new()));
    class.command(NEXT).says("The rook on e1 attacks the knight.");
    class.command(NEXT).says("Behind it stands the king on e8.");
    assert_eq!((&*class.drawn(), &*class.wall().words), ("Ye5 Re1e8", ""));
    class.command(BACK).says("attacks the knight").command(NEXT).command(NEXT).says("A pin!");
    assert!(class.wall().words.contains("It is pinned"));
    assert_eq!(class.command(NEXT).wall().index, 3);
}

#[test]
fn a_mate_in_a_teachers_own_lesson_is_not_called_mate_before_it_is_drawn() {
    let mut class = presenting("[Task \"show\"][FEN \"7k/6pp/8/8/8/8/8/R3K3 w\"] { Look. } 1. Ra8# { Mate! } *");
    class.command(NEXT);
    for _ in 0..4 {
        assert!(!class.caption().to_lowercase().contains("mate") && class.wall().words == "Look.");
        class.command(NEXT);
    }
    assert_eq!(class.says("checkmate!").wall().words, "Mate!");
}

#[test]
fn why_is_shown_only_once_the_task_is_solved_and_on_the_board_of_its_first_move() {
    let mut class = in_the_course(25, 6);
    assert!(!class.view().allows(SHOW_WHY));
    class.click("f5 e7").wait(5.0).click("e7 c6").command(SHOW_WHY).says("The knight on e7 attacks the king.");
    assert_eq!(class.command(NEXT).drawn(), "Re7g8 Re7c6");
    assert_eq!(class.name("c6"), "c6, black queen");
    assert_eq!(class.command(NEXT).says("A fork!").command(NEXT).wall().index, 6);
}

#[test]
fn a_remote_alone_shows_why_an_answer_works_that_the_class_did_not_find() {
    let mut class = in_the_course(14, 6);
    class.command(NEXT).command(NEXT).says("The rook on c8 attacks the king.");
    assert_eq!(class.command(NEXT).command(NEXT).command(NEXT).says("checkmate!").command(NEXT).wall().index, 6);
}

#[test]
fn with_the_remote_alone_the_course_names_no_tactic_before_its_lesson() {
    let mut early = Vec::new();
    for lesson in 8..=27 {
        let mut class = in_the_course(lesson, 1);
        while class.wall().index < class.wall().pages {
            let caption = class.command(NEXT).view().caption.headline;
            let tactics = [("A fork!", 25), ("A pin!", 26), ("A skewer!", 27), ("A discovered attack!", 28)];
            if tactics.iter().any(|&(name, taught)| caption.starts_with(name) && lesson < taught) {
                early.push((lesson, class.wall().index + 1, caption));
            }
        }
    }
    assert_eq!(early, []);
}

#[test]
fn a_pages_first_words_do_not_come_back_after_later_ones() {
    let mut class = presenting("{ White is to move. } 1. e4 { The centre. } e5 *");
    assert_eq!(class.command(NEXT).command(NEXT).wall().words, "");
}

#[test]
fn every_page_of_a_lesson_has_a_question_to_ask_and_the_board_never_turns() {
    let mut class = in_the_course(14, 2);
    while class.wall().index < class.wall().pages {
        let view = class.view();
        assert!(view.caption.tone == Tone::Cue && view.caption.headline.starts_with("Say: “"), "{:?}", view.caption);
        assert!(view.scene.bottom == Color::White && !class.has_turned());
        class.command(NEXT_PAGE);
    }
    assert_eq!(class.wall().prompt, "What we learnt");
    assert_eq!(class.wall().words, "Checkmate is a check with no way out.");
    assert_eq!(in_the_course(14, 7).wall().turn, Some(Color::Black));
}

#[test]
fn the_teachers_flip_and_an_authors_orientation_hold_and_are_shown_as_a_turn() {
    let page = |tags: &str| format!("{tags}[Task \"check\"][FEN \"r3k3/8/8/8/8/8/8/7K b\"] *\n\n");
    let mut class = presenting(&[page(""), page(""), page("[Orientation \"black\"]"), page("")].concat());
    let mut after = |command| (class.command(command).has_turned(), class.view().scene.bottom);
    assert_eq!(
        [FLIP, NEXT_PAGE, FLIP].map(&mut after),
        [(true, Color::Black), (false, Color::Black), (true, Color::White)]
    );
    assert_eq!([NEXT_PAGE; 2].map(&mut after), [(true, Color::Black), (true, Color::White)]);
}

#[test]
fn a_saved_lesson_tells_lichess_who_solves_and_still_does_not_turn() {
    let saved = crate::teach::lesson::writing::lesson_file(&lessons()[13].pages());
    assert!(saved.text().contains("[Orientation \"black\"]"));
    let mut class = presenting(saved.text());
    assert_eq!(class.send(LessonsInput::TurnTo(6)).view().scene.bottom, Color::White);
}

#[test]
fn a_change_of_language_leaves_the_task_where_it_was() {
    let mut class = in_the_course(25, 6);
    let before = class.click("f5 e7").wait(5.0).fen();
    class.send(Event::Language(Language::named("de").unwrap()));
    assert!(class.fen() == before && class.wall().words.contains("Gabel"), "{}", class.wall().words);
    assert_eq!(class.click("e7 c6").wall().dots[5].1, Some(Mark::AtOnce));
}

#[test]
fn the_task_and_the_verdict_are_read_aloud_on_request_or_always_and_a_missing_voice_is_told_of_once() {
    let mut class = in_the_course(14, 6);
    assert_eq!(class.heard(), [""; 0]);
    let task = "White to play. Give checkmate. The king is shut in by his own pawns.";
    assert_eq!(class.command(READ_ALOUD).heard(), [task]);
    class.command(ALWAYS_READ_ALOUD).heard();
    let verdict = "That is not check: from C 3, the rook does not attack the king.";
    assert_eq!(class.send(LessonsInput::Typed("Rc3".into())).heard(), [verdict]);

    let mut is_told_of_silence = || {
        let Some(Effect::Speak(_, reply)) = class.command(NEXT_PAGE).effects.pop() else { panic!("nothing is read") };
        reply.send(NoVoice);
        class.answer_the_bell().caption().contains("speech-dispatcher")
    };
    assert_eq!([is_told_of_silence(), is_told_of_silence()], [true, false]);
}

#[test]
fn the_plan_and_a_sheet_for_each_child_are_printed_from_the_lesson() {
    let sides = |class: &Class, name| {
        String::from_utf8_lossy(&std::fs::read(class.path(name)).unwrap()).matches("/MediaBox").count()
    };
    let mut class = Class::new();
    class.make_group("3A", "Ada Quill\nBen Oak\nCy Elm").send(LessonsInput::Course(&lessons()[0], None));
    assert_eq!(sides(class.command(LESSON_PLAN).choose(Some("plan.pdf")).says("Saved as plan.pdf"), "plan.pdf"), 2);
    // Its fifteen tasks take three sides, for each of three children and for the key.
    assert_eq!(sides(class.command(GROUP_SHEETS).choose(Some("all.pdf")).says("Saved as all.pdf"), "all.pdf"), 12);
}
