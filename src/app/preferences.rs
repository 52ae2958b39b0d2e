//! What the app remembers between runs, in the words of the settings file.

use super::context::Context;
use super::{Effect, GameSetup, Player, Switch};
use crate::rules::{ByColor, Color, Rules};
use crate::store::Settings;

/// The switches that last, by their stored names. The demo's own do not, so that a plain start is always the same.
const STORED: [(Switch, &str); 6] = [
    (Switch::TouchMove, "touch-move"),
    (Switch::NoTakeBacks, "no-take-backs"),
    (Switch::AlwaysQueen, "always-queen"),
    (Switch::LongForm, "long-form"),
    (Switch::HideScore, "hide-score"),
    (Switch::HideMoves, "hide-moves"),
];

impl Context {
    pub(super) fn restore_switches(&mut self) {
        for (switch, name) in STORED {
            self.switches.set(switch, self.settings.options.iter().any(|option| option == name));
        }
    }

    pub fn remember_switches(&mut self) {
        let options = STORED.iter().filter(|(switch, _)| self.is_on(*switch)).map(|&(_, name)| name.into()).collect();
        self.remember(|settings| settings.options = options);
    }

    /// The kind of game that was last chosen.
    pub fn setup(&self) -> GameSetup {
        let settings = &self.settings;
        GameSetup {
            players: ByColor::from_fn(|color| {
                color.pick(&settings.white, &settings.black).parse().unwrap_or(Player::Human)
            }),
            rules: Rules::beginner_if(settings.beginner_rules),
            control: settings.clock.parse().unwrap_or_default(),
            clock_on: settings.clock_on,
        }
    }

    pub fn remember_setup(&mut self, setup: &GameSetup) {
        self.remember(|settings| {
            [settings.white, settings.black] = Color::ALL.map(|color| setup.players[color].to_string());
            settings.beginner_rules = setup.rules == Rules::Beginner;
            (settings.clock, settings.clock_on) = (setup.control.to_string(), setup.clock_on);
        });
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.effects.push(Effect::SaveSettings(Box::new(self.settings.clone())));
        }
    }
}
