//! The menu, the top bar and the settings.

use super::Text;
use crate::{
    ai::Level,
    rules::Rule,
    table::{Route, State},
};

phrases! {
    tagline => "Hide your fleet. Find theirs first.", "Gem din flåde. Find fjendens først.";
    rules => "Rules", "Regler";
    opponent => "Opponent", "Modstander";
    classic_hint => "One shot a turn.", "Ét skud pr. tur.";
    house_rules => "House rules", "Husregler";
    name_of(number: usize) => "Player {number}’s name", "Navn på spiller {number}";
    optional => "Optional", "Valgfrit";
    face_up => "Play face up", "Spil åbent";
    face_up_hint => "Only the two target grids show, so there is no hand-over between turns.",
        "Kun de to skydeplader vises, så I slipper for at aflevere mellem turene.";
    play => "Play", "Spil";
    new_game => "New game", "Nyt spil";
    continue_game => "Continue", "Fortsæt";
    ready_offline => "Ready to play offline", "Klar til at spille offline";
    menu => "Menu", "Menu";
    close => "Close", "Luk";
    cancel => "Cancel", "Annuller";
    loading => "Loading…", "Indlæser…";

    settings => "Settings", "Indstillinger";
    theme => "Theme", "Tema";
    language => "Language", "Sprog";
    automatic => "Automatic", "Automatisk";
    light => "Light", "Lyst";
    dark => "Dark", "Mørkt";
    sound => "Sound", "Lyd";
    mute => "Mute", "Lydløs";
    aim_first => "Aim before firing", "Sigt før du skyder";
    aim_first_hint => "On a touch screen, the first tap aims and a second fires.",
        "På en berøringsskærm sigter første tryk, og det andet skyder.";
    instant => "Instant replies", "Svar uden ventetid";
    instant_hint => "No pause for the coin, the computer or a salvo.",
        "Ingen pause ved møntkastet, computerens svar eller en salve.";
    shortcuts => "Single-key shortcuts", "Genveje med én tast";
    shortcuts_hint => "Turn off if speech input sets them off.", "Slå fra, hvis talestyring udløser dem.";
    admiral_learns => "The Admiral learns", "Admiralen lærer";
    admiral_learns_hint => "It studies your finished games against it. Turning this off makes it forget them.",
        "Den studerer jeres afsluttede spil. Slår du det fra, glemmer den dem.";
    forget => "Forget", "Glem";
}

impl Text {
    pub const fn rule_hint(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Salvo => self.pick(
                "A shot for each ship you have afloat.",
                "Ét skud for hvert skib, du har tilbage.",
            ),
            Rule::Apart => self.pick(
                "Ships may not touch, not even at a corner.",
                "Skibe må ikke røre hinanden, heller ikke i hjørnerne.",
            ),
            Rule::Unnamed => self.pick(
                "A ship is named only when it sinks.",
                "Et skib nævnes først, når det synker.",
            ),
            Rule::Again => self.pick(
                "A hit earns another shot. Not in Salvo.",
                "En træffer giver et skud mere. Ikke i Salve.",
            ),
        }
    }

    pub const fn rank_hint(self, level: Option<Level>, learns: bool) -> &'static str {
        match level {
            Some(Level::Cadet) => self.pick("Keen, and forgiving.", "Ivrig og tilgivende."),
            Some(Level::Captain) => self.pick("A careful hunter.", "En omhyggelig jæger."),
            Some(Level::Admiral) if learns => self.pick("Learns your habits.", "Lærer dine vaner."),
            Some(Level::Admiral) => self.pick("Knows the odds.", "Kender sine odds."),
            None => self.pick("Two on this device.", "To på denne enhed."),
        }
    }

    pub fn rules_on(self, count: usize) -> String {
        match count {
            0 => self.pick("None", "Ingen").into(),
            _ => say!(self, "{count} on", "{count} slået til"),
        }
    }

    pub fn remembers(self, games: usize) -> String {
        let games = self.game_count(games);
        say!(
            self,
            "The Admiral remembers {games}.",
            "Admiralen husker {games}."
        )
    }

    pub fn page_title(self, state: &State) -> String {
        let screen = match (state.in_view(), &state.route) {
            (Some(sitting), _) => self.matchup(sitting.rules(), &sitting.opponent),
            (None, Route::Menu) => return "Battleship".into(),
            (None, Route::History) => self.history().into(),
            (None, _) => self.review().into(),
        };
        format!("{screen} · Battleship")
    }
}
