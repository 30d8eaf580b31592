use serde::{Deserialize, Serialize};

use super::{Arsenal, Call, Exchange, Stroke, Turn, View, Weapon, strokes::TurnReader};
use crate::rules::{Cell, CellSet, Side};

/// One player's calls and their answers: all that a coach needs of a game. The player is
/// [`Side::One`] in its setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    view: View,
    #[serde(with = "calls")]
    calls: Vec<Call>,
    /// Each weapon whose last ship sank, and how many strokes the player had made by then.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sunk: Vec<(Weapon, usize)>,
    /// Those of them whose ships had all been hit before the player's last call.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    warned: Vec<Weapon>,
}

impl Hunt {
    /// One side's half of a game.
    pub fn of(exchange: &Exchange, side: Side) -> Self {
        let (setup, mut calls, mut sunk) = (exchange.setup(), Vec::new(), Vec::new());
        let (mut incoming, mut borne) =
            (View::new(setup), Arsenal::of_sets(setup.arming.sets(side)));
        let (mut seen, mut warned) = (CellSet::EMPTY, Vec::new());
        for turn in exchange.turns() {
            if turn.side == side {
                calls.push(turn.call.clone());
                seen = incoming.hits();
                continue;
            }
            turn.strokes()
                .for_each(|stroke| incoming.note_stroke(stroke));
            let gone = borne - borne.afloat(&incoming);
            sunk.extend(gone.weapons().map(|weapon| (weapon, calls.len())));
            warned.extend(gone.weapons().filter(|weapon| {
                let kind = weapon.borne_by(setup.makeup);
                let mut wrecks = incoming.wrecks().into_iter().filter(|at| at.kind() == kind);
                wrecks.all(|at| at.cells().meets(seen))
            }));
            borne = borne - gone;
        }
        let view = exchange.view(side).under(setup.led_by(side));
        Self {
            view,
            calls,
            sunk,
            warned,
        }
    }

    /// A hunt with no opponent, at one stroke a turn.
    pub fn solo(view: View) -> Self {
        let calls = view.strokes().map(Stroke::call).collect();
        Self::unopposed(view, calls)
    }

    /// A hunt with no opponent, from its final view and the calls that led to it.
    pub const fn unopposed(view: View, calls: Vec<Call>) -> Self {
        Self {
            view,
            calls,
            sunk: Vec::new(),
            warned: Vec::new(),
        }
    }

    /// What the player knew at the end.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Each turn in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let mut reader = TurnReader::new(&self.view);
        self.calls
            .iter()
            .map(move |call| reader.read(Side::One, call))
    }

    /// The weapons that the player had for the call after so many strokes.
    pub fn arsenal(&self, strokes: usize) -> Arsenal {
        self.unspent(strokes, |sunk| sunk.is_none_or(|when| when > strokes))
    }

    /// The weapons that went down unused between so many strokes and the next.
    pub fn lost(&self, strokes: usize) -> Arsenal {
        self.unspent(strokes, |sunk| sunk == Some(strokes))
    }

    /// Whether this weapon went down, and the player had had a call in which to see that coming.
    pub fn was_warned(&self, weapon: Weapon) -> bool {
        self.warned.contains(&weapon)
    }

    fn unspent(&self, strokes: usize, counts: impl Fn(Option<usize>) -> bool) -> Arsenal {
        let sets = self.view.setup().arming.sets(Side::One);
        let unspent = Arsenal::unspent(sets, &self.view.rewound(strokes));
        let sunk = |weapon| self.sunk.iter().find(|it| it.0 == weapon).map(|it| it.1);
        Arsenal::from_fn(|weapon| unspent.uses(weapon) * u8::from(counts(sunk(weapon))))
    }
}

/// Plain shots are stored as a list of cells, and a weapon as its text.
mod calls {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Call, Cell};
    use crate::rules::general::Launch;

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Cells(Vec<Cell>),
        Launch(Launch),
    }

    pub fn serialize<S: Serializer>(calls: &[Call], to: S) -> Result<S::Ok, S::Error> {
        let stored = |call: &Call| {
            call.launch()
                .map_or(Stored::Cells(call.cells().into()), Stored::Launch)
        };
        to.collect_seq(calls.iter().map(stored))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Call>, D::Error> {
        let call = |stored| match stored {
            Stored::Cells(cells) => cells.into(),
            Stored::Launch(launch) => launch.into(),
        };
        Ok(Vec::deserialize(from)?.into_iter().map(call).collect())
    }
}
