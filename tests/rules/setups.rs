//! How setups are spelled, and the presets.

use battleship::rules::{
    CellSet, Rule, Rules,
    general::{Kind, Makeup, Preset, Record, Setup, SetupError, View},
};

#[test]
fn a_setup_is_spelled_without_what_is_classics() {
    for (given, spelled) in [
        (
            "sea=10x10 fleet=destroyer,submarine,cruiser,battleship,carrier",
            "",
        ),
        ("Again  APART", "apart again"),
        (
            "FLEET=Boat,cruiser*2,boat*1 land=e5,B2,B2 sea=7X8",
            "sea=7x8 land=B2,E5 fleet=cruiser*2,boat*2",
        ),
        ("land=J10 salvo", "salvo land=J10"),
    ] {
        let setup: Setup = given.parse().unwrap();
        assert_eq!(
            (setup.to_string().as_str(), spelled.parse()),
            (spelled, Ok(setup))
        );
    }
    for rules in Rules::all() {
        assert_eq!(Setup::classic(rules).to_string(), rules.to_string());
    }
}

#[test]
fn a_bad_setup_names_its_fault() {
    for (text, cause) in [
        ("sea=4x9", "5 to 10 rows"),
        ("sea=9x99999999999", "5 to 10 columns"),
        ("sea=7", "rows by columns"),
        ("sea=+7x7", "rows by columns"),
        ("sea=6x6 sea=7x7", "sea= is given twice"),
        ("sea=6x6 land=A7", "the land at A7 is off the sea"),
        ("land=A1,,B2", "land is cells"),
        ("land=K1", "not \"K1\""),
        ("fleet=", "at least one ship"),
        ("fleet=boat*0", "at least one ship"),
        ("fleet=boat*13", "at most 12"),
        ("fleet=boat*200,boat*57", "at most 12"),
        ("fleet=boat*-1", "a count of ships"),
        ("fleet=raft", "no ship called \"raft\""),
        ("tide=high", "not \"tide=\""),
        ("blitz", "no rule called"),
        ("salvo sea=5x5 again", "cannot be combined"),
    ] {
        let error = text.parse::<Setup>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_eq!(
        Makeup::CLASSIC.with(Kind::Boat, 8),
        Err(SetupError::TooManyShips)
    );
}

#[test]
fn each_preset_is_known_again_and_playable_under_any_rules() {
    for preset in Preset::ALL {
        assert_eq!(Preset::from_word(preset.word()), Some(preset));
        for rules in Rules::all() {
            let setup = Setup {
                rules,
                ..preset.setup(1)
            };
            assert_eq!((Preset::of(setup), setup.check()), (Some(preset), Ok(())));
        }
    }
    assert_eq!(
        Preset::Paper.setup(0).to_string(),
        "apart unnamed again fleet=battleship,cruiser*2,destroyer*3,boat*4"
    );
    for custom in ["sea=9x10", "sea=6x6 land=A1 fleet=cruiser,destroyer*2"] {
        assert_eq!(Preset::of(custom.parse().unwrap()), None);
    }
}

#[test]
fn each_seed_has_its_own_islands() {
    let rules = Rules::CLASSIC.with(Rule::Apart).unwrap();
    let land = |seed| {
        let setup = Preset::Islands.setup(seed);
        assert_eq!(setup, Preset::Islands.setup(seed));
        assert_eq!(Setup { rules, ..setup }.check(), Ok(()));
        assert!((8..=20).contains(&setup.sea.land().len()), "{setup}");
        setup.sea.land()
    };
    let charts: std::collections::HashSet<CellSet> = (0..300).map(land).collect();
    assert_eq!(charts.len(), 300);
}

const RECORD: &str = r#"{"rules":"apart","fleets":["A1:A5 C3:F3 J8:J10 E6:G6 A9:B9","A1:A5 C3:F3 J8:J10 E6:G6 A9:B9"],"starter":"one","calls":"A9,H6,B9","resigned":"two"}"#;

#[test]
fn a_classic_game_is_stored_as_it_was_released() {
    let game = serde_json::from_str::<Record>(RECORD)
        .unwrap()
        .replay()
        .unwrap();
    assert_eq!(serde_json::to_string(&game.record()).unwrap(), RECORD);
}

#[test]
fn a_damaged_record_or_view_names_its_fault() {
    for (sound, damaged, cause) in [
        ("apart", "sea=3x3", "rules: a sea has"),
        ("apart", "land=A2", "fleets: the carrier is on land"),
        ("one", "won", "starter: unknown variant"),
        ("two", "too", "resigned: unknown variant"),
        ("H6", "H66", "calls: the cell is off the grid"),
    ] {
        let error = serde_json::from_str::<Record>(&RECORD.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{error}");
    }
    let view = r#"{"setup":"sea=5x5","shots":["F1 miss"]}"#;
    let error = serde_json::from_str::<View>(view).unwrap_err();
    assert!(
        error.to_string().starts_with("F1 is off the sea"),
        "{error}"
    );
}
