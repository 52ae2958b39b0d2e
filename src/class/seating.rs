//! Who sits at which tablet. A pupil has one seat at a time, and a few pupils may take turns on one tablet.

use std::collections::HashSet;
use std::net::IpAddr;

use super::device::{Connection, Device};
use super::lobby::{Lobby, LobbySight};
use super::protocol::{Act, Button, Farewell};
use super::{Entrance, Newcomer, Really, SeatReport, Ticket};
use crate::net::limit::oldest_of_the_busiest;
use crate::school::{Animal, ClaimId, Entry, Gathering, MOST_PUPILS, MOST_WITH_ARCHIVED, PupilId, SeatClaim};

/// More than there are pupils, so a tablet with no claim can always make room.
const MOST_DEVICES: usize = 300;
const MOST_ON_A_TABLET: usize = 3;

pub struct Seating {
    pub gathering: Gathering,
    pub devices: Vec<Device>,
    /// What is to be stored, and who is to be sent away. The room takes both.
    pub entries: Vec<Entry>,
    pub farewells: Vec<(Connection, Farewell)>,
    entrance: Entrance,
    /// The claims under which something has been done.
    worked: HashSet<ClaimId>,
    /// The claims as they were last stored.
    stored: Vec<SeatClaim>,
    tickets: u32,
}

/// One pupil, under the claim that their tablet has on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sitter {
    pub pupil: PupilId,
    pub claim: ClaimId,
}

impl Sitter {
    fn of(claim: &SeatClaim) -> Sitter {
        Sitter { pupil: claim.pupil, claim: claim.id }
    }
}

impl Seating {
    pub fn new(gathering: Gathering) -> Seating {
        Seating {
            // Nobody knows any more what was done under the claims from before a crash.
            worked: gathering.claims.iter().map(|claim| claim.id).collect(),
            gathering,
            devices: Vec::new(),
            entries: Vec::new(),
            farewells: Vec::new(),
            entrance: Entrance::Free,
            stored: Vec::new(),
            tickets: 0,
        }
    }

    /// Gives the tablets to another group. Nothing of the last one stays on them.
    pub fn change_group(&mut self, gathering: Gathering) {
        self.gathering = gathering;
        self.entrance = Entrance::Free;
        self.stored.clear();
        self.devices.retain(|device| device.connection.is_some());
        for at in 0..self.devices.len() {
            self.receive(at);
        }
    }

    /// The claims, if they have changed since they were last stored.
    pub fn changed_claims(&mut self) -> Option<Entry> {
        if self.stored == self.gathering.claims {
            return None;
        }
        self.stored.clone_from(&self.gathering.claims);
        // Those who are choosing see which animals are taken.
        for device in self.devices.iter_mut().filter(|device| device.lobby.is_some()) {
            device.is_behind = true;
        }
        Some(Entry::Seated(self.stored.clone()))
    }

    pub fn device_on(&self, connection: Connection) -> Option<usize> {
        self.devices.iter().position(|device| device.connection == Some(connection))
    }

    pub fn device_of(&self, pupil: PupilId) -> Option<usize> {
        self.device_with(&self.claim_of(pupil)?.seat)
    }

    fn device_with(&self, seat: &str) -> Option<usize> {
        self.devices.iter().position(|device| device.seat == seat)
    }

    fn claim_of(&self, pupil: PupilId) -> Option<&SeatClaim> {
        self.gathering.claims.iter().find(|claim| claim.pupil == pupil)
    }

    fn claims_on(&self, at: usize) -> impl Iterator<Item = &SeatClaim> {
        self.gathering.claims.iter().filter(move |claim| claim.seat == self.devices[at].seat)
    }

    pub fn sitter_of(&self, pupil: PupilId) -> Option<Sitter> {
        self.claim_of(pupil).map(Sitter::of)
    }

    /// Whether a pupil has no tablet, or only the one that their partner has.
    pub fn has_no_other_tablet(&self, pupil: PupilId, partner: PupilId) -> bool {
        self.claim_of(pupil).is_none_or(|own| self.claim_of(partner).is_some_and(|theirs| theirs.seat == own.seat))
    }

    pub fn is_connected(&self, pupil: PupilId) -> bool {
        self.device_of(pupil).is_some_and(|at| self.devices[at].connection.is_some())
    }

    pub fn animal_of(&self, pupil: PupilId) -> Option<Animal> {
        self.gathering.pupils.iter().find(|(id, _)| *id == pupil).map(|&(_, animal)| animal)
    }

    /// The pupil who is at work on a tablet.
    pub fn sitter(&self, at: usize) -> Option<Sitter> {
        self.claims_on(at).find(|claim| claim.has_the_turn).filter(|_| self.devices[at].lobby.is_none()).map(Sitter::of)
    }

