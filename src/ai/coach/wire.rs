//! How a judgement's fields cross from the worker to the page.

/// A number as its bits. It arrives unchanged, and the worker needs no code to print decimals.
pub mod number {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(number: &f64, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(number.to_bits())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
        Some(f64::from_bits(u64::deserialize(from)?))
            .filter(|number| number.is_finite())
            .ok_or_else(|| D::Error::custom("the number is not finite"))
    }
}

/// A set of cells as a list.
pub mod cells {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::{Cell, CellSet};

    pub fn serialize<S: Serializer>(cells: &CellSet, to: S) -> Result<S::Ok, S::Error> {
        cells.iter().collect::<Vec<Cell>>().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<CellSet, D::Error> {
        Ok(Vec::<Cell>::deserialize(from)?.into_iter().collect())
    }
}
