use battleship::{
    ai::{Level, Odds},
    rules::{Cell, Side},
    table::{Action, Review, ReviewAction, Route, marks::Waters},
};

use crate::tab::Tab;

fn reviewing(rules: &str) -> Tab {
    let mut tab = Tab::in_battle(rules, Level::Captain, 4);
    tab.play_out();
    tab.act(Action::Go(Route::ReviewLatest));
    tab
}

fn review(tab: &Tab) -> &Review {
    tab.state.review.as_ref().unwrap()
}

#[test]
fn each_shot_of_a_salvo_is_judged_by_what_was_known_before_it() {
    let mut tab = reviewing("salvo");
    tab.act(Action::Review(ReviewAction::Side(Side::Two)));
    tab.act(Action::Review(ReviewAction::Seek(7)));
    tab.tick();
    let known = tab.game().view(Side::Two).rewound(5);
    assert_eq!(
        (review(&tab).known(), review(&tab).rest_of_salvo().len()),
        (known.clone(), 4)
    );
    let (odds, marks) = (Odds::of(&known), Waters::in_review(review(&tab)).marks);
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
    assert_eq!(review(&tab).grades().iter().flatten().count(), 1);
    assert!(review(&tab).grade().is_some() && review(&tab).summary().is_none());
    tab.act(Action::Review(ReviewAction::Analyse(true)));
    tab.wait();
    assert_eq!(
        review(&tab).summary().unwrap().hits,
        tab.game().view(Side::One).hits().len()
    );
}

#[test]
fn a_second_try_hides_the_odds_until_a_cell_is_chosen() {
    let mut tab = reviewing("");
    tab.wait();
    let step = review(&tab).summary().unwrap().costliest[0];
    let worst = *review(&tab).grades()[step].unwrap();
    tab.act(Action::Review(ReviewAction::ShowShips(true)));
    tab.act(Action::Review(ReviewAction::Retry(step)));
    let waters = Waters::in_review(review(&tab));
    assert!(Cell::all().all(|cell| waters.marks[cell].chance.is_none()));
    assert!(
        waters
            .fleet
            .iter()
            .all(|ship| ship.sunk || ship.at.is_none())
    );
    tab.act(Action::Review(ReviewAction::Try(worst.best)));
    let second = review(&tab).grade().unwrap();
    assert_eq!(
        (second.cell, second.chance, second.cost),
        (worst.best, worst.best_chance, 0.0)
    );
    assert_eq!(review(&tab).grades()[step], Some(&worst));
}
