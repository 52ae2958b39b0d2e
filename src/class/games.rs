//! The round that is being played on tablets. The teacher's side decides who plays whom, and the room has the moves.

use std::collections::{BTreeMap, HashMap};
use std::time::Instant;

use super::judges::Judges;
use super::live_game::{LiveGame, Reins};
use super::protocol::{Act, Button, Remark, RemarkTone, Sight};
use super::seating::Seating;
use super::{BoardReport, Partner};
use crate::board::{Face, Scene};
use crate::game::{Deed, Ending};
use crate::rules::{ByColor, Color, Move, Position};
use crate::school::club::{ClubChange, Contender, PairingSystem, PlayedMoves, Round};
use crate::school::{GameId, PupilId};
use crate::teach::practice::Practice;
use crate::text::{practice, say};

#[derive(Default)]
pub struct LiveGames {
    games: Vec<LiveGame>,
    /// Each pupil's latest game, by its place among those.
    places: HashMap<PupilId, usize>,
    /// Those who solve tasks, since they have no partner.
    sitting_out: Vec<PupilId>,
    /// The start of the mini-game that the wall shows, which anyone may ask to play.
    offered: Option<Position>,
    wishes: BTreeMap<PupilId, Partner>,
    /// The games that the tablets must be shown anew, each with what is to be stored first.
    news: Vec<(ByColor<Contender>, Option<ClubChange>)>,
}

impl LiveGames {
    /// Takes the round as the teacher's side has it. A game that is known here keeps its moves.
    pub fn follow(&mut self, round: Option<&Round>) {
        let mut known: HashMap<GameId, LiveGame> = self.games.drain(..).map(|game| (game.id, game)).collect();
        self.places.clear();
        self.sitting_out.clear();
        let Some(round) = round else { return };
        for stored in &round.games {
            if stored.has(Contender::Nobody) {
                self.sitting_out.extend(stored.pupils());
                continue;
            }
            let is_friendly = round.system == PairingSystem::Friendly;
            let mut game = known.remove(&stored.id).unwrap_or_else(|| LiveGame::new(stored, &round.terms, is_friendly));
            game.sides = stored.sides();
            game.decision = stored.decision;
            for pupil in stored.pupils() {
                // After a corrected claim a pupil may have two games, and goes on with the one that has begun.
                let is_busy = self.game_of(pupil).is_some_and(|earlier| earlier.is_going() && earlier.plies() > 0);
                if !is_busy {
                    self.places.insert(pupil, self.games.len());
                }
                if game.is_going() {
                    self.wishes.remove(&pupil);
                }
            }
            self.games.push(game);
        }
    }

    pub fn offer(&mut self, start: Option<Position>) {
        if std::mem::replace(&mut self.offered, start) != start {
            self.wishes.clear();
        }
    }

    fn game_of(&self, pupil: PupilId) -> Option<&LiveGame> {
        self.games.get(*self.places.get(&pupil)?)
    }

    pub fn opponent_of(&self, pupil: PupilId) -> Option<PupilId> {
        let sides = self.game_of(pupil).filter(|game| game.is_going())?.sides;
        Color::ALL.into_iter().filter_map(|color| sides[color].pupil()).find(|&other| other != pupil)
    }

    pub fn is_playing(&self, pupil: PupilId) -> bool {
        self.game_of(pupil).is_some_and(LiveGame::is_going)
    }

    pub fn sits_out(&self, pupil: PupilId) -> bool {
        self.sitting_out.contains(&pupil) && !self.places.contains_key(&pupil)
    }

    pub fn has_something_for(&self, pupil: PupilId) -> bool {
        self.offered.is_some() || self.places.contains_key(&pupil)
    }

    pub fn act(&mut self, pupil: PupilId, turn: u32, act: Act, seating: &Seating, now: Instant) {
        if let Some(&place) = self.places.get(&pupil).filter(|_| self.is_playing(pupil)) {
            let reins = reins_of(pupil, &self.games[place], seating);
            self.change(place, seating, now, |game| {
                game.act(reins, turn, act, now);
                true
            });
        } else if let (Act::Press { button }, Some(_)) = (act, self.offered) {
            match button {
                Button::PlayComputer => self.wishes.insert(pupil, Partner::Computer),
                Button::PlayPartner => self.wishes.insert(pupil, Partner::Child),
                _ => self.wishes.remove(&pupil),
            };
        }
    }

    /// Makes the teacher's move, if the game still has so many plies.
    pub fn teachers_move(&mut self, id: GameId, plies: usize, mv: Move, seating: &Seating, now: Instant) {
        let is_meant = |game: &LiveGame| {
            game.id == id && game.plies() == plies && game.is_going() && game.to_move() == Contender::Teacher
        };
        if let Some(place) = self.games.iter().position(is_meant) {
            self.change(place, seating, now, |game| {
                game.carry_out(Deed::Move(mv), game.game.position().turn(), now);
                true
            });
        }
    }

