//! The options that say which setup is played.

use std::io;

use clap::{ValueEnum, builder::PossibleValue};

use super::bad_options;
use crate::rules::{
    Dice,
    general::{Preset, Setup, SetupTextError},
};

/// `--preset`, `--setup` and `--rules`.
#[derive(clap::Args, Clone, Debug)]
pub struct SetupOptions {
    /// Play this preset, with its house rules unless --rules is given
    #[arg(long, ignore_case = true)]
    pub preset: Option<Preset>,
    /// Play this setup, in the words of the engine's new, such as "apart sea=7x8 fleet=cruiser*2,boat"
    #[arg(long, value_name = "WORDS", conflicts_with_all = ["preset", "rules"])]
    setup: Option<Setup>,
    /// Any of salvo, apart, unnamed, again and armed (or armed=2,0), with commas between [default: classic]
    #[arg(long, value_parser = parse_rules)]
    rules: Option<Setup>,
}

impl SetupOptions {
    /// The setup, if it can be played. For the islands, this is the chart of `seed`.
    pub fn checked(&self, seed: u64) -> io::Result<Setup> {
        let setup = self.setup(seed);
        let refusal = |cause| bad_options(format!("cannot play \"{setup}\": {cause}"));
        setup.check().map(|()| setup).map_err(refusal)
    }

    /// Whether each game has a chart of its own.
    pub fn varies(&self) -> bool {
        self.preset == Some(Preset::Islands)
    }

    /// The setup of one more game. Only the islands roll the dice.
    pub fn next(&self, dice: &mut Dice) -> Setup {
        self.setup(if self.varies() { dice.roll() } else { 0 })
    }

    fn setup(&self, seed: u64) -> Setup {
        let preset = || self.preset.unwrap_or(Preset::Classic).setup(seed);
        let setup = self.setup.unwrap_or_else(preset);
        self.rules.map_or(setup, |rules| setup.played_as(rules))
    }
}

impl ValueEnum for Preset {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

/// Classic's sea and fleet, under these rules.
fn parse_rules(text: &str) -> Result<Setup, SetupTextError> {
    let (mut rules, mut arming) = (Vec::new(), String::new());
    let mut words = text.split([',', ' ']).peekable();
    while let Some(word) = words.next() {
        let name = word.split_once('=').map_or(word, |(name, _)| name);
        if name.eq_ignore_ascii_case("armed") {
            // A handicap has a comma of its own.
            let second =
                words.next_if(|next| next.starts_with(|first: char| first.is_ascii_digit()));
            arming += &second.map_or(format!("{word} "), |sets| format!("{word},{sets} "));
        } else if !word.eq_ignore_ascii_case("classic") {
            rules.push(word);
        }
    }
    let armed: Setup = arming.parse()?;
    Ok(Setup::classic(rules.join(" ").parse()?)
        .armed(armed.arming)
        .mixed()?)
}
