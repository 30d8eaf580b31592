//! The coach on weapons: their aim, those that go unused, and the account.

use battleship::{
    ai::{
        Level, Memory,
        coach::{
            Case, Cause, Grade, Judgement, Shooting, Summary, Tenths, Verdict, Why, mistakes, par,
            summarise,
        },
        general::call,
    },
    rules::{
        Dice, Side,
        general::{
            Arming, Arsenal, Call, Danger, Due, Fleet, Game, Hunt, Ping, Preset, View, Weapon,
        },
    },
};

use super::support::{SMALL, cell, grades, setup, spread, view};

fn grade(view: &View, call: &str) -> Grade {
    Case::new(view.clone(), call.parse().unwrap())
        .judge()
        .grades[0]
}

fn judged(hunt: &Hunt) -> Vec<Judgement> {
    hunt.turns()
        .map(|turn| Case::of(hunt, turn).judge())
        .collect()
}

fn summary(hunt: &Hunt, par: f64) -> Summary {
    summarise(hunt, &Vec::from_iter(&judged(hunt)), par)
}

fn solo(level: Level, words: &str, uses_weapons: bool, seed: u64) -> Hunt {
    let fleet = Fleet::random(setup(words), &mut Dice::new(seed)).unwrap();
    let mut view = View::new(fleet.setup());
    while !view.is_all_sunk() {
        let mut due = Due::unopposed(&view);
        if !uses_weapons {
            due.arsenal = Arsenal::EMPTY;
        }
        let chosen = call(level, due, Danger::default(), &Memory::default(), seed);
        view.answer_from(&chosen, &fleet);
    }
    Hunt::solo(view)
}

#[test]
fn a_poor_aim_is_shown_a_better_one_that_costs_nothing() {
    let open = view("armed sea=7x7 land=D2 fleet=destroyer", "");
    for poor in ["strike A1", "torpedo D1:D7", "sonar A1"] {
        let graded = grade(&open, poor);
        let aim = graded.aim.unwrap();
        assert!(graded.verdict.is_error(), "{graded:?}");
        assert_eq!((graded.cause(), graded.reason), (Cause::Aim, None));
        assert!((graded.cost - (aim.best_worth - aim.worth)).abs() < 1e-4);
        let best = aim.best.unwrap();
        assert_eq!(best.weapon(), aim.launch.weapon());
        let mended = grade(&open, &best.to_string());
        assert_eq!((mended.verdict, mended.cost), (Verdict::Best, 0.0));
    }
}

#[test]
fn what_a_sonar_has_heard_is_held_against_later_calls() {
    let mut view = view("armed=3,3 sea=8x8 fleet=cruiser,destroyer", "");
    view.tell_ping(cell("B2"), Ping::Clear).unwrap();
    view.tell_ping(cell("G7"), Ping::Contact).unwrap();
    for (shot, why) in [("B2", Why::Cleared), ("H1", Why::Contact)] {
        let graded = grades(&view, shot)[0];
        assert_eq!(graded.reason.map(|reason| reason.why), Some(why));
        assert_eq!(graded.cause(), Cause::Pings);
    }
    assert_eq!(grade(&view, "strike B2").verdict, Verdict::Impossible);
    assert_eq!(grade(&view, "sonar G7").aim.unwrap().worth, 0.0);
}

#[test]
fn the_admiral_is_fine_and_keeping_the_weapons_costs_what_they_save() {
    let pond = Preset::Pond.setup(0);
    let armed = pond.armed(Arming::EVEN);
    let (words, saved) = (armed.to_string(), par(pond) - par(armed));
    let mut costs = Vec::new();
    for seed in 0..4 {
        let account = summary(&solo(Level::Admiral, &words, true, seed), par(armed)).account;
        assert_eq!(account.shooting(), Shooting::Fine, "{account:?}");
        let hoarder = summary(&solo(Level::Admiral, &words, false, seed), par(armed));
        assert_eq!(hoarder.account.lines[0].cause, Cause::Unused);
        assert!(hoarder.unused.iter().all(|it| it.sank.is_none()));
        costs.push(hoarder.account.cost().shots());
    }
    let (cost, _) = spread(&costs);
    assert!(
        (0.7 * saved..1.4 * saved).contains(&cost),
        "{cost} for {saved}"
    );
}

