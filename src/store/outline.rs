//! Finds where each field, item and comment of a RON text stands, which `ron` does not tell.
//!
//! It takes any text and never fails: `ron` is the judge of syntax.

use std::{borrow::Cow, ops::Range};

use crate::core::{cell::Cell, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// One field or item of the text, in the form `key: head(children)`. Each of the three parts may be missing.
#[derive(Clone, Copy, Debug, Default)]
pub struct OutlineEntry {
    pub key: Span,
    pub head: Span,
    /// The bracket that opens its children.
    pub open: Option<u8>,
    pub whole: Span,
    /// The index of the entry's parent. The root is its own parent.
    pub parent: u32,
    /// Its place among its parent's children.
    pub position: u32,
    /// The index after its last descendant.
    pub after: u32,
}

pub struct Outline<'a> {
    pub text: &'a str,
    /// All entries, each before its children. The root is the first.
    pub entries: Vec<OutlineEntry>,
    pub comments: Vec<Span>,
    /// The first character outside strings and comments that has no place in RON.
    pub stray: Option<Span>,
    /// The bracket that nests deeper than the limit. The outline ends there.
    pub too_deep: Option<Span>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Outline<'a> {
        let mut outline = Outline { text, entries: Vec::new(), comments: Vec::new(), stray: None, too_deep: None };
        // The entries whose brackets are open, each with its number of children so far.
        let mut open: Vec<(usize, u32)> = Vec::new();
        let mut current: Option<usize> = None;
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let (token, length) = token(&text[at..], first);
            let span = Span { start: at as u32, end: (at + length) as u32 };
            at += length;
            match token {
                Token::Space => {}
                Token::Stray => outline.stray = outline.stray.or(Some(span)),
                Token::Open if open.len() == limits::NESTING => {
                    outline.too_deep = Some(span);
                    break;
                }
                Token::Comment => outline.comments.push(span),
                Token::Comma => current = None,
                Token::Colon => {
                    if let Some(entry) = current.map(|index| &mut outline.entries[index]) {
                        entry.key = std::mem::take(&mut entry.head);
                    }
                }
                Token::Atom => {
                    let is_free = |entry: &OutlineEntry| entry.head.is_empty() && entry.open.is_none();
                    let index = outline.continued(current, is_free, span, &mut open);
                    outline.entries[index].head = span;
                    current = Some(index);
                }
                Token::Open => {
                    let index = outline.continued(current.take(), |entry| entry.open.is_none(), span, &mut open);
                    outline.entries[index].open = Some(first as u8);
                    open.push((index, 0));
                }
                Token::Close => {
                    current = open.pop().map(|(index, _)| index);
                    if let Some(index) = current {
                        outline.close(index, span.end);
                    }
                }
            }
        }
        for (index, _) in open {
            outline.close(index, text.len() as u32);
        }
        outline
    }

    /// The entry that a token belongs to: `current` if it has room for it, or else a new one.
    fn continued(
        &mut self,
        current: Option<usize>,
        has_room: impl Fn(&OutlineEntry) -> bool,
        token: Span,
        open: &mut [(usize, u32)],
    ) -> usize {
        if let Some(index) = current.filter(|index| has_room(&self.entries[*index])) {
            self.entries[index].whole.end = token.end;
            return index;
        }
        let index = self.entries.len();
        let (parent, position) = open.last_mut().map_or((index, 0), |(parent, children)| {
            *children += 1;
            (*parent, *children - 1)
        });
        let after = index as u32 + 1;
        self.entries.push(OutlineEntry {
            whole: token,
            parent: parent as u32,
            position,
            after,
            ..OutlineEntry::default()
        });
        index
    }

    fn close(&mut self, index: usize, end: u32) {
        self.entries[index].after = self.entries.len() as u32;
        self.entries[index].whole.end = end;
    }

    pub fn slice(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        Some(self.entries[index].parent as usize).filter(|parent| *parent != index)
    }

    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let end = self.entries.get(index).map_or(0, |entry| entry.after as usize);
        let inside = move |child: usize| (child < end).then_some(child);
        std::iter::successors(inside(index + 1), move |child| inside(self.entries[*child].after as usize))
    }

    /// Whether the entry is a cell of a `plots` map.
    pub fn is_cell(&self, index: usize) -> bool {
        self.parent(index).is_some_and(|parent| matches!(self.slice(self.entries[parent].key), "plots" | "floor"))
    }

    /// The entry's field name, map key or list index, spelt one way however the text spells it.
    pub fn name(&self, index: usize) -> Cow<'a, str> {
        let entry = &self.entries[index];
        let key = self.slice(entry.key);
        let name: Cow<'_, str> = match key.strip_prefix('"').and_then(|key| key.strip_suffix('"')) {
            _ if key.is_empty() => return entry.position.to_string().into(),
            _ if key == "colour" => "color".into(),
            Some(plain) if !plain.contains('\\') => plain.into(),
            _ if key.ends_with(['"', '#']) => ron::from_str::<String>(key).map_or(key.into(), Cow::Owned),
            _ => key.into(),
        };
        let is_tidy = !name.bytes().any(|byte| byte.is_ascii_lowercase() || byte == b'0');
        match name.parse::<Cell>() {
            Ok(cell) if !is_tidy && self.is_cell(index) => cell.to_string().into(),
            _ => name,
        }
    }

    /// The names that lead from the root to an entry.
    pub fn path(&self, index: usize) -> Vec<Cow<'a, str>> {
        let ancestors = std::iter::successors(Some(index), |index| self.parent(*index));
        let mut path: Vec<_> = ancestors.filter(|index| self.parent(*index).is_some()).map(|i| self.name(i)).collect();
        path.reverse();
        path
    }

    /// The entry at `path`, or the last one on the way that exists.
    pub fn nearest(&self, path: &[impl AsRef<str>]) -> usize {
        let child = |index: usize, name: &str| self.children(index).find(|child| self.name(*child) == name);
        path.iter().try_fold(0, |index, name| child(index, name.as_ref()).ok_or(index)).unwrap_or_else(|index| index)
    }

    /// The last entry that starts at `offset` or before.
    pub fn last_started(&self, offset: usize) -> Option<usize> {
        self.entries.partition_point(|entry| entry.whole.start as usize <= offset).checked_sub(1)
    }
}

