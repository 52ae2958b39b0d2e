//! What every game has before it: the record, the board as it is looked at, and the document that it is written in.

use std::cell::RefCell;
use std::sync::Arc;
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
use crate::engine::{Computer, EngineError, Level, MoveRequest, TimeLeft};
use crate::game::{Ending, Game, Match, NodeId, Record, Revision};
use crate::notation::{player_tag, with_words, words_of};
use crate::rules::{ByColor, Color, Move, Position, Refusal, Square};
use crate::teach::lesson::page;
use crate::text::{Reason, play, say};
use crate::work::Inbox;

pub struct GameTable {
    pub game: Game,
    /// Across the room, the link has the referee.
    pub referee: Match,
    pub document: Document,
    /// An earlier position that is being looked at while the game stands elsewhere.
    pub browsing: Option<NodeId>,
    pub hand: Hand,
    pub hint: GameHint,
    /// The piece that touch-move binds in this position. Looking at another does not free it.
    pub bound: Option<(Position, Square)>,
    pub caption: Caption,
    pub move_list: RefCell<move_list::Cache>,
    /// The move whose comment is being typed. Play may go on meanwhile.
    commenting: Option<(Revision, NodeId)>,
    /// The record as it would be with the words that have been typed so far.
    pub typed_page: Option<Arc<Record>>,
}

/// Where the computer's move will arrive.
pub type Thinking = Inbox<Result<Move, EngineError>>;

pub enum GameHint {
    None,
    Sought(Thinking),
    Shown(Move),
}

/// The record with the tags that a played game has not been given yet.
pub fn tagged(game: &Game, names: ByColor<String>) -> Record {
    let mut record = game.record.clone();
    let control = game.clock.control();
    let time = format!("{}+{}", control.base.as_secs(), control.increment.as_secs());
    let termination = match game.declared() {
        Some(Ending::FlagFall { .. } | Ending::HarmlessFlagFall { .. }) => "time forfeit",
        _ if record.verdict().is_some() => "normal",
        _ => "unterminated",
    };
    let mut tags = Vec::from(Color::ALL.map(|color| (player_tag(color), names[color].clone())));
    tags.push(date_tag());
    if game.clock.is_on() {
        tags.push(("TimeControl", time));
    }
    tags.push(("Termination", termination.into()));
    for (name, value) in tags {
        if record.tags.iter().all(|tag| tag.0 != name) {
            record.tags.push((name.into(), value));
        }
    }
    record
}

impl GameTable {
    pub fn new(game: Game, document: Document) -> GameTable {
        GameTable {
            game,
            referee: Match::default(),
            document,
            browsing: None,
            hand: Hand::Empty,
            hint: GameHint::None,
            bound: None,
            caption: Caption::default(),
            move_list: RefCell::default(),
            commenting: None,
            typed_page: None,
        }
    }

    /// The table of a game that is played here.
    pub fn of_played(game: Game, names: ByColor<String>) -> GameTable {
        let document = Document::of_game(tagged(&game, names));
        GameTable::new(game, document)
    }

