//! The review.

use super::Text;
use crate::{
    ai::review::{Grade, Verdict},
    rules::{Cell, Side},
    table::{Friends, Opponent, Review},
};

phrases! {
    review => "Review", "Gennemgang";
    whose_shots => "Whose shots", "Vis skud for";
    show_ships => "Show the ships", "Vis skibene";
    odds_legend => "Chance of a hit, %", "Chance for at ramme, %";
    share => "Share", "Del";
    link => "Link", "Link";
    share_explained => "The whole game is in this link, names included. It opens in review, and leaves the visitor’s own games alone.",
        "Hele spillet ligger i dette link, også navnene. Det åbner i gennemgangen og rører ikke modtagerens egne spil.";
    assisted => "assisted by the odds", "med hjælp fra odds";

    shot_slider => "Shot", "Skud";
    first_shot => "First shot", "Første skud";
    previous_shot => "Previous shot", "Forrige skud";
    next_shot => "Next shot", "Næste skud";
    the_end => "The end", "Slutningen";
    counting => "Counting the fleets that fit…", "Tæller de flåder, der passer…";
    second_try(number: usize) => "Shot {number}, tried again", "Skud {number}, nyt forsøg";
    choose_again => "The odds are hidden. Pick the cell that you would fire at now.", "Odds er skjult. Vælg det felt, du ville skyde på nu.";

    back_to_the_game => "Back to the real shot", "Tilbage til det rigtige skud";

    graded(done: usize, all: usize) => "Graded {done} of {all}", "{done} af {all} er bedømt";
    resume => "Resume", "Fortsæt";
    no_shots => "This side fired no shot.", "Denne side nåede ikke at skyde.";
    accuracy_score => "Accuracy score", "Præcision";
    hits_made => "Hits made", "Træffere";
    hits_expected => "Hits expected", "Forventet";
    luck => "Luck", "Held";
    skill_and_luck => "The score is skill: how near each shot came to the best on offer. Luck is hits made minus hits expected.",
        "Præcision er dygtighed: hvor tæt hvert skud var på det bedste. Held er træffere minus forventede træffere.";
    the_race => "The race", "Kapløbet";
    hits_by_shot => "Hits, shot by shot", "Træffere, skud for skud";
    costliest => "Costliest shots", "De dyreste skud";
    no_errors => "None: every shot was sound.", "Ingen: alle skud var fornuftige.";
    numbered_shot(number: usize, cell: Cell) => "Shot {number}: {cell:#}", "Skud {number}: {cell:#}";
    try_again => "Try again", "Prøv igen";
}

impl Text {
    pub fn game_line(self, review: &Review, opponent: &Opponent) -> String {
        let winner = review
            .game
            .outcome()
            .map(|outcome| self.winner(opponent, outcome.winner));
        let assisted = review
            .entry
            .assisted
            .then(|| format!(" · {}", self.assisted()));
        winner.unwrap_or_default() + &assisted.unwrap_or_default()
    }

    pub fn shots_of(self, opponent: &Opponent, side: Side) -> String {
        let whose = match (opponent.level(), side) {
            (Some(_), Side::One) => self.pick("Your", "Dine").into(),
            _ => self.whose(&self.player(opponent, side)),
        };
        say!(self, "{whose} shots", "{whose} skud")
    }

    pub fn cannot_try(self, cell: Cell, at_a_shot: bool) -> String {
        if at_a_shot {
            say!(
                self,
                "{cell:#} had already been called.",
                "Der var allerede skudt på {cell:#}."
            )
        } else {
            self.pick(
                "Step back to a shot to try another cell.",
                "Gå tilbage til et skud for at prøve et andet felt.",
            )
            .into()
        }
    }

    /// Who played, for a reader who is not "you": a link is most often opened by someone else.
    pub fn seen_by_a_visitor(self, opponent: &Opponent) -> Opponent {
        let Some(level) = opponent.level() else {
            return opponent.clone();
        };
        let names = [self.pick("Player", "Spilleren"), self.rank(Some(level))].map(String::from);
        Opponent::Friend(Friends {
            names,
            face_up: false,
        })
    }

    pub fn position(self, step: usize, shots: usize) -> String {
        let number = step + 1;
        if step < shots {
            say!(self, "Shot {number} of {shots}", "Skud {number} af {shots}")
        } else {
            self.the_end().into()
        }
    }

    pub const fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Best => self.pick("Best", "Bedst"),
            Verdict::Sound => self.pick("Sound", "Fornuftigt"),
            Verdict::Hunting => self.pick("Good hunting", "God jagt"),
            Verdict::Loose => self.pick("Loose", "Upræcist"),
            Verdict::Mistake => self.pick("Mistake", "Fejl"),
            Verdict::Impossible => self.pick("Wasted", "Spildt"),
        }
    }

    /// A grade in plain words.
    pub fn grade(self, grade: &Grade, review: &Review, opponent: &Opponent) -> String {
        let Grade { cell, best, .. } = grade;
        let (chance, best_chance) = (self.chance(grade.chance), self.chance(grade.best_chance));
        // "An 8%", "an 11%", "an 18%" and "an 80%" start with a vowel.
        let a = |chance: &str| {
            if chance.starts_with('8') || ["11%", "18%"].contains(&chance) {
                "an"
            } else {
                "a"
            }
        };
        let (a_chance, a_best) = (a(&chance), a(&best_chance));
        let who = match (opponent.level(), review.side) {
            _ if review.trial.is_some() => self.pick("you", "du").into(),
            (Some(_), Side::One) => self.pick("you", "du").into(),
            (Some(_), Side::Two) => self.pick("the computer", "computeren").into(),
            (None, side) => self.player(opponent, side),
        };
        match grade.verdict {
            Verdict::Best => say!(
                self,
                "{cell:#} had {a_chance} {chance} chance, and nothing better was on offer.",
                "{cell:#} havde {chance} chance, og der var intet bedre."
            ),
            Verdict::Sound => say!(
                self,
                "{cell:#} had {a_chance} {chance} chance, about as good as {best:#} at {best_chance}.",
                "{cell:#} havde {chance} chance, omtrent lige så godt som {best:#} med {best_chance}."
            ),
            Verdict::Hunting => say!(
                self,
                "{cell:#} had {a_chance} {chance} chance against {best_chance} at {best:#}, but it keeps to a sound search pattern.",
                "{cell:#} havde {chance} chance mod {best_chance} på {best:#}, men følger et fornuftigt søgemønster."
            ),
            Verdict::Loose | Verdict::Mistake => say!(
                self,
                "{best:#} had {a_best} {best_chance} chance; {who} chose {chance}.",
                "{best:#} havde {best_chance} chance; {who} valgte {chance}."
            ),
            Verdict::Impossible => say!(
                self,
                "{cell:#} could not hold a ship. {best:#} had {a_best} {best_chance} chance.",
                "Der kunne ikke ligge et skib på {cell:#}. {best:#} havde {best_chance} chance."
            ),
        }
    }
}
