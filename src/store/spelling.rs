//! Reads names in any letter case, and explains what `ron` could not read.

use std::{borrow::Cow, sync::LazyLock};

use ron::error::{Error as Code, SpannedError};
use rustc_hash::FxHashMap;
use strum::VariantNames;

use super::{
    Error, ErrorKind, Suggestion,
    error::{Expected, NameKind},
    outline::{Outline, Span},
};
use crate::core::{
    feed::FeedMode,
    named_garden::Must,
    plot::{Plot, SettingValue},
    plots::AnyPlot,
    season::{Boon, Difficulty, Growth, Move, NOT_A_CELL},
    side::Side,
    sim::PestKind,
    sprout::{Color, Shape},
};

/// Every name that can stand as a value, by its lower-case form.
static NAMES: LazyLock<FxHashMap<String, String>> = LazyLock::new(|| {
    let options = Plot::all_in_seasons().iter().flat_map(Plot::setting_snapshots).flat_map(|fact| match fact.value {
        SettingValue::Choice(_, options) => options,
        _ => &[],
    });
    let listed = [
        super::read::KINDS,
        AnyPlot::NAMES,
        FeedMode::VARIANTS,
        Must::VARIANTS,
        Side::VARIANTS,
        Shape::VARIANTS,
        Color::VARIANTS,
        Move::VARIANTS,
        Boon::VARIANTS,
        Growth::VARIANTS,
        PestKind::VARIANTS,
        Difficulty::VARIANTS,
    ];
    listed.into_iter().flatten().chain(options).map(|name| (name.to_ascii_lowercase(), (*name).to_owned())).collect()
});

/// The usual spelling of a name.
pub fn usual(name: &str) -> Option<&'static str> {
    NAMES.get(&name.to_ascii_lowercase().replace("colour", "color")).map(String::as_str)
}

/// Returns the text with every name in its usual spelling. Nothing moves, so the outline's positions still hold.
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

/// The known name that `found` was probably meant to be, or else all that would do.
pub fn suggestion(found: &str, known: &'static [&'static str]) -> Suggestion {
    let found: String = found.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let part = if found.len() >= 3 && name.contains(&found) { 0.8 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&found, &name).max(part)
    };
    let nearest = known.iter().map(|name| (likeness(name), *name)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, name)) if likeness >= 0.5 => Suggestion::Nearest(name),
        _ => Suggestion::Choices(known),
    }
}

/// Explains the outline's stray character, if it is one that looks innocent: a `#` that starts a comment, or one that
/// cannot be seen.
pub fn explain_stray(outline: &Outline<'_>) -> Option<Error> {
    let span = outline.stray?;
    let kind = match outline.slice(span).chars().next()? {
        '#' => ErrorKind::HashComment,
        unseen if !unseen.is_ascii_graphic() && unseen.escape_debug().len() > 1 => {
            ErrorKind::InvisibleCharacter(unseen)
        }
        _ => return None,
    };
    Some(Error::at(outline.text, span.range(), kind))
}

