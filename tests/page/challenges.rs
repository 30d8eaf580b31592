//! Duels and tables, each player in a tab with a storage of its own.

use std::cmp::Ordering;

use crate::{
    backups, daily,
    tab::{Storage, Tab},
    wording::text,
};
use battleship::{
    ai::Level,
    app::{
        record::{Player, challenge::link::ChallengeLink},
        screens::review::Source,
        settings::OpponentChoice,
        state::{Action, ChallengeRoute, Notice, OnlineAction, Route, Screen},
        table::{Move, Phase, Scene, Target, challenge::ChallengeView, placing::PlacingMove},
    },
    relay::{
        Connection, CourierReport, {Hex, RoomNews},
    },
    rules::{Cell, general::Fleet},
};

pub fn person(name: &str, seed: u64) -> Tab {
    let mut tab = Tab::open(&Storage::default(), seed);
    tab.configure(|settings| settings.choices.name = name.into());
    tab
}

pub fn shown(tab: &Tab) -> ChallengeView {
    match tab.state.table().map(|it| it.scene) {
        Some(Scene::Challenge(shown)) => *shown,
        _ => panic!("no challenge: {:?}", tab.state.notices),
    }
}

/// The code that Share would send.
pub fn sent(tab: &Tab) -> String {
    let challenges = &tab.state.games.challenges;
    let kept = challenges.get(&shown(tab).key).unwrap();
    challenges
        .link(kept, &tab.state.settings.choices.name)
        .code()
}

pub fn open(tab: &mut Tab, code: &str) {
    tab.act(Action::Go(Route::parse(&format!(
        "https://example.org/#/challenge/{code}"
    ))));
}

pub fn hider(name: &str, setup: &str, seed: u64) -> Tab {
    let mut tab = Tab::placing(setup, OpponentChoice::Link, seed);
    tab.configure(|settings| settings.choices.name = name.into());
    tab.start();
    tab
}

fn fire(tab: &mut Tab, cell: Cell) {
    tab.make(Move::Target(Target::Type(Ok(vec![cell]))));
    tab.act(Action::Hurry);
}

fn fleet_in(code: &str) -> Fleet {
    ChallengeLink::read(code).unwrap().challenge.quarry.fleet
}

/// Opens a link, misses so often, and then hits until the result shows.
pub fn hunt(tab: &mut Tab, code: &str, misses: usize) {
    open(tab, code);
    let fleet = fleet_in(code);
    let water = fleet.setup().sea.water() - fleet.cells();
    for cell in water.iter().take(misses).chain(fleet.cells().iter()) {
        if tab.is_in(Phase::Aiming) {
            assert_eq!(shown(tab).standings, []);
            fire(tab, cell);
        }
    }
    assert!(tab.is_in(Phase::Over));
}

pub fn answer(tab: &mut Tab) -> String {
    tab.act(Action::Go(Route::Challenge(ChallengeRoute::Answer(
        shown(tab).key,
    ))));
    assert!(tab.is_in(Phase::Placing));
    *tab = tab.reloaded();
    tab.start();
    sent(tab)
}

fn table(tab: &Tab) -> String {
    let text = text("en");
    let rows = shown(tab)
        .standings
        .into_iter()
        .map(|row| format!("{} {}", text.hunter(&row.player).plain(), row.turns));
    rows.collect::<Vec<_>>().join(", ")
}

/// Ada, Bo, and Bo's reply after so many misses.
fn reply(setup: &str, misses: usize) -> (Tab, Tab, String) {
    let (ada, mut bo) = (hider("Ada", setup, 1), person("Bo", 2));
    hunt(&mut bo, &sent(&ada), misses);
    let reply = answer(&mut bo);
    (ada, bo, reply)
}

#[test]
fn a_link_opens_on_the_hunt_which_outlives_a_reload_and_leaves_other_games_alone() {
    let code = sent(&hider("Ada", "", 1));
    let mut bo = Tab::in_battle("", Level::Cadet, 2);
    let game = bo.game().exchange().cloned();
    open(&mut bo, &code);
    fire(&mut bo, "E5".parse().unwrap());
    let mut bo = bo.reloaded();
    open(&mut bo, &code);
    let hunt = shown(&bo);
    assert_eq!(
        (hunt.phase, hunt.hunt.shots().len(), hunt.waters.hulls),
        (Phase::Aiming, 1, vec![])
    );
    assert_eq!(bo.game().exchange().cloned(), game);
    assert!(
        bo.state
            .games
            .challenges
            .listed()
            .all(|it| it.awaits_shots())
    );
}

#[test]
fn fewer_turns_wins_and_equal_is_a_draw_and_both_see_the_same() {
    for (misses, verdict, shots) in [
        (4, Ordering::Less, 21 + 20),
        (5, Ordering::Equal, 22 + 22),
        (9, Ordering::Greater, 22 + 22),
    ] {
        let (mut ada, mut bo, reply) = reply("", 5);
        hunt(&mut ada, &reply, misses);
        assert_eq!(
            (shown(&ada).verdict, ada.state.shots_drawn()),
            (Some(verdict), shots)
        );
        open(&mut bo, &sent(&ada));
        assert_eq!(shown(&bo).verdict, Some(verdict.reverse()));
        assert_eq!(shown(&bo).standings.len(), 2);
    }
}

