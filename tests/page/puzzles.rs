//! The puzzles' screens, their storage and their part of the backup.

use battleship::{
    ai::Level,
    app::{
        calendar::Day,
        format,
        progress::{PuzzleRecord, backup::Profile},
        screens::puzzles::{
            Objection, PuzzleAction, PuzzleRoute, PuzzleScreen, Shelf, Standing,
            lesson::{self, Teaching},
        },
        solving::{Solving, SolvingMove},
        state::{Action, KeyValueStore, Notice, Question, Route, Screen},
    },
    puzzle::{Flaw, Grade, Graded, Mark, Size, SpellingError},
};

use crate::{
    backups::{backup_of, carry},
    solving::{EXAMPLE, cells},
    tab::{GAME_KEY, Storage, Tab, cell},
};

const DAY_MS: u64 = 86_400_000;
const SHELF_KEY: &str = "battleship.puzzles";

fn new_tab() -> Tab {
    Tab::open(&Storage::default(), 1)
}

fn open(tab: &mut Tab, link: &str) {
    tab.act(Action::Go(Route::parse(link)));
    tab.wait();
}

pub fn make(tab: &mut Tab, chosen: SolvingMove) {
    tab.act(Action::Puzzles(PuzzleAction::Move(chosen)));
}

fn solving(tab: &Tab) -> &Solving {
    &tab.state.puzzle_in_play().unwrap().solving
}

fn pass_seconds(tab: &mut Tab, seconds: u64) {
    for _ in 0..seconds {
        tab.clock.now += 1_000;
        tab.act(Action::Puzzles(PuzzleAction::Tick));
    }
}

fn solve(tab: &mut Tab, seconds: u64) {
    pass_seconds(tab, seconds);
    let graded = Graded::of(solving(tab).puzzle().clone(), &mut || true).unwrap();
    make(tab, SolvingMove::Paint(graded.solution, Some(Mark::Ship)));
    assert_eq!(tab.state.phase_word(), "over");
}

fn order(tab: &mut Tab) {
    tab.act(Action::Puzzles(PuzzleAction::Make(
        Size::Small,
        Grade::Medium,
    )));
    tab.wait();
}

fn objection(tab: &Tab) -> Option<Objection> {
    match tab.state.screen {
        Screen::Puzzles(PuzzleScreen::Refused(_, objection)) => Some(objection),
        _ => None,
    }
}

#[test]
fn a_puzzle_survives_a_reload_with_its_undo_and_leaves_a_battle_alone() {
    let mut tab = Tab::in_battle("", Level::Cadet, 1);
    let battle = tab.storage.get(GAME_KEY);
    order(&mut tab);
    let puzzle = solving(&tab).puzzle().clone();
    assert_eq!(
        tab.state.screen.route().fragment(),
        format!("#/puzzle/{puzzle}")
    );
    make(
        &mut tab,
        SolvingMove::Paint(cells("A1 B2 C3"), Some(Mark::Water)),
    );

    let mut again = tab.reloaded();
    assert_eq!(
        (solving(&again), again.state.phase_word()),
        (solving(&tab), "solving")
    );
    make(&mut again, SolvingMove::Undo);
    tab.act(Action::Synchronise);
    assert_eq!(solving(&tab).marks(), puzzle.start());
    assert_eq!(tab.storage.get(GAME_KEY), battle);
}

#[test]
fn links_open_however_a_messenger_has_left_them() {
    let escaped = EXAMPLE.replace('/', "%2F");
    let broken = EXAMPLE.replace("g30", "g3\n> 0");
    for link in [
        format!("Try this: https://example.org/battleship/#/puzzle/{EXAMPLE}. Good luck!"),
        format!("https://example.org/?from=chat%23%2Fpuzzle%2F{escaped}"),
        format!("<https://puzz.link/p?{broken}>"),
        format!("#/puzzle/https://puzz.link/p?{EXAMPLE}"),
        EXAMPLE.replace("//", "/"),
    ] {
        let mut tab = new_tab();
        tab.act(Action::Puzzles(PuzzleAction::Paste(link.clone())));
        tab.wait();
        assert_eq!(solving(&tab).puzzle().to_string(), EXAMPLE, "{link}");
    }
}

