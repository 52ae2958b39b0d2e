//! Name the square: the whole room against the clock.

use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;

use super::{FIND_IT, NAME_IT, NAMED, Pastime, START_AGAIN, START_RACE};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::offers::Offers;
use crate::app::parts::countdown::Countdown;
use crate::app::steps::{NEXT, PAUSE};
use crate::app::view::{Caption, Showing};
use crate::app::view::{Panel, SoloView};
use crate::rules::{Blame, Drawing, Ink, Position, Square};
use crate::store::Settings;
use crate::teach::practice::Solo;
use crate::text::say;

const LENGTH: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// A square has a ring, and the class calls out its name.
    Name,
    /// A name is shown, and a child points.
    Find,
}

pub struct Race {
    way: Way,
    /// The clock and the square that is asked for.
    run: Option<(Countdown, Square)>,
    score: u32,
    /// The first half of a typed name.
    file: Option<char>,
    caption: Caption,
}

impl Way {
    fn record(self, settings: &Settings) -> u32 {
        if self == Way::Name { settings.name_record } else { settings.find_record }
    }
}

impl Race {
    pub fn new() -> Race {
        Race::ready(Way::Name)
    }

    fn ready(way: Way) -> Race {
        let how = if way == Way::Name { say!("race-how-to-name") } else { say!("race-how-to-find") };
        Race { way, run: None, score: 0, file: None, caption: Caption::new(say!("race-ready")).with_detail(how) }
    }

    /// The square that is asked for, or `None` while the clock stands.
    fn asked(&self) -> Option<Square> {
        self.run.filter(|(clock, _)| clock.deadline().is_some()).map(|(_, square)| square)
    }

    fn question(&self) -> String {
        match (self.asked(), self.way) {
            (None, _) => say!("race-paused"),
            (Some(_), Way::Name) => say!("race-name"),
            (Some(square), Way::Find) => say!("race-find", square = square),
        }
    }

    fn start(&mut self, cx: &mut Context) {
        self.score = 0;
        self.ask(Countdown::start(cx.now, LENGTH), cx);
    }

    fn ask(&mut self, clock: Countdown, cx: &mut Context) {
        let next = Square::all().filter(|&square| Some(square) != self.asked()).choose(&mut cx.rng);
        self.run = next.map(|square| (clock, square));
        self.caption = Caption::new(self.question());
    }

    fn answer(&mut self, answer: Square, cx: &mut Context) {
        let Some(asked) = self.asked() else { return };
        let Some((clock, _)) = self.run else { return };
        if answer == asked {
            self.score += 1;
            self.ask(clock, cx);
            self.caption.detail = say!("race-was", square = asked);
        } else if self.way == Way::Name {
            self.caption = Caption::warning(self.question()).with_detail(say!("race-not-named", square = answer));
        } else {
            let caption = Caption::warning(self.question()).with_detail(say!("race-not-found", square = answer));
            self.caption = caption.blaming(Some(Blame::Square(answer)));
        }
    }

    fn toggle_pause(&mut self, now: Instant) {
        if let Some((clock, _)) = &mut self.run {
            clock.toggle_pause(now);
        }
        self.caption = Caption::new(self.question());
    }
}

impl Pastime for Race {
    fn showing(&self, cx: &Context) -> Showing {
        let score = say!("race-score", count = self.score);
        let clock = self.run.map(|(clock, _)| say!("race-standing", seconds = clock.view(LENGTH, cx.now).seconds_left));
        let time = clock.unwrap_or_else(|| say!("race-best", count = self.way.record(&cx.settings)));
        let (tally, standing) = match (self.way, self.asked()) {
            (Way::Find, Some(square)) => (square.to_string(), format!("{score}\n{time}")),
            _ => (self.score.to_string(), time),
        };
        let mut view = Showing::new(
            Position::empty(),
            &self.caption,
            Panel::Solo(SoloView { game: Solo::NameTheSquare, tally, standing }),
        );
        if self.way == Way::Name
            && let Some(square) = self.asked()
        {
            view.scene.selected = Some(square);
            view.scene.drawings.push(Drawing { from: square, to: square, ink: Ink::Blue });
        }
        view
    }

    fn offers(&self) -> Offers<Self> {
        let mut offers = Offers::<Race>::new();
        for (command, way) in [(NAME_IT, Way::Name), (FIND_IT, Way::Find)] {
            offers.add_choice(command, way == self.way, move |race, _| *race = Race::ready(way));
        }
        match (self.run, self.asked()) {
            (None, _) => {
                offers.add(START_RACE, Race::start);
                // After a race, one Page Down too many would wipe out the score that the class is waiting to see.
                offers.add_if(self.score == 0, NEXT, Race::start);
            }
            (Some(_), Some(square)) => {
                for command in [NAMED, NEXT] {
                    offers.add_if(self.way == Way::Name, command, move |race, cx| race.answer(square, cx));
                }
            }
            (Some(_), None) => offers.add(NEXT, |race, cx| race.toggle_pause(cx.now)),
        }
        offers.add_if(self.run.is_some(), PAUSE, |race, cx| race.toggle_pause(cx.now));
        offers.add_if(self.run.is_some(), START_AGAIN, |race, _| *race = Race::ready(race.way));
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if let (Touch::Click(square), Way::Find) = (touch, self.way) {
            self.answer(square, cx);
        }
    }

    fn caption(&mut self) -> &mut Caption {
        &mut self.caption
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        let earlier = self.file.replace(character);
        if self.way == Way::Name
            && let Some(file) = earlier
            && let Ok(square) = format!("{file}{character}").parse()
        {
            self.answer(square, cx);
        }
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.run?.0.next_tick(now)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let Some((_, square)) = self.run.take_if(|(clock, _)| clock.is_due(cx.now)) else { return };
        let way = self.way;
        let score = self.score;
        self.caption = Caption::success(say!("race-over", squares = score));
        if score > way.record(&cx.settings) {
            self.caption.detail = say!("race-record");
            cx.effects.push(Effect::Celebrate(square));
            cx.remember(move |settings| match way {
                Way::Name => settings.name_record = score,
                Way::Find => settings.find_record = score,
            });
        }
    }

    fn pause(&mut self, now: Instant) {
        if self.asked().is_some() {
            self.toggle_pause(now);
        }
    }
}