#[test]
fn the_rivals_shots_land_between_the_players_and_a_turn_runs_on_under_again() {
    let (mut ada, _, reply) = reply("again sea=6x6 fleet=cruiser,destroyer", 1);
    let fleet = fleet_in(&reply);
    let mut water = (fleet.setup().sea.water() - fleet.cells()).iter();
    open(&mut ada, &reply);
    let mut drawn = Vec::new();
    for cell in [fleet.cells().iter().next(), water.next(), water.next()] {
        fire(&mut ada, cell.unwrap());
        drawn.push(ada.state.shots_drawn());
    }
    assert_eq!(drawn, [1, 2 + 1, 3 + 6]);
    assert_eq!(table(&ada), "Bo 2, You 2");
    assert!(ada.state.table().unwrap().is_lost());
}

#[test]
fn a_loser_sees_no_ship_until_they_finish_the_hunt() {
    let (mut ada, mut bo, reply) = reply("", 0);
    hunt(&mut ada, &reply, 20);
    let (lost, unfinished) = (shown(&ada), sent(&ada));
    ada.act(Action::Go(Route::Review(Source::Challenge(
        lost.key,
        lost.standings[1].id,
    ))));
    assert_eq!(shown(&ada).waters.hulls, []);
    ada.make(Move::HuntOn);
    fleet_in(&reply)
        .cells()
        .iter()
        .for_each(|cell| fire(&mut ada, cell));
    assert_eq!(
        (table(&ada), shown(&ada).verdict),
        ("Bo 17, You 34".into(), Some(Ordering::Greater))
    );
    open(&mut bo, &sent(&ada));
    open(&mut bo, &unfinished);
    assert_eq!(table(&bo), "You 17, Ada 34");
}

#[test]
fn a_series_keeps_its_score_in_links_that_do_not_grow_even_between_new_browsers() {
    let names = [
        "Александра Владимировна Иванова-Петрова".to_owned(),
        "🚢".repeat(40),
    ];
    let mut code = sent(&hider(&names[0], "", 1));
    for round in 0..6 {
        let (mut opener, mut replier) =
            (person(&names[0], 10 + round), person(&names[1], 20 + round));
        hunt(&mut replier, &code, 83);
        assert_eq!(shown(&replier).last_duel.is_some(), round > 0);
        let reply = answer(&mut replier);
        hunt(&mut opener, &reply, 82);
        assert_eq!(shown(&opener).wins, Some([round as u16 + 1, 0]));
        code = answer(&mut opener);
        assert!(reply.len().max(code.len()) <= 320, "{code}");
    }
}

#[test]
fn a_table_travels_in_any_order_with_no_doubles_and_shows_nothing_early() {
    let mut ada = hider("Ada", "", 1);
    let code = sent(&ada);
    let [mut bo, mut cy, mut di] =
        [("Bo", 2), ("", 3), ("Di", 4)].map(|(name, seed)| person(name, seed));
    hunt(&mut bo, &code, 5);
    hunt(&mut cy, &code, 3);
    let (bos, cys) = (sent(&bo), sent(&cy));
    open(&mut di, &bos);
    let (early, row) = (shown(&di), shown(&bo).standings[0].id);
    assert_eq!(early.leader, Some((Player::Remote(Some("Bo".into())), 22)));
    let watch = Action::Go(Route::Review(Source::Challenge(early.key, row)));
    di.act(watch.clone());
    assert!(di.is_in(Phase::Aiming));
    hunt(&mut di, &cys, 9);
    let dis = sent(&di);
    for code in [&dis, &bos, &cys, &dis] {
        open(&mut ada, code);
        open(&mut bo, code);
    }
    assert_eq!(table(&ada), "Somebody 20, Bo 22, Di 26");
    assert_eq!(table(&bo), "Somebody 20, You 22, Di 26");
    di.act(watch);
    assert_eq!(di.review().hunt().view().shots().len(), 22);
    let record = bo
        .state
        .games
        .challenges
        .rivalries()
        .into_iter()
        .map(|it| (it.won, it.drawn, it.lost));
    assert_eq!(record.collect::<Vec<_>>(), [(0, 0, 1), (1, 0, 0)]);
}

#[test]
fn twelve_of_the_longest_hunts_fit_in_a_link_and_the_sender_is_always_in_it() {
    let mut code = sent(&hider("Ada", "", 1));
    for seed in 2..16 {
        let mut next = person(&"Ж".repeat(40), seed);
        hunt(&mut next, &code, 68 + seed as usize);
        code = sent(&next);
        let rows = ChallengeLink::read(&code).unwrap().challenge.rows;
        assert_eq!(rows.len(), (seed as usize - 1).min(12));
        assert_eq!(rows.last().unwrap().calls.len(), 85 + seed as usize);
        assert!(code.len() <= 1_420);
    }
}

