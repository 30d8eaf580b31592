//! Games through the real couriers, and relays that fail in each way.

use std::collections::BTreeSet;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde_json::json;

use crate::{
    device::{Device, pond, visit},
    network::Network,
};
use battleship::{
    app::{
        format,
        table::online::{Fairness, OnlineStage, Stop, Waiting},
    },
    relay::{Connection, Hex, Letter, Request, Wanted, courier::CourierInput},
    rules::{Side, general::Setup},
};

const SECOND: u64 = 1_000;

fn hosting(relays: usize) -> Network {
    let mut network = Network::new(relays);
    let host = network.add(Device::new(1));
    network.device(host).host(pond());
    network
}

/// A battle before its first call, and who is to make it.
fn battle(relays: usize) -> (Network, usize) {
    let mut network = hosting(relays);
    network.flush();
    let mut guest = Device::new(2);
    guest.visit = Some(visit(&network.device(0).game().invitation().unwrap()));
    network.add(guest);
    network.device(1).join();
    (0..2).for_each(|player| network.device(player).take_turn());
    network.flush();
    assert_eq!(network.device(0).game().stage(), OnlineStage::Battle);
    let caller = usize::from(network.device(1).game().is_my_move());
    (network, caller)
}

fn take_turns(network: &mut Network) {
    for player in 0..network.players.len() {
        network.device(player).take_turn();
        network.flush();
    }
}

fn play_out(network: &mut Network) {
    (0..40).for_each(|_| take_turns(network));
    let record = network.device(0).game().finished().unwrap().record();
    for player in &network.players {
        assert_eq!(player.device.game().verdict(), Some(Fairness::Verified));
        assert_eq!(player.device.game().finished().unwrap().record(), record);
        assert!(!player.device.game().is_unsent());
    }
}

fn is_answered(network: &mut Network, caller: usize) -> bool {
    network.device(caller).game().waiting() == Some(Waiting::FriendToCall)
}

#[test]
fn a_turn_costs_two_events_and_no_wait_and_silence_costs_none() {
    let (mut network, _) = battle(1);
    let opening = network.relays[0].received.len();
    network.wait(3_600 * SECOND);
    play_out(&mut network);
    let finished = network.device(0).game().finished().unwrap();
    let events = network.relays[0].received.len() - opening;
    // The winner's reveal is the one more.
    assert_eq!(events, 2 * finished.exchange().turns().count() + 1);
}

#[test]
fn an_event_of_version_1_opens_with_each_link() {
    let event = include_str!("../fixtures/online-event-v1.json");
    let links = include_str!("../fixtures/online-links-v1.txt");
    let mut network = Network::new(1);
    network.relays[0].events = vec![serde_json::from_str(event).unwrap()];
    for link in links.lines() {
        let mut device = Device::new(1);
        device.visit = Some(visit(link));
        network.add(device);
    }
    network.device(0).join();
    assert_eq!(network.device(0).game().friend_name().unwrap(), "Ada");
    let resumed = network.device(1).games.all().next().unwrap();
    assert_eq!(resumed.fleet().unwrap().setup().to_string(), "salvo");
}

#[test]
fn a_room_uses_three_relays_and_one_is_enough() {
    let (mut network, _) = battle(6);
    let used: Vec<_> = (0..6)
        .filter(|&it| network.relays[it].events.len() == 2)
        .collect();
    let connected = network.relays.iter().filter(|it| !it.sockets.is_empty());
    assert_eq!((used.len(), connected.count()), (3, 3));
    network.kill_and_empty(used[0]);
    network.relays[used[1]].refusal = Some("blocked: members only");
    play_out(&mut network);
    assert_eq!(network.players[0].connection, Connection::Connected);

    (0..20).for_each(|_| network.device(0).host(pond()));
    network.flush();
    let unused = network.relays.iter().filter(|it| it.received.is_empty());
    assert_eq!(unused.count(), 0);
}

