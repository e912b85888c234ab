//! `phront grammar parse`

use std::num::NonZero;

use clap::{Args, ValueHint};
use phront::parser::strategy::{Halt, LlK};
use phront::parser::{Parser, SyntaxError};
use phront::syntax::Tree;
use phront::syntax::diagnostic::Diagnostic;

use super::language::{Loaded, to_messages};
use super::load::RunArgs;
use crate::input::Input;
use crate::status::{Error, Status};
use crate::tree::TreeArgs;
use crate::{output, report};

#[derive(Args)]
pub struct Parse {
    /// The files; `-` is standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<Input>,
    #[command(flatten)]
    tree: TreeArgs,
    /// Choose alternatives by LL(K) instead of ALL(*)
    #[arg(long, value_name = "K")]
    ll: Option<NonZero<u8>>,
    #[command(flatten)]
    grammar: RunArgs,
}

impl Parse {
    pub fn run(self) -> Result<Status, Error> {
        let loaded = Loaded::new(&self.grammar)?;
        let tables = self.ll.map(|k| LlK::new(loaded.grammar.runtime(), k));
        // One at a time, so that a derivation, which can be huge, is never held in memory.
        let statuses = self.files.iter().map(|input| {
            self.parse_file(input, &loaded, tables.as_ref())
                .unwrap_or_else(|error| output::report_error(&error))
        });
        Ok(statuses.max().unwrap_or_default())
    }

    fn parse_file(
        &self,
        input: &Input,
        loaded: &Loaded,
        tables: Option<&LlK>,
    ) -> Result<Status, Error> {
        let (source, atn) = (input.read()?, loaded.atn());
        let (tree, diagnostics) = match tables {
            None => parse_adaptive(loaded, input, &source)?,
            Some(tables) => parse_with_fixed_lookahead(loaded, input, &source, tables)?,
        };
        let uses_rule_names = self.tree.uses_rule_names();
        let name = |kind| if uses_rule_names { atn.sexpr_name(kind) } else { atn.kind_name(kind) };
        self.tree.print(&tree.root(), name)?;
        Ok(report::print_to_stderr(input, &source, &diagnostics))
    }
}

fn parse_adaptive(
    loaded: &Loaded,
    input: &Input,
    source: &[u8],
) -> Result<(Tree, Vec<Diagnostic>), Error> {
    let parse = loaded.parse(input, source)?;
    let diagnostics = to_messages(parse.diagnostics());
    Ok((parse.into_tree(), diagnostics))
}

/// LL(k) has no recovery. If it fails, this returns its error and the tree of ALL(*).
fn parse_with_fixed_lookahead(
    loaded: &Loaded,
    input: &Input,
    source: &[u8],
    mut tables: &LlK,
) -> Result<(Tree, Vec<Diagnostic>), Error> {
    let (grammar, atn, lexed) = (&loaded.grammar, loaded.atn(), loaded.lex(input, source)?);
    let parser = Parser::new(grammar.runtime(), source, &lexed.tokens, grammar.predicates());
    match parser.with_strategy(loaded.rule, &mut tables) {
        Ok(output) if lexed.errors.is_empty() => {
            let (tree, warnings) = output.finish(source.into(), lexed.tokens);
            let convert = |warning: SyntaxError| warning.into_diagnostic(atn).into_message();
            Ok((tree, warnings.into_iter().map(convert).collect()))
        }
        outcome => {
            let (tree, mut diagnostics) = parse_adaptive(loaded, input, source)?;
            let (at, message) = match outcome {
                Err(Halt::Undecided { decision, at }) => {
                    let rule = &atn[atn[decision].rule].name;
                    (at, format!("the lookahead is too short for decision {decision} in `{rule}`"))
                }
                Err(Halt::Unexpected { at }) if !diagnostics.iter().any(Diagnostic::is_error) => (
                    at,
                    "the lookahead is too short, and selected an alternative that fails here"
                        .into(),
                ),
                _ => return Ok((tree, diagnostics)),
            };
            let range = lexed.tokens.range(at.min(lexed.tokens.len() - 1));
            diagnostics.insert(0, Diagnostic::error("lookahead", message, range));
            Ok((tree, diagnostics))
        }
    }
}