    pub fn note_work(&mut self, Sitter { pupil, claim }: Sitter) {
        if self.worked.insert(claim) {
            self.entries.push(Entry::Present(pupil, Some(claim)));
        }
    }

    pub fn join(&mut self, connection: Connection, seat: String, address: IpAddr) {
        let known = self.device_with(&seat);
        let at = known.unwrap_or_else(|| {
            self.make_room_for_a_device();
            self.devices.push(Device::new(seat, address));
            self.devices.len() - 1
        });
        let device = &mut self.devices[at];
        device.address = address;
        device.is_behind = true;
        if let Some(earlier) = device.connection.replace(connection) {
            self.farewells.push((earlier, Farewell::Elsewhere));
        }
        if self.devices[at].lobby.is_none() && self.sitter(at).is_none() {
            self.receive(at);
        }
    }

    fn make_room_for_a_device(&mut self) {
        if self.devices.len() < MOST_DEVICES {
            return;
        }
        let unclaimed: Vec<usize> = (0..self.devices.len()).filter(|&at| self.claims_on(at).next().is_none()).collect();
        let gone = unclaimed.iter().position(|&at| self.devices[at].connection.is_none());
        let busiest = || oldest_of_the_busiest(unclaimed.iter().map(|&at| self.devices[at].address));
        if let Some(place) = gone.or_else(busiest) {
            self.dismiss(unclaimed[place], Farewell::Full);
            self.devices.remove(unclaimed[place]);
        }
    }

    fn dismiss(&mut self, at: usize, why: Farewell) {
        self.devices[at].lobby = None;
        if let Some(connection) = self.devices[at].connection.take() {
            self.farewells.push((connection, why));
        }
    }

    /// Receives a tablet on which nobody has the turn.
    fn receive(&mut self, at: usize) {
        if !self.gathering.is_of_visitors {
            self.devices[at].go_to(Some(Lobby::Choosing));
            return;
        }
        // A visitor is known only by their tab, so a second tab on one device would be a second answer. The teacher's
        // own computer may have as many as it likes.
        let address = self.devices[at].address;
        let is_second_tab = !address.is_loopback() && self.visitors_at(address).any(|it| self.is_connected(it));
        if self.entrance == Entrance::ByNod && is_second_tab {
            self.make_wait(at, None);
        } else {
            self.admit_visitor(at);
        }
    }

    fn visitors_at(&self, address: IpAddr) -> impl Iterator<Item = PupilId> {
        let devices = (0..self.devices.len()).filter(move |&at| self.devices[at].address == address);
        devices.flat_map(|at| self.claims_on(at)).map(|claim| claim.pupil)
    }

    fn admit_visitor(&mut self, at: usize) {
        if self.gathering.claims.len() >= MOST_PUPILS
            && let Some(pupil) = self.visitor_to_make_room_for(self.devices[at].address)
        {
            self.free(pupil);
        }
        if self.gathering.claims.len() >= MOST_PUPILS || self.gathering.pupils.len() >= MOST_WITH_ARCHIVED {
            self.dismiss(at, Farewell::Full);
            return;
        }
        let pupil = PupilId::random();
        let animal = self.gathering.pupils.iter().map(|(_, animal)| Animal(animal.0.saturating_add(1))).max();
        let animal = animal.unwrap_or(Animal(0));
        self.gathering.pupils.push((pupil, animal));
        self.entries.push(Entry::Visitor(self.gathering.group, pupil, animal));
        self.seat(at, pupil);
    }

    /// In a full class, one who has gone and left nothing behind makes room, or else one of many tabs on another device.
    fn visitor_to_make_room_for(&self, newcomer: IpAddr) -> Option<PupilId> {
        let mut claims = self.gathering.claims.iter();
        if let Some(idle) = claims.find(|claim| !self.worked.contains(&claim.id) && !self.is_connected(claim.pupil)) {
            return Some(idle.pupil);
        }
        let busiest = self.devices[oldest_of_the_busiest(self.devices.iter().map(|device| device.address))?].address;
        let has_more = self.visitors_at(busiest).count() > self.visitors_at(newcomer).count() + 1;
        self.visitors_at(busiest).last().filter(|_| has_more)
    }

    fn make_wait(&mut self, at: usize, pupil: Option<PupilId>) {
        // Only the latest of those who ask for one animal waits, so twelve tabs are one question to the teacher.
        for other in &mut self.devices {
            if matches!(other.lobby, Some(Lobby::Waiting(_, wanted)) if wanted.is_some() && wanted == pupil) {
                other.go_to(Some(Lobby::Choosing));
            }
        }
        self.tickets = self.tickets.wrapping_add(1);
        self.devices[at].go_to(Some(Lobby::Waiting(Ticket(self.tickets), pupil)));
    }

