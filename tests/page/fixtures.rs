//! What a release stored must open whole in every later one. The fixtures never change.

use crate::{
    backups,
    tab::{GAME_KEY, Storage, Tab, cell, history},
};
use battleship::{
    ai::Level,
    app::{
        format,
        record::{Entry, Friends, Opponent, link},
        screens::review::Source,
        settings::{Choices, OpponentChoice, Settings, Theme},
        state::{Action, HistoryAction, Route, Screen},
        table::{Phase, local::Save},
    },
    rules::{
        Ending, Side,
        general::{Hunt, Preset, Setup},
    },
};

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
        choices: Choices {
            rules: "apart again".parse().unwrap(),
            opponent: OpponentChoice::Friend,
            friends: Friends {
                names: ["Åse".into(), "Bo".into()],
                face_up: true,
            },
            ..Choices::default()
        },
        theme: Some(Theme::Light),
        language: "da".parse().ok(),
        sound: false,
        aim_first: false,
        instant: true,
        shortcuts: false,
        admiral_learns: false,
        ..Settings::default()
    }
}

fn finished_game(version: u64) -> Entry {
    format::read(&fixture(&format!("finished-game-v{version}.json"))).unwrap()
}

#[test]
fn game_v1() {
    let (placing, battle) = (
        fixture("game-v1-placing.json"),
        fixture("game-v1-battle.json"),
    );
    let tab = opened(GAME_KEY, &placing);
    assert_eq!(
        (tab.state.phase(), tab.game().seat()),
        (Some(Phase::Handover), Side::Two)
    );
    assert_eq!(format::write(&Save::of(tab.game())), placing);

    let tab = opened(GAME_KEY, &battle);
    assert_eq!(
        (tab.state.phase(), tab.state.shots_drawn()),
        (Some(Phase::Aiming), 9)
    );
    assert_eq!(tab.battle().aimed, [cell("E8"), cell("G8")]);
    assert_eq!(format::write(&Save::of(tab.game())), battle);
}

#[test]
fn game_v2() {
    let text = fixture("game-v2.json");
    let tab = opened(GAME_KEY, &text);
    assert_eq!(tab.game().setup(), finished_game(2).record.setup());
    assert_eq!(
        (tab.state.phase(), tab.state.shots_drawn()),
        (Some(Phase::Aiming), 2)
    );
    assert_eq!(format::write(&Save::of(tab.game())), text);
}

#[test]
fn settings_v1_and_last_fleets() {
    let tab = opened("battleship.settings", &fixture("settings-v1.json"));
    assert_eq!(tab.state.settings, settings_v1());
    let last = |version: u64, setup| {
        let text = fixture(&format!("last-fleet-v{version}.json"));
        let fleet = opened("battleship.last-fleet", &text)
            .state
            .last_fleets
            .get(setup);
        fleet.unwrap().to_string()
    };
    for version in [1, 2] {
        assert_eq!(
            last(version, Setup::CLASSIC),
            "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9"
        );
    }
    assert_eq!(last(2, Preset::Pond.setup(0)), "A1:A3 C1:C2 E5:F5");
}

#[test]
fn finished_games_keep_their_keys_and_their_seals() {
    let entry = finished_game(1);
    assert_eq!(
        (&entry.opponent, entry.assisted, entry.ended),
        (&Opponent::Computer(Level::Captain), true, 1_790_000_000_000)
    );
    assert_eq!(
        entry.record.replay().unwrap().view(Side::One).shots().len(),
        18
    );
    // These were worked out apart from this code. A new key would double a re-imported game.
    assert_eq!(entry.stored().key, "bf63edc01a7f6bc349193c8a");
    assert_eq!(
        entry.seal().unwrap().digest,
        "4f8c86a8f9d1a784229402e087758d04f7e11508b29dff1bfbcc2505cf0d9548"
    );
    assert_eq!(finished_game(2).stored().key, "cfeae2bb518804e9f0a1efe3");
}

