//! The fleet that is being hidden for a challenge.

use serde::{Serialize, Serializer};

use crate::{
    app::{
        format::{Fields, Format, LoadError},
        record::Player,
        table::{Scene, TableView, placing::Placing},
    },
    rules::general::{Draft, Preset, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hiding {
    pub placing: Placing,
    /// The key of the challenge that it answers.
    pub answers: Option<String>,
}

impl Hiding {
    pub const fn new(draft: Draft, answers: Option<String>) -> Self {
        Self {
            placing: Placing::new(draft),
            answers,
        }
    }

    pub fn setup(&self) -> Setup {
        self.placing.draft().setup()
    }

    /// The menu draws a new chart of the islands each time, and any of them will do.
    pub fn is_like(&self, setup: Setup) -> bool {
        let is_charted = |setup| Preset::of(setup) == Some(Preset::Islands);
        let own = self.setup();
        own == setup || (own.played_as(setup) == own && is_charted(own) && is_charted(setup))
    }

    pub(in crate::app::table) fn view(&self) -> TableView<'_> {
        TableView {
            setup: self.setup(),
            opponent: None,
            scene: Scene::Placing(&self.placing, Player::You),
            shots: 0,
            aftermath: None,
        }
    }
}

impl Serialize for Hiding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Saved<'a> {
            setup: Setup,
            draft: String,
            answers: Option<&'a str>,
        }
        let (draft, answers) = (self.placing.draft().to_string(), self.answers.as_deref());
        Saved {
            setup: self.setup(),
            draft,
            answers,
        }
        .serialize(serializer)
    }
}

impl Format for Hiding {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let draft = Draft::parse(fields.setup("setup")?, &fields.get::<String>("draft")?)?;
        Ok(Self::new(draft, fields.get("answers")?))
    }
}
