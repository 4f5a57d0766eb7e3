//! Makes unique names and slugs.

use itertools::Itertools;

/// Returns `wanted` if it is free, or else `wanted` with the lowest free number from 2 up, after `joint`.
pub fn fresh_name(wanted: &str, joint: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem =
        wanted.rsplit_once(joint).filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(wanted, |(stem, _)| stem);
    let numbered = (2_u32..).map(|number| format!("{stem}{joint}{number}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// A name as an id or a file name: "First Growth!" gives "first-growth".
pub fn slug(name: &str) -> String {
    name.to_lowercase().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}
