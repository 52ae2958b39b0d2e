//! One game on tablets. Its [`Match`] holds the rules of play; this adds a hand, buttons and the computer.

use std::time::{Duration, Instant};

use super::judges::Judges;
use super::protocol::{Act, Button, Remark, SeatSight, Sight};
use crate::board::{Face, Scene};
use crate::engine::{Computer, MoveRequest, TimeLeft, own_move};
use crate::game::{Deed, Game, GameResult, Match, Offer, OfferKind};
use crate::rules::{ByColor, Color, Contest, Move, Refusal, Square, SquareSet};
use crate::school::GameId;
use crate::school::club::{ClubGame, Contender, Decision, Terms};
use crate::teach::hand::{Gesture, Hand, Reach};
use crate::teach::practice::Practice;
use crate::text::{Reason, play, practice, say, sentences};
use crate::work::Job;

/// The computer waits so long, so that a child sees their own move arrive.
const REPLY_PAUSE: Duration = Duration::from_millis(500);
/// A turn's number holds the game above these bits, and the ply in them.
const PLY_BITS: u32 = 12;

pub struct LiveGame {
    pub id: GameId,
    pub sides: ByColor<Contender>,
    /// What the teacher's side has as its result.
    pub decision: Option<Decision>,
    pub game: Game,
    /// Whether a move may be taken back, if the other agrees.
    is_friendly: bool,
    referee: Match,
    hand: Hand,
    /// What one side is told, until the next thing that is done.
    note: Option<(Color, GameNote)>,
    resigning: Option<Color>,
    reply: ComputersReply,
}

#[derive(Clone, Copy)]
enum GameNote {
    Refused(Refusal),
    NotYet,
    Declined,
}

enum ComputersReply {
    None,
    Due(Instant),
    Sought(Job<Option<Move>>),
}

/// The sides that one tablet plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reins {
    One(Color),
    /// It lies between two children.
    Both,
}

impl LiveGame {
    pub fn new(stored: &ClubGame, terms: &Terms, is_friendly: bool) -> LiveGame {
        LiveGame {
            id: stored.id,
            sides: stored.sides(),
            decision: stored.decision,
            game: stored.played.replay(terms),
            is_friendly,
            referee: Match::default(),
            hand: Hand::Empty,
            note: None,
            resigning: None,
            reply: ComputersReply::None,
        }
    }

    pub fn is_going(&self) -> bool {
        self.decision.is_none() && self.game.ending().is_none()
    }

    pub fn to_move(&self) -> Contender {
        self.sides[self.game.position().turn()]
    }

    pub fn plies(&self) -> usize {
        self.game.record.len() - 1
    }

    /// It is the same after a restart, so a move that was made meanwhile still arrives.
    fn turn(&self) -> u32 {
        (self.id.0 as u32) << PLY_BITS | self.plies() as u32 & ((1 << PLY_BITS) - 1)
    }

    /// The side for which a tablet acts now. Between two children, that is whoever has something to answer.
    fn acting(&self, reins: Reins) -> Color {
        match (reins, self.referee.offer()) {
            (Reins::One(color), _) => color,
            (Reins::Both, Some(offer)) => !offer.by,
            (Reins::Both, None) => self.game.position().turn(),
        }
    }

    pub fn act(&mut self, reins: Reins, turn: u32, act: Act, now: Instant) {
        let by = self.acting(reins);
        // A button is still meant if the other side has just moved. A tap on the board is not.
        let is_meant =
            if let Act::Press { .. } = act { turn >> PLY_BITS == self.turn() >> PLY_BITS } else { turn == self.turn() };
        self.referee.watch_flag(&mut self.game, now);
        if !is_meant || !self.is_going() {
            return;
        }
        self.note = None;
        let is_sure = self.resigning.take_if(|side| *side == by).is_some();
        let deed = match act {
            Act::Press { button: Button::Yes } if is_sure => Some(Deed::Resign),
            Act::Press { button: Button::Resign } => {
                self.resigning = Some(by);
                None
            }
            Act::Press { button: Button::Accept } => Some(Deed::Accept),
            Act::Press { button: Button::Decline } => Some(Deed::Decline),
            Act::Press { button } if let Some(deed) = self.deed_of(button, by) => Some(deed),
            _ => self.use_hand(reins, act).map(Deed::Move),
        };
        match deed {
            Some(deed @ Deed::Move(_)) => self.carry_out(deed, self.game.position().turn(), now),
            Some(deed) => self.carry_out(deed, by, now),
            None => {}
        }
    }

