//! Invitations, seats, second devices and rematches.

use serde_json::json;

use crate::device::{Device, NOW, battle, play_out, play_round, pond, swap_letters, visit};
use battleship::{
    app::{
        format::LoadError,
        table::online::{
            Fairness, LinkKind, LinkState, MoveError, OnlineMove, OnlineStage, OpenedLink, Rematch,
            StartError, Stop, Waiting,
        },
    },
    relay::{Emote, RoomNews, Unreadable},
    rules::{
        Side,
        general::{Preset, Setup},
    },
};

fn state(device: &Device) -> LinkState {
    device.visit.as_ref().unwrap().state(&device.games)
}

#[test]
fn an_invitation_tells_its_state_and_sends_nothing() {
    let mut host = Device::hosting(pond(), 1);
    let (id, link) = (host.game().id(), host.game().invitation().unwrap());
    assert_eq!(visit(&link).state(&host.games), LinkState::Mine(id));

    let mut visitor = Device::new(2);
    visitor.visit = Some(visit(&link));
    assert_eq!(state(&visitor), LinkState::Looking);
    visitor.hear(&RoomNews::Searched(id));
    assert_eq!(state(&visitor), LinkState::NotFound);
    visitor.hear(&host.altered(|letter| letter["version"] = json!(3)));
    assert_eq!(state(&visitor), LinkState::Unreadable(Unreadable::Newer));
    let open = host.letter();
    visitor.hear(&open);
    let (name, setup) = (Some("Ada".into()), pond());
    assert_eq!(state(&visitor), LinkState::Invited { host: name, setup });
    assert_eq!(visitor.games.all().count(), 0);
    assert_eq!(visitor.rooms()[0].post, None);

    let (mut leaver, mut late) = (host.clone(), visitor.clone());
    leaver.play(OnlineMove::Leave);
    late.hear(&leaver.letter());
    assert_eq!(state(&late), LinkState::Withdrawn);

    host.hear(&host.guest(3).letter());
    visitor.hear(&host.letter());
    visitor.hear(&open);
    assert_eq!(state(&visitor), LinkState::Taken);
    let (entropy, taken) = (visitor.entropy(), visitor.visit.unwrap());
    let joined = visitor.games.join(&taken, "", entropy, NOW);
    assert_eq!(joined, Err(StartError::NoSeat));
}

#[test]
fn a_link_survives_a_messenger_and_a_damaged_one_is_refused() {
    let link = Device::hosting(pond(), 4).game().invitation().unwrap();
    let code = link.strip_prefix("#/join/").unwrap();
    let open = |code: &str| OpenedLink::open(LinkKind::Invitation, code);
    for tail in ["", ".", "_", "Come"] {
        assert_eq!(open(&format!("{code}{tail}")).unwrap().fragment(), link);
    }
    assert_eq!(open(&code[..40]), Err(LoadError::Altered));
    assert_eq!(open(&code.replacen('1', "2", 1)), Err(LoadError::Newer(2)));
    assert_eq!(
        OpenedLink::open(LinkKind::Seat, code),
        Err(LoadError::Altered)
    );
}

#[test]
fn the_first_to_join_gets_the_seat() {
    let mut host = Device::hosting(pond(), 5);
    let (mut first, mut second) = (host.guest(6), host.guest(7));
    assert_eq!(host.game().waiting(), Some(Waiting::FriendToJoin));
    assert_eq!(first.game().waiting(), Some(Waiting::HostToAccept));
    swap_letters(&mut host, &mut first);
    host.hear(&second.letter());
    second.hear(&host.letter());
    assert_eq!(second.game().stage(), OnlineStage::Stopped(Stop::SeatTaken));
    assert_eq!(second.room().post, None);
    assert_eq!(host.game().invitation(), None);
    play_out(&mut host, &mut first);
}

#[test]
fn a_name_is_shown_without_what_could_steer_the_text_around_it() {
    let mut host = Device::hosting(pond(), 8);
    let guest = host.guest(9);
    host.hear(&guest.altered(|letter| letter["name"] = json!("<i>\u{202e}Bo\n")));
    assert_eq!(host.game().friend_name().unwrap(), "<i>Bo");
}

#[test]
fn a_call_is_unsent_until_a_relay_holds_that_very_letter() {
    let (mut caller, mut friend) = battle(pond(), 10);
    let (id, stale) = (caller.game().id(), caller.post().digest());
    caller.take_turn();
    caller.hear(&RoomNews::Sent(id, stale));
    assert!(caller.game().is_unsent());
    caller.confirm_sent();
    assert!(!caller.game().is_unsent());
    assert_eq!(caller.game().pending_call().unwrap().cells().len(), 1);
    assert_eq!(caller.game().waiting(), Some(Waiting::FriendToAnswer));
    swap_letters(&mut caller, &mut friend);
    assert_eq!(caller.game().waiting(), Some(Waiting::FriendToCall));
}

#[test]
fn a_seat_is_taken_while_the_host_is_away_and_free_again_once_its_guest_has_left() {
    let mut host = Device::hosting(pond(), 20);
    let link = host.game().invitation().unwrap();
    let (mut guest, mut other) = (host.guest(21), Device::new(22));
    other.visit = Some(visit(&link));
    let joined = guest.letter();
    other.hear(&host.letter());
    other.hear(&joined);
    assert_eq!(state(&other), LinkState::Taken);

    guest.play(OnlineMove::Leave);
    let left = guest.letter();
    guest.visit = Some(visit(&link));
    assert_eq!(state(&guest), LinkState::Looking);
    guest.confirm_sent();
    for device in [&mut guest, &mut other] {
        for news in [&host.letter(), &left, &joined] {
            device.hear(news);
        }
        assert!(matches!(state(device), LinkState::Invited { .. }));
    }
    guest.join();
    guest.learn_keys();
    host.hear(&left);
    play_out(&mut host, &mut guest);
}

