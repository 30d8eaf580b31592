use crate::tab::{Tab, cell};
use battleship::{
    ai::{Level, general::Misfit},
    app::{
        screens::adviser::{Adviser, AdviserAction, Heard, Objection, Prompt},
        settings::SeaChoice,
        state::{Action, Route, Screen},
    },
    rules::{
        Dice,
        general::{Answer, Fleet, Kind},
    },
};

fn advising(setup: &str) -> Tab {
    let mut tab = Tab::choosing(setup, 1);
    tab.act(Action::Go(Route::Adviser));
    tab
}

fn adviser(tab: &Tab) -> &Adviser {
    match &tab.state.screen {
        Screen::Adviser(adviser) => adviser,
        other => panic!("{other:?}"),
    }
}

fn enter(tab: &mut Tab, name: &str, heard: Heard) -> Option<Objection> {
    tab.act(Action::Adviser(AdviserAction::Pick(cell(name))));
    tab.act(Action::Adviser(AdviserAction::Hear(heard)));
    adviser(tab).objection
}

fn told(tab: &Tab) -> String {
    let shots = adviser(tab).board.view.shots().iter();
    shots
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn following_the_advice_sinks_a_real_fleet_and_no_true_answer_is_refused() {
    for (seed, setup) in (0..).zip([
        "sea=6x6 fleet=cruiser,destroyer*2",
        "unnamed sea=5x6 land=C3 fleet=cruiser,submarine,destroyer,boat*2",
        "salvo apart unnamed sea=7x7 fleet=battleship,destroyer*2,boat",
    ]) {
        let fleet = Fleet::random(setup.parse().unwrap(), &mut Dice::new(seed)).unwrap();
        let mut tab = advising(setup);
        while !adviser(&tab).is_done() {
            tab.wait();
            let cell = adviser(&tab).advised()[0];
            let answer = Answer::of(&fleet, adviser(&tab).board.view.tried(), cell);
            let heard = match answer {
                Answer::Miss => Heard::Miss,
                Answer::Hit(_) => Heard::Hit,
                Answer::Sunk(_) => Heard::Sunk,
            };
            assert_eq!(enter(&mut tab, &cell.to_string(), heard), None);
            if let Prompt::WhichShip(_, answers) = &adviser(&tab).prompt {
                assert!(answers.contains(&answer));
                tab.act(Action::Adviser(AdviserAction::Choose(answer)));
            }
            assert!(adviser(&tab).board.view.fits(&fleet));
        }
        assert_eq!(tab.state.job(), None);
    }
}

#[test]
fn it_asks_which_ship_only_when_it_cannot_tell() {
    let mut tab = advising("sea=6x6 fleet=cruiser,destroyer");
    enter(&mut tab, "A1", Heard::Hit);
    let both = [Kind::Cruiser, Kind::Destroyer].map(|kind| Answer::Hit(Some(kind)));
    assert_eq!(
        adviser(&tab).prompt,
        Prompt::WhichShip(cell("A1"), both.into())
    );
    tab.act(Action::Adviser(AdviserAction::Choose(both[1])));
    enter(&mut tab, "A2", Heard::Sunk);
    enter(&mut tab, "D4", Heard::Hit);
    assert_eq!(
        told(&tab),
        "A1 hit destroyer, A2 sunk destroyer, D4 hit cruiser"
    );
}

#[test]
fn an_answer_that_no_fleet_fits_is_refused_with_its_reason() {
    let mut tab = advising("unnamed sea=5x5 land=E5 fleet=destroyer");
    assert_eq!(
        enter(&mut tab, "C3", Heard::Sunk),
        Some(Objection::NoneSinksThere(cell("C3")))
    );
    enter(&mut tab, "A1", Heard::Hit);
    enter(&mut tab, "A2", Heard::Miss);
    let refused = enter(&mut tab, "B1", Heard::Miss);
    assert!(matches!(
        refused,
        Some(Objection::Misfit(Misfit::Stray(_) | Misfit::NoRoom(_)))
    ));
    assert_eq!(
        enter(&mut tab, "B1", Heard::Hit),
        Some(Objection::MustSink(cell("B1")))
    );
    assert_eq!(
        enter(&mut tab, "D4", Heard::Hit),
        Some(Objection::NoShipThere(cell("D4")))
    );
    tab.act(Action::Adviser(AdviserAction::Pick(cell("E5"))));
    assert_eq!(adviser(&tab).objection, Some(Objection::Land(cell("E5"))));
    assert_eq!(told(&tab), "A1 hit, A2 miss");
}

#[test]
fn an_earlier_answer_is_corrected_or_erased_in_its_place_and_all_can_be_undone() {
    let mut tab = advising("unnamed");
    for name in ["A1", "C3", "E5"] {
        enter(&mut tab, name, Heard::Miss);
    }
    enter(&mut tab, "C3", Heard::Hit);
    let mut steps = vec!["A1 miss, C3 miss, E5 miss", "A1 miss, C3 hit, E5 miss"];
    tab.act(Action::Adviser(AdviserAction::Pick(cell("A1"))));
    tab.act(Action::Adviser(AdviserAction::Erase));
    steps.push("C3 hit, E5 miss");
    tab.act(Action::Adviser(AdviserAction::Restart));
    assert_eq!(told(&tab), "");
    for step in steps.into_iter().rev() {
        tab.act(Action::Adviser(AdviserAction::Undo));
        assert_eq!(told(&tab), step);
    }
    let mut tab = tab.reloaded();
    tab.act(Action::Adviser(AdviserAction::Undo));
    assert_eq!(told(&tab), "A1 miss, C3 miss");
}

#[test]
fn an_advised_salvo_stands_until_all_of_it_is_answered() {
    let mut tab = advising("salvo sea=8x8 fleet=cruiser,destroyer*2");
    tab.wait();
    let salvo = adviser(&tab).advised().to_vec();
    for (answered, cell) in salvo.iter().enumerate() {
        assert_eq!(adviser(&tab).advised(), &salvo[answered..]);
        enter(&mut tab, &cell.to_string(), Heard::Miss);
        tab = tab.reloaded();
        tab.wait();
    }
    assert_eq!((salvo.len(), adviser(&tab).advised().len()), (3, 3));
    tab.act(Action::Adviser(AdviserAction::Salvo(2)));
    tab.wait();
    assert_eq!(adviser(&tab).advised().len(), 2);
}

#[test]
fn each_setup_keeps_its_board_and_the_game_in_progress_is_left_alone() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    let game = tab.game().clone();
    let mut visit = |sea: &str, miss: bool| {
        tab.configure(|settings| {
            settings
                .choices
                .choose_sea(sea.parse::<SeaChoice>().unwrap())
        });
        tab.act(Action::Go(Route::Adviser));
        if miss {
            let water = adviser(&tab).board.view.untried().iter().next().unwrap();
            enter(&mut tab, &water.to_string(), Heard::Miss);
        }
        adviser(&tab.reloaded()).board.clone()
    };
    let boards = ["pond", "islands"].map(|sea| visit(sea, true));
    assert_eq!(["pond", "islands"].map(|sea| visit(sea, false)), boards);
    assert!(boards.iter().all(|board| board.view.shots().len() == 1));
    assert_eq!(*tab.reloaded().game(), game);
}

