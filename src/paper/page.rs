//! Where everything goes on a worksheet's pages. All lengths are in points.

use std::f64::consts::TAU;

use cairo::Context;

use super::diagram::{BLACK, MARGIN, WHITE, draw_diagram, draw_mover, draw_picture};
use super::exercise::SheetExercise;
use super::text::{Font, Rect};
use super::trap::Trap;
use super::vector::Inking;
use super::{Paper, PerPage, PrintError};
use crate::board::colors::{OUTLINED_GREY, Rgb};
use crate::board::{Image, Orientation, Scene, Shape, animal_name};
use crate::rules::Square;
use crate::school::{Animal, Pupil};
use crate::text::{Language, say};

/// The page's margin, which is wider than the strip that a printer cannot reach.
const EDGE: f64 = 40.0;
const HEADING: f64 = 19.0;
/// The room for the child's name.
const NAME: f64 = 230.0;
const MOST_HEADING_LINES: usize = 4;
/// How many letters a line of a heading holds. A longer heading gets more lines.
const SHORT_HEADING: usize = 34;
/// The least inset of a board in its column, which leaves room for the ranks' numbers.
const NARROW_INSET: f64 = 14.0;
const BADGE: f64 = 7.5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SheetPart {
    Questions,
    Answers,
}

/// The child whom a sheet is for.
pub struct SheetOwner {
    pub name: String,
    pub animal: Animal,
    /// `None` for that of the wall.
    pub language: Option<Language>,
}

impl SheetOwner {
    pub fn of(pupil: &Pupil) -> SheetOwner {
        SheetOwner {
            name: pupil.name.as_ref().map_or_else(|| animal_name(pupil.animal), ToString::to_string),
            animal: pupil.animal,
            language: pupil.language.as_deref().and_then(Language::named),
        }
    }
}

pub struct Booklet {
    pub title: String,
    pub instruction: String,
    pub footer: String,
    pub exercises: Vec<SheetExercise>,
    pub paper: Paper,
    pub per_page: PerPage,
}

impl Booklet {
    /// How many sheets it has: those of the questions, and as many again for the answers.
    pub fn sheets(&self) -> usize {
        2 * self.exercises.len().div_ceil(self.per_page.count())
    }

    /// Draws one sheet. All the questions come first, and then the answers, each in the place of its question.
    pub fn draw_sheet(
        &self,
        cr: &Context,
        sheet: usize,
        owner: Option<&SheetOwner>,
        mut after_each: impl FnMut() -> Result<(), PrintError>,
    ) -> Result<(), PrintError> {
        let (columns, rows) = self.per_page.grid();
        let (width, height) = self.paper.size();
        let half = self.sheets() / 2;
        let (part, page) =
            if sheet < half { (SheetPart::Questions, sheet) } else { (SheetPart::Answers, sheet - half) };
        BLACK.paint_with(cr, 1.0);
        let top = self.draw_header(cr, part)?;
        if let Some(owner) = owner {
            self.draw_owner(cr, owner)?;
        }
        self.draw_footer(cr, part, page)?;
        let width = (width - 2.0 * EDGE) / columns as f64;
        let height = (height - EDGE - top) / rows as f64;
        let exercises = self.exercises.chunks(self.per_page.count()).nth(page).unwrap_or_default();
        for (slot, exercise) in exercises.iter().enumerate() {
            let x = EDGE + (slot % columns) as f64 * width;
            let y = top + (slot / columns) as f64 * height;
            let number = page * self.per_page.count() + slot + 1;
            self.draw_exercise(cr, part, number, exercise, Rect { x, y, width, height })?;
            after_each()?;
        }
        Ok(())
    }

