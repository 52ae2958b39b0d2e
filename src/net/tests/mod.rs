//! The protocol without sockets: two links joined by a wire that the test controls.

mod door;
mod simulation;

use std::collections::VecDeque;
use std::net::Ipv4Addr;

use super::message::read_line;
use super::*;
use crate::game::{Clock, Record};
use crate::notation::parse_move;
use crate::rules::Position;

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const HOST: usize = 0;
const GUEST: usize = 1;

struct Computer {
    link: Link,
    game: Game,
    /// Bytes on their way to this computer.
    in_flight: VecDeque<u8>,
    /// Bytes that have arrived, but are not yet a whole line.
    arrived: Vec<u8>,
}

struct Room {
    computers: [Computer; 2],
    connection: Option<ConnectionId>,
    connections_made: u64,
    now: Instant,
}

fn computer(part: Part, color: Color) -> Computer {
    let seat = (part == Part::Guest).then(|| "the-guests-own-secret".into());
    let session = Session { part, address: "127.0.0.1:1".into(), code: "123456".parse().unwrap(), seat, color };
    let game = Game::new(Record::new(Position::start()), Clock::new("1+1".parse().unwrap(), true));
    Computer { link: Link::open(session, false), game, in_flight: VecDeque::new(), arrived: Vec::new() }
}

impl Room {
    fn new() -> Room {
        let computers = [computer(Part::Host, Color::White), computer(Part::Guest, Color::White)];
        let mut room = Room { computers, connection: None, connections_made: 0, now: Instant::now() };
        room.settle();
        room
    }

    fn report(&mut self, to: usize, report: Report) {
        let Computer { link, game, .. } = &mut self.computers[to];
        link.hear(report, game, self.now);
    }

    fn act(&mut self, who: usize, deed: Deed) -> &mut Room {
        let Computer { link, game, .. } = &mut self.computers[who];
        link.act(deed, game, self.now);
        self.carry_out_orders();
        self
    }

    fn play(&mut self, who: usize, text: &str) -> &mut Room {
        self.act(who, Deed::Move(parse_move(self.computers[who].game.position(), text).unwrap()))
    }

