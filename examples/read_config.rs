//! Prints the array that a PHP configuration file returns as JSON, without running the file.
//!
//! `cargo run --example read_config -- config/app.php`

use std::error::Error;
use std::{env, fs, path};

use phront::Node;
use phront::ast::flat::{Expr, ReturnStmt};
use phront::semantic::SemanticModel;
use phront::semantic::eval::{EvalError, Evaluator, Value};
use phront::syntax::LineIndex;

/// Evaluates `env('NAME', default)` with the environment of this process.
fn evaluate_env<'p>(
    evaluator: &Evaluator<'_, 'p>,
    expr: Expr<'p>,
) -> Result<Option<Value>, EvalError<'p>> {
    let Expr::CallExpr(call) = expr else { return Ok(None) };
    let callee = call.name().and_then(|name| evaluator.names().resolve(&name));
    let arguments = call.argument_list().and_then(|list| list.positional()).unwrap_or_default();
    if !callee.is_some_and(|callee| callee.may_be("env")) || arguments.is_empty() {
        return Ok(None);
    }
    let name = evaluator.evaluate(arguments[0])?.value;
    Ok(Some(match (name.as_str().and_then(env::var_os), arguments.get(1)) {
        (Some(value), _) => value.into_encoded_bytes().into(),
        (None, Some(&default)) => evaluator.evaluate(default)?.value,
        (None, None) => Value::Null,
    }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = path::absolute(env::args_os().nth(1).ok_or("usage: read_config FILE")?)?;
    let parse = phront::parse(&fs::read(&path)?);
    let describe = |offset, message: String| {
        let location = LineIndex::new(parse.source()).location(offset);
        format!("{}:{}:{}: {message}", path.display(), location.line, location.column)
    };
    if let Some(error) = parse.diagnostics().iter().find(|diagnostic| diagnostic.is_error()) {
        return Err(describe(error.range.start(), error.to_string()).into());
    }
    let statement = parse.root().children().find_map(Node::cast::<ReturnStmt>);
    let expr = statement.and_then(|it| it.value()).ok_or("the file returns no value")?;
    let model = SemanticModel::new(&parse);
    let evaluation =
        (model.evaluator().with_path(&path).with_callback(evaluate_env).evaluate(expr))
            .map_err(|error| describe(error.node.text_range().start(), error.to_string()))?;
    for warning in evaluation.warnings {
        eprintln!("{}", describe(warning.node.text_range().start(), warning.kind.to_string()));
    }
    println!("{}", serde_json::to_string_pretty(&evaluation.value)?);
    Ok(())
}
