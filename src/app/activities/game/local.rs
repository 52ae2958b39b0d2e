//! A game at this board, between people and computers.

use std::time::{Duration, Instant};

use super::autosave::KeptAs;
use super::coach::Coach;
use super::commands::{CLAIM_DRAW, COACH, NO_TAKE_BACKS, OFFER_DRAW, RESIGN};
use super::computer::{REPLY_PAUSE, SHOW_PAUSE, Thought};
use super::practice;
use super::safety_net::SafetyNet;
use super::sitting::{self, Sitting, tell_position};
use super::table::{self, GameTable};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::event::{GameSetup, Player};
use crate::app::offers::Offers;
use crate::app::parts::hand::Manner;
use crate::app::steps::{NEXT, PAUSE, REDO, UNDO};
use crate::app::view::GameView;
use crate::app::view::{Caption, Question};
use crate::board::Scene;
use crate::engine::{Computer, EngineError, Level};
use crate::game::{Deed, Ending, GameResult, Match, NodeId, OfferKind};
use crate::rules::{ByColor, Color, Contest, Drawing, Move, Position};
use crate::store::SavedGame;
use crate::text::{Reason, say, sentences};

pub struct LocalGame {
    table: GameTable,
    players: ByColor<Player>,
    pace: GamePace,
    thought: Thought,
    asked: Option<LocalQuestion>,
    coach: Coach,
    safety_net: SafetyNet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GamePace {
    Playing,
    Paused,
    /// Paused, but the computer has been asked for one more move.
    OneMove,
}

enum LocalQuestion {
    Resign(Color),
    DrawOfferedBy(Color),
    ReplaceEngine(Color, EngineError),
}

impl LocalGame {
    /// Starts a game from a position that has no set-up faults.
    pub fn start(setup: &GameSetup, position: Position, drawings: &[Drawing]) -> LocalGame {
        let mut game = setup.game(position);
        game.record.notes_mut(NodeId::ROOT).drawings = drawings.into();
        let mut local =
            LocalGame::at(GameTable::of_played(game, Player::tag_names(&setup.players)), setup.players.clone());
        tell_position(&mut local);
        if local.table.is_open() {
            local.table.caption.headline = sentences([say!("a-new-game"), local.table.caption.headline]);
        }
        local
    }

    pub fn resume(saved: SavedGame) -> LocalGame {
        let players = ByColor::from_fn(|color| saved.players[color].parse().unwrap_or(Player::Human));
        let mut local = LocalGame::at(GameTable::of_played(saved.game, Player::tag_names(&players)), players);
        local.table.mark_unsaved();
        tell_position(&mut local);
        local
    }

    pub fn left_by_the_network(table: GameTable) -> LocalGame {
        let pace = if table.game.clock.is_on() && table.game.record.has_moves() {
            GamePace::Paused
        } else {
            GamePace::Playing
        };
        LocalGame { pace, ..LocalGame::at(table, GameSetup::default().players) }
    }

    fn at(table: GameTable, players: ByColor<Player>) -> LocalGame {
        LocalGame {
            table,
            players,
            pace: GamePace::Playing,
            thought: Thought::None,
            asked: None,
            coach: Coach::default(),
            safety_net: SafetyNet::Idle,
        }
    }

    fn turn(&self) -> Color {
        self.table.game.position().turn()
    }

    /// Who a resignation or a claim comes from.
    fn person_in_charge(&self) -> Color {
        self.only_person().unwrap_or(self.turn())
    }

    fn make_move(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        self.interrupt(cx);
        match self.table.play(mv, manner, cx) {
            Ok(()) => tell_position(self),
            Err(refusal) => self.table.caption = refusal.into(),
        }
        let game = &self.table.game;
        let mover = !self.turn();
        let has_won = game.ending().map(Ending::verdict) == Some(GameResult::Win(mover)) && self.is_person(mover);
        if has_won {
            cx.effects.extend([Effect::Celebrate(mv.to), Effect::Triumph]);
        }
    }

