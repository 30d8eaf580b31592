use battleship::{
    ai::Level,
    rules::{Shot, Side},
    table::{Friends, Language, Opponent},
    text::Text,
};

const ENGLISH: Text = Text(Language::English);
const DANISH: Text = Text(Language::Danish);

#[test]
fn the_first_of_the_browsers_languages_that_the_page_speaks_is_chosen() {
    let preferred = |tags: &str| Language::preferred(tags.split(' ').map(String::from));
    assert_eq!(preferred("de da-DK en"), Language::Danish);
    assert_eq!(preferred("en-GB da"), Language::English);
    assert_eq!(preferred("dav fr"), Language::English);
}

#[test]
fn shots_take_each_ships_own_article() {
    let shots: Vec<Shot> = ["A1 miss", "H6 hit cruiser", "B2 miss", "C3 sunk carrier"]
        .map(|shot| shot.parse().unwrap())
        .into();
    assert_eq!(
        ENGLISH.shots(&shots),
        "A-1, B-2: miss · H-6: hit on the cruiser · C-3: sank the carrier"
    );
    assert_eq!(
        DANISH.shots(&shots),
        "A-1, B-2: forbi · H-6: ramte krydseren · C-3: sænkede hangarskibet"
    );
}

#[test]
fn counts_take_their_plurals_and_numbers_their_marks() {
    assert_eq!(
        [0, 1, 2].map(|count| ENGLISH.shot_count(count)),
        ["0 shots", "1 shot", "2 shots"]
    );
    assert_eq!(
        [1, 2].map(|count| DANISH.hit_count(count)),
        ["1 træffer", "2 træffere"]
    );
    assert_eq!(
        [
            ENGLISH.signed(1.26),
            DANISH.signed(-0.5),
            ENGLISH.signed(-0.01)
        ],
        ["+1.3", "−0,5", "0.0"]
    );
}

#[test]
fn only_the_impossible_is_0_and_only_the_certain_is_100() {
    assert_eq!(
        [0.0, 0.001, 0.616, 0.999, 1.0].map(|share| ENGLISH.chance(share)),
        ["0%", "<1%", "62%", ">99%", "100%"]
    );
}

#[test]
fn players_are_named_with_their_genitives() {
    let friends = Opponent::Friend(Friends {
        names: ["  Jens\u{202e} ".into(), String::new()],
        face_up: false,
    });
    assert_eq!(
        Side::ALL.map(|side| DANISH.shots_of(&friends, side)),
        ["Jens’ skud", "Spiller 2’s skud"]
    );
    assert_eq!(
        DANISH.shots_of(&Opponent::Computer(Level::Captain), Side::Two),
        "Kaptajnens skud"
    );
}
