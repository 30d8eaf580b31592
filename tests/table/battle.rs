use battleship::{
    ai::Level,
    rules::{CallError, Ending, Rules, Side},
    table::{
        Action, Dialog, Event, HistoryAction, Move, Phase, Question, Remark, Settings,
        call::{self, TypingError},
        marks::Waters,
    },
};

use crate::tab::{Tab, cell};

fn pick(tab: &mut Tab, name: &str, by_touch: bool) {
    tab.make(Move::Pick {
        cell: cell(name),
        by_touch,
    });
}

#[test]
fn typed_calls_are_read_as_people_spell_them() {
    let cells = [cell("H6"), cell("A9"), cell("J10")];
    for text in [
        "H-6 a9 J10",
        "h6, A - 9; 10j",
        "6H 9A and 10J",
        "h6a9j10",
        "H 6 A 9 J 10.",
    ] {
        assert_eq!(call::parse(text), Ok(cells.to_vec()), "{text}");
    }
    assert_eq!(call::parse(" "), Err(TypingError::Empty));
    assert_eq!(
        call::parse("a1 k-3"),
        Err(TypingError::OffGrid("K3".into()))
    );
    assert_eq!(call::parse("a1 b"), Err(TypingError::NotACell("b".into())));
    assert_eq!(call::parse("--"), Err(TypingError::NotACell("--".into())));
}

#[test]
fn on_touch_the_first_tap_aims_unless_that_is_turned_off() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    pick(&mut tab, "A1", true);
    pick(&mut tab, "B2", true);
    assert_eq!(tab.shots_by(Side::One), 0);
    pick(&mut tab, "B2", true);
    assert_eq!(tab.game().view(Side::One).shots()[0].cell, cell("B2"));
    tab.wait();
    tab.configure(|settings| settings.aim_first = false);
    pick(&mut tab, "C3", true);
    assert_eq!(tab.shots_by(Side::One), 2);
}

#[test]
fn a_salvo_is_aimed_by_taps_and_typing_together() {
    let mut tab = Tab::in_battle("salvo", Level::Cadet, 1);
    ["A1", "A2", "A3", "A2"]
        .into_iter()
        .for_each(|name| pick(&mut tab, name, false));
    tab.make(Move::Fire);
    assert_eq!(
        tab.state.remark,
        Some(Remark::BadCall(CallError::WrongCount { due: 5, given: 2 }))
    );
    tab.make(Move::Type("b1 a3".into()));
    assert_eq!(
        tab.state.remark,
        Some(Remark::BadCall(CallError::Doubled(cell("A3"))))
    );
    tab.make(Move::Type("b1 b2".into()));
    assert_eq!(tab.shots_by(Side::One), 0);
    tab.make(Move::Type("b3".into()));
    assert_eq!(
        tab.game().record().calls.last().unwrap(),
        &["A1", "A3", "B1", "B2", "B3"].map(cell)
    );
}

#[test]
fn a_call_out_of_turn_costs_nothing() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    pick(&mut tab, "A1", false);
    pick(&mut tab, "A2", false);
    assert_eq!(
        tab.state.remark,
        Some(Remark::BadCall(CallError::OutOfTurn))
    );
    assert_eq!(tab.shots_by(Side::One), 1);
}

#[test]
fn the_coin_falls_both_ways() {
    let starts = (0..200)
        .filter(|&seed| Tab::in_battle("", Level::Cadet, seed).game().starter() == Side::One);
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
    let before = tab.game().clone();
    tab.act(Action::Replied(job.clone(), job.run()));
    assert_eq!(*tab.game(), before);
}

#[test]
fn a_reply_counts_once() {
    let mut tab = Tab::in_battle("again", Level::Captain, 1);
    while tab.state.job().is_none() {
        tab.fire();
    }
    let (job, before) = (tab.state.job().unwrap(), tab.shots_by(Side::Two));
    (0..2).for_each(|_| tab.act(Action::Replied(job.clone(), job.run())));
    assert_eq!(tab.shots_by(Side::Two), before + 1);
}

#[test]
fn every_shot_is_told_once_and_no_hidden_ship_is_drawn() {
    for (seed, rules) in (0..).zip(Rules::all()) {
        let mut tab = Tab::in_battle(&rules.to_string(), Level::Cadet, seed);
        while tab.state.phase() != Phase::Over {
            let enemy = Waters::in_battle(tab.sitting(), Side::Two).unwrap();
            assert!(
                enemy
                    .fleet
                    .iter()
                    .all(|ship| ship.sunk || ship.at.is_none())
            );
            assert_eq!(tab.state.seal().unwrap().text, None);
            if !tab.tick() {
                tab.fire();
            }
        }
        let told = tab.events.iter().filter_map(|event| match event {
            Event::Shot(_, shot) => Some(*shot),
            _ => None,
        });
        assert!(
            told.eq(tab
                .game()
                .turns()
                .flat_map(|turn| turn.shots.iter().copied()))
        );
        assert!(
            Waters::in_battle(tab.sitting(), Side::Two)
                .unwrap()
                .fleet
                .iter()
                .all(|ship| ship.at.is_some())
        );
    }
}

#[test]
fn leaving_a_battle_files_it_as_resigned() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    tab.act(Action::Play);
    tab.act(Action::Confirm);
    let filed = tab.events.iter().find_map(|event| match event {
        Event::File(stored) => battleship::table::history::History::read(vec![stored.clone()])
            .rows
            .pop(),
        _ => None,
    });
    let outcome = filed.unwrap().outcome;
    assert_eq!(
        (outcome.winner, outcome.ending),
        (Side::Two, Ending::Resigned)
    );
}

#[test]
fn the_odds_mark_a_game_as_assisted_for_good() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    (0..2).for_each(|_| tab.make(Move::ToggleOdds));
    assert!(tab.reloaded().play_out().assisted);
    assert!(!Tab::in_battle("", Level::Cadet, 1).play_out().assisted);
}

#[test]
fn the_admiral_learns_each_of_its_games_once_and_can_forget() {
    let resign = |level| {
        let mut tab = Tab::in_battle("", level, 1);
        tab.act(Action::Open(Dialog::Ask(Question::Resign(Side::One))));
        tab.act(Action::Confirm);
        tab.reloaded()
    };
    assert_eq!(resign(Level::Captain).state.memory.games(), 0);
    let mut tab = resign(Level::Admiral);
    assert_eq!(tab.state.memory.games(), 1);
    tab.configure(|settings| settings.admiral_learns = false);
    assert_eq!(tab.reloaded().state.memory.games(), 0);
}

#[test]
fn a_backups_settings_do_not_erase_what_the_admiral_has_learnt() {
    let mut tab = Tab::in_battle("salvo", Level::Admiral, 1);
    tab.play_out();
    let settings = Settings {
        admiral_learns: false,
        ..Settings::default()
    };
    tab.act(Action::History(HistoryAction::Imported {
        added: 0,
        known: 0,
        settings,
    }));
    tab.configure(|settings| settings.sound = false);
    assert_eq!(tab.reloaded().state.memory.games(), 1);
}
