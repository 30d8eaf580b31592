//! Plays the game's sounds, and buzzes where a device can.

use std::{cell::OnceCell, rc::Rc};

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext};

use crate::app::sound::{SAMPLE_RATE, Sound};

/// A running context keeps the CPU busy, so it is suspended this long after its last use.
const REST_MS: u32 = 4_000;
/// Opening the audio device is slow, so it waits until the gesture's own effect is painted.
const OPENING_DELAY_MS: u32 = 100;

#[derive(Default)]
pub struct Speaker {
    context: Rc<OnceCell<Option<AudioContext>>>,
    /// Each is made when it is first played.
    buffers: [Option<AudioBuffer>; Sound::ALL.len()],
    rest: Option<Timeout>,
}

impl Speaker {
    /// Call during a gesture: browsers start audio at no other time, and iOS stops it in the
    /// background.
    pub fn unlock(&mut self) {
        if self.context.get().is_some() {
            return drop(self.wake());
        }
        let context = Rc::clone(&self.context);
        Timeout::new(OPENING_DELAY_MS, move || {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                ignore(context.suspend());
            }
        })
        .forget();
    }

    pub fn play(&mut self, sound: Sound, delay_ms: u32) {
        // A game without sound is still a game.
        let _ = self
            .wake()
            .map(|context| self.start(&context, sound, delay_ms));
    }

    fn start(
        &mut self,
        context: &AudioContext,
        sound: Sound,
        delay_ms: u32,
    ) -> Result<(), JsValue> {
        let (buffer, source) = (
            &mut self.buffers[sound as usize],
            context.create_buffer_source()?,
        );
        if buffer.is_none() {
            let samples = sound.samples();
            let new = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
            buffer.insert(new).copy_to_channel(&samples, 0)?;
        }
        source.set_buffer(buffer.as_ref());
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(context.current_time() + f64::from(delay_ms) / 1_000.0)
    }

    fn wake(&mut self) -> Option<AudioContext> {
        let context = self.context.get()?.clone()?;
        ignore(context.resume());
        let resting = context.clone();
        self.rest = Some(Timeout::new(REST_MS, move || ignore(resting.suspend())));
        Some(context)
    }
}

fn ignore(outcome: Result<Promise, JsValue>) {
    if let Ok(promise) = outcome {
        spawn_local(async move { drop(JsFuture::from(promise).await) });
    }
}

pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    // A desktop has the function too, but no motor.
    navigator.max_touch_points() > 0 && Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
}

/// Call only once the player has touched the page, or the browser logs an error.
pub fn vibrate(pattern: &[u32], delay_ms: u32) {
    if !pattern.is_empty() && can_vibrate() {
        let steps = [0, delay_ms].into_iter().chain(pattern.iter().copied());
        (window().navigator()).vibrate_with_pattern(&steps.map(JsValue::from).collect::<Array>());
    }
}
