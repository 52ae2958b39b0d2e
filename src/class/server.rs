//! The thread that listens, and carries messages between the sockets and the [`Classroom`].

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::protocol::Farewell;
use super::room::{Classroom, Input, Output};
use super::socket::{Knock, TabletFrame};
use super::{News, Opening, Order, site};
use crate::net::limit::oldest_of_the_busiest;
use crate::net::reachable_addresses;
use crate::school::SchoolJob;
use crate::work::{Bell, run_on_pool};

/// The most connections that are no pupil's socket. With 300 tablets too, they stay below the usual 1,024 open files.
const MOST_CONNECTIONS: usize = 400;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(5);
const LONGEST_VISIT: Duration = Duration::from_secs(20);
const LARGEST_HEADERS: usize = 16 << 10;
/// However busy the class is, the window hears of it no more often.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The teacher may join another network at any time.
const BETWEEN_LOOKS_AT_THE_NETWORK: Duration = Duration::from_secs(2);
const QUEUED_KNOCKS: usize = 256;
const TIME_FOR_FAREWELLS: Duration = Duration::from_millis(300);

/// The running server. Dropping it sends the class home.
pub struct Server(mpsc::UnboundedSender<Order>);

impl Server {
    /// `to_school` has a job run on the school's thread, which then commits.
    pub fn start(
        opening: Opening,
        tell: impl Fn(News) + Send + 'static,
        to_school: impl Fn(SchoolJob) + Send + 'static,
    ) -> Server {
        let (orders, inbox) = mpsc::unbounded_channel();
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Err(error) = runtime.and_then(|runtime| runtime.block_on(serve(opening, inbox, &tell, &to_school))) {
                tell(News::CannotListen(error.kind()));
            }
        });
        Server(orders)
    }

    pub fn obey(&self, order: Order) {
        // A server that could not listen has said so.
        let _ = self.0.send(order);
    }
}

async fn listen(addresses: &[String]) -> io::Result<TcpListener> {
    let mut failure = io::ErrorKind::InvalidInput.into();
    for address in addresses {
        match TcpListener::bind(address).await {
            Ok(listener) => return Ok(listener),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

async fn serve(
    opening: Opening,
    mut orders: mpsc::UnboundedReceiver<Order>,
    tell: &impl Fn(News),
    to_school: &impl Fn(SchoolJob),
) -> io::Result<()> {
    let listener = listen(&opening.addresses).await?;
    let bound = listener.local_addr()?;
    let mut addresses = addresses_of(bound);
    tell(News::Listening(addresses.clone()));
    let (knocker, mut knocks) = mpsc::channel(QUEUED_KNOCKS);
    let accepting = tokio::spawn(accept(listener, site::router(&opening, knocker.clone())));
    let judged = Arc::new(Notify::new());
    let ringer = judged.clone();
    let mut room = Classroom::new(opening.gathering, opening.code, Bell::new(move || ringer.notify_one()));
    let mut tablets = HashMap::new();
    let mut next_report = Instant::now();
    let mut next_look = Instant::now() + BETWEEN_LOOKS_AT_THE_NETWORK;
    let (receipts, mut kept) = mpsc::unbounded_channel();
    let mut heard = Vec::new();
    loop {
        let wake = room.wake_at().map(Instant::from_std);
        tokio::select! {
            biased;
            order = orders.recv() => {
                let Some(order) = order else { break };
                room.hear(Input::Time(Instant::now().into_std()));
                room.hear(Input::Order(order));
                while let Ok(order) = orders.try_recv() {
                    room.hear(Input::Order(order));
                }
            }
            () = sleep_until(next_report), if room.has_news() => {
                next_report = Instant::now() + BETWEEN_REPORTS;
                tell(News::Report(Box::new(room.take_report())));
            }
            () = sleep_until(next_look), if bound.ip().is_unspecified() => {
                next_look = Instant::now() + BETWEEN_LOOKS_AT_THE_NETWORK;
                let now = addresses_of(bound);
                if now != addresses {
                    addresses = now;
                    tell(News::Listening(addresses.clone()));
                }
            }
            Some(mut batch) = kept.recv() => {
                while let Ok(later) = kept.try_recv() {
                    batch = later;
                }
                room.hear(Input::Kept(batch));
            }
            () = sleep_until(wake.unwrap_or(next_look)), if wake.is_some() => {}
            () = judged.notified() => room.hear(Input::Judged),
            _ = knocks.recv_many(&mut heard, QUEUED_KNOCKS) => {}
        }
        room.hear(Input::Time(Instant::now().into_std()));
        for Knock { input, frames } in heard.drain(..) {
            if let (Input::Join(connection, ..), Some(frames)) = (&input, frames) {
                tablets.insert(*connection, frames);
            } else if let Input::Left(connection) = &input {
                tablets.remove(connection);
            }
            room.hear(input);
        }
        for output in room.take_outputs() {
            match output {
                Output::Show(connection, state) => send(tablets.get(&connection), TabletFrame::State(state.into())),
                Output::Dismiss(connection, why) => {
                    send(tablets.remove(&connection).as_ref(), TabletFrame::Farewell(why));
                }
                Output::Judge(work) => run_on_pool(work),
                Output::Keep(entries, batch) => {
                    let receipts = receipts.clone();
                    to_school(Box::new(move |school| {
                        school.note(entries);
                        // It fails if the class has been closed meanwhile.
                        school.when_written(move || receipts.send(batch).unwrap_or_default());
                    }));
                }
            }
        }
    }
    accepting.abort();
    knocks.close();
    for frames in tablets.values() {
        frames.send_replace(TabletFrame::Farewell(Farewell::Over));
    }
    sleep(TIME_FOR_FAREWELLS).await;
    Ok(())
}

fn addresses_of(bound: SocketAddr) -> Vec<SocketAddr> {
    reachable_addresses(bound.ip()).into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

fn send(frames: Option<&watch::Sender<TabletFrame>>, frame: TabletFrame) {
    if let Some(frames) = frames {
        frames.send_replace(frame);
    }
}

async fn accept(listener: TcpListener, router: Router) {
    let mut visits: Vec<(IpAddr, AbortHandle)> = Vec::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there are too many open files, and some will close.
            sleep(BETWEEN_REPORTS).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone().layer(Extension(ConnectInfo(peer))));
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS).max_buf_size(LARGEST_HEADERS);
        let visit = builder.serve_connection(TokioIo::new(stream), service).with_upgrades();
        visits.retain(|(_, task)| !task.is_finished());
        visits.push((peer.ip(), tokio::spawn(timeout(LONGEST_VISIT, visit)).abort_handle()));
        if visits.len() > MOST_CONNECTIONS
            && let Some(oldest) = oldest_of_the_busiest(visits.iter().map(|(address, _)| *address))
        {
            let (_, task) = visits.remove(oldest);
            task.abort();
        }
        tokio::task::yield_now().await;
    }
}
