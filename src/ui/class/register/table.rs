//! Pupils by tasks, or by sets. The heading never scrolls away, and a class of thirty is seen at a glance.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gtk::prelude::*;

use crate::app::event::{ClassInput, NamesPlace};
use crate::app::view::{ColumnTarget, PupilTag, StandingsTable, TableColumn, TableRow};
use crate::board::Image;
use crate::school::Standing;
use crate::text::say;
use crate::text::school::{grasp_word, standing_word};
use crate::ui::class::buttons::make_way_for_the_wall;
use crate::ui::class::pager::{Instalments, Pager};
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

const ROWS_IN_A_BLOCK: usize = 15;
/// With no more columns than these, two blocks of rows fit side by side.
const FEW_COLUMNS: usize = 14;
/// So few columns are not stretched over the whole width.
const FEWEST_STRETCHED: usize = 6;
const CELLS_IN_A_FRAME: usize = 40;
const OF_TASKS: [Standing; 5] =
    [Standing::AtOnce, Standing::WithHelp, Standing::Stuck, Standing::Wrong, Standing::Working];
const OF_SKILLS: [Standing; 3] = [Standing::AtOnce, Standing::WithHelp, Standing::Stuck];

pub struct StandingsGrid {
    pub root: gtk::Box,
    blocks: [Block; 2],
    /// What the columns' numbers stand for, if they are skills.
    key: gtk::Label,
    /// The words for tasks, and those for skills.
    legends: [gtk::Box; 2],
    pager: Pager,
    wanted: RefCell<StandingsTable>,
    shows_names: Cell<bool>,
    instalments: Instalments,
    place: NamesPlace,
    sender: Sender,
}

struct Block {
    root: gtk::Grid,
    heading: gtk::Box,
    columns: RefCell<Vec<TableColumn>>,
    lines: RefCell<Vec<TableLine>>,
}

struct TableLine {
    root: gtk::Box,
    pupil: gtk::Button,
    animal: Sprite,
    name: gtk::Label,
    cells: gtk::Box,
    buttons: Vec<gtk::Button>,
    shown: Rc<RefCell<ShownLine>>,
}

/// What a line shows, which is also what a click on it means.
#[derive(Default)]
struct ShownLine {
    tag: Option<PupilTag>,
    cells: Vec<(TableColumn, Standing)>,
}

impl StandingsGrid {
    pub fn new(place: NamesPlace, sender: &Sender) -> Rc<StandingsGrid> {
        Rc::new_cyclic(|this: &Weak<StandingsGrid>| {
            let this = this.clone();
            let pager = Pager::new(move || {
                if let Some(this) = this.upgrade() {
                    this.draw();
                }
            });
            let blocks = [Block::new(), Block::new()];
            let side_by_side = widgets::row();
            side_by_side.set_homogeneous(true);
            side_by_side.set_vexpand(true);
            side_by_side.append(&blocks[0].root);
            side_by_side.append(&blocks[1].root);
            let key = widgets::styled_paragraph("legend");
            key.set_max_width_chars(200);
            let legends = [legend(&OF_TASKS, standing_word), legend(&OF_SKILLS, grasp_word)];
            let foot = widgets::row();
            foot.add_css_class("legend");
            foot.append(&legends[0]);
            foot.append(&legends[1]);
            foot.append(&pager.root);
            let root = widgets::column();
            root.add_css_class("standings");
            root.append(&side_by_side);
            root.append(&key);
            root.append(&foot);
            StandingsGrid {
                root,
                blocks,
                key,
                legends,
                pager,
                wanted: RefCell::new(StandingsTable { columns: Vec::new(), rows: Vec::new() }),
                shows_names: Cell::new(false),
                instalments: Instalments::default(),
                place,
                sender: sender.clone(),
            }
        })
    }

    pub fn render(self: &Rc<StandingsGrid>, table: &StandingsTable, shows_names: bool) {
        // A name that is to be hidden cannot wait for its turn.
        let must_hide_names = self.shows_names.replace(shows_names) && !shows_names;
        if must_hide_names {
            for block in &self.blocks {
                block.blank_from(0);
            }
        }
        if *self.wanted.borrow() != *table || must_hide_names {
            self.wanted.replace(table.clone());
            self.explain(&table.columns);
            self.draw();
        }
    }