#[test]
fn a_relay_that_is_killed_and_emptied_costs_no_shot() {
    let (mut network, caller) = battle(1);
    network.kill_and_empty(0);
    network.device(caller).take_turn();
    network.wait(100 * SECOND);
    assert_eq!(network.players[caller].connection, Connection::Lost);
    assert!(network.device(caller).game().is_unsent());
    network.relays[0].is_down = false;
    network.wait(30 * SECOND);
    assert!(is_answered(&mut network, caller));
    play_out(&mut network);
}

#[test]
fn what_a_relay_drops_in_silence_is_asked_for_again() {
    let (mut network, caller) = battle(1);
    network.relays[0].drops_broadcasts = true;
    network.device(caller).take_turn();
    network.flush();
    assert!(!is_answered(&mut network, caller));
    network.wait(30 * SECOND);
    assert!(is_answered(&mut network, caller));
    network.relays[0].events.clear();
    network.wait(120 * SECOND);
    assert_eq!(network.relays[0].events.len(), 2);
}

#[test]
fn waking_finds_a_dead_socket_within_seconds() {
    let (mut network, caller) = battle(1);
    network.relays[0].is_mute = true;
    network.feed(caller, CourierInput::Request(Request::Wake));
    network.device(caller).take_turn();
    network.relays[0].is_mute = false;
    network.wait(4 * SECOND);
    assert!(is_answered(&mut network, caller));
}

#[test]
fn each_refusal_is_named_and_tried_again_with_pauses() {
    type Fault = fn(&mut Network);
    let faults: [(Fault, _); 5] = [
        (
            |it| it.relays[0].refusal = Some("rate-limited: slow down"),
            Connection::Throttled,
        ),
        (
            |it| it.relays[0].refusal = Some("blocked: no\n"),
            Connection::NotKept("blocked: no".into()),
        ),
        (
            |it| it.relays[0].refuses_requests = Some("auth-required:"),
            Connection::Refused("auth-required:".into()),
        ),
        (
            |it| it.relays[0].forgets = true,
            Connection::NotKept(String::new()),
        ),
        (
            |it| it.relays[0].refusal = Some("invalid: the event has expired"),
            Connection::WrongClock,
        ),
    ];
    for (fault, state) in faults {
        let mut network = hosting(1);
        fault(&mut network);
        network.wait(60 * SECOND);
        assert_eq!(network.players[0].connection, state);
        assert!(network.device(0).game().is_unsent());
        assert!(network.relays[0].received.len() < 10);

        let relay = &mut network.relays[0];
        (relay.refusal, relay.refuses_requests, relay.forgets) = (None, None, false);
        network.wait(65 * SECOND);
        assert_eq!(network.players[0].connection, Connection::Connected);
        assert!(!network.device(0).game().is_unsent());
    }
}

#[test]
fn a_private_link_reads_before_it_writes_and_both_devices_play_on() {
    let (mut network, _) = battle(1);
    take_turns(&mut network);
    let (events, phone) = (network.relays[0].received.len(), network.device(0).clone());
    let mut laptop = Device::new(3);
    laptop.visit = Some(visit(&phone.game().seat_link()));
    let laptop = network.add(laptop);
    network.device(laptop).open = phone.open;
    assert_eq!(network.device(laptop).game().seat(), phone.game().seat());
    assert_eq!(network.relays[0].received.len(), events);
    play_out(&mut network);
}

#[test]
fn a_state_that_another_tab_has_put_back_catches_up() {
    let (mut network, caller) = battle(1);
    let old = network.device(caller).games.clone();
    (0..2).for_each(|_| take_turns(&mut network));
    let (events, new) = (
        network.relays[0].received.len(),
        network.device(caller).clone(),
    );
    network.device(caller).games = old;
    network.flush();
    assert_eq!(network.device(caller).game().seat(), new.game().seat());
    assert_eq!(network.relays[0].received.len(), events);
}

