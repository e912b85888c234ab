//! The checks for a parameter, whose name callers can use from PHP 8.0.

use phront::ast::flat::{
    Argument, ArgumentList, AssignExpr, CallLike, Expr, FunctionLike, Parameter,
};
use phront::ast::{AstNode, Declaration, FlatNodeExt, doc_comment};
use phront::phpdoc::PhpDoc;
use phront::semantic::bindings::{Binding, BindingKind, Callee, Role, Scope, ScopeKind};
use phront::semantic::members::MemberKind;
use phront::{FlatNode, Node, PhpVersion, SyntaxKind as K, Token};

use super::rejection::{Reason, Rejection, Risk, reject_node};
use super::{CheckResult, Checker};
use crate::lsp::index::Member;

/// The prefixes of the built-in functions that pass their named arguments on to a callback.
const FORWARDING_FUNCTIONS: [&str; 2] = ["call_user_func", "forward_static_call"];

impl<'a> Checker<'_, 'a> {
    pub(super) fn check_parameter(&self, binding: Binding<'a>) -> CheckResult {
        let (scope, node) = (binding.scope(), binding.scope().node());
        let parameter = binding.occurrences().find_map(|it| Parameter::cast(it.node()));
        let (Some(parameter), Some(function)) = (parameter, scope.function()) else {
            return Ok(());
        };
        let is_callback = matches!(scope.kind(), ScopeKind::Closure | ScopeKind::ArrowFunction)
            && self.has_only_positional_calls(node);
        if self.index.model.parse().options().version >= PhpVersion::V8_0
            && parameter.variadic().is_none()
            && !is_callback
        {
            let method = self.find_method(scope);
            let private_method = method.filter(Member::is_private);
            let mut has_other_callers = private_method.is_none();
            for list in self.index.root().descendants_of::<ArgumentList<'_>>() {
                has_other_callers |= self.check_arguments(list, binding, function, method)?;
            }
            if let Some(method) = private_method {
                self.check_indirect_access(method, false)?;
            }
            if has_other_callers && !has_no_named_arguments_tag(scope) {
                self.check_risk(Risk::NamedArgument)?;
            }
        }
        if parameter.has_attributes() { self.check_risk(Risk::Reflection) } else { Ok(()) }
    }

    fn find_method(&self, scope: Scope<'a>) -> Option<Member<'a>> {
        let name = scope.function().filter(|_| scope.kind() == ScopeKind::Method)?.name()?;
        let class = self.index.classes.find_enclosing(name.text_range().start())?;
        self.index
            .classes
            .list_members(class)
            .into_iter()
            .find(|it| it.has_name(MemberKind::Method, name.bytes()))
    }

    /// Checks `list`, if it may be passed to `function`. Returns whether the call creates a closure
    /// of `function`, which other files can call.
    fn check_arguments(
        &self,
        list: ArgumentList<'a>,
        parameter: Binding<'a>,
        function: FunctionLike<'a>,
        method: Option<Member<'a>>,
    ) -> Result<bool, Rejection> {
        let has_label =
            |name: &[u8]| list.arguments().any(|it| it.name().is_some_and(|it| it.bytes() == name));
        let (has_old_name, has_new_name) =
            (has_label(&parameter.name()[1..]), self.new_name.is_some_and(has_label));
        let has_spread = list.arguments().any(|it| matches!(it, Argument::Spread(_)));
        let Some(owner) = list.syntax().find_parent() else { return Ok(false) };
        let call = owner
            .ancestors()
            .take(if owner.kind() == K::AnonymousClass { 2 } else { 1 })
            .find_map(CallLike::cast);
        let is_forwarded = call.is_some_and(|it| self.is_forwarding_call(it));
        if !(has_old_name || has_new_name || has_spread || is_forwarded || list.has_placeholder()) {
            return Ok(false);
        }
        let is_resolved = call
            .is_some_and(|it| self.index.resolve_declared_callee(it) == Some(parameter.scope()));
        let is_named = is_resolved || self.may_name_function(owner, call, function);
        // The references include the labels of resolved calls, but an override keeps the old name.
        let is_renamed = is_resolved && !method.is_some_and(|it| self.may_be_overridden(it));
        let has_label = has_new_name || has_old_name && !is_renamed;
        let is_dynamic = is_forwarded || call.is_some_and(has_computed_callee);
        if (is_named || is_dynamic) && has_label || is_named && has_spread {
            reject_node(Reason::NamedArgument, owner)?;
        }
        Ok(is_named && list.has_placeholder())
    }

    /// Whether the call or attribute `owner` has the name of `function`, or constructs its class.
    fn may_name_function(
        &self,
        owner: FlatNode<'a>,
        call: Option<CallLike<'a>>,
        function: FunctionLike<'a>,
    ) -> bool {
        let Some(name) = function.name() else { return false };
        let is_name = |other: &[u8]| other.eq_ignore_ascii_case(name.bytes());
        let is_method = matches!(function, FunctionLike::MethodDecl(_));
        match call {
            Some(CallLike::CallExpr(call)) => {
                !is_method && call.name().is_some_and(|it| is_name(&it.last_part()))
            }
            Some(CallLike::MethodCallExpr(call)) => {
                is_method
                    && call.name().and_then(|it| it.token()).is_some_and(|it| is_name(it.bytes()))
            }
            Some(CallLike::StaticCallExpr(call)) => {
                is_method
                    && call.name().and_then(|it| it.token()).is_some_and(|it| is_name(it.bytes()))
            }
            _ if !is_name(b"__construct") => false,
            Some(new @ CallLike::NewExpr(it)) => {
                // A class in another file can inherit the constructor, but that is an `OtherFiles` risk.
                let class = it.class().and_then(|it| self.index.resolve_receiver(it));
                self.index.model.resolve_callee(new).is_none() && class.is_some()
                    || class.is_some_and(|it| !it.is_exact)
            }
            None => owner.kind() == K::Attribute,
        }
    }

    /// Whether another class in the file has a method with the name of `method`.
    fn may_be_overridden(&self, method: Member<'a>) -> bool {
        let declaring =
            self.index.classes.symbols.iter().filter(|it| it.find_method(method.name).is_some());
        !method.is_private()
            && !method.name.eq_ignore_ascii_case(b"__construct")
            && declaring.count() > 1
    }

    fn is_forwarding_call(&self, call: CallLike<'a>) -> bool {
        matches!(self.index.model.resolve_callee(call), Some(Callee::Builtin(function))
            if FORWARDING_FUNCTIONS.iter().any(|it| function.name().starts_with(it)))
    }

    /// Whether `closure` is used positionally, directly or as the only value of a local variable.
    fn has_only_positional_calls(&self, closure: FlatNode<'a>) -> bool {
        let assignment = closure
            .find_parent()
            .filter(|it| it.find_parent().is_some_and(|it| it.kind() == K::ExprStmt));
        let target = assignment.and_then(AssignExpr::cast).and_then(|it| it.target());
        let Some(target) =
            target.and_then(|it| self.index.model.bindings().occurrence_at(*it.syntax()))
        else {
            return self.is_used_positionally(closure);
        };
        let (variables, binding) = (&self.index.variables, target.binding());
        let origin = variables.get_origin(binding);
        origin.scope().kind() != ScopeKind::File
            && origin.kind() == BindingKind::Local
            && variables.find_dynamic_access(binding).is_none()
            && variables.list_occurrences(binding).all(|it| {
                it == target
                    || matches!(it.role(), Role::Capture | Role::CaptureSource)
                    || self.is_used_positionally(it.node())
            })
    }

    /// Whether `value` is called with positional arguments, or is the callback of a built-in function.
    fn is_used_positionally(&self, value: FlatNode<'a>) -> bool {
        let Some(value) = Expr::cast(value).map(|it| *it.with_parentheses().syntax()) else {
            return false;
        };
        let Some(parent) = value.find_parent() else { return false };
        if let Some(CallLike::CallExpr(call)) = CallLike::cast(parent) {
            return call.argument_list().is_some_and(|it| it.positional().is_some());
        }
        let Some((list, call)) =
            ArgumentList::cast(parent).zip(parent.find_parent().and_then(CallLike::cast))
        else {
            return false;
        };
        let Some(Callee::Builtin(function)) = self.index.model.resolve_callee(call) else {
            return false;
        };
        let index = list.arguments().position(|it| *it.syntax() == value);
        let signature = function.signature(self.index.model.parse().options().version);
        let parameter =
            signature.zip(index).and_then(|(signature, index)| signature.parameter_at(index));
        parameter.and_then(|it| it.type_text).is_some_and(|it| it.contains("callable"))
            && !self.is_forwarding_call(call)
    }
}

fn has_computed_callee(call: CallLike<'_>) -> bool {
    match call {
        CallLike::CallExpr(call) => call.name().is_none(),
        CallLike::MethodCallExpr(call) => call.name().and_then(|it| it.token()).is_none(),
        CallLike::StaticCallExpr(call) => call.name().and_then(|it| it.token()).is_none(),
        CallLike::NewExpr(new) => new.class().is_some_and(|it| it.name().is_none()),
    }
}

/// With this tag, a function or its class declares that its parameter names are not a part of its API.
fn has_no_named_arguments_tag(scope: Scope<'_>) -> bool {
    let class = scope.class().filter(|_| scope.kind() == ScopeKind::Method).map(|it| *it.syntax());
    let mut comments =
        [Some(scope.node()), class].into_iter().flatten().filter_map(|it| doc_comment(&it));
    comments.any(|comment| {
        PhpDoc::of(&comment).tags().any(|tag| *tag.bare_name() == *b"no-named-arguments")
    })
}
