//! Decides what each comment of a file belongs to, and moves plots' comments between the file's tree and the plots.

use std::sync::Arc;

use super::outline::{Outline, Span};
use crate::core::{comments::Comments, document::Document};

/// The keys of the comments after the last field, and after the closing bracket. No field can have these names.
const AT_END: &str = "(end)";
pub const AFTER_END: &str = "(after)";

enum Owner {
    Beside(usize),
    Above(usize),
    End(&'static str),
}

/// Gives the comments of the outlined text to the document that was read from it.
pub fn attach(outline: &Outline<'_>, document: &mut Document) {
    let mut tree = Comments::default();
    let newlines: Vec<usize> = match outline.comments.is_empty() {
        true => return,
        false => outline.text.match_indices('\n').map(|(at, _)| at).collect(),
    };
    for &span in &outline.comments {
        let comment = outline.slice(span).trim_end().to_owned();
        match owner(outline, span, &newlines) {
            Owner::Above(entry) => tree.make(&outline.path(entry)).above.push(comment),
            Owner::End(key) => tree.make(&[key]).above.push(comment),
            Owner::Beside(entry) => {
                let node = tree.make(&outline.path(entry));
                node.above.extend(node.beside.replace(comment));
            }
        }
    }
    for (path, grid) in document.grids_mut() {
        let cells = tree.find(&path).map(|plots| std::mem::take(&mut plots.inner)).unwrap_or_default();
        for (cell, comments) in cells.iter().filter_map(|(cell, comments)| Some((cell.parse().ok()?, comments))) {
            let commented = grid.get(cell).map(|plot| plot.with_comments(comments));
            grid.set(cell, commented);
        }
    }
    document.comments = Arc::new(tree);
}

/// The entry on the comment's line, or else the next one.
fn owner(outline: &Outline<'_>, comment: Span, newlines: &[usize]) -> Owner {
    let line = |offset: u32| newlines.partition_point(|newline| *newline < offset as usize);
    let here = line(comment.start);
    let Some(latest) = outline.last_started(comment.start as usize) else { return Owner::Above(0) };
    let next = outline.entries.get(latest + 1).map(|entry| (latest + 1, line(entry.whole.start)));
    if let Some((next, _)) = next.filter(|(_, line)| *line == here) {
        return Owner::Above(next);
    }
    // From the innermost entry outwards.
    let around = std::iter::successors(Some(latest), |index| outline.parent(*index));
    let whole = |index: &usize| outline.entries[*index].whole;
    let started_here = around.clone().filter(|index| line(whole(index).start) == here);
    let has_ended = |index: &usize| whole(index).end <= comment.start;
    let is_field = |index: &usize| *index != 0;
    let on_this_line = (started_here.clone().filter(has_ended).filter(is_field).last())
        .or_else(|| started_here.clone().filter(is_field).last())
        .or_else(|| around.filter(has_ended).filter(is_field).filter(|index| line(whole(index).end) == here).last());
    match (on_this_line, next) {
        _ if has_ended(&0) => Owner::End(AFTER_END),
        (Some(entry), _) => Owner::Beside(entry),
        (None, _) if line(whole(&0).start) == here => Owner::Beside(0),
        (None, Some((next, _))) => Owner::Above(next),
        (None, None) => Owner::End(AT_END),
    }
}

/// All of a document's comments, its plots' included, as one tree.
pub fn gather(document: &Document) -> Comments {
    let mut tree = Comments::clone(&document.comments);
    for (path, grid) in document.clone().grids_mut() {
        for (cell, plot) in grid.plots().filter(|(_, plot)| !plot.comments().is_empty()) {
            tree.make(&path).inner.insert(cell.to_string(), plot.comments().clone());
        }
    }
    tree
}
