//! What is drawn over the squares: arrows, rings, and pieces on their way.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{celebration, numbers, turning};
use crate::board::{Image, NumberDisc, Orientation, Scene, Shape, Slide, Symbol};
use crate::rules::{Piece, Square, SquareSet};
use crate::ui::pictures;

/// How long a piece slides: slowly enough for the back row to follow.
const SLIDE_TIME: Duration = Duration::from_millis(380);

/// A place on the board, in pixels.
type Pixels = (f64, f64);

#[derive(Clone, Copy)]
pub struct Carried {
    pub piece: Piece,
    /// Where it was lifted, or `None` for a piece from the palette.
    pub from: Option<Square>,
    pub at: Pixels,
}

glib::wrapper! {
    pub struct Layer(ObjectSubclass<LayerState>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Layer {
    pub fn new() -> Layer {
        glib::Object::builder().property("can-target", false).build()
    }

    /// `shapes` are the scene's, and one that is being drawn.
    pub fn show(&self, scene: &Scene, shapes: Vec<Shape>) {
        let state = self.imp();
        let orientation = Orientation(scene.bottom);
        let occupied = scene.position.occupied();
        let numbers = scene.numbers();
        let changes = [
            state.orientation.replace(orientation) != orientation,
            state.occupied.replace(occupied) != occupied && !shapes.is_empty(),
            state.shapes.replace(shapes.clone()) != shapes,
            state.numbers.replace(numbers.clone()) != numbers,
        ];
        if changes.contains(&true) {
            self.queue_draw();
        }
        if let Some((turning, _)) = &mut *state.turning.borrow_mut() {
            turning.clone_from(scene);
        }
    }

    pub fn turn(&self, scene: Scene) {
        self.imp().turning.replace(Some((scene, Instant::now())));
        self.animate(|state| {
            state.turning.borrow_mut().take_if(|(_, started)| started.elapsed() >= turning::LENGTH);
            state.turning.borrow().is_some()
        });
    }

    pub fn hold_up_the_cup(&self) {
        self.imp().cup.set(Some(Instant::now()));
        self.animate(|state| {
            state.cup.set(state.cup.get().filter(|started| started.elapsed() < celebration::CUP_LENGTH));
            state.cup.get().is_some()
        });
    }

    /// Draws frame after frame, for as long as something `goes_on`.
    fn animate(&self, goes_on: impl Fn(&LayerState) -> bool + 'static) {
        self.add_tick_callback(move |layer, _| {
            layer.queue_draw();
            goes_on(layer.imp()).into()
        });
    }

    pub fn start_sliding(&self, slide: Slide, on_arrival: impl Fn() + 'static) {
        let started = Instant::now();
        self.imp().sliding.replace(Some((slide, started)));
        self.add_tick_callback(move |layer, _| {
            layer.queue_draw();
            if layer.imp().sliding.borrow().as_ref().is_none_or(|(_, current)| *current != started) {
                return glib::ControlFlow::Break;
            }
            if started.elapsed() < SLIDE_TIME {
                return glib::ControlFlow::Continue;
            }
            layer.stop_sliding();
            on_arrival();
            glib::ControlFlow::Break
        });
    }

    pub fn celebrate(&self, square: Square) {
        self.imp().celebrating.set(Some((square, Instant::now())));
        self.animate(|state| {
            state
                .celebrating
                .set(state.celebrating.get().filter(|(_, started)| started.elapsed() < celebration::LENGTH));
            state.celebrating.get().is_some()
        });
    }

    pub fn stop_sliding(&self) {
        self.imp().sliding.take();
    }

    /// Shows a dragged piece under the pointer.
    pub fn carry(&self, carried: Option<Carried>) {
        self.imp().carried.set(carried);
        self.queue_draw();
    }

    /// The squares whose pieces this layer draws for now.
    pub fn pieces_in_the_air(&self) -> SquareSet {
        let sliding = self.imp().sliding.borrow();
        let arriving = sliding.iter().flat_map(|(slide, _)| &slide.travellers).map(|&(_, to)| to);
        arriving.chain(self.imp().carried.get().and_then(|carried| carried.from)).collect()
    }
}

#[derive(Default)]
pub struct LayerState {
    orientation: Cell<Orientation>,
    shapes: RefCell<Vec<Shape>>,
    occupied: Cell<SquareSet>,
    numbers: RefCell<Vec<NumberDisc>>,
    turning: RefCell<Option<(Scene, Instant)>>,
    cup: Cell<Option<Instant>>,
    sliding: RefCell<Option<(Slide, Instant)>>,
    celebrating: Cell<Option<(Square, Instant)>>,
    carried: Cell<Option<Carried>>,
}

#[glib::object_subclass]
impl ObjectSubclass for LayerState {
    const NAME: &'static str = "DemoboardLayer";
    type Type = Layer;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Presentation);
    }
}

