//! The timing of the show: the pauses between shots, their sounds, and what is read aloud.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::Message;
use crate::{
    app::{
        sound::Sound,
        state::{News, State},
        table::{Launched, TableView},
        text::Sentence,
    },
    rules::{Side, general::Answer},
    web::browser::{
        audio::{self, Speaker},
        motion, page,
    },
};

/// How long a shot flies, one's own and the opponent's. `styles/shots.css` has the same figures.
const FLIGHT_MS: u32 = 250;
const INCOMING_FLIGHT_MS: u32 = 400;

/// When a weapon is heard to strike, and how long the next beat waits for it.
const WEAPON_FLIGHT_MS: u32 = 750;
const WEAPON_PAUSE_MS: u32 = 1_500;

pub struct Show {
    send: Callback<Message>,
    speaker: Speaker,
    /// Browsers allow no vibration before this.
    touched: bool,

    /// Each sound that is due, with its delay.
    cues: Vec<(Sound, u32)>,
    unspoken: Vec<Sentence>,
    /// Held, because a forgotten timer is never freed.
    cue_timer: Option<Timeout>,
    beat_timer: Option<Timeout>,
    last_shown_at: f64,
    last_answer: Option<Answer>,
    least_pause: u32,
}

fn is_animated(state: &State) -> bool {
    !state.settings.instant && !motion::is_reduced()
}

impl Show {
    pub fn new(send: Callback<Message>) -> Self {
        Self {
            send,
            speaker: Speaker::default(),
            touched: false,

            cues: Vec::new(),
            unspoken: Vec::new(),
            cue_timer: None,
            beat_timer: None,
            last_shown_at: page::clock(),
            last_answer: None,
            least_pause: 0,
        }
    }

    pub fn note_gesture(&mut self, state: &State) {
        self.touched = true;
        if state.settings.sound && (state.phase().is_some() || state.puzzle_in_play().is_some()) {
            self.speaker.unlock();
        }
    }

    /// It is read aloud with the next cues.
    pub fn say(&mut self, sentence: Option<Sentence>) {
        self.unspoken.extend(sentence);
    }

    pub fn hush(&mut self) {
        self.unspoken.clear();
        page::hush();
    }

    /// Cues the sounds of one action's news. Of several shots only the loudest is heard.
    pub fn hear(&mut self, news: &[News], state: &State) {
        let (animated, table) = (is_animated(state), state.table());
        let battle = table.as_ref().and_then(TableView::battle);
        let shots = news.iter().filter_map(|news| match news {
            News::Shot(side, shot) => Some((*side, shot.answer)),
            _ => None,
        });
        let mut delay = 0;
        if let Some((side, answer)) = shots.max_by_key(|&(_, answer)| Sound::of(answer)) {
            (self.last_shown_at, self.last_answer) = (page::clock(), animated.then_some(answer));
            self.least_pause = 0;
            if animated {
                let incoming = side != battle.map_or(Side::One, |it| it.side());
                let (sound, flight) = match incoming {
                    true => (Sound::Incoming, INCOMING_FLIGHT_MS),
                    false => (Sound::Launch, FLIGHT_MS),
                };
                self.cues.push((sound, 0));
                delay = flight;
            }
            self.cues.push((Sound::of(answer), delay));
        }
        for news in news {
            match news {
                News::Launch(_, launched) => self.cue_weapon(launched, animated),
                News::CoinFlipped(_) => {
                    self.note_beat();
                    self.cues = vec![(Sound::Coin, 0)];
                }
                News::GameOver => {
                    let sound = if table.as_ref().is_some_and(TableView::is_lost) {
                        Sound::Defeat
                    } else {
                        Sound::Victory
                    };
                    self.cues.push((sound, delay));
                }
                _ => {}
            }
        }
        // Sounds and spoken lines take as long as drawing the shot, which comes first.
        let send = self.send.clone();
        self.cue_timer = Some(Timeout::new(0, move || send.emit(Message::Cue)));
    }

    fn cue_weapon(&mut self, launched: &Launched, animated: bool) {
        self.note_beat();
        if animated {
            self.least_pause = WEAPON_PAUSE_MS;
            self.cues
                .push((Sound::of_launch(launched.launch.weapon()), 0));
        }
        let stroke = launched.stroke();
        let result = stroke
            .ping
            .map(Sound::of_ping)
            .or(stroke.worst().map(Sound::of));
        self.cues
            .extend(result.map(|sound| (sound, if animated { WEAPON_FLIGHT_MS } else { 0 })));
    }

    pub fn play_cues(&mut self, state: &State) {
        for sentence in self.unspoken.drain(..) {
            page::speak(&sentence.plain());
        }
        for (sound, delay) in std::mem::take(&mut self.cues) {
            if state.settings.sound {
                self.speaker.play(sound, delay);
            }
            if state.settings.vibration && self.touched {
                audio::vibrate(sound.vibration(), delay);
            }
        }
    }

    /// The next pause is counted from now.
    pub fn note_beat(&mut self) {
        (self.last_shown_at, self.last_answer, self.least_pause) = (page::clock(), None, 0);
    }

    pub fn plan_beat(&mut self, state: &State) {
        self.beat_timer = state.next_beat().map(|beat| {
            let due = self.last_shown_at
                + f64::from(beat.pause_ms(self.last_answer).max(self.least_pause));
            let send = self.send.clone();
            Timeout::new((due - page::clock()) as u32, move || {
                send.emit(Message::Beat)
            })
        });
    }
}
