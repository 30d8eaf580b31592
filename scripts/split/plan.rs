//! Which functions go into which half.

use std::collections::BTreeSet;

use wasmparser::{ExternalKind, Operator};

use crate::{Result, original::Original};

/// The constant that `browser::late` puts into each entry.
const MARK: i32 = 0x1A7E_C0DE;

/// Functions by their numbers in the original, in order.
pub struct Plan {
    /// With all the imports.
    pub early: Vec<u32>,
    pub late: Vec<u32>,
    /// The early functions that late ones call.
    pub shared: Vec<u32>,
}

impl Plan {
    pub fn of(module: &Original<'_>) -> Result<Self> {
        let all = 0..module.signatures.len() as u32;
        let (mut callees, mut entries) = (vec![Vec::new(); all.len()], BTreeSet::new());
        for (function, body) in all.clone().filter_map(|it| Some((it, module.body(it)?))) {
            for operator in body.get_operators_reader()? {
                match operator? {
                    Operator::Call { function_index }
                    | Operator::ReturnCall { function_index }
                    | Operator::RefFunc { function_index } => {
                        callees[function as usize].push(function_index);
                    }
                    Operator::I32Const { value: MARK } => drop(entries.insert(function)),
                    _ => {}
                }
            }
        }
        // Any other function in the table may be called at any time.
        let slotted = module.slots.iter().map(|&(_, function)| function);
        let exported = (module.exports.iter()).filter(|export| export.kind == ExternalKind::Func);
        let mut pending: Vec<u32> = (slotted.filter(|function| !entries.contains(function)))
            .chain(exported.map(|export| export.index))
            .chain(0..module.imports.len() as u32)
            .collect();
        let mut early = BTreeSet::new();
        while let Some(function) = pending.pop() {
            if early.insert(function) {
                pending.extend(&callees[function as usize]);
            }
        }
        if entries.is_empty() || !entries.is_disjoint(&early) {
            return Err("the entries to the late half have been optimised away or inlined".into());
        }
        let late: Vec<u32> = all.filter(|function| !early.contains(function)).collect();
        let called = late.iter().flat_map(|&it| callees[it as usize].clone());
        Ok(Self {
            shared: (&called.collect() & &early).into_iter().collect(),
            early: early.into_iter().collect(),
            late,
        })
    }
}
