//! Puts the core's typed values into words, from the Fluent files under `assets/text/`.

mod edits;
mod fit;
mod plots;
mod problems;
mod runs;
mod steps;
mod values;

use std::sync::LazyLock;

pub use edits::refusal;
pub use fit::{flaw, misfit, site};
pub use fluent_bundle::FluentArgs as Args;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use itertools::Itertools;
pub use plots::{option_label, plot_about, plot_does, plot_name, plot_noun, plot_short, setting_label};
pub use problems::{findings, nudge, problem};
pub use runs::{call_fault, case_result, cause, verdict, won};
pub use steps::{action, stretch};
pub use values::{aspect_of, color, datum, feed, heading, matching, order, shape, value, way};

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

static ENGLISH: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/text/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // The marks that isolate arguments show as boxes in terminals.
    bundle.set_use_isolating(false);
    for source in sources() {
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable));
    }
    bundle
});

/// The text of every English message file.
pub fn sources() -> impl Iterator<Item = &'static str> {
    ENGLISH.files().chain(ENGLISH.dirs().flat_map(Dir::files)).filter_map(|file| file.contents_utf8())
}

/// `key` names a message, or with a dot one of its attributes.
pub fn find(key: &str, args: Option<&Args<'_>>) -> Option<String> {
    let pattern = match key.split_once('.') {
        Some((message, attribute)) => BUNDLE.get_message(message)?.get_attribute(attribute)?.value(),
        None => BUNDLE.get_message(key)?.value()?,
    };
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, args, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text)
}

/// A missing message shows as its key.
pub fn message(key: &str, args: Option<&Args<'_>>) -> String {
    let text = find(key, args);
    debug_assert!(text.is_some(), "there is no message `{key}`");
    text.unwrap_or_else(|| key.to_owned())
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match (items.pop(), items.is_empty()) {
        (Some(last), false) => tr!("list", items = items.join(", "), last = last),
        (last, _) => last.unwrap_or_default(),
    }
}

/// With its thousands set apart.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.format(&tr!("thousands")).to_string()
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