#[test]
fn a_correction_in_mid_salvo_keeps_the_cells_that_are_called() {
    let mut tab = advising("salvo");
    tab.wait();
    let salvo = adviser(&tab).advised().to_vec();
    for called in &salvo[..2] {
        enter(&mut tab, &called.to_string(), Heard::Miss);
    }
    enter(&mut tab, &salvo[1].to_string(), Heard::Hit);
    tab.act(Action::Adviser(AdviserAction::Choose(Answer::Hit(Some(
        Kind::Destroyer,
    )))));
    tab.wait();
    assert!(told(&tab).ends_with("hit destroyer"));
    assert_eq!(adviser(&tab).advised(), &salvo[2..]);
}

#[test]
fn a_wreck_is_renamed_from_any_of_its_cells_and_swaps_names_with_another() {
    let mut tab = advising("");
    let mut name = |at, heard, answer| {
        enter(&mut tab, at, heard);
        if adviser(&tab).picked().is_some() {
            tab.act(Action::Adviser(AdviserAction::Choose(answer)));
        }
        assert_eq!(adviser(&tab).objection, None);
    };
    for at in ["A1", "A2"] {
        name(at, Heard::Hit, Answer::Hit(Some(Kind::Cruiser)));
    }
    name("A3", Heard::Sunk, Answer::Sunk(Kind::Cruiser));
    name("E5", Heard::Hit, Answer::Hit(Some(Kind::Submarine)));
    name("A1", Heard::Sunk, Answer::Sunk(Kind::Submarine));
    assert_eq!(
        told(&tab),
        "A1 hit submarine, A2 hit submarine, A3 sunk submarine, E5 hit cruiser"
    );
}
