//! Reading the wall aloud, for those who cannot read it.

use super::command::{Command, Section, commands};
use super::context::Context;
use super::effect::Effect;
use super::tab::Tab;
use super::view::{Caption, Panel, Showing, Tone};
use crate::system::speech::{NoVoice, Utterance};
use crate::text::speech::pronounced;
use crate::text::{self, say};
use crate::work::Inbox;

commands! {
    READ_ALOUD = Command::deed("read-aloud").keys(&["F7"]).menu(&[Section::Language]);
    ALWAYS_READ_ALOUD = Command::setting("always-read-aloud").menu(&[Section::Language, Section::Presenting]);
}

#[derive(Default)]
pub struct Narrator {
    last_read: Script,
    silences: Inbox<NoVoice>,
    has_told_of_voices: bool,
}

/// What the class is meant to read.
#[derive(Default)]
struct Script {
    page: Option<usize>,
    words: String,
    prompt: String,
    verdict: String,
}

impl Script {
    fn of(showing: &Showing) -> Script {
        let lesson = if let Panel::Lesson(lesson) = &showing.panel { Some(lesson) } else { None };
        let Caption { headline, tone, .. } = &showing.caption;
        Script {
            page: lesson.map(|lesson| lesson.index),
            words: showing.words.clone(),
            prompt: lesson.map(|lesson| lesson.prompt.clone()).unwrap_or_default(),
            verdict: if *tone == Tone::Cue { String::new() } else { headline.clone() },
        }
    }
}

impl Narrator {
    /// Reads all that is on the wall.
    pub fn read(&mut self, cx: &mut Context) {
        let script = Script::of(&cx.seen);
        // Whoever asks again is told again why nothing comes.
        self.has_told_of_voices = false;
        self.speak([&script.prompt, &script.words, &script.verdict], cx);
    }

    /// The register may show names, which are not for a loudspeaker.
    pub fn is_always_reading(cx: &Context) -> bool {
        cx.is_on(ALWAYS_READ_ALOUD) && cx.shown != Tab::Class
    }

    /// Reads what is new on the wall, once the judge has finished with it.
    pub fn follow(&mut self, showing: &Showing, cx: &mut Context) {
        if matches!(&showing.panel, Panel::Lesson(lesson) if lesson.is_thinking) {
            return;
        }
        let script = Script::of(showing);
        let last = &self.last_read;
        let parts = [(&script.verdict, &last.verdict), (&script.prompt, &last.prompt), (&script.words, &last.words)];
        let news = parts.into_iter().filter(|(new, old)| new != old || script.page != last.page).map(|(new, _)| new);
        self.speak(news, cx);
        self.last_read = script;
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        while self.silences.take().is_some() {
            if !std::mem::replace(&mut self.has_told_of_voices, true) {
                cx.say(Caption::warning(say!("no-voice")).with_detail(say!("no-voice-detail")));
            }
        }
    }

    fn speak<'a>(&self, parts: impl IntoIterator<Item = &'a String>, cx: &mut Context) {
        let words = pronounced(&text::sentences(parts.into_iter().cloned()));
        if !words.is_empty() {
            let utterance = Utterance { language: text::language().code(), words };
            cx.effects.push(Effect::Speak(utterance, cx.reply_to(&self.silences)));
        }
    }
}
