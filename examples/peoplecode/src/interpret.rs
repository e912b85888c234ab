//! A visitor that runs the program. Unlike a listener, it chooses what to visit, and how often.

use std::collections::HashMap;
use std::fmt;

use phront_parser::syntax::TextRange;
use phront_parser::syntax::ast::AstNode;

use crate::people::ast;
use crate::people::visit::{Visitor, dispatch};
use crate::{Node, WHOLE};

#[derive(Clone, Default, PartialEq)]
enum Value {
    /// What a statement yields.
    #[default]
    Nothing,
    Truth(bool),
    Number(i64),
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RuntimeError {
    #[error("{0} has no value")]
    Unset(String),
    #[error("this needs numbers")]
    NotNumbers,
    #[error("this condition is neither true nor false")]
    NotTruth,
    #[error("the number is too large")]
    Overflow,
}

/// The lines that the program prints, or its first error.
pub fn run(root: Node<'_>) -> Result<Vec<String>, (TextRange, RuntimeError)> {
    let mut interpreter = Interpreter::default();
    interpreter.visit(&root);
    interpreter.error.map_or(Ok(interpreter.output), Err)
}

#[derive(Default)]
struct Interpreter {
    values: HashMap<String, Value>,
    output: Vec<String>,
    error: Option<(TextRange, RuntimeError)>,
}

impl Interpreter {
    fn value<'t>(&mut self, child: Option<impl AstNode<Node = Node<'t>>>) -> Value {
        child.map(|child| self.visit(child.syntax())).unwrap_or_default()
    }

    fn holds(&mut self, condition: Option<ast::Expr<Node<'_>>>) -> bool {
        let condition = condition.expect(WHOLE);
        match self.visit(condition.syntax()) {
            Value::Truth(truth) => return truth,
            _ => self.fail(&condition, RuntimeError::NotTruth),
        };
        false
    }

    fn fail(&mut self, node: &impl AstNode, error: RuntimeError) -> Value {
        self.error.get_or_insert((node.text_range(), error));
        Value::Nothing
    }
}

fn key(lvalue: Option<ast::Lvalue<Node<'_>>>) -> String {
    match lvalue.expect(WHOLE) {
        ast::Lvalue::Variable(variable) => crate::name(variable.name()),
        ast::Lvalue::Field(field) => crate::field_name(&field),
    }
}

impl<'t> Visitor<Node<'t>> for Interpreter {
    type Output = Value;

    /// After an error, nothing more runs.
    fn visit_node(&mut self, node: &Node<'t>) -> Value {
        if self.error.is_some() { Value::Nothing } else { dispatch(self, node) }
    }

    fn visit_assignment(&mut self, node: ast::Assignment<Node<'t>>) -> Value {
        let value = self.value(node.value());
        self.values.insert(key(node.target()), value);
        Value::Nothing
    }

    fn visit_branch(&mut self, node: ast::Branch<Node<'t>>) -> Value {
        let block = if self.holds(node.condition()) { node.yes() } else { node.no() };
        self.value(block)
    }

    fn visit_repetition(&mut self, node: ast::Repetition<Node<'t>>) -> Value {
        while self.holds(node.condition()) {
            self.value(node.body());
        }
        Value::Nothing
    }

    fn visit_output(&mut self, node: ast::Output<Node<'t>>) -> Value {
        let line = self.value(node.value()).to_string();
        self.output.push(line);
        Value::Nothing
    }

    fn visit_operation(&mut self, node: ast::Operation<Node<'t>>) -> Value {
        let operands = (self.value(node.left()), self.value(node.right()));
        let number = match (node.operator().expect(WHOLE).bytes(), operands) {
            (b"=", (left, right)) => return Value::Truth(left == right),
            (b"|", (left, right)) => return Value::Text(format!("{left}{right}")),
            (b"<", (Value::Number(a), Value::Number(b))) => return Value::Truth(a < b),
            (b"+", (Value::Number(a), Value::Number(b))) => a.checked_add(b),
            (b"-", (Value::Number(a), Value::Number(b))) => a.checked_sub(b),
            (b"*", (Value::Number(a), Value::Number(b))) => a.checked_mul(b),
            _ => return self.fail(&node, RuntimeError::NotNumbers),
        };
        number.map_or_else(|| self.fail(&node, RuntimeError::Overflow), Value::Number)
    }

    fn visit_load(&mut self, node: ast::Load<Node<'t>>) -> Value {
        let key = key(node.lvalue());
        self.values.get(&key).cloned().unwrap_or_else(|| self.fail(&node, RuntimeError::Unset(key)))
    }

    fn visit_number(&mut self, node: ast::Number<Node<'t>>) -> Value {
        let number = String::from_utf8_lossy(&node.bytes()).parse();
        number.map_or_else(|_| self.fail(&node, RuntimeError::Overflow), Value::Number)
    }

    fn visit_text(&mut self, node: ast::Text<Node<'t>>) -> Value {
        Value::Text(String::from_utf8_lossy(&node.bytes()).trim_matches('"').into())
    }
}