#[test]
fn a_link_that_opens_no_puzzle_says_why_and_stores_nothing() {
    for (path, why) in [
        (
            "battleship/6/6/g12h",
            Objection::Spelling(SpellingError::CutShort),
        ),
        (
            "battleship/15/15/z//e",
            Objection::Spelling(SpellingError::TooLarge),
        ),
        ("nonsense", Objection::Spelling(SpellingError::NotAPuzzle)),
        (
            "battleship/6/6/r//c",
            Objection::Flaw(Flaw::SeveralSolutions),
        ),
        (
            "battleship/6/6/000000000000//c",
            Objection::Flaw(Flaw::NoSolution),
        ),
        ("2026-02-30", Objection::NoSuchDay),
        ("2999-01-01", Objection::NotYet),
    ] {
        let mut tab = new_tab();
        open(&mut tab, &format!("#/puzzle/{path}"));
        assert_eq!(
            (objection(&tab), tab.storage.get(SHELF_KEY)),
            (Some(why), None),
            "{path}"
        );
    }
}

#[test]
fn the_clock_stops_when_the_page_does_and_a_tick_writes_nothing() {
    let mut tab = new_tab();
    order(&mut tab);
    let stored = tab.storage.get(SHELF_KEY);
    pass_seconds(&mut tab, 7);
    assert_eq!(tab.storage.get(SHELF_KEY), stored);
    tab.act(Action::Leave);
    tab.clock.now += 3_000;
    pass_seconds(&mut tab, 3);
    // A device that falls asleep says nothing.
    tab.clock.now += DAY_MS;
    pass_seconds(&mut tab, 2);
    tab.act(Action::Leave);
    assert_eq!(tab.reloaded().state.puzzle_effort(), Some((10_000, 0)));
}

#[test]
fn only_a_new_puzzle_without_hints_sets_a_best_time() {
    let mut tab = new_tab();
    let mut play = |seconds, with_a_hint: bool| {
        order(&mut tab);
        if with_a_hint {
            make(&mut tab, SolvingMove::Hint);
            tab.wait();
        }
        solve(&mut tab, seconds);
        tab.state.puzzle_record.best(Size::Small, Grade::Medium)
    };
    let bests = [
        play(9, false),
        play(12, false),
        play(2, true),
        play(5, false),
    ];
    assert_eq!(bests, [9_000, 9_000, 9_000, 5_000].map(Some));

    let mut friend = new_tab();
    open(&mut friend, &tab.state.screen.route().fragment());
    solve(&mut friend, 1);
    assert!(!friend.state.puzzle_record.has_bests());
}

#[test]
fn dailies_make_a_streak_when_begun_on_their_own_dates() {
    let mut tab = new_tab();
    let today = |tab: &Tab| {
        (
            tab.state.todays_puzzle().standing,
            tab.state.todays_puzzle().streak,
        )
    };
    open(&mut tab, "#/puzzle/today");
    assert_eq!(today(&tab), (Standing::NotBegun, 0));
    make(
        &mut tab,
        SolvingMove::Paint(cells("A1 B2 C3 D4"), Some(Mark::Water)),
    );
    assert_eq!(today(&tab), (Standing::Begun, 0));
    tab.clock.now += DAY_MS;
    solve(&mut tab, 1);
    assert_eq!(today(&tab), (Standing::NotBegun, 1));
    open(&mut tab, "#/puzzle/today");
    solve(&mut tab, 1);
    assert_eq!(today(&tab), (Standing::Solved, 2));

    tab.clock.now += 2 * DAY_MS;
    let missed = PuzzleRoute::Daily(tab.clock.today().offset(-1).unwrap());
    open(&mut tab, &missed.fragment());
    solve(&mut tab, 1);
    assert_eq!(today(&tab), (Standing::NotBegun, 0));
}

