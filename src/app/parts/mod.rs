//! What several activities are built from.

pub mod countdown;
pub mod demo;
pub mod hand;
mod quiz;
pub mod workbench;
