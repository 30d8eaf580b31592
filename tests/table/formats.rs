//! Links and backups.

use battleship::{
    ai::Level,
    rules::{CallError, ReplayError, Rules, Side},
    table::{
        Action, Friends, Opponent, Phase, Route, Settings,
        history::{Entry, History, Statistics, Stored, backup, link},
        store::LoadError,
    },
};

use crate::tab::Tab;

/// Finished games in every rule set, with every kind of opponent and ending.
pub fn entries() -> Vec<Entry> {
    let seeded = (0..36).zip(Rules::all().collect::<Vec<_>>().into_iter().cycle());
    let entries = seeded.map(|(seed, rules)| {
        let mut entry = Tab::in_battle(&rules.to_string(), Level::Cadet, seed).play_out();
        let names = ["Åse 🚢".into(), ["", "<b>Bo</b>"][seed as usize % 2].into()];
        entry.opponent = match Level::ALL.get(seed as usize % 5) {
            Some(&level) => Opponent::Computer(level),
            None => Opponent::Friend(Friends {
                names,
                face_up: seed % 5 == 4,
            }),
        };
        if seed % 7 == 0 {
            entry.record.calls.truncate(seed as usize / 7);
            entry.record.resigned = Some(Side::ALL[seed as usize % 2]);
        }
        (entry.assisted, entry.ended) = (seed % 3 == 0, entry.ended - seed);
        entry
    });
    entries.collect()
}

pub fn backup_of(entries: &[Entry]) -> String {
    let history = History::read(entries.iter().map(Entry::stored).collect());
    backup::write(
        &history.rows,
        &Settings {
            instant: true,
            ..Settings::default()
        },
    )
}

#[test]
fn a_link_holds_the_whole_game() {
    for entry in entries() {
        let route = Route::Shared(link::encode(&entry));
        assert_eq!(Route::parse(&route.fragment()), route);
        assert_eq!(link::decode(&link::encode(&entry)), Ok(entry));
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    let mut entry = entries().swap_remove(1);
    let code = link::encode(&entry);
    assert_eq!(
        link::decode(&code[..code.len() - 8]),
        Err(LoadError::Altered)
    );
    assert_eq!(
        link::decode(&format!("2{}", &code[1..])),
        Err(LoadError::Newer(2))
    );
    entry.record.calls.truncate(4);
    assert_eq!(
        link::decode(&link::encode(&entry)),
        Err(LoadError::Unfinished)
    );
    entry.record.calls[2] = entry.record.calls[0].clone();
    let cause = CallError::Repeated(entry.record.calls[0][0]);
    assert_eq!(
        link::decode(&link::encode(&entry)),
        Err(LoadError::Illegal(ReplayError::Call { turn: 3, cause }))
    );
}

#[test]
fn opening_a_link_stores_nothing() {
    let mut tab = Tab::in_battle("", Level::Admiral, 1);
    let (stored, events) = (tab.storage.items.borrow().clone(), tab.events.len());
    tab.act(Action::Go(Route::Shared(link::encode(&entries()[2]))));
    assert_eq!(tab.state.phase(), Phase::Review);
    assert_eq!(
        (&*tab.storage.items.borrow(), tab.events.len()),
        (&stored, events)
    );
}

#[test]
fn a_backup_reads_back_however_an_editor_saved_it() {
    let entries = entries();
    let text = backup_of(&entries);
    let expected: Vec<Stored> = entries.iter().map(Entry::stored).collect();
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&text).unwrap())
            .unwrap();
    for text in [
        text.clone(),
        text.replace('\n', "\r\n"),
        indented,
        format!("\u{feff}{text}"),
    ] {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [
            text.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let (games, settings) = backup::read(&bytes).unwrap();
            assert!(games == expected && settings.instant);
        }
    }
}

#[test]
fn a_bad_backup_names_its_fault() {
    let text = backup_of(&entries()[1..3]);
    let fault = |text: &str| backup::read(text.as_bytes()).unwrap_err();
    assert_eq!(fault(""), LoadError::Empty);
    assert_eq!(fault("{\"version\":1}"), LoadError::NotABackup);
    assert_eq!(fault(&text[..text.len() / 2]), LoadError::CutShort);
    assert_eq!(
        fault(&text.replacen("\"version\":1", "\"version\":7", 1)),
        LoadError::Newer(7)
    );
    assert_eq!(
        fault(&text.replacen("[\n", "[\n,", 1)),
        LoadError::Garbled { line: 4 }
    );
    let illegal = fault(&text.replace("\"rules\":\"apart\"", "\"rules\":\"salvo\""));
    assert!(
        matches!(illegal, LoadError::InGame(2, cause) if matches!(*cause, LoadError::Illegal(_)))
    );
    assert_eq!(
        backup::read(&[0x89, b'P', b'N', b'G']),
        Err(LoadError::NotText)
    );
    assert_eq!(
        backup::read(&vec![0; backup::LARGEST_BYTES + 1]),
        Err(LoadError::TooLarge)
    );
}

#[test]
fn statistics_follow_the_games_in_the_order_played() {
    let base = Tab::in_battle("", Level::Cadet, 1).play_out();
    let losers = [Side::Two, Side::Two, Side::Two, Side::One, Side::Two];
    let games = (0..).zip(losers).map(|(ended, loser)| {
        let mut entry = Entry {
            ended,
            ..base.clone()
        };
        entry.record.calls.truncate(2);
        entry.record.resigned = Some(loser);
        entry.stored()
    });
    let damaged = Stored {
        key: "key".into(),
        text: "{}".into(),
    };
    let history = History::read(games.chain([damaged]).collect());
    let all = Statistics::of(&history.rows.iter().collect::<Vec<_>>());
    assert_eq!(
        (
            all.games,
            all.wins,
            all.streak,
            all.best_streak,
            history.unreadable
        ),
        (5, 4, 1, 3, 1)
    );
    assert!(
        all.winning_shots.is_empty(),
        "a resignation says nothing of the shots that a win takes"
    );
    assert_eq!(
        all.ship_cells.iter().filter(|&&games| games == 5).count(),
        17
    );
}
