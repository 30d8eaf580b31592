//! A view as a row of strokes, and how a whole call is added to one.

use serde::{Deserialize, Serialize};

use super::{Answer, AnswerError, Call, Fleet, Launch, Ping, Response, Shot, Turn, View, Weapon};
use crate::rules::{Cell, CellSet, Side};

/// One plain shot, or one use of a weapon. A hunt is scored in these, as a round of golf is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke<'a> {
    /// The weapon, if it was one.
    pub launch: Option<Launch>,
    /// What it fired.
    pub shots: &'a [Shot],
    /// What it heard, if it was a sonar.
    pub ping: Option<Ping>,
}

impl Stroke<'_> {
    /// Whether any of its shots hit.
    pub fn is_hit(self) -> bool {
        self.shots.iter().any(|shot| shot.answer.is_hit())
    }

    /// The call that it would be by itself.
    pub fn call(self) -> Call {
        let cells = || Vec::from_iter(self.shots.iter().map(|shot| shot.cell)).into();
        self.launch.map_or_else(cells, Call::Launch)
    }

    /// The answer that did most harm.
    pub fn worst(self) -> Option<Answer> {
        let answers = self.shots.iter().map(|shot| shot.answer);
        answers.max_by_key(|answer| (matches!(answer, Answer::Sunk(_)), answer.is_hit()))
    }
}

/// One use of a weapon, as a view keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    /// The weapon, and where it was sent.
    pub launch: Launch,
    /// What it heard, if it was a sonar.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ping: Option<Ping>,
    /// How many of the view's shots came before it.
    pub earlier: usize,
    /// How many it fired.
    pub fired: usize,
}

/// One thing that a fleet's owner has said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Statement {
    /// An answer.
    Shot(Shot),
    /// What the sonar with this centre heard.
    Ping(Cell, Ping),
}

impl Statement {
    /// The cell that it is about.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Shot(Shot { cell, .. }) | Self::Ping(cell, _) => cell,
        }
    }
}

