//! Sound effects and music, all synthesised here. With no audio device it is silent and otherwise the same.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod mixer;
mod synth;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

pub use mixer::Mixer;

use crate::core::{
    grid::Grid,
    plot::Family,
    sim::{Action, Step},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    Place,
    Turn,
    Weed,
    Refuse,
    Ripen,
    Bloom,
    /// Any other change of a value.
    Count,
    Birth,
    Arrive,
    Wilt,
    Lose,
    Hoot,
    /// Counted from 0. Each waits for those before it.
    Star(u8),
}

impl Effect {
    pub fn of_step(step: &Step, grid: &Grid) -> Option<Effect> {
        Some(match (step.action, grid.get(step.cell())?.family()) {
            (Action::Grow, Family::Form) => Effect::Ripen,
            (Action::Grow, Family::Colour) => Effect::Bloom,
            (Action::Grow, _) => Effect::Count,
            (Action::Born, _) => Effect::Birth,
            (Action::Arrive, _) => Effect::Arrive,
            (Action::Wilt, _) => Effect::Wilt,
            (Action::Lose | Action::Spoil, _) => Effect::Lose,
            _ => return None,
        })
    }

    /// Of an edit that took one grid to the other.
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

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Mixer>>);

impl Shared {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The device is held only while there is something to hear, so an idle window costs nothing. The default one is mute.
#[derive(Default)]
pub struct Speaker(Option<(Shared, mpsc::SyncSender<()>)>);

impl Speaker {
    pub fn open() -> Speaker {
        let (shared, (wake, woken)) = (Shared::default(), mpsc::sync_channel(1));
        let own = shared.clone();
        let started = std::thread::Builder::new().spawn(move || {
            while woken.recv().is_ok() {
                if !own.mixer().is_silent() && device::play(&own).is_none() {
                    own.mixer().drop_effects();
                    // A device may turn up later, but is not worth asking for in every frame.
                    std::thread::sleep(std::time::Duration::from_secs(3));
                    own.mixer().drop_effects();
                }
            }
        });
        Speaker(started.ok().map(|_| (shared, wake)))
    }

    /// To be called once a frame. Volumes go from 0 to 1.
    pub fn play(&self, effects: impl IntoIterator<Item = Effect>, effects_volume: f32, music_volume: f32) {
        let Some((shared, wake)) = &self.0 else { return };
        let mut mixer = shared.mixer();
        mixer.cue(effects, effects_volume, music_volume);
        if !mixer.is_silent() {
            // If the channel is full, the thread will look anyway.
            let _ = wake.try_send(());
        }
    }
}
