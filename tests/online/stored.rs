//! The released formats, and the bounds on the list.

use crate::device::{Device, NOW, battle, play_out, pond, visit};
use battleship::app::table::Aim;
use battleship::app::{
    format::{self, LoadError},
    table::online::{Fairness, LinkState, OnlineGames, OnlineMove, Rematch, StartError, Waiting},
};

const GAMES: &str = include_str!("../fixtures/online-games-v1.json");
const FINISHED: &str = include_str!("../fixtures/finished-game-v3.json");
const LINKS: &str = include_str!("../fixtures/online-links-v1.txt");
const DAY: u64 = 24 * 60 * 60 * 1000;

#[test]
fn version_1_opens_and_is_written_as_it_was() {
    let games: OnlineGames = format::read(GAMES).unwrap();
    assert_eq!(format::write(&games), GAMES.trim_end());
    let [over, rematch, hosted] = games.all().collect::<Vec<_>>()[..] else {
        panic!("the fixture has three games");
    };
    assert_eq!(over.verdict(), Some(Fairness::Verified));
    assert_eq!(rematch.waiting(), Some(Waiting::FriendToAnswer));
    assert!(hosted.placing().unwrap().draft().fleet().is_ok());
    assert_eq!(games.listed(NOW), [hosted, rematch]);

    let filed = over.finished().unwrap().entry(NOW).stored();
    assert_eq!(filed.text, FINISHED.trim_end());

    let links = [hosted.invitation().unwrap(), hosted.seat_link()];
    assert_eq!(LINKS.lines().collect::<Vec<_>>(), links);
    for link in LINKS.lines() {
        assert_eq!(visit(link).state(&games), LinkState::Mine(hosted.id()));
    }
}

#[test]
fn a_damaged_or_newer_save_is_refused() {
    let read = format::read::<OnlineGames>;
    let newer = GAMES.replacen(r#""version":1"#, r#""version":3"#, 1);
    assert_eq!(read(&newer), Err(LoadError::Newer(3)));
    let (device, _) = battle(pond(), 2);
    let moved = format::write(&device.games).replace(&device.post().fleet, "A1:A3 C1:C2 E1:E2");
    let fault = Box::new(LoadError::Field("ships".into()));
    assert_eq!(read(&moved), Err(LoadError::InGame(1, fault)));
}

#[test]
fn a_finished_game_is_listed_and_listened_to_for_a_month_or_until_it_is_left() {
    let (mut device, mut friend) = battle(pond(), 3);
    play_out(&mut device, &mut friend);
    device.confirm_sent();
    device.play(OnlineMove::Seen);
    let at = |device: &Device, now| {
        (
            device.games.listed(now).len(),
            device.games.wanted(None, None, now).rooms.len(),
        )
    };
    assert_eq!(
        [at(&device, NOW + 29 * DAY), at(&device, NOW + 31 * DAY)],
        [(1, 1), (0, 0)]
    );
    device.play(OnlineMove::Leave);
    assert_eq!(at(&device, NOW), (1, 1));
    device.confirm_sent();
    assert_eq!(at(&device, NOW), (0, 0));
}

#[test]
fn a_clock_that_is_far_ahead_deletes_no_game_and_hides_no_offer() {
    let (mut device, mut friend) = battle(pond(), 3);
    play_out(&mut device, &mut friend);
    device.games.take_finished();
    friend.play(OnlineMove::Rematch);
    device.hear(&friend.letter());
    let later = NOW + 400 * DAY;
    device.games.hear(&friend.letter(), None, later);
    assert_eq!(device.games.listed(later), [device.game()]);
    assert_eq!(device.game().rematch(), Rematch::FriendOffers);
}

#[test]
fn a_half_aimed_salvo_is_stored_until_the_call_and_never_sent() {
    let (mut device, mut friend) = battle("salvo".parse().unwrap(), 5);
    if !device.game().is_my_move() {
        std::mem::swap(&mut device, &mut friend);
    }
    let (aimed, before) = (["J1", "J2"].map(|it| it.parse().unwrap()), device.post());
    device.play(OnlineMove::Aim(Aim::at(aimed.to_vec())));
    device.restart();
    assert_eq!(
        (device.game().aim().cells(), device.post()),
        (&aimed[..], before)
    );
    device.take_turn();
    assert_eq!(device.game().aim().cells(), []);
}

#[test]
fn the_list_is_bounded() {
    let mut device = Device::new(4);
    for _ in 0..50 {
        device.host(pond());
        device.play(OnlineMove::Leave);
        device.confirm_sent();
    }
    assert_eq!(device.games.all().count(), 20);
    (0..OnlineGames::MOST_IN_PROGRESS).for_each(|_| device.host(pond()));
    let entropy = device.entropy();
    let refused = device.games.host(pond(), "", entropy, NOW);
    assert_eq!(refused, Err(StartError::TooMany));
}
