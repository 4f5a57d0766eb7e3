//! Why a file cannot be used, and where.

use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{text::printable, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub path: Option<PathBuf>,
    pub position: Option<Box<Position>>,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    /// The line, or the part of a long one around the fault, and the fault's bytes in it.
    excerpt: String,
    fault: Range<usize>,
}

impl Error {
    pub fn new(cause: String) -> Error {
        Error { path: None, position: None, cause }
    }

    pub fn unreadable(path: &Path, error: &std::io::Error) -> Error {
        Error::new(tr!("file-unreadable", reason = error.to_string())).in_file(path)
    }

    pub fn unwritable(path: &Path, error: &std::io::Error) -> Error {
        Error::new(tr!("file-unwritable", reason = error.to_string())).in_file(path)
    }

    /// About the bytes `span` of `text`.
    pub fn at(text: &str, span: Range<usize>, cause: String) -> Error {
        const CONTEXT: usize = 60;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = text.floor_char_boundary(span.end.clamp(start, line_end).min(start + CONTEXT));
        let before = printable(&text[text.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start)..start]);
        let fault = printable(&text[start..end]);
        let after = printable(&text[end..text.floor_char_boundary(line_end.min(end + CONTEXT))]);
        let position = Position {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            fault: before.len()..before.len() + fault.len(),
            excerpt: before + &fault + &after,
        };
        Error { path: None, position: Some(Box::new(position)), cause }
    }

    pub fn in_file(self, path: &Path) -> Error {
        Error { path: Some(path.to_owned()), ..self }
    }

    /// The line that it is about with the fault underlined, for a fixed-width font.
    pub fn excerpt(&self) -> Option<String> {
        let position = self.position.as_ref()?;
        let fault = AnnotationKind::Primary.span(position.fault.clone());
        let snippet = Snippet::source(&position.excerpt).line_start(position.line).annotation(fault);
        Some(Renderer::plain().render(&[annotate_snippets::Group::with_level(Level::ERROR).element(snippet)]))
    }
}

/// `file:line:column: cause`, which editors and terminals can jump to.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}:", printable(&path.to_string_lossy()))?;
        }
        if let Some(position) = &self.position {
            write!(f, "{}:{}:", position.line, position.column)?;
        }
        let gap = if self.path.is_some() || self.position.is_some() { " " } else { "" };
        write!(f, "{gap}{}", printable(&self.cause))
    }
}

impl std::error::Error for Error {}
