//! One browser's link to the room, whoever sits at it.

use std::net::IpAddr;

use super::lobby::Lobby;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub u64);

pub struct Device {
    /// The secret that the browser has made up.
    pub seat: String,
    pub address: IpAddr,
    pub connection: Option<Connection>,
    /// The last request that was heard.
    pub ack: u64,
    /// `None` while a pupil is at work on it.
    pub lobby: Option<Lobby>,
    /// Whether it has yet to be shown the room as it is now.
    pub is_behind: bool,
    /// It is shown nothing until this batch of facts is on the disk.
    pub awaits: u64,
}

impl Device {
    pub fn new(seat: String, address: IpAddr) -> Device {
        Device { seat, address, connection: None, ack: 0, lobby: None, is_behind: true, awaits: 0 }
    }

    pub fn go_to(&mut self, lobby: Option<Lobby>) {
        self.lobby = lobby;
        self.is_behind = true;
    }
}