#[test]
fn two_devices_that_call_at_once_agree_on_one_call_and_fall_quiet() {
    let (mut network, caller) = battle(1);
    let twin = network.device(caller).clone();
    let twin = network.add(twin);
    network.device(caller).call("A1");
    network.device(twin).call("A2");
    network.wait(60 * SECOND);
    assert!(is_answered(&mut network, caller) && is_answered(&mut network, twin));
    let events = network.relays[0].received.len();
    network.wait(600 * SECOND);
    assert_eq!(network.relays[0].received.len(), events);
    play_out(&mut network);
}

/// A friend whose page is of release 78ae4e2 would stop the game at the sight of it.
#[test]
fn a_stale_devices_call_is_never_posted() {
    let (mut network, caller) = battle(1);
    let mut stale = network.device(caller).clone();
    (0..3).for_each(|_| take_turns(&mut network));
    stale.dice.roll();
    stale.take_turn();
    let events = network.relays[0].received.len();
    let stale = network.add(stale);
    network.wait(60 * SECOND);
    assert_eq!(network.relays[0].received.len(), events);
    assert!(network.device(stale).game().gave_way());
    play_out(&mut network);
}

#[test]
fn a_host_who_returns_gives_the_seat_to_the_guest_who_has_waited_longest() {
    let mut network = hosting(1);
    network.flush();
    network.players[0].wants = Some(Wanted::default());
    let link = network.device(0).game().invitation().unwrap();
    let guests = [2, 3].map(|seed| {
        let mut guest = Device::new(seed);
        guest.visit = Some(visit(&link));
        network.add(guest)
    });
    // Neither has seen the other join.
    network.relays[0].drops_broadcasts = true;
    for guest in guests {
        network.device(guest).join();
        network.wait(2 * SECOND);
    }
    network.relays[0].drops_broadcasts = false;
    network.players[0].wants = None;
    network.wait(SECOND);
    let stages = guests.map(|guest| network.device(guest).game().stage());
    assert_eq!(
        stages,
        [OnlineStage::Placing, OnlineStage::Stopped(Stop::SeatTaken)]
    );
}

#[test]
fn a_clock_that_is_ahead_costs_seconds_once() {
    for hours in [1, 40 * 24] {
        let (mut network, caller) = battle(1);
        network.players[caller].clock_error = hours * 3_600 * SECOND;
        network.device(caller).take_turn();
        network.wait(7 * SECOND);
        assert!(is_answered(&mut network, caller), "{hours}");
        play_out(&mut network);
    }
}

#[test]
fn a_relay_that_throttles_is_left_alone_for_five_seconds() {
    let (mut network, caller) = battle(1);
    network.relays[0].refusal = Some("rate-limited: slow down");
    network.device(caller).take_turn();
    network.flush();
    network.relays[0].refusal = None;
    network.wait(4_900);
    assert!(!is_answered(&mut network, caller));
    network.wait(200);
    assert!(is_answered(&mut network, caller));
}

#[test]
fn a_room_that_a_full_relay_refuses_holds_up_no_other() {
    let (mut network, caller) = battle(1);
    network.relays[0].is_full = true;
    let healthy = network.device(caller).open;
    network.device(caller).host(pond());
    network.wait(100 * SECOND);
    assert!(matches!(
        network.players[caller].connection,
        Connection::NotKept(_)
    ));
    network.device(caller).open = healthy;
    play_out(&mut network);
}

#[test]
fn more_rooms_than_one_filter_may_name_are_all_heard() {
    let (mut network, caller) = battle(1);
    let first = network.device(caller).open;
    (0..25).for_each(|_| network.device(caller).host(pond()));
    network.flush();
    assert!(
        network
            .device(caller)
            .games
            .all()
            .all(|game| !game.is_unsent())
    );
    network.device(caller).open = first;
    play_out(&mut network);
}

