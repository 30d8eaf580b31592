use crate::tab::{GAME_KEY, Storage, Tab, cell, setups};
use battleship::{
    ai::Level,
    app::{
        format::{LoadError, Subject},
        settings::OpponentChoice::Computer,
        state::{Action, Dialog, HistoryAction, KeyValueStore, Notice, Question, Route},
        table::{Move, Phase, local::Save, placing::PlacingMove},
    },
    rules::Side,
};

const ASIDE: &str = "battleship.game.aside.1";

#[test]
fn a_reload_at_any_moment_resumes_the_same_game() {
    for (seed, setup) in (0..).zip(setups()) {
        let mut tab = Tab::placing(&setup, Computer(Level::Captain), seed);
        let check = |tab: &Tab| {
            let copy = Storage::holding(GAME_KEY, &tab.storage.get(GAME_KEY).unwrap());
            let reloaded = Tab::open(&copy, 0);
            assert_eq!(reloaded.game().exchange(), tab.game().exchange());
            assert!(tab.game().is_finished() || Save::of(reloaded.game()) == Save::of(tab.game()));
            assert!(tab.game().is_finished() || reloaded.state.job() == tab.state.job());
        };
        tab.make(Move::Place(PlacingMove::Shuffle));
        check(&tab);
        tab.make(Move::Start);
        while !tab.is_in(Phase::Over) {
            if !tab.tick() {
                tab.fire();
            }
            check(&tab);
        }
    }
}

