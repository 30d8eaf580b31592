//! What a player is told of a game, and when.

use crate::device::{Device, NOW, pond, swap_letters};
use battleship::{
    app::{
        format,
        table::{
            Change, Games, Table,
            online::{OnlineMove, OnlineTable, Tiding},
        },
    },
    relay::Emote,
};

/// Hears the friend's letter twice over, and gives all that there was to tell.
fn told(device: &mut Device, friend: &Device) -> Vec<Tiding> {
    let mut all = Vec::new();
    for _ in 0..2 {
        device.hear(&friend.letter());
        device.restart();
        let untold: Vec<_> = device
            .games
            .untold()
            .map(|(game, it)| (game.id(), it))
            .collect();
        for (id, tiding) in untold {
            device.games.note_told(id);
            all.push(tiding);
        }
    }
    all
}

#[test]
fn each_thing_that_a_player_waits_for_is_told_once() {
    let mut host = Device::hosting(pond(), 1);
    let mut guest = host.guest(2);
    host.take_turn();
    assert_eq!(told(&mut host, &guest), [Tiding::Joined]);
    guest.take_turn();
    swap_letters(&mut host, &mut guest);
    let (mut first, mut second) = match host.game().is_my_move() {
        true => (host, guest),
        false => (guest, host),
    };
    assert_eq!(told(&mut first, &second), [Tiding::YourTurn]);
    first.take_turn();
    assert_eq!(told(&mut second, &first), [Tiding::YourTurn]);
    assert_eq!(told(&mut first, &second), []);

    second.play(OnlineMove::Resign);
    second.play(OnlineMove::Seen);
    assert_eq!(told(&mut first, &second), [Tiding::Ended]);
    assert_eq!(told(&mut second, &first), [Tiding::Checked]);
    assert!(second.game().has_unseen_ending());
    first.play(OnlineMove::Rematch);
    assert_eq!(told(&mut second, &first), [Tiding::RematchOffered]);
    let mut leaver = second.clone();
    leaver.play(OnlineMove::Leave);
    assert_eq!(told(&mut first.clone(), &leaver), [Tiding::FriendLeft]);
    second.play(OnlineMove::Rematch);
    assert_eq!(told(&mut first, &second), [Tiding::RematchBegun]);
}

#[test]
fn a_remark_shows_on_one_visit_only() {
    let mut host = Device::hosting(pond(), 3);
    let mut guest = host.guest(4);
    guest.play(OnlineMove::Emote(Emote::Hello));
    host.hear(&guest.letter());
    let mut games = Games {
        online: host.games.clone(),
        ..Games::default()
    };
    for expected in [vec![Change::Emote(Emote::Hello)], Vec::new()] {
        let mut table = Table::Online(OnlineTable::open(&games.online, host.game().id()).unwrap());
        assert_eq!(table.catch_up(&mut games, NOW), expected);
        games.online = format::read(&format::write(&games.online)).unwrap();
    }
}
