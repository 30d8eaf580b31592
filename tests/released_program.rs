//! A program written against release 9231c73, through every public item that it documents.
#![expect(clippy::eq_op, reason = "the program is kept just as it was written")]

use battleship::ai::{self, Level, Memory, Odds};
use battleship::rules::{
    Answer, Answer::Miss, CallError, Cell, CellError, CellSet, Dice, Draft, Ending, Fleet,
    FleetError, Game, Orientation, Outcome, Placement, Record, ReplayError, Rule, Rules,
    RulesError, Ship, Ship::*, Shot, ShotError, Side, TellError, Turn, View,
};

const CENTRE: Option<Cell> = Cell::new(4, 4);
const LENGTHS: [u8; Ship::COUNT] = [
    Carrier.length(),
    Battleship.length(),
    Cruiser.length(),
    Submarine.length(),
    Destroyer.length(),
];

fn letter(ship: Ship) -> char {
    match ship {
        Carrier => 'a',
        Battleship => 'b',
        Cruiser => 'c',
        Submarine => 's',
        Destroyer => 'd',
    }
}

fn mark(answer: Answer) -> char {
    match answer {
        Miss => '.',
        Answer::Hit(None) => 'x',
        Answer::Hit(Some(ship)) => letter(ship),
        Answer::Sunk(ship) => letter(ship).to_ascii_uppercase(),
    }
}

