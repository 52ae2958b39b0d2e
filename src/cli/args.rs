//! The arguments. Their names are a contract: add to them, but never rename one.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{self, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, Parser, ValueEnum};

use super::Failure;
use super::position::{BoardArgs, read_fen};
use crate::app::class::ClassOptions;
use crate::app::event::{GameInput, LessonsInput};
use crate::app::event::{GameSetup, Meeting, MiniSetup, Play, Player};
use crate::app::tab;
use crate::app::{Event, Launch};
use crate::course::Lesson;
use crate::game::TimeControl;
use crate::net::{self, Code, Part};
use crate::rules::{ByColor, Color, Position};
use crate::school::Name;
use crate::teach::practice::Practice;
use crate::text::{self, Language, play, practice, say};
use crate::ui::Startup;

#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, about = say!("help-about"), after_help = say!("help-keys"))]
pub struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowArgs,
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = language, help = say!("help-lang", list = codes()))]
    pub lang: Option<Language>,
}

#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("meeting").conflicts_with_all(["file", "white", "black", "resume"]))]
#[command(group = ArgGroup::new("coded").multiple(true).args(["host", "join", "class"]))]
#[command(group = ArgGroup::new("lesson").args(["file", "course"]))]
pub struct WindowArgs {
    #[arg(conflicts_with_all = ["fen", "white", "black", "clock", "resume"], help = say!("help-file"))]
    file: Option<PathBuf>,
    #[arg(long, value_enum, help = say!("help-mode"))]
    mode: Option<ModeName>,
    #[arg(long, help = say!("help-fen"))]
    fen: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = delay, help = say!("help-delay"))]
    delay: Option<Duration>,
    #[arg(long, value_name = "N", requires = "lesson", value_parser = page, help = say!("help-page"))]
    page: Option<NonZeroUsize>,
    #[arg(long, value_name = "N", value_parser = super::course::lesson, help = say!("help-present-course"))]
    #[arg(conflicts_with_all = ["fen", "white", "black", "clock", "resume", "play", "meeting"])]
    course: Option<&'static Lesson>,
    #[arg(long, value_name = "NAME", value_parser = mini_game, help = say!("help-play", list = practice::names()))]
    #[arg(conflicts_with_all = ["file", "meeting", "resume", "clock"])]
    play: Option<Practice>,
    #[arg(long, value_name = "N", help = say!("help-seed"))]
    seed: Option<u64>,
    #[arg(long, help = say!("help-fullscreen"))]
    fullscreen: bool,
    #[arg(long, help = say!("help-ask"))]
    ask: bool,
    #[arg(long, value_name = "PLAYER", value_parser = player, help = say!("help-white"))]
    white: Option<Player>,
    #[arg(long, value_name = "PLAYER", value_parser = player, help = say!("help-black"))]
    black: Option<Player>,
    #[arg(long, value_name = "MINUTES+SECONDS", value_parser = clock, help = say!("help-clock"))]
    clock: Option<TimeControl>,
    #[arg(long, conflicts_with_all = ["fen", "white", "black", "clock"], help = say!("help-resume"))]
    resume: bool,
    #[arg(help = say!("help-host"))]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, group = "meeting")]
    host: Option<String>,
    #[arg(help = say!("help-join"))]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, group = "meeting", requires = "code")]
    #[arg(conflicts_with_all = ["fen", "clock"])]
    join: Option<String>,
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = class_address, help = say!("help-class"))]
    class: Option<String>,
    #[arg(long, requires = "coded", value_parser = code, help = say!("help-code"))]
    code: Option<Code>,
    #[arg(long, value_name = "NAME", value_parser = super::group::name, help = say!("help-teach-group"))]
    group: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ModeName {
    #[value(help = say!("one-piece"))]
    Single,
    #[value(help = say!("many-pieces"))]
    Multi,
    #[value(help = say!("help-mode-game"))]
    Game,
    #[value(help = say!("help-mode-lessons"))]
    Lessons,
    #[value(help = say!("help-mode-class"))]
    Class,
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    #[command(about = say!("help-moves"))]
    Moves {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(help = say!("help-moves-square"))]
        square: String,
    },
    #[command(about = say!("help-why"))]
    Why {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(help = say!("help-why-from"))]
        from: String,
        #[arg(help = say!("help-why-to"))]
        to: String,
    },
    #[command(about = say!("help-perft"))]
    Perft {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(value_parser = clap::value_parser!(u8).range(..=20), help = say!("help-perft-depth"))]
        depth: u8,
    },
    #[command(about = say!("help-check"))]
    Check(super::files::CheckArgs),
    #[command(about = say!("help-convert"))]
    Convert(super::files::ConvertArgs),
    #[command(about = say!("help-answers"))]
    Answers(super::lesson::AnswersArgs),
    #[command(about = say!("help-try"))]
    Try(super::verdicts::TryArgs),
    #[command(about = say!("help-mistakes"))]
    Mistakes(super::verdicts::MistakesArgs),
    #[command(about = say!("help-course"))]
    Course(super::course::CourseArgs),
    #[command(about = say!("help-review"))]
    Review(super::review::ReviewArgs),
    #[command(about = say!("help-plan"))]
    Plan(super::plan::PlanArgs),
    #[command(about = say!("help-worksheet"))]
    Worksheet(super::worksheet::WorksheetArgs),
    #[command(about = say!("help-skills"))]
    Skills,
    #[command(about = say!("help-tasks"))]
    Tasks(super::tasks::TasksArgs),
    #[command(about = say!("help-homework"))]
    Homework(super::homework::HomeworkArgs),
    #[command(about = say!("help-test"))]
    Test(super::homework::TestArgs),
    #[command(subcommand, about = say!("help-group"))]
    Group(super::group::GroupCommand),
    #[command(about = say!("help-pair"))]
    Pair(super::tournament::PairArgs),
    #[command(about = say!("help-standings"))]
    Standings(super::tournament::StandingsArgs),
    #[command(about = say!("help-uci"))]
    Uci(super::uci::UciArgs),
}

