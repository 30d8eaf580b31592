use battleship::{
    ai::{Level, general::Odds},
    app::{Action, Route},
    review::{ReviewAction, Source},
    rules::{Cell, Side},
};

use crate::tab::{Tab, cell};

fn reviewing(setup: &str) -> Tab {
    let mut tab = Tab::in_battle(setup, Level::Captain, 4);
    tab.play_out();
    tab.act(Action::Go(Route::Review(Source::Latest)));
    tab
}

#[test]
fn each_shot_of_a_salvo_is_judged_by_what_was_known_before_it() {
    let mut tab = reviewing("salvo");
    tab.act(Action::Review(ReviewAction::Side(Side::Two)));
    tab.act(Action::Review(ReviewAction::Seek(7)));
    tab.tick();
    let known = tab.exchange().view(Side::Two).rewound(5);
    assert_eq!(
        (tab.review().known(), tab.review().rest_of_salvo().len()),
        (known.clone(), 4)
    );
    let (odds, marks) = (Odds::of(&known), tab.review().waters().marks);
    for cell in Cell::all() {
        let expected = (!known.tried().contains(cell)).then(|| odds.chance(cell));
        assert_eq!(marks[cell].chance.map(|chance| chance.share), expected);
    }
}

#[test]
fn cancelled_grading_still_counts_the_position_in_view_and_can_resume() {
    let mut tab = reviewing("");
    tab.act(Action::Review(ReviewAction::Analyse(false)));
    tab.act(Action::Review(ReviewAction::Seek(20)));
    tab.wait();
    assert_eq!(tab.review().grades().iter().flatten().count(), 1);
    assert!(tab.review().grade().is_some() && tab.review().summary().is_none());
    tab.act(Action::Review(ReviewAction::Analyse(true)));
    tab.wait();
    let hits = tab.exchange().view(Side::One).hits().len();
    assert_eq!(tab.review().summary().unwrap().hits, hits);
}

#[test]
fn a_second_try_hides_the_odds_until_a_cell_is_chosen() {
    let mut tab = reviewing("");
    tab.wait();
    let step = tab.review().summary().unwrap().costliest[0];
    let worst = *tab.review().grades()[step].unwrap();
    tab.act(Action::Review(ReviewAction::ShowShips(true)));
    tab.act(Action::Review(ReviewAction::Retry(step)));
    let waters = tab.review().waters();
    assert!(Cell::all().all(|cell| waters.marks[cell].chance.is_none()));
    assert!(waters.hulls.iter().all(|hull| hull.is_sunk()));
    tab.act(Action::Review(ReviewAction::Try(worst.best)));
    let second = tab.review().grade().unwrap();
    assert_eq!(
        (second.cell, second.chance, second.cost),
        (worst.best, worst.best_chance, 0.0)
    );
    assert_eq!(tab.review().grades()[step], Some(&worst));
}

#[test]
fn land_has_no_odds_and_cannot_be_tried() {
    let mut tab = reviewing("sea=5x5 land=C3 fleet=cruiser,boat*2");
    tab.wait();
    let marks = tab.review().waters().marks;
    assert_eq!(
        Cell::all()
            .filter(|&cell| marks[cell].chance.is_some())
            .count(),
        24
    );
    tab.act(Action::Review(ReviewAction::Try(cell("C3"))));
    assert_eq!(
        (tab.review().refused, tab.review().trial),
        (Some(cell("C3")), None)
    );
}
