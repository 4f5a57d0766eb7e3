//! Every sound, as notes.

use std::f32::consts::TAU;

use super::{BETWEEN_STARS, Effect};

/// A soft tone that starts at once and dies away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    /// When the note starts, in seconds after the start of its sound.
    pub start: f32,
    pub length: f32,
    /// The pitch in hertz at the note's start and end. It slides between the two.
    pitch: [f32; 2],
    loudness: f32,
    attack: f32,
}

/// Makes a note that slides between two `keys`, given in semitones above middle C.
fn note(start: f32, length: f32, keys: [f32; 2], loudness: f32) -> Note {
    Note { start, length, pitch: keys.map(|key| 261.63 * (key / 12.0).exp2()), loudness, attack: 0.006 }
}

impl Note {
    /// The note's sample at `time` seconds after its start.
    pub fn sample(&self, time: f32) -> f32 {
        let share = time / self.length;
        if !(0.0..1.0).contains(&share) {
            return 0.0;
        }
        let turns = time * (self.pitch[0] + (self.pitch[1] - self.pitch[0]) * share / 2.0);
        let (sine, cosine) = (turns.fract() * TAU).sin_cos();
        // The octave above fades first, as on a wooden bar.
        let tone = sine * (1.0 + 0.5 * cosine * (1.0 - share));
        tone * self.loudness * (time / self.attack).min(1.0) * (1.0 - share).powi(3)
    }
}

pub(super) fn effect(effect: Effect) -> Vec<Note> {
    let pair = |first: f32, second: f32| vec![note(0.0, 0.16, [first; 2], 0.2), note(0.07, 0.24, [second; 2], 0.2)];
    match effect {
        Effect::Place => vec![note(0.0, 0.12, [-1.0, -8.0], 0.42)],
        Effect::Turn => vec![note(0.0, 0.06, [9.0, 12.0], 0.24)],
        Effect::Weed => vec![note(0.0, 0.13, [-8.0, 9.0], 0.3)],
        Effect::Refuse => vec![note(0.0, 0.1, [-10.0; 2], 0.36), note(0.11, 0.16, [-13.0; 2], 0.36)],
        Effect::Ripen => pair(4.0, 7.0),
        Effect::Bloom => vec![note(0.0, 0.3, [12.0, 16.0], 0.18)],
        Effect::Count => vec![note(0.0, 0.08, [19.0; 2], 0.16)],
        Effect::Birth => vec![note(0.0, 0.2, [2.0; 2], 0.14), note(0.0, 0.2, [9.0; 2], 0.14)],
        Effect::Arrive => pair(12.0, 19.0),
        Effect::Wilt => vec![note(0.0, 0.36, [2.0, -5.0], 0.18)],
        Effect::Lose => vec![note(0.0, 0.45, [0.0, -20.0], 0.34)],
        Effect::Hoot => [note(0.0, 0.24, [5.0, 3.0], 0.34), note(0.22, 0.5, [4.0, 0.0], 0.34)]
            .map(|hoot| Note { attack: 0.05, ..hoot })
            .into(),
        Effect::Star(nth) => {
            vec![note(BETWEEN_STARS * f32::from(nth), 0.9, [[12.0, 16.0, 19.0][usize::from(nth) % 3]; 2], 0.3)]
        }
    }
}

/// The length of a bar of music, in seconds.
pub(super) const BAR: f32 = 4.8;

/// Returns one bar of the music, a slow pentatonic tune over four chords that repeats after 28 bars.
pub(super) fn bar(number: u32) -> Vec<Note> {
    const CHORDS: [[f32; 2]; 4] = [[-12.0, -5.0], [-15.0, -8.0], [-19.0, -12.0], [-17.0, -10.0]];
    const SCALE: [f32; 7] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];
    const TUNES: [&[(u8, usize)]; 7] = [
        &[(0, 2), (2, 3), (3, 4)],
        &[(1, 5), (3, 4), (5, 2)],
        &[(0, 1), (3, 0)],
        &[(0, 3), (1, 4), (2, 6), (4, 5)],
        &[(2, 4), (4, 3)],
        &[(0, 2), (1, 1), (3, 2)],
        &[(1, 0)],
    ];
    let chord =
        CHORDS[number as usize % CHORDS.len()].map(|key| Note { attack: 0.9, ..note(0.0, BAR * 1.4, [key; 2], 0.12) });
    let tune = TUNES[number as usize % TUNES.len()].iter();
    chord
        .into_iter()
        .chain(tune.map(|&(beat, step)| note(f32::from(beat) * BAR / 6.0, 2.4, [SCALE[step]; 2], 0.09)))
        .collect()
}