impl Args {
    /// Reads the process's arguments, and exits on wrong usage.
    pub fn of_process() -> Args {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        // The help is put into words before clap has read anything.
        if let Some((place, language)) = find_language(&words) {
            text::speak(language);
            // Clap looks for a subcommand only in the first place.
            if place.start == 1
                && words
                    .get(place.end)
                    .and_then(|word| word.to_str())
                    .is_some_and(<Subcommand as clap::Subcommand>::has_subcommand)
            {
                words[1..=place.end].rotate_right(1);
            }
        }
        match Args::try_parse_from(words) {
            Ok(args) => args,
            Err(error) if error.use_stderr() => mistyped_subcommand().unwrap_or(error).exit(),
            Err(help) => help.exit(),
        }
    }
}

/// The language that `--lang` asks for, and the place of the words that do so.
fn find_language(words: &[OsString]) -> Option<(Range<usize>, Language)> {
    words.iter().enumerate().take_while(|(_, word)| *word != "--").find_map(|(at, word)| match word.to_str()? {
        "--lang" => Some((at..at + 2, Language::named(words.get(at + 1)?.to_str()?)?)),
        word => Some((at..at + 1, Language::named(word.strip_prefix("--lang=")?)?)),
    })
}

fn codes() -> String {
    text::listed(Language::all().map(|language| language.code().into()))
}

fn language(text: &str) -> Result<Language, String> {
    Language::named(text).ok_or_else(|| say!("not-a-language", list = codes()))
}

/// The error for a mistyped subcommand. Such a word passes for a file, and the blame would fall on the next one,
/// so clap is asked again without files.
fn mistyped_subcommand() -> Option<clap::Error> {
    let first = std::env::args_os().nth(1).filter(|word| !path::Path::new(word).exists())?;
    let subcommands = <Subcommand as clap::Subcommand>::augment_subcommands(clap::Command::new("demoboard"));
    let error = subcommands.try_get_matches_from(["demoboard".into(), first]).err()?;
    error.get(clap::error::ContextKind::SuggestedSubcommand).is_some().then_some(error)
}

impl WindowArgs {
    pub fn launch(&self, language: Option<Language>) -> Result<Launch, Failure> {
        // A network game's code is known to its guest, and must not open the class too.
        let code = if self.host.is_some() || self.join.is_some() { None } else { self.code };
        let group = self.group.as_ref().map(super::group::to_teach).transpose()?;
        let class = ClassOptions { address: self.class.clone(), code, group };
        Ok(Launch {
            opening: self.opening()?,
            delay: self.delay,
            ask: self.ask,
            class,
            language,
            locale: Language::of_locale(),
        })
    }

