//! The `eval` command: constant evaluation against PHP, on generated expressions.

mod generate;

use anyhow::{Result, ensure};
use phront::ast::AstNode;
use phront::ast::flat::Expr;
use phront::semantic::SemanticModel;
use phront::semantic::eval::{EvalErrorKind, Evaluation, RuntimeError, Value};
use phront::{Node, ParseOptions, PhpVersion};
use rayon::prelude::*;

use self::generate::{Generator, MARKER};
use crate::ours;
use crate::reference_php::{ReferencePhp, Script, records};
use crate::summary::Summary;

const EVAL: Script = Script { code: include_str!("../../scripts/eval.php"), extension: "json" };

#[derive(clap::Args)]
pub struct Args {
    /// PHP 7.3 or later; its version is our target
    #[arg(long)]
    reference: ReferencePhp,
    /// The number of expressions
    #[arg(long, default_value_t = 100_000)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.reference)?;
    let mut generator = Generator::new(args.seed, options.version);
    let programs: Vec<_> = (0..args.count).map(|index| generator.generate_program(index)).collect();
    let compare_batch = |programs: &[String]| {
        let results: Vec<_> = programs.iter().map(|program| evaluate(program, options)).collect();
        // PHP runs each program, and then the source that we write for its value.
        let scripts = programs.iter().zip(&results).flat_map(|(program, (_, value))| {
            let value = value.as_ref().unwrap_or(&Value::Null);
            [program.clone().into_bytes(), format!("return {value};").into_bytes()]
        });
        let output = args.reference.script(&EVAL, &[&records(&scripts.collect::<Vec<_>>())])?;
        let lines: Vec<_> = output.lines().map(str::to_owned).collect();
        ensure!(lines.len() == 2 * programs.len(), "PHP stopped early: {:?}", lines.last());
        Ok(results.into_iter().zip(lines.as_chunks::<2>().0.to_vec()).collect())
    };
    let batches: Result<Vec<Vec<_>>> = programs.par_chunks(10_000).map(compare_batch).collect();
    for (program, result) in programs.iter().zip(batches?.into_iter().flatten()) {
        let ((actual, value), [expected, reevaluated]) = result;
        match value {
            _ if actual != expected => {
                summary
                    .fail("other result", format_args!("{program} PHP: {expected}; we: {actual}"));
            }
            Some(value) if describe_value(&value) != reevaluated => {
                summary
                    .fail("wrong source", format_args!("{value} PHP: {reevaluated}; we: {actual}"));
            }
            Some(_) if actual.contains(' ') => summary.count("same value and warning levels"),
            Some(_) => summary.count("same value"),
            None => summary.count("same exception"),
        }
    }
    Ok(())
}

/// Evaluates the marked expression of `program`. Returns the line that the script should print.
fn evaluate(program: &str, options: ParseOptions) -> (String, Option<Value>) {
    let source = format!("<?php {program}");
    let parse = phront::parse_with(source.as_bytes(), &options);
    let start = source.find(MARKER).map(|offset| offset + MARKER.len());
    let mut exprs = parse.root().descendants_of::<Expr>();
    let Some(expr) = exprs.find(|expr| Some(expr.text_range().start().into()) == start) else {
        return ("no marked expression".to_owned(), None);
    };
    let model = SemanticModel::new(&parse);
    // The only function that a program calls is `identity`.
    let evaluator = model.evaluator().with_callback(|evaluator, expr| {
        let Expr::CallExpr(call) = expr else { return Ok(None) };
        let argument = call.argument_list().and_then(|list| list.arguments().next()?.value());
        argument.map(|argument| Ok(evaluator.evaluate(argument)?.value)).transpose()
    });
    match evaluator.evaluate(expr) {
        Ok(Evaluation { value, warnings }) => {
            let levels =
                [(true, " deprecation"), (false, " warning")].into_iter().filter(|level| {
                    warnings.iter().any(|warning| warning.kind.is_deprecation() == level.0)
                });
            (describe_value(&value) + &String::from_iter(levels.map(|level| level.1)), Some(value))
        }
        Err(error) => match error.kind {
            EvalErrorKind::Throws(error) => {
                (format!("throws {}", get_exception_class(error, options.version)), None)
            }
            _ => (error.to_string(), None),
        },
    }
}

fn get_exception_class(error: RuntimeError, version: PhpVersion) -> &'static str {
    match error {
        RuntimeError::DivisionByZero => "DivisionByZeroError",
        RuntimeError::NegativeShift(_) => "ArithmeticError",
        RuntimeError::UnhandledMatch => "UnhandledMatchError",
        RuntimeError::UnsupportedOperand(_) | RuntimeError::IllegalOffset(_)
            if version >= PhpVersion::V8_0 =>
        {
            "TypeError"
        }
        _ => "Error",
    }
}

fn describe_value(value: &Value) -> String {
    let encode_byte = |&byte: &u8| match byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let describe_entry =
        |key: Value, value| format!("{}=>{},", describe_value(&key), describe_value(value));
    match value {
        Value::Null | Value::Bool(_) => value.to_string(),
        Value::Int(value) => value.to_string(),
        Value::Float(value) if value.is_nan() => "NAN".to_owned(),
        Value::Float(value) => format!("float:{:016x}", value.to_bits()),
        Value::String(bytes) => format!("\"{}\"", String::from_iter(bytes.iter().map(encode_byte))),
        Value::Array(array) => {
            let entries =
                array.iter().map(|(key, value)| describe_entry(key.clone().into(), value));
            format!("[{}]", String::from_iter(entries))
        }
    }
}
