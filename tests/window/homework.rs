//! The page that is sent home, done from the disk in real Chromium.

use crate::harness::{Browser, Desktop, Tablet};

const PHONE: (u32, u32) = (360, 640);

fn open_homework(desktop: &Desktop, browser: &mut Browser, lesson: &str) -> Tablet {
    let file = desktop.path("homework.html");
    let mut command = desktop.command(env!("CARGO_BIN_EXE_demoboard"));
    command.args(["homework", "--course", lesson, "--level", "1", "--seed", "1", "-o"]).arg(&file);
    assert!(command.status().unwrap().success());
    browser.tablet(&format!("file://{}", file.display()), PHONE)
}

/// Asks for the next hint, which must start so, and gives the square that it names.
fn hinted_square(browser: &mut Browser, page: &Tablet, start: &str) -> String {
    browser.pause().touch(page, &["Hint"]).says(page, start);
    let square = browser.finds(page, r"document.getElementById('remark').innerText.match(/\b[a-h][1-8]\b/)[0]");
    square.as_str().unwrap().to_owned()
}

#[test]
fn a_mate_is_solved_with_hints_and_a_wrong_move_gets_its_reason() {
    let desktop = Desktop::new(640, 480);
    let mut browser = Browser::start(&desktop);
    let page = open_homework(&desktop, &mut browser, "14");
    browser.says(&page, "Homework: ").says(&page, "Give checkmate.");
    browser.pause().touch(&page, &["Hint"]).says(&page, "Look for a check");
    let from = hinted_square(&mut browser, &page, "Look at your");
    let to = hinted_square(&mut browser, &page, "Move your");
    let others = "[...document.querySelectorAll('[aria-label*=marked]')].map(it => it.ariaLabel.slice(0, 2))";
    let wrong = browser.touch(&page, &[&from]).finds(&page, &format!("{others}.find(it => it !== '{to}')"));
    browser.touch(&page, &[wrong.as_str().unwrap()]).says(&page, "not ").pause().touch(&page, &["Try again"]);
    browser.pause().touch(&page, &[&from]).touch(&page, &[&to]).says(&page, "Checkmate!");
    browser.finds(&page, "document.querySelector('#dots .with-help') !== null");
    browser.finds(&page, "performance.getEntriesByType('resource').every(it => it.name.startsWith('data:'))");
}
