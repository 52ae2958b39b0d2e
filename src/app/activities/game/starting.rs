//! The ways into a game, from whichever activity is shown.

use super::commands::{HOST, JOIN, NEW_GAME, PLAY_FROM_HERE};
use crate::app::context::Context;
use crate::app::effect::{Effect, GameRequest};
use crate::app::event::{GameSetup, Player, StartFrom};
use crate::app::guard::Threat;
use crate::app::offers::Offers;
use crate::app::request::GameStep;
use crate::app::view::Caption;
use crate::rules::{ByColor, Color, Drawing, Position};
use crate::text::{play, say};

pub fn entrances<Owner: 'static>() -> Offers<Owner> {
    let mut offers = Offers::new();
    offers.add(NEW_GAME, |_, cx| ask_for_a_new_game(cx));
    offers
        .add(HOST, |_, cx| cx.effects.push(Effect::GamePanel(GameRequest::Host(GameSetup::remembered(&cx.settings)))));
    offers.add(JOIN, |_, cx| cx.effects.push(Effect::GamePanel(GameRequest::Join(cx.settings.last_joined.clone()))));
    offers.add(PLAY_FROM_HERE, |_, cx| play_from_here(cx));
    offers
}

pub fn ask_for_a_new_game(cx: &mut Context) {
    cx.effects.push(Effect::GamePanel(GameRequest::NewGame(GameSetup::remembered(&cx.settings))));
}

/// Suggests the remembered players under the board's rules. A lone person takes the side to move.
pub fn play_from_here(cx: &mut Context) {
    let position = cx.seen.scene.position.plain();
    let likely = if cx.seen.is_turn_open { Color::White } else { position.turn() };
    let Some(turn) = [likely, !likely].into_iter().find(|&turn| position.with_turn(turn).setup_faults().is_empty())
    else {
        refuse(&position, cx);
        return;
    };
    let mut setup = GameSetup { rules: position.rules(), ..GameSetup::remembered(&cx.settings) };
    if setup.players[!turn] == Player::Human {
        setup.players = ByColor::from_fn(|color| setup.players[!color].clone());
    }
    cx.effects.push(Effect::GamePanel(GameRequest::PlayFromHere(setup, turn)));
}

pub fn new_game(setup: GameSetup, from: StartFrom, cx: &mut Context) {
    let shown = cx.seen.scene.position;
    let drawings = cx.seen.scene.drawings.clone();
    let (position, drawings) = match from {
        StartFrom::Beginning => (Position::start(), Vec::new()),
        StartFrom::Board => (shown, drawings),
        StartFrom::BoardWithTurn(turn) => {
            start(setup, shown.with_turn(turn), drawings, cx);
            return;
        }
    };
    let earlier = GameSetup::remembered(&cx.settings);
    let chosen = setup.clone();
    cx.remember(move |settings| chosen.write_changes(&earlier, settings));
    start(setup, position, drawings, cx);
}

pub fn start(setup: GameSetup, position: Position, drawings: Vec<Drawing>, cx: &mut Context) {
    let position = position.with_rules(setup.rules);
    if position.setup_faults().is_empty() {
        cx.guard(Threat::FreshStart, GameStep::Start(setup, position, drawings));
    } else {
        refuse(&position, cx);
    }
}

fn refuse(position: &Position, cx: &mut Context) {
    cx.say(Caption::warning(say!("cannot-start")).with_detail(play::setup_faults(position).unwrap_or_default()));
}
