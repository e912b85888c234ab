//! The `grouping` command: compares our trees with PHP's AST.
//!
//! PHP's AST has no node for parentheses. So if we put them around every expression as our tree
//! groups it, that AST is unchanged if and only if PHP groups the same way.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use phront::ast::{AstNode, Expr, FlatNodeExt};
use phront::{FlatNode, Node, Parse, SyntaxKind as K, Token};
use rayon::prelude::*;

use crate::against_ast::Args;
use crate::inputs::Input;
use crate::ours;
use crate::reference_php::Script;
use crate::summary::Summary;

const GROUPING: Script = Script { code: include_str!("../scripts/grouping.php"), extension: "ast" };

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.reference)?;
    let mut inputs = args.inputs()?;
    inputs.extend(args.random(|rng| {
        let expression = random_expression(rng, 2);
        Input { source: format!("<?php {expression};").into(), name: expression }
    }));
    let batches = inputs.par_chunks(500).map(|batch| {
        let parses: Vec<_> =
            batch.iter().map(|input| phront::parse_with(&input.source, &options)).collect();
        let grouped: Vec<_> = parses.iter().map(parenthesize).collect();
        let pairs: Vec<_> = parses
            .iter()
            .zip(&grouped)
            .flat_map(|(parse, grouped)| [parse.source(), grouped])
            .collect();
        let results: Vec<_> =
            args.reference.script(&GROUPING, &pairs)?.lines().map(String::from).collect();
        ensure!(results.len() == batch.len(), "PHP printed fewer results than there are inputs");
        Ok(results.into_iter().zip(parses.iter().map(Parse::has_errors)).collect::<Vec<_>>())
    });
    let batches: Result<Vec<_>> = batches.collect();
    for (input, (result, has_errors)) in inputs.iter().zip(batches?.into_iter().flatten()) {
        match result.as_str() {
            "same" => summary.count("same AST"),
            "rejected" if has_errors => summary.count("both reject"),
            "rejected" => summary.fail("only PHP rejects", &input.name),
            _ => {
                let line = result
                    .strip_prefix("differs ")
                    .with_context(|| format!("unexpected output from PHP: {result}"))?;
                summary.fail("different AST", format_args!("{}: line {line}", input.name));
            }
        }
    }
    Ok(())
}

fn parenthesize(parse: &Parse) -> Vec<u8> {
    // Nodes where PHP's grammar allows no parentheses, and the first operands of their chains.
    let mut forbids_parens = vec![false; parse.tree().node_count()];
    let mut insertions = Vec::new();
    for parent in parse.root().descendants() {
        for (position, node) in parent.children().enumerate() {
            let is_name = position > 0
                && matches!(
                    node.token_before().kind(),
                    K::Arrow | K::NullsafeArrow | K::DoubleColon | K::InstanceofKw
                );
            forbids_parens[node.index()] = is_name
                || (position == 0
                    && forbids_parens[parent.index()]
                    && node.token_indices().start == parent.token_indices().start)
                || matches!(
                    parent.kind(),
                    K::InterpolatedString
                        | K::HeredocExpr
                        | K::ShellExpr
                        | K::Interpolation
                        | K::NewExpr
                )
                || (parent.kind() == K::DynamicVariableExpr
                    && node.token_indices().end == parent.token_indices().end);
            if !forbids_parens[node.index()] && can_be_wrapped(node, parent, position) {
                // The comment prevents `(int)` and similar text from being lexed as a cast.
                insertions
                    .extend([(node.text_range().start(), "(/**/"), (node.text_range().end(), ")")]);
            }
        }
    }
    insertions.sort_by_key(|&(offset, text)| (offset, text != ")"));
    let (mut grouped, mut copied) = (Vec::new(), 0);
    for (offset, text) in insertions {
        grouped.extend([&parse.source()[copied..offset.into()], text.as_bytes()].concat());
        copied = offset.into();
    }
    grouped.extend(&parse.source()[copied..]);
    grouped
}

fn can_be_wrapped(node: FlatNode<'_>, parent: FlatNode<'_>, position: usize) -> bool {
    let is_target = match parent.kind() {
        K::AssignExpr => position == 0,
        K::ForeachStmt => position > 0,
        K::AssignRefExpr
        | K::PrefixExpr
        | K::PostfixExpr
        | K::ReferenceExpr
        | K::UnsetStmt
        | K::GlobalStmt => true,
        _ => false,
    };
    let first = node.first_token().kind();
    // A node without children cannot be grouped wrongly, but its parent can.
    let is_operation = node.subtree().len() > 1 || first == K::YieldKw;
    Expr::cast(node).is_some()
        && is_operation
        && !is_target
        && first != K::VoidCast
        && !matches!(node.kind(), K::ListExpr | K::ReferenceExpr)
}

const INFIX: &str = "** * / % + - . << >> < <= > >= == != === !== <=> & ^ | && || ?? and xor or ?:";
const PREFIX: &str = "! - + ~ @ (int) (array) clone print yield yield_from throw include fn()=> static_fn&($p):T=> \
    $v= $v+= $v??= $v**= $v[0].= $v->p= [$v]= list($v)= yield_$k=>";
const OPERANDS: &str = "$a $b $c 1 A A::B A::$b f() $a->b $a?->b() $a[0] $$a new_A new_$a->b new_A() ++$a $a-- \
    $v=&$w yield exit function(){} match($a){} $a::{'f'}() isset($a)";

/// A random sequence of operators and operands, without parentheses.
fn random_expression(rng: &mut Rng, depth: u32) -> String {
    let pick = |rng: &mut Rng, words: &str| {
        rng.choice(words.split_whitespace().collect::<Vec<_>>())
            .unwrap_or_default()
            .replace('_', " ")
    };
    let mut words = Vec::new();
    for position in 0..rng.u8(2..6) {
        match rng.u8(..8) {
            _ if position == 0 => {}
            0 if depth > 0 => words.push(format!("? {} :", random_expression(rng, depth - 1))),
            _ => words.push(pick(rng, INFIX)),
        }
        while rng.u8(..3) == 0 {
            words.push(pick(rng, PREFIX));
        }
        words.push(pick(rng, OPERANDS));
        if rng.u8(..10) == 0 {
            words.push(pick(rng, "instanceof_A instanceof_$c[0]"));
        }
    }
    words.join(" ")
}
