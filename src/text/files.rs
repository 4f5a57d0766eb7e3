//! Why a file cannot be used, in words.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{flaw, grouped, list, name_of, path, printable};
use crate::{
    core::limits,
    store::{self, Error, ErrorKind, Suggestion},
    tr,
};

fn suggestion(suggestion: &Suggestion) -> String {
    match suggestion {
        Suggestion::Nearest(name) => tr!("file-did-you-mean", name = *name),
        Suggestion::Choices(names) => {
            tr!("file-choose-from", names = list(names.iter().map(|name| format!("`{name}`"))))
        }
    }
}

/// The cause alone, without the file and the line.
pub fn file_cause(error: &Error) -> String {
    let cause = match error.kind.as_ref() {
        ErrorKind::Missing => tr!("file-missing"),
        ErrorKind::Unreadable(reason) => tr!("file-unreadable", reason = reason),
        ErrorKind::Unwritable(reason) => tr!("file-unwritable", reason = reason),
        ErrorKind::PartlyWritten { reason, rescue } => tr!("file-partly-written", reason = reason, copy = path(rescue)),
        ErrorKind::TooLarge => tr!("file-too-large", limit = limits::FILE_BYTES >> 20),
        ErrorKind::NotUtf8 => tr!("file-not-utf8"),
        ErrorKind::Empty => tr!("file-empty"),
        ErrorKind::NestedTooDeep => tr!("file-too-deep", limit = limits::NESTING),
        ErrorKind::UnknownKind(hint) => tr!("file-kind", hint = suggestion(hint)),
        ErrorKind::OtherSort { found, wanted } => {
            let sort = |sort: &store::FileSort| tr!("file-sort", sort = name_of(*sort));
            tr!("file-other-sort", found = sort(found), wanted = sort(wanted))
        }
        ErrorKind::PathLeavesPack(path) => tr!("file-leaves-pack", path = path),
        ErrorKind::ListedTwice(path) => tr!("file-listed-twice", path = path),
        ErrorKind::EmptyPackId => tr!("file-empty-pack-id"),
        ErrorKind::NoManifest => tr!("file-no-manifest"),
        ErrorKind::OtherPack(id) => tr!("file-other-pack", id = id),
        ErrorKind::NewerFormat(found) => tr!("file-format-newer", found = found.to_string(), known = store::FORMAT),
        ErrorKind::FormatZero => tr!("file-format-zero", known = store::FORMAT),
        ErrorKind::UnknownName { what, name, suggestion: hint } => {
            tr!("file-unknown", what = name_of(*what), name = name, hint = suggestion(hint))
        }
        ErrorKind::NamedTwice { within, name } => tr!("file-twice", what = within, name = name),
        ErrorKind::FieldMissing(name) => tr!("file-field-missing", name = *name),
        ErrorKind::Unclosed => tr!("file-unclosed"),
        ErrorKind::CutOff => tr!("file-cut-off"),
        ErrorKind::BadNumber { number, field, is_byte } => {
            tr!("file-bad-number", number = number, field = field, byte = u8::from(*is_byte))
        }
        ErrorKind::NoBrackets(plot) => tr!("file-no-brackets", plot = plot),
        ErrorKind::NeedsBrackets(plot) => tr!("file-needs-brackets", plot = plot),
        ErrorKind::ExpectedFields { found, field } => tr!("file-expected-fields", found = found, field = field),
        ErrorKind::UnnamedValues(field) => tr!("file-unnamed-values", field = field),
        ErrorKind::Expected(what) => tr!("file-expected", what = name_of(*what)),
        ErrorKind::HashComment => tr!("file-hash"),
        ErrorKind::InvisibleCharacter(found) => tr!("file-invisible", code = format!("U+{:04X}", u32::from(*found))),
        ErrorKind::Syntax(detail) => tr!("file-syntax", detail = detail),
        ErrorKind::NotACell(name) => tr!("file-not-a-cell", name = name),
        ErrorKind::CellOutside { name, last } => tr!("file-cell-outside", name = name, last = last.to_string()),
        ErrorKind::TooManyCells => tr!("file-too-many-cells", limit = grouped(limits::CELLS_IN_FILE as u64)),
        ErrorKind::OnlyInSeasons(plot) => tr!("file-only-in-seasons", plot = *plot),
        ErrorKind::CornersOutOfLine(one, other) => {
            tr!("file-corners", one = one.to_string(), other = other.to_string())
        }
        ErrorKind::TrailTooShort => tr!("file-trail-short"),
        ErrorKind::TrailTooLong => tr!("file-trail-long", limit = grouped(limits::TRAIL_CELLS as u64)),
        ErrorKind::TooManyPests(wave) => {
            tr!("file-too-many-pests", wave = *wave, limit = grouped(limits::PESTS_IN_WAVE.into()))
        }
        ErrorKind::GrowthOnFixedPlot(cell) => tr!("file-growth-on-plot", cell = cell.to_string()),
        ErrorKind::BlightIsNoPlant => tr!("file-blight-sown"),
        ErrorKind::Flaw(found) => flaw(found),
        ErrorKind::NotACode => tr!("share-not-a-code"),
        ErrorKind::NewerCode => tr!("share-newer"),
        ErrorKind::DamagedCode => tr!("share-damaged"),
        ErrorKind::CodeTooLarge => tr!("share-too-large", limit = limits::FILE_BYTES >> 20),
        ErrorKind::NewerProgress => tr!("progress-newer"),
        ErrorKind::DamagedProgress => tr!("progress-damaged"),
        ErrorKind::DamagedRecovery => tr!("file-damaged-recovery"),
        ErrorKind::IsAFolder => tr!("file-is-a-folder"),
        ErrorKind::BadFileName => tr!("library-bad-name"),
        ErrorKind::FileExists => tr!("library-exists"),
        ErrorKind::NoLevels => tr!("shelf-empty"),
        ErrorKind::TooManyFiles(limit) => tr!("shelf-too-many", limit = *limit),
    };
    printable(&cause)
}

/// The line that an error is about with the fault underlined, for a fixed-width font.
pub fn excerpt(error: &Error) -> Option<String> {
    let position = error.position.as_ref()?;
    let [before, fault, after] = position.excerpt.each_ref().map(|part| printable(part));
    let underlined = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
    let snippet = Snippet::source(before + &fault + &after).line_start(position.line).annotation(underlined);
    Some(Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]))
}

/// An error reads `file:line:column: cause`, which editors and terminals can jump to.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.path {
            write!(f, "{}:", path(file))?;
        }
        if let Some(position) = &self.position {
            write!(f, "{}:{}:", position.line, position.column)?;
        }
        let gap = if self.path.is_some() || self.position.is_some() { " " } else { "" };
        write!(f, "{gap}{}", file_cause(self))
    }
}

impl std::error::Error for Error {}
