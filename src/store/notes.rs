//! Decides what each comment of a file belongs to, and moves plots' comments between the file's tree and the plots.

use std::sync::Arc;

use super::outline::{Outline, Span};
use crate::core::{
    comments::Comments,
    document::{Document, GridAddress},
};

/// The key of the comments after an entry's last item. No field can have this name.
const AT_END: &str = "(end)";
/// The key of the comments after the file's last bracket. No field can have this name.
pub const AFTER_END: &str = "(after)";

enum Owner {
    Beside(usize),
    Above(usize),
    /// The comment follows the closing bracket of an entry that began on an earlier line.
    Closing(usize),
    /// The comment stands on a line of its own, after the last item within the entry's brackets.
    AtEndOf(usize),
    AfterEnd,
}

/// The names of the fields that lead to a grid's plots in the file.
fn path_to_plots(address: &GridAddress) -> Vec<String> {
    let mut path = address.garden_path();
    if let Some(name) = &address.subgarden {
        path.extend(["subgardens".to_owned(), name.clone()]);
    }
    path.push("plots".to_owned());
    path
}

/// The comments of the outlined text, each with the entry that it belongs to.
pub fn tree(outline: &Outline<'_>) -> Comments {
    let mut tree = Comments::default();
    if outline.comments.is_empty() {
        return tree;
    }
    let newlines: Vec<usize> = outline.text.match_indices('\n').map(|(at, _)| at).collect();
    for &span in &outline.comments {
        let comment = outline.slice(span).trim_end().to_owned();
        match owner(outline, span, &newlines) {
            Owner::Above(entry) => tree.make(&outline.path(entry)).above.push(comment),
            Owner::AtEndOf(entry) => tree.make(&outline.path(entry)).make(&[AT_END]).above.push(comment),
            Owner::AfterEnd => tree.make(&[AFTER_END]).above.push(comment),
            Owner::Closing(entry) => {
                let node = tree.make(&outline.path(entry));
                node.closing =
                    Some(node.closing.take().map_or(comment.clone(), |earlier| format!("{earlier} {comment}")));
            }
            Owner::Beside(entry) => {
                let node = tree.make(&outline.path(entry));
                node.above.extend(node.beside.replace(comment));
            }
        }
    }
    tree
}

/// Gives the comments of the outlined text to the document that was read from it.
pub fn attach(outline: &Outline<'_>, document: &mut Document) {
    let mut tree = tree(outline);
    document.for_each_grid(|address, grid| {
        let Some(plots) = tree.find(&path_to_plots(&address)) else { return };
        let cells = std::mem::take(&mut plots.inner);
        plots.inner.extend(cells.get(AT_END).map(|last| (AT_END.to_owned(), last.clone())));
        for (cell, comments) in cells.iter().filter_map(|(cell, comments)| Some((cell.parse().ok()?, comments))) {
            let commented = grid.get(cell).map(|plot| plot.with_comments(comments));
            grid.set(cell, commented);
        }
    });
    document.comments = Arc::new(tree);
}

/// A comment belongs to the entry on its line, or else to the next one within the same brackets.
fn owner(outline: &Outline<'_>, comment: Span, newlines: &[usize]) -> Owner {
    let line = |offset: u32| newlines.partition_point(|newline| *newline < offset as usize);
    let here = line(comment.start);
    let Some(latest) = outline.last_started(comment.start as usize) else { return Owner::Above(0) };
    let next = outline.entries.get(latest + 1).map(|entry| (latest + 1, line(entry.whole.start)));
    if let Some((next, _)) = next.filter(|(_, line)| *line == here) {
        return Owner::Above(next);
    }
    // `around` lists the latest entry and its ancestors, from the innermost outwards.
    let around = std::iter::successors(Some(latest), |index| outline.parent(*index));
    let whole = |index: &usize| outline.entries[*index].whole;
    let started_here = around.clone().filter(|index| line(whole(index).start) == here);
    let has_ended = |index: &usize| whole(index).end <= comment.start;
    let is_field = |index: &usize| *index != 0;
    let on_this_line = (started_here.clone().filter(has_ended).filter(is_field).last())
        .or_else(|| started_here.clone().filter(is_field).last());
    let enclosing = around.clone().find(|index| !has_ended(index)).unwrap_or(0);
    let next = next.filter(|(next, _)| whole(next).start < whole(&enclosing).end);
    let closed_here = around.filter(has_ended).filter(is_field).filter(|index| line(whole(index).end) == here).last();
    match (on_this_line, next) {
        _ if has_ended(&0) => Owner::AfterEnd,
        (Some(entry), _) => Owner::Beside(entry),
        (None, _) if let Some(entry) = closed_here => Owner::Closing(entry),
        (None, _) if line(whole(&0).start) == here => Owner::Beside(0),
        (None, Some((next, _))) => Owner::Above(next),
        (None, None) => Owner::AtEndOf(enclosing),
    }
}

/// All of a document's comments, its plots' included, as one tree.
pub fn gather(document: &Document) -> Comments {
    let mut tree = Comments::clone(&document.comments);
    document.clone().for_each_grid(|address, grid| {
        for (cell, plot) in grid.plots().filter(|(_, plot)| !plot.comments().is_empty()) {
            tree.make(&path_to_plots(&address)).inner.insert(cell.to_string(), plot.comments().clone());
        }
    });
    tree
}
