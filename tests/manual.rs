//! The man page keeps up with `--help`.

use std::process::Command;

const MANUAL: &str = include_str!("../docs/demoboard.1");

fn help(subcommand: Option<&str>) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_demoboard")).env_clear().arg("help").args(subcommand).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// The lines under a heading of the help.
fn listed<'a>(help: &'a str, heading: &str) -> impl Iterator<Item = &'a str> {
    let lines = help.lines().skip_while(move |line| *line != heading).skip(1);
    lines.take_while(|line| line.is_empty() || line.starts_with(' ')).map(str::trim)
}

fn flags(help: &str) -> Vec<&str> {
    let words = listed(help, "Options:").flat_map(|line| line.split(' ').take_while(|word| word.starts_with('-')));
    words.map(|word| word.trim_end_matches(',')).filter(|&word| word != "-").collect()
}

/// The words that head an entry in one section of the man page.
fn entries(section: &str) -> Vec<String> {
    let mut lines = MANUAL.lines().skip_while(|line| line.split(' ').take(2).ne(section.split(' ')));
    assert!(lines.next().is_some(), "the man page has no `{section}`");
    let body: Vec<_> = lines.take_while(|line| !line.starts_with(".S")).collect();
    let heads = body.windows(2).filter(|pair| pair[0] == ".TP");
    heads.flat_map(|pair| pair[1].split(' ')).map(|word| word.replace(r"\-", "-")).collect()
}

#[test]
fn every_flag_and_subcommand_is_in_the_man_page() {
    let (main_help, options) = (help(None), entries(".SH OPTIONS"));
    let main_flags = flags(&main_help);
    let subcommands: Vec<_> =
        listed(&main_help, "Commands:").filter_map(|line| line.split_whitespace().next()).collect();
    assert!(main_flags.contains(&"--delay") && subcommands.contains(&"uci"), "the help was misread:\n{main_help}");

    for flag in main_flags {
        assert!(options.iter().any(|entry| entry == flag), "the man page lacks {flag}");
    }
    for subcommand in subcommands {
        let entries = entries(&format!(".SS {subcommand}"));
        for flag in flags(&help(Some(subcommand))).into_iter().filter(|flag| !["-h", "--help", "--lang"].contains(flag))
        {
            assert!(entries.iter().any(|entry| entry == flag), "the man page lacks {subcommand} {flag}");
        }
    }
}
