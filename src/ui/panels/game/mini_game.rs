//! Who plays a mini-game, and by which of the rules that teachers differ on.

use gtk::prelude::*;

use crate::app::event::{GameInput, MiniSetup, Player};
use crate::rules::{ByColor, Color, Crossing, MiniGame, Stuck};
use crate::teach::practice::Practice;
use crate::text::{play, practice, say};
use crate::ui::dialogs::form::Form;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub fn show(parent: &gtk::Window, setup: MiniSetup, sender: &Sender) {
    let form = Form::new(sender);
    let MiniGame { contest, stuck, crossing } = setup.game;
    let goal = widgets::paragraph(&practice::goal(Practice::Contest(contest)));
    goal.set_max_width_chars(32);
    form.note(goal);
    let titles: Vec<String> = Player::built_in().map(|player| player.title()).collect();
    let players = ByColor::from_fn(|color: Color| {
        let chosen = Player::built_in().position(|player| Some(player) == setup.players[color]);
        form.choice(&play::side(color), &titles, chosen.unwrap_or(0))
    });
    let crossing = form.choice(
        &say!("form-crossing"),
        &[say!("crossing-at-once"), say!("crossing-must-survive")],
        crossing as usize,
    );
    let stuck = form.choice(&say!("form-stuck"), &[say!("stuck-loses"), say!("stuck-draws")], stuck as usize);
    crossing.set_visible(contest.is_race());
    stuck.set_visible(contest.can_stick());
    form.present(parent, &practice::title(Practice::Contest(contest)), &say!("start"), move || {
        let stuck = if stuck.selected() == 0 { Stuck::Loses } else { Stuck::Draws };
        let crossing = if crossing.selected() == 0 { Crossing::AtOnce } else { Crossing::MustSurvive };
        let players = ByColor::from_fn(|color| Player::built_in().nth(players[color].selected() as usize));
        Ok(GameInput::MiniGame(MiniSetup { game: MiniGame { contest, stuck, crossing }, players, board: setup.board })
            .into())
    });
}
