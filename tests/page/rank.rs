use crate::{career::rate, wording::text};
use battleship::{
    ai::coach,
    app::progress::{Career, Climb, Rank, classic_shots},
    rules::general::{Preset, Setup},
};

const PAR: f64 = 43.4;
const NOW: u64 = 1_000;

/// Classic games with these luck-free figures, which ended at the times 0, 1, 2 and so on.
fn career(figures: &[f64]) -> Career {
    let mut career = Career::default();
    for (ended, &skill) in (0..).zip(figures) {
        rate(&mut career, Setup::CLASSIC, ended, skill, PAR);
    }
    career
}

#[test]
fn whoever_shoots_like_a_level_deserves_its_rank() {
    let ranks = [95.0, 59.2, 49.45, PAR].map(|shots| Rank::of(shots / PAR));
    assert_eq!(
        ranks,
        [Rank::Deckhand, Rank::Cadet, Rank::Captain, Rank::Admiral]
    );
    assert!((classic_shots(1.0) - coach::par(Setup::CLASSIC)).abs() < 0.06);
}

#[test]
fn a_rank_takes_five_games_and_then_climbs_a_step_a_game() {
    let career = career(&[PAR; 12]);
    let ranks: Vec<_> = (0..12).map(|now| career.ranking(now).rank).collect();
    let expected = [None; 4]
        .into_iter()
        .chain(Rank::all().map(Some))
        .chain([Some(Rank::Admiral)]);
    assert_eq!(ranks, expected.collect::<Vec<_>>());
    let climbs = [1, 4, 10].map(|now| career.ranking(now).climb());
    assert_eq!(
        climbs,
        [Climb::Games(3), Climb::Due(Rank::Cadet), Climb::Top]
    );
}

#[test]
fn only_the_latest_game_can_be_a_promotion() {
    let career = career(&[PAR; 12]);
    assert_eq!(career.ranking(5).promotion("5"), Some(Rank::Cadet));
    assert_eq!(career.ranking(6).promotion("5"), None);
    assert_eq!(career.ranking(11).promoted_by, None);
    assert_eq!(
        text("en").rank_held(&career.ranking(5)).plain(),
        "Promoted to Cadet!"
    );
}

#[test]
fn it_follows_the_last_ten_games_and_falls_a_step_at_a_time() {
    let career = career(&[[PAR; 12].as_slice(), &[100.0; 10]].concat());
    let ranks = [12, 13, 21].map(|now| career.ranking(now).rank.unwrap());
    assert_eq!(ranks, [Rank::Commodore, Rank::Captain, Rank::Deckhand]);
    assert_eq!(career.ranking(NOW).form.map(classic_shots), Some(100.0));
}

#[test]
fn the_next_rank_is_so_many_shots_away() {
    let ranking = career(&[49.5; 12]).ranking(NOW);
    assert_eq!(ranking.rank, Some(Rank::Captain));
    assert_eq!(
        text("en").climb(ranking.climb()).plain(),
        "Save 1.8 shots a game to make Commodore"
    );
    assert!((ranking.way() - 0.5).abs() < 0.02);
}

#[test]
fn a_sea_where_no_shot_can_miss_does_not_count() {
    let (mut career, full) = (
        Career::default(),
        "sea=5x5 fleet=carrier*5".parse().unwrap(),
    );
    for ended in 0..12 {
        rate(&mut career, full, ended, 25.0, 25.0);
    }
    assert_eq!(career.ranking(NOW).climb(), Climb::Games(5));
    rate(&mut career, Preset::Islands.setup(1), 12, 40.0, 40.0);
    assert_eq!(career.ranking(NOW).climb(), Climb::Games(4));
}

#[test]
fn ratings_from_the_future_do_not_count() {
    let mut career = career(&[60.0; 8]);
    let before = career.ranking(NOW);
    for ended in 1..=10 {
        rate(&mut career, Setup::CLASSIC, NOW + ended, PAR, PAR);
    }
    assert_eq!(career.ranking(NOW), before);
    rate(&mut career, Setup::CLASSIC, NOW, 50.0, PAR);
    assert!(career.ranking(NOW).form < before.form);
}
