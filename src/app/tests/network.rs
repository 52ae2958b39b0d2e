//! Two apps, with the test carrying their lines.

use std::net::Ipv4Addr;

use super::*;
use crate::net::{ConnectionId, LinkOrder, LinkReport, Part};
use crate::rules::{Color, Position};

struct Pair {
    host: Class,
    guest: Class,
}

impl Class {
    fn hear(&mut self, report: LinkReport) -> &mut Class {
        let sockets = self
            .effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::OpenSockets(tell) = effect { Some(tell) } else { None });
        sockets.unwrap().send(report);
        self.answer_the_bell()
    }

    fn pass_lines_to(&mut self, other: &mut Class) {
        for effect in self.effects.extract_if(.., |effect| matches!(effect, Effect::Network(_))).collect::<Vec<_>>() {
            if let Effect::Network(LinkOrder::Send(connection, line)) = effect {
                other.hear(LinkReport::Line(connection, line));
            }
        }
    }
}

fn joining() -> Class {
    let mut guest = Class::new();
    guest.send(GameInput::Meet(Meeting::joining("127.0.0.1:1".into(), "123456".parse().unwrap())));
    guest.hear(LinkReport::Opened(ConnectionId::FIRST, Ipv4Addr::LOCALHOST.into()));
    guest
}

impl Pair {
    /// The host plays Black, with a minute each.
    fn new() -> Pair {
        Pair::starting(Position::start())
    }

    fn starting(start: Position) -> Pair {
        let setup = GameSetup { control: "1+0".parse().unwrap(), clock_on: true, ..GameSetup::default() };
        let address = "127.0.0.1:1".into();
        let code = "123456".parse().ok();
        let meeting = Meeting { part: Part::Host, address, code, color: Color::Black, setup, start };
        let mut pair = Pair { host: Class::new(), guest: joining() };
        pair.host
            .send(GameInput::Meet(meeting))
            .hear(LinkReport::Opened(ConnectionId::FIRST, Ipv4Addr::LOCALHOST.into()));
        pair.wait(0);
        pair
    }

