//! TCP for a link. Every wait is on a thread of its own, so the caller never blocks.

use std::collections::HashMap;
use std::io::{BufReader, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::message::{LONGEST_TO_GUEST, LONGEST_TO_HOST, read_line};
use super::{ConnectionId, LinkOrder, LinkReport, SILENCE};

/// This is above what the door lets wait, so it is met only if the caller falls behind.
const MOST_CONNECTIONS: usize = 64;
/// A peer that lets this many lines pile up is not reading.
const MOST_UNSENT_LINES: usize = 64;
const ACCEPT_EVERY: Duration = Duration::from_millis(10);

/// The sockets of one link. Dropping them frees the port at once, and closes each connection after what was sent on it.
pub struct Sockets(Arc<Inner>);

struct Inner {
    report: Box<dyn Fn(LinkReport) + Send + Sync>,
    state: Mutex<SocketsState>,
}

#[derive(Default)]
struct SocketsState {
    is_stopped: bool,
    listener: Option<TcpListener>,
    outboxes: HashMap<ConnectionId, SyncSender<Vec<u8>>>,
    opened: u64,
}

impl Sockets {
    /// `report` is called on other threads.
    pub fn new(report: impl Fn(LinkReport) + Send + Sync + 'static) -> Sockets {
        Sockets(Arc::new(Inner { report: Box::new(report), state: Mutex::default() }))
    }

    pub fn obey(&self, order: LinkOrder) {
        let inner = self.0.clone();
        match order {
            LinkOrder::Listen(address) => spawn(move || inner.listen(&address)),
            LinkOrder::Connect(address) => spawn(move || inner.connect(&address)),
            LinkOrder::Send(connection, line) => {
                let outboxes = &mut inner.state().outboxes;
                if outboxes.get(&connection).is_some_and(|outbox| outbox.try_send(line).is_err()) {
                    outboxes.remove(&connection);
                }
            }
            LinkOrder::Close(connection) => {
                inner.state().outboxes.remove(&connection);
            }
        }
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        *self.0.state() = SocketsState { is_stopped: true, ..SocketsState::default() };
    }
}

/// If the system has no thread to spare, the work is dropped, and the link's own timeouts notice.
fn spawn(work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().name("network".into()).spawn(work);
}

impl Inner {
    fn state(&self) -> MutexGuard<'_, SocketsState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn listen(self: Arc<Self>, address: &str) {
        match self.bind(address) {
            Ok(socket) => (self.report)(LinkReport::Listening(socket, reachable_addresses(socket.ip()))),
            Err(error) => {
                (self.report)(LinkReport::CannotListen(error.kind()));
                return;
            }
        }
        // Polled, because a thread that blocks in `accept` would hold the port after Cancel.
        loop {
            let Some(accepted) = self.state().listener.as_ref().map(TcpListener::accept) else { return };
            if let Ok((stream, _)) = accepted {
                self.serve(stream, LONGEST_TO_HOST);
            }
            thread::sleep(ACCEPT_EVERY);
        }
    }

    fn bind(&self, address: &str) -> std::io::Result<SocketAddr> {
        let sockets: Vec<SocketAddr> = address.to_socket_addrs()?.collect();
        let mut state = self.state();
        if state.is_stopped {
            return Err(std::io::ErrorKind::Interrupted.into());
        }
        let listener = TcpListener::bind(&sockets[..])?;
        listener.set_nonblocking(true)?;
        state.listener.insert(listener).local_addr()
    }

    fn connect(self: Arc<Self>, address: &str) {
        let mut sockets = address.to_socket_addrs().into_iter().flatten();
        let stream = sockets.find_map(|socket| TcpStream::connect_timeout(&socket, SILENCE).ok());
        if stream.and_then(|stream| self.serve(stream, LONGEST_TO_GUEST)).is_none() {
            (self.report)(LinkReport::NoAnswer);
        }
    }

    fn serve(self: &Arc<Self>, stream: TcpStream, longest_line: u64) -> Option<()> {
        stream.set_nonblocking(false).ok()?;
        stream.set_nodelay(true).ok()?;
        stream.set_write_timeout(Some(SILENCE)).ok()?;
        let address = stream.peer_addr().ok()?.ip();
        let mut writer = stream.try_clone().ok()?;
        let (outbox, lines) = mpsc::sync_channel::<Vec<u8>>(MOST_UNSENT_LINES);
        let connection = {
            let mut state = self.state();
            if state.is_stopped || state.outboxes.len() >= MOST_CONNECTIONS {
                return None;
            }
            state.opened += 1;
            let connection = ConnectionId(state.opened);
            state.outboxes.insert(connection, outbox);
            connection
        };
        (self.report)(LinkReport::Opened(connection, address));
        spawn(move || {
            for line in lines {
                if writer.write_all(&line).is_err() {
                    break;
                }
            }
            let _ = writer.shutdown(Shutdown::Both);
        });
        let inner = self.clone();
        spawn(move || inner.read(connection, stream, longest_line));
        Some(())
    }

    fn read(&self, connection: ConnectionId, stream: TcpStream, longest_line: u64) {
        let mut reader = BufReader::new(stream);
        while let Some(line) =
            read_line(&mut reader, longest_line).filter(|_| self.state().outboxes.contains_key(&connection))
        {
            // However fast a peer sends, the window gets time to draw: more after a longer line.
            let pause = Duration::from_millis(10 + line.len() as u64 / 250);
            (self.report)(LinkReport::Line(connection, line));
            thread::sleep(pause);
        }
        self.state().outboxes.remove(&connection);
        (self.report)(LinkReport::Closed(connection));
    }
}

/// The addresses to tell a guest, read from this machine's interfaces.
pub fn reachable_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    worth_showing(interfaces.iter().map(|interface| (interface.ip(), interface.is_oper_up())))
}

/// Picks the addresses that a guest could use, given each with whether its interface is up.
pub(super) fn worth_showing(all: impl Iterator<Item = (IpAddr, bool)>) -> Vec<IpAddr> {
    let all = all.filter(|&(address, is_up)| is_up || address.is_loopback()).map(|(address, _)| address);
    let (loopback, others): (Vec<_>, Vec<_>) = all.filter(IpAddr::is_ipv4).partition(IpAddr::is_loopback);
    if others.is_empty() { loopback } else { others }
}
