//! Strangers at the host's door, over real sockets on loopback where the sockets matter.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;

use super::*;

fn hello(code: &str, seat: &str) -> Vec<u8> {
    format!(r#"{{"type":"hello","protocol":2,"role":"player","code":"{code}","seat":"{seat:16}"}}"#).into()
}

/// What the host says to a new connection's first line.
fn knock(host: &mut Station, line: Vec<u8>, now: Instant) -> String {
    let id = ConnectionId(999);
    host.link.hear(LinkReport::Opened(id, LOOPBACK), &mut host.game, now);
    host.link.hear(LinkReport::Line(id, line), &mut host.game, now);
    let said = host
        .link
        .take_orders()
        .into_iter()
        .filter_map(|order| if let LinkOrder::Send(_, line) = order { Some(line) } else { None });
    String::from_utf8(said.flatten().collect()).unwrap()
}

#[test]
fn each_refusal_has_its_own_reason_and_leaves_the_game_alone() {
    let mut room = LinkedPair::new();
    for (line, reason) in [
        (sample(VERSION_1, "hello").into(), "\"reason\":\"protocol\""),
        (hello("000000", "a"), "wrong-code"),
        (hello("123456", "a"), "seat-taken"),
    ] {
        assert!(knock(&mut room.computers[HOST], line, room.now).contains(reason), "{reason}");
    }
    assert_eq!(room.play(HOST, "e4").settle().agreed_moves(), "e2e4");
    room.cut(&[HOST]);
    assert!(
        knock(&mut room.computers[HOST], hello("123456", "a"), room.now).contains("seat-taken"),
        "not even while the guest is away"
    );
}

#[test]
fn wrong_codes_are_rate_limited() {
    let mut host = computer(Part::Host, Color::White);
    let now = Instant::now();
    let tested = (0..100).filter(|_| knock(&mut host, hello("000000", "a"), now).contains("wrong-code")).count();
    assert_eq!(tested, 5);
    assert!(knock(&mut host, hello("123456", "a"), now).contains("too-many-tries"));
    assert!(knock(&mut host, hello("123456", "a"), now + Duration::from_secs(2)).contains("state"));
}

#[test]
fn a_crowd_of_silent_connections_is_bounded_and_keeps_nobody_out() {
    let mut host = computer(Part::Host, Color::White);
    let now = Instant::now();
    for id in 0..500 {
        host.link.hear(LinkReport::Opened(ConnectionId(id), LOOPBACK), &mut host.game, now);
    }
    assert_eq!(host.link.take_orders().iter().filter(|order| matches!(order, LinkOrder::Close(_))).count(), 500 - 16);
    assert!(knock(&mut host, hello("123456", "a"), now).contains("state"));
}

fn listen(address: &str) -> (Sockets, mpsc::Receiver<LinkReport>) {
    let (sender, reports) = mpsc::channel();
    let sockets = Sockets::new(move |report| {
        let _ = sender.send(report);
    });
    sockets.obey(LinkOrder::Listen(address.into()));
    (sockets, reports)
}

#[test]
fn cancelling_frees_the_port_and_a_taken_port_is_reported() {
    let (sockets, reports) = listen("127.0.0.1:0");
    let Ok(LinkReport::Listening(socket, addresses)) = reports.recv() else { panic!("not listening") };
    assert_eq!(addresses, [LOOPBACK]);
    assert!(matches!(
        listen(&socket.to_string()).1.recv(),
        Ok(LinkReport::CannotListen(std::io::ErrorKind::AddrInUse))
    ));
    drop(sockets);
    // A test on another thread may be between fork and exec, holding a copy of the socket for a moment.
    let mut tries = 0;
    while TcpListener::bind(socket).is_err() {
        tries += 1;
        assert!(tries < 100, "the port is still taken");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_line_past_the_limit_closes_the_connection_unread() {
    let (_sockets, reports) = listen("127.0.0.1:0");
    let Ok(LinkReport::Listening(socket, _)) = reports.recv() else { panic!("not listening") };
    let mut stream = TcpStream::connect(socket).unwrap();
    stream.write_all(&[b'x'; 2000]).unwrap();
    assert!(matches!([reports.recv(), reports.recv()], [Ok(LinkReport::Opened(..)), Ok(LinkReport::Closed(_))]));
    assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0);
}

#[test]
fn a_bracketed_address_gets_the_usual_port_and_dead_interfaces_are_not_listed() {
    assert_eq!(full_address("[::1]").as_deref(), Some("[::1]:26464"));
    let [live, dead] = ["192.0.2.1", "192.0.2.2"].map(|text| text.parse::<IpAddr>().unwrap());
    assert_eq!(sockets::worth_showing([(dead, false), (live, true)].into_iter()), [live]);
}
