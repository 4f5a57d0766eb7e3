//! All tests that go through the crate's public face, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod checking;
mod cli;
mod conformance;
mod debugging;
mod designing;
mod desktop;
mod edits;
mod faults;
mod files;
mod finding;
mod generate;
mod habits;
mod hardness;
mod input;
mod jobs;
mod journey;
mod layers;
mod levels;
mod limits;
mod loopholes;
mod manual;
mod monkey;
mod pictures;
mod playing;
mod progress;
mod properties;
mod recovery;
mod registry;
mod sharing;
mod solver;
mod sounds;
mod support;
mod tabs;
mod user;
mod words;
