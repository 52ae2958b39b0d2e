//! One tablet's WebSocket. Whatever it does or fails to do holds up no other.

use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::protocol::Farewell;
use super::room::{Connection, Input};

pub const LARGEST_MESSAGE: usize = 512;
/// A tablet may send this many messages at once, and then one in each `MESSAGE_COST`.
const FREE_MESSAGES: u32 = 60;
const MESSAGE_COST: Duration = Duration::from_millis(50);
/// The page speaks every five seconds.
const SILENCE: Duration = Duration::from_secs(20);
const TIME_TO_SEND: Duration = Duration::from_secs(10);

/// Only the latest waits to be sent, so a stalled tablet costs one message.
#[derive(Clone)]
pub enum Frame {
    State(Utf8Bytes),
    Farewell(Farewell),
}

pub struct Knock {
    pub input: Input,
    /// Comes with [`Input::Join`].
    pub frames: Option<watch::Sender<Frame>>,
}

impl From<Input> for Knock {
    fn from(input: Input) -> Knock {
        Knock { input, frames: None }
    }
}

pub async fn attend(mut socket: WebSocket, connection: Connection, seat: String, room: mpsc::Sender<Knock>) {
    let (frames, outbox) = watch::channel(Frame::State(Utf8Bytes::default()));
    if room.send(Knock { input: Input::Join(connection, seat), frames: Some(frames) }).await.is_ok() {
        converse(&mut socket, connection, outbox, &room).await;
        let _ = room.send(Input::Left(connection).into()).await;
    }
}

/// Ends with `None`, whatever the cause.
async fn converse(
    socket: &mut WebSocket,
    connection: Connection,
    mut outbox: watch::Receiver<Frame>,
    room: &mpsc::Sender<Knock>,
) -> Option<()> {
    let (mut heard, mut paid) = (Instant::now(), Instant::now());
    loop {
        tokio::select! {
            changed = outbox.changed() => {
                changed.ok()?;
                let frame = outbox.borrow_and_update().clone();
                match frame {
                    Frame::State(state) => send(socket, Message::Text(state)).await?,
                    Frame::Farewell(why) => return dismiss(socket, why).await,
                }
            }
            message = socket.recv() => {
                heard = Instant::now();
                paid = Some(paid.max(heard) + MESSAGE_COST).filter(|&paid| paid <= heard + MESSAGE_COST * FREE_MESSAGES)?;
                match message?.ok()? {
                    Message::Text(text) if text == "ping" => send(socket, Message::text("pong")).await?,
                    Message::Text(text) => room.send(Input::Request(connection, serde_json::from_str(&text).ok()?).into()).await.ok()?,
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
