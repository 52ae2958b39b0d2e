//! The real server, on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::*;

/// Spent only when a test is about to fail.
const PATIENCE: Duration = Duration::from_secs(15);

type Socket = WebSocket<TcpStream>;

struct ServedRoom {
    server: Server,
    address: SocketAddr,
}

fn start(address: String) -> (Server, News) {
    let (tell, news) = mpsc::channel();
    let opening =
        Opening { addresses: vec![address], code: "123456".parse().unwrap(), gathering: Gathering::of_visitors() };
    (Server::start(opening, move |it| tell.send(it).unwrap_or_default(), |_| {}), news.recv().unwrap())
}

impl ServedRoom {
    fn open() -> ServedRoom {
        let (server, News::Listening(addresses)) = start("127.0.0.1:0".into()) else { panic!("it does not listen") };
        ServedRoom { server, address: addresses[0] }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    fn ask(&self, path: &str, headers: &str) -> String {
        let mut stream = self.connect();
        let mut answer = Vec::new();
        // The server may hang up before it has read everything.
        let _ = write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n");
        let _ = stream.read_to_end(&mut answer);
        String::from_utf8(answer).unwrap()
    }

    fn get(&self, path: &str) -> String {
        self.ask(path, &format!("Host: {}", self.address))
    }

    fn socket(&self, path: &str, origin: &str) -> Option<Socket> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        Some(tungstenite::client(request, self.connect()).ok()?.0)
    }

    fn tablet(&self, number: usize) -> Socket {
        let path = format!("/123456/socket?protocol=2&seat={number:016}");
        let mut socket = self.socket(&path, &format!("http://{}", self.address)).unwrap();
        assert!(hears(&mut socket, "squares"));
        socket
    }
}

/// Reads until these words come, or the server hangs up.
fn hears(socket: &mut Socket, words: &str) -> bool {
    loop {
        match socket.read() {
            Ok(message) if message.to_string().contains(words) => return true,
            Ok(_) => {}
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => panic!("no {words}"),
            Err(_) => return false,
        }
    }
}

#[test]
fn without_the_code_there_is_only_the_form_that_asks_for_it() {
    let school = ServedRoom::open();
    for path in ["/", "/654321", "/654321/socket", "/%3Cscript%3E", "/?code=%3Cscript%3E"] {
        let answer = school.get(path);
        assert!(
            answer.contains("Type the code") && !answer.contains("<script") && !answer.contains("cookie"),
            "{path}"
        );
    }
    let origin = format!("http://{}", school.address);
    assert!(school.socket("/654321/socket?protocol=2&seat=0123456789abcdef", &origin).is_none());
    assert!(school.get("/?code=123+456").contains("location: /123456"));
    let page = school.get("/123456");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("content-security-policy: default-src 'none'"));
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let school = ServedRoom::open();
    for headers in ["Host: elsewhere.invalid", "Host: a@127.0.0.1", "Accept: */*", "Host: localhost\r\nOrigin: null"] {
        assert!(school.ask("/123456", headers).starts_with("HTTP/1.1 403"), "{headers}");
    }
    assert!(school.socket("/123456/socket?protocol=2&seat=0123456789abcdef", "http://elsewhere.invalid").is_none());
    assert!(school.ask("/123456", "Host: localhost").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_wrong_path_or_name_gets_a_page_of_ours_and_a_routers_name_for_this_computer_works() {
    let school = ServedRoom::open();
    assert!(school.get("/chess/class").contains("There is no such page."));
    assert!(school.ask("/123456", "Host: elsewhere.invalid").contains("Type the address with the numbers"));
    let as_host = |domain: &str| school.ask("/123456", &format!("Host: {}.{domain}", glib::host_name()));
    assert!(as_host("lan").starts_with("HTTP/1.1 200") && as_host("lan.invalid").starts_with("HTTP/1.1 403"));
}

#[test]
fn headers_that_are_too_long_or_never_end_are_cut_off() {
    let school = ServedRoom::open();
    assert!(!school.ask("/123456", &format!("Host: localhost\r\nX: {}", "x".repeat(40_000))).contains(" 200 "));
    let mut slow = school.connect();
    write!(slow, "GET /123456 HTTP/1.1\r\nHost").unwrap();
    slow.read_to_end(&mut Vec::new()).expect("the server hangs up");
}

#[test]
fn a_tablet_that_sends_nonsense_too_much_or_too_fast_is_dropped_alone() {
    let school = ServedRoom::open();
    let mut good = school.tablet(0);
    let tap = r#"{"seq":1,"turn":0,"act":"tap","square":"a1"}"#;
    let nonsense = ["{", &tap.replace("a1", "z9"), &format!("{tap:600}")].map(|text| vec![Message::text(text)]);
    for messages in nonsense.into_iter().chain([vec![Message::binary(vec![0])], vec![Message::text(tap); 2000]]) {
        let mut bad = school.tablet(1);
        for message in messages.into_iter().chain([Message::text("ping")]) {
            let _ = bad.send(message);
        }
        assert!(!hears(&mut bad, "pong"));
    }
    good.send(Message::text(tap)).unwrap();
    assert!(hears(&mut good, r#""ack":1"#));
}

#[test]
fn stalled_tablets_and_silent_connections_keep_nobody_out() {
    let school = ServedRoom::open();
    let _stalled = school.tablet(0);
    let mut reading = school.tablet(1);
    let mut silent: Vec<_> = (0..410).map(|_| school.connect()).collect();
    assert_eq!(silent[0].read(&mut [0]).unwrap(), 0);
    school.tablet(2);
    // Far more than the stalled one's buffers hold.
    for id in 1..=1500 {
        school.server.obey(wall(KNIGHT, id, false));
        assert!(hears(&mut reading, &format!("\"turn\":{id},")));
        if id % 300 == 0 {
            reading.send(Message::text("ping")).unwrap();
        }
    }
}

#[test]
fn a_page_of_another_version_and_a_class_that_ends_are_told_so() {
    let school = ServedRoom::open();
    let mut other = school.socket("/123456/socket?protocol=1", &format!("http://{}", school.address)).unwrap();
    assert!(hears(&mut other, "out of date"));
    assert!(matches!(start(school.address.to_string()).1, News::CannotListen(ErrorKind::AddrInUse)));
    let mut tablet = school.tablet(0);
    drop(school);
    assert!(hears(&mut tablet, "The class is over"));
}