    /// Draws the head of a sheet, and gives the `y` where the diagrams start.
    fn draw_header(&self, cr: &Context, part: SheetPart) -> Result<f64, cairo::Error> {
        let right = self.paper.size().0 - EDGE;
        let middle = EDGE + 6.0;
        let rule = EDGE + 24.0;
        Font::bold(22.0).write_within(cr, &self.title, EDGE, middle, right - EDGE - NAME - 10.0)?;
        draw_rule(cr, EDGE, right, rule, 1.5)?;
        if part == SheetPart::Answers {
            Font::plain(16.0).write_up_to(cr, &say!("sheet-key"), right, middle + 2.0)?;
            return Ok(rule + 14.0);
        }
        draw_blank(cr, Font::plain(11.0), &say!("sheet-name"), right - NAME, right, middle + 3.0)?;
        let area = Rect { x: EDGE, y: rule + 7.0, width: right - EDGE, height: 29.0 };
        Font::plain(11.0).fill(cr, &self.instruction, area)?;
        Ok(area.y + area.height + 8.0)
    }

    /// Fills in the line for the name.
    fn draw_owner(&self, cr: &Context, owner: &SheetOwner) -> Result<(), PrintError> {
        const ANIMAL: f64 = 28.0;
        let right = self.paper.size().0 - EDGE;
        let left = right - NAME + 50.0;
        Font::bold(12.0).write_within(cr, &owner.name, left, EDGE + 5.0, right - ANIMAL - left)?;
        draw_picture(cr, Image::Animal(owner.animal.kind()), (right - ANIMAL, EDGE - 16.0), ANIMAL, Inking::Color)
    }

    fn draw_footer(&self, cr: &Context, part: SheetPart, page: usize) -> Result<(), cairo::Error> {
        let (width, height) = self.paper.size();
        let font = Font::plain(7.5);
        let y = height - EDGE + 10.0;
        let pages = self.exercises.len().div_ceil(self.per_page.count());
        let place = match part {
            SheetPart::Questions => say!("sheet-page", number = page + 1, pages = pages),
            SheetPart::Answers => say!("sheet-answers-page", number = page + 1, pages = pages),
        };
        font.write(cr, &self.footer, EDGE, y)?;
        font.write_up_to(cr, &place, width - EDGE, y)?;
        Ok(())
    }

    fn draw_exercise(
        &self,
        cr: &Context,
        part: SheetPart,
        number: usize,
        exercise: &SheetExercise,
        cell: Rect,
    ) -> Result<(), PrintError> {
        let size = if self.per_page == PerPage::Six { 10.0 } else { 8.0 };
        let has_traps = self.exercises.iter().any(|it| it.answer.attempt.is_some());
        let below = match part {
            SheetPart::Questions => 2.7 * size,
            SheetPart::Answers if has_traps => 5.8 * size,
            SheetPart::Answers => 4.4 * size,
        };
        let trap = exercise.answer.attempt.as_ref().filter(|_| part == SheetPart::Answers).and_then(Trap::of);
        let longest = self.exercises.iter().map(|it| it.heading.chars().count()).max().unwrap_or(0);
        let lines = if part == SheetPart::Answers { 2 } else { MOST_HEADING_LINES };
        let more_lines = size * 1.2 * (longest.div_ceil(SHORT_HEADING).clamp(1, lines) - 1) as f64;
        let side = (cell.height - HEADING - more_lines - below) * 8.0 / (8.0 + MARGIN);
        let inset = (cell.width - side) / 2.0;
        // Long headings need the whole column.
        let inset = if more_lines > 0.0 { inset.min(NARROW_INSET) } else { inset };
        let x = cell.x + inset;
        let y = cell.y + HEADING + more_lines;
        let under = y + side * (8.0 + MARGIN) / 8.0;
        // Words may run on past the board, into the gap before the next column.
        let width = cell.width - inset;

        draw_badge(cr, number, x + BADGE - 1.0, cell.y + BADGE, BADGE)?;
        let indent = 2.0 * BADGE + 4.0;
        let area =
            Rect { x: x + indent, y: cell.y + BADGE - size * 0.6, width: width - indent, height: 13.5 + more_lines };
        let title = if part == SheetPart::Answers { exercise.title.as_ref() } else { None };
        Font::bold(size).fill(cr, title.unwrap_or(&exercise.heading), area)?;

        match part {
            SheetPart::Questions => {
                draw_blank(cr, Font::plain(size - 1.0), &exercise.blank, x, x + side, under + size)?;
            }
            SheetPart::Answers => {
                let area = Rect { x, y: under + 3.0, width, height: below - 6.0 };
                let font = Font::plain(size - 0.5);
                match &trap {
                    None => font.fill(cr, &exercise.answer.words, area)?,
                    Some(trap) => {
                        let height = 0.45 * area.height;
                        font.fill(cr, &exercise.answer.words, Rect { height, ..area })?;
                        let rest = Rect { y: area.y + height, height: area.height - height, ..area };
                        Font::plain(size - 2.0).fill(
                            cr,
                            &say!("key-trap", name = &trap.name, reason = &trap.reason),
                            rest,
                        )?;
                    }
                }
            }
        }
        cr.save()?;
        cr.translate(x, y);
        if let Some(mover) = exercise.mover {
            draw_mover(cr, &exercise.board, mover, side)?;
        }
        match part {
            SheetPart::Questions => {
                let drawings = exercise.board.drawings.iter().map(|&drawing| Shape { color: BLACK, ..drawing.into() });
                let shapes = Vec::from_iter(last_move(&exercise.board).into_iter().chain(drawings));
                draw_diagram(cr, &exercise.board, &shapes, side, Inking::Photocopy)?;
            }
            SheetPart::Answers => draw_answer(cr, exercise, trap.as_ref(), side)?,
        }
        Ok(cr.restore()?)
    }
}

