//! Guesses at how an opponent places ships, each trusted as far as it foretold the revealed fleets.

use super::{
    memory::Memory,
    zones::{ZONES, zone},
};
use crate::ai::clues::contacts::Contacts;
use crate::{
    ai::{
        clues::{ByKind, Clues},
        odds::sampler::{Effort, Likings, sample},
    },
    rules::{
        Dice, Rule,
        general::{
            Fleet, Kind, Sea, Setup, View,
            positions::{Position, Positions},
        },
    },
};

/// One way of choosing each ship's position.
pub struct Leaning {
    /// The share of opponents expected to have it.
    share: f64,
    /// The liking for each [`zone`].
    zones: [f64; ZONES],
    /// How often a ship goes back to where it has lain before.
    reuse: f64,
}

impl Leaning {
    pub fn likes_edges(&self) -> bool {
        self.zones[0] > self.zones[ZONES - 1]
    }

    pub fn likes_middle(&self) -> bool {
        self.zones[0] < self.zones[ZONES - 1]
    }

    pub fn reuses(&self) -> bool {
        self.reuse > 0.0
    }
}

const fn habit(share: f64, zones: [f64; ZONES], reuse: f64) -> Leaning {
    Leaning {
        share,
        zones,
        reuse,
    }
}

const ANYWHERE: [f64; ZONES] = [1.0; ZONES];
const HABITS: [Leaning; 8] = [
    habit(0.70, ANYWHERE, 0.0),
    // Always touches an edge; always lies along one; leans to the edges.
    habit(0.07, [1.0, 1.0, 0.003, 0.003], 0.0),
    habit(0.02, [1.0, 0.01, 0.003, 0.003], 0.0),
    habit(0.05, [4.0, 2.0, 1.0, 0.6], 0.0),
    // Never touches an edge; leans to the middle.
    habit(0.03, [0.01, 0.01, 1.0, 1.0], 0.0),
    habit(0.02, [0.25, 0.4, 1.0, 2.5], 0.0),
    // Keeps a fleet; keeps some of it.
    habit(0.08, ANYWHERE, 0.95),
    habit(0.03, ANYWHERE, 0.5),
];

/// The share of opponents expected to keep their ships apart unasked.
const SPACERS: f64 = 0.2;
/// The chance that an opponent takes up a habit afresh between two games.
const CHANGE: f64 = 0.03;
/// How much less a position counts towards reuse with each later game.
const FADE: f64 = 0.7;

/// What one opponent's revealed fleets say of each habit, in one setup.
pub struct Habits {
    setup: Setup,
    baseline: Baseline,
    trust: [f64; HABITS.len()],
    /// The chance that the opponent keeps ships apart unasked.
    pub spacer: f64,
    /// How often a ship has lain in each position, and in how many games, both fading with age.
    haunts: Box<ByKind<f64>>,
    games: f64,
}

impl Habits {
    /// There are none for a stranger, who is taken to place evenly.
    pub fn read(
        memory: &Memory,
        setup: Setup,
        baseline: impl FnOnce() -> Option<Baseline>,
    ) -> Option<Self> {
        let games = memory.games_like(setup);
        let mut shown = games
            .filter_map(|seen| Some((seen.setup.rules, seen.revealed?)))
            .peekable();
        shown.peek()?;
        let mut habits = Self {
            setup,
            baseline: baseline()?,
            trust: HABITS.map(|habit| habit.share),
            spacer: SPACERS,
            haunts: Box::new([[0.0; Position::COUNT]; Kind::COUNT]),
            games: 0.0,
        };
        for (rules, fleet) in shown {
            habits.judge_habits(&fleet);
            if !rules.has(Rule::Apart) {
                habits.judge_spacing(&fleet);
            }
            habits.note_haunts(&fleet);
        }
        if setup.rules.has(Rule::Apart) {
            habits.spacer = 0.0;
        }
        Some(habits)
    }

    /// Each habit, and how far it is trusted. The first is that of having none.
    pub fn trusted(&self) -> impl Iterator<Item = (&'static Leaning, f64)> {
        HABITS.iter().zip(self.trust)
    }

    /// How far the habits that pass this test are trusted, taken together.
    pub fn trust_in(&self, test: fn(&Leaning) -> bool) -> f64 {
        let habits = self.trusted().filter(|(habit, _)| test(habit));
        habits.map(|(_, trust)| trust).sum()
    }

    /// How much likelier than chance this habit makes each position.
    pub fn likings(&self, habit: &Leaning) -> Box<ByKind<f32>> {
        self.table(|kind, position| self.liking(habit, kind, position))
    }

