//! The commands of the Game tab.

use crate::app::command::{Command, Section, commands};

commands! {
    NEW_GAME = Command::deed("new-game").keys(&["<Control>n"]).menu(&[Section::NewGames]);
    HOST = Command::deed("host").menu(&[Section::NewGames]);
    JOIN = Command::deed("join").menu(&[Section::NewGames]);
    PLAY_FROM_HERE = Command::deed("play-from-here");
    AS_LESSON = Command::deed("present-as-lesson").menu(&[Section::Lessons]);
    REVIEW = Command::deed("review").keys(&["<Control>j"]).menu(&[Section::Endings]);
    PLAY_AGAIN = Command::deed("play-again");
    NEW_START = Command::deed("new-start");
    OFFER_DRAW = Command::deed("offer-draw").menu(&[Section::Endings]);
    RESIGN = Command::deed("resign").menu(&[Section::Endings]);
    DISCONNECT = Command::deed("disconnect").menu(&[Section::Endings]);
    CLAIM_DRAW = Command::deed("claim-draw");
    REMATCH = Command::deed("rematch");
    GAME_LIST = Command::choice("game-list").keys(&["<Control>l"]).help("keys-study");
    COMMENT = Command::deed("comment").keys(&["<Control>k"]).help("keys-study");
    OTHER_VARIATION = Command::deed("other-variation").keys(&["<Shift>Page_Down"]);
    COPY_GAME = Command::deed("copy-game").keys(&["<Control><Shift>c"]).menu(&[Section::Clipboard]);
    CLOCK = Command::choice("clock").menu(&[Section::GameRules]);
    TOUCH_MOVE = Command::setting("touch-move").menu(&[Section::GameRules]);
    NO_TAKE_BACKS = Command::setting("no-take-backs").menu(&[Section::GameRules]);
    COACH = Command::setting("game-coach").menu(&[Section::GameRules]);
    LONG_FORM = Command::setting("long-form").menu(&[Section::GameLooks]);
    HIDE_SCORE = Command::setting("hide-score").menu(&[Section::GameLooks]);
    HIDE_MOVES = Command::setting("hide-moves").menu(&[Section::GameLooks]);
    DETACH_MOVES = Command::switch("detach-moves").menu(&[Section::GameLooks]);
}
