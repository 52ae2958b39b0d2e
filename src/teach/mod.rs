//! The teaching board and its exercises.

pub mod blunder;
mod board;
mod chance;
pub mod exchange;
mod fork;
pub mod hand;
pub mod insight;
pub mod judge;
pub mod lesson;
pub mod mate;
pub mod practice;
pub mod puzzle;
pub mod review;
mod route;
mod route_maker;
#[cfg(test)]
mod route_tests;
pub mod skills;
mod solver;
pub mod stars;
#[cfg(test)]
mod stopping_tests;
pub mod threats;

pub use board::TeachingBoard;
pub use route::{Route, RouteLevel};
pub use solver::{Action, Mark, Response, Solver};
