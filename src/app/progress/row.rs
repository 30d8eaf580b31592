use crate::{
    app::{
        format::{self, LoadError},
        record::{Entry, Opponent, SetupName, Stored},
    },
    rules::{
        CellSet, Outcome, Side,
        general::{Fleet, Setup},
    },
};

/// A finished game, as the list and the statistics need it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryRow {
    pub key: String,
    pub opponent: Opponent,
    pub setup: Setup,
    pub setup_name: SetupName,
    pub ended: u64,
    pub assisted: bool,
    pub outcome: Outcome,
    /// For each side. A weapon counts as one.
    pub shots: [usize; 2],
    /// The cells of the player's own fleet.
    pub fleet: CellSet,
}

impl HistoryRow {
    pub fn read(stored: &Stored) -> Result<Self, LoadError> {
        let entry: Entry = format::read(&stored.text)?;
        let (exchange, own) = (entry.record.replay()?, entry.opponent.own_side());
        Ok(Self {
            key: stored.key.clone(),
            opponent: entry.opponent,
            setup: exchange.setup(),
            setup_name: SetupName::of(exchange.setup()),
            ended: entry.ended,
            assisted: entry.assisted,
            outcome: exchange.outcome().ok_or(LoadError::Unfinished)?,
            shots: Side::ALL.map(|side| exchange.view(side).stroke_count()),
            fleet: entry
                .record
                .fleet(own)
                .map(Fleet::cells)
                .unwrap_or_default(),
        })
    }

    /// The player's own shots, or the winner's between two on this device.
    pub const fn shots_shown(&self) -> usize {
        self.shots[self.opponent.side_shown(self.outcome.winner).index()]
    }
}
