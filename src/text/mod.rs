//! Puts the core's typed values into words, from the Fluent files under `assets/text/`.

mod advice;
mod edits;
mod files;
mod fit;
mod language;
mod marks;
mod play;
mod plots;
mod problems;
mod runs;
mod seasons;
mod steps;
mod values;

pub use advice::{diagnosis, hint_step};
pub use edits::refusal;
pub use files::{excerpt, file_cause};
pub use fit::{flaw, misfit, site};
pub use fluent_bundle::FluentArgs as Args;
use itertools::Itertools;
pub use language::{Language, find};
pub use marks::{GroupKind, MarkGroup, mark_groups, mark_words, sort_key, unknown_ids};
pub use play::{LevelText, board_name, case_title, chapter_title, misfit_simply, player_name, simply, with_board_name};
pub use plots::{
    option_label, plot_about, plot_does, plot_name, plot_noun, plot_short, setting_label, setting_question,
};
pub use problems::{difference, file_problem, findings, problem, telling_input};
pub use runs::{call_fault, case_result, cause, missed_partner, verdict, won};
pub use seasons::{cell_report, ending, move_refusal, refused_move, season_problem, unfinished};
pub use steps::{action, stretch};
pub use values::{aspect_of, color, feed, heading, matching, order, setting_value, shape, those, value, way};

/// The message `key`, with named arguments: `tr!("file-empty")`, `tr!("file-twice", name = "A1")`.
#[macro_export]
macro_rules! tr {
    ($key:expr) => {
        $crate::text::message($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::text::Args::new();
        $(args.set(stringify!($name), $value);)+
        $crate::text::message($key, Some(&args))
    }};
}

/// Formats the message `key`. A missing message shows as its key, and panics in a debug build.
pub fn message(key: &str, args: Option<&Args<'_>>) -> String {
    let text = find(key, args);
    debug_assert!(text.is_some(), "there is no message `{key}`");
    text.unwrap_or_else(|| key.to_owned())
}

/// Joins items into a list: "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match (items.pop(), items.is_empty()) {
        (Some(last), false) => tr!("list", items = items.join(", "), last = last),
        (last, _) => last.unwrap_or_default(),
    }
}

/// Formats a number with the language's thousands separator.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.format(&tr!("thousands")).to_string()
}

/// The name of an enum's variant, by which a message chooses among its wordings.
pub fn name_of(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

/// Formats a path so that it is safe to show.
pub fn path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Users' text with its control characters spelt out, so that it cannot break a line or drive a terminal.
pub fn printable(text: &str) -> String {
    text.chars().fold(String::with_capacity(text.len()), |mut safe, c| {
        match c {
            '\t' => safe.push(' '),
            _ if c.is_control() => safe.extend(c.escape_debug()),
            _ => safe.push(c),
        }
        safe
    })
}