    /// The likings of all the habits, each by its trust.
    pub fn blended(&self) -> Box<ByKind<f32>> {
        self.table(|kind, position| {
            let habits = self.trusted();
            habits
                .map(|(habit, trust)| trust * self.liking(habit, kind, position))
                .sum()
        })
    }

    fn table(&self, liking: impl Fn(Kind, Position) -> f64) -> Box<ByKind<f32>> {
        let mut table = Box::new([[1.0; Position::COUNT]; Kind::COUNT]);
        for kind in self.setup.makeup.kinds() {
            for position in Positions::within(self.setup.sea.cells(), kind) {
                table[kind.index()][position.index()] = liking(kind, position) as f32;
            }
        }
        table
    }

    fn liking(&self, habit: &Leaning, kind: Kind, position: Position) -> f64 {
        let Setup { sea, makeup, .. } = self.setup;
        let shares = self.baseline.zones[kind.index()].iter().zip(habit.zones);
        let mean: f64 = shares.map(|(share, liking)| share * liking).sum();
        let fresh = habit.zones[zone(kind, position, sea)] / mean;
        if habit.reuse == 0.0 || self.games == 0.0 {
            return fresh;
        }
        let positions = f64::from(Positions::within(sea.cells(), kind).size());
        let here = self.haunts[kind.index()][position.index()] / f64::from(makeup.count(kind));
        fresh * (1.0 - habit.reuse) + habit.reuse * positions * here / self.games
    }

    fn judge_habits(&mut self, fleet: &Fleet) {
        let mut trust = self.trust;
        for (trust, habit) in trust.iter_mut().zip(&HABITS) {
            for (_, at) in fleet.placements() {
                *trust *= self.liking(habit, at.kind(), at.position());
            }
        }
        let total: f64 = trust.iter().sum();
        for (trust, habit) in trust.iter_mut().zip(&HABITS) {
            *trust = *trust / total * (1.0 - CHANGE) + habit.share * CHANGE;
        }
        self.trust = trust;
    }

    fn judge_spacing(&mut self, fleet: &Fleet) {
        let all = fleet.cells();
        let mut ships = fleet.placements().map(|(_, at)| at.cells());
        let is_apart = ships.all(|cells| !cells.grown().meets(all - cells));
        let foretold = f64::from(is_apart) * self.spacer / self.baseline.apart;
        let spacer = foretold / (foretold + 1.0 - self.spacer);
        self.spacer = spacer * (1.0 - CHANGE) + SPACERS * CHANGE;
    }

    fn note_haunts(&mut self, fleet: &Fleet) {
        for haunt in self.haunts.as_flattened_mut() {
            *haunt *= FADE;
        }
        for (_, at) in fleet.placements() {
            self.haunts[at.kind().index()][at.position().index()] += 1.0;
        }
        self.games = self.games * FADE + 1.0;
    }
}

/// What fleets are like with no habit at all. On a crowded sea they hug the edge by chance.
pub struct Baseline {
    /// For each kind, the share of its ships in each zone.
    zones: [[f64; ZONES]; Kind::COUNT],
    /// The share of fleets whose ships are apart.
    apart: f64,
}

impl Baseline {
    /// On Classic's roomy sea, one position is about as likely as another.
    pub fn classic() -> Self {
        let zones = Kind::ALL.map(|kind| {
            let positions = Positions::all(kind.length().into());
            let mut counts = [0; ZONES];
            for position in positions {
                counts[zone(kind, position, Sea::CLASSIC)] += 1;
            }
            counts.map(|count| f64::from(count) / f64::from(positions.size()))
        });
        Self {
            zones,
            apart: 0.128,
        }
    }

    /// From a sample of the setup's fleets, unless it has none.
    pub fn sampled(setup: Setup) -> Option<Self> {
        const EFFORT: Effort = Effort {
            chains: 4,
            rounds: 64,
        };
        let clues = Clues::new(&View::new(setup));
        let sample = sample(
            &clues,
            Contacts::NONE,
            Likings::EVEN,
            EFFORT,
            &mut Dice::new(0),
        )?;
        let mut zones = [[0.0; ZONES]; Kind::COUNT];
        for (kind, position, chance) in sample.positions() {
            let share = f64::from(chance) / f64::from(setup.makeup.count(kind));
            zones[kind.index()][zone(kind, position, setup.sea)] += share;
        }
        let rarest = 1.0 / (EFFORT.chains * EFFORT.rounds) as f64;
        Some(Self {
            zones,
            apart: f64::from(sample.apart).max(rarest),
        })
    }
}
