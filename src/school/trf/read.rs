//! Reading a tournament file. Each game stands in two lines, which must agree.

use super::fault::{TrfCause, TrfFault};
use super::player_line::{PlayerLine, looks_like_a_player, read_number, read_points};
use super::{MOST_TRF_PLAYERS, MOST_TRF_ROUNDS, Trf};
use crate::notation::{decode, is_dash, is_space, one_line};
use crate::rules::Color;
use crate::school::pairing::{Entrant, GameScore, Outing, Points};

/// What has been read so far. All that names a player keeps its line's number, since it is checked at the end.
#[derive(Default)]
struct TrfReader {
    trf: Trf,
    players: Vec<(usize, PlayerLine)>,
    stated_count: Option<(usize, usize)>,
    kept_apart: Vec<(usize, Vec<u32>)>,
    excuses: Vec<Excuse>,
}

/// A player who is not to be paired in a round, or else in the next.
struct Excuse {
    line: usize,
    number: u32,
    round: Option<usize>,
    score: GameScore,
}

/// The line without what a word processor or a web page has done to it.
fn plain(line: &str) -> String {
    let letter = |letter: char| match letter {
        '\t' => '\t',
        _ if is_space(letter) => ' ',
        _ if is_dash(letter) => '-',
        _ => letter,
    };
    line.trim_matches(|letter| is_space(letter) || letter == '\u{1a}').chars().map(letter).collect()
}

fn read_numbers<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<u32>, TrfCause> {
    words.take(MOST_TRF_PLAYERS).map(read_number).collect()
}

impl Trf {
    pub fn read(bytes: Vec<u8>) -> Result<Trf, TrfFault> {
        let (text, _) = decode(bytes).map_err(|_| TrfFault::NoPlayers)?;
        let mut reader = TrfReader::default();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            reader.take(number, &plain(line)).map_err(|cause| TrfFault::Line(number, cause))?;
        }
        reader.finish()
    }
}

