//! The options that say which setup is played.

use std::io;

use clap::{ValueEnum, builder::PossibleValue};

use super::bad_options;
use crate::rules::{
    Dice, Rules, RulesError,
    general::{Preset, Setup},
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
    /// Any of salvo, apart, unnamed and again, with commas between [default: classic]
    #[arg(long, value_parser = parse_rules)]
    rules: Option<Rules>,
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
        Setup {
            rules: self.rules.unwrap_or(setup.rules),
            ..setup
        }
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

fn parse_rules(text: &str) -> Result<Rules, RulesError> {
    let words = text
        .split([',', ' '])
        .filter(|word| !word.eq_ignore_ascii_case("classic"));
    words.collect::<Vec<_>>().join(" ").parse()
}
