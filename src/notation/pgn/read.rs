//! Plays out the text of one game into a record.

use std::collections::HashMap;
use std::mem;

use super::comment::{append_comment, append_text};
use super::lexer::{Kind, Lexer, Token};
use super::mistake::{Mistake, follows_a_gap, number_ending};
use super::tags::{MINI_GAME, rules_of};
use super::word::{Body, read_word};
use crate::game::{NodeId, Record, Verdict};
use crate::notation::fault::{Cause, DEEPEST, Fault, LineCounter, MOST_MOVES, MOST_WARNINGS};
use crate::notation::read_move::{could_be_a_bishop, has_small_letter};
use crate::notation::typography::first_line;
use crate::notation::{MoveError, parse_move};
use crate::rules::{MiniGame, Move, Position, Rules};

/// Keeps a result that PGN does not have, such as 0-0, since other programs refuse it as `Result`.
const ODD_RESULT: &str = "OriginalResult";

/// What a fault in the main line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFault {
    Refuse,
    /// The moves before it stand, and the rest of the text is kept as a comment.
    KeepTheRest,
}

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub record: Record,
    /// Faults inside variations. Their unread text is kept as a comment.
    pub warnings: Vec<Fault>,
    /// What cut the main line short.
    pub mistake: Option<Mistake>,
}

impl From<Record> for Reading {
    fn from(record: Record) -> Reading {
        Reading { record, warnings: Vec::new(), mistake: None }
    }
}

/// The tags above a game's moves, even if the game has a fault.
pub fn read_tags(text: &str) -> impl Iterator<Item = (&str, String)> {
    let head = Lexer::new(text).take_while(|token| is_in_head(token));
    head.filter_map(|token| if let Kind::Tag(tag) = token.kind { Some((tag.name, tag.value())) } else { None })
}

fn is_in_head(token: &Token) -> bool {
    matches!(token.kind, Kind::Tag(_) | Kind::BadTag | Kind::Comment(_))
}

pub fn read_game(text: &str, first_line: usize, on_fault: OnFault) -> Result<Reading, Fault> {
    let mut lines = LineCounter::new(text, first_line);
    let mut lexer = Lexer::new(text);
    let record = read_head(&mut lexer, &mut lines)?;
    Reader::new(text, lexer, lines, record, NodeId::ROOT).read(on_fault)
}

/// Reads what follows a mistake into the record, after the move at `tip` that puts it right, and gives the next mistake.
/// `None` if that cannot be done.
pub(crate) fn read_on(record: &mut Record, tip: NodeId, mistake: &Mistake) -> Option<Option<Mistake>> {
    let (text, fork) = (mistake.rest.as_deref()?, record.parent(tip)?);
    let mut reader =
        Reader::new(text, Lexer::new(text), LineCounter::new(text, mistake.fault.line), record.clone(), fork);
    reader.line.tip = tip;
    reader.youngest.insert(fork, record.children(fork).last()?);
    let reading = reader.read(OnFault::KeepTheRest).ok()?;
    *record = reading.record;
    if record.notes(fork).comment == mistake.kept_comment {
        record.notes_mut(fork).comment = mistake.own_comment.clone();
    }
    Some(reading.mistake)
}

