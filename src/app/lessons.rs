//! Going into the rule book's examples and the star routes, and coming back.

use super::routes::Routes;
use super::{App, Mode, Switch, rule_book};

/// Where the teacher was before "Show me".
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark {
    mode: Mode,
    beginner_rules: bool,
}

impl App {
    pub(super) fn start_routes(&mut self) {
        self.show_mode(Mode::Single);
        self.cx.switches.set(Switch::RuleBook, false);
        let (activity, cx) = self.shown_mut();
        activity.leave(cx);
        self.routes = Some(Routes::new(&mut self.cx));
    }

    pub(super) fn show_example(&mut self, index: usize) {
        let Some((rule, example)) = rule_book::rules().get(index).and_then(|rule| Some((rule, rule.example()?))) else {
            return;
        };
        if !self.is_showing_example() {
            self.bookmark = Some(Bookmark { mode: self.cx.mode, beginner_rules: self.cx.is_on(Switch::BeginnerRules) });
        }
        self.files.position_path = None;
        self.cx.switches.set(Switch::BeginnerRules, false);
        self.show_mode(Mode::Multi);
        self.multi.show_example(example, &rule.example, &mut self.cx);
    }

    pub(super) fn is_showing_example(&self) -> bool {
        self.cx.mode == Mode::Multi && self.multi.is_showing_example()
    }

    /// Follows the Undo that took an example off the board.
    pub(super) fn return_from_example(&mut self) {
        if let Some(Bookmark { mode, beginner_rules }) = self.bookmark.take() {
            self.cx.switches.set(Switch::BeginnerRules, beginner_rules);
            self.multi.use_rules(&self.cx);
            self.show_mode(mode);
        }
    }
}
