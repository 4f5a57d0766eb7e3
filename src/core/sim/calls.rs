//! Rabbit-hole calls: each is worked out once, and charged against the limits as if it were made afresh.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Engine, GridId, NoObserver, Run, Stop};
use crate::core::{limits, plot::CallOutput, sprout::Value};

/// Why a seed is lost at a rabbit hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallFault {
    NoSuchGarden,
    NotOneSpring,
    /// The same call is already under way in a garden further out.
    Circular,
    LostInside,
    StrandedInside,
    NeverEnds,
}

type CallKey = (GridId, Value);

/// The depth of calls and the number of living sprouts that a call adds to those of its caller.
#[derive(Clone, Copy, Debug, Default)]
struct CallNeeds {
    depth: usize,
    alive: usize,
}

#[derive(Clone, Debug)]
struct CallAnswer {
    result: Result<CallOutput, CallFault>,
    needs: CallNeeds,
}

/// A call that is under way.
#[derive(Debug)]
struct CallFrame {
    key: CallKey,
    /// How many sprouts are alive in the gardens further out.
    outside: usize,
    needs: CallNeeds,
    /// The index of the outermost frame whose call was made again from within this one.
    circles_to: Option<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Calls {
    known: IndexMap<CallKey, CallAnswer, FxBuildHasher>,
    stack: Vec<CallFrame>,
    /// The calls that were cut short by a circle whose outermost call has yet to return, with their depth on the stack.
    in_circle: Vec<(CallKey, usize)>,
}

/// Answers that one engine passes to another, so that a replay never makes a long call again.
#[derive(Clone, Debug, Default)]
pub struct KnownCalls(std::sync::Arc<[(CallKey, Result<CallOutput, CallFault>)]>);

impl Calls {
    pub fn known(&self) -> usize {
        self.known.len()
    }

    /// Keeps the first `count` answers.
    pub fn forget_after(&mut self, count: usize) {
        self.known.truncate(count);
        self.in_circle.clear();
    }

    /// Checks that `alive` sprouts in the innermost garden stay within the limit.
    pub fn count_alive(&mut self, alive: usize) -> Result<(), Stop> {
        self.charge(CallNeeds { depth: 0, alive })
    }

    fn charge(&mut self, needs: CallNeeds) -> Result<(), Stop> {
        let mut outside = 0;
        if let Some(frame) = self.stack.last_mut() {
            frame.needs =
                CallNeeds { depth: frame.needs.depth.max(needs.depth), alive: frame.needs.alive.max(needs.alive) };
            outside = frame.outside;
        }
        if self.stack.len() + needs.depth > limits::CALL_DEPTH {
            Err(Stop::TooDeep)
        } else if outside + needs.alive > limits::ALIVE {
            Err(Stop::TooManySprouts)
        } else {
            Ok(())
        }
    }

    fn remember(&mut self, frame: &CallFrame, result: Result<CallOutput, CallFault>) -> CallAnswer {
        let depth = self.stack.len();
        let answer = CallAnswer { result, needs: CallNeeds { depth: frame.needs.depth + 1, ..frame.needs } };
        match (frame.circles_to, self.stack.last_mut()) {
            (Some(root), Some(caller)) if root < depth => {
                caller.circles_to = Some(caller.circles_to.map_or(root, |other| other.min(root)));
                self.in_circle.push((frame.key, depth));
            }
            // Each call of a circle would go all the way round it if made afresh, so they all need the same depth.
            _ => {
                while let Some((member, _)) = self.in_circle.pop_if(|(_, at)| frame.circles_to.is_some() && *at > depth)
                {
                    self.known.entry(member).and_modify(|known| known.needs.depth = answer.needs.depth);
                }
            }
        }
        self.known.insert(frame.key, answer.clone());
        answer
    }
}

impl Engine {
    /// The outcome of calling `grid` with `value`, while `beside` other sprouts live in the caller's garden.
    #[inline(never)]
    pub fn call(&mut self, grid: GridId, value: Value, beside: usize) -> Result<Result<CallOutput, CallFault>, Stop> {
        let answer = match self.calls.known.get(&(grid, value)) {
            Some(answer) => answer.clone(),
            None if self.program().tables(grid).sources.len() != 1 => return Ok(Err(CallFault::NotOneSpring)),
            None => {
                let stack = &mut self.calls.stack;
                let further_out = stack.iter().position(|frame| frame.key == (grid, value));
                if let (Some(root), Some(caller)) = (further_out, stack.last_mut()) {
                    caller.circles_to = Some(caller.circles_to.map_or(root, |other| other.min(root)));
                    return Ok(Err(CallFault::Circular));
                }
                self.call_afresh((grid, value), beside)?
            }
        };
        self.calls.charge(CallNeeds { alive: beside + answer.needs.alive, ..answer.needs })?;
        Ok(answer.result)
    }

