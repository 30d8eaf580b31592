/// A screen, as the address's fragment names it. Links hold these, so their spelling is for good.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Menu,
    Game,
    History,
    /// The review of the game that just ended.
    ReviewLatest,
    /// The review of the game with this key in the history.
    ReviewFiled(String),
    /// The review of the game that this text encodes.
    Shared(String),
}

impl Route {
    /// Any fragment that names no screen leads to the menu.
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches(['#', '/']);
        match path.split_once('/').unwrap_or((path, "")) {
            ("game", _) => Self::Game,
            ("history", _) => Self::History,
            ("review", "") => Self::ReviewLatest,
            ("review", key) => Self::ReviewFiled(key.into()),
            ("shared", code) => Self::Shared(code.into()),
            _ => Self::Menu,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Menu => String::new(),
            Self::Game => "#/game".into(),
            Self::History => "#/history".into(),
            Self::ReviewLatest => "#/review".into(),
            Self::ReviewFiled(key) => format!("#/review/{key}"),
            Self::Shared(code) => format!("#/shared/{code}"),
        }
    }
}
