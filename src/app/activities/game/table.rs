//! What every game has before it: the record, the board as it is looked at, and the document that it is written in.

use std::cell::RefCell;
use std::time::Instant;

use rand::RngExt;

use super::commands::CLOCK;
use super::move_list;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::{Effect, GameRequest};
use crate::app::event::date_tag;
use crate::app::offers::Offers;
use crate::app::parts::hand::{Hand, Manner};
use crate::app::steps::HINT;
use crate::app::view::Caption;
use crate::board::Slide;
use crate::engine::{Computer, EngineError, Level, Request, TimeLeft};
use crate::game::{Ending, Game, NodeId, Record, Revision};
use crate::notation::{player_tag, with_words, words_of};
use crate::rules::{ByColor, Color, Move, Position, Refusal, Square};
use crate::text::{Reason, play, say};
use crate::work::Inbox;

pub struct Table {
    pub game: Game,
    pub document: Document,
    /// An earlier position that is being looked at while the game stands elsewhere.
    pub browsing: Option<NodeId>,
    pub hand: Hand,
    pub hint: Hint,
    /// The piece that touch-move binds in this position. Looking at another does not free it.
    pub bound: Option<(Position, Square)>,
    pub caption: Caption,
    pub move_list: RefCell<move_list::Cache>,
    /// The move whose comment is being typed. Play may go on meanwhile.
    commenting: Option<(Revision, NodeId)>,
}

/// Where the computer's move will arrive.
pub type Thinking = Inbox<Result<Move, EngineError>>;

pub enum Hint {
    None,
    Sought(Thinking),
    Shown(Move),
}

/// The record with the tags that a played game has not been given yet.
pub fn tagged(game: &Game, names: ByColor<String>) -> Record {
    let (mut record, control) = (game.record.clone(), game.clock.control());
    let time = format!("{}+{}", control.base.as_secs(), control.increment.as_secs());
    let termination = match game.declared() {
        Some(Ending::FlagFall { .. } | Ending::HarmlessFlagFall { .. }) => "time forfeit",
        _ if record.verdict().is_some() => "normal",
        _ => "unterminated",
    };
    let players = Color::ALL.map(|color| (player_tag(color), names[color].clone()));
    let clock = game.clock.is_on().then_some(("TimeControl", time));
    for (name, value) in
        players.into_iter().chain([date_tag()]).chain(clock).chain([("Termination", termination.into())])
    {
        if record.tags.iter().all(|tag| tag.0 != name) {
            record.tags.push((name.into(), value));
        }
    }
    record
}

impl Table {
    pub fn new(game: Game, document: Document) -> Table {
        let (caption, move_list) = Default::default();
        Table {
            game,
            document,
            browsing: None,
            hand: Hand::Empty,
            hint: Hint::None,
            bound: None,
            caption,
            move_list,
            commenting: None,
        }
    }

    /// For a game that is played here.
    pub fn of_played(game: Game, names: ByColor<String>) -> Table {
        let document = Document::of_game(tagged(&game, names));
        Table::new(game, document)
    }

    /// For a game that came with moves or notes of its own.
    pub fn mark_unsaved(&mut self) {
        self.document.edit(self.document.record().clone());
    }

    pub fn is_ahead_of_document(&self) -> bool {
        self.game.record.revision() != self.document.record().revision()
    }

    pub fn shown(&self) -> NodeId {
        self.browsing.unwrap_or(self.game.tip())
    }

    pub fn position(&self) -> &Position {
        self.game.record.position(self.shown())
    }

    pub fn is_open(&self) -> bool {
        self.game.ending().is_none()
    }

    pub fn has_future(&self) -> bool {
        self.game.record.next(self.game.tip()).is_some()
    }

    pub fn ending_shown(&self) -> Option<Ending> {
        self.browsing.map_or_else(|| self.game.ending(), |node| Ending::automatic(&self.game.record, node))
    }

    pub fn whose_turn(&self) -> String {
        say!("whose-turn", color = self.position().turn())
    }

    /// The name that the record's tags give a player. A side that is named after its tag has none.
    pub fn name_in_tags(&self, color: Color) -> String {
        let tag = self.game.record.tags.iter().find(|(tag, name)| tag == player_tag(color) && name != tag);
        let name = tag.map(|(_, name)| name).filter(|name| name.chars().any(char::is_alphanumeric));
        name.cloned().unwrap_or_else(|| play::side(color))
    }

    /// Drops all that belonged to the position that is about to change.
    pub fn interrupt(&mut self, cx: &mut Context) {
        self.drop_hint(cx);
        (self.browsing, self.hand, self.caption.blame) = (None, Hand::Empty, None);
    }

