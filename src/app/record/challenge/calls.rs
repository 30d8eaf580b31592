//! A hunt's calls as one number, so that twelve hunts fit in a link. Each call is a digit: its place
//! among the calls that were open, whose count is that digit's base.

use num_bigint::BigUint;

use crate::rules::general::{Call, Fleet, Launch, SoloHunt};

/// The untried cells, and then each way to send each weapon that is left.
fn open_calls(hunt: &SoloHunt) -> Vec<Call> {
    let (view, weapons) = (hunt.view(), hunt.arsenal().weapons());
    let launches = weapons.flat_map(|weapon| Launch::all(weapon, view.setup().sea));
    (view.untried().iter().map(Call::Shot))
        .chain(launches.map(Call::Launch))
        .collect()
}

pub(super) fn pack(calls: &[Call], fleet: Fleet) -> Vec<u8> {
    let mut hunt = SoloHunt::new(fleet);
    let (mut number, mut weight) = (BigUint::ZERO, BigUint::from(1_u8));
    for call in calls {
        let open = open_calls(&hunt);
        number += &weight * open.iter().take_while(|&it| it != call).count();
        weight *= open.len();
        let _ = hunt.call(call);
    }
    number.to_bytes_le()
}

/// None unless the bytes are exactly so many legal calls.
pub(super) fn unpack(bytes: &[u8], count: usize, fleet: Fleet) -> Option<Vec<Call>> {
    let (mut number, mut hunt) = (BigUint::from_bytes_le(bytes), SoloHunt::new(fleet));
    let mut calls = Vec::new();
    for _ in 0..count {
        hunt.due().ok()?;
        let mut open = open_calls(&hunt);
        let base = open.len();
        let call = open.swap_remove(usize::try_from(&number % base).ok()?);
        hunt.call(&call).ok()?;
        calls.push(call);
        number /= base;
    }
    (number == BigUint::ZERO).then_some(calls)
}
