//! The hooks of `grammars/Blocks.g4`, a language with indented blocks and scoped procedures.
//!
//! ```
//! use phront_parser_example::blocks::{Scopes, bind_hooks, generated};
//!
//! let parser = generated::with_hooks(bind_hooks)?;
//! let parse = parser.parse(generated::Rule::Program, "def f:\n  return 1\nf -1\n")?;
//! assert!(parse.is_valid());
//! assert_eq!(parse.state::<Scopes>().unwrap().procedures, [b"f"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use phront_parser::hooks::{HookError, Hooks, Indentation, Names, ParserHooks};

/// The generated parser.
pub mod generated {
    include!(concat!(env!("OUT_DIR"), "/blocks.rs"));
}

/// The state of the parser hooks.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Scopes {
    /// The procedures in scope, outermost first.
    pub procedures: Vec<Vec<u8>>,
    /// The length of `procedures` at the start of each open block.
    block_starts: Vec<usize>,
}

/// Creates the hooks, for the generated parser or for the grammar in memory.
pub fn bind_hooks(names: &Names<'_>) -> Result<Hooks, HookError> {
    let indentation =
        Indentation::new(names.token("NEWLINE")?, names.token("INDENT")?, names.token("DEDENT")?)
            .brackets(names.token("'('")?, names.token("')'")?);

    let definition = names.rule("definition")?;
    let parser = ParserHooks::new(Scopes::default)
        .action("declare_procedure()", |scopes, context| {
            scopes.procedures.push(context.text(-1).into())
        })
        .action("enter_scope()", |scopes, _| scopes.block_starts.push(scopes.procedures.len()))
        .action("exit_scope()", |scopes, _| {
            // Recovery can enter a block without running `enter_scope`.
            if let Some(start) = scopes.block_starts.pop() {
                scopes.procedures.truncate(start);
            }
        })
        .predicate("is_procedure()", |scopes, context| {
            scopes.procedures.iter().any(|name| name == context.text(0))
        })
        .predicate("is_in_definition()", move |_, context| {
            context.rules().any(|open| open.rule == definition)
        });

    Ok(Hooks::new().lexer(indentation.into_hooks()).parser(parser))
}
