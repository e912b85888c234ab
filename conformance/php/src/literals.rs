//! The `literals` command: our values against those in PHP's own AST.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Result, ensure};
use fastrand::Rng;
use phront::ast::{AstNode, Expr};
use phront::literal::{Piece, Value};
use phront::{FlatNode, Node, ParseOptions};
use rayon::prelude::*;

use crate::against_ast::Args;
use crate::ours;
use crate::reference_php::{Script, records};
use crate::summary::Summary;

const LITERALS: Script = Script { code: include_str!("../scripts/literals.php"), extension: "ast" };

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.reference)?;
    let mut literals: BTreeSet<_> = args.random(random).collect();
    let inputs = args.inputs()?;
    literals.par_extend(inputs.par_iter().flat_map_iter(|input| found_in(&input.source, options)));
    let literals = Vec::from_iter(literals);
    let compare = |batch: &[Vec<u8>]| {
        let output = args.reference.script(&LITERALS, &[&records(batch)])?;
        ensure!(output.lines().count() == batch.len(), "PHP stopped early");
        let pair =
            |(literal, theirs): (&Vec<u8>, &str)| (describe(literal, options), theirs.to_owned());
        Ok(batch.iter().zip(output.lines()).map(pair).collect())
    };
    let batches: Result<Vec<Vec<_>>> = literals.par_chunks(20_000).map(compare).collect();
    for (literal, (ours, theirs)) in literals.iter().zip(batches?.into_iter().flatten()) {
        if ours != theirs {
            summary.fail(
                "other value",
                format_args!("{}: PHP: {theirs}; we: {ours}", literal.escape_ascii()),
            );
        } else {
            summary.count(if ours == "rejected" { "both reject" } else { "same value" });
        }
    }
    Ok(())
}

fn found_in(source: &[u8], options: ParseOptions) -> Vec<Vec<u8>> {
    let parse = phront::parse_with(source, &options);
    let text = |expr: Expr<FlatNode<'_>>| match expr {
        Expr::BareIndex(_) => Some([b"[\"$a[", &*expr.bytes(), b"]\"]"].concat()),
        Expr::IntegerLiteral(_)
        | Expr::FloatLiteral(_)
        | Expr::StringLiteral(_)
        | Expr::InterpolatedString(_)
        | Expr::HeredocExpr(_)
        | Expr::ShellExpr(_) => Some(expr.syntax().bytes().to_vec()),
        _ => None,
    };
    parse.root().descendants_of().filter_map(text).collect()
}

/// Our value of `literal`, as the script prints PHP's.
fn describe(literal: &[u8], options: ParseOptions) -> String {
    let parse = phront::parse_with(&[b"<?php ", literal, b";\n"].concat(), &options);
    let mut exprs = parse.root().descendants_of::<Expr<_>>();
    let is_expected =
        |expr: &Expr<_>| !literal.starts_with(b"[") || matches!(expr, Expr::BareIndex(_));
    let Some(expr) = exprs.find(is_expected).filter(|_| !parse.has_errors()) else {
        return "rejected".to_owned();
    };
    let version = options.version;
    let piece = |piece| match piece {
        Piece::Text(_, bytes) => describe_value(&Value::String(bytes.into())),
        Piece::Code(_) => "code ".to_owned(),
    };
    match (expr.literal(version), &expr) {
        (Some(value), _) => describe_value(&value),
        (_, Expr::InterpolatedString(string)) => string.pieces(version).map(piece).collect(),
        (_, Expr::HeredocExpr(heredoc)) => heredoc.pieces(version).map(piece).collect(),
        (_, Expr::ShellExpr(command)) => command.pieces(version).map(piece).collect(),
        _ => "code ".to_owned(),
    }
}

fn describe_value(value: &Value<'_>) -> String {
    match value {
        Value::Int(value) => format!("int:{value} "),
        Value::Float(value) => format!("float:{:016x} ", value.to_bits()),
        Value::String(bytes) if bytes.is_empty() => String::new(),
        Value::String(bytes) => {
            let mut text = "string:".to_owned();
            bytes
                .iter()
                .try_for_each(|byte| write!(text, "{byte:02x}"))
                .expect("a string has room");
            text + " "
        }
    }
}