    fn carry_out_orders(&mut self) {
        for from in [HOST, GUEST] {
            for order in self.computers[from].link.take_orders() {
                match order {
                    Order::Send(id, line) if Some(id) == self.connection => {
                        self.computers[1 - from].in_flight.extend(line)
                    }
                    Order::Close(id) if Some(id) == self.connection => self.cut(&[1 - from]),
                    Order::Connect(_) => {
                        self.cut(&[]);
                        self.connections_made += 1;
                        let id = *self.connection.insert(ConnectionId(self.connections_made));
                        [HOST, GUEST].into_iter().for_each(|to| self.report(to, Report::Opened(id, LOOPBACK)));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Lets some bytes arrive.
    fn deliver(&mut self, to: usize, count: usize) {
        let Some(id) = self.connection else { return };
        let Computer { in_flight, arrived, .. } = &mut self.computers[to];
        arrived.extend(in_flight.drain(..count.min(in_flight.len())));
        while let Some(line) = read_line(&mut &self.computers[to].arrived[..], u64::MAX) {
            self.computers[to].arrived.drain(..line.len());
            self.report(to, Report::Line(id, line));
        }
        self.carry_out_orders();
    }

    /// Loses all that is on its way. An end that is not `told` has only the silence to go by.
    fn cut(&mut self, told: &[usize]) {
        let Some(id) = self.connection.take() else { return };
        for computer in &mut self.computers {
            computer.in_flight.clear();
            computer.arrived.clear();
        }
        told.iter().for_each(|&to| self.report(to, Report::Closed(id)));
    }

    fn pass_time(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        for Computer { link, game, .. } in &mut self.computers {
            if link.wake_at(game, self.now).is_some_and(|due| due <= self.now) {
                link.tick(game, self.now);
            }
        }
        self.carry_out_orders();
    }

    /// Gives a sound wire time to bring the two ends together.
    fn settle(&mut self) -> &mut Room {
        for round in 0.. {
            self.carry_out_orders();
            [HOST, GUEST].into_iter().for_each(|to| self.deliver(to, usize::MAX));
            let is_joined =
                self.connection.is_some() && self.computers.iter().all(|end| *end.link.status() == Status::Connected);
            if round > 2 && is_joined && self.computers.iter().all(|end| end.in_flight.is_empty()) {
                break;
            }
            assert!(round < 100, "no reconnection: {:?}", self.computers.each_ref().map(|end| end.link.status()));
            self.pass_time(if is_joined { 0 } else { 250 });
        }
        self
    }

    /// The moves, after checking that both ends have the same game.
    #[track_caller]
    fn agreed_moves(&self) -> String {
        let [host, guest] = self.computers.each_ref().map(|Computer { link, game, .. }| {
            let steps = game
                .record
                .walk()
                .filter_map(|step| if let crate::game::Step::Move(node) = step { game.record.mv(node) } else { None });
            (
                steps.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" "),
                *game.position(),
                game.ending(),
                game.record.verdict(),
                link.offer(),
            )
        });
        assert_eq!(host, guest);
        assert_ne!(self.computers[HOST].link.session().color, self.computers[GUEST].link.session().color);
        host.0
    }
}

#[test]
fn a_take_back_withdrawn_just_as_it_is_accepted_leaves_both_boards_alike() {
    for (asker, wanted) in [(HOST, "e2e4 e7e5"), (GUEST, "e2e4")] {
        let mut room = Room::new();
        room.play(HOST, "e4").settle().play(GUEST, "e5").settle().act(asker, Deed::Offer(OfferKind::TakeBack)).settle();
        assert_eq!(room.act(1 - asker, Deed::Accept).act(asker, Deed::Decline).settle().agreed_moves(), wanted);
    }
}

#[test]
fn a_move_that_crosses_a_draw_offer_still_counts_and_crossing_offers_agree() {
    let mut room = Room::new();
    room.play(HOST, "e4").settle().play(GUEST, "e5").act(HOST, Deed::Offer(OfferKind::Draw));
    assert_eq!(room.settle().agreed_moves(), "e2e4 e7e5");
    room.act(GUEST, Deed::Offer(OfferKind::Draw)).act(HOST, Deed::Offer(OfferKind::Draw)).settle();
    assert_eq!(room.computers[GUEST].game.ending(), Some(crate::game::Ending::Agreement));
}

#[test]
fn a_silent_link_is_noticed_within_seconds_and_the_clock_waits() {
    let mut room = Room::new();
    room.play(HOST, "e4").settle().play(GUEST, "e5").deliver(HOST, 20);
    room.cut(&[]);
    room.pass_time(4000);
    assert!(
        room.computers.iter().all(|end| *end.link.status() == Status::Dropped && end.game.clock.running().is_none())
    );
    assert_eq!(room.settle().agreed_moves(), "e2e4");
    assert_eq!(room.play(GUEST, "c5").settle().agreed_moves(), "e2e4 c7c5");
}

#[test]
fn a_rematch_swaps_the_colours() {
    let mut room = Room::new();
    room.play(HOST, "e4").act(GUEST, Deed::Resign).settle().act(GUEST, Deed::Offer(OfferKind::Rematch)).settle();
    assert_eq!(room.act(HOST, Deed::Accept).settle().play(GUEST, "d4").settle().agreed_moves(), "d2d4");
}

#[test]
fn neither_end_takes_an_illegal_move_from_the_other() {
    let mut room = Room::new();
    let id = room.connection.unwrap();
    let act =
        |position, mv| format!(r#"{{"type":"act","act":"move","position":{position},"move":"{mv}"}}"#).into_bytes();
    room.report(HOST, Report::Line(id, act(0, "e2e4")));
    room.play(HOST, "d4").report(HOST, Report::Line(id, act(1, "e7e4")));
    room.report(HOST, Report::Line(id, act(1, "d7d5")));
    assert_eq!(room.settle().agreed_moves(), "d2d4 d7d5");

    let state = include_str!("../../../tests/formats/protocol-v1.jsonl")
        .lines()
        .find(|line| line.contains("\"state\""))
        .unwrap();
    room.report(GUEST, Report::Line(id, state.replace("e2e4", "e2e5").into()));
    assert_eq!(*room.computers[GUEST].link.status(), Status::Over(Parting::Nonsense));
    assert_eq!(room.agreed_moves(), "d2d4 d7d5");
}

#[test]
fn every_message_of_version_1_is_still_read_and_written() {
    for line in include_str!("../../../tests/formats/protocol-v1.jsonl").lines() {
        assert_eq!(Message::from_line(line.as_bytes()).unwrap().to_line(), format!("{line}\n").into_bytes());
    }
}
