//! Verdicts, costs and reasons.

use battleship::{
    ai::{
        Level,
        coach::{Grade, Hem, Judgement, Lesson, Reason, Verdict, Why, judge},
    },
    rules::{
        Cell, CellSet, Dice,
        general::{Answer, Fleet, Kind, Setup, Shot, View},
    },
};

use crate::support::{SMALL, cell, cells, game, grades, setup, view};

fn graded(told: &str, call: &str) -> Grade {
    grades(&view("", told), call)[0]
}

fn reason(why: Why, evidence: &str) -> Option<Reason> {
    let (lesson, cells) = (why.lesson(), cells(evidence));
    Some(Reason { lesson, why, cells })
}

fn cramped(length: u8, [ways, best_ways]: [u8; 2], by: Hem) -> Why {
    Why::Cramped {
        length,
        ways,
        best_ways,
        by,
    }
}

fn errors(grades: &[Grade]) -> Vec<Grade> {
    let errors = grades.iter().filter(|grade| grade.verdict.is_error());
    errors.copied().collect()
}

#[test]
fn the_middle_is_a_good_opening_and_a_corner_a_mistake() {
    let middle = graded("", "E5");
    assert_eq!((middle.verdict, middle.best), (Verdict::Best, cell("E5")));
    assert_eq!((middle.score, middle.cost), (1.0, 0.0));
    let corner = graded("", "A1");
    assert_eq!(corner.verdict, Verdict::Mistake);
    assert_eq!(
        corner.reason,
        reason(cramped(2, [2, 4], Hem::Edge), "A1 A2 B1")
    );
}

#[test]
fn the_admiral_may_pass_over_a_likelier_cell() {
    let end = game(Level::Admiral, setup(SMALL), 1);
    let mut passed_over = 0;
    for (index, shot) in end.shots().iter().enumerate() {
        let before = end.rewound(index);
        let Judgement { odds, grades, .. } = judge(&before, &[shot.cell], &[]);
        assert!(!grades[0].verdict.is_error(), "{grades:?}");
        let is_likelier = |cell| odds.chance(cell) > 1.05 * grades[0].chance;
        passed_over += usize::from(before.untried().iter().any(is_likelier));
    }
    assert!(passed_over > 0);
}

#[test]
fn a_wounded_ship_left_alone_is_shown_by_its_hits() {
    for (told, hits) in [
        ("E5 hit carrier,E6 hit carrier,E7 miss", "E5 E6"),
        ("E5 hit destroyer", "E5"),
    ] {
        let grade = graded(told, "H3");
        assert_eq!(grade.reason, reason(Why::LeftAlone, hits));
        // The hunt has to go on some time, so most of the shot is not lost.
        assert!(grade.cost > 0.0 && grade.cost < 0.3, "{grade:?}");
    }
}

#[test]
fn a_shot_two_cells_from_a_wounded_ship_does_not_leave_it_alone() {
    let in_reach = graded("E5 hit cruiser,E4 miss", "C5");
    assert_eq!(in_reach.reason, None);
    let beyond = graded("E5 hit cruiser,E6 hit cruiser,E7 miss", "E3");
    assert_eq!(beyond.reason, reason(Why::OutOfReach, "E5 E6"));
}

#[test]
fn a_cell_that_no_ship_fits_wastes_a_whole_shot() {
    let grade = graded("J9 hit destroyer,J10 sunk destroyer,A3 miss,B1 miss", "A1");
    assert_eq!(grade.verdict, Verdict::Impossible);
    assert_eq!((grade.chance, grade.score, grade.cost), (0.0, 0.0, 1.0));
    assert_eq!(grade.reason, reason(Why::NoFit { length: 3 }, "A1 A2"));
}

#[test]
fn the_wrong_way_is_shown_by_the_line_that_fits() {
    let grade = graded("E5 hit battleship,C5 miss,G5 miss,E3 miss", "D5");
    assert_eq!(
        grade.reason,
        reason(Why::WrongWay { across: true }, "E4 E5 E6 E7 E8")
    );
}

#[test]
fn a_hemmed_in_cell_is_shown_by_the_misses_around_it() {
    let grade = graded(
        "J9 hit destroyer,J10 sunk destroyer,E4 miss,D5 miss,F5 miss",
        "E5",
    );
    assert_eq!(
        grade.reason,
        reason(cramped(3, [1, 6], Hem::Obstacles), "E4 D5 F5")
    );
}

#[test]
fn a_salvo_is_judged_as_a_set() {
    let view = view(
        "salvo",
        "E5 hit carrier,J9 hit destroyer,J10 sunk destroyer",
    );
    let huddled = grades(&view, "E6 H2 H3 I2 I3");
    // Each would pass as the only hunting shot.
    assert_eq!(errors(&grades(&view, "E6 H3")), []);
    assert!((1..4).contains(&errors(&huddled).len()), "{huddled:?}");
    let mut reordered = grades(&view, "I3 I2 H3 H2 E6");
    reordered.reverse();
    assert_eq!(reordered, huddled);
}

