//! The start of a run, made ready to be shown in a loop.

use super::{BadgeContext, EndStates, LatestArrivals, Scene, SproutLayer};
use crate::core::recording::{Moment, Recording};

const MOST_TICKS: u32 = 120;
/// A reel ends early once its frames hold this many sprouts in all.
const MOST_SPROUTS: usize = 200_000;
const TICKS_A_SECOND: f64 = 2.4;

#[derive(Default)]
pub struct Reel(Vec<(SproutLayer, EndStates)>);

impl Reel {
    pub fn of(recording: &Recording) -> Reel {
        let program = recording.program();
        let mut frames = Vec::new();
        let mut sprouts = 0;
        let mut before: Option<Moment> = None;
        for tick in 0..=recording.last_tick().unwrap_or(0).min(MOST_TICKS) {
            let Some(moment) = recording.seek(tick, before.as_ref()).filter(|_| sprouts < MOST_SPROUTS) else { break };
            sprouts += moment.run.alive();
            let ends = EndStates::of(&moment, program, LatestArrivals::up_to(recording, tick));
            frames.push((SproutLayer::of(&moment, program), ends));
            before = Some(moment);
        }
        Reel(frames)
    }

    /// Adds the run to `scene` as it is `seconds` into the loop. Unless `glides` is set, sprouts jump from tick to tick.
    pub fn shown_in<'a>(&'a self, scene: Scene<'a>, seconds: f64, glides: bool) -> Scene<'a> {
        // Two extra ticks without sprouts make a pause before the run repeats.
        let ticks = (seconds * TICKS_A_SECOND) % (self.0.len() + 2) as f64;
        let frame = self.0.get(ticks as usize);
        let ends = frame.or(self.0.last()).map(|(_, ends)| ends);
        Scene {
            sprouts: frame.map(|(sprouts, _)| sprouts),
            glide: if frame.is_none() { 1.0 } else { ticks.fract() as f32 * f32::from(u8::from(glides)) },
            badges: Some(BadgeContext { ends, ..scene.badges.unwrap_or_default() }),
            ..scene
        }
    }
}
