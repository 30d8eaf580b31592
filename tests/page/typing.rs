use battleship::play::call::{self, TypingError};

use crate::tab::cell;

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
        ("Ж5", TypingError::NotACell("Ж5".into())),
        ("a1 to a5", TypingError::NotACell("toa".into())),
    ] {
        assert_eq!(call::parse(text, "and"), Err(error));
    }
}
