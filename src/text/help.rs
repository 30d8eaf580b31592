//! How to play, and the list of keys.

use super::Text;

phrases! {
    how_to_play => "How to play", "Sådan spiller du";
    keys => "Keys", "Taster";
}

type KeyList = (&'static str, Vec<(&'static str, &'static str)>);

impl Text {
    /// The name of each lesson's picture, its title and its words.
    pub fn lessons(self) -> [(&'static str, &'static str, &'static str); 4] {
        [
            ("place", self.pick("Hide your fleet", "Gem din flåde"), self.pick(
                "Drag five ships onto your grid, and tap one to turn it. They may touch, but not overlap.",
                "Træk fem skibe ud på din plade, og tryk på et for at dreje det. De må røre hinanden, men ikke overlappe.",
            )),
            ("fire", self.pick("Take turns to fire", "Skyd på skift"), self.pick(
                "A coin flip decides who starts. A white peg is a miss. A red peg is a hit, and names the ship.",
                "Et møntkast afgør, hvem der starter. En hvid pind er en forbier. En rød er en træffer og nævner skibet.",
            )),
            ("sink", self.pick("Sink all five", "Sænk alle fem"), self.pick(
                "A ship sinks when all its cells are hit. The first to sink the whole enemy fleet wins.",
                "Et skib synker, når alle dets felter er ramt. Den første, der sænker hele fjendens flåde, vinder.",
            )),
            ("salvo", self.pick("Or play Salvo", "Eller spil Salve"), self.pick(
                "Aim one shot for each ship you have afloat, then fire them together. Lose a ship, and you lose a shot.",
                "Vælg ét felt for hvert skib, du har tilbage, og skyd på dem samlet. Mister du et skib, mister du et skud.",
            )),
        ]
    }

    pub fn key_lists(self) -> [KeyList; 3] {
        let arrows = self.pick("Arrows", "Pile");
        [
            (
                self.pick("Placing", "Placering"),
                vec![
                    (
                        "Enter",
                        self.pick(
                            "Pick up a ship, or put it down",
                            "Løft et skib, eller sæt det ned",
                        ),
                    ),
                    (arrows, self.pick("Move the ship", "Flyt skibet")),
                    ("R", self.pick("Turn the ship", "Drej skibet")),
                    ("Esc", self.pick("Put it back", "Læg det tilbage")),
                ],
            ),
            (
                self.pick("Battle", "Slaget"),
                vec![
                    (
                        arrows,
                        self.pick("Move over the grid", "Flyt rundt på pladen"),
                    ),
                    (
                        "Enter",
                        self.pick(
                            "Fire, or aim one shot of a salvo",
                            "Skyd, eller vælg ét felt i en salve",
                        ),
                    ),
                    (
                        "H 6 Enter",
                        self.pick(
                            "Type a call, or several in Salvo",
                            "Skriv et felt, eller flere i Salve",
                        ),
                    ),
                    (
                        "Esc",
                        self.pick(
                            "Clear the aim, or leave the typed call",
                            "Fjern sigtet, eller forlad det skrevne",
                        ),
                    ),
                    ("R", self.pick("Read out the row", "Læs rækken op")),
                    (
                        "S",
                        self.pick("Read out both fleets", "Læs begge flåder op"),
                    ),
                    (
                        "L",
                        self.pick("Read out the last turn", "Læs sidste tur op"),
                    ),
                    (
                        "O",
                        self.pick("Show or hide the odds", "Vis eller skjul odds"),
                    ),
                    (
                        "M",
                        self.pick("Turn the sound off or on", "Slå lyden fra eller til"),
                    ),
                    ("?", self.pick("Show this list", "Vis denne liste")),
                ],
            ),
            (
                self.review(),
                vec![
                    (
                        "← →",
                        self.pick("Previous or next shot", "Forrige eller næste skud"),
                    ),
                    (
                        "Home End",
                        self.pick("First shot, or the end", "Første skud eller slutningen"),
                    ),
                    (
                        "Enter",
                        self.pick(
                            "On the grid, try that cell instead",
                            "På pladen: prøv det felt i stedet",
                        ),
                    ),
                ],
            ),
        ]
    }
}
