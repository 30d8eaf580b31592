//! An answer that no fleet fits is refused with its reason.

use battleship::{
    ai::general::{Misfit, fit},
    rules::general::{Kind, Ping},
};

use super::support::{cell, view};

/// Asserts that the last shot, and no earlier one, is the misfit.
#[track_caller]
fn refuses(setup: &str, told: &str, misfit: Misfit) {
    let view = view(setup, told);
    assert_eq!(fit(&view.rewound(view.shots().len() - 1)), Ok(()));
    assert_eq!(fit(&view), Err(misfit));
}

#[test]
fn a_ship_with_nowhere_to_lie() {
    refuses(
        "sea=5x5 land=A1,B2,C3,D4 fleet=carrier,boat",
        "E5 miss",
        Misfit::NoRoom(Kind::Carrier),
    );
    refuses(
        "",
        "A1 hit cruiser,B2 hit cruiser",
        Misfit::NoRoom(Kind::Cruiser),
    );
}

#[test]
fn a_hit_that_no_ship_can_cover() {
    let stray = Misfit::Stray(cell("A1"));
    refuses(
        "unnamed fleet=destroyer,boat",
        "A2 miss,B1 miss,A1 hit",
        stray,
    );
    refuses("fleet=boat*2", "A1 hit boat", stray);
    refuses("apart unnamed fleet=destroyer*2", "B2 hit,A1 hit", stray);
}

#[test]
fn a_sinking_with_no_wreck() {
    refuses(
        "unnamed",
        "A1 hit,A2 sunk cruiser",
        Misfit::NoWreck(Kind::Cruiser),
    );
    refuses(
        "apart fleet=boat*2",
        "A1 sunk boat,B2 sunk boat",
        Misfit::NoWreck(Kind::Boat),
    );
}

#[test]
fn ships_that_fit_alone_but_not_together() {
    let three_hits = "A1 hit destroyer,E5 hit destroyer,J9 hit destroyer";
    refuses("fleet=destroyer*2", three_hits, Misfit::Crowded);
    refuses("apart sea=5x5 fleet=carrier*3", "C3 miss", Misfit::Crowded);
}

#[test]
fn pings_that_no_fleet_fits() {
    let last_misfit = |setup, told, pings: &[(&str, Ping)]| {
        let mut view = view(setup, told);
        for &(centre, ping) in pings {
            assert_eq!(fit(&view), Ok(()));
            view.tell_ping(cell(centre), ping).unwrap();
        }
        fit(&view).unwrap_err()
    };
    let both = [("B2", Ping::Clear), ("A1", Ping::Contact)];
    assert_eq!(last_misfit("armed", "", &both), Misfit::NoContact);
    let hemmed = last_misfit("armed", "E5 hit cruiser", &[("E5", Ping::Clear)]);
    assert_eq!(hemmed, Misfit::NoRoom(Kind::Cruiser));
    let corners = ["A1", "J10", "A10"].map(|centre| (centre, Ping::Contact));
    assert_eq!(
        last_misfit("armed fleet=carrier,boat", "", &corners),
        Misfit::Crowded
    );
}
