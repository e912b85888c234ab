//! The hooks that replace the Java base classes. The scratch crate of generated parsers also
//! compiles this module.

mod c;
mod javascript;
mod php;
mod python;

use std::fs;
use std::io;
use std::path::Path;

use phront_parser::hooks::{HookError, Hooks, Names};
use phront_syntax::RawKind;

pub type Binder = Box<dyn FnOnce(&Names<'_>) -> Result<Hooks, HookError> + Send + Sync>;

/// Returns the function that binds the hooks of `language`, whose grammar is in `directory`.
pub fn create_binder(language: &str, directory: &Path) -> io::Result<Binder> {
    Ok(match language {
        "c" => {
            let symbol_table = fs::read_to_string(directory.join("Java/SymbolTable.java"))?;
            Box::new(move |names| c::bind_hooks(names, c::read_builtins(&symbol_table)))
        }
        "javascript/javascript" => Box::new(javascript::bind_hooks),
        "php" => Box::new(php::bind_hooks),
        _ => Box::new(python::bind_hooks),
    })
}

fn find_tokens<const N: usize>(
    names: &Names<'_>,
    tokens: [&str; N],
) -> Result<[RawKind; N], HookError> {
    let mut kinds = [RawKind::EOF; N];
    for (kind, name) in kinds.iter_mut().zip(tokens) {
        *kind = names.token(name)?;
    }
    Ok(kinds)
}
