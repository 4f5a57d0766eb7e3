//! Cases, palette entries and hints that come from another level.

use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::core::{
    level::{Case, PaletteEntry},
    parts::Parts,
};

#[derive(Clone, Debug, PartialEq)]
pub enum LevelItems {
    Cases(Vec<Case>),
    Palette(Vec<PaletteEntry>),
    Hints(Vec<String>),
}

/// Where the case has just one spring or harvest of another name than the level's one, it takes the level's name.
fn match_name<T>(ends: &mut IndexMap<String, T>, own: Option<&IndexMap<String, T>>) {
    if let Some(name) = own.and_then(|own| own.keys().exactly_one().ok()).filter(|_| ends.len() == 1) {
        *ends = std::mem::take(ends).into_values().map(|end| (name.clone(), end)).collect();
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

impl LevelItems {
    /// Adds those of the items that the level does not have yet.
    pub(super) fn add_to(self, parts: &mut Parts) {
        match self {
            LevelItems::Palette(entries) => add_new(&mut parts.palette, entries),
            LevelItems::Hints(hints) => add_new(&mut parts.hints, hints),
            LevelItems::Cases(mut cases) => {
                let own = Arc::make_mut(&mut parts.cases);
                for case in &mut cases {
                    match_name(&mut case.inputs, own.first().map(|own| &own.inputs));
                    match_name(&mut case.outputs, own.first().map(|own| &own.outputs));
                }
                add_new(own, cases);
            }
        }
    }
}