    /// Gives a pupil the turn on this tablet, and takes them off any other.
    fn seat(&mut self, at: usize, pupil: PupilId) {
        let seat = self.devices[at].seat.clone();
        if self.claim_of(pupil).is_none_or(|claim| claim.seat != seat) {
            self.free(pupil);
            let id = ClaimId::random();
            self.gathering.claims.push(SeatClaim { id, pupil, seat: seat.clone(), has_the_turn: true });
            if self.entrance == Entrance::ByNod {
                self.entries.push(Entry::Present(pupil, Some(id)));
            }
        }
        for claim in self.gathering.claims.iter_mut().filter(|claim| claim.seat == seat) {
            claim.has_the_turn = claim.pupil == pupil;
        }
        self.devices[at].go_to(None);
    }

    /// Takes a pupil's tablet from them.
    pub fn free(&mut self, pupil: PupilId) {
        let device = self.device_of(pupil).filter(|&at| self.sitter(at).is_some_and(|it| it.pupil == pupil));
        self.gathering.claims.retain(|claim| claim.pupil != pupil);
        match device {
            Some(at) if self.gathering.is_of_visitors => self.dismiss(at, Farewell::Removed),
            Some(at) => self.devices[at].go_to(Some(Lobby::Choosing)),
            None => {}
        }
    }

    /// Takes an act of a tablet that is in the lobby, or that wants to go there.
    pub fn act(&mut self, at: usize, act: Act) {
        let pressed = if let Act::Press { button } = act { Some(button) } else { None };
        match (self.devices[at].lobby, act, pressed) {
            _ if self.gathering.is_of_visitors => {}
            (None, _, Some(Button::Switch)) | (Some(_), _, Some(Button::No)) => {
                self.devices[at].go_to(Some(Lobby::Choosing));
            }
            (Some(Lobby::Choosing | Lobby::TurnedAway | Lobby::Crowded), Act::Choose { animal }, _) => {
                if let Some(&(pupil, _)) = self.gathering.pupils.iter().find(|(_, own)| *own == animal) {
                    self.devices[at].go_to(Some(Lobby::Confirming(pupil)));
                }
            }
            (Some(Lobby::Confirming(pupil)), _, Some(Button::Yes)) => self.claim(at, pupil),
            (Some(_), _, Some(Button::NotMe)) => {
                if let Some(Sitter { pupil, claim }) = self.undoable(at) {
                    self.entries.push(Entry::Mistaken { claim, claimed: pupil, really: None });
                    self.free(pupil);
                }
            }
            _ => {}
        }
    }

    fn undoable(&self, at: usize) -> Option<Sitter> {
        self.claims_on(at).find(|claim| claim.has_the_turn && !self.worked.contains(&claim.id)).map(Sitter::of)
    }

    fn claim(&mut self, at: usize, pupil: PupilId) {
        if self.claims_on(at).any(|claim| claim.pupil == pupil) {
            self.seat(at, pupil);
        } else if self.claims_on(at).count() >= MOST_ON_A_TABLET {
            self.devices[at].go_to(Some(Lobby::Crowded));
        } else if self.entrance == Entrance::ByNod || self.is_connected(pupil) {
            self.make_wait(at, Some(pupil));
        } else {
            self.seat(at, pupil);
        }
    }

    pub fn set_entrance(&mut self, entrance: Entrance) {
        self.entrance = entrance;
        match entrance {
            Entrance::Free => {
                let plain = self.waiting().into_iter().filter(|newcomer| !newcomer.is_in_already);
                self.let_in(&Vec::from_iter(plain.map(|newcomer| newcomer.ticket)));
            }
            Entrance::ByNod => {
                self.entries.extend(self.gathering.claims.iter().map(|it| Entry::Present(it.pupil, Some(it.id))));
            }
        }
    }

    fn holder_of(&self, ticket: Ticket) -> Option<(usize, Option<PupilId>)> {
        self.devices.iter().enumerate().find_map(|(at, device)| match device.lobby {
            Some(Lobby::Waiting(held, pupil)) if held == ticket => Some((at, pupil)),
            _ => None,
        })
    }

    pub fn let_in(&mut self, tickets: &[Ticket]) {
        for &ticket in tickets {
            match self.holder_of(ticket) {
                Some((at, Some(pupil))) => self.seat(at, pupil),
                Some((at, None)) => self.admit_visitor(at),
                None => {}
            }
        }
    }

