use battleship::{
    rules::{Rules, Side},
    table::{
        Action, Dialog, Move, Phase, PlacingMove, Question, Remark, Route,
        history::{History, Statistics},
        marks::Waters,
    },
};

use crate::tab::Tab;

fn both_placed(rules: &str, face_up: bool) -> Tab {
    let mut tab = Tab::placing(rules, None, 3);
    tab.configure(|settings| settings.friends.face_up = face_up);
    tab.act(Action::Play);
    tab.start();
    assert_eq!(tab.state.phase(), Phase::Handover);
    tab.make(Move::Uncover);
    tab.start();
    tab.wait();
    tab
}

#[test]
fn the_shooter_sees_the_result_before_the_hand_over() {
    let mut tab = both_placed("salvo", false);
    assert_eq!(tab.state.phase(), Phase::Handover);
    tab.make(Move::Uncover);
    let shooter = tab.sitting().seat;
    tab.fire();
    tab.make(Move::Pass);
    assert_eq!(tab.state.phase(), Phase::Waiting);
    tab.wait();
    assert_eq!((tab.state.shots_drawn(), tab.sitting().seat), (5, shooter));
    tab.make(Move::Pass);
    assert_eq!(
        (tab.state.phase(), tab.sitting().seat),
        (Phase::Handover, shooter.other())
    );
    assert!(
        Side::ALL
            .iter()
            .all(|&side| Waters::in_battle(tab.sitting(), side).is_none())
    );
}

#[test]
fn coming_back_to_the_game_lands_on_the_hand_over() {
    let mut tab = both_placed("salvo", false);
    tab.make(Move::Uncover);
    assert_eq!(tab.reloaded().state.phase(), Phase::Handover);
    tab.fire();
    tab.act(Action::Go(Route::Menu));
    tab.act(Action::Go(Route::Game));
    assert_eq!(tab.state.phase(), Phase::Handover);
}

#[test]
fn face_up_there_is_no_hand_over_and_no_fleet_shows() {
    let mut tab = both_placed("", true);
    for _ in 0..10 {
        assert_eq!(
            (tab.state.phase(), tab.reloaded().state.phase()),
            (Phase::Aiming, Phase::Aiming)
        );
        for side in Side::ALL {
            assert!(
                Waters::in_battle(tab.sitting(), side)
                    .unwrap()
                    .fleet
                    .iter()
                    .all(|ship| ship.sunk || ship.at.is_none())
            );
        }
        tab.fire();
        tab.wait();
    }
    assert_eq!(Side::ALL.map(|side| tab.shots_by(side)), [5, 5]);
}

#[test]
fn friends_play_every_rule_set_and_leave_no_trace_on_the_computers_record() {
    for rules in Rules::all() {
        let mut tab = both_placed(&rules.to_string(), false);
        let history = History::read(vec![tab.play_out().stored()]);
        assert_eq!(history.rows.len(), 1);
        assert_eq!(Statistics::of(&[&history.rows[0]]).games, 0);
        assert_eq!(
            (
                tab.state.memory.games(),
                tab.state.last_fleet,
                tab.state.seal()
            ),
            (0, None, None)
        );
    }
}

#[test]
fn a_friend_cannot_call_up_the_owners_last_fleet() {
    let mut tab = Tab::placing("", None, 1);
    tab.state.last_fleet = "A1:A5 C1:C4 E1:E3 G1:G3 I1:I2".parse().ok();
    tab.make(Move::Place(PlacingMove::LastFleet));
    assert_eq!(tab.state.remark, Some(Remark::NoLastFleet));
}

#[test]
fn the_player_who_asked_is_the_one_who_resigns() {
    let mut tab = both_placed("", true);
    let asker = tab.sitting().seat;
    tab.fire();
    tab.act(Action::Open(Dialog::Ask(Question::Resign(asker))));
    tab.wait();
    tab.act(Action::Confirm);
    assert_eq!(tab.game().record().resigned, Some(asker));
}

#[test]
fn face_up_even_instant_replies_leave_the_result_in_view() {
    let mut tab = both_placed("", true);
    tab.configure(|settings| settings.instant = true);
    let shooter = tab.sitting().seat;
    tab.fire();
    assert_eq!((tab.sitting().seat, tab.state.shots_drawn()), (shooter, 1));
}
