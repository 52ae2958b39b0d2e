//! The commands that make sense now, each with what it does. So a command is enabled and obeyed in one place, and
//! all others are ignored.

use std::any::Any;

use super::command::{Command, Kind};
use super::context::Context;

type Deed<Owner> = Box<dyn FnOnce(&mut Owner, &mut Context)>;

pub struct Offers<Owner: ?Sized>(Vec<Offer<Owner>>);

struct Offer<Owner: ?Sized> {
    command: Command,
    is_chosen: bool,
    deed: Deed<Owner>,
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
        self.0.push(Offer { command, is_chosen, deed: Box::new(deed) });
    }

    /// Switches that need nothing done but turning.
    pub fn add_switches(&mut self, switches: impl IntoIterator<Item = Command>) {
        switches.into_iter().for_each(|switch| self.add(switch, |_, _| {}));
    }

    /// Adds the offers of a part of the owner.
    pub fn include<Part: ?Sized + 'static>(
        &mut self,
        offers: Offers<Part>,
        part: impl Fn(&mut Owner) -> Option<&mut Part> + Copy + 'static,
    ) {
        for Offer { command, is_chosen, deed } in offers.0 {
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

impl<Owner: Any> Offers<Owner> {
    /// For a caller that does not know the owner's type.
    pub fn into_any(self) -> Offers<dyn Any> {
        let mut offers = Offers::<dyn Any>::new();
        offers.include(self, |owner| owner.downcast_mut());
        offers
    }
}
