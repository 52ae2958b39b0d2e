//! The real window under Xvfb. Every test also fails on a GTK warning.

mod class;
mod demo;
mod files;
mod game;
mod groups;
mod harness;
mod homework;
mod language;
mod lessons;
mod many_pieces;
mod network;
mod paper;
mod pictures;
mod practice;
mod recovery;
mod session;
mod teaching_tools;
mod touch;
mod wall;
