//! The kinds of row that the component table lists: sprouts, and plots with state.

use rustc_hash::FxHashMap;

use super::{Component, RowTarget, TableRow};
use crate::{
    core::{
        plot::SettingValue,
        recording::{Moment, Recording},
        sim::{Place, PlotState, Status, StepAction},
        sprout::SproutId,
    },
    text, tr,
};

/// The table lists this many of the sprouts that have ended, the latest first.
pub(super) const MOST_ENDED: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Life {
    Alive(Status),
    Ended(StepAction),
}

pub(super) struct SproutRow {
    id: SproutId,
    place: Place,
    life: Life,
    /// What this tick did to the sprout, if it took a step.
    did: Option<StepAction>,
    /// Where the sprout was before that step.
    was: Option<Place>,
}

pub(super) struct PlotRow {
    state: PlotState,
    /// The plot's components a tick earlier.
    before: Vec<(&'static str, SettingValue)>,
}

fn column_label(key: &str) -> String {
    tr!(&format!("column-{key}"))
}

impl TableRow for SproutRow {
    fn keys(&self) -> Vec<&'static str> {
        vec!["id", "value", "count", "cell", "heading", "status"]
    }

    fn has_fixed_keys(&self) -> bool {
        true
    }

    fn label(&self, key: &str) -> String {
        column_label(key)
    }

    fn component(&self, key: &str) -> Option<(Component, bool)> {
        let is_new = self.did.is_some_and(StepAction::is_birth);
        let of_place = |read: fn(Place) -> Component| {
            (read(self.place), is_new || self.was.is_some_and(|was| read(was) != read(self.place)))
        };
        Some(match (key, self.life) {
            ("id", _) => (Component::Number(self.id), is_new),
            ("value", _) => of_place(|place| Component::Look(place.value().with_count(0))),
            ("count", _) => of_place(|place| Component::Number(place.value().count().into())),
            ("cell", _) => (Component::Cell(self.place.cell()), self.did.is_some()),
            ("heading", Life::Alive(Status::Moving)) => of_place(|place| Component::Heading(place.heading())),
            ("status", Life::Alive(Status::Moving)) => (Component::Moving, is_new),
            ("status", Life::Alive(Status::Held { left, .. })) => (Component::Held(left), self.did.is_some()),
            ("status", Life::Ended(action)) => (Component::Ended(action), self.did.is_some()),
            _ => return None,
        })
    }

    fn target(&self) -> RowTarget {
        RowTarget::Sprout(self.id)
    }
}

impl TableRow for PlotRow {
    fn keys(&self) -> Vec<&'static str> {
        ["cell", "plot"].into_iter().chain(self.state.components.iter().map(|(key, _)| *key)).collect()
    }

    fn has_fixed_keys(&self) -> bool {
        false
    }

    fn label(&self, key: &str) -> String {
        if matches!(key, "cell" | "plot") { column_label(key) } else { text::setting_label(&self.state.plot, key) }
    }

    fn component(&self, key: &str) -> Option<(Component, bool)> {
        match key {
            "cell" => Some((Component::Cell(self.state.cell), false)),
            "plot" => Some((Component::Plot(self.state.plot.clone()), false)),
            _ => {
                let now = self.state.components.iter().find(|(own, _)| *own == key)?;
                let component = match &now.1 {
                    SettingValue::Number(number) => Component::Number(*number),
                    SettingValue::Value(value) => Component::Look(*value),
                    other => Component::Words(text::setting_value(other)),
                };
                Some((component, !self.before.contains(now)))
            }
        }
    }

    fn target(&self) -> RowTarget {
        RowTarget::Cell(self.state.cell)
    }
}

/// The sprouts in order of id. Those that ended in this very tick are listed even without `with_ended`.
pub(super) fn sprouts(recording: &Recording, moment: &Moment, with_ended: bool) -> Vec<SproutRow> {
    let did = |id: SproutId| moment.step_of(id).map(|step| step.action);
    let before = moment.before.sprouts(recording.program()).filter(|sprout| did(sprout.id).is_some());
    let moved: FxHashMap<SproutId, Place> = before.map(|sprout| (sprout.id, sprout.place)).collect();
    let row = |id, place, life| SproutRow { id, place, life, did: did(id), was: moved.get(&id).copied() };
    let living =
        moment.run.sprouts(recording.program()).map(|sprout| row(sprout.id, sprout.place, Life::Alive(sprout.status)));
    let ends =
        recording.ends(moment.tick()).take_while(|step| with_ended || step.tick == moment.tick()).take(MOST_ENDED);
    let mut rows: Vec<_> =
        living.chain(ends.map(|step| row(step.sprout, step.place, Life::Ended(step.action)))).collect();
    rows.sort_unstable_by_key(|row| row.id);
    rows
}

pub(super) fn plots(recording: &Recording, moment: &Moment) -> Vec<PlotRow> {
    let program = recording.program();
    let rows = moment.run.station_cells(program).filter_map(|cell| {
        let state = moment.run.plot_at(program, cell)?;
        let before = moment.before.plot_at(program, cell)?.components;
        (!state.components.is_empty() || !before.is_empty()).then_some(PlotRow { state, before })
    });
    rows.collect()
}
