//! What the debugger's panes show. Each part is worked out in the background, and only when its inputs change.

use std::sync::Arc;

use super::{Focus, Lane, LanesInView, Query, Table, TimelineRange};
use crate::{
    app::{Playback, derived::Derived},
    core::{
        Tick,
        recording::{Breakpoint, Lanes, MissedPartner, Recording, RunStatistics},
        sim::{Cause, GridId},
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
    /// The lineage tells every lap of a loop.
    pub unfolds_laps: bool,
    values: PaneValues,
}

/// All that the lanes in view depend on.
#[derive(Clone, PartialEq)]
struct LanesKey {
    extent: Extent,
    /// The epoch and the extent of the run that is compared.
    compared: Option<(u64, Extent)>,
    sprouts: Vec<SproutId>,
    range: TimelineRange,
    breakpoints: Vec<Breakpoint>,
}

/// These values are all about one recording.
#[derive(Default)]
struct PaneValues {
    /// The playback's epoch that names the recording.
    epoch: u64,
    focus: Derived<(Extent, Option<SproutId>, bool), Option<Focus>>,
    partners: Derived<Vec<SproutId>, Vec<(SproutId, MissedPartner)>>,
    table: Derived<(Tick, Query), Table>,
    lanes: Derived<(Extent, Option<SproutId>), Arc<Lanes>>,
    lanes_in_view: Derived<LanesKey, LanesInView>,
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
        self.values.lanes_in_view.get().map_or(&[], |lanes| &lanes.own)
    }

    pub fn compared_lanes(&self) -> &[Lane] {
        self.values.lanes_in_view.get().map_or(&[], |lanes| &lanes.compared)
    }

    /// Whom the sprout of a fault on show should have met, if anyone.
    pub fn missed_partner(&self, sprout: SproutId) -> Option<&MissedPartner> {
        self.values.partners.get()?.iter().find(|(own, _)| *own == sprout).map(|(_, partner)| partner)
    }

    pub(super) fn update_partners(&mut self, playback: &Playback, faults: &[Cause]) {
        // The partner may come at any time until the run ends.
        if playback.recording().result().is_none() {
            return;
        }
        let sprouts: Vec<SproutId> = faults.iter().filter_map(|cause| Some(cause.sighting()?.sprout)).collect();
        self.values.partners.follow(sprouts.clone(), || {
            let recording = playback.recording().clone();
            let find = move |sprout| Some((sprout, recording.missed_partner(sprout)?));
            playback.jobs.run(move |_| sprouts.into_iter().filter_map(find).collect())
        });
    }

    pub(super) fn update_lanes_in_view(
        &mut self,
        playback: &Playback,
        compared: Option<&Playback>,
        breakpoints: &[(GridId, Breakpoint)],
    ) {
        let on_steps = breakpoints
            .iter()
            .filter(|(grid, breakpoint)| *grid == playback.recording().grid() && breakpoint.only_tick().is_none());
        let key = LanesKey {
            extent: playback.recording().last_tick(),
            compared: compared.map(|other| (other.epoch, other.root().last_tick())),
            sprouts: self.lanes().map(|lanes| self.timeline_range.sprouts(lanes)).unwrap_or_default(),
            range: self.timeline_range.clone(),
            breakpoints: on_steps.map(|(_, breakpoint)| *breakpoint).collect(),
        };
        self.values.lanes_in_view.follow(key.clone(), || {
            let (own, compared) = (playback.recording().clone(), compared.map(|other| other.root().clone()));
            playback.jobs.run(move |_| {
                let lanes = |recording: &Recording| {
                    let lane = |sprout: &SproutId| Lane::of(recording, *sprout, &key.range.ticks, &key.breakpoints);
                    key.sprouts.iter().filter_map(lane).collect()
                };
                LanesInView { own: lanes(&own), compared: compared.as_ref().map(lanes).unwrap_or_default() }
            })
        });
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

        let folds_laps = !self.unfolds_laps;
        values.focus.follow((extent, selected, folds_laps), || {
            let recording = recording();
            jobs.run(move |_| selected.and_then(|sprout| Focus::of(&recording, sprout, folds_laps)))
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