    fn play(&mut self, moves: &str) -> &mut Pair {
        for (ply, mv) in moves.split(' ').enumerate() {
            if ply % 2 == 0 { &mut self.guest } else { &mut self.host }.moves(mv);
            self.wait(0);
        }
        self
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
    assert_eq!((host.view().scene.bottom, guest.view().scene.bottom), (Color::Black, Color::White));
    host.click("e2").says("it is White's turn");
    assert!(!guest.click("a1 a4").says("cannot jump").view().allows(HINT));
}

#[test]
fn a_network_clock_runs_on_in_another_mode_and_the_host_calls_the_flag() {
    let mut pair = Pair::new();
    pair.guest.moves("e4");
    pair.wait(0).host.command(ONE_PIECE);
    assert_eq!(pair.wait(30).guest.clocks(), "1:00 0:30");
    pair.wait(30).guest.says("Black ran out of time");
    pair.host.command(GAME).says("Black ran out of time");
}

#[test]
fn a_draw_is_declined_and_then_the_game_is_resigned() {
    let mut pair = Pair::new();
    assert!(!pair.guest.view().allows(OFFER_DRAW));
    pair.play("e4 e5").guest.command(OFFER_DRAW);
    pair.wait(0).host.says("White offers a draw").send(Event::Answer(Answer::No));
    pair.wait(0).guest.says("declined").command(RESIGN).send(Event::Answer(Answer::Yes));
    pair.wait(0).host.says("White resigned");
}

#[test]
fn when_one_leaves_the_other_is_told_and_can_save() {
    let mut pair = Pair::new();
    pair.guest.moves("d4");
    pair.wait(0).host.command(DISCONNECT);
    let text = pair.wait(0).guest.says("has left").save_as("ours.pgn").file("ours.pgn");
    assert!(text.contains("1. d4"));
}

#[test]
fn another_protocol_version_gets_its_own_message() {
    let refusal = br#"{"type":"refused","protocol":2,"reason":"protocol"}"#;
    joining().hear(LinkReport::Line(ConnectionId::FIRST, refusal.into())).says("another version");
}

#[test]
fn a_rematch_is_not_saved_over_the_first_game() {
    let mut pair = Pair::new();
    pair.guest.moves("d4").command(RESIGN).send(Event::Answer(Answer::Yes));
    pair.wait(0).guest.save_as("first.pgn");
    pair.guest.command(REMATCH);
    pair.wait(0).host.send(Event::Answer(Answer::Yes));
    let guest = pair.wait(0).guest.says("you play Black").command(SAVE);
    assert!(guest.chooser().is_some());
}

#[test]
fn a_seat_that_is_given_up_is_not_offered_again() {
    let mut pair = Pair::new();
    pair.guest.restart().command(GAME).asks("Resume it?");
    assert_eq!(pair.host.command(DISCONNECT).restart().command(GAME).view().question, None);
}

fn resigned() -> Pair {
    let mut pair = Pair::new();
    pair.guest.moves("d4").command(RESIGN).answer("Resign");
    pair.wait(0);
    pair
}

#[test]
fn asking_for_a_rematch_and_agreeing_to_one_both_ask_about_notes() {
    let mut pair = resigned();
    pair.guest.comment("Guest's").command(REMATCH).asks("not saved").answer("Discard");
    pair.wait(0).host.comment("Host's").answer("Accept").asks("not saved").answer("Save").choose(Some("a.pgn"));
    assert!(pair.wait(0).host.says("you play White").file("a.pgn").contains("Host's"));
    assert_eq!((pair.guest.notice(), pair.host.notice()), (None, None));
}

#[test]
fn notes_that_are_typed_while_a_rematch_is_on_offer_are_offered_back() {
    let mut pair = resigned();
    pair.guest.command(REMATCH).comment("Meanwhile");
    pair.wait(0).host.answer("Accept");
    assert_eq!(pair.wait(0).guest.answer("Bring back").command(NEXT).game().comment, "Meanwhile");
}

#[test]
fn the_comment_on_a_move_that_is_taken_back_stays_in_the_game() {
    let mut pair = Pair::new();
    pair.guest.moves("d4");
    pair.wait(0).guest.comment("Too soon").command(UNDO);
    pair.wait(0).host.command(COMMENT).answer("Accept").send(GameInput::Comment("Typed late".into()));
    pair.wait(0);
    assert_eq!([pair.guest.game().comment, pair.host.game().comment], ["Too soon", "Typed late"]);
}

#[test]
fn a_guest_that_resumes_after_a_restart_keeps_its_notes() {
    let mut pair = Pair::new();
    pair.guest.moves("d4");
    pair.wait(0).guest.comment("Mine").restart().command(GAME).answer("Resume");
    pair.host.hear(LinkReport::Closed(ConnectionId::FIRST));
    for class in [&mut pair.host, &mut pair.guest] {
        class.hear(LinkReport::Opened(ConnectionId::FIRST, Ipv4Addr::LOCALHOST.into()));
    }
    assert_eq!(pair.wait(0).guest.says("You are connected").game().comment, "Mine");
}

#[test]
fn either_end_may_claim_the_draw_that_its_move_would_complete() {
    let mut pair = Pair::new();
    assert!(!pair.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1").guest.view().allows(CLAIM_DRAW));
    pair.host.command(CLAIM_DRAW);
    pair.wait(0).guest.says("It is a draw");
    let mut pair = Pair::starting(board("7k/8/8/8/8/8/8/KR6 w - - 99 99"));
    pair.guest.command(CLAIM_DRAW);
    pair.wait(0).host.says("It is a draw: fifty moves");
}

#[test]
fn a_killed_host_gives_back_only_a_few_seconds_of_the_move() {
    let mut pair = Pair::new();
    assert_eq!(pair.play("e4").wait(30).host.clocks(), "1:00 0:30");
    let resumed = pair.host.restart().send(GameInput::Resume).clocks();
    assert!(("1:00 0:30".."1:00 0:34").contains(&resumed.as_str()), "{resumed}");
}

#[test]
fn a_resignation_against_a_side_that_could_never_mate_is_a_draw_at_both_ends() {
    let mut pair = Pair::starting(board("7k/8/8/8/8/8/8/KQ6 w"));
    pair.guest.command(RESIGN).send(Event::Answer(Answer::Yes));
    pair.wait(0).guest.says("White resigned").says("draw");
    pair.host.says("White resigned").says("draw");
}

#[test]
fn a_typed_line_cannot_make_the_other_players_moves() {
    let mut pair = Pair::new();
    pair.guest.send(GameInput::TypedMove("1. e4 e5".into())).says("only your own move");
    assert_eq!(pair.wait(0).host.sheet(), "");
}
