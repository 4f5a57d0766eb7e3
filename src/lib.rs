//! Sprout Garden: design, debug and play dataflow puzzles.
//!
//! Imports point down this list and never up: `cli`, `ui`, `app`, `sound`, `board`, `text`, `store`, `platform`, `core`.

pub mod app;
pub mod board;
pub mod cli;
pub mod core;
pub mod platform;
pub mod sound;
pub mod store;
pub mod text;
pub mod ui;