    fn play_ready_move(&mut self, cx: &mut Context) {
        let Some(mv) = self.thought.take_if_due(cx.now) else { return };
        if self.pace == GamePace::OneMove {
            self.pace = GamePace::Paused;
        }
        // A class that is looking at an earlier position is not pulled away from it.
        let browsing = self.table.browsing;
        let caption = self.table.caption.clone();
        self.make_move(mv, if browsing.is_some() { Manner::Arrived } else { Manner::Slides }, cx);
        if browsing.is_some_and(|node| node != self.table.game.tip()) {
            self.table.browsing = browsing;
            self.table.caption = caption;
        }
    }

    /// Against the computer, only the person's turns are places to stop.
    fn is_stop(&self, node: NodeId) -> bool {
        self.only_person().is_none_or(|person| self.table.game.record.position(node).turn() == person)
    }

    fn undo(&mut self, cx: &mut Context) {
        if cx.is_on(NO_TAKE_BACKS) {
            self.table.caption = Caption::warning(say!("take-backs-off"));
            return;
        }
        // A resignation or an agreed draw is the last thing that happened, so it alone is taken back.
        let game = &self.table.game;
        let moves_back = usize::from(game.declared().is_none());
        let stop = game.record.ancestry(game.tip()).skip(moves_back).find(|&node| self.is_stop(node));
        self.jump(stop.unwrap_or(NodeId::ROOT), cx);
        self.table.caption = Caption::new(sentences([say!("taken-back"), self.table.whose_turn()]));
    }

    fn redo(&mut self, cx: &mut Context) {
        let record = &self.table.game.record;
        let tip = self.table.game.tip();
        let stop = std::iter::successors(record.next(tip), |&node| record.next(node)).find(|&node| self.is_stop(node));
        self.jump(stop.unwrap_or(record.line_end(tip)), cx);
    }

    fn jump(&mut self, node: NodeId, cx: &mut Context) {
        self.interrupt(cx);
        self.table.jump(node, cx);
        // Two computers would play the move again before anyone had looked.
        if !self.is_person(self.person_in_charge()) {
            self.pace = GamePace::Paused;
        }
        tell_position(self);
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        self.thought.stop(cx);
        self.asked = None;
        self.pace = if self.pace == GamePace::Playing { GamePace::Paused } else { GamePace::Playing };
        sitting::tell_pause(self.pace == GamePace::Paused, self);
    }

    fn ask(&mut self, asked: LocalQuestion) {
        self.asked = Some(asked);
        self.table.caption = Caption::new(self.question().map(|question| question.text).unwrap_or_default());
    }

    /// Over the board a player moves, and then offers.
    fn offerer(&self) -> Color {
        self.only_person().unwrap_or(!self.turn())
    }

    fn offer_draw(&mut self, cx: &mut Context) {
        let offerer = self.offerer();
        if self.is_person(!offerer) {
            self.ask(LocalQuestion::DrawOfferedBy(offerer));
        } else {
            self.answer_draw(offerer, Match::computers_answer(self.table.game.position(), !offerer), cx);
        }
    }

    /// At one board an offer is answered at once, so it is made only together with its answer.
    fn answer_draw(&mut self, offerer: Color, answer: Deed, cx: &mut Context) {
        let GameTable { referee, game, .. } = &mut self.table;
        referee.act(Deed::Offer(OfferKind::Draw), offerer, game, cx.now);
        if answer == Deed::Accept {
            self.end(answer, !offerer, cx);
        } else {
            referee.act(answer, !offerer, game, cx.now);
            self.table.caption =
                Caption::new(say!("draw-declined", color = !offerer)).with_detail(self.table.whose_turn());
        }
    }

    /// The computer replies faster than anyone can claim, so the draw that the person's move completed still stands.
    fn claim_before_reply(&self) -> Option<Ending> {
        let game = &self.table.game;
        let before = game
            .record
            .parent(game.tip())
            .filter(|_| self.only_person() == Some(self.turn()) && self.table.is_open())?;
        Ending::claimable(&game.record, before)
    }

    fn end(&mut self, deed: Deed, by: Color, cx: &mut Context) {
        self.interrupt(cx);
        self.table.referee.act(deed, by, &mut self.table.game, cx.now);
        tell_position(self);
    }
}

impl Sitting for LocalGame {
    fn table(&self) -> &GameTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut GameTable {
        &mut self.table
    }

