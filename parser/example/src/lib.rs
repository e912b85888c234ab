//! A calculator, whose parser is generated from `grammars/Calculator.g4` by `build.rs`.
//! [`blocks`] is a second language, which needs hooks.

pub mod blocks;

use phront_parser::Diagnostic;
use phront_parser::syntax::Node;
use phront_parser::syntax::ast::AstNode;

use self::calculator::visit::Listener;
use self::calculator::{Rule, SyntaxKind, ast};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/grammars.md")]
struct GrammarsGuide;

/// The generated parser.
pub mod calculator {
    include!(concat!(env!("OUT_DIR"), "/calculator.rs"));
}

/// The value of `text`, or its first error.
pub fn evaluate(text: &str) -> Result<f64, Box<Diagnostic>> {
    let parse = calculator::parse(Rule::Input, text);
    if let Some(error) = parse.diagnostics().first() {
        return Err(Box::new(error.clone()));
    }
    let mut stack = Stack(Vec::new());
    stack.walk(&parse.tree().root());
    Ok(stack.0[0])
}

/// The values of the operands whose operator has not ended yet.
struct Stack(Vec<f64>);

impl Stack {
    fn combine(&mut self, operator: fn(f64, f64) -> f64) {
        let operands = self.0.split_off(self.0.len() - 2);
        self.0.push(operator(operands[0], operands[1]));
    }
}

impl<N: Node<Kind = SyntaxKind>> Listener<N> for Stack {
    fn exit_literal(&mut self, literal: ast::Literal<N>) {
        let digits = literal.syntax().bytes();
        self.0.push(String::from_utf8_lossy(&digits).parse().expect("the lexer read a number"));
    }

    fn exit_power(&mut self, _: ast::Power<N>) {
        self.combine(f64::powf);
    }

    fn exit_product(&mut self, _: ast::Product<N>) {
        self.combine(|left, right| left * right);
    }

    fn exit_sum(&mut self, _: ast::Sum<N>) {
        self.combine(|left, right| left + right);
    }
}
