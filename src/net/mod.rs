//! A game between two computers. `docs/developers/protocols.md` gives the protocol.
//!
//! A [`Link`] is one end of the protocol, with no sockets and no clock of its own: [`LinkReport`]s go in and [`LinkOrder`]s
//! come out. [`Sockets`] carries the orders out.

mod door;
mod guest;
mod host;
pub mod limit;
mod message;
mod shared_game;
mod sockets;

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use guest::Guest;
use host::Host;
use message::WireMessage;
pub use message::{Code, Rejection};
use shared_game::SharedGame;
pub use sockets::{Sockets, reachable_addresses};

use crate::game::{Deed, Game, Match};
use crate::rules::Color;

pub const USUAL_PORT: u16 = 26464;

const PING_EVERY: Duration = Duration::from_secs(1);
/// A peer that says nothing for this long is gone.
const SILENCE: Duration = Duration::from_secs(4);

/// `HOST:PORT` from what a person has typed, with the usual port if they gave none.
pub fn full_address(typed: &str) -> Option<String> {
    with_port(typed, USUAL_PORT)
}

pub fn with_port(typed: &str, usual: u16) -> Option<String> {
    let typed = typed.trim();
    if let Ok(address) =
        typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(typed).parse::<IpAddr>()
    {
        return Some(SocketAddr::new(address, usual).to_string());
    }
    let (name, port) = typed.rsplit_once(':').map_or((typed, Ok(usual)), |(name, port)| (name, port.parse()));
    let is_name = (1..=255).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || ".-_[]:%".contains(c));
    let port = port.ok().filter(|_| is_name)?;
    Some(format!("{name}:{port}"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(u64);

#[cfg(test)]
impl ConnectionId {
    pub const FIRST: ConnectionId = ConnectionId(1);
}

/// What the sockets tell a link.
#[derive(Clone, Debug)]
pub enum LinkReport {
    /// The port is open, and these are the addresses at which guests can reach this machine.
    Listening(SocketAddr, Vec<IpAddr>),
    CannotListen(std::io::ErrorKind),
    NoAnswer,
    Opened(ConnectionId, IpAddr),
    Line(ConnectionId, Vec<u8>),
    Closed(ConnectionId),
}

/// What a link tells the sockets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkOrder {
    Listen(String),
    Connect(String),
    Send(ConnectionId, Vec<u8>),
    /// Closes a connection after all that was sent on it.
    Close(ConnectionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Host,
    Guest,
}

/// All that one end needs to find the other again after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkSession {
    pub part: Part,
    /// Where the host listens.
    pub address: String,
    pub code: Code,
    /// The guest's secret. The host has none until a guest has sat down.
    pub seat: Option<String>,
    /// This end's colour.
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The socket is not open yet.
    Starting,
    /// The host waits for its first guest.
    Inviting(Vec<IpAddr>, u16),
    /// The guest has never got through, and goes on trying.
    Unanswered,
    Connected,
    /// The guest is finding its way back.
    Dropped,
    Over(Parting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    CannotListen(std::io::ErrorKind),
    Rejected(Rejection),
    PeerLeft,
    /// The host sent a game that the rules do not allow.
    Nonsense,
}

pub struct Link {
    shared: LinkState,
    end: LinkEnd,
}

enum LinkEnd {
    Host(Host),
    Guest(Guest),
}

/// What both ends keep.
struct LinkState {
    session: LinkSession,
    status: Status,
    game: SharedGame,
    peer: Option<Peer>,
    orders: Vec<LinkOrder>,
}

/// The open connection to the other player.
#[derive(Clone, Copy)]
struct Peer {
    connection: ConnectionId,
    heard: Instant,
    pinged: Instant,
}

impl Link {
    /// The link of a new game.
    pub fn open(session: LinkSession) -> Link {
        Link::with_status(session, Status::Starting)
    }

    /// The link of a game that a restart has interrupted.
    pub fn reopen(session: LinkSession) -> Link {
        Link::with_status(session, Status::Dropped)
    }

    fn with_status(session: LinkSession, status: Status) -> Link {
        let (end, order) = match session.part {
            Part::Host => (LinkEnd::Host(Host::default()), LinkOrder::Listen(session.address.clone())),
            Part::Guest => (LinkEnd::Guest(Guest::default()), LinkOrder::Connect(session.address.clone())),
        };
        Link {
            shared: LinkState { session, status, game: SharedGame::default(), peer: None, orders: vec![order] },
            end,
        }
    }

    pub fn session(&self) -> &LinkSession {
        &self.shared.session
    }

    pub fn status(&self) -> &Status {
        &self.shared.status
    }

    pub fn referee(&self) -> &Match {
        &self.shared.game.referee
    }

    pub fn take_orders(&mut self) -> Vec<LinkOrder> {
        std::mem::take(&mut self.shared.orders)
    }

    pub fn hear(&mut self, report: LinkReport, game: &mut Game, now: Instant) {
        if let (LinkReport::Line(connection, _), Some(peer)) = (&report, &mut self.shared.peer)
            && *connection == peer.connection
        {
            peer.heard = now;
        }
        match &mut self.end {
            _ if matches!(self.shared.status, Status::Over(_)) => {}
            LinkEnd::Host(host) => host.hear(report, &mut self.shared, game, now),
            LinkEnd::Guest(guest) => guest.hear(report, &mut self.shared, game, now),
        }
    }

    /// The host does it at once. The guest asks the host, and sees it done when the host says so.
    pub fn act(&mut self, deed: Deed, game: &mut Game, now: Instant) {
        if self.shared.status != Status::Connected {
            return;
        }
        let color = self.shared.session.color;
        let Some(act) = self.shared.game.act_for(deed) else { return };
        match self.end {
            LinkEnd::Host(_) => host::judge(act, color, &mut self.shared, game, now),
            LinkEnd::Guest(_) => self.shared.send(&WireMessage::Act(act)),
        }
    }

    /// Tells the other end not to wait for this one.
    pub fn leave(&mut self) {
        self.shared.send(&WireMessage::Bye);
    }

    pub fn tick(&mut self, game: &mut Game, now: Instant) {
        if let Some(peer) = &mut self.shared.peer {
            let connection = peer.connection;
            if now >= peer.heard + SILENCE {
                self.shared.orders.push(LinkOrder::Close(connection));
                self.hear(LinkReport::Closed(connection), game, now);
            } else if now >= peer.pinged + PING_EVERY {
                peer.pinged = now;
                self.shared.send(&WireMessage::Ping);
            }
        }
        match &mut self.end {
            LinkEnd::Host(host) => host.tick(&mut self.shared, game, now),
            LinkEnd::Guest(guest) => guest.tick(&mut self.shared, now),
        }
    }

    /// When [`Link::tick`] is next needed.
    pub fn wake_at(&self, game: &Game, now: Instant) -> Option<Instant> {
        let own = match &self.end {
            LinkEnd::Host(host) => host.wake_at().into_iter().chain(game.clock.next_tick(now)).min(),
            LinkEnd::Guest(guest) => guest.wake_at(),
        };
        let for_peer = self.shared.peer.map(|peer| (peer.heard + SILENCE).min(peer.pinged + PING_EVERY));
        own.into_iter().chain(for_peer).min()
    }
}

impl LinkState {
    fn is_peer(&self, connection: ConnectionId) -> bool {
        self.peer.is_some_and(|peer| peer.connection == connection)
    }

    fn meet(&mut self, connection: ConnectionId, now: Instant) {
        self.hang_up();
        self.peer = Some(Peer { connection, heard: now, pinged: now });
    }

    fn send(&mut self, message: &WireMessage) {
        if let Some(peer) = self.peer {
            self.orders.push(LinkOrder::Send(peer.connection, message.to_line()));
        }
    }

    fn hang_up(&mut self) {
        if let Some(peer) = self.peer.take() {
            self.orders.push(LinkOrder::Close(peer.connection));
        }
    }

    /// Nobody loses on time while the link is down.
    fn lose_peer(&mut self, status: Status, game: &mut Game, now: Instant) {
        self.hang_up();
        game.clock.stop(now);
        self.status = status;
    }
}

#[cfg(test)]
mod tests;