#[test]
fn classic_games_keep_writing_version_1() {
    for (setup, version) in [("salvo apart", 1), ("sea=6x6 fleet=cruiser", 2)] {
        let mut tab = Tab::in_battle(setup, Level::Admiral, 1);
        tab.play_out();
        for part in ["game", "unfiled", "habits", "last-fleet"] {
            let text = tab.storage.get(&format!("battleship.{part}")).unwrap();
            assert!(
                text.starts_with(&format!("{{\"version\":{version},")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_half_aimed_salvo_survives_a_reload() {
    let mut tab = Tab::in_battle("salvo", Level::Cadet, 1);
    tab.type_in("j1 j2");
    assert_eq!(tab.reloaded().battle().aimed, [cell("J1"), cell("J2")]);
}

#[test]
fn a_finished_game_is_filed_again_until_it_is_known_to_have_arrived() {
    let mut tab = Tab::in_battle("salvo", Level::Cadet, 1);
    let stored = [tab.play_out().stored()];
    tab.act(Action::Move(Move::Rematch));
    tab.act(Action::Notify(Notice::NotFiled));
    assert!(tab.filed() == stored && tab.reloaded().filed() == stored);
    assert_eq!(tab.state.notices, [Notice::NotFiled]);
    tab.act(Action::History(HistoryAction::Filed(vec![
        stored[0].key.clone(),
    ])));
    assert!(tab.reloaded().filed().is_empty() && tab.state.notices.is_empty());
}

#[test]
fn unreadable_saves_are_named_and_kept_aside_until_everything_is_deleted() {
    let storage = Storage::holding("another app.aside.1", "theirs");
    let impossible = r#"{"version":2,"opponent":{"computer":"cadet"},"seed":"1","salt":"1","stage":{"placing":{"rules":"apart sea=5x5","draft":"- - - - -"}}}"#;
    let saves = [
        ("{\"version\":1,", LoadError::CutShort),
        ("?", LoadError::Garbled { line: 1 }),
        ("{\"version\":4}", LoadError::Newer(4)),
        ("{\"version\":1}", LoadError::Field("stage".into())),
        (
            impossible,
            battleship::rules::general::SetupError::NoFleetFits.into(),
        ),
    ];
    for (text, cause) in saves.clone() {
        storage.set(GAME_KEY, Some(text));
        Tab::open(&storage.clone(), 0);
        storage.set(GAME_KEY, Some(text));
        let mut tab = Tab::open(&storage, 0);
        assert_eq!(
            tab.state.notices,
            [Notice::Unreadable(Subject::SavedGame, cause)]
        );
        tab.act(Action::Play);
        assert!(tab.reloaded().is_in(Phase::Placing));
    }
    let aside = || {
        let keys = storage
            .keys()
            .into_iter()
            .filter(|key| key.contains("aside"));
        keys.filter_map(|key| storage.get(&key)).collect::<Vec<_>>()
    };
    assert_eq!(aside()[1..], saves.map(|(text, _)| text));
    Tab::open(&storage, 0).say_yes_to(Question::DeleteEverything);
    assert_eq!(aside(), ["theirs"]);
}

#[test]
fn an_unreadable_save_is_not_overwritten_until_it_has_a_copy() {
    let storage = Storage::holding(GAME_KEY, "damaged");
    storage.full.set(true);
    let mut tab = Tab::open(&storage, 0);
    tab.act(Action::Play);
    assert_eq!(
        (storage.get(GAME_KEY).as_deref(), storage.get(ASIDE)),
        (Some("damaged"), None)
    );
    storage.full.set(false);
    tab.start();
    assert_eq!(storage.get(ASIDE).as_deref(), Some("damaged"));
    assert_eq!(tab.reloaded().exchange(), tab.exchange());
}

#[test]
fn with_storage_full_play_goes_on_and_saving_resumes_when_it_can() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.storage.full.set(true);
    tab.fire();
    tab.wait();
    assert_eq!(
        (tab.shots_by(Side::One), &tab.state.notices[..]),
        (1, &[Notice::NotSaving][..])
    );
    tab.storage.full.set(false);
    tab.fire();
    assert_eq!(
        (tab.reloaded().shots_by(Side::One), tab.state.notices.len()),
        (2, 0)
    );
}

#[test]
fn a_game_is_saved_again_after_the_storage_is_cleared() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.storage.items.borrow_mut().clear();
    tab.act(Action::Close);
    assert_eq!(tab.reloaded().exchange(), tab.exchange());
}

#[test]
fn two_tabs_only_ever_add_to_one_game() {
    for seed in 0..10 {
        let first = Tab::in_battle("", Level::Captain, seed);
        let mut tabs = [first.reloaded(), first];
        let mut calls = Vec::new();
        while !tabs[0].reloaded().is_in(Phase::Over) {
            // Neither tab hears of the other's moves before it acts.
            let tab = &mut tabs[tabs[0].dice.below(2)];
            if !tab.tick() && !tab.game().is_finished() {
                tab.fire();
            }
            let reloaded = tab.reloaded();
            let stored: Vec<_> = reloaded
                .exchange()
                .turns()
                .map(|it| it.call.cells().to_vec())
                .collect();
            assert!(stored.starts_with(&calls));
            calls = stored;
        }
    }
}

#[test]
fn a_question_about_one_game_is_never_answered_for_another() {
    let new_battle: fn(&mut Tab) = |other| {
        other.say_yes_to(Question::NewGame);
        other.start();
    };
    let mut placing = Tab::placing("", Computer(Level::Cadet), 1);
    placing.make(Move::Place(PlacingMove::Shuffle));
    let cases = [
        (Tab::in_battle("", Level::Cadet, 1), new_battle),
        (placing, Tab::start),
    ];
    for (mut tab, meanwhile) in cases {
        let mut other = Tab::open(&tab.storage, 9);
        tab.act(Action::Go(Route::Menu));
        tab.act(Action::Play);
        assert_eq!(tab.state.dialog, Some(Dialog::Ask(Question::NewGame)));
        meanwhile(&mut other);
        tab.act(Action::Confirm);
        assert_eq!(Save::of(other.reloaded().game()), Save::of(other.game()));
    }
}

#[test]
fn a_damaged_item_costs_a_list_no_other() {
    for (part, list, whole) in [
        (
            "online",
            "games",
            include_str!("../fixtures/online-games-v1.json"),
        ),
        ("daily", "days", include_str!("../fixtures/daily-v1.json")),
        (
            "unfiled",
            "games",
            include_str!("../fixtures/unfiled-v2.json"),
        ),
        (
            "habits",
            "games",
            include_str!("../fixtures/habits-v2.json"),
        ),
        (
            "adviser",
            "boards",
            include_str!("../fixtures/adviser-v1.json"),
        ),
        (
            "last-fleet",
            "fleets",
            include_str!("../fixtures/last-fleet-v2.json"),
        ),
    ] {
        let key = format!("battleship.{part}");
        let mut damaged: serde_json::Value = serde_json::from_str(whole).unwrap();
        damaged[list].as_array_mut().unwrap().insert(0, 7.into());
        let storage = Storage::holding(&key, &damaged.to_string());
        let tab = Tab::open(&storage, 0);
        assert!(
            matches!(tab.state.notices[..], [Notice::Salvaged(..)]),
            "{part}"
        );
        assert_eq!(
            storage.get(&format!("{key}.aside.1")),
            Some(damaged.to_string())
        );
        let expected = Tab::open(&Storage::holding(&key, whole), 0).state;
        assert_eq!(Tab::open(&storage, 0).state, expected, "{part}");
    }
}
