//! One tablet's WebSocket. Whatever it does or fails to do holds up no other.

use std::net::IpAddr;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::device::Connection;
use super::protocol::Farewell;
use super::room::Input;
use crate::net::limit::{Allowance, Rate};

pub const LARGEST_MESSAGE: usize = 512;
const MESSAGES: Rate = Rate { at_once: 60, then_every: Duration::from_millis(50) };
/// The page speaks every five seconds.
const SILENCE: Duration = Duration::from_secs(20);
const TIME_TO_SEND: Duration = Duration::from_secs(10);

/// A message for a tablet. Only the latest waits to be sent, so a stalled tablet costs one message.
#[derive(Clone)]
pub enum TabletFrame {
    State(Utf8Bytes),
    Farewell(Farewell),
}

pub struct Knock {
    pub input: Input,
    /// The way to a tablet, which comes with [`Input::Join`].
    pub frames: Option<watch::Sender<TabletFrame>>,
}

impl From<Input> for Knock {
    fn from(input: Input) -> Knock {
        Knock { input, frames: None }
    }
}

pub async fn attend(
    mut socket: WebSocket,
    connection: Connection,
    seat: String,
    address: IpAddr,
    room: mpsc::Sender<Knock>,
) {
    let (frames, outbox) = watch::channel(TabletFrame::State(Utf8Bytes::default()));
    if room.send(Knock { input: Input::Join(connection, seat, address), frames: Some(frames) }).await.is_ok() {
        converse(&mut socket, connection, outbox, &room).await;
        let _ = room.send(Input::Left(connection).into()).await;
    }
}

/// Carries messages both ways until the socket ends, which gives `None` whatever the cause.
async fn converse(
    socket: &mut WebSocket,
    connection: Connection,
    mut outbox: watch::Receiver<TabletFrame>,
    room: &mpsc::Sender<Knock>,
) -> Option<()> {
    let mut heard = Instant::now();
    let mut allowance = Allowance::new(MESSAGES, heard.into_std());
    loop {
        tokio::select! {
            changed = outbox.changed() => {
                changed.ok()?;
                let frame = outbox.borrow_and_update().clone();
                match frame {
                    TabletFrame::State(state) => send(socket, Message::Text(state)).await?,
                    TabletFrame::Farewell(why) => return dismiss(socket, why).await,
                }
            }
            message = socket.recv() => {
                heard = Instant::now();
                if allowance.is_spent(heard.into_std()) {
                    return None;
                }
                allowance.spend(heard.into_std());
                match message?.ok()? {
                    Message::Text(text) if text == "ping" => send(socket, Message::text("pong")).await?,
                    Message::Text(text) => {
                        let request = serde_json::from_str(&text).ok()?;
                        room.send(Input::Request(connection, request).into()).await.ok()?;
                    }
                    Message::Ping(_) | Message::Pong(_) => {}
                    Message::Binary(_) | Message::Close(_) => return None,
                }
            }
            () = sleep_until(heard + SILENCE) => return None,
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(TIME_TO_SEND, socket.send(message)).await.ok()?.ok()
}

pub async fn dismiss(socket: &mut WebSocket, why: Farewell) -> Option<()> {
    send(socket, Message::text(why.to_json())).await?;
    send(socket, Message::Close(None)).await?;
    None
}
