use battleship::{
    ai::Level,
    app::{
        record::{Friends, Opponent, Player},
        text::{Catalogue, Locale, Sentence, Text},
    },
    rules::general::{Preset, Shot},
};

/// English and Danish have the same plurals.
struct Plain;

impl Locale for Plain {
    fn plural(&self, count: usize) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn whole(&self, number: usize) -> String {
        number.to_string()
    }

    fn tenths(&self, number: f64) -> String {
        format!("{number:.1}")
    }

    fn date(&self, time: u64) -> String {
        time.to_string()
    }

    fn day(&self, time: u64) -> String {
        time.to_string()
    }
}

pub fn catalogue(tag: &str) -> String {
    std::fs::read_to_string(format!("{}/locales/{tag}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn text(tag: &str) -> Text {
    Text::new(
        tag.parse().unwrap(),
        Catalogue::parse(&catalogue(tag)).unwrap(),
        Plain,
    )
}

fn plain<const N: usize>(sentences: [Sentence; N]) -> [String; N] {
    sentences.map(|sentence| sentence.plain())
}

fn friends(names: [&str; 2]) -> [Player; 2] {
    let (names, face_up) = (names.map(String::from), false);
    Opponent::Friend(Friends { names, face_up }).players()
}

#[test]
fn shots_take_each_ships_own_article() {
    let shots = ["A1 miss", "H6 hit cruiser", "B2 miss", "C3 sunk carrier"];
    let shots: [Shot; 4] = shots.map(|shot| shot.parse().unwrap());
    assert_eq!(
        plain(["en", "da"].map(|tag| text(tag).shots(&shots))),
        [
            "A-1, B-2: miss · H-6: hit on the cruiser · C-3: sank the carrier",
            "A-1, B-2: forbi · H-6: ramte krydseren · C-3: sænkede hangarskibet"
        ]
    );
}

#[test]
fn the_most_particular_context_and_plural_is_chosen() {
    let (en, admiral) = (text("en"), Player::Computer(Level::Admiral));
    assert_eq!(
        plain([0, 1, 2].map(|count| en.shot_count(count))),
        ["0 shots", "1 shot", "2 shots"]
    );
    assert_eq!(
        plain([0, 1].map(|count| en.rules_on(count))),
        ["None", "1 on"]
    );
    assert_eq!(
        plain([en.whose_salvo(&Player::You, 1), en.whose_salvo(&admiral, 5)]),
        ["Your turn: 1 shot", "The Admiral’s turn: 5 shots"]
    );
    assert_eq!(
        plain([1.26, -0.5, -0.01].map(|it| en.signed(it))),
        ["+1.3", "−0.5", "0.0"]
    );
}

#[test]
fn only_the_impossible_is_0_only_the_certain_is_100_and_an_estimate_says_so() {
    let en = text("en");
    assert_eq!(
        plain([0.0, 0.001, 0.616, 0.999, 1.0].map(|share| en.chance(share, true))),
        ["0%", "<1%", "62%", ">99%", "100%"]
    );
    assert_eq!(en.chance(0.2, false).plain(), "about 20%");
}

#[test]
fn two_players_can_always_be_seen_and_told_apart() {
    let en = text("en");
    for (typed, shown) in [
        (["  Jens\u{202e} ", ""], ["Jens", "Player 2"]),
        (
            ["\u{3164}", "\u{200b}\u{2800} \u{fe0f}"],
            ["Player 1", "Player 2"],
        ),
        (["Ada", "a\u{200b}DA"], ["Ada (1)", "a\u{200b}DA (2)"]),
        (["Player 2", ""], ["Player 2 (1)", "Player 2"]),
        (
            ["👩\u{200d}✈\u{fe0f}", "سارا"],
            ["👩\u{200d}✈\u{fe0f}", "سارا"],
        ),
    ] {
        assert_eq!(
            plain(friends(typed).map(|player| en.player(&player))),
            shown
        );
    }
}

#[test]
fn a_name_is_never_read_as_a_template() {
    let [player, _] = friends(["$t(menu.play) {{who}}", ""]);
    assert_eq!(text("en").won(&player).plain(), "$t(menu.play) {{who}} won");
}

#[test]
fn a_setup_is_named_with_whatever_departs_from_its_preset() {
    let paper = Preset::Paper.setup(0).to_string();
    let setups = [
        "",
        "salvo apart",
        &paper,
        &paper.replace("again", ""),
        "sea=7x8 fleet=boat*3",
    ];
    assert_eq!(
        plain(setups.map(|setup| text("en").setup(setup.parse().unwrap()))),
        [
            "Classic",
            "Salvo, ships apart",
            "Squared paper",
            "Squared paper · Classic, ships apart, unnamed hits",
            "7×8 with 3 ships · Classic"
        ]
    );
}
