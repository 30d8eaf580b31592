use crate::{play::Friends, rules::Side};

/// A player's name, made as safe to show as one that was typed on this device.
pub(super) fn shown_name(name: &str) -> Option<String> {
    let friends = Friends {
        names: [name.into(), String::new()],
        face_up: false,
    };
    friends.name(Side::One)
}
