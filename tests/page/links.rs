use crate::tab::{Storage, Tab, entries, record};
use battleship::{
    ai::Level,
    app::{
        format::LoadError,
        record::{Entry, link},
        screens::review::Source,
        state::{Action, Notice, OnlineAction, Route},
    },
    rules::general::{CallError, ReplayError},
};

fn fragment(entry: &Entry) -> String {
    Route::Review(Source::Link(link::encode(entry).unwrap())).fragment()
}

fn opened(fragment: &str) -> Entry {
    let mut tab = Tab::open(&Storage::default(), 0);
    tab.act(Action::Go(Route::parse(fragment)));
    Entry::clone(tab.reviewed_game())
}

#[test]
fn a_link_holds_the_whole_game_in_the_lowest_version_that_can() {
    for entry in entries() {
        assert_eq!(opened(&fragment(&entry)), entry);
        assert_eq!(
            link::encode(&entry).unwrap().starts_with("1."),
            entry.record.setup().is_classic()
        );
    }
}

#[test]
fn a_link_survives_what_messengers_add() {
    let entry = entries().swap_remove(1);
    let link = fragment(&entry);
    let endings = [
        "?utm_source=x",
        "&fbclid=IwAR0",
        "/",
        ">",
        "”",
        "%29",
        ").",
        "%E2%80%9D",
        "#fbclid=1",
        "_",
        "*",
        "%20look",
        "]",
        "=",
        "…",
    ];
    let (start, end) = link.split_at(60);
    let altered = [
        link.replace('/', "%2F").replace('.', "%2E"),
        link.replace('/', "%252F"),
        link.replace("#/", "#!/"),
        link.replace("#/", "#%23/"),
        format!("#utm=1{link}"),
        format!("{start}%0D%0A{end}"),
        format!("{start}%E2%80%8B{end}"),
        format!("https://a.test/?from=chat{}", link.replace('#', "%23")),
        format!("{start}\\{}", end.replace('_', "\\_").replace('-', "%5C-")),
        format!("> {start}\n> {end}"),
        format!(">> {start}>> {end}"),
    ];
    for text in endings
        .map(|ending| format!("{link}{ending}"))
        .into_iter()
        .chain(altered)
    {
        assert_eq!(opened(&text), entry, "{text}");
    }
    for ending in endings.into_iter().filter(|ending| *ending != "%20look") {
        assert_eq!(
            Route::parse(&format!("#/history{ending}")),
            Route::History,
            "{ending}"
        );
    }
    assert_eq!(
        Route::parse("#/review/0a1b?x=1"),
        Route::Review(Source::Filed("0a1b".into()))
    );
}

#[test]
fn a_link_survives_losing_a_last_dash_or_underscore() {
    let games = entries().into_iter().flat_map(|game| {
        (0..40).map(move |ended| Entry {
            ended,
            ..game.clone()
        })
    });
    let at_risk: Vec<Entry> = games
        .filter(|game| fragment(game).ends_with(['-', '_']))
        .collect();
    assert!(at_risk.len() > 5);
    for game in at_risk {
        assert_eq!(opened(fragment(&game).trim_end_matches(['-', '_'])), game);
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    let mut entry = entries().swap_remove(1);
    let code = link::encode(&entry).unwrap();
    assert_eq!(
        link::decode(&code[..code.len() - 8]),
        Err(LoadError::Altered)
    );
    assert_eq!(
        link::decode(&format!("4{}", &code[1..])),
        Err(LoadError::Newer(4))
    );
    record(&mut entry).calls.truncate(4);
    assert_eq!(
        link::decode(&link::encode(&entry).unwrap()),
        Err(LoadError::Unfinished)
    );
    record(&mut entry).calls[2] = record(&mut entry).calls[0].clone();
    let cause = CallError::Repeated(record(&mut entry).calls[0].cells()[0]);
    assert_eq!(
        link::decode(&link::encode(&entry).unwrap()),
        Err(ReplayError::Call { turn: 3, cause }.into())
    );
}

#[test]
fn opening_a_link_stores_nothing() {
    let mut tab = Tab::in_battle("", Level::Admiral, 1);
    let (stored, effects) = (tab.storage.items.borrow().clone(), tab.effects.len());
    tab.act(Action::Go(Route::parse(&fragment(&entries()[2]))));
    assert_eq!(tab.state.phase_word(), "review");
    assert_eq!(
        (&*tab.storage.items.borrow(), tab.effects.len()),
        (&stored, effects)
    );
}

#[test]
fn a_pasted_invitation_for_another_site_leads_there_and_a_shared_game_opens_here() {
    let invitation = include_str!("../fixtures/online-links-v1.txt")
        .lines()
        .next()
        .unwrap();
    let pasted = |text: String| {
        let mut tab = Tab::choosing("", 1);
        let here = "https://here.test/game/".into();
        tab.act(Action::Online(OnlineAction::Paste { text, here }));
        (tab.state.phase_word(), tab.state.notices)
    };
    for page in [
        "",
        "https://here.test/game/",
        "Join me: http://HERE.test/game/index.html?x=1",
    ] {
        assert_eq!(
            pasted(format!("{page}{invitation}")),
            ("joining", Vec::new()),
            "{page}"
        );
    }
    let elsewhere = format!("https://there.test/{invitation}");
    assert_eq!(
        pasted(format!("Play! {elsewhere}")),
        ("menu", vec![Notice::OtherSite(elsewhere)])
    );
    assert_eq!(
        pasted(format!("https://there.test/{}", fragment(&entries()[0]))).0,
        "review"
    );
    assert_eq!(pasted("hello".into()).1, [Notice::NotALink]);
}
