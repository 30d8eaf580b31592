use crate::tab::{Tab, cell, history, setups};
use battleship::{
    ai::Level,
    app::{
        state::{Action, Dialog, News, Question, Route, Screen},
        table::{Move, Phase, Refusal, Target},
    },
    rules::{Ending, Side, general::CallError},
};

fn pick(tab: &mut Tab, name: &str, by_touch: bool) {
    let cell = cell(name);
    tab.make(Move::Target(Target::Pick { cell, by_touch }));
}

#[test]
fn on_touch_the_first_tap_aims_unless_that_is_turned_off() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    pick(&mut tab, "A1", true);
    pick(&mut tab, "B2", true);
    assert_eq!(tab.shots_by(Side::One), 0);
    pick(&mut tab, "B2", true);
    assert_eq!(tab.exchange().view(Side::One).shots()[0].cell, cell("B2"));
    tab.wait();
    tab.configure(|settings| settings.aim_first = false);
    pick(&mut tab, "C3", true);
    assert_eq!(tab.shots_by(Side::One), 2);
}

#[test]
fn a_salvo_is_aimed_by_taps_and_typing_together() {
    let mut tab = Tab::in_battle("salvo", Level::Cadet, 1);
    for name in ["A1", "A2", "A3", "A2"] {
        pick(&mut tab, name, false);
    }
    tab.make(Move::Target(Target::Fire));
    assert_eq!(
        tab.refusal(),
        Some(CallError::WrongCount { due: 5, given: 2 }.into())
    );
    tab.type_in("b1 a3");
    assert_eq!(tab.refusal(), Some(CallError::Doubled(cell("A3")).into()));
    tab.type_in("b1 b2");
    assert_eq!(tab.shots_by(Side::One), 0);
    tab.type_in("b3");
    let call = tab.exchange().turns().last().unwrap().call;
    assert_eq!(call.cells(), ["A1", "A3", "B1", "B2", "B3"].map(cell));
}

#[test]
fn a_call_out_of_turn_on_land_or_off_the_sea_costs_nothing() {
    let mut tab = Tab::in_battle("sea=6x6 land=B2 fleet=cruiser", Level::Cadet, 1);
    pick(&mut tab, "B2", true);
    assert_eq!(tab.refusal(), Some(CallError::Land(cell("B2")).into()));
    tab.type_in("G1");
    assert_eq!(tab.refusal(), Some(CallError::OffSea(cell("G1")).into()));
    pick(&mut tab, "A1", false);
    pick(&mut tab, "A2", false);
    assert_eq!(tab.refusal(), Some(Refusal::BadCall(CallError::OutOfTurn)));
    assert_eq!(tab.shots_by(Side::One), 1);
}

#[test]
fn the_coin_falls_both_ways() {
    let starter = |seed| Tab::in_battle("", Level::Cadet, seed).exchange().starter();
    let starts = (0..200).filter(|&seed| starter(seed) == Side::One);
    assert!((75..=125).contains(&starts.count()));
}

#[test]
fn a_reply_for_an_abandoned_game_is_dropped() {
    let mut tab = Tab::in_battle("", Level::Captain, 1);
    tab.fire();
    let job = tab.state.job().unwrap();
    tab.act(Action::Play);
    assert_eq!(tab.state.dialog, Some(Dialog::Ask(Question::NewGame)));
    tab.act(Action::Confirm);
    tab.start();
    tab.wait();
    tab.fire();
    let before = tab.exchange().clone();
    tab.act(Action::Replied(Box::new(job.clone()), job.run()));
    assert_eq!(*tab.exchange(), before);
}

#[test]
fn a_reply_counts_once() {
    let mut tab = Tab::in_battle("again", Level::Captain, 1);
    while tab.state.job().is_none() {
        tab.fire();
    }
    let (job, before) = (tab.state.job().unwrap(), tab.shots_by(Side::Two));
    (0..2).for_each(|_| tab.act(Action::Replied(Box::new(job.clone()), job.run())));
    assert_eq!(tab.shots_by(Side::Two), before + 1);
}