#[test]
fn remarks_are_counted_and_an_old_letter_repeats_none() {
    let (mut talker, mut friend) = battle(pond(), 11);
    talker.play(OnlineMove::Emote(Emote::GoodLuck));
    let old = talker.letter();
    talker.play(OnlineMove::Emote(Emote::Hello));
    friend.hear(&talker.letter());
    friend.hear(&old);
    assert_eq!(friend.game().friend_emote(), Some((2, Emote::Hello)));
}

#[test]
fn leaving_gives_no_result_and_shows_no_fleet() {
    let (mut leaver, mut friend) = battle(pond(), 12);
    leaver.play(OnlineMove::Leave);
    swap_letters(&mut leaver, &mut friend);
    assert_eq!(
        friend.game().stage(),
        OnlineStage::Stopped(Stop::FriendLeft)
    );
    assert!(!leaver.post().letter.contains(&leaver.post().fleet));
    assert!(leaver.game().owes_last_word() && leaver.games.listed(NOW).len() == 1);
    leaver.confirm_sent();
    assert!(leaver.games.listed(NOW).is_empty() && friend.games.take_finished().is_empty());
}

#[test]
fn two_who_resign_at_once_agree_on_the_loser() {
    let (mut one, mut other) = battle(pond(), 13);
    one.play(OnlineMove::Resign);
    other.play(OnlineMove::Resign);
    swap_letters(&mut one, &mut other);
    assert_eq!(one.game().outcome(), other.game().outcome());
    assert_eq!(one.game().verdict(), Some(Fairness::Verified));
}

#[test]
fn a_device_that_is_behind_waits_for_its_own_letter_and_files_the_same_game() {
    let (mut phone, mut friend) = battle(pond(), 14);
    let (id, mut laptop) = (phone.game().id(), phone.twin(15));
    assert_eq!(laptop.game().fleet(), phone.game().fleet());
    play_round(&mut phone, &mut friend);
    laptop.hear(&friend.letter());
    assert_eq!(laptop.game().waiting(), Some(Waiting::OtherDevice));
    for action in [OnlineMove::Call("A1".parse().unwrap()), OnlineMove::Resign] {
        assert_eq!(laptop.games.play(id, action, NOW), Err(MoveError::NotNow));
    }
    laptop.hear(&RoomNews::Own(id, phone.post()));
    play_out(&mut laptop, &mut friend);
    phone.hear(&RoomNews::Own(id, laptop.post()));
    phone.hear(&friend.letter());
    assert_eq!(phone.games.take_finished(), laptop.games.take_finished());
}

fn finished_pair(setup: Setup) -> (Device, Device) {
    let (mut loser, mut winner) = battle(setup, 18);
    loser.play(OnlineMove::Resign);
    swap_letters(&mut loser, &mut winner);
    (loser, winner)
}

fn open_rematch(device: &mut Device) {
    let Rematch::Begun(next) = device.game().rematch() else {
        panic!("no rematch has begun");
    };
    device.open = Some(next);
}

#[test]
fn two_offers_are_one_rematch_on_new_islands_with_the_score() {
    let islands = Preset::Islands.setup(1);
    let (mut loser, mut winner) = finished_pair(islands);
    loser.play(OnlineMove::Rematch);
    winner.play(OnlineMove::Rematch);
    swap_letters(&mut loser, &mut winner);
    open_rematch(&mut loser);
    open_rematch(&mut winner);
    assert_eq!(loser.games.all().count(), 2);
    assert_eq!(loser.game().setup(), winner.game().setup());
    assert_ne!(loser.game().setup(), islands);
    assert_eq!(
        [loser.game().score(), winner.game().score()],
        [[0, 1], [1, 0]]
    );
    play_out(&mut loser, &mut winner);
}

#[test]
fn a_rematch_is_called_off_if_the_offerer_left_as_it_was_accepted() {
    let (mut offerer, mut friend) = finished_pair(pond());
    offerer.play(OnlineMove::Rematch);
    friend.hear(&offerer.letter());
    assert_eq!(friend.game().rematch(), Rematch::FriendOffers);
    friend.play(OnlineMove::Rematch);
    offerer.play(OnlineMove::Leave);
    friend.hear(&offerer.letter());
    open_rematch(&mut friend);
    assert_eq!(
        friend.game().stage(),
        OnlineStage::Stopped(Stop::FriendLeft)
    );
}

#[test]
fn a_rematch_accepted_later_is_in_battle_as_soon_as_the_offerer_has_placed() {
    for host_offers in [true, false] {
        let (one, other) = finished_pair(pond());
        let (mut offerer, mut friend) = match (one.game().side() == Side::One) == host_offers {
            true => (one, other),
            false => (other, one),
        };
        offerer.play(OnlineMove::Rematch);
        friend.hear(&offerer.letter());
        friend.play(OnlineMove::Rematch);
        let accepted = friend.letter();
        open_rematch(&mut friend);
        friend.take_turn();
        assert_eq!(friend.game().waiting(), Some(Waiting::FriendToReturn));

        offerer.hear(&accepted);
        open_rematch(&mut offerer);
        offerer.hear(&friend.letter());
        offerer.take_turn();
        assert_eq!(offerer.game().stage(), OnlineStage::Battle);
        play_out(&mut offerer, &mut friend);
    }
}