    fn opening(&self) -> Result<Event, Failure> {
        if let Some(file) = &self.file {
            let path = path::absolute(file).map_err(|error| Failure::Refused(error.to_string()))?;
            return Ok(match (self.mode, self.page) {
                (Some(ModeName::Lessons), page) | (_, page @ Some(_)) => LessonsInput::Open(path, page).into(),
                _ => Event::Open(path),
            });
        }
        if let Some(lesson) = self.course {
            return Ok(LessonsInput::Course(lesson, self.page).into());
        }
        let position = read_fen(self.fen.as_deref())?;
        if let Some(practice) = self.play {
            return self.practice(practice, position);
        }
        if let (Some(address), Some(code)) = (self.join.clone(), self.code) {
            return Ok(GameInput::MeetAgain(Meeting::joining(address, code)).into());
        }
        if let Some(address) = self.host.clone() {
            let setup = self.setup();
            let start = playable(position)?;
            let code = self.code;
            let meeting = Meeting { part: Part::Host, address, code, color: Color::White, setup, start };
            return Ok(GameInput::MeetAgain(meeting).into());
        }
        let names_a_game = self.white.is_some() || self.black.is_some() || self.clock.is_some();
        let start_game = || Ok(GameInput::Start(self.setup(), playable(position)?).into());
        match (position, self.mode) {
            _ if self.resume => Ok(GameInput::Resume.into()),
            _ if names_a_game => start_game(),
            (Some(_), Some(ModeName::Game)) => start_game(),
            (Some(position), _) => Ok(Event::Position(position)),
            (None, Some(ModeName::Game)) => Ok(Event::Command(tab::GAME)),
            (None, Some(ModeName::Lessons)) => Ok(Event::Command(tab::LESSONS)),
            (None, Some(ModeName::Class)) => Ok(Event::Command(tab::CLASS)),
            (None, Some(ModeName::Multi)) => Ok(Event::Command(tab::MANY_PIECES)),
            (None, Some(ModeName::Single) | None) => Ok(Event::Wake),
        }
    }

    fn practice(&self, game: Practice, board: Option<Position>) -> Result<Event, Failure> {
        let players = ByColor::new(self.white.clone(), self.black.clone());
        match game {
            _ if board.is_some_and(|board| !game.suits(&board)) => Err(Failure::Refused(practice::unsuited(game))),
            Practice::Contest(contest) => {
                Ok(GameInput::MiniGame(MiniSetup { game: contest.into(), players, board }).into())
            }
            Practice::Chess => Ok(GameInput::Start(self.setup(), board.unwrap_or_else(Position::start)).into()),
            Practice::Solo(_)
                if Color::ALL.iter().any(|&color| matches!(players[color], Some(Player::Computer(_)))) =>
            {
                Err(Failure::Refused(say!("no-sides", name = game.name())))
            }
            Practice::Solo(_) => Ok(Event::Play(Play { practice: game, start: board })),
        }
    }

    fn setup(&self) -> GameSetup {
        GameSetup {
            players: ByColor::from_fn(|color| color.pick(&self.white, &self.black).clone().unwrap_or(Player::Human)),
            control: self.clock.unwrap_or_default(),
            clock_on: self.clock.is_some(),
            ..GameSetup::default()
        }
    }

    pub fn startup(&self) -> Startup {
        Startup { seed: self.seed, fullscreen: self.fullscreen }
    }
}

fn playable(position: Option<Position>) -> Result<Position, Failure> {
    let position = position.unwrap_or_else(Position::start);
    let refusal = |reasons| Err(Failure::Refused(say!("cli-unplayable", reasons = reasons)));
    play::setup_faults(&position).map_or(Ok(position), refusal)
}

fn delay(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("not-a-delay"))
}

fn page(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| say!("not-a-page"))
}

fn mini_game(text: &str) -> Result<Practice, String> {
    Practice::from_name(text).ok_or_else(|| say!("not-a-mini-game", list = practice::names()))
}

fn player(text: &str) -> Result<Player, String> {
    text.parse().map_err(|_| say!("not-a-player"))
}

fn clock(text: &str) -> Result<TimeControl, String> {
    text.parse().map_err(|_| say!("not-a-clock"))
}

fn address(text: &str) -> Result<String, String> {
    net::full_address(text).ok_or_else(|| say!("not-an-address"))
}

fn class_address(text: &str) -> Result<String, String> {
    net::with_port(text, crate::class::USUAL_PORT).ok_or_else(|| say!("not-an-address"))
}

fn code(text: &str) -> Result<Code, String> {
    text.parse().map_err(|_| say!("not-a-code"))
}
