//! Mutated and random input gives an error or a sound result, and never a panic.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use sha2::{Digest, Sha256};

use crate::{
    backups::{self, backup_of},
    challenge_links, challenges, daily, puzzles,
    tab::{Storage, Tab, cell, entries, history},
    wording::text,
};
use battleship::{
    ai::Level,
    app::{
        format,
        progress::backup::Profile,
        record::{Entry, challenge::link::ChallengeLink, link},
        screens::{
            adviser::{AdviserAction, Heard},
            practice::PracticeAction,
        },
        settings::OpponentChoice,
        solving::SolvingMove,
        state::{Action, ChallengeRoute, KeyValueStore, Notice, Route, Screen},
        table::{Move, Scene, Table, call},
    },
};

/// Runs `check` on mutations of the samples, and on random bytes.
fn mutations(samples: &[String], check: impl Fn(&[u8])) {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(b"0129AJKaz-:,\" {}[]".to_vec())
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4u8, byte), 1..4);
    let mutated = (prop::sample::select(samples.to_vec()), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (place, kind, byte) in edits {
            let at = place.index(bytes.len() + 1);
            match kind {
                0 => bytes.insert(at, byte),
                1 if byte < 32 => bytes.truncate(at),
                _ if at == bytes.len() => {}
                2 => drop(bytes.remove(at)),
                _ => bytes[at] = byte,
            }
        }
        bytes
    });
    let config = Config {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let input = prop_oneof![9 => mutated, 1 => prop::collection::vec(any::<u8>(), 0..64)];
    let outcome = TestRunner::new(config).run(&input, |bytes| {
        check(&bytes);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn typed_calls() {
    mutations(
        &["H-6".into(), "a - 9, 10j og ½ æ7 Ｂ２".into()],
        |bytes| {
            if let Ok(cells) = call::parse(&String::from_utf8_lossy(bytes), "og") {
                assert!(!cells.is_empty());
            }
        },
    );
}

#[test]
fn stored_puzzles() {
    let (shelf, english) = (include_str!("../fixtures/puzzles-v1.json"), text("en"));
    mutations(&[shelf.into()], |bytes| {
        let stored = String::from_utf8_lossy(bytes);
        let mut tab = Tab::open(&Storage::holding("battleship.puzzles", &stored), 0);
        let Some(route) = tab
            .state
            .shelf
            .under_way()
            .next()
            .map(|it| it.key().route())
        else {
            return;
        };
        tab.act(Action::Go(Route::Puzzles(route)));
        for chosen in [
            SolvingMove::Redo,
            SolvingMove::TakeTrialBack,
            SolvingMove::Hint,
        ] {
            puzzles::make(&mut tab, chosen);
            tab.wait();
            let view = tab.state.puzzle_in_play().unwrap().solving.view();
            assert!(view.puzzle.sea().cells().covers(view.marks.cells()));
            assert!(!english.grid_news(&view).plain().contains("puzzle."));
        }
    });
}

#[test]
fn everything_in_local_storage() {
    const SMALL: &str = "salvo sea=6x6 land=B2 fleet=cruiser,boat*2";
    let mut finished = Tab::in_battle(SMALL, Level::Admiral, 1);
    finished.play_out();
    finished.act(Action::Go(Route::Daily(None)));
    finished.type_in(
        &daily::on_screen(&finished)
            .solo
            .view()
            .untried()
            .iter()
            .next()
            .unwrap()
            .to_string(),
    );
    finished.act(Action::Go(Route::Adviser));
    for action in [
        AdviserAction::Pick(cell("A1")),
        AdviserAction::Hear(Heard::Hit),
    ] {
        finished.act(Action::Adviser(action));
    }
    let mut aiming = Tab::in_battle("salvo unnamed", Level::Captain, 2);
    aiming.fire();
    aiming.wait();
    aiming.type_in("j1");
    let mut friends = Tab::placing("apart", OpponentChoice::Friend, 3);
    friends.start();
    let (tabs, danish) = ([finished, aiming, friends], text("da"));
    assert_eq!(tabs[0].storage.keys().len(), 8);
    for key in tabs[0].storage.keys() {
        let samples: Vec<String> = tabs
            .iter()
            .filter_map(|tab| tab.storage.get(&key))
            .collect();
        mutations(&samples, |bytes| {
            let text = String::from_utf8_lossy(bytes);
            let storage = Storage::holding(&key, &text);
            if key != "battleship.settings" {
                let settings = tabs[0].storage.get("battleship.settings");
                storage.set("battleship.settings", settings.as_deref());
            }
            let mut tab = Tab::open(&storage, 0);
            if let [notice @ (Notice::Unreadable(..) | Notice::Salvaged(..))] =
                &tab.state.notices[..]
            {
                assert_eq!(
                    storage.get(&format!("{key}.aside.1")).as_deref(),
                    Some(&*text)
                );
                assert!(danish.notice(notice).plain().len() < 400);
            }
            // Whatever was loaded can be played on from.
            tab.act(Action::Go(Route::Daily(None)));
            tab.type_in("a1");
            tab.act(Action::Go(Route::Adviser));
            tab.act(Action::Adviser(AdviserAction::Undo));
            tab.act(Action::Play);
            tab.act(Action::Close);
            tab.act(Action::Go(Route::Game));
            tab.make(Move::Uncover);
            tab.start();
            tab.wait();
            assert_eq!(tab.state.screen, Screen::Table(Table::Local));
        });
    }
}

#[test]
fn stored_progress_is_rated_and_practised_whatever_it_holds() {
    let sample = include_str!("../fixtures/career-v1.json");
    let opened = std::cell::Cell::new(0);
    mutations(&[sample.into()], |bytes| {
        let mut tab = Tab::open(
            &Storage::holding("battleship.career", &String::from_utf8_lossy(bytes)),
            0,
        );
        // Rating is slow, so only some of those that open are taken through it.
        opened.set(opened.get() + usize::from(tab.state.notices.is_empty()));
        if tab.state.notices.is_empty()
            && opened.get().is_multiple_of(8)
            && !tab.state.career.mistakes.waiting().is_empty()
        {
            tab.act(Action::Go(Route::Practice));
            tab.act(Action::Practice(PracticeAction::Choose(cell("A1"))));
            tab.wait_for_ratings();
            assert_eq!(tab.state.career.hunt_due(), None);
            assert!((0.0..=1.0).contains(&tab.state.career.ranking(u64::MAX).way()));
        }
    });
    assert!(opened.get() > 40, "too few opened to show anything");
}

#[test]
fn dates_in_addresses() {
    mutations(
        &[
            "2026-02-28".into(),
            "1970-01-01".into(),
            "9999-12-31".into(),
        ],
        |bytes| {
            let mut tab = Tab::open(&Storage::default(), 0);
            for screen in ["daily", "review"] {
                tab.act(Action::Go(Route::parse(&format!(
                    "#/{screen}/{}",
                    String::from_utf8_lossy(bytes)
                ))));
                if let Screen::Table(Table::Daily(daily)) = &tab.state.screen {
                    assert!(daily.day <= tab.clock.today());
                }
                assert!(!matches!(tab.state.screen, Screen::Review(..)));
            }
        },
    );
}

#[test]
fn links() {
    let samples: Vec<String> = entries().iter().filter_map(link::encode).collect();
    mutations(&samples, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let mut tab = Tab::open(&Storage::default(), 0);
        tab.act(Action::Go(Route::parse(&format!("#/shared/{text}"))));
        if tab.state.notices.is_empty() {
            let opened = link::encode(tab.reviewed_game()).unwrap();
            assert!(
                samples.contains(&opened),
                "a damaged link opened as another game"
            );
        }
    });
}

/// What is let in must be fit to store, and must come back from the history as the same game.
fn check_fit_for_the_history(entry: &Entry) {
    let stored = entry.stored();
    assert_eq!(format::read(&stored.text).as_ref(), Ok(entry));
    let shots: usize = history([stored]).rows[0].shots.iter().sum();
    assert!(shots >= entry.record.replay().unwrap().turns().count());
}

fn with_checksum_mended(text: &[u8]) -> String {
    let (version, payload) = text.split_at(text.len().min(2));
    let mut bytes = BASE64.decode(payload).unwrap_or(payload.to_vec());
    bytes.truncate(bytes.len().saturating_sub(4));
    bytes.extend(&Sha256::digest(&bytes)[..4]);
    format!(
        "{}{}",
        String::from_utf8_lossy(version),
        BASE64.encode(bytes)
    )
}

#[test]
fn challenges_damaged_or_forged() {
    let (samples, english) = (challenge_links::samples(), text("en"));
    let genuine: Vec<_> = samples.iter().map(|it| ChallengeLink::read(it)).collect();
    let opened = std::cell::Cell::new(0);
    mutations(&samples, |bytes| {
        let damaged = ChallengeLink::read(&String::from_utf8_lossy(bytes));
        assert!(damaged.is_err() || genuine.contains(&damaged));
        let mut tab = Tab::open(&Storage::default(), 0);
        challenges::open(&mut tab, &with_checksum_mended(bytes));
        if let Some(Scene::Challenge(shown)) = tab.state.table().map(|it| it.scene) {
            assert_ne!(english.challenge_headline(&shown).plain(), "");
            tab.type_in("a1");
            tab.act(Action::Hurry);
            assert_eq!(
                tab.reloaded().state.notices,
                [],
                "what was let in cannot be stored"
            );
            opened.set(opened.get() + 1);
        }
    });
    assert!(opened.get() > 10, "too few opened to show anything");
}

#[test]
fn stored_challenges() {
    mutations(
        &[include_str!("../fixtures/challenges-v1.json").into()],
        |bytes| {
            let mut tab = Tab::open(
                &Storage::holding("battleship.challenges", &String::from_utf8_lossy(bytes)),
                0,
            );
            let kept = tab.state.games.challenges.clone();
            assert!(kept.rivalries().len() <= 1);
            for key in kept.listed().map(|it| it.key().to_owned()) {
                tab.act(Action::Go(Route::Challenge(ChallengeRoute::Kept(
                    key.clone(),
                ))));
                tab.make(Move::HuntOn);
                tab.type_in("j10");
                tab.act(Action::Go(Route::Challenge(ChallengeRoute::Answer(key))));
                tab.start();
                assert!(tab.state.table().is_some());
            }
        },
    );
}

#[test]
fn links_whose_checksum_was_made_to_fit() {
    let samples: Vec<String> = entries().iter().filter_map(link::encode).collect();
    let opened = std::cell::Cell::new(0);
    mutations(&samples, |text| {
        let link = with_checksum_mended(text);
        if let Ok(entry) = link::decode(&link) {
            check_fit_for_the_history(&entry);
            opened.set(opened.get() + usize::from(!samples.contains(&link)));
        }
    });
    assert!(
        opened.get() > 10,
        "too few forged links opened to show anything"
    );
}

#[test]
fn backups() {
    let (entries, empty) = (entries(), Profile::default());
    let samples = [
        backup_of(&entries[..1], &backups::profile()),
        backup_of(&entries[3..5], &empty),
        backup_of(&entries[18..19], &empty),
    ];
    mutations(&samples, |bytes| {
        let (games, _) = backups::read(&String::from_utf8_lossy(bytes)).unwrap_or_default();
        for game in games {
            let entry: Entry = format::read(&game.text).unwrap();
            assert_eq!(entry.stored(), game, "a second import would add it again");
            check_fit_for_the_history(&entry);
        }
    });
}
