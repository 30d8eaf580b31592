//! One go at a mission. It wraps a solo hunt, a battle or a puzzle, and adds a goal and stars.

mod marking;
mod save;

pub use marking::Marking;
pub use save::SavedVenture;

use super::{
    Beat, Change, Moment, Move, MoveContext, Phase, Refusal, Scene, SoloTable, TableView,
    local::LocalGame,
};
use crate::{
    ai::Memory,
    app::{
        grid::Waters,
        missions::{Mission, Task},
        progress::Assessing,
        record::{Entry, Opponent, Seal},
        solving::Solving,
    },
    rules::{
        Side,
        general::{Call, Fleet, Hunt, Setup},
    },
    worker::{Job, PuzzleOrder, Reply},
};

#[derive(Clone, Debug, PartialEq)]
enum Play {
    Hunt(Box<SoloTable>, Fleet),
    Battle(Box<LocalGame>),
    /// The puzzle is being made from this seed.
    Making(u64),
    Puzzle(Box<Solving>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Venture {
    pub mission: &'static Mission,
    play: Play,
    assessing: Assessing,
    /// Once it is won and graded.
    marking: Option<Marking>,
}

impl Venture {
    pub fn begin(mission: &'static Mission, moment: Moment) -> Option<Self> {
        let play = match mission.task {
            Task::Hunt { .. } => Play::hunt(mission.fleet(moment.seed)?, &[]),
            Task::Battle(foe) => {
                let opponent = Opponent::Computer(foe.level());
                Play::battle(
                    mission,
                    LocalGame::new(mission.setup()?, opponent, moment.seed, moment.salt),
                )
            }
            Task::Puzzle(..) => Play::Making(moment.seed),
        };
        Some(Self {
            mission,
            play,
            assessing: Assessing::default(),
            marking: None,
        })
    }

    pub const fn solo(&self) -> Option<&SoloTable> {
        match &self.play {
            Play::Hunt(solo, _) => Some(solo),
            Play::Battle(_) | Play::Making(_) | Play::Puzzle(_) => None,
        }
    }

    pub const fn solving(&self) -> Option<&Solving> {
        match &self.play {
            Play::Puzzle(solving) => Some(solving),
            Play::Hunt(..) | Play::Battle(_) | Play::Making(_) => None,
        }
    }

    pub fn shells_left(&self) -> Option<usize> {
        Some(
            self.mission
                .shells()?
                .saturating_sub(self.solo()?.view().stroke_count()),
        )
    }

    /// Whether it was won, once it is decided.
    pub fn outcome(&self) -> Option<bool> {
        match &self.play {
            Play::Hunt(solo, _) if solo.view().is_all_sunk() => Some(true),
            Play::Hunt(..) => (self.shells_left() == Some(0)).then_some(false),
            Play::Battle(game) => Some(game.exchange()?.outcome()?.winner == Side::One),
            Play::Making(_) => None,
            Play::Puzzle(solving) => solving.is_solved().then_some(true),
        }
    }

    /// Whether starting anew would lose anything.
    pub fn is_under_way(&self) -> bool {
        self.outcome().is_none()
            && match &self.play {
                Play::Hunt(solo, _) => solo.view().stroke_count() > 0,
                Play::Battle(game) => game.is_worth_keeping(),
                Play::Making(_) => false,
                Play::Puzzle(solving) => solving.is_begun(),
            }
    }

    pub fn marking(&self) -> Option<Marking> {
        let solved = self.solving().filter(|it| it.is_solved());
        solved
            .map(|it| Marking {
                lost: it.hints_used() as f64,
                worst: None,
            })
            .or(self.marking)
    }

    /// A win has its first star before it is graded.
    pub fn stars(&self) -> u8 {
        let won = u8::from(self.outcome() == Some(true));
        self.marking()
            .map_or(won, |it| self.mission.stars_for(it.lost))
    }

    /// The player's hunt and the fleet that it was for, once the mission is decided.
    pub fn finished(&self) -> Option<(Hunt, Fleet)> {
        self.outcome()?;
        match &self.play {
            Play::Hunt(solo, fleet) => Some((Hunt::solo(solo.view().clone()), *fleet)),
            Play::Battle(game) => Some((
                Hunt::of(game.exchange()?, Side::One),
                *game.entry()?.record.fleet(Side::Two)?,
            )),
            Play::Making(_) | Play::Puzzle(_) => None,
        }
    }

    /// A hunt's grid. One that has run out of shells shows what was left to find.
    pub fn waters(&self) -> Option<Waters> {
        let Play::Hunt(solo, fleet) = &self.play else {
            return None;
        };
        let mut waters = solo.waters();
        match (self.outcome(), self.mission.task) {
            (Some(false), _) => waters.hulls = Waters::new(solo.view(), Some(fleet)).hulls,
            (None, Task::Hunt { aid: Some(aid), .. }) => aid.draw(solo.view(), &mut waters),
            _ => {}
        }
        Some(waters)
    }

    pub(super) fn phase(&self) -> Phase {
        match (self.outcome(), &self.play) {
            _ if self.next_beat().is_some() => Phase::Waiting,
            (Some(_), _) => Phase::Over,
            (None, Play::Making(_)) => Phase::Waiting,
            (None, Play::Puzzle(_)) => Phase::Solving,
            (None, Play::Hunt(..) | Play::Battle(_)) => Phase::Aiming,
        }
    }

    pub(super) fn next_beat(&self) -> Option<Beat> {
        self.solo()?.next_beat()
    }

    pub(super) fn seal(&self, over: bool) -> Option<Seal> {
        match &self.play {
            Play::Battle(game) => game.seal(over),
            _ => None,
        }
    }

    pub(super) fn view(&self) -> TableView<'_> {
        if let Play::Battle(game) = &self.play {
            return TableView {
                aftermath: None,
                ..game.view()
            };
        }
        let hunt = self.solo().map(SoloTable::view);
        TableView {
            setup: hunt.map_or(Setup::CLASSIC, |it| it.setup()),
            opponent: None,
            scene: Scene::Mission(self),
            shots: hunt.map_or(0, |it| it.shots().len()),
            aftermath: None,
        }
    }

    pub(super) fn make(
        &mut self,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        match (self.outcome(), &mut self.play, chosen) {
            (Some(_), ..) | (_, _, Move::ToggleOdds) => {}
            (_, Play::Hunt(solo, _), chosen) => {
                return solo.make(chosen, context.settings.aim_first);
            }
            (_, Play::Battle(game), chosen) => return game.make(chosen, context),
            (_, Play::Puzzle(solving), Move::Solve(chosen)) => solving.make(chosen),
            (_, Play::Puzzle(_) | Play::Making(_), _) => {}
        }
        Ok(Change::Quiet)
    }

    pub(super) fn beat(&mut self) -> Change {
        match &mut self.play {
            Play::Hunt(solo, _) => solo.beat(),
            Play::Battle(game) => game.beat(),
            Play::Making(_) | Play::Puzzle(_) => Change::Quiet,
        }
    }

    /// A battle that has just ended, once, for the Admiral to learn from.
    pub fn conclude(&mut self, now: u64) -> Option<Entry> {
        match &mut self.play {
            Play::Battle(game) => game.conclude(now),
            Play::Hunt(..) | Play::Making(_) | Play::Puzzle(_) => None,
        }
    }

    /// The hunt that has been won, until it is graded.
    pub fn hunt_to_grade(&self) -> Option<Hunt> {
        (self.outcome() == Some(true) && self.marking.is_none())
            .then(|| Some(self.finished()?.0))?
    }

    pub(super) fn job(&self, habits: impl FnOnce() -> Memory) -> Option<Job> {
        match (self.hunt_to_grade(), &self.play, self.mission.task) {
            (Some(hunt), ..) => Some(self.assessing.job(&hunt)),
            (_, Play::Battle(game), _) => game.job(habits),
            (_, &Play::Making(seed), Task::Puzzle(size, grade)) => {
                Some(Job::Puzzle(PuzzleOrder::Make(size, grade, seed)))
            }
            (_, Play::Puzzle(solving), _) => solving.job(),
            (_, Play::Hunt(..) | Play::Making(_), _) => None,
        }
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        match (self.hunt_to_grade(), &mut self.play, reply) {
            (Some(hunt), _, reply) => {
                let assessment = self.assessing.take_reply(&hunt, reply);
                self.marking = assessment.map(|it| Marking::of(self.mission, hunt.view(), &it));
            }
            (_, Play::Battle(game), reply) => game.take_reply(reply),
            (_, Play::Making(_), Reply::Puzzle(Ok(made))) => {
                self.play = Play::Puzzle(Box::new(Solving::new(made.puzzle)))
            }
            (_, Play::Puzzle(solving), reply) => solving.take_reply(reply),
            (_, Play::Hunt(..) | Play::Making(_), _) => {}
        }
    }
}

impl Play {
    fn hunt(fleet: Fleet, calls: &[Call]) -> Self {
        Self::Hunt(Box::new(SoloTable::open(fleet, calls)), fleet)
    }

    fn battle(mission: &'static Mission, mut game: LocalGame) -> Self {
        game.mission = Some(mission);
        Self::Battle(Box::new(game))
    }
}
