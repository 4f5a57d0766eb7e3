//! All tests that go through the crate's public face, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod cli;
mod conformance;
mod debugging;
mod designing;
mod edits;
mod faults;
mod files;
mod generate;
mod journey;
mod layers;
mod levels;
mod limits;
mod properties;
mod registry;
mod solver;
mod support;
mod user;
mod words;
