//! The checks for a variable. `verify` finds its collisions.

use phront::ast::AstNode;
use phront::ast::flat::{Argument, CallLike};
use phront::semantic::bindings::{Binding, BindingKind, Callee, Role, ScopeKind, is_superglobal};
use phront::{Node, PhpVersion, SyntaxKind};

use super::rejection::{Reason, Risk, reject_node};
use super::{CheckResult, Checker};
use crate::lsp::index::get_name_range;

/// The variables, other than the superglobals, that PHP assigns.
const PREDEFINED_NAMES: [&[u8]; 3] = [b"$this", b"$http_response_header", b"$php_errormsg"];

/// Those that it assigns only in the top-level scope.
const PREDEFINED_GLOBALS: [&[u8]; 2] = [b"$argc", b"$argv"];

impl<'a> Checker<'_, 'a> {
    /// `origin` is not a capture.
    pub(super) fn check_variable(&self, origin: Binding<'a>) -> CheckResult {
        let (variables, is_top_level) =
            (&self.index.variables, origin.scope().kind() == ScopeKind::File);
        let new_name = self.new_name.map(|name| [b"$", name].concat());
        let names = Vec::from_iter([origin.name()].into_iter().chain(new_name.as_deref()));
        let is_special = |name| {
            is_superglobal(name)
                || PREDEFINED_NAMES.contains(&name)
                || is_top_level && PREDEFINED_GLOBALS.contains(&name)
        };
        // The `$value` of a `set` hook has an implicit declaration.
        let is_implicit =
            origin.occurrences().any(|it| it.is_implicit() && it.role() == Role::Parameter);
        if let Some(name) = names.iter().find(|&&name| is_implicit || is_special(name)) {
            return Reason::SpecialName(String::from_utf8_lossy(name).into()).reject();
        }
        for occurrence in variables.list_occurrences(origin) {
            match occurrence.role() {
                Role::Global => Reason::Global.reject_at(occurrence.text_range())?,
                Role::Compact => Reason::Compact.reject_at(occurrence.text_range())?,
                _ if get_name_range(occurrence).is_none() => {
                    Reason::NameInString.reject_at(occurrence.text_range())?
                }
                _ => {}
            }
        }
        if let Some(access) = variables.find_dynamic_access(origin) {
            return reject_node(Reason::DynamicAccess, access.node);
        }
        self.check_evaluated_strings(origin, &names)?;
        if is_top_level {
            return self.check_top_level_variable(&names);
        }
        match origin.kind() {
            BindingKind::Parameter | BindingKind::PromotedParameter => self.check_parameter(origin),
            _ => Ok(()),
        }
    }

    /// Before PHP 8.0, `assert` runs a string as code in its caller's scope. So does `preg_replace`
    /// with the `e` modifier, before 7.0.
    fn check_evaluated_strings(&self, origin: Binding<'a>, names: &[&[u8]]) -> CheckResult {
        let options = self.index.model.parse().options();
        let oldest = options.oldest_version.unwrap_or(options.version);
        let has_name = |argument: Argument<'_>| {
            let text = argument.value().and_then(|it| it.literal_string(options.version));
            text.is_some_and(|text| {
                names.iter().any(|&name| text.windows(name.len()).any(|it| it == name))
            })
        };
        let mut calls = origin.scope().node().descendants_of::<CallLike<'_>>().filter(|&call| {
            matches!(self.index.model.resolve_callee(call), Some(Callee::Builtin(function))
                if function.name() == "assert" && oldest < PhpVersion::V8_0
                    || function.name() == "preg_replace" && oldest < PhpVersion::V7_0)
        });
        let call = calls.find(|call| call.arguments().any(has_name));
        call.map_or(Ok(()), |call| reject_node(Reason::DynamicAccess, *call.syntax()))
    }

    /// `names` has the old name, and the new one if that is known.
    fn check_top_level_variable(&self, names: &[&[u8]]) -> CheckResult {
        let bindings = self.index.model.bindings();
        let mut globals = bindings.occurrences().filter(|it| it.role() == Role::Global);
        if let Some(global) = globals.find(|it| names.contains(&it.binding().name())) {
            return Reason::Global.reject_at(global.text_range());
        }
        let accesses = bindings.scopes().flat_map(|it| it.dynamic_accesses());
        match accesses
            .filter_map(|it| it.node.parent())
            .find(|it| it.kind() == SyntaxKind::GlobalStmt)
        {
            Some(statement) => reject_node(Reason::DynamicAccess, statement),
            None => self.check_risk(Risk::TopLevelVariable),
        }
    }
}
