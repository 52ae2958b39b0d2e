//! The commands of the Class tab, and of a class on tablets.

use crate::app::command::{Command, Section, commands};

const CLASS: &[Section] = &[Section::Class];

commands! {
    LET_IN = Command::deed("let-class-in").menu(CLASS);
    INVITE = Command::deed("invite-class").menu(CLASS);
    BEGIN = Command::deed("class-begin");
    OTHER_ADDRESS = Command::deed("other-address");
    OTHER_VISITORS = Command::deed("other-visitors");
    HAND_OUT_AFRESH = Command::deed("hand-out-afresh").menu(CLASS);
    OWN_TASKS = Command::deed("own-tasks").menu(CLASS);
    COLLECT = Command::deed("collect").menu(CLASS);
    CLASS_WINDOW = Command::deed("class-window").keys(&["<Control><Shift>t"]).menu(CLASS);
    CLOSE_CLASS = Command::deed("close-class").menu(CLASS);

    PUPILS_PAGE = Command::choice("pupils-page");
    RESULTS_PAGE = Command::choice("results-page");
    GAMES_PAGE = Command::choice("games-page");
    STANDINGS_PAGE = Command::choice("standings-page");
    YEAR_PAGE = Command::choice("year-page");
    SKILLS_PAGE = Command::choice("skills-page");
    EARLIER_SKILLS = Command::deed("earlier-skills");
    LATER_SKILLS = Command::deed("later-skills");
    TEACH_AGAIN = Command::deed("teach-again");
    ALL_HERE = Command::deed("all-here");
    TICK_SHEET = Command::deed("tick-sheet");
    SHOW_MISTAKE = Command::deed("show-mistake");
    BACK_TO_CLASS = Command::deed("back-to-class");

    NEW_GROUP = Command::deed("new-group");
    OPEN_LIST = Command::deed("open-list");
    ADD_PUPILS = Command::deed("add-pupils");
    RENAME_GROUP = Command::deed("rename-group");
    ERASE_GROUP = Command::deed("erase-group");
    DELETE_RESULTS = Command::deed("delete-results");

    PRINT_CARDS = Command::deed("print-cards");
    PRINT_CERTIFICATES = Command::deed("print-certificates");
    PRINT_REPORTS = Command::deed("print-reports");
    EXPORT_WORKBOOK = Command::deed("export-workbook");
    EXPORT_RESULTS = Command::deed("export-results");
    EXPORT_GROUP = Command::deed("export-group");

    RENAME_PUPIL = Command::deed("rename-pupil");
    ARCHIVE_PUPIL = Command::deed("archive-pupil");
    BRING_PUPIL_BACK = Command::deed("bring-pupil-back");
    ERASE_PUPIL = Command::deed("erase-pupil");
    FREE_TABLET = Command::deed("free-tablet");
    WRONG_PUPIL = Command::deed("wrong-pupil");
    NOBODYS_WORK = Command::deed("nobodys-work");

    PAIR_FOR_THIS = Command::deed("pair-for-this").menu(CLASS);
    LADDER = Command::choice("ladder");
    SWISS = Command::choice("swiss");
    ALL_PLAY_ALL = Command::choice("all-play-all");
    SIMUL = Command::choice("simul");
    ODD_PLAYS_TEACHER = Command::choice("odd-plays-teacher");
    ODD_PLAYS_COMPUTER = Command::choice("odd-plays-computer");
    ODD_SOLVES_TASKS = Command::choice("odd-solves-tasks");
    SHOW_PAIRS = Command::choice("show-pairs");
    SHOW_BOARDS = Command::choice("show-boards");
    SHOW_ALL_GAMES = Command::choice("show-all-games");
    FIRST_NAMES = Command::setting("first-names");
    ONE_GAME_EACH = Command::setting("one-game-each");
    PAIR = Command::deed("pair");
    NEXT_ROUND = Command::deed("next-round");
    END_ROUND = Command::deed("end-round");
    UNDO_PAIRING = Command::deed("undo-pairing");
    PAIR_WAITING = Command::deed("pair-waiting");
    MORE_TIME = Command::deed("more-time");
    LESS_TIME = Command::deed("less-time");
    NEW_TOURNAMENT = Command::deed("new-tournament");
    GO_OVER_GAMES = Command::deed("go-over-games");
    PREVIOUS_BOARD = Command::deed("previous-board");
    NEXT_BOARD = Command::deed("next-board");
    PRINT_PAIRINGS = Command::deed("print-pairings");
    PRINT_STANDINGS = Command::deed("print-standings");
    PRINT_CROSSTABLE = Command::deed("print-crosstable");
    PRINT_SCORE_SHEETS = Command::deed("print-score-sheets");
    EXPORT_GAMES = Command::deed("export-games");
    EXPORT_TRF = Command::deed("export-trf");
    OPEN_TRF = Command::deed("open-trf");
}
