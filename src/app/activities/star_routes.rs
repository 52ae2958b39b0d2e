//! Star routes: collect every star with one piece, in the fewest moves.

use std::any::Any;
use std::time::{Duration, Instant};

use crate::app::activity::{Activity, Entry};
use crate::app::command::{Command, Section, commands};
use crate::app::context::{Context, Request};
use crate::app::effect::Effect;
use crate::app::event::{Tool, Touch};
use crate::app::offers::Offers;
use crate::app::steps::{BACK, ESCAPE, NEXT, RUB_OUT, UNDO};
use crate::app::view::{Caption, Palette, View};
use crate::board::Slide;
use crate::rules::{Blame, Color, Drawing, Move, Position, Role, Square, SquareSet};
use crate::teach::{Route, RouteFault, RouteLevel, route_step};
use crate::text::say;

commands! {
    TAB = Command::choice("stars");
    STAR_ROUTES = Command::deed("star-routes").keys(&["<Control>r"]).help("keys-teaching").menu(&[Section::Lessons]);
    RETRY = Command::deed("try-again");
    SHOW_BEST = Command::deed("show-best-route");
    LEAVE = Command::deed("leave-stars");
    OPEN_BOARD = Command::choice("route-open");
    BLOCKERS = Command::choice("route-blockers");
    GUARDS = Command::choice("route-guards");
}

pub const LEVELS: [(Command, RouteLevel); 3] =
    [(OPEN_BOARD, RouteLevel::Open), (BLOCKERS, RouteLevel::Blockers), (GUARDS, RouteLevel::Guards)];

pub(super) const ENTRY: Entry = Entry { tab: TAB, commands: COMMANDS, start: |_| Box::new(StarRoutes(None)) };

/// The time between the moves of a route that is being shown.
const SHOW_PACE: Duration = Duration::from_millis(1100);

/// A walk is kept while other tabs are looked at, until the teacher leaves the stars.
struct StarRoutes(Option<Walk>);

struct Walk {
    role: Role,
    level: RouteLevel,
    route: Route,
    /// The board after each move so far.
    walked: Vec<Stand>,
    walker: Walker,
    drawings: Vec<Drawing>,
    caption: Caption,
}

