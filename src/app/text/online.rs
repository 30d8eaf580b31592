//! How an online game stands.

use super::{Sentence, Text};
use crate::{
    app::{
        record::Player,
        table::online::{
            Fairness, Foul, Lie, OnlineGame, OnlineStage, Rematch, Stop, Tiding, Waiting,
        },
    },
    relay::{Connection, Unreadable},
};

impl Text {
    /// What keeps the game from going on, if the connection does.
    pub fn connection(&self, connection: &Connection) -> Option<Sentence> {
        Some(match connection {
            Connection::Connected => return None,
            Connection::Idle | Connection::Connecting => self.connecting(),
            Connection::Throttled => self.throttled(),
            Connection::WrongClock => self.wrong_clock(),
            Connection::NotKept(_) | Connection::Refused(_) => self.relay_refuses(),
            Connection::Lost => self.connection_lost(),
            Connection::NoRelay => self.no_relay(),
            Connection::CourierFailed => self.courier_failed(),
        })
    }

    pub fn unreadable_letter(&self, why: Unreadable) -> Sentence {
        match why {
            Unreadable::Newer => self.letter_is_newer(),
            Unreadable::Damaged => self.letter_is_damaged(),
        }
    }

    /// What the game is waiting for, or how it ended.
    pub fn standing(&self, game: &OnlineGame) -> Sentence {
        let friend = &game.friend();
        match (game.stage(), game.waiting()) {
            (OnlineStage::Stopped(stop), _) => self.stop(stop, friend),
            (OnlineStage::Over, Some(_)) => self.check_to_come(friend),
            (OnlineStage::Over, None) => {
                let verdict = game.verdict().map(|verdict| self.fairness(verdict, friend));
                let left = game.friend_has_left().then(|| self.has_left(friend));
                Sentence::join(verdict.into_iter().chain(left), " ")
            }
            (_, Some(Waiting::FriendToJoin)) => self.waiting_to_join(),
            (
                _,
                Some(Waiting::HostToAccept | Waiting::FriendToReturn | Waiting::FriendToReveal),
            ) => self.waiting_to_return(friend),
            (_, Some(Waiting::FriendToPlace)) => self.is_placing(friend),
            (_, Some(Waiting::FriendToCall)) => self.waiting_to_fire(friend),
            (_, Some(Waiting::FriendToAnswer)) if game.is_unsent() => self.sending(),
            (_, Some(Waiting::FriendToAnswer)) => self.waiting_to_answer(friend),
            (_, Some(Waiting::OtherDevice)) => self.moved_elsewhere(),
            (OnlineStage::Placing | OnlineStage::Ready, None) => self.friend_is_ready(friend),
            (OnlineStage::Battle, None) => self.your_move(),
        }
    }

    pub fn tiding(&self, game: &OnlineGame, tiding: Tiding) -> Sentence {
        let friend = &game.friend();
        match tiding {
            Tiding::Joined => self.has_joined(friend),
            Tiding::RematchBegun => self.accepted_rematch(friend),
            Tiding::YourTurn => self.turn_against(friend),
            Tiding::Checked => self.standing(game),
            Tiding::Ended => self.has_ended(friend),
            Tiding::RematchOffered => self.offers_rematch(friend),
            Tiding::FriendLeft => self.has_left(friend),
        }
    }

    /// How a game stands, for its row in the menu.
    pub fn standing_in_brief(&self, game: &OnlineGame) -> Sentence {
        let result = game.outcome().map(|end| match end.winner == game.side() {
            true => self.won(&Player::You),
            false => self.won(&game.friend()),
        });
        let standing = match game.rematch() {
            _ if game.owes_last_word() => Some(self.not_sent_yet()),
            _ if game.is_my_move() => Some(self.your_move()),
            Rematch::Offered => Some(self.rematch_offered(&game.friend())),
            Rematch::FriendOffers => Some(self.offers_rematch(&game.friend())),
            _ => (game.is_in_progress() || game.has_unseen_ending()).then(|| self.standing(game)),
        };
        let left = (game.stage() == OnlineStage::Stopped(Stop::Left)).then(|| self.you_left());
        Sentence::join(result.or(left).into_iter().chain(standing), " · ")
    }

    /// The games that each has won, once there have been any.
    pub fn series(&self, game: &OnlineGame) -> Option<Sentence> {
        let [own, theirs] = game.score().map(|wins| wins as usize);
        (own + theirs > 0).then(|| self.series_score(own, theirs))
    }

    fn stop(&self, stop: Stop, friend: &Player) -> Sentence {
        match stop {
            Stop::SeatTaken => self.seat_taken(),
            Stop::Left => self.you_left(),
            Stop::FriendLeft => self.has_left(friend),
            Stop::Forked => self.forked(),
            Stop::Disputed => self.disputed(friend),
            Stop::Foul(foul) => self.foul(foul, friend),
        }
    }

    fn fairness(&self, verdict: Fairness, friend: &Player) -> Sentence {
        match verdict {
            Fairness::Verified => self.was_fair(friend),
            Fairness::Unverified => self.was_unchecked(friend),
            Fairness::False(Lie::Foul(foul)) => self.foul(foul, friend),
            Fairness::False(Lie::BrokenSeal) => self.broke_the_seal(friend),
            Fairness::False(Lie::IllegalFleet(error)) => {
                self.sealed_illegal_fleet(friend, &self.fleet_error(error))
            }
            Fairness::False(Lie::FalseAnswer { said, truth }) => {
                self.answered_falsely(friend, said.cell(), &self.said(said), &self.said(truth))
            }
        }
    }

    fn foul(&self, foul: Foul, friend: &Player) -> Sentence {
        match foul {
            Foul::Coin => self.changed_the_coin(friend),
            Foul::OutOfTurn | Foul::IllegalCall => self.called_illegally(friend),
            Foul::IllegalAnswer => self.answered_illegally(friend),
            Foul::ImpossibleAnswer(said) => self.answered_impossibly(
                friend,
                &self.answered(&self.cell_name(said.cell()), &self.said(said)),
            ),
        }
    }
}
