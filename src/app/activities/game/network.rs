//! A game against someone at another computer. The link changes the game; this tells the person about it.

use std::time::Instant;

use rand::prelude::*;

use super::autosave::KeptAs;
use super::commands::{CLAIM_DRAW, NO_TAKE_BACKS, OFFER_DRAW, REMATCH, RESIGN};
use super::link_words;
use super::sitting::{self, Sitting, tell_position};
use super::table::{self, GameTable};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::event::{GameSetup, Meeting, Player};
use crate::app::guard::{Cleared, Threat};
use crate::app::offers::Offers;
use crate::app::parts::hand::{Hand, Manner};
use crate::app::request::AppRequest;
use crate::app::request::GameStep;
use crate::app::steps::UNDO;
use crate::app::tab::Tab;
use crate::app::view::GameView;
use crate::app::view::LinkView;
use crate::app::view::{Caption, Question};
use crate::board::Slide;
use crate::game::{Deed, Ending, Game, NodeId, Offer, OfferKind, Record};
use crate::net::{Code, Link, LinkReport, LinkSession, Part, Status};
use crate::rules::{ByColor, Color, Move, Position};
use crate::store::{NetworkSeat, SavedGame};
use crate::text::{say, sentences};
use crate::work::Inbox;

pub struct NetworkGame {
    table: GameTable,
    link: Link,
    /// What the sockets that it has opened have to tell.
    reports: Inbox<LinkReport>,
    /// A move that a drag has already carried to its square.
    dragged: Option<Move>,
    is_asking_to_resign: bool,
    /// The document's count of changes when the guard let a rematch replace it.
    cleared_at: Option<u64>,
}

/// What the person may need to hear about when it changes.
struct LinkSnapshot {
    status: Status,
    color: Color,
    line: Vec<Option<Move>>,
    position: Position,
    ending: Option<Ending>,
    offer: Option<Offer>,
}

fn names() -> ByColor<String> {
    Player::tag_names(&GameSetup::default().players)
}

impl NetworkGame {
    pub fn meet(Meeting { part, address, code, color, setup, start }: Meeting, cx: &mut Context) -> Box<NetworkGame> {
        // Not from the seeded generator: `--seed` must not make a secret guessable.
        let seat = (part == Part::Guest).then(|| format!("{:032x}", rand::rng().random::<u128>()));
        let code = code.unwrap_or_else(|| Code::random(&mut rand::rng()));
        NetworkGame::connect(setup.game(start), Link::open(LinkSession { part, address, code, seat, color }), cx)
    }

    /// Takes up the link of a saved game, if it has one.
    pub fn meet_again(saved: &SavedGame, cx: &mut Context) -> Option<Box<NetworkGame>> {
        let seat = saved.network.clone().filter(|_| saved.game.ending().is_none())?;
        let part = if seat.is_host { Part::Host } else { Part::Guest };
        let color = if seat.plays_white { Color::White } else { Color::Black };
        let session =
            LinkSession { part, address: seat.address, code: seat.code.parse().ok()?, seat: Some(seat.seat), color };
        let mut network = NetworkGame::connect(saved.game.clone(), Link::reopen(session), cx);
        network.table.mark_unsaved();
        Some(network)
    }

