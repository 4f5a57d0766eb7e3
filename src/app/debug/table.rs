//! The component table: things that describe themselves, filtered and sorted.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::{
    core::{
        cell::Cell,
        plot::{Datum, Plot},
        recording::{Moment, Recording},
        side::Side,
        sim::{Action, Place, PlotState, Status},
        sprout::{SproutId, Value},
    },
    text, tr,
};

/// Of the sprouts that have ended, the table lists the latest this many.
const MOST_ENDED: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Plots with state, in place of sprouts.
    pub plots: bool,
    pub with_ended: bool,
    /// Words that must each begin a word of the row.
    pub filter: String,
    /// A column's key, and whether it descends.
    pub sort: Option<(&'static str, bool)>,
}

#[derive(Clone, Debug)]
pub enum Thing {
    /// `did` is what this tick did to it, and `was` its place before, if it took a step.
    Sprout {
        id: SproutId,
        place: Place,
        status: Option<Status>,
        end: Option<Action>,
        did: Option<Action>,
        was: Option<Place>,
    },
    /// With its components a tick earlier.
    Plot(Box<PlotState>, Vec<(&'static str, Datum)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Component {
    Number(u32),
    Cell(Cell),
    /// A shape and a colour.
    Look(Value),
    Heading(Side),
    Moving,
    Held(Option<u32>),
    Ended(Action),
    Plot(Plot),
    Words(String),
}

impl Component {
    pub fn words(&self) -> String {
        match self {
            Component::Number(number) => number.to_string(),
            Component::Cell(cell) => cell.to_string(),
            Component::Look(value) => text::value(*value),
            Component::Heading(side) => text::heading(*side),
            Component::Moving => tr!("status-moving"),
            Component::Held(None) => tr!("status-waiting"),
            Component::Held(Some(left)) => tr!("status-held", left = *left),
            Component::Ended(action) => tr!("status-ended", action = action.name()),
            Component::Plot(plot) => text::plot_short(plot),
            Component::Words(words) => words.clone(),
        }
    }

    /// Sorts as people expect. Only words need the second half.
    fn rank(&self) -> (u64, Option<String>) {
        let pair = |kind: u64, number: u32| (kind << 32 | u64::from(number), None);
        match self {
            Component::Number(number) => pair(0, *number),
            Component::Cell(cell) => pair(1, u32::from(cell.y) << 8 | u32::from(cell.x)),
            Component::Look(value) => pair(2, value.bits()),
            Component::Heading(side) => pair(3, *side as u32),
            Component::Moving => pair(4, 0),
            Component::Held(left) => pair(5, left.unwrap_or(u32::MAX)),
            Component::Ended(action) => pair(6, *action as u32),
            Component::Plot(plot) => (u64::MAX, Some(plot.name().to_owned())),
            Component::Words(words) => (u64::MAX, Some(words.clone())),
        }
    }
}

impl Thing {
    fn keys(&self) -> Vec<&'static str> {
        match self {
            Thing::Sprout { .. } => vec!["id", "value", "count", "cell", "heading", "status"],
            Thing::Plot(state, _) => {
                ["cell", "plot"].into_iter().chain(state.components.iter().map(|(key, _)| *key)).collect()
            }
        }
    }

    /// With whether it changed in this tick.
    pub fn component(&self, key: &str) -> Option<(Component, bool)> {
        match self {
            &Thing::Sprout { id, place, status, end, did, was } => {
                let (is_new, value) = (did.is_some_and(Action::is_birth), place.value());
                Some(match (key, status) {
                    ("id", _) => (Component::Number(id), is_new),
                    ("value", _) => (
                        Component::Look(value.with_count(0)),
                        is_new || was.is_some_and(|was| was.value().with_count(0) != value.with_count(0)),
                    ),
                    ("count", _) => (
                        Component::Number(value.count().into()),
                        is_new || was.is_some_and(|was| was.value().count() != value.count()),
                    ),
                    ("cell", _) => (Component::Cell(place.cell()), did.is_some()),
                    ("heading", Some(Status::Moving)) => (
                        Component::Heading(place.heading()),
                        is_new || was.is_some_and(|was| was.heading() != place.heading()),
                    ),
                    ("status", Some(Status::Moving)) => (Component::Moving, is_new),
                    ("status", Some(Status::Held { left, .. })) => (Component::Held(left), did.is_some()),
                    ("status", None) => (Component::Ended(end?), did.is_some()),
                    _ => return None,
                })
            }
            Thing::Plot(state, _) if key == "cell" => Some((Component::Cell(state.cell), false)),
            Thing::Plot(state, _) if key == "plot" => Some((Component::Plot(state.plot.clone()), false)),
            Thing::Plot(state, before) => {
                let now = state.components.iter().find(|(own, _)| *own == key)?;
                let component = match &now.1 {
                    Datum::Number(number) => Component::Number(*number),
                    Datum::Value(value) => Component::Look(*value),
                    other => Component::Words(text::datum(other)),
                };
                Some((component, !before.contains(now)))
            }
        }
    }

    fn label(&self, key: &str) -> String {
        match self {
            Thing::Plot(state, _) if !matches!(key, "cell" | "plot") => text::setting_label(&state.plot, key),
            _ => tr!(&format!("column-{key}")),
        }
    }
}

pub struct Table {
    /// Keys and labels.
    pub columns: Vec<(&'static str, String)>,
    pub rows: Vec<Thing>,
    /// Whether older ended sprouts were left out.
    pub is_cut: bool,
}

impl Table {
    pub(super) fn of(recording: &Recording, moment: &Moment, query: &Query) -> Table {
        let mut rows =
            if query.plots { plots(recording, moment) } else { sprouts(recording, moment, query.with_ended) };
        let is_cut = rows.len() >= moment.run.alive() + MOST_ENDED && query.with_ended;
        let (mut keys, mut columns) = (IndexSet::new(), Vec::new());
        for thing in rows.iter().take(if query.plots { usize::MAX } else { 1 }) {
            columns.extend(thing.keys().into_iter().filter(|key| keys.insert(*key)).map(|key| (key, thing.label(key))));
        }
        for word in query.filter.to_lowercase().split_whitespace() {
            let mut known = FxHashMap::default();
            let mut has_word = |component: Component| match component {
                Component::Number(number) => word.parse() == Ok(number),
                Component::Cell(cell) if word.ends_with(|c: char| c.is_ascii_digit()) => word.parse() == Ok(cell),
                other => *known.entry(other).or_insert_with_key(|other| {
                    other.words().to_lowercase().split(' ').any(|own| own.starts_with(word))
                }),
            };
            rows.retain(|thing| {
                keys.iter().filter_map(|key| thing.component(key)).any(|(component, _)| has_word(component))
            });
        }
        if let Some((key, descends)) = query.sort {
            rows.sort_by_cached_key(|thing| thing.component(key).map(|(component, _)| component.rank()));
            if descends {
                rows.reverse();
            }
        }
        Table { columns, rows, is_cut }
    }
}

fn sprouts(recording: &Recording, moment: &Moment, with_ended: bool) -> Vec<Thing> {
    let did = |id: SproutId| moment.step_of(id).map(|step| step.action);
    let living =
        moment.run.sprouts(recording.program()).map(|sprout| (sprout.id, sprout.place, Some(sprout.status), None));
    let ended =
        recording.ends(moment.tick()).take_while(|step| with_ended || step.tick == moment.tick()).take(MOST_ENDED);
    let mut all: Vec<_> = living.chain(ended.map(|step| (step.sprout, step.place, None, Some(step.action)))).collect();
    all.sort_unstable_by_key(|(id, ..)| *id);
    let before = moment.before.sprouts(recording.program()).filter(|sprout| did(sprout.id).is_some());
    let moved: FxHashMap<SproutId, Place> = before.map(|sprout| (sprout.id, sprout.place)).collect();
    all.into_iter()
        .map(|(id, place, status, end)| Thing::Sprout {
            id,
            place,
            status,
            end,
            did: did(id),
            was: moved.get(&id).copied(),
        })
        .collect()
}

fn plots(recording: &Recording, moment: &Moment) -> Vec<Thing> {
    let program = recording.program();
    let things = moment.run.station_cells(program).filter_map(|cell| {
        let (now, before) = (moment.run.plot_at(program, cell)?, moment.before.plot_at(program, cell)?.components);
        (!now.components.is_empty() || !before.is_empty()).then(|| Thing::Plot(Box::new(now), before))
    });
    things.collect()
}
