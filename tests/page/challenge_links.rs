//! A challenge's link as it is really sent, and as it should never be.

use crate::{
    challenges::{answer, hider, hunt, open, person, sent, shown},
    tab::{Storage, Tab},
};
use battleship::app::{
    format::{self, LoadError, Subject},
    progress::challenges::Challenges,
    record::challenge::link::ChallengeLink,
    state::{Action, KeyValueStore, Notice, Route, Screen},
    table::Phase,
};

const LINKS: &str = include_str!("../fixtures/challenge-links-v1.txt");
const STORED: &str = include_str!("../fixtures/challenges-v1.json");
const HIDING: &str = include_str!("../fixtures/hiding-v1.json");

/// A challenge, a result, a reply, a duel's result, and the next challenge of its series.
fn series() -> (Vec<String>, Tab) {
    let (mut ada, mut bo) = (hider("Ada", "apart land=E5", 1), person("Бо", 2));
    let mut codes = vec![sent(&ada)];
    hunt(&mut bo, &codes[0], 9);
    codes.extend([sent(&bo), answer(&mut bo)]);
    hunt(&mut ada, &codes[2], 4);
    codes.extend([sent(&ada), answer(&mut ada)]);
    (codes, ada)
}

pub fn samples() -> Vec<String> {
    LINKS.lines().map(String::from).collect()
}

#[test]
fn version_1_of_the_link_and_of_what_is_stored_opens_whole() {
    let (codes, ada) = series();
    let read = |codes: Vec<String>| {
        codes
            .iter()
            .map(|it| ChallengeLink::read(it).unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(read(samples()), read(codes));
    assert_eq!(
        format::read::<Challenges>(STORED).as_ref(),
        Ok(&ada.state.games.challenges)
    );
    let storage = Storage::holding("battleship.hiding", HIDING);
    let mut tab = Tab::open(&storage, 0);
    tab.act(Action::Go(Route::parse("#/challenge/new")));
    assert_eq!(
        tab.state.games.hiding.unwrap().placing.draft().to_string(),
        "A1:A5 - C3:E3 - -"
    );
    assert_eq!(storage.get("battleship.hiding").as_deref(), Some(HIDING));
}

#[test]
fn a_link_opens_after_a_messenger_has_had_its_way() {
    let code = &samples()[2];
    let (head, tail) = code.split_at(30);
    for link in [
        format!("Look: https://example.org/#/challenge/{code}."),
        format!("(https://example.org/%23/challenge/{code})"),
        format!("> https://example.org/#/challenge/{head}\n> {tail}"),
        format!("_https://example.org/#/challenge/{code}_ Can you beat it?"),
        format!(
            "https://example.org/#/challenge/{}",
            code.replace('_', "\\_")
        ),
    ] {
        let mut tab = person("", 3);
        tab.act(Action::Go(Route::parse(&link)));
        assert!(
            tab.is_in(Phase::Aiming) && shown(&tab).incoming.is_some(),
            "{link}"
        );
    }
}

#[test]
fn a_bad_link_names_its_fault_and_stores_nothing() {
    let code = &samples()[1];
    let altered = |alter: fn(&mut ChallengeLink)| {
        let mut link = ChallengeLink::read(code).unwrap();
        alter(&mut link);
        link.code()
    };
    for (bad, fault) in [
        (String::new(), LoadError::Empty),
        (code[..code.len() - 9].into(), LoadError::Altered),
        (code.replacen("1.", "7.", 1), LoadError::Newer(7)),
        (format!("1.{}", "A".repeat(100_000)), LoadError::TooLong),
        (
            altered(|it| it.challenge.rows = vec![it.challenge.rows[0].clone(); 13]),
            LoadError::TooLong,
        ),
        (
            altered(|it| it.challenge.rows[0].calls.truncate(12)),
            LoadError::Impossible,
        ),
        (
            altered(|it| it.challenge.rows[0].calls.push("J10".parse().unwrap())),
            LoadError::Impossible,
        ),
    ] {
        let mut tab = Tab::open(&Storage::default(), 0);
        open(&mut tab, &bad);
        assert_eq!(
            tab.state.notices,
            [Notice::Unreadable(Subject::Link, fault)]
        );
        assert_eq!(
            (tab.state.screen, tab.storage.keys()),
            (Screen::Menu, vec![])
        );
    }
}
