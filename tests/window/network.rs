//! Two real windows, on loopback.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::harness::Window;

const CODE: &str = "246810";

/// Port 0 lets the system choose a free one, which the window then shows.
fn host() -> (Window, String) {
    let host = Window::open(&["--host", "127.0.0.1:0", "--code", CODE]);
    let address = format!("127.0.0.1:{}", host.says("Port ").trim_start_matches("Port "));
    (host, address)
}

fn join(address: &str, code: &str) -> Window {
    Window::open(&["--join", address, "--code", code])
}

#[test]
fn two_windows_play_to_mate_despite_a_browser_and_then_swap_colours() {
    let (host, address) = host();
    host.shows(CODE).shows("127.0.0.1");
    let mut browser = TcpStream::connect(&address).unwrap();
    let _silent = TcpStream::connect(&address).unwrap();
    browser.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    assert_eq!(browser.read(&mut [0]).unwrap_or(0), 0, "it is dropped");

    let guest = join(&address, CODE);
    guest.says("you play Black");
    guest.wait("Black at the bottom", || (guest.extents("a8")?.1 > guest.extents("a1")?.1).then_some(()));
    host.click("f2 f3");
    guest.shows("f3, white pawn").drag("1", "e7", "e5");
    host.shows("e5, black pawn").click("g2 g4");
    guest.shows("g4, white pawn").click("d8 h4").says("Checkmate! Black wins.");
    host.says("Checkmate! Black wins.");
    host.press("Rematch");
    guest.press("Accept").says("you play White");
}

#[test]
fn play_resumes_after_either_program_is_restarted() {
    let (mut host, address) = host();
    let mut guest = join(&address, CODE);
    host.says("you play White");
    host.click("e2 e4").wait_until_kept("e2e4");
    guest.wait_until_kept("e2e4");

    guest.restart(&["--join", &address, "--code", CODE]).says("You are connected");
    guest.click("c7 c5");
    host.wait_until_kept("c7c5");
    host.restart(&["--resume"]).says("You are connected");
    host.click("g1 f3");
    guest.shows("f3, white knight").keys("ctrl+z");
    host.press("Accept").shows("c7, black pawn").shows("g1, white knight");
    drop(host);
    guest.says("The connection is lost");
}

#[test]
fn a_wrong_code_a_taken_port_and_no_answer_each_get_their_message() {
    let (host, address) = host();
    let mut other = join(&address, "000000");
    other.says("That is the wrong code");
    other.restart(&["--host", &address]).says("already in use");
    host.press("Cancel").says("no longer");
    other.restart(&["--join", &address, "--code", CODE]).says("There is no answer");
    other.restart(&["--host", &address]).shows("Code");
}

#[test]
fn a_game_is_hosted_and_joined_through_the_forms() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let host = Window::open(&[]);
    let guest = Window::open(&[]);
    host.press("Menu").activate("Host a game…").focus("Host a game");
    // Seen to be chosen before anything listens.
    host.pick("I play", 1).pick("Who may join", 1).shows("This computer only").fill("Port", &port).press("Host");
    host.shows("127.0.0.1").says(&format!("Port {port}"));
    let code = host.names().into_iter().find(|name| name.len() == 6 && name.parse::<u32>().is_ok()).unwrap();

    guest.press("Menu").activate("Join a game…").focus("Join a game");
    guest.fill("Address", &format!("127.0.0.1:{port}")).fill("Code", "12").keys("Return").says("six digits");
    guest.fill("Code", &code).keys("Return").wait_until_closed("Join a game").says("you play White");
    guest.click("e2 e4");
    host.shows("e4, white pawn");
}
