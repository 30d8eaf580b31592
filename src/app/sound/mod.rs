//! The game's sounds, which are made on the spot from tones and noise.

mod score;
mod voice;

pub use score::Sound;
pub use voice::SAMPLE_RATE;
