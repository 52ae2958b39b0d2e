//! A private desktop: an X server, a session bus, an accessibility bus, and user folders.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::a11y::{self, Bus};

/// A child that ends with its owner.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub bus: Bus,
    environment: BTreeMap<String, String>,
    /// The desktop's servers. The buses' own helpers end when these do.
    services: Vec<Process>,
    folder: TempDir,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Desktop {
        let folder = TempDir::new().unwrap();
        let fixed = [
            ("GDK_BACKEND", "x11"),
            ("GSK_RENDERER", "cairo"),
            ("GSETTINGS_BACKEND", "memory"),
            ("GIO_USE_VFS", "local"),
            ("LC_ALL", "C.UTF-8"),
        ];
        let mut environment: BTreeMap<_, _> = fixed.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        environment.extend(std::env::var("PATH").map(|path| ("PATH".into(), path)));
        environment.insert("HOME".into(), folder.path().display().to_string());
        for name in ["RUNTIME_DIR", "CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "STATE_HOME"] {
            let path = folder.path().join(name.to_lowercase());
            std::fs::create_dir(&path).unwrap();
            environment.insert(format!("XDG_{name}"), path.display().to_string());
        }

        let screen = format!("{width}x{height}x24");
        let arguments = ["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"];
        let (x_server, display) = start_service("Xvfb", &arguments, &environment);
        environment.insert("DISPLAY".into(), format!(":{display}"));
        let socket = format!("--address=unix:path={}/bus", folder.path().display());
        let (session_bus, address) =
            start_service("dbus-daemon", &["--session", "--nofork", "--print-address", &socket], &environment);
        let bus = Bus::behind_session(&address);
        environment.insert("DBUS_SESSION_BUS_ADDRESS".into(), address);
        Desktop { bus, environment, services: vec![session_bus, x_server], folder }
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.environment.insert(name.into(), value.into());
    }

    /// Leaves GTK to pick its renderer, as on a user's desktop.
    pub fn with_no_renderer_chosen(mut self) -> Desktop {
        self.environment.remove("GSK_RENDERER");
        self
    }

    /// Starts a window manager. Without one, no window can fill the screen.
    pub fn with_window_manager(mut self) -> Desktop {
        self.services.insert(0, start_service("openbox", &["--startup", "echo ready"], &self.environment).0);
        self
    }

    /// Starts a real speech-dispatcher. Its one voice is English, and writes what it is given into the file `spoken`.
    pub fn with_a_voice(mut self) -> Desktop {
        let folder = self.path("config_home/speech-dispatcher");
        let module = folder.join("scribe.conf");
        let voice = format!(
            "GenericExecuteSynth \"echo \\'$LANGUAGE $DATA\\' >> {}\"\nGenericDelimiters \"|\"\nAddVoice \"en\" \"MALE1\" \"scribe\"\n",
            self.path("spoken").display()
        );
        let server =
            format!("AudioOutputMethod \"libao\"\nAddModule \"scribe\" \"sd_generic\" \"{}\"\n", module.display());
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(module, voice).unwrap();
        std::fs::write(folder.join("speechd.conf"), server).unwrap();
        std::fs::write(self.path(".libao"), "default_driver=null\n").unwrap();
        let mut command = self.command("speech-dispatcher");
        command.args(["--run-single", "--timeout=0"]).stdout(Stdio::null()).stderr(Stdio::null());
        self.services.insert(0, Process(command.spawn().unwrap_or_else(|error| missing("speech-dispatcher", &error))));
        let socket = self.path("runtime_dir/speech-dispatcher/speechd.sock");
        super::poll(|| socket.exists().then_some(())).expect("speech-dispatcher did not start");
        self
    }

    pub fn session_bus(&self) -> gio::DBusConnection {
        a11y::connect(&self.environment["DBUS_SESSION_BUS_ADDRESS"]).connection
    }

    pub fn display(&self) -> &str {
        &self.environment["DISPLAY"]
    }

    pub fn scale(&self) -> i32 {
        self.environment.get("GDK_SCALE").map_or(1, |scale| scale.parse().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.environment).stdin(Stdio::null()).current_dir(self.folder.path());
        command
    }

    /// Runs a tool to its end, and returns what it printed.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output().unwrap_or_else(|error| missing(program, &error));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = self.bus.connection.close_sync(gio::Cancellable::NONE);
        // Asked rather than killed, so that Xvfb removes its socket.
        for Process(child) in &mut self.services {
            let _ = Command::new("sh").args(["-c", "kill \"$0\"", &child.id().to_string()]).status();
            let _ = child.wait();
        }
    }
}

/// Starts a server, and returns it with the line that it prints when it is ready.
fn start_service(program: &str, arguments: &[&str], environment: &BTreeMap<String, String>) -> (Process, String) {
    let mut command = Command::new(program);
    command.args(arguments).env_clear().envs(environment).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut service = Process(command.spawn().unwrap_or_else(|error| missing(program, &error)));
    let mut line = String::new();
    BufReader::new(service.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert!(!line.is_empty(), "{program} did not start");
    (service, line.trim().into())
}

fn missing(program: &str, error: &std::io::Error) -> ! {
    panic!("cannot run {program} ({error}); scripts/test installs what the tests need")
}
