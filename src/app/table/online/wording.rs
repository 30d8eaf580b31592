//! A response as a letter spells it: `A1 miss,B2 hit cruiser`, `sonar E5=contact` or
//! `strike A1=A1 miss,A2 miss,B1 miss`. It names its call, so that one to another call is told apart.

use super::{Foul, referee::Fault};
use crate::rules::{
    Cell,
    general::{Call, Ping, Response, Shot},
    spelled::join,
};

/// `targets` are the cells that the call fires at.
pub(super) fn spell_response(call: &Call, targets: &[Cell], response: &Response) -> String {
    let said = match response {
        Response::Ping(ping) => ping.word().into(),
        Response::Answers(answers) => {
            let shots = targets.iter().zip(answers);
            join(shots.map(|(&cell, &answer)| Shot { cell, answer }), ",")
        }
    };
    match call.launch() {
        Some(launch) => format!("{launch}={said}"),
        None => said,
    }
}

/// A response to another call is no foul, since another device on this seat may have made that one.
pub(super) fn read_response(call: &Call, text: &str) -> Result<Response, Fault> {
    let (launch, said) = match text.split_once('=') {
        Some((launch, said)) => (Some(launch.parse().map_err(|_| Foul::IllegalAnswer)?), said),
        None => (None, text),
    };
    let shots = || {
        said.split(',')
            .map(str::parse)
            .collect::<Result<Vec<Shot>, _>>()
    };
    let (shots, ping) = match Ping::from_word(said).filter(|_| launch.is_some()) {
        Some(ping) => (Vec::new(), Some(ping)),
        None => (shots().map_err(|_| Foul::IllegalAnswer)?, None),
    };
    let is_of_other_cells = shots
        .iter()
        .zip(call.cells())
        .any(|(shot, &cell)| shot.cell != cell);
    match launch != call.launch() || is_of_other_cells {
        true => Err(Fault::Fork),
        false => Ok(Response::of(&shots, ping)),
    }
}
