//! The missions' data, their play and their stars.

use crate::{
    backups::carry,
    tab::{Storage, Tab},
    wording::text,
};
use battleship::{
    ai::{Level, Memory, general, quirk::Quirk},
    app::{
        missions::{Mission, Task, chapters},
        screens::review::Source,
        solving::SolvingMove,
        state::{Action, Route, Screen},
        table::{Move, Phase, Target, mission::Venture},
    },
    rules::{
        Dice, Orientation, Side,
        general::{Arsenal, Call, Danger, Due, Launch, View},
    },
};

const PROGRESS: &str = "battleship.voyage";

/// With every mission open, and this one begun.
pub fn sailing(id: &str, seed: u64) -> Tab {
    let progress = r#"{"version":1,"stars":{"admiral":1},"ensigns":[],"flown":null}"#;
    let mut tab = Tab::open(&Storage::holding(PROGRESS, progress), seed);
    tab.configure(|settings| settings.instant = true);
    tab.act(Action::SetSail(Mission::named(id).unwrap()));
    if tab.is_in(Phase::Placing) {
        tab.start();
    }
    tab.wait();
    tab
}

pub fn venture(tab: &Tab) -> &Venture {
    tab.state.games.venture.as_ref().unwrap()
}

/// Makes one call as this level would, or else row by row.
pub fn take_turn(tab: &mut Tab, shooter: Option<Level>) {
    let seed = tab.dice.roll();
    let choose = |due: Due<'_>, danger| match shooter {
        Some(level) => general::call(level, due, danger, &Memory::default(), seed),
        None => Vec::from_iter(due.view.untried().iter().take(due.shots)).into(),
    };
    let call: Call = match venture(tab).solo() {
        Some(solo) => {
            let arsenal = solo.armoury().map_or(Arsenal::EMPTY, |it| it.arsenal);
            choose(
                Due {
                    view: solo.view(),
                    shots: 1,
                    arsenal,
                },
                Danger::default(),
            )
        }
        None => {
            let battle = tab.battle();
            choose(
                battle.exchange().due(Side::One).unwrap(),
                battle.seat.danger(),
            )
        }
    };
    tab.make(Move::Target(match call.launch() {
        Some(launch @ Launch::Torpedo(from, to)) => {
            Target::TypeLaunch(launch.weapon(), Ok(vec![from, to]))
        }
        Some(launch) => Target::TypeLaunch(launch.weapon(), Ok(vec![launch.origin()])),
        None => Target::Type(Ok(call.cells().into())),
    }));
    assert_eq!(tab.refusal(), None);
}

fn play_out(tab: &mut Tab, shooter: Option<Level>) {
    while !tab.is_in(Phase::Over) {
        take_turn(tab, shooter);
        tab.wait();
    }
}

fn stars(tab: &Tab, id: &str) -> u8 {
    tab.state.games.voyage.stars(Mission::named(id).unwrap())
}

#[test]
fn the_missions_are_playable_and_no_two_are_alike() {
    assert!(chapters().len() == 5 && Mission::all().count() >= 30);
    for (earlier, mission) in Mission::all().enumerate() {
        let id = mission.id;
        let briefing = text("en").mission_briefing(mission).plain();
        assert!(briefing.matches(['.', '!', '?']).count() <= 2, "{id}");
        assert!(id.bytes().all(|it| it.is_ascii_lowercase()), "{id}");
        assert!(
            mission.stars[0] > mission.stars[1] && mission.stars[1] >= 0.0,
            "{id}"
        );
        assert_eq!(
            mission.setup().is_none(),
            matches!(mission.task, Task::Puzzle(..)),
            "{id}"
        );
        if let Some(setup) = mission.setup() {
            assert_eq!(setup.check(), Ok(()), "{id}");
            assert!(
                mission
                    .shells()
                    .is_none_or(|it| it < setup.sea.water().len()),
                "{id}"
            );
        }
        let shape = |it: &Mission| it.setup().map(|setup| setup.sea).ok_or(it.task);
        assert!(
            Mission::all()
                .take(earlier)
                .all(|it| it.id != id && shape(it) != shape(mission)),
            "{id}"
        );
    }
}

#[test]
fn the_first_mission_starts_at_once_cannot_be_lost_and_survives_a_reload() {
    let mut tab = Tab::open(&Storage::default(), 1);
    let open = |tab: &Tab| {
        Mission::all()
            .filter(|it| tab.state.games.voyage.is_open(it))
            .count()
    };
    tab.act(Action::SetSail(Mission::named("reef").unwrap()));
    assert_eq!((&tab.state.screen, open(&tab)), (&Screen::Menu, 3));
    tab.act(Action::SetSail(Mission::named("harbour").unwrap()));
    take_turn(&mut tab, None);
    tab = tab.reloaded();
    assert_eq!(tab.state.shots_drawn(), 1);
    play_out(&mut tab, None);
    assert_eq!((stars(&tab, "harbour"), open(&tab)), (1, 4));
    let marking = venture(&tab).marking().unwrap();
    assert_eq!(venture(&tab.reloaded()).marking(), Some(marking));
    tab.act(Action::Go(Route::Review(Source::Mission)));
    assert_eq!(Some(tab.review().step), marking.worst);
}

