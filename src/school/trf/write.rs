//! Writing a tournament file.

use super::Trf;
use super::player_line::NAME;
use crate::rules::Color;
use crate::school::pairing::{GameScore, Outing, SwissPlacing};

impl Trf {
    /// The file, with the usual scoring. It has no ratings, since ours are the teacher's alone.
    pub fn to_text(&self) -> String {
        let mut lines = vec![
            format!("012 {}", self.title),
            format!("062 {}", self.numbers.len()),
            "092 Individual: Swiss-System (pairings not FIDE-approved)".to_owned(),
        ];
        lines.extend(self.planned_rounds.map(|rounds| format!("XXR {rounds}")));
        lines.push(format!("XXC {}", self.table.first_color.unwrap_or(Color::White).pick("white1", "black1")));
        for &(first, second) in &self.table.kept_apart {
            lines.push(format!("XXP {} {}", self.numbers[first], self.numbers[second]));
        }
        let mut standings = self.table.standings();
        standings.sort_by_key(|placing| placing.player);
        lines.extend(standings.into_iter().map(|placing| self.player_line(placing)));
        lines.join("\r\n") + "\r\n"
    }

    fn player_line(&self, SwissPlacing { rank, player, points, .. }: SwissPlacing) -> String {
        let entrant = &self.table.entrants[player];
        let number = self.numbers[player];
        let name: String = entrant.name.chars().take(NAME.len()).collect();
        let rounds: String = entrant.outings.iter().map(|&outing| self.round(outing)).collect();
        format!("001 {number:4}      {name:66}{:4.1} {rank:4}{rounds}", points.as_number())
    }

    fn round(&self, outing: Outing) -> String {
        let (opponent, color, result) = match outing {
            Outing::Game { opponent, color, score } => {
                let result = match score {
                    Some(GameScore::Win) => '1',
                    Some(GameScore::Draw) => '=',
                    Some(GameScore::Loss) => '0',
                    None => ' ',
                };
                (opponent, Some(color), result)
            }
            Outing::Forfeit { opponent, color, score } => {
                (opponent, color, if score == GameScore::Win { '+' } else { '-' })
            }
            Outing::Bye => return "  0000 - U".into(),
            Outing::Away(GameScore::Win) => return "  0000 - F".into(),
            Outing::Away(GameScore::Draw) => return "  0000 - H".into(),
            Outing::Away(GameScore::Loss) => return "  0000 - Z".into(),
        };
        format!("  {:4} {} {result}", self.numbers[opponent], color.map_or('-', |color| color.pick('w', 'b')))
    }
}
