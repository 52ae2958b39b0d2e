//! The ways into a game, from whichever activity is shown.

use std::any::Any;

use super::commands::{HOST, JOIN, NEW_GAME, PLAY_FROM_HERE, TAB};
use super::input::{PanelRequest, StartFrom, Step};
use super::setup::{GameSetup, Player};
use crate::app::context::Context;
use crate::app::guard::Threat;
use crate::app::offers::Offers;
use crate::app::view::Caption;
use crate::rules::{ByColor, Color, Drawing, Position};
use crate::text::{play, say};

pub fn entrances() -> Offers<dyn Any> {
    let mut offers = Offers::<dyn Any>::new();
    offers.add(NEW_GAME, |_, cx| PanelRequest::NewGame(GameSetup::remembered(&cx.settings)).send(cx));
    offers.add(HOST, |_, cx| PanelRequest::Host(GameSetup::remembered(&cx.settings)).send(cx));
    offers.add(JOIN, |_, cx| PanelRequest::Join(cx.settings.last_joined.clone()).send(cx));
    offers.add(PLAY_FROM_HERE, |_, cx| play_from_here(cx));
    offers
}

/// Suggests the remembered players under the board's rules. A lone person takes the side to move.
fn play_from_here(cx: &mut Context) {
    let position = cx.seen.scene.position.plain();
    let likely = if cx.seen.is_turn_open { Color::White } else { position.turn() };
    let Some(turn) = [likely, !likely].into_iter().find(|&turn| position.with_turn(turn).setup_faults().is_empty())
    else {
        return refuse(&position, cx);
    };
    let mut setup = GameSetup { rules: position.rules(), ..GameSetup::remembered(&cx.settings) };
    if setup.players[!turn] == Player::Human {
        setup.players = ByColor::from_fn(|color| setup.players[!color].clone());
    }
    PanelRequest::PlayFromHere(setup, turn).send(cx);
}

pub fn new_game(setup: GameSetup, from: StartFrom, cx: &mut Context) {
    let (shown, drawings) = (cx.seen.scene.position, cx.seen.scene.drawings.clone());
    let (position, drawings) = match from {
        StartFrom::Beginning => (Position::start(), Vec::new()),
        StartFrom::Board => (shown, drawings),
        StartFrom::BoardWithTurn(turn) => return start(setup, shown.with_turn(turn), drawings, cx),
    };
    setup.remember(cx);
    start(setup, position, drawings, cx);
}

pub fn start(setup: GameSetup, position: Position, drawings: Vec<Drawing>, cx: &mut Context) {
    let position = position.with_rules(setup.rules);
    if position.setup_faults().is_empty() {
        cx.guard(TAB, Threat::FreshStart, Step::Start(setup, position, drawings));
    } else {
        refuse(&position, cx);
    }
}

fn refuse(position: &Position, cx: &mut Context) {
    cx.say(Caption::warning(say!("cannot-start")).with_detail(play::setup_faults(position).unwrap_or_default()));
}
