use crate::tab::{Tab, history, record, setups};
use battleship::{
    app::{
        progress::Statistics,
        settings::OpponentChoice::Friend,
        state::{Action, Dialog, Question, Route},
        table::{LastFleets, Move, Phase, Refusal, Scene, placing::PlacingMove},
    },
    rules::{
        Side,
        general::{Fleet, Setup},
    },
};

fn both_placed(setup: &str, face_up: bool) -> Tab {
    let mut tab = Tab::placing(setup, Friend, 3);
    tab.configure(|settings| settings.choices.friends.face_up = face_up);
    tab.act(Action::Play);
    tab.start();
    assert!(tab.is_in(Phase::Handover) && matches!(tab.game().view().scene, Scene::Handover(_)));
    tab.make(Move::Uncover);
    tab.start();
    tab.wait();
    tab
}

#[test]
fn the_shooter_sees_the_result_before_the_hand_over() {
    let mut tab = both_placed("salvo", false);
    assert!(tab.is_in(Phase::Handover));
    tab.make(Move::Uncover);
    let shooter = tab.game().seat();
    tab.fire();
    tab.make(Move::Pass);
    assert!(tab.is_in(Phase::Waiting));
    tab.wait();
    assert_eq!((tab.state.shots_drawn(), tab.game().seat()), (5, shooter));
    tab.make(Move::Pass);
    assert!(tab.is_in(Phase::Handover));
    assert_eq!(
        (tab.game().seat(), tab.game().view().battle()),
        (shooter.other(), None)
    );
}

#[test]
fn coming_back_to_the_game_lands_on_the_hand_over() {
    let mut tab = both_placed("salvo", false);
    tab.make(Move::Uncover);
    assert!(tab.reloaded().is_in(Phase::Handover));
    tab.fire();
    tab.act(Action::Go(Route::Menu));
    tab.act(Action::Go(Route::Game));
    assert!(tab.is_in(Phase::Handover));
}

#[test]
fn leaving_the_page_covers_a_friends_fleet_and_loses_nothing() {
    let mut tab = Tab::placing("", Friend, 1);
    tab.make(Move::Place(PlacingMove::Shuffle));
    let mut battle = both_placed("", false);
    battle.make(Move::Uncover);
    for mut tab in [tab, battle] {
        let before = tab.game().clone();
        tab.act(Action::Leave);
        assert!(tab.is_in(Phase::Handover));
        tab.make(Move::Uncover);
        assert_eq!(*tab.game(), before);
    }
}

#[test]
fn face_up_there_is_no_hand_over_and_no_fleet_shows() {
    let mut tab = both_placed("", true);
    for _ in 0..10 {
        assert!(tab.is_in(Phase::Aiming) && tab.reloaded().is_in(Phase::Aiming));
        for side in Side::ALL {
            assert!(
                tab.battle()
                    .waters(side)
                    .hulls
                    .iter()
                    .all(|hull| hull.is_sunk())
            );
        }
        tab.fire();
        tab.wait();
    }
    assert_eq!(Side::ALL.map(|side| tab.shots_by(side)), [5, 5]);
}

#[test]
fn friends_play_every_setup_and_leave_no_trace_on_the_computers_record() {
    for setup in setups() {
        let mut tab = both_placed(&setup, false);
        let history = history([tab.play_out().stored()]);
        assert_eq!(Statistics::of(&[&history.rows[0]], &tab.state.career), None);
        assert_eq!((tab.state.habits.games(), tab.state.seal()), (0, None));
        assert_eq!(tab.state.last_fleets, LastFleets::default());
    }
}

#[test]
fn a_friend_cannot_call_up_the_owners_last_fleet() {
    let mut tab = Tab::placing("", Friend, 1);
    let fleet = Fleet::parse(Setup::CLASSIC, "A1:A5 C1:C4 E1:E3 G1:G3 I1:I2");
    tab.state.last_fleets.remember(fleet.unwrap());
    tab.make(Move::Place(PlacingMove::LastFleet));
    assert_eq!(tab.refusal(), Some(Refusal::NoLastFleet));
}

#[test]
fn the_player_who_asked_is_the_one_who_resigns() {
    let mut tab = both_placed("", true);
    let asker = tab.game().seat();
    tab.fire();
    tab.act(Action::Open(Dialog::Ask(Question::Resign(asker))));
    tab.wait();
    tab.act(Action::Confirm);
    assert_eq!(
        record(&mut tab.game().entry().unwrap()).resigned,
        Some(asker)
    );
}

#[test]
fn face_up_even_instant_replies_leave_the_result_in_view() {
    let mut tab = both_placed("", true);
    tab.configure(|settings| settings.instant = true);
    let shooter = tab.game().seat();
    tab.fire();
    assert_eq!((tab.game().seat(), tab.state.shots_drawn()), (shooter, 1));
}
