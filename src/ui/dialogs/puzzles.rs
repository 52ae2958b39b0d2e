//! The choice of puzzles from a large file.

use gtk::prelude::*;

use super::form::Form;
use crate::app::Event;
use crate::app::event::FilesInput;
use crate::app::files::MOST_PUZZLES;
use crate::notation::{Choice, Ratings};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::widgets;

/// The themes that a school class meets, by lichess's names, easiest first.
const THEMES: [&str; 13] = [
    "mateIn1",
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "backRankMate",
    "discoveredAttack",
    "doubleCheck",
    "mateIn2",
    "trappedPiece",
    "promotion",
    "pawnEndgame",
    "opening",
];

pub fn show(parent: &gtk::Window, before: &Choice, sender: &Sender) {
    let form = Form::new(sender);
    let named = THEMES.iter().map(|&theme| say!("puzzle-theme-name", theme = theme));
    let mut titles = vec![say!("puzzles-any-theme")];
    titles.extend(named);
    titles.push(say!("puzzles-other"));
    let wanted = before.themes.join(", ");
    let listed = THEMES.iter().position(|&theme| theme == wanted).unwrap_or(THEMES.len());
    let theme = form.choice(&say!("puzzles-theme"), &titles, if wanted.is_empty() { 0 } else { listed + 1 });
    let other = form.text(&say!("puzzles-other-name"), &wanted);
    let is_other = |_: &glib::Binding, chosen: u32| Some(chosen as usize > THEMES.len());
    theme.bind_property("selected", &other, "visible").transform_to(is_other).sync_create().build();
    let [low, high] = before.ratings.as_ref().map_or([0, u16::MAX], Ratings::ends).map(f64::from);
    let lowest = form.number(&say!("puzzles-lowest"), 0.0..=4000.0, low);
    let highest = form.number(&say!("puzzles-highest"), 0.0..=4000.0, high);
    for rating in [&lowest, &highest] {
        rating.set_increments(100.0, 500.0);
    }
    form.note(widgets::paragraph(&say!("puzzles-ratings-hint"))).set_max_width_chars(28);
    let count = form.number(&say!("puzzles-count"), 1.0..=MOST_PUZZLES as f64, before.take.unwrap_or(1) as f64);
    form.present(parent, &say!("puzzles-title"), &say!("open"), move || {
        for field in [&lowest, &highest, &count] {
            field.update();
        }
        let themes = match (theme.selected() as usize).checked_sub(1).map(|index| THEMES.get(index)) {
            None => Vec::new(),
            Some(Some(&theme)) => vec![theme.into()],
            Some(None) if other.text().trim().is_empty() => return Err(say!("puzzles-no-name")),
            Some(None) => other.text().split(',').map(|theme| theme.trim().into()).collect(),
        };
        let ratings = Ratings::between(lowest.value() as u16, highest.value() as u16);
        let ratings = Some(ratings.ok_or_else(|| say!("puzzles-ratings-crossed"))?);
        Ok(Event::Files(FilesInput::Puzzles(Choice { themes, ratings, take: Some(count.value() as usize) })))
    });
}