    fn is_person(&self, color: Color) -> bool {
        self.players[color] == Player::Human
    }

    fn play_by_hand(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        if let Some(earlier) = self.table.browsing {
            self.table.game.go_to(earlier, cx.now);
        }
        self.pace = GamePace::Playing;
        let before = *self.table.game.position();
        self.make_move(mv, manner, cx);
        let is_chess = before.mini_game().is_none();
        if cx.is_on(COACH)
            && !cx.is_on(NO_TAKE_BACKS)
            && is_chess
            && self.only_person() == Some(before.turn())
            && self.turn() != before.turn()
        {
            self.safety_net = SafetyNet::look_at(before, mv, cx);
        }
    }

    fn offers(&self, cx: &Context) -> Offers<Self> {
        let mut offers = Offers::<LocalGame>::new();
        let table = &self.table;
        let game = &table.game;
        let is_open = table.is_open();
        let has_person = self.is_person(self.person_in_charge());
        offers.include(table.aids(self.is_person(self.turn())), |local| Some(&mut local.table));
        offers.include(practice::offers(*game.record.start(), &self.players), |local| Some(local));
        offers.add_if(game.tip() != NodeId::ROOT || game.declared().is_some(), UNDO, LocalGame::undo);
        offers.add_if(table.has_future() && !cx.is_on(NO_TAKE_BACKS), REDO, LocalGame::redo);
        if table.browsing.is_none() {
            offers.add_if(table.has_future(), NEXT, LocalGame::redo);
            let is_held = self.pace == GamePace::Paused && is_open && !self.is_person(self.turn());
            offers.add_if(is_held, NEXT, |local, _| local.pace = GamePace::OneMove);
        }
        let allows = |deed| has_person && table.referee.allows(deed, self.person_in_charge(), game);
        let runs_by_itself = game.clock.is_on() || !has_person;
        offers.add_if(is_open && (runs_by_itself || self.pace != GamePace::Playing), PAUSE, LocalGame::toggle_pause);
        offers.add_if(allows(Deed::Resign), RESIGN, |local, _| {
            local.ask(LocalQuestion::Resign(local.person_in_charge()));
        });
        offers.add_if(allows(Deed::Offer(OfferKind::Draw)), OFFER_DRAW, LocalGame::offer_draw);
        // Where two computers play, whoever watches may claim what is on the board.
        let claimant = if has_person { self.person_in_charge() } else { !self.turn() };
        if let Some(claim) = game.claim_of(claimant) {
            offers.add(CLAIM_DRAW, move |local, cx| {
                if let Some(mv) = claim.intended {
                    local.make_move(mv, Manner::Slides, cx);
                }
                local.end(Deed::ClaimDraw, claimant, cx);
            });
        } else if self.claim_before_reply().is_some() {
            offers.add(CLAIM_DRAW, move |local, cx| {
                local.table.game.unplay(cx.now);
                local.end(Deed::ClaimDraw, claimant, cx);
            });
        }
        offers
    }

    fn complete(&self, panel: &mut GameView) {
        panel.is_paused = self.pace != GamePace::Playing;
        panel.standing = self.coach.standing(&self.table);
        for seat in panel.seats.iter_mut().filter(|seat| !self.is_person(seat.color)) {
            seat.name = self.players[seat.color].title();
        }
    }

