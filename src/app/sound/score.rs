//! What each sound is made of, and how it feels.

use super::voice::{Timbre, Voice};
use crate::rules::general::{Answer, Ping, Weapon};

/// In order of importance: of several that fall together, the last is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    /// A shot leaves one's own gun.
    Launch,
    /// The opponent's shot comes down.
    Incoming,
    Sweep,
    Torpedo,
    Planes,
    /// A sonar hears nothing.
    Silence,
    Miss,
    /// It hears a ship.
    Echo,
    Hit,
    Sinking,
    Coin,
    Defeat,
    Victory,
}

impl Sound {
    pub const ALL: [Self; 13] = [
        Self::Launch,
        Self::Incoming,
        Self::Sweep,
        Self::Torpedo,
        Self::Planes,
        Self::Silence,
        Self::Miss,
        Self::Echo,
        Self::Hit,
        Self::Sinking,
        Self::Coin,
        Self::Defeat,
        Self::Victory,
    ];

    pub const fn of(answer: Answer) -> Self {
        match answer {
            Answer::Miss => Self::Miss,
            Answer::Hit(_) => Self::Hit,
            Answer::Sunk(_) => Self::Sinking,
        }
    }

    pub const fn of_launch(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Sonar => Self::Sweep,
            Weapon::Torpedo => Self::Torpedo,
            Weapon::Strike => Self::Planes,
        }
    }

    pub const fn of_ping(ping: Ping) -> Self {
        match ping {
            Ping::Clear => Self::Silence,
            Ping::Contact => Self::Echo,
        }
    }

    /// At [`SAMPLE_RATE`](super::SAMPLE_RATE), from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        (self.voices().iter()).for_each(|voice| voice.mix_into(&mut samples));
        samples
    }

    /// Milliseconds of buzzing and of rest, in turn.
    pub const fn vibration(self) -> &'static [u32] {
        match self {
            Self::Miss => &[8],
            Self::Hit => &[45],
            Self::Sinking => &[60, 50, 40, 50, 160],
            Self::Echo => &[20, 90, 20],
            _ => &[],
        }
    }

    // One voice to a line reads as a score.
    #[rustfmt::skip]
    const fn voices(self) -> &'static [Voice] {
        use Timbre::{Rush, Tone};
        match self {
            Self::Launch => &[
                Voice(Tone, 0.0, 0.14, [240.0, 70.0], 0.24),
                Voice(Rush, 0.0, 0.22, [2200.0, 400.0], 0.2),
            ],
            Self::Incoming => &[
                Voice(Tone, 0.0, 0.5, [1900.0, 700.0], 0.09),
                Voice(Rush, 0.1, 0.35, [3000.0, 1200.0], 0.06),
            ],
            Self::Sweep => &[
                Voice(Tone, 0.0, 0.7, [1320.0, 1300.0], 0.16),
                Voice(Rush, 0.05, 0.7, [500.0, 1400.0], 0.06),
            ],
            Self::Torpedo => &[
                Voice(Tone, 0.0, 0.16, [130.0, 60.0], 0.3),
                Voice(Rush, 0.05, 1.2, [700.0, 1900.0], 0.2),
                Voice(Tone, 0.15, 1.0, [310.0, 390.0], 0.06),
            ],
            Self::Planes => &[
                Voice(Tone, 0.0, 1.4, [196.0, 131.0], 0.14),
                Voice(Tone, 0.1, 1.3, [203.0, 136.0], 0.12),
                Voice(Rush, 0.2, 1.2, [2600.0, 500.0], 0.2),
            ],
            Self::Silence => &[
                Voice(Tone, 0.0, 0.35, [440.0, 330.0], 0.09),
            ],
            Self::Echo => &[
                Voice(Tone, 0.0, 0.3, [1760.0, 1760.0], 0.16),
                Voice(Tone, 0.16, 0.5, [1760.0, 1740.0], 0.13),
            ],
            Self::Miss => &[
                Voice(Tone, 0.0, 0.12, [520.0, 160.0], 0.18),
                Voice(Rush, 0.03, 0.5, [3800.0, 900.0], 0.16),
            ],
            Self::Hit => &[
                Voice(Rush, 0.0, 0.6, [1800.0, 140.0], 0.5),
                Voice(Tone, 0.0, 0.4, [170.0, 50.0], 0.32),
            ],
            Self::Sinking => &[
                Voice(Rush, 0.0, 0.5, [1800.0, 160.0], 0.46),
                Voice(Tone, 0.0, 0.9, [150.0, 40.0], 0.28),
                Voice(Rush, 0.16, 0.45, [1400.0, 140.0], 0.36),
                Voice(Rush, 0.33, 1.0, [1100.0, 80.0], 0.4),
                Voice(Tone, 0.8, 0.1, [260.0, 540.0], 0.12),
                Voice(Tone, 0.96, 0.1, [220.0, 470.0], 0.1),
                Voice(Tone, 1.14, 0.1, [180.0, 400.0], 0.08),
            ],
            Self::Coin => &[
                Voice(Tone, 0.0, 0.5, [2350.0, 2350.0], 0.08),
                Voice(Tone, 0.0, 0.3, [3520.0, 3520.0], 0.04),
                Voice(Tone, 0.75, 0.3, [1760.0, 1760.0], 0.08),
            ],
            Self::Defeat => &[
                Voice(Tone, 0.0, 0.5, [311.0, 311.0], 0.2),
                Voice(Tone, 0.3, 0.5, [262.0, 262.0], 0.2),
                Voice(Tone, 0.6, 1.0, [196.0, 185.0], 0.22),
            ],
            Self::Victory => &[
                Voice(Tone, 0.0, 0.35, [392.0, 392.0], 0.18),
                Voice(Tone, 0.14, 0.35, [523.0, 523.0], 0.18),
                Voice(Tone, 0.28, 0.35, [659.0, 659.0], 0.18),
                Voice(Tone, 0.42, 1.1, [784.0, 784.0], 0.18),
                Voice(Tone, 0.42, 1.1, [523.0, 523.0], 0.1),
            ],
        }
    }
}
