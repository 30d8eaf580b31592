//! What each sound is made of.

/// In order of importance: of several that fall together, the last is played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Miss,
    Hit,
    Sinking,
    Coin,
    Defeat,
    Victory,
}

#[derive(Clone, Copy)]
pub(super) enum Timbre {
    Tone,
    /// Noise below the pitch.
    Rush,
}

pub(super) struct Voice {
    pub timbre: Timbre,
    /// In seconds from the start of the sound.
    pub delay: f32,
    /// In seconds.
    pub length: f32,
    /// In hertz, at its start and at its end.
    pub pitch: [f32; 2],
    /// From 0 to 1.
    pub loudness: f32,
}

impl Sound {
    // One voice to a line reads as a score.
    #[rustfmt::skip]
    pub(super) const fn voices(self) -> &'static [Voice] {
        use Timbre::{Rush, Tone};
        match self {
            Self::Miss => &[
                Voice { timbre: Tone, delay: 0.0, length: 0.12, pitch: [520.0, 160.0], loudness: 0.16 },
                Voice { timbre: Rush, delay: 0.04, length: 0.4, pitch: [3800.0, 700.0], loudness: 0.13 },
            ],
            Self::Hit => &[
                Voice { timbre: Rush, delay: 0.0, length: 0.5, pitch: [1800.0, 110.0], loudness: 0.5 },
                Voice { timbre: Tone, delay: 0.0, length: 0.35, pitch: [150.0, 45.0], loudness: 0.4 },
            ],
            Self::Sinking => &[
                Voice { timbre: Rush, delay: 0.0, length: 1.1, pitch: [1500.0, 70.0], loudness: 0.5 },
                Voice { timbre: Tone, delay: 0.0, length: 0.9, pitch: [130.0, 34.0], loudness: 0.35 },
                Voice { timbre: Tone, delay: 0.55, length: 0.1, pitch: [260.0, 540.0], loudness: 0.1 },
                Voice { timbre: Tone, delay: 0.72, length: 0.1, pitch: [220.0, 470.0], loudness: 0.08 },
                Voice { timbre: Tone, delay: 0.9, length: 0.1, pitch: [180.0, 400.0], loudness: 0.06 },
            ],
            Self::Coin => &[
                Voice { timbre: Tone, delay: 0.0, length: 0.5, pitch: [2350.0, 2350.0], loudness: 0.07 },
                Voice { timbre: Tone, delay: 0.0, length: 0.3, pitch: [3520.0, 3520.0], loudness: 0.04 },
                Voice { timbre: Tone, delay: 0.75, length: 0.3, pitch: [1760.0, 1760.0], loudness: 0.07 },
            ],
            Self::Defeat => &[
                Voice { timbre: Tone, delay: 0.0, length: 0.45, pitch: [311.0, 311.0], loudness: 0.2 },
                Voice { timbre: Tone, delay: 0.3, length: 0.45, pitch: [262.0, 262.0], loudness: 0.2 },
                Voice { timbre: Tone, delay: 0.6, length: 1.0, pitch: [196.0, 185.0], loudness: 0.22 },
            ],
            Self::Victory => &[
                Voice { timbre: Tone, delay: 0.0, length: 0.3, pitch: [392.0, 392.0], loudness: 0.18 },
                Voice { timbre: Tone, delay: 0.14, length: 0.3, pitch: [523.0, 523.0], loudness: 0.18 },
                Voice { timbre: Tone, delay: 0.28, length: 0.3, pitch: [659.0, 659.0], loudness: 0.18 },
                Voice { timbre: Tone, delay: 0.42, length: 1.1, pitch: [784.0, 784.0], loudness: 0.18 },
                Voice { timbre: Tone, delay: 0.42, length: 1.1, pitch: [523.0, 523.0], loudness: 0.1 },
            ],
        }
    }
}
