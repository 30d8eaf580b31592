//! Why a fleet lasts as long as it does.

use battleship::{
    ai::{
        Level,
        coach::{Standing, lifetime, par},
    },
    rules::{
        Dice,
        general::{Fleet, Preset, Setup},
    },
};

use crate::support::{game, is_on_edge, spread};

const TRAITS: [Standing; 4] = [
    Standing::OnTheEdge,
    Standing::ShortestOnTheEdge,
    Standing::InTheMiddle,
    Standing::ShortestInTheOpen,
];

fn classic(text: &str) -> Fleet {
    Fleet::parse(Setup::CLASSIC, text).unwrap()
}

#[test]
#[ignore = "takes a quarter of a minute or more"]
fn plain_fleets_get_their_reasons() {
    for (text, standing) in [
        ("A1:A5 J1:J4 C10:E10 D1:F1 J9:J10", Standing::OnTheEdge),
        (
            "C3:C7 E3:E6 G4:G6 E8:G8 J9:J10",
            Standing::ShortestOnTheEdge,
        ),
        ("C3:C7 F2:F5 H4:H6 E8:G8 D4:E4", Standing::InTheMiddle),
    ] {
        let fleet = classic(text);
        assert_eq!(
            Standing::of(&fleet, lifetime(&fleet), par(Setup::CLASSIC)),
            standing
        );
    }
}

#[test]
fn a_trait_is_no_reason_unless_the_lifetime_agrees() {
    let fleet = classic("A1:A5 J1:J4 C10:E10 D1:F1 E5:E6");
    let reasons = [50.0, 43.5, 38.0].map(|lifetime| Standing::of(&fleet, lifetime, 43.0));
    let expected = [
        Standing::OnTheEdge,
        Standing::NothingSpecial,
        Standing::ShortestInTheOpen,
    ];
    assert_eq!(reasons, expected);
}

/// Checks that each trait is true of the fleets that have it, and moves their life the way it says.
fn assert_borne_out(setup: Setup, games: u64) {
    let mut lives = TRAITS.map(|_| Vec::new());
    for seed in 0..games {
        // The fleet that the game with this seed is played against.
        let fleet = Fleet::random(setup, &mut Dice::new(seed)).unwrap();
        let shots = game(Level::Admiral, setup, seed).shots().len() as f64;
        let ships = fleet.placements().map(|(_, at)| at.cells());
        let on_edge: Vec<bool> = ships
            .map(|at| at.iter().any(|it| is_on_edge(setup, it)))
            .collect();
        let share = on_edge.iter().filter(|&&is| is).count() as f64 / on_edge.len() as f64;
        let shortest = on_edge[on_edge.len() - 1];
        let traits = Standing::traits(&fleet);
        for (index, could_hold) in [share > 0.66, shortest, share <= 0.25, !shortest]
            .iter()
            .enumerate()
        {
            if traits.contains(&TRAITS[index]) {
                assert!(could_hold, "{traits:?} of {fleet}");
                lives[index].push(shots);
            }
        }
    }
    for (standing, lives) in TRAITS.into_iter().zip(lives) {
        let (mean, deviation) = spread(&lives);
        let (gain, error) = (mean - par(setup), deviation / (lives.len() as f64).sqrt());
        println!("{setup}: {standing:?} {gain:+.1} ± {error:.1}");
        assert!(gain.abs() > 2.0 * error && (gain > 0.0) == standing.lasts_longer());
    }
}

#[test]
#[ignore = "takes a quarter of a minute or more"]
fn each_trait_is_borne_out_in_classic() {
    assert_borne_out(Setup::CLASSIC, 500);
}

#[test]
#[ignore = "plays 8,000 games"]
fn each_trait_is_borne_out_over_many_games() {
    assert_borne_out(Setup::CLASSIC, 5000);
    assert_borne_out(Preset::Pond.setup(0), 3000);
}

#[test]
fn the_edge_is_no_reason_where_it_hides_nothing() {
    for preset in [Preset::Paper, Preset::Pocket8] {
        let fleet = Fleet::random(preset.setup(0), &mut Dice::new(1)).unwrap();
        assert_eq!(Standing::of(&fleet, 70.0, 50.0), Standing::NothingSpecial);
    }
}
