//! Why a file cannot be used, and where. `text` puts these errors into words.

use std::{
    io,
    ops::Range,
    path::{Path, PathBuf},
};

use super::FileSort;
use crate::{
    core::{cell::Cell, limits::Flaw},
    platform::PartlyWritten,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub path: Option<PathBuf>,
    pub position: Option<Box<Position>>,
    pub kind: Box<ErrorKind>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line of the fault. It and `column` both count from 1.
    pub line: usize,
    pub column: usize,
    /// The text before the fault, of the fault itself and after it, as far as they are near it and on its line.
    pub excerpt: [String; 3],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The system could not read the file, for the reason given.
    Unreadable(String),
    Missing,
    Unwritable(String),
    /// A write failed halfway, and the old content is in the file `rescue`.
    PartlyWritten {
        reason: String,
        rescue: PathBuf,
    },
    TooLarge,
    NotUtf8,
    Empty,
    NestedTooDeep,
    UnknownKind(Suggestion),
    OtherSort {
        found: FileSort,
        wanted: FileSort,
    },
    PathLeavesPack(String),
    ListedTwice(String),
    NoManifest,
    EmptyPackId,
    /// A hand-in is for the pack with this id, and not for the one that is being marked.
    OtherPack(String),
    NewerFormat(u128),
    FormatZero,
    UnknownName {
        what: NameKind,
        name: String,
        suggestion: Suggestion,
    },
    /// A name is given twice. `within` is the field whose map repeats a key, or "field" if a field is repeated.
    NamedTwice {
        within: String,
        name: String,
    },
    FieldMissing(&'static str),
    Unclosed,
    CutOff,
    BadNumber {
        number: String,
        field: String,
        is_byte: bool,
    },
    /// The plot of this name has no fields, and was given brackets.
    NoBrackets(String),
    NeedsBrackets(String),
    ExpectedFields {
        found: String,
        field: String,
    },
    /// The values in this field's brackets lack their names.
    UnnamedValues(String),
    Expected(Expected),
    HashComment,
    InvisibleCharacter(char),
    /// Any other fault of syntax, in the words of `ron`.
    Syntax(String),
    NotACell(String),
    CellOutside {
        name: String,
        last: Cell,
    },
    TooManyCells,
    /// The plot of this name stands elsewhere than on a season's main grid.
    OnlyInSeasons(&'static str),
    CornersOutOfLine(Cell, Cell),
    TrailTooShort,
    TrailTooLong,
    /// The wave with this number has more pests than the limit.
    TooManyPests(u32),
    GrowthOnFixedPlot(Cell),
    BlightIsNoPlant,
    Flaw(Flaw),
    NotACode,
    NewerCode,
    DamagedCode,
    CodeTooLarge,
    NewerProgress,
    DamagedProgress,
    DamagedRecovery,
    IsAFolder,
    BadFileName,
    FileExists,
    NoLevels,
    TooManyFiles(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum NameKind {
    Plot,
    Field,
    Name,
}

/// What should have stood where the fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Expected {
    Quotes,
    Comma,
    Colon,
    Text,
    Number,
    Boolean,
    Name,
    List,
    Map,
    Fields,
    Closing,
    End,
}

/// Help with a name that is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Nearest(&'static str),
    /// No known name is near, so these are all that would do.
    Choices(&'static [&'static str]),
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Error {
        Error { path: None, position: None, kind: Box::new(kind) }
    }
}

impl ErrorKind {
    pub fn in_file(self, path: &Path) -> Error {
        Error::from(self).in_file(path)
    }
}

impl Error {
    pub fn unreadable(path: &Path, error: &io::Error) -> Error {
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        if is_missing {
            ErrorKind::Missing.in_file(path)
        } else {
            ErrorKind::Unreadable(error.to_string()).in_file(path)
        }
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Error {
        let reason = error.to_string();
        match error.get_ref().and_then(|inner| inner.downcast_ref::<PartlyWritten>()) {
            Some(PartlyWritten { rescue, .. }) => {
                ErrorKind::PartlyWritten { reason, rescue: rescue.clone() }.in_file(path)
            }
            None => ErrorKind::Unwritable(reason).in_file(path),
        }
    }

    /// An error about the bytes `span` of `text`.
    pub fn at(text: &str, span: Range<usize>, kind: ErrorKind) -> Error {
        const CONTEXT: usize = 60;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = text.floor_char_boundary(span.end.clamp(start, line_end).min(start + CONTEXT));
        let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start)..start];
        let after = &text[end..text.floor_char_boundary(line_end.min(end + CONTEXT))];
        let position = Position {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            excerpt: [before, &text[start..end], after].map(str::to_owned),
        };
        Error { position: Some(Box::new(position)), ..kind.into() }
    }

    pub fn in_file(self, path: &Path) -> Error {
        Error { path: Some(path.to_owned()), ..self }
    }
}