    /// What a button asks of the referee, if this side may ask that. The teacher has no way to answer an offer.
    fn deed_of(&self, button: Button, by: Color) -> Option<Deed> {
        let may_offer = self.sides[!by] != Contender::Teacher && self.game.position().drill().is_none();
        let deed = match button {
            Button::ClaimDraw => Deed::ClaimDraw,
            Button::OfferDraw if may_offer => Deed::Offer(OfferKind::Draw),
            Button::TakeBack if self.is_friendly => Deed::Offer(OfferKind::TakeBack),
            _ => return None,
        };
        self.referee.allows(deed, by, &self.game).then_some(deed)
    }

    fn use_hand(&mut self, reins: Reins, act: Act) -> Option<Move> {
        let position = *self.game.position();
        let turn = position.turn();
        if reins == Reins::One(!turn) {
            self.note = (!matches!(act, Act::Press { .. })).then_some((!turn, GameNote::NotYet));
            return None;
        }
        let reach = Reach { position: &position, movable: position.side(turn), always_queen: false };
        let gesture = match act {
            Act::Tap { square } => self.hand.click(square, reach),
            Act::Drag { from, to } => match self.hand.lift(from, reach) {
                Gesture::Selected(_) => self.hand.drop_on(to, reach)?,
                refused => refused,
            },
            Act::Press { button } => self.hand.promote(button.role()?)?,
            Act::Choose { .. } => return None,
        };
        match gesture {
            Gesture::Moved(mv, _) => return Some(mv),
            Gesture::Refused(Refusal::NoPiece { .. })
            | Gesture::Selected(_)
            | Gesture::PutDown
            | Gesture::AskedPromotion => {}
            Gesture::Refused(refusal) => self.note = Some((turn, GameNote::Refused(refusal))),
        }
        None
    }

    pub fn carry_out(&mut self, deed: Deed, by: Color, now: Instant) {
        if let Some(offer) = self.referee.offer_to(by).filter(|_| deed == Deed::Decline) {
            self.note = Some((offer.by, GameNote::Declined));
        }
        let before = self.game.tip();
        self.referee.act(deed, by, &mut self.game, now);
        if let (Deed::Offer(kind), Contender::Computer(_)) = (deed, self.sides[!by]) {
            let answer =
                if kind == OfferKind::Draw { Match::computers_answer(self.game.position(), !by) } else { Deed::Accept };
            self.carry_out(answer, !by, now);
        }
        if self.game.tip() != before {
            self.hand = Hand::Empty;
            self.note = None;
            self.reply = ComputersReply::None;
        }
    }

    /// Lets the clock run and the computer move, and says whether the tablets must be told. Nobody loses on time
    /// while their tablet sleeps.
    pub fn catch_up(&mut self, is_attended: bool, judges: &mut Judges, now: Instant) -> bool {
        let before = (self.game.tip(), self.game.clock.running());
        self.referee.watch_flag(&mut self.game, now);
        if self.is_going() {
            self.let_the_computer_play(judges, now);
        }
        if !is_attended || self.decision.is_some() {
            self.game.clock.stop(now);
        } else if self.game.clock.running().is_none() {
            self.game.run_clock(now);
        }
        before != (self.game.tip(), self.game.clock.running())
    }

