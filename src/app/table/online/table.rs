//! An online game while it is on screen: how much of it has been drawn.

use super::{MoveError, OnlineGame, OnlineGames, OnlineMove, OnlineStage, Tiding};
use crate::{
    app::{
        record::Player,
        table::{
            Aftermath, Aim, Aiming, BattleView, Beat, Change, Move, MoveContext, Phase, Playback,
            Playhead, Refusal, Scene, TableView,
        },
    },
    relay::{Emote, GameId},
    rules::{Dice, general::CallError},
};

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineTable {
    pub id: GameId,
    /// The friend's latest remark, until this player's next move.
    pub emote: Option<Emote>,
    /// The friend has joined. That too is shown until the next move.
    pub has_joined: bool,
    /// None until the coin has been flipped.
    playhead: Option<Playhead>,
}

impl OnlineTable {
    /// The latest game between the two who played this one, with all its shots drawn.
    pub fn open(games: &OnlineGames, id: GameId) -> Option<Self> {
        let next = |game: &&OnlineGame| games.get(game.successor()?);
        let game = std::iter::successors(games.get(id), next).last()?;
        Some(Self {
            id: game.id(),
            emote: None,
            has_joined: false,
            playhead: game
                .seat()
                .map(|seat| Playhead::at_the_end_of(seat.exchange())),
        })
    }

    pub(in crate::app::table) fn view<'a>(&self, games: &'a OnlineGames) -> Option<TableView<'a>> {
        let game = games.get(self.id)?;
        let battle = self.battle(game);
        let over = (battle.as_ref()).is_some_and(|battle| battle.phase == Phase::Over);
        let drawn = self.playhead.zip(game.seat());
        let shots = drawn.map_or(0, |(at, seat)| {
            Playback::new(seat.exchange(), at.drawn).shots()
        });
        Some(TableView {
            setup: game.setup(),
            opponent: Some(game.opponent()),
            scene: match (battle, game.placing()) {
                (Some(battle), _) => Scene::Battle(Box::new(battle)),
                (None, Some(placing)) => Scene::Placing(placing, Player::You),
                (None, None) => Scene::Lobby(game),
            },
            shots,
            aftermath: game.finished().filter(|_| over).map(|finished| Aftermath {
                entry: finished.entry(game.heard().unwrap_or_default()),
                rematch: game.rematch(),
            }),
        })
    }

    fn battle(&self, game: &OnlineGame) -> Option<BattleView> {
        let in_battle = matches!(game.stage(), OnlineStage::Battle | OnlineStage::Over);
        let seat = game.seat().filter(|_| in_battle)?;
        let shown =
            BattleView::new(game.opponent(), seat.clone(), self.playhead?).aiming(game.aim());
        Some(BattleView {
            phase: match shown.phase {
                // The seat has moved on another device.
                Phase::Aiming if !game.awaits_my_call() => Phase::Waiting,
                phase => phase,
            },

            revealed: (game.friend_fleet().copied()).filter(|_| shown.phase == Phase::Over),
            ..shown
        })
    }

    pub(in crate::app::table) fn catch_up(
        &mut self,
        games: &mut OnlineGames,
        now: u64,
    ) -> Vec<Change> {
        if let Some(latest) = Self::open(games, self.id).filter(|latest| latest.id != self.id) {
            *self = latest;
        }
        let Some(game) = games.get(self.id) else {
            return Vec::new();
        };
        let (shot, emote) = (self.follow_battle(game), game.unseen_emote());
        self.emote = emote.or(self.emote);
        self.has_joined |= game.untold() == Some(Tiding::Joined);
        let shows_ending =
            game.has_unseen_ending() && self.battle(game).is_none_or(|it| it.phase == Phase::Over);
        if shows_ending || emote.is_some() || game.untold().is_some() {
            let _ = games.play(self.id, OnlineMove::Seen, now);
        }
        shot.into_iter().chain(emote.map(Change::Emote)).collect()
    }

    /// The answer to one's own call has been waited for already, so it is drawn with no pause.
    fn follow_battle(&mut self, game: &OnlineGame) -> Option<Change> {
        let exchange = game.seat()?.exchange();
        let Some(playhead) = &mut self.playhead else {
            self.playhead = Some(Playhead::AT_THE_TOSS);
            return Some(Change::CoinFlipped(exchange.starter()));
        };
        let (side, _, beat) = Playback::new(exchange, playhead.drawn).next()?;
        (side == game.side() && beat == Beat::NewTurn).then(|| playhead.advance(exchange))
    }

    pub(in crate::app::table) fn beat(&mut self, games: &OnlineGames) -> Change {
        match (
            &mut self.playhead,
            games.get(self.id).and_then(OnlineGame::seat),
        ) {
            (Some(playhead), Some(seat)) => playhead.advance(seat.exchange()),
            _ => Change::Quiet,
        }
    }

    pub(in crate::app::table) fn make(
        &mut self,
        games: &mut OnlineGames,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        let game = games.get(self.id).ok_or(CallError::OutOfTurn)?;
        let mut change = Change::Quiet;
        let play = match (chosen, self.battle(game)) {
            (Move::Place(chosen), _) => {
                let placing = games.placing_mut(self.id).ok_or(CallError::OutOfTurn)?;
                let dice = &mut Dice::new(context.moment.seed);
                return (placing.apply(chosen, context.last_fleet, dice)).map(Change::Confirmed);
            }
            (Move::Start, _) => OnlineMove::Ready,
            (Move::Target(target), Some(battle)) if battle.phase != Phase::Over => {
                let mut aim = game.aim().clone();
                match aim.take(battle.due()?, target, context.settings.aim_first)? {
                    Aiming::Changed(done) => {
                        change = Change::Confirmed(done);
                        OnlineMove::Aim(aim)
                    }
                    Aiming::Call(call) => OnlineMove::Call(call),
                }
            }
            (Move::ClearAim, _) => OnlineMove::Aim(Aim::default()),
            (Move::Resign(_), _) => OnlineMove::Resign,
            (Move::Rematch, _) => OnlineMove::Rematch,
            (
                Move::Target(_)
                | Move::ToggleOdds
                | Move::Pass
                | Move::Uncover
                | Move::SwitchSeating
                | Move::HuntOn
                | Move::Solve(_),
                _,
            ) => return Ok(change),
        };
        if matches!(play, OnlineMove::Ready | OnlineMove::Call(_)) {
            (self.emote, self.has_joined) = (None, false);
        }
        match games.play(self.id, play, context.moment.clock.now) {
            // A move that has come too late changes nothing, and the screen shows why.
            Ok(()) | Err(MoveError::NotNow) => Ok(change),
            Err(MoveError::Fleet(error)) => Err(error.into()),
            Err(MoveError::Call(error)) => Err(error.into()),
        }
    }
}
