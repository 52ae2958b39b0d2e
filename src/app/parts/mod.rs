//! What several activities are built from.

pub mod countdown;
pub mod demo;
pub mod fresh;
pub mod hand;
pub mod page;
mod quiz;
pub mod workbench;
