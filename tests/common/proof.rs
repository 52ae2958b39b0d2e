//! A line of `demoboard mistakes --json`, and whether its claim follows from its own proof by another library's rules.

use serde::Deserialize;
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Color, Position, PositionError, Role};

#[derive(Debug, Deserialize)]
pub struct Mistake {
    pub page: usize,
    pub task: String,
    pub fen: String,
    pub answer: Option<String>,
    #[serde(rename = "move")]
    pub tried: String,
    pub reply: Option<String>,
    pub text: String,
    pub claim: String,
    pub proof: Vec<String>,
    pub points: i32,
}

/// How many points more than the other side this one has.
pub fn material(position: &Chess, color: Color) -> i32 {
    let worth = |role: Role| [1, 3, 3, 5, 9, 0][role as usize - 1];
    position
        .board()
        .iter()
        .map(|(_, piece)| if piece.color == color { worth(piece.role) } else { -worth(piece.role) })
        .sum()
}

/// `None` if a move is illegal.
pub fn played(start: &Chess, moves: &[String]) -> Option<Chess> {
    moves.iter().try_fold(start.clone(), |position, name| {
        let mv = name.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        position.play(mv).ok()
    })
}

fn can_mate(position: &Chess, moves: usize) -> bool {
    let followers = |position: &Chess| {
        Vec::from_iter(position.legal_moves().into_iter().map(|mv| position.clone().play(mv).unwrap()))
    };
    let is_lost = |next: &Chess| {
        next.is_checkmate()
            || moves > 1 && !next.is_stalemate() && followers(next).iter().all(|it| can_mate(it, moves - 1))
    };
    moves > 0 && followers(position).iter().any(is_lost)
}

impl Mistake {
    /// `None` for a teaching board that no game could lead to, such as one without kings.
    pub fn position(&self) -> Option<Chess> {
        let position = self.fen.parse::<Fen>().ok()?.into_position(CastlingMode::Standard);
        position.or_else(PositionError::ignore_impossible_check).ok()
    }

    /// What is wrong with it, if anything.
    pub fn flaw(&self) -> Option<&'static str> {
        let start = self.position()?;
        let line = [std::slice::from_ref(&self.tried), &self.proof].concat();
        let Some(end) = played(&start, &line) else { return Some("the proof is illegal") };
        let after = played(&start, &line[..1])?;
        let us = start.turn();
        let has_taken_nothing = end.board().by_color(!us).count() == start.them().count();
        let moves_to_mate: Option<usize> = self.task.strip_prefix("mate ").and_then(|moves| moves.parse().ok());
        let holds = match &*self.claim {
            "off-task" if self.task == "capture" => after.us().count() == start.them().count(),
            "off-task" if self.text.contains("stalemate") => after.is_stalemate(),
            "off-task" => !after.is_checkmate() && after.is_check() != self.text.contains("not check"),
            "mated" => end.is_checkmate() && end.turn() == us,
            "loses" => self.points < 0 && (has_taken_nothing || !self.text.contains("for nothing")),
            "gains-less" => self.points > 0,
            "gains-nothing" => self.points == 0 && !self.proof.is_empty(),
            "defended" => {
                moves_to_mate.is_none_or(|moves| played(&start, &line[..2]).is_some_and(|it| !can_mate(&it, moves - 1)))
            }
            claim => ["result", "rule", "as-good", "unexplained"].contains(&claim),
        };
        if self.reply.as_ref() != self.proof.first() {
            Some("the proof does not begin with the reply")
        } else if self.points != material(&end, us) - material(&start, us) {
            Some("the points are miscounted")
        } else if self.answer.as_ref() == Some(&self.tried) || self.page == 0 {
            Some("it is the answer")
        } else {
            (!holds).then_some("the proof does not show it")
        }
    }
}
