//! New game and Play from here: the players, the rules and the clock.

use gtk::prelude::*;

use crate::app::activities::game::commands::{CLOCK, NEW_GAME, PLAY_FROM_HERE};
use crate::app::event::{GameInput, GameSetup, Player, StartFrom};
use crate::engine::Computer;
use crate::game::TimeControl;
use crate::rules::{ByColor, Color, Rules};
use crate::text::{play, say};
use crate::ui::dialogs::form::Form;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub fn new_game(parent: &gtk::Window, setup: &GameSetup, sender: &Sender) {
    let form = Form::new(sender);
    let chosen = setup_fields(&form, setup);
    let start = form.choice(&say!("start-from"), &[say!("start-usual"), say!("start-board")], 0);
    form.present(parent, &NEW_GAME.label(), &say!("start"), move || {
        let from = if start.selected() == 0 { StartFrom::Beginning } else { StartFrom::Board };
        Ok(GameInput::NewGame(chosen()?, from).into())
    });
}

pub fn play_from_here(parent: &gtk::Window, setup: &GameSetup, turn: Color, sender: &Sender) {
    let form = Form::new(sender);
    let turn = form.choice(&say!("first-to-move"), &Color::ALL.map(play::side), turn as usize);
    let chosen = setup_fields(&form, setup);
    form.present(parent, &PLAY_FROM_HERE.label(), &say!("start"), move || {
        let turn = if turn.selected() == 0 { Color::White } else { Color::Black };
        Ok(GameInput::NewGame(chosen()?, StartFrom::BoardWithTurn(turn)).into())
    });
}

/// Adds the fields, and gives a way to read them.
fn setup_fields(form: &Form, setup: &GameSetup) -> impl Fn() -> Result<GameSetup, String> + use<> {
    let [white, black] = Color::ALL.map(|color| PlayerField::new(form, color, &setup.players[color]));
    let terms = TermsFields::new(form, setup);
    move || Ok(terms.setup(ByColor::new(white.player()?, black.player()?)))
}

struct PlayerField {
    kind: gtk::DropDown,
    program: gtk::Entry,
}

impl PlayerField {
    fn new(form: &Form, color: Color, player: &Player) -> PlayerField {
        let mut titles: Vec<String> = Player::built_in().map(|player| player.title()).collect();
        let other = titles.len();
        titles.push(say!("player-other-engine"));
        let kind = form.choice(
            &play::side(color),
            &titles,
            Player::built_in().position(|known| known == *player).unwrap_or(other),
        );
        let name = if let Player::Computer(Computer::Uci(program)) = player { program } else { "stockfish" };
        let program = form.text(&say!("engine-program", color = color), name);
        let is_other = move |_: &glib::Binding, chosen: u32| Some(chosen as usize == other);
        kind.bind_property("selected", &program, "visible").transform_to(is_other).sync_create().build();
        let hint = widgets::paragraph(&say!("engine-program-hint"));
        hint.set_max_width_chars(30);
        hint.add_css_class("dim-label");
        program.bind_property("visible", &form.note(hint), "visible").sync_create().build();
        PlayerField { kind, program }
    }

    fn player(&self) -> Result<Player, String> {
        let outside =
            || format!("uci:{}", self.program.text().trim()).parse().map_err(|_| say!("engine-program-missing"));
        Player::built_in().nth(self.kind.selected() as usize).map_or_else(outside, Ok)
    }
}

/// The rules and the clock.
pub(super) struct TermsFields {
    rules: gtk::DropDown,
    clock: gtk::CheckButton,
    minutes: gtk::SpinButton,
    seconds: gtk::SpinButton,
}

impl TermsFields {
    pub fn new(form: &Form, setup: &GameSetup) -> TermsFields {
        let titles = Rules::ALL.map(|rules| match rules {
            Rules::Fide => say!("rules-full"),
            Rules::Beginner => say!("rules-beginner"),
        });
        let chosen = Rules::ALL.iter().position(|&rules| rules == setup.rules).unwrap_or(0);
        let terms = TermsFields {
            rules: form.choice(&say!("form-rules"), &titles, chosen),
            clock: form.add(
                &CLOCK.label(),
                gtk::CheckButton::builder().label(say!("with-clock")).active(setup.clock_on).build(),
            ),
            minutes: form.number(&say!("minutes-each"), 1.0..=TimeControl::MOST_MINUTES, setup.control.minutes()),
            seconds: form.number(
                &say!("increment"),
                0.0..=TimeControl::MOST_SECONDS,
                setup.control.increment.as_secs_f64(),
            ),
        };
        widgets::set_name(&terms.seconds, &say!("seconds-a-move"));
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
            rules: Rules::ALL.get(self.rules.selected() as usize).copied().unwrap_or_default(),
            control: TimeControl::new(minutes, seconds).unwrap_or_default(),
            clock_on: self.clock.is_active(),
        }
    }
}
