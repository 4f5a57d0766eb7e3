//! Adds up the notes that are sounding.

use itertools::Itertools;

use super::{
    Effect,
    synth::{self, BAR, Note},
};

/// New effects are dropped while this many notes sound, so that a run at full speed does not pile them up.
const MOST_NOTES: usize = 24;
/// Seconds for the music to come in or die away.
const FADE: f32 = 1.0;
/// Seconds of silence before the audio device is released.
const LINGER: f32 = 4.0;

/// Mixes effects and music into samples. Each note is kept with its age in seconds, which is negative until it starts.
#[derive(Default)]
pub struct Mixer {
    effects: Vec<(Note, f32)>,
    music: Vec<(Note, f32)>,
    effects_volume: f32,
    music_volume: f32,
    /// The music's present volume, which fades towards `music_volume`.
    music_level: f32,
    bars: u32,
    until_next_bar: f32,
    silent_for: f32,
}

fn started(notes: Vec<Note>) -> impl Iterator<Item = (Note, f32)> {
    notes.into_iter().map(|note| (note, -note.start))
}

impl Mixer {
    /// Sets the volumes and starts the effects. An effect that is listed several times starts only once.
    pub fn cue(&mut self, effects: impl IntoIterator<Item = Effect>, effects_volume: f32, music_volume: f32) {
        self.effects_volume = effects_volume.clamp(0.0, 1.0);
        self.music_volume = music_volume.clamp(0.0, 1.0);
        for effect in effects.into_iter().unique().filter(|_| effects_volume > 0.0) {
            if self.effects.len() < MOST_NOTES || matches!(effect, Effect::Star(_)) {
                self.effects.extend(started(synth::effect(effect)));
            }
        }
    }

    pub fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.music_volume == 0.0 && self.music_level == 0.0
    }

    pub(super) fn drop_effects(&mut self) {
        self.effects.clear();
        // With no device to draw samples, music that was turned off would never finish fading.
        self.music_level = self.music_level.min(self.music_volume);
    }

    /// Whether it has been silent for long enough to release the audio device.
    pub(super) fn is_done(&self) -> bool {
        self.is_silent() && self.silent_for > LINGER
    }

    /// The next `count` samples of one channel, at `rate` a second.
    pub fn samples(&mut self, count: usize, rate: u32) -> Vec<f32> {
        let (step, span) = (1.0 / rate as f32, count as f32 / rate as f32);
        self.silent_for = if self.is_silent() { self.silent_for + span } else { 0.0 };
        if self.music_volume > 0.0 {
            if self.until_next_bar <= 0.0 {
                self.music.extend(started(synth::bar(self.bars)));
                self.bars = self.bars.wrapping_add(1);
                self.until_next_bar += BAR;
            }
            self.until_next_bar -= span;
        }
        let sum =
            |notes: &[(Note, f32)], time: f32| notes.iter().map(|(note, age)| note.sample(age + time)).sum::<f32>();
        let samples = (0..count).map(|index| {
            let time = index as f32 * step;
            self.music_level += (self.music_volume - self.music_level).clamp(-step / FADE, step / FADE);
            let mixed = sum(&self.effects, time) * self.effects_volume + sum(&self.music, time) * self.music_level;
            // This soft limiter keeps many notes at once from clipping.
            mixed / (1.0 + mixed.abs())
        });
        let samples = samples.collect();
        for notes in [&mut self.effects, &mut self.music] {
            notes.iter_mut().for_each(|(_, age)| *age += span);
            notes.retain(|(note, age)| *age < note.length);
        }
        samples
    }
}
