//! The commands that make sense now, each with what it does. So a command is enabled and obeyed in one place, and
//! all others are ignored.

use super::command::{Command, Kind};
use super::context::Context;

type Obedience<Owner> = Box<dyn FnOnce(&mut Owner, &mut Context)>;

pub struct Offers<Owner: ?Sized>(Vec<Offered<Owner>>);

struct Offered<Owner: ?Sized> {
    command: Command,
    is_chosen: bool,
    deed: Obedience<Owner>,
}

impl<Owner: ?Sized + 'static> Offers<Owner> {
    pub fn new() -> Self {
        Offers(Vec::new())
    }

    /// A switch has been turned by the time that its deed runs.
    pub fn add(&mut self, command: Command, deed: impl FnOnce(&mut Owner, &mut Context) + 'static) {
        self.add_choice(command, false, deed);
    }

    pub fn add_if(&mut self, applies: bool, command: Command, deed: impl FnOnce(&mut Owner, &mut Context) + 'static) {
        if applies {
            self.add(command, deed);
        }
    }

    pub fn add_choice(
        &mut self,
        command: Command,
        is_chosen: bool,
        deed: impl FnOnce(&mut Owner, &mut Context) + 'static,
    ) {
        self.0.push(Offered { command, is_chosen, deed: Box::new(deed) });
    }

    /// Switches that need nothing done but turning.
    pub fn add_switches(&mut self, switches: impl IntoIterator<Item = Command>) {
        for switch in switches {
            self.add(switch, |_, _| {});
        }
    }

    /// Adds the offers of a part of the owner.
    pub fn include<Part: ?Sized + 'static>(
        &mut self,
        offers: Offers<Part>,
        part: impl Fn(&mut Owner) -> Option<&mut Part> + Copy + 'static,
    ) {
        for Offered { command, is_chosen, deed } in offers.0 {
            self.add_choice(command, is_chosen, move |owner, cx| {
                if let Some(part) = part(owner) {
                    deed(part, cx);
                }
            });
        }
    }

    /// Each command, and whether it is on.
    pub fn listed(&self, cx: &Context) -> Vec<(Command, bool)> {
        self.0.iter().map(|offer| (offer.command, offer.is_chosen || cx.is_on(offer.command))).collect()
    }

    pub fn obey(self, command: Command, owner: &mut Owner, cx: &mut Context) {
        let Some(offer) = self.0.into_iter().find(|offer| offer.command == command) else { return };
        if matches!(command.kind, Kind::Switch | Kind::Setting) {
            cx.set(command, !cx.is_on(command));
        }
        (offer.deed)(owner, cx);
    }
}
