//! Finds the code that depends on a variable's name, and that a variable pattern does not match.

use phront_php::SyntaxKind::*;
use phront_php::ast::AstNode;
use phront_php::ast::flat::{Argument, Expr, KeyedItem};
use phront_php::literal::Value;
use phront_php::{FlatNode, PhpVersion};
use phront_semantic::SemanticModel;
use phront_semantic::bindings::{DynamicAccess, DynamicReason, Occurrence, Role};
use phront_syntax::Node;

use super::grouping::count_indices;
use super::variables::find_name_token;

/// Strings are decoded as in this version, which also folds a concatenation of literals.
const VERSION: PhpVersion = PhpVersion::NEWEST;

pub(super) struct NameUses<'a, 'p> {
    model: &'a SemanticModel<'p>,
    /// Without `$`.
    name: &'a [u8],
    /// The sorted node indices of the strings whose value is `name`.
    literals: Vec<usize>,
}

impl<'a, 'p> NameUses<'a, 'p> {
    pub(super) fn new(model: &'a SemanticModel<'p>, name: &'a [u8]) -> Self {
        let is_name = |expr: &Expr<'_>| match expr {
            // Only the outermost operator is folded, which keeps the time linear.
            Expr::BinaryExpr(_) => {
                find_consumer(*expr).is_none_or(|it| it.kind() != BinaryExpr)
                    && expr.literal_string(VERSION).is_some_and(|text| *text == *name)
            }
            _ => matches!(expr.literal(VERSION), Some(Value::String(text)) if *text == *name),
        };
        let expressions = model.parse().root().descendants_of::<Expr<'_>>();
        let literals = expressions.filter(is_name).map(|it| it.syntax().index()).collect();
        Self { model, name, literals }
    }

    /// The nodes that may access the variable of their scope by its name. An access through
    /// `$GLOBALS` is represented by the root.
    pub(super) fn find_accesses(&self) -> Vec<FlatNode<'a>> {
        let bindings = self.model.bindings();
        let occurrences = bindings.occurrences().filter(|&it| self.is_access_by_name(it));
        let dynamic = bindings.scopes().flat_map(|scope| scope.dynamic_accesses());
        let dynamic = dynamic.filter(|&it| self.may_access(it)).map(|it| match it.reason {
            DynamicReason::Globals => self.model.parse().root(),
            _ => it.node,
        });
        occurrences.map(Occurrence::node).chain(dynamic).collect()
    }

    /// Whether a call passes an argument of this name: as `name:`, or as a key of an array that
    /// `...` or `call_user_func_array` unpacks.
    pub(super) fn has_named_argument(&self) -> bool {
        let mut unpacked_end = 0;
        self.model.parse().root().descendants().any(|node| {
            if self.unpacks_arguments(node) {
                unpacked_end = unpacked_end.max(node.subtree().end);
            }
            let is_key = || match KeyedItem::cast(node) {
                Some(item) => item.key().is_some_and(|key| self.contains_name(*key.syntax())),
                None => (self.model.bindings().occurrence_at(node))
                    .is_some_and(|it| it.role() == Role::Compact && self.is_access_by_name(it)),
            };
            Argument::cast(node).and_then(|it| it.name()).is_some_and(|it| it.bytes() == self.name)
                || (node.index() < unpacked_end && is_key())
        })
    }

    fn unpacks_arguments(&self, node: FlatNode<'p>) -> bool {
        match Expr::cast(node) {
            Some(Expr::CallExpr(call)) => (call.name())
                .and_then(|name| self.model.names().resolve(&name))
                .is_some_and(|callee| callee.may_be("call_user_func_array")),
            _ => node.kind() == Spread && node.parent().is_some_and(|it| it.kind() == ArgumentList),
        }
    }

    /// Whether `occurrence` is of this variable, and has no token that the pattern matches. The
    /// implicit capture of an arrow function follows from the occurrences in its body.
    fn is_access_by_name(&self, occurrence: Occurrence<'_>) -> bool {
        let node = occurrence.node();
        occurrence.binding().name().strip_prefix(b"$") == Some(self.name)
            && !matches!(node.kind(), VariableExpr | ArrowFunctionExpr)
            && find_name_token(node).is_none()
    }

    fn may_access(&self, access: DynamicAccess<'_>) -> bool {
        let expr = Expr::cast(access.node);
        let consumer = || expr.and_then(find_consumer);
        match access.reason {
            DynamicReason::FuncGetArgs => false,
            DynamicReason::Globals | DynamicReason::GetDefinedVars => {
                !matches!(consumer().and_then(Expr::cast),
                    Some(Expr::IndexExpr(element)) if self.is_other_name(element.index()))
            }
            DynamicReason::Extract => {
                let arguments = expr.and_then(|call| call.argument_list()?.positional());
                !matches!(arguments.as_deref(), Some([Expr::ArrayExpr(array)])
                    if array.items().all(|item| self.is_other_name(item.key())))
            }
            _ => true,
        }
    }

    /// Whether the subtree of `node` has a string whose value is the name.
    fn contains_name(&self, node: FlatNode<'_>) -> bool {
        count_indices(&self.literals, node.subtree()) > 0
    }

    fn is_other_name(&self, key: Option<Expr<'_>>) -> bool {
        key.and_then(|key| key.literal_string(VERSION)).is_some_and(|text| *text != *self.name)
    }
}

/// The parent of `expr`, apart from parentheses.
fn find_consumer(expr: Expr<'_>) -> Option<FlatNode<'_>> {
    expr.with_parentheses().syntax().parent()
}
