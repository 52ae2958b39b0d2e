//! What the boards of a round play.

use serde::{Deserialize, Serialize};

use crate::game::TimeControl;
use crate::rules::{MiniGame, Position};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenTerms", into = "WrittenTerms")]
pub struct Terms {
    /// It carries the mini-game, if there is one.
    pub start: Position,
    /// The clock of a game on tablets.
    pub clock: Option<TimeControl>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct WrittenTerms {
    pub fen: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mini_game: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<String>,
}

impl Terms {
    pub fn chess() -> Terms {
        Terms { start: Position::start(), clock: None }
    }
}

impl From<Terms> for WrittenTerms {
    fn from(Terms { start, clock }: Terms) -> WrittenTerms {
        WrittenTerms {
            fen: start.to_string(),
            mini_game: start.mini_game().map(MiniGame::code),
            clock: clock.map(|it| it.to_string()),
        }
    }
}

impl TryFrom<WrittenTerms> for Terms {
    type Error = &'static str;

    fn try_from(WrittenTerms { fen, mini_game, clock }: WrittenTerms) -> Result<Terms, &'static str> {
        let mut start: Position = fen.parse().map_err(|_| "a round's FEN cannot be read")?;
        if let Some(code) = mini_game {
            start = MiniGame::from_code(&code)
                .and_then(|game| start.in_game(game))
                .ok_or("a round's mini-game is not known")?;
        }
        let clock = clock.map(|text| text.parse()).transpose().map_err(|_| "a clock is written as `10+5`")?;
        Ok(Terms { start, clock })
    }
}
