//! Starting a mini-game or a drill, and what the panel says of one.

use super::commands::{NEW_START, PLAY_AGAIN};
use crate::app::context::Context;
use crate::app::effect::{Effect, GameRequest};
use crate::app::event::{GameSetup, MiniSetup, Player};
use crate::app::guard::Threat;
use crate::app::offers::Offers;
use crate::app::request::GameStep;
use crate::app::view::Caption;
use crate::engine::{Computer, Level};
use crate::rules::{ByColor, Color, Contest, Crossing, MiniGame, Position, Stuck};
use crate::teach::practice::{self, Practice};
use crate::text::{self, say, sentences};

/// A drill begins at once. Any other game asks who plays.
pub fn propose(contest: Contest, board: Option<Position>, last: Option<&MiniSetup>, cx: &mut Context) {
    let mut setup = MiniSetup { game: contest.into(), players: ByColor::new(None, None), board };
    if matches!(contest, Contest::Drill(_)) {
        start(setup, cx);
        return;
    }
    setup.players = last
        .map_or(ByColor::new(None, Some(Player::Computer(Computer::Level(Level::One)))), |last| last.players.clone());
    setup.game = last.map_or(setup.game, |last| MiniGame { contest, ..last.game });
    cx.effects.push(Effect::GamePanel(GameRequest::MiniGame(setup)));
}

pub fn start(MiniSetup { game, players, board }: MiniSetup, cx: &mut Context) {
    let board = board.unwrap_or_else(|| practice::start(game.contest, &mut cx.rng));
    let Some(position) = board.in_game(game) else {
        let reason = text::practice::unsuited(Practice::Contest(game.contest));
        cx.say(Caption::warning(say!("cannot-start")).with_detail(reason));
        return;
    };
    let usual = |color: Color| match position.drill() {
        Some((_, hero)) if hero != color => Player::Computer(Computer::Level(Level::Five)),
        _ => Player::Human,
    };
    let players = ByColor::from_fn(|color| players[color].clone().unwrap_or_else(|| usual(color)));
    cx.guard(Threat::FreshStart, GameStep::Start(GameSetup { players, ..GameSetup::default() }, position, Vec::new()));
}

pub fn offers<Owner: 'static>(first: Position, players: &ByColor<Player>) -> Offers<Owner> {
    let mut offers = Offers::new();
    let Some(game) = first.mini_game() else { return offers };
    for (command, board) in [(PLAY_AGAIN, Some(first)), (NEW_START, None)] {
        let setup = MiniSetup { game, players: ByColor::from_fn(|color| Some(players[color].clone())), board };
        offers.add_if(board.is_some() || practice::has_random_start(game.contest), command, |_, cx| start(setup, cx));
    }
    offers
}

/// A mini-game's goal, with any rules that are not the usual ones.
pub fn goal(MiniGame { contest, stuck, crossing }: MiniGame) -> String {
    let survival = (contest.is_race() && crossing == Crossing::MustSurvive).then(|| say!("goal-must-survive"));
    let stuck = (contest.can_stick() && stuck == Stuck::Draws).then(|| say!("goal-stuck-draws"));
    sentences(std::iter::once(text::practice::goal(Practice::Contest(contest))).chain(survival).chain(stuck))
}
