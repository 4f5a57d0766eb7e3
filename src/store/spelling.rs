//! Reads names in any letter case, and explains what `ron` could not read.

use std::{borrow::Cow, sync::LazyLock};

use ron::error::{Error as Code, SpannedError};
use rustc_hash::FxHashMap;

use super::{
    Error,
    outline::{Outline, Span},
};
use crate::{
    core::{
        feed::FeedMode,
        plot::{Datum, Plot},
        plots::AnyPlot,
        side::Side,
        sprout::{Color, Shape},
    },
    text, tr,
};

/// Every name that can stand as a value, by its lower-case form.
static NAMES: LazyLock<FxHashMap<String, String>> = LazyLock::new(|| {
    let options = Plot::all().iter().flat_map(Plot::facts).flat_map(|fact| match fact.datum {
        Datum::Choice(_, options) => options,
        _ => &[],
    });
    let listed = ["Garden", "Level"].iter().chain(AnyPlot::NAMES).chain(&FeedMode::NAMES).chain(options);
    let spelt = [ron::to_string(&Side::ALL), ron::to_string(&Shape::ALL), ron::to_string(&Color::ALL)];
    let spelt = spelt.iter().flatten().flat_map(|list| list.split(['(', ',', ')']));
    listed.copied().chain(spelt).map(|name| (name.to_ascii_lowercase(), name.to_owned())).collect()
});

/// The usual spelling of a name.
pub fn usual(name: &str) -> Option<&'static str> {
    NAMES.get(&name.to_ascii_lowercase().replace("colour", "color")).map(String::as_str)
}

/// The text with every name in its usual spelling. Nothing moves, so positions hold for both.
pub fn normalised<'a>(outline: &Outline<'a>) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(outline.text);
    let mut respell = |span: Span, name: &str| {
        text.to_mut().replace_range(span.range(), &format!("{name:<0$}", span.range().len()));
    };
    let mut known = FxHashMap::default();
    for entry in &outline.entries {
        if outline.slice(entry.key) == "colour" {
            respell(entry.key, "color");
        }
        let head = outline.slice(entry.head);
        if head.starts_with(char::is_alphabetic)
            && let Some(name) = *known.entry(head).or_insert_with(|| usual(head).filter(|name| *name != head))
        {
            respell(entry.head, name);
        }
    }
    text
}

/// "Did you mean …?", or else the names that would do.
pub fn suggestion(found: &str, known: &[&str]) -> String {
    let found: String = found.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let part = if found.len() >= 3 && name.contains(&found) { 0.8 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&found, &name).max(part)
    };
    let nearest = known.iter().map(|name| (likeness(name), *name)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, name)) if likeness >= 0.5 => tr!("file-did-you-mean", name = name),
        _ => tr!("file-choose-from", names = text::list(known.iter().map(|name| format!("`{name}`")))),
    }
}

/// Puts an error of `ron` into our words, at the token that it is about.
pub fn explain(outline: &Outline<'_>, error: &SpannedError) -> Error {
    let source = outline.text;
    let offset = offset_of(source, error.span.end);
    let entry = outline.last_started(offset.saturating_sub(1)).map(|index| (index, outline.entries[index]));
    let (index, entry) = entry.unwrap_or_default();
    let head = outline.slice(entry.head);
    let field = std::iter::successors(Some(index), |index| outline.parent(*index))
        .map(|index| outline.slice(outline.entries[index].key))
        .find(|key| !key.is_empty())
        .unwrap_or_default();
    let next = source[offset..].chars().next();
    let here = offset..offset + next.map_or(0, char::len_utf8);
    let plot = Plot::named(head).filter(|_| entry.head.end as usize <= offset);
    let is_number = head.starts_with(|c: char| c.is_ascii_digit() || c == '-') && entry.head.end as usize >= offset;
    let expected = |what: &str| (here.clone(), tr!("file-expected", what = what, field = field));

    let (span, cause) = match &error.code {
        Code::NoSuchEnumVariant { expected, found, .. } => {
            let what = if *expected == AnyPlot::NAMES { "plot" } else { "name" };
            (entry.head.range(), tr!("file-unknown", what = what, name = found, hint = suggestion(found, expected)))
        }
        Code::NoSuchStructField { expected, found, .. } => {
            let span = if entry.key.is_empty() { entry.head } else { entry.key };
            (span.range(), tr!("file-unknown", what = "field", name = found, hint = suggestion(found, expected)))
        }
        Code::DuplicateStructField { field, .. } => {
            (entry.key.range(), tr!("file-twice", what = "field", name = *field))
        }
        Code::MissingStructField { field, .. } => {
            let mut around = std::iter::successors(Some(index), |index| outline.parent(*index));
            let is_unclosed = |entry: &super::outline::Entry| entry.open.is_some() && entry.whole.end as usize > offset;
            let owner = around.find_map(|index| Some(outline.entries[index]).filter(is_unclosed));
            (owner.map_or(here, |owner| owner.whole.range()), tr!("file-field-missing", name = *field))
        }
        Code::UnclosedBlockComment | Code::ExpectedStringEnd => (here, tr!("file-unclosed")),
        _ if source[offset..].trim().is_empty() && outline.entries[0].whole.end as usize == source.len() => {
            let end = source.trim_end().len();
            (end..end, tr!("file-cut-off"))
        }
        Code::IntegerOutOfBounds | Code::InvalidValueForType { .. } if is_number => {
            // Counts are the only numbers that are kept in less than 32 bits.
            let is_byte = head.parse::<u32>().is_ok();
            (entry.head.range(), tr!("file-bad-number", number = head, field = field, byte = u8::from(is_byte)))
        }
        _ if plot.is_some_and(|plot| !plot.has_fields()) && next == Some('(') => {
            (here, tr!("file-no-brackets", plot = head))
        }
        Code::ExpectedStructLike if plot.is_some() && entry.open.is_none() => {
            (entry.head.range(), tr!("file-needs-brackets", plot = head))
        }
        Code::ExpectedDifferentStructName { found, .. } => {
            (entry.head.range(), tr!("file-expected-fields", found = found, field = field))
        }
        _ if matches!(next, Some('“' | '”' | '‘' | '’' | '\'' | '„')) => expected("quotes"),
        Code::ExpectedComma => expected("comma"),
        Code::ExpectedMapColon => expected("colon"),
        Code::ExpectedString => expected("text"),
        Code::ExpectedInteger | Code::InvalidIntegerDigit { .. } => expected("number"),
        Code::ExpectedBoolean => expected("boolean"),
        Code::ExpectedIdentifier => expected("name"),
        Code::ExpectedArray => expected("list"),
        Code::ExpectedMap => expected("map"),
        Code::ExpectedStructLike | Code::ExpectedNamedStructLike(_) => expected("fields"),
        Code::ExpectedStructLikeEnd | Code::ExpectedArrayEnd | Code::ExpectedMapEnd => expected("closing"),
        Code::TrailingCharacters => expected("end"),
        other => (here, tr!("file-syntax", detail = other.to_string())),
    };
    Error::at(source, span, cause)
}

fn offset_of(text: &str, position: ron::error::Position) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    text[line..].char_indices().nth(position.col.saturating_sub(1)).map_or(text.len(), |(at, _)| line + at)
}
