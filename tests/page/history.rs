use std::rc::Rc;

use crate::tab::{Storage, Tab, entries, history, record};
use battleship::{
    ai::Level,
    app::{
        progress::{Career, Filter, Listing, Statistics},
        record::{Entry, Seating, SetupName, Stored},
        screens::review::Source,
        state::{Action, HistoryAction, Route, Screen},
    },
    rules::{Side, general::Preset},
};

fn statistics(games: impl IntoIterator<Item = Entry>) -> Statistics {
    let dated = (0..)
        .zip(games)
        .map(|(ended, game)| Entry { ended, ..game }.stored());
    let history = history(dated);
    let rows: Vec<_> = history.rows.iter().map(Rc::as_ref).collect();
    Statistics::of(&rows, &Career::default()).unwrap()
}

fn finished(setup: &str, winner: Side) -> Entry {
    let games = (0..).map(|seed| Tab::in_battle(setup, Level::Cadet, seed).play_out());
    let won = |game: &Entry| game.record.replay().unwrap().outcome().unwrap().winner == winner;
    games.into_iter().find(won).unwrap()
}

const TINY: &str = "sea=5x5 fleet=boat";

#[test]
fn statistics_follow_the_games_in_the_order_played() {
    let base = Tab::in_battle("", Level::Cadet, 1).play_out();
    let all = statistics(
        [Side::Two, Side::Two, Side::Two, Side::One, Side::Two].map(|loser| {
            let mut entry = base.clone();
            record(&mut entry).calls.truncate(2);
            record(&mut entry).resigned = Some(loser);
            entry
        }),
    );
    assert_eq!(
        (all.games, all.wins, all.streak, all.best_streak),
        (5, 4, 1, 3)
    );
    assert!(
        all.shooting.winning_shots.is_empty(),
        "a resignation says nothing of the shots that a win takes"
    );
    assert_eq!(
        all.shooting
            .ship_cells
            .iter()
            .filter(|&&games| games == 5)
            .count(),
        17
    );
}

#[test]
fn an_assisted_win_sets_no_record_and_an_assisted_loss_still_ends_a_streak() {
    let [won, lost] = Side::ALL.map(|winner| finished(TINY, winner));
    let assisted = |game: &Entry| Entry {
        assisted: true,
        ..game.clone()
    };
    let all = statistics([
        won.clone(),
        assisted(&won),
        won.clone(),
        assisted(&lost),
        assisted(&won),
    ]);
    assert_eq!(
        (all.wins, all.streak, all.best_streak, all.assisted),
        (4, 0, 2, 3)
    );
    assert_eq!(all.shooting.winning_shots.len(), 2);
}

#[test]
fn shots_are_compared_within_the_latest_games_setup() {
    let pond = Preset::Pond.setup(0).to_string();
    let all = statistics([&pond, TINY, &pond].map(|setup| finished(setup, Side::One)));
    assert_eq!((all.games, all.shooting.games), (3, 2));
    assert_eq!(all.shooting.setup, SetupName::Preset(Preset::Pond));
}

#[test]
fn a_lost_games_row_shows_the_players_own_shots() {
    let mut games = entries()
        .into_iter()
        .map(|game| history([game.stored()]).rows[0].clone());
    let lost = games.find(|row| {
        let against_computer = row.opponent.seating() == Seating::Alone;
        against_computer && row.outcome.winner == Side::Two && row.shots[0] != row.shots[1]
    });
    let lost = lost.unwrap();
    assert_eq!(lost.shots_shown(), lost.shots[0]);
}

#[test]
fn the_history_is_as_it_was_left_on_the_way_back_from_a_review() {
    let stored: Vec<Stored> = entries().iter().map(Entry::stored).collect();
    let damaged = Stored {
        key: "key".into(),
        text: "{}".into(),
    };
    let all = history(stored.iter().cloned().chain([damaged]));
    assert_eq!((all.rows.len(), all.unreadable), (38, 1));
    let listing = |tab: &Tab| match &tab.state.screen {
        Screen::History(listing) => Listing::clone(listing),
        other => panic!("{other:?}"),
    };
    let mut tab = Tab::open(&Storage::default(), 0);
    tab.act(Action::Go(Route::History));
    let filter = Filter {
        setup: Some(SetupName::Preset(Preset::Paper)),
        ..Filter::default()
    };
    use HistoryAction::{Fetched, Loaded, ShowMore};
    for action in [
        Loaded(Rc::new(all), Vec::new()),
        ShowMore,
        HistoryAction::Filter(filter),
    ] {
        tab.act(Action::History(action));
    }
    let (left, Stored { key, text }) = (listing(&tab), stored[0].clone());
    assert_eq!((left.matches().len(), left.length()), (2, 60));
    tab.act(Action::Go(Route::Review(Source::Filed(key.clone()))));
    tab.act(Action::History(Fetched(key.clone(), Some(text))));
    assert_eq!(tab.review().source, Source::Filed(key));
    tab.act(Action::Go(Route::History));
    assert_eq!(listing(&tab), left);
}
