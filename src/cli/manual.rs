//! Makes the man page from the arguments. It is compiled only for the tests, so it costs the program nothing.

use std::{env, fs, io};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::args::Args;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/demoboard.1");
const HOW_TO_WRITE: &str = "DEMOBOARD_WRITE_MANUAL=1 cargo test --lib manual";

type RenderSection = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

/// A section's text, without its heading and the definitions that clap_mangen puts before every section.
fn body(man: &Man, section: RenderSection) -> String {
    let mut roff = Vec::new();
    section(man, &mut roff).unwrap();
    let roff = String::from_utf8(roff).unwrap();
    let lines = roff.lines().skip_while(|line| !line.starts_with(".SH")).skip(1);
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The subsections of a command's subcommands. By itself, clap_mangen would give each a page of its own.
fn subsections(command: &Command, path: &str) -> String {
    let mut roff = String::new();
    for subcommand in command.get_subcommands() {
        let path = format!("{path} {}", subcommand.get_name());
        let man = Man::new(subcommand.clone().bin_name(&path).disable_help_flag(true));
        roff += &format!(".SS {path}\n{}", body(&man, Man::render_synopsis_section));
        roff += &format!(".PP\n{}", body(&man, Man::render_description_section));
        roff += &body(&man, Man::render_options_section);
        roff += &subsections(subcommand, &path);
    }
    roff
}

fn man_page() -> String {
    let command = Args::command();
    let man = Man::new(command.clone()).title("DEMOBOARD").date("\"\"").source("Demoboard").manual("User Commands");
    let mut title = Vec::new();
    man.render_title(&mut title).unwrap();
    format!(
        include_str!("manual.roff"),
        how_to_write = HOW_TO_WRITE,
        title = String::from_utf8(title).unwrap().trim_end(),
        name = body(&man, Man::render_name_section).trim_end(),
        keys = body(&man, Man::render_extra_section).trim_end(),
        options = body(&man, Man::render_options_section).trim_end(),
        commands = subsections(&command, command.get_name()).trim_end(),
    )
}

#[test]
fn the_man_page_is_made_from_todays_arguments() {
    let page = man_page();
    if env::var_os("DEMOBOARD_WRITE_MANUAL").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    let stored = fs::read_to_string(PAGE).unwrap();
    assert!(stored.lines().eq(page.lines()), "docs/demoboard.1 is out of date: run `{HOW_TO_WRITE}`");
}

#[test]
fn the_man_page_has_the_flags_of_the_window_and_of_the_subcommands() {
    let page = man_page();
    let (window, subcommands) = page.split_once(".SH COMMANDS").unwrap();
    assert!(window.contains(r"\fB\-\-delay\fR \fI<SECONDS>\fR"), "{window}");
    let (_, worksheet) = subcommands.split_once(".SS demoboard worksheet").unwrap();
    assert!(worksheet.contains("Diagrams on each page"), "{worksheet}");
}
