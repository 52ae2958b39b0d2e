//! The GTK window. It turns signals into events for [`crate::app`], carries out the effects, and redraws from
//! the view. No chess state lives here. The three listeners of the demo are `keys`, `click` and `timer`.
//!
//! ```text
//! Window
//! └ Stage            lays out its children in proportion to the window
//!   ├ TopBar         the tabs, the teaching tools and the menu
//!   ├ Palette
//!   ├ Board          a Grid of 64 picture buttons under a layer for arrows and moving pieces
//!   ├ Panels         the shown activity's own controls, beside the board and under it
//!   └ CaptionBar     with room for a notice
//! ```

mod actions;
mod application;
mod board;
mod caption;
mod class;
mod click;
mod dialogs;
mod drawer;
mod effects;
mod inhibitors;
mod keyboard;
mod keys;
mod layout;
mod main_menu;
mod menu;
mod mini_board;
mod move_entry;
mod notice;
mod palette;
mod panels;
mod pictures;
mod question;
mod rows;
mod screens;
mod sender;
mod shell;
mod sprite;
mod stage;
mod style;
mod timer;
mod tool_bar;
mod top_bar;
mod widgets;
mod window;

pub use application::{Startup, run};
