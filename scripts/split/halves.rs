//! Writes the two modules.

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, FunctionSection, GlobalSection, ImportSection, MemorySection, Module,
    TableSection, TypeSection,
    reencode::{self, Reencode},
};

use crate::{Result, original::Original, plan::Plan};

/// What the late half calls the early one.
const EARLY: &str = "";

pub fn early(original: &Original<'_>, plan: &Plan) -> Result<Vec<u8>> {
    let mut half = Half::new(original, &plan.early)?;
    let (mut imports, own) = (ImportSection::new(), &plan.early[original.imports.len()..]);
    for import in &original.imports {
        imports.import(import.module, import.name, half.entity_type(import.ty)?);
    }
    let mut tables = TableSection::new();
    for &table in &original.tables {
        tables.table(half.table_type(table)?);
    }
    let mut memories = MemorySection::new();
    for &memory in &original.memories {
        memories.memory(half.memory_type(memory)?);
    }
    let mut globals = GlobalSection::new();
    for global in &original.globals {
        half.parse_global(&mut globals, global.clone())?;
    }
    let mut exports = ExportSection::new();
    for &export in &original.exports {
        half.parse_export(&mut exports, export)?;
    }
    for (name, (kind, index, _)) in half.loans(plan)?.into_iter().enumerate() {
        let index = match kind {
            ExportKind::Func => half.function_index(index)?,
            _ => index,
        };
        exports.export(&name.to_string(), kind, index);
    }
    let mut data = DataSection::new();
    half.parse_data_section(&mut data, original.data.clone().ok_or("no data")?)?;
    let (functions, code) = (half.functions(own), half.code(own)?);
    let elements = half.elements(&plan.early);
    let module = half.module.section(&imports).section(&functions);
    let module = module.section(&tables).section(&memories).section(&globals);
    let module = module.section(&exports).section(&elements).section(&code);
    Ok(module.section(&data).as_slice().into())
}

pub fn late(original: &Original<'_>, plan: &Plan) -> Result<Vec<u8>> {
    let mut half = Half::new(original, &[&plan.shared[..], &plan.late].concat())?;
    let (mut imports, own) = (ImportSection::new(), &plan.late);
    for (name, (_, _, entity)) in half.loans(plan)?.into_iter().enumerate() {
        imports.import(EARLY, &name.to_string(), entity);
    }
    let (functions, elements, code) = (half.functions(own), half.elements(own), half.code(own)?);
    let module = half.module.section(&imports).section(&functions);
    Ok(module.section(&elements).section(&code).as_slice().into())
}

/// A module in the making, which renumbers the functions in whatever it copies.
struct Half<'a> {
    original: &'a Original<'a>,
    numbers: HashMap<u32, u32>,
    module: Module,
}

impl Reencode for Half<'_> {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> std::result::Result<u32, reencode::Error> {
        Ok(self.numbers[&function])
    }
}

impl<'a> Half<'a> {
    fn new(original: &'a Original<'a>, functions: &[u32]) -> Result<Self> {
        let mut half = Self {
            original,
            numbers: functions.iter().copied().zip(0..).collect(),
            module: Module::new(),
        };
        let mut types = TypeSection::new();
        half.parse_type_section(&mut types, original.types.clone().ok_or("no types")?)?;
        half.module.section(&types);
        Ok(half)
    }

    /// All that the late half borrows. Each is named by its place in this list.
    fn loans(&mut self, plan: &Plan) -> Result<Vec<(ExportKind, u32, EntityType)>> {
        let (original, mut loans) = (self.original, Vec::new());
        for &function in &plan.shared {
            let signature = original.signatures[function as usize];
            loans.push((ExportKind::Func, function, EntityType::Function(signature)));
        }
        for (index, &table) in (0..).zip(&original.tables) {
            loans.push((ExportKind::Table, index, self.table_type(table)?.into()));
        }
        for (index, &memory) in (0..).zip(&original.memories) {
            loans.push((ExportKind::Memory, index, self.memory_type(memory)?.into()));
        }
        for (index, global) in (0..).zip(&original.globals) {
            loans.push((
                ExportKind::Global,
                index,
                self.global_type(global.ty)?.into(),
            ));
        }
        Ok(loans)
    }

    fn functions(&self, own: &[u32]) -> FunctionSection {
        let mut section = FunctionSection::new();
        for &function in own {
            section.function(self.original.signatures[function as usize]);
        }
        section
    }

    /// Fills the slots of these functions.
    fn elements(&self, own: &[u32]) -> ElementSection {
        let mut section = ElementSection::new();
        let slots = self.original.slots.iter();
        let filled: Vec<_> = slots.filter(|(_, it)| own.contains(it)).collect();
        for run in filled.chunk_by(|one, next| one.0 + 1 == next.0) {
            let functions = run.iter().map(|(_, it)| self.numbers[it]).collect();
            let start = ConstExpr::i32_const(run[0].0);
            section.active(None, &start, Elements::Functions(functions));
        }
        section
    }

    fn code(&mut self, own: &[u32]) -> Result<CodeSection> {
        let (original, mut section) = (self.original, CodeSection::new());
        for body in own.iter().filter_map(|&function| original.body(function)) {
            self.parse_function_body(&mut section, body.clone())?;
        }
        Ok(section)
    }
}