    /// Marks the game as unsaved, since it came with moves or notes of its own.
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
        self.browsing = None;
        self.hand = Hand::Empty;
        self.caption.blame = None;
    }

    pub fn play(&mut self, mv: Move, manner: Manner, cx: &mut Context) -> Result<(), Refusal> {
        self.interrupt(cx);
        let slide = Slide::of(self.game.position(), mv);
        self.game.play(mv, cx.now)?;
        self.bound = None;
        if manner == Manner::Slides {
            cx.effects.push(Effect::Slide(slide));
        }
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
        let record = &self.game.record;
        let shown = self.shown();
        let parent = record.parent(shown)?;
        let later = record.children(parent).skip_while(|&child| child != shown);
        later.chain(record.children(parent)).find(|&child| child != shown)
    }

    pub fn keep_time(&mut self, is_running: bool, now: Instant) {
        if is_running { self.game.run_clock(now) } else { self.game.clock.stop(now) }
    }

    /// The commands that one end of a network game may not give by itself.
    pub fn aids(&self, may_hint: bool) -> Offers<GameTable> {
        let mut offers = Offers::<GameTable>::new();
        offers.add_choice(CLOCK, self.game.clock.is_on(), |table, cx| table.game.clock.toggle(cx.now));
        let is_wanted = self.is_open() && self.browsing.is_none() && !matches!(self.hint, GameHint::Sought(_));
        offers.add_if(may_hint && is_wanted, HINT, |table, cx| {
            table.hint = GameHint::Sought(table.think(Computer::Level(Level::Five), None, cx));
            table.caption = Caption::new(say!("hint-sought"));
        });
        offers
    }

    pub fn think(&self, computer: Computer, time: Option<TimeLeft>, cx: &mut Context) -> Thinking {
        let record = &self.game.record;
        let start = *record.start();
        let line = record.line_to(self.game.tip());
        let request = Box::new(MoveRequest { computer, start, line, time, seed: cx.rng.random() });
        let thinking = Thinking::default();
        cx.effects.push(Effect::Think(request, cx.reply_to(&thinking)));
        thinking
    }

    pub fn drop_hint(&mut self, cx: &mut Context) {
        if let GameHint::Sought(_) = std::mem::replace(&mut self.hint, GameHint::None) {
            cx.effects.push(Effect::StopThinking);
        }
    }

    pub fn take_hint(&mut self) {
        let GameHint::Sought(thinking) = &self.hint else { return };
        let Some(reply) = thinking.take() else { return };
        self.hint = reply.as_ref().map_or(GameHint::None, |&mv| GameHint::Shown(mv));
        self.caption = match reply.map(|mv| (self.game.position().placed_at(mv.from), mv.to)) {
            Ok((Some(mover), to)) => Caption::new(say!("hint-found", piece = mover, square = to)),
            Ok((None, _)) => Caption::warning(say!("no-hint")),
            Err(error) => Caption::warning(say!("no-hint")).with_detail(error.say()),
        };
    }

    pub fn ask_for_comment(&mut self, cx: &mut Context) {
        let words = words_of(&self.game.record.notes(self.shown()).comment);
        if words.chars().count() > page::LONGEST_TEXT {
            self.caption = Caption::warning(say!("field-too-long", most = page::LONGEST_TEXT));
            return;
        }
        self.commenting = Some((self.game.record.revision(), self.shown()));
        cx.effects.push(Effect::GamePanel(GameRequest::Comment(words)));
    }

    /// Notes the words that stand in the dialog, for the recovery copy. The game gets them only with Keep.
    pub fn type_comment(&mut self, words: &str) {
        let mut page = self.game.record.clone();
        let before = page.revision();
        self.write_comment(&mut page, words);
        // The document has the players' names too.
        page.tags.clone_from(&self.document.record().tags);
        self.typed_page = (page.revision() != before).then(|| Arc::new(page));
    }

    pub fn cancel_comment(&mut self) {
        self.commenting = None;
        self.typed_page = None;
    }

    /// Keeps the dialog's words, and says whether the move that they were typed for is still there.
    pub fn set_comment(&mut self, words: &str) -> bool {
        let is_in_place = self.commented_node().is_some();
        let mut record = self.game.record.clone();
        self.write_comment(&mut record, words);
        self.game.record = record;
        self.cancel_comment();
        is_in_place
    }

    /// The move that the dialog was opened for, if it is still there.
    fn commented_node(&self) -> Option<NodeId> {
        let record = &self.game.record;
        let (revision, node) = self.commenting?;
        record.node(node.number()).filter(|_| revision.is_same_record(record.revision()))
    }

    /// Writes the dialog's words into a copy of the record. If their move is gone, the shown move gets them.
    fn write_comment(&self, record: &mut Record, words: &str) {
        match self.commented_node() {
            Some(node) if words_of(&record.notes(node).comment) == words.trim() => {}
            Some(node) => record.notes_mut(node).comment = with_words(&record.notes(node).comment, words),
            None => append_comment(record, self.shown(), words),
        }
    }

    pub fn add_to_comment(&mut self, node: NodeId, words: &str) {
        append_comment(&mut self.game.record, node, words);
        // A comment that is being typed for this move would take the place of these words.
        self.commenting.take_if(|(_, commented)| *commented == node);
    }
}

fn append_comment(record: &mut Record, node: NodeId, words: &str) {
    let joined = format!("{}\n\n{}", record.notes(node).comment, words.trim());
    record.notes_mut(node).comment = joined.trim().into();
}
