//! The steps that a person takes. Each is true of every solution that the marks allow.

mod easy;
mod hard;
mod medium;

use serde::{Deserialize, Serialize};

use super::{Grade, Line, Marks, Survey, marks::in_hex};
use crate::rules::CellSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    FullLine,
    GivenShape,
    Corners,
    WholeShip,
    JustEnoughRoom,
    FleetFound,
    Middle,
    Growth,
    OnlyPlace,
    NoRoom,
    EveryPlace,
    EveryWayOn,
    EveryFilling,
}

impl Technique {
    /// Easiest first.
    pub const ALL: [Self; 13] = [
        Self::FullLine,
        Self::GivenShape,
        Self::Corners,
        Self::WholeShip,
        Self::JustEnoughRoom,
        Self::FleetFound,
        Self::Middle,
        Self::Growth,
        Self::OnlyPlace,
        Self::NoRoom,
        Self::EveryPlace,
        Self::EveryWayOn,
        Self::EveryFilling,
    ];

    pub const fn grade(self) -> Grade {
        match self {
            Self::FullLine
            | Self::GivenShape
            | Self::Corners
            | Self::WholeShip
            | Self::JustEnoughRoom
            | Self::FleetFound => Grade::Easy,
            Self::Middle | Self::Growth | Self::OnlyPlace | Self::NoRoom => Grade::Medium,
            Self::EveryPlace | Self::EveryWayOn | Self::EveryFilling => Grade::Hard,
        }
    }

    /// Each step of this kind that marks an open cell.
    pub fn steps(self, survey: &Survey<'_>) -> Vec<Step> {
        let mut steps = Vec::new();
        let note: Note<'_> = &mut |reason, about, marks: Marks| {
            let marks = Marks::default().or(marks.within(survey.open));
            if !marks.is_empty() {
                let about = about & survey.puzzle.sea().cells();
                steps.push(Step {
                    reason,
                    about,
                    marks,
                });
            }
        };
        match self {
            Self::FullLine => easy::full_line(survey, note),
            Self::GivenShape => easy::given_shape(survey, note),
            Self::Corners => easy::ship_corners(survey, note),
            Self::WholeShip => easy::whole_ship(survey, note),
            Self::JustEnoughRoom => easy::just_enough_room(survey, note),
            Self::FleetFound => easy::fleet_found(survey, note),
            Self::Middle => medium::middle(survey, note),
            Self::Growth => medium::growth(survey, note),
            Self::OnlyPlace => medium::only_place(survey, note),
            Self::NoRoom => medium::no_room(survey, note),
            Self::EveryPlace => hard::every_place(survey, note),
            Self::EveryWayOn => hard::every_way_on(survey, note),
            Self::EveryFilling => hard::every_filling(survey, note),
        }
        steps
    }
}

/// Takes a step's reason, the cells that it is about, and its marks, which need not all be new.
type Note<'a> = &'a mut dyn FnMut(Reason, CellSet, Marks);

/// Why a step is true. A `length` and a `count` are those of the missing ships that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    EmptyLine(Line),
    FullLine(Line),
    End,
    Boat,
    Corners,
    WholeShip,
    JustEnoughRoom(Line),
    FleetFound,
    /// A middle has a piece beside it already.
    MiddleJoined,
    /// Water or the edge stops a middle from running the other way.
    MiddleBlocked,
    /// This line's number does.
    MiddleCounted(Line),
    MustGrow,
    CannotGrow,
    OnlyPlace {
        length: usize,
        count: usize,
    },
    NoRoom,
    EveryPlace {
        length: usize,
        count: usize,
    },
    EveryWayOn,
    EveryFilling(Line),
}

impl Reason {
    pub const fn line(self) -> Option<Line> {
        match self {
            Self::EmptyLine(line)
            | Self::FullLine(line)
            | Self::JustEnoughRoom(line)
            | Self::MiddleCounted(line)
            | Self::EveryFilling(line) => Some(line),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub reason: Reason,
    /// The cells to look at.
    #[serde(with = "in_hex")]
    pub about: CellSet,
    /// What follows. None of these cells was marked before.
    pub marks: Marks,
}
