use std::rc::Rc;

use crate::tab::{Storage, Tab, history};
use battleship::{
    ai::{Level, coach::Lesson},
    app::{
        progress::{Career, Rank},
        record::Entry,
        screens::practice::{Practice, PracticeAction},
        settings::OpponentChoice,
        state::{Action, CardFigures, Effect, HistoryAction, Question, RecordsTask, Route, Screen},
        table::Move,
    },
    rules::{
        Dice, Side,
        general::{Answer, Fleet, Hunt, Preset, Shot, View},
    },
    worker::{Assessment, Job},
};

const SMALL: &str = "sea=7x7 fleet=cruiser,destroyer*2";

fn game(seed: u64) -> Entry {
    Entry {
        ended: seed,
        ..Tab::in_battle(SMALL, Level::Cadet, seed).play_out()
    }
}

/// A career of games with these luck-free figures and lessons, where par is 40.
fn career(games: &[(f64, Lesson)]) -> Career {
    let mut career = Career::default();
    let played = game(1);
    for (ended, &(skill, lesson)) in (0..).zip(games) {
        career.note_game(&Entry {
            ended,
            ..played.clone()
        });
        let (par, lesson, drills) = (40.0, Some(lesson), Vec::new());
        career
            .take_assessment(Assessment {
                skill,
                par,
                lesson,
                drills,
            })
            .unwrap();
    }
    career
}

fn practice(tab: &Tab) -> &Practice {
    match &tab.state.screen {
        Screen::Practice(practice) => practice,
        other => panic!("{:?} is no practice", other.route()),
    }
}

#[test]
fn whoever_shoots_like_a_level_holds_its_rank() {
    let ranks = [95.0, 59.2, 49.45, 43.35].map(|shots| Rank::of(shots / 43.35));
    assert_eq!(
        ranks,
        [Rank::Deckhand, Rank::Cadet, Rank::Captain, Rank::Admiral]
    );
    let (next, way) = Rank::next(1.14).unwrap();
    assert!(next == Rank::Commodore && (way - 0.5).abs() < 1e-9);
    assert_eq!(Rank::next(1.0), None);
}

#[test]
fn the_rank_and_the_lesson_follow_the_last_ten_games() {
    assert_eq!(Career::default().form(), None);
    let games = [
        [(80.0, Lesson::NoRoom); 12].as_slice(),
        &[(60.0, Lesson::WrongWay); 3],
        &[(40.0, Lesson::WoundedShip); 7],
    ];
    let career = career(&games.concat());
    assert_eq!(
        (career.form(), career.weakness()),
        (Some(1.15), Some(Lesson::WoundedShip))
    );
}

#[test]
fn a_stored_figure_rounds_as_the_reviews_does() {
    for (skill, shown) in [(46.46, 46.0), (46.5, 47.0), (46.99, 47.0)] {
        let form = career(&[(skill, Lesson::NoRoom)]).form().unwrap();
        assert_eq!((form * 40.0).round(), shown);
    }
}

#[test]
fn a_best_figure_beats_every_other_on_any_chart_of_the_islands() {
    let mut career = Career::default();
    let mut is_best = |seed: u64, skill| {
        let fleet = Fleet::random(Preset::Islands.setup(seed), &mut Dice::new(seed)).unwrap();
        let mut view = View::new(fleet.setup());
        for cell in fleet.cells().iter() {
            let answer = Answer::of(&fleet, view.tried(), cell);
            view.tell(Shot { cell, answer }).unwrap();
        }
        career.note_hunt(seed.to_string(), seed, Hunt::solo(view));
        let (par, lesson, drills) = (40.0 + (seed / 2) as f64, None, Vec::new());
        career.take_assessment(Assessment {
            skill,
            par,
            lesson,
            drills,
        });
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
    assert_eq!(tab.state.career.form(), None);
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
        assert_eq!((tab.state.job(), tab.state.career.form()), (None, None));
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
fn practice_serves_own_mistakes_first_and_keeps_those_that_are_missed_again() {
    let mut tab = Tab::open(&Storage::default(), 0);
    for seed in 0.. {
        tab.act(Action::History(HistoryAction::Loaded(
            Rc::default(),
            vec![game(seed)],
        )));
        tab.wait_for_ratings();
        if tab.state.career.mistakes.len() >= 2 {
            break;
        }
    }
    let mistakes = tab.state.career.mistakes.clone();
    tab.act(Action::Go(Route::Practice));
    for (number, drill) in mistakes.iter().enumerate() {
        assert_eq!(practice(&tab).drill.as_ref(), Some(drill));
        let wrong = (drill.view.untried() - drill.answer.into())
            .iter()
            .next()
            .unwrap();
        tab.act(Action::Practice(PracticeAction::Choose(if number == 0 {
            wrong
        } else {
            drill.answer
        })));
        tab.wait();
        assert_eq!(
            practice(&tab).grade().unwrap().reason.is_some(),
            number == 0
        );
        tab.act(Action::Practice(PracticeAction::Next));
    }
    let weakness = tab.state.career.weakness();
    assert!(matches!(tab.state.job(), Some(Job::Drill(lesson, _)) if Some(lesson) == weakness));
    tab.wait();
    assert!(practice(&tab).drill.is_some() && !practice(&tab).is_own);
    assert_eq!(tab.reloaded().state.career.mistakes, mistakes[..1]);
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