#[derive(Clone, Copy, Debug)]
struct Stand {
    position: Position,
    square: Square,
    stars: SquareSet,
    last_move: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Walker {
    Child,
    /// A best route is being shown, and its next move is due then.
    Computer(Instant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteView {
    pub moves: usize,
    pub par: usize,
}

impl Walk {
    fn generate(role: Role, level: RouteLevel, cx: &mut Context) -> Walk {
        let route = Route::generate(role, level, &mut cx.rng);
        let (walked, drawings, caption) = Default::default();
        let mut walk = Walk { role, level, route, walked, walker: Walker::Child, drawings, caption };
        walk.tell_progress();
        walk
    }

    fn stand(&self) -> Stand {
        let Route { position, walker, stars, .. } = self.route;
        self.walked.last().copied().unwrap_or(Stand { position, square: walker, stars, last_move: None })
    }

    fn restart(&mut self, walker: Walker) {
        self.walked.clear();
        self.walker = walker;
        self.tell_progress();
    }

    /// Returns the journey, if the move was made.
    fn walk_to(&mut self, to: Square) -> Option<Slide> {
        let Stand { position, square: from, stars, .. } = self.stand();
        let mv = position.queening(from, to);
        self.caption = match route_step(&position, from, to) {
            Ok(next) => {
                self.walked.push(Stand { position: next, square: to, stars: stars - to, last_move: Some(mv) });
                self.tell_progress();
                return Some(Slide::of(&position, mv));
            }
            Err(RouteFault::Illegal(refusal)) => refusal.into(),
            Err(RouteFault::Guarded(guard)) => Caption::warning(say!("route-guarded", other = guard, square = to))
                .blaming(Some(Blame::Attack { from: guard.square, to })),
            Err(RouteFault::GuardStands(guard)) => {
                Caption::warning(say!("route-guard-stands", other = guard)).blaming(Some(Blame::Square(to)))
            }
        };
        None
    }

    fn may_walk_to(&self, to: Square) -> bool {
        self.walker == Walker::Child && self.stand().stars.any() && to != self.stand().square
    }

    fn show_next_move(&mut self, cx: &mut Context) {
        let next = self.route.best.get(self.walked.len()).map(|mv| mv.to);
        cx.effects.extend(next.and_then(|to| self.walk_to(to)).map(Effect::Slide));
        self.walker = if self.stand().stars.any() { Walker::Computer(cx.now + SHOW_PACE) } else { Walker::Child };
    }

    fn tell_progress(&mut self) {
        let (stars, par, made) = (self.stand().stars.len(), self.route.best.len(), self.walked.len());
        let advice = match self.level {
            RouteLevel::Open => say!("route-advice-open"),
            RouteLevel::Blockers => say!("route-advice-blockers"),
            RouteLevel::Guards => say!("route-advice-guards"),
        };
        let (headline, detail) = match (self.walker, stars) {
            (Walker::Computer(_), 0) => (say!("route-watched", moves = par), say!("route-watched-detail")),
            (Walker::Computer(_), _) => (say!("route-watch", moves = par), String::new()),
            (Walker::Child, 0) if made == par => (say!("route-perfect", moves = made), say!("route-perfect-detail")),
            (Walker::Child, 0) => (say!("route-done", moves = made), say!("route-done-detail", moves = par)),
            (Walker::Child, _) if made == 0 => {
                (say!("route-task", piece = self.role.of(Color::White).on(self.route.walker), moves = par), advice)
            }
            (Walker::Child, _) if self.open_squares().is_empty() => {
                return self.caption = Caption::warning(say!("route-stuck"));
            }
            (Walker::Child, _) => (say!("route-stars-left", stars = stars), advice),
        };
        self.caption = Caption::new(headline).with_detail(detail);
    }

    fn open_squares(&self) -> SquareSet {
        let Stand { position, square, .. } = self.stand();
        position.destinations(square).iter().filter(|&to| route_step(&position, square, to).is_ok()).collect()
    }

    fn offers(&self) -> Offers<Walk> {
        let (mut offers, has_walked) = (Offers::<Walk>::new(), !self.walked.is_empty());
        offers.add(NEXT, |walk, cx| *walk = Walk::generate(walk.role, walk.level, cx));
        for (command, level) in LEVELS {
            offers
                .add_choice(command, level == self.level, move |walk, cx| *walk = Walk::generate(walk.role, level, cx));
        }
        offers.add(ESCAPE, |walk, _| walk.restart(Walker::Child));
        offers.add_if(has_walked, RETRY, |walk, _| walk.restart(Walker::Child));
        offers.add(SHOW_BEST, |walk, cx| walk.restart(Walker::Computer(cx.now + SHOW_PACE)));
        for command in [UNDO, BACK] {
            offers.add_if(has_walked, command, |walk, _| {
                walk.walked.pop();
                walk.walker = Walker::Child;
                walk.tell_progress();
            });
        }
        offers.add_if(!self.drawings.is_empty(), RUB_OUT, |walk, _| walk.drawings.clear());
        offers
    }

    fn view(&self) -> View {
        let stand = self.stand();
        let mut view = View::new(
            stand.position,
            &self.caption,
            RouteView { moves: self.walked.len(), par: self.route.best.len() },
        );
        view.palette = Palette::WhitePieces(Tool::Piece(self.role.of(Color::White)));
        let scene = &mut view.scene;
        (scene.stars, scene.selected, scene.last_move) = (stand.stars, Some(stand.square), stand.last_move);
        scene.drawings = self.drawings.clone();
        if self.walker == Walker::Child && stand.stars.any() {
            (scene.marks, view.grip.draggable) = (self.open_squares(), stand.square.into());
        }
        view
    }
}

impl Activity for StarRoutes {
    fn view(&self, _: &Context) -> View {
        self.0.as_ref().map_or_else(|| View::new(Position::empty(), &Caption::default(), ()), Walk::view)
    }

    fn offers(&self, _: &Context) -> Offers<dyn Any> {
        let mut offers = Offers::<StarRoutes>::new();
        self.0.iter().for_each(|walk| offers.include(walk.offers(), |routes| routes.0.as_mut()));
        offers.add(LEAVE, |routes, cx| {
            routes.0 = None;
            cx.go_back();
        });
        offers.into_any()
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let Some(walk) = &mut self.0 else { return };
        match touch {
            Touch::Click(to) if walk.may_walk_to(to) => cx.effects.extend(walk.walk_to(to).map(Effect::Slide)),
            Touch::Drop(Some(to)) if walk.may_walk_to(to) => drop(walk.walk_to(to)),
            Touch::Draw(drawing) => drawing.toggle_in(&mut walk.drawings),
            Touch::Click(_) | Touch::Drop(_) | Touch::Lift(_) | Touch::Promote(_) => {}
        }
    }

    fn say(&mut self, caption: Caption) {
        if let Some(walk) = &mut self.0 {
            walk.caption = caption;
        }
    }

    fn entrances(&self) -> Offers<dyn Any> {
        let mut offers = Offers::<StarRoutes>::new();
        offers.add(STAR_ROUTES, |routes, cx| {
            if routes.0.is_none() || cx.shown == TAB {
                // It starts with the piece that the class has been looking at.
                let role = if let Tool::Piece(piece) = cx.tool { piece.role } else { Role::Rook };
                routes.0 = Some(Walk::generate(role, RouteLevel::Open, cx));
            }
            cx.requests.push_back(Request::Uncover);
            cx.show(TAB);
        });
        offers.into_any()
    }

    fn has_tab(&self) -> bool {
        self.0.is_some()
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        if let (Some(walk), Tool::Piece(piece)) = (&mut self.0, tool) {
            *walk = Walk::generate(piece.role, walk.level, cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.requests.push_back(Request::Uncover);
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        match self.0.as_ref()?.walker {
            Walker::Computer(due) => (cx.shown == TAB).then_some(due),
            Walker::Child => None,
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.wake_at(cx).is_some_and(|due| due <= cx.now) {
            self.0.iter_mut().for_each(|walk| walk.show_next_move(cx));
        }
    }
}
