//! Real Chromium as a pupil's tablet, driven through its DevTools protocol.

use std::net::TcpStream;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{Desktop, Process, poll};

pub struct Browser {
    socket: WebSocket<TcpStream>,
    calls: u64,
    /// Script errors, and whatever the content security policy has refused.
    complaints: Vec<Value>,
    heard: String,
    process: Process,
}

/// A tab with storage of its own.
pub struct Tablet(Value);

/// Longer than the page takes a second tap on the same place for a double tap.
const AFTER_A_TAP: Duration = Duration::from_millis(650);

impl Browser {
    pub fn start(desktop: &Desktop) -> Browser {
        let profile = desktop.path("browser");
        let mut command = desktop.command("chromium");
        command.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server"]);
        command.args(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
        command.args(["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--remote-debugging-port=0"]);
        // Chromium cannot have its sandbox as root.
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        // Its pages would show among the window's accessible names.
        command.env_remove("DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.arg(format!("--user-data-dir={}", profile.display())).stderr(Stdio::null());
        let process = Process(command.spawn().expect("scripts/test installs chromium"));
        let (port, path) = poll(|| {
            let text = std::fs::read_to_string(profile.join("DevToolsActivePort")).ok()?;
            text.split_once('\n').map(|(port, path)| (port.to_owned(), path.to_owned()))
        })
        .expect("Chromium starts");
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        let socket = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream).unwrap().0;
        Browser { socket, calls: 0, complaints: Vec::new(), heard: String::new(), process }
    }

    fn call(&mut self, tablet: Option<&Tablet>, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(tablet) = tablet {
            request["sessionId"] = tablet.0.clone();
        }
        self.socket.send(Message::text(request.to_string())).unwrap();
        loop {
            let answer: Value = serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap();
            if answer["id"] == self.calls {
                return answer["result"].clone();
            }
            if answer["method"] == "Network.webSocketFrameReceived" {
                self.heard += answer["params"]["response"]["payloadData"].as_str().unwrap();
            }
            if answer["method"] == "Runtime.exceptionThrown" || answer["params"]["entry"]["source"] == "security" {
                self.complaints.push(answer);
            }
        }
    }

    pub fn tablet(&mut self, url: &str, (width, height): (u32, u32)) -> Tablet {
        let mut target = self.call(None, "Target.createBrowserContext", json!({}));
        target["url"] = "about:blank".into();
        let mut target = self.call(None, "Target.createTarget", target);
        target["flatten"] = true.into();
        let tablet = Tablet(self.call(None, "Target.attachToTarget", target)["sessionId"].clone());
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true });
        for (method, params) in [
            ("Runtime.enable", json!({})),
            ("Log.enable", json!({})),
            ("Emulation.setDeviceMetricsOverride", screen),
            ("Emulation.setTouchEmulationEnabled", json!({ "enabled": true })),
            ("Network.enable", json!({})),
            ("Page.navigate", json!({ "url": url })),
        ] {
            self.call(Some(&tablet), method, params);
        }
        tablet
    }

    /// Goes to another address, with the same profile.
    pub fn visit(&mut self, tablet: &Tablet, url: &str) -> &mut Browser {
        self.finds(tablet, "window.isOld = true");
        self.call(Some(tablet), "Page.navigate", json!({ "url": url }));
        self.finds(tablet, "!window.isOld");
        self
    }

    /// Freezes the tab, as a tablet does when its screen goes dark. Chromium then closes its socket.
    pub fn put_to_sleep(&mut self, tablet: &Tablet) -> &mut Browser {
        self.call(Some(tablet), "Page.setWebLifecycleState", json!({ "state": "frozen" }));
        self
    }

    pub fn wake(&mut self, tablet: &Tablet) -> &mut Browser {
        self.call(Some(tablet), "Page.setWebLifecycleState", json!({ "state": "active" }));
        self.call(Some(tablet), "Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        self
    }

    pub fn force_dark_mode(&mut self, tablet: &Tablet) -> &mut Browser {
        // A tablet that forces dark pages also prefers them. Without that, Chromium lets no page opt out.
        let dark = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
        self.call(Some(tablet), "Emulation.setEmulatedMedia", dark);
        self.call(Some(tablet), "Emulation.setAutoDarkModeOverride", json!({ "enabled": true }));
        self
    }

    /// The red, green and blue of each pixel that the tab shows.
    pub fn picture(&mut self, tablet: &Tablet) -> Vec<u8> {
        let png =
            glib::base64_decode(self.call(Some(tablet), "Page.captureScreenshot", json!({}))["data"].as_str().unwrap());
        gdk_pixbuf::Pixbuf::from_read(std::io::Cursor::new(png)).unwrap().read_pixel_bytes().to_vec()
    }

    /// All that the server has sent over its sockets so far.
    pub fn heard(&self) -> &str {
        &self.heard
    }

    /// Waits until the next tap cannot be taken for part of a double tap.
    pub fn pause(&mut self) -> &mut Browser {
        std::thread::sleep(AFTER_A_TAP);
        self
    }

    /// Taps the place of a button twice, with just the time between that the page needs to follow the first.
    #[track_caller]
    pub fn double_tap(&mut self, tablet: &Tablet, name: &str) -> &mut Browser {
        let point = self.locate(tablet, name);
        let first = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        for time in [first, first + 0.2] {
            self.call(
                Some(tablet),
                "Input.dispatchTouchEvent",
                json!({ "type": "touchStart", "touchPoints": [point], "timestamp": time }),
            );
            self.call(
                Some(tablet),
                "Input.dispatchTouchEvent",
                json!({ "type": "touchEnd", "touchPoints": [], "timestamp": time }),
            );
            std::thread::sleep(Duration::from_millis(200));
        }
        self
    }

    /// Waits until a JavaScript expression gives something true.
    #[track_caller]
    pub fn finds(&mut self, tablet: &Tablet, expression: &str) -> Value {
        let mut value = |expression: &str| {
            let params = json!({ "expression": expression, "returnByValue": true });
            self.call(Some(tablet), "Runtime.evaluate", params)["result"]["value"].clone()
        };
        let found = poll(|| Some(value(expression)).filter(|it| !it.is_null() && *it != false));
        found.unwrap_or_else(|| panic!("waited in vain for {expression}\npage: {}", value("document.body.innerText")))
    }

    #[track_caller]
    pub fn says(&mut self, tablet: &Tablet, words: &str) -> &mut Browser {
        self.finds(tablet, &format!("document.body.innerText.includes({words:?})"));
        self
    }

    /// The middle of the button whose name begins so, which must be wholly on the screen.
    #[track_caller]
    pub fn locate(&mut self, tablet: &Tablet, name: &str) -> Value {
        let script = format!(
            "[...document.querySelectorAll('button')].filter(it => (it.ariaLabel ?? it.innerText).startsWith({name:?}))
             .map(it => it.getBoundingClientRect())
             .filter(it => it.width >= 34 && it.right <= innerWidth && it.bottom <= innerHeight)
             .map(it => ({{ x: it.x + it.width / 2, y: it.y + it.height / 2 }}))[0]"
        );
        self.finds(tablet, &script)
    }

    /// Puts a finger on the first of these buttons, and lifts it from the last.
    #[track_caller]
    pub fn touch(&mut self, tablet: &Tablet, names: &[&str]) -> &mut Browser {
        for (index, name) in names.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            let point = self.locate(tablet, name);
            self.call(Some(tablet), "Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": [point] }));
        }
        self.call(Some(tablet), "Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
        self
    }

    pub fn type_in(&mut self, tablet: &Tablet, text: &str) -> &mut Browser {
        self.finds(tablet, "document.activeElement.tagName === 'INPUT'");
        self.call(Some(tablet), "Input.insertText", json!({ "text": text }));
        self
    }

    pub fn reload(&mut self, tablet: &Tablet) -> &mut Browser {
        self.finds(tablet, "window.isOld = true");
        self.call(Some(tablet), "Page.reload", json!({}));
        self.finds(tablet, "!window.isOld");
        self
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Asked rather than killed, so that its own processes end too.
        if self.socket.send(Message::text(r#"{"id":0,"method":"Browser.close"}"#)).is_ok() {
            poll(|| self.process.0.try_wait().ok()?);
        }
        assert!(std::thread::panicking() || self.complaints.is_empty(), "{:?}", self.complaints);
    }
}
