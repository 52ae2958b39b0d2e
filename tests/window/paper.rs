//! Printing, pictures and worksheets, through their real dialogs.

use std::fs;

use crate::harness::{Desktop, Window};

#[test]
fn the_board_is_exported_as_a_picture() {
    let window = Window::open(&["--fen", "8/8/8/8/8/8/8/N7 w"]);
    window.keys("ctrl+e").choose_file("Export as PNG, SVG or PDF", "knight.png").says("Saved as knight.png");
    let picture = gdk_pixbuf::Pixbuf::from_file(window.desktop.path("knight.png")).unwrap();
    // A corner of a1, which is dark.
    let at = 1185 * picture.rowstride() as usize + 85 * picture.n_channels() as usize;
    assert_eq!(picture.read_pixel_bytes()[at..at + 3], [0xcf, 0xa5, 0x74]);
}

#[test]
fn the_board_is_printed_and_a_cancelled_print_holds_nothing_up() {
    let desktop = Desktop::new(1280, 1024);
    // The printer that writes a file, and no search for others.
    fs::create_dir(desktop.path("config_home/gtk-4.0")).unwrap();
    fs::write(desktop.path("config_home/gtk-4.0/settings.ini"), "[Settings]\ngtk-print-backends=file\n").unwrap();
    let mut window = Window::open_on(desktop, &["--fen", "8/8/8/8/8/8/8/N7 w"]);
    window.keys("ctrl+p").focus("Print");
    window.press("Print to File").keys("alt+p").says("The board is printed.");
    window
        .wait("the page", || fs::read(window.desktop.path("output.pdf")).ok().filter(|pdf| pdf.ends_with(b"%%EOF\n")));
    window.focus("Demoboard");
    window.keys("ctrl+p").focus("Print");
    window.keys("Escape").wait_until_closed("Print").keys("ctrl+q");
    assert!(window.wait_for_exit().success());
}

#[test]
fn a_long_worksheet_shows_progress_and_quitting_waits_for_it() {
    let mut window = Window::open(&[]);
    window.press("Menu").activate("Worksheet…").focus("Worksheet");
    window.pick("Kind", 4).fill("Pages", "50").pick("Diagrams a page", 1).press("Make the PDF");
    window.choose_file("Save the worksheet", "mates.pdf").says("Making mates.pdf");
    window.keys("ctrl+q");
    assert!(window.wait_for_exit().success());
    let pdf = String::from_utf8_lossy(&fs::read(window.desktop.path("mates.pdf")).unwrap()).into_owned();
    assert!(pdf.contains("/Count 100") && pdf.ends_with("%%EOF\n"));
}