#[test]
fn the_size_of_an_answer_tells_nothing_of_what_it_is() {
    let answered = |answer: &str, turns: usize| {
        let mut letter = Letter::new(Side::One, "Ada", Setup::CLASSIC, [0; 2]);
        letter.moves = vec!["A1 miss".into(); turns];
        letter
            .moves
            .iter_mut()
            .take(17)
            .for_each(|it| *it = answer.into());
        assert!(letter.write().len() <= letter.padded_length());
        letter.padded_length()
    };
    for turns in 0..100 {
        assert_eq!(
            answered("A1 miss", turns),
            answered("J10 sunk battleship", turns)
        );
    }
    let (mut network, _) = battle(1);
    play_out(&mut network);
    let letters = network.relays[0]
        .received
        .iter()
        .map(|it| it.content.split('.').next().unwrap());
    let sizes: BTreeSet<_> = letters
        .map(|it| STANDARD_NO_PAD.decode(it).unwrap().len() % 256)
        .collect();
    assert_eq!(sizes.len(), 1);
}

#[test]
fn forged_and_malformed_messages_change_nothing() {
    let (mut network, caller) = battle(1);
    let (friend, old) = (1 - caller, network.relays[0].received.clone());
    network.relays[0].drops_broadcasts = true;
    network.device(caller).take_turn();
    network.flush();
    let call = json!(network.relays[0].received.last().unwrap());
    let forged = [
        ("sig", json!(Hex([1; 64]))),
        ("sig", json!(Hex([0; 64]))),
        ("id", json!(Hex([1; 32]))),
        ("pubkey", json!(Hex([255; 32]))),
        ("created_at", json!(u64::MAX)),
        ("kind", json!(1)),
        ("tags", json!([[], ["d"]])),
        ("content", json!("é.")),
        ("padding", json!("x".repeat(40_000))),
    ];
    let forged = forged.map(|(field, value)| {
        let mut event = call.clone();
        event[field] = value;
        json!(["EVENT", "1", event]).to_string()
    });
    let replayed = old.iter().map(|it| json!(["EVENT", "1", it]).to_string());
    let junk = [
        "",
        "[]",
        "{}",
        r#"["OK"]"#,
        r#"["EOSE",1]"#,
        r#"["CLOSED","x"]"#,
    ];
    let before = network.device(friend).games.clone();
    for text in replayed.chain(forged).chain(junk.map(String::from)) {
        network.feed(friend, CourierInput::Received(0, text));
        assert_eq!(network.device(friend).games, before);
    }
    let genuine = json!(["EVENT", "1", call]).to_string();
    network.feed(friend, CourierInput::Received(0, genuine));
    assert!(network.device(friend).game().is_my_move());
}

#[test]
fn a_relay_can_read_nothing_and_the_friend_holds_no_fleet() {
    let (mut network, _) = battle(1);
    (0..3).for_each(|_| take_turns(&mut network));
    let fleets = [0, 1].map(|player| network.device(player).post().fleet);
    let mut vault_sizes = Vec::new();
    for event in &network.relays[0].received {
        let parts = event.content.split('.');
        let parts: Vec<_> = parts
            .map(|it| STANDARD_NO_PAD.decode(it).unwrap())
            .collect();
        let seen = format!(
            "{}{}",
            json!(event),
            String::from_utf8_lossy(&parts.concat())
        );
        for secret in [&fleets[0], &fleets[1], "\"Ada\"", "\"moves\""] {
            assert!(!seen.contains(secret));
        }
        vault_sizes.push(parts[1].len());
    }
    vault_sizes.dedup();
    assert_eq!(vault_sizes.len(), 1);
    for player in 0..2 {
        let stored = format::write(&network.device(player).games);
        assert!(stored.contains(&fleets[player]) && !stored.contains(&fleets[1 - player]));
    }
}

#[test]
fn a_link_is_drawn_without_a_connection() {
    let mut network = Network::new(1);
    let player = network.add(Device::new(1));
    network.players[player].wants = Some(Wanted {
        qr: Some("battleship".into()),
        rooms: Vec::new(),
    });
    network.flush();
    assert!(network.relays[0].sockets.is_empty());

    // The smallest code has 21 modules a side, and starts with the top of a finder pattern.
    let code = network.players[player].qr.clone().unwrap();
    assert!(code.size == 29 && code.path.starts_with("M4 4h7v1h-7z"));
}