    fn connect(game: Game, link: Link, cx: &mut Context) -> Box<NetworkGame> {
        let reports = Inbox::default();
        cx.effects.push(Effect::OpenSockets(cx.reply_to(&reports)));
        let mut table = GameTable::of_played(game, names());
        table.caption = link_words::status(&link);
        let mut network =
            NetworkGame { table, link, reports, dragged: None, is_asking_to_resign: false, cleared_at: None };
        network.use_link(cx, |_, _, _| {});
        Box::new(network)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.link.status(), Status::Over(_))
    }

    /// Ends the link, and gives up the table.
    pub fn hang_up(&mut self, cx: &mut Context) -> GameTable {
        self.link.leave();
        cx.effects.extend(self.link.take_orders().into_iter().map(Effect::Network));
        cx.effects.push(Effect::CloseSockets);
        self.table.game.clock.stop(cx.now);
        std::mem::replace(&mut self.table, GameTable::of_played(GameSetup::default().game(Position::start()), names()))
    }

    pub fn rematch(&mut self, deed: Deed, _: &Cleared, cx: &mut Context) {
        // While the guard asked, the offer may have been withdrawn and another made.
        if deed != Deed::Accept || self.link.referee().offer().is_some_and(|offer| offer.kind == OfferKind::Rematch) {
            self.cleared_at = Some(self.table.document.changes());
            self.act(deed, cx);
        }
    }

    fn is_connected(&self) -> bool {
        *self.link.status() == Status::Connected
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) {
        self.use_link(cx, |link, game, now| link.act(deed, game, now));
    }

    fn standing(&self) -> LinkSnapshot {
        let link = &self.link;
        let game = &self.table.game;
        LinkSnapshot {
            status: link.status().clone(),
            color: link.session().color,
            line: game.record.line_to(game.tip()),
            position: *game.position(),
            ending: game.ending(),
            offer: link.referee().offer(),
        }
    }

    fn use_link(&mut self, cx: &mut Context, work: impl FnOnce(&mut Link, &mut Game, Instant)) {
        self.write_down();
        let before = self.standing();
        work(&mut self.link, &mut self.table.game, cx.now);
        cx.effects.extend(self.link.take_orders().into_iter().map(Effect::Network));
        let after = self.standing();
        if let Some((&Some(mv), earlier)) = after.line.split_last()
            && earlier == before.line
            && self.dragged.take() != Some(mv)
            && cx.shown == Tab::Game
        {
            cx.effects.push(Effect::Slide(Slide::of(&before.position, mv)));
        }
        if self.table.is_ahead_of_document() {
            self.rescue_notes(cx);
        }
        self.tell_change(&before, &after, cx);
    }

    /// The other end can take moves back or replace the game at any moment, and cannot wait for a question.
    fn rescue_notes(&mut self, cx: &mut Context) {
        let table = &mut self.table;
        let old = table.document.record();
        let new = &table.game.record;
        if !old.revision().is_same_record(new.revision()) {
            let fresh = Document::of_game(table::tagged(&table.game, names()));
            let left = std::mem::replace(&mut table.document, fresh);
            if self.cleared_at.take() != Some(left.changes()) && left.record().has_notes() {
                cx.request(AppRequest::SetAside(Tab::Game, Box::new(left)));
            }
            if table.game.record.has_moves() {
                table.mark_unsaved();
            }
            return;
        }
        let kept = main_line(old).zip(main_line(new)).take_while(|&(was, is)| old.mv(was) == new.mv(is)).count();
        let lost: Vec<_> = main_line(old).skip(kept).map(|node| old.notes(node).comment.clone()).collect();
        let last = main_line(new).take(kept).last().unwrap_or(NodeId::ROOT);
        for comment in lost.iter().filter(|comment| !comment.is_empty()) {
            table.add_to_comment(last, comment);
        }
    }

    fn tell_change(&mut self, before: &LinkSnapshot, after: &LinkSnapshot, cx: &mut Context) {
        let game_has_changed = (&before.line, before.position, before.ending, before.color)
            != (&after.line, after.position, after.ending, after.color);
        let status_has_changed = before.status != after.status;
        // The record may have been cut back, so nothing may point into it.
        if game_has_changed || status_has_changed {
            self.interrupt(cx);
            tell_position(self);
        }
        let table = &mut self.table;
        table.browsing = table.browsing.and_then(|node| table.game.record.node(node.number()));
        if before.color != after.color {
            cx.put_at_bottom(Tab::Game, after.color);
        }
        if status_has_changed || before.color != after.color {
            table.caption = link_words::status(&self.link);
            if after.status == Status::Connected {
                table.caption.detail = table.whose_turn();
            } else if let Status::Over(_) = after.status {
                cx.effects
                    .push(Effect::Report(sentences([table.caption.headline.clone(), table.caption.detail.clone()])));
            }
        } else if let Some(offer) = after.offer.filter(|_| before.offer != after.offer) {
            table.caption = Caption::new(link_words::offer(offer, after.color));
        } else if before.offer != after.offer && !game_has_changed {
            table.caption = Caption::new(say!("offer-gone")).with_detail(table.whose_turn());
        }
    }
}

fn main_line(record: &Record) -> impl Iterator<Item = NodeId> {
    std::iter::successors(Some(NodeId::ROOT), |&node| record.next(node))
}

impl Sitting for NetworkGame {
    fn table(&self) -> &GameTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut GameTable {
        &mut self.table
    }

    fn is_person(&self, color: Color) -> bool {
        self.link.session().color == color
    }

    fn play_by_hand(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        self.table.hand = Hand::Empty;
        self.dragged = Some(mv).filter(|_| manner == Manner::Arrived);
        self.table.bound = None;
        self.act(Deed::Move(mv), cx);
    }

    fn has_begun(&self) -> bool {
        self.table.game.record.has_moves()
    }

    fn takes_both_sides_moves(&self) -> bool {
        false
    }

