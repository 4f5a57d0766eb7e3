//! What the debugger's panes show. Each part is worked out in the background, and only when its inputs change.

use std::sync::Arc;

use super::{Focus, Lane, Query, Table, TimelineRange};
use crate::{
    app::{Playback, derived::Derived},
    core::{
        Tick,
        recording::{Lanes, RunStatistics},
        sprout::SproutId,
    },
};

/// The last tick of a recording, which grows while the run is being recorded.
type Extent = Option<Tick>;

#[derive(Default)]
pub struct PaneCaches {
    pub query: Query,
    pub timeline_range: TimelineRange,
    pub shows_heat: bool,
    /// The timeline has lanes only for the selected sprout's relatives.
    pub shows_family: bool,
    /// The statistics take a run of their own, so they wait until they are looked at.
    pub shows_dashboard: bool,
    values: PaneValues,
}

/// These values are all about one recording.
#[derive(Default)]
struct PaneValues {
    /// The playback's epoch that names the recording.
    epoch: u64,
    focus: Derived<(Extent, Option<SproutId>), Option<Focus>>,
    table: Derived<(Tick, Query), Table>,
    lanes: Derived<(Extent, Option<SproutId>), Arc<Lanes>>,
    lanes_in_view: Derived<(Extent, Vec<SproutId>, TimelineRange), Vec<Lane>>,
    statistics: Derived<(), RunStatistics>,
}

impl PaneCaches {
    pub(super) fn focus(&self) -> Option<&Focus> {
        self.values.focus.get()?.as_ref()
    }

    pub fn table(&self) -> Option<&Table> {
        self.values.table.get()
    }

    pub fn lanes(&self) -> Option<&Lanes> {
        self.values.lanes.get().map(Arc::as_ref)
    }

    /// What to draw in the lanes within the timeline's range.
    pub fn lanes_in_view(&self) -> &[Lane] {
        self.values.lanes_in_view.get().map_or(&[], Vec::as_slice)
    }

    pub fn statistics(&self) -> Option<&RunStatistics> {
        self.values.statistics.get()
    }

    pub(super) fn stop(&self) {
        self.values.statistics.stop();
    }

    pub(super) fn update(&mut self, playback: &Playback, selected: Option<SproutId>) {
        let values = &mut self.values;
        if values.epoch != playback.epoch {
            *values = PaneValues { epoch: playback.epoch, ..PaneValues::default() };
        }
        let jobs = &playback.jobs;
        let recording = || playback.recording().clone();
        let extent = playback.recording().last_tick();

        values.focus.follow((extent, selected), || {
            let recording = recording();
            jobs.run(move |_| selected.and_then(|sprout| Focus::of(&recording, sprout)))
        });
        if let Some(frame) = playback.frame() {
            values.table.follow((frame.moment.tick(), self.query.clone()), || {
                let (recording, frame, query) = (recording(), frame.clone(), self.query.clone());
                jobs.run(move |_| Table::of(&recording, &frame.moment, &query))
            });
        }
        let family = selected.filter(|_| self.shows_family);
        values.lanes.follow((extent, family), || {
            let recording = recording();
            jobs.run(move |_| Arc::new(Lanes::of(&recording, family)))
        });
        let in_view = values.lanes.get().map(|lanes| self.timeline_range.sprouts(lanes)).unwrap_or_default();
        values.lanes_in_view.follow((extent, in_view.clone(), self.timeline_range.clone()), || {
            let (recording, ticks) = (recording(), self.timeline_range.ticks.clone());
            jobs.run(move |_| in_view.iter().filter_map(|sprout| Lane::of(&recording, *sprout, &ticks)).collect())
        });
        if playback.recording().result().is_some() && (self.shows_heat || self.shows_dashboard) {
            values.statistics.restart((), || {
                let recording = recording();
                jobs.start(|worker| async move {
                    let mut engine = recording.engine().with_watch(worker.watch());
                    Some(RunStatistics::of(&mut engine, recording.start(), recording.last_tick()?).await)
                })
            });
        }
    }
}
