//! What went wrong, and questions before a step that cannot be undone.

use super::Text;
use crate::{
    rules::ReplayError,
    table::{
        Notice, Question, Sitting, State,
        store::{LoadError, Subject},
    },
};

phrases! {
    dismiss => "Dismiss", "Luk beskeden";
}

pub struct Wording {
    pub title: &'static str,
    pub consequence: String,
    pub yes: &'static str,
}

impl Text {
    pub fn question(self, question: &Question, state: &State) -> Wording {
        let in_battle = state.sitting.as_ref().and_then(Sitting::battle).is_some();
        let (title, consequence, yes) = match question {
            Question::Resign(_) => (
                self.pick("Resign this game?", "Vil du give op?"),
                self.pick("It counts as a loss, and both fleets are revealed.", "Det tæller som et nederlag, og begge flåder afsløres."),
                self.resign(),
            ),
            Question::NewGame => (
                self.pick("Leave the game in progress?", "Vil du forlade det igangværende spil?"),
                if in_battle {
                    self.pick("Leaving a battle for a new one counts as resigning it.", "Forlader du et slag for et nyt, tæller det som at give op.")
                } else {
                    self.pick("The ships placed so far go back to the dock.", "De skibe, der er placeret, ryger tilbage i dokken.")
                },
                self.new_game(),
            ),
            Question::DeleteGame(_) => (
                self.pick("Delete this game?", "Vil du slette dette spil?"),
                self.pick("It leaves the history and the statistics for good.", "Det forsvinder for altid fra historikken og statistikken."),
                self.pick("Delete", "Slet"),
            ),
            Question::DeleteEverything => (
                self.pick("Delete everything?", "Vil du slette alt?"),
                self.pick(
                    "Every finished game goes for good, with all that the Admiral has learnt. Your settings and a game in progress stay.",
                    "Alle afsluttede spil forsvinder for altid, sammen med alt det, admiralen har lært. Dine indstillinger og et igangværende spil bevares.",
                ),
                self.delete_everything(),
            ),
        };
        let friends = state
            .sitting
            .as_ref()
            .filter(|sitting| in_battle && sitting.opponent.level().is_none());
        let loser = friends.and_then(|sitting| match question {
            Question::Resign(side) => Some(self.player(&sitting.opponent, *side)),
            Question::NewGame => Some(self.player(&sitting.opponent, sitting.seat)),
            _ => None,
        });
        let loser = loser.map(|name| say!(self, " {name} would lose.", " {name} vil tabe."));
        Wording {
            title,
            consequence: format!("{consequence}{}", loser.unwrap_or_default()),
            yes,
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Unreadable(subject, error) => return self.unreadable(*subject, error),
            Notice::Imported { added, known } => {
                let (added, known) = (self.game_count(*added), self.game_count(*known));
                return say!(self, "Imported {added} and the settings. Already here: {known}.", "Indlæste {added} og indstillingerne. Fandtes i forvejen: {known}.");
            }
            Notice::NotSaving => self.pick(
                "Your game is not being saved: the browser’s storage is blocked or full.",
                "Dit spil bliver ikke gemt: browserens lager er blokeret eller fuldt.",
            ),
            Notice::WorkerFailed => self.pick(
                "The computer’s background worker failed, so it is taking quick shots on the page.",
                "Computerens baggrundsproces svigtede, så den tager hurtige skud på siden.",
            ),
            Notice::NotFiled => self.pick(
                "This game was not saved to the history: storage is blocked or full. It will be tried again after the next game.",
                "Spillet blev ikke gemt i historikken: lageret er blokeret eller fuldt. Det forsøges igen efter næste spil.",
            ),
            Notice::HistoryUnavailable => self.pick(
                "The history cannot be reached: the browser’s storage is blocked.",
                "Historikken er ikke tilgængelig: browserens lager er blokeret.",
            ),
            Notice::GameNotFound => self.pick(
                "That game is not in this browser’s history. To send a game, use Share in its review.",
                "Det spil findes ikke i denne browsers historik. Brug Del i gennemgangen for at sende et spil.",
            ),
            Notice::ImportFailed => self.pick(
                "Nothing was imported: the browser’s storage is blocked or full.",
                "Intet blev indlæst: browserens lager er blokeret eller fuldt.",
            ),
        }
        .into()
    }

