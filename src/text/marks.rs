//! A class's gardens for one level, grouped by what they do.

use indexmap::IndexMap;

use super::{misfit_simply, simply, telling_input};
use crate::{
    core::sim::FirstFault,
    store::marks::{Loopholes, MarkSheet},
    tr,
};

/// The kinds of group, in the order in which a teacher wants to see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GroupKind {
    Fails,
    Loophole,
    Wins,
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkGroup {
    pub kind: GroupKind,
    pub words: String,
    /// The indices of its hand-ins.
    pub hand_ins: Vec<usize>,
}

/// Says what one garden does, in words that name no cell, so that gardens with the same mistake get the same words.
pub fn mark_words(sheet: &MarkSheet, row: usize, column: usize, loopholes: &Loopholes) -> (GroupKind, String) {
    let Some((mark, garden)) = sheet.mark(row, column).zip(sheet.garden(row, column)) else {
        return (GroupKind::Missing, tr!("marks-missing"));
    };
    match (&mark.fault, loopholes.get(&row)) {
        (Some(FirstFault::Misfit(misfit)), _) => (GroupKind::Fails, misfit_simply(misfit)),
        (Some(FirstFault::Lost(case, cause)), _) => {
            let why = simply(cause, &sheet.levels[column].whole(garden).grid);
            (GroupKind::Fails, tr!("marks-lost", case = case + 1, why = why))
        }
        (None, _) if mark.stars == 0 => (GroupKind::Fails, tr!("verdict-no-cases")),
        (None, Some(telling)) => (GroupKind::Loophole, tr!("marks-loophole", input = telling_input(&telling.case))),
        (None, None) => (GroupKind::Wins, tr!("marks-won", stars = mark.stars)),
    }
}

/// A line for each level id in a hand-in that the pack does not have.
pub fn unknown_ids(sheet: &MarkSheet, names_files: bool) -> impl Iterator<Item = String> {
    sheet.hand_ins.iter().flat_map(move |(file, marked)| {
        let whose = if names_files { super::path(file) } else { super::printable(&marked.hand_in.player) };
        let ids = marked.unknown_ids(&sheet.levels, &sheet.seasons).into_iter();
        ids.map(move |id| tr!("marks-unknown", file = &whose, id = super::printable(id)))
    })
}

/// Sorts names as a teacher would, with “Pupil 7” before “Pupil 10”.
pub fn sort_key(name: &str) -> (String, u64) {
    let words = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (words.to_lowercase(), name[words.len()..].parse().unwrap_or(0))
}

pub fn mark_groups(sheet: &MarkSheet, column: usize, loopholes: &Loopholes) -> Vec<MarkGroup> {
    let mut groups = IndexMap::<_, Vec<usize>>::new();
    for row in 0..sheet.hand_ins.len() {
        groups.entry(mark_words(sheet, row, column, loopholes)).or_default().push(row);
    }
    let mut groups: Vec<_> =
        groups.into_iter().map(|((kind, words), hand_ins)| MarkGroup { kind, words, hand_ins }).collect();
    groups.sort_by_key(|group| (group.kind, std::cmp::Reverse(group.hand_ins.len())));
    groups
}