impl TrfReader {
    fn take(&mut self, number: usize, line: &str) -> Result<(), TrfCause> {
        let (code, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let mut words = rest.split_whitespace();
        let scoring = &mut self.trf.table.scoring;
        match &*code.to_ascii_uppercase() {
            "001" if self.players.len() == MOST_TRF_PLAYERS => return Err(TrfCause::TooManyPlayers),
            "001" => self.players.push((number, PlayerLine::read(line)?)),
            "012" => self.trf.title = one_line(rest),
            "062" if let Some(count) = words.next() => self.stated_count = Some((number, read_number(count)? as usize)),
            "XXR" | "142" => self.trf.planned_rounds = Some(read_number(rest)? as usize),
            "XXC" | "152" => {
                let is_black = |word: &str| ["black1", "b"].contains(&&*word.to_ascii_lowercase());
                self.trf.table.first_color = Some(if words.any(is_black) { Color::Black } else { Color::White });
            }
            "XXP" => self.kept_apart.push((number, read_numbers(words)?)),
            // Its first two numbers are rounds, and we keep the players apart in all.
            "260" => self.kept_apart.push((number, read_numbers(words.skip(2))?)),
            "XXZ" => self.excuse(number, read_numbers(words)?, None, GameScore::Loss),
            "240" => {
                let score = match words.next() {
                    Some("F") => GameScore::Win,
                    Some("H") => GameScore::Draw,
                    _ => GameScore::Loss,
                };
                let round = read_number(words.next().unwrap_or_default())? as usize;
                self.excuse(number, read_numbers(words)?, Some(round), score);
            }
            "BBW" => scoring.win = read_points(rest)?,
            "BBD" => scoring.draw = read_points(rest)?,
            "BBL" => scoring.loss = read_points(rest)?,
            "BBU" => scoring.bye = Some(read_points(rest)?),
            "XXS" | "162" => self.take_scoring(rest)?,
            _ if looks_like_a_player(line) => return Err(TrfCause::NoCode),
            // Other records, remarks, and the rulers that some programs print above the players.
            code if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {}
            _ if line.starts_with('#') || line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') => {}
            _ => return Err(TrfCause::NoCode),
        }
        Ok(())
    }

    fn excuse(&mut self, line: usize, numbers: Vec<u32>, round: Option<usize>, score: GameScore) {
        self.excuses.extend(numbers.into_iter().map(|number| Excuse { line, number, round, score }));
    }

    /// Reads "W=3 D=1" or "W 3.0 D 1.0". A rule that is not known here shows in the players' points.
    fn take_scoring(&mut self, text: &str) -> Result<(), TrfCause> {
        let scoring = &mut self.trf.table.scoring;
        let words: Vec<&str> = text.split([' ', '=']).filter(|word| !word.is_empty()).collect();
        for rule in words.chunks(2) {
            let points = read_points(rule.get(1).unwrap_or(&""))?;
            match rule[0] {
                "W" | "WW" | "BW" => scoring.win = points,
                "D" | "WD" | "BD" => scoring.draw = points,
                "L" | "WL" | "BL" => scoring.loss = points,
                "P" | "PAB" => scoring.bye = Some(points),
                _ => {}
            }
        }
        Ok(())
    }

    fn place_of(&self, number: u32, line: usize) -> Result<usize, TrfFault> {
        self.trf.numbers.binary_search(&number).map_err(|_| TrfFault::Line(line, TrfCause::NoSuchPlayer(number)))
    }

    fn finish(mut self) -> Result<Trf, TrfFault> {
        if self.players.is_empty() {
            return Err(TrfFault::NoPlayers);
        }
        self.players.sort_by_key(|(line, player)| (player.number, *line));
        if let Some([_, (line, player)]) =
            self.players.array_windows().find(|[one, next]| one.1.number == next.1.number)
        {
            return Err(TrfFault::Line(*line, TrfCause::NumberTaken(player.number)));
        }
        self.trf.numbers = self.players.iter().map(|(_, player)| player.number).collect();
        self.trf.table.entrants =
            self.players.iter().map(|(line, player)| self.entrant(*line, player)).collect::<Result<_, _>>()?;
        self.check_games()?;
        self.take_excuses()?;
        self.check_points()?;
        if let Some((line, stated)) = self.stated_count.filter(|&(_, stated)| stated > self.players.len()) {
            return Err(TrfFault::Line(line, TrfCause::WrongCount { stated, counted: self.players.len() }));
        }
        self.take_kept_apart()?;
        Ok(self.trf)
    }

    fn entrant(&self, line: usize, player: &PlayerLine) -> Result<Entrant, TrfFault> {
        let mut outings = player.outings.clone();
        for outing in &mut outings {
            if let Outing::Game { opponent, .. } | Outing::Forfeit { opponent, .. } = outing {
                *opponent = self.place_of(*opponent as u32, line)?;
            }
        }
        Ok(Entrant { name: player.name.clone(), outings })
    }

    fn check_games(&self) -> Result<(), TrfFault> {
        let entrants = &self.trf.table.entrants;
        for (player, entrant) in entrants.iter().enumerate() {
            for (round, &outing) in entrant.outings.iter().enumerate() {
                let (Outing::Game { opponent, .. } | Outing::Forfeit { opponent, .. }) = outing else { continue };
                let theirs = entrants[opponent].outings.get(round);
                if opponent == player || !theirs.is_some_and(|&theirs| agree(outing, theirs, player)) {
                    let cause = TrfCause::Contradicted { round: round + 1, opponent: self.trf.numbers[opponent] };
                    return Err(TrfFault::Line(self.players[player].0, cause));
                }
            }
        }
        Ok(())
    }

    fn take_excuses(&mut self) -> Result<(), TrfFault> {
        let rounds = self.trf.table.rounds();
        for entrant in &mut self.trf.table.entrants {
            // One who has left may have a shorter line.
            entrant.outings.resize(entrant.outings.len().max(rounds), Outing::Away(GameScore::Loss));
        }
        for &Excuse { line, number, round, score } in &self.excuses {
            let player = self.place_of(number, line)?;
            let outings = &mut self.trf.table.entrants[player].outings;
            let round = round.unwrap_or(rounds + 1);
            if round > MOST_TRF_ROUNDS + 1 {
                return Err(TrfFault::Line(line, TrfCause::TooManyRounds));
            }
            if round == outings.len() + 1 {
                outings.push(Outing::Away(score));
            } else if let Some(outing @ Outing::Away(GameScore::Loss)) = outings.get_mut(round.wrapping_sub(1)) {
                *outing = Outing::Away(score);
            }
        }
        Ok(())
    }

    /// Programs differ on whether the points include a bye that is booked for the next round.
    fn check_points(&self) -> Result<(), TrfFault> {
        let table = &self.trf.table;
        for (((line, player), entrant), counted) in self.players.iter().zip(&table.entrants).zip(table.points()) {
            let with_booked: Points = entrant.outings.iter().map(|&outing| table.scoring.of(outing)).sum();
            if let Some(stated) = player.points.filter(|&stated| stated != counted && stated != with_booked) {
                return Err(TrfFault::Line(*line, TrfCause::WrongPoints { stated, counted }));
            }
        }
        Ok(())
    }

    fn take_kept_apart(&mut self) -> Result<(), TrfFault> {
        let count = self.players.len();
        let mut is_apart = vec![vec![false; count]; count];
        for (line, numbers) in &self.kept_apart {
            let players: Vec<usize> =
                numbers.iter().map(|&number| self.place_of(number, *line)).collect::<Result<_, _>>()?;
            for &first in &players {
                for &second in &players {
                    is_apart[first][second] = true;
                }
            }
        }
        let pairs = (0..count).flat_map(|first| (first + 1..count).map(move |second| (first, second)));
        self.trf.table.kept_apart = pairs.filter(|&(first, second)| is_apart[first][second]).collect();
        Ok(())
    }
}

/// Whether the opponent's line tells of the same game. An arbiter may give both players a loss.
fn agree(own: Outing, theirs: Outing, player: usize) -> bool {
    let fit = |own: GameScore, theirs: GameScore| own == GameScore::Loss || theirs == GameScore::Loss;
    match (own, theirs) {
        (Outing::Game { color, score, .. }, Outing::Game { opponent, color: their_color, score: their_score }) => {
            let scores_fit = match (score, their_score) {
                (Some(GameScore::Draw), Some(other)) | (Some(other), Some(GameScore::Draw)) => other == GameScore::Draw,
                (Some(score), Some(theirs)) => fit(score, theirs),
                (own, theirs) => own == theirs,
            };
            opponent == player && color != their_color && scores_fit
        }
        (Outing::Forfeit { score, .. }, Outing::Forfeit { opponent, score: their_score, .. }) => {
            opponent == player && fit(score, their_score)
        }
        _ => false,
    }
}
