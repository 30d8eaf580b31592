//! Mutated and random input gives an error or a sound result, and never a panic.

use battleship::{
    ai::Level,
    table::{
        Action, Language, Move, Notice, Phase, Route, call,
        history::{backup, link},
        store::{self, Shelf},
    },
    text::Text,
};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    formats::{backup_of, entries},
    tab::{Storage, Tab},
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
    mutations(&["H-6".into(), "a - 9, 10j og ½ æ7 b2".into()], |bytes| {
        if let Ok(cells) = call::parse(&String::from_utf8_lossy(bytes)) {
            assert!(!cells.is_empty());
        }
    });
}

#[test]
fn everything_in_local_storage() {
    let mut finished = Tab::in_battle("salvo", Level::Admiral, 1);
    finished.play_out();
    let mut aiming = Tab::in_battle("salvo unnamed", Level::Captain, 2);
    aiming.fire();
    aiming.wait();
    aiming.make(Move::Type("j1".into()));
    let mut friends = Tab::placing("apart", None, 3);
    friends.start();
    let tabs = [finished, aiming, friends];
    for key in tabs[0].storage.items.borrow().keys() {
        let samples: Vec<String> = tabs.iter().filter_map(|tab| tab.storage.get(key)).collect();
        mutations(&samples, |bytes| {
            let text = String::from_utf8_lossy(bytes);
            let mut tab = Tab::open(&Storage::holding(key, &text), 0);
            if let [notice @ Notice::Unreadable(..)] = &tab.state.notices[..] {
                assert_eq!(
                    tab.storage.get(&format!("{key}.aside.1")).as_deref(),
                    Some(&*text)
                );
                assert!(Text(Language::Danish).notice(notice).len() < 400);
            }
            // Whatever was loaded can be played on from.
            tab.act(Action::Play);
            tab.act(Action::Close);
            tab.make(Move::Uncover);
            tab.start();
            tab.wait();
            assert_ne!(tab.state.phase(), Phase::Menu);
        });
    }
}

#[test]
fn links() {
    let samples: Vec<String> = entries().iter().map(link::encode).collect();
    mutations(&samples, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        if let Ok(entry) = link::decode(&text) {
            assert!(
                samples.contains(&link::encode(&entry)),
                "a damaged link opened as another game"
            );
        }
        let mut tab = Tab::open(&Storage::default(), 0);
        tab.act(Action::Go(Route::parse(&format!("#/shared/{text}"))));
        assert_eq!(tab.state.review.is_some(), tab.state.notices.is_empty());
    });
}

#[test]
fn links_whose_checksum_was_made_to_fit() {
    use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
    use sha2::{Digest, Sha256};

    let payloads: Vec<String> = entries()
        .iter()
        .map(|entry| link::encode(entry)[2..].into())
        .collect();
    mutations(&payloads, |text| {
        let mut bytes = BASE64.decode(text).unwrap_or(text.to_vec());
        bytes.truncate(bytes.len().saturating_sub(4));
        bytes.extend(&Sha256::digest(&bytes)[..4]);
        if let Ok(entry) = link::decode(&format!("1.{}", BASE64.encode(bytes))) {
            assert!(entry.replay().is_ok());
        }
    });
}

#[test]
fn backups() {
    let entries = entries();
    mutations(
        &[backup_of(&entries[..1]), backup_of(&entries[3..5])],
        |bytes| {
            for game in backup::read(bytes)
                .map(|(games, _)| games)
                .unwrap_or_default()
            {
                assert!(
                    store::read::<battleship::table::history::Entry>(&game.text)
                        .unwrap()
                        .replay()
                        .is_ok()
                );
            }
        },
    );
}