#[test]
fn an_armed_account_is_in_strokes_and_its_drills_need_no_weapons() {
    let words = format!("armed=2,0 {SMALL}");
    let (mut drills, mut badly_aimed) = (0, 0);
    for seed in 0..2 {
        let hunt = solo(Level::Cadet, &words, true, seed);
        let (view, turns) = (hunt.view(), judged(&hunt));
        let Summary {
            account,
            hits,
            unused,
            ..
        } = summarise(&hunt, &Vec::from_iter(&turns), 12.0);
        assert_eq!(account.fired, Tenths(10 * view.stroke_count() as i32));
        assert_eq!(hits, view.hits().len());
        let costs = turns
            .iter()
            .map(|turn| turn.grades[0].cost)
            .chain(unused.iter().map(|it| it.cost));
        assert!((costs.sum::<f64>() - account.cost().shots()).abs() < 0.051);
        badly_aimed += account
            .lines
            .iter()
            .filter(|line| line.cause == Cause::Aim)
            .count();
        for drill in mistakes(view, &Vec::from_iter(&turns)) {
            assert_eq!(drill.view.setup(), setup(SMALL));
            assert!(drill.view.uses().is_empty());
            drills += 1;
        }
    }
    assert!(drills > 0 && badly_aimed > 0);
}

#[test]
fn a_lost_weapon_costs_only_if_its_loss_could_be_seen_coming() {
    let setup = setup("armed");
    let fleet = Fleet::parse(setup, "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9").unwrap();
    let lost = |calls: &[&str]| {
        let mut game = Game::new([fleet; 2], Side::One).unwrap();
        for (text, side) in calls.iter().zip(Side::ALL.into_iter().cycle()) {
            game.call(side, &text.parse::<Call>().unwrap()).unwrap();
        }
        let summary = summary(&Hunt::of(game.exchange(), Side::One), par(setup));
        let [unused] = summary.unused[..] else {
            panic!("{summary:?}")
        };
        let has_line = summary
            .account
            .lines
            .iter()
            .any(|line| line.cause == Cause::Unused);
        (unused.weapon, unused.sank, has_line)
    };
    assert_eq!(
        lost(&["E5", "A9", "D7", "B9"]),
        (Weapon::Sonar, Some(2), true)
    );
    assert_eq!(lost(&["E5", "strike B9"]), (Weapon::Sonar, Some(1), false));
}

#[test]
fn par_falls_with_each_of_side_ones_sets() {
    let pars = ["armed=0,3", "armed", "armed=2,0", "armed=3,1"].map(|words| par(setup(words)));
    assert_eq!(pars[0], par(setup("")));
    assert!(
        pars.windows(2).all(|pair| pair[0] - pair[1] > 3.0),
        "{pars:?}"
    );
}

fn assert_par_holds(words: &str, games: u64) {
    let strokes = |seed| {
        solo(Level::Admiral, words, true, seed)
            .view()
            .stroke_count() as f64
    };
    let (mean, deviation) = spread(&Vec::from_iter((1..=games).map(strokes)));
    let (par, error) = (par(setup(words)), deviation / (games as f64).sqrt());
    println!("{words}: par {par:.2}, played {mean:.2} ± {error:.2}");
    assert!((par - mean).abs() < 0.6 + 2.0 * error);
}

#[test]
fn par_allows_for_weapons_on_a_sea_that_is_not_tabled() {
    assert_par_holds("armed sea=5x5 fleet=boat", 100);
}

#[test]
#[ignore = "plays 4,000 games"]
fn par_with_weapons_is_the_admirals_average() {
    assert_par_holds(&format!("armed {SMALL}"), 2_000);
    assert_par_holds(
        "armed=2,0 apart sea=6x6 fleet=cruiser,destroyer,boat*2",
        2_000,
    );
}
