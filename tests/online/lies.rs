//! A friend who cheats, and letters that make no sense.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::device::{Device, NOW, battle, play_out, play_round, pond, swap_letters};
use battleship::rules::general::Statement;
use battleship::rules::general::{Arming, Heading, Launch, Ping, Setup, Weapon};
use battleship::{
    app::{
        format,
        record::Played,
        table::online::{Fairness, Foul, Lie, OnlineMove, OnlineStage, Rematch, Stop, Waiting},
    },
    relay::Unreadable,
    rules::{
        Cell, CellSet, Dice,
        general::{Answer, Fleet, FleetError, Kind, Shot},
    },
};

fn digest(text: &str) -> String {
    let bytes = Sha256::digest(text);
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The verdict must survive a restart, and the history must keep the game.
fn assert_lie(honest: &mut Device, lie: Lie) {
    honest.restart();
    assert_eq!(honest.game().verdict(), Some(Fairness::False(lie)));
    assert_eq!(honest.game().rematch(), Rematch::Unavailable);
    assert_eq!(honest.game().score(), [1, 0]);
    let entry = honest.game().finished().unwrap().entry(NOW);
    assert_eq!(format::read(&entry.stored().text).as_ref(), Ok(&entry));
    assert!(matches!(&entry.record, Played::OneSided(game) if game.lied));
    assert!(entry.record.replay().is_ok());
}

fn a_ship_cell(device: &Device) -> Cell {
    device
        .game()
        .fleet()
        .unwrap()
        .cells()
        .iter()
        .next()
        .unwrap()
}

#[test]
fn an_illegal_call_forfeits_at_once() {
    for call in ["J10", "A1 A2", "", "A1 miss", "<b>"] {
        let (cheat, mut honest) = battle(pond(), 1);
        honest.hear(&cheat.altered(|letter| letter["moves"] = json!([call])));
        assert_lie(&mut honest, Lie::Foul(Foul::IllegalCall));
    }
}

#[test]
fn a_cell_cannot_be_called_twice() {
    let (mut cheat, mut honest) = battle(pond(), 2);
    play_round(&mut cheat, &mut honest);
    honest.hear(&cheat.altered(|letter| {
        let first = letter["moves"][0].clone();
        letter["moves"].as_array_mut().unwrap().push(first);
    }));
    assert_lie(&mut honest, Lie::Foul(Foul::IllegalCall));
    cheat.hear(&honest.letter());
    assert_eq!(cheat.game().stage(), OnlineStage::Stopped(Stop::Disputed));
}

#[test]
fn a_call_out_of_turn_gets_no_answer() {
    let (mut first, mut second) = battle(pond(), 3);
    let early = second.altered(|letter| letter["moves"] = json!(["A1"]));
    second.hear(&first.altered(|letter| letter["moves"] = json!(["A1", "A2"])));
    first.hear(&early);
    for honest in [&mut first, &mut second] {
        assert_lie(honest, Lie::Foul(Foul::OutOfTurn));
        assert!(honest.post().letter.contains(r#""moves":[]"#));
    }
}

#[test]
fn a_call_before_the_callers_seal_stops_the_game() {
    let mut host = Device::hosting(pond(), 4);
    let guest = host.guest(5);
    host.take_turn();
    host.hear(&guest.altered(|letter| letter["moves"] = json!(["A1"])));
    let stopped = OnlineStage::Stopped(Stop::Foul(Foul::OutOfTurn));
    assert_eq!(host.game().stage(), stopped);
}

#[test]
fn the_host_cannot_change_the_coin() {
    let mut host = Device::hosting(pond(), 6);
    assert!(host.post().letter.contains(r#""coin":null"#));
    let mut guest = host.guest(7);
    host.hear(&guest.letter());
    guest.hear(&host.altered(|letter| letter["coin"] = json!("01".repeat(16))));
    assert_eq!(
        guest.game().stage(),
        OnlineStage::Stopped(Stop::Foul(Foul::Coin))
    );
}

#[test]
fn neither_player_alone_decides_who_starts() {
    let starts = |host_seed, guest_seed| {
        let mut host = Device::hosting(pond(), host_seed);
        let mut guest = host.guest(guest_seed);
        host.take_turn();
        guest.take_turn();
        swap_letters(&mut host, &mut guest);
        host.game().is_my_move()
    };
    let by_guest = (1..=100).filter(|&seed| starts(0, seed)).count();
    let by_host = (1..=100).filter(|&seed| starts(seed, 0)).count();
    assert!((35..=65).contains(&by_guest) && (35..=65).contains(&by_host));
}

#[test]
fn an_answer_of_the_wrong_form_or_that_no_fleet_gives_forfeits_at_once() {
    let impossible = Foul::ImpossibleAnswer(Statement::Shot("A1 sunk cruiser".parse().unwrap()));
    for (answer, foul) in [
        ("A1", Foul::IllegalAnswer),
        ("A1 hit", Foul::IllegalAnswer),
        ("A1 hit carrier", Foul::IllegalAnswer),
        ("A1 miss,A2 miss", Foul::IllegalAnswer),
        ("A1 sunk cruiser", impossible),
    ] {
        let (mut honest, cheat) = battle(pond(), 8);
        honest.play(OnlineMove::Call("A1".parse().unwrap()));
        honest.hear(&cheat.altered(|letter| letter["moves"] = json!([answer])));
        assert_lie(&mut honest, Lie::Foul(foul));
        let exchange = honest.game().seat().unwrap().exchange();
        assert_eq!(exchange.turns().count(), 0);
    }
}

#[test]
fn a_false_miss_shows_at_the_reveal() {
    let (mut honest, mut cheat) = battle(pond(), 9);
    let cell = a_ship_cell(&cheat);
    let lie = |letter: &mut Value| letter["moves"][0] = json!(format!("{cell} miss"));
    honest.play(OnlineMove::Call(cell.into()));
    cheat.hear(&honest.letter());
    honest.hear(&cheat.altered(lie));
    assert_eq!(honest.game().verdict(), None);
    honest.play(OnlineMove::Resign);
    cheat.hear(&honest.letter());
    honest.hear(&cheat.altered(lie));
    let said = Shot {
        cell,
        answer: Answer::Miss,
    };
    let truth = Answer::of(cheat.game().fleet().unwrap(), CellSet::EMPTY, cell);
    let [said, truth] = [
        said,
        Shot {
            answer: truth,
            ..said
        },
    ]
    .map(Statement::Shot);
    assert_lie(&mut honest, Lie::FalseAnswer { said, truth });
}

#[test]
fn a_moved_ship_breaks_the_seal() {
    let (mut honest, mut cheat) = battle(pond(), 10);
    let sealed = cheat.game().fleet().unwrap().to_string();
    let moved = Fleet::random(pond(), &mut Dice::new(1)).unwrap();
    cheat.play(OnlineMove::Resign);
    honest.hear(&cheat.signed(cheat.post().letter.replace(&sealed, &moved.to_string())));
    assert_lie(&mut honest, Lie::BrokenSeal);
    assert_eq!(honest.game().friend_fleet(), None);
}

#[test]
fn an_illegal_fleet_shows_at_the_reveal() {
    let sealed = "A1:A3 A1:A2 E1:E2 00";
    let mut honest = Device::hosting(pond(), 11);
    let cheat = honest.guest(12);
    honest.take_turn();
    honest.hear(&cheat.altered(|letter| letter["seal"] = json!(digest(sealed))));
    honest.play(OnlineMove::Resign);
    honest.hear(&cheat.altered(|letter| letter["reveal"] = json!(sealed)));
    let overlap = FleetError::Overlap(Kind::Destroyer, Kind::Cruiser);
    assert_lie(&mut honest, Lie::IllegalFleet(overlap));
}

#[test]
fn a_game_is_unverified_until_the_reveal_and_then_filed_again() {
    let (mut honest, mut slow) = battle(pond(), 13);
    play_round(&mut honest, &mut slow);
    honest.play(OnlineMove::Resign);
    assert_eq!(honest.game().waiting(), Some(Waiting::FriendToReveal));
    let early = honest.games.take_finished().remove(0);
    assert_eq!(early.verdict(), Fairness::Unverified);
    assert_eq!(early.friend_fleet(), None);
    assert_eq!(honest.games.take_finished(), []);

    swap_letters(&mut honest, &mut slow);
    let late = honest.games.take_finished().remove(0);
    assert_eq!(
        (late.key(), late.exchange()),
        (early.key(), early.exchange())
    );
    assert_eq!(late.friend_fleet().as_ref(), slow.game().fleet());
    let seal = late.friend_seal();
    assert_eq!(seal.digest, digest(&seal.text.unwrap()));
}

#[test]
fn a_rewritten_letter_stops_the_game_and_accuses_nobody() {
    let rewrites: [fn(&mut Value); 4] = [
        |letter| letter["moves"][0] = json!("J10"),
        |letter| letter["seal"] = json!(digest("another fleet")),
        |letter| letter["setup"] = json!("salvo"),
        |letter| letter["resigned"] = json!(0),
    ];
    for rewrite in rewrites {
        let (mut cheat, mut honest) = battle(pond(), 14);
        play_round(&mut cheat, &mut honest);
        play_round(&mut cheat, &mut honest);
        honest.hear(&cheat.altered(rewrite));
        cheat.hear(&honest.letter());
        for device in [&honest, &cheat] {
            assert_eq!(device.game().stage(), OnlineStage::Stopped(Stop::Forked));
            assert_eq!(device.game().verdict(), None);
        }
    }
}

#[test]
fn a_resignation_cannot_be_taken_back_once_it_has_drawn_the_reveal() {
    let (cheat, mut honest) = battle(pond(), 15);
    honest.hear(&cheat.altered(|letter| letter["resigned"] = json!(0)));
    let outcome = honest.game().outcome().unwrap();
    for resigned in [json!(null), json!(0), json!(50)] {
        honest.hear(&cheat.altered(|letter| {
            (letter["resigned"], letter["moves"]) = (resigned, json!(["A1"]));
        }));
        assert_eq!(honest.game().outcome(), Some(outcome));
    }
}

#[test]
fn an_unreadable_letter_is_named_and_costs_nothing() {
    let (mut friend, mut honest) = battle(pond(), 16);
    play_round(&mut friend, &mut honest);
    let damaged = [
        friend.signed(String::new()),
        friend.signed("[".repeat(5_000)),
        friend.signed(honest.post().letter),
        friend.altered(|letter| letter["seen"] = json!(-1)),
        friend.altered(|letter| letter["name"] = json!("x".repeat(41))),
        friend.altered(|letter| letter["moves"] = json!(vec!["A1"; 5_000])),
    ];
    let newer = (friend.signed(r#"{"version":3}"#.into()), Unreadable::Newer);
    let damaged = damaged.map(|news| (news, Unreadable::Damaged));
    for (news, why) in damaged.into_iter().chain([newer]) {
        let before = honest.clone();
        honest.hear(&news);
        assert_eq!(honest.game().unreadable(), Some(why));
        honest.hear(&friend.letter());
        assert_eq!(honest.games, before.games);
    }
    play_out(&mut friend, &mut honest);
}

#[test]
fn a_remark_or_a_field_from_a_later_release_costs_no_move() {
    let (mut friend, mut honest) = battle(pond(), 19);
    friend.take_turn();
    honest.hear(&friend.altered(|it| (it["emote"], it["flag"]) = (json!([1, "ahoy"]), json!(1))));
    assert!(honest.game().is_my_move() && honest.game().friend_emote().is_none());
}

#[test]
fn no_value_in_any_field_causes_a_panic_or_spoils_the_save() {
    let values = json!([
        null,
        true,
        0,
        1,
        u64::MAX,
        "",
        "two",
        "left",
        "A1:A1 é",
        "00".repeat(16),
        "00".repeat(32),
        [],
        [""],
        ["A1 sunk boat", "A1", "é"],
        [u32::MAX, u32::MAX],
        [u32::MAX, "hello"],
        "sea=5x5 fleet=carrier*12",
    ]);
    let mut host = Device::hosting(pond(), 17);
    let mut guest = host.guest(18);
    while host.game().is_in_progress() {
        for (reader, writer) in [(&host, &guest), (&guest, &host)] {
            let letter: Value = serde_json::from_str(&writer.post().letter).unwrap();
            for field in letter.as_object().unwrap().keys() {
                for value in values.as_array().unwrap() {
                    let mut reader = reader.clone();
                    reader.hear(&writer.altered(|letter| letter[field] = value.clone()));
                    reader.take_turn();
                    let stage = reader.game().stage();
                    reader.restart();
                    assert_eq!(reader.game().stage(), stage, "{field}: {value}");
                }
            }
        }
        (0..10).for_each(|_| play_round(&mut host, &mut guest));
    }
}

fn armed_pond() -> Setup {
    pond().armed(Arming::EVEN)
}

/// The honest player's verdict, when this call is answered so and the game then ends.
fn verdict_on(call: impl Fn(&Fleet) -> Launch, lie: impl Fn(Launch) -> String) -> Option<Fairness> {
    let (mut honest, mut cheat) = battle(armed_pond(), 9);
    let launch = call(cheat.game().fleet().unwrap());
    let lie = |letter: &mut Value| letter["moves"][0] = json!(format!("{launch}={}", lie(launch)));
    honest.play(OnlineMove::Call(launch.into()));
    cheat.hear(&honest.letter());
    honest.hear(&cheat.altered(lie));
    if honest.game().verdict().is_none() {
        honest.play(OnlineMove::Resign);
        cheat.hear(&honest.letter());
        honest.hear(&cheat.altered(lie));
    }
    let Some(Fairness::False(lie)) = honest.game().verdict() else {
        return honest.game().verdict();
    };
    assert_lie(&mut honest, lie);
    Some(Fairness::False(lie))
}

#[test]
fn a_false_answer_to_a_sonar_or_a_torpedo_is_caught() {
    let sea = pond().sea;
    let at_a_ship = |weapon| {
        move |fleet: &Fleet| {
            Launch::at(
                weapon,
                fleet.cells().iter().next().unwrap(),
                Heading::Right,
                sea,
            )
        }
    };
    let (sonar, torpedo) = (at_a_ship(Weapon::Sonar), at_a_ship(Weapon::Torpedo));
    let all_misses = |launch: Launch| {
        Vec::from_iter(launch.course(sea).iter().map(|it| format!("{it} miss"))).join(",")
    };
    assert_eq!(
        verdict_on(sonar, |_| "contact".into()),
        Some(Fairness::Verified)
    );
    assert!(matches!(
        verdict_on(sonar, |_| "clear".into()),
        Some(Fairness::False(Lie::FalseAnswer {
            truth: Statement::Ping(_, Ping::Contact),
            ..
        }))
    ));
    assert!(matches!(
        verdict_on(torpedo, all_misses),
        Some(Fairness::False(Lie::FalseAnswer {
            said: Statement::Shot(Shot {
                answer: Answer::Miss,
                ..
            }),
            ..
        }))
    ));
    let illegal = Some(Fairness::False(Lie::Foul(Foul::IllegalAnswer)));
    assert_eq!(
        verdict_on(torpedo, |it| format!("{} miss", it.origin())),
        illegal
    );
    assert_eq!(verdict_on(torpedo, |_| "clear".into()), illegal);
    assert_eq!(verdict_on(sonar, all_misses), illegal);
}

#[test]
fn a_weapon_that_was_never_given_is_an_illegal_call() {
    let (cheat, mut honest) = battle(pond(), 1);
    honest.hear(&cheat.altered(|letter| letter["moves"] = json!(["strike C3"])));
    assert_lie(&mut honest, Lie::Foul(Foul::IllegalCall));
}

#[test]
fn only_a_game_with_weapons_asks_an_older_page_to_update() {
    for (setup, head) in [
        (pond(), r#"{"version":1,"#),
        (armed_pond(), r#"{"version":2,"#),
    ] {
        let host = Device::hosting(setup, 1);
        assert!(host.post().letter.starts_with(head));
        assert!(format::write(&host.games).starts_with(head));
    }
}
