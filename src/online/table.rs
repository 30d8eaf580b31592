//! An online game while it is on screen: how much of it has been drawn.

use super::{Emote, GameId, Move as OnlineMove, MoveError, OnlineGame, OnlineGames, Stage};
use crate::{
    play::{
        Aiming, BattleView, Beat, Change, Move, Opponent, Phase, Playback, Refusal, Remote, Step,
    },
    rules::{Side, general::CallError},
};

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineTable {
    pub id: GameId,
    /// The friend's latest remark, until this player's next move.
    pub emote: Option<Emote>,
    emotes_heard: u32,
    /// None until the coin has been flipped.
    drawn: Option<usize>,
    coin_in_air: bool,
}

impl OnlineGame {
    pub fn opponent(&self) -> Opponent {
        let mut names = [self.name(), self.friend_name()].map(Option::unwrap_or_default);
        names.rotate_left(self.side().index());
        let own = self.side();
        Opponent::Online(Remote { names, own })
    }
}

impl OnlineTable {
    /// With all the game's shots drawn.
    pub fn new(game: &OnlineGame) -> Self {
        let shots = |side| game.seat().map(|it| it.exchange().view(side).shots().len());
        Self {
            id: game.id(),
            // One that was made while the player was away is shown on their return.
            emote: game.friend_emote().map(|(_, emote)| emote),
            emotes_heard: game.friend_emote().map_or(0, |(count, _)| count),
            drawn: Side::ALL.into_iter().map(shots).sum(),
            coin_in_air: false,
        }
    }

    pub fn shots_drawn(&self) -> usize {
        self.drawn.unwrap_or(0)
    }

    fn playback<'a>(&self, game: &'a OnlineGame) -> Option<Playback<'a>> {
        Some(Playback::new(game.seat()?.exchange(), self.drawn?))
    }

    pub fn next_beat(&self, game: &OnlineGame) -> Option<Beat> {
        let shot = self.playback(game)?.next().map(|(_, _, beat)| beat);
        self.coin_in_air.then_some(Beat::CoinLands).or(shot)
    }

    pub fn phase(&self, game: &OnlineGame) -> Phase {
        match game.stage() {
            Stage::Placing => Phase::Placing,
            Stage::Stopped(_) => Phase::Over,
            _ if self.next_beat(game).is_some() => Phase::Waiting,
            Stage::Over => Phase::Over,
            Stage::Battle if game.is_my_move() => Phase::Aiming,
            Stage::Battle | Stage::Ready => Phase::Waiting,
        }
    }

    pub fn battle(&self, game: &OnlineGame) -> Option<BattleView> {
        let seat = game
            .seat()
            .filter(|_| matches!(game.stage(), Stage::Battle | Stage::Over))?;
        let (playback, phase) = (self.playback(game)?, self.phase(game));
        let (undrawn, pending) = (playback.next().map(|(side, ..)| side), game.pending_call());
        let caller = pending.map(|_| game.side()).or(seat.exchange().to_move());
        Some(BattleView {
            opponent: game.opponent(),
            seat: seat.clone(),
            phase,
            shooter: undrawn.or(caller).filter(|_| !self.coin_in_air),
            coin_in_air: self.coin_in_air,
            awaits_pass: false,
            aimed: pending.unwrap_or(game.aim().cells()).to_vec(),
            odds_wanted: false,
            series: None,
            odds: None,
            drawn: self.shots_drawn(),
            revealed: (game.friend_fleet().copied()).filter(|_| phase == Phase::Over),
        })
    }

    /// Takes in what has happened to the game. The answer to one's own call has been waited for
    /// already, so it is drawn with no pause.
    pub fn catch_up(&mut self, game: &OnlineGame) -> Change {
        let Some(exchange) = game.seat().map(|seat| seat.exchange()) else {
            return Change::Quiet;
        };
        match self.playback(game).map(Playback::next) {
            None => {
                (self.drawn, self.coin_in_air) = (Some(0), true);
                Change::CoinFlipped(exchange.starter())
            }
            Some(Some((side, _, Beat::NewTurn))) if side == game.side() => self.beat(game),
            Some(_) => Change::Quiet,
        }
    }

    /// The friend's remark, if it is a new one.
    pub fn hear_emote(&mut self, game: &OnlineGame) -> Option<Emote> {
        let (count, emote) =
            (game.friend_emote()).filter(|&(count, _)| count > self.emotes_heard)?;
        (self.emotes_heard, self.emote) = (count, Some(emote));
        self.emote
    }

    pub fn beat(&mut self, game: &OnlineGame) -> Change {
        match self.playback(game).and_then(Playback::next) {
            _ if std::mem::take(&mut self.coin_in_air) => Change::Quiet,
            Some((side, shot, _)) => {
                self.drawn = Some(self.shots_drawn() + 1);
                Change::Shot(side, shot)
            }
            None => Change::Quiet,
        }
    }

    pub fn make(
        &mut self,
        games: &mut OnlineGames,
        chosen: Move,
        mut step: Step<'_>,
        now: u64,
    ) -> Result<Change, Refusal> {
        let Some(game) = games.get(self.id) else {
            return Ok(Change::Quiet);
        };
        let (side, exchange) = (game.side(), game.seat().map(|seat| seat.exchange()));
        let (play, change) = match (chosen, self.phase(game), exchange) {
            (Move::Place(chosen), ..) => {
                let placing = games.placing_mut(self.id).ok_or(CallError::OutOfTurn)?;
                return (placing.apply(chosen, step.last_fleet, &mut step.dice))
                    .map(Change::Reported);
            }
            (Move::Start, Phase::Placing, _) => (OnlineMove::Ready, Change::Quiet),
            (Move::Target(target), Phase::Aiming, Some(exchange)) => {
                let mut aim = game.aim().clone();
                match aim.take(exchange, side, target, step.aim_first)? {
                    Aiming::Changed(report) => (
                        OnlineMove::Aim(aim.cells().to_vec()),
                        Change::Reported(report),
                    ),
                    Aiming::Call(cells) => (OnlineMove::Call(cells), Change::Quiet),
                }
            }
            (Move::Target(_), Phase::Waiting, _) => return Err(CallError::OutOfTurn.into()),
            (Move::ClearAim, ..) => (OnlineMove::Aim(Vec::new()), Change::Quiet),
            (
                Move::Start | Move::Target(_) | Move::Pass | Move::Uncover | Move::SwitchSeating,
                ..,
            ) => {
                return Ok(Change::Quiet);
            }
        };
        let is_final = !matches!(play, OnlineMove::Aim(_));
        games
            .play(self.id, play, now)
            .map_err(|error| match error {
                MoveError::NotNow => Refusal::BadCall(CallError::OutOfTurn),
                MoveError::Fleet(error) => error.into(),
                MoveError::Call(error) => error.into(),
            })?;
        self.emote.take_if(|_| is_final);
        Ok(change)
    }
}
