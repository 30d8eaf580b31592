/// Unicode's marks for the start and end of a run that keeps its own direction.
const NAME_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Words for the screen, with the names of players and cells marked in them.
///
/// It has no `Display`, so it can enter the page only through `ui::sentence`, which keeps it in step
/// with a browser's translator.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(super) String);

pub enum Piece<'a> {
    Words(&'a str),
    Name(&'a str),
}

impl Sentence {
    /// Text that is the same in every language, such as a figure or the name of a key.
    pub fn verbatim(text: impl ToString) -> Self {
        Self(text.to_string().replace(NAME_MARKS, ""))
    }

    pub(super) fn name(name: &str) -> Self {
        Self(format!("{}{name}{}", NAME_MARKS[0], NAME_MARKS[1]))
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let parts: Vec<String> = parts.into_iter().map(|part| part.0).collect();
        Self(parts.join(separator))
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let kinds = [Piece::Words, Piece::Name].into_iter().cycle();
        let pieces = self.0.split(NAME_MARKS).zip(kinds);
        pieces
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, kind)| kind(text))
    }

    /// For an attribute, the tab's title or speech.
    pub fn plain(&self) -> String {
        self.0.replace(NAME_MARKS, "")
    }
}
