//! Weapons at the tables, and in all that is stored or sent.

use crate::{
    challenges::{answer, hider, hunt, open, person, sent, shown},
    tab::{GAME_KEY, Storage, Tab, cell},
    wording::text,
};
use battleship::{
    ai::Level,
    app::{
        format::{self, Format},
        record::{Entry, link},
        state::{Action, KeyValueStore, News, Route},
        table::{Move, Phase, Refusal, Target, call},
    },
    rules::{
        Side,
        general::{Arsenal, CallError, Ping, Stroke, Weapon},
    },
};

/// Two friends face up, so that the test makes both sides' calls.
fn table(rules: &str, calls: &str) -> Tab {
    let fleet = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9";
    let save = serde_json::json!({
        "version": 3, "opponent": {"friend": {"names": ["Ada", "Bo"], "face_up": true}}, "seed": "2a", "salt": "ab",
        "stage": {"battle": {
            "record": {"rules": rules, "fleets": [fleet, fleet], "starter": "one", "calls": calls},
            "aimed": [], "assisted": false,
        }},
    });
    Tab::open(&Storage::holding(GAME_KEY, &save.to_string()), 0)
}

fn aim(tab: &mut Tab, target: Target) {
    tab.make(Move::Target(target));
}

fn tap(tab: &mut Tab, name: &str) -> String {
    aim(
        tab,
        Target::Pick {
            cell: cell(name),
            by_touch: false,
        },
    );
    tab.battle().armoury().unwrap().launch.unwrap().to_string()
}

#[test]
fn a_torpedo_comes_from_the_nearest_edge_and_turns_when_its_cell_is_tapped_again() {
    let mut tab = table("armed land=H1", "");
    aim(&mut tab, Target::TakeUp(Weapon::Torpedo));
    aim(&mut tab, Target::Fire);
    assert_eq!(tab.refusal(), Some(Refusal::NotSighted));
    for (name, launch) in [
        ("B5", "A5:J5"),
        ("I5", "J5:A5"),
        ("H2", "A2:J2"),
        ("E9", "E10:E1"),
        ("E9", "J9:A9"),
        ("E9", "E1:E10"),
    ] {
        assert_eq!(tap(&mut tab, name), format!("torpedo {launch}"));
    }
    let marks = tab.battle().waters(Side::Two).marks;
    assert!(marks.row(4).all(|(_, mark)| mark.reached) && !marks[cell("D1")].reached);
    aim(&mut tab, Target::Fire);
    assert_eq!(tab.state.shots_drawn(), 3);
    let Some(News::Launch(Side::One, launched)) = tab.news().last() else {
        panic!("no news of it");
    };
    assert_eq!(
        text("en").stroke(launched.stroke()).plain(),
        "Torpedo from E-1: hit on the battleship at E-3"
    );
}

#[test]
fn a_weapon_is_typed_by_its_name_in_the_page_or_its_own_word() {
    let english = text("en");
    for (typed, made) in [
        ("Air Strike e-5", Ok("strike E5")),
        ("strike 5E", Ok("strike E5")),
        ("SONAR, j10", Ok("sonar J10")),
        ("torpedo E10:E1", Ok("torpedo E10:E1")),
        ("torpedo c4 f4", Ok("torpedo A4:J4")),
        ("torpedo c4", Err(CallError::NoLine.into())),
        ("torpedo c4 d5", Err(CallError::NoLine.into())),
        ("sonar c4 d5", Err(Refusal::OneCentre)),
    ] {
        let mut tab = table("armed", "");
        aim(
            &mut tab,
            call::target(typed, "and", |it| english.weapon(it).plain()),
        );
        let call = tab.exchange().turns().last().map(|it| it.call.to_string());
        assert_eq!(
            call.ok_or_else(|| tab.refusal().unwrap()),
            made.map(String::from),
            "{typed}"
        );
    }
}

#[test]
fn a_sonar_is_drawn_though_it_fires_nothing_and_survives_a_reload() {
    let mut tab = table("armed", "");
    tab.type_in("sonar H2");
    assert!(tab.is_in(Phase::Waiting));
    let marks = tab.reloaded().battle().waters(Side::Two).marks;
    assert_eq!(marks[cell("H2")].ping, Some(Ping::Clear));
    assert!(marks[cell("I3")].known_water);
    assert_eq!(tab.state.shots_drawn(), 0);
}

