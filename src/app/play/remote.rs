//! A game against someone at another computer. The link changes the game; this tells the person about it.

use std::time::Instant;

use rand::prelude::*;

use super::{GameSetup, Pace, Play, Player, Purpose, remote_words};
use crate::app::context::Context;
use crate::app::hand::Hand;
use crate::app::{Activity, Answer, Caption, Effect, Generation, Mode, Placement, Question, Slide};
use crate::game::{Ending, Game};
use crate::net::{Code, Deed, Link, Offer, Part, Report, Session, Status};
use crate::rules::{ByColor, Color, Move, Position};
use crate::store::NetworkSeat;

/// A wish to host or to join.
#[derive(Clone, Debug)]
pub struct Meeting {
    pub part: Part,
    pub address: String,
    /// A host that has none gets a random one.
    pub code: Option<Code>,
    /// This and all below are the host's to choose.
    pub color: Color,
    pub setup: GameSetup,
    pub start: Position,
}

impl Meeting {
    pub fn joining(address: String, code: Code) -> Meeting {
        let (setup, start) = (GameSetup::default(), Position::start());
        Meeting { part: Part::Guest, address, code: Some(code), color: Color::Black, setup, start }
    }
}

pub struct Remote {
    pub link: Link,
    pub generation: Generation,
    /// A move that a drag has already carried to its square.
    pub dragged: Option<Move>,
}

/// What the person may need to hear about when it changes.
struct Standing {
    status: Status,
    color: Color,
    line: Vec<Option<Move>>,
    position: Position,
    ending: Option<Ending>,
    offer: Option<Offer>,
}

impl Standing {
    fn of(link: &Link, game: &Game) -> Standing {
        Standing {
            status: link.status().clone(),
            color: link.session().color,
            line: game.record.line_to(game.tip()),
            position: *game.position(),
            ending: game.ending(),
            offer: link.offer(),
        }
    }
}

impl Play {
    pub fn meet(&mut self, meeting: Meeting, cx: &mut Context) {
        let Meeting { part, address, code, color, setup, start } = meeting;
        // Not from the seeded generator: `--seed` must not make a secret guessable.
        let seat = (part == Part::Guest).then(|| format!("{:032x}", rand::rng().random::<u128>()));
        let session =
            Session { part, address, code: code.unwrap_or_else(|| Code::random(&mut rand::rng())), seat, color };
        self.seat(setup.game(start), ByColor::new(Player::Human, Player::Human), Purpose::Playing, cx);
        self.connect(Link::open(session, false), cx);
    }

    /// Takes up the link of a saved game.
    pub(super) fn meet_again(&mut self, seat: NetworkSeat, cx: &mut Context) {
        let Ok(code) = seat.code.parse() else { return };
        let part = if seat.is_host { Part::Host } else { Part::Guest };
        let color = if seat.plays_white { Color::White } else { Color::Black };
        self.connect(Link::open(Session { part, address: seat.address, code, seat: Some(seat.seat), color }, true), cx);
    }

    /// What a restart needs, once the two have met.
    pub(super) fn network_seat(&self) -> Option<NetworkSeat> {
        let link = self.link().filter(|link| matches!(link.status(), Status::Connected | Status::Dropped))?;
        let Session { part, address, code, seat, color } = link.session().clone();
        Some(NetworkSeat {
            is_host: part == Part::Host,
            address,
            code: code.to_string(),
            seat: seat?,
            plays_white: color == Color::White,
        })
    }

    fn connect(&mut self, link: Link, cx: &mut Context) {
        let generation = cx.next_generation();
        cx.effects.push(Effect::OpenSockets(generation));
        cx.put_at_bottom(Mode::Game, link.session().color);
        self.say(remote_words::status(&link));
        self.remote = Some(Remote { link, generation, dragged: None });
        self.use_link(cx, |_, _, _| {});
    }

    pub fn is_in_network_game(&self) -> bool {
        self.remote.is_some() && self.game.record.has_moves() && self.is_open()
    }

    pub(super) fn link(&self) -> Option<&Link> {
        self.remote.as_ref().map(|remote| &remote.link)
    }

    /// Ends the link. The game stays, to be saved or played on at this board.
    pub(super) fn disconnect(&mut self, cx: &mut Context) {
        if let Some(Remote { mut link, .. }) = self.remote.take() {
            link.leave();
            cx.effects.extend(link.take_orders().into_iter().map(Effect::Network));
            cx.effects.push(Effect::CloseSockets);
            self.game.clock.stop(cx.now);
            if self.game.clock.is_on() && self.game.record.has_moves() {
                self.pace = Pace::Paused;
            }
        }
    }

