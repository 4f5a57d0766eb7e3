//! What the timeline draws in each lane.

use std::ops::{Range, RangeInclusive};

use crate::core::{
    Tick,
    recording::{Breakpoint, Lanes, Recording},
    sim::{Step, StepAction},
    sprout::SproutId,
};

/// A lane shows about this many changes at most, however many there are in view.
const MOST_MARKS: Tick = 160;

/// The part of the timeline that is in view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineRange {
    pub lanes: Range<usize>,
    pub ticks: RangeInclusive<Tick>,
}

impl Default for TimelineRange {
    fn default() -> TimelineRange {
        TimelineRange { lanes: 0..0, ticks: 0..=0 }
    }
}

impl TimelineRange {
    pub(super) fn sprouts(&self, lanes: &Lanes) -> Vec<SproutId> {
        lanes.sprouts().iter().skip(self.lanes.start).take(self.lanes.len()).copied().collect()
    }
}

#[derive(Default)]
pub struct LanesInView {
    pub own: Vec<Lane>,
    /// The sprouts with the same numbers in the run that this one is compared with.
    pub compared: Vec<Lane>,
}

/// One sprout's row in the timeline.
pub struct Lane {
    pub sprout: SproutId,
    /// The steps to draw: the birth, and those in view that change the value, begin or end a hold, or end the sprout.
    pub marks: Vec<Step>,
    /// The ticks in view at which a step of the sprout meets a breakpoint.
    pub hits: Vec<Tick>,
    /// The tick at which the lane's line ends.
    pub until: Tick,
    /// The sprout's first and last child, which are enough to draw the line that joins them all.
    pub children: Vec<SproutId>,
}

impl Lane {
    pub(super) fn of(
        recording: &Recording,
        sprout: SproutId,
        ticks: &RangeInclusive<Tick>,
        breakpoints: &[Breakpoint],
    ) -> Option<Lane> {
        let spacing = (ticks.end() - ticks.start()) / MOST_MARKS;
        let mut hits: Vec<Tick> = Vec::new();
        let mut steps = recording.steps_of(sprout).inspect(|step| {
            let has_room = hits.last().is_none_or(|last| step.tick - last > spacing);
            if has_room && ticks.contains(&step.tick) && breakpoints.iter().any(|breakpoint| breakpoint.holds(step)) {
                hits.push(step.tick);
            }
        });
        let mut marks = vec![steps.next()?];
        let mut was_held = false;
        for step in steps.take_while(|step| step.tick <= *ticks.end()) {
            if !std::mem::replace(&mut was_held, step.action == StepAction::Wait) && step.action == StepAction::Pass {
                continue;
            }
            // Of the marks before the view, and of those too close to tell apart, the latest stands for all.
            if let [.., earlier, latest] = &marks[..]
                && (step.tick <= *ticks.start() || latest.tick - earlier.tick < spacing)
            {
                marks.pop();
            }
            marks.push(step);
        }
        let end = marks.last().filter(|last| last.action.is_end()).map(|last| last.tick);
        let children = recording.children(marks.last()?);
        let children = children.first().into_iter().chain(children.last()).copied().collect();
        Some(Lane { sprout, until: end.or(recording.last_tick())?, marks, hits, children })
    }
}
