//! The commands of a round.

use super::setup::{MOST_MINUTES, STEP_IN_MINUTES, start_of};
use super::{PlayFocus, PlayIntent, PlayRequest, PlaySight, PlayStep, Playtime};
use crate::app::class::commands::*;
use crate::app::context::Context;
use crate::app::event::GameChoice;
use crate::app::offers::Offers;
use crate::app::steps::ESCAPE;
use crate::app::view::Caption;
use crate::rules::{Color, Rules};
use crate::school::club::{ClubChange, Finishers, OddChild, PairingSystem};
use crate::school::pairing::Repeats;
use crate::text::{play, say};

const SYSTEMS: [(crate::app::Command, PairingSystem); 4] = [
    (LADDER, PairingSystem::Ladder),
    (SWISS, PairingSystem::Swiss),
    (ALL_PLAY_ALL, PairingSystem::AllPlayAll),
    (SIMUL, PairingSystem::Simul),
];

impl Playtime {
    /// Whether the teacher has paired the class, and not just let it choose its games.
    pub fn is_paired(&self) -> bool {
        self.round().is_some_and(|round| round.system != PairingSystem::Friendly)
    }

    pub fn offers_in_every_tab(&self, cx: &Context) -> Offers<Playtime> {
        let mut offers = Offers::<Playtime>::new();
        let is_for_one = cx.seen.game.is_some_and(|game| start_of(game).is_none());
        offers.add_if((cx.group().is_some() || cx.has_class) && !is_for_one, PAIR_FOR_THIS, Playtime::bring_the_board);
        offers.add_if(cx.has_class && self.round().is_some(), COLLECT, |this, _| this.intend(PlayIntent::EndRound));
        offers
    }

    fn bring_the_board(&mut self, cx: &mut Context) {
        let shown = cx.seen.scene.position;
        let start = match cx.seen.game.and_then(start_of) {
            Some(start) => start,
            None if shown.mini_game().is_some() => shown,
            None => {
                let board = shown.with_rules(Rules::Fide);
                let turns =
                    [if cx.seen.is_turn_open { Color::White } else { board.turn() }, !board.turn(), board.turn()];
                let mut boards =
                    turns.into_iter().map(|turn| if turn == board.turn() { board } else { board.with_turn(turn) });
                boards.find(|board| board.setup_faults().is_empty()).unwrap_or(board)
            }
        };
        let fault = play::setup_faults(&start).filter(|_| start.mini_game().is_none());
        let is_over = start.finish().is_some()
            || !start.has_legal_move()
            || start.mini_game().is_none() && start.outcome().is_some();
        if let Some(reason) = fault.or(is_over.then(|| say!("game-over"))) {
            cx.say(Caption::warning(say!("cannot-start")).with_detail(reason));
            return;
        }
        self.next.brought = Some(start);
        self.next.game = GameChoice::Brought;
        self.sight = PlaySight::Pairs;
        self.turn_to(PlayFocus::None);
        if self.is_paired() {
            self.intend(PlayIntent::EndRound);
        }
    }

    pub fn offer_to_pair(&self) -> Offers<Playtime> {
        let mut offers = Offers::<Playtime>::new();
        let is_idle = matches!(self.step, PlayStep::Idle) && self.club().is_some();
        let command = if self.is_paired() { NEXT_ROUND } else { PAIR };
        offers.add_if(is_idle, command, |this, _| this.intend(PlayIntent::Pair(Repeats::Never)));
        offers
    }