    fn explain(&self, columns: &[TableColumn]) {
        let has_skills = columns.iter().any(|column| matches!(column.target, ColumnTarget::Skill(_)));
        // A line may break only between two skills.
        let entries = columns.iter().map(|column| format!("{} {}", column.label, column.name).replace(' ', "\u{a0}"));
        widgets::show_text(&self.key, has_skills.then(|| Vec::from_iter(entries).join("  ·  ")).as_deref());
        self.legends[0].set_visible(!has_skills);
        self.legends[1].set_visible(has_skills);
    }

    fn draw(self: &Rc<StandingsGrid>) {
        let this = Rc::downgrade(self);
        self.instalments.start(&self.root, move || this.upgrade().is_some_and(|this| this.draw_some()));
    }

    /// Says whether any row is left to draw.
    fn draw_some(&self) -> bool {
        let StandingsTable { columns, rows } = &*self.wanted.borrow();
        let blocks = if columns.len() <= FEW_COLUMNS && rows.len() > ROWS_IN_A_BLOCK { 2 } else { 1 };
        let rows = &rows[self.pager.range(rows.len(), blocks * ROWS_IN_A_BLOCK)];
        let halves = rows.split_at(rows.len().div_ceil(blocks));
        self.blocks[1].root.set_visible(blocks == 2);
        widgets::set_class(&self.root, "crowded", blocks == 2 || columns.len() > 2 * FEW_COLUMNS);
        let mut drawn = 0;
        for (block, rows) in self.blocks.iter().zip([halves.0, halves.1]).take(blocks) {
            block.show_heading(columns);
            block.blank_from(rows.len());
            let mut lines = block.lines.borrow_mut();
            for (place, row) in rows.iter().enumerate() {
                if drawn >= CELLS_IN_A_FRAME {
                    return true;
                }
                if place == lines.len() {
                    lines.push(TableLine::new(&self.sender));
                    block.root.attach(&lines[place].root, 0, place as i32 + 1, 1, 1);
                }
                drawn += lines[place].show(row, columns, self.place, &self.sender);
            }
        }
        false
    }
}

fn spread(cells: &gtk::Box, columns: usize) {
    cells.set_halign(if columns < FEWEST_STRETCHED { gtk::Align::Start } else { gtk::Align::Fill });
    widgets::set_class(cells, "few", columns < FEWEST_STRETCHED);
}

fn legend(standings: &[Standing], word: fn(Standing) -> String) -> gtk::Box {
    let legend = widgets::row();
    for &standing in standings {
        let sign = gtk::Label::builder().label(standing.sign()).css_classes(["cell", standing.key()]);
        legend.append(&sign.valign(gtk::Align::Center).build());
        legend.append(&gtk::Label::new(Some(&word(standing))));
    }
    legend.append(&gtk::Box::builder().hexpand(true).accessible_role(gtk::AccessibleRole::Presentation).build());
    legend
}

/// A row of a fixed part for the pupil, and equal parts for the cells.
fn line_of(pupil: &impl IsA<gtk::Widget>) -> (gtk::Box, gtk::Box) {
    let cells = gtk::Box::builder().homogeneous(true).hexpand(true).build();
    let line = gtk::Box::default();
    pupil.add_css_class("row-head");
    pupil.set_hexpand(false);
    line.append(pupil);
    line.append(&cells);
    (line, cells)
}

impl Block {
    fn new() -> Block {
        let root = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).build();
        // It keeps the places that have no row.
        let floor = gtk::Box::builder().can_target(false).accessible_role(gtk::AccessibleRole::Presentation).build();
        root.attach(&floor, 0, 0, 1, ROWS_IN_A_BLOCK as i32 + 1);
        let (line, heading) = line_of(&gtk::Box::builder().accessible_role(gtk::AccessibleRole::Presentation).build());
        root.attach(&line, 0, 0, 1, 1);
        Block { root, heading, columns: RefCell::default(), lines: RefCell::default() }
    }

    fn show_heading(&self, columns: &[TableColumn]) {
        if *self.columns.borrow() == columns {
            return;
        }
        self.columns.replace(columns.into());
        widgets::empty(&self.heading);
        spread(&self.heading, columns.len());
        for column in columns {
            let label =
                widgets::label_of(gtk::Label::builder().css_classes(["page-number"]).yalign(1.0), &column.label);
            label.set_tooltip_text(Some(&column.name));
            self.heading.append(&label);
        }
    }

    fn blank_from(&self, first: usize) {
        for line in self.lines.borrow().iter().skip(first) {
            line.shown.borrow_mut().tag = None;
            line.root.set_visible(false);
        }
    }
}

