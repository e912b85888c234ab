//! The code of one function, without its panic paths.

use std::ops::{Range, RangeInclusive};

use wasm_encoder::Encode;
use wasmparser::{FunctionBody, Operator};

use crate::Result;

const LOAD_AND_STORE_OPCODES: RangeInclusive<u8> = 0x28..=0x3e;

/// A function's locals and instructions, in the binary format.
pub struct Body {
    pub code: Vec<u8>,
    /// The position in `code` of each function index, and that index.
    pub references: Vec<(Range<usize>, u32)>,
}

impl Body {
    /// Reads `body` from `module`, and removes the straight-line code before each `unreachable`.
    ///
    /// That code formats a panic message, which this target cannot print. Its other effects cannot be
    /// observed either, since the package discards an instance that has trapped.
    pub fn read(body: &FunctionBody<'_>, module: &[u8]) -> Result<Self> {
        use Operator::*;
        let mut operators = body.get_operators_reader()?;
        let mut code = module[body.range().start..operators.original_position()].to_vec();
        let (mut references, mut block_start) = (Vec::new(), code.len());
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            let bytes = &module[start..operators.original_position()];
            match operator {
                Unreachable => {
                    code.truncate(block_start);
                    let is_removed =
                        |(range, _): &mut (Range<usize>, u32)| range.start > block_start;
                    while references.pop_if(is_removed).is_some() {}
                }
                Call { function_index }
                | ReturnCall { function_index }
                | RefFunc { function_index } => {
                    references.push((code.len() + 1..code.len() + bytes.len(), function_index));
                }
                _ => {}
            }
            let position = code.len();
            code.extend_from_slice(bytes);
            if is_control_instruction(bytes[0]) {
                block_start = code.len();
            } else if LOAD_AND_STORE_OPCODES.contains(&bytes[0]) {
                // An alignment is only a hint, and a uniform one compresses better.
                code[position + 1] = 0;
            }
        }
        Ok(Self { code, references })
    }

    /// Returns the code, with `new_indices[index]` for each function index.
    pub fn encode(&self, new_indices: &[u32]) -> Vec<u8> {
        let (mut encoded, mut offset) = (Vec::new(), 0);
        for (range, index) in &self.references {
            encoded.extend_from_slice(&self.code[offset..range.start]);
            new_indices[*index as usize].encode(&mut encoded);
            offset = range.end;
        }
        encoded.extend_from_slice(&self.code[offset..]);
        encoded
    }
}

/// The opcodes below 0x20 are the blocks, the branches and the calls, apart from `drop` and `select`.
/// A call that returns does not end straight-line code.
fn is_control_instruction(opcode: u8) -> bool {
    const CALL_AND_CALL_INDIRECT: [u8; 2] = [0x10, 0x11];
    const DROP_AND_SELECT: [u8; 3] = [0x1a, 0x1b, 0x1c];
    opcode < 0x20 && !CALL_AND_CALL_INDIRECT.contains(&opcode) && !DROP_AND_SELECT.contains(&opcode)
}
