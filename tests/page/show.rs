//! The pace, sound and remarks of a battle.

use crate::tab::Tab;
use battleship::rules::general::Stroke;
use battleship::{
    ai::Level,
    app::{
        grid::Waters,
        record::Seating,
        settings::OpponentChoice,
        sound::{SAMPLE_RATE, Sound},
        state::Action,
        table::{Banter, Beat, Move, Phase},
    },
    rules::{
        Cell, Side,
        general::{
            Answer, Kind, {Setup, Shot, View},
        },
    },
};

fn friends(setup: &str) -> Tab {
    let mut tab = Tab::placing(setup, OpponentChoice::Friend, 1);
    tab.start();
    tab.make(Move::Uncover);
    tab.start();
    tab
}

#[test]
fn each_sound_is_audible_unclipped_free_of_clicks_and_as_long_as_its_moment() {
    for sound in Sound::ALL {
        let (samples, longest) = match sound {
            Sound::Launch | Sound::Incoming | Sound::Miss | Sound::Hit => (sound.samples(), 0.65),
            Sound::Sweep | Sound::Silence | Sound::Echo => (sound.samples(), 0.8),
            Sound::Torpedo | Sound::Planes => (sound.samples(), 1.5),
            Sound::Sinking | Sound::Coin => (sound.samples(), 1.4),
            Sound::Defeat | Sound::Victory => (sound.samples(), 1.7),
        };
        let seconds = samples.len() as f32 / SAMPLE_RATE;
        let peak = samples.iter().fold(0.0_f32, |peak, it| peak.max(it.abs()));
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        println!(
            "{sound:?}: {seconds:.2} s, peak {:.1} dBFS",
            20.0 * peak.log10()
        );
        assert!(
            (0.15..longest).contains(&seconds),
            "{sound:?} lasts {seconds} s"
        );
        assert!((0.07..0.85).contains(&peak), "{sound:?} peaks at {peak}");
        let ends = [samples[0], *samples.last().unwrap(), mean];
        assert!(
            ends.iter().all(|it| it.abs() < 0.005),
            "{sound:?}: {ends:?}"
        );
    }
    let energy = |sound: Sound| sound.samples().iter().map(|it| it * it).sum::<f32>();
    assert!(
        [Sound::Miss, Sound::Hit, Sound::Sinking]
            .map(energy)
            .is_sorted()
    );
}

#[test]
fn an_exchange_keeps_within_its_time_and_hits_never_flash_thrice_a_second() {
    const INCOMING_FLIGHT_MS: u32 = 400;
    let exchange = |answer| Beat::NewTurn.pause_ms(Some(answer)) + INCOMING_FLIGHT_MS;
    assert!(exchange(Answer::Miss) <= 1_100 && exchange(Answer::Hit(None)) <= 1_100);
    assert!(exchange(Answer::Sunk(Kind::Carrier)) <= 2_000);
    assert!(Beat::SameSalvo.pause_ms(Some(Answer::Hit(None))) * 3 > 1_000);
}

#[test]
fn hurrying_draws_all_that_is_due_and_fires_nothing() {
    let mut tab = Tab::in_battle("salvo", Level::Captain, 1);
    tab.fire();
    let job = tab.state.job().unwrap();
    tab.act(Action::Replied(Box::new(job.clone()), job.run()));
    assert!(tab.is_in(Phase::Waiting));
    tab.act(Action::Hurry);
    assert!(tab.is_in(Phase::Aiming));
    assert_eq!(tab.shots_by(Side::One), 5);
}

#[test]
fn after_a_hand_over_only_the_incoming_salvo_is_replayed_in_order() {
    let mut tab = friends("salvo");
    for _ in 0..2 {
        tab.make(Move::Uncover);
        tab.fire();
        tab.wait();
        tab.make(Move::Pass);
    }
    tab.make(Move::Uncover);
    let battle = tab.battle();
    let waits = |owner| {
        battle
            .live_waters(owner, battle.drawn)
            .impacts
            .iter()
            .map(|it| it.wait)
            .collect::<Vec<_>>()
    };
    assert_eq!(waits(battle.side()), [0, 1, 2, 3, 4]);
    assert_eq!(waits(battle.side().other()), [0; 0]);
}

