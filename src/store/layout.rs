//! Writes a document: `ron` spells the values, and this lays them out, drops defaults and puts comments back.

use super::{
    notes::{self, AFTER_END},
    outline::Outline,
    schema,
};
use crate::core::{comments::Comments, document::Document};

/// The fields that are written with one entry a line.
const ONE_A_LINE: [&str; 6] = ["plots", "subgardens", "cases", "palette", "hints", "thorny"];

/// The text of a file. The same document always gives the same bytes.
pub fn to_text(document: &Document) -> String {
    let (kind, compact) = schema::to_ron(document);
    let comments = notes::gather(document);
    let mut writer = Writer { outline: Outline::of(&compact), text: String::with_capacity(compact.len()) };
    writer.lines(comments.above.iter().map(String::as_str), 0);
    writer.text.push_str(kind);
    writer.value(0, &comments, 0, &mut comments.beside.as_deref());
    writer.text.push('\n');
    writer.lines(comments.child(AFTER_END).all(), 0);
    writer.text
}

struct Writer<'a> {
    outline: Outline<'a>,
    text: String,
}

impl Writer<'_> {
    /// The value inside the bare brackets that `core::optional` puts round a default.
    fn default_of(&self, index: usize) -> Option<usize> {
        let entry = &self.outline.entries[index];
        let inner = self.outline.children(index).next()?;
        let is_wrapped =
            entry.open == Some(b'(') && entry.head.is_empty() && self.outline.entries[inner].key.is_empty();
        is_wrapped.then_some(inner)
    }

    /// The children to write, with their comments.
    fn shown<'c>(&self, index: usize, comments: &'c Comments) -> Vec<(usize, &'c Comments)> {
        let own =
            |child| if comments.inner.is_empty() { Comments::NONE } else { comments.child(&self.outline.name(child)) };
        let children = self.outline.children(index).map(|child| (child, own(child)));
        children.filter(|(child, comments)| self.default_of(*child).is_none() || !comments.is_empty()).collect()
    }

    /// Whether a comment keeps a default in sight somewhere inside the entry.
    fn shows_a_default(&self, index: usize, comments: &Comments) -> bool {
        let mut commented = self.shown(index, comments).into_iter().filter(|(_, comments)| !comments.is_empty());
        commented.any(|(child, comments)| self.default_of(child).is_some() || self.shows_a_default(child, comments))
    }

    /// Comments about something inside the entry that it no longer has.
    fn orphans<'c>(&self, index: usize, comments: &'c Comments) -> Vec<&'c str> {
        if comments.inner.is_empty() {
            return Vec::new();
        }
        let names: rustc_hash::FxHashSet<_> =
            self.outline.children(index).map(|child| self.outline.name(child)).collect();
        let lost = comments.inner.iter().filter(|(name, _)| !names.contains(name.as_str()) && *name != AFTER_END);
        lost.flat_map(|(_, comments)| comments.all()).collect()
    }

    fn lines<'c>(&mut self, lines: impl IntoIterator<Item = &'c str>, depth: usize) {
        for line in lines {
            self.indent(depth);
            self.text.push_str(line);
            self.text.push('\n');
        }
    }

    fn indent(&mut self, depth: usize) {
        self.text.extend(std::iter::repeat_n("    ", depth));
    }

    /// The comment that waits for the end of the line goes before the break.
    fn end_line(&mut self, beside: &mut Option<&str>) {
        if let Some(comment) = beside.take() {
            self.text.push(' ');
            self.text.push_str(comment);
        }
        self.text.push('\n');
    }

    fn entry_on_its_own_line(&mut self, index: usize, comments: &Comments, depth: usize) {
        let value = self.default_of(index).unwrap_or(index);
        // A plot stays on one line, with the comments of its fields above it.
        let stays_whole = self.outline.is_cell(index) && !self.shows_a_default(value, comments);
        let hoisted = match stays_whole {
            true => comments.inner.values().flat_map(Comments::all).collect(),
            false => Vec::new(),
        };
        let (inner, hoisted) = match self.outline.entries[value].open {
            None => (Comments::NONE, comments.inner.values().flat_map(Comments::all).collect()),
            Some(_) => (if stays_whole { Comments::NONE } else { comments }, hoisted),
        };
        self.lines(comments.above.iter().map(String::as_str).chain(hoisted), depth);
        self.indent(depth);
        let mut beside = comments.beside.as_deref();
        self.entry(index, inner, depth, &mut beside);
        self.text.push(',');
        self.end_line(&mut beside);
    }

    fn entry(&mut self, index: usize, comments: &Comments, depth: usize, beside: &mut Option<&str>) {
        let key = self.outline.slice(self.outline.entries[index].key);
        if !key.is_empty() {
            self.atom(key);
            self.text.push_str(": ");
        }
        self.value(index, comments, depth, beside);
    }

    fn value(&mut self, index: usize, comments: &Comments, depth: usize, beside: &mut Option<&str>) {
        let key = self.outline.slice(self.outline.entries[index].key);
        let index = self.default_of(index).unwrap_or(index);
        let entry = self.outline.entries[index];
        self.atom(self.outline.slice(entry.head));
        let Some(open) = entry.open else { return };
        let (children, orphans) = (self.shown(index, comments), self.orphans(index, comments));
        let is_commented = |(child, comments): &(usize, &Comments)| {
            let is_atom = self.outline.entries[self.default_of(*child).unwrap_or(*child)].open.is_none();
            comments.has_own() || (is_atom && !comments.is_empty())
        };
        let is_listed = (index == 0 || ONE_A_LINE.contains(&key)) && !children.is_empty();
        let is_broken = is_listed || !orphans.is_empty() || children.iter().any(is_commented);
        self.text.push(char::from(open));
        if is_broken {
            self.end_line(beside);
            children.iter().for_each(|(child, comments)| self.entry_on_its_own_line(*child, comments, depth + 1));
            self.lines(orphans, depth + 1);
            self.indent(depth);
        } else {
            for (position, (child, comments)) in children.into_iter().enumerate() {
                self.text.push_str(if position == 0 { "" } else { ", " });
                self.entry(child, comments, depth, beside);
            }
        }
        self.text.push_str(match open {
            b'(' => ")",
            b'[' => "]",
            _ => "}",
        });
    }

    /// `ron` escapes apostrophes, which hints are full of.
    fn atom(&mut self, atom: &str) {
        match atom.contains("\\'") {
            true => self.text.push_str(&atom.replace("\\'", "'")),
            false => self.text.push_str(atom),
        }
    }
}
