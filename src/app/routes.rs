//! Star routes: collect every star with one piece, in the fewest moves.

use std::time::{Duration, Instant};

use super::context::Context;
use super::{Activity, Caption, Command, Effect, Event, Mode, Slide, Tool, View, words};
use crate::rules::{Blame, Color, Drawing, Move, Position, Role, Square, SquareSet};
use crate::teach::{Route, RouteFault, RouteLevel, route_step};

/// The time between the moves of a route that is being shown.
const SHOW_PACE: Duration = Duration::from_millis(1100);

pub struct Routes {
    role: Role,
    level: RouteLevel,
    route: Route,
    /// The board after each move so far.
    walked: Vec<Stand>,
    walker: Walker,
    drawings: Vec<Drawing>,
    caption: Caption,
    blame: Option<Blame>,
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
    pub level: RouteLevel,
}

impl Routes {
    /// Starts with the piece that the class has been looking at.
    pub fn new(cx: &mut Context) -> Routes {
        let role = if let Tool::Piece(piece) = cx.tool { piece.role } else { Role::Rook };
        Routes::generate(role, RouteLevel::Open, cx)
    }

    fn generate(role: Role, level: RouteLevel, cx: &mut Context) -> Routes {
        let route = Route::generate(role, level, &mut cx.rng);
        let (walked, drawings) = (Vec::new(), Vec::new());
        let mut routes = Routes {
            role,
            level,
            route,
            walked,
            walker: Walker::Child,
            drawings,
            caption: Caption::default(),
            blame: None,
        };
        routes.tell_progress();
        routes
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
        let (caption, blame) = match route_step(&position, from, to) {
            Ok(next) => {
                self.walked.push(Stand { position: next, square: to, stars: stars - to, last_move: Some(mv) });
                self.tell_progress();
                return Some(Slide::of(&position, mv));
            }
            Err(RouteFault::Illegal(refusal)) => (refusal.into(), refusal.blame()),
            Err(RouteFault::Guarded(guard)) => (
                Caption::warning(format!("Not there: the {guard} guards {to}.")),
                Some(Blame::Attack { from: guard.square, to }),
            ),
            Err(RouteFault::GuardStands(guard)) => {
                (Caption::warning(format!("Guards are not captured: go around the {guard}.")), Some(Blame::Square(to)))
            }
        };
        (self.caption, self.blame) = (caption, blame);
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
        let (stars, par) = (self.stand().stars.len(), words::count(self.route.best.len(), "move"));
        let made = words::count(self.walked.len(), "move");
        let advice = match self.level {
            RouteLevel::Open => "Land on a star to collect it.",
            RouteLevel::Blockers => "Your own pieces are in the way, and they stay where they are.",
            RouteLevel::Guards => "Keep off the squares that the black guards attack.",
        };
        self.say(match (self.walker, stars) {
            (Walker::Computer(_), 0) => {
                Caption::new(format!("That was a best route: {par}.")).with_detail("Now try it yourself.")
            }
            (Walker::Computer(_), _) => Caption::new(format!("Watch: it can be done in {par}.")),
            (Walker::Child, 0) if self.walked.len() == self.route.best.len() => {
                Caption::new(format!("Perfect! All the stars in {made}.")).with_detail("Page Down gives a new route.")
            }
            (Walker::Child, 0) => Caption::new(format!("You got all the stars in {made}!"))
                .with_detail(format!("It can be done in {par}. Try again?")),
            (Walker::Child, _) if self.walked.is_empty() => {
                let walker = format!("the {} on {}", self.role, self.route.walker);
                Caption::new(format!("Collect every star with {walker}, in {par}.")).with_detail(advice)
            }
            (Walker::Child, _) if self.open_squares().is_empty() => {
                Caption::warning("There is no way on from here. Try again!")
            }
            (Walker::Child, _) => Caption::new(format!("{} to go.", words::count(stars, "star"))).with_detail(advice),
        });
    }

    fn open_squares(&self) -> SquareSet {
        let Stand { position, square, .. } = self.stand();
        position.destinations(square).iter().filter(|&to| route_step(&position, square, to).is_ok()).collect()
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Next => *self = Routes::generate(self.role, self.level, cx),
            Command::RouteLevel(level) => *self = Routes::generate(self.role, level, cx),
            Command::Retry | Command::Escape => self.restart(Walker::Child),
            Command::ShowBestRoute => self.restart(Walker::Computer(cx.now + SHOW_PACE)),
            Command::Undo | Command::Back => {
                self.walked.pop();
                self.walker = Walker::Child;
                self.tell_progress();
            }
            Command::ClearDrawings => self.drawings.clear(),
            _ => {}
        }
    }
}

impl Activity for Routes {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Choose(Tool::Piece(piece)) => *self = Routes::generate(piece.role, self.level, cx),
            Event::Click(to) if self.may_walk_to(to) => cx.effects.extend(self.walk_to(to).map(Effect::Slide)),
            Event::Drop(Some(to)) if self.may_walk_to(to) => drop(self.walk_to(to)),
            Event::Draw(drawing) => drawing.toggle_in(&mut self.drawings),
            Event::Wake if self.wake_at(cx).is_some_and(|due| due <= cx.now) => self.show_next_move(cx),
            Event::Command(command) => self.obey(command, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> View {
        let stand = self.stand();
        let mut view = View::new(Mode::Single, &stand.position, &self.caption, cx);
        view.tool = Tool::Piece(self.role.of(Color::White));
        view.route = Some(RouteView { moves: self.walked.len(), par: self.route.best.len(), level: self.level });
        let board = &mut view.board;
        (board.stars, board.selected, board.last_move) = (stand.stars, Some(stand.square), stand.last_move);
        (board.blame, board.drawings) = (self.blame, self.drawings.clone());
        if self.walker == Walker::Child && stand.stars.any() {
            (board.marks, board.draggable) = (self.open_squares(), stand.square.into());
        }
        view.commands.extend([Command::Next, Command::ShowBestRoute, Command::Escape]);
        view.commands.extend(RouteLevel::ALL.map(Command::RouteLevel));
        view.allow_if(!self.walked.is_empty(), [Command::Retry, Command::Undo, Command::Back]);
        view
    }

    fn wake_at(&self, _: &Context) -> Option<Instant> {
        if let Walker::Computer(due) = self.walker { Some(due) } else { None }
    }

    fn say(&mut self, caption: Caption) {
        (self.caption, self.blame) = (caption, None);
    }
}
