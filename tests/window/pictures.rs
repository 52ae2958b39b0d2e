use std::fs;

use crate::harness::{Desktop, MARK_RED, Window};

const IVORY: u32 = 0xfffdf6;
const DARK_SQUARE: u32 = 0xcfa574;

#[test]
fn the_palette_a_piece_its_marks_and_the_squares_are_painted_by_any_renderer() {
    let mut with_gl = Desktop::new(1280, 1024);
    with_gl.set_variable("GSK_RENDERER", "gl");
    for desktop in [with_gl, Desktop::new(1280, 1024).with_no_renderer_chosen()] {
        let window = Window::open_on(desktop, &["--delay", "3600"]);
        window.paints("white rook", IVORY).keys("r").click("d4");
        window.paints("d6", MARK_RED).paints("d4", IVORY).paints("e5", DARK_SQUARE);
    }
}

#[test]
fn a_missing_or_broken_svg_loader_names_its_package() {
    let broken =
        "\"/no/such/loader.so\"\n\"svg\" 6 \"gdk-pixbuf\" \"SVG\" \"LGPL\"\n\"image/svg+xml\" \"\"\n\"svg\" \"\"\n\n";
    let desktop = Desktop::new(1280, 1024);
    for listing in ["", broken] {
        fs::write(desktop.path("loaders"), listing).unwrap();
        let mut program = desktop.command(env!("CARGO_BIN_EXE_demoboard"));
        let output = program.env("GDK_PIXBUF_MODULE_FILE", desktop.path("loaders")).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("librsvg2-common"));
    }
}
