use crate::tab::Tab;
use battleship::{
    ai::Level,
    app::{
        format,
        settings::{Choices, Language, Obstacle, SeaChoice, Settings},
        state::{Action, Notice, Question, Route, Screen},
        table::Move,
    },
    rules::{
        Side,
        general::{Preset, SetupError},
    },
};

#[test]
fn shoot_again_comes_back_when_salvo_is_left() {
    let mut tab = Tab::choosing("apart again", 0);
    tab.configure(|settings| settings.choices.choose_salvo(true));
    let mut choices = tab.reloaded().state.settings.choices;
    assert_eq!(choices.rules.to_string(), "salvo apart");
    choices.choose_salvo(false);
    assert_eq!(choices.rules.to_string(), "apart again");
}

#[test]
fn a_preset_sets_its_house_rules_and_leaves_salvo_alone() {
    let mut choices = Choices::default();
    choices.choose_salvo(true);
    choices.choose_sea(SeaChoice::Preset(Preset::Paper));
    assert_eq!(choices.rules.to_string(), "salvo apart unnamed");
    choices.choose_salvo(false);
    assert_eq!(choices.setup(0), Preset::Paper.setup(0));
    choices.choose_salvo(true);
    choices.choose_sea(SeaChoice::Preset(Preset::Classic));
    choices.choose_salvo(false);
    assert_eq!(choices, Choices::default());
}

#[test]
fn a_rematch_draws_new_islands_and_keeps_painted_ones() {
    let charts = |mut tab: Tab| {
        tab.act(Action::Play);
        let first = tab.game().setup();
        tab.start();
        tab.say_yes_to(Question::Resign(Side::One));
        tab.act(Action::Move(Move::Rematch));
        (first, tab.game().setup())
    };
    let mut tab = Tab::choosing("", 0);
    tab.configure(|settings| {
        settings
            .choices
            .choose_sea(SeaChoice::Preset(Preset::Islands))
    });
    let (first, second) = charts(tab);
    assert!(first.sea != second.sea && Preset::of(second) == Some(Preset::Islands));
    let (first, second) = charts(Tab::choosing("land=E5", 0));
    assert_eq!(first, second);
}

#[test]
fn a_fleet_that_cannot_fit_is_refused_and_costs_no_game() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.act(Action::Go(Route::Menu));
    tab.configure(|settings| {
        settings.choices.sea = SeaChoice::Custom;
        settings.choices.custom = "sea=5x5 fleet=carrier*6".parse().unwrap();
    });
    for action in [Action::Play, Action::Go(Route::Adviser)] {
        tab.act(action);
        assert_eq!(
            tab.state.notices,
            [Notice::Unplayable(Obstacle::Setup(SetupError::NoFleetFits))]
        );
        assert_eq!(
            (&tab.state.screen, &tab.state.dialog),
            (&Screen::Menu, &None)
        );
    }
    assert!(tab.state.open_game().is_some());
}

#[test]
fn a_setting_that_is_not_understood_costs_only_itself() {
    let text =
        r#"{"version":1,"language":"xx","sea":"hexagons","custom":"sea=99x99","sound":false}"#;
    let expected = Settings {
        sound: false,
        ..Settings::default()
    };
    assert_eq!(format::read(text), Ok(expected));
}

#[test]
fn the_browsers_languages_choose_the_language_and_the_region() {
    for (tags, locale) in [
        ("sv da-DK en", "da-DK"),
        ("en-GB da", "en-GB"),
        ("dav nl", "en"),
        ("nl-BE en", "en-BE"),
        ("nl-BE en-Latn-IE", "en-IE"),
        ("es-419", "es-419"),
        ("be uk ru", "uk"),
        ("pt-BR en-US", "pt-BR"),
    ] {
        let tags: Vec<String> = tags.split(' ').map(String::from).collect();
        assert_eq!(Language::preferred(&tags).locale(&tags), locale);
    }
}

#[test]
fn a_sea_of_ones_own_keeps_its_own_house_rules_and_takes_on_no_others() {
    let mut choices = Choices::default();
    let paper = SeaChoice::Preset(Preset::Paper);
    choices.choose_sea(paper);
    choices.choose_sea(SeaChoice::Custom);
    assert_eq!(choices.rules.to_string(), "");
    choices.rules = "unnamed".parse().unwrap();
    choices.choose_sea(paper);
    choices.choose_sea(SeaChoice::Custom);
    assert_eq!(choices.rules.to_string(), "unnamed");
}

#[test]
fn a_house_rule_that_leaves_no_room_is_named() {
    let mut tab = Tab::choosing("apart sea=5x5 fleet=carrier*4", 0);
    tab.act(Action::Play);
    assert_eq!(
        tab.state.notices,
        [Notice::Unplayable(Obstacle::ShipsApart)]
    );
    let said = crate::wording::text("en")
        .notice(&tab.state.notices[0])
        .plain();
    assert!(said.contains("“Ships apart”"), "{said}");
}

#[test]
fn painted_land_is_no_chart_of_the_islands_and_stays_for_a_rematch() {
    let charts = (0..2_000).map(|seed| Preset::of(Preset::Islands.setup(seed)));
    assert!(charts.eq([Some(Preset::Islands); 2_000]));
    for land in ["land=E5", "land=A1,A2,J9,J10", "land=A1,A4,A7,A10"] {
        let painted = land.parse().unwrap();
        assert_eq!(Preset::of(painted), None);
        assert_eq!(Choices::default().rematch_setup(painted, 1), painted);
    }
}
