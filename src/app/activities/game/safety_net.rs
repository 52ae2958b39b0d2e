//! The coach in a game against the computer: a move that gives a piece or a mate away can be taken back.

use crate::app::context::Context;
use crate::app::view::Question;
use crate::board::Scene;
use crate::rules::{Drawing, Ink};
use crate::rules::{Move, Position};
use crate::teach::blunder::Blunder;
use crate::text::{Reason, say, sentences};
use crate::work::Job;

/// The computer does not reply while the move is being looked at, or asked about.
#[derive(Default)]
pub enum SafetyNet {
    #[default]
    Idle,
    Looking(Job<Option<Blunder>>),
    Asking(Blunder),
}

impl SafetyNet {
    pub fn look_at(position: Position, played: Move, cx: &mut Context) -> SafetyNet {
        SafetyNet::Looking(cx.search(move |_| Blunder::of(&position, played)))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, SafetyNet::Idle)
    }

    pub fn take_reply(&mut self) {
        if let SafetyNet::Looking(job) = self
            && let Some(found) = job.take()
        {
            *self = found.map_or(SafetyNet::Idle, SafetyNet::Asking);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let reason = match self {
            SafetyNet::Asking(Blunder::MissedMate) => say!("coach-missed-mate"),
            SafetyNet::Asking(Blunder::Proved(verdict)) => verdict.say(),
            SafetyNet::Idle | SafetyNet::Looking(_) => return None,
        };
        Some(
            Question::new(sentences([reason, say!("coach-offer")]), say!("coach-take-back"), say!("play-on"))
                .beside_board(),
        )
    }

    /// Draws the reason on the board after the move.
    pub fn mark(&self, scene: &mut Scene) {
        if let SafetyNet::Asking(Blunder::Proved(verdict)) = self {
            scene.drawings.extend(verdict.still_drawings(&scene.position));
            let reply = verdict.named_reply().map(|mv| Drawing { from: mv.from, to: mv.to, ink: Ink::Red });
            scene.drawings.extend(reply.filter(|arrow| !scene.drawings.contains(arrow)));
        }
    }
}
