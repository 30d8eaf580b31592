use std::rc::Rc;

use crate::tab::{Storage, Tab, history};
use battleship::{
    ai::Level,
    app::{
        progress::{Assessment, Career, Figures},
        record::Entry,
        screens::review::Source,
        settings::OpponentChoice,
        state::{Action, CardFigures, Effect, HistoryAction, Question, RecordsTask, Route},
        table::Move,
    },
    rules::{
        Dice, Side,
        general::{Answer, Fleet, Hunt, Preset, Setup, Shot, View},
    },
    worker::Job,
};

pub const SMALL: &str = "sea=7x7 fleet=cruiser,destroyer*2";

/// Rates a hunt that never missed as if it had these figures. Its key is its time.
pub fn rate(career: &mut Career, setup: Setup, ended: u64, skill: f64, par: f64) {
    let fleet = Fleet::random(setup, &mut Dice::new(ended)).unwrap();
    let mut view = View::new(setup);
    for cell in fleet.cells().iter() {
        let answer = Answer::of(&fleet, view.tried(), cell);
        view.tell(Shot { cell, answer }).unwrap();
    }
    let hunt = Hunt::solo(view);
    career.note_hunt(ended.to_string(), ended, hunt.clone());
    let assessment = Assessment {
        slips: Vec::new(),
        worst: None,
        figures: Figures {
            skill,
            par,
            luck: None,
        },
        lesson: None,
        drills: Vec::new(),
    };
    career.take_assessment(&hunt, &assessment, ended).unwrap();
}

#[test]
fn a_best_figure_beats_every_other_on_any_chart_of_the_islands() {
    let mut career = Career::default();
    let mut is_best = |seed: u64, skill| {
        rate(
            &mut career,
            Preset::Islands.setup(seed),
            seed,
            skill,
            40.0 + (seed / 2) as f64,
        );
        career.is_best_figure(&seed.to_string())
    };
    let games = [(1, 44.0), (2, 55.0), (3, 52.0), (4, 43.0)];
    assert_eq!(
        games.map(|(seed, skill)| is_best(seed, skill)),
        [false, false, false, true]
    );
}

#[test]
fn a_game_is_rated_after_a_reload_but_never_during_a_battle() {
    let mut tab = Tab::in_battle(SMALL, Level::Cadet, 1);
    let key = tab.play_out().stored().key;
    tab.act(Action::Move(Move::Rematch));
    tab.start();
    tab.wait();
    let mut tab = tab.reloaded();
    assert_eq!(tab.state.job(), None);
    tab.act(Action::Go(Route::Menu));
    tab.wait_for_ratings();
    let figures = tab.reloaded().state.career.rating(&key).unwrap().figures;
    assert!(
        figures.skill > 1.2 * figures.par,
        "random shots got {figures:?}"
    );
    tab.say_yes_to(Question::DeleteGame(key));
    assert_eq!(tab.state.career.ranking(u64::MAX).games, 0);
}

#[test]
fn assisted_games_and_those_between_two_on_a_device_get_figures_and_no_rank() {
    let mut assisted = Tab::in_battle(SMALL, Level::Cadet, 1);
    assisted.say_yes_to(Question::ShowOdds);
    let mut friends = Tab::placing(SMALL, OpponentChoice::Friend, 1);
    friends.start();
    friends.make(Move::Uncover);
    friends.start();
    for mut tab in [assisted, friends] {
        let key = tab.play_out().stored().key;
        tab.wait_for_ratings();
        let CardFigures::Known(figures) = tab.state.card_figures(&key) else {
            panic!("the card has no figures")
        };
        assert!(figures.skill > figures.par, "random shots got {figures:?}");
        assert_eq!(
            (tab.state.job(), tab.state.career.ranking(u64::MAX).games),
            (None, 0)
        );
    }
}

#[test]
fn a_personal_best_must_beat_the_whole_history() {
    let shots = |entry: &Entry| entry.record.replay().unwrap().view(Side::One).shots().len();
    let won = |entry: &Entry| entry.record.replay().unwrap().outcome().unwrap().winner == Side::One;
    let tiny =
        (0..).map(|seed| Tab::in_battle("sea=5x5 fleet=boat", Level::Cadet, seed).play_out());
    let mut wins: Vec<Entry> = tiny.filter(won).take(8).collect();
    wins.sort_by_key(shots);
    let [short, long] = [&wins[0], &wins[7]];
    let is_best = |games: &[&Entry]| {
        let dated = (0..).zip(games).map(|(ended, &it)| {
            Entry {
                ended,
                ..it.clone()
            }
            .stored()
        });
        let (mut tab, history) = (Tab::open(&Storage::default(), 0), Rc::new(history(dated)));
        tab.act(Action::History(HistoryAction::Loaded(
            Rc::clone(&history),
            Vec::new(),
        )));
        tab.state.career.is_fewest_shots(&history.rows[0].key)
    };
    assert!(is_best(&[long, short]));
    assert!(!is_best(&[short]) && !is_best(&[short, long]) && !is_best(&[long, short, short]));

    let mut imported_into = Career::default();
    imported_into.read_bests(std::iter::empty());
    imported_into.merge(&Career::default());
    assert!(!imported_into.knows_bests());

    let mut first_game_since_the_update = Tab::in_battle(SMALL, Level::Cadet, 0);
    first_game_since_the_update.play_out();
    let reads_history = |it: &Effect| matches!(it, Effect::Records(RecordsTask::Load(_)));
    assert!(
        first_game_since_the_update
            .effects
            .iter()
            .any(reads_history)
    );
}

#[test]
fn an_early_resignation_earns_no_rank() {
    for (turns, is_rated) in [(24, false), (25, true)] {
        let mut tab = Tab::in_battle("", Level::Cadet, 1);
        for _ in 0..turns {
            tab.fire();
            tab.wait();
        }
        tab.say_yes_to(Question::Resign(Side::One));
        assert_eq!(tab.state.job().is_some(), is_rated);
    }
}

#[test]
fn a_game_is_rated_a_turn_at_a_time_and_a_battle_does_not_undo_the_steps() {
    let mut tab = Tab::in_battle("sea=6x6 fleet=cruiser,destroyer*2", Level::Cadet, 1);
    let key = tab.play_out().stored().key;
    let turns = tab.shots_by(Side::One);
    for _ in 1..turns {
        assert!(matches!(tab.state.job(), Some(Job::Judge(..))));
        tab.tick();
    }
    let last = tab.state.job();
    tab.make(Move::Rematch);
    tab.start();
    tab.wait();
    assert_eq!(tab.state.job(), None);
    tab.act(Action::Go(Route::Menu));
    assert_eq!(tab.state.job(), last);
    tab.wait_for_ratings();
    assert!(tab.state.career.rating(&key).is_some());
}

#[test]
fn a_review_rates_its_game_and_the_card_then_says_the_same() {
    let mut tab = Tab::in_battle(SMALL, Level::Cadet, 1);
    let key = tab.play_out().stored().key;
    tab.act(Action::Go(Route::Review(Source::Latest)));
    tab.wait();
    let account = tab.review().summary().unwrap().account;
    let figures = tab.state.career.rating(&key).unwrap().figures;
    assert_eq!(
        (figures.skill, figures.shooting(), figures.fortune()),
        (
            account.figure().shots(),
            account.shooting(),
            Some(account.fortune())
        )
    );
    tab.act(Action::Go(Route::Game));
    assert_eq!(
        (tab.state.card_figures(&key), tab.state.job()),
        (CardFigures::Known(figures), None)
    );
}
