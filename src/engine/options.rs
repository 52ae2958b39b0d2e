//! The options that an outside engine offers. An engine passes over one that is wrong, and would play at full strength.

use std::ops::RangeInclusive;

use super::EngineError;

/// A message has room for this many names.
const MOST_NAMED: usize = 5;

pub struct OfferedOption {
    name: String,
    range: Option<RangeInclusive<i64>>,
}

impl OfferedOption {
    /// Reads `option name Skill Level type spin default 20 min 0 max 20`.
    pub fn read(line: &str) -> Option<OfferedOption> {
        let (name, rest) = line.trim().strip_prefix("option name ")?.split_once(" type ")?;
        let number = |key| rest.split_whitespace().skip_while(|&word| word != key).nth(1)?.parse().ok();
        let range = number("min").zip(number("max")).filter(|_| rest.starts_with("spin"));
        Some(OfferedOption {
            name: name.trim().chars().take(100).collect(),
            range: range.map(|(low, high)| low..=high),
        })
    }
}

/// The `setoption` line, once the engine is known to take it.
pub fn setting(
    program: String,
    offered: &[OfferedOption],
    name: String,
    value: Option<String>,
) -> Result<String, EngineError> {
    let Some(known) = offered.iter().find(|known| known.name.eq_ignore_ascii_case(&name)) else {
        return Err(EngineError::NoSuchOption { program, offered: most_alike(offered, &name), name });
    };
    let number: Option<i64> = value.as_ref().and_then(|value| value.parse().ok());
    match (&known.range, value) {
        (Some(range), _) if !number.is_some_and(|number| range.contains(&number)) => {
            Err(EngineError::OutOfRange { program, name, lowest: *range.start(), highest: *range.end() })
        }
        (_, Some(value)) => Ok(format!("setoption name {} value {value}", known.name)),
        (_, None) => Ok(format!("setoption name {}", known.name)),
    }
}

fn most_alike(offered: &[OfferedOption], name: &str) -> Vec<String> {
    let name = name.to_ascii_lowercase();
    let mut names: Vec<String> = offered.iter().map(|known| known.name.clone()).collect();
    names.sort_by_cached_key(|known| {
        let known = known.to_ascii_lowercase();
        name.as_bytes().windows(2).filter(|&pair| !known.as_bytes().windows(2).any(|own| own == pair)).count()
    });
    names.truncate(MOST_NAMED);
    names
}
