//! The commands of the Lessons tab.

use crate::app::command::{Command, Section, commands};
pub use crate::app::steps::SHOW_ME;

const PRESENTING: &[Section] = &[Section::Presenting];

commands! {
    NEW_LESSON = Command::deed("new-lesson");
    PLACEMENT_TEST = Command::deed("placement-test");
    ADD_TO_LESSON = Command::deed("add-to-lesson").keys(&["<Control><Shift>a"]).menu(&[Section::Lessons]);
    SHELF = Command::deed("all-lessons");
    BACK_TO_LESSON = Command::deed("back-to-lesson");
    PRESENT = Command::deed("present").keys(&["F5"]);
    EDIT = Command::deed("edit-lesson");
    COPY_LESSON = Command::deed("copy-lesson");
    MARK_TAUGHT = Command::choice("mark-taught").menu(PRESENTING);
    MORE_LIKE_THIS = Command::deed("more-like-this").keys(&["<Control>m"]).help("keys-presenting");
    HAND_OUT = Command::deed("hand-out").menu(&[Section::Presenting, Section::Class]);
    LESSON_PLAN = Command::deed("lesson-plan").menu(PRESENTING);
    GROUP_SHEETS = Command::deed("group-sheets").menu(PRESENTING);
    HOMEWORK = Command::deed("homework").menu(PRESENTING);
    LESSON_SHEET = Command::deed("lesson-sheet").menu(PRESENTING);

    SOLVE_POSITIONS = Command::choice("solve-positions").menu(PRESENTING);
    OTHER_SIDE = Command::deed("solve-other-side");

    ONWARD = Command::deed("onward");
    PLAY = Command::deed("play-page");
    START_THERE = Command::deed("start-there");
    SHOW_WHY = Command::deed("show-why").keys(&["F8"]);
    WHAT_IF = Command::deed("what-if").keys(&["<Control>i"]).help("keys-presenting");
    BACK_TO_PAGE = Command::deed("back-to-page");
    GUESS = Command::deed("guess-the-move");
    AGAIN = Command::deed("page-again").menu(PRESENTING);
    FROM_THE_START = Command::deed("from-the-start").menu(PRESENTING);
    TEACHERS_WINDOW = Command::switch("teachers-window").keys(&["<Control>t"]).help("keys-presenting").menu(PRESENTING);
    PREVIOUS_PAGE = Command::deed("previous-page").keys(&["<Control>Page_Up"]).help("keys-pages");
    NEXT_PAGE = Command::deed("next-page").keys(&["<Control>Page_Down"]).help("keys-pages");
    GO_TO_PAGE = Command::deed("go-to-page").keys(&["<Control>g"]).help("keys-pages").menu(PRESENTING);

    SET_UP = Command::choice("set-up-page");
    ANSWER = Command::choice("answer-page");
    WHITE_MOVES = Command::choice("white-moves");
    BLACK_MOVES = Command::choice("black-moves");
    USE_SUGGESTION = Command::deed("use-suggestion");
    MOVE_BACK = Command::deed("one-move-back");
    MOVE_ON = Command::deed("one-move-on");
    ALSO_RIGHT = Command::choice("also-right");
    DELETE_MOVE = Command::deed("delete-move");
    NEW_PAGE = Command::deed("new-page");
    ADD_TASKS = Command::deed("add-tasks");
    COPY_PAGE = Command::deed("copy-page");
    DELETE_PAGE = Command::deed("delete-page");
    EARLIER = Command::deed("page-earlier");
    LATER = Command::deed("page-later");
}
