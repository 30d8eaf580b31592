//! The voyage's missions. They are data, in `missions.json`, which `docs/voyage.md` explains.

mod aid;

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de::Error};

pub use aid::Aid;

use crate::{
    ai::Level,
    app::record::Rival,
    puzzle::{Grade, Size},
    rules::{
        Cell, Dice,
        general::{Fleet, Sea, Setup},
    },
};

const LAND: u8 = b'#';
/// So many shots along a row cost any mission's second star.
const SLIPS: usize = 6;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// It names the chapter's words and its ensign.
    pub id: &'static str,
    pub missions: Vec<Mission>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// It names the mission's words, and its stars in a player's progress.
    pub id: &'static str,
    pub task: Task,
    #[serde(default)]
    setup: Setup,
    #[serde(default, deserialize_with = "charted")]
    chart: Option<Sea>,
    /// The most that a player may lose, for the second star and for the third: shots by their choices,
    /// or a puzzle's hints.
    pub stars: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Task {
    Hunt {
        /// How many strokes it allows.
        shells: Option<usize>,
        hider: Option<Rival>,
        aid: Option<Aid>,
    },
    Battle(Foe),
    Puzzle(Size, Grade),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Foe {
    Level(Level),
    Rival(Rival),
}

impl Foe {
    pub const fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rival(rival) => rival.level(),
        }
    }
}

fn charted<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Sea>, D::Error> {
    let rows = Vec::<String>::deserialize(from)?;
    let columns = rows.first().map_or(0, String::len);
    if rows.iter().any(|row| row.len() != columns) {
        return Err(D::Error::custom("a chart's rows differ in length"));
    }
    let sign = |cell: &Cell| {
        rows.get(usize::from(cell.row()))?
            .as_bytes()
            .get(usize::from(cell.column()))
    };
    let land = Cell::all()
        .filter(|cell| sign(cell) == Some(&LAND))
        .collect();
    Sea::new(rows.len() as u8, columns as u8, land)
        .map(Some)
        .map_err(D::Error::custom)
}

pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("missions.json")).expect("a test reads this file")
    });
    &CHAPTERS
}

impl Mission {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        chapters().iter().flat_map(|chapter| &chapter.missions)
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|mission| mission.id == id)
    }

    /// Its place on the chart, from 1.
    pub fn number(&self) -> usize {
        1 + Self::all().take_while(|it| it.id != self.id).count()
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().nth(self.number())
    }

    /// The chapter that it ends, if it is the last of one.
    pub fn ends(&self) -> Option<&'static Chapter> {
        (chapters().iter()).find(|it| it.missions.last().is_some_and(|last| last.id == self.id))
    }

    /// None for a puzzle.
    pub fn setup(&self) -> Option<Setup> {
        self.chart.map(|sea| Setup { sea, ..self.setup })
    }

    pub const fn rival(&self) -> Option<Rival> {
        match self.task {
            Task::Hunt { hider, .. } => hider,
            Task::Battle(Foe::Rival(rival)) => Some(rival),
            Task::Battle(Foe::Level(_)) | Task::Puzzle(..) => None,
        }
    }

    pub const fn shells(&self) -> Option<usize> {
        match self.task {
            Task::Hunt { shells, .. } => shells,
            Task::Battle(_) | Task::Puzzle(..) => None,
        }
    }

    /// The stars for a finish that lost so much.
    pub fn stars_for(&self, lost: f64) -> u8 {
        1 + self.stars.iter().filter(|&&most| lost <= most).count() as u8
    }

    /// The fleet to hunt. It is never all within the first few cells, where firing row by row would come
    /// upon it with no time for a slip.
    pub fn fleet(&self, seed: u64) -> Option<Fleet> {
        let (setup, dice) = (self.setup()?, &mut Dice::new(seed));
        let water = setup.sea.water();
        let reaches_far = |fleet: &Fleet| {
            let early = (2 * fleet.cells().len() + SLIPS).min(water.len() / 2);
            water
                .iter()
                .skip(early)
                .any(|cell| fleet.cells().contains(cell))
        };
        let draw = || {
            (self
                .rival()
                .and_then(|rival| rival.quirk().hide(setup, dice)))
            .or_else(|| Fleet::random(setup, dice))
        };
        std::iter::from_fn(draw).find(reaches_far)
    }
}
