//! Measures each answer's luck as the change that it made to the forecast, less the change that was
//! to be expected. That averages zero however one plays, and however good the forecast is.

use super::{forecast::shots_left, survey::Survey};
use crate::rules::general::{Launch, Ping, Shot, Stroke};

/// Follows a game shot by shot, and adds up its luck, so that par can be found from few games.
pub struct Ledger {
    pub survey: Box<Survey>,
    /// The shots that the answers so far have saved.
    pub luck: f32,
    /// How many positions have been surveyed, which is most of the work.
    pub surveys: usize,
}

impl Ledger {
    pub const fn new(survey: Box<Survey>) -> Self {
        Self {
            survey,
            luck: 0.0,
            surveys: 1,
        }
    }

    pub fn note(&mut self, stroke: Stroke<'_>) {
        if let Some((sonar, ping)) = stroke.launch.zip(stroke.ping) {
            self.note_ping(sonar, ping);
        }
        stroke.shots.iter().for_each(|&shot| self.note_shot(shot));
    }

    fn note_ping(&mut self, sonar: Launch, ping: Ping) {
        let reach = self.survey.view.reach(sonar).into_iter().collect();
        let contact = self.survey.reckoning().chance(reach);
        let (other, chance) = match ping {
            Ping::Clear => (Ping::Contact, contact),
            Ping::Contact => (Ping::Clear, 1.0 - contact),
        };
        let [after, otherwise] = [ping, other].map(|it| self.survey.after_ping(sonar.origin(), it));
        if chance > 0.0 {
            self.luck += chance * (shots_left(&otherwise) - shots_left(&after));
        }
        self.surveys += 2;
        self.survey = after;
    }

    fn note_shot(&mut self, shot: Shot) {
        let after = self.survey.after(shot);
        let left = shots_left(&after);
        self.surveys += 1;
        for (answer, chance) in self.survey.answers(shot.cell) {
            if answer != shot.answer {
                let otherwise = self.survey.after(Shot { answer, ..shot });
                self.luck += chance * (shots_left(&otherwise) - left);
                self.surveys += 1;
            }
        }
        self.survey = after;
    }
}
