//! The review's verdicts and its summary.

use battleship::{
    ai::{
        general::Odds,
        review::{Grade, Verdict, grade, summarise},
    },
    rules::{
        Cell,
        general::{Answer, Fleet, Setup, Shot, View},
    },
};

const DIAGONAL: &str = "E5 miss,F6 miss,D4 miss,G7 miss";
const CORNERED: &str = "A2 hit destroyer,B2 miss,E5 hit carrier,E6 hit carrier";

fn view(setup: &str, told: &str) -> View {
    let mut view = View::new(setup.parse().unwrap());
    for shot in told.split(',').filter(|shot| !shot.is_empty()) {
        view.tell(shot.parse().unwrap()).unwrap();
    }
    view
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn grades(view: &View, call: &str) -> Vec<Grade> {
    grade(
        view,
        &Odds::of(view),
        &call.split(' ').map(cell).collect::<Vec<_>>(),
    )
}

fn graded(told: &str, call: &str) -> Grade {
    grades(&view("", told), call)[0]
}

#[test]
fn any_of_the_likeliest_cells_is_best() {
    for call in ["E5", "F6"] {
        let grade = graded("", call);
        assert_eq!((grade.verdict, grade.best), (Verdict::Best, cell(call)));
        assert_eq!(
            (grade.score, grade.cost, grade.chance),
            (1.0, 0.0, grade.best_chance)
        );
    }
}

#[test]
fn a_nearly_best_cell_loses_nothing() {
    let grade = graded("", "D4");
    assert!(grade.chance < grade.best_chance);
    assert_eq!(
        (grade.verdict, grade.score, grade.cost),
        (Verdict::Sound, 1.0, 0.0)
    );
}

#[test]
fn hunting_on_the_checkerboard_is_no_mistake() {
    for call in ["A1", "A3", "J10"] {
        let grade = graded(DIAGONAL, call);
        assert_eq!(
            (grade.verdict, grade.cost),
            (Verdict::Hunting, 0.0),
            "{grade:?}"
        );
    }
    assert_eq!(graded(DIAGONAL, "A4").verdict, Verdict::Loose);
    assert_eq!(graded(DIAGONAL, "A10").verdict, Verdict::Mistake);
}

#[test]
fn hunting_on_while_a_ship_is_wounded_is_a_mistake() {
    let grade = graded("E5 hit carrier,E6 hit carrier,E7 miss", "G3");
    assert_eq!((grade.verdict, grade.best_chance), (Verdict::Mistake, 1.0));
    assert_eq!(grade.cost, 1.0 - grade.chance);
    assert!(grade.score < 0.25);
}

#[test]
fn a_cell_that_no_ship_fits_is_impossible() {
    let grade = graded("A2 miss,B1 miss", "A1");
    assert_eq!(
        (grade.verdict, grade.chance, grade.score),
        (Verdict::Impossible, 0.0, 0.0)
    );
    assert_eq!(grade.cost, grade.best_chance);
}

#[test]
fn a_salvo_is_judged_against_the_best_cell_left_out() {
    let view = view("salvo", CORNERED);
    let judged = grades(&view, "E4 E7 J10");
    assert!(
        judged
            .iter()
            .all(|grade| [cell("E3"), cell("E8"), cell("A1"), cell("A3")].contains(&grade.best))
    );
    let verdicts: Vec<Verdict> = judged.iter().map(|grade| grade.verdict).collect();
    assert_eq!(verdicts, [Verdict::Best, Verdict::Best, Verdict::Mistake]);
    assert_eq!(grades(&view, "J10 E7 E4")[0], judged[2]);
}

#[test]
fn filling_up_a_last_salvo_is_no_mistake() {
    let fleet = Fleet::parse(Setup::CLASSIC, "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9").unwrap();
    let mut view = view("salvo", "");
    for cell in fleet.cells().iter().filter(|&at| at != cell("E3")) {
        let answer = Answer::of(&fleet, view.tried(), cell);
        view.tell(Shot { cell, answer }).unwrap();
    }
    let judged = grades(&view, "E3 J1 J2");
    assert!(
        judged.iter().all(|grade| grade.verdict == Verdict::Best),
        "{judged:?}"
    );
}

#[test]
fn a_summary_adds_up_and_singles_out_the_worst_errors() {
    let end = view(
        "",
        "E5 hit carrier,J10 miss,E6 hit carrier,A1 miss,E7 miss,J1 miss,A10 miss,E4 hit carrier",
    );
    let grade_shot =
        |(index, shot): (usize, &Shot)| grades(&end.rewound(index), &shot.cell.to_string())[0];
    let grades: Vec<Grade> = end.shots().iter().enumerate().map(grade_shot).collect();
    let summary = summarise(&end, &grades);
    let sum = |part: fn(&Grade) -> f64| grades.iter().map(part).sum::<f64>();
    assert_eq!(summary.hits, 3);
    assert!((summary.expected_hits - sum(|grade| grade.chance)).abs() < 1e-9);
    assert!((summary.accuracy - 100.0 * sum(|grade| grade.score) / 8.0).abs() < 1e-9);
    assert!(
        matches!(summary.costliest[..], [5, 6, 3] | [6, 5, 3]),
        "{summary:?}"
    );
    assert!(grades[summary.costliest[0]].cost >= grades[summary.costliest[1]].cost);

    let flawless = summarise(&end.rewound(1), &grades[..2]);
    assert_eq!((flawless.accuracy, flawless.costliest), (100.0, vec![]));
    assert_eq!(flawless.expected_hits, grades[0].chance + grades[1].chance);
}

#[test]
fn a_game_with_no_shots_has_a_summary() {
    let summary = summarise(&view("", ""), &[]);
    assert_eq!(
        (summary.accuracy, summary.hits, summary.expected_hits),
        (100.0, 0, 0.0)
    );
}

#[test]
fn the_best_cell_is_water() {
    let view = view("sea=5x5 land=C3 fleet=boat", "");
    let grade = grades(&view, "A1 A2")[0];
    assert!(view.untried().contains(grade.best));
    assert_eq!((grade.verdict, grade.chance), (Verdict::Best, 1.0 / 24.0));
}

#[test]
fn a_checkerboard_is_no_way_to_hunt_boats() {
    let verdict =
        |fleet: &str| grades(&view(&format!("apart sea=5x5 {fleet}"), ""), "B2")[0].verdict;
    assert_eq!(verdict("fleet=boat*4"), Verdict::Mistake);
    assert_eq!(verdict("fleet=destroyer,boat*3"), Verdict::Hunting);
}

#[test]
fn an_estimates_noise_does_not_choose_between_equal_cells() {
    let view = view("sea=6x6 fleet=cruiser,destroyer*2", "");
    let odds = Odds::estimate(&view);
    for call in ["C3", "C4", "D3", "D4"] {
        assert_eq!(grade(&view, &odds, &[cell(call)])[0].verdict, Verdict::Best);
    }
}
