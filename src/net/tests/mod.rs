//! The protocol without sockets: two links joined by a wire that the test controls.

mod door;
mod simulation;

use std::collections::VecDeque;
use std::net::Ipv4Addr;

use super::message::read_line;
use super::*;
use crate::game::{Clock, Ending, OfferKind, Record};
use crate::notation::parse_move;
use crate::rules::Position;

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const VERSION_1: &str = include_str!("../../../tests/formats/protocol-v1.jsonl");
const VERSION_2: &str = include_str!("../../../tests/formats/protocol-v2.jsonl");
const HOST: usize = 0;
const GUEST: usize = 1;

struct Station {
    link: Link,
    game: Game,
    /// Bytes on their way to this computer.
    in_flight: VecDeque<u8>,
    /// Bytes that have arrived, but are not yet a whole line.
    arrived: Vec<u8>,
}

struct LinkedPair {
    computers: [Station; 2],
    connection: Option<ConnectionId>,
    connections_made: u64,
    now: Instant,
}

fn computer(part: Part, color: Color) -> Station {
    let seat = (part == Part::Guest).then(|| "the-guests-own-secret".into());
    let session = LinkSession { part, address: "127.0.0.1:1".into(), code: "123456".parse().unwrap(), seat, color };
    let game = Game::new(Record::new(Position::start()), Clock::new("1+1".parse().unwrap(), true));
    Station { link: Link::open(session), game, in_flight: VecDeque::new(), arrived: Vec::new() }
}

impl LinkedPair {
    fn new() -> LinkedPair {
        let computers = [computer(Part::Host, Color::White), computer(Part::Guest, Color::White)];
        let mut room = LinkedPair { computers, connection: None, connections_made: 0, now: Instant::now() };
        room.settle();
        room
    }

    fn report(&mut self, to: usize, report: LinkReport) {
        let Station { link, game, .. } = &mut self.computers[to];
        link.hear(report, game, self.now);
    }

    fn act(&mut self, who: usize, deed: Deed) -> &mut LinkedPair {
        let Station { link, game, .. } = &mut self.computers[who];
        link.act(deed, game, self.now);
        self.carry_out_orders();
        self
    }

    fn play(&mut self, who: usize, text: &str) -> &mut LinkedPair {
        self.act(who, Deed::Move(parse_move(self.computers[who].game.position(), text).unwrap()))
    }

