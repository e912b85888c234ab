//! Recognizes the calls of `define`.

use phront_php::FlatNode;
use phront_php::ast::AstNode;
use phront_php::ast::flat::{Argument, CallExpr, Expr};

use crate::names::Names;

/// A call of `define`, with its positional or named arguments.
#[derive(Clone, Copy)]
pub(crate) struct DefineCall<'p> {
    pub node: FlatNode<'p>,
    pub name: Expr<'p>,
    pub value: Expr<'p>,
}

impl<'p> DefineCall<'p> {
    /// Returns `None` unless `node` may call the built-in `define` with a name and a value.
    pub fn new(node: FlatNode<'p>, names: &Names<FlatNode<'p>>) -> Option<Self> {
        let call = CallExpr::cast(node)?;
        names.resolve(&call.name()?).filter(|callee| callee.may_be("define"))?;
        let list = call.argument_list()?;
        let find_argument = |position: usize, name: &[u8]| {
            list.arguments().enumerate().find_map(|(index, argument)| match argument {
                Argument::Expr(expr) if index == position => Some(expr),
                _ => argument
                    .value()
                    .filter(|_| argument.name().is_some_and(|it| *it.bytes() == *name)),
            })
        };
        Some(Self {
            node,
            name: find_argument(0, b"constant_name")?,
            value: find_argument(1, b"value")?,
        })
    }
}
