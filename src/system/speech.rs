//! The computer's voice, by way of speech-dispatcher's `spd-say`. It need not be installed.

use std::collections::HashSet;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;

/// A little slower than the usual voice, on a scale from -100 to 100.
const RATE: &str = "--rate=-20";

#[derive(Debug)]
pub struct Utterance {
    pub language: &'static str,
    pub words: String,
}

#[derive(Debug)]
pub struct NoVoice;

type SpeechOrder = (Utterance, Box<dyn FnOnce(NoVoice) + Send>);

/// Speaks on a thread of its own, since the first word starts a server.
pub struct Speaker(mpsc::Sender<SpeechOrder>);

impl Speaker {
    pub fn start() -> Speaker {
        let (orders, queue) = mpsc::channel::<SpeechOrder>();
        thread::spawn(move || {
            let mut voiced = HashSet::new();
            while let Ok(first) = queue.recv() {
                // The wall has moved on from the earlier ones.
                let (utterance, on_silence) = queue.try_iter().last().unwrap_or(first);
                if (voiced.contains(utterance.language) || has_voice(utterance.language)) && speak(&utterance) {
                    voiced.insert(utterance.language);
                } else {
                    on_silence(NoVoice);
                }
            }
        });
        Speaker(orders)
    }

    pub fn say(&self, utterance: Utterance, on_silence: impl FnOnce(NoVoice) + Send + 'static) {
        // The thread ends only after this sender has gone.
        let _ = self.0.send((utterance, Box::new(on_silence)));
    }
}

fn spd_say() -> Command {
    let mut command = Command::new("spd-say");
    // An address on the network would send the words away.
    if std::env::var("SPEECHD_ADDRESS").is_ok_and(|address| address.starts_with("inet")) {
        command.env_remove("SPEECHD_ADDRESS");
    }
    command.arg("--application-name=demoboard").stdin(Stdio::null()).stderr(Stdio::null());
    command
}

/// Each line of the list is a voice's name, its language and its variant.
fn has_voice(language: &str) -> bool {
    let Ok(list) = spd_say().arg("--list-synthesis-voices").output() else { return false };
    let main_part = |code: &str| code.split('-').next().unwrap_or_default().to_lowercase();
    let list = String::from_utf8_lossy(&list.stdout);
    list.lines().filter_map(|line| line.split_whitespace().nth_back(1)).any(|it| main_part(it) == main_part(language))
}

/// With the priority "text", new words cut off the old, and a screen reader comes before both.
fn speak(Utterance { language, words }: &Utterance) -> bool {
    let mut command = spd_say();
    command.args(["--priority=text", RATE, "--language", language, "--", words]).stdout(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}