#[test]
fn a_backup_merges_best_times_and_the_streak() {
    assert!(!backup_of(&[], &Profile::default()).contains("puzzles"));
    let (mut phone, mut laptop) = (new_tab(), new_tab());
    phone.clock.now += DAY_MS;
    for (tab, seconds) in [(&mut phone, 4), (&mut laptop, 8)] {
        order(tab);
        solve(tab, seconds);
        open(tab, "#/puzzle/today");
        solve(tab, seconds);
    }
    laptop.clock = phone.clock;
    carry(&mut phone, &mut laptop);
    assert_eq!(laptop.state.todays_puzzle().streak, 2);
    assert_eq!(
        laptop.state.puzzle_record.best(Size::Small, Grade::Medium),
        Some(4_000)
    );
    open(&mut laptop, "#/puzzle/today");
    assert_eq!(
        (laptop.state.phase_word(), laptop.state.puzzle_effort()),
        ("over", Some((4_000, 0)))
    );

    phone.say_yes_to(Question::DeleteEverything);
    assert_eq!(phone.state.puzzle_record, PuzzleRecord::default());
}

#[test]
fn new_puzzles_do_not_push_out_one_that_is_under_way() {
    let mut tab = new_tab();
    open(&mut tab, &format!("#/puzzle/{EXAMPLE}"));
    make(&mut tab, SolvingMove::Cycle(cell("A1")));
    (0..30).for_each(|_| order(&mut tab));
    assert!(
        tab.storage
            .get(SHELF_KEY)
            .unwrap()
            .matches("battleship/")
            .count()
            <= 12
    );
    open(&mut tab, &format!("#/puzzle/{EXAMPLE}"));
    assert!(solving(&tab).is_begun());
}

#[test]
fn the_lesson_leads_through_every_rule_to_its_one_solution() {
    let solution = Graded::of(lesson::puzzle(), &mut || true).unwrap().solution;
    let (mut tab, mut taught) = (new_tab(), Vec::new());
    let guided = |tab: &Tab| {
        let mut view = solving(tab).view();
        (lesson::guide(&mut view).unwrap(), view.drawing.lit)
    };
    open(&mut tab, "#/puzzle/learn");
    make(&mut tab, SolvingMove::Paint(cells("E5"), Some(Mark::Ship)));
    assert_eq!(guided(&tab), (Teaching::Slip, cells("E5")));
    make(&mut tab, SolvingMove::Undo);
    while let (teaching, lit) = guided(&tab)
        && let Some(next) = lit.iter().next()
    {
        taught.push(teaching);
        make(&mut tab, SolvingMove::Cycle(next));
    }
    taught.dedup();
    assert_eq!((taught.len(), taught.contains(&Teaching::Slip)), (7, false));
    assert_eq!(solution - solving(&tab).marks().ship, cells("C5"));
    solve(&mut tab, 1);
    assert!(tab.state.shelf.knows_the_rules);
}

#[test]
fn version_1_opens_whole_and_is_written_back_the_same() {
    let shelf = include_str!("../fixtures/puzzles-v1.json").trim_end();
    let record = include_str!("../fixtures/puzzle-record-v1.json").trim_end();
    assert_eq!(format::write(&format::read::<Shelf>(shelf).unwrap()), shelf);
    assert_eq!(
        format::write(&format::read::<PuzzleRecord>(record).unwrap()),
        record
    );

    let storage = Storage::holding(SHELF_KEY, shelf);
    storage.set("battleship.puzzle-record", Some(record));
    let mut tab = Tab::open(&storage, 1);
    open(&mut tab, &format!("#/puzzle/{EXAMPLE}"));
    assert_eq!(tab.state.puzzle_effort(), Some((61_500, 1)));
    assert_eq!(solving(&tab).view().trial, Some(cells("A1")));
    make(&mut tab, SolvingMove::TakeTrialBack);
    assert_eq!(solving(&tab).marks().water, cells("A6 C1 C2 C3 C4 C5 C6"));
    let (record, day) = (
        &tab.state.puzzle_record,
        "2026-09-20".parse::<Day>().unwrap(),
    );
    assert_eq!(record.best(Size::Large, Grade::Expert), Some(754_000));
    assert_eq!(
        (record.day(day).map(|it| it.hints), record.streak(tab.clock)),
        (Some(0), 2)
    );
}

#[test]
fn a_damaged_puzzle_costs_no_other() {
    let shelf =
        include_str!("../fixtures/puzzles-v1.json").replace("battleship/5/5", "battleship/5/50");
    let tab = Tab::open(&Storage::holding(SHELF_KEY, &shelf), 1);
    assert!(matches!(tab.state.notices[..], [Notice::Salvaged(..)]));
    assert_eq!(tab.state.shelf.under_way().count(), 1);
}
