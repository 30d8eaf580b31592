//! Every sentence that the page says, with English and Danish side by side. A phrase that lacks
//! either does not compile. Internal to the page.

/// Defines methods of [`Text`]. A phrase with arguments is a format string.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident: $type:ty),*))? => $english:literal, $danish:literal;)*) => {
        impl crate::text::Text {
            $(phrases!(@one $name $(($($argument: $type),*))? $english $danish);)*
        }
    };
    (@one $name:ident $english:literal $danish:literal) => {
        pub const fn $name(self) -> &'static str {
            self.pick($english, $danish)
        }
    };
    (@one $name:ident ($($argument:ident: $type:ty),*) $english:literal $danish:literal) => {
        pub fn $name(self, $($argument: $type),*) -> String {
            say!(self, $english, $danish)
        }
    };
}

/// Formats the sentence in the language of `$text`.
macro_rules! say {
    ($text:expr, $english:literal, $danish:literal) => {
        match $text.0 {
            crate::table::Language::English => format!($english),
            crate::table::Language::Danish => format!($danish),
        }
    };
}

mod battle;
mod help;
mod history;
mod menu;
mod names;
mod notices;
mod numbers;
mod placing;
mod review;
mod spoken;

pub use notices::Wording;

use crate::table::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub Language);

impl Text {
    const fn pick(self, english: &'static str, danish: &'static str) -> &'static str {
        match self.0 {
            Language::English => english,
            Language::Danish => danish,
        }
    }
}

/// The text as the start of a sentence. All that it is used on start with an ASCII letter.
fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