    fn unreadable(self, subject: Subject, error: &LoadError) -> String {
        let kept = self.pick("The data has been kept aside.", "Dataene er lagt til side.");
        let unchanged = self.pick("Nothing was changed.", "Intet er ændret.");
        let (what, then) = match subject {
            Subject::SavedGame => (self.pick("Your saved game", "Dit gemte spil"), kept),
            Subject::Settings => (self.pick("Your settings", "Dine indstillinger"), kept),
            Subject::Habits => (
                self.pick("The Admiral’s memory", "Admiralens hukommelse"),
                kept,
            ),
            Subject::LastFleet => (self.pick("Your last fleet", "Din seneste flåde"), kept),
            Subject::Unfiled => (
                self.pick(
                    "The games waiting for the history",
                    "De spil, der venter på historikken,",
                ),
                kept,
            ),
            Subject::FiledGame => (self.pick("That game", "Det spil"), unchanged),
            Subject::Link => (self.pick("The link", "Linket"), unchanged),
            Subject::Backup => (self.pick("The file", "Filen"), unchanged),
        };
        let cause = self.cause(error);
        say!(
            self,
            "{what} could not be opened: {cause}. {then}",
            "{what} kunne ikke åbnes: {cause}. {then}"
        )
    }

    fn cause(self, error: &LoadError) -> String {
        match error {
            LoadError::Empty => self
                .pick("there is nothing in it", "der er intet indhold")
                .into(),
            LoadError::CutShort => self
                .pick(
                    "the data is damaged, and ends too soon",
                    "indholdet er beskadiget og slutter for tidligt",
                )
                .into(),
            LoadError::Garbled { line } => say!(
                self,
                "the data is damaged, and is not valid JSON at line {line}",
                "indholdet er beskadiget og er ikke gyldig JSON i linje {line}"
            ),
            LoadError::Invalid(detail) => say!(
                self,
                "the data is damaged, with a part missing or wrong ({detail})",
                "indholdet er beskadiget, for en del mangler eller er forkert ({detail})"
            ),
            LoadError::Newer(version) => say!(
                self,
                "the data comes from a newer release of the game (format version {version})",
                "indholdet stammer fra en nyere udgave af spillet (formatversion {version})"
            ),
            LoadError::Illegal(error) => {
                let (turn, cause) = match *error {
                    ReplayError::Fleet(error) => (String::new(), self.fleet_error(error)),
                    ReplayError::Call { turn, cause } => (
                        say!(self, "turn {turn}: ", "tur {turn}: "),
                        self.call_error(cause),
                    ),
                };
                say!(
                    self,
                    "it is an illegal game ({turn}{cause})",
                    "spillet bryder reglerne ({turn}{cause})"
                )
            }
            LoadError::Unfinished => self
                .pick("the game is not finished", "spillet er ikke afsluttet")
                .into(),
            LoadError::Altered => self
                .pick(
                    "the data is damaged, by being cut short or altered",
                    "indholdet er beskadiget, fordi det er afkortet eller ændret",
                )
                .into(),
            LoadError::NotText => self
                .pick(
                    "it cannot be read as UTF-8 or UTF-16 text",
                    "indholdet kan ikke læses som tekst i UTF-8 eller UTF-16",
                )
                .into(),
            LoadError::NotABackup => self
                .pick(
                    "it is not a Battleship backup",
                    "det er ikke en sikkerhedskopi fra Battleship",
                )
                .into(),
            LoadError::TooLarge => self
                .pick(
                    "it is too large, at over 100 MB",
                    "den er for stor, over 100 MB",
                )
                .into(),
            LoadError::InGame(number, error) => {
                let cause = self.cause(error);
                say!(
                    self,
                    "in game {number}, {cause}",
                    "i spil {number}: {cause}"
                )
            }
        }
    }
}
