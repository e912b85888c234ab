//! Rust code for the predicates and actions of a grammar.
//!
//! A hook is bound by the text between the braces, so a grammar that was written for another target
//! language needs no edit. One function binds the hooks, both for a grammar in memory
//! (`Loader::hooks`) and for a generated parser (its `with_hooks`).
//!
//! ```
//! use phront_parser::grammar::Grammar;
//! use phront_parser::hooks::{HookError, Hooks, LexerHooks, Names, ParserHooks};
//!
//! fn bind_hooks(names: &Names<'_>) -> Result<Hooks, HookError> {
//!     let word = names.token("WORD")?;
//!     // After a dot, a keyword is a word.
//!     let lexer = LexerHooks::new(|| false).on_token(move |follows_dot, token| {
//!         if std::mem::replace(follows_dot, token.text() == b".") && token.text() == b"type" {
//!             token.kind = word;
//!         }
//!     });
//!     let parser = ParserHooks::new(Vec::<Vec<u8>>::new)
//!         .action("declare();", |types, context| types.push(context.text(-1).into()))
//!         .predicate("isType()", |types, context| types.contains(&context.text(0).into()));
//!     Ok(Hooks::new().lexer(lexer).parser(parser))
//! }
//!
//! let text = "grammar G;
//!     s : ('type' WORD {declare();} | type | '.'? WORD)* EOF ;
//!     type : {isType()}? WORD ;
//!     WORD : [a-z]+ ;
//!     SPACE : ' ' -> skip ;";
//! let grammar = Grammar::loader().text("G.g4", text).hooks(bind_hooks).load()?;
//! let parse = grammar.parse("s", "a type a a .type")?;
//! assert_eq!(parse.sexpr(), "(s a type a (type a) . type <EOF>)");
//! assert_eq!(parse.state::<Vec<Vec<u8>>>().unwrap(), &[b"a"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod builder;
pub(crate) mod code;
mod generated;
mod indentation;
mod names;

pub use self::bound::BoundHooks;
pub use self::builder::{Hooks, LexerHooks, ParserHooks};
pub use self::generated::HookedParser;
#[doc(hidden)]
pub use self::generated::bind_generated;
pub use self::indentation::{Indentation, IndentationState};
pub use self::names::{HookError, NameKind, Names};
pub use crate::interpret::hooks::{OpenRule, ParseContext};
pub use crate::lex::control::{CurrentToken, Mode};
