//! `new armed`, `choose` and `ping`.

use battleship::{
    ai::{Level, Memory, general::call},
    rules::general::{Danger, Due, Fleet, View},
};

use super::{FLEET, SEED, errors::refuses, replies, replies_at};

#[test]
fn a_referee_gets_the_librarys_own_calls() {
    for level in Level::ALL {
        let fleet = Fleet::parse("armed=2,2".parse().unwrap(), FLEET).unwrap();
        let mut view = View::new(fleet.setup());
        let mut script = vec![("new armed=2,2".to_string(), "ok".to_string())];
        while !view.is_all_sunk() {
            let due = Due::unopposed(&view);
            let uses = due
                .arsenal
                .weapons()
                .map(|it| format!(" {it}").repeat(due.arsenal.uses(it).into()));
            let chosen = call(level, due, Danger::default(), &Memory::default(), SEED);
            script.push((
                format!("choose{}", String::from_iter(uses)),
                chosen.to_string(),
            ));
            view.answer_from(&chosen, &fleet);
            let stroke = view.strokes().last().unwrap();
            let pings = stroke
                .launch
                .zip(stroke.ping)
                .map(|(sonar, ping)| format!("ping {} {}", sonar.origin(), ping.word()));
            let tells = stroke.shots.iter().map(|shot| format!("tell {shot}"));
            script.extend(tells.chain(pings).map(|line| (line, "ok".into())));
        }
        assert!(view.uses().len() >= 3, "{level:?}");
        let (input, output): (Vec<_>, Vec<_>) = script.into_iter().unzip();
        assert_eq!(replies_at(level, input.join("\n").as_bytes()), output);
    }
}

#[test]
fn a_contact_and_a_clear_share_out_the_fleets() {
    let counts = |ping: &str| -> Vec<u64> {
        let odds = replies(format!("new armed\ntell C3 hit carrier\n{ping}\nodds"))
            .pop()
            .unwrap();
        odds.split(' ')
            .skip(1)
            .map(|count| count.parse().unwrap())
            .collect()
    };
    let (contact, clear) = (counts("ping E4 contact"), counts("PING e-4 Clear"));
    assert!(contact[0] > 0 && clear[0] > 0);
    let sums: Vec<u64> = contact
        .iter()
        .zip(clear)
        .map(|(one, other)| one + other)
        .collect();
    assert_eq!(sums, counts(""));
}

#[test]
fn the_engine_uses_a_weapon_whose_ship_it_knows_to_be_hit() {
    let placed = replies("new armed\nplace\nchoose sonar");
    assert!(!placed[2].starts_with("sonar"));
    let (destroyer, _) = placed[1]
        .rsplit(' ')
        .next()
        .unwrap()
        .split_once(':')
        .unwrap();
    let warned = replies(format!(
        "new armed\nplace\nincoming {destroyer}\nchoose sonar"
    ));
    assert!(warned[3].starts_with("sonar "), "{warned:?}");
}

#[test]
fn misuse_is_refused() {
    refuses("new", "choose sonar", "no weapons");
    refuses("new", "ping E5 clear", "no weapons");
    refuses(
        "new",
        "new armed salvo",
        "salvo cannot be combined with armed",
    );
    refuses("new salvo", "choose", "fire N");
    refuses("new armed", "choose laser", "no weapon called \"laser\"");
    refuses(
        "new armed",
        "choose strike strike strike strike",
        "at most 3",
    );
    for line in ["ping", "ping E5", "ping E5 maybe", "ping E5 clear now"] {
        refuses("new armed", line, "usage");
    }
    refuses("new armed", "ping K1 clear", "off the grid");
    refuses("new armed sea=7x7", "ping J10 clear", "off the sea");
    refuses(
        "new armed\nping B2 clear",
        "ping A1 contact",
        "no legal fleet",
    );
    refuses(
        "new armed\nping B2 clear",
        "tell A1 hit carrier",
        "no legal fleet",
    );
    refuses(
        "new armed\nping B2 clear",
        format!("reveal {FLEET}"),
        "contradicts",
    );
    let corner = "new armed\ntell A1 miss\ntell A2 miss\ntell B1 miss\ntell B2 miss";
    refuses(corner, "ping A1 clear", "no untried water");
}
