use crate::{
    daily,
    tab::{Storage, Tab, entries},
};
use battleship::{
    ai::Level,
    app::{
        format::LoadError,
        progress::backup::{self, Backup, Profile},
        record::{Entry, Friends, Opponent, Stored},
        state::{
            Action, Dialog, HistoryAction, Question, Route, {Effect, RecordsTask},
        },
    },
    rules::general::SetupError,
};

pub fn backup_of(entries: &[Entry], profile: &Profile) -> String {
    let texts: Vec<String> = entries.iter().map(|entry| entry.stored().text).collect();
    backup::write(&texts, profile).unwrap()
}

pub fn read(text: &str) -> Result<(Vec<Stored>, Profile), LoadError> {
    let backup = Backup::open(text)?;
    let games = backup.games().collect::<Result<_, _>>()?;
    Ok((games, backup.profile))
}

/// That of a player who has met the Admiral once, has played a daily, and likes it quick.
pub fn profile() -> Profile {
    let mut tab = Tab::in_battle("sea=6x6 fleet=cruiser", Level::Admiral, 1);
    tab.configure(|settings| settings.instant = true);
    tab.play_out();
    tab.act(Action::Go(Route::Daily(None)));
    daily::play_out(&mut tab);
    Profile {
        career: tab.state.career,
        dailies: tab.state.games.dailies,
        challenges: tab.state.games.challenges,
        puzzles: tab.state.puzzle_record,
        settings: tab.state.settings,
        habits: tab.state.habits,
        voyage: tab.state.games.voyage,
    }
}

/// Exports all but the games from one tab, and imports the file in the other.
pub fn carry(from: &mut Tab, to: &mut Tab) {
    from.act(Action::Go(Route::History));
    from.act(Action::History(HistoryAction::Export));
    let Some(Effect::Records(RecordsTask::Export(_, profile))) = from.effects.last() else {
        panic!("nothing was exported");
    };
    let profile = Box::new(read(&backup_of(&[], profile)).unwrap().1);
    to.act(Action::History(HistoryAction::Imported {
        added: 0,
        known: 0,
        profile,
    }));
}

#[test]
fn a_backup_reads_back_however_an_editor_saved_it() {
    let (mut entries, profile) = (entries(), profile());
    entries[0].opponent = Opponent::Friend(Friends {
        names: ["\u{fffd}".into(), "\0".into()],
        face_up: false,
    });
    let text = backup_of(&entries, &profile);
    let expected = (entries.iter().map(Entry::stored).collect(), profile);
    let sorted: serde_json::Value = serde_json::from_str(&text).unwrap();
    let indented = format!("{sorted:#}").replace('\u{fffd}', "\\uFFFD");
    for text in [
        text.replace('\n', "\r\n"),
        indented,
        format!("{text}\u{1a}"),
        text,
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_bad_backup_names_its_game_and_its_field() {
    let text = backup_of(&entries()[1..3], &Profile::default());
    let fault = |text: &str| read(text).unwrap_err();
    assert_eq!(fault(""), LoadError::Empty);
    assert_eq!(fault("{\"version\":1}"), LoadError::NotABackup);
    assert_eq!(fault(&text[..text.len() / 2]), LoadError::CutShort);
    assert_eq!(
        fault(&text.replacen("\"version\":1", "\"version\":7", 1)),
        LoadError::Newer(7)
    );
    assert_eq!(
        fault(&text.replacen("[\n", "[\n,", 1)),
        LoadError::Garbled { line: 10 }
    );
    assert_eq!(
        fault(&text.replace("apart", "ap\u{fffd}rt")),
        LoadError::NotText
    );
    assert_eq!(fault(&text.replace("", "\0")), LoadError::NotText);
    let field = |name: &str| LoadError::Field(name.into());
    let (before, second) = text.split_at(text.rfind("{\"version\"").unwrap());
    for (old, new, cause) in [
        ("\"salt\"", "\"pepper\"", field("salt")),
        ("\"assisted\":false", "\"assisted\":0", field("assisted")),
        ("\"calls\":\"", "\"calls\":\"Z", field("record.calls")),
        ("\"starter\":\"", "\"starter\":\"x", field("record.starter")),
        ("\"apart\"", "\"apart fleet=raft\"", field("record.rules")),
        ("\"apart\"", "\"sea=11x11\"", SetupError::SeaSize.into()),
        (
            "\"apart\"",
            "\"fleet=boat*13\"",
            SetupError::TooManyShips.into(),
        ),
    ] {
        let altered = format!("{before}{}", second.replace(old, new));
        assert_eq!(fault(&altered), LoadError::InGame(2, Box::new(cause)));
    }
    let illegal = fault(&text.replace("\"rules\":\"apart\"", "\"rules\":\"salvo\""));
    assert!(
        matches!(illegal, LoadError::InGame(2, cause) if matches!(*cause, LoadError::Illegal(_)))
    );
}

#[test]
fn an_import_adds_to_the_admirals_memory_once_and_asks_about_the_settings() {
    let imported = Action::History(HistoryAction::Imported {
        added: 0,
        known: 0,
        profile: Box::new(profile()),
    });
    let mut tab = Tab::open(&Storage::default(), 0);
    tab.act(imported.clone());
    assert!(matches!(
        tab.state.dialog,
        Some(Dialog::Ask(Question::UseSettings(_)))
    ));
    tab.act(Action::Close);
    assert!(!tab.reloaded().state.settings.instant);
    tab.act(imported.clone());
    tab.act(Action::Confirm);
    assert!(tab.reloaded().state.settings.instant);
    tab.act(imported);
    assert_eq!(
        (tab.reloaded().state.habits.games(), &tab.state.dialog),
        (1, &None)
    );
    let (state, backed_up) = (tab.reloaded().state, profile());
    assert_eq!(
        (state.career, state.games.dailies),
        (backed_up.career, backed_up.dailies)
    );
}
