//! The rules of the garden. Nothing here knows a screen, a file or a clock, and it is parallel only through rayon.

pub mod cell;
pub mod comments;
pub mod curriculum;
pub mod demo;
pub mod document;
pub mod edit;
pub mod feed;
pub mod fit;
pub mod garden;
pub mod grid;
pub mod lesson;
pub mod level;
pub mod limits;
pub mod links;
pub mod lint;
pub mod marking;
pub mod named_garden;
pub mod names;
pub mod optional;
pub mod pack;
pub mod parts;
pub mod plot;
pub mod probes;
pub mod progress;
pub mod recording;
pub mod season;
pub mod side;
pub mod sim;
pub mod slices;
pub mod solve;
pub mod sprout;

/// One module for each file in `src/core/plots/`, and the enum over them, as listed by `build.rs`.
pub mod plots {
    use crate::core::plot::registry::registry;
    include!(concat!(env!("OUT_DIR"), "/plots.rs"));
}

/// A moment of a run, counted from 0.
pub type Tick = u32;
