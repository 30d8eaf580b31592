/// Which way a ship lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Along a row.
    #[default]
    Horizontal,
    /// Along a column.
    Vertical,
}

impl Orientation {
    /// Both ways.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The other way.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The rows and columns that `cells` steps this way cover.
    pub const fn steps(self, cells: i8) -> (i8, i8) {
        match self {
            Self::Horizontal => (0, cells),
            Self::Vertical => (cells, 0),
        }
    }
}
