//! Plays out the text of one game into a record.

mod language;

use std::collections::HashMap;
use std::mem;

use self::language::read_in_its_language;
use super::comment::{append_comment, append_text};
use super::head::{ODD_RESULT, read_head, separator_before};
use super::lexer::{Lexer, Token, TokenKind, escape_lines};
use super::mistake::Mistake;
use super::numbering::{MoveNumber, could_be_a_reply, is_the_other_sides};
use super::slips;
use super::tags::{GAMEBOOK, MODE, tag_line};
use super::word::{Body, CheckSign, read_word};
use crate::game::{GameResult, NodeId, Record};
use crate::notation::fault::{Cause, DEEPEST, Fault, LineCounter, MOST_MOVES, MOST_WARNINGS, SheetSlip};
use crate::notation::read_move::{could_be_a_bishop, has_small_letter};
use crate::notation::typography::first_line;
use crate::notation::{MoveError, PieceLetters, parse_move};
use crate::rules::{Move, Position};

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
    /// The faults inside variations, whose unread text is kept as a comment, and then the slips.
    pub warnings: Vec<Fault>,
    /// What cut the main line short.
    pub mistake: Option<Mistake>,
}

impl From<Record> for Reading {
    fn from(record: Record) -> Reading {
        Reading { record, warnings: Vec::new(), mistake: None }
    }
}

impl Reading {
    /// The warning that says in which language's letters the game was read, if they are not English.
    pub fn other_letters(&self) -> Option<&Fault> {
        self.warnings.iter().find(|warning| warning.is_about_letters())
    }
}

pub fn read_game(text: &str, first_line: usize, on_fault: OnFault) -> Result<Reading, Fault> {
    let (reader, mistake) = read_in_its_language(text, first_line, on_fault)?;
    let Reader { record, mut warnings, mut slips, .. } = reader;
    warnings.append(&mut slips);
    Ok(Reading { record, warnings, mistake })
}

/// Reads the moves that a list or a table gives beside a position. They are there to be found, and the record says so.
pub fn read_solution(position: &Position, moves: &str, first_line: usize) -> Result<Reading, Fault> {
    let game = format!("{} {moves}", tag_line("FEN", &position.to_string()).trim_end());
    let mut reading = read_game(&game, first_line, OnFault::Refuse)?;
    if reading.record.has_moves() {
        reading.record.set_tag(MODE, Some(GAMEBOOK.into()));
    }
    Ok(reading)
}

/// Reads a game as far as it can be read, and gives the offset in the text of each move, in the order of their nodes.
pub fn read_with_offsets(text: &str) -> Option<(Record, Vec<usize>)> {
    let (reader, _) = read_in_its_language(text, 1, OnFault::KeepTheRest).ok()?;
    Some((reader.record, reader.move_offsets))
}

/// Reads what follows a mistake into the record, after the move at `tip` that puts it right, and gives the next mistake.
/// `None` if that cannot be done.
pub(crate) fn read_on(record: &mut Record, tip: NodeId, mistake: &Mistake) -> Option<Option<Mistake>> {
    let text = mistake.rest.as_deref()?;
    let fork = record.parent(tip)?;
    let mut reader =
        Reader::new(text, Lexer::new(text), LineCounter::new(text, mistake.fault.line), record.clone(), fork);
    reader.line.tip = tip;
    reader.youngest.insert(fork, record.children(fork).last()?);
    let next = reader.read(OnFault::KeepTheRest).ok()?;
    *record = reader.record;
    if record.notes(fork).comment == mistake.kept_comment {
        record.notes_mut(fork).comment = mistake.own_comment.clone();
    }
    Some(next)
}

/// The main line or a variation, as far as it has been read.
struct OpenLine {
    /// The position that it starts from.
    fork: NodeId,
    tip: NodeId,
    /// Where its bracket stands in the text.
    opened_at: usize,
    /// Notes that wait for its first move.
    preface: String,
    glyphs: Vec<u8>,
}

