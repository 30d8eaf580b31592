use crate::{
    tab::{Tab, cell},
    wording::text,
};
use battleship::{
    ai::{
        Level, Memory,
        coach::{self, Habit},
        general::Odds,
    },
    app::{
        grid::Mark,
        record::Player,
        screens::review::{Review, ReviewAction, Source},
        state::{Action, Route},
        table::{Move, placing::PlacingMove},
    },
    rules::{
        Cell, CellSet, Side,
        general::{Fleet, Hunt, SoloHunt},
    },
};

fn reviewing(setup: &str) -> Tab {
    let mut tab = Tab::in_battle(setup, Level::Captain, 4);
    tab.play_out();
    tab.act(Action::Go(Route::Review(Source::Latest)));
    tab
}

#[test]
fn each_shot_of_a_salvo_is_judged_by_what_was_known_before_it() {
    let mut tab = reviewing("salvo");
    tab.act(Action::Review(ReviewAction::Side(Side::Two)));
    tab.act(Action::Review(ReviewAction::Seek(7)));
    tab.tick();
    let known = tab.exchange().view(Side::Two).rewound(5);
    assert_eq!(
        (tab.review().known(), tab.review().rest_of_salvo().len()),
        (known.clone(), 4)
    );
    let (odds, marks) = (Odds::of(&known), tab.review().waters().marks);
    for cell in Cell::all() {
        let expected = (!known.tried().contains(cell)).then(|| odds.chance(cell));
        assert_eq!(marks[cell].chance.map(|chance| chance.share), expected);
    }
}

#[test]
fn cancelled_grading_still_counts_the_position_in_view_and_can_resume() {
    let mut tab = reviewing("");
    tab.act(Action::Review(ReviewAction::Analyse(false)));
    tab.act(Action::Review(ReviewAction::Seek(20)));
    tab.wait();
    assert_eq!(tab.review().grades().iter().flatten().count(), 1);
    assert!(tab.review().grade().is_some() && tab.review().summary().is_none());
    tab.act(Action::Review(ReviewAction::Analyse(true)));
    tab.wait();
    let hits = tab.exchange().view(Side::One).hits().len();
    assert_eq!(tab.review().summary().unwrap().hits, hits);
}

#[test]
fn a_second_try_hides_the_odds_until_a_cell_is_chosen() {
    let mut tab = reviewing("");
    tab.wait();
    let step = tab.review().summary().unwrap().costliest[0];
    let worst = *tab.review().grades()[step].unwrap();
    tab.act(Action::Review(ReviewAction::ShowShips(true)));
    tab.act(Action::Review(ReviewAction::Retry(step)));
    let waters = tab.review().waters();
    assert!(Cell::all().all(|cell| waters.marks[cell].chance.is_none()));
    assert!(waters.hulls.iter().all(|hull| hull.is_sunk()));
    tab.act(Action::Review(ReviewAction::Try(worst.best)));
    tab.wait();
    let second = tab.review().grade().unwrap();
    assert_eq!(
        (second.cell, second.chance, second.cost),
        (worst.best, worst.best_chance, 0.0)
    );
    assert_eq!(tab.review().grades()[step], Some(&worst));
}

#[test]
fn land_has_no_odds_and_cannot_be_tried() {
    let mut tab = reviewing("sea=5x5 land=C3 fleet=cruiser,boat*2");
    tab.act(Action::Review(ReviewAction::Seek(0)));
    tab.wait();
    let marks = tab.review().waters().marks;
    assert_eq!(
        Cell::all()
            .filter(|&cell| marks[cell].chance.is_some())
            .count(),
        24
    );
    tab.act(Action::Review(ReviewAction::Try(cell("C3"))));
    assert_eq!(
        (tab.review().refused, tab.review().trial),
        (Some(cell("C3")), None)
    );
}

