//! What a call does with its arguments, and with the caller's variables.

use std::collections::VecDeque;

use phront_php::ast::{Argument, ArgumentList, ArrayItem, AstNode, CallLike, Expr};
use phront_php::literal::Value;
use phront_php::{FlatNode, PhpVersion, SyntaxKind as K};
use phront_syntax::Node;

use super::collect::Collector;
use super::nodes::KindSet;
use super::occurrence::{Usage, UsageFlags};
use super::passing::{Callee, ParameterKey, Resolution, find_dynamic_reason};
use super::{Access, DynamicReason, Role};
use crate::names::SymbolKind;

/// The kinds of the arguments whose value [can modify a variable](can_modify_variable).
#[rustfmt::skip]
static REFERENCEABLE_KINDS: KindSet = KindSet::new(&[
    K::VariableExpr, K::DynamicVariableExpr, K::IndexExpr, K::ParenExpr, K::NamedArgument, K::Spread,
]);

impl<'p> Collector<'_, 'p> {
    pub(super) fn visit_call(&mut self, call: CallLike<FlatNode<'p>>) {
        let Some(list) = call.argument_list() else { return };
        let resolve = |this: &Self| {
            this.tables.file.callees.resolve(call, this.tables.current_class(), this.names)
        };
        // Other callees are resolved only if an argument can be a reference.
        let mut resolution = self.may_call_scope_function(call).then(|| resolve(self));
        if let Some(Some(Resolution { dynamic_reason: Some(reason), .. })) = resolution
            && self.visit_scope_function(*call.syntax(), list, reason)
        {
            return;
        }
        let arguments = list.syntax().children().filter(|it| it.kind() != K::Error).enumerate();
        let candidates = arguments.filter(|&(_, it)| REFERENCEABLE_KINDS.contains(it));
        for (index, argument) in
            candidates.filter_map(|(index, it)| Some((index, it.cast::<Argument<_>>()?)))
        {
            let Some(value) = argument.value().filter(can_modify_variable) else { continue };
            let key = ParameterKey::new(index, argument);
            let resolution = *resolution.get_or_insert_with(|| resolve(self));
            let get_summary = |node| self.tables.file.callees.get_summary(node);
            let is_reference =
                resolution.and_then(|it| it.is_reference(key, self.version, get_summary));
            let usage = match (is_reference, key) {
                (Some(false), _) => continue,
                // Only an array's elements become references, so the variable must exist.
                (_, ParameterKey::From(_)) => Usage::new(Access::Read, Role::Argument)
                    .with(UsageFlags::MAYBE_REFERENCE | UsageFlags::PARTIAL),
                (Some(true), _) => Usage::without_warning(Access::Reference, Role::Argument),
                (None, _) => Usage::without_warning(Access::Read, Role::Argument)
                    .with(UsageFlags::MAYBE_REFERENCE),
            };
            let is_temporary = resolution.is_some_and(|it| releases_references(it.callee));
            self.set_usage(
                value,
                if is_temporary { usage.with(UsageFlags::TEMPORARY) } else { usage },
            );
        }
    }

    /// Whether the name in `call` can resolve to a function that accesses the caller's variables.
    #[inline]
    fn may_call_scope_function(&self, call: CallLike<FlatNode<'p>>) -> bool {
        let CallLike::CallExpr(call) = call else { return false };
        call.name().is_some_and(|name| match name.identifier() {
            Some(word) if !self.names.has_imports(SymbolKind::Function) => {
                find_dynamic_reason(word.bytes()).is_some()
            }
            _ => true,
        })
    }

    /// Records a call of a function that accesses the caller's variables. Returns whether no
    /// argument is a reference.
    fn visit_scope_function(
        &mut self,
        call: FlatNode<'p>,
        list: ArgumentList<FlatNode<'p>>,
        reason: DynamicReason,
    ) -> bool {
        let has_one_argument = list.arguments().count() == 1;
        let (may_read, may_write) = match reason {
            _ if list.has_placeholder() => (false, false),
            DynamicReason::Compact => (!self.add_compact_names(list), false),
            // Flags such as `EXTR_SKIP` make the result depend on the existing variables.
            DynamicReason::Extract => (!has_one_argument, true),
            DynamicReason::ParseStr => (false, has_one_argument),
            _ => (true, false),
        };
        if may_read || may_write {
            self.tables.add_dynamic_access(call, reason, may_read, may_write);
        }
        // `extract` takes a reference where it can, but uses it only with `EXTR_REFS`.
        has_one_argument
    }

    /// Adds the strings in the arguments of `compact`. Returns whether all names are literals.
    fn add_compact_names(&mut self, list: ArgumentList<FlatNode<'p>>) -> bool {
        let mut usage = Usage::new(Access::Read, Role::Compact);
        usage.flags.set(UsageFlags::NO_WARNING, self.version < PhpVersion::V7_3);
        let mut pending: VecDeque<_> = list.arguments().filter_map(|it| it.value()).collect();
        let mut is_literal = true;
        while let Some(name) = pending.pop_front() {
            match name.unparenthesized() {
                Expr::ArrayExpr(array) => {
                    pending.extend(array.items().filter_map(|item: ArrayItem<_>| item.value()));
                }
                name => match name.literal(self.version) {
                    Some(Value::String(text)) => self.add_unprefixed(*name.syntax(), &text, usage),
                    _ => is_literal = false,
                },
            }
        }
        is_literal
    }
}

/// Whether `callee` is known to keep no reference to an argument after it returns. Functions such as
/// `mysqli_stmt_bind_param` and `oci_define_by_name` keep one, and so does `extract` with `EXTR_REFS`.
fn releases_references(callee: Callee<'_>) -> bool {
    let Callee::Builtin(function) = callee else { return false };
    !["bind", "define", "extract"].iter().any(|word| function.name().contains(word))
}

/// Whether a reference to `argument` could change a variable, as opposed to an object's property.
fn can_modify_variable(argument: &Expr<FlatNode<'_>>) -> bool {
    matches!(
        argument,
        Expr::VariableExpr(_)
            | Expr::DynamicVariableExpr(_)
            | Expr::IndexExpr(_)
            | Expr::ParenExpr(_)
    )
}