    fn write_down(&mut self) {
        if self.table.is_ahead_of_document() {
            self.table.document.edit(table::tagged(&self.table.game, Player::tag_names(&self.players)));
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.table.game.clock.next_tick(cx.now).into_iter().chain(self.thought.due()).min()
    }

    fn catch_up(&mut self, cx: &mut Context) {
        sitting::check_flag(self, cx);
        self.play_ready_move(cx);
    }

    fn settle(&mut self, is_live: bool, cx: &mut Context) {
        self.coach.prepare(&self.table, cx);
        self.table.keep_time(is_live && self.pace == GamePace::Playing && self.safety_net.is_idle(), cx.now);
        if !is_live {
            self.thought.stop(cx);
            return;
        }
        let Player::Computer(computer) = &self.players[self.turn()] else { return };
        let pause = match (self.pace, self.only_person()) {
            (GamePace::Paused, _) => return,
            (GamePace::OneMove, _) => Duration::ZERO,
            (GamePace::Playing, Some(_)) => REPLY_PAUSE,
            (GamePace::Playing, None) => SHOW_PAUSE,
        };
        if matches!(self.thought, Thought::None)
            && self.asked.is_none()
            && self.safety_net.is_idle()
            && self.table.is_open()
        {
            self.thought = Thought::start(computer.clone(), pause, &self.table, cx);
        }
    }

    fn hindrance(&self, cx: &Context) -> Option<Caption> {
        let may_branch = !cx.is_on(NO_TAKE_BACKS) && self.is_person(self.table.position().turn());
        (self.table.browsing.is_some() && !may_branch).then(sitting::earlier_position)
    }

    fn own_caption(&self) -> Option<Caption> {
        self.coach.caption(&self.table)
    }

    /// "Left" and "down" must stay true.
    fn near_side(&self) -> Color {
        let may_turn = self.table.position().contest() != Some(Contest::CornerTheQueen);
        self.only_person().filter(|_| may_turn).unwrap_or(Color::White)
    }

    fn advice(&self) -> String {
        let usual = sitting::advice(self);
        if usual.is_empty() && self.claim_before_reply().is_some() { say!("advice-before-reply") } else { usual }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.thought.stop(cx);
        self.asked = None;
        self.safety_net = SafetyNet::Idle;
        self.table.interrupt(cx);
    }

    fn mark(&self, scene: &mut Scene) {
        if self.table.browsing.is_none() {
            self.safety_net.mark(scene);
        }
    }

    fn question(&self) -> Option<Question> {
        let Some(asked) = &self.asked else { return self.safety_net.question() };
        Some(match asked {
            LocalQuestion::Resign(loser) => sitting::resign_question(*loser),
            LocalQuestion::DrawOfferedBy(color) => {
                Question::new(say!("draw-question", color = *color), say!("accept"), say!("decline")).beside_board()
            }
            LocalQuestion::ReplaceEngine(_, error) => {
                Question::new(error.say(), say!("engine-replace"), say!("try-again"))
            }
        })
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Some(asked) = self.asked.take() else {
            if matches!(std::mem::take(&mut self.safety_net), SafetyNet::Asking(_)) && answer == Answer::Yes {
                self.undo(cx);
            }
            return;
        };
        tell_position(self);
        match (asked, answer) {
            (LocalQuestion::Resign(loser), Answer::Yes) => self.end(Deed::Resign, loser, cx),
            (LocalQuestion::DrawOfferedBy(offerer), Answer::Yes) => self.answer_draw(offerer, Deed::Accept, cx),
            (LocalQuestion::DrawOfferedBy(offerer), _) => self.answer_draw(offerer, Deed::Decline, cx),
            (LocalQuestion::ReplaceEngine(color, _), Answer::Yes) => {
                self.players[color] = Player::Computer(Computer::Level(Level::Five));
                self.pace = GamePace::Playing;
            }
            (LocalQuestion::ReplaceEngine(..), Answer::No) => self.pace = GamePace::Playing,
            (LocalQuestion::Resign(_), Answer::No | Answer::Cancel)
            | (LocalQuestion::ReplaceEngine(..), Answer::Cancel) => {}
        }
    }

    fn kept_as(&self) -> Option<KeptAs> {
        Some(KeptAs { players: ByColor::from_fn(|color| self.players[color].to_string()), network: None })
    }

    fn take_replies(&mut self, cx: &mut Context) {
        self.coach.take_reply();
        self.safety_net.take_reply();
        self.table.take_hint();
        match self.thought.take_reply() {
            Ok(()) => self.play_ready_move(cx),
            Err(error) => {
                self.pace = GamePace::Paused;
                self.ask(LocalQuestion::ReplaceEngine(self.turn(), error));
            }
        }
    }
}