#[test]
fn next_mistake_visits_each_error_in_turn_and_draws_its_reason() {
    let mut tab = reviewing("");
    tab.wait();
    let errors: Vec<usize> = tab.review().errors().iter().map(|it| it.0).collect();
    assert!(errors.len() > 10, "random shots are mostly errors");
    tab.act(Action::Review(ReviewAction::Seek(usize::MAX)));
    for step in errors {
        assert_eq!(tab.review().next_error(), Some(step));
        tab.act(Action::Review(ReviewAction::Seek(step)));
        let (grade, marks) = (tab.review().grade().unwrap(), tab.review().waters().marks);
        let drawn: CellSet = Cell::all().filter(|&cell| marks[cell].evidence).collect();
        assert_eq!(drawn, grade.reason.unwrap().cells);
        assert!(marks[grade.best].best && marks[grade.cell].chosen);
    }
}

#[test]
fn the_placing_is_judged_and_a_habit_is_laid_only_at_the_readers_door() {
    let mut tab = Tab::in_battle("sea=7x7 fleet=cruiser,destroyer*2", Level::Admiral, 1);
    for _ in 0..5 {
        tab.play_out();
        tab.act(Action::Move(Move::Rematch));
        tab.make(Move::Place(PlacingMove::LastFleet));
        tab.make(Move::Start);
        tab.wait();
    }
    tab.play_out();
    tab.act(Action::Go(Route::Review(Source::Latest)));
    let [own, admirals] = Side::ALL.map(|side| {
        tab.act(Action::Review(ReviewAction::Side(side)));
        tab.wait();
        tab.review().placing().unwrap()
    });
    assert_eq!((own.habit, admirals.habit), (Some(Habit::SamePlaces), None));
    let fleet = tab.reviewed_game().record.fleet(Side::One).unwrap();
    assert_eq!(own.lasts, coach::lifetime(fleet));
}

#[test]
fn a_weapon_is_one_step_with_its_better_aim_drawn_and_can_be_tried_again() {
    let setup = "armed sea=7x7 fleet=cruiser,destroyer".parse().unwrap();
    let fleet = Fleet::parse(setup, "D3:D5 G6:G7").unwrap();
    let calls = [
        "strike A1",
        "sonar G7",
        "torpedo D1:D7",
        "D4",
        "D5",
        "G6",
        "G7",
    ];
    let played = SoloHunt::new(fleet).replayed(&calls.map(|call| call.parse().unwrap()));
    let hunt = Hunt::solo(played.view().clone());
    let mut review = Review::solo(Source::Latest, Player::You, hunt, fleet);
    let settle = |review: &mut Review, action| {
        review.apply(action);
        while let Some(job) = review.job(Memory::default) {
            let reply = job.run();
            assert!(job.accepts(&reply));
            review.take_reply(reply);
        }
    };
    settle(&mut review, ReviewAction::Seek(0));
    assert_eq!((review.strokes(), review.grades().len()), (7, 7));
    assert_eq!(review.summary().unwrap().account.fired.shots(), 7.0);

    let (grade, marks) = (review.grade().unwrap(), review.waters().marks);
    let best = grade.aim.unwrap().best.unwrap();
    let drawn = |is_marked: fn(Mark) -> bool| {
        Vec::from_iter(Cell::all().filter(|&at| is_marked(marks[at])))
    };
    assert_eq!(drawn(|mark| mark.reached), ["A1", "A2", "B1"].map(cell));
    assert_eq!(drawn(|mark| mark.best), review.known().reach(best));
    let text = text("en");
    let said = text.grade(&grade, true).plain();
    assert!(
        said.starts_with("Aimed here") && said.contains("Air strike at"),
        "{said}"
    );

    settle(&mut review, ReviewAction::Try(best.origin()));
    assert_eq!(
        (review.launch_in_view(), review.grade().unwrap().cost),
        (Some(best), 0.0)
    );
    assert_eq!(review.answered().unwrap().uses()[0].launch, best);
    settle(&mut review, ReviewAction::Seek(3));
    assert_eq!(review.known(), played.view().rewound(3));
    assert_eq!(review.call_in_view(), Some(cell("D4").into()));
}
