//! Star routes: pages that are made on the spot, on which one piece collects every star in the fewest moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::activity::Activity;
use crate::app::command::{Command, Section, commands};
use crate::app::context::Context;
use crate::app::event::{Tool, Touch};
use crate::app::offers::Offers;
use crate::app::parts::page::{OpenPage, PageAct};
use crate::app::request::AppRequest;
use crate::app::steps::{BACK, ESCAPE, NEXT, RUB_OUT, UNDO};
use crate::app::tab::Tab;
use crate::app::view::{Caption, Palette, Panel, RouteView, Showing};
use crate::game::Record;
use crate::rules::{Color, Role};
use crate::teach::lesson::{Attempt, Exercise};
use crate::teach::{Mark, Route, RouteLevel};
use crate::text::say;

commands! {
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

/// The time between the moves of a route that is being shown.
const SHOW_PACE: Duration = Duration::from_millis(1100);

/// A walk is kept while other tabs are looked at, until the teacher leaves the stars.
#[derive(Default)]
pub struct StarRoutes {
    walk: Option<Walk>,
}

struct Walk {
    role: Role,
    level: RouteLevel,
    route: Route,
    page: OpenPage,
    /// When the next move is due, while a best route is being shown.
    next_shown: Option<Instant>,
}

impl Walk {
    fn generate(role: Role, level: RouteLevel, cx: &mut Context) -> Option<Walk> {
        Walk::begin(role, level, Route::generate(role, level, &mut cx.rng))
    }

    /// A generated route can always be solved, so there is always a walk.
    fn begin(role: Role, level: RouteLevel, route: Route) -> Option<Walk> {
        let record = Arc::new(Record::new(route.position));
        let attempt = Attempt::walk(record.clone(), route.walker, route.stars).ok()?;
        let page = OpenPage::to_solve(record, Exercise::Move(attempt));
        let mut walk = Walk { role, level, route, page, next_shown: None };
        walk.tell_progress();
        Some(walk)
    }

    fn restart(&mut self, next_shown: Option<Instant>) {
        if let Some(fresh) = Walk::begin(self.role, self.level, self.route.clone()) {
            *self = Walk { next_shown, ..fresh };
            self.tell_progress();
        }
    }

    fn moves_made(&self) -> usize {
        self.page.solver().map_or(0, |solver| solver.earlier().len())
    }

    fn act(&mut self, act: PageAct, cx: &mut Context) {
        self.page.queue(act);
        self.go_on(cx);
    }

    fn go_on(&mut self, cx: &mut Context) {
        let made = self.moves_made();
        self.page.take_replies(cx);
        // There is no page before this one, and none after it.
        while self.page.go_on(cx).is_some() {}
        if !self.page.is_asking() {
            self.next_shown = None;
        }
        if self.moves_made() != made {
            self.tell_progress();
        }
    }

    fn tell_progress(&mut self) {
        let par = self.route.best.len();
        let made = self.moves_made();
        let advice = match self.level {
            RouteLevel::Open => say!("route-advice-open"),
            RouteLevel::Blockers => say!("route-advice-blockers"),
            RouteLevel::Guards => say!("route-advice-guards"),
        };
        let (headline, detail) = match self.page.mark() {
            Some(Mark::Shown) if made == par => (say!("route-watched", moves = par), say!("route-watched-detail")),
            Some(_) if made == par => (say!("route-perfect", moves = par), say!("route-perfect-detail")),
            Some(_) => (say!("route-done", moves = made), say!("route-done-detail", moves = par)),
            None if self.next_shown.is_some() => (say!("route-watch", moves = par), String::new()),
            None if made == 0 => {
                (say!("route-task", piece = self.role.of(Color::White).on(self.route.walker), moves = par), advice)
            }
            None => {
                let stars = self.page.solver().map_or(0, |solver| solver.exercise().task().stars().len());
                (say!("route-stars-left", stars = stars), advice)
            }
        };
        self.page.board.caption = Caption::new(headline).with_detail(detail);
    }

    fn offers(&self) -> Offers<Walk> {
        let mut offers = Offers::<Walk>::new();
        let has_walked = self.moves_made() > 0;
        offers.add(ESCAPE, |walk, _| walk.restart(None));
        offers.add_if(has_walked, RETRY, |walk, _| walk.restart(None));
        offers.add(SHOW_BEST, |walk, cx| walk.restart(Some(cx.now + SHOW_PACE)));
        for command in [UNDO, BACK] {
            offers.add_if(has_walked, command, |walk, cx| {
                walk.next_shown = None;
                walk.act(PageAct::Back, cx);
            });
        }
        offers.add_if(!self.page.board.drawings.is_empty(), RUB_OUT, |walk, _| walk.page.board.drawings.clear());
        offers
    }
}

impl Activity for StarRoutes {
    fn showing(&self, cx: &Context) -> Showing {
        let Some(walk) = &self.walk else { return Showing::blank() };
        let panel = Panel::Route(RouteView { moves: walk.moves_made(), par: walk.route.best.len() });
        let palette = Palette::WhitePieces(Tool::Piece(walk.role.of(Color::White)));
        Showing { palette, ..walk.page.showing(panel, cx.now) }
    }

    fn offers(&self, _: &Context) -> Offers<Self> {
        let mut offers = Offers::<StarRoutes>::new();
        if let Some(walk @ &Walk { role, level: chosen, .. }) = self.walk.as_ref() {
            offers.include(walk.offers(), |routes| routes.walk.as_mut());
            offers.add(NEXT, move |routes, cx| routes.walk = Walk::generate(role, chosen, cx));
            for (command, level) in LEVELS {
                offers.add_choice(command, level == chosen, move |routes, cx| {
                    routes.walk = Walk::generate(role, level, cx);
                });
            }
        }
        offers.add(LEAVE, |routes, cx| {
            routes.walk = None;
            cx.go_back();
        });
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if let Some(walk) = &mut self.walk
            && (walk.next_shown.is_none() || matches!(touch, Touch::Draw(_)))
        {
            walk.act(PageAct::Touch(touch), cx);
        }
    }

    fn say(&mut self, caption: Caption) {
        if let Some(walk) = &mut self.walk {
            walk.page.board.caption = caption;
        }
    }

    fn entrances(&self) -> Offers<Self> {
        let mut offers = Offers::<StarRoutes>::new();
        offers.add(STAR_ROUTES, |routes, cx| {
            if routes.walk.is_none() || cx.shown == Tab::StarRoutes {
                // It starts with the piece that the class has been looking at.
                let role = if let Tool::Piece(piece) = cx.tool { piece.role } else { Role::Rook };
                routes.walk = Walk::generate(role, RouteLevel::Open, cx);
            }
            cx.request(AppRequest::Uncover);
            cx.show(Tab::StarRoutes);
        });
        offers
    }

    fn has_tab(&self) -> bool {
        self.walk.is_some()
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        if let (Some(walk), Tool::Piece(piece)) = (&self.walk, tool) {
            self.walk = Walk::generate(piece.role, walk.level, cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.request(AppRequest::Uncover);
    }

    fn take_replies(&mut self, cx: &mut Context) {
        if let Some(walk) = &mut self.walk {
            walk.go_on(cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let walk = self.walk.as_ref().filter(|_| cx.shown == Tab::StarRoutes)?;
        walk.next_shown.or(walk.page.wake_at(cx.now))
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let Some(walk) = self.walk.as_mut().filter(|_| cx.shown == Tab::StarRoutes) else { return };
        walk.page.catch_up(cx);
        if walk.next_shown.is_some_and(|due| due <= cx.now) {
            walk.next_shown = Some(cx.now + SHOW_PACE);
            walk.act(PageAct::Reveal, cx);
        }
    }
}