    pub fn play(&mut self, mv: Move, manner: Manner, cx: &mut Context) -> Result<(), Refusal> {
        self.interrupt(cx);
        let slide = Slide::of(self.game.position(), mv);
        self.game.play(mv, cx.now)?;
        self.bound = None;
        cx.effects.extend((manner == Manner::Slides).then_some(Effect::Slide(slide)));
        Ok(())
    }

    /// Moves the game itself to another position.
    pub fn jump(&mut self, node: NodeId, cx: &mut Context) {
        self.interrupt(cx);
        self.slide_to(node, cx);
        self.game.go_to(node, cx.now);
    }

    /// Shows a position, and leaves the game where it stands.
    pub fn look_at(&mut self, node: NodeId, cx: &mut Context) {
        self.slide_to(node, cx);
        self.interrupt(cx);
        self.browsing = Some(node).filter(|&node| node != self.game.tip());
    }

    fn slide_to(&self, node: NodeId, cx: &mut Context) {
        let record = &self.game.record;
        if let Some(mv) = record.mv(node).filter(|_| record.parent(node) == Some(self.shown())) {
            cx.effects.push(Effect::Slide(Slide::of(self.position(), mv)));
        }
    }

    /// The move that could have been made instead of the shown one. They come round in turn.
    pub fn alternative(&self) -> Option<NodeId> {
        let (record, shown) = (&self.game.record, self.shown());
        let parent = record.parent(shown)?;
        let later = record.children(parent).skip_while(|&child| child != shown);
        later.chain(record.children(parent)).find(|&child| child != shown)
    }

    pub fn keep_time(&mut self, is_running: bool, now: Instant) {
        if is_running { self.game.run_clock(now) } else { self.game.clock.stop(now) }
    }

    /// The commands that one end of a network game may not give by itself.
    pub fn aids(&self, may_hint: bool) -> Offers<Table> {
        let mut offers = Offers::<Table>::new();
        offers.add_choice(CLOCK, self.game.clock.is_on(), |table, cx| table.game.clock.toggle(cx.now));
        let is_wanted = self.is_open() && self.browsing.is_none() && !matches!(self.hint, Hint::Sought(_));
        offers.add_if(may_hint && is_wanted, HINT, |table, cx| {
            table.hint = Hint::Sought(table.think(Computer::Level(Level::Five), None, cx));
            table.caption = Caption::new(say!("hint-sought"));
        });
        offers
    }

    pub fn think(&self, computer: Computer, time: Option<TimeLeft>, cx: &mut Context) -> Thinking {
        let record = &self.game.record;
        let (start, line) = (*record.start(), record.line_to(self.game.tip()));
        let request = Box::new(Request { computer, start, line, time, seed: cx.rng.random() });
        let thinking = Thinking::default();
        cx.effects.push(Effect::Think(request, cx.reply_to(&thinking)));
        thinking
    }

    pub fn drop_hint(&mut self, cx: &mut Context) {
        if let Hint::Sought(_) = std::mem::replace(&mut self.hint, Hint::None) {
            cx.effects.push(Effect::StopThinking);
        }
    }

    pub fn take_hint(&mut self) {
        let Hint::Sought(thinking) = &self.hint else { return };
        let Some(reply) = thinking.take() else { return };
        self.hint = reply.as_ref().map_or(Hint::None, |&mv| Hint::Shown(mv));
        self.caption = match reply.map(|mv| (self.game.position().placed_at(mv.from), mv.to)) {
            Ok((Some(mover), to)) => Caption::new(say!("hint-found", piece = mover, square = to)),
            Ok((None, _)) => Caption::warning(say!("no-hint")),
            Err(error) => Caption::warning(say!("no-hint")).with_detail(error.say()),
        };
    }

    pub fn ask_for_comment(&mut self, cx: &mut Context) {
        self.commenting = Some((self.game.record.revision(), self.shown()));
        cx.effects
            .push(Effect::GamePanel(GameRequest::Comment(words_of(&self.game.record.notes(self.shown()).comment))));
    }

    /// Says whether the move that it was typed for is still there. If not, the shown move gets it.
    pub fn set_comment(&mut self, comment: &str) -> bool {
        let record = &mut self.game.record;
        let asked = self.commenting.take().filter(|(revision, _)| revision.is_same_record(record.revision()));
        let Some(node) = asked.and_then(|(_, node)| record.node(node.number())) else {
            self.add_to_comment(self.shown(), comment);
            return false;
        };
        if words_of(&record.notes(node).comment) != comment.trim() {
            record.notes_mut(node).comment = with_words(&record.notes(node).comment, comment);
        }
        true
    }

    pub fn add_to_comment(&mut self, node: NodeId, words: &str) {
        let joined = format!("{}\n\n{}", self.game.record.notes(node).comment, words.trim());
        self.game.record.notes_mut(node).comment = joined.trim().into();
        // A comment that is being typed for this move would take the place of these words.
        self.commenting.take_if(|(_, commented)| *commented == node);
    }
}