    pub(super) fn leave_network_game(&mut self, cx: &mut Context) {
        self.disconnect(cx);
        let detail = match (self.game.record.has_moves(), &self.replaced) {
            (true, _) => "You can save it, or play on at this board.",
            (false, Some(_)) => "Undo brings back the game from before.",
            (false, None) => "",
        };
        self.say(Caption::new("This is no longer a network game.").with_detail(detail));
    }

    pub(super) fn hear(&mut self, generation: Generation, report: Report, cx: &mut Context) {
        if self.remote.as_ref().is_some_and(|remote| remote.generation == generation) {
            self.use_link(cx, |link, game, now| link.hear(report, game, now));
        }
    }

    pub(super) fn ask_link(&mut self, deed: Deed, cx: &mut Context) {
        self.use_link(cx, |link, game, now| link.act(deed, game, now));
    }

    /// The link's timers run even while another mode is shown.
    pub fn link_wake_at(&self, now: Instant) -> Option<Instant> {
        self.link()?.wake_at(&self.game, now)
    }

    pub fn tick_link(&mut self, cx: &mut Context) {
        if self.remote.is_some() {
            self.use_link(cx, |link, game, now| link.tick(game, now));
            self.autosave(cx);
        }
    }

    fn use_link(&mut self, cx: &mut Context, work: impl FnOnce(&mut Link, &mut Game, Instant)) {
        let Some(Remote { link, dragged, .. }) = &mut self.remote else { return };
        let before = Standing::of(link, &self.game);
        work(link, &mut self.game, cx.now);
        cx.effects.extend(link.take_orders().into_iter().map(Effect::Network));
        let after = Standing::of(link, &self.game);
        let status = remote_words::status(link);
        if let Some((&Some(mv), earlier)) = after.line.split_last()
            && earlier == before.line
            && dragged.take() != Some(mv)
            && cx.mode == Mode::Game
        {
            cx.effects.push(Effect::Slide(Slide::of(&before.position, mv)));
        }
        // A rematch is another game, and must not be saved over the last one.
        self.document.take_if(|document| !document.is_for(&self.game.record));
        self.tell_change(&before, &after, status, cx);
    }

    fn tell_change(&mut self, before: &Standing, after: &Standing, status: Caption, cx: &mut Context) {
        let game_has_changed = (&before.line, before.position, before.ending, before.color)
            != (&after.line, after.position, after.ending, after.color);
        let status_has_changed = before.status != after.status;
        // The record may have been cut back, so nothing may point into it.
        if game_has_changed || status_has_changed {
            self.interrupt(cx);
            self.tell_position();
        }
        self.browsing = self.browsing.and_then(|node| self.game.record.node(node.number()));
        if before.color != after.color {
            cx.put_at_bottom(Mode::Game, after.color);
        }
        if let Status::Over(_) = after.status {
            self.disconnect(cx);
            cx.effects.push(Effect::Report(format!("{} {}", status.headline, status.detail)));
            self.say(status);
        } else if status_has_changed || before.color != after.color {
            self.say(if after.status == Status::Connected { status.with_detail(self.whose_turn()) } else { status });
        } else if let Some(offer) = after.offer.filter(|_| before.offer != after.offer) {
            self.say(Caption::new(remote_words::offer(offer, after.color)));
        } else if before.offer != after.offer && !game_has_changed {
            self.say(Caption::new("The offer was declined or withdrawn.").with_detail(self.whose_turn()));
        }
    }

    pub(super) fn send_move(&mut self, mv: Move, dragged: Option<Move>, cx: &mut Context) {
        self.hand = Hand::Empty;
        if let Some(remote) = &mut self.remote {
            remote.dragged = dragged;
        }
        self.ask_link(Deed::Move(mv), cx);
    }

    pub(super) fn offer_question(&self) -> Option<Question> {
        let link = self.link().filter(|link| *link.status() == Status::Connected)?;
        let (offer, own) = (link.offer()?, link.session().color);
        let mut question = Question::new(remote_words::offer(offer, own), "Accept", "Decline");
        if offer.by == own {
            question.answers = vec![("Withdraw", Answer::No)];
        }
        Some(Question { placement: Placement::BesideBoard, ..question })
    }
}
