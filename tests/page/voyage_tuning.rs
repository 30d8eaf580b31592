//! Plays every hunt and battle many times, and prints the table in `docs/voyage.md`.

use std::{collections::HashMap, env};

use rayon::prelude::*;

use crate::voyage::{sailing, take_turn, venture};
use battleship::{
    ai::Level,
    app::{
        missions::{Mission, chapters},
        state::Action,
        table::Phase,
    },
    worker::Job,
};

/// The missions were tuned on the seeds from 0.
const FIRST_SEED: u64 = 1_000;
const GAMES: u64 = 40;

/// For each game that was won, its stars, the shots that it wasted, and its strokes.
fn wins(mission: &'static Mission, shooter: Option<Level>, seeds: &[u64]) -> Vec<(u8, f64, usize)> {
    let mut pars = HashMap::new();
    let play = |&seed: &u64| {
        let mut tab = sailing(mission.id, seed);
        while !tab.is_in(Phase::Over) {
            match tab.state.screen_job() {
                Some(job @ Job::Par(setup)) => {
                    let par = pars.entry(setup).or_insert_with(|| job.run()).clone();
                    tab.act(Action::Replied(Box::new(job), par));
                }
                Some(_) => _ = tab.tick(),
                None => take_turn(&mut tab, shooter),
            }
        }
        let ended = venture(&tab);
        Some((
            ended.stars(),
            ended.marking()?.lost,
            ended.finished()?.0.view().stroke_count(),
        ))
    };
    seeds.iter().filter_map(play).collect()
}

/// `VOYAGE_SEEDS=0..40` chooses other seeds, and `VOYAGE_MISSIONS=net,reef` only those missions.
#[test]
#[ignore = "takes minutes"]
fn the_missions_suit_each_kind_of_shooter() {
    let chosen = env::var("VOYAGE_SEEDS").ok().and_then(|text| {
        let (from, to) = text.split_once("..")?;
        Some(from.parse().ok()?..to.parse().ok()?)
    });
    let seeds = Vec::from_iter(chosen.unwrap_or(FIRST_SEED..FIRST_SEED + GAMES));
    let is_wanted =
        |it: &&Mission| env::var("VOYAGE_MISSIONS").map_or(true, |ids| ids.contains(it.id));
    let missions = Vec::from_iter(
        Mission::all()
            .filter(|it| it.setup().is_some())
            .filter(is_wanted),
    );
    let per_chapter = chapters()[0].missions.len();
    let faults = missions.par_iter().flat_map_iter(|&mission| {
        let (id, chapter) = (mission.id, mission.number().div_ceil(per_chapter));
        let cadet = (chapter == 1).then(|| wins(mission, Some(Level::Cadet), &seeds));
        let [captain, admiral, rows] = [Some(Level::Captain), Some(Level::Admiral), None].map(|it| wins(mission, it, &seeds));
        let share = |part: usize, all: usize| 100 * part / all.max(1);
        let won = |wins: &[_]| share(wins.len(), seeds.len());
        let starred = |wins: &[(u8, _, _)], stars| share(wins.iter().filter(|it| it.0 >= stars).count(), wins.len());
        let spread = |wins: &[(_, f64, usize)]| {
            let mut wasted = Vec::from_iter(wins.iter().map(|it| it.1));
            wasted.sort_by(f64::total_cmp);
            let strokes = wins.iter().map(|it| it.2).sum::<usize>() / wins.len().max(1);
            let at = |share: usize| wasted.get(wasted.len().saturating_sub(1) * share / 100).copied().unwrap_or_default();
            format!("{strokes} strokes, wasting {:?}", [0, 10, 50, 90, 100].map(at))
        };
        println!(
            "| {} | {id} | {} | {}% | {}% | {}% | {}% | {}% | {}% |\n    Captain {}; Admiral {}; rows {}",
            mission.number(),
            cadet.as_deref().map_or(String::new(), |it| format!("{}%", won(it))),
            won(&captain), starred(&captain, 2), starred(&captain, 3),
            won(&admiral), starred(&admiral, 3), starred(&rows, 2),
            spread(&captain), spread(&admiral), spread(&rows),
        );
        let checks = [
            (cadet.is_none_or(|it| won(&it) >= 80), "the Cadet finishes too seldom"),
            (won(&captain) >= 20, "the Captain finishes too seldom"),
            (chapter <= 2 || starred(&captain, 3) <= 20, "the Captain often gets three stars"),
            (starred(&admiral, 3) >= 90, "the Admiral lacks stars"),
            (rows.iter().all(|it| it.0 < 2), "firing row by row gets a second star"),
        ];
        (checks.into_iter().filter(|(holds, _)| !holds)).map(move |(_, fault)| format!("{id}: {fault}"))
    });
    assert_eq!(faults.collect::<Vec<_>>(), Vec::<String>::new());
}
