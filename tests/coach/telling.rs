//! Which setups can tell skill.

use battleship::{
    ai::coach::{par, tells_skill, tells_skill_at_par},
    rules::general::Preset,
};

use crate::support::{SMALL, setup};

#[test]
fn every_preset_and_a_small_chart_tell_skill() {
    for preset in Preset::ALL {
        assert!(tells_skill(preset.setup(1)), "{preset:?}");
    }
    assert!(tells_skill(setup(SMALL)));
    assert!(tells_skill(setup("apart sea=6x6 fleet=boat*5")));
}

#[test]
fn a_sea_where_hardly_a_shot_can_miss_does_not() {
    for words in [
        "sea=5x5 fleet=carrier*5",
        "sea=5x5 fleet=carrier*4,battleship",
        "apart sea=5x5 fleet=carrier*3",
        "sea=5x5 land=B1,B2,B3,B4,B5,D1,D2,D3,D4,D5 fleet=carrier*2",
        "sea=5x5 fleet=carrier*6",
    ] {
        assert!(!tells_skill(setup(words)), "{words}");
    }
}

#[test]
fn nor_does_one_where_every_cell_is_as_good_as_any() {
    assert!(!tells_skill(setup("fleet=boat*3")));
    assert!(!tells_skill(setup("apart fleet=boat")));
}

#[test]
fn knowing_par_changes_no_answer() {
    for words in [
        SMALL,
        "sea=5x5 fleet=carrier*4,battleship",
        "sea=5x5 fleet=boat*3",
    ] {
        let setup = setup(words);
        assert_eq!(
            tells_skill_at_par(setup, par(setup)),
            tells_skill(setup),
            "{words}"
        );
    }
}
