//! Real touches. Xvfb has none, so the window is shown through GTK's Broadway server, which takes them from a web
//! page. Broadway has no accessibility bus, so moves are read from the saved game.

use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use crate::harness::{Desktop, Process, poll};

const HANDSHAKE: &str = "GET /socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: broadway\r\n\r\n";
const TOUCH_EVENT: i32 = 5;
const MAIN_WINDOW: i32 = 1;

#[derive(Clone, Copy)]
enum Phase {
    Down,
    Move,
    Up,
}

struct TouchBoard {
    page: TcpStream,
    milliseconds: i32,
}

impl TouchBoard {
    /// Sends one touch. Finger 1 is the one that also moves the pointer.
    fn touch(&mut self, finger: i32, phase: Phase, square: &str) {
        let &[file, rank] = square.as_bytes() else { panic!("{square} is no square") };
        // The middle of that square in Game, on Broadway's screen of 1024x768.
        let x = 78 + 76 * i32::from(file - b'a');
        let y = 86 + 76 * i32::from(b'8' - rank);
        self.milliseconds += 500;
        let event =
            [TOUCH_EVENT, 0, self.milliseconds, phase as i32, MAIN_WINDOW, finger, (finger == 1).into(), x, y, x, y, 0];
        // One binary WebSocket frame, masked with zeros.
        let head = [0x82, 0x80 | (4 * event.len() as u8), 0, 0, 0, 0];
        self.page
            .write_all(&Vec::from_iter(head.into_iter().chain(event.into_iter().flat_map(i32::to_be_bytes))))
            .unwrap();
    }

    fn carry(&mut self, from: &str, to: &str) {
        for (phase, square) in [(Phase::Down, from), (Phase::Move, to)] {
            self.touch(1, phase, square);
        }
    }

    fn drag(&mut self, from: &str, to: &str) {
        self.carry(from, to);
        self.touch(1, Phase::Up, to);
    }
}

#[test]
fn a_finger_drags_a_piece_and_a_second_finger_plays_nothing() {
    let mut desktop = Desktop::new(640, 480);
    desktop.set_variable("GDK_BACKEND", "broadway");
    desktop.set_variable("BROADWAY_DISPLAY", ":0");
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut server = desktop.command("gtk4-broadwayd");
    server.args(["--address", "127.0.0.1", "--port", &address.port().to_string()]).stdout(Stdio::null());
    let _server = Process(server.spawn().expect("scripts/test installs gtk4-broadwayd"));
    let mut page = poll(|| TcpStream::connect(address).ok()).unwrap();
    page.write_all(HANDSHAKE.as_bytes()).unwrap();
    page.peek(&mut [0]).unwrap();
    let mut pictures = page.try_clone().unwrap();
    std::thread::spawn(move || io::copy(&mut pictures, &mut io::sink()));

    let mut program = desktop.command(env!("CARGO_BIN_EXE_demoboard"));
    let _program = Process(program.args(["--white", "human", "--fullscreen"]).spawn().unwrap());
    let saved = || std::fs::read_to_string(desktop.path("data_home/demoboard/game-1.json")).unwrap_or_default();
    let mut board = TouchBoard { page, milliseconds: 0 };
    poll(|| {
        board.drag("a2", "a4");
        saved().contains("a2a4").then_some(())
    })
    .expect("one finger moves a pawn, once the window is there");

    board.carry("e7", "e5");
    board.touch(2, Phase::Down, "e6");
    board.touch(2, Phase::Up, "e6");
    board.touch(1, Phase::Move, "e7");
    board.touch(1, Phase::Up, "e7");
    board.drag("d7", "d5");
    let game = poll(|| Some(saved()).filter(|game| game.matches("\"move\"").count() == 2)).unwrap();
    assert!(game.contains("d7d5"), "{game}");
}