enum Token {
    Space,
    Stray,
    Comment,
    Atom,
    Open,
    Close,
    Comma,
    Colon,
}

/// The token that `rest` starts with, and its length in bytes. `first` is its first character.
fn token(rest: &str, first: char) -> (Token, usize) {
    let until = |found: Option<usize>| found.unwrap_or(rest.len());
    match first {
        '(' | '[' | '{' => (Token::Open, 1),
        ')' | ']' | '}' => (Token::Close, 1),
        ',' => (Token::Comma, 1),
        ':' => (Token::Colon, 1),
        '"' => (Token::Atom, until(string_length(rest))),
        '/' if rest.starts_with("//") => (Token::Comment, until(rest.find('\n'))),
        '/' if rest.starts_with("/*") => (Token::Comment, until(block_comment_length(rest))),
        // A header such as `#![enable(implicit_some)]` says nothing that the reader does not assume.
        '#' if rest[1..].trim_start().starts_with('!') => (Token::Space, until(rest.find(']').map(|close| close + 1))),
        'r' if rest[1..].trim_start_matches('#').starts_with('"') => (Token::Atom, until(raw_string_length(rest))),
        _ if is_word(first) => (Token::Atom, until(rest.find(|c| !is_word(c)))),
        // These are all the characters that RON takes as white space.
        ' ' | '\t' | '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}' => {
            (Token::Space, first.len_utf8())
        }
        _ => (Token::Stray, first.len_utf8()),
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '.')
}

fn string_length(rest: &str) -> Option<usize> {
    let mut bytes = rest.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at + 1),
            (_, b'\\') => drop(bytes.next()),
            _ => {}
        }
    }
}

fn raw_string_length(rest: &str) -> Option<usize> {
    let body = rest.find('"')? + 1;
    let closing = format!("\"{}", &rest[1..body - 1]);
    Some(body + rest[body..].find(&closing)? + closing.len())
}

/// Returns the length of the block comment that `rest` starts with, including any that are nested in it.
fn block_comment_length(rest: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}
