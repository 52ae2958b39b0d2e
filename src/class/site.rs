//! What the server answers over HTTP, and to whom.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use axum::Router;
use axum::extract::{ConnectInfo, Path, Query, Request, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::{StatusCode, uri::Authority};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use tokio::sync::mpsc;

use super::Opening;
use super::device::Connection;
use super::door::{Admission, CodeGuess, Door};
use super::protocol::{Farewell, PROTOCOL};
use super::socket::{self, Knock, LARGEST_MESSAGE};
use super::template::{filled, pupils_page};
use crate::board::Image;
use crate::net::Code;
use crate::text::say;

/// What routers put after a computer's name. Nobody can register a name that ends so.
const LOCAL_DOMAINS: [&str; 6] = ["local", "lan", "home", "home.arpa", "internal", "localdomain"];
const SEAT_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

struct Site {
    code: Code,
    /// A cookie for those who have given the code, so that nobody's wrong ones slow them down.
    pass: String,
    /// What this machine may be called, besides its addresses.
    names: Vec<String>,
    door: Mutex<Door>,
    connections: AtomicU64,
    room: mpsc::Sender<Knock>,
}

type SiteState = State<Arc<Site>>;

pub fn router(opening: &Opening, room: mpsc::Sender<Knock>) -> Router {
    let given = opening.addresses.iter().filter_map(|address| Some(address.rsplit_once(':')?.0.to_owned()));
    let host = glib::host_name();
    let local = LOCAL_DOMAINS.map(|domain| format!("{host}.{domain}"));
    let site = Arc::new(Site {
        code: opening.code,
        pass: format!("demoboard={:032x}", rand::random::<u128>()),
        names: ["localhost".into(), host.into()].into_iter().chain(local).chain(given).collect(),
        door: Mutex::default(),
        connections: AtomicU64::new(0),
        room,
    });
    let file =
        |kind: &'static str, text: &'static str| get(move || async move { ([(header::CONTENT_TYPE, kind)], text) });
    Router::new()
        .route("/{code}", get(page))
        .route("/{code}/", get(page))
        .route("/{code}/socket", get(open_socket))
        .route_layer(middleware::from_fn_with_state(site.clone(), ask_for_code))
        .route("/", get(front_door))
        .route("/page/style.css", file("text/css; charset=utf-8", include_str!("page/style.css")))
        .route("/page/main.js", file("text/javascript; charset=utf-8", include_str!("page/main.js")))
        .route("/page/link.js", file("text/javascript; charset=utf-8", include_str!("page/link.js")))
        .route("/page/parts.js", file("text/javascript; charset=utf-8", include_str!("page/parts.js")))
        .route("/page/seats.js", file("text/javascript; charset=utf-8", include_str!("page/seats.js")))
        .route("/page/voice.js", file("text/javascript; charset=utf-8", include_str!("page/voice.js")))
        .route("/page/taps.js", file("text/javascript; charset=utf-8", include_str!("page/taps.js")))
        .route("/page/board.js", file("text/javascript; charset=utf-8", include_str!("page/board.js")))
        .route("/page/icon.svg", file("image/svg+xml", Image::Icon.svg()))
        .fallback(async || form(StatusCode::NOT_FOUND, &say!("tablet-wrong-path")))
        .layer(middleware::from_fn_with_state(site.clone(), guard))
        .with_state(site)
}

fn header_text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// A foreign name in Host means that some web site has pointed its own name at this machine.
async fn guard(State(site): SiteState, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let is_ours = |host: &Authority| {
        let is_address = host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let is_known = is_address || site.names.iter().any(|name| name.eq_ignore_ascii_case(host.host()));
        is_known
            && !host.as_str().contains('@')
            && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
    };
    let Some(host) = header_text(headers, &header::HOST).and_then(|host| host.parse().ok()).filter(is_ours) else {
        let page = filled(include_str!("page/refused.html"), &[("complaint", say!("tablet-wrong-host"))]);
        let policy = [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")];
        return (StatusCode::FORBIDDEN, policy, Html(page)).into_response();
    };
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host}; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    );
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        (header::REFERRER_POLICY, "same-origin".into()),
        (header::CACHE_CONTROL, "no-store".into()),
    ];
    (safeguards, next.run(request).await).into_response()
}

async fn ask_for_code(
    State(site): SiteState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(code): Path<String>,
    request: Request,
    next: Next,
) -> Response {
    // What is no code at all, such as a browser's look for an icon, is no guess either.
    let Ok(code) = code.parse::<Code>() else { return form(StatusCode::NOT_FOUND, &say!("not-a-code")) };
    let guess = if code == site.code { CodeGuess::Right } else { CodeGuess::Wrong };
    let cookies = header_text(request.headers(), &header::COOKIE).unwrap_or_default();
    if !cookies.split(';').any(|cookie| cookie.trim() == site.pass) {
        let admission =
            site.door.lock().unwrap_or_else(PoisonError::into_inner).knock(peer.ip(), guess, Instant::now());
        match admission {
            Admission::After(wait) => tokio::time::sleep(wait).await,
            Admission::Busy => {
                let again = [(header::REFRESH, "2"), (header::RETRY_AFTER, "2")];
                return (again, form(StatusCode::TOO_MANY_REQUESTS, &say!("tablet-busy"))).into_response();
            }
        }
    }
    if guess == CodeGuess::Wrong {
        return form(StatusCode::NOT_FOUND, &say!("tablet-wrong-code"));
    }
    let mut response = next.run(request).await;
    if let Ok(cookie) = HeaderValue::try_from(format!("{}; Path=/; HttpOnly; SameSite=Lax", site.pass)) {
        response.headers_mut().insert(header::SET_COOKIE, cookie);
    }
    response
}

fn form(status: StatusCode, complaint: &str) -> Response {
    let texts = [("question", say!("tablet-code")), ("join", say!("tablet-join")), ("complaint", complaint.into())];
    (status, Html(filled(include_str!("page/code.html"), &texts))).into_response()
}

async fn front_door(Query(fields): Query<HashMap<String, String>>) -> Response {
    match fields.get("code").map(|code| code.parse::<Code>()) {
        None => form(StatusCode::OK, ""),
        Some(Ok(code)) => Redirect::to(&format!("/{code}")).into_response(),
        Some(Err(_)) => form(StatusCode::NOT_FOUND, &say!("not-a-code")),
    }
}

async fn page() -> Html<String> {
    Html(pupils_page())
}

async fn open_socket(
    State(site): SiteState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Query(mut fields): Query<HashMap<String, String>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(LARGEST_MESSAGE)
        .write_buffer_size(0);
    if fields.get("protocol") != Some(&PROTOCOL.to_string()) {
        return upgrade.on_upgrade(|mut socket| async move {
            socket::dismiss(&mut socket, Farewell::OtherProtocol).await;
        });
    }
    let Some(seat) = fields.remove("seat").filter(|seat| SEAT_LENGTHS.contains(&seat.len())) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let connection = Connection(site.connections.fetch_add(1, Ordering::Relaxed));
    upgrade.on_upgrade(move |socket| socket::attend(socket, connection, seat, peer.ip(), site.room.clone()))
}