impl View {
    /// Each stroke so far, in order.
    pub fn strokes(&self) -> impl Iterator<Item = Stroke<'_>> {
        let (mut uses, mut taken) = (self.uses().iter().peekable(), 0);
        std::iter::from_fn(move || {
            let used = uses.next_if(|used| used.earlier == taken);
            let shots = self
                .shots()
                .get(taken..)?
                .get(..used.map_or(1, |it| it.fired))?;
            taken += shots.len();
            Some(Stroke {
                launch: used.map(|it| it.launch),
                shots,
                ping: used.and_then(|it| it.ping),
            })
        })
    }

    /// How many strokes there have been. Without weapons, that is the number of shots.
    pub fn stroke_count(&self) -> usize {
        let by_weapons: usize = self.uses().iter().map(|used| used.fired).sum();
        self.shots().len() - by_weapons + self.uses().len()
    }

    /// The view as it was after its first so many strokes.
    #[must_use]
    pub fn rewound(&self, strokes: usize) -> Self {
        let mut view = Self::new(self.setup());
        for stroke in self.strokes().take(strokes) {
            view.note_stroke(stroke);
        }
        view
    }

    /// Adds a stroke that is known to be sound.
    pub(crate) fn note_stroke(
        &mut self,
        Stroke {
            launch,
            shots,
            ping,
        }: Stroke<'_>,
    ) {
        let earlier = self.shots().len();
        shots.iter().for_each(|&shot| self.note(shot));
        if let Some(launch) = launch {
            self.note_use(launch, ping, earlier);
        }
    }

    /// The untried water that a weapon can reach, in the order that it is fired at.
    pub fn reach(&self, launch: Launch) -> Vec<Cell> {
        let mut cells = launch.course(self.setup().sea);
        cells.retain(|&cell| !self.tried().contains(cell));
        cells
    }

    /// Adds what this fleet says to a call that is known to be legal.
    pub fn answer_from(&mut self, call: &Call, fleet: &Fleet) {
        let earlier = self.shots().len();
        for cell in self.targets(call) {
            let answer = Answer::of(fleet, self.tried(), cell);
            self.note(Shot { cell, answer });
            if self.stops(call, answer) {
                break;
            }
        }
        if let Some(launch) = call.launch() {
            let heard = || Ping::of(fleet.cells(), self.reach(launch).into_iter().collect());
            let ping = (launch.weapon() == Weapon::Sonar).then(heard);
            self.note_use(launch, ping, earlier);
        }
    }

    /// The view after a legal call and its response. Only the response's form is checked, not that a
    /// fleet could give it.
    pub fn answered(&self, call: &Call, response: &Response) -> Result<Self, AnswerError> {
        let (mut view, earlier) = (self.clone(), self.shots().len());
        let (answers, ping) = match (response, call) {
            (&Response::Ping(ping), Call::Launch(Launch::Sonar(_))) => (&[][..], Some(ping)),
            (Response::Ping(_), _) | (_, Call::Launch(Launch::Sonar(_))) => {
                return Err(AnswerError::WrongKind);
            }
            (Response::Answers(answers), _) => (&answers[..], None),
        };
        let targets = self.targets(call);
        let mut due = targets.len();
        for (&cell, &answer) in targets.iter().zip(answers) {
            view.tell(Shot { cell, answer })?;
            if view.stops(call, answer) {
                due = view.shots().len() - earlier;
                break;
            }
        }
        let given = answers.len();
        if given != due {
            return Err(AnswerError::WrongCount { due, given });
        }
        if let Some(launch) = call.launch() {
            view.note_use(launch, ping, earlier);
        }
        Ok(view)
    }

    /// The cells that a call fires at in turn, until it is stopped.
    pub fn targets(&self, call: &Call) -> Vec<Cell> {
        match call.launch() {
            None => call.cells().to_vec(),
            Some(Launch::Sonar(_)) => Vec::new(),
            Some(launch) => self.reach(launch),
        }
    }

    /// Whether the answer that has just been added is the last that this call gets.
    fn stops(&self, call: &Call, answer: Answer) -> bool {
        self.is_all_sunk() || (answer.is_hit() && matches!(call, Call::Launch(Launch::Torpedo(..))))
    }

    /// The first thing that was said and that this fleet would have said otherwise, and what it
    /// would have said.
    pub fn contradiction(&self, fleet: &Fleet) -> Option<[Statement; 2]> {
        let (sea, mut tried) = (self.setup().sea, CellSet::EMPTY);
        self.strokes().find_map(|stroke| {
            let false_ping = stroke.launch.zip(stroke.ping).and_then(|(launch, said)| {
                let reach = CellSet::from_iter(launch.course(sea)) - tried;
                let truth = Ping::of(fleet.cells(), reach);
                (truth != said)
                    .then(|| [said, truth].map(|it| Statement::Ping(launch.origin(), it)))
            });
            false_ping.or_else(|| {
                stroke.shots.iter().find_map(|&said @ Shot { cell, .. }| {
                    tried.insert(cell);
                    let answer = Answer::of(fleet, tried, cell);
                    (answer != said.answer)
                        .then(|| [said, Shot { cell, answer }].map(Statement::Shot))
                })
            })
        })
    }
}

/// Reads a view's turns off it, given their calls in order.
pub(super) struct TurnReader<'a> {
    view: &'a View,
    strokes: usize,
    shots: usize,
    uses: usize,
}

impl<'a> TurnReader<'a> {
    pub const fn new(view: &'a View) -> Self {
        Self {
            view,
            strokes: 0,
            shots: 0,
            uses: 0,
        }
    }

    pub fn read(&mut self, side: Side, call: &'a Call) -> Turn<'a> {
        let used = call.launch().and(self.view.uses().get(self.uses));
        let later = &self.view.shots()[self.shots..];
        let fired = used
            .map_or(call.cells().len(), |it| it.fired)
            .min(later.len());
        let earlier = self.strokes;
        self.strokes += if used.is_some() { 1 } else { fired };
        self.shots += fired;
        self.uses += usize::from(used.is_some());
        Turn {
            side,
            call,
            shots: &later[..fired],
            ping: used.and_then(|it| it.ping),
            earlier,
        }
    }
}
