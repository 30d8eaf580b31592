//! Works out the battle from the two letters. It depends on nothing else, so both seats, and every
//! device of each, come to the same game.

use super::{
    Fairness, Foul, Lie, secrets,
    verdict::judge,
    wording::{read_response, spell_response},
};
use crate::{
    ai::general::fit,
    relay::{Hex, Letter},
    rules::{
        Side,
        general::{Call, Fleet, Seat, Statement, View},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ruling {
    /// The battle, once the coin is flipped and both fleets are sealed.
    pub seat: Option<Seat>,
    pub fault: Option<Fault>,
    /// Once the battle is over, or the friend has fouled.
    pub verdict: Option<Fairness>,
    pub friend_fleet: Option<Fleet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Foul(Foul),
    /// This seat's own moves do not fit the friend's, so they were made in another branch.
    Fork,
}

impl From<Foul> for Fault {
    fn from(foul: Foul) -> Self {
        Self::Foul(foul)
    }
}

/// The ruling, and the answers that `mine` still has to give.
pub(super) fn rule(mine: &Letter, theirs: &Letter, fleet: Option<Fleet>) -> (Ruling, Vec<String>) {
    let starter = match flip(mine, theirs) {
        Ok(starter) => starter,
        Err(foul) => return (Ruling::of(None, Some(foul.into()), theirs), Vec::new()),
    };
    let (Some(starter), Some(fleet), Some(_)) = (starter, fleet, theirs.seal) else {
        return Default::default();
    };
    let replay = |impossible| {
        let mut replay = Replay {
            mine,
            theirs,
            impossible,
            seat: Seat::new(mine.side, fleet, starter),
            owed: Vec::new(),
        };
        let fault = replay.run().err();
        (Ruling::of(Some(replay.seat), fault, theirs), replay.owed)
    };
    let (ruling, owed) = replay(None);
    // The search for a fleet that fits is the costly part, so it is not run for each turn.
    let doubted = (ruling.seat.as_ref()).filter(|_| ruling.verdict != Some(Fairness::Verified));
    match doubted.and_then(|seat| first_impossible(seat.exchange().view(mine.side))) {
        Some(said) => replay(Some(said)),
        None => (ruling, owed),
    }
}

impl Ruling {
    fn of(mut seat: Option<Seat>, fault: Option<Fault>, theirs: &Letter) -> Self {
        let (mut verdict, mut friend_fleet) = (None, None);
        if let Some(Fault::Foul(foul)) = fault {
            verdict = Some(Fairness::False(Lie::Foul(foul)));
            seat.take_if(|seat| seat.resign(theirs.side).is_err());
        } else if let (Some(seat), Some(seal)) = (&seat, theirs.seal)
            && seat.exchange().outcome().is_some()
        {
            let view = seat.exchange().view(seat.side());
            let (judged, fleet) = judge(view, seal, theirs.reveal.as_deref());
            (verdict, friend_fleet) = (Some(judged), fleet);
        }
        Self {
            seat,
            fault,
            verdict,
            friend_fleet,
        }
    }
}

/// Who starts, once both coins are shown.
fn flip(mine: &Letter, theirs: &Letter) -> Result<Option<Side>, Foul> {
    if !theirs.moves.is_empty() && (theirs.seal.is_none() || theirs.coin.is_none()) {
        return Err(Foul::OutOfTurn);
    }
    let Some(their_coin) = theirs.coin else {
        return Ok(None);
    };
    if theirs.side == Side::One && theirs.pledge != Some(secrets::pledge(their_coin)) {
        return Err(Foul::Coin);
    }
    let starter = |coin: Hex<16>| Side::ALL[usize::from((coin.0[0] ^ their_coin.0[0]) & 1)];
    Ok(mine.coin.map(starter))
}

/// The first thing said that no fleet fits, and how many strokes came before it.
fn first_impossible(view: &View) -> Option<(usize, Statement)> {
    fit(view).err()?;
    let (earlier, stroke) = (view.strokes().enumerate())
        .find(|(earlier, _)| fit(&view.rewound(earlier + 1)).is_err())?;
    let mut known = view.rewound(earlier);
    let mut shots = stroke.shots.iter().copied();
    let shot = shots.find(|&shot| known.tell(shot).is_err() || fit(&known).is_err());
    let ping = stroke
        .launch
        .zip(stroke.ping)
        .map(|(it, ping)| Statement::Ping(it.origin(), ping));
    Some((earlier, shot.map(Statement::Shot).or(ping)?))
}

struct Replay<'a> {
    mine: &'a Letter,
    theirs: &'a Letter,
    impossible: Option<(usize, Statement)>,
    seat: Seat,
    owed: Vec<String>,
}

impl Replay<'_> {
    fn run(&mut self) -> Result<(), Fault> {
        let resignations = [self.mine, self.theirs].map(|it| Some((it.resigned?, it.side)));
        let resignation =
            (resignations.into_iter().flatten()).min_by_key(|&(turn, side)| (turn, side.index()));
        let mut turn = 0;
        while let Some(caller) = self.seat.exchange().to_move() {
            if let Some((_, side)) = resignation.filter(|&(last, _)| last == turn) {
                return self.seat.resign(side).map_err(|_| Fault::Fork);
            }
            let answered = match caller == self.mine.side {
                true => self.my_turn(turn)?,
                false => self.their_turn(turn)?,
            };
            if !answered {
                break;
            }
            turn += 1;
        }
        Ok(())
    }

    /// Refuses a move of the friend's that replies to one that was never made. It may have been
    /// made on another device, and then the friend has seen more than this one has.
    fn expect_no_move(&self, turn: usize) -> Result<(), Foul> {
        match self.theirs.moves.len() > turn && self.theirs.seen <= self.mine.moves.len() {
            true => Err(Foul::OutOfTurn),
            false => Ok(()),
        }
    }

    fn my_turn(&mut self, turn: usize) -> Result<bool, Fault> {
        let Some(call) = self.mine.moves.get(turn) else {
            self.expect_no_move(turn)?;
            return Ok(false);
        };
        let call: Call = call.parse().map_err(|_| Fault::Fork)?;
        self.seat.call(&call).map_err(|_| Fault::Fork)?;
        let Some(response) = self.theirs.moves.get(turn) else {
            return Ok(false);
        };
        let response = read_response(&call, response)?;
        let made = self.seat.exchange().view(self.mine.side).stroke_count();
        let in_call = |&(earlier, _): &(usize, _)| earlier < made + call.cells().len().max(1);
        if let Some((_, said)) = self.impossible.filter(in_call) {
            return Err(Foul::ImpossibleAnswer(said).into());
        }
        (self.seat.take_response(&response)).map_err(|_| Foul::IllegalAnswer)?;
        Ok(true)
    }

    fn their_turn(&mut self, turn: usize) -> Result<bool, Fault> {
        let Some(call) = self.theirs.moves.get(turn) else {
            return Ok(false);
        };
        let given = self.mine.moves.get(turn);
        if given.is_none() {
            self.expect_no_move(turn + 1)?;
        }
        let call: Call = call.parse().map_err(|_| Foul::IllegalCall)?;
        let targets = self.seat.exchange().view(self.theirs.side).targets(&call);
        let response = self.seat.answer(&call).map_err(|_| Foul::IllegalCall)?;
        match given {
            None => self.owed.push(spell_response(&call, &targets, &response)),
            Some(given) if read_response(&call, given) == Ok(response) => {}
            Some(_) => return Err(Fault::Fork),
        }
        Ok(true)
    }
}
