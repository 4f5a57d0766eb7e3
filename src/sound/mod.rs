//! Sound effects and music, all synthesised here. With no audio device it is silent and otherwise the same.

mod mixer;
mod synth;

use std::sync::{Arc, Mutex};

pub use mixer::Mixer;

use crate::{
    core::{
        grid::Grid,
        plot::Family,
        sim::{Step, StepAction},
    },
    platform::{Platform, SoundSource, locked},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    Place,
    Turn,
    Weed,
    Refuse,
    Ripen,
    Bloom,
    /// A sprout's value changed on a plot that is not for shapes or colours, such as a counter.
    Count,
    Birth,
    Arrive,
    Wilt,
    Lose,
    Hoot,
    /// The chime for a star, numbered from 0. It is delayed so that the stars sound one after another.
    Star(u8),
}

impl Effect {
    pub fn of_step(step: &Step, grid: &Grid) -> Option<Effect> {
        Some(match (step.action, grid.get(step.cell())?.family()) {
            (StepAction::Grow, Family::Form) => Effect::Ripen,
            (StepAction::Grow, Family::Colour) => Effect::Bloom,
            (StepAction::Grow, _) => Effect::Count,
            (StepAction::Born, _) => Effect::Birth,
            (StepAction::Arrive, _) => Effect::Arrive,
            (StepAction::Wilt, _) => Effect::Wilt,
            (StepAction::Lose | StepAction::Spoil, _) => Effect::Lose,
            _ => return None,
        })
    }

    /// Returns the sound for the edit that turned `before` into `after`.
    pub fn of_edit(before: &Grid, after: &Grid) -> Option<Effect> {
        let cell = before.changes(after).next().filter(|_| before.size() == after.size())?;
        Some(match (before.get(cell), after.get(cell)) {
            (Some(old), Some(new)) if old.name() == new.name() => Effect::Turn,
            (_, Some(_)) => Effect::Place,
            (_, None) => Effect::Weed,
        })
    }
}

/// Seconds from one star's note to the next.
pub const BETWEEN_STARS: f32 = 0.35;

impl SoundSource for Mutex<Mixer> {
    fn samples(&self, count: usize, rate: u32) -> Vec<f32> {
        locked(self).samples(count, rate)
    }

    fn is_silent(&self) -> bool {
        locked(self).is_silent()
    }

    fn is_done(&self) -> bool {
        locked(self).is_done()
    }

    fn drop_effects(&self) {
        locked(self).drop_effects();
    }
}

/// Hands the window's sounds to the platform's audio device.
#[derive(Default)]
pub struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    /// Plays this frame's effects and sets the volumes, from 0 to 1. Call it once per frame.
    pub fn play(
        &self,
        platform: &dyn Platform,
        effects: impl IntoIterator<Item = Effect>,
        effects_volume: f32,
        music_volume: f32,
    ) {
        locked(&self.0).cue(effects, effects_volume, music_volume);
        if !self.0.is_silent() {
            let source: Arc<dyn SoundSource> = self.0.clone();
            platform.play(&source);
        }
    }
}
