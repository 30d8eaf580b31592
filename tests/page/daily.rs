use sha2::{Digest, Sha256};

use crate::{
    tab::{GAME_KEY, Storage, Tab},
    wording::text,
};
use battleship::{
    ai::Level,
    app::{
        calendar::{Clock, Day},
        record::daily_sea,
        screens::review::Source,
        state::{Action, Notice, Route, Screen},
        table::{Move, Phase, Refusal, Table, Target, daily::Daily},
    },
    rules::general::CallError,
};

const HOUR_MS: i64 = 3_600_000;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The local time, in a zone so many hours ahead of UTC.
fn at(date: &str, hour: i64, zone: i64) -> Clock {
    Clock {
        now: day(date)
            .start()
            .saturating_add_signed((hour - zone) * HOUR_MS),
        zone: zone as i32 * 60,
    }
}

pub fn on_screen(tab: &Tab) -> &Daily {
    match &tab.state.screen {
        Screen::Table(Table::Daily(daily)) => daily,
        other => panic!("{:?} is no daily", other.route()),
    }
}

fn fire(tab: &mut Tab) {
    let cell = on_screen(tab).solo.view().untried().iter().next().unwrap();
    tab.make(Move::Target(Target::Pick {
        cell,
        by_touch: false,
    }));
}

pub fn play_out(tab: &mut Tab) {
    while tab.is_in(Phase::Aiming) {
        fire(tab);
    }
    tab.act(Action::Hurry);
}

fn open(tab: &mut Tab, clock: Clock) {
    tab.clock = clock;
    tab.act(Action::Go(Route::Daily(None)));
}

/// The streak after playing at each of these times.
fn streaks(times: &[Clock]) -> Vec<usize> {
    let mut tab = Tab::open(&Storage::default(), 0);
    let play = |&clock: &Clock| {
        open(&mut tab, clock);
        play_out(&mut tab);
        tab.state.games.dailies.streak(clock)
    };
    times.iter().map(play).collect()
}

fn spelled(day: Day) -> String {
    let fleet = daily_sea::fleet(day);
    format!("{day} {} {fleet}", fleet.setup())
}

#[test]
fn each_dates_sea_is_the_same_in_every_release() {
    let week: Vec<_> = (0..7)
        .map(|days| spelled(day("2026-12-21").offset(days).unwrap()))
        .collect();
    let pinned = include_str!("../fixtures/daily-seas.txt");
    assert_eq!(week, pinned.lines().collect::<Vec<_>>());
    let years: String = (0..7_305)
        .map(|days| spelled(day("2025-01-01").offset(days).unwrap()))
        .collect();
    let digest = u64::from_be_bytes(Sha256::digest(years)[..8].try_into().unwrap());
    assert_eq!(
        digest, 13_608_719_574_064_339_472,
        "the seas of twenty years"
    );
}

#[test]
fn the_date_is_that_of_the_players_own_calendar() {
    let noon_utc = at("2028-02-29", 12, 0).now;
    let dates = [-780, -720, 345, 720].map(|zone| {
        Clock {
            now: noon_utc,
            zone,
        }
        .today()
        .to_string()
    });
    assert_eq!(
        dates,
        ["2028-02-28", "2028-02-29", "2028-02-29", "2028-03-01"]
    );
    assert_eq!(day("2026-12-21").weekday(), 0);
    assert!(
        ["2027-02-29", "1969-12-31", "2026-12", ""]
            .iter()
            .all(|it| it.parse::<Day>().is_err())
    );
}

#[test]
fn the_one_attempt_survives_a_reload_and_leaves_the_game_alone() {
    let mut tab = Tab::in_battle("", Level::Captain, 1);
    let game = tab.storage.items.borrow()[GAME_KEY].clone();
    tab.act(Action::Go(Route::Daily(None)));
    fire(&mut tab);
    let mut other = tab.reloaded();
    fire(&mut other);
    let called = on_screen(&other).solo.view().shots()[1].cell;
    tab.type_in(&called.to_string());
    assert_eq!(
        tab.refusal(),
        Some(Refusal::BadCall(CallError::Repeated(called)))
    );
    play_out(&mut tab);
    assert!(tab.is_in(Phase::Waiting));
    tab.wait_for_ratings();
    let again = tab.reloaded();
    assert!(again.is_in(Phase::Over));
    assert_eq!(on_screen(&again).solo.view(), on_screen(&tab).solo.view());
    assert_eq!(tab.storage.items.borrow()[GAME_KEY], game);
    assert!(tab.filed().is_empty());
}