/// Puts an error of `ron` into our words, at the token that it is about.
pub fn explain(outline: &Outline<'_>, error: &SpannedError) -> Error {
    let source = outline.text;
    let offset = offset_of(source, error.span.end);
    if outline.stray.is_some_and(|stray| stray.start as usize <= offset)
        && let Some(error) = explain_stray(outline)
    {
        return error;
    }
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
    let expected = |what: Expected| (here.clone(), ErrorKind::Expected(what));
    let unknown = |what, name: &String, known| ErrorKind::UnknownName {
        what,
        name: name.clone(),
        suggestion: suggestion(name, known),
    };
    let (span, kind) = match &error.code {
        Code::NoSuchEnumVariant { expected, found, .. } => {
            let what = if *expected == AnyPlot::NAMES { NameKind::Plot } else { NameKind::Name };
            (entry.head.range(), unknown(what, found, expected))
        }
        Code::NoSuchStructField { expected, found, .. } => {
            let span = if entry.key.is_empty() { entry.head } else { entry.key };
            (span.range(), unknown(NameKind::Field, found, expected))
        }
        Code::DuplicateStructField { field, .. } => {
            (entry.key.range(), ErrorKind::NamedTwice { within: "field".to_owned(), name: (*field).to_owned() })
        }
        Code::MissingStructField { field, .. } => {
            let mut around = std::iter::successors(Some(index), |index| outline.parent(*index));
            let is_unclosed =
                |entry: &super::outline::OutlineEntry| entry.open.is_some() && entry.whole.end as usize > offset;
            let owner = around.find_map(|index| Some(outline.entries[index]).filter(is_unclosed));
            (owner.map_or(here, |owner| owner.whole.range()), ErrorKind::FieldMissing(field))
        }
        Code::Message(message) if message == NOT_A_CELL => {
            (entry.head.range(), ErrorKind::NotACell(head.trim_matches('"').to_owned()))
        }
        Code::UnclosedBlockComment | Code::ExpectedStringEnd => (here, ErrorKind::Unclosed),
        _ if source[offset..].trim().is_empty() && outline.entries[0].whole.end as usize == source.len() => {
            let end = source.trim_end().len();
            (end..end, ErrorKind::CutOff)
        }
        Code::IntegerOutOfBounds | Code::InvalidValueForType { .. } if is_number => {
            // Counts are the only numbers that are kept in less than 32 bits.
            let is_byte = head.parse::<u32>().is_ok();
            (entry.head.range(), ErrorKind::BadNumber { number: head.to_owned(), field: field.to_owned(), is_byte })
        }
        _ if plot.is_some_and(|plot| !plot.has_fields()) && next == Some('(') => {
            (here, ErrorKind::NoBrackets(head.to_owned()))
        }
        Code::ExpectedStructLike if plot.is_some() && entry.open.is_none() => {
            (entry.head.range(), ErrorKind::NeedsBrackets(head.to_owned()))
        }
        Code::ExpectedDifferentStructName { found, .. } => {
            (entry.head.range(), ErrorKind::ExpectedFields { found: found.clone(), field: field.to_owned() })
        }
        Code::ExpectedIdentifier if next == Some('"') && next_is_value(outline, offset) => {
            (here, ErrorKind::UnnamedValues(field.to_owned()))
        }
        // `ron` wanted a name here, and found a number or a word with a dash in it.
        Code::SuggestRawIdentifier(_) if next_is_value(outline, offset) => {
            (here, ErrorKind::UnnamedValues(field.to_owned()))
        }
        _ if matches!(next, Some('“' | '”' | '‘' | '’' | '\'' | '„')) => expected(Expected::Quotes),
        Code::ExpectedComma => expected(Expected::Comma),
        Code::ExpectedMapColon => expected(Expected::Colon),
        Code::ExpectedString => expected(Expected::Text),
        Code::ExpectedInteger | Code::InvalidIntegerDigit { .. } => expected(Expected::Number),
        Code::ExpectedBoolean => expected(Expected::Boolean),
        Code::ExpectedIdentifier | Code::SuggestRawIdentifier(_) => expected(Expected::Name),
        Code::ExpectedArray => expected(Expected::List),
        Code::ExpectedMap => expected(Expected::Map),
        Code::ExpectedStructLike | Code::ExpectedNamedStructLike(_) => expected(Expected::Fields),
        Code::ExpectedStructLikeEnd | Code::ExpectedArrayEnd | Code::ExpectedMapEnd => expected(Expected::Closing),
        Code::TrailingCharacters => expected(Expected::End),
        other => (here, ErrorKind::Syntax(other.to_string())),
    };
    Error::at(source, span, kind)
}

/// Whether the entry at `offset` has no key, and stands in round brackets, where every entry needs one.
fn next_is_value(outline: &Outline<'_>, offset: usize) -> bool {
    outline.last_started(offset).is_some_and(|index| {
        outline.entries[index].key.is_empty()
            && outline.parent(index).is_some_and(|parent| outline.entries[parent].open == Some(b'('))
    })
}

fn offset_of(text: &str, position: ron::error::Position) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    text[line..].char_indices().nth(position.col.saturating_sub(1)).map_or(text.len(), |(at, _)| line + at)
}
