//! Two apps, with the test carrying their lines.

use std::net::Ipv4Addr;

use super::*;
use crate::app::{Answer, GameSetup, Generation, Meeting};
use crate::net::{ConnectionId, Order, Part, Report};
use crate::rules::{Color, Position};
use crate::store::Found;

struct Pair {
    host: Class,
    guest: Class,
}

impl Class {
    fn sockets(&self) -> Generation {
        let opened =
            |effect: &Effect| if let Effect::OpenSockets(generation) = effect { Some(*generation) } else { None };
        self.effects.iter().rev().find_map(opened).unwrap()
    }

    fn hear(&mut self, report: Report) -> &mut Class {
        self.send(Event::Network(self.sockets(), report))
    }

    fn pass_lines_to(&mut self, other: &mut Class) {
        for effect in self.effects.extract_if(.., |effect| matches!(effect, Effect::Network(_))).collect::<Vec<_>>() {
            if let Effect::Network(Order::Send(connection, line)) = effect {
                other.hear(Report::Line(connection, line));
            }
        }
    }
}

fn joining() -> Class {
    let mut guest = Class::new();
    guest.send(Event::Meet(Box::new(Meeting::joining("127.0.0.1:1".into(), "123456".parse().unwrap()))));
    guest
        .send(Event::FoundGame(Found::default()))
        .hear(Report::Opened(ConnectionId::FIRST, Ipv4Addr::LOCALHOST.into()));
    guest
}

impl Pair {
    /// The host plays Black, with a minute each.
    fn new() -> Pair {
        let setup = GameSetup { control: "1+0".parse().unwrap(), clock_on: true, ..GameSetup::default() };
        let (address, code) = ("127.0.0.1:1".into(), "123456".parse().ok());
        let meeting = Meeting { part: Part::Host, address, code, color: Color::Black, setup, start: Position::start() };
        let mut pair = Pair { host: Class::new(), guest: joining() };
        pair.host
            .send(Event::Meet(Box::new(meeting)))
            .hear(Report::Opened(ConnectionId::FIRST, Ipv4Addr::LOCALHOST.into()));
        pair.wait(0);
        pair
    }

    fn wait(&mut self, seconds: u32) -> &mut Pair {
        for second in 0..=seconds {
            self.guest.pass_lines_to(&mut self.host);
            self.host.pass_lines_to(&mut self.guest);
            if second < seconds {
                self.host.wait(1.0);
                self.guest.wait(1.0);
            }
        }
        self
    }
}

#[test]
fn each_player_sits_at_the_bottom_moves_only_their_own_side_and_has_no_hints() {
    let Pair { mut host, mut guest } = Pair::new();
    assert_eq!((host.view().board.bottom, guest.view().board.bottom), (Color::Black, Color::White));
    host.click("e2").says("it is White's turn");
    assert!(!guest.click("a1 a4").says("cannot jump").view().allows(Command::Hint));
}

#[test]
fn a_network_clock_runs_on_in_another_mode_and_the_host_calls_the_flag() {
    let mut pair = Pair::new();
    pair.guest.moves("e4");
    pair.wait(0).host.command(Command::Show(Mode::Single));
    assert_eq!(pair.wait(30).guest.clocks(), "1:00 0:30");
    pair.wait(30).guest.says("Black ran out of time");
    pair.host.command(Command::Show(Mode::Game)).says("Black ran out of time");
}

#[test]
fn a_draw_is_declined_and_then_the_game_is_resigned() {
    let mut pair = Pair::new();
    pair.guest.command(Command::OfferDraw);
    pair.wait(0).host.says("White offers a draw").send(Event::Answer(Answer::No));
    pair.wait(0).guest.says("declined").command(Command::Resign).send(Event::Answer(Answer::Yes));
    pair.wait(0).host.says("White resigned");
}

#[test]
fn when_one_leaves_the_other_is_told_and_can_save() {
    let mut pair = Pair::new();
    pair.guest.moves("d4");
    pair.wait(0).host.command(Command::Disconnect);
    let (_, text) = pair.wait(0).guest.says("has left").send(Event::SaveAs(Some("ours.pgn".into()))).written(Ok(()));
    assert!(text.contains("1. d4"));
}

#[test]
fn another_protocol_version_gets_its_own_message() {
    let refusal = br#"{"type":"refused","protocol":2,"reason":"protocol"}"#;
    joining().hear(Report::Line(ConnectionId::FIRST, refusal.into())).says("another version");
}

#[test]
fn a_rematch_is_not_saved_over_the_first_game() {
    let mut pair = Pair::new();
    pair.guest.moves("d4").command(Command::Resign).send(Event::Answer(Answer::Yes));
    pair.wait(0).guest.send(Event::SaveAs(Some("first.pgn".into()))).written(Ok(()));
    pair.guest.command(Command::Rematch);
    pair.wait(0).host.send(Event::Answer(Answer::Yes));
    let guest = pair.wait(0).guest.says("you play Black").command(Command::Save);
    assert!(matches!(guest.effects.last(), Some(Effect::AskWhereToSave(_))));
}

#[test]
fn a_seat_that_is_given_up_is_not_offered_again() {
    let mut pair = Pair::new();
    assert!(pair.host.last_save().unwrap().is_unfinished());
    assert!(!pair.host.command(Command::Disconnect).last_save().unwrap().is_unfinished());
}