/// A literal near the edges of the rules. Some are wrong, and then both sides must reject them.
fn random(rng: &mut Rng) -> Vec<u8> {
    match rng.u8(..8) {
        0 => integer(rng).into(),
        1 => {
            let whole = digits(rng, 10, 25);
            let fraction = if rng.bool() { digits(rng, 10, 25) } else { String::new() };
            let exponent = format!("{}{}", pick(rng, &["e", "E+", "e-"]), rng.u16(..340));
            format!("{whole}.{fraction}{}", pick(rng, &["", &exponent])).into()
        }
        2 => format!("[\"$a[{}{}]\"]", pick(rng, &["", "-"]), integer(rng)).into(),
        3..=5 => {
            let quote = pick(rng, &["'", "\"", "b\"", "B'", "`"]);
            let closer = &quote.as_bytes()[quote.len() - 1..];
            [quote.as_bytes(), &text(rng, closer, ""), closer].concat()
        }
        _ => {
            let indent = pick(rng, &[" ", "\t"]).repeat(rng.usize(..4));
            let (label, end) =
                (pick(rng, &["Z", "'Z'", "\"Z\""]), pick(rng, &["\n", "\r\n", "\r"]));
            let (open, close) = (format!("<<<{label}{end}{indent}"), format!("{end}{indent}Z"));
            [open.as_bytes(), &text(rng, b"", &indent), close.as_bytes()].concat()
        }
    }
}

fn integer(rng: &mut Rng) -> String {
    if rng.u8(..4) == 0 {
        let edge = (1_u128 << rng.u8(62..66)) - 2 + rng.u128(..4);
        return pick(
            rng,
            &[
                &format!("{edge}"),
                &format!("{edge:#x}"),
                &format!("0{edge:o}"),
                &format!("{edge:#b}"),
            ],
        )
        .into();
    }
    let forms =
        [("", 10, 25), ("0x", 16, 24), ("0X", 16, 3), ("0", 8, 30), ("0o", 8, 30), ("0b", 2, 90)];
    let (prefix, radix, most) = forms[rng.usize(..forms.len())];
    format!("{prefix}{}", digits(rng, radix, most))
}

fn digits(rng: &mut Rng, radix: u32, most: usize) -> String {
    let mut text = String::from(rng.digit(radix));
    for _ in 0..rng.usize(..most) {
        text.extend((rng.u8(..40) == 0).then_some('_'));
        text.push(rng.digit(radix));
    }
    text
}

/// The inside of a string that `closer` would end. Most of its lines start with `indent`.
fn text(rng: &mut Rng, closer: &[u8], indent: &str) -> Vec<u8> {
    const ESCAPES: &[u8] = b"\\\\nrtvef$\"'`{}xXuU0123478a \n\r";
    let mut text = Vec::new();
    for _ in 0..rng.usize(..12) {
        match rng.u8(..10) {
            0..=2 => text.extend([b'\\', ESCAPES[rng.usize(..ESCAPES.len())]]),
            3 => {
                let bits = rng.u32(1..=21);
                let code_point =
                    if bits == 1 { rng.u32(0xd7f0..0xe010) } else { rng.u32(..1 << bits) };
                text.extend(format!("\\u{{{code_point:x}}}").bytes());
            }
            4 | 5 => text.extend(digits(rng, 16, 3).bytes()),
            6 => text
                .extend(pick(rng, &["$v ", "{$v}", "${v}", "$v[0]", "$v->p ", "$ ", "{ "]).bytes()),
            7 => text.extend(pick(rng, &["\n", "\r\n", "\r"]).bytes()),
            8 => text.extend(
                pick(rng, &[" ", "\t", "'", "\"", "`"])
                    .bytes()
                    .filter(|byte| !closer.contains(byte)),
            ),
            _ => text.push(rng.u8(0x7f..)),
        }
        if matches!(text.last(), Some(b'\n' | b'\r')) && rng.u8(..8) > 0 {
            text.extend(indent.bytes());
        }
    }
    text
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}