    pub fn turn_away(&mut self, tickets: &[Ticket]) {
        for &ticket in tickets {
            match self.holder_of(ticket) {
                Some((at, Some(_))) => self.devices[at].go_to(Some(Lobby::TurnedAway)),
                Some((at, None)) => self.dismiss(at, Farewell::Removed),
                None => {}
            }
        }
    }

    /// Takes the group's pupils as they are now, and gives those who have left it.
    pub fn set_roster(&mut self, pupils: Vec<(PupilId, Animal)>) -> Vec<PupilId> {
        let earlier = std::mem::replace(&mut self.gathering.pupils, pupils);
        let gone: Vec<PupilId> = earlier.iter().map(|it| it.0).filter(|&it| self.animal_of(it).is_none()).collect();
        for &pupil in &gone {
            self.free(pupil);
        }
        for device in &mut self.devices {
            if let Some(Lobby::Confirming(pupil) | Lobby::Waiting(_, Some(pupil))) = device.lobby
                && gone.contains(&pupil)
            {
                device.go_to(Some(Lobby::Choosing));
            }
        }
        gone
    }

    /// Corrects a wrong claim. It gives each claim that was wrong, with the pupil whose work it really is.
    pub fn correct(&mut self, claimed: PupilId, really: Really) -> Vec<(Sitter, Option<PupilId>)> {
        let Some(wrong) = self.claim_of(claimed).map(Sitter::of) else { return Vec::new() };
        let corrections = match really {
            Really::Nobody => vec![(wrong, None)],
            Really::Pupil(other) | Really::SwappedWith(other)
                if other == claimed || self.animal_of(other).is_none() =>
            {
                Vec::new()
            }
            Really::SwappedWith(other) if let Some(theirs) = self.claim_of(other).map(Sitter::of) => {
                vec![(wrong, Some(other)), (theirs, Some(claimed))]
            }
            Really::Pupil(other) | Really::SwappedWith(other) => {
                self.free(other);
                vec![(wrong, Some(other))]
            }
        };
        for &(Sitter { pupil, claim }, really) in &corrections {
            self.entries.push(Entry::Mistaken { claim, claimed: pupil, really });
            match (really, self.gathering.claims.iter_mut().find(|it| it.id == claim)) {
                (Some(really), Some(claim)) => claim.pupil = really,
                _ => self.free(pupil),
            }
        }
        // After all the corrections, since each takes a presence away.
        for &(Sitter { claim, .. }, really) in &corrections {
            self.entries.extend(really.map(|pupil| Entry::Present(pupil, Some(claim))));
        }
        corrections
    }

    pub fn lobby_sight(&self, at: usize) -> LobbySight {
        match self.devices[at].lobby {
            Some(Lobby::Confirming(pupil)) if let Some(animal) = self.animal_of(pupil) => {
                LobbySight::confirming(animal)
            }
            Some(Lobby::Waiting(_, pupil)) => LobbySight::waiting(pupil.and_then(|pupil| self.animal_of(pupil))),
            lobby => {
                let others = self.gathering.claims.iter().filter(|claim| claim.seat != self.devices[at].seat);
                let taken: HashSet<PupilId> = others.map(|claim| claim.pupil).collect();
                let mut animals = Vec::from_iter(self.gathering.pupils.iter().map(|it| (it.1, taken.contains(&it.0))));
                // The order of the names would tell something of them.
                animals.sort();
                let undoable = self.undoable(at).and_then(|sitter| self.animal_of(sitter.pupil));
                LobbySight::choosing(lobby.unwrap_or(Lobby::Choosing), animals, undoable)
            }
        }
    }

    pub fn seats(&self) -> Vec<SeatReport> {
        let claims = &self.gathering.claims;
        let report = |claim: &SeatClaim| {
            Some(SeatReport {
                pupil: claim.pupil,
                animal: self.animal_of(claim.pupil)?,
                is_connected: self.device_with(&claim.seat).is_some_and(|at| self.devices[at].connection.is_some()),
                is_shared: claims.iter().any(|other| other.seat == claim.seat && other.pupil != claim.pupil),
            })
        };
        claims.iter().filter_map(report).collect()
    }

    /// Those who wait for the teacher's nod, the longest first.
    pub fn waiting(&self) -> Vec<Newcomer> {
        let mut waiting = Vec::new();
        for device in self.devices.iter().filter(|device| device.connection.is_some()) {
            if let Some(Lobby::Waiting(ticket, pupil)) = device.lobby {
                let animal = pupil.and_then(|pupil| self.animal_of(pupil));
                waiting.push(Newcomer { ticket, animal, is_in_already: pupil.is_none_or(|it| self.is_connected(it)) });
            }
        }
        waiting.sort_by_key(|newcomer| newcomer.ticket.0);
        waiting
    }
}