    fn offers(&self, cx: &Context) -> Offers<Self> {
        let mut offers = Offers::<NetworkGame>::new();
        let game = &self.table.game;
        if self.is_connected() {
            let allows = |deed| self.link.referee().allows(deed, self.link.session().color, game);
            offers.add_if(allows(Deed::Resign), RESIGN, |network, _| {
                network.is_asking_to_resign = true;
                network.table.caption = Caption::new(sitting::resign_question(network.link.session().color).text);
            });
            offers.add_if(allows(Deed::Offer(OfferKind::Draw)), OFFER_DRAW, |network, cx| {
                network.act(Deed::Offer(OfferKind::Draw), cx);
            });
            offers.add_if(allows(Deed::ClaimDraw), CLAIM_DRAW, |network, cx| {
                network.act(Deed::ClaimDraw, cx);
            });
            offers.add_if(allows(Deed::Offer(OfferKind::TakeBack)) && !cx.is_on(NO_TAKE_BACKS), UNDO, |network, cx| {
                network.act(Deed::Offer(OfferKind::TakeBack), cx);
            });
            offers.add_if(
                self.link.referee().offer().is_none() && allows(Deed::Offer(OfferKind::Rematch)),
                REMATCH,
                |_, cx| {
                    cx.guard(Threat::FreshStart, GameStep::Rematch(Deed::Offer(OfferKind::Rematch)));
                },
            );
        }
        offers
    }

    fn complete(&self, panel: &mut GameView) {
        panel.link = Some(LinkView::of(&self.link));
        for seat in panel.seats.iter_mut().filter(|seat| self.is_person(seat.color)) {
            seat.name = say!("own-seat", name = &seat.name);
        }
    }

    fn write_down(&mut self) {
        if self.table.is_ahead_of_document() {
            self.table.document.edit(table::tagged(&self.table.game, names()));
        }
    }

    /// The link's timers run even while another activity is shown.
    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        // A guest's clock may stand at zero until the host says that the flag has fallen.
        let tick = self.table.game.clock.next_tick(cx.now).filter(|&tick| tick > cx.now);
        tick.into_iter().chain(self.link.wake_at(&self.table.game, cx.now)).min()
    }

    fn take_replies(&mut self, cx: &mut Context) {
        while let Some(report) = self.reports.take() {
            self.use_link(cx, |link, game, now| link.hear(report, game, now));
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.use_link(cx, |link, game, now| link.tick(game, now));
    }

    fn hindrance(&self, _: &Context) -> Option<Caption> {
        let is_down = (!self.is_connected()).then(|| link_words::status(&self.link));
        is_down.or_else(|| self.table.browsing.map(|_| sitting::earlier_position()))
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.is_asking_to_resign = false;
        self.table.interrupt(cx);
    }

    fn question(&self) -> Option<Question> {
        let own = self.link.session().color;
        if self.is_asking_to_resign {
            return Some(sitting::resign_question(own));
        }
        let offer = self.link.referee().offer().filter(|_| self.is_connected())?;
        let mut question = Question::new(link_words::offer(offer, own), say!("accept"), say!("decline"));
        if offer.by == own {
            question.answers = vec![(say!("withdraw"), Answer::No)];
        }
        Some(question.beside_board())
    }

    /// An offer may come at any moment, and must not catch an Escape that was meant for a piece.
    fn is_asking(&self) -> bool {
        self.is_asking_to_resign
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let is_rematch = self.link.referee().offer().is_some_and(|offer| offer.kind == OfferKind::Rematch);
        match (std::mem::take(&mut self.is_asking_to_resign), answer) {
            (true, Answer::Yes) => {
                tell_position(self);
                self.act(Deed::Resign, cx);
            }
            (true, Answer::No | Answer::Cancel) => tell_position(self),
            (false, Answer::Yes) if is_rematch => cx.guard(Threat::FreshStart, GameStep::Rematch(Deed::Accept)),
            (false, Answer::Yes) => self.act(Deed::Accept, cx),
            (false, Answer::No | Answer::Cancel) => self.act(Deed::Decline, cx),
        }
    }

    /// It holds what a restart needs, once the two have met.
    fn kept_as(&self) -> Option<KeptAs> {
        let LinkSession { part, address, code, seat, color } = self.link.session().clone();
        let network = seat.filter(|_| matches!(self.link.status(), Status::Connected | Status::Dropped)).map(|seat| {
            let is_host = part == Part::Host;
            let plays_white = color == Color::White;
            NetworkSeat { is_host, address, code: code.to_string(), seat, plays_white }
        });
        Some(KeptAs { players: ByColor::from_fn(|_| Player::Human.to_string()), network })
    }
}
