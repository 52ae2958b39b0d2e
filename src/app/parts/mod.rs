//! What several activities are built from.

pub mod countdown;
pub mod demo;
pub mod hand;
pub mod handover;
mod quiz;
pub mod workbench;
