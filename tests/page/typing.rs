use crate::tab::cell;
use battleship::app::table::call::{self, TypingError};

#[test]
fn calls_are_read_as_people_spell_them() {
    let cells = [cell("H6"), cell("A9"), cell("J10")];
    for text in [
        "H-6 a9 J10",
        "h6, A - 9; 10j",
        "6H 9A and 10J",
        "h6a9j10",
        "H 6 A 9 J 10.",
        "(H:6) “A.9” J_10!",
        "Ｈ６、Ａ９、Ｊ１０",
        "H٦ A۹ J१०",
        "Н6 а9 Ј10",
        "H6 α9 J10",
        "\u{200e}H\u{a0}6\u{200b} A\u{2011}9\tJ10\n",
    ] {
        assert_eq!(call::parse(text, "and"), Ok(cells.to_vec()), "{text}");
    }
    assert_eq!(call::parse("h6 OG a9", "og"), Ok(cells[..2].to_vec()));
}

#[test]
fn what_is_no_call_is_quoted_back() {
    for (text, error) in [
        (" \u{200b}", TypingError::Empty),
        ("a1 k-3", TypingError::OffGrid("K3".into())),
        ("a1 b", TypingError::NotACell("b".into())),
        ("--", TypingError::NotACell("--".into())),
        ("Щ5", TypingError::NotACell("Щ5".into())),
        ("a1 to a5", TypingError::NotACell("toa".into())),
    ] {
        assert_eq!(call::parse(text, "and"), Err(error));
    }
}

#[test]
fn a_cyrillic_keyboard_reaches_every_row() {
    let column: Vec<_> = ('A'..='J').map(|row| cell(&format!("{row}1"))).collect();
    for text in [
        "а1 б1 ц1 д1 е1 ф1 г1 х1 и1 й1",
        "А1 В1 С1 Д1 Є1 Ф1 Ґ1 Н1 І1 Ж1",
    ] {
        assert_eq!(call::parse(text, "и").as_ref(), Ok(&column), "{text}");
    }
}

#[test]
fn a_word_for_and_that_is_also_a_row_is_told_apart_from_it() {
    for (text, and, expected) in [
        ("e 5", "e", "E5"),
        ("5 e", "e", "E5"),
        ("E 5 e E 6", "e", "E5 E6"),
        ("5e e 6a", "e", "E5 A6"),
        ("a1 i i 2", "i", "A1 I2"),
        ("А1 И Д2", "и", "A1 D2"),
    ] {
        let cells = expected.split(' ').map(cell).collect();
        assert_eq!(call::parse(text, and), Ok(cells), "{text}");
    }
}