/// Reads the tags, and leaves the lexer after the last one.
fn read_head(lexer: &mut Lexer, lines: &mut LineCounter) -> Result<Record, Fault> {
    let (mut tags, mut comments) = (Vec::new(), Vec::new());
    let (mut fen, mut rules, mut mini_game, mut verdict) = (None, Rules::Fide, None, None);
    for token in lexer.clone().take_while(is_in_head) {
        lexer.go_to(token.end());
        match token.kind {
            Kind::Comment(text) => comments.push(text),
            Kind::Tag(tag) if tag.name.eq_ignore_ascii_case("FEN") => fen = Some((token.start, tag.value())),
            Kind::Tag(tag) if tag.name.eq_ignore_ascii_case(MINI_GAME) => mini_game = Some((token.start, tag.value())),
            Kind::Tag(tag) if tag.name.eq_ignore_ascii_case("SetUp") => {}
            Kind::Tag(tag) if tag.name.eq_ignore_ascii_case("Result") => {
                let value = tag.value();
                verdict = read_verdict(&value);
                if verdict.is_none() && !matches!(value.trim(), "" | "*" | "?") {
                    tags.push((ODD_RESULT.into(), value));
                }
            }
            Kind::Tag(tag) => {
                let value = tag.value();
                if tag.name.eq_ignore_ascii_case("Variant") {
                    let refusal = || Fault::new(lines.line_at(token.start), &value, Cause::Variant);
                    rules = rules_of(&value).ok_or_else(refusal)?;
                }
                tags.push((tag.name.to_owned(), value));
            }
            _ => return Err(Fault::new(lines.line_at(token.start), token.text, Cause::BadTag)),
        }
    }
    // The FEN waits until now, so that a variant is refused by its name and not by its board.
    let start = match fen.filter(|(_, fen)| !fen.trim().is_empty()) {
        Some((at, fen)) => fen.parse().map_err(|error| Fault::new(lines.line_at(at), &fen, Cause::Fen(error)))?,
        None => Position::start(),
    };
    let mut record = Record::new(match mini_game {
        Some((at, code)) => {
            let start = MiniGame::from_code(&code).and_then(|game| start.in_game(game));
            start.ok_or_else(|| Fault::new(lines.line_at(at), &code, Cause::MiniGame))?
        }
        None => start.with_rules(rules),
    });
    record.tags = tags;
    record.set_verdict(verdict);
    comments.into_iter().for_each(|text| append_comment(record.notes_mut(NodeId::ROOT), text));
    Ok(record)
}

fn read_verdict(text: &str) -> Option<Verdict> {
    if let Kind::Result(verdict) = Lexer::new(text).next()?.kind { verdict } else { None }
}

/// The main line or a variation, as far as it has been read.
struct Line {
    /// The position that it starts from.
    fork: NodeId,
    tip: NodeId,
    /// Where its bracket stands in the text.
    opened_at: usize,
    /// Notes that wait for its first move.
    preface: String,
    glyphs: Vec<u8>,
}

impl Line {
    fn new(fork: NodeId, opened_at: usize) -> Line {
        Line { fork, tip: fork, opened_at, preface: String::new(), glyphs: Vec::new() }
    }

    fn has_moves(&self) -> bool {
        self.tip != self.fork
    }
}

