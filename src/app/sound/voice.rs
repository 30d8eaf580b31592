//! Turns one voice into samples.

use crate::rules::Dice;

pub const SAMPLE_RATE: f32 = 22_050.0;
/// A voice swells for this many seconds, since a sudden start would click.
const ATTACK: f32 = 0.006;

#[derive(Clone, Copy)]
pub enum Timbre {
    Tone,
    /// Noise below the pitch.
    Rush,
}

/// Its timbre; when it starts and how long it lasts, in seconds; its pitch at the start and at the
/// end, in hertz; and its loudness, from 0 to 1.
pub struct Voice(pub Timbre, pub f32, pub f32, pub [f32; 2], pub f32);

impl Voice {
    pub fn mix_into(&self, samples: &mut Vec<f32>) {
        let &Self(timbre, delay, length, [first_pitch, last_pitch], loudness) = self;
        let [start, count] = [delay, length].map(|seconds| (seconds * SAMPLE_RATE) as usize);
        samples.resize(samples.len().max(start + count), 0.0);
        let (mut dice, mut phase, mut filter) = (Dice::new(start as u64), 0.25_f32, [0.0; 2]);
        for (index, sample) in samples[start..start + count].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / count as f32;
            let step = (last_pitch + (first_pitch - last_pitch) * left * left) / SAMPLE_RATE;
            let wave = match timbre {
                Timbre::Tone => {
                    phase = (phase + step).fract();
                    let triangle = 4.0 * (phase - 0.5).abs() - 1.0;
                    // Rounding its corners makes it nearly a sine.
                    triangle * (1.5 - 0.5 * triangle * triangle)
                }
                Timbre::Rush => {
                    let opening = (step * std::f32::consts::TAU).min(1.0);
                    filter[0] += opening * (2.0 * dice.fraction() - 1.0 - filter[0]);
                    filter[1] += opening * (filter[0] - filter[1]);
                    // The filter takes power away as it closes, and this gives it back.
                    filter[1] / opening.sqrt()
                }
            };
            let swell = (index as f32 / (ATTACK * SAMPLE_RATE)).min(1.0);
            *sample += wave * loudness * swell * left * left * left;
        }
    }
}