#[test]
fn midnight_in_mid_game_costs_neither_the_game_nor_the_streak() {
    let mut tab = Tab::open(&Storage::default(), 0);
    open(&mut tab, at("2026-12-24", 23, 1));
    tab.clock = at("2026-12-25", 0, 1);
    fire(&mut tab);
    let mut tab = tab.reloaded();
    assert_eq!(on_screen(&tab).day, day("2026-12-24"));
    play_out(&mut tab);
    open(&mut tab, at("2026-12-25", 1, 1));
    assert_eq!(on_screen(&tab).day, day("2026-12-25"));
    play_out(&mut tab);
    assert_eq!(tab.state.games.dailies.streak(tab.clock), 2);
}

#[test]
fn a_hunt_that_was_abandoned_does_not_hide_the_next_days() {
    let mut tab = Tab::open(&Storage::default(), 0);
    open(&mut tab, at("2026-12-24", 20, 0));
    fire(&mut tab);
    open(&mut tab, at("2026-12-25", 8, 0));
    assert_eq!(on_screen(&tab).day, day("2026-12-25"));
    tab.clock = at("2026-12-28", 8, 0);
    tab.act(Action::Go(Route::parse("#/daily/2026-12-24")));
    fire(&mut tab);
    assert_eq!(
        tab.state.games.dailies.current(tab.clock),
        day("2026-12-28")
    );
}

#[test]
fn a_result_waits_for_its_figures_only_while_the_worker_works() {
    let mut tab = Tab::open(&Storage::default(), 0);
    open(&mut tab, at("2026-12-21", 9, 0));
    play_out(&mut tab);
    tab.act(Action::WorkerFailed);
    tab.act(Action::Dismiss(Notice::WorkerFailed));
    assert!(tab.is_in(Phase::Over));
    tab.act(Action::WorkerRecovered);
    assert!(tab.is_in(Phase::Waiting));
}

#[test]
fn a_backup_restores_the_streak_and_takes_its_place_among_later_days() {
    let [mut old, mut new] = [(); 2].map(|()| Tab::open(&Storage::default(), 0));
    for date in ["2026-12-23", "2026-12-24"] {
        open(&mut old, at(date, 9, 0));
        play_out(&mut old);
    }
    open(&mut new, at("2026-12-25", 9, 0));
    play_out(&mut new);
    new.act(Action::Go(Route::parse("#/daily/2026-12-24")));
    play_out(&mut new);
    let dailies = &mut new.state.games.dailies;
    dailies.merge(&old.state.games.dailies);
    assert_eq!(dailies.streak(new.clock), 3);
    let finished: Vec<_> = dailies.finished().iter().map(|it| it.day).collect();
    assert_eq!(
        finished,
        ["2026-12-23", "2026-12-24", "2026-12-25"].map(day)
    );
}

#[test]
fn the_streak_survives_summer_time_and_travel_but_not_a_missed_day() {
    assert_eq!(
        streaks(&[
            at("2027-03-27", 23, 1),
            at("2027-03-28", 0, 1),
            at("2027-03-29", 0, 2)
        ]),
        [1, 2, 3]
    );
    // Los Angeles to Sydney passes over the 2nd, and the way back lives the 4th twice.
    let round_trip = [
        at("2027-01-01", 20, -8),
        at("2027-01-03", 9, 11),
        at("2027-01-04", 1, 11),
        at("2027-01-03", 20, -8),
        at("2027-01-05", 9, -8),
    ];
    assert_eq!(streaks(&round_trip), [1, 2, 3, 3, 4]);
    assert_eq!(
        streaks(&[at("2027-01-01", 23, 0), at("2027-01-03", 0, 0)]),
        [1, 1]
    );
}

#[test]
fn an_earlier_day_is_outside_the_streak_and_a_later_one_is_closed() {
    let mut tab = Tab::open(&Storage::default(), 0);
    open(&mut tab, at("2026-12-25", 9, 0));
    play_out(&mut tab);
    tab.act(Action::Go(Route::parse("#/daily/2026-12-24")));
    play_out(&mut tab);
    assert_eq!(tab.state.games.dailies.streak(tab.clock), 1);
    tab.act(Action::Go(Route::parse("#/daily/2026-12-26")));
    assert_eq!(
        (on_screen(&tab).day, &tab.state.notices[..]),
        (day("2026-12-25"), &[Notice::DailyNotYet][..])
    );
}

