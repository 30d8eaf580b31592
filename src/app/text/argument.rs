//! What each type of argument gives a phrase.

use super::{Sentence, Text};
use crate::{
    ai::{
        Level,
        coach::{Fortune, Habit, Hem, Lesson, Shooting, Verdict},
    },
    app::{
        format::Subject,
        missions::{Chapter, Mission},
        progress::Rank,
        record::{Player, Rival},
        settings::{OpponentChoice, SeaChoice},
    },
    puzzle::{Grade, Line, Mark, Piece},
    relay::Emote,
    rules::{
        Cell, Rule,
        general::{Kind, Ping, Weapon},
    },
};

#[derive(Default)]
pub struct Value {
    /// What `{{name}}` becomes.
    pub words: String,
    /// The suffix of a key that is written for this value alone.
    pub context: Option<&'static str>,
    pub number: Option<usize>,
}

pub type MissionId = &'static Mission;
pub type ChapterId = &'static Chapter;

pub trait Argument {
    fn value(self, text: &Text) -> Value;
}

impl Argument for &Sentence {
    fn value(self, _: &Text) -> Value {
        Value {
            words: self.0.clone(),
            ..Value::default()
        }
    }
}

impl Argument for Cell {
    fn value(self, text: &Text) -> Value {
        text.cell_name(self).value(text)
    }
}

impl Argument for usize {
    fn value(self, text: &Text) -> Value {
        Value {
            number: Some(self),
            ..text.number(self).value(text)
        }
    }
}

impl Argument for &Player {
    fn value(self, text: &Text) -> Value {
        let context = match self {
            Player::You => "you",
            Player::Computer(level) => level.word(),
            Player::Friend { .. } | Player::Rival(_) => "friend",
            Player::Stranger => "stranger",
            Player::Remote(_) => "remote",
        };
        Value {
            context: Some(context),
            ..text.player(self).value(text)
        }
    }
}

/// A choice gives its word both as the context and as the argument, for use in `$t(…)`.
macro_rules! choices {
    ($($type:ty => $word:expr;)*) => {$(
        impl Argument for $type {
            fn value(self, _: &Text) -> Value {
                let word: &'static str = $word(self);
                Value { words: word.into(), context: Some(word), number: None }
            }
        }
    )*};
}

choices! {
    Kind => Kind::word;
    Level => Level::word;
    Rival => Rival::word;
    MissionId => |mission: MissionId| mission.id;
    ChapterId => |chapter: ChapterId| chapter.id;
    Weapon => Weapon::word;
    Ping => Ping::word;
    Grade => Grade::word;
    Line => line_word;
    Mark => Mark::word;
    Piece => Piece::word;
    Rule => Rule::word;
    OpponentChoice => OpponentChoice::word;
    SeaChoice => SeaChoice::word;
    Rank => Rank::word;
    Verdict => verdict_word;
    Lesson => lesson_word;
    Habit => habit_word;
    Hem => hem_word;
    Shooting => shooting_word;
    Fortune => fortune_word;
    Subject => subject_word;
    Emote => emote_word;
}

const fn line_word(line: Line) -> &'static str {
    match line {
        Line::Row(_) => "row",
        Line::Column(_) => "column",
    }
}

const fn emote_word(emote: Emote) -> &'static str {
    match emote {
        Emote::Hello => "hello",
        Emote::GoodLuck => "luck",
        Emote::NiceShot => "nice",
        Emote::SoClose => "close",
        Emote::BackSoon => "soon",
        Emote::GoodGame => "game",
    }
}

const fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Sound => "sound",
        Verdict::Loose => "loose",
        Verdict::Mistake => "mistake",
        Verdict::Impossible => "impossible",
    }
}

const fn lesson_word(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::WoundedShip => "wounded",
        Lesson::NoRoom => "room",
        Lesson::WrongWay => "way",
        Lesson::NearMisses => "misses",
        Lesson::OffPattern => "pattern",
    }
}

const fn hem_word(hem: Hem) -> &'static str {
    match hem {
        Hem::Obstacles => "obstacles",
        Hem::Edge => "edge",
        Hem::ObstaclesAndEdge => "both",
        Hem::Corner => "corner",
    }
}

const fn shooting_word(shooting: Shooting) -> &'static str {
    match shooting {
        Shooting::Fine => "fine",
        Shooting::Fair => "fair",
        Shooting::Loose => "loose",
    }
}

const fn fortune_word(fortune: Fortune) -> &'static str {
    match fortune {
        Fortune::Lucky => "lucky",
        Fortune::Even => "even",
        Fortune::Unlucky => "unlucky",
    }
}

const fn habit_word(habit: Habit) -> &'static str {
    match habit {
        Habit::Edges => "edges",
        Habit::Middle => "middle",
        Habit::SamePlaces => "same",
        Habit::KeptApart => "apart",
    }
}

const fn subject_word(subject: Subject) -> &'static str {
    match subject {
        Subject::SavedGame => "game",
        Subject::Settings => "settings",
        Subject::Habits => "habits",
        Subject::LastFleet => "fleet",
        Subject::Unfiled => "unfiled",
        Subject::Adviser => "adviser",
        Subject::OnlineGames => "online",
        Subject::Career => "career",
        Subject::Dailies => "daily",
        Subject::Voyage => "voyage",
        Subject::Challenges => "challenges",
        Subject::Puzzles => "puzzles",
        Subject::FiledGame => "filed",
        Subject::Link => "link",
        Subject::Backup => "backup",
    }
}