fn rank(level: Level) -> u8 {
    match level {
        Level::Cadet => 0,
        Level::Captain => 1,
        Level::Admiral => 2,
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cell: Cell = "h - 6".parse()?;
    assert_eq!(
        (cell.row(), cell.column(), cell.index(), cell.letter()),
        (7, 5, 75, 'H')
    );
    assert_eq!(
        (Cell::SIDE, Cell::COUNT, Cell::all().count()),
        (10u8, 100usize, 100)
    );
    assert_eq!(
        (cell.offset(-3, -1), Cell::from_index(44)),
        (CENTRE, CENTRE)
    );
    assert_eq!("K1".parse::<Cell>(), Err(CellError::OffGrid));
    let mut set = CellSet::from(cell).grown();
    set.insert(Cell::default());
    assert_eq!(
        (set.len(), (!set).len(), CellSet::from_bits(set.bits())),
        (10, 90, set)
    );
    assert!(
        CellSet::ALL.covers(set)
            && !CellSet::EMPTY.meets(set)
            && (set - set).is_empty()
            && set.contains(cell)
    );
    assert_eq!(
        set.iter().collect::<CellSet>(),
        set & (set | CellSet::EMPTY)
    );
    assert_eq!(LENGTHS, [5, 4, 3, 3, 2]);
    assert_eq!(
        (
            Ship::from_word("Cruiser"),
            Ship::from_word("boat"),
            Ship::ALL[3].index()
        ),
        (Some(Cruiser), None, 3)
    );
    assert_eq!(Rules::all().count(), 12);
    assert_eq!(
        Rules::SALVO.with(Rule::Again),
        Err(RulesError::SalvoWithAgain)
    );
    assert_eq!(
        "salvo apart"
            .parse::<Rules>()?
            .without(Rule::Salvo)
            .iter()
            .map(Rule::word)
            .collect::<Vec<_>>(),
        ["apart"]
    );

    let fleet: Fleet = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9".parse()?;
    let [carrier, ..]: [Placement; 5] = fleet.placements();
    assert_eq!(
        Placement::new(Carrier, carrier.start(), Orientation::Vertical.turned()),
        Some(carrier)
    );
    assert_eq!(
        Placement::between(carrier.ship(), carrier.end(), carrier.start()),
        Some(fleet.get(Carrier))
    );
    assert_eq!(
        (
            Placement::all(Destroyer).count(),
            carrier.orientation().steps(2),
            fleet.cells().len()
        ),
        (180, (0, 2), 17)
    );
    let mut draft = Draft::from(fleet);
    draft.remove(Carrier);
    assert_eq!(
        (
            draft.fleet(),
            draft.get(Carrier),
            draft.placements().count()
        ),
        (Err(FleetError::Missing(Carrier)), None, 4)
    );
    draft.place(carrier, Rules::CLASSIC)?;
    assert_eq!(
        (
            draft.fleet()?,
            draft.obeys(Rules::CLASSIC),
            fleet.ship_at("D3".parse()?)
        ),
        (fleet, Ok(()), Some(Battleship))
    );

    let mut game = Game::new(Rules::CLASSIC, [fleet, fleet], Side::One)?;
    let shots: &[Shot] = game.call(Side::One, &["A9".parse()?])?;
    assert_eq!(
        shots,
        [Shot {
            cell: "A9".parse()?,
            answer: Answer::Hit(Some(Destroyer))
        }]
    );
    assert_eq!(game.check(Side::One, &[cell]), Err(CallError::OutOfTurn));
    game.call(Side::Two, &[cell])?;
    game.call(Side::One, &["B9".parse()?])?;
    let view: &View = game.view(Side::One);
    assert_eq!(
        view.shots()
            .iter()
            .map(|shot| mark(shot.answer))
            .collect::<String>(),
        "dD"
    );
    assert_eq!(
        (view.wrecks(), view.afloat().count(), view.known_water()),
        (vec![fleet.get(Destroyer)], 4, CellSet::EMPTY)
    );
    assert!(
        view.fits(game.fleet(Side::Two))
            && view.is_sunk(Destroyer)
            && view.hits() == view.hits_on(Destroyer)
    );
    assert_eq!(view.rewound(1).positions(Destroyer).count(), 3);
    assert_eq!(
        game.turns()
            .map(|Turn { side, earlier, .. }| side.index() + earlier)
            .sum::<usize>(),
        2
    );
    game.resign(Side::Two)?;
    assert_eq!(
        game.outcome(),
        Some(Outcome {
            winner: Side::One,
            ending: Ending::Resigned
        })
    );
    let json = r#"{"rules":"","fleets":["A1:A5 C3:F3 J8:J10 E6:G6 A9:B9","A1:A5 C3:F3 J8:J10 E6:G6 A9:B9"],"starter":"one","calls":"A9,H6,B9","resigned":"two"}"#;
    assert_eq!(serde_json::to_string(&game.record())?, json);
    let mut record: Record = serde_json::from_str(json)?;
    assert_eq!(record.replay()?, game);
    record.calls.push(vec![cell]);
    assert!(matches!(
        record.replay(),
        Err(ReplayError::Call {
            turn: 4,
            cause: CallError::Repeated(_)
        })
    ));
    assert_eq!(
        Record::new(Rules::CLASSIC, record.fleets, Side::Two)
            .replay()?
            .to_move(),
        Some(Side::Two)
    );

    let mut view = View::new(Rules::CLASSIC);
    assert_eq!(Odds::of(&view).total(), 30_093_975_536u64);
    assert_eq!(view.tell("A1 hit".parse()?), Err(TellError::NameMissing));
    assert!(matches!(
        "A1 sunk raft".parse::<Shot>(),
        Err(ShotError::UnknownShip(_))
    ));
    view.tell("A1 hit destroyer".parse()?)?;
    view.tell("A2 miss".parse()?)?;
    let (odds, b1) = (Odds::of(&view), "B1".parse::<Cell>()?);
    assert_eq!((odds.chance(b1), odds.through(b1)), (1.0, odds.total()));
    let mut memory = Memory::default();
    assert_eq!(ai::aim(Level::Admiral, &view, 1, &memory, 7), [b1]);
    memory.learn(Rules::CLASSIC, Some(fleet), None, &[cell]);
    assert_eq!(memory.games(), 1);

    let mut dice = Dice::stream(5, 1);
    assert!(
        dice.below(6) < 6
            && dice.pick(&[3]) == Some(3)
            && Dice::new(1).roll() == Dice::new(1).roll()
    );
    for (rules, level) in Rules::all().zip(Level::ALL.into_iter().cycle()) {
        let seed = u64::from(rank(level));
        let mut game = Game::new(
            rules,
            [
                ai::place(level, rules, &memory, seed),
                Fleet::random(rules, &mut dice),
            ],
            Side::One,
        )?;
        while let Some(side) = game.to_move() {
            let call: Vec<Cell> = match side {
                Side::One => ai::aim(level, game.view(side), game.shots_due(), &memory, seed),
                Side::Two => ai::aim_quickly(level, game.view(side), game.shots_due(), seed),
            };
            game.call(side, &call)?;
        }
        assert_eq!(game.record().replay()?, game);
    }
    Ok(())
}

#[test]
fn the_released_program_still_runs() -> Result<(), Box<dyn std::error::Error>> {
    main()
}