struct Reader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    lines: LineCounter<'a>,
    record: Record,
    warnings: Vec<Fault>,
    line: Line,
    /// The lines that wait for this one to end.
    outer: Vec<Line>,
    /// The latest variation at each fork, so that adding another does not walk past them all.
    youngest: HashMap<NodeId, NodeId>,
    /// Pieces have been written as in `nf3`, so `bxc4` need not be a pawn.
    has_small_letters: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, lexer: Lexer<'a>, lines: LineCounter<'a>, record: Record, fork: NodeId) -> Reader<'a> {
        let (warnings, outer, youngest) = Default::default();
        Reader {
            text,
            lexer,
            lines,
            record,
            warnings,
            line: Line::new(fork, 0),
            outer,
            youngest,
            has_small_letters: false,
        }
    }

    fn read(mut self, on_fault: OnFault) -> Result<Reading, Fault> {
        let mut mistake = None;
        while let Some(token) = self.lexer.next() {
            let Err(reason) = self.take(&token) else { continue };
            let reason = if self.is_after_a_gap(&token, &reason) { Cause::MissingMove } else { reason };
            let is_fatal = match reason {
                Cause::TooManyMoves | Cause::TooDeep | Cause::UnclosedComment => true,
                Cause::EarlyVariation => false,
                _ => self.outer.is_empty(),
            };
            let fault = Fault::new(self.lines.line_at(token.start), first_line(token.text), reason);
            if is_fatal {
                mistake = Some(self.keep_the_rest(&token, fault, on_fault)?);
                break;
            }
            if self.warnings.len() == MOST_WARNINGS {
                return Err(Fault { cause: Cause::TooManyWarnings, ..fault });
            }
            self.warnings.push(fault);
            self.keep_unread(&token)?;
        }
        if !self.outer.is_empty() {
            let at = self.line.opened_at;
            self.warnings.push(Fault::new(
                self.lines.line_at(at),
                first_line(&self.text[at..]),
                Cause::UnclosedVariation,
            ));
        }
        while self.close().is_ok() {}
        let idle = spelled(&self.line.glyphs);
        if !idle.is_empty() {
            self.comment(&idle);
        }
        Ok(Reading { record: self.record, warnings: self.warnings, mistake })
    }

    fn take(&mut self, token: &Token) -> Result<(), Cause> {
        match token.kind {
            Kind::Word if self.is_double_forfeit(token) => {}
            Kind::Word => self.word(token.text)?,
            Kind::Number => {}
            Kind::Comment(text) => self.comment(text),
            Kind::Open => self.open(token.start)?,
            Kind::Close => self.close()?,
            Kind::Result(_) if !self.outer.is_empty() => self.comment(token.text),
            Kind::Result(verdict) => self.result(verdict, token.text),
            Kind::Tag(_) | Kind::BadTag => return Err(Cause::BadTag),
            Kind::UnclosedComment => return Err(Cause::UnclosedComment),
        }
        Ok(())
    }

    fn is_after_a_gap(&self, bad: &Token, reason: &Cause) -> bool {
        let (position, number) = (self.record.position(self.line.tip), number_ending(&self.text[..bad.start]));
        matches!((reason, read_word(bad.text)), (Cause::Move(_), Ok((Body::Move(word), _))) if follows_a_gap(position, number, word))
    }

    fn result(&mut self, verdict: Option<Verdict>, text: &str) {
        self.record.set_verdict(verdict.or(self.record.verdict()));
        if verdict.is_none() && text != "*" && self.odd_result().is_none() {
            self.record.tags.push((ODD_RESULT.into(), text.into()));
        }
    }

    fn odd_result(&self) -> Option<&str> {
        self.record.tags.iter().find(|tag| tag.0 == ODD_RESULT).map(|tag| tag.1.trim())
    }

    /// A closing `0-0` is no castling where the Result tag says the same.
    fn is_double_forfeit(&self, token: &Token) -> bool {
        token.text.starts_with('0')
            && self.outer.is_empty()
            && self.lexer.clone().all(|later| matches!(later.kind, Kind::Comment(_)))
            && self.odd_result() == Some(token.text)
    }

    /// Gives the fault back if the game is to stand without the rest. Text that never began as chess is no game.
    fn keep_the_rest(&mut self, bad: &Token, fault: Fault, on_fault: OnFault) -> Result<Mistake, Fault> {
        let is_worth_showing = match fault.cause {
            Cause::TooManyMoves | Cause::TooDeep => false,
            Cause::Move(MoveError::NotAMove | MoveError::ForeignLetter(_)) => self.record.has_moves(),
            Cause::Move(_) | Cause::MissingMove => true,
            _ => self.record.has_moves(),
        };
        if on_fault == OnFault::Refuse || !is_worth_showing {
            return Err(fault);
        }
        while self.close().is_ok() {}
        let mut end = self.text.len();
        if let Some(last @ Token { kind: Kind::Result(verdict), .. }) = self.lexer.clone().last() {
            self.result(verdict, last.text);
            end = last.start;
        }
        let start = bad.start - number_ending(&self.text[..bad.start]).len();
        let rest = match fault.cause {
            Cause::MissingMove => Some(self.text[start..].into()),
            Cause::Move(_) => Some(self.text[bad.end()..].into()),
            _ => None,
        };
        let own_comment = self.record.notes(self.line.tip).comment.clone();
        self.keep_as_comment(start, end);
        Ok(Mistake { fault, rest, own_comment, kept_comment: self.record.notes(self.line.tip).comment.clone() })
    }

    fn keep_as_comment(&mut self, start: usize, end: usize) {
        // Its arrows are for other positions, so they must not be drawn on this one.
        self.comment(&self.text[start..end].replace("[%", "[ %"));
    }

    fn word(&mut self, word: &str) -> Result<(), Cause> {
        let (body, glyphs) = read_word(word)?;
        match body {
            Body::Move(text) => {
                let position = self.record.position(self.line.tip);
                let mv = parse_move(position, text)?;
                if self.has_small_letters && could_be_a_bishop(position, text, mv) {
                    return Err(MoveError::PawnOrBishop(mv.to).into());
                }
                self.has_small_letters |= has_small_letter(position, text, mv);
                self.play(Some(mv))?;
            }
            Body::NullMove => self.play(None)?,
            Body::Nothing => {}
        }
        if !self.line.has_moves() {
            self.line.glyphs.extend(glyphs);
        } else if !glyphs.is_empty() {
            self.record.notes_mut(self.line.tip).glyphs.extend(glyphs);
        }
        Ok(())
    }

    fn play(&mut self, mv: Option<Move>) -> Result<(), Cause> {
        let (parent, is_first) = (self.line.tip, !self.line.has_moves());
        let node = match self.record.next(parent) {
            None => self.record.add(parent, mv),
            Some(main) => {
                let elder = self.youngest.entry(parent).or_insert(main);
                *elder = self.record.add_after(parent, Some(*elder), mv);
                *elder
            }
        };
        self.line.tip = node;
        if is_first && !(self.line.preface.is_empty() && self.line.glyphs.is_empty()) {
            let notes = self.record.notes_mut(node);
            (notes.preface, notes.glyphs) = (mem::take(&mut self.line.preface), mem::take(&mut self.line.glyphs));
        }
        if node.number() as usize > MOST_MOVES { Err(Cause::TooManyMoves) } else { Ok(()) }
    }

    fn comment(&mut self, text: &str) {
        if self.line.has_moves() || self.outer.is_empty() {
            append_comment(self.record.notes_mut(self.line.tip), text);
        } else {
            append_text(&mut self.line.preface, text);
        }
    }

    fn open(&mut self, at: usize) -> Result<(), Cause> {
        if self.outer.len() >= DEEPEST {
            return Err(Cause::TooDeep);
        }
        let fork = self.record.parent(self.line.tip).filter(|_| self.line.has_moves()).ok_or(Cause::EarlyVariation)?;
        self.outer.push(mem::replace(&mut self.line, Line::new(fork, at)));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Cause> {
        let inner = mem::replace(&mut self.line, self.outer.pop().ok_or(Cause::StrayClose)?);
        // A variation without moves leaves its words to the move that it was to replace.
        let words = format!("{} {}", inner.preface, spelled(&inner.glyphs));
        if !words.trim().is_empty() {
            self.comment(&format!("({})", words.trim()));
        }
        Ok(())
    }

    /// Keeps a variation's text, from a bad token to its end, as a comment.
    fn keep_unread(&mut self, bad: &Token) -> Result<(), Fault> {
        let (mut depth, mut end) = (usize::from(bad.kind == Kind::Open), bad.end());
        for token in self.lexer.clone() {
            match token.kind {
                Kind::Close if depth == 0 => break,
                Kind::Close => depth -= 1,
                Kind::Open => depth += 1,
                Kind::UnclosedComment => {
                    return Err(Fault::new(self.lines.line_at(token.start), token.text, Cause::UnclosedComment));
                }
                _ => {}
            }
            end = token.end();
            if depth == 0 && bad.kind == Kind::Open {
                break;
            }
        }
        self.lexer.go_to(end);
        self.keep_as_comment(bad.start, end);
        Ok(())
    }
}

fn spelled(glyphs: &[u8]) -> String {
    glyphs.iter().map(|glyph| format!("${glyph} ")).collect()
}
