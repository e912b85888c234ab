//! Runs a case on Phront, and reports where it differs from ANTLR.

use std::fs;
use std::ops::Range;

use anyhow::{Result, anyhow, ensure};
use phront_parser::Parser;
use phront_parser::grammar::Grammar;
use phront_syntax::{Channel, Node, RawKind, Token, TokenBuffer, WalkEvent, print};

use crate::Case;
use crate::reference::ReferenceResult;

/// Fails with the first difference.
pub fn case(case: &Case, answers: &[Option<ReferenceResult>]) -> Result<()> {
    let grammar = case.loader().load()?;
    // Warnings cannot be compared with ANTLR's, but computing them must terminate without a panic.
    grammar.warnings();
    for (input, answer) in case.inputs.iter().zip(answers) {
        if let Some(answer) = answer {
            let located = |error| anyhow!("{}: {error}", input.display());
            compare(&grammar, &case.rule, &fs::read(input)?, answer).map_err(located)?;
        }
    }
    Ok(())
}

fn compare(grammar: &Grammar, rule: &str, source: &[u8], answer: &ReferenceResult) -> Result<()> {
    let lexed = grammar.tokenize(source)?;
    let covered = lexed.tokens.iter().flat_map(|token| &source[Range::from(token.range)]);
    ensure!(covered.eq(source), "the tokens do not cover the input");
    same("tokens", &dump(&lexed.tokens), &answer.tokens)?;

    // ANTLR takes a byte order mark for an error, unless a rule matches it.
    let may_differ = !answer.accepted && source.starts_with("\u{feff}".as_bytes());
    if rule.is_empty() {
        ensure!(lexed.errors.is_empty() == answer.accepted || may_differ, "the verdicts differ");
        return Ok(());
    }
    let parse = grammar.parse(rule, source)?;
    let leaves: Vec<_> =
        parse.tree().root().leaves().flat_map(|leaf| leaf.bytes().to_vec()).collect();
    ensure!(leaves == source, "the tree does not hold the input");
    if !answer.accepted {
        ensure!(!parse.is_valid() || may_differ, "only ANTLR finds an error");
        return Ok(());
    }
    ensure!(parse.is_valid(), "only Phront finds an error: {:?}", parse.diagnostics()[0]);
    let (ours, antlr) = (parse.sexpr(), &answer.tree);
    if str::from_utf8(source).is_ok() {
        same("trees", &ours, antlr)?;
    } else {
        // The two print invalid bytes differently. The tokens have been compared already.
        let ascii = |text: &str| text.replace(|c: char| !c.is_ascii(), "");
        same("trees", &ascii(&ours), &ascii(antlr))?;
    }

    same("labels", &dump_labels(&parse.tree().root()), &answer.labels)?;
    same("labels of the rowan tree", &dump_labels(&parse.tree().rowan()), &answer.labels)?;

    // Valid input rarely gets as far as full-context prediction, so ask that too.
    let parser = Parser::new(grammar.runtime(), source, &lexed.tokens, grammar.predicates());
    let (tree, _) =
        parser.interpret(grammar.rule(rule)?).finish(source.into(), lexed.tokens.clone());
    ensure!(tree == *parse.tree(), "full-context prediction yields another tree");
    Ok(())
}

/// The tokens that ANTLR would have kept, in the format of [`ReferenceResult::tokens`].
fn dump(tokens: &TokenBuffer) -> String {
    let kept = tokens.iter().filter(|t| t.channel != Channel::SKIPPED && t.kind != RawKind::ERROR);
    kept.map(|token| {
        let number = to_token_type(token.kind);
        format!("{number},{},{:?},{:?} ", token.channel.0, token.range.start(), token.range.end())
    })
    .collect()
}

/// The labels below `root`, in the format of [`ReferenceResult::labels`].
fn dump_labels(root: &impl Node) -> String {
    let elements = print::walk_with_fields(root).filter(|(_, event)| match event {
        WalkEvent::Enter(_) => true,
        WalkEvent::Token(token) => !token.is_trivia(),
        WalkEvent::Exit(_) => false,
    });
    elements
        .enumerate()
        .filter_map(|(index, (label, _))| Some(format!("{index}:{} ", label?)))
        .collect()
}

/// Returns ANTLR's number for a token of `kind`.
pub fn to_token_type(kind: RawKind) -> u16 {
    kind.0 - RawKind::FIRST_FREE.0 + 1
}

/// Fails with the first difference between two dumps of `what`.
pub fn same(what: &str, ours: &str, antlr: &str) -> Result<()> {
    let agreed = ours.bytes().zip(antlr.bytes()).take_while(|(a, b)| a == b).count();
    let excerpt = |text: &str| -> String {
        text[text.floor_char_boundary(agreed.saturating_sub(60))..].chars().take(160).collect()
    };
    ensure!(
        ours == antlr,
        "the {what} differ\n  Phront: {:?}\n  ANTLR:  {:?}",
        excerpt(ours),
        excerpt(antlr)
    );
    Ok(())
}
