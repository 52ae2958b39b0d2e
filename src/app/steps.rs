//! The commands that each activity gives a meaning of its own.

use super::command::{Command, Section, commands};

commands! {
    PAUSE = Command::deed("pause").keys(&["space"]).help("keys-pause");
    NEXT = Command::deed("step-forward").keys(&["Page_Down", "KP_Page_Down"]).help("keys-next");
    BACK = Command::deed("step-back").keys(&["Page_Up", "KP_Page_Up"]);
    ESCAPE = Command::deed("escape").keys(&["Escape"]);
    UNDO = Command::deed("undo").keys(&["<Control>z"]).help("keys-undo");
    REDO = Command::deed("redo").keys(&["<Control><Shift>z", "<Control>y"]).help("keys-undo");
    HINT = Command::deed("hint").keys(&["<Control>h"]);
    SHOW_ME = Command::deed("show-me");
    RUB_OUT = Command::deed("rub-out").menu(&[Section::Drawing]);
}
