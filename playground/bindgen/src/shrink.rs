//! Rewrites a module for a smaller gzipped size, which `wasm-opt` does not achieve on this code.
//!
//! It removes panic paths, duplicate and unused functions, and custom sections. It also renumbers
//! the functions, so that frequent callees have short indices and similar code is adjacent.

use std::cmp::Reverse;
use std::collections::HashMap;

use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, ExportKind, ExportSection,
    FunctionSection, Module, RawSection, StartSection,
};
use wasmparser::{
    Data, DataKind, Element, ElementItems, ElementKind, ExternalKind, Operator, Parser, Payload,
    TypeRef,
};

use crate::Result;
use crate::body::Body;
use crate::locations::erase_locations;
use crate::order::order_by_similarity;

/// The number of indices that are encoded in one byte.
const SHORT_INDEX_COUNT: usize = 128;

/// The functions of a module. The imported ones have the first indices, and no type or body here.
#[derive(Default)]
struct Functions {
    import_count: usize,
    types: Vec<u32>,
    bodies: Vec<Body>,
    /// The indices that exports, tables and the start section have.
    roots: Vec<u32>,
}

/// Returns a module that behaves as `module` does.
pub fn shrink_module(module: &[u8]) -> Result<Vec<u8>> {
    let payloads = Parser::new(0).parse_all(module).collect::<wasmparser::Result<Vec<_>>>()?;
    let mut functions = read_functions(&payloads, module)?;
    merge_duplicates(&mut functions);
    let order = order_live_bodies(&functions);
    let mut new_indices =
        Vec::from_iter(0..(functions.import_count + functions.bodies.len()) as u32);
    for (position, &body) in order.iter().enumerate() {
        new_indices[functions.import_count + body] = (functions.import_count + position) as u32;
    }

    let mut output = Module::new();
    for payload in payloads {
        match payload {
            Payload::FunctionSection(_) => {
                let mut section = FunctionSection::new();
                for &body in &order {
                    section.function(functions.types[body]);
                }
                output.section(&section);
            }
            Payload::CodeSectionStart { .. } => {
                let mut section = CodeSection::new();
                for &body in &order {
                    section.raw(&functions.bodies[body].encode(&new_indices));
                }
                output.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let wasmparser::Export { name, kind, index } = export?;
                    let (kind, index) = match kind {
                        ExternalKind::Func => (ExportKind::Func, new_indices[index as usize]),
                        ExternalKind::Table => (ExportKind::Table, index),
                        ExternalKind::Memory => (ExportKind::Memory, index),
                        ExternalKind::Global => (ExportKind::Global, index),
                        _ => {
                            return Err(format!("the export `{name}` has the kind {kind:?}").into());
                        }
                    };
                    section.export(name, kind, index);
                }
                output.section(&section);
            }
            Payload::ElementSection(elements) => {
                let mut section = ElementSection::new();
                for element in elements {
                    let (table, offset, mut indices) = read_element(element?)?;
                    indices.iter_mut().for_each(|index| *index = new_indices[*index as usize]);
                    section.active(table, &offset, Elements::Functions(indices.into()));
                }
                output.section(&section);
            }
            Payload::StartSection { func, .. } => {
                output.section(&StartSection { function_index: new_indices[func as usize] });
            }
            Payload::DataSection(segments) => {
                let mut section = DataSection::new();
                for segment in segments {
                    let Data { kind: DataKind::Active { memory_index, offset_expr }, data, .. } =
                        segment?
                    else {
                        return Err("a data segment is passive".into());
                    };
                    let (address, mut data) = (read_offset(&offset_expr)?, data.to_vec());
                    erase_locations(&mut data, address as usize);
                    section.active(memory_index, &ConstExpr::i32_const(address), data);
                }
                output.section(&section);
            }
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    output.section(&RawSection { id, data: &module[range] });
                }
            }
        }
    }
    Ok(output.finish())
}

fn read_functions(payloads: &[Payload<'_>], module: &[u8]) -> Result<Functions> {
    let mut functions = Functions::default();
    for payload in payloads {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.clone().into_imports() {
                    functions.import_count += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(types) => {
                functions.types = types.clone().into_iter().collect::<wasmparser::Result<_>>()?;
            }
            Payload::ExportSection(exports) => {
                for export in exports.clone() {
                    let wasmparser::Export { kind, index, .. } = export?;
                    functions.roots.extend((kind == ExternalKind::Func).then_some(index));
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements.clone() {
                    functions.roots.extend(read_element(element?)?.2);
                }
            }
            Payload::StartSection { func, .. } => functions.roots.push(*func),
            Payload::CodeSectionEntry(body) => functions.bodies.push(Body::read(body, module)?),
            _ => {}
        }
    }
    Ok(functions)
}

/// Returns the table, the offset and the function indices of `element`. The linker writes no other form.
fn read_element(element: Element<'_>) -> Result<(Option<u32>, ConstExpr, Vec<u32>)> {
    if let ElementKind::Active { table_index, offset_expr } = element.kind
        && let ElementItems::Functions(indices) = element.items
    {
        let indices = indices.into_iter().collect::<wasmparser::Result<_>>()?;
        return Ok((table_index, ConstExpr::i32_const(read_offset(&offset_expr)?), indices));
    }
    Err("an element segment is not an active list of functions".into())
}

fn read_offset(expression: &wasmparser::ConstExpr<'_>) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        _ => Err("the offset of a segment is not a constant".into()),
    }
}

/// Redirects the calls of equal functions, such as those that differed only in their panics, to one.
fn merge_duplicates(functions: &mut Functions) {
    let identity = Vec::from_iter(0..(functions.import_count + functions.bodies.len()) as u32);
    // Merging callees can make their callers equal.
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        let (mut first_indices, mut targets) = (HashMap::new(), identity.clone());
        for (body, target) in targets[functions.import_count..].iter_mut().enumerate() {
            let key = (functions.types[body], functions.bodies[body].encode(&identity));
            *target = *first_indices.entry(key).or_insert(*target);
        }
        for (_, callee) in functions.bodies.iter_mut().flat_map(|body| &mut body.references) {
            has_changed |= targets[*callee as usize] != *callee;
            *callee = targets[*callee as usize];
        }
    }
}

/// Returns the indices of the bodies that the roots can reach, in their new order.
fn order_live_bodies(functions: &Functions) -> Vec<usize> {
    let mut reference_counts = vec![0_usize; functions.bodies.len()];
    let mut pending = functions.roots.clone();
    while let Some(index) = pending.pop() {
        let Some(body) = (index as usize).checked_sub(functions.import_count) else { continue };
        reference_counts[body] += 1;
        if reference_counts[body] == 1 {
            pending.extend(functions.bodies[body].references.iter().map(|&(_, callee)| callee));
        }
    }
    let mut live =
        Vec::from_iter((0..reference_counts.len()).filter(|&it| reference_counts[it] > 0));
    live.sort_by_key(|&body| Reverse(reference_counts[body]));
    let frequent_count = SHORT_INDEX_COUNT.saturating_sub(functions.import_count).min(live.len());
    let others = live.split_off(frequent_count);
    let codes = Vec::from_iter(others.iter().map(|&body| &functions.bodies[body].code[..]));
    live.extend(order_by_similarity(&codes).into_iter().map(|position| others[position]));
    live
}