#[test]
fn a_player_is_warned_of_a_weapon_in_danger_and_told_when_it_goes_down() {
    let sonar = Arsenal::from_iter([Weapon::Sonar]);
    let battle = table("armed", "A9").battle();
    assert_eq!(battle.armoury().unwrap().endangered, sonar);
    assert!(
        table("armed", "A9,sonar A1,J1")
            .battle()
            .armoury()
            .unwrap()
            .endangered
            .is_empty()
    );
    let mut tab = table("armed", "A9,J1,B9");
    assert_eq!(
        [
            tab.battle().just_lost(Side::Two),
            tab.battle().armoury().unwrap().lost
        ],
        [sonar; 2]
    );
    aim(&mut tab, Target::TakeUp(Weapon::Sonar));
    assert_eq!(
        tab.refusal(),
        Some(CallError::NoWeapon(Weapon::Sonar).into())
    );
    assert_eq!(table("armed=1,0", "J1").battle().armoury(), None);
}

fn armed_game(sets: &str) -> (Tab, Entry) {
    let mut tab = Tab::in_battle(
        &format!("{sets} sea=6x6 fleet=cruiser,destroyer*2"),
        Level::Captain,
        5,
    );
    for call in ["sonar B2", "torpedo F6:F1", "strike C4"] {
        tab.type_in(call);
        tab.wait();
    }
    let entry = tab.play_out();
    (tab, entry)
}

#[test]
fn the_history_and_a_link_hold_weapons_and_only_an_even_game_is_rated() {
    for (sets, is_rated) in [("armed", true), ("armed=3,1", false)] {
        let (tab, entry) = armed_game(sets);
        assert!(entry.stored().text.contains("torpedo F6:F1") && entry.version() == 4);
        assert_eq!(format::read(&entry.stored().text).as_ref(), Ok(&entry));
        assert_eq!(
            link::decode(&link::encode(&entry).unwrap()).as_ref(),
            Ok(&entry)
        );
        assert_eq!(tab.state.career.awaits(&entry.stored().key), is_rated);
        let reloaded = tab.reloaded().state;
        assert_eq!(
            (reloaded.career, reloaded.notices),
            (tab.state.career, Vec::new())
        );
        for key in ["battleship.last-fleet", "battleship.habits"] {
            assert!(!tab.storage.get(key).unwrap_or_default().contains("armed"));
        }
    }
}

#[test]
fn in_a_duel_each_keeps_their_own_sets_and_loses_none() {
    let (mut ada, mut bo) = (hider("Ada", "armed=1,3", 1), person("Bo", 2));
    let code = sent(&ada);
    open(&mut bo, &code);
    assert_eq!(shown(&bo).armoury.unwrap().arsenal, Arsenal::of_sets(3));
    for call in ["sonar E5", "sonar B2", "torpedo A3:J3", "strike H8"] {
        bo.type_in(call);
    }
    bo = bo.reloaded();
    assert_eq!(shown(&bo).hunt.stroke_count(), 4);
    hunt(&mut bo, &code, 0);
    let turns = shown(&bo).hunt.stroke_count();
    let reply = answer(&mut bo);
    assert!(reply.len() <= 320);
    hunt(&mut ada, &reply, 60);
    assert_eq!(shown(&ada).armoury.unwrap().arsenal, Arsenal::of_sets(1));
    assert_eq!(shown(&ada).standings[0].turns, turns);
    assert_eq!(shown(&ada).incoming.unwrap().hunt.uses().len(), 4);
}

#[test]
fn salvo_sets_weapons_aside_and_the_adviser_has_none() {
    let mut tab = Tab::choosing("armed=2,0", 0);
    tab.configure(|settings| settings.choices.choose_salvo(true));
    assert_eq!(tab.state.settings.choices.setup(0).to_string(), "salvo");
    tab.configure(|settings| settings.choices.choose_salvo(false));
    assert_eq!(
        tab.reloaded().state.settings.choices.setup(0).to_string(),
        "armed=2,0"
    );
    tab.act(Action::Go(Route::Adviser));
    assert_eq!(tab.state.setup_in_view().unwrap().to_string(), "");
}

#[test]
fn a_strike_that_sinks_one_ship_still_tells_of_a_hit_on_its_twin() {
    let shots = [
        "B3 hit destroyer",
        "C2 miss",
        "C3 sunk destroyer",
        "C4 hit destroyer",
    ]
    .map(|it| it.parse().unwrap());
    let stroke = Stroke {
        launch: "strike C3".parse().ok(),
        shots: &shots,
        ping: None,
    };
    assert_eq!(
        text("en").stroke(stroke).plain(),
        "Air strike at C-3: sank the destroyer at C-3; hit on the destroyer at C-4"
    );
}

#[test]
fn a_handicap_is_spelled_out_before_the_first_shot() {
    let hint = |rules| text("en").aiming_hint(&table(rules, "").battle()).plain();
    assert!(hint("armed=2,0").starts_with("Sets of weapons: Ada – 2, Bo – 0."));
    assert_eq!(hint("armed"), hint(""));
}
