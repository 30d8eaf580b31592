//! The module that is to be cut, read into its parts.

use wasmparser::{
    DataSectionReader, ElementItems, ElementKind, Export, FunctionBody, Global, Import, MemoryType,
    Operator, Parser, Payload, TableType, TypeRef, TypeSectionReader,
};

use crate::Result;

#[derive(Default)]
pub struct Original<'a> {
    pub types: Option<TypeSectionReader<'a>>,
    /// All are functions, and they come first in the numbering.
    pub imports: Vec<Import<'a>>,
    /// The type of every function, imported or not.
    pub signatures: Vec<u32>,
    /// The function table, and then wasm-bindgen's table of JavaScript values.
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    /// Each filled slot of the function table, with its function.
    pub slots: Vec<(i32, u32)>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub data: Option<DataSectionReader<'a>>,
}

impl<'a> Original<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            module.take(payload?)?;
        }
        Ok(module)
    }

    /// Anything that the toolchain does not make today is refused, since it would be lost.
    fn take(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = Some(types),
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let TypeRef::Func(signature) = import.ty else {
                        return Err(format!("the import {} is no function", import.name).into());
                    };
                    self.signatures.push(signature);
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(signatures) => self.signatures.extend(all(signatures)?),
            Payload::TableSection(tables) => {
                self.tables = all(tables)?.iter().map(|table| table.ty).collect();
            }
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => self.globals = all(globals)?,
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::ElementSection(segments) => {
                for segment in all(segments)? {
                    self.take_slots(segment.kind, segment.items)?;
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(data) => self.data = Some(data),
            Payload::Version { .. }
            | Payload::CodeSectionStart { .. }
            | Payload::DataCountSection { .. }
            | Payload::CustomSection(_)
            | Payload::End(_) => {}
            other => return Err(format!("cannot split a module with {other:?}").into()),
        }
        Ok(())
    }

    fn take_slots(&mut self, kind: ElementKind<'a>, items: ElementItems<'a>) -> Result<()> {
        if let ElementKind::Active {
            table_index: None | Some(0),
            offset_expr,
        } = kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            && let ElementItems::Functions(functions) = items
        {
            self.slots.extend((value..).zip(all(functions)?));
            return Ok(());
        }
        Err("cannot split a module whose function table is filled in another way".into())
    }

    pub fn body(&self, function: u32) -> Option<&FunctionBody<'a>> {
        (self.bodies).get((function as usize).checked_sub(self.imports.len())?)
    }
}

fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
    Ok(items.into_iter().collect::<wasmparser::Result<_>>()?)
}