    pub fn catch_up(&mut self, seating: &Seating, judges: &mut Judges, now: Instant) {
        for place in 0..self.games.len() {
            let game = &self.games[place];
            if game.game.clock.is_on() || matches!(game.to_move(), Contender::Computer(_)) {
                let is_attended = is_attended(game, seating);
                self.change(place, seating, now, |game| game.catch_up(is_attended, judges, now));
            }
        }
    }

    /// Does something to a game, which says whether the tablets must be told.
    fn change(&mut self, place: usize, seating: &Seating, now: Instant, change: impl FnOnce(&mut LiveGame) -> bool) {
        let live = &mut self.games[place];
        let before = (live.plies(), live.game.declared());
        let is_news = change(live);
        let moved = (before != (live.plies(), live.game.declared())).then(|| ClubChange::Moved {
            game: live.id,
            played: PlayedMoves::of(&live.game, now),
            result: live.game.ending().map(Ending::verdict),
            claims: ByColor::from_fn(|color| Some(seating.sitter_of(live.sides[color].pupil()?)?.claim)),
        });
        if is_news || moved.is_some() {
            self.news.push((live.sides, moved));
        }
    }

    pub fn take_news(&mut self) -> Vec<(ByColor<Contender>, Option<ClubChange>)> {
        std::mem::take(&mut self.news)
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.games.iter().filter_map(|game| game.wake_at(now)).min()
    }

    pub fn sight(&self, pupil: PupilId, seating: &Seating, now: Instant) -> Option<Sight> {
        let of_game = self.game_of(pupil).map(|game| {
            let face = |color| Face::of(game.sides[color], |pupil| seating.animal_of(pupil).map(Face::of_animal));
            let faces = ByColor::from_fn(face);
            let reins = reins_of(pupil, game, seating);
            let mut sight = game.sight(reins, &faces, now);
            let turn = game.game.position().turn();
            let is_away = |other: PupilId| other != pupil && !seating.is_connected(other);
            if game.is_going()
                && reins == Reins::One(!turn)
                && sight.remark.tone == RemarkTone::Plain
                && game.to_move().pupil().is_some_and(is_away)
            {
                sight.remark = Remark::plain(say!("tablet-partner-away", name = &faces[turn].label));
            }
            sight
        });
        let Some(start) = self.offered.filter(|_| !self.is_playing(pupil)) else { return of_game };
        let contest = start.contest().map_or(Practice::Chess, Practice::Contest);
        let mut sight = of_game.unwrap_or_else(|| Sight {
            prompt: practice::title(contest),
            ..Sight::of(Scene::new(start, Color::White), Remark::plain(practice::goal(contest)))
        });
        sight.buttons = vec![Button::PlayPartner, Button::PlayComputer];
        if self.wishes.get(&pupil) == Some(&Partner::Child) {
            sight.remark = Remark::plain(say!("tablet-looking-for-partner"));
            sight.buttons = vec![Button::PlayComputer];
        }
        Some(sight)
    }

    pub fn boards(&self) -> Vec<BoardReport> {
        let report = |LiveGame { id, game, .. }: &LiveGame| BoardReport {
            game: *id,
            position: *game.position(),
            last_move: game.record.mv(game.tip()),
            plies: game.record.len() - 1,
            ending: game.ending(),
        };
        self.games.iter().map(report).collect()
    }

    pub fn wishes(&self) -> Vec<(PupilId, Partner)> {
        self.wishes.iter().map(|(&pupil, &partner)| (pupil, partner)).collect()
    }
}

/// A tablet plays for both children if the other is on it too, or has none.
fn reins_of(pupil: PupilId, game: &LiveGame, seating: &Seating) -> Reins {
    let own = if game.sides[Color::White] == Contender::Pupil(pupil) { Color::White } else { Color::Black };
    match game.sides[!own] {
        Contender::Pupil(other) if seating.has_no_other_tablet(other, pupil) => Reins::Both,
        _ => Reins::One(own),
    }
}

/// Whether the side to move can do so.
fn is_attended(game: &LiveGame, seating: &Seating) -> bool {
    let other = game.sides[!game.game.position().turn()].pupil();
    match game.to_move() {
        Contender::Pupil(pupil) if seating.sitter_of(pupil).is_some() => seating.is_connected(pupil),
        Contender::Pupil(_) => other.is_some_and(|other| seating.is_connected(other)),
        Contender::Computer(_) => true,
        // The teacher has many boards.
        Contender::Teacher | Contender::Nobody | Contender::Former => false,
    }
}