#[test]
fn a_reply_shows_another_hunter_of_the_first_fleet_nothing_of_it() {
    let (ada, _, reply) = reply("", 5);
    let mut cy = person("Cy", 3);
    open(&mut cy, &sent(&ada));
    open(&mut cy, &reply);
    assert_eq!((shown(&cy).incoming, cy.is_in(Phase::Aiming)), (None, true));
}

#[test]
fn a_won_battle_is_sent_as_a_score_to_beat() {
    let battles = (0..).map(|seed| {
        let mut tab = Tab::in_battle("sea=5x5 fleet=destroyer", Level::Cadet, seed);
        tab.play_out();
        tab
    });
    let (dare, mut ada) = battles
        .filter_map(|tab| Some((tab.battle().dare()?, tab)))
        .next()
        .unwrap();
    let shots = dare.calls.len();
    ada.act(Action::Dare(Box::new(dare)));
    let mut bo = person("Bo", 99);
    open(&mut bo, &sent(&ada));
    assert_eq!(shown(&bo).leader, Some((Player::Remote(None), shots)));
    assert!(bo.is_in(Phase::Aiming));
}

#[test]
fn a_dailys_link_opens_that_day_and_fills_the_tables_of_the_day_and_the_week() {
    let [mut dad, mut mia] = [("Dad", 1), ("Mia", 2)].map(|(name, seed)| person(name, seed));
    dad.act(Action::Go(Route::Daily(None)));
    daily::play_out(&mut dad);
    let (day, games) = (dad.clock.today(), &dad.state.games);
    let calls = games.dailies.calls(day);
    let challenge = games.challenges.of_day(day).unwrap().signed("Dad", &calls);
    let code = ChallengeLink {
        challenge,
        previous: None,
    }
    .code();
    open(&mut mia, &code);
    assert_eq!(mia.state.screen.route(), Route::Daily(None));
    let leader = mia.state.games.challenges.of_day(day).unwrap().leader();
    assert_eq!(
        leader,
        Some((Player::Remote(Some("Dad".into())), calls.len()))
    );
    fleet_in(&code)
        .cells()
        .iter()
        .for_each(|cell| fire(&mut mia, cell));
    let games = &mia.state.games;
    assert_eq!(
        games
            .challenges
            .of_day(day)
            .unwrap()
            .standings(&games.dailies.calls(day))
            .len(),
        2
    );
    let week = games
        .challenges
        .week_table(day, &games.dailies)
        .into_iter()
        .map(|it| (it.player == Player::You, it.wins, it.days));
    assert_eq!(week.collect::<Vec<_>>(), [(true, 1, 1), (false, 0, 1)]);
}

#[test]
fn a_hunt_is_rated_and_a_backup_brings_it_to_another_browser_once() {
    let (_, mut bo, _) = reply("sea=6x6 fleet=cruiser,destroyer*2", 6);
    bo.wait_for_ratings();
    let keys: Vec<_> = bo
        .state
        .games
        .challenges
        .listed()
        .map(|it| it.key().to_owned())
        .collect();
    assert_eq!(
        keys.iter()
            .filter(|key| bo.state.career.rating(key).is_some())
            .count(),
        1
    );
    let mut laptop = person("", 7);
    for added in [2, 0] {
        backups::carry(&mut bo, &mut laptop);
        assert!(
            matches!(laptop.state.notices.last(), Some(Notice::Imported { added: it, .. }) if it.challenges == added)
        );
    }
    assert_eq!(laptop.state.games.challenges, bo.state.games.challenges);
}

#[test]
fn with_no_relay_a_game_for_a_friend_becomes_a_challenge_with_its_ships() {
    let no_relay = Action::Online(OnlineAction::Report(CourierReport::Connection(
        Connection::NoRelay,
    )));
    for is_prompt in [true, false] {
        let mut tab = Tab::placing("salvo apart", OpponentChoice::Online, 1);
        let key = RoomNews::Key(tab.state.online_table().unwrap().1.id(), Hex([1; 32]));
        tab.act(Action::Online(OnlineAction::Report(CourierReport::News(
            key,
        ))));
        tab.make(Move::Place(PlacingMove::Shuffle));
        let ships = tab
            .state
            .online_table()
            .unwrap()
            .1
            .placing()
            .unwrap()
            .draft()
            .to_string();
        tab.clock.now += if is_prompt { 1_000 } else { 60_000 };
        tab.act(no_relay.clone());
        assert_eq!(tab.state.online_table().is_none(), is_prompt);
        tab.act(Action::Online(OnlineAction::ByLinkInstead));
        assert_eq!(
            tab.state.notices,
            [Notice::ByLinkInstead, Notice::NoSalvoByLink]
        );
        tab.make(Move::Start);
        let fleet = fleet_in(&sent(&tab));
        assert_eq!(
            (fleet.to_string(), fleet.setup().to_string()),
            (ships, "apart".into())
        );
        assert!(tab.state.games.online.all().next().is_none() && tab.state.screen != Screen::Menu);
    }
}
