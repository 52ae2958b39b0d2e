//! New Game: the players, the rules and the clock.

use gtk::prelude::*;

use super::Form;
use crate::app::{Event, GameSetup, Player, StartFrom};
use crate::engine::Computer;
use crate::game::TimeControl;
use crate::rules::{ByColor, Color, Rules};
use crate::ui::driver::Sender;

pub fn new_game(parent: &gtk::Window, setup: &GameSetup, sender: &Sender) {
    let form = Form::new();
    let [white, black] = Color::ALL.map(|color| PlayerField::new(&form, color, &setup.players[color]));
    let terms = Terms::new(&form, setup);
    let start = form.choice("Start from", &["The usual position", "The position on the board"], 0);
    let sender = sender.clone();
    form.present(parent, "New game", "Start", move || {
        let setup = terms.setup(ByColor::new(white.player()?, black.player()?));
        let from = if start.selected() == 0 { StartFrom::Beginning } else { StartFrom::Board };
        sender.send(Event::NewGame(setup, from));
        Ok(())
    });
}

struct PlayerField {
    kind: gtk::DropDown,
    program: gtk::Entry,
}

impl PlayerField {
    fn new(form: &Form, color: Color, player: &Player) -> PlayerField {
        let mut titles: Vec<String> = Player::built_in().map(|player| player.title()).collect();
        let other = titles.len();
        titles.push("Another engine (UCI)".into());
        let kind = form.choice(
            color.player(),
            &titles,
            Player::built_in().position(|known| known == *player).unwrap_or(other),
        );
        let name = if let Player::Computer(Computer::Uci(program)) = player { program } else { "stockfish" };
        let program = form.text(&format!("{}'s program", color.player()), name);
        let is_other = move |_: &glib::Binding, chosen: u32| Some(chosen as usize == other);
        kind.bind_property("selected", &program, "visible").transform_to(is_other).sync_create().build();
        PlayerField { kind, program }
    }

    fn player(&self) -> Result<Player, String> {
        let outside = || {
            format!("uci:{}", self.program.text().trim()).parse().map_err(|_| "Type the engine's program name.".into())
        };
        Player::built_in().nth(self.kind.selected() as usize).map_or_else(outside, Ok)
    }
}

/// The rules and the clock.
pub(super) struct Terms {
    rules: gtk::DropDown,
    clock: gtk::CheckButton,
    minutes: gtk::SpinButton,
    seconds: gtk::SpinButton,
}

impl Terms {
    pub fn new(form: &Form, setup: &GameSetup) -> Terms {
        let is_beginner = setup.rules == Rules::Beginner;
        let terms = Terms {
            rules: form.choice("Rules", &["Full rules", "Beginner: take the king to win"], is_beginner.into()),
            clock: form
                .add("Clock", gtk::CheckButton::builder().label("Play with a clock").active(setup.clock_on).build()),
            minutes: form.number("Minutes each", 1.0..=TimeControl::MOST_MINUTES, setup.control.minutes()),
            seconds: form.number(
                "Seconds a move",
                0.0..=TimeControl::MOST_SECONDS,
                setup.control.increment.as_secs_f64(),
            ),
        };
        for field in [&terms.minutes, &terms.seconds] {
            terms.clock.bind_property("active", field, "sensitive").sync_create().build();
        }
        terms
    }

    pub fn setup(&self, players: ByColor<Player>) -> GameSetup {
        let [minutes, seconds] = [&self.minutes, &self.seconds].map(|field| {
            field.update();
            field.value()
        });
        GameSetup {
            players,
            rules: Rules::beginner_if(self.rules.selected() == 1),
            control: TimeControl::new(minutes, seconds).unwrap_or_default(),
            clock_on: self.clock.is_active(),
        }
    }
}
