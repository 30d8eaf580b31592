use std::collections::HashSet;

use battleship::puzzle::{Graded, Size, daily};
use sha2::{Digest, Sha256};

/// Monday 28 December 2026.
const MONDAY: u32 = 20_815;
const BOOK_DAYS: u32 = 104 * 7;

#[test]
fn a_dates_puzzle_never_changes() {
    let week = (MONDAY..MONDAY + 7).map(|day| daily::puzzle(day).to_string());
    let pinned = include_str!("../fixtures/daily-puzzles.txt");
    assert_eq!(week.collect::<Vec<_>>(), pinned.lines().collect::<Vec<_>>());

    let all: Vec<_> = (MONDAY..MONDAY + 8 * BOOK_DAYS)
        .map(|day| daily::puzzle(day).to_string())
        .collect();
    assert_eq!(HashSet::<&String>::from_iter(&all).len(), all.len());
    let digest = Sha256::digest(all.join("\n"));
    let digest: String = digest[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    assert_eq!(digest, "69a0b1d5a54968eb");
}

#[test]
fn the_week_grows_harder() {
    let week = (MONDAY..MONDAY + 7).map(daily::kind);
    assert!(
        week.map(|(size, grade)| (grade, size.side()))
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn every_page_of_the_book_is_proper_whichever_way_it_is_turned() {
    let each_turned_anew = (0..BOOK_DAYS).map(|page| MONDAY + page + page % 8 * BOOK_DAYS);
    for day in each_turned_anew.chain([0, u32::MAX]) {
        let graded = Graded::of(daily::puzzle(day), &mut || true).unwrap();
        assert_eq!(
            Size::of(&graded.puzzle).zip(graded.grade),
            Some(daily::kind(day)),
            "{day}"
        );
    }
}