    fn carry_out_orders(&mut self) {
        for from in [HOST, GUEST] {
            for order in self.computers[from].link.take_orders() {
                match order {
                    LinkOrder::Send(id, line) if Some(id) == self.connection => {
                        self.computers[1 - from].in_flight.extend(line);
                    }
                    LinkOrder::Close(id) if Some(id) == self.connection => self.cut(&[1 - from]),
                    LinkOrder::Connect(_) => {
                        self.cut(&[]);
                        self.connections_made += 1;
                        let id = *self.connection.insert(ConnectionId(self.connections_made));
                        for to in [HOST, GUEST] {
                            self.report(to, LinkReport::Opened(id, LOOPBACK));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    /// Lets some bytes arrive.
    fn deliver(&mut self, to: usize, count: usize) {
        let Some(id) = self.connection else { return };
        let Station { in_flight, arrived, .. } = &mut self.computers[to];
        arrived.extend(in_flight.drain(..count.min(in_flight.len())));
        while let Some(line) = read_line(&mut &self.computers[to].arrived[..], u64::MAX) {
            self.computers[to].arrived.drain(..line.len());
            self.report(to, LinkReport::Line(id, line));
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
        for &to in told {
            self.report(to, LinkReport::Closed(id));
        }
    }

    fn pass_time(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        for Station { link, game, .. } in &mut self.computers {
            if link.wake_at(game, self.now).is_some_and(|due| due <= self.now) {
                link.tick(game, self.now);
            }
        }
        self.carry_out_orders();
    }

    /// Gives a sound wire time to bring the two ends together.
    fn settle(&mut self) -> &mut LinkedPair {
        for round in 0.. {
            self.carry_out_orders();
            for to in [HOST, GUEST] {
                self.deliver(to, usize::MAX);
            }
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
        let [host, guest] = self.computers.each_ref().map(|Station { link, game, .. }| {
            let steps = game
                .record
                .walk()
                .filter_map(|step| if let crate::game::Step::Move(node) = step { game.record.mv(node) } else { None });
            (
                steps.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" "),
                *game.position(),
                game.ending(),
                game.record.verdict(),
                link.referee().offer(),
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
        let mut room = LinkedPair::new();
        room.play(HOST, "e4").settle().play(GUEST, "e5").settle().act(asker, Deed::Offer(OfferKind::TakeBack)).settle();
        assert_eq!(room.act(1 - asker, Deed::Accept).act(asker, Deed::Decline).settle().agreed_moves(), wanted);
    }
}

#[test]
fn a_move_that_crosses_a_draw_offer_still_counts_and_crossing_offers_agree() {
    let mut room = LinkedPair::new();
    room.play(HOST, "e4").settle().play(GUEST, "e5").act(HOST, Deed::Offer(OfferKind::Draw));
    assert_eq!(room.settle().agreed_moves(), "e2e4 e7e5");
    room.act(GUEST, Deed::Offer(OfferKind::Draw)).act(HOST, Deed::Offer(OfferKind::Draw)).settle();
    assert_eq!(room.computers[GUEST].game.ending(), Some(Ending::Agreement));
}

#[test]
fn a_silent_link_is_noticed_within_seconds_and_the_clock_waits() {
    let mut room = LinkedPair::new();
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
    let mut room = LinkedPair::new();
    room.play(HOST, "e4").act(GUEST, Deed::Resign).settle().act(GUEST, Deed::Offer(OfferKind::Rematch)).settle();
    assert_eq!(room.act(HOST, Deed::Accept).settle().play(GUEST, "d4").settle().agreed_moves(), "d2d4");
}

#[test]
fn neither_end_takes_an_illegal_move_from_the_other() {
    let mut room = LinkedPair::new();
    let id = room.connection.unwrap();
    let act =
        |position, mv| format!(r#"{{"type":"act","act":"move","position":{position},"move":"{mv}"}}"#).into_bytes();
    room.report(HOST, LinkReport::Line(id, act(0, "e2e4")));
    room.play(HOST, "d4").report(HOST, LinkReport::Line(id, act(1, "e7e4")));
    room.report(HOST, LinkReport::Line(id, act(1, "d7d5")));
    assert_eq!(room.settle().agreed_moves(), "d2d4 d7d5");

    let state = sample(VERSION_2, "state");
    room.report(GUEST, LinkReport::Line(id, state.replace("e2e4", "e2e5").into()));
    assert_eq!(*room.computers[GUEST].link.status(), Status::Over(Parting::Nonsense));
    assert_eq!(room.agreed_moves(), "d2d4 d7d5");
}

/// The first line of this type.
fn sample<'a>(lines: &'a str, kind: &str) -> &'a str {
    lines.lines().find(|line| line.starts_with(&format!(r#"{{"type":"{kind}""#))).unwrap()
}

#[test]
fn every_sample_message_is_read_and_written_whole() {
    for line in VERSION_1.lines().chain(VERSION_2.lines()) {
        assert_eq!(WireMessage::from_line(line.as_bytes()).unwrap().to_line(), format!("{line}\n").into_bytes());
    }
}

#[test]
fn a_host_of_another_version_is_left_with_that_reason() {
    let mut room = LinkedPair::new();
    let id = room.connection.unwrap();
    room.report(GUEST, LinkReport::Line(id, sample(VERSION_1, "state").into()));
    assert_eq!(*room.computers[GUEST].link.status(), Status::Over(Parting::Rejected(Rejection::Protocol)));
}

#[test]
fn a_resignation_that_draws_reaches_the_guest_under_its_own_name() {
    let mut room = LinkedPair::new();
    let host = &mut room.computers[HOST];
    host.game = Game::new(Record::new(crate::testing::board("7k/8/8/8/8/8/8/KQ6 w")), host.game.clock);
    room.act(HOST, Deed::Resign);
    let sent: Vec<u8> = room.computers[GUEST].in_flight.iter().copied().collect();
    assert!(String::from_utf8(sent).unwrap().ends_with("\"ending\":\"white-resigned-draw\"}\n"));
    let ending = room.settle().computers[GUEST].game.ending();
    assert_eq!(ending, Some(Ending::HarmlessResignation { resigner: Color::White }));
}

#[test]
fn a_claim_that_needs_a_move_makes_it_but_only_for_the_side_to_move() {
    let mut room = LinkedPair::new();
    for (ply, mv) in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1".split(' ').enumerate() {
        room.play(ply % 2, mv).settle();
    }
    assert_eq!(room.act(HOST, Deed::ClaimDraw).settle().computers[HOST].game.ending(), None);
    assert!(room.act(GUEST, Deed::ClaimDraw).settle().agreed_moves().ends_with("f3g1 f6g8"));
    assert_eq!(room.computers[GUEST].game.ending(), Some(Ending::Threefold));
}