#[test]
fn finished_games_v3_open_in_the_review_with_or_without_the_friends_fleet() {
    for (name, fleets) in [("finished-game-v3", 2), ("finished-game-v3-one-sided", 1)] {
        let text = fixture(&format!("{name}.json"));
        let entry: Entry = format::read(&text).unwrap();
        assert_eq!(entry.stored().text, text);
        let known = Side::ALL
            .into_iter()
            .filter_map(|side| entry.record.fleet(side));
        assert_eq!(known.count(), fleets);
        assert_eq!(history([entry.stored()]).rows.len(), 1);

        let mut tab = opened(
            "battleship.unfiled",
            &format!(r#"{{"version":3,"games":[{text}]}}"#),
        );
        let key = entry.stored().key;
        tab.act(Action::Go(Route::Review(Source::Filed(key.clone()))));
        tab.act(Action::History(HistoryAction::Fetched(key, None)));
        tab.wait();
        assert_eq!(*tab.reviewed_game(), entry);
    }
}

#[test]
fn links() {
    for version in [1, 2] {
        let mut tab = Tab::open(&Storage::default(), 0);
        tab.act(Action::Go(Route::parse(&fixture(&format!(
            "link-v{version}.txt"
        )))));
        assert_eq!(*tab.reviewed_game(), finished_game(version));
    }
}

#[test]
fn backup_v1_gives_the_very_texts_that_its_history_holds() {
    let text = fixture("backup-v1.json");
    let (games, profile) = backups::read(&text).unwrap();
    assert_eq!(
        (&games[0], profile.settings),
        (&finished_game(1).stored(), settings_v1())
    );
    assert!(games.iter().all(|game| text.contains(&game.text)));
    let friends = history(games).rows.pop().unwrap();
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
fn unfiled_games() {
    for version in [1, 2] {
        let tab = opened(
            "battleship.unfiled",
            &fixture(&format!("unfiled-v{version}.json")),
        );
        assert_eq!(tab.state.unfiled.games, [finished_game(version)]);
    }
}

#[test]
fn habits() {
    let memory = fixture("memory-v1.json");
    let tab = opened(
        "battleship.habits",
        &memory.replacen('{', "{\"version\":1,", 1),
    );
    assert!(tab.state.habits.games() > 0);
    assert_eq!(tab.state.habits, serde_json::from_str(&memory).unwrap());
    let text = fixture("habits-v2.json");
    assert_eq!(
        format::write(&opened("battleship.habits", &text).state.habits),
        text
    );
}

#[test]
fn adviser_v1() {
    let mut tab = opened("battleship.adviser", &fixture("adviser-v1.json"));
    tab.configure(|settings| settings.choices.choose_salvo(true));
    tab.act(Action::Go(Route::Adviser));
    let Screen::Adviser(adviser) = &tab.state.screen else {
        panic!("{:?}", tab.state.screen);
    };
    assert_eq!((tab.state.shots_drawn(), adviser.board.salvo), (2, 4));
    assert_eq!(adviser.advised(), [cell("C3"), cell("H8")]);
}

#[test]
fn career_v1() {
    let text = fixture("career-v1.json");
    let career = opened("battleship.career", &text).state.career;
    assert_eq!(career.ranking(u64::MAX).form, Some(24.5 / 21.3));
    assert!(
        career.awaits("0123456789abcdef01234567")
            && career.is_fewest_shots("76543210fedcba9876543210")
    );
    assert_eq!(career.mistakes.waiting()[0].answer, cell("D5"));
    assert_eq!(format::write(&career), text);
}

#[test]
fn daily_v1() {
    let text = fixture("daily-v1.json");
    let mut tab = opened("battleship.daily", &text);
    tab.act(Action::Go(Route::Daily(None)));
    assert_eq!(
        (
            tab.state.shots_drawn(),
            tab.state.games.dailies.streak(tab.clock)
        ),
        (2, 1)
    );
    assert_eq!(format::write(&tab.state.games.dailies), text);
}

#[test]
fn a_game_with_weapons_opens_from_each_of_its_formats() {
    let entry = finished_game(4);
    assert_eq!(entry.stored().text, fixture("finished-game-v4.json"));
    let exchange = entry.record.replay().unwrap();
    assert_eq!(
        Side::ALL.map(|side| exchange.view(side).uses().len()),
        [3, 3]
    );
    assert_eq!(link::decode(&fixture("link-v3.txt")).as_ref(), Ok(&entry));
    assert_eq!(
        opened(GAME_KEY, &fixture("game-v3.json"))
            .game()
            .entry()
            .as_ref(),
        Some(&entry)
    );
    let career = opened("battleship.career", &fixture("career-v2.json"))
        .state
        .career;
    assert_eq!(career.hunt_due(), Some(&Hunt::of(&exchange, Side::One)));
    assert_eq!(
        opened("battleship.unfiled", &fixture("unfiled-v4.json"))
            .state
            .unfiled
            .games,
        [entry]
    );
    let online = opened("battleship.online", &fixture("online-games-v2.json"))
        .state
        .games
        .online;
    let turns = online
        .all()
        .next()
        .unwrap()
        .seat()
        .unwrap()
        .exchange()
        .turns();
    assert_eq!(
        Vec::from_iter(turns.map(|it| it.call.to_string())),
        ["sonar C3", "torpedo A2:F2"]
    );
}
