//! What the coach says, and when.

use crate::{
    career::SMALL,
    tab::{Storage, Tab, entries, history},
    wording::text,
};
use battleship::{
    ai::{
        Level,
        coach::{self, Standing},
    },
    app::{
        format,
        progress::{FilterChoices, backup::Profile},
        screens::review::{ReviewAction, Source},
        settings::OpponentChoice,
        state::{Action, HistoryAction, Route},
        table::{Move, placing::PlacingMove},
    },
    rules::general::{Fleet, Setup, View},
};

fn said(shots: &[&str], cell: &str) -> String {
    let mut view = View::new(Setup::CLASSIC);
    for shot in shots {
        view.tell(shot.parse().unwrap()).unwrap();
    }
    let grade = coach::judge(&view, &[cell.parse().unwrap()], &[]).grades[0];
    text("en").grade(&grade, true).plain()
}

#[test]
fn advice_fits_its_position() {
    let gap = said(&["A2 miss", "B1 miss"], "A1");
    assert!(
        gap.contains("needs 2 cells in a line") && gap.ends_with("Cost: 1.0 shots."),
        "{gap}"
    );
    let beyond = said(
        &["H9 miss", "J9 miss", "I8 miss", "I9 hit destroyer"],
        "H10",
    );
    assert!(
        beyond.contains("cannot reach H-10") && beyond.contains("against"),
        "{beyond}"
    );
    let first_hit = ["E5 hit carrier"];
    let free = ["B2", "B8", "C3", "H3", "H8", "G7"].map(|cell| said(&first_hit, cell));
    assert!(
        free.iter()
            .any(|it| it.contains("hunting on costs nothing")),
        "{free:?}"
    );
}

#[test]
fn the_review_opens_on_the_worst_shot_unless_the_reader_has_moved() {
    for moved in [false, true] {
        let mut tab = Tab::in_battle(SMALL, Level::Cadet, 1);
        tab.play_out();
        tab.act(Action::Go(Route::Review(Source::Latest)));
        if moved {
            tab.act(Action::Review(ReviewAction::Seek(0)));
        }
        tab.wait();
        let worst = tab.review().summary().unwrap().costliest[0];
        assert!(worst > 0);
        assert_eq!(tab.review().step, if moved { 0 } else { worst });
    }
}

#[test]
fn a_whole_fleet_is_told_how_long_it_should_last_until_it_changes() {
    let mut tab = Tab::placing(SMALL, OpponentChoice::Computer(Level::Cadet), 1);
    assert_eq!(tab.state.job(), None);
    tab.make(Move::Place(PlacingMove::Shuffle));
    tab.wait();
    let first = tab.state.prospect().unwrap();
    tab.make(Move::Place(PlacingMove::Shuffle));
    assert_eq!(tab.state.prospect(), None);
    tab.make(Move::Place(PlacingMove::Undo));
    assert_eq!(tab.state.prospect(), Some(first));
    tab.make(Move::Start);
    tab.wait();
    let entry = tab.play_out();
    let fleet: &Fleet = entry.record.fleet(entry.opponent.own_side()).unwrap();
    let (lasts, par) = (coach::lifetime(fleet), coach::par(fleet.setup()));
    assert_eq!(
        (first.lasts, first.standing),
        (lasts.round() as usize, Standing::of(fleet, lasts, par))
    );
}

#[test]
fn a_filter_waits_for_five_games_that_differ() {
    let games = entries();
    let choices =
        |count: usize| history(games[..count].iter().map(|it| it.stored())).filter_choices();
    assert_eq!(choices(4), FilterChoices::default());
    let five = choices(5);
    assert_eq!(
        (five.opponents.len(), five.rules.len(), five.setups.len()),
        (4, 5, 0)
    );
}

#[test]
fn an_import_says_all_that_it_added() {
    let profile = Box::new(Profile {
        dailies: format::read(include_str!("../fixtures/daily-v1.json")).unwrap(),
        career: format::read(include_str!("../fixtures/career-v1.json")).unwrap(),
        ..Profile::default()
    });
    let mut tab = Tab::open(&Storage::default(), 0);
    for _ in 0..2 {
        tab.act(Action::History(HistoryAction::Imported {
            added: 0,
            known: 0,
            profile: profile.clone(),
        }));
    }
    let notices = tab
        .state
        .notices
        .iter()
        .map(|it| text("en").notice(it).plain());
    assert_eq!(
        notices.collect::<Vec<_>>(),
        [
            "Added 2 daily challenges. Added 1 result for your rank. Added 1 position to practise.",
            "The backup had nothing new to add.",
        ]
    );
}
