use battleship::{
    ai::Level,
    rules::{Rules, Side},
    table::{
        Action, Event, HistoryAction, Move, Notice, Phase, PlacingMove,
        store::{LoadError, Save, Shelf, Subject},
    },
};

use crate::tab::{GAME_KEY, Storage, Tab, cell};

const ASIDE: &str = "battleship.game.aside.1";

#[test]
fn a_reload_at_any_moment_resumes_the_same_game() {
    for (seed, rules) in (0..).zip(Rules::all()) {
        let mut tab = Tab::placing(&rules.to_string(), Some(Level::Captain), seed);
        let check = |tab: &Tab| {
            let reloaded = tab.reloaded();
            assert_eq!(Save::of(reloaded.sitting()), Save::of(tab.sitting()));
            assert_eq!(reloaded.state.job(), tab.state.job());
        };
        tab.make(Move::Place(PlacingMove::Shuffle));
        check(&tab);
        tab.make(Move::Start);
        while tab.state.phase() != Phase::Over {
            if !tab.tick() {
                tab.fire();
            }
            check(&tab);
        }
    }
}

#[test]
fn a_half_aimed_salvo_survives_a_reload() {
    let mut tab = Tab::in_battle("salvo", Level::Cadet, 1);
    tab.make(Move::Type("j1 j2".into()));
    assert_eq!(
        tab.reloaded().sitting().battle().unwrap().aimed,
        [cell("J1"), cell("J2")]
    );
}

#[test]
fn a_finished_game_is_filed_again_until_it_is_known_to_have_arrived() {
    let filing = |tab: &Tab| {
        tab.events
            .iter()
            .any(|event| matches!(event, Event::File(_)))
    };
    let mut tab = Tab::in_battle("salvo", Level::Cadet, 1);
    let key = tab.play_out().stored().key;
    tab.act(Action::Rematch);
    assert!(filing(&tab) && filing(&tab.reloaded()));
    tab.act(Action::History(HistoryAction::Filed(key)));
    assert!(!filing(&tab.reloaded()));
}

#[test]
fn unreadable_saves_are_named_and_each_is_kept_aside() {
    let storage = Storage::default();
    let saves = [
        ("{\"version\":1,", LoadError::CutShort),
        ("?", LoadError::Garbled { line: 1 }),
        ("{\"version\":2}", LoadError::Newer(2)),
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
        assert_eq!(tab.reloaded().state.phase(), Phase::Placing);
    }
    let items = storage.items.borrow();
    let aside = items
        .iter()
        .filter(|(key, _)| key.contains("aside"))
        .map(|(_, text)| text.as_str());
    assert!(aside.eq(saves.map(|(text, _)| text)));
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
    assert_eq!(tab.reloaded().game(), tab.game());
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
    assert_eq!(tab.reloaded().game(), tab.game());
}

#[test]
fn two_tabs_only_ever_add_to_one_game() {
    for seed in 0..10 {
        let first = Tab::in_battle("", Level::Captain, seed);
        let mut tabs = [first.reloaded(), first];
        let mut calls = Vec::new();
        while tabs[0].reloaded().state.phase() != Phase::Over {
            // Neither tab hears of the other's moves before it acts.
            let tab = &mut tabs[tabs[0].dice.below(2)];
            if !tab.tick() && tab.game().outcome().is_none() {
                tab.fire();
            }
            let stored = tab.reloaded().game().record().calls;
            assert!(stored.starts_with(&calls));
            calls = stored;
        }
    }
}
