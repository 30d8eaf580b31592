//! The history and its statistics.

use super::Text;
use crate::{
    rules::{Cell, Ending, spelled::join},
    table::history::Row,
};

phrases! {
    history => "History", "Historik";
    history_is_local => "Kept in this browser alone, which may clear it. A backup keeps it safe.",
        "Gemmes kun i denne browser, som kan finde på at rydde den. En sikkerhedskopi passer på den.";
    no_games => "No finished games yet. Each one you play will be here, ready to review.",
        "Ingen afsluttede spil endnu. Alle dine spil havner her, klar til gennemgang.";
    to_the_menu => "Choose a game", "Vælg et spil";
    all => "All", "Alle";
    show_more => "Show more", "Vis flere";
    delete_game_of(when: &str) => "Delete the game of {when}", "Slet spillet fra {when}";
    delete_everything => "Delete everything", "Slet alt";
    save_backup => "Save a backup", "Gem sikkerhedskopi";
    import_backup => "Import a backup", "Indlæs sikkerhedskopi";

    against_the_computer => "Against the computer", "Mod computeren";
    no_statistics => "No game against the computer matches.", "Ingen spil mod computeren passer til valget.";
    games => "Games", "Spil";
    wins => "Wins", "Sejre";
    streak => "Wins in a row", "Sejre i træk";
    best_streak => "Best streak", "Bedste stime";
    shots_to_win => "Shots to win", "Skud pr. sejr";
    fewest_shots => "Fewest shots", "Færrest skud";
    accuracy_over_time => "Accuracy over time", "Træfsikkerhed over tid";
    share_of_hits => "Shots that hit", "Skud, der ramte";
    accuracy_summary(first: &str, last: &str) => "The share of your shots that hit went from {first} to {last}.",
        "Andelen af dine skud, der ramte, gik fra {first} til {last}.";
    first_game => "First game", "Første spil";
    latest_game => "Latest game", "Seneste spil";
    where_you_place => "Where you put your ships", "Hvor du lægger dine skibe";
    favourite_cell(cell: Cell, share: &str) => "Your favourite cell is {cell:#}, which held a ship in {share} of these games.",
        "Dit yndlingsfelt er {cell:#}, hvor der lå et skib i {share} af disse spil.";
}

impl Text {
    pub fn row_details(self, when: &str, row: &Row) -> String {
        let ending = match row.outcome.ending {
            Ending::Sunk => self.shot_count(row.shots[row.outcome.winner.index()]),
            Ending::Resigned => self.pick("by resignation", "ved opgivelse").into(),
        };
        join(
            [when, &ending]
                .into_iter()
                .chain(row.assisted.then(|| self.assisted())),
            " · ",
        )
    }

    pub fn unreadable_games(self, count: usize) -> String {
        let games = self.game_count(count);
        say!(
            self,
            "Not shown or backed up, but still stored: {games} from a newer release, or damaged.",
            "Hverken vist eller sikkerhedskopieret, men stadig gemt: {games} fra en nyere udgave eller med skader."
        )
    }
}
