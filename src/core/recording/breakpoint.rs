//! Searches through a run: for a breakpoint, and for where two runs part.

use std::ops::RangeInclusive;

use super::Recording;
use crate::core::{
    Tick,
    cell::Cell,
    sim::{Action, Engine, Run, Step, Steps},
    sprout::{Match, SproutId},
};

/// Stops at a tick with a step for which all that it names holds. One that names only a tick needs no step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breakpoint {
    pub cell: Option<Cell>,
    pub value: Match,
    pub action: Option<Action>,
    pub tick: Option<Tick>,
}

impl Breakpoint {
    fn only_tick(&self) -> Option<Tick> {
        self.tick.filter(|_| *self == Breakpoint { tick: self.tick, ..Breakpoint::default() })
    }

    pub fn holds(&self, step: &Step) -> bool {
        self.action.is_none_or(|action| action == step.action)
            && self.cell.is_none_or(|cell| cell == step.cell())
            && self.tick.is_none_or(|tick| tick == step.tick)
            && self.value.holds(step.value())
    }
}

/// A tick at which a breakpoint stops, and the sprout that set it off.
pub type Hit = (Tick, Option<SproutId>);

impl Recording {
    /// The first of `ticks` at which one of `breakpoints` stops, or the last if not `forwards`. `engine` is one of this
    /// recording's, and `near` a run that may save it some ticks.
    pub fn find_break(
        &self,
        engine: &mut Engine,
        breakpoints: &[Breakpoint],
        ticks: RangeInclusive<Tick>,
        forwards: bool,
        near: Option<&Run>,
    ) -> Option<Hit> {
        let (first, last) = (*ticks.start(), self.last_tick()?.min(*ticks.end()));
        if forwards {
            return self.hits(engine, breakpoints, first..=last, near).next();
        }
        // Backwards, one stretch between checkpoints at a time.
        let starts = self.checkpoints.iter().rev().map(|run| run.next_tick()).filter(|start| *start <= last);
        let mut end = last;
        for start in starts {
            let hit = self.hits(engine, breakpoints, start.max(first)..=end, None).last();
            if hit.is_some() || start <= first {
                return hit;
            }
            end = start - 1;
        }
        None
    }

    fn hits(
        &self,
        engine: &mut Engine,
        breakpoints: &[Breakpoint],
        ticks: RangeInclusive<Tick>,
        near: Option<&Run>,
    ) -> impl Iterator<Item = Hit> {
        let (mut run, last) = (self.before(engine, *ticks.start(), near), *ticks.end());
        let mut did = Steps::default();
        std::iter::from_fn(move || {
            let run = run.as_mut()?;
            while run.next_tick() <= last {
                let timed =
                    breakpoints.iter().filter_map(Breakpoint::only_tick).filter(|tick| *tick >= run.next_tick()).min();
                engine.advance_into(run, timed.map_or(last, |timed| timed.min(last)), &mut did).ok()?;
                let step = did.steps.iter().find(|step| breakpoints.iter().any(|breakpoint| breakpoint.holds(step)));
                if step.is_some() || timed == Some(run.tick()) {
                    return Some((run.tick(), step.map(|step| step.sprout)));
                }
            }
            None
        })
    }
}

/// The first tick up to `last` at which two runs take different steps. `None` also if an engine stops first.
pub fn first_difference(mut runs: [(Engine, Run); 2], last: Tick) -> Option<Tick> {
    let mut did = [Steps::default(), Steps::default()];
    for tick in 0..=last {
        if runs.iter().all(|(_, run)| run.has_ended()) {
            break;
        }
        for ((engine, run), did) in runs.iter_mut().zip(&mut did) {
            engine.advance_into(run, tick, did).ok()?;
        }
        if did[0].steps != did[1].steps {
            return Some(tick);
        }
    }
    None
}
