//! The sum that explains a hunt.

use battleship::{
    ai::{
        Level,
        coach::{Account, Cause, Fortune, Judgement, Line, Shooting, Tenths},
    },
    rules::{Cell, Dice, general::View},
};

use crate::support::{SMALL, any_cell, game, play, setup, sloppy_game, summary, turns};

const PAR: f64 = 21.37;

fn account(end: &View, turns: &[Judgement], shots: usize) -> Account {
    summary(end, turns, shots, PAR).account
}

fn tenths(shots: usize) -> Tenths {
    Tenths(10 * shots as i32)
}

#[test]
fn the_lines_add_up_wherever_a_hunt_stops() {
    for seed in 0..6 {
        let end = sloppy_game(setup(SMALL), seed);
        let turns = turns(&end);
        for shots in 0..=turns.len() {
            let account = account(&end, &turns, shots);
            let lines: Tenths = account.lines.iter().map(|line| line.cost).sum();
            assert_eq!(
                Tenths(214) + lines + account.luck(),
                tenths(shots) + account.unfired
            );
            assert_eq!(account.unfired == Tenths(0), shots == turns.len());
            assert!(account.lines.iter().all(|line| line.cost > Tenths(0)));
            assert!(account.figure() <= tenths(end.setup().sea.water().len()));
        }
    }
}

#[test]
fn each_line_is_what_its_shots_cost() {
    for seed in 0..6 {
        let end = game(Level::Captain, setup(SMALL), seed);
        let turns = turns(&end);
        let account = account(&end, &turns, Cell::COUNT);
        let grades = || turns.iter().flat_map(|turn| &turn.grades);
        let total: f64 = grades().map(|grade| grade.cost).sum();
        assert!((account.cost().shots() - total).abs() <= 0.05);
        let mut dearer = Tenths(i32::MAX);
        for line in &account.lines {
            assert_ne!(line.cause, Cause::Rest);
            if let Cause::Lesson(lesson) = line.cause {
                let own = grades().filter(|it| it.reason.is_some_and(|it| it.lesson == lesson));
                let cost: f64 = own.map(|grade| grade.cost).sum();
                assert!((line.cost.shots() - cost).abs() < 0.15 && line.cost <= dearer);
                dearer = line.cost;
            }
        }
    }
}

#[test]
fn a_careless_hunt_that_is_cut_short_has_a_line_for_its_rest() {
    let end = sloppy_game(setup(SMALL), 1);
    let account = account(&end, &turns(&end), 15);
    assert_eq!(
        account.lines.last().map(|line| line.cause),
        Some(Cause::Rest)
    );
}

#[test]
fn a_worse_shot_never_gives_a_better_figure() {
    let dice = &mut Dice::new(1);
    let end = game(Level::Captain, setup(SMALL), 2);
    for shots in [3, 10, end.shots().len() - 1, end.shots().len()] {
        let mut turns = turns(&end);
        let first = account(&end, &turns, shots).figure();
        let mut before = first;
        for _ in 0..300 {
            let grade = &mut turns[dice.below(shots)].grades[0];
            grade.cost = (grade.cost + 0.03 * dice.below(5) as f64).min(1.0);
            let after = account(&end, &turns, shots).figure();
            assert!(after >= before, "{after:?} after {before:?}");
            before = after;
        }
        assert!(before > first);
    }
}

#[test]
fn the_worst_play_takes_every_cell_and_no_more() {
    let setup = setup("sea=5x5 fleet=destroyer");
    let figures = (0..20).map(|seed| {
        let dice = &mut Dice::stream(seed, 1);
        let end = play(setup, seed, |view| any_cell(view, dice));
        summary(&end, &turns(&end), Cell::COUNT, 20.0)
            .account
            .figure()
    });
    assert_eq!(figures.max(), Some(tenths(25)));
}

#[test]
fn shooting_and_fortune_are_put_in_words() {
    let words = |cost, fired| {
        let cause = Cause::Small;
        let account = Account {
            par: tenths(40),
            lines: vec![Line {
                cause,
                cost: tenths(cost),
            }],
            fired: tenths(fired),
            unfired: Tenths(0),
        };
        (account.shooting(), account.fortune())
    };
    assert_eq!(words(1, 50), (Shooting::Fine, Fortune::Unlucky));
    assert_eq!(words(6, 47), (Shooting::Fair, Fortune::Even));
    assert_eq!(words(15, 41), (Shooting::Loose, Fortune::Lucky));
}
