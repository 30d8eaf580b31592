//! What the Admiral keeps between games, and what it makes of it.

use battleship::{
    ai::{self, Level, Memory},
    cli::shooter::{Playout, Shooter},
    rules::{
        Cell, Dice, Draft, Fleet, Placement, Rules, Ship,
        general::{self, Setup},
    },
};
use serde_json::{Value, json};

const FIXTURE: &str = include_str!("fixtures/memory-v1.json");
const FLEET: &str = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9";

fn cells(text: &str) -> Vec<Cell> {
    text.split(' ').map(|cell| cell.parse().unwrap()).collect()
}

fn sink(rules: Rules, fleet: &Fleet, memory: &Memory, seed: u64) -> Playout {
    let fleet = general::Fleet::parse(Setup::classic(rules), &fleet.to_string()).unwrap();
    Shooter::Admiral.play(&fleet, memory, seed)
}

fn shots_to_sink(fleet: &Fleet, memory: &Memory) -> usize {
    sink(Rules::CLASSIC, fleet, memory, 1).turns()
}

#[test]
fn the_stored_format_has_not_changed() {
    let fleet = FLEET.parse().ok();
    let own = "J1:J5 A10:D10 A1:C1 E4:E6 H9:H10".parse().ok();
    let mut memory = Memory::default();
    memory.learn(Rules::CLASSIC, fleet, own, &cells("E5 E6 E4 C3 G7 H9 H10"));
    memory.learn(
        "salvo apart".parse().unwrap(),
        None,
        None,
        &cells("D4 F6 B2"),
    );
    memory.learn("unnamed again".parse().unwrap(), fleet, None, &[]);
    assert_eq!(serde_json::from_str::<Memory>(FIXTURE).unwrap(), memory);
    assert_eq!(
        serde_json::from_str::<Value>(FIXTURE).unwrap(),
        json!(memory)
    );
}

#[test]
fn only_the_last_thirty_games_that_showed_something_are_kept() {
    let (mut long, mut short) = (Memory::default(), Memory::default());
    for (game, cell) in Cell::all().enumerate() {
        long.learn(Rules::CLASSIC, None, None, &[cell, cell]);
        long.learn(Rules::CLASSIC, None, FLEET.parse().ok(), &[]);
        if game >= 70 {
            short.learn(Rules::CLASSIC, None, None, &[cell]);
        }
    }
    assert_eq!((long.games(), long), (30, short));
}

#[test]
fn an_edited_memory_is_safe_to_play_with() {
    let touching = "A1:A5 B1:B4 C1:C3 D1:D3 E1:E2";
    let game = json!({"rules": "apart", "revealed": touching, "own": touching, "incoming": vec!["A1"; 300]});
    let memory: Memory = serde_json::from_value(json!({"games": vec![game; 200]})).unwrap();
    assert_eq!(memory.games(), 30);
    for rules in Rules::all() {
        let fleet = ai::place(Level::Admiral, rules, &memory, 1);
        assert_eq!(fleet.obeys(rules), Ok(()));
        assert!(sink(rules, &fleet, &memory, 1).view.shots().len() < 80);
    }
}

#[test]
fn a_fleet_shown_twice_is_sunk_without_a_miss() {
    let memory = serde_json::from_str(FIXTURE).unwrap();
    assert_eq!(shots_to_sink(&FLEET.parse().unwrap(), &memory), 17);
}

#[test]
fn a_broken_habit_costs_little() {
    let mut memory = Memory::default();
    (0..30).for_each(|_| memory.learn(Rules::CLASSIC, FLEET.parse().ok(), None, &[]));
    let dice = &mut Dice::new(1);
    let shots: usize = (0..200)
        .map(|_| shots_to_sink(&Fleet::random(Rules::CLASSIC, dice), &memory))
        .sum();
    assert!(shots < 200 * 48, "{shots}");
}

/// How many rows or columns lie between this cell and the nearest edge.
fn depth(cell: Cell) -> u8 {
    let lines = [cell.row(), cell.column()];
    lines
        .into_iter()
        .map(|line| line.min(9 - line))
        .min()
        .unwrap()
}

fn fleet_with(habit: &dyn Fn(Placement) -> bool, dice: &mut Dice) -> Fleet {
    let liked = Ship::ALL.map(|ship| {
        Placement::all(ship)
            .filter(|&at| habit(at))
            .collect::<Vec<_>>()
    });
    loop {
        let mut draft = Draft::default();
        let mut ships = liked.iter().map(|liked| dice.pick(liked).unwrap());
        if ships.all(|at| draft.place(at, Rules::CLASSIC).is_ok()) {
            return draft.fleet().unwrap();
        }
    }
}

/// These habits give chances that the network never met in training.
#[test]
#[ignore = "takes a quarter of a minute or more"]
fn rare_habits_pay_too() {
    let kept: Fleet = FLEET.parse().unwrap();
    let habits: [(&str, &dyn Fn(Placement) -> bool); 5] = [
        ("along the edge", &|at| {
            at.cells().iter().all(|cell| depth(cell) == 0)
        }),
        ("in the middle", &|at| {
            at.cells().iter().all(|cell| depth(cell) > 1)
        }),
        ("one fleet", &|at| at == kept.get(at.ship())),
        ("small ships kept", &|at| {
            at.ship() < Ship::Submarine || at == kept.get(at.ship())
        }),
        ("large ships kept", &|at| {
            at.ship() > Ship::Submarine || at == kept.get(at.ship())
        }),
    ];
    let dice = &mut Dice::new(1);
    for (name, habit) in habits {
        for rules in ["", "unnamed", "salvo"].map(|rules| rules.parse().unwrap()) {
            let mut memory = Memory::default();
            let (mut learner, mut stranger) = (0, 0);
            for seed in 0..24 {
                let fleet = fleet_with(habit, dice);
                let turns = |memory: &Memory| sink(rules, &fleet, memory, seed).turns();
                stranger += turns(&Memory::default());
                learner += turns(&memory);
                memory.learn(rules, Some(fleet), None, &[]);
            }
            assert!(
                learner * 20 < stranger * 19,
                "{name}, {rules}: {learner} against {stranger}"
            );
        }
    }
}
