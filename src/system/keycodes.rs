//! The codes of a QWERTY keyboard's letters and digits, whatever layout is chosen.

/// The first code of each run of keys, with their characters from there on.
const RUNS: &[(u32, &str)] = if cfg!(windows) {
    &[(0x30, "0123456789"), (0x41, "abcdefghijklmnopqrstuvwxyz")]
} else if cfg!(target_os = "macos") {
    &[
        (0, "asdfhgzxcv"),
        (11, "bqweryt123465"),
        (25, "97"),
        (28, "80"),
        (31, "ou"),
        (34, "ip"),
        (37, "lj"),
        (40, "k"),
        (45, "nm"),
    ]
} else {
    &[(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")]
};

pub fn printed_on_key(keycode: u32) -> Option<char> {
    RUNS.iter().find_map(|&(first, run)| run.chars().nth(keycode.checked_sub(first)? as usize))
}

pub fn keycode_of(character: char) -> Option<u32> {
    RUNS.iter().find_map(|&(first, run)| Some(first + run.find(character)? as u32))
}
