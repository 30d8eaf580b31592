//! How long the engine takes: `cargo bench`.

use std::hint::black_box;

use battleship::{
    ai::{self, Level, Memory, Odds},
    cli::{baseline, shooter::Shooter},
    rules::{Cell, Dice, Fleet, Rules, View},
};
use criterion::{Criterion, SamplingMode};

const MISSES: [&str; 5] = ["E5", "F6", "D4", "G7", "C6"];

fn view(rules: &str, cells: &[&str], answer: &str) -> View {
    let mut view = View::new(rules.parse().expect("the rules exist"));
    for cell in cells {
        let shot = format!("{cell} {answer}")
            .parse()
            .expect("the shot is well spelled");
        view.tell(shot).expect("the cell is untried");
    }
    view
}

fn odds(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("odds");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for misses in [0, 5] {
        let view = view("", &MISSES[..misses], "miss");
        group.bench_function(format!("{misses} misses"), |b| {
            b.iter(|| Odds::of(black_box(&view)))
        });
        group.bench_function(format!("{misses} misses, plain enumeration"), |b| {
            b.iter(|| baseline::enumerate(black_box(&view)));
        });
    }
    for (name, view) in [
        ("apart", view("apart", &[], "")),
        ("unnamed, five lone hits", hardest_view()),
    ] {
        group.bench_function(name, |b| b.iter(|| Odds::of(black_box(&view))));
    }
    group.finish();
}

/// Five hits that no two ships can share have the most explanations.
fn hardest_view() -> View {
    view("salvo unnamed", &["C5", "D8", "E3", "G6", "H4"], "hit")
}

fn play(criterion: &mut Criterion) {
    let dice = &mut Dice::new(1);
    let stranger = Memory::default();
    let mut regular = Memory::default();
    for _ in 0..30 {
        let fleet = Fleet::random(Rules::CLASSIC, dice);
        let played = Shooter::Captain.play(Rules::CLASSIC, &fleet, &stranger, dice.roll());
        let shots: Vec<Cell> = played.view.shots().iter().map(|shot| shot.cell).collect();
        regular.learn(
            Rules::CLASSIC,
            Some(Fleet::random(Rules::CLASSIC, dice)),
            Some(fleet),
            &shots,
        );
    }

    let mut group = criterion.benchmark_group("admiral");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    group.bench_function("classic game", |b| {
        b.iter(|| {
            Shooter::Admiral.play(
                Rules::CLASSIC,
                &Fleet::random(Rules::CLASSIC, dice),
                &stranger,
                dice.roll(),
            )
        });
    });
    group.bench_function("slowest salvo", |b| {
        let view = hardest_view();
        b.iter(|| ai::aim(Level::Admiral, &view, 5, &regular, dice.roll()));
    });
    group.bench_function("placing, after 30 games", |b| {
        b.iter(|| ai::place(Level::Admiral, Rules::CLASSIC, &regular, dice.roll()));
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    odds(&mut criterion);
    play(&mut criterion);
    criterion.final_summary();
}
