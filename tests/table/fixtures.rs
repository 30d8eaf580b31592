//! What a release stored must open whole in every later one. The fixtures never change.

use battleship::{
    ai::Level,
    rules::{Ending, Side},
    table::{
        Action, Friends, Language, Opponent, Phase, Route, Settings, Theme,
        history::{Entry, History, backup},
        store::{self, Save},
    },
};

use crate::tab::{GAME_KEY, Storage, Tab, cell};

fn fixture(name: &str) -> String {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().trim_end().into()
}

fn opened(key: &str, text: &str) -> Tab {
    let tab = Tab::open(&Storage::holding(key, text), 0);
    assert_eq!(tab.state.notices, []);
    tab
}

fn settings_v1() -> Settings {
    Settings {
        rules: "apart again".parse().unwrap(),
        level: None,
        friends: Friends {
            names: ["Åse".into(), "Bo".into()],
            face_up: true,
        },
        theme: Some(Theme::Light),
        language: Some(Language::Danish),
        sound: false,
        aim_first: false,
        instant: true,
        shortcuts: false,
        admiral_learns: false,
    }
}

fn finished_game_v1() -> Entry {
    store::read(&fixture("finished-game-v1.json")).unwrap()
}

#[test]
fn game_v1() {
    let (placing, battle) = (
        fixture("game-v1-placing.json"),
        fixture("game-v1-battle.json"),
    );
    let tab = opened(GAME_KEY, &placing);
    assert_eq!(
        (tab.state.phase(), tab.sitting().seat),
        (Phase::Handover, Side::Two)
    );
    assert_eq!(store::write(&Save::of(tab.sitting())), placing);

    let tab = opened(GAME_KEY, &battle);
    assert_eq!(
        (tab.state.phase(), tab.state.shots_drawn()),
        (Phase::Aiming, 9)
    );
    assert_eq!(
        tab.sitting().battle().unwrap().aimed,
        [cell("E8"), cell("G8")]
    );
    assert_eq!(store::write(&Save::of(tab.sitting())), battle);
}

#[test]
fn settings_and_last_fleet_v1() {
    assert_eq!(
        opened("battleship.settings", &fixture("settings-v1.json"))
            .state
            .settings,
        settings_v1()
    );
    let last = opened("battleship.last-fleet", &fixture("last-fleet-v1.json"))
        .state
        .last_fleet;
    assert_eq!(last, "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9".parse().ok());
}

#[test]
fn finished_game_v1_keeps_its_key_and_its_seal() {
    let entry = finished_game_v1();
    assert_eq!(
        (&entry.opponent, entry.assisted, entry.ended),
        (&Opponent::Computer(Level::Captain), true, 1_790_000_000_000)
    );
    assert_eq!(entry.replay().unwrap().view(Side::One).shots().len(), 18);
    // Both were worked out apart from this code. A new key would double a re-imported game.
    assert_eq!(entry.stored().key, "bf63edc01a7f6bc349193c8a");
    assert_eq!(
        entry.seal().unwrap().digest,
        "4f8c86a8f9d1a784229402e087758d04f7e11508b29dff1bfbcc2505cf0d9548"
    );
}

#[test]
fn link_v1() {
    let mut tab = Tab::open(&Storage::default(), 0);
    tab.act(Action::Go(Route::parse(&fixture("link-v1.txt"))));
    assert_eq!(*tab.state.review.unwrap().entry, finished_game_v1());
}

#[test]
fn backup_v1() {
    let (games, settings) = backup::read(fixture("backup-v1.json").as_bytes()).unwrap();
    assert_eq!(
        (&games[0], settings),
        (&finished_game_v1().stored(), settings_v1())
    );
    let friends = History::read(games).rows.pop().unwrap();
    assert_eq!(
        (
            friends.outcome.winner,
            friends.outcome.ending,
            friends.shots
        ),
        (Side::One, Ending::Resigned, [1, 1])
    );
}

#[test]
fn unfiled_v1() {
    let tab = opened("battleship.unfiled", &fixture("unfiled-v1.json"));
    assert_eq!(*tab.state.unfiled, [finished_game_v1()]);
}

#[test]
fn habits_v1() {
    let memory = fixture("memory-v1.json");
    let tab = opened(
        "battleship.habits",
        &memory.replacen('{', "{\"version\":1,", 1),
    );
    assert!(tab.state.memory.games() > 0);
    assert_eq!(*tab.state.memory, serde_json::from_str(&memory).unwrap());
}