impl ObjectImpl for LayerState {}

impl WidgetImpl for LayerState {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let size = f64::from(self.obj().width() / 8);
        if let Some((scene, started)) = &*self.turning.borrow() {
            turning::draw(
                &*self.obj(),
                snapshot,
                scene,
                started.elapsed().div_duration_f64(turning::LENGTH).min(1.0),
                size,
            );
            return;
        }
        for &shape in self.shapes.borrow().iter() {
            self.draw_shape(snapshot, shape, size);
        }
        numbers::draw(&*self.obj(), snapshot, &self.numbers.borrow(), size);
        if let Some((slide, started)) = &*self.sliding.borrow() {
            let time = started.elapsed().div_duration_f64(SLIDE_TIME).min(1.0);
            let eased = time * time * (3.0 - 2.0 * time);
            let victim = slide.victim.map(|victim| (victim, victim.square));
            for &(traveller, to) in victim.iter().chain(&slide.travellers) {
                let [from, to] = [traveller.square, to].map(|square| self.orientation.get().centre(square));
                let at = ((from.0 + (to.0 - from.0) * eased) * size, (from.1 + (to.1 - from.1) * eased) * size);
                self.draw_piece(snapshot, traveller.piece, at, size);
            }
        }
        if let Some((square, started)) = self.celebrating.get() {
            self.draw_stars(snapshot, square, started.elapsed().div_duration_f64(celebration::LENGTH).min(1.0), size);
        }
        if let Some(started) = self.cup.get() {
            self.draw_cup(snapshot, started.elapsed().div_duration_f64(celebration::CUP_LENGTH).min(1.0), size);
        }
        if let Some(Carried { piece, at, .. }) = self.carried.get() {
            self.draw_piece(snapshot, piece, at, size);
        }
    }
}

impl LayerState {
    /// Draws a shape on a surface of only the squares that it spans, so that little is repainted.
    fn draw_shape(&self, snapshot: &gtk::Snapshot, shape: Shape, size: f64) {
        let [from, to] = [shape.from, shape.to].map(|square| {
            let (column, row) = self.orientation.get().cell(square);
            Rect::new(column.into(), row.into(), 1.0, 1.0).scale(size as f32, size as f32)
        });
        let cr = snapshot.append_cairo(&from.union(&to));
        cr.scale(size, size);
        // A failed stroke leaves the shape out of one frame, and there is no one to tell.
        let _ = shape.draw(&cr, self.orientation.get(), self.occupied.get());
    }

    fn draw_stars(&self, snapshot: &gtk::Snapshot, square: Square, time: f64, size: f64) {
        let (x, y) = self.orientation.get().centre(square);
        let side = celebration::STAR_SIZE * size;
        snapshot.push_opacity(celebration::opacity(time));
        for (across, down) in celebration::stars(time) {
            let corner = ((x + across) * size - side / 2.0, (y + down) * size - side / 2.0);
            pictures::draw(&*self.obj(), snapshot, Image::Star, corner, side as i32);
        }
        snapshot.pop();
    }

    fn draw_cup(&self, snapshot: &gtk::Snapshot, time: f64, size: f64) {
        let side = celebration::CUP_SIZE * size;
        let scale = celebration::cup_scale(time).max(0.01) as f32;
        snapshot.push_opacity(celebration::opacity(time));
        snapshot.save();
        snapshot.translate(&Point::new(4.0 * size as f32, 4.0 * size as f32));
        snapshot.scale(scale, scale);
        pictures::draw(&*self.obj(), snapshot, Image::Symbol(Symbol::Trophy), (-side / 2.0, -side / 2.0), side as i32);
        snapshot.restore();
        snapshot.pop();
    }

    fn draw_piece(&self, snapshot: &gtk::Snapshot, piece: Piece, (x, y): Pixels, size: f64) {
        let corner = (x - size / 2.0, y - size / 2.0);
        pictures::draw(&*self.obj(), snapshot, Image::Piece(piece), corner, size as i32);
    }
}
