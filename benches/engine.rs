//! How long the engine takes: `cargo bench`.

use std::hint::black_box;

use battleship::{
    ai::{self, Level, Memory, Odds, coach},
    cli::{baseline, shooter::Shooter},
    rules::{
        Cell, Dice, Rules, View,
        general::{self, Preset},
    },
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

fn classic_fleet(dice: &mut Dice) -> general::Fleet {
    general::Fleet::random(general::Setup::CLASSIC, dice).expect("Classic fits")
}

fn play(criterion: &mut Criterion) {
    let dice = &mut Dice::new(1);
    let stranger = Memory::default();
    let mut regular = Memory::default();
    for _ in 0..30 {
        let fleet = classic_fleet(dice);
        let played = Shooter::Captain.play(&fleet, &stranger, dice.roll());
        let shots: Vec<Cell> = played.view.shots().iter().map(|shot| shot.cell).collect();
        regular.learn_game(
            fleet.setup(),
            Some(classic_fleet(dice)),
            Some(fleet),
            &shots,
        );
    }

    let mut group = criterion.benchmark_group("admiral");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    group.bench_function("classic game", |b| {
        b.iter(|| Shooter::Admiral.play(&classic_fleet(dice), &stranger, dice.roll()));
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

/// What the page asks for on each preset but Classic, and what the command line counts.
fn presets(criterion: &mut Criterion) {
    let dice = &mut Dice::new(1);
    let stranger = Memory::default();
    for preset in &Preset::ALL[1..] {
        let setup = preset.setup(1);
        let draw = |dice: &mut Dice| general::Fleet::random(setup, dice).expect("a preset fits");
        let open = general::View::new(setup);
        let mut group = criterion.benchmark_group(preset.word());
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.bench_function("shuffle", |b| b.iter(|| draw(dice)));
        group.bench_function("first move", |b| {
            b.iter(|| ai::general::aim(Level::Admiral, &open, 1, &stranger, dice.roll()));
        });
        group.bench_function("exact odds, open sea", |b| {
            b.iter(|| ai::general::Odds::thorough(black_box(&open)));
        });
        let end = Shooter::Admiral
            .play(&draw(&mut Dice::new(1)), &stranger, 1)
            .view;
        let review =
            || (0..end.shots().len()).map(|shots| ai::general::Odds::of(&end.rewound(shots)));
        group.bench_function("odds for one side", |b| {
            b.iter(|| review().collect::<Vec<_>>())
        });
        group.finish();
    }
}

/// Armed play, and the count that three contacts make slowest.
fn weapons(criterion: &mut Criterion) {
    let setup = general::Setup::CLASSIC.armed(general::Arming::EVEN);
    let dice = &mut Dice::new(1);
    let mut group = criterion.benchmark_group("weapons");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("a whole game", |b| {
        b.iter(|| {
            let fleet = general::Fleet::random(setup, dice).expect("Classic fits");
            Shooter::Admiral.play(&fleet, &Memory::default(), dice.roll())
        });
    });
    let mut view = general::View::new(setup);
    for centre in ["B2", "E5", "H8"] {
        let centre = centre.parse().expect("the cell is well spelled");
        (view.tell_ping(centre, general::Ping::Contact)).expect("the sea is open");
    }
    group.bench_function("exact odds, three contacts", |b| {
        b.iter(|| ai::general::Odds::of(black_box(&view)));
    });
    group.finish();
}

/// All that the review of one side asks for, and the slowest kind of drill.
fn coaching(criterion: &mut Criterion) {
    for preset in [Preset::Classic, Preset::Paper, Preset::Pond] {
        let setup = preset.setup(1);
        let fleet = general::Fleet::random(setup, &mut Dice::new(1)).expect("a preset fits");
        let end = Shooter::Captain.play(&fleet, &Memory::default(), 1).view;
        let mut group = criterion.benchmark_group(format!("coach, {}", preset.word()));
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.bench_function("judging one side", |b| {
            b.iter(|| {
                for (index, &shot) in end.shots().iter().enumerate() {
                    black_box(coach::judge(&end.rewound(index), &[shot.cell], &[shot]));
                }
            });
        });
        group.bench_function("par", |b| b.iter(|| coach::par(black_box(setup))));
        group.bench_function("lifetime", |b| {
            b.iter(|| coach::lifetime(black_box(&fleet)))
        });
        group.finish();
    }
    let dice = &mut Dice::new(1);
    criterion.bench_function("coach, drill", |b| {
        b.iter(|| coach::drill(coach::Lesson::OffPattern, dice.roll()));
    });
}

/// A refusal uses up every attempt and the whole search.
fn refusal(criterion: &mut Criterion) {
    let setup: general::Setup = "apart fleet=battleship*12"
        .parse()
        .expect("the setup is well spelled");
    criterion.bench_function("refusing a crowded setup", |b| {
        b.iter(|| black_box(setup).check())
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    odds(&mut criterion);
    play(&mut criterion);
    presets(&mut criterion);
    weapons(&mut criterion);
    coaching(&mut criterion);
    refusal(&mut criterion);
    criterion.final_summary();
}