#[test]
fn in_every_setup_each_shot_is_told_once_and_no_hidden_ship_is_drawn() {
    for ((seed, setup), level) in (0..).zip(setups()).zip(Level::ALL.into_iter().cycle()) {
        let mut tab = Tab::in_battle(&setup, level, seed);
        while !tab.is_in(Phase::Over) {
            let enemy = tab.battle().waters(Side::Two);
            assert!(enemy.hulls.iter().all(|hull| hull.is_sunk()), "{setup}");
            assert_eq!(tab.state.seal().unwrap().text, None);
            if !tab.tick() {
                tab.fire();
            }
        }
        let told = tab.news().filter_map(|news| match news {
            News::Shot(_, shot) => Some(shot),
            _ => None,
        });
        assert!(told.eq(tab.exchange().turns().flat_map(|turn| turn.shots)));
        let revealed = tab.battle().waters(Side::Two).hulls.len();
        assert_eq!(revealed, tab.game().setup().makeup.len());
    }
}

#[test]
fn a_fleet_list_counts_twins_and_the_hits_on_those_afloat() {
    let mut tab = Tab::in_battle("sea=5x5 fleet=destroyer*3", Level::Cadet, 1);
    while !tab.is_in(Phase::Over) {
        let [own, enemy] = Side::ALL.map(|owner| tab.battle().waters(owner));
        for (waters, shooter) in [(own, Side::Two), (enemy, Side::One)] {
            let (view, tally) = (tab.exchange().view(shooter), waters.fleet[0]);
            assert_eq!((tally.ships, tally.afloat), (3, view.afloat().count()));
            assert_eq!(tally.hits, view.hits().len() - 2 * (3 - tally.afloat));
        }
        tab.fire();
        tab.wait();
    }
}

#[test]
fn leaving_a_battle_files_it_as_resigned() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.act(Action::Play);
    tab.act(Action::Confirm);
    let outcome = history(tab.filed()).rows[0].outcome;
    assert_eq!(
        (outcome.winner, outcome.ending),
        (Side::Two, Ending::Resigned)
    );
}

#[test]
fn the_odds_are_asked_about_once_and_mark_the_game_for_good() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.act(Action::ToggleOdds);
    tab.act(Action::Close);
    assert!(!tab.battle().assisted && tab.state.job().is_none());
    tab.act(Action::ToggleOdds);
    tab.act(Action::Confirm);
    assert!(tab.battle().odds_wanted);
    tab.act(Action::ToggleOdds);
    assert!(!tab.battle().odds_wanted && tab.state.dialog.is_none());
    assert!(tab.reloaded().play_out().assisted);
    assert!(!Tab::in_battle("", Level::Cadet, 1).play_out().assisted);
}

#[test]
fn a_tap_on_a_finished_game_says_nothing() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.say_yes_to(Question::Resign(Side::One));
    pick(&mut tab, "A1", false);
    tab.make(Move::Target(Target::PickOwnGrid));
    assert_eq!(tab.state.remark, None);
}

#[test]
fn a_result_that_was_never_on_screen_is_shown_on_the_next_visit() {
    let mut tab = Tab::in_battle("salvo", Level::Captain, 1);
    while !tab.game().is_finished() {
        if !tab.tick() {
            tab.fire();
        }
    }
    assert!(tab.is_in(Phase::Waiting));
    tab.act(Action::Go(Route::Menu));
    assert!(tab.state.open_game().is_some());
    assert!(Tab::open(&tab.storage, 0).is_in(Phase::Over));
    assert_eq!(Tab::open(&tab.storage, 0).state.screen, Screen::Menu);
}

#[test]
fn the_admiral_learns_each_of_its_games_once_and_forgets_only_when_told_twice() {
    let resign = |setup, level| {
        let mut tab = Tab::in_battle(setup, level, 1);
        tab.say_yes_to(Question::Resign(Side::One));
        tab.reloaded()
    };
    assert_eq!(resign("", Level::Captain).state.habits.games(), 0);
    assert_eq!(
        resign("sea=6x6 fleet=boat", Level::Admiral)
            .state
            .habits
            .games(),
        1
    );
    let mut tab = resign("", Level::Admiral);
    tab.configure(|settings| settings.admiral_learns = false);
    tab.act(Action::Open(Dialog::Ask(Question::ForgetHabits)));
    tab.act(Action::Close);
    assert_eq!(tab.state.dialog, Some(Dialog::Settings));
    assert_eq!(tab.reloaded().state.habits.games(), 1);
    tab.say_yes_to(Question::ForgetHabits);
    assert_eq!(tab.reloaded().state.habits.games(), 0);
}
