use std::fs;

use crate::harness::{Desktop, MARK_RED, Window};

const STILL: [&str; 2] = ["--delay", "3600"];
const CACHE: &str = "cache_home/demoboard/pictures-v1";
const IVORY: u32 = 0xfffdf6;
const DARK_SQUARE: u32 = 0xcfa574;

fn paint_a_rook(window: &Window) {
    window.keys("r").click("d4").paints("d6", MARK_RED).paints("d4", IVORY).paints("e5", DARK_SQUARE);
}

/// The rook and both kinds of X.
fn wait_until_cached(window: &Window) {
    let count = |file: Vec<u8>| file.windows(4).filter(|&bytes| bytes == b"IHDR").count();
    window.wait("the cache", || fs::read(window.desktop.path(CACHE)).ok().map(count).filter(|&count| count >= 3));
}

fn has_svg_library(window: &Window) -> bool {
    fs::read_to_string(format!("/proc/{}/maps", window.process_id())).unwrap().contains("librsvg")
}

#[test]
fn the_palette_is_painted_without_the_svg_library_which_comes_when_a_piece_is_chosen() {
    let window = Window::open(&STILL);
    window.paints("white rook", IVORY);
    assert!(!has_svg_library(&window));
    window.keys("r").wait("the library, before any click", || has_svg_library(&window).then_some(()));
}

#[test]
fn a_second_start_paints_from_the_cache_and_a_damaged_cache_is_made_again() {
    let mut window = Window::open(&STILL);
    paint_a_rook(&window);
    wait_until_cached(&window);
    assert!(has_svg_library(&window));

    paint_a_rook(window.restart(&STILL));
    assert!(!has_svg_library(&window));

    fs::write(window.desktop.path(CACHE), [0xff; 999]).unwrap();
    paint_a_rook(window.restart(&STILL));
    wait_until_cached(&window);
}

#[test]
fn a_cache_that_cannot_be_written_is_no_fault() {
    let desktop = Desktop::new(1280, 1024);
    fs::write(desktop.path("cache_home/demoboard"), "not a folder").unwrap();
    let window = Window::open_on(desktop, &STILL);
    paint_a_rook(&window);
    assert!(!window.log().contains("demoboard:"));
}

#[test]
fn a_missing_svg_loader_names_its_package_with_or_without_a_cache() {
    let refuses = |desktop: &Desktop| {
        fs::write(desktop.path("no-loaders"), "").unwrap();
        let mut program = desktop.command(env!("CARGO_BIN_EXE_demoboard"));
        let output = program.env("GDK_PIXBUF_MODULE_FILE", desktop.path("no-loaders")).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("librsvg2-common"));
    };
    let desktop = Desktop::new(1280, 1024);
    refuses(&desktop);
    let window = Window::open_on(desktop, &STILL);
    paint_a_rook(&window);
    wait_until_cached(&window);
    refuses(&window.desktop);
}

#[test]
fn a_broken_svg_loader_is_named_in_the_window_and_the_lesson_goes_on() {
    let mut desktop = Desktop::new(1280, 1024);
    let loaders = desktop.path("loaders");
    let listing =
        "\"/no/such/loader.so\"\n\"svg\" 6 \"gdk-pixbuf\" \"SVG\" \"LGPL\"\n\"image/svg+xml\" \"\"\n\"svg\" \"\"\n\n";
    fs::write(&loaders, listing).unwrap();
    desktop.set_variable("GDK_PIXBUF_MODULE_FILE", loaders.to_str().unwrap());
    let window = Window::open_on(desktop, &STILL);
    window.keys("r").says("librsvg2-common");
    paint_a_rook(&window);
}