#[test]
fn no_review_shows_the_fleet_before_it_is_sunk() {
    let mut tab = Tab::open(&Storage::default(), 0);
    let review = Action::Go(Route::Review(Source::Daily(tab.clock.today())));
    tab.act(review.clone());
    play_out(&mut tab);
    let shots = on_screen(&tab).solo.view().shots().to_vec();
    tab.act(review);
    tab.wait();
    assert_eq!(tab.review().hunt().view().shots(), shots);
    assert!(tab.review().summary().is_some());
}

#[test]
fn the_result_to_share_has_a_sign_for_each_shot_and_no_cell() {
    let mut tab = Tab::open(&Storage::default(), 0);
    open(&mut tab, at("2026-12-21", 9, 0));
    play_out(&mut tab);
    tab.wait_for_ratings();
    let daily = on_screen(&tab);
    let figures = tab.state.games.dailies.get(daily.day).unwrap().figures;
    let result = text("en").daily_result(daily, figures, 3);
    let (shots, par) = (daily.solo.view().shots().len(), daily.par.unwrap().round());
    let head = format!(
        "Battleship · Daily challenge no. 355 · 2026-12-21\n\
        I took {shots} shots to sink this fleet in Battleship. Can you beat it? An expert needs about {par}.\n\
        🔥 3 days in a row\n"
    );
    assert!(result.starts_with(&head), "{result}");
    let signs: String = result.lines().skip(3).collect();
    assert_eq!(
        ["🟦", "🟥", "💥"].map(|sign| signs.matches(sign).count()),
        [shots - 8, 5, 3]
    );
    assert_eq!(signs.chars().count(), shots);
}

#[test]
fn the_result_waits_for_the_last_ship_to_sink() {
    let mut tab = Tab::open(&Storage::default(), 0);
    open(&mut tab, at("2026-12-21", 9, 0));
    while tab.is_in(Phase::Aiming) {
        fire(&mut tab);
    }
    while let Some(job) = tab.state.job() {
        tab.act(Action::Replied(Box::new(job.clone()), job.run()));
    }
    assert!(tab.is_in(Phase::Waiting));
    tab.act(Action::Beat);
    assert!(tab.is_in(Phase::Over));
}

#[test]
fn a_tab_that_wakes_days_later_shows_todays_sea_and_spends_no_shot() {
    for wakes in [|tab: &mut Tab| tab.act(Action::Synchronise), fire] {
        let mut tab = Tab::open(&Storage::default(), 0);
        open(&mut tab, at("2026-12-21", 9, 0));
        tab.clock = at("2026-12-24", 9, 0);
        wakes(&mut tab);
        assert_eq!(on_screen(&tab).day, day("2026-12-24"));
        assert_eq!(tab.state.games.dailies, Default::default());
    }
}

#[test]
fn a_day_opened_by_its_date_is_not_on_time_days_later() {
    let (mut tab, date) = (Tab::open(&Storage::default(), 0), day("2026-12-21"));
    tab.clock = at("2026-12-21", 9, 0);
    tab.act(Action::Go(Route::Daily(Some(date))));
    tab.clock = at("2026-12-24", 9, 0);
    play_out(&mut tab);
    let attempt = tab.state.games.dailies.get(date).unwrap();
    assert!(attempt.finished && !attempt.on_time);
}

#[test]
fn a_date_that_does_not_exist_is_said_not_to() {
    let mut tab = Tab::open(&Storage::default(), 0);
    tab.act(Action::Go(Route::parse("#/daily/2026-02-30")));
    assert_eq!(tab.state.notices, [Notice::NoSuchDay]);
    assert_eq!(on_screen(&tab).day, tab.clock.today());
}

#[test]
fn the_countdown_runs_to_the_players_own_midnight() {
    let minutes = [
        at("2026-12-21", 0, 0),
        at("2026-12-21", 23, -8),
        at("2026-12-21", 9, 13),
    ];
    assert_eq!(
        minutes.map(Clock::minutes_to_midnight),
        [24 * 60, 60, 15 * 60]
    );
}