    pub fn offer_the_games(&self, cx: &Context) -> Offers<Playtime> {
        let mut offers = self.offer_to_pair();
        offers.add_switches([FIRST_NAMES, ONE_GAME_EACH]);
        offers.add_if(!matches!(self.focus, PlayFocus::None), ESCAPE, |this, _| this.focus = PlayFocus::None);
        offers.add_if(matches!(self.step, PlayStep::GoingOver(_)), ESCAPE, |this, _| this.step = PlayStep::Idle);
        let has_games = self.club().is_some_and(|club| club.own_rounds().next().is_some());
        for (command, sight, applies) in [
            (SHOW_PAIRS, PlaySight::Pairs, has_games),
            (SHOW_BOARDS, PlaySight::Boards, cx.has_class && self.round().is_some()),
            (SHOW_ALL_GAMES, PlaySight::AllGames, has_games),
        ] {
            if applies {
                offers.add_choice(command, self.sight == sight, move |this, _| {
                    this.sight = sight;
                    this.turn_to(PlayFocus::None);
                });
            }
        }
        let has_moves = self.club().is_some_and(|club| {
            let chess =
                club.own_rounds().filter(|round| club.is_today(round) && round.terms.start.mini_game().is_none());
            chess.flat_map(|round| &round.games).any(|game| self.has_begun(game))
        });
        offers.add_if(cx.has_class && has_moves && matches!(self.step, PlayStep::Idle), GO_OVER_GAMES, |this, _| {
            this.intend(PlayIntent::GoOver);
        });
        if self.round().is_some() {
            self.offer_the_round(&mut offers);
        } else {
            self.offer_the_setup(&mut offers);
        }
        self.offer_files(&mut offers);
        offers
    }

    fn offer_the_setup(&self, offers: &mut Offers<Playtime>) {
        for (command, system) in SYSTEMS {
            offers.add_choice(command, self.next.system == system, move |this, _| {
                this.next.system = system;
                this.next.is_afresh = false;
            });
        }
        let odd_choices = [
            (ODD_PLAYS_TEACHER, OddChild::PlaysTeacher),
            (ODD_PLAYS_COMPUTER, OddChild::PlaysComputer),
            (ODD_SOLVES_TASKS, OddChild::SolvesTasks),
        ];
        for (command, odd_child) in odd_choices {
            offers
                .add_choice(command, self.next.odd_child == odd_child, move |this, _| this.next.odd_child = odd_child);
        }
        offers.add_if(self.next.minutes < MOST_MINUTES, MORE_TIME, |this, _| this.next.minutes += STEP_IN_MINUTES);
        offers.add_if(self.next.minutes > STEP_IN_MINUTES, LESS_TIME, |this, _| this.next.minutes -= STEP_IN_MINUTES);
        let has_begun =
            self.next.system.has_standings() && self.club().is_some_and(|club| self.next.round_number(club) > 1);
        offers.add_if(has_begun, NEW_TOURNAMENT, |this, _| this.focus = PlayFocus::NewTournament);
    }

    fn offer_the_round(&self, offers: &mut Offers<Playtime>) {
        let Some(round) = self.round() else { return };
        let (id, ends) = (round.id, round.ends);
        offers.add(END_ROUND, |this, _| this.intend(PlayIntent::EndRound));
        for (command, minutes) in [(MORE_TIME, i64::from(STEP_IN_MINUTES)), (LESS_TIME, -i64::from(STEP_IN_MINUTES))] {
            offers.add(command, move |this, cx| {
                if let Some(now) = this.records.now(cx) {
                    let wanted = ends.max(now).plus_minutes(minutes);
                    this.records
                        .change(ClubChange::Timed(id, wanted.clamp(now, now.plus_minutes(MOST_MINUTES.into()))), cx);
                    this.requests.push(PlayRequest::ShowGames);
                }
            });
        }
        let is_untouched = round.games.iter().all(|game| game.decision.is_none() && !self.has_begun(game));
        offers.add_if(is_untouched, UNDO_PAIRING, move |this, cx| {
            this.records.change(ClubChange::Unpaired(id), cx);
            this.turn_to(PlayFocus::None);
        });
        offers.add_if(round.system.has_standings() && self.waiting().len() >= 2, PAIR_WAITING, |this, cx| {
            this.look_for_games(Finishers::PlayAgain(Repeats::IfNeedBe), cx);
        });
    }

    pub fn offer_the_standings(&self) -> Offers<Playtime> {
        let mut offers = Offers::<Playtime>::new();
        offers.add_switches([FIRST_NAMES]);
        for (command, system) in SYSTEMS.into_iter().filter(|(_, system)| system.has_standings()) {
            offers.add_choice(command, self.ranked_system() == system, move |this, _| this.table_of = Some(system));
        }
        self.offer_files(&mut offers);
        offers
    }
}