    fn let_the_computer_play(&mut self, judges: &mut Judges, now: Instant) {
        let Contender::Computer(level) = self.to_move() else { return };
        let turn = self.game.position().turn();
        match &self.reply {
            ComputersReply::None => self.reply = ComputersReply::Due(now + REPLY_PAUSE),
            ComputersReply::Due(due) if *due <= now => {
                let clock = &self.game.clock;
                let request = MoveRequest {
                    computer: Computer::Level(level),
                    start: *self.game.record.start(),
                    line: self.game.record.line_to(self.game.tip()),
                    time: clock
                        .is_on()
                        .then(|| TimeLeft { remaining: clock.read(now)[turn], increment: clock.control().increment }),
                    seed: self.id.0.cast_unsigned(),
                };
                self.reply = ComputersReply::Sought(judges.start(move || own_move(&request)));
            }
            ComputersReply::Sought(job) if let Some(Some(mv)) = job.take() => self.carry_out(Deed::Move(mv), turn, now),
            ComputersReply::Due(_) | ComputersReply::Sought(_) => {}
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let reply = if let ComputersReply::Due(due) = self.reply { Some(due) } else { None };
        reply.into_iter().chain(self.game.clock.flag_fall(now)).min().filter(|_| self.is_going())
    }

    pub fn sight(&self, reins: Reins, faces: &ByColor<Face>, now: Instant) -> Sight {
        let position = self.game.position();
        let turn = position.turn();
        let own = if let Reins::One(color) = reins { Some(color) } else { None };
        // In that game, "left" and "down" must stay true.
        let is_upright = position.contest() == Some(Contest::CornerTheQueen);
        let mut scene = Scene::new(*position, own.filter(|_| !is_upright).unwrap_or(Color::White));
        scene.last_move = self.game.record.mv(self.game.tip());
        if is_upright {
            scene.stars = SquareSet::from(Square::A1) - position.occupied();
        }
        let seat = |color: Color| SeatSight {
            face: faces[color].clone(),
            color,
            is_to_move: color == turn && self.is_going(),
            time: self.game.clock.is_on().then(|| self.game.clock.read(now)[color]),
            is_running: self.game.clock.running() == Some(color),
        };
        let mut sight =
            Sight { turn: self.turn(), seats: Color::ALL.map(seat).into(), ..Sight::of(scene, Remark::default()) };
        if !self.is_going() {
            self.tell_the_end(own, faces, &mut sight);
            return sight;
        }

        let is_to_move = own != Some(!turn);
        sight.prompt = if own == Some(turn) {
            say!("tablet-your-turn")
        } else {
            say!("tablet-turn-of", name = &faces[turn].label)
        };
        self.tell_the_state(self.acting(reins), reins, faces, &mut sight);
        if is_to_move {
            sight.movable = position.side(turn);
            if let Hand::Holding(square) = self.hand {
                sight.scene.select(square);
            }
            sight.show_hand(self.hand);
        }
        sight
    }

    fn tell_the_state(&self, side: Color, reins: Reins, faces: &ByColor<Face>, sight: &mut Sight) {
        let allowed = |button: &Button| self.deed_of(*button, side).is_some();
        let draw = [Button::ClaimDraw, Button::OfferDraw].into_iter().find(allowed);
        sight.buttons =
            Some(Button::TakeBack).filter(allowed).into_iter().chain(draw).chain([Button::Resign]).collect();
        let note = self.note.filter(|&(told, _)| told == side || reins == Reins::Both).map(|(_, note)| note);
        sight.remark = match (self.referee.offer(), note) {
            _ if self.resigning == Some(side) => {
                sight.buttons = vec![Button::No, Button::Yes];
                Remark::wrong(say!("tablet-resign-question", name = &faces[side].label))
            }
            (_, Some(GameNote::Refused(refusal))) => {
                sight.scene.blame = refusal.blame();
                Remark::wrong(refusal.say())
            }
            (Some(Offer { kind, by, .. }), _) if by != side => {
                sight.buttons = vec![Button::Decline, Button::Accept];
                let name = &faces[by].label;
                Remark::plain(if kind == OfferKind::Draw {
                    say!("tablet-offers-draw", name = name)
                } else {
                    say!("tablet-asks-take-back", name = name)
                })
            }
            (_, Some(GameNote::NotYet)) => Remark::plain(say!("wait-for-turn", color = !side)),
            (Some(Offer { kind: OfferKind::Draw, .. }), _) => Remark::plain(say!("own-offer-draw")),
            (Some(_), _) => Remark::plain(say!("own-offer-take-back")),
            (None, Some(GameNote::Declined)) => Remark::plain(say!("tablet-declined")),
            (None, None) => Remark::plain(self.story()),
        };
    }

    /// The last move, or at first the aim of the game.
    fn story(&self) -> String {
        let tip = self.game.tip();
        let position = self.game.position();
        match (self.game.record.mv(tip), position.contest()) {
            (_, Some(contest)) if self.plies() <= 1 => practice::goal(Practice::Contest(contest)),
            (Some(mv), _) => sentences([play::moved(self.game.record.position_before(tip), mv), play::check(position)]),
            (None, _) => say!("tablet-move"),
        }
    }

    fn tell_the_end(&self, own: Option<Color>, faces: &ByColor<Face>, sight: &mut Sight) {
        let ending = self.game.ending();
        let on_the_board = ending.map(|ending| Decision::Played(ending.verdict()));
        let decision = self.decision.or(on_the_board);
        let cause =
            ending.filter(|_| decision == on_the_board).map_or_else(|| say!("tablet-teacher-decided"), play::ending);
        sight.prompt = match decision {
            Some(Decision::Played(GameResult::Win(winner)) | Decision::Forfeit(winner)) if own == Some(winner) => {
                say!("tablet-you-won")
            }
            Some(Decision::Played(GameResult::Win(winner)) | Decision::Forfeit(winner)) => {
                say!("has-won", name = &faces[winner].label)
            }
            Some(Decision::Played(GameResult::Draw)) => say!("tablet-drawn"),
            Some(Decision::LeftOut) | None => say!("tablet-game-stopped"),
        };
        let has_won = own.is_some_and(|own| decision == Some(Decision::Played(GameResult::Win(own))));
        sight.remark = if has_won { Remark::right(cause) } else { Remark::plain(cause) };
    }
}
