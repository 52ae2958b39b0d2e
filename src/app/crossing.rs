//! Taking a position from one mode into another.

use super::files::Intent;
use super::{App, Caption, GameSetup, Mode, Player, StartFrom, words};
use crate::rules::{ByColor, Position};

impl App {
    pub(super) fn explore(&mut self, position: Position) {
        // Save must not put this position in the file that the last one came from.
        self.files.position_path = None;
        self.show_mode(Mode::Multi);
        self.multi.explore(position, &mut self.cx);
    }

    /// The remembered players play on, under the board's rules. A lone person takes the side to move.
    pub(super) fn play_from(&mut self, position: Position) {
        let mut setup = GameSetup { rules: position.rules(), ..self.cx.setup() };
        if setup.players[!position.turn()] == Player::Human {
            setup.players = ByColor::from_fn(|color| setup.players[!color].clone());
        }
        self.start_game(&setup, position);
    }

    pub(super) fn new_game(&mut self, setup: &GameSetup, from: StartFrom) {
        self.cx.remember_setup(setup);
        let position = match from {
            StartFrom::Beginning => Position::start(),
            StartFrom::Board => self.view().board.position,
        };
        self.start_game(setup, position);
    }

    pub(super) fn start_game(&mut self, setup: &GameSetup, position: Position) {
        if let Some(reasons) = words::setup_faults(&position.with_rules(setup.rules)) {
            return self.say(Caption::warning("A game cannot start from here.").with_detail(reasons));
        }
        self.intend(Intent::Play(setup.clone(), position));
    }
}
