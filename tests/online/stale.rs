//! A seat that has moved on, and a device of it that has not.

use crate::device::{Device, NOW, battle, play_out, play_round, pond, swap_letters, visit};
use battleship::app::table::online::{OnlineMove, OnlineStage, Stop, Waiting};

/// The stale device, whose turn it seems to be, the device that has played on, and the friend.
fn four_turns_later() -> (Device, Device, Device) {
    let (mut phone, mut friend) = battle(pond(), 1);
    phone.confirm_sent();
    let mut laptop = phone.twin(2);
    laptop.hear(&friend.letter());
    for cell in ["F5", "F6"] {
        laptop.call(cell);
        swap_letters(&mut laptop, &mut friend);
        friend.take_turn();
        swap_letters(&mut laptop, &mut friend);
    }
    (phone, laptop, friend)
}

#[test]
fn a_call_or_a_resignation_on_a_stale_screen_gives_way_whichever_letter_comes_first() {
    let taps = [OnlineMove::Call("A1".parse().unwrap()), OnlineMove::Resign];
    for (tap, own_first) in taps.iter().flat_map(|tap| [(tap, true), (tap, false)]) {
        let (mut phone, laptop, mut friend) = four_turns_later();
        phone.play(tap.clone());
        let mut news = [laptop.own_post(), friend.letter()];
        news.rotate_left(usize::from(!own_first));
        news.iter().for_each(|news| phone.hear(news));
        phone.restart();
        assert_eq!(phone.game().seat(), laptop.game().seat());
        assert!(phone.game().gave_way());
        play_round(&mut phone, &mut friend);
        assert!(!phone.game().gave_way());
        play_out(&mut phone, &mut friend);
    }
}

#[test]
fn a_stale_call_that_gets_out_is_passed_over_by_the_friend_and_the_other_device() {
    let (mut phone, mut laptop, mut friend) = four_turns_later();
    phone.call("A1");
    friend.hear(&phone.letter());
    laptop.hear(&phone.own_post());
    assert!(!laptop.game().gave_way());
    play_out(&mut laptop, &mut friend);
}

#[test]
fn of_two_calls_made_at_once_the_one_that_the_friend_answers_stands() {
    let (mut phone, mut friend) = battle(pond(), 3);
    let mut laptop = phone.twin(4);
    laptop.hear(&friend.letter());
    phone.call("A1");
    laptop.call("A2");
    let (phones, laptops) = (phone.own_post(), laptop.own_post());
    phone.hear(&laptops);
    laptop.hear(&phones);
    friend.hear(&laptop.letter());
    friend.hear(&phone.letter());
    phone.hear(&friend.letter());
    assert_eq!(phone.game().waiting(), Some(Waiting::OtherDevice));
    phone.hear(&laptops);
    assert_eq!(
        phone.game().seat().unwrap().exchange(),
        friend.game().seat().unwrap().exchange()
    );
    play_out(&mut phone, &mut friend);
}

#[test]
fn a_fleet_sealed_on_a_stale_screen_gives_way_unless_it_was_sent_too() {
    let mut host = Device::hosting(pond(), 5);
    let (mut friend, mut laptop) = (host.guest(6), host.twin(7));
    laptop.take_turn();
    host.take_turn();
    let mut too_late = host.clone();
    host.hear(&laptop.own_post());
    assert_eq!(host.game().fleet(), laptop.game().fleet());
    play_out(&mut host, &mut friend);

    too_late.confirm_sent();
    (0..2).for_each(|_| too_late.hear(&laptop.own_post()));
    assert_eq!(too_late.game().stage(), OnlineStage::Stopped(Stop::Forked));
}

#[test]
fn a_game_that_is_forgotten_sends_nothing_and_comes_back_by_its_private_link() {
    let (mut phone, laptop, mut friend) = four_turns_later();
    let link = phone.game().seat_link();
    phone.games.forget(phone.game().id());
    assert_eq!(phone.games.wanted(None, None, NOW).rooms, []);
    phone.visit = Some(visit(&link));
    phone.learn_keys();
    phone.hear(&laptop.own_post());
    phone.hear(&friend.letter());
    play_out(&mut phone, &mut friend);
}