#[test]
fn a_retry_has_a_new_fleet_and_the_best_stars_stay() {
    let mut tab = sailing("trail", 2);
    play_out(&mut tab, Some(Level::Admiral));
    let first = venture(&tab).finished().unwrap().1;
    tab.act(Action::SetSail(venture(&tab).mission));
    play_out(&mut tab, None);
    assert_ne!(venture(&tab).finished().unwrap().1, first);
    assert_eq!((venture(&tab).stars(), stars(&tab, "trail")), (1, 3));
}

#[test]
fn a_hunt_ends_with_its_last_shell_and_then_shows_the_fleet() {
    let mut tab = sailing("lakes", 3);
    assert_eq!(venture(&tab).waters().unwrap().hulls, []);
    play_out(&mut tab, None);
    let hunt = venture(&tab);
    assert_eq!((hunt.outcome(), hunt.shells_left()), (Some(false), Some(0)));
    assert_eq!(
        (hunt.waters().unwrap().hulls.len(), stars(&tab, "lakes")),
        (5, 0)
    );
}

#[test]
fn a_battle_leaves_other_games_and_the_history_alone_and_offers_no_odds() {
    let mut tab = sailing("hide", 4);
    assert!(!tab.battle().offers_odds());
    for _ in 0..3 {
        take_turn(&mut tab, Some(Level::Admiral));
        tab.wait();
    }
    tab = tab.reloaded();
    play_out(&mut tab, Some(Level::Admiral));
    let incoming = tab.battle().exchange().view(Side::Two).clone();
    assert!(incoming.shots().is_sorted_by_key(|shot| shot.cell));
    assert_eq!(
        text("en").player(&tab.battle().player(Side::Two)).plain(),
        "Bosun Furrow"
    );
    assert_eq!((stars(&tab, "hide"), tab.filed().len()), (3, 0));
    assert_eq!(tab.state.games.local, None);
}

#[test]
fn a_puzzle_solved_by_hints_earns_one_star() {
    let mut tab = sailing("logbook", 5);
    assert_eq!(tab.reloaded().state.phase_word(), "solving");
    while !tab.is_in(Phase::Over) {
        tab.make(Move::Solve(SolvingMove::Hint));
        tab.wait();
    }
    assert_eq!(stars(&tab, "logbook"), 1);
}

#[test]
fn each_habit_shows() {
    let setup = Mission::named("plumb").unwrap().setup().unwrap();
    let dice = &mut Dice::new(6);
    let upright = Quirk::PointsNorth.hide(setup, dice).unwrap();
    assert!(
        upright
            .placements()
            .all(|(_, at)| at.orientation() == Orientation::Vertical)
    );
    let huddled = Quirk::Huddles.hide(setup, dice).unwrap();
    assert!(
        huddled
            .placements()
            .all(|(_, at)| at.cells().grown().meets(huddled.cells() - at.cells()))
    );
    let coasting = Quirk::HugsTheCoast.hide(setup, dice).unwrap().cells();
    let view = View::new(setup);
    let inland = coasting
        .iter()
        .filter(|&cell| !Quirk::HugsTheCoast.explains(&view, cell));
    assert!(inland.count() <= 2);
    assert_eq!(
        Quirk::OpensInTheMiddle.shot(&view).unwrap().to_string(),
        "D4"
    );
}

#[test]
fn progress_keeps_the_best_of_a_backup_and_outlasts_a_change_to_the_missions() {
    let stored = include_str!("../fixtures/voyage-v1.json");
    let mut old = Tab::open(&Storage::holding(PROGRESS, stored), 0);
    let mut new = sailing("powder", 7);
    play_out(&mut new, Some(Level::Admiral));
    assert_eq!(new.state.games.voyage.flown().unwrap().id, "home");
    carry(&mut old, &mut new);
    assert_eq!(
        ["harbour", "trail", "powder"].map(|id| stars(&new, id)),
        [3, 2, 3]
    );
    assert!(new.storage.items.borrow()[PROGRESS].contains(r#""withdrawn":3"#));

    let stored = include_str!("../fixtures/mission-v1.json");
    for (text, shots) in [
        (stored.into(), Some(2)),
        (stored.replace("harbour", "withdrawn"), None),
    ] {
        let mut tab = Tab::open(&Storage::holding("battleship.mission", &text), 0);
        tab.act(Action::Go(Route::Mission));
        assert_eq!(
            (tab.state.table().map(|it| it.shots), &tab.state.notices),
            (shots, &Vec::new())
        );
    }
}
