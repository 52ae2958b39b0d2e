//! One game on tablets, large on the wall. In a simul the teacher moves here, and goes on to the next board.

use super::Playtime;
use super::view::Calling;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::parts::hand::{self, Gesture, Hand, Reach};
use crate::app::tab::Tab;
use crate::app::view::{Caption, Panel, Showing, WatchView};
use crate::class::{BoardReport, Order};
use crate::rules::{Color, Refusal, SquareSet};
use crate::school::GameId;
use crate::school::club::{ClubGame, Contender};
use crate::text::{play, say, sentences};

pub struct Watching {
    pub game: GameId,
    hand: Hand,
    /// It stands in the place of whose turn it is, until the board has more than so many plies.
    said: Option<(usize, Caption)>,
}

fn awaits_the_teacher(game: &ClubGame, board: &BoardReport) -> bool {
    game.is_going() && game.side(board.position.turn()) == Contender::Teacher
}

impl Playtime {
    fn on_tablets(&self) -> Vec<(&ClubGame, &BoardReport)> {
        let games = self.round().map(Playtime::on_the_boards).unwrap_or_default();
        games.into_iter().filter_map(|game| Some((game, self.board_of(game.id)?))).collect()
    }

    fn watched(&self, id: GameId) -> Option<(&ClubGame, &BoardReport)> {
        Some((self.round()?.game(id)?, self.board_of(id)?))
    }

    pub fn can_watch(&self, id: GameId) -> bool {
        self.watched(id).is_some()
    }

    /// The next board that waits for the teacher, or else simply the next.
    pub fn board_after(&self, id: GameId) -> Option<GameId> {
        let mut games = self.on_tablets();
        let after = games.iter().position(|(game, _)| game.id == id).map_or(0, |place| place + 1);
        games.rotate_left(after);
        let waiting = games.iter().find(|(game, board)| game.id != id && awaits_the_teacher(game, board));
        waiting.or(games.first()).map(|(game, _)| game.id)
    }

    pub fn board_before(&self, id: GameId) -> Option<GameId> {
        let games = self.on_tablets();
        let place = games.iter().position(|(game, _)| game.id == id).unwrap_or(0);
        games[..place].last().or(games.last()).map(|(game, _)| game.id)
    }
}

impl Watching {
    pub fn new(id: GameId, playtime: &Playtime, cx: &mut Context) -> Watching {
        let has_black = playtime.watched(id).is_some_and(|(game, _)| game.black == Contender::Teacher);
        cx.put_at_bottom(Tab::Class, if has_black { Color::Black } else { Color::White });
        Watching { game: id, hand: Hand::Empty, said: None }
    }

    pub fn say(&mut self, caption: Caption, playtime: &Playtime) {
        self.said = playtime.watched(self.game).map(|(_, board)| (board.plies, caption));
    }

    pub fn touch(&mut self, touch: Touch, playtime: &Playtime, cx: &mut Context) {
        let Some((_, board)) = playtime.watched(self.game).filter(|(game, board)| awaits_the_teacher(game, board))
        else {
            return;
        };
        let position = &board.position;
        let reach = Reach { position, movable: position.side(position.turn()), always_queen: false };
        self.said = None;
        match self.hand.touch(touch, reach) {
            Some(Gesture::Moved(mv, _)) => cx.effects.push(Effect::Class(Order::Move(self.game, board.plies, mv))),
            Some(Gesture::Refused(Refusal::NoPiece { .. }) | Gesture::Selected(_) | Gesture::PutDown) | None => {}
            Some(Gesture::Refused(refusal)) => self.say(refusal.into(), playtime),
            Some(Gesture::AskedPromotion) => self.say(hand::promotion_question(), playtime),
        }
    }

    pub fn showing(&self, playtime: &Playtime, cx: &Context) -> Option<Showing> {
        let (game, board) = playtime.watched(self.game)?;
        let position = board.position;
        let turn = position.turn();
        let waiting = playtime.on_tablets().iter().filter(|(game, board)| awaits_the_teacher(game, board)).count();
        let detail = if waiting > 0 { say!("boards-wait-for-you", count = waiting) } else { say!("watch-detail") };
        let caption = match (&self.said, board.ending) {
            (Some((plies, caption)), _) if *plies == board.plies => caption.clone(),
            (_, Some(ending)) => Caption::new(play::ending(ending)).with_detail(detail),
            (_, None) if !game.is_going() => Caption::new(say!("game-over")).with_detail(detail),
            (_, None) => {
                Caption::new(sentences([say!("whose-turn", color = turn), play::check(&position)])).with_detail(detail)
            }
        };
        let side =
            |color: Color| (playtime.face(game.side(color), Calling::usual(cx)), game.is_going() && color == turn);
        let bottom = cx.bottom(Tab::Class);
        let title = say!("board-number", number = u32::from(game.board));
        let panel = Panel::Watch(WatchView { title, sides: [side(!bottom), side(bottom)], timer: playtime.timer(cx) });
        let mut showing = Showing::new(position, &caption, panel);
        showing.scene.last_move = board.last_move;
        showing.grip.draggable = if awaits_the_teacher(game, board) { position.side(turn) } else { SquareSet::EMPTY };
        self.hand.show(&mut showing);
        showing.grip.selectable = self.hand.selectable(&showing);
        Some(showing)
    }
}