    /// Each distinct call so far.
    pub fn calls_made(&self) -> impl Iterator<Item = (GridId, Value)> {
        self.calls.known.keys().copied()
    }

    /// Whether the answer to calling `grid` with `value` is known already.
    pub fn knows(&self, grid: GridId, value: Value) -> bool {
        self.calls.known.contains_key(&(grid, value))
    }

    fn call_afresh(&mut self, key: CallKey, beside: usize) -> Result<CallAnswer, Stop> {
        self.calls.charge(CallNeeds { depth: 1, alive: 0 })?;
        self.report_progress()?;
        let outside = beside + self.calls.stack.last().map_or(0, |frame| frame.outside);
        self.calls.stack.push(CallFrame { key, outside, needs: CallNeeds::default(), circles_to: None });
        let mut run = Run::of_call(self.program(), key.0, key.1);
        let ran = self.run_to(&mut run, limits::CALL_TICKS, &mut NoObserver);
        let frame = self.calls.stack.pop().ok_or(Stop::TooDeep)?;
        ran.map(|()| self.calls.remember(&frame, run.call_output()))
    }

    /// Returns the start of the outermost call of `grid` that `run` makes up to tick `last`. If it makes none, the call
    /// has the default value.
    pub async fn first_call(&mut self, mut run: Run, last: crate::core::Tick, grid: GridId) -> Run {
        // A run that is stopped has still made the calls so far. An outer call is remembered after those inside it.
        let _ = self.run_in_slices(&mut run, last, &mut NoObserver).await;
        let calls = self.calls.known.iter().filter(|((called, _), _)| *called == grid);
        let outermost = calls.min_by_key(|(_, answer)| std::cmp::Reverse(answer.needs.depth));
        Run::of_call(self.program(), grid, outermost.map(|((_, value), _)| *value).unwrap_or_default())
    }

    /// Returns the answers after the first `count`, if there are any, and moves `count` past them.
    pub fn learned_since(&self, count: &mut usize) -> Option<KnownCalls> {
        let known = &self.calls.known;
        let new = known.get_range(std::mem::replace(count, known.len())..).filter(|new| !new.is_empty())?;
        Some(KnownCalls(new.iter().map(|(key, answer)| (*key, answer.result.clone())).collect()))
    }

    pub fn learn(&mut self, known_calls: &KnownCalls) {
        // A replay covers only ticks that kept within the limits, so it is charged nothing.
        let free =
            |result: &Result<CallOutput, CallFault>| CallAnswer { result: result.clone(), needs: CallNeeds::default() };
        self.calls.known.extend(known_calls.0.iter().map(|(key, result)| (*key, free(result))));
    }
}

impl Run {
    /// Returns the result of this call, once it has run as far as it may.
    pub fn call_output(&self) -> Result<CallOutput, CallFault> {
        let circular = super::MishapKind::LostInCall(CallFault::Circular);
        match self.fates() {
            _ if self.mishaps().iter().any(|mishap| mishap.kind == circular) => Err(CallFault::Circular),
            fates if fates.lost > 0 => Err(CallFault::LostInside),
            fates if fates.stranded > 0 => Err(CallFault::StrandedInside),
            _ if !self.is_over() => Err(CallFault::NeverEnds),
            _ => Ok(self.totals.call_output.iter().flatten().map(|(value, times)| (*value, *times)).collect()),
        }
    }
}
