//! Writes a document: `ron` spells the values, and this lays them out, drops defaults and puts comments back.

use super::{
    notes::{self, AFTER_END},
    outline::Outline,
    schema,
};
use crate::core::{comments::Comments, document::Document};

/// The fields that are written with one entry a line.
const ONE_A_LINE: &[&str] = &[
    "chapters",
    "levels",
    "plans",
    "gardens",
    "plots",
    "subgardens",
    "cases",
    "palette",
    "hints",
    "thorny",
    "seasons",
    "floor",
    "trails",
    "swarms",
    "outbreaks",
];

/// The text of a file. The same document always gives the same bytes.
pub fn to_text(document: &Document) -> String {
    let comments = notes::gather(document);
    match schema::level_fields(document) {
        Some(level) => laid_out("Level", &level, &comments),
        None => laid_out("Garden", &schema::garden_fields(document), &comments),
    }
}

/// The text of a file with the outer name `kind`.
pub(super) fn laid_out(kind: &str, fields: &impl serde::Serialize, comments: &Comments) -> String {
    // Our files hold nothing that `ron` cannot spell.
    let compact = super::ron_options().to_string(fields).unwrap_or_else(|_| "()".to_owned());
    let mut writer = Writer { outline: Outline::of(&compact), text: String::with_capacity(compact.len()) };
    writer.lines(comments.above.iter().map(String::as_str), 0);
    writer.text.push_str(kind);
    writer.value(0, comments, 0, &mut comments.beside.as_deref());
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

    /// A plan's rounds, and a season's solution, are written with one move a line.
    fn is_list_of_rounds(&self, index: usize) -> bool {
        let entry = &self.outline.entries[index];
        entry.open == Some(b'[') && matches!(self.outline.slice(entry.key), "rounds" | "solution")
    }

    /// The children to write, with their comments.
    fn shown<'c>(&self, index: usize, comments: &'c Comments) -> Vec<(usize, &'c Comments)> {
        let own =
            |child| if comments.inner.is_empty() { Comments::NONE } else { comments.child(&self.outline.name(child)) };
        let children = self.outline.children(index).map(|child| (child, own(child)));
        children.filter(|(child, comments)| self.default_of(*child).is_none() || !comments.is_empty()).collect()
    }

    /// Returns the comments on children that the entry no longer has.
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

    /// Ends the line, after writing the comment in `beside` if there is one.
    fn end_line(&mut self, beside: &mut Option<&str>) {
        if let Some(comment) = beside.take() {
            self.text.push(' ');
            self.text.push_str(comment);
        }
        self.text.push('\n');
    }

    fn entry_on_its_own_line(&mut self, index: usize, comments: &Comments, depth: usize) {
        let value = self.default_of(index).unwrap_or(index);
        // A value with no brackets has no room inside for the comments on what it held before.
        let is_atom = self.outline.entries[value].open.is_none();
        let hoisted = comments.inner.values().filter(|_| is_atom).flat_map(Comments::all);
        self.lines(comments.above.iter().map(String::as_str).chain(hoisted), depth);

        let line_start = self.text.len();
        self.indent(depth);
        let mut beside = comments.beside.as_deref();
        self.entry(index, if is_atom { Comments::NONE } else { comments }, depth, &mut beside);
        self.text.push(',');
        if let Some(closing) = comments.closing.as_deref()
            && let Some(displaced) = beside.replace(closing)
        {
            // The entry has come out on one line, which has room for only one comment at its end.
            let entry = self.text.split_off(line_start);
            self.lines([displaced], depth);
            self.text.push_str(&entry);
        }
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
        let is_whole_file =
            children.first().is_some_and(|(first, _)| self.outline.slice(self.outline.entries[*first].key) == "format");
        let has_moves =
            self.is_list_of_rounds(index) || self.outline.parent(index).is_some_and(|it| self.is_list_of_rounds(it));
        let is_listed = (is_whole_file || has_moves || ONE_A_LINE.contains(&key)) && !children.is_empty();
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

    /// Writes an atom, and undoes the escapes that `ron` gives to apostrophes, accents and many scripts' vowel signs.
    fn atom(&mut self, atom: &str) {
        let mut rest = atom;
        while let Some((plain, escape)) = rest.split_once('\\') {
            self.text.push_str(plain);
            if let Some((legible, after)) = unescaped(escape) {
                self.text.push(legible);
                rest = after;
            } else {
                let (letter, after) = escape.split_at(escape.ceil_char_boundary(1));
                self.text.push('\\');
                self.text.push_str(letter);
                rest = after;
            }
        }
        self.text.push_str(rest);
    }
}

/// Reads what follows a backslash, and gives its character with the text after it, unless it has to stay escaped.
fn unescaped(escape: &str) -> Option<(char, &str)> {
    if let Some(after) = escape.strip_prefix('\'') {
        return Some(('\'', after));
    }
    let (digits, after) = escape.strip_prefix("u{")?.split_once('}')?;
    let character = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
    // These would break the line, or turn the rest of it round in an editor.
    let disturbs = character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (!disturbs).then_some((character, after))
}

/// One case on one line, as it stands in a level's file.
pub fn case_to_text(case: &crate::core::level::Case) -> String {
    let mut puzzle = crate::core::document::Puzzle::new(String::new(), crate::core::cell::Size::clamped(1, 1));
    puzzle.parts.cases = vec![case.clone()].into();
    let file = to_text(&Document::of_level(puzzle.parts.solution.clone(), puzzle));
    let line = file.lines().skip_while(|line| line.trim() != "cases: [").nth(1);
    line.unwrap_or_default().trim().trim_end_matches(',').to_owned()
}
