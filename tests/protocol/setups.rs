//! The protocol on other seas and fleets.

use battleship::rules::general::Fleet;

use super::{errors::refuses, replies};

const SETUP: &str = "salvo sea=5x6 land=C3 fleet=destroyer*2,boat*4";

#[test]
fn a_game_on_another_setup_takes_every_command() {
    let got = replies(format!(
        "new {SETUP}\nplace\nfire 6\ntell A1 sunk boat\nodds\nincoming E6\n\
         reveal B1:B2 D1:E1 A1:A1 A3:A3 A5:A5 E6:E6"
    ));
    assert!(Fleet::parse(SETUP.parse().unwrap(), &got[1]).is_ok());
    assert_eq!(got[2].split(' ').count(), 6);
    assert_eq!([&got[0], &got[3], &got[5], &got[6]], ["ok"; 4]);
    let odds: Vec<&str> = got[4].split(' ').collect();
    let (total, through) = (odds[1], &odds[2..]);
    assert_eq!((odds[0], through.len()), ("exact", 100));
    assert_eq!([through[0], through[6], through[22]], [total, "0", "0"]);
}

#[test]
#[ignore = "counts for seconds before it gives up"]
fn odds_out_of_reach_are_an_estimate() {
    let got = replies("new fleet=carrier*3,battleship*3,cruiser*3,destroyer*3\nodds");
    let chances = got[1].strip_prefix("estimate ").unwrap().split(' ');
    let chances: Vec<f64> = chances.map(|chance| chance.parse().unwrap()).collect();
    assert_eq!(chances.len(), 100);
    assert!((chances.iter().sum::<f64>() - 42.0).abs() < 0.01);
}

#[test]
fn a_bad_setup_is_refused_and_the_game_goes_on() {
    for (setup, cause) in [
        ("sea=11x5", "5 to 10 rows"),
        ("fleet=boat*99999999999", "at most 12 ships"),
        ("sea=5x5 land=F1", "off the sea"),
        ("apart sea=6x6", "no fleet fits"),
        ("apart fleet=battleship*12", "too crowded"),
    ] {
        refuses("new\ntell E5 miss", format!("new {setup}"), cause);
    }
}

#[test]
fn what_the_setup_lacks_is_refused() {
    for (line, cause) in [
        ("tell C3 miss", "C3 is land"),
        ("tell A7 miss", "A7 is off the sea"),
        ("incoming A1 C3", "C3 is land"),
        ("tell A1 hit carrier", "the fleet has no carrier"),
        ("tell A1 hit boat", "no legal fleet fits"),
        ("fire 7", "1 to 6 shots"),
        ("reveal C2:C3 D1:E1 A1:A1 A3:A3 A5:A5 E6:E6", "on land"),
    ] {
        refuses(&format!("new {SETUP}"), line, cause);
    }
}
