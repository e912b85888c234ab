//! Reads the variables of each function from its opcodes.

use std::path::Path;

use anyhow::{Context, Result};
use phront::semantic::bindings::Access;

use super::Variables;
use crate::inputs::Input;
use crate::opcodes::dump_opcodes;

#[derive(Clone, Debug, Default)]
pub struct CompiledFunction {
    /// It can exceed the length of `variables`, since `$a;` has a slot and no opcode.
    pub variable_count: usize,
    pub variables: Variables,
}

/// Returns the functions of each of `inputs`. One that `php` rejects has none.
pub fn compile_sources(php: &Path, inputs: &[Input]) -> Result<Vec<Vec<CompiledFunction>>> {
    let files = dump_opcodes(php, inputs.iter().map(|input| &input.source[..]))?;
    let parse_file = |file: &Vec<String>| file.iter().map(|it| parse_function(it)).collect();
    files.iter().map(parse_file).collect::<Option<_>>().context("unexpected format of opcodes")
}

fn parse_function(section: &str) -> Option<CompiledFunction> {
    let variable_count = section.split_once("vars=")?.1.split_once(',')?.0.parse().ok()?;
    let mut variables = Variables::new();
    let mut follows_extract = false;
    for line in section.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_digit())) {
        // `extract` takes its array by reference where it can, and does not change it.
        if std::mem::replace(&mut follows_extract, line.ends_with("string(\"extract\")"))
            && line.contains(" SEND_REF ")
        {
            continue;
        }
        // A string is printed with its quotes escaped.
        let line = line.replace("\\\\", "").replace("\\\"", "");
        let mut access = None;
        for word in line.split('"').step_by(2).flat_map(|code| code.split(' ')) {
            match word.strip_prefix("CV").and_then(|rest| rest.split_once('(')?.1.strip_suffix(')'))
            {
                Some(name) => variables.entry(name.to_owned()).or_default().extend(access.take()),
                // Only the first operand counts.
                None if !word.starts_with('(') => access = get_operand_access(word),
                None => {}
            }
        }
    }
    Some(CompiledFunction { variable_count, variables })
}

/// The access that `opcode` implies for a variable that is its first operand.
fn get_operand_access(opcode: &str) -> Option<Access> {
    Some(match opcode {
        "ASSIGN" => Access::Write,
        "ASSIGN_OP" | "ASSIGN_DIM" | "ASSIGN_DIM_OP" | "UNSET_DIM" => Access::ReadWrite,
        "PRE_INC" | "PRE_DEC" | "POST_INC" | "POST_DEC" => Access::ReadWrite,
        "ASSIGN_REF" | "BIND_GLOBAL" | "FE_RESET_RW" | "MAKE_REF" | "SEND_REF" => Access::Reference,
        "UNSET_CV" => Access::Unset,
        "ISSET_ISEMPTY_CV" | "ISSET_ISEMPTY_DIM_OBJ" | "ISSET_ISEMPTY_PROP_OBJ" => Access::Isset,
        "ECHO" | "RETURN" | "FE_RESET_R" | "INIT_METHOD_CALL" | "THROW" => Access::Read,
        _ => return None,
    })
}
