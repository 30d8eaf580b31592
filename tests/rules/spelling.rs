use battleship::rules::{Cell, CellError, Fleet, FleetError, Rules, Ship};

#[test]
fn a_cell_is_read_as_people_spell_it() {
    for text in [
        "H6", "h6", "H-6", " h - 6 ", "6H", "6-h", "H 6", "H–6", "H06",
    ] {
        assert_eq!(text.parse(), Ok(Cell::new(7, 5).unwrap()), "{text}");
    }
    for text in ["K1", "A0", "A11", "A99999999999999999999"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError::OffGrid), "{text}");
    }
    for text in ["", "H", "6", "HH6", "H6H", "Æ1", "H+6", "1 0A"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError::Malformed), "{text}");
    }
}

#[test]
fn a_bad_fleet_names_its_fault() {
    for (text, fault) in [
        (
            "A1:A5 C1:C4 E1:E3 G1:G3",
            FleetError::Missing(Ship::Destroyer),
        ),
        (
            "A1:A5 - E1:E3 G1:G3 I1:I2",
            FleetError::Missing(Ship::Battleship),
        ),
        ("A1:A5 C1:C4 E1:E3 G1:G3 I1:I2 J1:J2", FleetError::TooMany),
        (
            "A1:A4 C1:C4 E1:E3 G1:G3 I1:I2",
            FleetError::BadEnds(Ship::Carrier),
        ),
        (
            "A1:A5 C1:C4 E1:E3 G1:G3 I10:J1",
            FleetError::BadEnds(Ship::Destroyer),
        ),
    ] {
        assert_eq!(text.parse::<Fleet>(), Err(fault));
    }
}

#[test]
fn what_is_written_reads_back() {
    assert!(Cell::all().all(|cell| cell.to_string().parse() == Ok(cell)));
    assert!(Rules::all().all(|rules| rules.to_string().parse() == Ok(rules)));
}