#[test]
fn the_computer_greets_remarks_now_and_then_and_has_the_last_word() {
    let mut tab = Tab::in_battle("", Level::Captain, 3);
    let (mut said, mut silent_turns, mut warned) = (Vec::new(), 0, false);
    while !tab.is_in(Phase::Over) {
        said.extend(tab.battle().banter());
        silent_turns += usize::from(tab.battle().banter().is_none());
        let afloat = tab.battle().waters(Side::One).afloat();
        assert_eq!(tab.battle().is_in_peril(Side::One), afloat == 1);
        warned |= afloat == 1;
        tab.fire();
        tab.wait();
    }
    assert!(warned && silent_turns > 3 * said.len());
    said.dedup();
    assert_eq!(said[0], Banter::Greeting);
    assert_eq!(said.iter().filter(|&&it| it == Banter::Gloating).count(), 1);
    assert_eq!(tab.battle().banter(), Some(Banter::Won));
}

#[test]
fn a_series_keeps_its_score_through_reloads_until_a_new_game() {
    let mut tab = friends("sea=5x5 fleet=boat");
    let mut wins = [0; 2];
    for _ in 0..3 {
        let end = tab.play_out().record.replay().unwrap().outcome().unwrap();
        wins[end.winner.index()] += 1;
        assert_eq!(tab.game().wins(), wins);
        tab.act(Action::Move(Move::Rematch));
        tab = tab.reloaded();
        for _ in Side::ALL {
            tab.make(Move::Uncover);
            tab.start();
        }
    }
    tab.act(Action::Play);
    tab.act(Action::Confirm);
    assert_eq!(tab.game().wins(), [0, 0]);
}

#[test]
fn friends_can_turn_face_up_in_mid_game_and_back_without_showing_a_fleet() {
    let mut tab = friends("");
    tab.make(Move::SwitchSeating);
    let battle = tab.reloaded().battle();
    assert_eq!(battle.opponent.seating(), Seating::FaceUp);
    assert!(
        Side::ALL
            .iter()
            .all(|&side| battle.waters(side).hulls.is_empty())
    );
    tab.make(Move::SwitchSeating);
    assert!(tab.is_in(Phase::Handover));
}

#[test]
fn neither_the_result_nor_end_turn_shows_while_the_shot_is_in_the_air() {
    for face_up in [false, true] {
        let mut tab = friends("sea=5x5 fleet=boat");
        if face_up {
            tab.make(Move::SwitchSeating);
        }
        while !tab.game().is_finished() {
            tab.wait();
            tab.make(Move::Pass);
            tab.make(Move::Uncover);
            tab.fire();
            let battle = tab.battle();
            assert!(battle.phase == Phase::Waiting && !battle.awaits_pass);
        }
        assert_eq!(tab.state.next_beat(), Some(Beat::ShotLanded));
        assert!(tab.state.table().unwrap().aftermath.is_none());
        tab.act(Action::Beat);
        assert!(tab.state.table().unwrap().aftermath.is_some());
    }
}

#[test]
fn one_ship_is_called_out_at_a_time() {
    let (view, kind) = (View::new(Setup::CLASSIC), Kind::Destroyer);
    let answers = [
        Answer::Sunk(kind),
        Answer::Hit(Some(Kind::Carrier)),
        Answer::Miss,
    ];
    for (replayed, called) in [(false, answers[1]), (true, answers[0])] {
        let mut waters = Waters::new(&view, None);
        for ((wait, cell), answer) in (0..).zip(Cell::all()).zip(answers) {
            let stroke = Stroke {
                launch: None,
                shots: &[Shot { cell, answer }],
                ping: None,
            };
            waters.show_stroke(stroke, if replayed { wait } else { 0 });
        }
        assert_eq!(waters.called_out().unwrap().shot.answer, called);
    }
}
