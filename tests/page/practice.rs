use std::rc::Rc;

use crate::{
    career::SMALL,
    tab::{Storage, Tab},
    wording::text,
};
use battleship::{
    ai::{Level, coach::Drill},
    app::{
        format,
        progress::backup::Profile,
        record::Entry,
        screens::{
            practice::{Practice, PracticeAction, ROUND},
            review::Source,
        },
        state::{Action, HistoryAction, Question, Route, Screen},
    },
    rules::Cell,
    worker::Job,
};

fn practice(tab: &Tab) -> &Practice {
    match &tab.state.screen {
        Screen::Practice(practice) => practice,
        other => panic!("{:?} is no practice", other.route()),
    }
}

fn waiting(tab: &Tab) -> Vec<Drill> {
    tab.state.career.mistakes.waiting().to_vec()
}

fn load(tab: &mut Tab, games: &[Entry]) {
    tab.act(Action::History(HistoryAction::Loaded(
        Rc::default(),
        games.to_vec(),
    )));
    tab.wait_for_ratings();
}

/// With games of random shots that have left at least so many mistakes to practise.
fn with_mistakes(count: usize) -> (Tab, Vec<Entry>) {
    let (mut tab, mut games) = (Tab::open(&Storage::default(), 0), Vec::new());
    while waiting(&tab).len() < count {
        let ended = games.len() as u64;
        games.push(Entry {
            ended,
            ..Tab::in_battle(SMALL, Level::Cadet, ended).play_out()
        });
        load(&mut tab, &games);
    }
    (tab, games)
}

/// Answers the position in view, with its last good cell or with a bad one.
fn answer(tab: &mut Tab, rightly: bool) -> Cell {
    let drill = practice(tab).drill.clone().unwrap();
    let cells = if rightly {
        drill.good()
    } else {
        drill.view.untried() - drill.good()
    };
    let cell = cells.iter().last().unwrap();
    tab.act(Action::Practice(PracticeAction::Choose(cell)));
    tab.wait();
    cell
}

#[test]
fn a_round_is_five_positions_and_keeps_the_mistakes_that_are_made_again() {
    let (mut tab, _) = with_mistakes(ROUND + 1);
    let mistakes = waiting(&tab);
    tab.act(Action::Go(Route::Practice));
    let mut beside_the_best = 0;
    for (earlier, drill) in mistakes[..ROUND].iter().enumerate() {
        assert_eq!(
            (practice(&tab).drill.as_ref(), practice(&tab).number()),
            (Some(drill), earlier + 1)
        );
        let cell = answer(&mut tab, earlier > 0);
        beside_the_best += usize::from(earlier > 0 && cell != drill.answer);
        assert_eq!(
            practice(&tab).grade().unwrap().reason.is_some(),
            earlier == 0
        );
        tab.act(Action::Practice(PracticeAction::Next));
    }
    assert!(beside_the_best > 0, "no position had a second good cell");
    assert!(practice(&tab).is_over() && tab.state.job().is_none());
    assert_eq!(
        text("en").round_lesson(practice(&tab))[0].plain(),
        "4 of 5 right"
    );
    assert_eq!(
        waiting(&tab.reloaded()),
        [&mistakes[..1], &mistakes[ROUND..]].concat()
    );
    tab.act(Action::Practice(PracticeAction::Next));
    assert_eq!(
        (practice(&tab).drill.as_ref(), practice(&tab).number()),
        (mistakes.first(), 1)
    );
}

#[test]
fn after_own_mistakes_come_new_positions_on_the_weakness() {
    let (mut tab, _) = with_mistakes(1);
    tab.act(Action::Go(Route::Practice));
    while practice(&tab).is_own {
        let cell = practice(&tab).drill.as_ref().unwrap().answer;
        tab.act(Action::Practice(PracticeAction::Choose(cell)));
        tab.act(Action::Practice(PracticeAction::Next));
    }
    let weakness = tab.state.career.weakness(tab.clock.now);
    assert!(matches!(tab.state.job(), Some(Job::Drill(lesson, _)) if Some(lesson) == weakness));
}

#[test]
fn a_game_that_was_left_at_once_for_its_review_and_then_for_practice_comes_first() {
    let mut tab = Tab::in_battle(SMALL, Level::Cadet, 1);
    tab.play_out();
    tab.act(Action::Go(Route::Review(Source::Latest)));
    tab.act(Action::Go(Route::Practice));
    tab.wait_for_ratings();
    assert!(practice(&tab).is_own && practice(&tab).drill.as_ref() == waiting(&tab).first());
}

#[test]
fn a_second_import_does_not_bring_back_a_solved_position() {
    let (elsewhere, _) = with_mistakes(2);
    let profile = Box::new(Profile {
        career: elsewhere.state.career.clone(),
        ..Profile::default()
    });
    let import = Action::History(HistoryAction::Imported {
        added: 0,
        known: 0,
        profile,
    });
    let mut tab = Tab::open(&Storage::default(), 0);
    tab.act(import.clone());
    tab.act(Action::Go(Route::Practice));
    answer(&mut tab, true);
    let mut tab = tab.reloaded();
    tab.act(import);
    assert_eq!(waiting(&tab), waiting(&elsewhere)[1..]);
}

#[test]
fn a_deleted_game_takes_its_positions_along_even_if_an_earlier_release_kept_them() {
    let (tab, games) = with_mistakes(ROUND + 1);
    let mut earlier: serde_json::Value =
        serde_json::from_str(&format::write(&tab.state.career)).unwrap();
    for rating in earlier["ratings"].as_array_mut().unwrap() {
        rating.as_object_mut().unwrap().remove("drills");
    }
    let updated = Tab::open(
        &Storage::holding("battleship.career", &earlier.to_string()),
        0,
    );
    let (last, others) = games.split_last().unwrap();
    let mut never_played = Tab::open(&Storage::default(), 0);
    load(&mut never_played, others);
    assert!(!waiting(&never_played).is_empty());
    for mut tab in [tab, updated] {
        load(&mut tab, &games);
        tab.say_yes_to(Question::DeleteGame(last.stored().key));
        assert_eq!(waiting(&tab), waiting(&never_played));
    }
}
