use crate::app::{Kind, commands};

#[test]
fn no_two_commands_share_a_name_or_a_key() {
    let all: Vec<_> = commands().collect();
    for (index, command) in all.iter().enumerate() {
        for earlier in &all[..index] {
            assert_ne!(command.name, earlier.name);
            assert!(command.keys.iter().all(|key| !earlier.keys.contains(key)), "{command:?} and {earlier:?}");
        }
    }
}

#[test]
fn every_command_has_its_words() {
    for command in commands() {
        for words in [command.label(), command.menu_label(), command.help_line()] {
            assert!(!words.is_empty() && !words.starts_with(char::is_lowercase), "{command:?}: {words}");
        }
    }
}

#[test]
fn the_settings_keep_their_stored_names() {
    let mut names: Vec<_> =
        commands().filter(|command| command.kind == Kind::Setting).map(|command| command.name).collect();
    names.sort();
    assert_eq!(
        names,
        [
            "always-queen",
            "always-read-aloud",
            "figurines",
            "first-names",
            "game-coach",
            "hide-moves",
            "hide-score",
            "high-contrast",
            "long-form",
            "no-countdown",
            "no-take-backs",
            "one-game-each",
            "touch-move"
        ]
    );
}