/// The opponent's last move, in grey so that it is not taken for an answer.
fn last_move(board: &Scene) -> Option<Shape> {
    board.last_move.map(|mv| Shape { from: mv.from, to: mv.to, color: Rgb(0x808080) })
}

fn draw_answer(cr: &Context, exercise: &SheetExercise, trap: Option<&Trap>, side: f64) -> Result<(), PrintError> {
    let SheetExercise { board, answer, .. } = exercise;
    let ends = answer.arrows.iter().map(|mv| (mv.from, mv.to)).chain(answer.rings.iter().map(|ring| (ring, ring)));
    let mut shapes = Vec::from_iter(last_move(board));
    if let Some(trap) = trap {
        shapes.extend(trap.moves.iter().map(|mv| Shape { from: mv.from, to: mv.to, color: OUTLINED_GREY }));
    }
    shapes.extend(ends.map(|(from, to)| Shape { from, to, color: BLACK }));
    draw_diagram(cr, &Scene { marks: answer.marks, ..board.clone() }, &shapes, side, Inking::Photocopy)?;
    let unit = side / 8.0;
    for (index, &stop) in answer.stops.iter().enumerate() {
        // A square that is visited again has its next number beside the last.
        let visits = |stops: &[Square]| stops.iter().filter(|&&other| other == stop).count() as f64;
        let shift = (visits(&answer.stops[..index]) - (visits(&answer.stops) - 1.0) / 2.0) * 0.55;
        let (x, y) = Orientation(board.bottom).centre(stop);
        draw_badge(cr, index + 1, (x + shift) * unit, (y + 0.03) * unit, 0.27 * unit)?;
    }
    Ok(())
}

pub(super) fn draw_badge(cr: &Context, number: usize, x: f64, y: f64, radius: f64) -> Result<(), cairo::Error> {
    cr.arc(x, y, radius, 0.0, TAU);
    cr.fill()?;
    WHITE.paint_with(cr, 1.0);
    let size = radius
        * match number {
            ..10 => 1.35,
            10..100 => 1.1,
            _ => 0.8,
        };
    Font::bold(size).write_centred(cr, &number.to_string(), x, y)?;
    BLACK.paint_with(cr, 1.0);
    Ok(())
}

/// Draws a label, and then a line to write on.
fn draw_blank(cr: &Context, font: Font, label: &str, left: f64, right: f64, y: f64) -> Result<(), cairo::Error> {
    let end = font.write(cr, label, left, y)?;
    draw_rule(cr, end + 4.0, right, y + 4.5, 0.5)
}

pub(super) fn draw_rule(cr: &Context, left: f64, right: f64, y: f64, thickness: f64) -> Result<(), cairo::Error> {
    cr.move_to(left, y);
    cr.line_to(right, y);
    cr.set_line_width(thickness);
    cr.stroke()
}