impl OpenLine {
    fn new(fork: NodeId, opened_at: usize) -> OpenLine {
        OpenLine { fork, tip: fork, opened_at, preface: String::new(), glyphs: Vec::new() }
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
    slips: Vec<Fault>,
    line: OpenLine,
    /// The lines that wait for this one to end.
    outer: Vec<OpenLine>,
    /// The latest variation at each fork, so that adding another does not walk past them all.
    youngest: HashMap<NodeId, NodeId>,
    /// Pieces have been written as in `nf3`, so `bxc4` need not be a pawn.
    has_small_letters: bool,
    /// The letters that the pieces are read in, unless they are English.
    letters: Option<PieceLetters>,
    /// One of those letters has been met that English lacks.
    has_foreign_letter: bool,
    /// How many moves those letters have given to another piece than English would.
    translated_moves: usize,
    /// The number that waits for its move.
    number: Option<Token<'a>>,
    /// The last number was right. Only then is a wrong one a sign that something is missing.
    is_well_numbered: bool,
    move_offsets: Vec<usize>,
    /// Where the result stands among the moves.
    result_offset: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, lexer: Lexer<'a>, lines: LineCounter<'a>, record: Record, fork: NodeId) -> Reader<'a> {
        Reader {
            text,
            lexer,
            lines,
            record,
            warnings: Vec::new(),
            slips: Vec::new(),
            line: OpenLine::new(fork, 0),
            outer: Vec::new(),
            youngest: HashMap::new(),
            has_small_letters: false,
            letters: None,
            has_foreign_letter: false,
            translated_moves: 0,
            number: None,
            is_well_numbered: false,
            move_offsets: Vec::new(),
            result_offset: None,
        }
    }

    fn below_the_tags(text: &'a str, first_line: usize) -> Result<Reader<'a>, Fault> {
        let mut lines = LineCounter::new(text, first_line);
        let mut lexer = Lexer::new(text);
        let record = read_head(&mut lexer, &mut lines)?;
        Ok(Reader::new(text, lexer, lines, record, NodeId::ROOT))
    }

    /// Reads to the end, and gives what cut the main line short.
    fn read(&mut self, on_fault: OnFault) -> Result<Option<Mistake>, Fault> {
        let mut mistake = None;
        while let Some(token) = self.lexer.next() {
            let Err(reason) = self.take(&token) else { continue };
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
            self.number = None;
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
        if let Some(slip) = slips::in_result(&self.record) {
            let score = GameResult::score(self.record.verdict());
            self.note_slip(self.result_offset.unwrap_or(self.text.len()), score, slip);
        }
        Ok(mistake)
    }

    fn take(&mut self, token: &Token<'a>) -> Result<(), Cause> {
        match token.kind {
            TokenKind::Word if self.is_double_forfeit(token) => {}
            TokenKind::Word => self.word(token)?,
            TokenKind::Number => self.number = Some(*token),
            TokenKind::Comment(text) => self.comment_after(separator_before(token), text),
            TokenKind::Open => self.open(token.start)?,
            TokenKind::Close => self.close()?,
            TokenKind::Result(_) if !self.outer.is_empty() => self.comment(token.text),
            TokenKind::Result(verdict) => self.result(verdict, token),
            TokenKind::Tag(_) | TokenKind::BadTag => return Err(Cause::BadTag),
            TokenKind::UnclosedComment => return Err(Cause::UnclosedComment),
        }
        Ok(())
    }

    fn note_slip(&mut self, offset: usize, token: &str, slip: SheetSlip) {
        if self.slips.len() < MOST_WARNINGS {
            self.slips.push(Fault::new(self.lines.line_at(offset), token, Cause::Slip(slip)));
        }
    }

    fn result(&mut self, verdict: Option<GameResult>, token: &Token) {
        self.result_offset = Some(token.start);
        self.record.set_verdict(verdict.or(self.record.verdict()));
        if verdict.is_none() && token.text != "*" && self.odd_result().is_none() {
            self.record.tags.push((ODD_RESULT.into(), token.text.into()));
        }
    }

    fn odd_result(&self) -> Option<&str> {
        self.record.tags.iter().find(|tag| tag.0 == ODD_RESULT).map(|tag| tag.1.trim())
    }

    /// A closing `0-0` is no castling where the Result tag says the same.
    fn is_double_forfeit(&self, token: &Token) -> bool {
        token.text.starts_with('0')
            && self.outer.is_empty()
            && self.lexer.clone().all(|later| matches!(later.kind, TokenKind::Comment(_)))
            && self.odd_result() == Some(token.text)
    }

    /// Gives the fault back if the game is to stand without the rest. Text that never began as chess is no game.
    fn keep_the_rest(&mut self, bad: &Token, fault: Fault, on_fault: OnFault) -> Result<Mistake, Fault> {
        let is_worth_showing = match fault.cause {
            Cause::TooManyMoves | Cause::TooDeep => false,
            Cause::Move(MoveError::NotAMove | MoveError::ForeignLetter(_)) => self.record.has_moves(),
            Cause::Move(_) | Cause::MissingMove { .. } => true,
            _ => self.record.has_moves(),
        };
        if on_fault == OnFault::Refuse || !is_worth_showing {
            return Err(fault);
        }
        let number = self.number.filter(|number| self.text[number.end()..bad.start].trim().is_empty());
        let start = number.map_or(bad.start, |number| number.start);
        while self.close().is_ok() {}
        let mut end = self.text.len();
        if let Some(last @ Token { kind: TokenKind::Result(verdict), .. }) = self.lexer.clone().last() {
            self.result(verdict, &last);
            end = last.start;
        }
        let rest = match fault.cause {
            Cause::MissingMove { .. } => Some(self.text[start..].into()),
            Cause::Move(_) => Some(self.text[bad.end()..].into()),
            _ => None,
        };
        let own_comment = self.record.notes(self.line.tip).comment.clone();
        self.keep_as_comment(start, end);
        Ok(Mistake { fault, rest, own_comment, kept_comment: self.record.notes(self.line.tip).comment.clone() })
    }

    fn keep_as_comment(&mut self, start: usize, end: usize) {
        let unread = &self.text[start..end];
        // Its `%` lines stay lines of the file.
        let mut kept = String::new();
        let mut from = 0;
        for line in escape_lines(unread) {
            kept += unread[from..line.start].trim_end();
            from = line.end;
        }
        kept += &unread[from..];
        // Its arrows are for other positions, so they must not be drawn on this one.
        self.comment(&kept.replace("[%", "[ %"));
    }

    fn word(&mut self, token: &Token) -> Result<(), Cause> {
        let (body, signs) = read_word(token.text)?;
        match body {
            Body::Move(text) if let Some(letters) = self.letters => {
                self.has_foreign_letter |= letters.mark(text);
                let english = letters.to_english(text)?;
                self.translated_moves += usize::from(english != text);
                self.written_move(token, &english, signs.check)?;
            }
            Body::Move(text) => self.written_move(token, text, signs.check)?,
            Body::NullMove => self.play(None, token.start)?,
            Body::Nothing => {}
        }
        if !self.line.has_moves() {
            self.line.glyphs.extend(signs.glyphs);
        } else if !signs.glyphs.is_empty() {
            self.record.notes_mut(self.line.tip).glyphs.extend(signs.glyphs);
        }
        Ok(())
    }

    fn written_move(&mut self, token: &Token, text: &str, sign: Option<CheckSign>) -> Result<(), Cause> {
        let before = self.line.tip;
        self.check_number(token, text)?;
        let position = self.record.position(before);
        let mv = parse_move(position, text)?;
        if self.has_small_letters && could_be_a_bishop(position, text, mv) {
            return Err(MoveError::PawnOrBishop(mv.to).into());
        }
        self.has_small_letters |= has_small_letter(position, text, mv);
        self.play(Some(mv), token.start)?;
        let after = self.record.position(self.line.tip);
        if let Some(slip) = slips::in_move(text, sign, self.record.position(before), mv, after) {
            self.note_slip(token.start, token.text, slip);
        }
        Ok(())
    }

    /// Holds a move's number, if it has one, against the turn that is due.
    fn check_number(&mut self, token: &Token, text: &str) -> Result<(), Cause> {
        let Some(written) = self.number.and_then(|number| MoveNumber::read(number.text)) else { return Ok(()) };
        let due = MoveNumber::due_in(self.record.position(self.line.tip));
        let is_trusted = mem::replace(&mut self.is_well_numbered, written == due) && self.line.has_moves();
        if written == due.next() && self.follows_a_gap(written, text, is_trusted) {
            return Err(Cause::MissingMove { color: due.color, number: due.number });
        }
        if is_trusted && written.color == due.color && written.number > due.number {
            self.note_slip(token.start, token.text, SheetSlip::NumberSkipped(due.number));
        }
        Ok(())
    }

    /// Whether a move that is numbered as the other side's next is meant as that.
    fn follows_a_gap(&self, written: MoveNumber, text: &str, is_trusted: bool) -> bool {
        let position = self.record.position(self.line.tip);
        if parse_move(position, text).is_ok() {
            is_trusted && !self.counts_plies(written)
        } else {
            is_the_other_sides(position, text) || is_trusted && could_be_a_reply(position, text)
        }
    }

    /// Whether each side's move has a number of its own, as in `1. e4 2. e5 3. Nf3`.
    fn counts_plies(&self, written: MoveNumber) -> bool {
        let next = self.lexer.clone().find(|token| !matches!(token.kind, TokenKind::Comment(_)));
        let third = MoveNumber { number: written.number.saturating_add(1), ..written };
        self.record.len() == 2 && next.and_then(|token| MoveNumber::read(token.text)) == Some(third)
    }

    fn play(&mut self, mv: Option<Move>, offset: usize) -> Result<(), Cause> {
        let parent = self.line.tip;
        let is_first = !self.line.has_moves();
        self.number = None;
        self.move_offsets.push(offset);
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
            notes.preface = mem::take(&mut self.line.preface);
            notes.glyphs = mem::take(&mut self.line.glyphs);
        }
        if node.number() as usize > MOST_MOVES { Err(Cause::TooManyMoves) } else { Ok(()) }
    }

    fn comment(&mut self, text: &str) {
        self.comment_after(' ', text);
    }

    fn comment_after(&mut self, separator: char, text: &str) {
        if self.line.has_moves() || self.outer.is_empty() {
            append_comment(self.record.notes_mut(self.line.tip), separator, text);
        } else {
            append_text(&mut self.line.preface, separator, text);
        }
    }

    fn open(&mut self, at: usize) -> Result<(), Cause> {
        if self.outer.len() >= DEEPEST {
            return Err(Cause::TooDeep);
        }
        let fork = self.record.parent(self.line.tip).filter(|_| self.line.has_moves()).ok_or(Cause::EarlyVariation)?;
        self.number = None;
        self.outer.push(mem::replace(&mut self.line, OpenLine::new(fork, at)));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Cause> {
        let inner = mem::replace(&mut self.line, self.outer.pop().ok_or(Cause::StrayClose)?);
        self.number = None;
        // A variation without moves leaves its words to the move that it was to replace.
        let words = format!("{} {}", inner.preface, spelled(&inner.glyphs));
        if !words.trim().is_empty() {
            self.comment(&format!("({})", words.trim()));
        }
        Ok(())
    }

    /// Keeps a variation's text, from a bad token to its end, as a comment.
    fn keep_unread(&mut self, bad: &Token) -> Result<(), Fault> {
        let mut depth = usize::from(bad.kind == TokenKind::Open);
        let mut end = bad.end();
        for token in self.lexer.clone() {
            match token.kind {
                TokenKind::Close if depth == 0 => break,
                TokenKind::Close => depth -= 1,
                TokenKind::Open => depth += 1,
                TokenKind::UnclosedComment => {
                    return Err(Fault::new(self.lines.line_at(token.start), token.text, Cause::UnclosedComment));
                }
                _ => {}
            }
            end = token.end();
            if depth == 0 && bad.kind == TokenKind::Open {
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