impl TableLine {
    fn new(sender: &Sender) -> TableLine {
        let shown: Rc<RefCell<ShownLine>> = Rc::default();
        let animal = Sprite::new(None);
        let name = widgets::line("");
        name.set_hexpand(true);
        let face = gtk::Box::default();
        face.append(&animal);
        face.append(&name);
        let pupil = gtk::Button::builder().child(&face).focus_on_click(false).build();
        let clicked = shown.clone();
        let sender = sender.clone();
        pupil.connect_clicked(move |_| {
            let pupil = clicked.borrow().tag.as_ref().map(|tag| tag.id);
            if let Some(pupil) = pupil {
                sender.send(ClassInput::OpenPupil(pupil));
            }
        });
        let (root, cells) = line_of(&pupil);
        TableLine { root, pupil, animal, name, cells, buttons: Vec::new(), shown }
    }

    fn add_cell(&mut self, place: NamesPlace, sender: &Sender) {
        let column = self.buttons.len();
        let button = gtk::Button::builder().focus_on_click(false).build();
        let shown = self.shown.clone();
        let sender = sender.clone();
        button.connect_clicked(move |_| {
            let pupil = shown.borrow().tag.as_ref().map(|tag| tag.id);
            let target = shown.borrow().cells.get(column).map(|(column, _)| column.target);
            match (pupil, target) {
                (Some(pupil), Some(ColumnTarget::Task(task))) => {
                    sender.send(ClassInput::Spotlight(pupil, task));
                    make_way_for_the_wall(place, &sender);
                }
                (_, Some(ColumnTarget::Set(set))) => sender.send(ClassInput::ShowSet(set)),
                (_, Some(ColumnTarget::Skill(skill))) => {
                    sender.send(ClassInput::Teach(skill));
                    make_way_for_the_wall(place, &sender);
                }
                (_, _) => {}
            }
        });
        self.cells.append(&button);
        self.buttons.push(button);
    }

    /// Says how many of its widgets have changed.
    fn show(&mut self, row: &TableRow, columns: &[TableColumn], place: NamesPlace, sender: &Sender) -> usize {
        let cells = Vec::from_iter(columns.iter().cloned().zip(row.standings.iter().copied()));
        let earlier = self.shown.replace(ShownLine { tag: Some(row.tag.clone()), cells: cells.clone() });
        let name = &row.tag.label;
        let is_other_pupil = earlier.tag.as_ref() != Some(&row.tag);
        let mut changed = 0;
        if is_other_pupil {
            self.root.set_visible(true);
            self.animal.show_image(Image::Animal(row.tag.animal.kind()));
            self.pupil.set_tooltip_text(Some(name));
            widgets::set_text(&self.name, name);
            widgets::set_name(&self.pupil, &say!("about-pupil", name = name));
            // A picture that is drawn for the first time costs as much as several cells.
            changed += 5;
        }
        spread(&self.cells, columns.len());
        while self.buttons.len() < cells.len() {
            self.add_cell(place, sender);
        }
        for (at, button) in self.buttons.iter().enumerate() {
            button.set_visible(at < cells.len());
            if let Some((column, standing)) =
                cells.get(at).filter(|&cell| is_other_pupil || earlier.cells.get(at) != Some(cell))
            {
                button.set_label(if standing.sign().is_empty() { widgets::BLANK } else { standing.sign() });
                button.set_css_classes(&["cell", standing.key()]);
                let word = if let ColumnTarget::Skill(_) = column.target { grasp_word } else { standing_word };
                let words = say!("register-cell", name = name, task = &column.name, standing = word(*standing));
                widgets::set_name(button, &words);
                button.set_tooltip_text(Some(&words));
                changed += 1;
            }
        }
        changed
    }
}