#[test]
fn a_cell_left_out_of_a_salvo_is_blamed_once() {
    let fleet = Fleet::parse(Setup::CLASSIC, "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9").unwrap();
    let mut view = view("salvo", "");
    for cell in (fleet.cells() - cells("E3")).iter() {
        let answer = Answer::of(&fleet, view.tried(), cell);
        view.tell(Shot { cell, answer }).unwrap();
    }
    assert_eq!(errors(&grades(&view, "J1 E3 J2")), []);
    let blamed = errors(&grades(&view, "J1 J2 J3"));
    assert!(matches!(blamed[..], [Grade { best, .. }] if best == cell("E3")));
}

#[test]
fn grades_do_not_depend_on_the_answers() {
    let view = view(SMALL, "B2 miss");
    let judged = |answer: &str| judge(&view, &[cell("G1")], &[answer.parse().unwrap()]);
    let (lucky, unlucky) = (judged("G1 hit destroyer"), judged("G1 miss"));
    assert_eq!(lucky.grades, unlucky.grades);
    assert_ne!(lucky, unlucky);
}

/// Checks what holds of every grade, and that the evidence is what its lesson says.
fn assert_sound(view: &View, judgement: &Judgement) {
    let json = serde_json::to_string(judgement).unwrap();
    assert_eq!(
        &serde_json::from_str::<Judgement>(&json).unwrap(),
        judgement
    );
    for grade in &judgement.grades {
        let shares = [grade.chance, grade.best_chance, grade.score, grade.cost];
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
        assert_eq!(grade.verdict.is_error(), grade.reason.is_some());
        let Some(Reason { lesson, cells, .. }) = grade.reason else {
            continue;
        };
        let is_true = match lesson {
            Lesson::WoundedShip => (view.hits() - view.wreck_cells()).covers(cells),
            Lesson::NoRoom => grade.chance == 0.0 && cells.contains(grade.cell),
            Lesson::WrongWay => cells.meets(view.hits()) && !cells.contains(grade.cell),
            Lesson::NearMisses => grade.chance > 0.0 && view.setup().sea.cells().covers(cells),
            Lesson::OffPattern => cells.contains(grade.best) && !cells.contains(grade.cell),
        };
        assert!(is_true && !cells.is_empty(), "{grade:?} in {view:?}");
    }
}

#[test]
fn every_error_has_a_true_reason() {
    let mut seen = Vec::new();
    for (seed, rules) in (0..8).zip(["", "unnamed", "apart", "salvo"].iter().cycle()) {
        let end = game(Level::Captain, setup(&format!("{rules} {SMALL}")), seed);
        let dice = &mut Dice::new(seed);
        for view in (0..end.shots().len()).map(|shots| end.rewound(shots)) {
            let mut call: Vec<Cell> = view.untried().iter().collect();
            while call.len() > if *rules == "salvo" { 3 } else { 1 } {
                call.swap_remove(dice.below(call.len()));
            }
            let judgement = judge(&view, &call, &[]);
            assert_sound(&view, &judgement);
            let errors = errors(&judgement.grades);
            let bests: CellSet = errors.iter().map(|grade| grade.best).collect();
            assert_eq!(bests.len(), errors.len());
            seen.extend(errors.iter().map(|grade| grade.reason.unwrap().lesson));
        }
    }
    assert!(Lesson::ALL.iter().all(|lesson| seen.contains(lesson)));
}

#[test]
fn nonsense_is_judged_without_a_panic() {
    let dice = &mut Dice::new(1);
    let all: Vec<Cell> = Cell::all().collect();
    let nonsense = |dice: &mut Dice| {
        let kind = dice.pick(&Kind::ALL).unwrap();
        let hits = [
            Answer::Hit(None),
            Answer::Hit(Some(kind)),
            Answer::Sunk(kind),
        ];
        let answer = hits.get(dice.below(12)).copied().unwrap_or(Answer::Miss);
        let cell = dice.pick(&all).unwrap();
        Shot { cell, answer }
    };
    let boats = "apart sea=5x6 fleet=destroyer*2,boat*2";
    let setups = ["", "salvo unnamed", SMALL, boats, "sea=5x5 fleet=carrier*6"];
    for words in setups.iter().cycle().take(40) {
        let mut view = view(words, "");
        for _ in 0..20 + dice.below(200) {
            let _ = view.tell(nonsense(dice));
        }
        let answers: Vec<Shot> = (0..dice.below(4)).map(|_| nonsense(dice)).collect();
        let call: Vec<Cell> = answers.iter().map(|shot| shot.cell).collect();
        let judgement = judge(&view, &call, &answers);
        assert_eq!(judgement.grades.len(), call.len());
        assert_sound(&view, &judgement);
    }
}

#[test]
fn following_up_a_hit_is_never_blamed_for_not_hunting() {
    for call in ["A2", "B1", "B3", "C2"] {
        let grade = graded("E5 miss,A1 miss,B2 hit carrier", call);
        let is_beside = CellSet::from(cell("B2")).grown().contains(grade.best);
        let lesson = grade.reason.map(|reason| reason.lesson);
        assert!(is_beside || lesson != Some(Lesson::NearMisses), "{grade:?}");
    }
}
