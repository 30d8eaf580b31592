//! Makes the game's sounds on the spot, from tones and noise.

use std::{cell::OnceCell, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, OscillatorType,
};

use super::sounds::{Sound, Timbre, Voice};
use crate::rules::Dice;

/// A running context keeps the CPU busy, so it is suspended this long after its last use.
const REST_MS: u32 = 2_500;
/// Opening the audio device is slow, so it waits until the gesture's own effect is painted.
const OPENING_DELAY_MS: u32 = 100;
const SILENT: f32 = 0.0005;
const NOISE_RATE: f32 = 22_050.0;

#[derive(Default)]
pub struct Speaker {
    output: Rc<OnceCell<Option<(AudioContext, AudioBuffer)>>>,
    rest: Option<Timeout>,
}

impl Speaker {
    /// Call during a gesture: browsers start audio at no other time, and iOS stops it in the
    /// background.
    pub fn unlock(&mut self) {
        if self.output.get().is_some() {
            return self.wake();
        }
        let output = Rc::clone(&self.output);
        Timeout::new(OPENING_DELAY_MS, move || {
            if let Some((context, _)) = output.get_or_init(|| open().ok()) {
                ignore(context.suspend());
            }
        })
        .forget();
    }

    pub fn play(&mut self, sound: Sound) {
        self.wake();
        if let Some((context, noise)) = self.output.get().and_then(Option::as_ref) {
            // A game without sound is still a game.
            let _ = sound
                .voices()
                .iter()
                .try_for_each(|voice| play(context, noise, voice));
        }
    }

    fn wake(&mut self) {
        if let Some((context, _)) = self.output.get().cloned().flatten() {
            ignore(context.resume());
            self.rest = Some(Timeout::new(REST_MS, move || ignore(context.suspend())));
        }
    }
}

fn ignore(outcome: Result<Promise, JsValue>) {
    if let Ok(promise) = outcome {
        spawn_local(async move { drop(JsFuture::from(promise).await) });
    }
}

fn open() -> Result<(AudioContext, AudioBuffer), JsValue> {
    let context = AudioContext::new()?;
    let mut dice = Dice::new(0);
    let samples: Vec<f32> = (0..NOISE_RATE as u32)
        .map(|_| f32::from(dice.roll() as i16) / 32_768.0)
        .collect();
    let noise = context.create_buffer(1, samples.len() as u32, NOISE_RATE)?;
    noise.copy_to_channel(&samples, 0)?;
    Ok((context, noise))
}

fn play(context: &AudioContext, noise: &AudioBuffer, voice: &Voice) -> Result<(), JsValue> {
    let &Voice {
        timbre,
        delay,
        length,
        pitch: [first_pitch, last_pitch],
        loudness,
    } = voice;
    let start = context.current_time() + f64::from(delay);
    let end = start + f64::from(length);
    let (source, output, pitch): (AudioScheduledSourceNode, AudioNode, AudioParam) = match timbre {
        Timbre::Tone => {
            let tone = context.create_oscillator()?;
            tone.set_type(OscillatorType::Triangle);
            (tone.clone().into(), tone.clone().into(), tone.frequency())
        }
        Timbre::Rush => {
            let (rush, filter) = (
                context.create_buffer_source()?,
                context.create_biquad_filter()?,
            );
            rush.set_buffer(Some(noise));
            rush.set_loop(true);
            rush.connect_with_audio_node(&filter)?;
            (rush.into(), filter.clone().into(), filter.frequency())
        }
    };
    pitch
        .set_value_at_time(first_pitch, start)?
        .exponential_ramp_to_value_at_time(last_pitch, end)?;
    let volume = context.create_gain()?;
    volume
        .gain()
        .set_value_at_time(SILENT, start)?
        .exponential_ramp_to_value_at_time(loudness, start + 0.01)?
        .exponential_ramp_to_value_at_time(SILENT, end)?;
    output
        .connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}
